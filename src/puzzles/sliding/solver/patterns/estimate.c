#include "puzzles/sliding/solver/patterns/estimate.h"

static Placement place_pattern(Pattern pattern, const guint8 *goal_of_cell)
{
    guint8 goals[MOST_PATTERN_TILES];
    guint tiles = 0;
    CellSet cells = 0;
    for (guint cell = 0; cell < board_cells(pattern.board); cell++) {
        if (pattern.cells >> goal_of_cell[cell] & 1) {
            goals[tiles++] = goal_of_cell[cell];
            cells |= 1U << cell;
        }
    }
    return (Placement){cells, permutation_of(goals, tiles)};
}

/* The tables name each tile by its goal cell, so they serve any goal. */
guint pattern_estimate_init(PatternEstimate *estimate, const Partition *partition,
                            const SlidingRules *rules, const guint8 *state)
{
    const guint8 *cell_in = partition->cell_in;
    guint8 goal_of_cell[MOST_CELLS] = {0};
    guint sum = 0;

    *estimate = (PatternEstimate){0};
    for (guint cell = 0; cell < rules->cells; cell++)
        goal_of_cell[cell_in[cell]] = cell_in[rules->goal_cell[state[cell]]];
    for (guint i = 0; i < partition->count; i++) {
        const PatternTable *table = partition->tables[i];
        Placement placement = place_pattern(table->pattern, goal_of_cell);
        guint distance = pattern_distance(table, placement, cell_in[state[rules->cells]]);
        estimate->patterns[i] = (PatternState){placement.cells, placement.order, (guint16)distance};
        sum += distance;
    }
    return sum;
}
