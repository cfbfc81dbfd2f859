#include "model/tab/tab.h"

#include "model/jobs/puzzle-task.h"
#include "model/run/solver.h"
#include "model/signals.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/seeded-shuffle.h"

typedef enum { LIVE_AFTER_SOLVE, LIVE_ON, LIVE_OFF } LiveChoice;

struct _EdgTab {
    GObject parent;
    Mode mode;
    Mode mode_before_watch;
    gboolean visible;
    gboolean inspecting;
    EdgSetup *setup;
    Play *play;
    PuzzleTask *arranging; /* It lays out or shuffles the next origin of Play. */
    RunSet *runs;
    EdgRun *run;                /* The main one of those. */
    gboolean run_follows_start; /* The main run is of the start, and not of a played position. */
    Query watched_query;        /* The set-up's, as it last was in Watch. */
    LiveChoice live_choice;
    LiveSearch *live;
    guint live_document; /* The id of the document that it last followed. */
    EdgComparer *comparer;
    EdgImprover *improver;
    MoveAnalysis *analysis;
    gboolean shows_values[2]; /* Outside Play, and in it. */
    gboolean awaits_practice;
    const Figure *figure;
    guint figure_search;   /* The main run's search count while it shows that figure. */
    Answer *hinted_answer; /* The last that hints were offered. */
};

G_DEFINE_FINAL_TYPE(EdgTab, edg_tab, G_TYPE_OBJECT)

enum { CHANGED, PLAYED, MESSAGE, SIGNALS };
static guint signals[SIGNALS];

const Puzzle *edg_tab_puzzle(EdgTab *self)
{
    return position_puzzle(edg_setup_start(self->setup));
}

EdgSetup *edg_tab_setup(EdgTab *self)
{
    return self->setup;
}

const Play *edg_tab_play(EdgTab *self)
{
    return self->play;
}

RunSet *edg_tab_runs(EdgTab *self)
{
    return self->runs;
}

EdgRun *edg_tab_run(EdgTab *self)
{
    return self->run;
}

EdgComparer *edg_tab_comparer(EdgTab *self)
{
    return self->comparer;
}

EdgImprover *edg_tab_improver(EdgTab *self)
{
    return self->improver;
}

const Position *edg_tab_position(EdgTab *self)
{
    return self->mode == MODE_PLAY ? play_state(self->play)->position : edg_run_start(self->run);
}

const Diagnosis *edg_tab_diagnosis(EdgTab *self)
{
    return self->mode == MODE_PLAY ? play_diagnosis(self->play) : edg_run_diagnosis(self->run);
}

const Position *edg_tab_shown_position(EdgTab *self)
{
    return self->mode == MODE_WATCH ? edg_run_shown_position(self->run) : edg_tab_position(self);
}

Verdict edg_tab_verdict(EdgTab *self)
{
    const Answer *answer = self->mode == MODE_PLAY ? hint_finder_failure(play_hints(self->play))
                                                   : edg_run_answer(self->run);
    const LiveResult *live =
        live_search_is_running(self->live) ? NULL : live_search_result(self->live);
    SearchStatus status = answer != NULL ? answer->result.status
                          : live != NULL ? live->status
                                         : SEARCH_RUNNING;
    if ((status == SEARCH_SOLVED || status == SEARCH_UNSOLVABLE) &&
        edg_tab_puzzle(self)->game == NULL)
        return status == SEARCH_SOLVED ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
    return edg_tab_diagnosis(self)->verdict;
}

void edg_tab_notify(EdgTab *self, const char *message)
{
    g_signal_emit(self, signals[MESSAGE], 0, message);
}

/* Keeping the parts in step */

static void emit_played(void *self)
{
    g_signal_emit(self, signals[PLAYED], 0);
}

/* The look-ahead's best move would contradict the line of a solver that sees much further. */
static gboolean watches_deeper_estimate(EdgTab *self)
{
    const Position *start = edg_run_start(self->run);
    const Answer *answer = edg_run_answer(self->run);
    if (self->mode != MODE_WATCH || edg_run_query(self->run) == NULL)
        return FALSE;
    Query query = query_resolve(start, edg_run_query(self->run));
    return solver_estimates(start, &query) && (answer == NULL || !answer->result.optimal);
}

static void analyse_moves(EdgTab *self)
{
    gboolean shows_search = self->mode == MODE_WATCH &&
                            (edg_run_shows_node(self->run) || edg_run_practice(self->run) != NULL);
    gboolean wanted = edg_tab_shows_values(self) && self->visible && !shows_search &&
                      !watches_deeper_estimate(self) &&
                      edg_tab_diagnosis(self)->verdict != VERDICT_ILLEGAL;
    /* Set Up shows what the look-ahead sees, which an earlier search's proof would contradict. */
    const Answer *answer = self->mode != MODE_SETUP ? edg_run_answer(self->run) : NULL;
    move_analysis_follow(self->analysis, wanted ? edg_tab_shown_position(self) : NULL,
                         edg_tab_look_ahead(self), answer);
}

static void emit_changed(EdgTab *self)
{
    analyse_moves(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void update_live_search(EdgTab *self)
{
    if (self->live_choice == LIVE_ON && self->visible && self->mode == MODE_SETUP &&
        !edg_setup_is_importing(self->setup) && edg_tab_diagnosis(self)->verdict != VERDICT_ILLEGAL)
        live_search_follow(self->live, edg_setup_start(self->setup), edg_setup_query(self->setup));
    else
        live_search_stop(self->live);
}

/* Call this after any change of the set-up, the play-through or the mode. The main run then emits
 * "changed", which the tab passes on. */
static void update_runs(EdgTab *self)
{
    Visibility visibility = !self->visible || self->mode != MODE_WATCH ? VISIBLE_NONE
                            : self->inspecting                         ? VISIBLE_INSPECTOR
                                                                       : VISIBLE_BOARD;
    play_set_view(self->play, self->visible, self->shows_values[TRUE]);
    if (self->run_follows_start)
        run_set_set_start(self->runs, edg_setup_start(self->setup));
    update_live_search(self);
    /* With the inspector closed, nothing would show that a comparison goes on. */
    if (self->visible && visibility != VISIBLE_INSPECTOR && edg_comparer_is_running(self->comparer))
        edg_comparer_stop(self->comparer);
    run_set_set_visibility(self->runs, visibility);
}

static void enter_mode(EdgTab *self, Mode mode)
{
    gboolean leaves_watch = self->mode == MODE_WATCH && mode != MODE_WATCH;
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
    self->mode = mode;
    self->run_follows_start |= mode == MODE_SETUP;
    if (mode != MODE_WATCH) {
        self->mode_before_watch = mode;
        self->awaits_practice = FALSE;
    }
    play_set_active(self->play, mode == MODE_PLAY);
    update_runs(self);
    if (leaves_watch)
        run_set_pause(self->runs);
}

static void setup_changed(EdgTab *self)
{
    const ReadReport *report = edg_setup_report(self->setup);
    gboolean reads_text =
        edg_setup_is_importing(self->setup) || (report != NULL && report->ambiguous);
    play_set_start(self->play, edg_setup_start(self->setup), TRUE);
    if (self->mode == MODE_WATCH)
        self->watched_query = *edg_setup_query(self->setup);
    if (reads_text)
        enter_mode(self, MODE_SETUP);
    else
        update_runs(self);
}

static void start_set(EdgTab *self, gboolean keeps_moves)
{
    guint32 seed = 0;
    guint document = edg_setup_document_id(self->setup);
    /* The last path means nothing on a start that is no edit of its own. */
    if (document != self->live_document || edg_setup_shuffle_seed(self->setup, &seed))
        live_search_stop(self->live);
    self->live_document = document;
    play_set_start(self->play, edg_setup_start(self->setup), keeps_moves);
    enter_mode(self, MODE_SETUP);
}

/* The status shows ambiguous text, with its choices. */
static void import_failed(EdgTab *self, const char *reason)
{
    if (edg_setup_report(self->setup) == NULL)
        edg_tab_notify(self, reason);
}

static void play_changed(void *self)
{
    update_runs(self);
}

/* A wandering solution would make poor hints, and so would an estimated line of a game. */
static void offer_answer_to_hints(EdgTab *self, const Answer *answer)
{
    const Puzzle *puzzle = edg_tab_puzzle(self);
    g_clear_pointer(&self->hinted_answer, answer_unref);
    self->hinted_answer = answer_ref(answer);
    best_finder_offer(play_best(self->play), answer);
    if (answer->result.optimal || (answer_is_solved(answer) && puzzle->game == NULL &&
                                   answer->query.strategy == puzzle->solvers.automatic))
        hint_finder_adopt(play_hints(self->play), answer);
}

/* As in Watch, seeing the path is help during a try. */
static void live_result_found(void *data)
{
    EdgTab *self = data;
    if (play_attempt(self->play)->begun &&
        position_equal(live_search_result(self->live)->start, play_state(self->play)->start))
        play_note_help(self->play);
    emit_changed(self);
}

static void start_awaited_practice(EdgTab *self)
{
    if (self->awaits_practice && edg_run_stepless_solver(self->run) != NULL) {
        edg_tab_run_textbook(self);
    } else if (self->awaits_practice && edg_run_can_practise(self->run)) {
        self->awaits_practice = FALSE;
        edg_run_go_to(self->run, 1);
        edg_run_set_practising(self->run, TRUE);
    }
}

static gboolean run_is_of_play(EdgTab *self)
{
    const PlayState *played = play_state(self->play);
    const Position *start = edg_run_start(self->run);
    return position_equal(start, played->start) || position_equal(start, played->position);
}

/* A solver with no steps would leave the board at its start, so its solution plays instead. */
static gboolean has_only_solution(EdgTab *self)
{
    return edg_run_answer(self->run) != NULL && edg_run_stepless_solver(self->run) != NULL &&
           run_set_second(self->runs) == NULL;
}

static void play_stepless_solution(EdgTab *self)
{
    if (!has_only_solution(self) || edg_run_timeline(self->run) != TIMELINE_SEARCH)
        return;
    edg_run_set_timeline(self->run, TIMELINE_SOLUTION);
    if (self->mode == MODE_WATCH && answer_is_solved(edg_run_answer(self->run)))
        edg_run_toggle_playback(self->run);
}

static void run_changed(EdgTab *self)
{
    const Answer *answer = edg_run_answer(self->run);
    if (answer == NULL)
        g_clear_pointer(&self->hinted_answer, answer_unref);
    else if (answer != self->hinted_answer)
        offer_answer_to_hints(self, answer);
    /* Watching a solution is help during a try, but not before one. */
    if (answer != NULL && self->mode == MODE_WATCH && play_attempt(self->play)->begun &&
        run_is_of_play(self))
        play_note_help(self->play);
    emit_changed(self);
    start_awaited_practice(self);
    play_stepless_solution(self);
}

/* Modes */

Mode edg_tab_mode(EdgTab *self)
{
    return self->mode;
}

Mode edg_tab_mode_before_watch(EdgTab *self)
{
    return self->mode_before_watch;
}

static Timeline chosen_timeline(EdgTab *self)
{
    return self->inspecting ? TIMELINE_SEARCH : TIMELINE_SOLUTION;
}

static void solve_from(EdgTab *self, const Position *position)
{
    g_autoptr(Position) start = position_ref(position);
    edg_setup_stop_importing(self->setup);
    hint_finder_withdraw_hint(play_hints(self->play));
    self->watched_query = *edg_setup_query(self->setup);
    self->run_follows_start = position_equal(start, edg_setup_start(self->setup));
    run_set_set_start(self->runs, self->run_follows_start ? edg_setup_start(self->setup) : start);
    if (self->live_choice == LIVE_AFTER_SOLVE && edg_tab_can_be_live(self))
        self->live_choice = LIVE_ON;
    run_set_solve(self->runs, edg_setup_query(self->setup), chosen_timeline(self));
    enter_mode(self, MODE_WATCH);
}

static gboolean has_run_to_watch(EdgTab *self)
{
    const Query *chosen = edg_setup_query(self->setup), *watched = &self->watched_query;
    return edg_run_query(self->run) != NULL && chosen->strategy == watched->strategy &&
           comparison_options_equal(&chosen->options, &watched->options,
                                    position_problem(edg_run_start(self->run))) &&
           (self->mode != MODE_PLAY || run_is_of_play(self));
}

void edg_tab_set_mode(EdgTab *self, Mode mode)
{
    if (edg_setup_is_importing(self->setup))
        return;
    /* This drops ambiguous text, which would bring Set Up back. */
    if (mode != MODE_SETUP)
        edg_setup_stop_importing(self->setup);
    if (mode != MODE_WATCH || has_run_to_watch(self))
        enter_mode(self, mode);
    else if (edg_tab_can_solve(self))
        solve_from(self, self->mode == MODE_PLAY ? play_state(self->play)->start
                                                 : edg_tab_position(self));
}

void edg_tab_set_visible(EdgTab *self, gboolean visible)
{
    self->visible = visible;
    update_runs(self);
}

/* Undo */

gboolean edg_tab_can_undo(EdgTab *self)
{
    return self->mode_before_watch == MODE_PLAY ? play_can_undo(self->play)
                                                : edg_setup_undo_count(self->setup) > 0;
}

gboolean edg_tab_can_redo(EdgTab *self)
{
    return self->mode_before_watch == MODE_PLAY ? play_can_redo(self->play)
                                                : edg_setup_can_redo(self->setup);
}

void edg_tab_undo(EdgTab *self)
{
    if (self->mode_before_watch == MODE_SETUP) {
        edg_setup_undo(self->setup);
        return;
    }
    play_undo(self->play);
    /* The computer would only make its opening move again. */
    enter_mode(self, play_is_computers_turn(self->play) ? MODE_SETUP : MODE_PLAY);
}

void edg_tab_redo(EdgTab *self)
{
    if (self->mode_before_watch == MODE_SETUP) {
        edg_setup_redo(self->setup);
        return;
    }
    play_redo(self->play);
    enter_mode(self, MODE_PLAY);
}

/* Playing by hand */

gboolean edg_tab_move(EdgTab *self, const Move *moves, guint count)
{
    gboolean legal = play_move(self->play, moves, count);
    update_runs(self);
    return legal;
}

void edg_tab_restart(EdgTab *self)
{
    play_restart(self->play);
    edg_tab_set_mode(self, MODE_PLAY);
}

void edg_tab_set_match(EdgTab *self, const Match *match)
{
    play_set_match(self->play, match);
    update_runs(self);
}

static void origin_arranged(const PuzzleTaskResult *result, void *data)
{
    EdgTab *self = data;
    self->arranging = NULL;
    edg_tab_begin_play(self, result->position, NULL, 0);
}

void edg_tab_begin_play(EdgTab *self, const Position *origin, const Move *moves, guint count)
{
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
    if (edg_tab_puzzle(self)->layout.arrange != NULL && origin->layout == NULL && count == 0 &&
        origin->instance != edg_setup_start(self->setup)->instance) {
        self->arranging = puzzle_task_arrange(origin, origin_arranged, self);
        return;
    }
    play_begin(self->play, origin, moves, count);
    edg_tab_set_mode(self, MODE_PLAY);
}

static void origin_shuffled(const PuzzleTaskResult *result, void *data)
{
    EdgTab *self = data;
    self->arranging = NULL;
    if (result->position != NULL)
        edg_tab_begin_play(self, result->position, NULL, 0);
    else
        edg_tab_notify(self, result->error->message);
}

void edg_tab_begin_shuffled_play(EdgTab *self)
{
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
    self->arranging = puzzle_task_shuffle(play_state(self->play)->start, shuffle_seed_draw(),
                                          origin_shuffled, self);
}

void edg_tab_note_help(EdgTab *self)
{
    play_note_help(self->play);
    update_runs(self);
}

void edg_tab_note_time(EdgTab *self)
{
    play_note_time(self->play);
}

void edg_tab_restore_score(EdgTab *self, const Attempt *attempt, GArray *records)
{
    play_restore_score(self->play, attempt, records);
    update_runs(self);
}

gboolean edg_tab_can_hint(EdgTab *self)
{
    Verdict verdict = play_diagnosis(self->play)->verdict;
    return verdict != VERDICT_UNSOLVABLE && verdict != VERDICT_ILLEGAL &&
           !edg_setup_is_importing(self->setup) &&
           !position_is_goal(play_state(self->play)->position) &&
           !play_is_computers_turn(self->play);
}

void edg_tab_hint(EdgTab *self)
{
    const AndOrInfo *and_or = &edg_tab_puzzle(self)->and_or;
    Hint hint;
    play_note_help(self->play);
    if (self->mode == MODE_PLAY && hint_finder_hint(play_hints(self->play), &hint)) {
        if (and_or->as_played != NULL)
            hint.move = and_or->as_played(edg_tab_position(self), hint.move);
        edg_tab_move(self, &hint.move, 1);
        return;
    }
    hint_finder_ask(play_hints(self->play));
    edg_tab_set_mode(self, MODE_PLAY);
}

/* Searching */

gboolean edg_tab_can_solve(EdgTab *self)
{
    return edg_tab_diagnosis(self)->verdict != VERDICT_ILLEGAL &&
           !edg_setup_is_importing(self->setup);
}

void edg_tab_solve(EdgTab *self)
{
    if (edg_tab_can_solve(self))
        solve_from(self, edg_tab_position(self));
}

gboolean edg_tab_can_stop(EdgTab *self)
{
    EdgRun *second = run_set_second(self->runs);
    return run_set_is_searching(self->runs) || edg_run_is_slow(run_set_main(self->runs)) ||
           (second != NULL && edg_run_is_slow(second)) || edg_setup_is_importing(self->setup);
}

void edg_tab_stop(EdgTab *self)
{
    run_set_stop(self->runs);
    edg_setup_stop_importing(self->setup);
}

gboolean edg_tab_stop_all(EdgTab *self)
{
    gboolean comparing = edg_comparer_is_running(self->comparer);
    gboolean busy = comparing || edg_tab_can_stop(self) || move_analysis_is_busy(self->analysis) ||
                    edg_improver_is_running(self->improver);
    edg_improver_stop(self->improver);
    if (comparing)
        edg_comparer_stop(self->comparer);
    move_analysis_stop(self->analysis);
    edg_tab_stop(self);
    return busy;
}

/* Live */

gboolean edg_tab_can_be_live(EdgTab *self)
{
    return edg_tab_puzzle(self)->floods;
}

gboolean edg_tab_is_live(EdgTab *self)
{
    return self->live_choice == LIVE_ON;
}

void edg_tab_set_live(EdgTab *self, gboolean live)
{
    self->live_choice = live && edg_tab_can_be_live(self) ? LIVE_ON : LIVE_OFF;
    update_runs(self);
}

const LiveSearch *edg_tab_live_search(EdgTab *self)
{
    return self->live;
}

/* How It Searches */

gboolean edg_tab_is_inspecting(EdgTab *self)
{
    return self->inspecting;
}

gboolean edg_tab_shows_inspector(EdgTab *self)
{
    return self->mode == MODE_WATCH && self->inspecting;
}

void edg_tab_set_inspecting(EdgTab *self, gboolean inspecting)
{
    self->inspecting = inspecting;
    self->awaits_practice = FALSE;
    edg_run_set_timeline(self->run,
                         has_only_solution(self) ? TIMELINE_SOLUTION : chosen_timeline(self));
    update_runs(self);
}

void edg_tab_practise(EdgTab *self)
{
    run_set_drop_second(self->runs);
    edg_tab_set_inspecting(self, TRUE);
    /* Solving for Practice does not turn Live on. */
    LiveChoice live_choice = self->live_choice;
    edg_tab_set_mode(self, MODE_WATCH);
    self->live_choice = live_choice;
    self->awaits_practice = self->mode == MODE_WATCH;
    start_awaited_practice(self);
}

void edg_tab_show_figure(EdgTab *self, const Figure *figure)
{
    run_set_drop_second(self->runs);
    edg_setup_load_example(self->setup, &figure->example);
    edg_setup_set_state_scope(self->setup, figure->states);
    edg_tab_set_inspecting(self, TRUE);
    edg_tab_solve(self);
    self->figure = figure;
    self->figure_search = edg_run_search_count(self->run);
    if (figure->step == 0)
        edg_run_set_timeline(self->run, TIMELINE_SOLUTION);
    edg_run_open_at(self->run, figure->step);
}

const Figure *edg_tab_figure(EdgTab *self)
{
    return self->figure_search == edg_run_search_count(self->run) ? self->figure : NULL;
}

/* Further runs */

void edg_tab_run_textbook(EdgTab *self)
{
    run_set_solve_with_steps(self->runs, chosen_timeline(self));
}

void edg_tab_restore_replaced_run(EdgTab *self)
{
    self->awaits_practice = FALSE;
    run_set_restore_replaced(self->runs);
    if (edg_run_stepless_solver(self->run) != NULL)
        edg_tab_set_inspecting(self, FALSE);
}

/* The strategy is chosen in Set Up, which would drop a run of a played position. */
gboolean edg_tab_can_keep_for_comparison(EdgTab *self)
{
    return edg_run_answer(self->run) != NULL && self->run_follows_start;
}

void edg_tab_keep_for_comparison(EdgTab *self)
{
    run_set_keep_main(self->runs);
    enter_mode(self, MODE_SETUP);
}

gboolean edg_tab_is_side_by_side(EdgTab *self)
{
    return self->mode == MODE_WATCH && run_set_has_two(self->runs);
}

/* Values */

const MoveAnalysis *edg_tab_analysis(EdgTab *self)
{
    return self->analysis;
}

gboolean edg_tab_shows_values(EdgTab *self)
{
    return self->shows_values[self->mode == MODE_PLAY] && !edg_tab_is_side_by_side(self);
}

void edg_tab_show_values(EdgTab *self, Mode mode, gboolean shown)
{
    self->shows_values[mode == MODE_PLAY] = shown;
    update_runs(self);
}

guint edg_tab_look_ahead(EdgTab *self)
{
    const SearchOptions *options = &edg_setup_query(self->setup)->options;
    return options->limits_depth ? options->depth : 0;
}

/* Life cycle */

static void finalize(GObject *object)
{
    EdgTab *self = EDG_TAB(object);
    move_analysis_free(self->analysis);
    live_search_free(self->live);
    play_free(self->play);
    g_clear_pointer(&self->hinted_answer, answer_unref);
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
    /* A leaked view may hold the comparer too, as run_set_free() explains. */
    g_object_run_dispose(G_OBJECT(self->comparer));
    edg_comparer_stop(self->comparer);
    g_object_unref(self->comparer);
    g_object_unref(self->improver);
    run_set_free(self->runs);
    g_object_unref(self->setup);
    G_OBJECT_CLASS(edg_tab_parent_class)->finalize(object);
}

static void edg_tab_class_init(EdgTabClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[CHANGED] = signal_new(class, "changed", G_TYPE_NONE);
    signals[PLAYED] = signal_new(class, "played", G_TYPE_NONE);
    signals[MESSAGE] = signal_new(class, "message", G_TYPE_STRING);
}

static void edg_tab_init(EdgTab *self)
{
    self->run_follows_start = TRUE;
    self->live = live_search_new(live_result_found, self);
    self->analysis = move_analysis_new(emit_played, self);
}

EdgTab *edg_tab_new_for_setup(EdgSetup *setup)
{
    EdgTab *self = g_object_new(EDG_TYPE_TAB, NULL);
    self->setup = g_object_ref(setup);
    self->play = play_new(edg_setup_start(setup), play_changed, self);
    self->runs = run_set_new(edg_setup_start(setup), G_CALLBACK(emit_changed),
                             G_CALLBACK(emit_played), self);
    self->run = run_set_main(self->runs);
    self->inspecting = edg_tab_puzzle(self)->opens_on_search;
    self->comparer = edg_comparer_new(setup, self->run);
    self->improver = edg_improver_new(self->run);
    FOLLOW(self->improver, "changed", emit_changed, self);
    FOLLOW(setup, "start-set", start_set, self);
    FOLLOW(setup, "changed", setup_changed, self);
    FOLLOW(setup, "import-failed", import_failed, self);
    FOLLOW(setup, "message", edg_tab_notify, self);
    FOLLOW(self->run, "changed", run_changed, self);
    FOLLOW(self->run, "moved", analyse_moves, self);
    FOLLOW(self->run, "played", emit_played, self);
    return self;
}

EdgTab *edg_tab_new(const Puzzle *puzzle)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle);
    return edg_tab_new_for_setup(setup);
}
