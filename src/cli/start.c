#include "cli/start.h"

#include "puzzle/seeded-shuffle.h"
#include "puzzle/text/text-input.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Adds to the refusal of ambiguous text the flags that would settle it. */
static void name_settling_flags(GError **error)
{
    const ReadReport *report = ambiguity_report(*error);
    if (report == NULL)
        return;
    g_autoptr(GString) flags = g_string_new(NULL);
    for (guint i = 0; i < report->interpretations->len; i++) {
        const Interpretation *meaning = &g_array_index(report->interpretations, Interpretation, i);
        g_string_append_printf(flags, "%s--%s %s (%s)", i > 0 ? ", " : "", meaning->option,
                               meaning->value, meaning->label);
    }
    g_autoptr(GError) refusal = g_steal_pointer(error);
    /* Translators: what is unclear about a text, and a list of command-line flags. */
    g_set_error(error, PUZZLE_ERROR, PUZZLE_ERROR_INPUT, _("%s. To settle it, give one of: %s"),
                refusal->message, flags->str);
}

static void print_warnings(const ReadReport *report)
{
    for (guint i = 0; i < report->warnings->len; i++)
        fprintf(stderr, "%s: %s\n", g_get_prgname(), (char *)report->warnings->pdata[i]);
}

/* A shuffle or a scenario replaces any start that the reader had to choose. */
static gboolean check_nothing_missing(const Request *request, const ReadReport *report,
                                      GError **error)
{
    return report == NULL || report->missing == NULL || request->arguments->shuffle != NULL ||
           request_has_scenarios(request) || puzzle_refuse(error, "%s", report->missing);
}

static Position *read_start(const Request *request, const char *text, GError **error)
{
    if (request->document.position != NULL)
        return position_ref(request->document.position);
    g_autoptr(Position) start =
        request->puzzle->create(text, (const void *)request->arguments->settings->data, error);
    if (start == NULL)
        name_settling_flags(error);
    if (start == NULL || !check_nothing_missing(request, start->report, error))
        return NULL;
    if (start->report != NULL)
        print_warnings(start->report);
    return g_steal_pointer(&start);
}

static gboolean keeps_option(const Position *given, const Position *shuffled,
                             const PuzzleOption *option)
{
    g_autofree char *before = option->get(given);
    g_autofree char *after = option->get(shuffled);
    return g_str_equal(before, after);
}

/* The report gives the seed with the position that it made, and any flag that it overrode. */
static ReadReport *report_shuffle(const Request *request, const Position *given,
                                  const Position *shuffled, gboolean is_from_text)
{
    const Setting *settings = (const void *)request->arguments->settings->data;
    ReadReport *report = read_report_new();
    g_autofree char *seed = shuffle_seed_describe(request->shuffle_seed);
    g_autofree char *text = request->puzzle->notation.format(shuffled);

    if (strlen(text) <= SHORT_TEXT_LIMIT)
        read_report_summarise(report, "%s: %s", seed, text);
    else
        read_report_summarise(report, "%s", seed);
    for (const PuzzleOption *option = request->puzzle->options; option->get != NULL; option++)
        if (settings_lookup(settings, option->id) != NULL && !keeps_option(given, shuffled, option))
            read_report_warn(report, _("The shuffle chooses its own --%s"), option->id);
    /* Other shuffles start from what was given, but a puzzle with a layout draws a new graph. */
    if (is_from_text && request->puzzle->layout.arrange != NULL)
        read_report_warn(report, "%s", _("The shuffle replaces the graph that was given"));
    print_warnings(report);
    for (guint i = 0; given->report != NULL && i < given->report->warnings->len; i++)
        read_report_warn(report, "%s", (char *)given->report->warnings->pdata[i]);
    return report;
}

Position *start_choose(const Request *request, const char *text, GError **error)
{
    g_autoptr(Position) given = read_start(request, text, error);
    if (given == NULL || request->arguments->shuffle == NULL)
        return g_steal_pointer(&given);
    Position *shuffled = position_shuffle_by_seed(given, request->shuffle_seed, error);
    if (shuffled == NULL)
        return NULL;
    gboolean is_from_text = text != NULL && request->document.position == NULL;
    g_autoptr(ReadReport) report = report_shuffle(request, given, shuffled, is_from_text);
    return position_attach_report(shuffled, report);
}
