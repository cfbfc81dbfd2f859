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

static char *solved_headline(const Answer *answer)
{
    guint length = answer_length(answer);
    g_autofree char *count = report_count(length);
    if (length == 0)
        return g_strdup(_("Already solved: the start is the goal"));
    if (answer->result.optimal)
        return g_strdup_printf(ngettext("Solved in %s move, the fewest possible",
                                        "Solved in %s moves, the fewest possible", length),
                               count);
    return g_strdup_printf(ngettext("Solved in %s move, not proved shortest",
                                    "Solved in %s moves, not proved shortest", length),
                           count);
}

static char *limit_headline(const Answer *answer)
{
    const SearchLimits *limits = &answer->query.options.limits;
    g_autofree char *nodes = report_count(limits->nodes);
    g_autofree char *mebibytes = report_count(answer->memory_limit / MEBIBYTE);

    switch (answer->result.limit) {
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

static const char *limit_advice(const Answer *answer)
{
    if (answer->query.strategy->exhaustive)
        return _("There are more states to find. Raise the limit, or explore a smaller puzzle.");
    if (answer->query.strategy == position_puzzle(answer_position(answer, 0))->automatic)
        return _("Raise the limit, or stop the searches on other tabs.");
    if (answer->result.limit == LIMIT_TIME || answer->result.limit == LIMIT_NODES)
        return _("Raise the limit in the options, or try the automatic strategy.");
    return _("Raise the limit in the options, or try IDA*, which needs almost no memory.");
}

char *report_explanation(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    if (result->status == SEARCH_LIMIT)
        return g_strdup(limit_advice(answer));
    if (result->status == SEARCH_UNSOLVABLE)
        return g_strdup(answer->reason != NULL
                            ? answer->reason
                            : _("The search tried every state that can be reached."));
    if (result->status != SEARCH_SOLVED || result->optimal)
        return NULL;
    if (result->strategy != answer->query.strategy)
        return g_strdup(_("The search for the shortest reached its limit, so a quicker method "
                          "found this one. To look for longer, choose IDA*."));
    return g_strdup(_("This strategy does not look for the shortest solution."));
}

static char *describe_method(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    /* The counts then cover the attempt that was given up, too. */
    if (result->strategy != answer->query.strategy && answer_is_solved(answer) && !result->optimal)
        return g_strdup_printf(_("%s, ending with “%s”"), _(answer->query.strategy->name),
                               _(result->strategy->name));
    if (result->heuristic == NULL)
        return g_strdup(_(result->strategy->name));
    /* Translators: a strategy and its heuristic. */
    return g_strdup_printf(_("%s, %s"), _(result->strategy->name), _(result->heuristic->name));
}

char *report_effort(const Answer *answer)
{
    const SearchStats *stats = &answer->result.stats;
    if (stats->expanded == 0)
        return NULL;

    g_autofree char *method = describe_method(answer);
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

char *report_moves(const Answer *answer)
{
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    guint length = answer_length(answer);
    int digits = g_snprintf(NULL, 0, "%u", length);
    if (length == 0)
        return g_strdup("");

    GString *text = g_string_new(_(puzzle->move_legend));
    for (guint step = 0; step < length; step++) {
        g_autofree char *code =
            puzzle->format_move(answer_position(answer, step), answer_move(answer, step));
        g_string_append_printf(text, "%s%s", step % 40 == 0 ? "\n" : " ", code);
    }
    g_string_append(text, "\n\n");
    for (guint step = 0; step < length; step++) {
        g_autofree char *words =
            puzzle->describe_move(answer_position(answer, step), answer_move(answer, step));
        g_string_append_printf(text, "%*u. %s\n", digits, step + 1, words);
    }
    return g_string_free(text, FALSE);
}

char *report_solution(const Answer *answer)
{
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    g_autofree char *start = puzzle->format(answer_position(answer, 0));
    g_autofree char *goal = puzzle->format(answer_position(answer, answer_length(answer)));
    g_autofree char *ends = g_strdup_printf(_("Start: %s\nGoal: %s"), start, goal);
    g_autofree char *headline = report_headline(answer);
    g_autofree char *moves = report_moves(answer);
    return g_strdup_printf("%s\n%s\n\n%s", ends, headline, moves);
}
