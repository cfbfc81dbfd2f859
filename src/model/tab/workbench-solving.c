/* The search, its answer and the playback of that. */
#include "model/tab/workbench-private.h"

#include "puzzle/wording/report.h"

#define PROGRESS_MILLISECONDS 100

static void show_answer(EdgWorkbench *self, const Answer *answer)
{
    Answer *shown = answer_rearrange(answer, edg_workbench_position(self));
    g_clear_pointer(&self->answer, answer_unref);
    self->answer = shown;
    playback_load(&self->playback, answer_length(answer));
    /* Stop must not seem to make a move. */
    if (self->puzzle->game != NULL && !answer_is_solved(answer))
        playback_seek(&self->playback, 0);
    /* A wandering solution would make poor hints, and so would an estimated line of a game. */
    if (answer->result.optimal || (answer_is_solved(answer) && self->puzzle->game == NULL &&
                                   answer->query.strategy == self->puzzle->solvers.automatic))
        hint_finder_adopt(self->finder, answer);
    workbench_changed(self);
}

void workbench_answered(const void *answer, void *data)
{
    EdgWorkbench *self = data;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    show_answer(self, answer);
}

static void take_query(EdgWorkbench *self, const Query *query)
{
    Tables tables = self->setup.query.options.tables;
    self->setup.query = *query;
    self->setup.query.options.tables = tables;
}

void edg_workbench_set_query(EdgWorkbench *self, const Query *query)
{
    take_query(self, query);
    workbench_changed(self);
}

void edg_workbench_set_tables(EdgWorkbench *self, Tables tables)
{
    self->setup.query.options.tables = tables;
    workbench_changed(self);
}

static gboolean report_on_time(void *self)
{
    workbench_emit(self, PROGRESS, NULL);
    return G_SOURCE_CONTINUE;
}

gboolean edg_workbench_can_solve(EdgWorkbench *self)
{
    return self->diagnosis->verdict != VERDICT_ILLEGAL && self->importing == NULL;
}

void edg_workbench_solve(EdgWorkbench *self)
{
    /* The reply would drop the answer. */
    self->solves_after_reply = edg_workbench_awaits_reply(self);
    if (!edg_workbench_can_solve(self) || self->solves_after_reply)
        return;
    workbench_replace_search(self);
    self->asked = self->setup.query;
    hint_finder_withdraw_hint(self->finder);
    job_runner_start(self->solver, edg_workbench_position(self), &self->setup.query);
    self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, report_on_time, self);
    workbench_changed(self);
}

void edg_workbench_adopt(EdgWorkbench *self, const Query *query, const Answer *answer)
{
    g_return_if_fail(position_equal(answer_position(answer, 0), edg_workbench_position(self)));
    workbench_replace_search(self);
    take_query(self, query);
    self->asked = *query;
    hint_finder_withdraw_hint(self->finder);
    show_answer(self, answer);
}

void edg_workbench_exchange_solution(EdgWorkbench *self, const Answer *answer)
{
    g_autoptr(Answer) before = self->answer;
    guint move = playback_move(&self->playback);
    self->answer = answer_ref(answer);
    hint_finder_adopt(self->finder, answer);
    if (!position_equal(answer_position(before, move), answer_position(answer, move)))
        playback_load(&self->playback, answer_length(answer));
    workbench_changed(self);
}

void edg_workbench_stop(EdgWorkbench *self)
{
    job_runner_stop(self->solver);
    if (self->importing != NULL) {
        g_clear_pointer(&self->importing, puzzle_task_abandon);
        workbench_position_was_set(self);
    }
}

gboolean edg_workbench_can_stop(EdgWorkbench *self)
{
    return edg_workbench_is_searching(self) || self->importing != NULL;
}

gboolean edg_workbench_is_searching(EdgWorkbench *self)
{
    return job_runner_monitor(self->solver) != NULL;
}

char *edg_workbench_describe_progress(EdgWorkbench *self)
{
    return report_progress(edg_workbench_position(self), job_runner_monitor(self->solver),
                           job_runner_elapsed(self->solver));
}

double edg_workbench_share_done(EdgWorkbench *self)
{
    const SearchMonitor *monitor = job_runner_monitor(self->solver);
    return monitor != NULL ? monitor->millionths_done / 1e6 : 0;
}

/* Playback */

void edg_workbench_browse(EdgWorkbench *self, int step)
{
    int choices = (int)answer_choices(self->answer);
    g_return_if_fail(choices > 0);
    g_autoptr(Answer) chosen =
        answer_choose(self->answer, ((int)self->answer->choice + step + choices) % choices);
    show_answer(self, chosen);
}

void edg_workbench_toggle_playback(EdgWorkbench *self)
{
    playback_toggle(&self->playback);
    workbench_emit(self, PLAYED, NULL);
}

void edg_workbench_step(EdgWorkbench *self, int moves)
{
    playback_step(&self->playback, moves);
    workbench_emit(self, PLAYED, NULL);
}

void edg_workbench_seek(EdgWorkbench *self, guint move)
{
    playback_seek(&self->playback, move);
    workbench_emit(self, PLAYED, NULL);
}

void edg_workbench_choose_speed(EdgWorkbench *self, guint speed)
{
    playback_choose_speed(&self->playback, speed);
    workbench_emit(self, PLAYED, NULL);
}

void edg_workbench_advance(EdgWorkbench *self, double seconds)
{
    playback_advance(&self->playback, seconds);
    workbench_emit(self, PLAYED, NULL);
}

gboolean edg_workbench_is_replaying(EdgWorkbench *self)
{
    return self->playback.cursor > 0 || self->playback.target > 0;
}
