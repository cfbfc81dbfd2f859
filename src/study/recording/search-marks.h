/* What a search has made of each state at one instant, in the round that it is in. Immutable and
 * counted; making one takes a pass over that round's nodes. */
#pragma once

#include "search/trace/minimax-snapshot.h"

typedef struct {
    Mark mark;
    guint number;   /* Of its first visit; 0 if there has been none. */
    TreeIndex node; /* Its latest. */
} Standing;

typedef struct Survey Survey;

Survey *survey_new(const Trace *trace, Instant cursor);
/* The same, without the values of a game that Practice has yet to ask for. */
Survey *survey_new_for_practice(const Trace *trace, Instant cursor);
gboolean survey_conceals(const Survey *survey);
Survey *survey_ref(const Survey *survey);
void survey_unref(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_unref)

/* The state that the search set out from. */
const void *survey_start(const Survey *survey);

/* MARK_NONE for a state that the search has not come to, and for a NULL survey. */
Standing survey_standing(const Survey *survey, const void *state);

/* Of a game whose states form a tree: NULL until the state has been visited, and for a NULL survey.
 */
const Reckoning *survey_reckoning(const Survey *survey, const void *state);
/* What to write at it. */
Bound survey_bound(const Survey *survey, const Reckoning *reckoning);
/* Whether α and β are in use. */
gboolean survey_has_windows(const Survey *survey);
/* The step that was taken last. It is about the state in hand. */
StepKind survey_step(const Survey *survey);
