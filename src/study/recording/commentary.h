/* A recording in words, as translated plain text that the caller frees. */
#pragma once

#include "puzzle/wording/value-text.h"
#include "study/recording/recording.h"

/* The recording's strategy, with any heuristic, depth limit and conventions. */
char *commentary_method(const Recording *recording);

/* One sentence: what the step did, and why. */
char *commentary_step(const Recording *recording, Instant cursor);

/* What the strategy knows of a node: "depth 3", "g = 3" or "f = 3 + 18 = 21", or "f = 3 + 2×4 = 11"
 * with a weight. */
char *commentary_measure(const Recording *recording, TreeIndex node);
/* Formats g and h in the same way. An h of NAN is left out. */
char *commentary_figures(const Recording *recording, Cost so_far, Cost rest);

/* The move that made a node. */
char *commentary_move(const Recording *recording, TreeIndex node);

/* A node's name in a sentence: its state where that is a name, or else "this node". */
char *commentary_name(const Recording *recording, TreeIndex node);
/* A node's title on the board: its measure, move or name, whichever says most for its kind. */
char *commentary_title(const Recording *recording, TreeIndex node);

/* A node's status, such as "Expanded, visit 5" or "Pruned: seen before". It may be NULL. */
char *commentary_status(const Recording *recording, TreeIndex node, Instant cursor);

/* A node's state, status, measure and move, on several lines. */
char *commentary_node(const Recording *recording, TreeIndex node, Instant cursor);

/* A word or two on why a node was pruned. The caller must not free it. */
const char *commentary_reason(const Recording *recording, TreeIndex node);

/* The question that Practice asks. The caller must not free it. */
const char *commentary_question(const Recording *recording);

/* Says how the recording ends, or returns NULL if its last step already says so. */
char *commentary_ending(const Recording *recording);

/* "α = 4, β = +∞" for use in a sentence, where a line must not break inside either equation. */
char *commentary_window(const Game *game, const MinimaxSnapshot *snapshot);
