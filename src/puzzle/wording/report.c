#include "puzzle/wording/report.h"

#include "puzzle/wording/given-heuristic.h"
#include "puzzle/wording/wording.h"
#include "search/store/memory-budget.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_SPELT_OUT 1e15

char *report_count(guint64 count)
{
    if (count < 1000)
        return g_strdup_printf("%u", (guint)count);
    g_autofree char *thousands = report_count(count / 1000);
    return g_strdup_printf("%s,%03u", thousands, (guint)(count % 1000));
}

char *report_power_of_ten(guint exponent)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    g_autofree char *digits = g_strdup_printf("%u", exponent);
    GString *text = g_string_new("10");
    for (const char *digit = digits; *digit != '\0'; digit++)
        g_string_append(text, raised[*digit - '0']);
    return g_string_free(text, FALSE);
}

char *report_magnitude(double magnitude)
{
    guint exponent = (guint)magnitude;
    long hundredths = lround(100 * pow(10, magnitude - exponent));
    if (hundredths == 1000) {
        hundredths = 100;
        exponent++;
    }
    g_autofree char *power = report_power_of_ten(exponent);
    return g_strdup_printf("%ld.%02ld×%s", hundredths / 100, hundredths % 100, power);
}

char *report_amount(double amount)
{
    return amount <= MOST_SPELT_OUT ? report_count((guint64)round(amount))
                                    : report_magnitude(log10(amount));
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

char *report_rounded_cost(Cost cost)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *exact = report_cost(cost);
    const char *point = strchr(exact, '.');
    return point != NULL && strlen(point) > strlen(".00")
               ? g_strdup(g_ascii_formatd(text, sizeof text, "%.2f", cost))
               : g_steal_pointer(&exact);
}

char *report_cost_in(const Position *position, Cost cost)
{
    return position_puzzle(position)->is_on_grid ? report_rounded_cost(cost) : report_cost(cost);
}

char *report_path_cost(const Position *position, Cost cost)
{
    g_autofree char *plain = report_cost_in(position, cost);
    GString *text = g_string_new(plain);
    for (gssize comma = (gssize)strspn(plain, "0123456789") - 3; comma > 0; comma -= 3)
        g_string_insert_c(text, comma, ',');
    return g_string_free(text, FALSE);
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
        return answer_wording(answer)->solved(answer);
    case SEARCH_UNSOLVABLE:
        return g_strdup(_(answer_wording(answer)->impossible));
    case SEARCH_LIMIT:
        return limit_headline(answer);
    default:
        return g_strdup(_("Stopped before the search was done"));
    }
}

char *report_explanation(const Answer *answer)
{
    if (answer->result.status == SEARCH_UNSOLVABLE && answer->reason != NULL)
        return g_strdup(answer->reason);
    return answer_wording(answer)->explain(answer);
}

char *report_playback_explanation(const Answer *answer)
{
    const Wording *wording = answer_wording(answer);
    return wording->explain_in_playback != NULL ? wording->explain_in_playback(answer)
                                                : report_explanation(answer);
}

const char *report_limit_advice(const Answer *answer, const char *usual)
{
    SearchLimit limit = answer->result.limit;
    if (limit == LIMIT_SYSTEM_MEMORY)
        return _("A higher memory limit will not help. Try another strategy, or a smaller puzzle.");
    if (answer->query.options.limits.of_comparison &&
        (limit == LIMIT_TIME || limit == LIMIT_MEMORY))
        return _("That was its budget in the comparison. Solve runs it without one.");
    return usual;
}

char *report_cut_list(const Answer *answer)
{
    g_autofree char *listed = report_count(answer_choices(answer));
    return g_strdup_printf(_("Only the first %s are listed."), listed);
}

/* Returns NULL if all are as usual. */
static char *list_conventions(const SearchOptions *options)
{
    static const char *const ties[] = {
        [TIES_DEEPER] = N_("ties to the deeper"),
        [TIES_OLDER] = N_("ties to the older"),
        [TIES_NEWER] = N_("ties to the newer"),
        [TIES_NAME] = N_("ties by name"),
    };
    g_autofree char *number = report_cost(options_h_weight(options));
    g_autofree char *weight = g_strdup_printf("W\u00a0=\u00a0%s", number);
    const char *const parts[] = {
        options_h_weight(options) != 1 ? weight : NULL,
        options->order == ORDER_NAME ? _("name order") : NULL,
        options->ties != TIES_USUAL ? _(ties[options->ties]) : NULL,
        options->reopening == REOPEN_NO ? _("no reopening") : NULL,
        options_switch_is_on(options, SWITCH_TRANSPOSITIONS) ? NULL : _("no table"),
        options_switch_is_on(options, SWITCH_ORDERING) ? NULL : _("no ordering"),
        options_switch_is_on(options, SWITCH_QUIESCENCE) ? _("quiescence") : NULL,
        options_switch_is_on(options, SWITCH_FUTILITY) ? _("futility pruning") : NULL,
    };
    char *list = NULL;

    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] == NULL)
            continue;
        g_autofree char *earlier = list;
        list =
            earlier != NULL ? g_strdup_printf(_("%s, %s"), earlier, parts[i]) : g_strdup(parts[i]);
    }
    return list;
}

char *report_strategy(const SearchResult *result)
{
    if (result->heuristic == NULL || g_str_equal(result->heuristic->id, GIVEN_HEURISTIC_ID))
        return g_strdup(_(result->strategy->name));
    /* Translators: a strategy and its heuristic, or two items of a list. */
    return g_strdup_printf(_("%s, %s"), _(result->strategy->name), _(result->heuristic->name));
}

char *report_add_conventions(const char *method, const SearchOptions *options)
{
    g_autofree char *conventions = list_conventions(options);
    /* Translators: a strategy, and the conventions that it follows. */
    return conventions != NULL ? g_strdup_printf(C_("method", "%s (%s)"), method, conventions)
                               : g_strdup(method);
}

char *report_method(const SearchResult *result)
{
    g_autofree char *strategy = report_strategy(result);
    return report_add_conventions(strategy, &result->options);
}

static char *describe_attempts(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    if (result->took_over)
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
    const char *work = answer->result.strategy->work;
    g_autofree char *expanded = report_count(stats->expanded);
    g_autofree char *counts = work != NULL ? g_strjoin(" ", expanded, _(work), NULL)
                                           : answer_wording(answer)->effort(stats);
    g_autofree char *duration = report_duration(stats->seconds);
    return g_strjoin(" · ", method, counts, duration, NULL);
}

static char *describe_time_left(double seconds)
{
    if (seconds < 100)
        return g_strdup_printf(_("about %.0f s left"), ceil(seconds));
    if (seconds < 100 * 60)
        return g_strdup_printf(_("about %.0f min left"), seconds / 60);
    return g_strdup_printf(_("about %.0f h left"), seconds / 3600);
}

char *report_share_done(const SearchMonitor *monitor, double seconds)
{
    double done = monitor->millionths_done / 1e6;
    if (done == 0)
        return NULL;
    g_autofree char *share =
        g_strdup_printf(_("About %.0f%% done · %.1f s"), floor(done * 100), seconds);
    g_autofree char *left = describe_time_left(seconds * MAX(0, 1 - done) / done);
    return g_strjoin(" · ", share, left, NULL);
}

char *report_progress(const Position *start, const SearchMonitor *monitor, double seconds)
{
    const char *setup_phase = monitor->setup_phase;
    if (setup_phase == NULL)
        return wording_of(start)->progress(start, monitor, seconds);
    g_autofree char *share = report_share_done(monitor, seconds);
    return g_strjoin(" · ", _(setup_phase), share, NULL);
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
    g_autofree char *weight = report_cost(options_h_weight(&options));
    if (options_h_weight(&options) != 1)
        append_part(text, _(query_options[QUERY_H_WEIGHT].text.title), weight);
    append_limit(text, _("Depth limit"), options.limits_depth ? options.depth : 0);
    append_limit(text, _("Time limit"), (guint64)options.limits.seconds);
    append_limit(text, _("Node limit"), options.limits.nodes);
    return g_string_free(text, FALSE);
}
