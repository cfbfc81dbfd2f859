/* Chooses what the window says of a tab. */
#pragma once

#include "model/narration/narration-text.h"
#include "model/tab/tab.h"

/* The most important thing about the tab, in its current mode. */
Narration narrate_status(EdgTab *tab);
