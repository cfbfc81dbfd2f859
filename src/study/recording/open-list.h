/* A strategy's open list and its table of states seen, at one step of a recording. */
#pragma once

#include "study/recording/recording.h"

typedef struct {
    GArray *nodes; /* Of TreeIndex. It holds only the first `most` nodes. */
    guint count;   /* The length of the whole list. */
} NodeList;

void node_list_clear(NodeList *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NodeList, node_list_clear)

/* Lists a queue in the order that it will be expanded, or a stack from its top. */
NodeList open_list_nodes(const Recording *recording, Instant cursor, guint most);

/* These list many steps at the start of a long search. The first picks the QueueIntervals that have
 * begun by step `last`, and the second reads only those, for any cursor up to that step. */
GArray *open_list_intervals_by(const Recording *recording, Instant last);
NodeList open_list_nodes_among(const Recording *recording, const GArray *intervals, Instant cursor,
                               guint most);

/* Lists the states seen, newest first. The list is empty if the strategy keeps no table. */
NodeList closed_list_nodes(const Recording *recording, Instant cursor, guint most);

/* Returns the CodeLines that apply under the recording's options. */
GPtrArray *recording_code_lines(const Recording *recording);
