/* Graphs in Python, JavaScript or JSON. Each statement's name says what it holds, and the one
 * dictionary or list with any other name holds the edges. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/code-edges.h"
#include "puzzles/graph/formats/structured-formats.h"

#include <glib/gi18n.h>

/* Other formats can have statements such as goals = [A, B], so those names do not count. */
#define ASSIGNMENT                                                                                 \
    "(?:[\\w\\[\\]]++\\h++){0,3}(?!(?i:h|heuristics?|goals?|start)\\b)[\\w.]++(?:\\[\\d*\\])*+"    \
    "\\h*+(?::[^=\\n]{1,60})?=\\s*+(?:[\\w.]++\\(|[[{]|\\(\\s*+[[(])"
#define BARE_VALUE                                                                                 \
    "(?:(?i:graph|edges)\\h*+:\\h*+)?(?:\\{\\s*+[\"'(\\w]|\\[\\s*+[[({])|"                         \
    "(?:[\\w.]*(?:Graph|array|add_?[eE]dge)|dict)\\(|\\(['\"]\\w++['\"],"
#define PROGRAM_LINE "(?m)^\\h*+(?:def|class|function|for|while|if)\\h++[\\w(].*[:{]\\h*+$"
#define TWO_WAY_CLASS "^(?:UndirectedGraph|(?:nx|networkx)\\.(?:Multi)?Graph)$"
#define ONE_WAY_CLASS "(?i)(?:^|\\.|Multi)Di(?:rected)?Graph$"
#define NETWORKX_CLASS "^(?:(?:nx|networkx)\\.Graph|(?:\\w+\\.)?DiGraph)$"
#define QUOTED_NAME "\\s*+['\"][^,\\n]{1,66},"
/* An unmistakable dictionary shows itself within this many entries, and items of each. */
#define MOST_PROBES 8

typedef struct {
    CodeEdges edges;
    const Literal *parts[ROLES]; /* The statement that has each role. */
    const Literal *node_count;
    gboolean has_class;       /* A call such as nx.Graph() has made the graph. */
    gboolean class_has_edges; /* That call was given the edges. */
    GPtrArray *additions;     /* Statements such as G.add_edge("A", "B"), in their order. */
} Reader;

gboolean graph_code_is(const char *text)
{
    return text_matches("(?m)^\\h*+(?:" ASSIGNMENT "|" BARE_VALUE ")", text);
}

/* The neighbour that an item such as "B": 3 or ("B", 3) gives a cost for, or NULL. */
static const char *costed_neighbour(const Literal *item)
{
    if (item->key != NULL)
        return item->kind == LITERAL_NUMBER ? item->key->text : NULL;
    return item->kind == LITERAL_LIST && item->items->len == 2 &&
                   literal_item(item, 0)->kind == LITERAL_STRING &&
                   literal_item(item, 1)->kind == LITERAL_NUMBER
               ? literal_item(item, 0)->text
               : NULL;
}

/* In a game tree only a leaf has a number, and a leaf has no entry of its own. An entry that holds
 * its own key is passed over, as in a tree whose moves are all called L and R. */
static gboolean has_cost_to_entry(const Literal *mapping)
{
    for (guint i = 0; i < MIN(mapping->items->len, MOST_PROBES); i++) {
        const Literal *entry = literal_item(mapping, i);
        if (literal_is_scalar(entry) || code_has_key(entry, entry->key->text))
            continue;
        for (guint j = 0; j < MIN(entry->items->len, MOST_PROBES); j++)
            if (code_has_key(mapping, costed_neighbour(literal_item(entry, j))))
                return TRUE;
    }
    return FALSE;
}

gboolean graph_code_is_unmistakable(const char *text)
{
    if (!graph_code_is(text))
        return FALSE;
    if (text_matches(
            "(?:\\bUndirected|\\bnx\\.\\w{0,7})Graph\\(|"
            "\\b(?:links|edges)['\"]?\\s*+[:=]\\s*+\\[\\s*+(?:\\{|[[(]" QUOTED_NAME QUOTED_NAME
            "\\s*+\\d)",
            text))
        return TRUE;
    g_autoptr(Literal) statements = literal_read(text, NULL);
    for (guint i = 0; statements != NULL && i < statements->items->len; i++)
        if (code_is_mapping(literal_item(statements, i)) &&
            has_cost_to_entry(literal_item(statements, i)))
            return TRUE;
    return FALSE;
}

static const char *last_part(const char *dotted)
{
    const char *dot = strrchr(dotted, '.');
    return dot != NULL ? dot + 1 : dotted;
}

static const char *name_of(const Literal *statement)
{
    return statement->key != NULL ? last_part(statement->key->text) : "";
}

static gboolean refuse_unknown(const Literal *statement, GError **error)
{
    return literal_refuse(
        statement, error, _("“%s” is not a graph, its h values, its places, a start or a goal"),
        refusal_excerpt(statement->key != NULL ? name_of(statement) : statement->text).text);
}

/* Whether it is a variable such as ["A", "B"] or {"A": 0}, which cannot hold edges. */
static gboolean is_flat_variable(const Literal *statement)
{
    for (guint i = 0; i < statement->items->len; i++) {
        const Literal *item = literal_item(statement, i);
        if (!literal_is_scalar(item) || (item->key != NULL && !literal_is_scalar(item->key)))
            return FALSE;
    }
    return statement->key != NULL;
}

/* Refuses a statement that stands beside the one with the edges. */
static gboolean refuse_extra(const Literal *statement, GError **error)
{
    if (is_flat_variable(statement))
        return refuse_unknown(statement, error);
    if (statement->key == NULL || text_matches("(?i)graph|^g\\d*$", name_of(statement)))
        return literal_refuse(statement, error, _("There is a second graph; keep only one"));
    return literal_refuse(statement, error,
                          _("“%s” is a second graph, or data that a search cannot use; keep only "
                            "one graph"),
                          refusal_excerpt(name_of(statement)).text);
}

static gboolean keep(Reader *reader, Role role, const Literal *statement)
{
    GError **error = reader->edges.builder->error;
    const Literal *earlier = reader->parts[role];
    if (earlier != NULL)
        return role == ROLE_EDGES
                   ? refuse_extra(is_flat_variable(earlier) ? earlier : statement, error)
                   : literal_refuse(statement, error, _("“%s” is given twice"), name_of(statement));
    reader->parts[role] = statement;
    return TRUE;
}

/* Whether it is a mapping such as {"nodes": […], "links": […]}, whose items are statements. */
static gboolean has_part(const Literal *literal, const char *names)
{
    guint count = code_is_mapping(literal) ? literal->items->len : 0;
    for (guint i = 0; i < count; i++)
        if (!literal_is_scalar(literal_item(literal, i)) &&
            text_matches(names, name_of(literal_item(literal, i))))
            return TRUE;
    return FALSE;
}

/* Whether it is the variable that holds the edges or the nodes, as in nx.Graph(edges). */
static gboolean is_reference(const Reader *reader, const Literal *literal, Role role)
{
    return literal->kind == LITERAL_WORD && reader->parts[role] != NULL &&
           g_str_equal(literal->text, name_of(reader->parts[role]));
}

static gboolean refers_to_edges(const Reader *reader, const Literal *call)
{
    return call->items->len > 0 && is_reference(reader, literal_item(call, 0), ROLE_EDGES);
}

static gboolean sort_statement(Reader *reader, const Literal *statement);

/* Beside its links, networkx keeps the graph's own attributes under "graph". */
static gboolean sort_statements(Reader *reader, const Literal *container)
{
    gboolean has_links = has_part(container, "^(?:links|edges|adjacency)$");
    for (guint i = 0; i < container->items->len; i++) {
        const Literal *item = literal_item(container, i);
        if (has_links && !literal_is_scalar(item) && g_str_equal(name_of(item), "graph")
                ? !sort_statements(reader, item)
                : !is_reference(reader, item, ROLE_EDGES) && !sort_statement(reader, item))
            return FALSE;
    }
    return TRUE;
}

static gboolean sort_class(Reader *reader, const Literal *call)
{
    if (reader->has_class)
        return literal_refuse(call, reader->edges.builder->error,
                              _("There is a second graph; keep only one"));
    reader->has_class = TRUE;
    if (text_matches(TWO_WAY_CLASS, call->text))
        reader->edges.direction = EDGE_TWO_WAY;
    else if (text_matches(ONE_WAY_CLASS, call->text))
        reader->edges.direction = EDGE_ONE_WAY;
    reader->edges.builder->repeats = text_matches(NETWORKX_CLASS, call->text) ? REPEAT_REPLACES
                                     : text_matches("(?i)multi", call->text)  ? REPEAT_IS_PARALLEL
                                                                              : REPEAT_IS_UNCLEAR;

    const Literal *edges_before = reader->parts[ROLE_EDGES];
    if (!sort_statements(reader, call))
        return FALSE;
    reader->class_has_edges =
        reader->parts[ROLE_EDGES] != edges_before || refers_to_edges(reader, call);
    return TRUE;
}

static gboolean sort_scalar(Reader *reader, const Literal *scalar, Role role)
{
    GraphBuilder *builder = reader->edges.builder;
    const char *name = name_of(scalar);
    if (scalar->kind == LITERAL_NUMBER && reader->node_count == NULL &&
        text_matches("(?i)^(?:n|v|num_?(?:nodes|vertices))$", name)) {
        reader->node_count = scalar;
        return TRUE;
    }
    if (text_matches("(?i)^(?:inf|infinity|multigraph)$", name))
        return TRUE;
    if (role == ROLE_NAME ||
        (scalar->kind == LITERAL_STRING &&
         (scalar->key == NULL || (role == ROLE_DECORATION && name[1] != '\0')))) {
        graph_builder_skip(builder, scalar->key != NULL ? name : scalar->text, scalar->line);
        return TRUE;
    }
    return refuse_unknown(scalar, builder->error);
}

static gboolean sort_statement(Reader *reader, const Literal *statement)
{
    GraphBuilder *builder = reader->edges.builder;
    Role role = graph_builder_role_of(builder, name_of(statement));
    role = role == ROLE_FROM ? ROLE_START : role == ROLE_TO ? ROLE_GOAL : role;
    gboolean is_call = statement->kind == LITERAL_CALL && !g_str_equal(statement->text, "dict");

    if (role == ROLE_START || role == ROLE_GOAL || role == ROLE_ESTIMATE || role == ROLE_PLACES ||
        role == ROLE_NODES || role == ROLE_DIRECTED)
        return keep(reader, role, statement);
    if (literal_is_scalar(statement))
        return sort_scalar(reader, statement, role);
    if (is_call && text_matches("(?i)graph$", statement->text))
        return sort_class(reader, statement);
    if (has_part(statement, "^(?:links|edges|adjacency|graph)$"))
        return sort_statements(reader, statement);
    if (statement->key == NULL && (is_call || *statement->text == '(')) {
        g_ptr_array_add(reader->additions, (void *)statement);
        return TRUE;
    }
    if (statement->key != NULL && statement->items->len == 0 && role != ROLE_EDGES) {
        graph_builder_skip(builder, name_of(statement), statement->line);
        return TRUE;
    }
    return keep(reader, ROLE_EDGES, statement);
}

static gboolean read_place(GraphBuilder *builder, const char *name, const Literal *place)
{
    if (place->kind != LITERAL_LIST || place->items->len != 2)
        return code_refuse(place, _("a pair of coordinates"), builder->error);
    return graph_builder_set_place(builder, name, literal_item(place, 0)->text,
                                   literal_item(place, 1)->text, place->line);
}

/* Reads "A", {"id": "A", "h": 2} or, in a mapping, "A": {"h": 2} or "A": (0, 1). */
static gboolean read_node(Reader *reader, const Literal *node)
{
    GraphBuilder *builder = reader->edges.builder;
    guint before = builder->reading->graph->nodes->len;
    const Literal *written = node->key != NULL ? node->key : node;
    const char *name = written->text;

    if (code_is_mapping(node) && !code_add_attributes(builder, node))
        return FALSE;
    if (code_is_mapping(written)) {
        name = graph_builder_take(builder, ROLE_ID);
        reader->edges.ends_are_indexes |= name == NULL;
        name = name != NULL ? name : graph_builder_take(builder, ROLE_NAME);
    } else if (!code_check_name(written, builder->error)) {
        return FALSE;
    }
    if (!graph_builder_finish_node(builder, name != NULL ? name : "", node->line))
        return FALSE;
    if (builder->reading->graph->nodes->len == before)
        return literal_refuse(node, builder->error, _("“%s” is given twice"), name);
    return node->key == NULL || code_is_mapping(node) || read_place(builder, name, node);
}

static gboolean read_nodes(Reader *reader, const Literal *nodes)
{
    if (!code_is_sequence(nodes) && !code_is_mapping(nodes))
        return code_refuse(nodes, _("a list of nodes"), reader->edges.builder->error);
    if (!code_check_alike(nodes, reader->edges.builder->error))
        return FALSE;
    for (guint i = 0; i < nodes->items->len; i++)
        if (!read_node(reader, literal_item(nodes, i)))
            return FALSE;
    return TRUE;
}

static gboolean read_addition(Reader *reader, const Literal *call)
{
    GraphBuilder *builder = reader->edges.builder;
    const char *method = last_part(call->text);
    const Literal *first = call->items->len > 0 ? literal_item(call, 0) : NULL;
    gboolean has_one = first != NULL && call->items->len == 1;

    if (text_matches("^(?:\\(|add_?[eE]dge)$", method))
        return code_read_edge(&reader->edges, call);
    if (has_one && text_matches("^add_(?:weighted_)?edges_from$", method))
        return is_reference(reader, first, ROLE_EDGES) ||
               code_read_edges(&reader->edges, first, "edges");
    if (has_one && g_str_equal(method, "add_nodes_from"))
        return is_reference(reader, first, ROLE_NODES) || read_nodes(reader, first);
    if (first == NULL || first->key != NULL || !g_str_equal(method, "add_node"))
        return literal_refuse(call, builder->error,
                              _("“%s” is part of a program; keep only the graph’s data"),
                              refusal_excerpt(call->text).text);
    for (guint i = 1; i < call->items->len; i++)
        if (literal_item(call, i)->key == NULL)
            return code_refuse(literal_item(call, i), _("an attribute such as h=2"),
                               builder->error);
    return code_check_name(first, builder->error) && code_add_attributes(builder, call) &&
           graph_builder_finish_node(builder, first->text, call->line);
}

/* A later edge may replace an earlier one, so a variable's edges are read where they are added. */
static gboolean read_all_edges(Reader *reader, const Literal *edges)
{
    GraphBuilder *builder = reader->edges.builder;
    const GPtrArray *additions = reader->additions;
    guint added_at = 0;
    gboolean is_used = reader->class_has_edges;
    for (guint i = 0; i < additions->len; i++)
        if (refers_to_edges(reader, additions->pdata[i])) {
            added_at = i;
            is_used = TRUE;
        }
    if (edges != NULL && !is_used && reader->has_class && additions->len > 0 &&
        graph_builder_role_of(builder, name_of(edges)) != ROLE_EDGES)
        return refuse_extra(edges, builder->error);

    for (guint i = 0; i <= additions->len; i++)
        if ((i == added_at && edges != NULL &&
             !code_read_edges(&reader->edges, edges, name_of(edges))) ||
            (i < additions->len && !read_addition(reader, additions->pdata[i])))
            return FALSE;
    return graph_builder_add_held_edges(builder);
}

static gboolean read_structure(Reader *reader)
{
    GraphBuilder *builder = reader->edges.builder;
    const Literal *nodes = reader->parts[ROLE_NODES], *edges = reader->parts[ROLE_EDGES];
    const Literal *directed = reader->parts[ROLE_DIRECTED], *count = reader->node_count;
    gboolean is_one_way = FALSE;

    if (directed != NULL &&
        !graph_builder_read_flag(builder, directed->text, directed->line, &is_one_way))
        return FALSE;
    if (directed != NULL)
        reader->edges.direction = is_one_way ? EDGE_ONE_WAY : EDGE_TWO_WAY;
    /* A dictionary of neighbours may itself be called "nodes" or "cities". */
    if (edges == NULL && reader->additions->len == 0 && nodes != NULL && code_is_mapping(nodes))
        edges = g_steal_pointer(&nodes);

    if (nodes != NULL && !read_nodes(reader, nodes))
        return FALSE;
    reader->edges.listed_nodes = builder->reading->graph->nodes->len;
    if (!read_all_edges(reader, edges))
        return FALSE;
    return count == NULL || count->number == builder->reading->graph->nodes->len ||
           literal_refuse(count, builder->error, _("“%s” is %s, but there are %u nodes"),
                          name_of(count), refusal_excerpt(count->text).text,
                          builder->reading->graph->nodes->len);
}

static gboolean read_estimate(GraphBuilder *builder, const char *name, const Literal *value)
{
    if (!literal_is_scalar(value))
        return code_refuse(value, _("an h value"), builder->error);
    return graph_builder_check_node(builder, name, value->line) &&
           reading_set_estimate(builder->reading, name, value->text, value->line, builder->error);
}

/* Reads a value for each node: by its name from a mapping, or by its number from a list. */
static gboolean read_table(Reader *reader, const Literal *table,
                           gboolean (*read_value)(GraphBuilder *, const char *, const Literal *))
{
    GraphBuilder *builder = reader->edges.builder;
    const Graph *graph = builder->reading->graph;
    if (table == NULL)
        return TRUE;
    gboolean is_mapping = code_is_mapping(table);
    if (!is_mapping && (table->kind != LITERAL_LIST || *table->text == '{'))
        return code_refuse(table, _("a dictionary with a value for each node"), builder->error);
    if (!is_mapping && table->items->len != graph->nodes->len)
        return literal_refuse(table, builder->error,
                              _("There are %u nodes, but this list has %u items"),
                              graph->nodes->len, table->items->len);

    for (guint i = 0; i < table->items->len; i++) {
        const Literal *value = literal_item(table, i);
        g_autofree char *number = g_strdup_printf("%u", i);
        const char *name = is_mapping                       ? value->key->text
                           : reader->edges.listed_nodes > i ? graph_name(graph, (NodeId)i)
                                                            : number;
        if (!read_value(builder, name, value))
            return FALSE;
    }
    return TRUE;
}

/* Reads a node, or a list of them. */
static gboolean read_ends(GraphBuilder *builder, const Literal *ends,
                          gboolean (*add)(GraphReading *, const char *, guint, GError **))
{
    guint count = ends == NULL ? 0 : code_is_sequence(ends) ? ends->items->len : 1;
    for (guint i = 0; i < count; i++) {
        const Literal *end = code_is_sequence(ends) ? literal_item(ends, i) : ends;
        if (!code_check_name(end, builder->error) ||
            !add(builder->reading, end->text, end->line, builder->error))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_only_data(const char *text, GError **error)
{
    guint line = line_of_match(PROGRAM_LINE, text);
    g_autofree char *code = line > 0 ? text_capture(PROGRAM_LINE, text, 0) : NULL;
    return code == NULL ||
           refuse_line(line, error, _("“%s” is part of a program; keep only the graph’s data"),
                       refusal_excerpt(g_strstrip(code)).text);
}

gboolean graph_code_read(GraphReading *reading, const char *text, GError **error)
{
    g_autoptr(Literal) statements = check_only_data(text, error) ? literal_read(text, error) : NULL;
    g_auto(GraphBuilder) builder = graph_builder_new(reading, error);
    g_autoptr(GPtrArray) additions = g_ptr_array_new();
    Reader reader = {.edges = {.builder = &builder, .direction = EDGE_UNSTATED},
                     .additions = additions};
    if (statements == NULL || !sort_statements(&reader, statements))
        return FALSE;

    const Literal *estimates = reader.parts[ROLE_ESTIMATE];
    if (estimates != NULL)
        reading->estimates_from = reading_printf(reading, _("“%s”"), name_of(estimates));
    return read_structure(&reader) && read_table(&reader, estimates, read_estimate) &&
           read_table(&reader, reader.parts[ROLE_PLACES], read_place) &&
           read_ends(&builder, reader.parts[ROLE_START], reading_set_start) &&
           read_ends(&builder, reader.parts[ROLE_GOAL], reading_add_goal) &&
           reading_settle_direction(reading, reader.edges.meaning, error);
}
