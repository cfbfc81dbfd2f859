/* A strategy's open list and its table of states seen, at one step of a recording. */
#pragma once

#include "study/recording/recording.h"

typedef struct {
    GArray *nodes; /* Of TreeIndex. It holds only the first `most` nodes. */
    guint count;   /* The length of the whole list. */
} Listing;

void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

/* Lists a queue in the order that it will be expanded, or a stack from its top. */
Listing open_list_nodes(const Recording *recording, Instant cursor, guint most);

/* Lists the states seen, newest first. The list is empty if the strategy keeps no table. */
Listing closed_list_nodes(const Recording *recording, Instant cursor, guint most);

/* Returns the CodeLines that apply under the recording's options. */
GPtrArray *recording_code_lines(const Recording *recording);
