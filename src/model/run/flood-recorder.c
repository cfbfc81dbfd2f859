#include "model/run/flood-recorder.h"

#include "model/jobs/job-runner.h"
#include "study/recording/flooding.h"
#include "study/recording/recording.h"

struct FloodRecorder {
    JobRunner *runner;
    gboolean requested;
    guint64 node_limit; /* That of the latest request. */
    Flood *flood;
    void (*recorded)(void *data);
    void *data;
};

static void *record(const Position *start, const Query *query, Search *search)
{
    return flood_record(start, query, search);
}

static void release(void *flood)
{
    if (flood != NULL)
        flood_unref(flood);
}

static void finished(const void *flood, void *data)
{
    FloodRecorder *recorder = data;
    release(recorder->flood);
    recorder->flood = flood != NULL ? flood_ref(flood) : NULL;
    recorder->recorded(recorder->data);
}

FloodRecorder *flood_recorder_new(void (*recorded)(void *data), void *data)
{
    static const JobKind flooding = {record, release};
    FloodRecorder *recorder = g_new(FloodRecorder, 1);
    *recorder = (FloodRecorder){job_runner_new(&flooding, finished, recorder), .recorded = recorded,
                                .data = data};
    return recorder;
}

void flood_recorder_free(FloodRecorder *recorder)
{
    flood_recorder_reset(recorder);
    job_runner_free(recorder->runner);
    g_free(recorder);
}

/* Whether the flood was full before the search came to that node limit. */
static gboolean ends_before(const Flood *flood, guint64 node_limit)
{
    return flood != NULL && flood->cut_short && flood->expansion_count <= node_limit;
}

void flood_recorder_request(FloodRecorder *recorder, const Position *start, const Query *query,
                            const Answer *answer)
{
    Query recorded = recording_query(start, query, answer);
    guint64 node_limit = recorded.options.limits.nodes;
    if (recorder->requested &&
        (node_limit == recorder->node_limit || ends_before(recorder->flood, node_limit)))
        return;
    recorder->requested = TRUE;
    recorder->node_limit = node_limit;
    job_runner_start(recorder->runner, start, &recorded);
}

void flood_recorder_stop(FloodRecorder *recorder)
{
    if (!flood_recorder_is_busy(recorder))
        return;
    job_runner_abandon(recorder->runner);
    recorder->recorded(recorder->data);
}

void flood_recorder_reset(FloodRecorder *recorder)
{
    job_runner_abandon(recorder->runner);
    recorder->requested = FALSE;
    g_clear_pointer(&recorder->flood, flood_unref);
}

const Flood *flood_recorder_flood(const FloodRecorder *recorder)
{
    return recorder->flood;
}

gboolean flood_recorder_is_busy(const FloodRecorder *recorder)
{
    return job_runner_monitor(recorder->runner) != NULL;
}
