#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

static char *solved(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    g_autofree char *count = report_count(result->count);
    g_autofree char *distinct = report_count(result->distinct);

    if (answer_length(answer) == 0)
        return g_strdup(_("Already solved: every piece is in place"));
    if (result->count == 0)
        return g_strdup(_("Solved: every piece fits"));
    if (result->count == result->distinct)
        return g_strdup_printf(ngettext("%s solution", "%s solutions", result->count), count);
    return g_strdup_printf(_("%s solutions, or %s with mirror images counted once"), count,
                           distinct);
}

static const char *advice(const Answer *answer)
{
    if (answer->query.options.find != FIND_FIRST)
        return _("Raise the limit, or look for the first solution only.");
    return answer->query.strategy == position_puzzle(answer_position(answer, 0))->solvers.automatic
               ? _("Raise the limit, or stop the searches on other tabs.")
               : _("Raise the limit in the options, or try the automatic strategy.");
}

static char *explain(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    g_autofree char *count = report_count(result->count);
    g_autofree char *found =
        result->count > 0 ? g_strdup_printf(_("Solutions found by then: %s."), count) : NULL;

    switch (result->status) {
    case SEARCH_SOLVED:
        if (answer_list_is_cut(answer))
            return report_cut_list(answer);
        return answer->query.options.mirrors == MIRRORS_DROPPED && result->distinct < result->count
                   ? g_strdup(_("Of each set of mirror images, one is listed."))
                   : NULL;
    case SEARCH_UNSOLVABLE:
        return g_strdup(_("Every way to go on runs into a conflict."));
    case SEARCH_LIMIT:
        return g_strjoin(" ", report_limit_advice(answer, advice(answer)), found, NULL);
    default:
        return g_steal_pointer(&found);
    }
}

static char *effort(const SearchStats *stats)
{
    g_autofree char *placed = report_count(stats->generated);
    g_autofree char *rejected = report_count(stats->rejected);
    return stats->rejected > 0 ? g_strdup_printf(_("%s placed · %s rejected"), placed, rejected)
                               : g_strdup_printf(_("%s placed"), placed);
}

static char *progress(const Position *start, const SearchMonitor *monitor, double seconds)
{
    g_autofree char *share = report_share_done(monitor, seconds);
    if (share == NULL)
        return path_progress(start, monitor, seconds);
    g_autofree char *count = report_count(monitor->found);
    g_autofree char *found = monitor->found > 0 ? g_strdup_printf(_("%s found"), count) : NULL;
    return g_strjoin(" · ", share, found, NULL);
}

static char *solution(const Answer *answer)
{
    const Position *last = answer_position(answer, answer_length(answer));
    g_autofree char *line = position_format_state(last);
    g_autofree char *board = position_puzzle(last)->notation.format_board(last);
    return g_strconcat(line, "\n", board, NULL);
}

static char *brief(const Answer *answer)
{
    return answer_is_solved(answer) && answer->result.count == 0
               ? position_format_state(answer_position(answer, answer_length(answer)))
               : NULL;
}

static char *step(const Answer *answer, Instant cursor)
{
    StepKind kind = trace_step(answer->result.trace, cursor)->kind;
    g_autoptr(Position) position = answer_traced_position(answer, cursor);
    g_autofree char *move = transcript_traced_move(answer, cursor);
    g_autofree char *state = transcript_state(position);

    if (kind == STEP_DROP_ILLEGAL) {
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
        return g_strdup_printf(_("%s: rejected. %s"), move, diagnosis->reason);
    }
    if (kind == STEP_EXPAND || kind == STEP_GOAL)
        return g_strdup_printf(kind == STEP_GOAL ? _("Solution: %s") : _("Extend %s"), state);
    if (move == NULL)
        return NULL;
    return g_strdup_printf(kind == STEP_BACKTRACK ? _("%s: taken back") : _("%s: placed"), move);
}

static char *hint(G_GNUC_UNUSED const Answer *plan, G_GNUC_UNUSED guint moves_left)
{
    return g_strdup(_("It leads to a solution. Press Hint again to make the move."));
}

/* Lifting a piece is a move too, but costs nothing. */
static char *play(G_GNUC_UNUSED const Position *position, G_GNUC_UNUSED guint moves, Cost cost)
{
    g_autofree char *count = report_count((guint64)cost);
    return g_strdup_printf(ngettext("%s placement", "%s placements", (gulong)cost), count);
}

static char *review(const Answer *best, Cost cost)
{
    return g_strdup(answer_is_solved(best) && cost <= answer_length(best)
                        ? _("Perfect: no piece had to be moved.")
                        : _("Every piece fits. Restart to look for another solution."));
}

const Wording constraint_wording = {
    .impossible = N_("Impossible: this position cannot be completed"),
    .unsolvable = N_("This position cannot be completed"),
    .finished = N_("Every piece is in place, and fits"),
    .solved = solved,
    .explain = explain,
    .effort = effort,
    .progress = progress,
    .solution = solution,
    .brief = brief,
    .step = step,
    .play = play,
    .hint = hint,
    .review = review,
};
