#pragma once

#include "model/narration/narration-text.h"
#include "model/tab/live-search.h"

/* The headline is NULL if it has no result and is not running. */
Narration narrate_live_search(const LiveSearch *live);
