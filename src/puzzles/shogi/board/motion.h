/* What each piece of the set is doing, part of the way from any position to any other. */
#pragma once

#include "puzzles/shogi/board/layout.h"
#include "puzzles/shogi/board/piece-painter.h"

enum { PIECES_IN_A_SET = PIECE_KING * PIECES_OF_A_TYPE };

typedef struct {
    ShogiPiece piece;
    PiecePose pose;
    double opacity; /* A piece fades on its way to or from a box that is not shown. */
} MovingPiece;

typedef struct {
    guint8 resting[SHOGI_ITEMS];         /* How many pieces lie still on each item. */
    MovingPiece moving[PIECES_IN_A_SET]; /* The topmost is last. */
    guint moving_count;
} ShogiMotion;

ShogiMotion shogi_motion(const Scene *scene, const ShogiLayout *layout);

PiecePose shogi_resting_pose(const ShogiLayout *layout, ShogiPiece piece, ItemId item);
