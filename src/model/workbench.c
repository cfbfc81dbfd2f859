#include "model/workbench.h"

#include "model/errand.h"
#include "model/job-runner.h"
#include "puzzles/report.h"

#define PROGRESS_MILLISECONDS 100

struct _EdgWorkbench {
    GObject parent;
    const Puzzle *puzzle;
    Mode mode;
    History *history;
    Diagnosis *diagnosis;
    Position *before_typing; /* Set once a run of typing has made its edit. */
    Errand *importing;
    Errand *arranging;
    Coach *coach;
    Match match;
    Opponent *opponent;
    gboolean solves_after_reply;
    Query query;
    Query asked; /* Its strategy is NULL while there is no search and no answer. */
    JobRunner *solver;
    guint progress_timer;
    Answer *answer;
    Playback playback;
};

G_DEFINE_FINAL_TYPE(EdgWorkbench, edg_workbench, G_TYPE_OBJECT)

enum {
    CHANGED,
    POSITION_SET,
    REWOUND,
    PLAYED,
    SEARCH_REPLACED,
    PROGRESS,
    IMPORT_FAILED,
    REMARK,
    SIGNALS
};
static guint signals[SIGNALS];

static void changed(void *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static void position_was_set(EdgWorkbench *self)
{
    g_signal_emit(self, signals[POSITION_SET], 0);
    changed(self);
}

static void played(EdgWorkbench *self)
{
    g_signal_emit(self, signals[PLAYED], 0);
}

static void drop_answer(EdgWorkbench *self)
{
    job_runner_abandon(self->solver);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->answer, answer_unref);
    playback_load(&self->playback, 0);
    self->asked.strategy = NULL;
}

static void replace_search(EdgWorkbench *self)
{
    drop_answer(self);
    g_signal_emit(self, signals[SEARCH_REPLACED], 0);
}

static void rewind_playback(EdgWorkbench *self)
{
    playback_seek(&self->playback, 0);
    g_signal_emit(self, signals[REWOUND], 0);
}

static void drop_errands(EdgWorkbench *self)
{
    g_clear_pointer(&self->importing, errand_abandon);
    g_clear_pointer(&self->arranging, errand_abandon);
}

static void ask_for_layout(EdgWorkbench *self);

/* Every change of layout alone ends here. */
static void follow_layout(EdgWorkbench *self)
{
    g_autoptr(Answer) before = g_steal_pointer(&self->answer);
    if (before != NULL)
        self->answer = answer_rearrange(before, edg_workbench_position(self));
    ask_for_layout(self);
    changed(self);
}

static void arranged(const Position *position, const char *remark, void *data)
{
    EdgWorkbench *self = data;
    self->arranging = NULL;
    history_rearrange(self->history, position->layout, FALSE);
    follow_layout(self);
    if (remark != NULL)
        g_signal_emit(self, signals[REMARK], 0, remark);
}

static void ask_for_layout(EdgWorkbench *self)
{
    const Position *position = edg_workbench_position(self);
    g_clear_pointer(&self->arranging, errand_abandon);
    if (self->puzzle->arrange != NULL && position->layout == NULL)
        self->arranging = errand_arrange(position, arranged, self);
}

static gboolean is_computers_turn(EdgWorkbench *self)
{
    return self->mode == MODE_PLAY &&
           match_awaits_computer(&self->match, history_now(self->history));
}

static void consult_opponent(EdgWorkbench *self)
{
    self->solves_after_reply = FALSE;
    if (is_computers_turn(self) && self->diagnosis->verdict != VERDICT_ILLEGAL)
        opponent_ask(self->opponent, edg_workbench_position(self), self->match.level);
    else
        opponent_dismiss(self->opponent);
}

static void replied(Move move, void *data)
{
    EdgWorkbench *self = data;
    gboolean solves = self->solves_after_reply;
    edg_workbench_play(self, &move, 1);
    if (solves)
        edg_workbench_solve(self);
}

/* Every change of position ends here. */
static void arrive(EdgWorkbench *self, const Position *before_typing)
{
    const Position *position = edg_workbench_position(self);
    position_set(&self->before_typing, before_typing);
    replace_search(self);
    drop_errands(self);
    ask_for_layout(self);
    g_clear_pointer(&self->diagnosis, diagnosis_free);
    self->diagnosis = diagnosis_new(position);
    coach_follow(self->coach, history_now(self->history));
    consult_opponent(self);
    if (position_find_strategy(position, self->query.strategy->id) == NULL)
        self->query.strategy = self->puzzle->automatic;
    if (self->query.options.heuristic != NULL)
        self->query.options.heuristic =
            position_find_heuristic(position, self->query.options.heuristic->id);
    position_was_set(self);
}

static void show_answer(EdgWorkbench *self, const Answer *answer)
{
    Answer *shown = answer_rearrange(answer, edg_workbench_position(self));
    g_clear_pointer(&self->answer, answer_unref);
    self->answer = shown;
    playback_load(&self->playback, answer_length(answer));
    /* Stop must not seem to make a move. */
    if (self->puzzle->contest != NULL && !answer_is_solved(answer))
        playback_seek(&self->playback, 0);
    /* A wandering solution would make poor hints, and so would an estimated line of a game. */
    if (answer->result.optimal || (answer_is_solved(answer) && self->puzzle->contest == NULL &&
                                   answer->query.strategy == self->puzzle->automatic))
        coach_adopt(self->coach, answer);
    changed(self);
}

static void answered(const void *answer, void *data)
{
    EdgWorkbench *self = data;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    show_answer(self, answer);
}

static void finalize(GObject *object)
{
    EdgWorkbench *self = EDG_WORKBENCH(object);
    drop_answer(self);
    drop_errands(self);
    job_runner_free(self->solver);
    coach_free(self->coach);
    opponent_free(self->opponent);
    g_clear_pointer(&self->before_typing, position_unref);
    diagnosis_free(self->diagnosis);
    history_free(self->history);
    G_OBJECT_CLASS(edg_workbench_parent_class)->finalize(object);
}

static void edg_workbench_class_init(EdgWorkbenchClass *class)
{
    static const char *const names[SIGNALS] = {"changed",       "position-set",    "rewound",
                                               "played",        "search-replaced", "progress",
                                               "import-failed", "remark"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (guint i = 0; i < SIGNALS; i++)
        signals[i] = g_signal_new(names[i], EDG_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, i >= IMPORT_FAILED, G_TYPE_STRING);
}

static void edg_workbench_init(EdgWorkbench *self)
{
    self->solver = job_runner_new(&job_answering, answered, self);
    self->coach = coach_new(changed, self);
    self->opponent = opponent_new(replied, self);
}

EdgWorkbench *edg_workbench_new(const Puzzle *puzzle)
{
    EdgWorkbench *self = g_object_new(EDG_TYPE_WORKBENCH, NULL);
    g_autoptr(Position) first = puzzle_load_example(puzzle, puzzle->examples);
    self->puzzle = puzzle;
    self->playback.move_seconds = puzzle->move_seconds;
    self->match.level = puzzle->contest != NULL ? puzzle->contest->usual_level : 0;
    self->history = history_new(first);
    self->query = query_of_example(puzzle->examples, first);
    arrive(self, NULL);
    return self;
}

const Puzzle *edg_workbench_puzzle(EdgWorkbench *self)
{
    return self->puzzle;
}

const Position *edg_workbench_position(EdgWorkbench *self)
{
    return history_now(self->history)->position;
}

const History *edg_workbench_history(EdgWorkbench *self)
{
    return self->history;
}

const Diagnosis *edg_workbench_diagnosis(EdgWorkbench *self)
{
    return self->diagnosis;
}

const Coach *edg_workbench_coach(EdgWorkbench *self)
{
    return self->coach;
}

const Query *edg_workbench_query(EdgWorkbench *self)
{
    return &self->query;
}

const Query *edg_workbench_asked(EdgWorkbench *self)
{
    return self->asked.strategy != NULL ? &self->asked : NULL;
}

const Answer *edg_workbench_answer(EdgWorkbench *self)
{
    return self->answer;
}

const Playback *edg_workbench_playback(EdgWorkbench *self)
{
    return &self->playback;
}

Verdict edg_workbench_verdict(EdgWorkbench *self)
{
    const Answer *answer = self->answer != NULL ? self->answer : coach_failure(self->coach);
    SearchStatus status = answer != NULL ? answer->result.status : SEARCH_RUNNING;
    if ((status == SEARCH_SOLVED || status == SEARCH_UNSOLVABLE) && self->puzzle->contest == NULL)
        return status == SEARCH_SOLVED ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
    return self->diagnosis->verdict;
}

Mode edg_workbench_mode(EdgWorkbench *self)
{
    return self->mode;
}

void edg_workbench_set_mode(EdgWorkbench *self, Mode mode)
{
    self->mode = mode;
    if (mode == MODE_EDIT && self->puzzle->moves_a_token && history_now(self->history)->moves > 0)
        edg_workbench_restart(self);
    consult_opponent(self);
    rewind_playback(self);
    changed(self);
}

/* Editing */

void edg_workbench_edit(EdgWorkbench *self, const Position *position)
{
    const Moment *now = history_now(self->history);
    gboolean same = position_equal(position, now->position);
    gboolean moved = !position_same_layout(position, now->position);
    if (!same || (now->moves > 0 && !moved)) {
        history_edit(self->history, position);
        arrive(self, NULL);
        return;
    }
    g_clear_pointer(&self->importing, errand_abandon);
    rewind_playback(self);
    if (moved) {
        history_rearrange(self->history, position->layout, TRUE);
        follow_layout(self);
    }
    position_was_set(self);
}

/* Takes the position, which is NULL after an error. */
static gboolean edit_if_valid(EdgWorkbench *self, Position *position)
{
    if (position == NULL)
        return FALSE;
    edg_workbench_edit(self, position);
    position_unref(position);
    return TRUE;
}

static void imported(const Position *position, const char *reason, void *data)
{
    EdgWorkbench *self = data;
    self->importing = NULL;
    if (position != NULL) {
        edg_workbench_edit(self, position);
        return;
    }
    changed(self);
    g_signal_emit(self, signals[IMPORT_FAILED], 0, reason);
}

/* FALSE if the text is quick to read. Either way it supersedes any that is being read. */
static gboolean import_if_slow(EdgWorkbench *self, const char *text)
{
    gboolean was_importing = self->importing != NULL;
    g_clear_pointer(&self->importing, errand_abandon);
    if (self->puzzle->reads_slowly != NULL && self->puzzle->reads_slowly(text))
        self->importing = errand_import(edg_workbench_position(self), text, imported, self);
    if (was_importing || self->importing != NULL)
        changed(self);
    return self->importing != NULL;
}

gboolean edg_workbench_is_importing(EdgWorkbench *self)
{
    return self->importing != NULL;
}

gboolean edg_workbench_is_arranging(EdgWorkbench *self)
{
    return self->arranging != NULL;
}

gboolean edg_workbench_paste(EdgWorkbench *self, const char *text, GError **error)
{
    return import_if_slow(self, text) ||
           edit_if_valid(self, self->puzzle->read(edg_workbench_position(self), text, error));
}

gboolean edg_workbench_set_option(EdgWorkbench *self, const PuzzleOption *option, const char *value,
                                  GError **error)
{
    return edit_if_valid(self, option->set(edg_workbench_position(self), value, error));
}

void edg_workbench_load_example(EdgWorkbench *self, const Example *example)
{
    g_autoptr(Position) position = puzzle_load_example(self->puzzle, example);
    self->query = query_of_example(example, position);
    replace_search(self);
    edg_workbench_edit(self, position);
}

void edg_workbench_shuffle(EdgWorkbench *self)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    edit_if_valid(self, self->puzzle->shuffle(edg_workbench_position(self), random));
}

static void travel(EdgWorkbench *self, void (*step)(History *history))
{
    const Moment *from = history_now(self->history);
    step(self->history);
    /* The computer would only move again. Where it opened the game, undo leaves Play instead. */
    while (is_computers_turn(self) &&
           (step == history_redo ? history_can_redo(self->history)
                                 : history_now(self->history)->moves > 0))
        step(self->history);
    if (is_computers_turn(self) && step == history_undo) {
        self->mode = MODE_EDIT;
        consult_opponent(self);
    }
    const Moment *to = history_now(self->history);
    if (from->moves == to->moves && position_equal(from->position, to->position))
        follow_layout(self);
    else
        arrive(self, NULL);
}

void edg_workbench_undo(EdgWorkbench *self)
{
    travel(self, history_undo);
}

void edg_workbench_redo(EdgWorkbench *self)
{
    travel(self, history_redo);
}

gboolean edg_workbench_type(EdgWorkbench *self, const char *text, GError **error)
{
    if (import_if_slow(self, text))
        return TRUE;
    const Position *current = edg_workbench_position(self);
    g_autoptr(Position) before = position_ref(self->before_typing ? self->before_typing : current);
    g_autoptr(Position) typed = self->puzzle->read(before, text, error);
    if (typed == NULL || (position_equal(typed, current) &&
                          (typed->layout == NULL || position_same_layout(typed, current))))
        return typed != NULL;

    if (self->before_typing != NULL)
        history_undo(self->history);
    history_edit(self->history, typed);
    arrive(self, before);
    return TRUE;
}

void edg_workbench_end_typing(EdgWorkbench *self)
{
    g_clear_pointer(&self->before_typing, position_unref);
}

/* Playing by hand */

void edg_workbench_play(EdgWorkbench *self, const Move *moves, guint count)
{
    history_play(self->history, moves, count);
    arrive(self, NULL);
}

gboolean edg_workbench_is_played_by_hand(EdgWorkbench *self)
{
    return self->mode == MODE_PLAY && !edg_workbench_is_replaying(self);
}

void edg_workbench_restart(EdgWorkbench *self)
{
    edit_if_valid(self, position_ref(history_now(self->history)->origin));
}

gboolean edg_workbench_can_hint(EdgWorkbench *self)
{
    return self->diagnosis->verdict != VERDICT_UNSOLVABLE && edg_workbench_can_solve(self) &&
           !position_is_goal(edg_workbench_position(self)) &&
           !match_awaits_computer(&self->match, history_now(self->history));
}

void edg_workbench_hint(EdgWorkbench *self)
{
    Hint hint;
    if (edg_workbench_is_played_by_hand(self) && coach_hint(self->coach, &hint)) {
        if (self->puzzle->as_played != NULL)
            hint.move = self->puzzle->as_played(edg_workbench_position(self), hint.move);
        edg_workbench_play(self, &hint.move, 1);
        return;
    }
    coach_ask(self->coach);
    edg_workbench_set_mode(self, MODE_PLAY);
}

const Match *edg_workbench_match(EdgWorkbench *self)
{
    return &self->match;
}

void edg_workbench_set_match(EdgWorkbench *self, const Match *match)
{
    self->match = *match;
    consult_opponent(self);
    changed(self);
}

gboolean edg_workbench_awaits_reply(EdgWorkbench *self)
{
    return opponent_is_thinking(self->opponent);
}

/* Searching */

void edg_workbench_set_query(EdgWorkbench *self, const Query *query)
{
    self->query = *query;
    changed(self);
}

static gboolean report_on_time(void *self)
{
    g_signal_emit(self, signals[PROGRESS], 0);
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
    replace_search(self);
    self->asked = self->query;
    coach_withdraw_hint(self->coach);
    job_runner_start(self->solver, edg_workbench_position(self), &self->query);
    self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, report_on_time, self);
    changed(self);
}

void edg_workbench_adopt(EdgWorkbench *self, const Query *query, const Answer *answer)
{
    g_return_if_fail(position_equal(answer_position(answer, 0), edg_workbench_position(self)));
    replace_search(self);
    self->asked = self->query = *query;
    coach_withdraw_hint(self->coach);
    show_answer(self, answer);
}

void edg_workbench_exchange_solution(EdgWorkbench *self, const Answer *answer)
{
    g_autoptr(Answer) before = self->answer;
    guint move = playback_move(&self->playback);
    self->answer = answer_ref(answer);
    coach_adopt(self->coach, answer);
    if (!position_equal(answer_position(before, move), answer_position(answer, move)))
        playback_load(&self->playback, answer_length(answer));
    changed(self);
}

void edg_workbench_stop(EdgWorkbench *self)
{
    job_runner_stop(self->solver);
    if (self->importing != NULL) {
        g_clear_pointer(&self->importing, errand_abandon);
        position_was_set(self);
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
    played(self);
}

void edg_workbench_step(EdgWorkbench *self, int moves)
{
    playback_step(&self->playback, moves);
    played(self);
}

void edg_workbench_seek(EdgWorkbench *self, guint move)
{
    playback_seek(&self->playback, move);
    played(self);
}

void edg_workbench_choose_speed(EdgWorkbench *self, guint speed)
{
    playback_choose_speed(&self->playback, speed);
    played(self);
}

void edg_workbench_advance(EdgWorkbench *self, double seconds)
{
    playback_advance(&self->playback, seconds);
    played(self);
}

gboolean edg_workbench_is_replaying(EdgWorkbench *self)
{
    return self->playback.cursor > 0 || self->playback.target > 0;
}
