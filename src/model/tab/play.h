/* A play-through: the moves made by hand, with undo, hints and the computer's replies. It begins at
 * the set-up's start or at an origin of its own, such as a new game. It never changes the start. */
#pragma once

#include "model/game/opponent.h"
#include "model/tab/best-finder.h"
#include "model/tab/hint-finder.h"
#include "model/tab/records.h"

typedef struct Play Play;

/* Whether a finish would count towards the record and, if not, why. */
typedef enum { ELIGIBLE, HAD_HELP, CHANGED_OPPONENT, ALREADY_COUNTED, ELIGIBILITIES } Eligibility;

/* One try at a position, from its beginning or a restart. Undoing a move does not change it. */
typedef struct {
    gboolean begun;      /* The player has moved, which starts the clock. */
    gint64 microseconds; /* The time up to the last move or pause. */
    Eligibility eligibility;
} Attempt;

/* One step of a play-through's undo. It is immutable and reference-counted. */
typedef struct {
    Position *origin; /* NULL if play began at the set-up's start. */
    GPtrArray *turns; /* A GArray of Move for each turn. */
    Award award;      /* What its last move earned. */
    Attempt *attempt; /* It is shared between steps and does change, so workers must not read it. */
} PlayLine;

PlayLine *play_line_ref(const PlayLine *line);
void play_line_unref(PlayLine *line);

/* `changed` is called from the main loop when a hint, the best solution or the computer's reply
 * has come. The calls below do not call it. */
Play *play_new(const Position *start, void (*changed)(void *data), void *data);
void play_free(Play *play);

/* These are borrowed until the next change. */
const PlayState *play_state(const Play *play);
const Diagnosis *play_diagnosis(const Play *play); /* Of the played position. */
const Match *play_match(const Play *play);
HintFinder *play_hints(const Play *play);
const PlayLine *play_line(const Play *play);
BestFinder *play_best(const Play *play);
const Attempt *play_attempt(const Play *play);
GArray *play_records(const Play *play);

/* With `keeps_moves`, any moves that were played from an equal start come back. */
void play_set_start(Play *play, const Position *start, gboolean keeps_moves);
/* The computer moves only while the play-through is active. */
void play_set_active(Play *play, gboolean active);
/* The clock runs only while it is also visible. Seeing the values of the moves is help. */
void play_set_view(Play *play, gboolean visible, gboolean shows_values);
void play_set_match(Play *play, const Match *match);

/* Makes the moves as one step of undo. Returns FALSE, and makes none, if any is illegal. */
gboolean play_move(Play *play, const Move *moves, guint count);
/* Begins again at `origin`, with these legal moves made. It is one step of undo, as is a restart.
 * Moves that are not the player's own count as help. */
void play_begin(Play *play, const Position *origin, const Move *moves, guint count);
gboolean play_can_restart(const Play *play);
void play_restart(Play *play);

/* These skip the computer's turns, since it would only move again. */
gboolean play_can_undo(const Play *play);
gboolean play_can_redo(const Play *play);
void play_undo(Play *play);
void play_redo(Play *play);

gboolean play_is_computers_turn(const Play *play);
gboolean play_awaits_reply(const Play *play);

/* The clock, in microseconds. */
gint64 play_time(const Play *play);
gboolean play_clock_runs(const Play *play);
/* Adds the time since the last move to the attempt, so that it can be saved. */
void play_note_time(Play *play);
/* The attempt no longer counts, unless it is already finished. */
void play_note_help(Play *play);
void play_restore_score(Play *play, const Attempt *attempt, GArray *records);

/* A game between two people has no record. */
gboolean play_keeps_records(const Play *play);
/* The record of this start and opponent. It is empty unless the play-through is active. */
Record play_record(const Play *play);

/* A game's value where play began, or NULL. It would give the game away, so it is known only at
 * the finish and while the values are shown. */
const Evaluation *play_proved_value(const Play *play);
/* By that value, the moves in which a person could force a win, or 0. */
guint play_forced_win(const Play *play);
