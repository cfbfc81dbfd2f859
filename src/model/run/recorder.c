#include "model/run/recorder.h"

#include "model/jobs/job-runner.h"

struct Recorder {
    JobRunner *runner;
    gboolean requested;
    Answer *answer; /* That the latest request came with. */
    Recording *recording;
    void (*recorded)(void *data);
    void *data;
};

static void *record(const Position *start, const Query *query, Search *search)
{
    return recording_make(start, query, search);
}

static void finished(const void *recording, void *data)
{
    Recorder *recorder = data;
    g_clear_pointer(&recorder->recording, recording_unref);
    recorder->recording = recording_ref(recording);
    if (recorder->answer != NULL)
        recording_add_solution(recorder->recording, recorder->answer);
    recorder->recorded(recorder->data);
}

Recorder *recorder_new(void (*recorded)(void *data), void *data)
{
    static const JobKind recording = {record, (GDestroyNotify)recording_unref};
    Recorder *recorder = g_new(Recorder, 1);
    *recorder = (Recorder){job_runner_new(&recording, finished, recorder), .recorded = recorded,
                           .data = data};
    return recorder;
}

void recorder_free(Recorder *recorder)
{
    recorder_reset(recorder);
    job_runner_free(recorder->runner);
    g_free(recorder);
}

void recorder_request(Recorder *recorder, const Position *start, const Query *query,
                      const Answer *answer)
{
    if (recorder->requested && (answer == NULL || recorder->answer != NULL))
        return;
    Query recorded = recording_query(start, query, answer);
    recorder->requested = TRUE;
    recorder->answer = answer != NULL ? answer_ref(answer) : NULL;
    if (recorder->recording != NULL && recording_serves(recorder->recording, &recorded))
        recording_add_solution(recorder->recording, answer);
    else
        job_runner_start(recorder->runner, start, &recorded);
}

void recorder_reset(Recorder *recorder)
{
    job_runner_abandon(recorder->runner);
    recorder->requested = FALSE;
    g_clear_pointer(&recorder->answer, answer_unref);
    g_clear_pointer(&recorder->recording, recording_unref);
}

const Recording *recorder_recording(const Recorder *recorder)
{
    return recorder->recording;
}

gboolean recorder_is_busy(const Recorder *recorder)
{
    return job_runner_monitor(recorder->runner) != NULL;
}
