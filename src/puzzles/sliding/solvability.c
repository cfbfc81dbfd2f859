/* Read the tiles row by row, and count the pairs that come in the other order than in the goal.
 * A move along a row changes no pair. A move up or down carries a tile past width - 1 others: an
 * even change on an odd width, and on an even width an odd change as the blank changes row. */
#include "puzzles/sliding/solvability.h"

#include "puzzles/sliding/rules.h"

#include <glib/gi18n.h>

/* Another goal is much nearer if its Manhattan distance is at most a quarter of the current one's,
 * and that is not itself small. */
#define NEARER_FACTOR 4
#define LEAST_FAR_DISTANCE 8

static guint count_inversions(const Grid *start, const Grid *goal)
{
    guint8 rank[GRID_MAX_CELLS] = {0};
    guint inversions = 0;
    for (guint cell = 0; cell < grid_cells(goal); cell++)
        rank[goal->tiles[cell]] = (guint8)cell;
    for (guint cell = 0; cell < grid_cells(start); cell++)
        for (guint later = cell + 1; later < grid_cells(start); later++)
            inversions += start->tiles[cell] != BLANK && start->tiles[later] != BLANK &&
                          rank[start->tiles[cell]] > rank[start->tiles[later]];
    return inversions;
}

static guint count_blank_rows(const Grid *start, const Grid *goal)
{
    guint row = grid_find(start, BLANK) / start->width;
    guint goal_row = grid_find(goal, BLANK) / goal->width;
    return MAX(row, goal_row) - MIN(row, goal_row);
}

gboolean grid_can_reach(const Grid *start, const Grid *goal)
{
    guint rows = start->width % 2 == 0 ? count_blank_rows(start, goal) : 0;
    return (count_inversions(start, goal) + rows) % 2 == 0;
}

Grid grid_shuffled(const Grid *goal, GRand *random)
{
    Grid grid = *goal;
    while (grid_equal(&grid, goal) || !grid_can_reach(&grid, goal))
        for (guint cell = grid_cells(&grid) - 1; cell > 0; cell--)
            grid_swap(&grid, cell, (guint)g_rand_int_range(random, 0, (gint32)cell + 1));
    return grid;
}

static char *explain_parity(const Grid *start, const Grid *goal)
{
    guint inversions = count_inversions(start, goal);
    if (start->width % 2 == 0)
        return g_strdup_printf(
            _("Tile pairs reversed from the goal’s order (%u) plus rows from the gap "
              "to its place (%u) must reach 0, but the sum stays odd."),
            inversions, count_blank_rows(start, goal));
    return g_strdup_printf(
        ngettext("Read row by row, %u pair of tiles is reversed from the goal’s order. That must "
                 "reach 0, but every move keeps it odd.",
                 "Read row by row, %u pairs of tiles are reversed from the goal’s order. That must "
                 "reach 0, but every move keeps it odd.",
                 inversions),
        inversions);
}

/* Any swap of two tiles flips the parity. Offer the one that best reduces Manhattan distance. */
static void offer_swap(const Position *position, Diagnosis *diagnosis)
{
    const SlidingRules *rules = sliding_rules(position);
    Grid grid = sliding_grid(position);
    guint first = 0, second = 0;
    int best = G_MAXINT;

    for (guint a = 0; a < rules->cells; a++) {
        for (guint b = a + 1; b < rules->cells; b++) {
            const guint8 *of_a = rules->distance[grid.tiles[a]];
            const guint8 *of_b = rules->distance[grid.tiles[b]];
            int change = of_a[b] + of_b[a] - of_a[a] - of_b[b];
            if (grid.tiles[a] != BLANK && grid.tiles[b] != BLANK && change < best) {
                best = change;
                first = a;
                second = b;
            }
        }
    }
    grid_swap(&grid, first, second);
    diagnosis_offer(diagnosis,
                    g_strdup_printf(_("Swap %u and %u"), MIN(grid.tiles[first], grid.tiles[second]),
                                    MAX(grid.tiles[first], grid.tiles[second])),
                    sliding_position_new(&grid, &rules->goal));
}

static const struct {
    const char *sentence;
    const char *action;
} goal_offers[GOAL_CUSTOM] = {
    [GOAL_BLANK_LAST] = {N_("The blank-last goal is within reach."), N_("Use the Blank-Last Goal")},
    [GOAL_BLANK_FIRST] = {N_("The blank-first goal is within reach."),
                          N_("Use the Blank-First Goal")},
    [GOAL_SNAIL] = {N_("The snail goal is within reach."), N_("Use the Snail Goal")},
};

static guint distance_to(const Position *position, const Grid *goal)
{
    const SlidingRules *rules = sliding_rules(position);
    guint distance = 0;
    for (guint cell = 0; cell < rules->cells; cell++)
        if (position->state[cell] != BLANK)
            distance += sliding_steps_between(rules, cell, grid_find(goal, position->state[cell]));
    return distance;
}

/* Gives the reachable standard goal with the least Manhattan distance, if that is at most `most`,
 * or else GOAL_CUSTOM. */
static GoalKind nearest_goal(const Position *position, guint most)
{
    Grid start = sliding_grid(position);
    GoalKind nearest = GOAL_CUSTOM;
    guint least = G_MAXUINT;

    for (GoalKind kind = 0; kind < GOAL_CUSTOM; kind++) {
        Grid goal = grid_standard(kind, start.width, start.height);
        guint distance = distance_to(position, &goal);
        if (distance <= most && distance < least && grid_can_reach(&start, &goal)) {
            least = distance;
            nearest = kind;
        }
    }
    return nearest;
}

static void offer_goal(const Grid *start, GoalKind kind, Diagnosis *diagnosis)
{
    Grid goal = grid_standard(kind, start->width, start->height);
    diagnosis_offer(diagnosis, g_strdup(_(goal_offers[kind].action)),
                    sliding_position_new(start, &goal));
}

void sliding_diagnose(const Position *position, Diagnosis *diagnosis)
{
    Grid start = sliding_grid(position);
    const Grid *goal = &sliding_rules(position)->goal;

    if (grid_can_reach(&start, goal)) {
        guint distance = distance_to(position, goal);
        GoalKind nearer = distance >= LEAST_FAR_DISTANCE
                              ? nearest_goal(position, distance / NEARER_FACTOR)
                              : GOAL_CUSTOM;
        diagnosis->verdict = VERDICT_SOLVABLE;
        if (nearer != GOAL_CUSTOM)
            offer_goal(&start, nearer, diagnosis);
        return;
    }

    GoalKind reachable = nearest_goal(position, G_MAXUINT);
    diagnosis->verdict = VERDICT_UNSOLVABLE;
    diagnosis->reason = explain_parity(&start, goal);
    offer_swap(position, diagnosis);
    if (reachable == GOAL_CUSTOM)
        return;
    g_autofree char *parity = diagnosis->reason;
    /* Translators: joins two sentences. */
    diagnosis->reason =
        g_strdup_printf(C_("sentences", "%s %s"), parity, _(goal_offers[reachable].sentence));
    offer_goal(&start, reachable, diagnosis);
}
