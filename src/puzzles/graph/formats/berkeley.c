/* The graphs of Berkeley's search tests. A file has statements such as graph: """…""", and that
 * block has "start_state: A", "goal_states: G H" and rows of "from action to cost". */
#include "puzzle/text/literal.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/structured-formats.h"

#include <glib/gi18n.h>

#define GRAPH_BLOCK "(?m)^\\h*+graph\\h*+:\\h*+\"\"\""

typedef gboolean (*RowReader)(GraphBuilder *builder, GStrv words, guint line);

gboolean berkeley_graph_is(const char *text)
{
    return text_matches("(?m)^\\h*+goal_states\\h*+:", text) &&
           (text_matches(GRAPH_BLOCK, text) ||
            text_matches("\\A\\s*+start_state:.*+\\s*+goal_states:.*+\\s*+(?:\\w\\S*+\\h++){3}\\d",
                         text));
}

/* An edge with no cost costs 1, even among others that have one. */
static gboolean read_graph_row(GraphBuilder *builder, GStrv words, guint line)
{
    GraphReading *reading = builder->reading;
    guint count = g_strv_length(words);
    gboolean is_start = g_str_equal(words[0], "start_state:");

    if (is_start || g_str_equal(words[0], "goal_states:")) {
        for (guint i = 1; i < count; i++)
            if (reading_add_node(reading, words[i], line, builder->error) == NO_NODE ||
                !(is_start ? reading_set_start : reading_add_goal)(reading, words[i], line,
                                                                   builder->error))
                return FALSE;
        return TRUE;
    }
    if (count != 3 && count != 4)
        return refuse_line(line, builder->error, _("This line is not of the form “%s”"),
                           _("from action to cost"));
    return reading_add_edge(reading, words[0], words[2], EDGE_ONE_WAY, words[3], line,
                            builder->error);
}

static gboolean read_estimate_row(GraphBuilder *builder, GStrv words, guint line)
{
    if (g_strv_length(words) != 2)
        return refuse_line(line, builder->error, _("This line is not of the form “%s”"), "A 2.5");
    return graph_builder_check_node(builder, words[0], line) &&
           reading_set_estimate(builder->reading, words[0], words[1], line, builder->error);
}

static gboolean read_block(GraphBuilder *builder, const char *block, guint line, RowReader read_row)
{
    g_auto(GStrv) lines = g_strsplit(block, "\n", -1);
    for (guint i = 0; lines[i] != NULL; i++) {
        g_auto(GStrv) words = text_words("\\s+|(?<=_state:|_states:)", lines[i]);
        if (words[0] != NULL && *words[0] != '#' && !read_row(builder, words, line + i))
            return FALSE;
    }
    return TRUE;
}

/* Berkeley's own tests have goals that cannot be reached, so these are only pointed out. */
static void warn_of_lone_goals(GraphReading *reading)
{
    const Graph *graph = reading->graph;
    gboolean has_edge[GRAPH_MOST_NODES] = {FALSE};
    for (guint i = 0; i < graph->edges->len; i++)
        has_edge[graph_edge(graph, i)->from] = has_edge[graph_edge(graph, i)->to] = TRUE;
    for (guint node = 0; node < graph->nodes->len; node++)
        if (graph_node(graph, node)->is_goal && !has_edge[node])
            read_report_warn(reading->report, _("The goal “%s” is in no edge"),
                             graph_node(graph, node)->name);
}

static gboolean read_statements(GraphBuilder *builder, const Literal *statements)
{
    const Literal *graph = NULL, *estimates = NULL;
    for (guint i = 0; i < statements->items->len; i++) {
        const Literal *value = literal_item(statements, i);
        const char *key = value->key != NULL ? value->key->text : "";
        if (value->key == NULL || value->kind != LITERAL_STRING)
            return literal_refuse(value, builder->error, _("This line is not of the form “%s”"),
                                  "key: \"value\"");
        const Literal **block = g_str_equal(key, "graph")       ? &graph
                                : g_str_equal(key, "heuristic") ? &estimates
                                                                : NULL;
        if (block != NULL && *block != NULL)
            return literal_refuse(value, builder->error, _("“%s” is given twice"), key);
        if (block != NULL)
            *block = value;
        else if (!g_str_equal(key, "class"))
            graph_builder_skip(builder, key, value->line);
    }
    return (graph == NULL || read_block(builder, graph->text, graph->line, read_graph_row)) &&
           (estimates == NULL ||
            read_block(builder, estimates->text, estimates->line, read_estimate_row));
}

gboolean berkeley_graph_read(GraphReading *reading, const char *text, GError **error)
{
    g_auto(GraphBuilder) builder = graph_builder_new(reading, error);
    gboolean is_whole_file = text_matches(GRAPH_BLOCK, text);
    g_autoptr(Literal) statements = is_whole_file ? literal_read(text, error) : NULL;

    if (!(is_whole_file ? statements != NULL && read_statements(&builder, statements)
                        : read_block(&builder, text, 1, read_graph_row)))
        return FALSE;
    warn_of_lone_goals(reading);
    return TRUE;
}
