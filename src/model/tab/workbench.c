/* The life of a workbench, what follows a change of position, and play by hand. */
#include "model/tab/workbench-private.h"

G_DEFINE_FINAL_TYPE(EdgWorkbench, edg_workbench, G_TYPE_OBJECT)

static guint signals[SIGNALS];

void workbench_emit(EdgWorkbench *self, WorkbenchSignal signal, const char *text)
{
    g_signal_emit(self, signals[signal], 0, text);
}

void workbench_changed(void *self)
{
    workbench_emit(self, CHANGED, NULL);
}

void workbench_position_was_set(EdgWorkbench *self)
{
    workbench_emit(self, POSITION_SET, NULL);
    workbench_changed(self);
}

static void drop_answer(EdgWorkbench *self)
{
    job_runner_abandon(self->solver);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->answer, answer_unref);
    playback_load(&self->playback, 0);
    self->asked.strategy = NULL;
}

void workbench_replace_search(EdgWorkbench *self)
{
    drop_answer(self);
    workbench_emit(self, SEARCH_REPLACED, NULL);
}

void workbench_rewind_playback(EdgWorkbench *self)
{
    playback_seek(&self->playback, 0);
    workbench_emit(self, REWOUND, NULL);
}

static void drop_tasks(EdgWorkbench *self)
{
    g_clear_pointer(&self->importing, puzzle_task_abandon);
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
}

static void ask_for_layout(EdgWorkbench *self);

void workbench_follow_layout(EdgWorkbench *self)
{
    g_autoptr(Answer) before = g_steal_pointer(&self->answer);
    if (before != NULL)
        self->answer = answer_rearrange(before, edg_workbench_position(self));
    ask_for_layout(self);
    workbench_changed(self);
}

static void arranged(const Position *position, const char *remark, void *data)
{
    EdgWorkbench *self = data;
    self->arranging = NULL;
    gboolean as_saved = !edg_workbench_differs_from_file(self);
    history_rearrange(self->history, position->layout, FALSE);
    if (as_saved)
        workbench_count_as_saved(self);
    workbench_follow_layout(self);
    if (remark != NULL)
        workbench_emit(self, REMARK, remark);
}

static void ask_for_layout(EdgWorkbench *self)
{
    const Position *position = edg_workbench_position(self);
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
    if (self->puzzle->layout.arrange != NULL && position->layout == NULL)
        self->arranging = puzzle_task_arrange(position, arranged, self);
}

gboolean workbench_is_computers_turn(EdgWorkbench *self)
{
    return self->mode == MODE_PLAY &&
           match_awaits_computer(&self->match, history_now(self->history));
}

void workbench_consult_opponent(EdgWorkbench *self)
{
    self->solves_after_reply = FALSE;
    if (workbench_is_computers_turn(self) && self->diagnosis->verdict != VERDICT_ILLEGAL)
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

void workbench_arrive(EdgWorkbench *self, const Position *before_typing)
{
    const Position *position = edg_workbench_position(self);
    position_set(&self->before_typing, before_typing);
    workbench_replace_search(self);
    drop_tasks(self);
    ask_for_layout(self);
    g_clear_pointer(&self->diagnosis, diagnosis_free);
    self->diagnosis = diagnosis_new(position);
    hint_finder_follow(self->finder, history_now(self->history));
    workbench_consult_opponent(self);
    if (position_find_strategy(position, self->setup.query.strategy->id) == NULL)
        self->setup.query.strategy = self->puzzle->solvers.automatic;
    if (self->setup.query.options.heuristic != NULL)
        self->setup.query.options.heuristic =
            position_find_heuristic(position, self->setup.query.options.heuristic->id);
    workbench_position_was_set(self);
}

static void finalize(GObject *object)
{
    EdgWorkbench *self = EDG_WORKBENCH(object);
    drop_answer(self);
    drop_tasks(self);
    job_runner_free(self->solver);
    hint_finder_free(self->finder);
    opponent_free(self->opponent);
    g_clear_pointer(&self->before_typing, position_unref);
    diagnosis_free(self->diagnosis);
    history_free(self->history);
    setup_clear(&self->setup);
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
    self->solver = job_runner_new(&job_answering, workbench_answered, self);
    self->finder = hint_finder_new(workbench_changed, self);
    self->opponent = opponent_new(replied, self);
}

EdgWorkbench *edg_workbench_new_for(const Document *document)
{
    EdgWorkbench *self = g_object_new(EDG_TYPE_WORKBENCH, NULL);
    const Puzzle *puzzle = self->puzzle = position_puzzle(document->position);
    self->playback.move_seconds = puzzle->move_seconds;
    self->match.level = puzzle->game != NULL ? puzzle->game->usual_level : 0;
    self->history = history_new(document->position);
    self->setup.query = document->query;
    self->setup.note = g_strdup(document->note);
    workbench_arrive(self, NULL);
    return self;
}

EdgWorkbench *edg_workbench_new(const Puzzle *puzzle)
{
    g_auto(Document) first = document_of_example(puzzle, puzzle->examples);
    return edg_workbench_new_for(&first);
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

const HintFinder *edg_workbench_coach(EdgWorkbench *self)
{
    return self->finder;
}

const Query *edg_workbench_query(EdgWorkbench *self)
{
    return &self->setup.query;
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
    const Answer *answer = self->answer != NULL ? self->answer : hint_finder_failure(self->finder);
    SearchStatus status = answer != NULL ? answer->result.status : SEARCH_RUNNING;
    if ((status == SEARCH_SOLVED || status == SEARCH_UNSOLVABLE) && self->puzzle->game == NULL)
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
    workbench_consult_opponent(self);
    workbench_rewind_playback(self);
    workbench_changed(self);
}

/* Playing by hand */

void edg_workbench_play(EdgWorkbench *self, const Move *moves, guint count)
{
    history_play(self->history, moves, count);
    workbench_arrive(self, NULL);
}

gboolean edg_workbench_is_played_by_hand(EdgWorkbench *self)
{
    return self->mode == MODE_PLAY && !edg_workbench_is_replaying(self);
}

void edg_workbench_restart(EdgWorkbench *self)
{
    g_autoptr(Position) origin = position_ref(history_now(self->history)->origin);
    edg_workbench_edit(self, origin);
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
    if (edg_workbench_is_played_by_hand(self) && hint_finder_hint(self->finder, &hint)) {
        if (self->puzzle->and_or.as_played != NULL)
            hint.move = self->puzzle->and_or.as_played(edg_workbench_position(self), hint.move);
        edg_workbench_play(self, &hint.move, 1);
        return;
    }
    hint_finder_ask(self->finder);
    edg_workbench_set_mode(self, MODE_PLAY);
}

const Match *edg_workbench_match(EdgWorkbench *self)
{
    return &self->match;
}

void edg_workbench_set_match(EdgWorkbench *self, const Match *match)
{
    self->match = *match;
    workbench_consult_opponent(self);
    workbench_changed(self);
}

gboolean edg_workbench_awaits_reply(EdgWorkbench *self)
{
    return opponent_is_thinking(self->opponent);
}
