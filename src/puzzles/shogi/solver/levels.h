/* How the computer plays at each level. */
#pragma once

#include "puzzle/game/game-info.h"

extern const Level shogi_levels[];

/* This is GameInfo's `choose_reply`. */
Move shogi_choose_reply(const Position *position, Search *search);
