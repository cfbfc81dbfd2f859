/* IDA* without the textbook version's copying: one board changes in place, and a move updates the
 * heuristic incrementally from the one tile that it slides. */
#include "puzzles/sliding/heuristics.h"
#include "puzzles/sliding/solver/solvers.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    const SlidingRules *rules;
    Search *search;
    guint8 tiles[GRID_MAX_CELLS];
    guint8 row_conflict[GRID_MAX_SIDE];
    guint8 column_conflict[GRID_MAX_SIDE];
    guint bound;
    guint longest_path;
} Solver;

/* A move changes the conflicts of at most one line: the tile's goal line, if it enters or
 * leaves. */
static inline guint8 *touched_line(Solver *solver, guint tile, guint from, guint to, guint *now)
{
    const SlidingRules *rules = solver->rules;
    guint goal_cell = rules->goal_cell[tile];

    if (rules->row[from] != rules->row[to]) {
        guint row = rules->row[goal_cell];
        if (row != rules->row[from] && row != rules->row[to])
            return NULL;
        *now = sliding_row_conflict(rules, solver->tiles, row);
        return &solver->row_conflict[row];
    }
    guint column = rules->column[goal_cell];
    if (column != rules->column[from] && column != rules->column[to])
        return NULL;
    *now = sliding_column_conflict(rules, solver->tiles, column);
    return &solver->column_conflict[column];
}

/* TRUE if the goal lies within the bound; its moves are then written on the way back up. */
static gboolean descend(Solver *solver, guint blank, guint came_from, guint g, guint h)
{
    const SlidingRules *rules = solver->rules;

    if (h == 0) {
        g_array_set_size(solver->search->result.moves, g);
        return TRUE;
    }
    if (!search_expand(solver->search))
        return FALSE;

    solver->longest_path = MAX(solver->longest_path, g + 1);
    for (Move move = 0; move < DIRECTIONS; move++) {
        guint cell = rules->neighbour[blank][move];
        if (cell == NO_CELL || cell == came_from)
            continue;
        guint8 tile = solver->tiles[cell];
        solver->tiles[blank] = tile;
        solver->tiles[cell] = BLANK;
        solver->search->result.stats.generated++;

        guint now = 0;
        guint8 untouched = 0;
        guint8 *conflict = touched_line(solver, tile, cell, blank, &now);
        conflict = conflict != NULL ? conflict : &untouched;
        guint8 before = *conflict;
        guint next_h =
            h + rules->distance[tile][blank] - rules->distance[tile][cell] + now - before;

        if (g + 1 + next_h <= solver->bound) {
            *conflict = (guint8)now;
            if (descend(solver, cell, blank, g + 1, next_h)) {
                g_array_index(solver->search->result.moves, Move, g) = move;
                return TRUE;
            }
            *conflict = before;
        }
        solver->tiles[cell] = tile;
        solver->tiles[blank] = BLANK;
    }
    return FALSE;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const SlidingRules *rules = problem->space.rules;
    Solver solver = {.rules = rules, .search = search};
    guint blank = ((const guint8 *)start)[rules->cells];
    guint h = (guint)heuristic_linear_conflict.estimate(rules, start);

    memcpy(solver.tiles, start, rules->cells);
    for (guint row = 0; row < rules->goal.height; row++)
        solver.row_conflict[row] = (guint8)sliding_row_conflict(rules, start, row);
    for (guint column = 0; column < rules->goal.width; column++)
        solver.column_conflict[column] = (guint8)sliding_column_conflict(rules, start, column);
    search->result.heuristic = &heuristic_linear_conflict;

    /* Every move changes both g and h by an odd number, so the bound rises in twos. */
    for (solver.bound = h; search_is_running(search); solver.bound += 2) {
        search->depth = solver.bound;
        search->result.lower_bound = MAX(search->result.lower_bound, solver.bound);
        if (descend(&solver, blank, NO_CELL, 0, h))
            search_solved(search, TRUE);
        search_count_stored(search, (gint64)solver.longest_path - (gint64)search->stored);
    }
    search_count_stored(search, -(gint64)search->stored);
}

const Strategy sliding_fast_idastar = {
    .id = "idastar",
    .name = N_("IDA* search"),
    .run = run,
};
