/* Set Up, Play and Watch. It activates "page.mode". */
#pragma once

#include <adwaita.h>

#define EDG_TYPE_MODE_SWITCHER (edg_mode_switcher_get_type())
G_DECLARE_FINAL_TYPE(EdgModeSwitcher, edg_mode_switcher, EDG, MODE_SWITCHER, GtkBox)
