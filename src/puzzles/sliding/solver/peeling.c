#include "puzzles/sliding/solver/peeling.h"

Peeling peeling_new(const SlidingRules *rules)
{
    return (Peeling){rules, .last = {rules->goal.width - 1, rules->goal.height - 1}};
}

/* Of the two outer lines across the longer axis, the one farther from the blank's home. */
guint peeling_take_line(Peeling *peeling, guint8 cells[GRID_MAX_SIDE])
{
    const SlidingRules *rules = peeling->rules;
    guint stride[2] = {1, rules->goal.width};
    guint axis = peeling_extent(peeling, 1) >= peeling_extent(peeling, 0), along = 1 - axis;
    guint blank_line = (axis == 0 ? rules->column : rules->row)[rules->home[BLANK]];
    guint line = blank_line - peeling->first[axis] >= peeling->last[axis] - blank_line
                     ? peeling->first[axis]++
                     : peeling->last[axis]--;
    guint count = 0;

    for (guint at = peeling->first[along]; at <= peeling->last[along]; at++)
        cells[count++] = (guint8)(line * stride[axis] + at * stride[along]);
    return count;
}
