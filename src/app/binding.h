/* How a widget follows a workbench. */
#pragma once

#include "model/workbench.h"

#define UI_RESOURCE(name) "/org/edagari/Edagari/ui/" name ".ui"

/* Calls `refresh(widget)` on the signal, for as long as the widget lives. */
#define FOLLOW(workbench, signal, refresh, widget)                                                 \
    g_signal_connect_object(workbench, signal, G_CALLBACK(refresh), widget, G_CONNECT_SWAPPED)
