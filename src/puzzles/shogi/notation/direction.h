/* How a written move tells apart two pieces of one type. Directions are as the mover sees them. */
#pragma once

#include "puzzles/shogi/rules/position.h"

typedef enum {
    DIRECTION_FORWARDS,
    DIRECTION_SIDEWAYS,
    DIRECTION_BACKWARDS,
    DIRECTION_STRAIGHT, /* Forwards along the file. */
    DIRECTION_FROM_LEFT,
    DIRECTION_FROM_RIGHT,
    DIRECTIONS,
} Direction;

/* The mover's pieces of this type that reach the square. As in printed games, pinned ones count. */
Squares shogi_origins(const ShogiPosition *position, PieceType type, guint to);

/* Those of the origins that the direction describes. Left and right compare them with each other.
 */
Squares origins_in_direction(Squares origins, Player player, guint to, Direction direction);
