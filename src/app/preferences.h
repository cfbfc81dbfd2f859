/* The user's settings, and their effect on the whole process. */
#pragma once

#include "model/tab/setup.h"

#include <gio/gio.h>

/* Loads the settings. Call it once, before the other functions. */
void preferences_load(const char *schema_folder);

/* Applies the settings now and whenever they change. Call it once, after libadwaita starts. */
void preferences_follow(void);

GSettings *preferences(void); /* Borrowed. */

/* Keeps the set-up's tables and difficulty equal to the user's preferences. */
void preferences_bind_setup(EdgSetup *setup);
