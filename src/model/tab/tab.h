/* One puzzle's tab. It owns a set-up, a play-through and runs, and its mode says which of them the
 * board shows. The start changes only in Set Up, so whatever sets a start goes there.
 *
 * Signals:
 *   "changed"  after any change but those of "played"
 *   "played"   after that, and whenever a run's cursor or the values of the moves change
 *   "message"  with something that the user should be told */
#pragma once

#include "model/game/move-analysis.h"
#include "model/run/comparer.h"
#include "model/run/improver.h"
#include "model/run/run-set.h"
#include "model/tab/live-search.h"
#include "model/tab/play.h"
#include "puzzle/lesson.h"

typedef enum { MODE_SETUP, MODE_PLAY, MODE_WATCH, MODES } Mode;

#define EDG_TYPE_TAB (edg_tab_get_type())
G_DECLARE_FINAL_TYPE(EdgTab, edg_tab, EDG, TAB, GObject)

/* It holds the puzzle's first example. */
EdgTab *edg_tab_new(const Puzzle *puzzle);
EdgTab *edg_tab_new_for_setup(EdgSetup *setup);

/* These are borrowed, and live as long as the tab. */
const Puzzle *edg_tab_puzzle(EdgTab *self);
EdgSetup *edg_tab_setup(EdgTab *self);
const Play *edg_tab_play(EdgTab *self);
RunSet *edg_tab_runs(EdgTab *self);
EdgRun *edg_tab_run(EdgTab *self); /* The main run, which Watch shows. */
EdgComparer *edg_tab_comparer(EdgTab *self);
EdgImprover *edg_tab_improver(EdgTab *self);

Mode edg_tab_mode(EdgTab *self);
/* Choosing Watch solves the start or, from Play, the position where play began, unless there is a
 * result for the chosen strategy and options. The mode stays while text is being read. */
void edg_tab_set_mode(EdgTab *self, Mode mode);
/* Set Up or Play: the current mode or, in Watch, the one that it was entered from. */
Mode edg_tab_mode_before_watch(EdgTab *self);
void edg_tab_set_visible(EdgTab *self, gboolean visible);
void edg_tab_notify(EdgTab *self, const char *message);

/* The start, the played position or the main run's start, according to the mode. */
const Position *edg_tab_position(EdgTab *self);
const Diagnosis *edg_tab_diagnosis(EdgTab *self);
/* What the diagnosis says of that position or, failing that, a search of it. */
Verdict edg_tab_verdict(EdgTab *self);
/* That position or, in Watch, the one at the main run's cursor. */
const Position *edg_tab_shown_position(EdgTab *self);

/* These take back edits in Set Up and moves in Play. Watch returns to the mode before it. */
gboolean edg_tab_can_undo(EdgTab *self);
gboolean edg_tab_can_redo(EdgTab *self);
void edg_tab_undo(EdgTab *self);
void edg_tab_redo(EdgTab *self);

/* Playing by hand, as in play.h. */
gboolean edg_tab_move(EdgTab *self, const Move *moves, guint count);
void edg_tab_restart(EdgTab *self);
void edg_tab_set_match(EdgTab *self, const Match *match);
/* Goes to Play, and begins at `origin` with these moves made. Another puzzle that has no layout is
 * first arranged in the background. */
void edg_tab_begin_play(EdgTab *self, const Position *origin, const Move *moves, guint count);
/* The same from a shuffle of the position where play began, which is made in the background. */
void edg_tab_begin_shuffled_play(EdgTab *self);
void edg_tab_note_help(EdgTab *self);
void edg_tab_note_time(EdgTab *self);
void edg_tab_restore_score(EdgTab *self, const Attempt *attempt, GArray *records);
gboolean edg_tab_can_hint(EdgTab *self);
/* Goes to Play, and shows a hint or, if one is showing, makes its move. */
void edg_tab_hint(EdgTab *self);

/* Solving goes to Watch, and searches from the tab's position. */
gboolean edg_tab_can_solve(EdgTab *self);
void edg_tab_solve(EdgTab *self);
/* Whether it is searching, or reading slow text. */
gboolean edg_tab_can_stop(EdgTab *self);
void edg_tab_stop(EdgTab *self);
/* Also stops the comparison, the improver and the values. Returns FALSE if there was nothing to
 * stop. */
gboolean edg_tab_stop_all(EdgTab *self);

/* Live: Set Up shows the path of its start, and searches again after each change. The first Solve
 * turns it on, unless the user has turned it off. */
gboolean edg_tab_can_be_live(EdgTab *self);
gboolean edg_tab_is_live(EdgTab *self);
void edg_tab_set_live(EdgTab *self, gboolean live);
/* It runs, and has a result, only while Set Up is on the screen. */
const LiveSearch *edg_tab_live_search(EdgTab *self);

/* How It Searches: whether Watch shows the inspector. Setting it also chooses the timeline. */
gboolean edg_tab_is_inspecting(EdgTab *self);
void edg_tab_set_inspecting(EdgTab *self, gboolean inspecting);
gboolean edg_tab_shows_inspector(EdgTab *self); /* It is also in Watch. */
/* Goes to Watch and starts Practice from the first step, once a search that has steps has been
 * recorded. */
void edg_tab_practise(EdgTab *self);
/* Loads a figure's search, as one step of undo, and shows it in the inspector. */
void edg_tab_show_figure(EdgTab *self, const Figure *figure);
/* That figure, or NULL once another search has replaced its own. */
const Figure *edg_tab_figure(EdgTab *self);

/* These two are as in run-set.h. The second closes the inspector on a solver without steps. */
void edg_tab_run_textbook(EdgTab *self);
void edg_tab_restore_replaced_run(EdgTab *self);

/* Keeps the main run's result to be shown beside the next, and goes to Set Up to choose that. */
gboolean edg_tab_can_keep_for_comparison(EdgTab *self);
void edg_tab_keep_for_comparison(EdgTab *self);
gboolean edg_tab_is_side_by_side(EdgTab *self);

/* For a game: the value of each move on the board. Play has its own choice to show them. */
const MoveAnalysis *edg_tab_analysis(EdgTab *self);
gboolean edg_tab_shows_values(EdgTab *self);
void edg_tab_show_values(EdgTab *self, Mode mode, gboolean shown);
guint edg_tab_look_ahead(EdgTab *self); /* 0: to the end of the game. */
