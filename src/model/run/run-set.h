/* A tab's runs, which all search one position: the main run, a second one to show beside it, and
 * one that a textbook strategy replaced. Another position drops the last two. */
#pragma once

#include "model/run/run.h"

typedef struct RunSet RunSet;

/* The second run's "changed" and "played" call these with `follower`. */
RunSet *run_set_new(const Position *start, GCallback changed, GCallback played, void *follower);
void run_set_free(RunSet *runs);

/* These are borrowed. The main run lives as long as the set, and the others may be NULL. */
EdgRun *run_set_main(const RunSet *runs);
EdgRun *run_set_second(const RunSet *runs);
EdgRun *run_set_replaced(const RunSet *runs);
/* The run whose playback the controls show and drive. */
EdgRun *run_set_leader(const RunSet *runs);

void run_set_set_start(RunSet *runs, const Position *start);
/* The main run always emits "changed". */
void run_set_set_visibility(RunSet *runs, Visibility visibility);
void run_set_pause(RunSet *runs);
gboolean run_set_is_searching(const RunSet *runs);
void run_set_stop(RunSet *runs);

/* Gives the main run a new search, which plays on that timeline. */
void run_set_solve(RunSet *runs, const Query *query, Timeline timeline);
/* Where the main run's solver has no steps, this keeps its result and runs a textbook strategy. */
void run_set_solve_with_steps(RunSet *runs, Timeline timeline);
/* Exchanges the results of the main run and the replaced one. */
void run_set_restore_replaced(RunSet *runs);

/* Searches with the query beside the main run or, given its answer, only loads that. */
void run_set_add_second(RunSet *runs, const Query *query, const Answer *answer);
/* Makes the main run's result the second run, to be shown beside its next search. */
void run_set_keep_main(RunSet *runs);
void run_set_drop_second(RunSet *runs);
/* Whether there is a second run, and it is not just a copy of the main one. */
gboolean run_set_has_two(const RunSet *runs);
