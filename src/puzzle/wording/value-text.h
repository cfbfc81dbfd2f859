/* A game's values as translated plain text, which the caller frees. */
#pragma once

#include "puzzle/game/game-info.h"
#include "search/trace/minimax-snapshot.h"

/* "4", "−2.5" or "+∞". A game that has a winner gives "+0.25", "0" or "+1 in 5", and one that
 * counts points gives an estimate as "+123". */
char *value_text(const Game *game, Value value);
/* "+0.10", "0.00" or "−0.04", for estimates that stand side by side. */
char *fixed_value_text(Value value, guint decimals);
/* The same, or whole points in a game that counts them. */
char *fixed_estimate_text(const Game *game, Value value, guint decimals);
/* "4", "≥ 7" or "≤ 3"; NULL for BOUND_NONE. */
char *bound_text(const Game *game, Bound bound);
/* Why the node cuts: "7 ≥ β = 4" or "3 ≤ α = 4". */
char *cut_text(const Game *game, const MinimaxSnapshot *snapshot);
/* Why a move is futile. The first gives its estimate, gain and margin, as "−120 + 0 + 200", and
 * the second compares them with the window, as "≤ α = +150". The third joins them by their sum. */
char *futility_sum_text(const Game *game, const Futility *futility, Player player);
char *futility_limit_text(const Game *game, const Futility *futility, Player player);
char *futility_text(const Game *game, const Futility *futility, Player player);
/* "α = 4, β = +∞" */
char *window_text(const Game *game, const MinimaxSnapshot *snapshot);
/* "X wins in 5 moves", "A draw", "The value is 4" or "Estimated at +0.2, in favour of X". */
char *evaluation_text(const Position *position, const Evaluation *evaluation);
/* The end of a finished game: "X has won", "It is a draw" or "The value is 4". */
char *ending_text(const Position *position);
/* Why a finished game ended, as a sentence. It is NULL where the game does not say. */
char *ending_cause_text(const Position *position);
/* "The game is over. X has won" */
char *game_over_text(const Position *position);
