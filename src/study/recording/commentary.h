/* A recording in words, as translated plain text that the caller frees. */
#pragma once

#include "study/recording/recording.h"

/* Its strategy, with any heuristic and depth limit. */
char *commentary_method(const Recording *recording);

/* One sentence: what the step did, and why. */
char *commentary_step(const Recording *recording, Instant cursor);

/* What the strategy knows of a node: "depth 3", "g = 3" or "f = 3 + 18 = 21". */
char *commentary_measure(const Recording *recording, TreeIndex node);
/* The same from g and h. An h of NAN is left out. */
char *commentary_figures(const Recording *recording, Cost so_far, Cost rest);

/* The move that made a node. */
char *commentary_move(const Recording *recording, TreeIndex node);

/* What a sentence calls it: its state where that is a name, or else "this node". */
char *commentary_name(const Recording *recording, TreeIndex node);
/* Whichever of those says more, for the board. */
char *commentary_title(const Recording *recording, TreeIndex node);

/* "Expanded, visit 5", "In the frontier" or "Pruned: seen before"; NULL if there is nothing to say.
 */
char *commentary_standing(const Recording *recording, TreeIndex node, Instant cursor);

/* All of that, with its state and the move that made it, on several lines. */
char *commentary_node(const Recording *recording, TreeIndex node, Instant cursor);

/* A word or two on why a pruned node was pruned. It is not the caller's. */
const char *commentary_reason(const Recording *recording, TreeIndex node);

/* What Practice asks. Nor is this. */
const char *commentary_question(const Recording *recording);

/* How the recording ends, where its last step does not say; else NULL. */
char *commentary_ending(const Recording *recording);
