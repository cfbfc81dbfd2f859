/* How one tab's search is being looked at: its recording, the timeline that the transport bar
 * drives, and the cursor that the board and every view follow. It makes a recording, in the
 * background, only once something shows it.
 *
 * Signals:
 *   "changed"  when the recording, the timeline, Practice or the workbench has changed
 *   "moved"    after that, and whenever the cursor or what is in hand has changed
 *   "played"   after that, and on every frame of playback */
#pragma once

#include "model/game/move-analysis.h"
#include "model/run/comparer.h"
#include "model/run/practice.h"
#include "model/tab/workbench.h"
#include "study/recording/recording.h"
#include "study/recording/search-marks.h"

typedef enum { TIMELINE_SOLUTION, TIMELINE_SEARCH } Timeline;

/* How much of the tab is on show. */
typedef enum { VISIBLE_NONE, VISIBLE_BOARD, VISIBLE_INSPECTOR } Visibility;

#define EDG_TYPE_INSPECTION (edg_inspection_get_type())
G_DECLARE_FINAL_TYPE(EdgInspection, edg_inspection, EDG, INSPECTION, GObject)

EdgInspection *edg_inspection_new(EdgWorkbench *workbench);
EdgWorkbench *edg_inspection_workbench(EdgInspection *self);
EdgComparer *edg_inspection_comparer(EdgInspection *self);

/* Stops the tab's search, its comparison and its values. FALSE if there was nothing to stop. */
gboolean edg_inspection_stop(EdgInspection *self);

void edg_inspection_set_sight(EdgInspection *self, Visibility sight);

/* Whether the search is to be seen on the board. */
gboolean edg_inspection_marks_board(EdgInspection *self);

Timeline edg_inspection_timeline(EdgInspection *self);
/* Choosing the search before there is one solves the position. */
void edg_inspection_set_timeline(EdgInspection *self, Timeline timeline);

/* These are borrowed until the next signal. */
const Recording *edg_inspection_recording(EdgInspection *self); /* NULL if there is none. */
/* Whether a recording is on its way. */
gboolean edg_inspection_is_recording(EdgInspection *self);

/* From 1, or 0 without a recording. On the Solution timeline the search is over. */
Instant edg_inspection_cursor(EdgInspection *self);
/* The node of the step, of the solution's move, or that was clicked; it may be NO_TREE_NODE. */
TreeIndex edg_inspection_node(EdgInspection *self);
/* The marks at the cursor; NULL without a recording. */
const SearchMarks *edg_inspection_search_marks(EdgInspection *self);
/* What the board shows, on either timeline. */
const Position *edg_inspection_in_hand(EdgInspection *self);
/* Whether that comes from the search or a click, and not from the workbench. */
gboolean edg_inspection_holds_board(EdgInspection *self);
gboolean edg_inspection_is_peeking(EdgInspection *self);

/* Of a game: the value of each move in the position on the board, unless the search holds it. Edit
 * and Play each have their own choice of whether to show them. */
const MoveAnalysis *edg_inspection_analyst(EdgInspection *self);
gboolean edg_inspection_shows_values(EdgInspection *self);
void edg_inspection_show_values(EdgInspection *self, gboolean shown);
guint edg_inspection_look_ahead(EdgInspection *self); /* 0: to the end. */

/* A click on a node or a state in a view. It goes on the board until the cursor next moves; in
 * Practice it is a pick. */
void edg_inspection_choose_node(EdgInspection *self, TreeIndex node);
void edg_inspection_choose_state(EdgInspection *self, const void *state);

/* Practice moves the cursor itself, so the timeline stands still. It ends with the recording. */
const Practice *edg_inspection_practice(EdgInspection *self); /* NULL while it is off. */
/* Whether it is about to ask for the values of the nodes that are not yet finished. */
gboolean edg_inspection_conceals_values(EdgInspection *self);
gboolean edg_inspection_can_practise(EdgInspection *self);
void edg_inspection_set_practising(EdgInspection *self, gboolean practising);
void edg_inspection_choose_candidate(EdgInspection *self, guint index);

/* To a place on the Search timeline, from either timeline and out of Practice. */
void edg_inspection_go_to(EdgInspection *self, Instant cursor);

/* Puts the position itself back on the board. FALSE if it was there. */
gboolean edg_inspection_rewind(EdgInspection *self);

/* The timeline in hand, as in playback.h. */
const Playback *edg_inspection_playback(EdgInspection *self);
void edg_inspection_toggle_playback(EdgInspection *self);
void edg_inspection_step(EdgInspection *self, int steps);
void edg_inspection_seek(EdgInspection *self, guint step);
void edg_inspection_choose_speed(EdgInspection *self, guint speed);
/* The same for either timeline. The speed is -1 while the user has chosen none. */
int edg_inspection_speed_of(EdgInspection *self, Timeline timeline);
void edg_inspection_choose_speed_of(EdgInspection *self, Timeline timeline, guint speed);
void edg_inspection_advance(EdgInspection *self, double seconds);
