/* Paints an atlas on any cairo surface. */
#pragma once

#include "paint/marks.h"
#include "study/state-graph/trail.h"
#include "views/state-graph/layout.h"
#include "views/view-context.h"

/* Zeroed, it shows the bare graph. */
typedef struct {
    const StateGraphTrail
        *trail;            /* The solution being played. It brings out all the shortest too. */
    gboolean shows_search; /* The survey's marks take the place of the solutions'. */
    const SearchMarks *search_marks;
    const void *in_hand; /* A state, or NULL. */
} StateGraphMarks;

Standing state_graph_mark_of(const StateGraph *graph, const StateGraphMarks *marks, guint state);
gboolean state_graph_edge_is_played(const StateGraph *graph, const StateGraphMarks *marks,
                                    guint edge);

void state_graph_draw(cairo_t *cr, const ViewContext *context, const StateGraphLayout *layout,
                      const StateGraphMarks *marks);

/* What goes over a plain card: on a shortest solution other than the one played, and beyond the
 * goal. */
void state_graph_draw_alternative(cairo_t *cr, const Palette *palette, Frame frame);
void state_graph_draw_veil(cairo_t *cr, const Palette *palette, Frame frame);
