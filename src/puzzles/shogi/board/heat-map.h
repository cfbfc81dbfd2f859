/* A heat map of what a piece adds for its owner on each square, given where one king stands. */
#pragma once

#include "board/game/game-painter.h"
#include "puzzles/shogi/evaluation.h"

typedef struct {
    ShogiPiece king;
    guint king_square;
    Squares possible; /* The squares on which the piece could stand. */
    int points[SHOGI_SQUARES];
    guint best; /* The first of the possible squares that have the most points. */
} HeatMap;

HeatMap heat_map_new(const Weights *weights, const ShogiPosition *position, Player king_owner,
                     ShogiPiece piece);

/* The most points that any square adds or takes away. */
int heat_map_range(const HeatMap *map);

/* A square that adds or takes away `range` points has the strongest colour. Squares show their
 * points, and the best has a frame. Without room for that they show signs, and the best a star. */
void heat_map_draw(const GamePainter *painter, const HeatMap *map, Rect area, int range,
                   gboolean is_turned);
