#pragma once

#include <gtk/gtk.h>

void preferences_window_show(GtkWindow *parent);
