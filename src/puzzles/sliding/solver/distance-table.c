/* Each table is a breadth-first search backwards from the stage's goals. */
#include "puzzles/sliding/solver/distance-table.h"

#include <string.h>

/* The cells within PAIR_RADIUS of a corner. */
enum { PAIR_CELLS = (PAIR_RADIUS + 1) * (PAIR_RADIUS + 2) / 2 };
G_STATIC_ASSERT(PAIR_CELLS *PAIR_CELLS *GRID_MAX_CELLS <= ABSTRACT_STATES);

/* These two return the new length of the queue. */
static guint enqueue(DistanceTable *distances, guint queued, AbstractState at, guint moves)
{
    guint index = distance_table_index(distances, at);
    if (distances->finished[at.blank] || index >= ABSTRACT_STATES ||
        distances->moves[index] != UNREACHABLE)
        return queued;
    distances->moves[index] = (guint8)moves;
    distances->queue[queued] = at;
    return queued + 1;
}

static guint add_goals(DistanceTable *distances, guint queued, guint8 first, guint8 second)
{
    for (guint blank = 0; blank < distances->rules->cells; blank++)
        if (blank != first && blank != second)
            queued = enqueue(distances, queued, (AbstractState){(guint8)blank, {first, second}}, 0);
    return queued;
}

static void search_backwards(DistanceTable *distances, guint queued)
{
    for (guint next = 0; next < queued; next++) {
        AbstractState at = distances->queue[next];
        guint moves = distance_table_get(distances, at) + 1;
        for (Move move = 0; move < DIRECTIONS; move++) {
            guint8 cell = distances->rules->neighbour[at.blank][move];
            if (cell != NO_CELL)
                queued = enqueue(distances, queued, abstract_state_after(at, cell), moves);
        }
    }
}

static void track(DistanceTable *distances, guint first_goal, guint second_goal)
{
    distances->tracked[0] = distances->rules->goal.tiles[first_goal];
    distances->tracked[1] = distances->rules->goal.tiles[second_goal];
    memset(distances->moves, UNREACHABLE, sizeof distances->moves);
}

void distance_table_for_tile(DistanceTable *distances, guint goal_cell, guint steps)
{
    guint queued = 0;
    track(distances, goal_cell, goal_cell);
    for (guint cell = 0; cell < distances->rules->cells; cell++) {
        distances->offset[0][cell] = (guint16)(cell * GRID_MAX_CELLS);
        distances->offset[1][cell] = 0;
        if (!distances->finished[cell] &&
            sliding_steps_between(distances->rules, cell, goal_cell) <= steps)
            queued = add_goals(distances, queued, (guint8)cell, (guint8)cell);
    }
    search_backwards(distances, queued);
}

void distance_table_for_pair(DistanceTable *distances, guint goal_cell, guint corner)
{
    guint near = 0;
    track(distances, goal_cell, corner);
    for (guint cell = 0; cell < distances->rules->cells; cell++) {
        gboolean is_near = !distances->finished[cell] &&
                           sliding_steps_between(distances->rules, cell, corner) <= PAIR_RADIUS;
        distances->offset[0][cell] = (guint16)(is_near ? near * GRID_MAX_CELLS : ABSTRACT_STATES);
        distances->offset[1][cell] =
            (guint16)(is_near ? near * GRID_MAX_CELLS * PAIR_CELLS : ABSTRACT_STATES);
        near += is_near;
    }
    search_backwards(distances, add_goals(distances, 0, (guint8)goal_cell, (guint8)corner));
}
