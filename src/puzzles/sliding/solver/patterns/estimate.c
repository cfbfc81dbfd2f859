#include "puzzles/sliding/solver/patterns/estimate.h"

enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, SYMMETRIES = 8 };

static guint8 cell_under(guint symmetry, guint cell)
{
    guint row = symmetry & FLIPS_ROWS ? SIDE - 1 - cell / SIDE : cell / SIDE;
    guint column = symmetry & FLIPS_COLUMNS ? SIDE - 1 - cell % SIDE : cell % SIDE;
    return (guint8)(symmetry & TRANSPOSES ? column * SIDE + row : row * SIDE + column);
}

/* If the blank's goal cell is on an edge, there is only one orientation, and it is used twice. */
Orientations orientations_of(const SlidingRules *rules)
{
    Orientations orientations = {0};
    for (guint symmetry = 0, found = 0; symmetry < SYMMETRIES; symmetry++) {
        if (!pdb_cache_covers(cell_under(symmetry, rules->goal_cell[BLANK])))
            continue;
        orientations.blank_goal = cell_under(symmetry, rules->goal_cell[BLANK]);
        for (guint orientation = found++; orientation < ORIENTATIONS; orientation++)
            for (guint cell = 0; cell < CELLS; cell++)
                orientations.cell_in[orientation][cell] = cell_under(symmetry, cell);
    }
    return orientations;
}

static Placement place_pattern(Pattern pattern, const guint8 *goal_of_cell)
{
    guint8 goals[MOST_PATTERN_TILES];
    guint tiles = 0, cells = 0;
    for (guint cell = 0; cell < CELLS; cell++) {
        if (pattern.cells >> goal_of_cell[cell] & 1) {
            goals[tiles++] = goal_of_cell[cell];
            cells |= 1U << cell;
        }
    }
    return (Placement){(CellSet)cells, permutation_of(goals, tiles)};
}

PatternEstimate pattern_estimate_of(const Partition *partition, const guint8 *cell_in,
                                    const SlidingRules *rules, const guint8 *state)
{
    PatternEstimate estimate = {0};
    guint8 goal_of_cell[CELLS] = {0};

    for (guint cell = 0; cell < CELLS; cell++)
        goal_of_cell[cell_in[cell]] = cell_in[rules->goal_cell[state[cell]]];
    for (guint i = 0; i < partition->count; i++) {
        const PatternTable *table = partition->tables[i];
        estimate.placements[i] = place_pattern(table->pattern, goal_of_cell);
        estimate.table[i] =
            (guint8)pattern_distance(table, estimate.placements[i], cell_in[state[CELLS]]);
        estimate.sum = (guint8)(estimate.sum + estimate.table[i]);
    }
    return estimate;
}
