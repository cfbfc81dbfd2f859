/* A play-through: the moves made by hand, with undo, hints and the computer's replies. It begins at
 * the set-up's start or at an origin of its own, such as a new game. It never changes the start. */
#pragma once

#include "model/game/opponent.h"
#include "model/tab/hint-finder.h"

typedef struct Play Play;

/* One step of a play-through's undo. It is immutable and reference-counted. */
typedef struct {
    Position *origin; /* NULL if play began at the set-up's start. */
    GPtrArray *turns; /* A GArray of Move for each turn. */
} PlayLine;

PlayLine *play_line_ref(const PlayLine *line);
void play_line_unref(PlayLine *line);

/* `changed` is called from the main loop when a hint or the computer's reply has come. The calls
 * below do not call it. */
Play *play_new(const Position *start, void (*changed)(void *data), void *data);
void play_free(Play *play);

/* These are borrowed until the next change. */
const PlayState *play_state(const Play *play);
const Diagnosis *play_diagnosis(const Play *play); /* Of the played position. */
const Match *play_match(const Play *play);
HintFinder *play_hints(const Play *play);
const PlayLine *play_line(const Play *play);

/* With `keeps_moves`, any moves that were played from an equal start come back. */
void play_set_start(Play *play, const Position *start, gboolean keeps_moves);
/* The computer moves only while the play-through is active. */
void play_set_active(Play *play, gboolean active);
void play_set_match(Play *play, const Match *match);

/* Makes the moves as one step of undo. Returns FALSE, and makes none, if any is illegal. */
gboolean play_move(Play *play, const Move *moves, guint count);
/* Begins again at `origin`, with these legal moves made. It is one step of undo, as is a restart.
 */
void play_begin(Play *play, const Position *origin, const Move *moves, guint count);
void play_restart(Play *play);

/* These skip the computer's turns, since it would only move again. */
gboolean play_can_undo(const Play *play);
gboolean play_can_redo(const Play *play);
void play_undo(Play *play);
void play_redo(Play *play);

gboolean play_is_computers_turn(const Play *play);
gboolean play_awaits_reply(const Play *play);
