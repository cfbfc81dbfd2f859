#include "model/analyst.h"

#include "model/job-runner.h"

#define OUTLOOK_SECONDS 5

struct Analyst {
    JobRunner *runner;
    Position *position;
    guint look_ahead;
    Outlook *outlook;
    void (*changed)(void *data);
    void *data;
};

static void *analyse(const Position *position, const Query *query, Search *search)
{
    return outlook_find(position, query->options.depth, search);
}

static void analysed(const void *outlook, void *data)
{
    Analyst *analyst = data;
    analyst->outlook = outlook_ref(outlook);
    analyst->changed(analyst->data);
}

Analyst *analyst_new(void (*changed)(void *data), void *data)
{
    static const JobKind analysing = {analyse, (GDestroyNotify)outlook_unref};
    Analyst *analyst = g_new(Analyst, 1);
    *analyst =
        (Analyst){job_runner_new(&analysing, analysed, analyst), .changed = changed, .data = data};
    return analyst;
}

void analyst_free(Analyst *analyst)
{
    analyst_follow(analyst, NULL, 0);
    job_runner_free(analyst->runner);
    g_free(analyst);
}

void analyst_follow(Analyst *analyst, const Position *position, guint look_ahead)
{
    if (position != NULL && analyst->position != NULL && look_ahead == analyst->look_ahead &&
        position_equal(position, analyst->position))
        return;
    job_runner_abandon(analyst->runner);
    g_clear_pointer(&analyst->outlook, outlook_unref);
    position_set(&analyst->position, position);
    analyst->look_ahead = look_ahead;
    if (position != NULL)
        job_runner_start(
            analyst->runner, position,
            &(Query){.options = {.depth = look_ahead, .limits.seconds = OUTLOOK_SECONDS}});
}

const Outlook *analyst_outlook(const Analyst *analyst)
{
    return analyst->outlook;
}

gboolean analyst_is_busy(const Analyst *analyst)
{
    return job_runner_monitor(analyst->runner) != NULL;
}
