/* Short forms for the signals of models and widgets. */
#pragma once

#include <glib-object.h>

/* Declares a signal that returns nothing. With G_TYPE_NONE it has no argument. */
static inline guint signal_new(void *class, const char *name, GType argument)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

/* Calls `handler(follower)` on the signal, for as long as the follower lives. */
#define FOLLOW(model, signal, handler, follower)                                                   \
    g_signal_connect_object(model, signal, G_CALLBACK(handler), follower, G_CONNECT_SWAPPED)
