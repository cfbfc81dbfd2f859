/* A cursor over the moves of a solution, or the steps of a search. It keeps no clock: whoever
 * draws it passes the time. */
#pragma once

#include <glib.h>

enum { PLAYBACK_SPEEDS = 9, PLAYBACK_NORMAL_SPEED = 2 };

typedef struct {
    double move_seconds;  /* At normal speed. */
    const double *speeds; /* The factor of each speed; NULL: 0.25 to 64. */
    guint length;
    double cursor; /* In moves; 2.5 is half way through the third. */
    guint target;  /* Where it will come to rest. */
    gboolean playing;
    guint speed;           /* Below PLAYBACK_SPEEDS. */
    guint slowness;        /* How far below the normal speed it suits itself to a short run. */
    gboolean speed_chosen; /* If not, it suits itself to each solution. */
} Playback;

double playback_speed_factor(const Playback *playback, guint speed);

/* Starts to play `length` moves from the first. With 0 it has nothing to play. */
void playback_load(Playback *playback, guint length);

/* It stays where it is, as far as it can. */
void playback_resize(Playback *playback, guint length);

/* At the end, it plays again from the start. A pause lets the move in hand finish. */
void playback_toggle(Playback *playback);
void playback_step(Playback *playback, int moves);
void playback_seek(Playback *playback, guint move);
void playback_choose_speed(Playback *playback, guint speed);

void playback_advance(Playback *playback, double seconds);

static inline gboolean playback_is_moving(const Playback *playback)
{
    return playback->cursor != playback->target;
}

/* The move being made or last made, from 1; 0 at the start. */
guint playback_move(const Playback *playback);
