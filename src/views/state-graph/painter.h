/* Paints a state graph on any cairo surface. */
#pragma once

#include "paint/marks.h"
#include "study/state-graph/trail.h"
#include "views/state-graph/layout.h"
#include "views/view-context.h"

/* With all of these zero, the graph has no marks. */
typedef struct {
    /* The solution that is being played. With one, all the shortest solutions are marked too. */
    const StateGraphTrail *trail;
    gboolean shows_search; /* The search's marks take the place of the solutions'. */
    const SearchMarks *search_marks;
    const void *current_node; /* The current state, or NULL. */
} StateGraphMarks;

StateMark state_graph_mark_of(const StateGraph *graph, const StateGraphMarks *marks, guint state);
gboolean state_graph_edge_is_played(const StateGraph *graph, const StateGraphMarks *marks,
                                    guint edge);

/* The area to fit into `room` pixels. It is larger than the layout's extent where the scale is so
 * small that the Start and Goal tags stop shrinking. */
Rect state_graph_extent_in(const StateGraphLayout *layout, Point room);

void state_graph_draw(cairo_t *cr, const ViewContext *context, const StateGraphLayout *layout,
                      const StateGraphMarks *marks);

/* These mark a card as on a shortest solution other than the one played, or as beyond the goal. */
void state_graph_draw_alternative(cairo_t *cr, const Palette *palette, Frame frame);
void state_graph_draw_dimming(cairo_t *cr, const Palette *palette, Frame frame);

/* These mark a card or a dot: with a heavy frame, a cross, hatching and a plus sign. */
void state_graph_draw_on_cycle(cairo_t *cr, const Palette *palette, Frame frame);
void state_graph_draw_unsafe(cairo_t *cr, const Palette *palette, Frame frame);
void state_graph_draw_unreachable(cairo_t *cr, const Palette *palette, Frame frame);
void state_graph_draw_leads_further(cairo_t *cr, const Palette *palette, Frame frame);
