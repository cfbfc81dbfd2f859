/* Chooses what to play next: another puzzle like the one just played, or a new game. */
#pragma once

#include "model/tab/tab.h"

/* Goes to Play and begins there, as one step of undo. The set-up's start stays as it is. */
void next_puzzle_begin(EdgTab *tab);
