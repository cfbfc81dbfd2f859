#include "puzzles/jugs/rules.h"

#include <glib/gi18n.h>

enum { LOOK_AHEAD = 2 };

/* The moves to the goal, or one more than `reach` if it is further. */
static guint distance_within(const Jugs *jugs, guint reach)
{
    if (jugs_meet_goal(jugs))
        return 0;
    Move moves[MAX_JUG_MOVES];
    guint least = reach + 1;
    for (guint left = reach > 0 ? jugs_list_moves(jugs, moves) : 0; left-- > 0;) {
        Jugs next = jugs_after(*jugs, moves[left]);
        guint distance = 1 + distance_within(&next, reach - 1);
        least = MIN(least, distance);
    }
    return least;
}

static Cost look_ahead(const void *rules, const void *state)
{
    Jugs jugs = jugs_in_state(rules, state);
    return distance_within(&jugs, LOOK_AHEAD);
}

static Cost measure_difference(const void *rules, const void *state)
{
    Jugs jugs = jugs_in_state(rules, state);
    int nearest = MAX_LITRES, sum = 0;
    for (guint jug = 0; jug < jugs.count; jug++) {
        int wanted = (int)jugs_wanted(&jugs, jug), off = ABS(wanted - jugs.water.in[jug]);
        if (wanted != ANY_AMOUNT) {
            nearest = MIN(nearest, off);
            sum += off;
        }
    }
    return jugs.goal.anywhere != ANY_AMOUNT ? nearest : sum;
}

static const Heuristic two_moves_ahead = {
    .id = "look-ahead",
    .name = N_("Two moves ahead"),
    .summary = N_("The moves to the goal if it is within two, and otherwise three"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = look_ahead,
};

static const Heuristic difference = {
    .id = "difference",
    .name = N_("Litres off"),
    .summary = N_("How far the amounts are from the goal; it can overestimate"),
    .estimate = measure_difference,
};

const Heuristic *const jugs_heuristics[] = {&two_moves_ahead, &difference, NULL};
