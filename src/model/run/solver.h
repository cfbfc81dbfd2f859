/* How the window solves a position. */
#pragma once

#include "model/jobs/job-runner.h"

/* Its result is an Answer. Where a textbook strategy answers at once, Automatic uses that one, so
 * that the search can be watched step by step. */
extern const JobKind job_solving;
