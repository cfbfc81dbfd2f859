#pragma once

#include <adwaita.h>

/* Activating the application presents the window, with a tab for every puzzle. */
/* The window's state is kept between runs in `session_folder`, unless that is NULL. */
AdwApplication *application_new(const char *session_folder);
