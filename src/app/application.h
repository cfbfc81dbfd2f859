#pragma once

#include <adwaita.h>

/* Activating it presents the window, with a tab for every board. */
/* Its window is kept between runs in `session_folder`; with NULL, it always starts afresh. */
AdwApplication *application_new(const char *session_folder);
