#include "puzzles/connect4/board/motion.h"

/* In shares of the whole change. */
#define LONGEST_FALL 0.66
#define APPEARING 0.08

#define REBOUND 0.22 /* The share of its speed that a disc keeps as it bounces. */

/* Gravity is the same for all, so a disc that has less far to go lands sooner. */
static double falling_row(guint row, double progress)
{
    double drop = WAITING_ROW - row;
    double time = progress / (LONGEST_FALL * sqrt(drop / WAITING_ROW)); /* 1 as it lands. */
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

/* The two differ by one disc, which is then on top of its column. */
static void drop_or_lift(RackMotion *motion, const Rack *from, const Rack *to, double progress)
{
    Cells cell = rack_filled(from) ^ rack_filled(to);
    gboolean falls = (rack_filled(to) & cell) != 0;
    Player player = rack_to_move(falls ? from : to);
    Hole hole = cells_take(&cell);

    if (falls)
        add(motion, player, hole.column, falling_row(hole.row, progress), progress / APPEARING);
    else
        add(motion, player, hole.column, hole.row + (WAITING_ROW - hole.row) * ease(progress),
            (1 - progress) / APPEARING);
}

RackMotion connect4_motion(const Scene *scene)
{
    Rack from = rack_of(scene->progress < 1 ? scene->from : scene->to), to = rack_of(scene->to);
    RackMotion motion = {0};
    int changes = 0;

    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        motion.standing[player] = from.discs[player] & to.discs[player];
        changes += __builtin_popcountll(from.discs[player] ^ to.discs[player]);
    }
    if (changes == 1) {
        drop_or_lift(&motion, &from, &to, scene->progress);
        return motion;
    }
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        fade(&motion, player, from.discs[player] & ~to.discs[player], 1 - ease(scene->progress));
        fade(&motion, player, to.discs[player] & ~from.discs[player], ease(scene->progress));
    }
    return motion;
}
