#include "model/run/shared-timeline.h"

#include "model/signals.h"

#define LENGTHS_KEY "shared-timeline-lengths"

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

/* The two solutions or recordings arrive at different times. The later one must not stop the other
 * or move it, except that both start again if they are to play. */
static void run_changed(EdgRun *other, EdgRun *changed)
{
    Timeline timeline = edg_run_timeline(changed);
    guint *lengths = g_object_get_data(G_OBJECT(changed), LENGTHS_KEY);
    const Playback *own = edg_run_playback(changed);
    guint was = lengths[timeline];

    edg_run_share_lead_in(changed, other);
    edg_run_share_lead_in(other, changed);
    lengths[timeline] = own->length;
    if (own->length == was || own->length == 0 || own->playing ||
        timeline != edg_run_timeline(other))
        return;
    if (was == 0 && edg_run_playback(other)->playing)
        edg_run_toggle_playback(changed);
    else
        edg_run_follow(changed, other);
}

static void follow(EdgRun *run, EdgRun *follower)
{
    guint *lengths = g_new(guint, TIMELINES);
    for (Timeline timeline = 0; timeline < TIMELINES; timeline++)
        lengths[timeline] = edg_run_playback_of(run, timeline)->length;
    g_object_set_data_full(G_OBJECT(run), LENGTHS_KEY, lengths, g_free);
    FOLLOW(run, "changed", run_changed, follower);
    FOLLOW(run, "played", run_played, follower);
}

void shared_timeline_join(EdgRun *first, EdgRun *second)
{
    for (Timeline timeline = 0; timeline < TIMELINES; timeline++) {
        const Playback *playback = edg_run_playback_of(first, timeline);
        if (playback->speed_chosen)
            edg_run_choose_speed(second, timeline, playback->speed);
    }
    edg_run_follow(second, first);
    follow(first, second);
    follow(second, first);
}

void shared_timeline_separate(EdgRun *first, EdgRun *second)
{
    g_signal_handlers_disconnect_by_data(first, second);
    g_signal_handlers_disconnect_by_data(second, first);
    edg_run_share_lead_in(first, NULL);
}
