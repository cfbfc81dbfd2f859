#include "model/run/shared-timeline.h"

#include "model/signals.h"

EdgRun *shared_timeline_leader(EdgRun *first, EdgRun *second)
{
    return second != NULL && edg_run_playback(second)->length > edg_run_playback(first)->length
               ? second
               : first;
}

/* A run that only waits at its end must not pull the longer one back there. */
static void run_played(EdgRun *other, EdgRun *played)
{
    Playback own = *edg_run_playback(played);
    if (edg_run_timeline(played) != edg_run_timeline(other) ||
        own.length >= edg_run_playback(other)->length ||
        playback_follow(&own, edg_run_playback(other)))
        edg_run_follow(other, played);
}

void shared_timeline_join(EdgRun *first, EdgRun *second)
{
    edg_run_follow(second, first);
    FOLLOW(first, "played", run_played, second);
    FOLLOW(second, "played", run_played, first);
}

void shared_timeline_separate(EdgRun *first, EdgRun *second)
{
    g_signal_handlers_disconnect_by_data(first, second);
    g_signal_handlers_disconnect_by_data(second, first);
}
