/* What the window says of a game that is being set up or played, where no search has a say. */
#pragma once

#include "model/tab/narration.h"

Narration narrate_match(EdgWorkbench *workbench);
/* In Play: the last move, and who has which side. */
Narration narrate_match_caption(EdgWorkbench *workbench);
