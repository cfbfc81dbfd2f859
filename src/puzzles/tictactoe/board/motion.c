#include "puzzles/tictactoe/board/layout.h"

/* In shares of the whole change. */
#define FADING 0.4
#define DRAWING 0.85
#define DRAWING_A_WIN 0.6

static void carry(TictactoeMotion *motion, const Scene *scene, Rect field)
{
    guint origin = (guint)scene->input_state.dragged;
    Player player = motion->carried;
    Squares ends = (motion->resting.marks[player] & square_bit(origin)) != 0
                       ? square_bit(origin)
                       : motion->arriving.marks[player];
    Point landing = {0};

    motion->resting.marks[player] &= ~square_bit(origin);
    motion->leaving.marks[player] &= ~square_bit(origin);
    if (ends != 0) {
        guint end = (guint)g_bit_nth_lsf(ends, -1);
        motion->arriving.marks[player] &= ~square_bit(end);
        landing = rect_centre(tictactoe_square_area(field, end));
    }
    motion->dragged = dragged_piece(scene, rect_centre(tictactoe_square_area(field, origin)),
                                    ends != 0 ? &landing : NULL);
}

TictactoeMotion tictactoe_motion(const Scene *scene, Rect field)
{
    Noughts from = noughts_of(scene->from), to = noughts_of(scene->to);
    TictactoeMotion motion = {.resting = to};
    if (scene->progress == 1)
        return motion;

    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        motion.resting.marks[player] = from.marks[player] & to.marks[player];
        motion.arriving.marks[player] = to.marks[player] & ~from.marks[player];
        motion.leaving.marks[player] = from.marks[player] & ~to.marks[player];
    }
    double drawing = position_outcome(scene->to) != 0 ? DRAWING_A_WIN : DRAWING;
    motion.drawn = progress_within(scene->progress, 0, drawing);
    motion.struck = progress_within(scene->progress, drawing, 1);
    motion.remains = 1 - progress_within(scene->progress, 0, FADING);
    motion.carries = scene->input_state.dragged != NO_ITEM &&
                     noughts_owner(from, (guint)scene->input_state.dragged, &motion.carried);
    if (motion.carries)
        carry(&motion, scene, field);
    return motion;
}
