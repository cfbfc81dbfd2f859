#include "search/trace.h"

#include "search/memory-budget.h"

#define TRACE_BYTES (32 * MEBIBYTE)

Trace *trace_new(gsize state_size)
{
    Trace *trace = g_atomic_rc_box_new0(Trace);
    trace->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    trace->states = g_array_new(FALSE, FALSE, (guint)state_size);
    return trace;
}

Trace *trace_ref(Trace *trace)
{
    return g_atomic_rc_box_acquire(trace);
}

static void clear(void *data)
{
    Trace *trace = data;
    g_array_unref(trace->steps);
    g_array_unref(trace->states);
}

void trace_unref(Trace *trace)
{
    g_atomic_rc_box_release_full(trace, clear);
}

void trace_append(Trace *trace, StepKind kind, const void *state, Cost g)
{
    Step step = {kind, g};
    gsize bytes = trace->steps->len * (sizeof step + g_array_get_element_size(trace->states));
    trace->cut_short = bytes >= TRACE_BYTES;
    if (trace->cut_short)
        return;
    g_array_append_val(trace->steps, step);
    g_array_append_vals(trace->states, state, 1);
}
