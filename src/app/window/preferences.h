/* The user's settings, and their effect on the whole process. */
#pragma once

#include "model/tab/setup.h"

#include <gio/gio.h>

/* Once, before anything else here. */
void preferences_load(const char *schema_folder);

/* Loads the settings, and applies them now and whenever they change. Once, after libadwaita has
 * started. */
void preferences_follow(void);

GSettings *preferences(void); /* Borrowed. */

/* For as long as it lives, the setup uses the tables that the user prefers. */
void preferences_bind_setup(EdgSetup *setup);
