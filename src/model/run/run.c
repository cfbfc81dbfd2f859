#include "model/run/run.h"

#include "model/run/flood-recorder.h"
#include "model/run/recorder.h"
#include "model/run/solver.h"
#include "model/signals.h"
#include "puzzle/wording/report.h"

#define PROGRESS_MILLISECONDS 100
/* A longer recording is freed while it is off the screen, and made again when it returns. */
#define MOST_STEPS_KEPT_UNSEEN 100000
/* A search that lasts longer may never end, so its flood is recorded beside it. */
#define SECONDS_BEFORE_EARLY_FLOOD 2

struct _EdgRun {
    GObject parent;
    Position *start;
    Diagnosis *diagnosis;
    Visibility visibility;

    Query query; /* Its strategy is NULL until it searches. */
    JobRunner *solver;
    guint search_count;
    guint progress_timer;
    gboolean search_is_long;
    Answer *answer;
    Recorder *recorder;
    FloodRecorder *flood_recorder;
    guint shared_lead_in;

    Timeline timeline;
    Playback playback[TIMELINES]; /* The search's counts the steps after the first. */
    gboolean plays_when_solved;
    gboolean plays_when_recorded;
    Instant opening_step; /* The step to show once it is recorded, or 0. */
    Practice *practice;
    Position *selection;
    TreeIndex selected_node;

    /* These are derived from the above. */
    guint shown_move;
    guint shown_lead_in;
    Instant cursor;
    TreeIndex node;
    Position *shown;
    SearchMarks *marks; /* They are made when they are first needed. */
};

G_DEFINE_FINAL_TYPE(EdgRun, edg_run, G_TYPE_OBJECT)

enum { CHANGED, MOVED, PLAYED, PROGRESS, SIGNALS };
static guint signals[SIGNALS];

const Position *edg_run_start(EdgRun *self)
{
    return self->start;
}

const Diagnosis *edg_run_diagnosis(EdgRun *self)
{
    return self->diagnosis;
}

const Query *edg_run_query(EdgRun *self)
{
    return self->query.strategy != NULL ? &self->query : NULL;
}

const Answer *edg_run_answer(EdgRun *self)
{
    return self->answer;
}

const Recording *edg_run_recording(EdgRun *self)
{
    return recorder_recording(self->recorder);
}

/* The cursor */

static Playback *playback(EdgRun *self)
{
    return &self->playback[self->timeline];
}

static gboolean follows_search(EdgRun *self)
{
    return self->timeline == TIMELINE_SEARCH && edg_run_recording(self) != NULL;
}

/* It also sets the node. */
static Position *position_at_cursor(EdgRun *self)
{
    const Recording *recording = edg_run_recording(self);
    guint move = playback_move(&self->playback[TIMELINE_SOLUTION]);

    if (self->selection != NULL) {
        self->node = self->selected_node;
        return position_ref(self->selection);
    }
    if (follows_search(self)) {
        const Question *question = self->practice != NULL ? self->practice->question : NULL;
        self->node =
            question != NULL ? question->current : trace_step(recording->trace, self->cursor)->node;
        return position_with_state(self->start, trace_state(recording->trace, self->node));
    }
    const Position *position =
        self->answer != NULL && move > 0 ? answer_position(self->answer, move) : self->start;
    self->node =
        recording != NULL ? recording_solution_node(recording, move, position) : NO_TREE_NODE;
    return position_ref(position);
}

static void update_cursor(EdgRun *self)
{
    const Recording *recording = edg_run_recording(self);
    self->shown_move = playback_move(playback(self));
    self->shown_lead_in = (guint)playback(self)->lead_in_cursor;
    Instant cursor = recording == NULL      ? 0
                     : follows_search(self) ? self->shown_move + 1
                                            : trace_length(recording->trace);
    if (cursor != self->cursor)
        g_clear_pointer(&self->marks, search_marks_unref);
    self->cursor = cursor;

    /* The board animates whenever this pointer changes. */
    g_autoptr(Position) shown = position_at_cursor(self);
    if (self->shown == NULL || self->shown->instance != shown->instance ||
        self->shown->layout != shown->layout || !position_equal(self->shown, shown))
        position_set(&self->shown, shown);
}

static void emit_moved(EdgRun *self)
{
    update_cursor(self);
    g_signal_emit(self, signals[MOVED], 0);
    g_signal_emit(self, signals[PLAYED], 0);
}

static void emit_changed(EdgRun *self)
{
    update_cursor(self);
    g_signal_emit(self, signals[CHANGED], 0);
    emit_moved(self);
}

static void emit_played(EdgRun *self)
{
    gboolean same = playback_move(playback(self)) == self->shown_move &&
                    (guint)playback(self)->lead_in_cursor == self->shown_lead_in &&
                    self->selection == NULL;
    g_clear_pointer(&self->selection, position_unref);
    if (same)
        g_signal_emit(self, signals[PLAYED], 0);
    else
        emit_moved(self);
}

static void end_practice_and_selection(EdgRun *self)
{
    g_clear_pointer(&self->practice, practice_free);
    g_clear_pointer(&self->selection, position_unref);
    g_clear_pointer(&self->marks, search_marks_unref);
}

Instant edg_run_cursor(EdgRun *self)
{
    return self->cursor;
}

TreeIndex edg_run_node(EdgRun *self)
{
    return self->node;
}

const SearchMarks *edg_run_search_marks(EdgRun *self)
{
    const Recording *recording = edg_run_recording(self);
    if (self->marks == NULL && recording != NULL)
        self->marks = search_marks_of_recording(
            recording, self->cursor, edg_run_conceals_values(self) ? MARKS_IN_PRACTICE : 0);
    return self->marks;
}

gboolean edg_run_marks_board(EdgRun *self)
{
    return self->timeline == TIMELINE_SEARCH || position_puzzle(self->start)->opens_on_search;
}

const Position *edg_run_shown_position(EdgRun *self)
{
    return self->shown;
}

gboolean edg_run_shows_move(EdgRun *self)
{
    const Playback *solution = &self->playback[TIMELINE_SOLUTION];
    return (solution->cursor > 0 || solution->target > 0) && !playback_is_in_lead_in(solution);
}

gboolean edg_run_shows_node(EdgRun *self)
{
    return self->selection != NULL || (follows_search(self) && self->cursor > 1);
}

gboolean edg_run_shows_selection(EdgRun *self)
{
    return self->selection != NULL;
}

void edg_run_pause(EdgRun *self)
{
    self->plays_when_solved = self->plays_when_recorded = FALSE;
    end_practice_and_selection(self);
    playback_seek(playback(self), playback_move(playback(self)));
    emit_changed(self);
}

/* The flood */

static const Flood *whole_flood(EdgRun *self)
{
    return flood_recorder_flood(self->flood_recorder);
}

static guint flood_size(EdgRun *self)
{
    return whole_flood(self) != NULL ? whole_flood(self)->expansion_count : 0;
}

gboolean edg_run_awaits_flood(EdgRun *self)
{
    return flood_recorder_is_busy(self->flood_recorder);
}

gboolean edg_run_plays_flood(EdgRun *self)
{
    return playback_is_in_lead_in(playback(self)) && whole_flood(self) != NULL;
}

guint edg_run_expansions_shown(EdgRun *self)
{
    return MIN((guint)self->playback[TIMELINE_SOLUTION].lead_in_cursor, flood_size(self));
}

FloodMoment edg_run_flood(EdgRun *self)
{
    const Recording *recording = edg_run_recording(self);
    if (self->timeline == TIMELINE_SOLUTION)
        return flood_after_expansions(whole_flood(self), edg_run_expansions_shown(self));
    if (recording == NULL)
        return (FloodMoment){0};

    const Flood *flood = whole_flood(self) != NULL ? whole_flood(self) : recording->flood;
    FloodMoment moment = flood_at_step(flood, recording->trace, self->cursor);
    moment.hides_f = edg_run_conceals_values(self);
    return moment;
}

static void fit_lead_in(EdgRun *self)
{
    playback_set_lead_in(&self->playback[TIMELINE_SOLUTION],
                         MAX(flood_size(self), self->shared_lead_in));
}

void edg_run_share_lead_in(EdgRun *self, EdgRun *other)
{
    guint lead_in = self->playback[TIMELINE_SOLUTION].lead_in;
    self->shared_lead_in = other != NULL ? flood_size(other) : 0;
    if (lead_in == MAX(flood_size(self), self->shared_lead_in))
        return;
    fit_lead_in(self);
    emit_played(self);
}

static void flooded(void *data)
{
    EdgRun *self = data;
    Playback *solution = &self->playback[TIMELINE_SOLUTION];
    /* Without a path, nothing has started to play yet. */
    solution->playing |=
        solution->length == 0 && self->plays_when_solved && self->timeline == TIMELINE_SOLUTION;
    fit_lead_in(self);
    emit_changed(self);
}

static void flood_if_shown(EdgRun *self)
{
    gboolean is_due =
        self->answer != NULL || (edg_run_is_searching(self) &&
                                 job_runner_elapsed(self->solver) > SECONDS_BEFORE_EARLY_FLOOD);
    if (position_puzzle(self->start)->floods && self->visibility != VISIBLE_NONE && is_due &&
        edg_run_stepless_solver(self) == NULL)
        flood_recorder_request(self->flood_recorder, self->start, &self->query, self->answer);
}

/* The recording */

const Strategy *edg_run_stepless_solver(EdgRun *self)
{
    if ((self->answer == NULL && !self->search_is_long) ||
        query_has_steps(self->start, &self->query, self->answer))
        return NULL;
    return self->answer != NULL ? self->answer->result.strategy : self->query.strategy;
}

gboolean edg_run_is_recording(EdgRun *self)
{
    return recorder_is_busy(self->recorder) ||
           (edg_run_recording(self) == NULL && edg_run_is_searching(self) &&
            edg_run_stepless_solver(self) == NULL);
}

static void record_if_shown(EdgRun *self)
{
    gboolean shown = self->visibility == VISIBLE_INSPECTOR ||
                     (self->visibility == VISIBLE_BOARD && edg_run_marks_board(self));
    if (shown && (self->answer != NULL || self->search_is_long) &&
        edg_run_stepless_solver(self) == NULL)
        recorder_request(self->recorder, self->start, &self->query, self->answer);
    flood_if_shown(self);
}

static void recorded(void *data)
{
    EdgRun *self = data;
    Playback *steps = &self->playback[TIMELINE_SEARCH];
    Instant length = trace_length(edg_run_recording(self)->trace);
    end_practice_and_selection(self);
    playback_resize(steps, length - 1);
    if (self->plays_when_recorded)
        playback_toggle(steps);
    else if (self->opening_step > 0)
        playback_seek(steps, MIN(self->opening_step, length) - 1);
    self->plays_when_recorded = FALSE;
    self->opening_step = 0;
    emit_changed(self);
}

void edg_run_open_at(EdgRun *self, Instant cursor)
{
    self->opening_step = cursor;
    edg_run_pause(self);
}

void edg_run_set_visibility(EdgRun *self, Visibility visibility)
{
    const Recording *recording = edg_run_recording(self);
    self->visibility = visibility;
    if (visibility == VISIBLE_NONE && recording != NULL && self->practice == NULL &&
        trace_length(recording->trace) > MOST_STEPS_KEPT_UNSEEN) {
        end_practice_and_selection(self);
        recorder_reset(self->recorder);
    }
    record_if_shown(self);
    emit_changed(self);
}

/* The search */

static void drop_search(EdgRun *self)
{
    job_runner_abandon(self->solver);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->answer, answer_unref);
    end_practice_and_selection(self);
    recorder_reset(self->recorder);
    flood_recorder_reset(self->flood_recorder);
    playback_set_lead_in(&self->playback[TIMELINE_SOLUTION], 0);
    for (Timeline timeline = 0; timeline < TIMELINES; timeline++)
        playback_load(&self->playback[timeline], 0);
    self->query = (Query){0};
    self->search_count++;
    self->search_is_long = FALSE;
    self->opening_step = 0;
    self->plays_when_solved = TRUE;
    self->plays_when_recorded = self->timeline == TIMELINE_SEARCH;
}

/* The answer's positions take the layout of the start. */
static void set_answer(EdgRun *self, const Answer *answer)
{
    g_autoptr(Answer) before = self->answer;
    self->answer = answer_rearrange(answer, self->start);
}

static void play_answer(const void *answer, void *data)
{
    EdgRun *self = data;
    Playback *solution = &self->playback[TIMELINE_SOLUTION];

    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->marks, search_marks_unref);
    set_answer(self, answer);
    timeline_load_solution(solution, answer);
    /* In a game, Stop must not seem to make a move. */
    if (self->timeline == TIMELINE_SEARCH || !self->plays_when_solved ||
        (position_game(self->start) != NULL && !answer_is_solved(answer)))
        playback_seek_lead_in(solution, G_MAXUINT);
    record_if_shown(self);
    emit_changed(self);
}

static gboolean report_progress_on_time(void *data)
{
    EdgRun *self = data;
    if (!self->search_is_long) {
        self->search_is_long = TRUE;
        record_if_shown(self);
        emit_changed(self);
    }
    flood_if_shown(self);
    g_signal_emit(self, signals[PROGRESS], 0);
    return G_SOURCE_CONTINUE;
}

void edg_run_set_start(EdgRun *self, const Position *start)
{
    if (start != self->start) {
        if (self->start != NULL && !position_equal(start, self->start))
            drop_search(self);
        position_set(&self->start, start);
        g_clear_pointer(&self->diagnosis, diagnosis_free);
        self->diagnosis = diagnosis_new(start);
        if (self->answer != NULL)
            set_answer(self, self->answer);
    }
    emit_changed(self);
}

void edg_run_solve(EdgRun *self, const Query *query)
{
    Query asked = *query; /* It may be the one that is about to be dropped. */
    drop_search(self);
    self->query = asked;
    job_runner_start(self->solver, self->start, &asked);
    self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, report_progress_on_time, self);
    emit_changed(self);
}

void edg_run_load(EdgRun *self, const Query *query, const Answer *answer)
{
    g_return_if_fail(position_equal(answer_position(answer, 0), self->start));
    drop_search(self);
    self->query = *query;
    play_answer(answer, self);
}

void edg_run_browse(EdgRun *self, int step)
{
    int choices = (int)answer_choices(self->answer);
    g_return_if_fail(choices > 0);
    g_autoptr(Answer) chosen =
        answer_choose(self->answer, ((int)self->answer->choice + step + choices) % choices);
    self->plays_when_solved = TRUE;
    play_answer(chosen, self);
}

void edg_run_stop(EdgRun *self)
{
    /* A search that is stopped still gets the flood of what it did. */
    if (edg_run_is_searching(self))
        job_runner_stop(self->solver);
    else
        flood_recorder_stop(self->flood_recorder);
}

gboolean edg_run_is_searching(EdgRun *self)
{
    return job_runner_monitor(self->solver) != NULL;
}

gboolean edg_run_is_slow(EdgRun *self)
{
    return self->search_is_long && (edg_run_is_searching(self) || edg_run_awaits_flood(self));
}

guint edg_run_search_count(EdgRun *self)
{
    return self->search_count;
}

char *edg_run_describe_progress(EdgRun *self)
{
    return report_progress(self->start, job_runner_monitor(self->solver),
                           job_runner_elapsed(self->solver));
}

double edg_run_share_done(EdgRun *self)
{
    const SearchMonitor *monitor = job_runner_monitor(self->solver);
    return monitor != NULL ? monitor->millionths_done / 1e6 : 0;
}

/* Playback */

Timeline edg_run_timeline(EdgRun *self)
{
    return self->timeline;
}

void edg_run_set_timeline(EdgRun *self, Timeline timeline)
{
    Playback *steps = &self->playback[TIMELINE_SEARCH];
    self->timeline = timeline;
    self->plays_when_recorded = FALSE;
    end_practice_and_selection(self);
    playback_seek(steps, playback_move(steps));
    if (timeline == TIMELINE_SEARCH)
        playback_seek_lead_in(&self->playback[TIMELINE_SOLUTION], G_MAXUINT);
    record_if_shown(self);
    emit_changed(self);
}

void edg_run_go_to(EdgRun *self, Instant cursor)
{
    playback_seek(&self->playback[TIMELINE_SEARCH], cursor - 1);
    edg_run_set_timeline(self, TIMELINE_SEARCH);
}

const Playback *edg_run_playback(EdgRun *self)
{
    return playback(self);
}

const Playback *edg_run_playback_of(EdgRun *self, Timeline timeline)
{
    return &self->playback[timeline];
}

void edg_run_toggle_playback(EdgRun *self)
{
    self->plays_when_recorded = self->timeline == TIMELINE_SEARCH && !follows_search(self);
    playback_toggle(playback(self));
    emit_played(self);
}

TimelinePlace edg_run_place(EdgRun *self)
{
    return timeline_place(self->timeline, playback(self), self->answer);
}

void edg_run_seek_place(EdgRun *self, guint place)
{
    edg_run_seek(self, timeline_move_at_place(self->timeline, self->answer, place));
}

void edg_run_step(EdgRun *self, int steps)
{
    timeline_step(self->timeline, playback(self), self->answer, steps);
    emit_played(self);
}

void edg_run_seek(EdgRun *self, guint step)
{
    if (step == 0)
        playback_seek_lead_in(playback(self), 0);
    else
        playback_seek(playback(self), step);
    emit_played(self);
}

void edg_run_seek_lead_in(EdgRun *self, guint expansions)
{
    playback_seek_lead_in(playback(self), expansions);
    emit_played(self);
}

void edg_run_advance(EdgRun *self, double seconds)
{
    if (self->timeline == TIMELINE_SOLUTION && playback(self)->playing &&
        edg_run_awaits_flood(self))
        return;
    playback_advance(playback(self), seconds);
    emit_played(self);
}

void edg_run_choose_speed(EdgRun *self, Timeline timeline, guint speed)
{
    playback_choose_speed(&self->playback[timeline], speed);
    emit_played(self);
}

void edg_run_follow(EdgRun *self, EdgRun *other)
{
    gboolean moved = playback_follow(&self->playback[other->timeline], playback(other));
    if (self->timeline != other->timeline)
        edg_run_set_timeline(self, other->timeline);
    else if (moved)
        emit_played(self);
}

/* Selection and Practice */

static void select_state(EdgRun *self, const void *state, TreeIndex node)
{
    g_autoptr(Position) position = position_with_state(self->start, state);
    playback_seek(playback(self), playback_move(playback(self)));
    position_set(&self->selection, position);
    self->selected_node = node;
    emit_moved(self);
}

static gboolean awaits_answer(EdgRun *self)
{
    return self->practice != NULL && self->practice->question != NULL;
}

static void follow_practice(EdgRun *self)
{
    g_clear_pointer(&self->selection, position_unref);
    g_clear_pointer(&self->marks, search_marks_unref);
    if (self->practice != NULL)
        playback_seek(playback(self), practice_cursor(self->practice) - 1);
    emit_changed(self);
}

void edg_run_choose_node(EdgRun *self, TreeIndex node)
{
    if (!awaits_answer(self)) {
        select_state(self, trace_state(edg_run_recording(self)->trace, node), node);
        return;
    }
    practice_pick_node(self->practice, node);
    follow_practice(self);
}

void edg_run_choose_state(EdgRun *self, const void *state)
{
    if (!awaits_answer(self)) {
        select_state(self, state, NO_TREE_NODE);
        return;
    }
    practice_pick_state(self->practice, state);
    follow_practice(self);
}

void edg_run_choose_candidate(EdgRun *self, guint index)
{
    practice_pick_candidate(self->practice, index);
    follow_practice(self);
}

const Practice *edg_run_practice(EdgRun *self)
{
    return self->practice;
}

gboolean edg_run_conceals_values(EdgRun *self)
{
    return self->practice != NULL &&
           (self->practice->question != NULL || self->practice->quiz != NULL);
}

gboolean edg_run_can_practise(EdgRun *self)
{
    return follows_search(self);
}

void edg_run_set_practising(EdgRun *self, gboolean practising)
{
    g_clear_pointer(&self->practice, practice_free);
    if (practising && follows_search(self))
        self->practice = practice_new(edg_run_recording(self), self->cursor);
    follow_practice(self);
}

/* Life cycle */

static void finalize(GObject *object)
{
    EdgRun *self = EDG_RUN(object);
    drop_search(self);
    job_runner_free(self->solver);
    recorder_free(self->recorder);
    flood_recorder_free(self->flood_recorder);
    diagnosis_free(self->diagnosis);
    position_unref(self->shown);
    position_unref(self->start);
    G_OBJECT_CLASS(edg_run_parent_class)->finalize(object);
}

static void edg_run_class_init(EdgRunClass *class)
{
    static const char *const names[SIGNALS] = {"changed", "moved", "played", "progress"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (guint i = 0; i < SIGNALS; i++)
        signals[i] = signal_new(class, names[i], G_TYPE_NONE);
}

static void edg_run_init(EdgRun *self)
{
    self->solver = job_runner_new(&job_solving, play_answer, self);
    self->recorder = recorder_new(recorded, self);
    self->flood_recorder = flood_recorder_new(flooded, self);
}

EdgRun *edg_run_new(const Position *start)
{
    const Puzzle *puzzle = position_puzzle(start);
    EdgRun *self = g_object_new(EDG_TYPE_RUN, NULL);
    self->timeline = puzzle->opens_on_search ? TIMELINE_SEARCH : TIMELINE_SOLUTION;
    for (Timeline timeline = 0; timeline < TIMELINES; timeline++)
        self->playback[timeline] = timeline_playback(timeline, puzzle);
    edg_run_set_start(self, start);
    return self;
}
