/* Each table is filled by a breadth-first search backwards from the subgoal. */
#include "puzzles/sliding/solver/distance-table.h"

#include <string.h>

/* The cells within PAIR_RADIUS of a corner. */
enum { PAIR_CELLS = (PAIR_RADIUS + 1) * (PAIR_RADIUS + 2) / 2 };
G_STATIC_ASSERT(PAIR_CELLS *PAIR_CELLS *GRID_MAX_CELLS <= ABSTRACT_STATES);

/* These two return the new length of the queue. */
static guint enqueue(DistanceTable *table, guint queued, AbstractState at, guint moves)
{
    guint index = distance_table_index(table, at);
    if (table->finished[at.blank] || index >= ABSTRACT_STATES || table->moves[index] != UNREACHABLE)
        return queued;
    table->moves[index] = (guint8)moves;
    table->queue[queued] = at;
    return queued + 1;
}

static guint add_goals(DistanceTable *table, guint queued, guint8 first, guint8 second)
{
    for (guint blank = 0; blank < table->rules->cells; blank++)
        if (blank != first && blank != second)
            queued = enqueue(table, queued, (AbstractState){(guint8)blank, {first, second}}, 0);
    return queued;
}

static void search_backwards(DistanceTable *table, guint queued)
{
    for (guint next = 0; next < queued; next++) {
        AbstractState at = table->queue[next];
        guint moves = distance_table_get(table, at) + 1;
        for (Move move = 0; move < DIRECTIONS; move++) {
            guint8 cell = table->rules->neighbour[at.blank][move];
            if (cell != NO_CELL)
                queued = enqueue(table, queued, abstract_state_after(at, cell), moves);
        }
    }
}

static void track(DistanceTable *table, guint first_goal, guint second_goal)
{
    table->tracked[0] = table->rules->goal.tiles[first_goal];
    table->tracked[1] = table->rules->goal.tiles[second_goal];
    memset(table->moves, UNREACHABLE, sizeof table->moves);
}

void distance_table_for_tile(DistanceTable *table, guint goal_cell, guint steps)
{
    guint queued = 0;
    track(table, goal_cell, goal_cell);
    for (guint cell = 0; cell < table->rules->cells; cell++) {
        table->offset[0][cell] = (guint16)(cell * GRID_MAX_CELLS);
        table->offset[1][cell] = 0;
        if (!table->finished[cell] && sliding_steps_between(table->rules, cell, goal_cell) <= steps)
            queued = add_goals(table, queued, (guint8)cell, (guint8)cell);
    }
    search_backwards(table, queued);
}

void distance_table_for_pair(DistanceTable *table, guint goal_cell, guint corner)
{
    guint near = 0;
    track(table, goal_cell, corner);
    for (guint cell = 0; cell < table->rules->cells; cell++) {
        gboolean is_near = !table->finished[cell] &&
                           sliding_steps_between(table->rules, cell, corner) <= PAIR_RADIUS;
        table->offset[0][cell] = (guint16)(is_near ? near * GRID_MAX_CELLS : ABSTRACT_STATES);
        table->offset[1][cell] =
            (guint16)(is_near ? near * GRID_MAX_CELLS * PAIR_CELLS : ABSTRACT_STATES);
        near += is_near;
    }
    search_backwards(table, add_goals(table, 0, (guint8)goal_cell, (guint8)corner));
}
