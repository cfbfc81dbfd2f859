/* A run: one search of a position, its answer, its recording, and the cursor that a board and the
 * views follow. The recording is made only once something shows it, and never changes the answer.
 *
 * Signals:
 *   "changed"   when the search, the answer, the recording, the timeline or Practice has changed
 *   "moved"     after that, and whenever the cursor or the shown position has changed
 *   "played"    after that, and on every frame of playback
 *   "progress"  ten times a second during the search */
#pragma once

#include "model/run/practice.h"
#include "model/run/timeline.h"
#include "study/recording/search-marks.h"

#include <glib-object.h>

/* How much of a run is on the screen. */
typedef enum { VISIBLE_NONE, VISIBLE_BOARD, VISIBLE_INSPECTOR } Visibility;

#define EDG_TYPE_RUN (edg_run_get_type())
G_DECLARE_FINAL_TYPE(EdgRun, edg_run, EDG, RUN, GObject)

/* It has not searched yet. */
EdgRun *edg_run_new(const Position *start);

/* Another position drops the search and its answer, so no result is ever stale. Another layout of
 * the same position keeps them. */
void edg_run_set_start(EdgRun *self, const Position *start);
void edg_run_set_visibility(EdgRun *self, Visibility visibility);

/* These are borrowed until the next signal. */
const Position *edg_run_start(EdgRun *self);
const Diagnosis *edg_run_diagnosis(EdgRun *self);
const Query *edg_run_query(EdgRun *self);         /* NULL until it searches. */
const Answer *edg_run_answer(EdgRun *self);       /* NULL until the search has ended. */
const Recording *edg_run_recording(EdgRun *self); /* NULL if there is none. */

/* The search. Each of the first two replaces any earlier one. */
void edg_run_solve(EdgRun *self, const Query *query);
void edg_run_load(EdgRun *self, const Query *query, const Answer *answer);
void edg_run_stop(EdgRun *self);
gboolean edg_run_is_searching(EdgRun *self);
gboolean edg_run_is_slow(EdgRun *self); /* A long search, or the recording of its flood, goes on. */
guint edg_run_search_count(EdgRun *self);      /* It goes up whenever the search is replaced. */
char *edg_run_describe_progress(EdgRun *self); /* Only during the search. */
double edg_run_share_done(EdgRun *self);       /* From 0 to 1; 0 if the total is not known. */

/* Plays a later or an earlier one of all the solutions, wrapping round. */
void edg_run_browse(EdgRun *self, int step);

/* The solver that ran, or is running, if it has no steps to show; otherwise NULL. */
const Strategy *edg_run_stepless_solver(EdgRun *self);
/* Whether a recording is on its way. */
gboolean edg_run_is_recording(EdgRun *self);

/* The cursor. On the Solution timeline the search is over. */
Timeline edg_run_timeline(EdgRun *self);
void edg_run_set_timeline(EdgRun *self, Timeline timeline);
Instant edg_run_cursor(EdgRun *self); /* From 1, or 0 without a recording. */
void edg_run_go_to(EdgRun *self, Instant cursor);
/* Makes a search that is under way come to rest at this step, or at its last, and not play. */
void edg_run_open_at(EdgRun *self, Instant cursor);
/* The node of the step, of the solution's move, or that was clicked. It may be NO_TREE_NODE. */
TreeIndex edg_run_node(EdgRun *self);
const SearchMarks *edg_run_search_marks(EdgRun *self); /* NULL without a recording. */
/* Whether a board that can mark the search should do so. */
gboolean edg_run_marks_board(EdgRun *self);

/* The flood of a puzzle that `floods`. It is the lead-in of the Solution timeline, and on the
 * Search timeline it follows the steps. */
FloodMoment edg_run_flood(EdgRun *self);
gboolean edg_run_awaits_flood(EdgRun *self); /* It is being recorded, and playback waits for it. */
gboolean edg_run_plays_flood(EdgRun *self);  /* The cursor is in the lead-in. */
guint edg_run_expansions_shown(EdgRun *self);
/* Makes the lead-in as long as the other run's flood needs. `other` may be NULL. */
void edg_run_share_lead_in(EdgRun *self, EdgRun *other);

/* The position at the cursor, and where it comes from unless it is the start. */
const Position *edg_run_shown_position(EdgRun *self);
gboolean edg_run_shows_move(EdgRun *self);      /* The solution. */
gboolean edg_run_shows_node(EdgRun *self);      /* The search, or a click in a view. */
gboolean edg_run_shows_selection(EdgRun *self); /* A click in a view. */
/* Stops the playback and ends Practice. A search that is under way will not play when it ends. */
void edg_run_pause(EdgRun *self);

/* A click in a view. It is shown until the cursor next moves; in Practice it is an answer. */
void edg_run_choose_node(EdgRun *self, TreeIndex node);
void edg_run_choose_state(EdgRun *self, const void *state);

/* Playback of the current timeline, as in playback.h. */
const Playback *edg_run_playback(EdgRun *self);
const Playback *edg_run_playback_of(EdgRun *self, Timeline timeline);
void edg_run_toggle_playback(EdgRun *self);
void edg_run_step(EdgRun *self, int steps);  /* By rounds of a solution: see move-line.h. */
void edg_run_seek(EdgRun *self, guint step); /* Step 0 lies before the lead-in. */
void edg_run_seek_lead_in(EdgRun *self, guint expansions);
void edg_run_advance(EdgRun *self, double seconds);
void edg_run_choose_speed(EdgRun *self, Timeline timeline, guint speed);
/* Takes another run's timeline and its place on it, as far as its own timeline reaches. */
void edg_run_follow(EdgRun *self, EdgRun *other);

TimelinePlace edg_run_place(EdgRun *self);
void edg_run_seek_place(EdgRun *self, guint place);

/* Practice moves the cursor itself, and ends with the recording. */
const Practice *edg_run_practice(EdgRun *self); /* NULL while it is off. */
gboolean edg_run_can_practise(EdgRun *self);
void edg_run_set_practising(EdgRun *self, gboolean practising);
void edg_run_choose_candidate(EdgRun *self, guint index);
/* Whether Practice has a question open, so that views must hide f and unfinished values. */
gboolean edg_run_conceals_values(EdgRun *self);
