#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/layout.h"
#include "puzzles/graph/placing.h"
#include "puzzles/graph/rules.h"

#include <glib/gi18n.h>

/* Removes code fences but keeps their lines, so that errors report the right line. */
static char *without_fences(const char *text)
{
    return text_replace("(?m)^" CODE_FENCE "[A-Za-z0-9_]*", text, "");
}

/* `directed` applies to an edge list, whose text gives no direction. */
static Graph *parse(const char *text, gboolean directed, GCancellable *cancellable, GError **error)
{
    g_autoptr(Graph) graph = graph_new();
    g_autofree char *bare = without_fences(text);
    g_autofree char *plain = text_input_normalise(bare);
    graph->directed = directed;
    if (!(dot_is(bare)          ? dot_read(bare, graph, cancellable, error)
          : edge_list_is(plain) ? edge_list_read(plain, graph, error)
                                : notation_read(plain, graph, error)))
        return NULL;
    if (graph->nodes->len == 0) {
        puzzle_refuse(error, _("There is no graph here; write edges such as S-A A-G"));
        return NULL;
    }
    if (graph_is_placed(graph))
        layout_fit(graph);
    return g_steal_pointer(&graph);
}

/* Goals that the settings give replace those of the text. */
static gboolean choose_goals(Graph *graph, const Setting *settings, GError **error)
{
    if (settings_lookup(settings, "goal") == NULL)
        return TRUE;
    graph_clear_goals(graph);
    for (const Setting *setting = settings; setting->id != NULL; setting++)
        if (g_str_equal(setting->id, "goal") &&
            !graph_add_named_goals(graph, setting->value, error))
            return FALSE;
    return TRUE;
}

static void keep_goals(Graph *graph, const Graph *old)
{
    for (guint node = 0; node < old->nodes->len; node++)
        if (graph_node(old, node)->is_goal)
            graph_add_goal(graph, graph_find(graph, graph_node(old, node)->name));
}

Position *graph_create(const char *text, const Setting *settings, GError **error)
{
    if (text != NULL && settings_lookup(settings, SETTING_FROM_DOCUMENT) == NULL &&
        !text_input_check_long(text, error))
        return NULL;
    const char *edges = settings_lookup(settings, "edges");
    guint directed = FALSE;
    if (!option_read_choice(&graph_options[GRAPH_EDGES], edges, &directed, error))
        return NULL;
    g_autoptr(Graph) graph =
        parse(text != NULL ? text : graph_puzzle.examples->position, directed, NULL, error);
    if (graph == NULL)
        return NULL;

    if (edges != NULL && !graph_set_directed(graph, directed, error))
        return NULL;
    if (!(graph_choose_end(graph, &graph->start, settings_lookup(settings, "start"), error) ||
          refusal_prefix(error, _("For the start: "))) ||
        !(choose_goals(graph, settings, error) || refusal_prefix(error, _("For the goal: "))))
        return NULL;
    return graph_position_new(graph);
}

Position *graph_import(const Position *current, const char *text, const Setting *settings,
                       GCancellable *cancellable, GError **error)
{
    if (current == NULL || (settings != NULL && settings->id != NULL))
        return graph_create(text, settings, error);
    if (!text_input_check_long(text, error))
        return NULL;
    const Graph *old = graph_rules(current)->graph;
    g_autoptr(Graph) graph = parse(text, FALSE, cancellable, error);
    if (graph == NULL)
        return NULL;
    graph_fall_back(graph, &graph->start, USUAL_START);
    graph_fall_back(graph, &graph->start, graph_name(old, graph_current(current)));
    if (graph_count_goals(graph) == 0)
        keep_goals(graph, old);
    graph->directed = old->directed; /* It matters only for a graph with no edges. */
    graph_keep_places(graph, current);
    return graph_position_new(graph);
}

Position *graph_read(const Position *current, const char *text, GError **error)
{
    return graph_import(current, text, NULL, NULL, error);
}

gboolean graph_recognises(const char *text)
{
    g_autofree char *bare = without_fences(text);
    return dot_is(bare);
}

gboolean graph_reads_slowly(const char *text)
{
    return text_input_is_long(text) || graph_recognises(text);
}
