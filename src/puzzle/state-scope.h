/* The states that a state graph shows, which documents and classroom figures both state. */
#pragma once

#include <glib.h>

/* A zeroed one shows every reachable state. */
typedef struct {
    gboolean has_radius;
    guint radius;        /* Only the states within this many moves of the start are shown. */
    gboolean all_states; /* The unsafe and unreachable states are shown too. */
} StateScope;
