#include "model/run/inspection-private.h"

/* A longer recording is let go while its tab is out of sight, and made again on return. */
#define MOST_STEPS_KEPT_UNSEEN 100000

static const double steps_per_second[PLAYBACK_SPEEDS] = {1, 2, 4, 10, 30, 100, 300, 1000, 5000};

G_DEFINE_FINAL_TYPE(EdgInspection, edg_inspection, G_TYPE_OBJECT)

enum { CHANGED, MOVED, PLAYED, SIGNALS };
static guint signals[SIGNALS];

gboolean inspection_follows_search(EdgInspection *self)
{
    return self->timeline == TIMELINE_SEARCH && self->recording != NULL;
}

static Position *find_in_hand(EdgInspection *self)
{
    const Position *position = edg_workbench_position(self->workbench);
    const Answer *answer = edg_workbench_answer(self->workbench);
    guint move = playback_move(edg_workbench_playback(self->workbench));

    if (self->peeked != NULL) {
        self->node = self->peeked_node;
        return position_ref(self->peeked);
    }
    if (inspection_follows_search(self)) {
        self->node = trace_step(self->recording->trace, self->cursor)->node;
        return position_with_state(position, trace_state(self->recording->trace, self->node));
    }
    if (move > 0)
        position = answer_position(answer, move);
    self->node = self->recording != NULL ? recording_solution_node(self->recording, move, position)
                                         : NO_TREE_NODE;
    return position_ref(position);
}

static gboolean wants_move_values(EdgInspection *self)
{
    return edg_inspection_shows_values(self) && self->sight != VISIBLE_NONE &&
           !edg_inspection_holds_board(self) && self->practice == NULL &&
           edg_workbench_diagnosis(self->workbench)->verdict != VERDICT_ILLEGAL;
}

static void derive(EdgInspection *self)
{
    Instant cursor = self->recording == NULL           ? 0
                     : inspection_follows_search(self) ? playback_move(&self->playback) + 1
                                                       : trace_length(self->recording->trace);
    if (cursor != self->cursor)
        g_clear_pointer(&self->search_marks, search_marks_unref);
    self->cursor = cursor;
    self->shown_move = playback_move(edg_inspection_playback(self));

    g_autoptr(Position) in_hand = find_in_hand(self);
    if (self->in_hand == NULL || self->in_hand->instance != in_hand->instance ||
        self->in_hand->layout != in_hand->layout || !position_equal(self->in_hand, in_hand))
        position_set(&self->in_hand, in_hand);
    move_analysis_follow(self->analysis, wants_move_values(self) ? in_hand : NULL,
                         edg_inspection_look_ahead(self), edg_workbench_answer(self->workbench));
}

void inspection_announce_move(EdgInspection *self)
{
    derive(self);
    g_signal_emit(self, signals[MOVED], 0);
    g_signal_emit(self, signals[PLAYED], 0);
}

/* On either timeline. */
void inspection_played(EdgInspection *self)
{
    gboolean same =
        playback_move(edg_inspection_playback(self)) == self->shown_move && self->peeked == NULL;
    g_clear_pointer(&self->peeked, position_unref);
    if (same)
        g_signal_emit(self, signals[PLAYED], 0);
    else
        inspection_announce_move(self);
}

static void analysed(void *self)
{
    inspection_announce_move(self);
}

void inspection_announce_change(EdgInspection *self)
{
    if (self->search_marks != NULL &&
        search_marks_conceals(self->search_marks) != edg_inspection_conceals_values(self))
        g_clear_pointer(&self->search_marks, search_marks_unref);
    derive(self);
    g_signal_emit(self, signals[CHANGED], 0);
    inspection_announce_move(self);
}

/* Recording */

static void drop_recording(EdgInspection *self)
{
    job_runner_abandon(self->recorder);
    self->take = TAKE_NONE;
    g_clear_pointer(&self->practice, practice_free);
    g_clear_pointer(&self->recording, recording_unref);
    g_clear_pointer(&self->search_marks, search_marks_unref);
    g_clear_pointer(&self->peeked, position_unref);
}

/* A stand-in's solution replaces one that is no shorter, so that the tree and the board agree. */
static void join_answer(EdgInspection *self, const Answer *answer)
{
    g_autoptr(Answer) shown = query_needs_stand_in(&answer->query)
                                  ? answer_prefer(answer, &self->recording->result)
                                  : answer_ref(answer);
    g_clear_pointer(&self->search_marks, search_marks_unref);
    recording_borrow_solution(self->recording, shown);
    if (shown != answer)
        edg_workbench_exchange_solution(self->workbench, shown);
}

static void record_if_wanted(EdgInspection *self)
{
    const Query *asked = edg_workbench_asked(self->workbench);
    const Answer *answer = edg_workbench_answer(self->workbench);
    const Position *start = edg_workbench_position(self->workbench);
    Take take = answer != NULL         ? TAKE_ANSWER
                : self->search_is_long ? TAKE_RUNNING_SEARCH
                                       : TAKE_NONE;
    gboolean seen = self->sight == VISIBLE_INSPECTOR ||
                    (self->sight == VISIBLE_BOARD && edg_inspection_marks_board(self));

    if (!seen || asked == NULL || take <= self->take)
        return;
    Query query = recording_query(start, asked, answer);
    self->take = take;
    if (self->recording != NULL && recording_serves(self->recording, &query))
        join_answer(self, answer);
    else
        job_runner_start(self->recorder, start, &query);
}

static void recorded(const void *result, void *data)
{
    EdgInspection *self = data;
    const Answer *answer = edg_workbench_answer(self->workbench);
    Playback *playback = &self->playback;

    g_clear_pointer(&self->recording, recording_unref);
    g_clear_pointer(&self->search_marks, search_marks_unref);
    g_clear_pointer(&self->peeked, position_unref);
    g_clear_pointer(&self->practice, practice_free);
    self->recording = recording_ref(result);

    playback_resize(playback, trace_length(self->recording->trace) - 1);
    if (self->play_when_recorded && self->timeline == TIMELINE_SEARCH)
        playback_toggle(playback);
    self->play_when_recorded = FALSE;
    if (answer != NULL && self->take == TAKE_ANSWER)
        join_answer(self, answer);
    inspection_announce_change(self);
}

static void *record(const Position *start, const Query *query, Search *search)
{
    return recording_make(start, query, search);
}

/* Following the workbench */

static void search_replaced(EdgInspection *self)
{
    drop_recording(self);
    playback_load(&self->playback, 0);
    self->search_is_long = FALSE;
    self->play_when_recorded = self->timeline == TIMELINE_SEARCH;
}

static void search_went_on(EdgInspection *self)
{
    self->search_is_long = TRUE;
    record_if_wanted(self);
}

static void workbench_changed(EdgInspection *self)
{
    if (self->timeline == TIMELINE_SEARCH && edg_workbench_is_replaying(self->workbench))
        edg_workbench_seek(self->workbench, 0);
    record_if_wanted(self);
    inspection_announce_change(self);
}

static void return_to_position(EdgInspection *self)
{
    g_clear_pointer(&self->practice, practice_free);
    g_clear_pointer(&self->peeked, position_unref);
    playback_seek(&self->playback, 0);
}

static void finalize(GObject *object)
{
    EdgInspection *self = EDG_INSPECTION(object);
    drop_recording(self);
    job_runner_free(self->recorder);
    move_analysis_free(self->analysis);
    position_unref(self->in_hand);
    g_object_unref(self->comparer);
    g_object_unref(self->workbench);
    G_OBJECT_CLASS(edg_inspection_parent_class)->finalize(object);
}

static void edg_inspection_class_init(EdgInspectionClass *class)
{
    static const char *const names[SIGNALS] = {"changed", "moved", "played"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (guint i = 0; i < SIGNALS; i++)
        signals[i] = g_signal_new(names[i], EDG_TYPE_INSPECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void edg_inspection_init(EdgInspection *self)
{
    static const JobKind recording = {record, (GDestroyNotify)recording_unref};
    self->recorder = job_runner_new(&recording, recorded, self);
    self->analysis = move_analysis_new(analysed, self);
    self->playback =
        (Playback){.move_seconds = 1, .speeds = steps_per_second, .speed = 1, .slowness = 1};
}

static void follow(EdgInspection *self, const char *signal, void (*react)(EdgInspection *self))
{
    g_signal_connect_object(self->workbench, signal, G_CALLBACK(react), self, G_CONNECT_SWAPPED);
}

EdgInspection *edg_inspection_new(EdgWorkbench *workbench)
{
    EdgInspection *self = g_object_new(EDG_TYPE_INSPECTION, NULL);
    self->workbench = g_object_ref(workbench);
    self->comparer = edg_comparer_new(workbench);
    if (edg_workbench_puzzle(workbench)->opens_on_search)
        self->timeline = TIMELINE_SEARCH;
    /* Elsewhere a search is far too long to be watched to its end. */
    self->playback.speed_chosen = self->timeline != TIMELINE_SEARCH;
    follow(self, "search-replaced", search_replaced);
    follow(self, "progress", search_went_on);
    follow(self, "changed", workbench_changed);
    follow(self, "rewound", return_to_position);
    follow(self, "played", inspection_played);
    derive(self);
    return self;
}

EdgWorkbench *edg_inspection_workbench(EdgInspection *self)
{
    return self->workbench;
}

EdgComparer *edg_inspection_comparer(EdgInspection *self)
{
    return self->comparer;
}

gboolean edg_inspection_stop(EdgInspection *self)
{
    gboolean comparing = edg_comparer_is_running(self->comparer);
    gboolean busy = comparing || edg_workbench_can_stop(self->workbench) ||
                    move_analysis_is_busy(self->analysis);
    if (comparing)
        edg_comparer_stop(self->comparer);
    move_analysis_stop(self->analysis);
    edg_workbench_stop(self->workbench);
    return busy;
}

void edg_inspection_set_sight(EdgInspection *self, Visibility sight)
{
    /* With the inspector closed, nothing would show that a comparison goes on. */
    if (sight == VISIBLE_BOARD && edg_comparer_is_running(self->comparer))
        edg_comparer_stop(self->comparer);
    self->sight = sight;
    if (sight == VISIBLE_NONE && self->recording != NULL && self->practice == NULL &&
        trace_length(self->recording->trace) > MOST_STEPS_KEPT_UNSEEN)
        drop_recording(self);
    workbench_changed(self);
}

gboolean edg_inspection_marks_board(EdgInspection *self)
{
    return self->timeline == TIMELINE_SEARCH ||
           edg_workbench_puzzle(self->workbench)->opens_on_search;
}

Timeline edg_inspection_timeline(EdgInspection *self)
{
    return self->timeline;
}

void edg_inspection_set_timeline(EdgInspection *self, Timeline timeline)
{
    if (timeline == TIMELINE_SEARCH && edg_workbench_asked(self->workbench) == NULL)
        edg_workbench_solve(self->workbench);
    self->timeline = timeline;
    g_clear_pointer(&self->practice, practice_free);
    self->play_when_recorded = FALSE;
    g_clear_pointer(&self->peeked, position_unref);
    playback_seek(&self->playback, playback_move(&self->playback));
    workbench_changed(self);
}

const Recording *edg_inspection_recording(EdgInspection *self)
{
    return self->recording;
}

gboolean edg_inspection_is_recording(EdgInspection *self)
{
    return job_runner_monitor(self->recorder) != NULL ||
           (self->recording == NULL && edg_workbench_is_searching(self->workbench));
}

Instant edg_inspection_cursor(EdgInspection *self)
{
    return self->cursor;
}

TreeIndex edg_inspection_node(EdgInspection *self)
{
    return self->node;
}

const SearchMarks *edg_inspection_search_marks(EdgInspection *self)
{
    if (self->search_marks == NULL && self->recording != NULL)
        self->search_marks = (edg_inspection_conceals_values(self)
                                  ? search_marks_new_for_practice
                                  : search_marks_new)(self->recording->trace, self->cursor);
    return self->search_marks;
}

const Position *edg_inspection_in_hand(EdgInspection *self)
{
    return self->in_hand;
}

gboolean edg_inspection_is_peeking(EdgInspection *self)
{
    return self->peeked != NULL;
}

gboolean edg_inspection_holds_board(EdgInspection *self)
{
    return self->peeked != NULL || (inspection_follows_search(self) && self->cursor > 1);
}

/* Values */

const MoveAnalysis *edg_inspection_analyst(EdgInspection *self)
{
    return self->analysis;
}

gboolean edg_inspection_shows_values(EdgInspection *self)
{
    return self->shows_values[edg_workbench_mode(self->workbench)];
}

void edg_inspection_show_values(EdgInspection *self, gboolean shown)
{
    self->shows_values[edg_workbench_mode(self->workbench)] = shown;
    inspection_announce_change(self);
}

guint edg_inspection_look_ahead(EdgInspection *self)
{
    const SearchOptions *options = &edg_workbench_query(self->workbench)->options;
    return options->limits_depth ? options->depth : 0;
}
