/* The three layers that frontier search holds at one step of its recording. */
#pragma once

#include "study/recording/open-list.h"

typedef enum { LAYER_PREVIOUS, LAYER_CURRENT, LAYER_NEXT, HELD_LAYERS } HeldLayer;

static inline gboolean recording_holds_layers(const Recording *recording)
{
    return recording_pseudocode(recording)->open_list == OPEN_LIST_LAYERS;
}

/* The depth of the current layer. */
guint held_layers_depth(const Recording *recording, Instant cursor);

/* Lists all of a layer's nodes so far, oldest first. */
NodeList held_layer_nodes(const Recording *recording, Instant cursor, HeldLayer layer);

/* Such as "Previous layer, depth 2". The caller frees it. */
char *held_layer_title(const Recording *recording, Instant cursor, HeldLayer layer);

/* The size of the recording's largest layer. */
guint held_layers_widest(const Recording *recording);
