/* The plain keys that drive the timeline in Watch. */
#pragma once

#include <gdk/gdk.h>

/* Returns the name of the key's action, or NULL if it has none. */
static inline const char *playback_action_of_key(guint key)
{
    switch (key) {
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
    case GDK_KEY_Page_Down:
        return "page.forward";
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
    case GDK_KEY_Page_Up:
        return "page.back";
    case GDK_KEY_Home:
        return "page.first";
    case GDK_KEY_End:
        return "page.last";
    case GDK_KEY_space:
        return "page.play-pause";
    default:
        return NULL;
    }
}
