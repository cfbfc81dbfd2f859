/* The state of one tab, and all that can be done to it. The widgets only show it and call it.
 *
 * Any change of position drops the answer and the search in hand, so a stale result cannot appear.
 * A change of layout alone keeps both.
 *
 * Signals:
 *   "changed"         after any change but those of "played"
 *   "position-set"    before it, when a position was put on the board, even the same one again
 *   "rewound"         before it, when the board is to show the position and no playback
 *   "search-replaced" before it, when the search or answer in hand has gone
 *   "played"          when the playback has changed
 *   "progress"        ten times a second during a search
 *   "import-failed"   with the reason, when text that was read in the background is bad
 *   "remark"          with something that the user should know of a layout */
#pragma once

#include "model/game/opponent.h"
#include "model/run/playback.h"
#include "model/tab/hint-finder.h"
#include "puzzle/document/document.h"

#include <glib-object.h>

typedef enum { MODE_EDIT, MODE_PLAY } Mode;

#define EDG_TYPE_WORKBENCH (edg_workbench_get_type())
G_DECLARE_FINAL_TYPE(EdgWorkbench, edg_workbench, EDG, WORKBENCH, GObject)

/* It opens on the puzzle's first example. */
EdgWorkbench *edg_workbench_new(const Puzzle *puzzle);
EdgWorkbench *edg_workbench_new_for(const Document *document);

/* These are borrowed until the next change. */
const Puzzle *edg_workbench_puzzle(EdgWorkbench *self);
const Position *edg_workbench_position(EdgWorkbench *self);
const History *edg_workbench_history(EdgWorkbench *self);
const Diagnosis *edg_workbench_diagnosis(EdgWorkbench *self);
const HintFinder *edg_workbench_coach(EdgWorkbench *self);
const Query *edg_workbench_query(EdgWorkbench *self);
/* The query of the search or the answer in hand; NULL if there is neither. */
const Query *edg_workbench_asked(EdgWorkbench *self);
const Answer *edg_workbench_answer(EdgWorkbench *self); /* NULL if there is none. */
const Playback *edg_workbench_playback(EdgWorkbench *self);

/* What the diagnosis says or, failing that, a search. */
Verdict edg_workbench_verdict(EdgWorkbench *self);

Mode edg_workbench_mode(EdgWorkbench *self);
void edg_workbench_set_mode(EdgWorkbench *self, Mode mode);

/* Editing. Bad text changes nothing. Text that is slow to read is taken at once and read in the
 * background. */
void edg_workbench_edit(EdgWorkbench *self, const Position *position);
gboolean edg_workbench_paste(EdgWorkbench *self, const char *text, GError **error);
gboolean edg_workbench_set_option(EdgWorkbench *self, const PuzzleOption *option, const char *value,
                                  GError **error);
void edg_workbench_shuffle(EdgWorkbench *self);
void edg_workbench_undo(EdgWorkbench *self);
void edg_workbench_redo(EdgWorkbench *self);

/* One step of undo, which also brings back the query and the file from before. `file` is where
 * Save is to write, or NULL. */
void edg_workbench_open(EdgWorkbench *self, const Document *document, GFile *file);
void edg_workbench_load_example(EdgWorkbench *self, const Example *example);

/* The tab as a document. A token that was moved by hand is written where Edit would put it back. */
char *edg_workbench_write(EdgWorkbench *self);
GFile *edg_workbench_file(EdgWorkbench *self);      /* Borrowed; NULL if there is none. */
const char *edg_workbench_note(EdgWorkbench *self); /* NULL if it has none. */
void edg_workbench_set_note(EdgWorkbench *self, const char *note);
void edg_workbench_begin_saving(EdgWorkbench *self);
void edg_workbench_mark_saved(EdgWorkbench *self, GFile *file, const char *text);
gboolean edg_workbench_differs_from_file(EdgWorkbench *self);

gboolean edg_workbench_is_importing(EdgWorkbench *self);
gboolean edg_workbench_is_arranging(EdgWorkbench *self);

/* Like pasting, but a run of typing is one edit, always read against the position before it. So a
 * half-typed text that happens to be a smaller board costs no goal and no undo step. */
gboolean edg_workbench_type(EdgWorkbench *self, const char *text, GError **error);
void edg_workbench_end_typing(EdgWorkbench *self);

/* Playing by hand. The moves are legal, and count as one step of undo. */
void edg_workbench_play(EdgWorkbench *self, const Move *moves, guint count);
/* In Play, with the position itself on the board. */
gboolean edg_workbench_is_played_by_hand(EdgWorkbench *self);
void edg_workbench_restart(EdgWorkbench *self);
gboolean edg_workbench_can_hint(EdgWorkbench *self);
/* Shows a hint or, if one is showing, makes its move. */
void edg_workbench_hint(EdgWorkbench *self);

/* In Play, the computer makes the moves of its side. Undo and redo go to the player's turns. */
const Match *edg_workbench_match(EdgWorkbench *self);
void edg_workbench_set_match(EdgWorkbench *self, const Match *match);
gboolean edg_workbench_awaits_reply(EdgWorkbench *self);

/* Searching. A new query applies from the next Solve. Only the second call changes its tables. */
void edg_workbench_set_query(EdgWorkbench *self, const Query *query);
void edg_workbench_set_tables(EdgWorkbench *self, Tables tables);
gboolean edg_workbench_can_solve(EdgWorkbench *self);
void edg_workbench_solve(EdgWorkbench *self);
/* Takes a query and its answer, found elsewhere for this position, as if Solve had been pressed. */
void edg_workbench_adopt(EdgWorkbench *self, const Query *query, const Answer *answer);
/* The answer in hand with another solution of the same length. It plays from its start, unless it
 * goes through the position on the board. */
void edg_workbench_exchange_solution(EdgWorkbench *self, const Answer *answer);
gboolean edg_workbench_can_stop(EdgWorkbench *self);
void edg_workbench_stop(EdgWorkbench *self); /* A search, or slow reading. */
gboolean edg_workbench_is_searching(EdgWorkbench *self);
/* The live counters in words, during a search. */
char *edg_workbench_describe_progress(EdgWorkbench *self);
/* From 0 to 1; 0 unless a search is running whose total is known. */
double edg_workbench_share_done(EdgWorkbench *self);

/* Plays the next or an earlier one of all the solutions, round and round. */
void edg_workbench_browse(EdgWorkbench *self, int step);

/* Playback, as in playback.h. It never changes the position. */
void edg_workbench_toggle_playback(EdgWorkbench *self);
void edg_workbench_step(EdgWorkbench *self, int moves);
void edg_workbench_seek(EdgWorkbench *self, guint move);
void edg_workbench_choose_speed(EdgWorkbench *self, guint speed);
void edg_workbench_advance(EdgWorkbench *self, double seconds);
/* Whether the board shows some point of the solution other than the position itself. */
gboolean edg_workbench_is_replaying(EdgWorkbench *self);
