#include "puzzles/sliding/heuristics.h"

#include <glib/gi18n.h>

static Cost misplaced(const void *data, const void *state)
{
    const SlidingRules *rules = data;
    const guint8 *tiles = state;
    guint count = 0;
    for (guint cell = 0; cell < rules->cells; cell++)
        count += rules->distance[tiles[cell]][cell] > 0;
    return count;
}

static Cost manhattan(const void *data, const void *state)
{
    const SlidingRules *rules = data;
    const guint8 *tiles = state;
    guint steps = 0;
    for (guint cell = 0; cell < rules->cells; cell++)
        steps += rules->distance[tiles[cell]][cell];
    return steps;
}

/* Of the tiles that are in their goal line, the longest subsequence in the right order may stay.
 * Each other tile must leave the line and return, which takes two moves. Two moves for each
 * reversed pair would overestimate, since one tile that leaves can resolve several pairs. */
static inline guint line_conflict(const SlidingRules *rules, const guint8 *tiles, guint first,
                                  guint stride, guint length, const guint8 *line_of,
                                  const guint8 *place_of)
{
    guint run_ends = 0; /* Patience sorting: one bit for the least end of a run of each length. */
    guint moves = 0;

    for (guint cell = first; length-- > 0; cell += stride) {
        guint goal_cell = rules->goal_cell[tiles[cell]];
        if (tiles[cell] == BLANK || line_of[goal_cell] != line_of[cell])
            continue;
        guint place = 1U << place_of[goal_cell];
        guint later = run_ends & -place;
        moves += later != 0 ? 2 : 0;
        run_ends ^= place | (later & -later);
    }
    return moves;
}

guint sliding_row_conflict(const SlidingRules *rules, const guint8 *tiles, guint row)
{
    guint width = rules->goal.width;
    return line_conflict(rules, tiles, row * width, 1, width, rules->row, rules->column);
}

guint sliding_column_conflict(const SlidingRules *rules, const guint8 *tiles, guint column)
{
    return line_conflict(rules, tiles, column, rules->goal.width, rules->goal.height, rules->column,
                         rules->row);
}

static Cost linear_conflict(const void *data, const void *state)
{
    const SlidingRules *rules = data;
    guint moves = 0;
    for (guint row = 0; row < rules->goal.height; row++)
        moves += sliding_row_conflict(rules, state, row);
    for (guint column = 0; column < rules->goal.width; column++)
        moves += sliding_column_conflict(rules, state, column);
    return manhattan(rules, state) + moves;
}

static const Heuristic heuristic_misplaced = {
    .id = "misplaced",
    .name = N_("Misplaced tiles"),
    .summary = N_("Counts the tiles that are out of place"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = misplaced,
};

const Heuristic heuristic_manhattan = {
    .id = "manhattan",
    .name = N_("Manhattan distance"),
    .summary = N_("Adds up how far each tile is from its place"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = manhattan,
};

const Heuristic heuristic_linear_conflict = {
    .id = "linear-conflict",
    .name = N_("Linear conflict"),
    .summary = N_("Manhattan distance, plus detours for tiles that block each other"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = linear_conflict,
    .definition = N_("Add up how far each tile is from its place. Then, in each row and each "
                     "column, look at the tiles that belong in it, and add 2 for each of the "
                     "fewest that must leave for the rest to be in order."),
};

const Heuristic *const sliding_heuristics[] = {
    &heuristic_misplaced,
    &heuristic_manhattan,
    &heuristic_linear_conflict,
    NULL,
};
