/* What a search has made of each state at one instant, in the round that it is in. Immutable and
 * counted; making one takes a pass over that round's nodes. */
#pragma once

#include "search/trace.h"

typedef struct {
    Mark mark;
    guint number; /* Of its first visit; 0 if there has been none. */
} Standing;

typedef struct Survey Survey;

Survey *survey_new(const Trace *trace, Instant cursor);
Survey *survey_ref(const Survey *survey);
void survey_unref(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_unref)

/* The state that the search set out from. */
const void *survey_start(const Survey *survey);

/* MARK_NONE for a state that the search has not come to, and for a NULL survey. */
Standing survey_standing(const Survey *survey, const void *state);
