/* The words of a state graph's layout: its tags, its notes and the labels of its edges. */
#pragma once

#include "views/state-graph/layout.h"

double state_graph_text_width(const char *text, double size, gboolean bold);

/* The size of the Start and Goal tags, and that of their text. */
Point state_graph_tag_size(const StateGraphLayout *layout);
double state_graph_tag_text_size(const StateGraphLayout *layout);

/* The width of the widest label on a cheapest solution, the cycle or the trail, which may be NULL.
 */
double state_graph_widest_label(const StateGraphLayout *layout, const StateGraphTrail *trail);

/* Takes the text. */
void state_graph_add_note(StateGraphLayout *layout, char *text, Point centre, gboolean bold);

/* Where a card's visit number may reach, on a slide. */
Rect state_graph_number_area(Rect card, guint number);

/* Places the tags and the labels, after everything else, and sets the layout's extent. They keep
 * within `bounds` unless it is NULL. Returns FALSE if a tag covers something. */
gboolean state_graph_place_words(StateGraphLayout *layout, const StateGraphTrail *trail,
                                 const Rect *bounds);
