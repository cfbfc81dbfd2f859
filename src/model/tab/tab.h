/* One puzzle's tab. It owns a set-up, a play-through and runs, and keeps them in step: the mode
 * says whether the board shows the start or the played position, and every run is of that position.
 *
 * Signals:
 *   "changed"  after any change but those of "played"
 *   "played"   after that, and whenever the main run's cursor or the values of the moves change
 *   "message"  with something that the user should be told */
#pragma once

#include "model/game/move-analysis.h"
#include "model/run/comparer.h"
#include "model/tab/play.h"

typedef enum { MODE_SETUP, MODE_PLAY, MODES } Mode;

#define EDG_TYPE_TAB (edg_tab_get_type())
G_DECLARE_FINAL_TYPE(EdgTab, edg_tab, EDG, TAB, GObject)

/* It holds the puzzle's first example. */
EdgTab *edg_tab_new(const Puzzle *puzzle);
EdgTab *edg_tab_new_for_setup(EdgSetup *setup);

/* These are borrowed, and live as long as the tab. */
const Puzzle *edg_tab_puzzle(EdgTab *self);
EdgSetup *edg_tab_setup(EdgTab *self);
const Play *edg_tab_play(EdgTab *self);
EdgRun *edg_tab_run(EdgTab *self); /* The main run, which the board shows. */
EdgComparer *edg_tab_comparer(EdgTab *self);

Mode edg_tab_mode(EdgTab *self);
void edg_tab_set_mode(EdgTab *self, Mode mode);
void edg_tab_set_visibility(EdgTab *self, Visibility visibility);
void edg_tab_notify(EdgTab *self, const char *message);

/* The start or, in Play, the played position. */
const Position *edg_tab_position(EdgTab *self);
/* Whether that is the start, and no search has begun since the start was set. */
gboolean edg_tab_start_is_new(EdgTab *self);
/* What the diagnosis says of that position or, failing that, a search. */
Verdict edg_tab_verdict(EdgTab *self);

/* In Play these go through the moves, and then through any change of the start that was made in
 * Play, such as a shuffle. */
gboolean edg_tab_can_undo(EdgTab *self);
gboolean edg_tab_can_redo(EdgTab *self);
void edg_tab_undo(EdgTab *self);
void edg_tab_redo(EdgTab *self);

/* Playing by hand, as in play.h. */
gboolean edg_tab_move(EdgTab *self, const Move *moves, guint count);
void edg_tab_restart(EdgTab *self);
void edg_tab_set_match(EdgTab *self, const Match *match);
/* In Play, with no playback on the board. */
gboolean edg_tab_is_played_by_hand(EdgTab *self);
gboolean edg_tab_can_hint(EdgTab *self);
/* Shows a hint or, if one is showing, makes its move. */
void edg_tab_hint(EdgTab *self);
/* Makes the played position the start, as one step of undo. */
gboolean edg_tab_can_use_as_start(EdgTab *self);
void edg_tab_use_as_start(EdgTab *self);

gboolean edg_tab_can_solve(EdgTab *self);
void edg_tab_solve(EdgTab *self);
/* Choosing the search before there is one solves the position. */
void edg_tab_set_timeline(EdgTab *self, Timeline timeline);
/* Whether it is searching, or reading slow text. */
gboolean edg_tab_can_stop(EdgTab *self);
void edg_tab_stop(EdgTab *self);
/* Also stops the comparison and the values. Returns FALSE if there was nothing to stop. */
gboolean edg_tab_stop_all(EdgTab *self);

/* Where the main run's solver has no steps, this keeps its result and runs a textbook strategy. */
void edg_tab_run_textbook(EdgTab *self);
/* The other runs, oldest first. They last until the position changes or is solved again. */
const GPtrArray *edg_tab_kept_runs(EdgTab *self);
/* Exchanges the results of the main run and a kept one. */
void edg_tab_show_kept_run(EdgTab *self, guint index);

/* For a game: the value of each move on the board. Each mode has its own choice to show them. */
const MoveAnalysis *edg_tab_analysis(EdgTab *self);
gboolean edg_tab_shows_values(EdgTab *self);
void edg_tab_show_values(EdgTab *self, Mode mode, gboolean shown);
guint edg_tab_look_ahead(EdgTab *self); /* 0: to the end of the game. */
