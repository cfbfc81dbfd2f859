#include "puzzles/maze/words.h"

#include "puzzle/wording/report.h"
#include "puzzles/maze/formats/writer.h"
#include "puzzles/maze/rules.h"

#include <glib/gi18n.h>

char *maze_describe_move(const Position *before, Move move)
{
    static const char *const steps[MAZE_DIRECTIONS] = {
        [GO_UP] = NC_("maze step", "Up"),
        [GO_RIGHT] = NC_("maze step", "Right"),
        [GO_DOWN] = NC_("maze step", "Down"),
        [GO_LEFT] = NC_("maze step", "Left"),
        [GO_UP_RIGHT] = NC_("maze step", "Up and right"),
        [GO_DOWN_RIGHT] = NC_("maze step", "Down and right"),
        [GO_DOWN_LEFT] = NC_("maze step", "Down and left"),
        [GO_UP_LEFT] = NC_("maze step", "Up and left"),
    };
    const Problem *problem = position_problem(before);
    g_autoptr(Position) after = position_after_any(before, move);
    g_autofree char *cell = maze_format_state(after);
    const char *direction = g_dpgettext2(NULL, "maze step", steps[move]);
    /* Translators: a step in a maze, and the cell that it enters, as in "Up to 3,0". */
    g_autofree char *step = g_strdup_printf(C_("maze step", "%s to %s"), direction, cell);
    Cost cost = problem_cost(problem, before->state, move);
    if (cost == 1)
        return g_steal_pointer(&step);
    g_autofree char *number = report_cost_in(before, cost);
    return g_strdup_printf(_("%s, cost %s"), step, number);
}

char *maze_describe_rules(const Position *position)
{
    return g_strdup(maze_rules(position)->directions == STRAIGHT_DIRECTIONS
                        ? _("Find the cheapest path to a goal, without diagonals.")
                        : _("Find the cheapest path. A diagonal costs √2 steps."));
}

char *maze_describe_terms(const Position *position)
{
    const MazeRules *rules = maze_rules(position);
    return g_strdup_printf(_("%u×%u, %u directions"), rules->terrain->width, rules->terrain->height,
                           rules->directions);
}
