#include "puzzle/wording/transcript.h"
#include "puzzle/wording/wording.h"
#include "search/plan.h"

#include <glib/gi18n.h>

#define INDENT 2

static char *play(const Position *position, G_GNUC_UNUSED guint moves, Cost cost)
{
    return position_puzzle(position)->and_or.describe_cost(cost);
}

static char *solved(const Answer *answer)
{
    g_autofree char *cost = play(answer_position(answer, 0), 0, answer_cost(answer));
    if (answer->result.plan->len == 0)
        return g_strdup(_("Already solved: only one case is left"));
    /* Translators: %s is as "3 weighings". */
    return g_strdup_printf(_("Solved with %s at worst, the fewest possible"), cost);
}

static char *explain(const Answer *answer)
{
    if (answer->result.status == SEARCH_UNSOLVABLE)
        return g_strdup(_("Every choice has an outcome that settles nothing."));
    if (answer->result.status != SEARCH_LIMIT)
        return NULL;
    return g_strdup(report_limit_advice(answer, _("Raise the limit in the options.")));
}

static void append_below(GString *text, const Position *position, const GArray *plan, guint parent,
                         int indent)
{
    for (guint step = plan_first_child(plan, parent); step != NO_PLAN_STEP;
         step = plan_next_sibling(plan, step)) {
        g_autoptr(Position) after = position_after(position, plan_move(plan, step));
        g_autofree char *words =
            position_puzzle(position)->describe_move(position, plan_move(plan, step));
        g_string_append_printf(text, "%*s%s\n", indent, "", words);
        append_below(text, after, plan, step, indent + INDENT);
    }
}

static char *solution(const Answer *answer)
{
    GString *text = g_string_new(NULL);
    append_below(text, answer_position(answer, 0), answer->result.plan, PLAN_ROOT, 0);
    return g_string_free(text, FALSE);
}

static char *step(const Answer *answer, Instant cursor)
{
    StepKind kind = trace_step(answer->result.trace, cursor)->kind;
    if (kind == STEP_GENERATE)
        return transcript_traced_move(answer, cursor);
    if (kind != STEP_PROVE && kind != STEP_REFUTE)
        return transcript_path_step(answer, cursor);

    g_autoptr(Position) position = answer_traced_position(answer, cursor);
    g_autofree char *state = transcript_state(position);
    return g_strdup_printf(kind == STEP_PROVE ? _("Proved: %s") : _("Failed: %s"), state);
}

static char *hint(G_GNUC_UNUSED const Answer *plan, G_GNUC_UNUSED guint moves_left)
{
    return g_strdup(_("Nothing does better in the worst case. Press Hint again to make the move."));
}

const Wording and_or_wording = {
    .impossible = N_("Impossible: no plan settles every case"),
    .unsolvable = N_("No plan can settle every case"),
    .finished = N_("The answer has been given"),
    .solved = solved,
    .explain = explain,
    .effort = path_effort,
    .progress = path_progress,
    .solution = solution,
    .step = step,
    .play = play,
    .hint = hint,
    .review = path_review,
};
