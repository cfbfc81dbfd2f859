#include "puzzles/sliding/solver/patterns/estimate.h"

enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, SYMMETRIES = 8 };

static guint8 cell_under(guint symmetry, guint cell)
{
    guint row = symmetry & FLIPS_ROWS ? SIDE - 1 - cell / SIDE : cell / SIDE;
    guint column = symmetry & FLIPS_COLUMNS ? SIDE - 1 - cell % SIDE : cell % SIDE;
    return (guint8)(symmetry & TRANSPOSES ? column * SIDE + row : row * SIDE + column);
}

/* With the blank's home on an edge, the one view stands twice. */
Views views_of(const SlidingRules *rules)
{
    Views views = {0};
    for (guint symmetry = 0, found = 0; symmetry < SYMMETRIES; symmetry++) {
        if (!pdb_cache_serves(cell_under(symmetry, rules->home[BLANK])))
            continue;
        views.blank_home = cell_under(symmetry, rules->home[BLANK]);
        for (guint view = found++; view < VIEWS; view++)
            for (guint cell = 0; cell < CELLS; cell++)
                views.cell_in[view][cell] = cell_under(symmetry, cell);
    }
    return views;
}

static Placing place_pattern(Pattern pattern, const guint8 *home_of_cell)
{
    guint8 homes[MOST_PATTERN_TILES];
    guint tiles = 0, cells = 0;
    for (guint cell = 0; cell < CELLS; cell++) {
        if (pattern.cells >> home_of_cell[cell] & 1) {
            homes[tiles++] = home_of_cell[cell];
            cells |= 1U << cell;
        }
    }
    return (Placing){(CellSet)cells, order_of(homes, tiles)};
}

Reading reading_of(const Partition *partition, const guint8 *cell_in, const SlidingRules *rules,
                   const guint8 *state)
{
    Reading reading = {0};
    guint8 home_of_cell[CELLS] = {0};

    for (guint cell = 0; cell < CELLS; cell++)
        home_of_cell[cell_in[cell]] = cell_in[rules->home[state[cell]]];
    for (guint i = 0; i < partition->count; i++) {
        const PatternTable *table = partition->tables[i];
        reading.placings[i] = place_pattern(table->pattern, home_of_cell);
        reading.distances[i] =
            (guint8)pattern_distance(table, reading.placings[i], cell_in[state[CELLS]]);
        reading.sum = (guint8)(reading.sum + reading.distances[i]);
    }
    return reading;
}
