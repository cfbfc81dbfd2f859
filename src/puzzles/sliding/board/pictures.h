/* The pictures that the tiles can show. */
#pragma once

#include "board/board.h"

extern const BoardPicture sliding_pictures[];
