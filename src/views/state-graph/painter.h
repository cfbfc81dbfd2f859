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
