/* What a strategy holds at one instant: the nodes that wait, and its table of states seen. */
#pragma once

#include "study/recording/recording.h"

typedef struct {
    GArray *nodes; /* Of TreeIndex: the first few. */
    guint count;   /* Of them all. */
} Listing;

void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

/* A queue in the order that it will be served, or a stack from its top. */
Listing open_list_nodes(const Recording *recording, Instant cursor, guint most);

/* The newest first. It is empty where the strategy keeps no table. */
Listing closed_list_nodes(const Recording *recording, Instant cursor, guint most);

/* Of const CodeLine: the lines that hold under the recording's options. */
GPtrArray *recording_code_lines(const Recording *recording);
