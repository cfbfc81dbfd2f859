#include "model/run/run-set.h"

#include "model/run/shared-timeline.h"
#include "model/signals.h"

struct RunSet {
    EdgRun *main;
    EdgRun *second;
    EdgRun *replaced;
    guint kept_search; /* The main run's search count when it was copied to the second, or 0. */
    Visibility visibility;
    GCallback changed;
    GCallback played;
    void *follower;
};

EdgRun *run_set_main(const RunSet *runs)
{
    return runs->main;
}

EdgRun *run_set_second(const RunSet *runs)
{
    return runs->second;
}

EdgRun *run_set_replaced(const RunSet *runs)
{
    return runs->replaced;
}

EdgRun *run_set_leader(const RunSet *runs)
{
    return shared_timeline_leader(runs->main, runs->second);
}

/* A view may still hold a reference, so the run is also disconnected and stopped. */
static void clear_second(RunSet *runs)
{
    g_autoptr(EdgRun) second = g_steal_pointer(&runs->second);
    if (second == NULL)
        return;
    g_signal_handlers_disconnect_by_data(second, runs->follower);
    shared_timeline_separate(runs->main, second);
    edg_run_stop(second);
}

void run_set_set_start(RunSet *runs, const Position *start)
{
    if (start == edg_run_start(runs->main))
        return;
    if (!position_equal(start, edg_run_start(runs->main))) {
        g_clear_object(&runs->replaced);
        clear_second(runs);
    }
    edg_run_set_start(runs->main, start);
    if (runs->second != NULL)
        edg_run_set_start(runs->second, start);
}

void run_set_set_visibility(RunSet *runs, Visibility visibility)
{
    gboolean differs = visibility != runs->visibility;
    runs->visibility = visibility;
    if (runs->second != NULL && differs)
        edg_run_set_visibility(runs->second, visibility);
    edg_run_set_visibility(runs->main, visibility);
}

void run_set_pause(RunSet *runs)
{
    edg_run_pause(runs->main);
    if (runs->second != NULL)
        edg_run_pause(runs->second);
}

gboolean run_set_is_searching(const RunSet *runs)
{
    return edg_run_is_searching(runs->main) ||
           (runs->second != NULL && edg_run_is_searching(runs->second));
}

void run_set_stop(RunSet *runs)
{
    edg_run_stop(runs->main);
    if (runs->second != NULL)
        edg_run_stop(runs->second);
}

static void solve_main(RunSet *runs, const Query *query, Timeline timeline)
{
    edg_run_solve(runs->main, query);
    if (timeline == edg_run_timeline(runs->main))
        return;
    edg_run_set_timeline(runs->main, timeline);
    edg_run_toggle_playback(runs->main);
}

void run_set_solve(RunSet *runs, const Query *query, Timeline timeline)
{
    g_clear_object(&runs->replaced);
    solve_main(runs, query, timeline);
}

static EdgRun *copy_of_main(const RunSet *runs)
{
    if (edg_run_answer(runs->main) == NULL)
        return NULL;
    EdgRun *copy = edg_run_new(edg_run_start(runs->main));
    edg_run_load(copy, edg_run_query(runs->main), edg_run_answer(runs->main));
    return copy;
}

void run_set_solve_with_steps(RunSet *runs, Timeline timeline)
{
    Query query = query_with_steps(edg_run_start(runs->main), edg_run_query(runs->main));
    g_autoptr(EdgRun) replaced = copy_of_main(runs);
    g_set_object(&runs->replaced, replaced);
    solve_main(runs, &query, timeline);
}

void run_set_restore_replaced(RunSet *runs)
{
    g_autoptr(EdgRun) restored = runs->replaced;
    runs->replaced = copy_of_main(runs);
    edg_run_load(runs->main, edg_run_query(restored), edg_run_answer(restored));
}

static void add_second(RunSet *runs, const Query *query, const Answer *answer, guint kept_search)
{
    EdgRun *second = edg_run_new(edg_run_start(runs->main));
    clear_second(runs);
    edg_run_set_practising(runs->main, FALSE);
    shared_timeline_join(runs->main, second);
    if (answer != NULL)
        edg_run_load(second, query, answer);
    else
        edg_run_solve(second, query);
    FOLLOW(second, "changed", runs->changed, runs->follower);
    FOLLOW(second, "played", runs->played, runs->follower);
    runs->second = second;
    runs->kept_search = kept_search;
    edg_run_set_visibility(second, runs->visibility);
}

void run_set_add_second(RunSet *runs, const Query *query, const Answer *answer)
{
    add_second(runs, query, answer, 0);
}

void run_set_keep_main(RunSet *runs)
{
    add_second(runs, edg_run_query(runs->main), edg_run_answer(runs->main),
               edg_run_search_count(runs->main));
}

void run_set_drop_second(RunSet *runs)
{
    clear_second(runs);
    edg_run_set_visibility(runs->main, runs->visibility);
}

gboolean run_set_has_two(const RunSet *runs)
{
    return runs->second != NULL && runs->kept_search != edg_run_search_count(runs->main);
}

RunSet *run_set_new(const Position *start, GCallback changed, GCallback played, void *follower)
{
    RunSet *runs = g_new(RunSet, 1);
    *runs =
        (RunSet){edg_run_new(start), .changed = changed, .played = played, .follower = follower};
    return runs;
}

/* GTK 4.8 leaks a widget that is hidden with the focus inside, if another is hidden in the same
 * frame. Such a view still holds the main run, which must then stop and send no more signals. */
void run_set_free(RunSet *runs)
{
    clear_second(runs);
    g_clear_object(&runs->replaced);
    g_object_run_dispose(G_OBJECT(runs->main));
    edg_run_stop(runs->main);
    g_object_unref(runs->main);
    g_free(runs);
}
