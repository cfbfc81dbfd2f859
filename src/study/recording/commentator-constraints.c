#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "study/recording/commentator.h"

#include <glib/gi18n.h>

static char *say_visit(const Recording *recording, const Step *step)
{
    const TreeNode *node = trace_node(recording->trace, step->node);
    g_autofree char *placements = report_count(node->number - 1);
    if (step->kind == STEP_GOAL)
        return g_strdup(
            recording->query.options.find == FIND_FIRST
                ? _("Every piece is in place with no conflict, so this is the solution.")
                : _("Every piece fits: the solution is noted, and the search goes on."));
    if (node->parent == NO_TREE_NODE)
        return g_strdup(_("Try each way to fill the first open place."));
    return g_strdup_printf(_("That is placement %s. Now try each way to fill the next place."),
                           placements);
}

static char *say_step(const Recording *recording, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    if (step->kind == STEP_START)
        return g_strdup(_("The search begins with the start, which is the root of its tree."));
    if (step_is_visit(step->kind))
        return say_visit(recording, step);
    if (trace_node(recording->trace, step->node)->parent == NO_TREE_NODE)
        return g_strdup(_("Every way to fill the first open place has been tried."));

    g_autofree char *move = commentary_move(recording, step->node);
    if (step->kind == STEP_BACKTRACK)
        return g_strdup_printf(_("%s: taken back, as every way on from it has been tried."), move);
    if (step->kind == STEP_GENERATE)
        return g_strdup_printf(recording_tests_early(recording)
                                   ? _("%s: it fits, so it is placed.")
                                   : _("%s: placed. Only a complete candidate is tested."),
                               move);

    g_autoptr(Position) position = recording_position(recording, step->node);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    return g_strdup_printf(recording_tests_early(recording) ? _("%s: rejected. %s")
                                                            : _("%s: complete, but rejected. %s"),
                           move, diagnosis->reason);
}

static char *status(const Recording *recording, TreeIndex index, Instant cursor)
{
    const TreeNode *node = trace_node(recording->trace, index);
    const Step *step = trace_step(recording->trace, cursor);
    if (node->parent == NO_TREE_NODE)
        return NULL;
    if (node->pruned <= cursor)
        return g_strdup_printf(_("Rejected: %s"), commentary_reason(recording, index));
    if (step->kind == STEP_BACKTRACK && step->node == index)
        return g_strdup(_("Taken back"));
    return g_strdup(node->solved <= cursor ? _("On the solution")
                    : node->born <= cursor ? _("Placed")
                                           : NULL);
}

static const char *name_fault(const Recording *recording, TreeIndex node)
{
    g_autoptr(Position) position = recording_position(recording, node);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    return diagnosis->fault;
}

const Commentator constraint_commentator = {
    .step = say_step,
    .title = commentary_move,
    .status = status,
    .fault = name_fault,
    .all_found = N_("So all the solutions have been found."),
    .question = N_("Where does the next piece go? Pick it below, or click it on the board."),
};
