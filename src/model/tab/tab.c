#include "model/tab/tab.h"

#include "model/signals.h"

struct _EdgTab {
    GObject parent;
    Mode mode;
    Visibility visibility;
    EdgSetup *setup;
    Play *play;
    EdgRun *run;
    GPtrArray *kept_runs;
    EdgComparer *comparer;
    MoveAnalysis *analysis;
    gboolean shows_values[MODES];
    guint edits_before_play; /* Undo in Play does not reach these. */
    gboolean undid_edit_in_play;
    gboolean solves_after_reply;
    guint searches_before_start; /* The main run's search count when the start was last set. */
    Answer *hinted_answer;       /* The last that hints were offered. */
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

EdgRun *edg_tab_run(EdgTab *self)
{
    return self->run;
}

EdgComparer *edg_tab_comparer(EdgTab *self)
{
    return self->comparer;
}

const Position *edg_tab_position(EdgTab *self)
{
    return self->mode == MODE_PLAY ? play_state(self->play)->position
                                   : edg_setup_start(self->setup);
}

Verdict edg_tab_verdict(EdgTab *self)
{
    const Answer *answer = edg_run_answer(self->run);
    if (answer == NULL && self->mode == MODE_PLAY)
        answer = hint_finder_failure(play_hints(self->play));
    SearchStatus status = answer != NULL ? answer->result.status : SEARCH_RUNNING;
    if ((status == SEARCH_SOLVED || status == SEARCH_UNSOLVABLE) &&
        edg_tab_puzzle(self)->game == NULL)
        return status == SEARCH_SOLVED ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
    return edg_run_diagnosis(self->run)->verdict;
}

void edg_tab_notify(EdgTab *self, const char *message)
{
    g_signal_emit(self, signals[MESSAGE], 0, message);
}

/* Keeping the parts in step */

/* Call this after any change of the set-up, the play-through or the mode. The main run then emits
 * "changed", which the tab passes on. */
static void update_runs(EdgTab *self)
{
    const Position *position = edg_tab_position(self);
    if (!position_equal(position, edg_run_start(self->run)))
        g_ptr_array_set_size(self->kept_runs, 0);
    self->solves_after_reply &= play_awaits_reply(self->play);
    edg_run_set_start(self->run, position);
}

static void show_position(EdgTab *self)
{
    self->solves_after_reply = FALSE;
    update_runs(self);
    edg_run_rewind(self->run);
}

static void setup_changed(EdgTab *self)
{
    play_set_start(self->play, edg_setup_start(self->setup), TRUE);
    update_runs(self);
}

static void start_set(EdgTab *self, gboolean keeps_moves)
{
    play_set_start(self->play, edg_setup_start(self->setup), keeps_moves);
    show_position(self);
    self->searches_before_start = edg_run_search_count(self->run);
}

gboolean edg_tab_start_is_new(EdgTab *self)
{
    return edg_tab_position(self) == edg_setup_start(self->setup) &&
           (edg_run_query(self->run) == NULL ||
            edg_run_search_count(self->run) == self->searches_before_start);
}

/* The status shows ambiguous text, with its choices. */
static void import_failed(EdgTab *self, const char *reason)
{
    if (edg_setup_report(self->setup) == NULL)
        edg_tab_notify(self, reason);
}

static void play_changed(void *data)
{
    EdgTab *self = data;
    gboolean solves = self->solves_after_reply && !play_awaits_reply(self->play);
    update_runs(self);
    if (solves)
        edg_tab_solve(self);
}

static void analyse_moves(EdgTab *self)
{
    gboolean wanted = edg_tab_shows_values(self) && self->visibility != VISIBLE_NONE &&
                      !edg_run_shows_node(self->run) && edg_run_practice(self->run) == NULL &&
                      edg_run_diagnosis(self->run)->verdict != VERDICT_ILLEGAL;
    move_analysis_follow(self->analysis, wanted ? edg_run_shown_position(self->run) : NULL,
                         edg_tab_look_ahead(self), edg_run_answer(self->run));
}

/* A wandering solution would make poor hints, and so would an estimated line of a game. */
static void offer_answer_to_hints(EdgTab *self, const Answer *answer)
{
    const Puzzle *puzzle = edg_tab_puzzle(self);
    g_clear_pointer(&self->hinted_answer, answer_unref);
    self->hinted_answer = answer_ref(answer);
    hint_finder_withdraw_hint(play_hints(self->play));
    if (answer->result.optimal || (answer_is_solved(answer) && puzzle->game == NULL &&
                                   answer->query.strategy == puzzle->solvers.automatic))
        hint_finder_adopt(play_hints(self->play), answer);
}

static void run_changed(EdgTab *self)
{
    const Answer *answer = edg_run_answer(self->run);
    if (answer == NULL)
        g_clear_pointer(&self->hinted_answer, answer_unref);
    else if (answer != self->hinted_answer)
        offer_answer_to_hints(self, answer);
    analyse_moves(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void emit_played(void *self)
{
    g_signal_emit(self, signals[PLAYED], 0);
}

Mode edg_tab_mode(EdgTab *self)
{
    return self->mode;
}

void edg_tab_set_mode(EdgTab *self, Mode mode)
{
    if (mode != self->mode) {
        self->edits_before_play = mode == MODE_PLAY ? edg_setup_undo_count(self->setup) : 0;
        self->undid_edit_in_play = FALSE;
    }
    self->mode = mode;
    play_set_active(self->play, mode == MODE_PLAY);
    show_position(self);
}

void edg_tab_set_visibility(EdgTab *self, Visibility visibility)
{
    /* With the inspector closed, nothing would show that a comparison goes on. */
    if (visibility == VISIBLE_BOARD && edg_comparer_is_running(self->comparer))
        edg_comparer_stop(self->comparer);
    self->visibility = visibility;
    edg_run_set_visibility(self->run, visibility);
}

/* Undo */

gboolean edg_tab_can_undo(EdgTab *self)
{
    return (self->mode == MODE_PLAY && play_can_undo(self->play)) ||
           edg_setup_undo_count(self->setup) > self->edits_before_play;
}

gboolean edg_tab_can_redo(EdgTab *self)
{
    return (self->mode == MODE_PLAY && play_can_redo(self->play)) ||
           ((self->mode == MODE_SETUP || self->undid_edit_in_play) &&
            edg_setup_can_redo(self->setup));
}

void edg_tab_undo(EdgTab *self)
{
    if (self->mode == MODE_PLAY && play_can_undo(self->play)) {
        play_undo(self->play);
    } else if (edg_tab_can_undo(self)) {
        self->undid_edit_in_play = self->mode == MODE_PLAY;
        edg_setup_undo(self->setup);
    }
    /* The computer would only make its opening move again. */
    if (self->mode == MODE_PLAY)
        edg_tab_set_mode(self, play_is_computers_turn(self->play) ? MODE_SETUP : MODE_PLAY);
}

void edg_tab_redo(EdgTab *self)
{
    if (self->mode == MODE_PLAY && play_can_redo(self->play)) {
        play_redo(self->play);
        show_position(self);
    } else if (edg_tab_can_redo(self)) {
        edg_setup_redo(self->setup);
    }
}

/* Playing by hand */

gboolean edg_tab_move(EdgTab *self, const Move *moves, guint count)
{
    gboolean legal = play_move(self->play, moves, count);
    show_position(self);
    return legal;
}

void edg_tab_restart(EdgTab *self)
{
    play_restart(self->play);
    show_position(self);
}

void edg_tab_set_match(EdgTab *self, const Match *match)
{
    play_set_match(self->play, match);
    update_runs(self);
}

gboolean edg_tab_is_played_by_hand(EdgTab *self)
{
    return self->mode == MODE_PLAY && !edg_run_shows_move(self->run);
}

gboolean edg_tab_can_hint(EdgTab *self)
{
    return edg_run_diagnosis(self->run)->verdict != VERDICT_UNSOLVABLE && edg_tab_can_solve(self) &&
           !position_is_goal(play_state(self->play)->position) &&
           !play_is_computers_turn(self->play);
}

void edg_tab_hint(EdgTab *self)
{
    const AndOrInfo *and_or = &edg_tab_puzzle(self)->and_or;
    Hint hint;
    if (edg_tab_is_played_by_hand(self) && hint_finder_hint(play_hints(self->play), &hint)) {
        if (and_or->as_played != NULL)
            hint.move = and_or->as_played(edg_tab_position(self), hint.move);
        edg_tab_move(self, &hint.move, 1);
        return;
    }
    hint_finder_ask(play_hints(self->play));
    edg_tab_set_mode(self, MODE_PLAY);
}

/* A document does not record where a token stands. */
gboolean edg_tab_can_use_as_start(EdgTab *self)
{
    return !edg_tab_puzzle(self)->moves_a_token &&
           !position_equal(edg_tab_position(self), edg_setup_start(self->setup));
}

void edg_tab_use_as_start(EdgTab *self)
{
    /* Going through its text drops what a document cannot hold, such as coins on the pans. */
    g_autofree char *text = edg_tab_puzzle(self)->notation.format(edg_tab_position(self));
    edg_tab_set_mode(self, MODE_SETUP);
    edg_setup_paste(self->setup, text, NULL);
}

/* Searching */

gboolean edg_tab_can_solve(EdgTab *self)
{
    return edg_run_diagnosis(self->run)->verdict != VERDICT_ILLEGAL &&
           !edg_setup_is_importing(self->setup);
}

void edg_tab_solve(EdgTab *self)
{
    /* The reply would change the position, and so drop the answer. */
    self->solves_after_reply = play_awaits_reply(self->play);
    if (!edg_tab_can_solve(self) || self->solves_after_reply)
        return;
    edg_setup_stop_importing(self->setup);
    g_ptr_array_set_size(self->kept_runs, 0);
    hint_finder_withdraw_hint(play_hints(self->play));
    edg_run_solve(self->run, edg_setup_query(self->setup));
}

void edg_tab_set_timeline(EdgTab *self, Timeline timeline)
{
    if (timeline == TIMELINE_SEARCH && edg_run_query(self->run) == NULL)
        edg_tab_solve(self);
    edg_run_set_timeline(self->run, timeline);
}

gboolean edg_tab_can_stop(EdgTab *self)
{
    return edg_run_is_searching(self->run) || edg_setup_is_importing(self->setup);
}

void edg_tab_stop(EdgTab *self)
{
    edg_run_stop(self->run);
    edg_setup_stop_importing(self->setup);
}

gboolean edg_tab_stop_all(EdgTab *self)
{
    gboolean comparing = edg_comparer_is_running(self->comparer);
    gboolean busy = comparing || edg_tab_can_stop(self) || move_analysis_is_busy(self->analysis);
    if (comparing)
        edg_comparer_stop(self->comparer);
    move_analysis_stop(self->analysis);
    edg_tab_stop(self);
    return busy;
}

/* Further runs */

static void keep_main_run(EdgTab *self)
{
    if (edg_run_answer(self->run) == NULL)
        return;
    EdgRun *kept = edg_run_new(edg_run_start(self->run));
    edg_run_load(kept, edg_run_query(self->run), edg_run_answer(self->run));
    g_ptr_array_add(self->kept_runs, kept);
}

void edg_tab_run_textbook(EdgTab *self)
{
    Query query = query_with_steps(edg_run_start(self->run), edg_run_query(self->run));
    keep_main_run(self);
    edg_run_solve(self->run, &query);
}

const GPtrArray *edg_tab_kept_runs(EdgTab *self)
{
    return self->kept_runs;
}

void edg_tab_show_kept_run(EdgTab *self, guint index)
{
    g_autoptr(EdgRun) kept = g_ptr_array_steal_index(self->kept_runs, index);
    keep_main_run(self);
    edg_run_load(self->run, edg_run_query(kept), edg_run_answer(kept));
    if (edg_run_stepless_solver(self->run) != NULL)
        edg_run_set_timeline(self->run, TIMELINE_SOLUTION);
}

/* Values */

const MoveAnalysis *edg_tab_analysis(EdgTab *self)
{
    return self->analysis;
}

gboolean edg_tab_shows_values(EdgTab *self)
{
    return self->shows_values[self->mode];
}

void edg_tab_show_values(EdgTab *self, Mode mode, gboolean shown)
{
    self->shows_values[mode] = shown;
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
    play_free(self->play);
    g_clear_pointer(&self->hinted_answer, answer_unref);
    g_ptr_array_unref(self->kept_runs);
    g_object_unref(self->comparer);
    g_object_unref(self->run);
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
    self->kept_runs = g_ptr_array_new_with_free_func(g_object_unref);
    self->analysis = move_analysis_new(emit_played, self);
}

EdgTab *edg_tab_new_for_setup(EdgSetup *setup)
{
    EdgTab *self = g_object_new(EDG_TYPE_TAB, NULL);
    self->setup = g_object_ref(setup);
    self->play = play_new(edg_setup_start(setup), play_changed, self);
    self->run = edg_run_new(edg_setup_start(setup));
    self->comparer = edg_comparer_new(setup, self->run);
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
