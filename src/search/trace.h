/* The steps of a search, as it took them. It is capped in size and stands outside the memory
 * budget, so that tracing changes no result. Counted atomically, and immutable once the search
 * has ended. */
#pragma once

#include "search/problem.h"

typedef enum {
    STEP_ROUND, /* A new round begins; `g` is its bound. */
    STEP_EXPAND,
    STEP_EXPAND_BACKWARD,
    STEP_GENERATE,
    STEP_IMPROVE, /* A known state, by a cheaper path. */
    STEP_DROP_PARENT,
    STEP_DROP_LOOP,
    STEP_DROP_SEEN,
    STEP_OVER_BOUND,
    STEP_CUT_OFF, /* The state just visited is at the depth limit. */
    STEP_BACKTRACK,
    STEP_MEET, /* Two searches have both reached it; `g` is the cost of the whole path. */
    STEP_GOAL,
} StepKind;

typedef struct {
    StepKind kind;
    Cost g; /* The depth, or the cost of the path if the strategy weighs costs. */
} Step;

typedef struct {
    GArray *steps;
    GArray *states;
    gboolean cut_short; /* The search went on past the last step. */
} Trace;

Trace *trace_new(gsize state_size);
Trace *trace_ref(Trace *trace);
void trace_unref(Trace *trace);

void trace_append(Trace *trace, StepKind kind, const void *state, Cost g);

static inline const Step *trace_step(const Trace *trace, guint index)
{
    return &g_array_index(trace->steps, Step, index);
}

static inline const void *trace_state(const Trace *trace, guint index)
{
    return trace->states->data + (gsize)index * g_array_get_element_size(trace->states);
}

static inline gboolean step_is_visit(StepKind kind)
{
    return kind == STEP_EXPAND || kind == STEP_EXPAND_BACKWARD || kind == STEP_GOAL;
}
