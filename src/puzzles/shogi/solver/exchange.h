/* Static exchange evaluation: what a move wins once both sides have captured on its square. */
#pragma once

#include "puzzles/shogi/evaluation.h"

/* What capturing a piece of each type gains. */
typedef struct {
    int of_type[PIECE_TYPES];
} CaptureWorths;

CaptureWorths capture_worths(const Weights *weights);

/* Whether the exchange wins at least `least` points. It ignores pins and promotions. */
gboolean exchange_wins(const CaptureWorths *worths, const ShogiPosition *position, Move move,
                       int least);
