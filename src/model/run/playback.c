#include "model/run/playback.h"

#include <math.h>

#define STEP_SPEED_FACTOR 2.4
#define LONGEST_SECONDS 40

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
    playback->cursor = 0;
    playback->playing = length > 0;
    choose_default_speed(playback);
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
    playback->playing = !playback->playing && playback->length > 0;
    if (playback->playing && playback->target == playback->length)
        playback->cursor = 0;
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
    playback_step_to(playback, (guint)MAX(0, from + moves), 1);
}

void playback_seek(Playback *playback, guint move)
{
    playback->playing = FALSE;
    playback->cursor = playback->target = MIN(move, playback->length);
}

void playback_choose_speed(Playback *playback, guint speed)
{
    playback->speed = speed;
    playback->speed_chosen = TRUE;
}

void playback_advance(Playback *playback, double seconds)
{
    double reach = seconds * moves_per_second(playback);
    playback->cursor = CLAMP(playback->target, playback->cursor - reach, playback->cursor + reach);
    if (!playback_is_moving(playback))
        playback->playing = FALSE;
}

gboolean playback_follow(Playback *playback, const Playback *other)
{
    Playback was = *playback;
    playback->cursor = MIN(other->cursor, playback->length);
    playback->target = other->playing ? playback->length : MIN(other->target, playback->length);
    playback->playing = other->playing && playback_is_moving(playback);
    if (playback->length < other->length)
        playback->speed = other->speed;
    return playback->cursor != was.cursor || playback->target != was.target ||
           playback->playing != was.playing;
}
