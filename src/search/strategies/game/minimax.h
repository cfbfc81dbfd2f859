/* The depth-first search of a game that minimax, alpha-beta and full-width search share. */
#pragma once

#include "search/store/vector.h"
#include "search/strategies/game/move-ordering.h"
#include "search/strategies/game/transposition-table.h"

/* Quiescence search stops this many moves below the horizon, as checks could go on for ever. */
#define QUIESCENCE_DEPTH 8

typedef struct {
    Search *search;
    const Problem *problem;
    gboolean prunes;

    /* Full-width search may set these. */
    TranspositionTable *table;
    MoveOrdering *ordering;
    gboolean quiesces;
    gboolean skips_futile;

    /* Private. */
    const void *rules;
    guint horizon;
    guint64 estimates;    /* How many values have rested on an estimate. */
    guint64 repetitions;  /* How many games have ended because of their history. */
    gboolean has_skipped; /* A move was futile in some round, and the table may rest on that. */
    Vector *moves;        /* The moves of each node on the path, end to end. */
    Vector *lines;        /* The best line so far from each node on the path, end to end. */
} Minimax;

/* Whether one player can force a win in at most `moves` moves. */
static inline gboolean value_wins_within(const Game *game, Value value, guint moves)
{
    return value_is_win(game, value) && value_moves_to_win(value) <= moves;
}

Minimax minimax_new(Search *search, const Problem *problem, gboolean prunes);

/* Searches `depth` moves ahead, and puts the value and the best line in the search's result.
 * Returns FALSE if the search was stopped, and then an earlier value and its line are kept. */
gboolean minimax_search(Minimax *minimax, const void *start, guint depth);
