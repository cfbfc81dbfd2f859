#include "export/solution-steps.h"

#include "puzzle/wording/report.h"
#include "search/plan.h"

#include <glib/gi18n.h>

static void clear_step(void *data)
{
    SolutionStep *step = data;
    position_unref(step->position);
    g_free(step->words);
    g_free(step->details);
}

static void add_path(GArray *steps, const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    Cost cost = 0;

    g_array_append_val(steps, ((SolutionStep){position_ref(start), .words = g_strdup(_("Start"))}));
    for (guint made = 0; made < answer_length(answer); made++) {
        const Position *before = answer_position(answer, made);
        Move move = answer_move(answer, made);
        cost += problem_cost(position_problem(before), before->state, move);
        g_autofree char *so_far = report_path_cost(start, cost);
        SolutionStep step = {position_ref(answer_position(answer, made + 1)), made + 1,
                             answer_describe_move(answer, made),
                             answer_has_costs(answer) ? g_strdup_printf(_("%s in all"), so_far)
                                                      : NULL};
        g_array_append_val(steps, step);
    }
}

/* Breadth first, so that the outcomes of one choice lead to neighbouring steps. */
static void add_plan(GArray *steps, const Answer *answer)
{
    const GArray *plan = answer->result.plan;
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(guint));
    guint first = plan_first_child(plan, PLAN_ROOT);

    g_array_append_val(choices, first);
    g_array_append_val(steps,
                       ((SolutionStep){position_ref(answer_position(answer, 0)), .number = 1}));
    for (guint i = 0; i < steps->len; i++) {
        guint choice = g_array_index(choices, guint, i);
        const Position *before = g_array_index(steps, SolutionStep, i).position;
        g_autoptr(Position) chosen = position_after(before, plan_move(plan, choice));
        GString *details = g_string_new(NULL);

        for (guint outcome = plan_first_child(plan, choice); outcome != NO_PLAN_STEP;
             outcome = plan_next_sibling(plan, outcome)) {
            g_autofree char *words = puzzle->describe_move(chosen, plan_move(plan, outcome));
            guint next = plan_first_child(plan, outcome);
            g_string_append_printf(details, "%s• ", details->len > 0 ? "\n" : "");
            if (next == NO_PLAN_STEP) {
                g_string_append(details, words);
                continue;
            }
            SolutionStep step = {position_after(chosen, plan_move(plan, outcome)),
                                 .number = steps->len + 1};
            g_array_append_val(choices, next);
            g_array_append_val(steps, step);
            /* Translators: an outcome, and the step of the plan that follows it. */
            g_string_append_printf(details, _("%s → step %u"), words, step.number);
        }
        SolutionStep *step = &g_array_index(steps, SolutionStep, i);
        step->words = puzzle->describe_move(before, plan_move(plan, choice));
        step->details = g_string_free(details, FALSE);
    }
}

GArray *solution_steps_new(const Answer *answer)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(SolutionStep));
    g_array_set_clear_func(steps, clear_step);
    (answer->result.plan->len > 0 ? add_plan : add_path)(steps, answer);
    return steps;
}
