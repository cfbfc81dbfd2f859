#include "model/run/timeline.h"

#include "model/run/move-line.h"

/* At normal speed, the path that follows a flood takes no longer than this. */
#define WALK_SECONDS 4.0

static const double steps_per_second[PLAYBACK_SPEEDS] = {1, 2, 4, 10, 30, 100, 300, 1000, 5000};

Playback timeline_playback(Timeline timeline, const Puzzle *puzzle)
{
    if (timeline == TIMELINE_SOLUTION)
        return (Playback){.move_seconds = puzzle->move_seconds, .speed = PLAYBACK_NORMAL_SPEED};
    /* Most searches are far too long to watch to the end, so their speed does not adapt. */
    return (Playback){.move_seconds = 1,
                      .speeds = steps_per_second,
                      .speed = 1,
                      .speed_offset = 1,
                      .speed_chosen = !puzzle->opens_on_search};
}

void timeline_load_solution(Playback *playback, const Answer *answer)
{
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    if (puzzle->floods)
        playback->move_seconds =
            MIN(puzzle->move_seconds, WALK_SECONDS / MAX(1, answer_length(answer)));
    playback_load(playback, answer_length(answer));
}

static gboolean plays_answer(Timeline timeline, const Answer *answer)
{
    return timeline == TIMELINE_SOLUTION && answer != NULL;
}

TimelinePlace timeline_place(Timeline timeline, const Playback *playback, const Answer *answer)
{
    guint move = playback_move(playback);
    if (!plays_answer(timeline, answer))
        return (TimelinePlace){move, playback->length, playback->length};
    MoveLine line = move_line_of_answer(answer);
    return (TimelinePlace){move_line_rounds_begun(line, move), move_line_rounds(line),
                           move_line_numbered_rounds(line)};
}

guint timeline_move_at_place(Timeline timeline, const Answer *answer, guint place)
{
    return plays_answer(timeline, answer) ? move_line_round_end(move_line_of_answer(answer), place)
                                          : place;
}

static void step_rounds(Playback *playback, MoveLine line, int rounds)
{
    guint origin = playback_step_origin(playback, rounds);
    guint from = (rounds > 0 ? move_line_rounds_done : move_line_rounds_begun)(line, origin);
    guint to = (guint)CLAMP((int)from + rounds, 0, (int)move_line_rounds(line));
    /* The animation covers the round that ends there or, going back, the one that starts there. */
    guint animated = rounds > 0 ? MAX(to, 1) : to + 1;
    playback_step_to(playback, move_line_round_end(line, to),
                     move_line_round_end(line, animated) - move_line_round_end(line, animated - 1));
}

/* A step of the search is not animated, so it is taken at once. */
void timeline_step(Timeline timeline, Playback *playback, const Answer *answer, int steps)
{
    if (plays_answer(timeline, answer) && problem_has(answer_problem(answer), TRAIT_PLAN))
        step_rounds(playback, move_line_of_answer(answer), steps);
    else if (timeline == TIMELINE_SOLUTION)
        playback_step(playback, steps);
    else
        playback_seek(playback, MAX(0, (int)playback_move(playback) + steps));
}
