/* What the window says in Play. */
#pragma once

#include "model/narration/narration-text.h"
#include "model/tab/play.h"

Narration narrate_play(const Play *play);
