/* How the window solves a position. */
#pragma once

#include "model/jobs/job-runner.h"

/* Its result is an Answer. Where a textbook strategy answers at once, Automatic uses that one, so
 * that the search can be watched step by step. */
extern const JobKind job_solving;

/* Whether this is a game's own solver, which deepens until its time is up. */
gboolean solver_estimates(const Position *start, const Query *query);

/* Like query_resolve(), but such a solver gets no depth limit. In the window that limit is the
 * look-ahead, which is for the values of moves and the textbook strategies. */
Query solver_resolve(const Position *start, const Query *asked);
