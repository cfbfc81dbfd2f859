#include "model/run/playback.h"

#include <math.h>

#define STEP_SPEED_FACTOR 2.4
#define LONGEST_SECONDS 40
/* At normal speed, a lead-in takes no longer than this, and goes no slower. */
#define LEAD_IN_SECONDS 4
#define LEAST_EXPANSIONS_PER_SECOND 20

double playback_speed_factor(const Playback *playback, guint speed)
{
    return playback->speeds != NULL ? playback->speeds[speed]
                                    : exp2((double)speed - PLAYBACK_NORMAL_SPEED);
}

static double moves_per_second(const Playback *playback)
{
    double factor =
        playback->playing ? playback_speed_factor(playback, playback->speed) : STEP_SPEED_FACTOR;
    return factor / playback->move_seconds;
}

static void choose_default_speed(Playback *playback)
{
    if (playback->speed_chosen)
        return;
    playback->speed = PLAYBACK_NORMAL_SPEED - playback->speed_offset;
    while (playback->speed + 1 < PLAYBACK_SPEEDS &&
           playback->length * playback->move_seconds >
               LONGEST_SECONDS * playback_speed_factor(playback, playback->speed))
        playback->speed++;
}

void playback_load(Playback *playback, guint length)
{
    playback->length = playback->target = length;
    playback->cursor = playback->lead_in_cursor = 0;
    playback->playing = !playback_is_empty(playback);
    choose_default_speed(playback);
}

void playback_set_lead_in(Playback *playback, guint expansions)
{
    playback->lead_in = expansions;
    playback->lead_in_cursor = playback->playing && playback->cursor == 0 ? 0 : expansions;
    playback->playing &= playback_is_moving(playback);
}

void playback_seek_lead_in(Playback *playback, guint expansions)
{
    playback_seek(playback, 0);
    playback->lead_in_cursor = MIN(expansions, playback->lead_in);
}

void playback_resize(Playback *playback, guint length)
{
    playback->length = length;
    playback->cursor = MIN(playback->cursor, length);
    playback->target = playback->playing ? length : MIN(playback->target, length);
    playback->playing &= playback_is_moving(playback);
    choose_default_speed(playback);
}

guint playback_move(const Playback *playback)
{
    return (guint)ceil(playback->cursor);
}

void playback_toggle(Playback *playback)
{
    playback->playing = !playback->playing && !playback_is_empty(playback);
    if (playback->playing && playback->target == playback->length &&
        !playback_is_in_lead_in(playback))
        playback->cursor = playback->lead_in_cursor = 0;
    playback->target = playback->playing ? playback->length : playback_move(playback);
}

guint playback_step_origin(const Playback *playback, int direction)
{
    /* During play, a step in either direction starts from the move being animated. */
    if (!playback->playing)
        return playback->target;
    return (guint)(direction > 0 ? floor(playback->cursor) : ceil(playback->cursor));
}

void playback_step_to(Playback *playback, guint move, guint reach)
{
    playback->playing = FALSE;
    playback->target = MIN(move, playback->length);
    playback->cursor =
        CLAMP(playback->cursor, (double)playback->target - reach, (double)playback->target + reach);
}

void playback_step(Playback *playback, int moves)
{
    int from = (int)playback_step_origin(playback, moves);
    if (playback_is_in_lead_in(playback) || (from == 0 && moves < 0 && playback->lead_in > 0))
        playback_seek_lead_in(playback, (guint)MAX(0, (int)playback->lead_in_cursor + moves));
    else
        playback_step_to(playback, (guint)MAX(0, from + moves), 1);
}

void playback_seek(Playback *playback, guint move)
{
    playback->playing = FALSE;
    playback->cursor = playback->target = MIN(move, playback->length);
    if (move > 0)
        playback->lead_in_cursor = playback->lead_in;
}

void playback_choose_speed(Playback *playback, guint speed)
{
    playback->speed = speed;
    playback->speed_chosen = TRUE;
}

static double expansions_per_second(const Playback *playback)
{
    return MAX(LEAST_EXPANSIONS_PER_SECOND, (double)playback->lead_in / LEAD_IN_SECONDS) *
           playback_speed_factor(playback, playback->speed);
}

void playback_advance(Playback *playback, double seconds)
{
    double reach = seconds * moves_per_second(playback);
    if (playback->playing && playback_is_in_lead_in(playback))
        playback->lead_in_cursor =
            MIN(playback->lead_in,
                playback->lead_in_cursor + seconds * expansions_per_second(playback));
    else
        playback->cursor =
            CLAMP(playback->target, playback->cursor - reach, playback->cursor + reach);
    if (!playback_is_moving(playback))
        playback->playing = FALSE;
}

gboolean playback_follow(Playback *playback, const Playback *other)
{
    Playback was = *playback;
    playback->cursor = MIN(other->cursor, playback->length);
    playback->lead_in_cursor = playback_is_in_lead_in(other)
                                   ? MIN(other->lead_in_cursor, playback->lead_in)
                                   : playback->lead_in;
    playback->target = other->playing ? playback->length : MIN(other->target, playback->length);
    playback->playing = other->playing;
    playback->playing &= playback_is_moving(playback);
    if (playback->length < other->length)
        playback->speed = other->speed;
    return playback->cursor != was.cursor || playback->target != was.target ||
           playback->playing != was.playing || playback->lead_in_cursor != was.lead_in_cursor;
}
