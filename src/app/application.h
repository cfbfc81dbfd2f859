#pragma once

#include <adwaita.h>

/* Activating it presents the window, with a tab for every board. */
AdwApplication *application_new(void);
