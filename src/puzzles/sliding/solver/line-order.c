#include "puzzles/sliding/solver/line-order.h"

LineOrder line_order_new(const SlidingRules *rules)
{
    return (LineOrder){rules, .last = {rules->goal.width - 1, rules->goal.height - 1}};
}

/* It takes the outer line across the longer axis that is farther from the blank's goal cell. */
guint line_order_next(LineOrder *lines, guint8 cells[GRID_MAX_SIDE])
{
    const SlidingRules *rules = lines->rules;
    guint stride[2] = {1, rules->goal.width};
    guint axis = line_order_extent(lines, 1) >= line_order_extent(lines, 0), along = 1 - axis;
    guint blank_line = (axis == 0 ? rules->column : rules->row)[rules->goal_cell[BLANK]];
    guint line = blank_line - lines->first[axis] >= lines->last[axis] - blank_line
                     ? lines->first[axis]++
                     : lines->last[axis]--;
    guint count = 0;

    for (guint at = lines->first[along]; at <= lines->last[along]; at++)
        cells[count++] = (guint8)(line * stride[axis] + at * stride[along]);
    return count;
}
