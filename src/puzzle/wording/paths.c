#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

static char *describe_cost(const Answer *answer)
{
    return report_path_cost(answer_position(answer, 0), answer_cost(answer));
}

static char *path_headline(const Answer *answer)
{
    guint length = answer_length(answer);
    gboolean optimal = answer->result.optimal;
    g_autofree char *moves = report_count(length);
    g_autofree char *cost = describe_cost(answer);

    if (answer_problem(answer)->cost == NULL)
        return g_strdup_printf(optimal
                                   ? ngettext("Solved in %s move, the fewest possible",
                                              "Solved in %s moves, the fewest possible", length)
                                   : ngettext("Solved in %s move, not proved shortest",
                                              "Solved in %s moves, not proved shortest", length),
                               moves);
    return g_strdup_printf(
        optimal ? ngettext("Solved in %s move at a cost of %s, the least possible",
                           "Solved in %s moves at a cost of %s, the least possible", length)
                : ngettext("Solved in %s move at a cost of %s, not proved cheapest",
                           "Solved in %s moves at a cost of %s, not proved cheapest", length),
        moves, cost);
}

static char *count_headline(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    g_autofree char *exact = report_count(result->count);
    g_autofree char *count =
        result->count < MOST_COUNTED ? g_strdup(exact) : g_strdup_printf(_("At least %s"), exact);
    g_autofree char *moves = report_count(answer_length(answer));
    g_autofree char *cost = describe_cost(answer);

    if (result->strategy->finds_all && answer->query.options.limits_depth)
        return g_strdup_printf(ngettext("%s solution without loops, within the depth limit",
                                        "%s solutions without loops, within the depth limit",
                                        result->count),
                               count);
    if (result->strategy->finds_all)
        return g_strdup_printf(
            ngettext("%s solution without loops", "%s solutions without loops", result->count),
            count);
    if (result->strategy->weighs_costs && answer_problem(answer)->cost != NULL)
        return g_strdup_printf(ngettext("%s cheapest solution, at a cost of %s",
                                        "%s cheapest solutions, at a cost of %s", result->count),
                               count, cost);
    return g_strdup_printf(ngettext("%s shortest solution, of length %s",
                                    "%s shortest solutions, of length %s", result->count),
                           count, moves);
}

static char *solved_headline(const Answer *answer)
{
    if (answer_length(answer) == 0)
        return g_strdup(_("Already solved: the start is the goal"));
    return answer->result.count > 0 ? count_headline(answer) : path_headline(answer);
}

static gboolean keeps_repeats(const Answer *answer)
{
    Repeats repeats = strategy_repeats(answer->query.strategy, &answer->query.options);
    return repeats == REPEATS_NONE || repeats == REPEATS_PARENT;
}

/* Without a table, the rounds of a depth-first search reach a cell once for each path to it. */
static gboolean retraces_grid(const Answer *answer)
{
    const Query *query = &answer->query;
    return position_puzzle(answer_position(answer, 0))->is_on_grid &&
           query->strategy->pseudocode != NULL && query->strategy->pseudocode->has_rounds &&
           strategy_repeats(query->strategy, &query->options) != REPEATS_TABLE;
}

static const char *limit_advice(const Answer *answer)
{
    const Strategy *strategy = answer->query.strategy;
    SearchLimit limit = answer->result.limit;

    if (strategy->exhaustive)
        return _("There are more states to find. Raise the limit, or explore a smaller puzzle.");
    if (limit == LIMIT_DEPTH)
        return _("No solution is that short, and deeper states were not tried. Raise the limit.");
    if (limit == LIMIT_LENGTH)
        return _("Try a strategy that looks for the shortest.");
    if (retraces_grid(answer))
        return _("Very many paths lead to each cell, and this search tries them all. Drop every "
                 "state seen before, or try A*.");
    if (keeps_repeats(answer))
        return _("With repeated states kept, the tree can grow without end. Drop them, or raise "
                 "the limit.");
    if (answer->query.options.find != FIND_FIRST)
        return _("Raise the limit, or look for the first solution only.");
    if (strategy == position_puzzle(answer_position(answer, 0))->solvers.automatic)
        return _("Raise the limit, or stop the searches on other tabs.");
    if (limit == LIMIT_TIME || limit == LIMIT_NODES || !answer_problem(answer)->vast ||
        strategy == &strategy_idastar)
        return _("Raise the limit in the options, or try the automatic strategy.");
    return _("Raise the limit in the options, or try IDA*, which needs almost no memory.");
}

static char *explain_loop(Loop loop)
{
    return g_strdup_printf(
        ngettext("The search went round in a loop, back to the same state after %u move. Drop "
                 "loops on the path, or set a depth limit.",
                 "The search went round in a loop, back to the same state after %u moves. Drop "
                 "loops on the path, or set a depth limit.",
                 loop.length),
        loop.length);
}

static char *explain_impossibility(const Answer *answer)
{
    guint64 reachable = answer->result.reachable;
    g_autofree char *count = report_count(reachable);
    if (reachable == 0)
        return g_strdup(_("The search tried every state that can be reached."));
    return g_strdup_printf(ngettext("Only %s state can be reached, and it is not the goal.",
                                    "%s states can be reached, and none of them is the goal.",
                                    reachable),
                           count);
}

/* A result does not record which cause had an effect, so all are given as possible. */
static char *why_heuristic_may_miss(const SearchResult *result)
{
    const Heuristic *heuristic = result->heuristic;
    g_autofree char *weight = report_cost(options_h_weight(&result->options));
    if (heuristic_bounds_cost(heuristic, &result->options))
        return g_strdup_printf(
            _("With this weight on h, the cost is at most %s times the cheapest."), weight);

    g_autofree char *weighted = g_strdup_printf(_("h has a weight of %s"), weight);
    const char *causes[4] = {0};
    guint count = 0;
    if (options_h_weight(&result->options) > 1)
        causes[count++] = weighted;
    if (!heuristic->admissible)
        causes[count++] = _("h overestimates somewhere");
    if (!heuristic->consistent && result->options.reopening == REOPEN_NO)
        causes[count++] = _("h is not consistent and reopening is off");

    /* Translators: this separates the possible causes of a costlier path. */
    g_autofree char *list = g_strjoinv(C_("causes", "; "), (char **)causes);
    return g_strdup_printf(ngettext("A cheaper path may have been missed. Possible cause: %s.",
                                    "A cheaper path may have been missed. Possible causes: %s.",
                                    count),
                           list);
}

static char *why_not_optimal(const Answer *answer)
{
    const Strategy *strategy = answer->result.strategy;
    if (query_is_anytime(&answer->query, answer_position(answer, 0)))
        return g_strdup(_("A longer search may find a shorter one than this."));
    if (strategy != answer->query.strategy)
        return g_strdup(
            _("The search for the shortest reached its limit, so a quicker method found this "
              "one. To look for longer, raise the limit."));
    if (!strategy->seeks_shortest && answer->result.count == 0)
        return g_strdup(_("This strategy does not look for the shortest solution."));
    if (strategy->informed)
        return why_heuristic_may_miss(&answer->result);
    return g_strdup(
        _("This strategy finds the fewest moves, and ignores their costs. Uniform-cost search "
          "finds the cheapest."));
}

static char *explain_unproved(const Answer *answer)
{
    guint bound = answer->result.lower_bound;
    g_autofree char *moves = report_count(bound);
    g_autofree char *least =
        bound > 0 ? g_strdup_printf(ngettext("No solution has fewer than %s move.",
                                             "No solution has fewer than %s moves.", bound),
                                    moves)
                  : NULL;
    g_autofree char *why = why_not_optimal(answer);
    return least != NULL ? g_strjoin(" ", least, why, NULL) : g_steal_pointer(&why);
}

static char *explain_solution(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    if (answer_list_is_cut(answer))
        return report_cut_list(answer);
    if (result->count == MOST_COUNTED)
        return g_strdup(_("There are too many to count exactly."));
    if (result->count > 0 && result->strategy->finds_all)
        return NULL;
    if (result->count > 0 && result->optimal &&
        (!result->strategy->seeks_shortest ||
         (result->heuristic != NULL &&
          !heuristic_finds_cheapest(result->heuristic, &result->options))))
        return g_strdup(_("An exact second pass found these. The strategy alone may miss them."));
    if (result->optimal && result->strategy == &strategy_frontier)
        return g_strdup(
            _("It keeps no parents, so its counts include the sweeps that recover the path."));
    if (result->optimal)
        return NULL;
    return explain_unproved(answer);
}

static char *explain(const Answer *answer)
{
    if (answer->result.loop.length > 0)
        return explain_loop(answer->result.loop);
    switch (answer->result.status) {
    case SEARCH_SOLVED:
        return explain_solution(answer);
    case SEARCH_UNSOLVABLE:
        return explain_impossibility(answer);
    case SEARCH_LIMIT:
        return g_strdup(report_limit_advice(answer, limit_advice(answer)));
    default:
        return NULL;
    }
}

char *path_effort(const SearchStats *stats)
{
    g_autofree char *expanded = report_count(stats->expanded);
    g_autofree char *stored = report_count(stats->peak_stored);
    return g_strdup_printf(ngettext("%s state expanded · %s held at most",
                                    "%s states expanded · %s held at most", stats->expanded),
                           expanded, stored);
}

char *path_progress(G_GNUC_UNUSED const Position *start, const SearchMonitor *monitor,
                    double seconds)
{
    g_autofree char *expanded = report_count(monitor->expanded);
    g_autofree char *stored = report_count(monitor->stored);
    g_autofree char *found = report_count(monitor->found);

    if (monitor->found > 0)
        return g_strdup_printf(_("%s found · %s states expanded · %.1f s"), found, expanded,
                               seconds);
    return g_strdup_printf(_("%s %u · %s states expanded · %s held · %.1f s"),
                           monitor->informed ? _("Bound") : _("Depth"), (guint)monitor->depth,
                           expanded, stored, seconds);
}

char *path_play(const Position *position, guint moves, Cost cost)
{
    g_autofree char *count = report_count(moves);
    g_autofree char *total = report_path_cost(position, cost);
    if (position_problem(position)->cost == NULL)
        return g_strdup_printf(ngettext("%s move", "%s moves", moves), count);
    return g_strdup_printf(ngettext("%s move at a cost of %s", "%s moves at a cost of %s", moves),
                           count, total);
}

static char *hint(const Answer *plan, guint moves_left)
{
    g_autofree char *count = report_count(moves_left);
    if (plan->result.optimal && answer_problem(plan)->cost == NULL)
        return g_strdup_printf(
            ngettext("The goal is %s move away. Press Hint again to make the move.",
                     "The goal is %s moves away. Press Hint again to make the move.", moves_left),
            count);
    return g_strdup_printf(ngettext("This way takes %s move. Press Hint again to make the move.",
                                    "This way takes %s moves. Press Hint again to make the move.",
                                    moves_left),
                           count);
}

char *path_review(const Answer *best, Cost cost)
{
    gboolean weighted = answer_has_costs(best);
    if (!answer_is_solved(best))
        return g_strdup(_("The fewest possible could not be worked out."));

    g_autofree char *least =
        weighted ? describe_cost(best) : report_count((guint64)answer_cost(best));
    if (!best->result.optimal)
        return g_strdup_printf(_("The solver took %s, which is not proved to be the fewest."),
                               least);
    if (!cost_less(answer_cost(best), cost))
        return g_strdup(weighted ? _("Perfect: that is the least possible cost.")
                                 : _("Perfect: that is the fewest possible."));
    return g_strdup_printf(weighted ? _("The least possible cost is %s. Restart to try again.")
                                    : _("The fewest possible is %s. Restart to try again."),
                           least);
}

const Wording path_wording = {
    .impossible = N_("Impossible: no moves lead to this goal"),
    .unsolvable = N_("This position cannot reach the goal"),
    .finished = N_("The board already matches the goal"),
    .solved = solved_headline,
    .explain = explain,
    .effort = path_effort,
    .progress = path_progress,
    .solution = transcript_moves,
    .step = transcript_path_step,
    .play = path_play,
    .hint = hint,
    .review = path_review,
};
