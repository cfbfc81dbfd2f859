#include "puzzles/graph/formats/dot-graph.h"

#include "puzzle/refusal.h"
#include "puzzle/text/text-pattern.h"
#include "puzzle/wording/report.h"
#include "puzzles/graph/dot-parser/records.h"
#include "puzzles/graph/graph.h"
#include "puzzles/graph/graphviz.h"

#include <glib/gi18n.h>

static void clear_node(void *node)
{
    g_array_unref(((ParsedNode *)node)->attributes);
}

static void clear_edge(void *edge)
{
    g_array_unref(((ParsedEdge *)edge)->attributes);
}

static GArray *attributes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(DotAttribute));
}

static DotGraph *dot_graph_new(void)
{
    DotGraph *dot = g_new(DotGraph, 1);
    *dot = (DotGraph){
        .attributes = attributes_new(),
        .nodes = g_array_new(FALSE, FALSE, sizeof(ParsedNode)),
        .edges = g_array_new(FALSE, FALSE, sizeof(ParsedEdge)),
        .strings = g_string_chunk_new(4096),
    };
    g_array_set_clear_func(dot->nodes, clear_node);
    g_array_set_clear_func(dot->edges, clear_edge);
    return dot;
}

void dot_graph_free(DotGraph *dot)
{
    g_array_unref(dot->attributes);
    g_array_unref(dot->nodes);
    g_array_unref(dot->edges);
    g_string_chunk_free(dot->strings);
    g_free(dot);
}

const DotAttribute *dot_attribute(const GArray *attributes, const char *name)
{
    for (guint i = 0; i < attributes->len; i++)
        if (g_str_equal(g_array_index(attributes, DotAttribute, i).name, name))
            return &g_array_index(attributes, DotAttribute, i);
    return NULL;
}

const char *dot_value(const GArray *attributes, const char *name)
{
    const DotAttribute *attribute = dot_attribute(attributes, name);
    return attribute != NULL ? attribute->value : "";
}

/* Takes the next field of a record, or gives NULL if that is missing or faulty. */
static char *take_field(DotGraph *dot, const char **at)
{
    if (**at != '\t')
        return NULL;
    const char *start = *at + 1, *end = start + strcspn(start, "\t\n");
    g_autofree char *field = g_uri_unescape_segment(start, end, NULL);
    if (field == NULL || !g_utf8_validate(field, -1, NULL))
        return NULL;
    *at = end;
    return g_string_chunk_insert(dot->strings, field);
}

static gboolean take_attributes(DotGraph *dot, const char **at, GArray *attributes)
{
    while (**at == '\t') {
        const char *name = take_field(dot, at);
        char *value = take_field(dot, at);
        if (value == NULL || (*value != *VALUE_PLAIN && *value != *VALUE_HTML))
            return FALSE;
        DotAttribute attribute = {name, value + 1, *value == *VALUE_HTML};
        g_array_append_val(attributes, attribute);
    }
    return TRUE;
}

static gboolean take_node(DotGraph *dot, const char **at, GHashTable *indices)
{
    char *name = take_field(dot, at);
    if (name == NULL)
        return FALSE;
    ParsedNode node = {name, attributes_new()};
    g_hash_table_insert(indices, name, g_memdup2(&dot->nodes->len, sizeof(guint)));
    g_array_append_val(dot->nodes, node);
    return take_attributes(dot, at, node.attributes);
}

static gboolean take_edge(DotGraph *dot, const char **at, GHashTable *indices)
{
    const char *tail_name = take_field(dot, at), *head_name = take_field(dot, at);
    if (tail_name == NULL || head_name == NULL)
        return FALSE;
    const guint *tail = g_hash_table_lookup(indices, tail_name);
    const guint *head = g_hash_table_lookup(indices, head_name);
    if (tail == NULL || head == NULL)
        return FALSE;
    ParsedEdge edge = {*tail, *head, attributes_new()};
    g_array_append_val(dot->edges, edge);
    return take_attributes(dot, at, edge.attributes);
}

static gboolean take_word(const char **at, const char *word)
{
    gboolean found = strncmp(*at, word, strlen(word)) == 0;
    *at += found ? strlen(word) : 0;
    return found;
}

static gboolean take_record(DotGraph *dot, const char **at, GHashTable *indices)
{
    if (take_word(at, RECORD_NODE))
        return take_node(dot, at, indices);
    if (take_word(at, RECORD_EDGE))
        return take_edge(dot, at, indices);
    if (take_word(at, RECORD_ATTRIBUTE))
        return take_attributes(dot, at, dot->attributes);
    dot->directed = take_word(at, RECORD_DIRECTED);
    return dot->directed;
}

static gboolean explain_refusal(const char *reason, GError **error)
{
    g_autofree char *nodes = report_count(GRAPH_MOST_NODES);
    g_autofree char *edges = report_count(GRAPH_MOST_EDGES);
    if (take_word(&reason, REFUSAL_NODES))
        return puzzle_refuse(error, _("The graph has more than the limit of %s nodes"), nodes);
    if (take_word(&reason, REFUSAL_EDGES))
        return puzzle_refuse(error, _("The graph has more than the limit of %s edges"), edges);
    if (take_word(&reason, REFUSAL_SECOND_GRAPH))
        return puzzle_refuse(error, _("The text holds more than one graph"));
    if (take_word(&reason, REFUSAL_TRAILING_TEXT))
        return puzzle_refuse(error, _("There is more text after the graph’s closing brace"));
    return puzzle_refuse(error, _("The graph’s labels and attributes are too long"));
}

static gboolean read_records(DotGraph *dot, const char *at, GError **error)
{
    g_autoptr(GHashTable) indices = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    if (take_word(&at, RECORD_REFUSAL "\t"))
        return explain_refusal(at, error);
    while (*at != '\0')
        if (!take_record(dot, &at, indices) || !take_word(&at, "\n"))
            return puzzle_refuse(error, _("Graphviz failed on this graph."));
    return TRUE;
}

/* Where Graphviz finds an ambiguity it guesses, and reads "2a" as the two nodes 2 and a. */
static gboolean pass_on_warnings(const char *messages, ReadReport *report, GError **error)
{
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(text_pattern("(?m)^Warning: (.{1,200})"), messages, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *warning = g_match_info_fetch(match, 1);
        if (strstr(warning, "ambiguity") != NULL)
            return puzzle_refuse(error, _("Graphviz says: %s. Put the name or value in quotes."),
                                 warning);
        read_report_warn(report, _("Graphviz says: %s"), warning);
    }
    return TRUE;
}

DotGraph *dot_graph_parse(const char *text, ReadReport *report, GCancellable *cancellable,
                          GError **error)
{
    /* Graphviz would take a byte-order mark for a part of the first word. */
    take_word(&text, "\ufeff");
    g_autofree char *messages = NULL;
    g_autofree char *records = graphviz_parse(text, &messages, cancellable, error);
    g_autoptr(DotGraph) dot = dot_graph_new();
    if (records == NULL || !pass_on_warnings(messages, report, error) ||
        !read_records(dot, records, error))
        return NULL;
    return g_steal_pointer(&dot);
}
