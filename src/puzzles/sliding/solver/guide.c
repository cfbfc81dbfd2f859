/* Each table is a breadth-first search backwards from the stage's goals. */
#include "puzzles/sliding/solver/guide.h"

#include <string.h>

/* The cells within GUIDE_PAIR_STEPS of a corner. */
enum { PAIR_CELLS = (GUIDE_PAIR_STEPS + 1) * (GUIDE_PAIR_STEPS + 2) / 2 };
G_STATIC_ASSERT(PAIR_CELLS *PAIR_CELLS *GRID_MAX_CELLS <= GUIDE_STATES);

/* These two return the new length of the queue. */
static guint reach(Guide *guide, guint queued, Whereabouts at, guint moves)
{
    guint index = guide_index(guide, at);
    if (guide->finished[at.blank] || index >= GUIDE_STATES || guide->moves[index] != UNGUIDED)
        return queued;
    guide->moves[index] = (guint8)moves;
    guide->queue[queued] = at;
    return queued + 1;
}

static guint add_goals(Guide *guide, guint queued, guint8 first, guint8 second)
{
    for (guint blank = 0; blank < guide->rules->cells; blank++)
        if (blank != first && blank != second)
            queued = reach(guide, queued, (Whereabouts){(guint8)blank, {first, second}}, 0);
    return queued;
}

static void spread(Guide *guide, guint queued)
{
    for (guint next = 0; next < queued; next++) {
        Whereabouts at = guide->queue[next];
        guint moves = guide_moves_left(guide, at) + 1;
        for (Move move = 0; move < DIRECTIONS; move++) {
            guint8 cell = guide->rules->neighbour[at.blank][move];
            if (cell != NO_CELL)
                queued = reach(guide, queued, whereabouts_after(at, cell), moves);
        }
    }
}

static void follow(Guide *guide, guint first_home, guint second_home)
{
    guide->followed[0] = guide->rules->goal.tiles[first_home];
    guide->followed[1] = guide->rules->goal.tiles[second_home];
    memset(guide->moves, UNGUIDED, sizeof guide->moves);
}

void guide_aim_at_cell(Guide *guide, guint home, guint steps)
{
    guint queued = 0;
    follow(guide, home, home);
    for (guint cell = 0; cell < guide->rules->cells; cell++) {
        guide->offset[0][cell] = (guint16)(cell * GRID_MAX_CELLS);
        guide->offset[1][cell] = 0;
        if (!guide->finished[cell] && sliding_steps_between(guide->rules, cell, home) <= steps)
            queued = add_goals(guide, queued, (guint8)cell, (guint8)cell);
    }
    spread(guide, queued);
}

void guide_aim_at_pair(Guide *guide, guint home, guint corner)
{
    guint near = 0;
    follow(guide, home, corner);
    for (guint cell = 0; cell < guide->rules->cells; cell++) {
        gboolean is_near = !guide->finished[cell] &&
                           sliding_steps_between(guide->rules, cell, corner) <= GUIDE_PAIR_STEPS;
        guide->offset[0][cell] = (guint16)(is_near ? near * GRID_MAX_CELLS : GUIDE_STATES);
        guide->offset[1][cell] =
            (guint16)(is_near ? near * GRID_MAX_CELLS * PAIR_CELLS : GUIDE_STATES);
        near += is_near;
    }
    spread(guide, add_goals(guide, 0, (guint8)home, (guint8)corner));
}
