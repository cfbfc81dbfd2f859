/* A cursor over the moves of a solution or the steps of a search. It has no clock; the widget that
 * draws it passes in the elapsed time. */
#pragma once

#include <glib.h>

enum { PLAYBACK_SPEEDS = 9, PLAYBACK_NORMAL_SPEED = 2 };

typedef struct {
    double move_seconds;  /* At normal speed. */
    const double *speeds; /* The factor of each speed; NULL: 0.25 to 64. */
    guint length;
    double cursor; /* In moves; 2.5 is half way through the third. */
    guint target;  /* The move at which the cursor will stop. */
    gboolean playing;
    guint speed;           /* Below PLAYBACK_SPEEDS. */
    guint speed_offset;    /* How many speeds below normal the automatic speed starts. */
    gboolean speed_chosen; /* If FALSE, the speed is chosen to fit the length. */

    /* A flood's expansions are played before the first move. The cursor waits at 0 meanwhile. */
    guint lead_in;
    double lead_in_cursor;
} Playback;

double playback_speed_factor(const Playback *playback, guint speed);

/* Starts to play `length` moves from the first. With 0 it has nothing to play. */
void playback_load(Playback *playback, guint length);

/* Changes the length, and keeps the cursor where it is if that is still in range. */
void playback_resize(Playback *playback, guint length);

/* Playback that has made no move yet goes back to play the lead-in. Any other is past it. */
void playback_set_lead_in(Playback *playback, guint expansions);
void playback_seek_lead_in(Playback *playback, guint expansions);

/* Plays or pauses. At the end it restarts, and a pause lets the current move finish. */
void playback_toggle(Playback *playback);
void playback_step(Playback *playback, int moves);
/* The move from which a step forwards or backwards would start. */
guint playback_step_origin(const Playback *playback, int direction);
/* Only the last `reach` moves on the way are animated, so that it keeps up with a held key. */
void playback_step_to(Playback *playback, guint move, guint reach);
void playback_seek(Playback *playback, guint move);
void playback_choose_speed(Playback *playback, guint speed);

void playback_advance(Playback *playback, double seconds);
/* Moves with the other, and waits at its own end. Returns FALSE if it was in step already. */
gboolean playback_follow(Playback *playback, const Playback *other);

static inline gboolean playback_is_in_lead_in(const Playback *playback)
{
    return playback->lead_in_cursor < playback->lead_in;
}

static inline gboolean playback_is_empty(const Playback *playback)
{
    return playback->length == 0 && playback->lead_in == 0;
}

static inline gboolean playback_is_moving(const Playback *playback)
{
    return playback->cursor != playback->target ||
           (playback->playing && playback_is_in_lead_in(playback));
}

/* Returns the current or last move, counting from 1, or 0 at the start. */
guint playback_move(const Playback *playback);
