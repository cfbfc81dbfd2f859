/* What clicks, drags and keys mean in Play. */
#pragma once

#include "board/board.h"

void shogi_interpret_play(const Scene *scene, const Input *input, Intent *intent);
