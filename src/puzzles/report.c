#include "puzzles/report.h"

#include "search/memory-budget.h"

#include <glib/gi18n.h>

char *report_count(guint64 count)
{
    if (count < 1000)
        return g_strdup_printf("%u", (guint)count);
    g_autofree char *thousands = report_count(count / 1000);
    return g_strdup_printf("%s,%03u", thousands, (guint)(count % 1000));
}

char *report_duration(double seconds)
{
    if (seconds >= 1)
        return g_strdup_printf(_("%.1f s"), seconds);
    if (seconds >= 0.01)
        return g_strdup_printf(_("%.0f ms"), seconds * 1000);
    return g_strdup_printf(_("%.1f ms"), MAX(seconds * 1000, 0.1));
}

char *report_cost(Cost cost)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.13g", cost));
}

static char *path_headline(const Answer *answer)
{
    guint length = answer_length(answer);
    gboolean optimal = answer->result.optimal;
    g_autofree char *moves = report_count(length);
    g_autofree char *cost = report_cost(answer_cost(answer));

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
    g_autofree char *cost = report_cost(answer_cost(answer));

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

static char *limit_headline(const Answer *answer)
{
    const SearchLimits *limits = &answer->query.options.limits;
    g_autofree char *nodes = report_count(limits->nodes);
    g_autofree char *mebibytes = report_count(answer->memory_limit / MEBIBYTE);
    g_autofree char *moves = report_count(MOST_MOVES);

    switch (answer->result.limit) {
    case LIMIT_DEPTH:
        return g_strdup_printf(_("Stopped at the depth limit of %u"), answer->query.options.depth);
    case LIMIT_LENGTH:
        return g_strdup_printf(_("The solution found is longer than the limit of %s moves"), moves);
    case LIMIT_TIME:
        return g_strdup_printf(_("Stopped at the time limit of %g s"), limits->seconds);
    case LIMIT_NODES:
        return g_strdup_printf(_("Stopped at the node limit of %s"), nodes);
    case LIMIT_MEMORY:
        return g_strdup_printf(_("Stopped at the memory limit of %s MiB"), mebibytes);
    default:
        return g_strdup(_("Stopped: the computer has no more memory to give"));
    }
}

char *report_headline(const Answer *answer)
{
    switch (answer->result.status) {
    case SEARCH_SOLVED:
        return solved_headline(answer);
    case SEARCH_UNSOLVABLE:
        return g_strdup(_("Impossible: no moves lead to this goal"));
    case SEARCH_LIMIT:
        return limit_headline(answer);
    default:
        return g_strdup(_("Stopped before the search was done"));
    }
}

static gboolean keeps_repeats(const Answer *answer)
{
    Repeats repeats = strategy_repeats(answer->query.strategy, &answer->query.options);
    return repeats == REPEATS_NONE || repeats == REPEATS_PARENT;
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
    if (answer->query.options.limits.of_comparison && limit != LIMIT_NODES)
        return _("That was its budget in the comparison. Solve runs it without one.");
    if (keeps_repeats(answer))
        return _("With repeated states kept, the tree can grow without end. Drop them, or raise "
                 "the limit.");
    if (answer->query.options.find != FIND_FIRST)
        return _("Raise the limit, or look for the first solution only.");
    if (strategy == position_puzzle(answer_position(answer, 0))->automatic)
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
    if (answer->reason != NULL)
        return g_strdup(answer->reason);
    if (reachable == 0)
        return g_strdup(_("The search tried every state that can be reached."));
    return g_strdup_printf(ngettext("Only %s state can be reached, and it is not the goal.",
                                    "%s states can be reached, and none of them is the goal.",
                                    reachable),
                           count);
}

static const char *why_not_optimal(const Answer *answer)
{
    const Strategy *strategy = answer->result.strategy;
    if (strategy != answer->query.strategy)
        return _("The search for the shortest reached its limit, so a quicker method found this "
                 "one. To look for longer, choose a strategy yourself.");
    if (!strategy->seeks_shortest && answer->result.count == 0)
        return _("This strategy does not look for the shortest solution.");
    if (strategy->informed)
        return _("The heuristic overestimates somewhere, so a cheaper path may have been missed.");
    return _("This strategy counts moves and ignores their costs. Uniform-cost search finds the "
             "cheapest.");
}

static char *explain_solution(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    g_autofree char *listed = report_count(answer_choices(answer));

    if (answer_choices(answer) > 0 && answer_choices(answer) < result->count)
        return g_strdup_printf(_("Only the first %s are listed."), listed);
    if (result->count == MOST_COUNTED)
        return g_strdup(_("There are too many to count exactly."));
    if (result->count > 0 && result->strategy->finds_all)
        return NULL;
    if (result->count > 0 && result->optimal &&
        (!result->strategy->seeks_shortest ||
         (result->heuristic != NULL && !result->heuristic->admissible)))
        return g_strdup(_("An exact second pass found these. The strategy alone may miss them."));
    if (result->optimal && result->strategy == &strategy_frontier)
        return g_strdup(
            _("It keeps no parents, so its counts include the sweeps that recover the path."));
    if (result->optimal)
        return NULL;
    return g_strdup(why_not_optimal(answer));
}

char *report_explanation(const Answer *answer)
{
    if (answer->result.loop.length > 0)
        return explain_loop(answer->result.loop);
    switch (answer->result.status) {
    case SEARCH_SOLVED:
        return explain_solution(answer);
    case SEARCH_UNSOLVABLE:
        return explain_impossibility(answer);
    case SEARCH_LIMIT:
        return g_strdup(limit_advice(answer));
    default:
        return NULL;
    }
}

char *report_method(const SearchResult *result)
{
    if (result->heuristic == NULL)
        return g_strdup(_(result->strategy->name));
    /* Translators: a strategy and its heuristic. */
    return g_strdup_printf(_("%s, %s"), _(result->strategy->name), _(result->heuristic->name));
}

static char *describe_attempts(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    /* The counts then cover the attempt that was given up, too. */
    if (result->strategy != answer->query.strategy && answer_is_solved(answer) && !result->optimal)
        return g_strdup_printf(_("%s, ending with “%s”"), _(answer->query.strategy->name),
                               _(result->strategy->name));
    return report_method(result);
}

char *report_effort(const Answer *answer)
{
    const SearchStats *stats = &answer->result.stats;
    if (stats->expanded == 0)
        return NULL;

    g_autofree char *method = describe_attempts(answer);
    g_autofree char *expanded = report_count(stats->expanded);
    g_autofree char *stored = report_count(stats->peak_stored);
    g_autofree char *duration = report_duration(stats->seconds);
    /* Translators: the strategy, two counts of states and a time. */
    return g_strdup_printf(ngettext("%s · %s state expanded · %s held at most · %s",
                                    "%s · %s states expanded · %s held at most · %s",
                                    stats->expanded),
                           method, expanded, stored, duration);
}

char *report_progress(const SearchMonitor *monitor, double seconds)
{
    g_autofree char *expanded = report_count(monitor->expanded);
    g_autofree char *stored = report_count(monitor->stored);
    return g_strdup_printf(_("%s %u · %s states expanded · %s held · %.1f s"),
                           monitor->informed ? _("Bound") : _("Depth"), (guint)monitor->depth,
                           expanded, stored, seconds);
}

static void append_part(GString *text, const char *title, const char *value)
{
    g_string_append(text, text->len > 0 ? " · " : "");
    /* Translators: an option and its value. */
    g_string_append_printf(text, _("%s: %s"), title, value);
}

static void append_limit(GString *text, const char *title, guint64 limit)
{
    g_autofree char *value = report_count(limit);
    if (limit > 0)
        append_part(text, title, value);
}

char *report_options(const Query *query)
{
    SearchOptions options = strategy_options(query->strategy, &query->options);
    GString *text = g_string_new(NULL);

    for (QueryOptionId id = 0; id < QUERY_CHOICES; id++) {
        const PuzzleOption *option = &query_options[id].text;
        guint choice = query_choice(query, id);
        if (choice != query_choice(&(Query){.strategy = query->strategy}, id))
            append_part(text, _(option->title), _(option->choices[choice].name));
    }
    append_limit(text, _("Depth limit"), options.limits_depth ? options.depth : 0);
    append_limit(text, _("Time limit"), (guint64)options.limits.seconds);
    append_limit(text, _("Node limit"), options.limits.nodes);
    return g_string_free(text, FALSE);
}
