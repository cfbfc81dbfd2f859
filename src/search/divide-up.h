/* Division that rounds up. */
#pragma once

#include <glib.h>

static inline guint divide_up(guint dividend, guint divisor)
{
    g_assert(divisor > 0);
    return (dividend + divisor - 1) / divisor;
}
