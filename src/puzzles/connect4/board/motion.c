#include "puzzles/connect4/board/layout.h"

#include "board/motion.h"

/* In shares of the whole change. */
#define LONGEST_FALL 0.66
#define APPEARING 0.08

#define REBOUND 0.22 /* The share of its speed that a disc keeps as it bounces. */

/* Gravity is the same for all, so a disc that has less far to go lands sooner. */
static double falling_row(guint row, double progress)
{
    double drop = WAITING_ROW - row;
    double time = progress / (LONGEST_FALL * sqrt(drop / WAITING_ROW)); /* It is 1 at landing. */
    if (time < 1)
        return WAITING_ROW - drop * time * time;
    return row + drop * MAX(0, (time - 1) * (2 * REBOUND - (time - 1)));
}

static void add(RackMotion *motion, Player player, guint column, double row, double opacity)
{
    if (opacity > 0)
        motion->moving[motion->moving_count++] = (MovingDisc){player, column, row, MIN(opacity, 1)};
}

static void fade(RackMotion *motion, Player player, Cells cells, double opacity)
{
    while (cells != 0) {
        Hole hole = cells_take(&cells);
        add(motion, player, hole.column, hole.row, opacity);
    }
}

RackMotion connect4_motion(const Scene *scene)
{
    double progress = scene->progress;
    Rack from = rack_of(progress < 1 ? scene->from : scene->to), to = rack_of(scene->to);
    RackMotion motion = {0};
    Move column = 0;

    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        motion.resting[player] = from.discs[player] & to.discs[player];
    if (progress == 1)
        return motion;
    if (find_move_between(scene->from, scene->to, &column)) {
        add(&motion, rack_to_move(&from), column, falling_row(rack_height(&from, column), progress),
            progress / APPEARING);
        return motion;
    }
    if (find_move_between(scene->to, scene->from, &column)) {
        add(&motion, rack_to_move(&to), column,
            lerp(rack_height(&to, column), WAITING_ROW, ease(progress)),
            (1 - progress) / APPEARING);
        return motion;
    }
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        fade(&motion, player, from.discs[player] & ~to.discs[player], 1 - ease(progress));
        fade(&motion, player, to.discs[player] & ~from.discs[player], ease(progress));
    }
    return motion;
}
