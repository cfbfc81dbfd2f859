/* Chooses the format of a text, reads it, and applies the settings. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/formats.h"
#include "puzzles/graph/formats/structured-formats.h"
#include "puzzles/graph/formats/summary.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/layout.h"
#include "puzzles/graph/placing.h"
#include "puzzles/graph/rules.h"

#include <glib/gi18n.h>

typedef enum {
    UNMISTAKABLE = 1 << 0, /* No other puzzle has such text, so other tabs pass it to this one. */
    AS_WRITTEN = 1 << 1,   /* Its functions get the text without text_input_normalise(). */
    SLOW = 1 << 2,         /* Even a short text is read on a worker. */
} FormatTraits;

typedef struct {
    const char *name;
    gboolean (*is)(const char *text);
    gboolean (*read)(GraphReading *reading, const char *text, GError **error);
    FormatTraits traits;
} Format;

/* The first format that claims a text reads it, so the stricter forms come first. */
static const Format formats[] = {
    {N_("Mermaid"), mermaid_is, mermaid_read, UNMISTAKABLE},
    {N_("DOT"), dot_is, dot_read, UNMISTAKABLE | AS_WRITTEN | SLOW},
    {N_("GraphML"), graphml_is, graphml_read, UNMISTAKABLE | AS_WRITTEN},
    {N_("AIspace XML"), aispace_is, aispace_read, UNMISTAKABLE | AS_WRITTEN},
    {N_("DIMACS"), dimacs_is, dimacs_read, UNMISTAKABLE},
    {N_("Berkeley test file"), berkeley_graph_is, berkeley_graph_read, UNMISTAKABLE},
    {N_("Prolog facts"), prolog_is_unmistakable, prolog_read, UNMISTAKABLE},
    {N_("Prolog facts"), prolog_is, prolog_read, 0},
    {N_("Code"), graph_code_is_unmistakable, graph_code_read, UNMISTAKABLE},
    {N_("Code"), graph_code_is, graph_code_read, 0},
    {N_("Lists under headings"), sections_is, sections_read, UNMISTAKABLE},

    /* Plain tables and lists have the loosest forms. */
    {N_("Adjacency matrix"), matrix_is, matrix_read, 0},
    {N_("Adjacency list"), adjacency_list_is, adjacency_list_read, 0},
    {N_("Edge list"), edge_list_is, edge_list_read, 0},
};

static const Format short_notation = {N_("Short notation"), NULL, notation_read, 0};

/* Removes code fences but keeps their lines, so that errors report the right line. */
static char *without_fences(const char *text)
{
    return text_replace("(?m)^" CODE_FENCE "[A-Za-z0-9_]*", text, "");
}

/* Asks the formats that have all of `traits`, and gives NULL if none claims the text. */
static const Format *find_format(const char *written, const char *plain, FormatTraits traits)
{
    for (const Format *format = formats; format < formats + G_N_ELEMENTS(formats); format++)
        if ((format->traits & traits) == traits &&
            format->is(format->traits & AS_WRITTEN ? written : plain))
            return format;
    return NULL;
}

static gboolean has_format(const char *text, FormatTraits traits)
{
    g_autofree char *written = without_fences(text);
    g_autofree char *plain = text_input_normalise(written);
    return find_format(written, plain, traits) != NULL;
}

static void fit_places(GraphReading *reading)
{
    Graph *graph = reading->graph;
    const char *unplaced = NULL;
    gboolean has_places = FALSE;
    for (guint id = 0; id < graph->nodes->len; id++) {
        has_places |= graph_node(graph, id)->placed;
        if (unplaced == NULL && !graph_node(graph, id)->placed)
            unplaced = graph_node(graph, id)->name;
    }
    if (unplaced == NULL)
        layout_fit(graph);
    else if (has_places)
        read_report_warn(reading->report, _("“%s” has no place, so no places were used"), unplaced);
}

/* Checks the settings that only say how to read text, so that readers can rely on their values. */
static gboolean take_text_settings(GraphReading *reading, GError **error)
{
    for (const PuzzleOption *option = graph_options; option->id != NULL; option++)
        if (option->get == NULL && option->kind == OPTION_CHOICE &&
            !option_read_setting(option, reading->settings, &(guint){0}, error))
            return FALSE;

    const char *decimal = settings_lookup(reading->settings, "decimal");
    if (decimal != NULL)
        reading->decimal =
            g_ascii_strcasecmp(decimal, "comma") == 0 ? DECIMAL_COMMA : DECIMAL_POINT;
    return TRUE;
}

static gboolean parse(GraphReading *reading, const char *text, GError **error)
{
    g_autofree char *written = without_fences(text);
    g_autofree char *plain = text_input_normalise(written);
    const Format *format = find_format(written, plain, 0);
    if (format == NULL)
        format = &short_notation;

    reading->format = _(format->name);
    reading->may_be_directed = comment_mentions_one_way(written);
    if (!format->read(reading, format->traits & AS_WRITTEN ? written : plain, error) ||
        !reading_settle_direction(reading, PAIRS_ARE_EDGES, error))
        return FALSE;
    if (reading->graph->nodes->len == 0)
        return puzzle_refuse(error, _("There is no graph here; write edges such as S-A A-G"));
    /* The short notation leaves out every h that is 0. */
    if (format != &short_notation)
        reading_warn_of_missing_estimates(reading);
    fit_places(reading);
    /* A few rows of bare numbers are more likely a board with a mistake in it. */
    guint fewest_edges = text_matches("\\p{L}", plain) ? 2 : 5;
    reading->report->plausible |=
        (format->traits & UNMISTAKABLE) != 0 ||
        (format != &short_notation && reading->graph->edges->len >= fewest_edges);
    return TRUE;
}

/* Goals that the settings give replace those of the text. */
static gboolean choose_goals(Graph *graph, const Setting *settings, GError **error)
{
    if (settings == NULL || settings_lookup(settings, "goal") == NULL)
        return TRUE;
    graph_clear_goals(graph);
    for (const Setting *setting = settings; setting->id != NULL; setting++)
        if (g_str_equal(setting->id, "goal") &&
            !graph_add_named_goals(graph, setting->value, error))
            return FALSE;
    return TRUE;
}

static gboolean choose_ends(Graph *graph, const Setting *settings, GError **error)
{
    if (!graph_choose_end(graph, &graph->start, settings_lookup(settings, "start"), error))
        return refusal_prefix(error, _("For the start: "));
    return choose_goals(graph, settings, error) || refusal_prefix(error, _("For the goal: "));
}

/* Takes from the current position what neither the text nor the settings gave. */
static void keep_from_current(Graph *graph, const Position *current)
{
    const Graph *old = graph_rules(current)->graph;
    graph_fall_back(graph, &graph->start, USUAL_START);
    graph_fall_back(graph, &graph->start, graph_name(old, graph_current(current)));
    if (graph_count_goals(graph) == 0)
        for (guint node = 0; node < old->nodes->len; node++)
            if (graph_node(old, node)->is_goal)
                graph_add_goal(graph, graph_find(graph, graph_node(old, node)->name));
    graph_keep_places(graph, current);
}

Position *graph_import(const Position *current, const char *text, const Setting *settings,
                       GCancellable *cancellable, GError **error)
{
    if (text == NULL)
        text = graph_puzzle.examples->position;
    if (settings_lookup(settings, SETTING_FROM_DOCUMENT) == NULL &&
        !text_input_check_long(text, error))
        return NULL;

    const char *edges = settings_lookup(settings, "edges");
    guint directed = FALSE;
    g_autoptr(GraphReading) reading = reading_new(settings, cancellable);
    Graph *graph = reading->graph;
    if (!option_read_choice(&graph_options[GRAPH_EDGES], edges, &directed, error) ||
        !take_text_settings(reading, error) || !parse(reading, text, error) ||
        (edges != NULL && !graph_set_directed(graph, directed, error)) ||
        !choose_ends(graph, settings, error))
        return NULL;

    if (current != NULL)
        keep_from_current(graph, current);
    if (current != NULL && edges == NULL && graph->edges->len == 0)
        graph->directed = graph_rules(current)->graph->directed;

    Position *position = graph_position_new(graph);
    graph_summarise(reading, graph_rules(position)->graph);
    return position_attach_report(position, reading->report);
}

Position *graph_create(const char *text, const Setting *settings, GError **error)
{
    return graph_import(NULL, text, settings, NULL, error);
}

Position *graph_read(const Position *current, const char *text, GError **error)
{
    return graph_import(current, text, NULL, NULL, error);
}

gboolean graph_recognises(const char *text)
{
    return has_format(text, UNMISTAKABLE);
}

gboolean graph_reads_slowly(const char *text)
{
    return text_input_is_long(text) || has_format(text, SLOW);
}
