/* Proves forced wins by a search that tries every defence. A win is any end of the game: a mate, a
 * side left without a move, or a repetition, for which the game's history counts. */
#pragma once

#include "puzzles/shogi/solver/engine.h"

typedef struct {
    gboolean found;
    gboolean is_quickest; /* Otherwise the win takes `plies` at most. */
    Player winner;
    guint plies;
    /* The line runs to the end of the game. It has all the `plies` if the win is the quickest. */
    guint length;
    ShogiMove line[MOST_PLIES];
} Mate;

typedef struct MateProver MateProver;

/* The search owns the prover, counts its nodes and can stop it. It ends if there is no memory even
 * for a small table. */
MateProver *mate_prover_new(Search *search, gsize table_bytes);

/* Turns to a game that has not ended. `guide` may be NULL. Its table only suggests moves to try. */
void mate_prover_start(MateProver *prover, const ShogiGame *game, const Engine *guide);

/* Goes on for at most `nodes` nodes. If the engine's `score` claims a mate, that is checked first.
 * It then seeks the quickest win: within `plies`, or however long once a win is known. */
const Mate *mate_prover_run(MateProver *prover, int score, guint plies, guint64 nodes);

/* The mate, which was found, as seen `earlier` moves before its position. */
static inline Evaluation mate_evaluation(const Mate *mate, guint earlier)
{
    guint plies = mate->plies + earlier;
    return (Evaluation){TRUE, mate->is_quickest, value_of_win(mate->winner, plies), plies};
}
