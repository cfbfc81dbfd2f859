#include "puzzles/maze/solver/jps-steps.h"

#include "puzzles/maze/solver/jump.h"
#include "puzzles/maze/solver/pruning.h"

#include <glib/gi18n.h>

static const char *direction_name(guint direction)
{
    static const char *const names[MAZE_DIRECTIONS] = {
        NC_("scan", "up"),        NC_("scan", "right"),    NC_("scan", "down"),
        NC_("scan", "left"),      NC_("scan", "up-right"), NC_("scan", "down-right"),
        NC_("scan", "down-left"), NC_("scan", "up-left"),
    };
    return g_dpgettext2(NULL, "scan", names[direction]);
}

static char *cell_name(const MazeRules *rules, MazeCell cell)
{
    return g_strdup_printf("(%u,%u)", terrain_x(rules->terrain, cell),
                           terrain_y(rules->terrain, cell));
}

static MazeCell cell_of(const Trace *trace, TreeIndex node)
{
    return maze_cell_in(trace_state(trace, node));
}

static guint length_of(const Problem *problem, const Trace *trace, TreeIndex index)
{
    const MazeRules *rules = problem->space.rules;
    return steps_between(rules->terrain, cell_of(trace, trace_node(trace, index)->parent),
                         cell_of(trace, index));
}

static char *describe(const Problem *problem, const Trace *trace, TreeIndex index)
{
    const MazeRules *rules = problem->space.rules;
    const TreeNode *node = trace_node(trace, index);
    guint length = length_of(problem, trace, index);
    g_autofree char *name = cell_name(rules, cell_of(trace, index));
    /* Translators: a number of cells, a direction, and the cell that is reached. */
    return g_strdup_printf(ngettext("Jump %u cell %s to %s", "Jump %u cells %s to %s", length),
                           length, direction_name(node->move), name);
}

static char *list_directions(guint directions)
{
    GString *list = g_string_new(NULL);
    for (guint direction = 0; direction < MAZE_DIRECTIONS; direction++)
        if ((directions >> direction & 1) != 0)
            g_string_append_printf(list, "%s%s", list->len > 0 ? C_("scan", ", ") : "",
                                   direction_name(direction));
    return g_string_free(list, FALSE);
}

static char *explain_expansion(const MazeRules *rules, const Trace *trace, TreeIndex index)
{
    const TreeNode *node = trace_node(trace, index);
    MazeCell cell = cell_of(trace, index);
    guint arrival = node->parent != NO_TREE_NODE ? node->move : NO_ARRIVAL;
    guint open = open_neighbours(rules, cell);
    guint unpruned = unpruned_directions(rules->directions, arrival, open);
    g_autofree char *scanned = list_directions(unpruned);
    g_autofree char *forced = list_directions(forced_directions(rules->directions, arrival, open));
    g_autofree char *pruned = list_directions(maze_exits(rules, cell) & ~unpruned);
    GString *text = g_string_new(NULL);

    if (unpruned == 0)
        g_string_append(text, _("No direction is left to scan."));
    else /* Translators: here and in the next two, %s is a list of directions. */
        g_string_append_printf(text, _("It scans %s."), scanned);
    if (*forced != '\0')
        g_string_append_printf(g_string_append_c(text, ' '), _("Forced by a wall: %s."), forced);
    if (*pruned != '\0')
        g_string_append_printf(g_string_append_c(text, ' '), _("Pruned: %s."), pruned);
    return g_string_free(text, FALSE);
}

/* Returns NULL if there is no memory for the bit grid. */
static char *explain_branch(const MazeRules *rules, MazeCell cell, guint arrival)
{
    g_autoptr(BitGrid) grid = bit_grid_of(rules->terrain);
    for (guint which = 0; grid != NULL && which < 2; which++) {
        guint branch = branch_direction(arrival, which);
        Jump scan = jump_from(rules, grid, cell, branch);
        if (scan.end == JUMP_BLOCKED)
            continue;
        g_autofree char *found = cell_name(rules, cell_after(rules, cell, branch, scan.length));
        return g_strdup_printf(scan.end == JUMP_TO_GOAL ? _("A scan %s finds the goal, %s.")
                                                        : _("A scan %s finds jump point %s."),
                               direction_name(branch), found);
    }
    return NULL;
}

static char *explain_jump(const MazeRules *rules, MazeCell cell, guint arrival)
{
    if (maze_is_goal(rules, cell))
        return g_strdup(_("The jump stops at the goal."));
    if (direction_is_major(rules->directions, arrival))
        return explain_branch(rules, cell, arrival);
    guint forced = forced_directions(rules->directions, arrival, open_neighbours(rules, cell));
    if (forced == 0)
        return NULL;
    g_autofree char *neighbour =
        cell_name(rules, cell_after(rules, cell, (guint)__builtin_ctz(forced), 1));
    return g_strdup_printf(_("Its neighbour %s is forced by a wall."), neighbour);
}

static char *explain(const Problem *problem, const Trace *trace, const Step *step)
{
    const MazeRules *rules = problem->space.rules;
    if (step->kind == STEP_EXPAND)
        return explain_expansion(rules, trace, step->node);
    if (step->kind == STEP_START || step->kind == STEP_GOAL)
        return NULL;
    return explain_jump(rules, cell_of(trace, step->node), trace_node(trace, step->node)->move);
}

static const char *describe_rules(const Problem *problem)
{
    const MazeRules *rules = problem->space.rules;
    if (rules->directions == MAZE_DIRECTIONS)
        return _("Children are the ends of jumps. From the start, jump every way; after a diagonal "
                 "jump, the same way and along its two parts; after a straight jump, the same way "
                 "and, towards a forced neighbour, sideways and diagonally ahead. A forced "
                 "neighbour is an open cell at the side with a wall just behind it. A jump ends at "
                 "a goal, a straight one also beside a forced neighbour, and a diagonal one also "
                 "where a jump along either part would end. A blocked jump gives no child.");
    return _("Children are the ends of jumps. From the start, jump every way; after a vertical "
             "jump, the same way, left and right; after a horizontal jump, the same way and "
             "towards a forced neighbour. A forced neighbour is an open cell at the side with a "
             "wall just behind it. A jump ends at a goal, a horizontal one also beside a forced "
             "neighbour, and a vertical one also where a jump left or right would end. A blocked "
             "jump gives no child.");
}

const Pseudocode pseudocode_jps = {
    .open_list = OPEN_LIST_BY_F,
    .jumps = &(const Jumps){length_of, describe, explain, describe_rules},
    .lines =
        (const CodeLine[]){
            {0, N_("put the start in the priority queue"), STEP_BIT(STEP_START), 0},
            {0, N_("while the queue is not empty:"), 0, 0},
            {1, N_("node ← the one with the least f = g + h"), STEP_BIT(STEP_EXPAND),
             IF_UNWEIGHTED},
            {1, N_("node ← the one with the least f = g + W×h"), STEP_BIT(STEP_EXPAND),
             IF_WEIGHTED},
            {2, N_("(of equals, the greatest g)"), 0, IF_TIES_TO_DEEPER},
            {2, N_("(of equals, the oldest)"), 0, IF_TIES_TO_OLDER},
            {2, N_("(of equals, the newest)"), 0, IF_TIES_TO_NEWER},
            {2, N_("(of equals, the first by name)"), 0, IF_TIES_BY_NAME},
            {1, N_("if it is the goal: return its path"), STEP_BIT(STEP_GOAL), 0},
            {1, N_("for each natural or forced direction:"), 0, 0},
            {2, N_("child ← the first cell that way that is a goal,"), 0, 0},
            {3, N_("has a forced neighbour, or scans to such a cell"), 0, 0},
            {2, N_("if a wall comes first: there is no child"), 0, 0},
            {2, N_("if it was seen with no greater g: drop it"), STEP_BIT(STEP_DROP_SEEN), 0},
            {2, N_("if it was seen with a greater g: replace that"), STEP_BIT(STEP_IMPROVE), 0},
            {2, N_("else: put it in the queue"), STEP_BIT(STEP_GENERATE), 0},
            {0, N_("return no solution"), 0, 0},
            {0},
        },
};
