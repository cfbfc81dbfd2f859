#include "puzzles/graph/formats/code-edges.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/graph/cost-text.h"

#include <glib/gi18n.h>

#define NOTHING "^(?:None|null|nil|undefined)$"
#define NEIGHBOURS "(?i)^(?:neighbou?rs|edges|links|children|successors|connections|adj\\w*)$"
#define ENDLESS "(?i)^\\+?(?:(?:math|np|numpy)\\.)?(?:inf|infinity|∞|sys\\.maxsize|INT_MAX)$"

gboolean code_is_mapping(const Literal *literal)
{
    if (literal->kind != LITERAL_CALL || !g_str_equal(literal->text, "dict"))
        return literal->kind == LITERAL_DICTIONARY;
    for (guint i = 0; i < literal->items->len; i++)
        if (literal_item(literal, i)->key == NULL)
            return FALSE;
    return TRUE;
}

gboolean code_is_sequence(const Literal *literal)
{
    return literal->kind == LITERAL_LIST ||
           (literal->kind == LITERAL_CALL && literal->items->len == 0 &&
            text_matches("^(?:set|list|tuple)$", literal->text));
}

gboolean code_has_key(const Literal *container, const char *key)
{
    for (guint i = 0; key != NULL && i < container->items->len; i++)
        if (literal_item(container, i)->key != NULL &&
            g_str_equal(literal_item(container, i)->key->text, key))
            return TRUE;
    return FALSE;
}

static Excerpt describe(const Literal *literal)
{
    g_autofree char *found = g_strconcat(literal->text, literal->kind == LITERAL_CALL ? "(" : "",
                                         literal_is_scalar(literal) ? "" : "…", NULL);
    return refusal_excerpt(found);
}

gboolean code_refuse(const Literal *literal, const char *expected, GError **error)
{
    return literal_refuse(literal, error, _("Expected %s, but found “%s”"), expected,
                          describe(literal).text);
}

static gboolean is_nothing(const Literal *literal)
{
    return literal->kind == LITERAL_WORD && text_matches(NOTHING, literal->text);
}

static gboolean is_endless(const Literal *literal)
{
    return literal_is_scalar(literal) && literal->kind != LITERAL_NUMBER &&
           text_matches(ENDLESS, literal->text);
}

static gboolean is_number(const Literal *literal)
{
    return literal->kind == LITERAL_NUMBER;
}

gboolean code_check_name(const Literal *literal, GError **error)
{
    return (literal_is_scalar(literal) && !is_nothing(literal)) ||
           code_refuse(literal, _("a node"), error);
}

gboolean code_check_alike(const Literal *list, GError **error)
{
    for (guint i = 1; i < list->items->len; i++) {
        const Literal *first = literal_item(list, 0), *item = literal_item(list, i);
        if (literal_is_scalar(first) != literal_is_scalar(item) ||
            (first->kind == LITERAL_WORD) != (item->kind == LITERAL_WORD))
            return literal_refuse(item, error, _("“%s” and “%s” are not written in the same way"),
                                  describe(first).text, describe(item).text);
    }
    return TRUE;
}

gboolean code_add_attributes(GraphBuilder *builder, const Literal *container)
{
    for (guint i = 0; i < container->items->len; i++) {
        const Literal *value = literal_item(container, i);
        if (value->key == NULL || is_nothing(value))
            continue;
        /* Cytoscape and others wrap the attributes in one more mapping. */
        gboolean wraps = code_is_mapping(value) &&
                         text_matches("^(?:data|attributes|metadata)$", value->key->text);
        Role role = graph_builder_role_of(builder, value->key->text);
        if (!wraps && !literal_is_scalar(value) && role != ROLE_PLACES && role != ROLE_DECORATION)
            return code_refuse(value, _("a name or a number"), builder->error);
        if (!(wraps ? code_add_attributes(builder, value)
                    : graph_builder_add_attribute(builder, value->key->text, value->text,
                                                  value->line)))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_node(const CodeEdges *edges, const char *name)
{
    return graph_find(edges->builder->reading->graph, name) != NO_NODE;
}

static gboolean check_listed(const CodeEdges *edges, const char *name, guint line)
{
    return edges->listed_nodes == 0 || name == NULL ||
           graph_builder_check_node(edges->builder, name, line);
}

static gboolean finish_edge(CodeEdges *edges, const char *from, const char *to, guint line)
{
    return check_listed(edges, from, line) && check_listed(edges, to, line) &&
           graph_builder_finish_edge(edges->builder, from, to, edges->direction, line);
}

/* `detail` is a cost, a mapping of attributes, or NULL. An infinite cost means no edge. */
static gboolean add_edge(CodeEdges *edges, const char *from, const Literal *to,
                         const Literal *detail)
{
    GraphBuilder *builder = edges->builder;
    if (!code_check_name(to, builder->error))
        return FALSE;
    if (detail != NULL && is_endless(detail))
        return reading_add_node(builder->reading, to->text, to->line, builder->error) != NO_NODE;
    if (detail == NULL || code_is_mapping(detail))
        return (detail == NULL || code_add_attributes(builder, detail)) &&
               finish_edge(edges, from, to->text, to->line);
    if (!literal_is_scalar(detail))
        return code_refuse(detail, _("a cost"), builder->error);
    return check_listed(edges, from, to->line) && check_listed(edges, to->text, to->line) &&
           graph_builder_add_edge(builder, from, to->text, edges->direction, detail->text,
                                  detail->line);
}

/* A number beside a name is more likely a cost or a value than a node, unless it is known as one.
 */
static gboolean check_same_kind(const CodeEdges *edges, const char *from, const Literal *to)
{
    return !is_number(to) || graph_is_number(from) || is_node(edges, to->text) ||
           literal_refuse(to, edges->builder->error,
                          _("“%s” could be a cost or a node; write a cost as (\"B\", 3), and a "
                            "node in quotes"),
                          refusal_excerpt(to->text).text);
}

static gboolean is_in_every_entry(const Literal *entries, const char *key)
{
    for (guint i = 0; i < entries->items->len; i++)
        if (!code_is_mapping(literal_item(entries, i)) ||
            !code_has_key(literal_item(entries, i), key))
            return FALSE;
    return entries->items->len > 1;
}

/* Reads "B": 3. A key such as "h" that has no entry of its own may give the node's h value. */
static gboolean read_keyed_neighbour(CodeEdges *edges, const char *from, const Literal *item)
{
    GraphBuilder *builder = edges->builder;
    GraphReading *reading = builder->reading;
    const char *key = item->key->text;
    if (!literal_is_scalar(item) || is_node(edges, key) ||
        graph_builder_role_of(builder, key) != ROLE_ESTIMATE)
        return add_edge(edges, from, item->key, item);

    if (strlen(key) > 2 || (g_str_equal(key, "h") && !edges->has_small_letters)) {
        if (reading->estimates_from == NULL) {
            reading->estimates_from = reading_printf(reading, _("“%s”"), key);
            read_report_warn(reading->report, _("Line %u: “%s” is read as an h value, not a node"),
                             item->line, key);
        }
        return reading_set_estimate(reading, from, item->text, item->line, builder->error);
    }
    if (is_in_every_entry(edges->entries, key))
        return literal_refuse(item, builder->error,
                              _("“%s” could be a node or an h value; give it an entry of its own, "
                                "or call it “heuristic”"),
                              key);
    read_report_warn(reading->report, _("Line %u: “%s” is read as a node"), item->line, key);
    return add_edge(edges, from, item->key, item);
}

static gboolean is_pair_of_numbers(const Literal *item)
{
    return item->kind == LITERAL_LIST && item->items->len == 2 &&
           is_number(literal_item(item, 0)) && is_number(literal_item(item, 1));
}

/* A pair of numbers is a node and then a cost, unless only the second numbers all have entries.
 * Even that settles nothing where nodes with no neighbours may have been left out. */
static gboolean settle_pair_order(CodeEdges *edges)
{
    const Literal *entries = edges->entries, *stranger = NULL;
    gboolean has_all_nodes = edges->listed_nodes > 0, makes_loop = FALSE;
    for (guint i = 0; i < entries->items->len; i++) {
        const Literal *entry = literal_item(entries, i);
        guint count = literal_is_scalar(entry) ? 0 : entry->items->len;
        has_all_nodes |= count == 0;
        for (guint j = 0; j < count; j++) {
            const Literal *pair = literal_item(entry, j);
            if (!is_pair_of_numbers(pair))
                continue;
            const char *second = literal_item(pair, 1)->text;
            if (!is_node(edges, second))
                return TRUE;
            if (stranger == NULL && !is_node(edges, literal_item(pair, 0)->text))
                stranger = literal_item(pair, 0);
            makes_loop |= entry->key != NULL ? g_str_equal(entry->key->text, second)
                                             : literal_item(pair, 1)->number == i;
        }
    }
    if (stranger == NULL || (makes_loop && !has_all_nodes))
        return TRUE;
    if (makes_loop || !has_all_nodes)
        return literal_refuse(stranger, edges->builder->error,
                              _("“%s” has no entry, so the pairs could be (node, cost) or (cost, "
                                "node); give every node an entry, or write {node: cost}"),
                              refusal_excerpt(stranger->text).text);
    edges->costs_come_first = TRUE;
    edges->builder->reading->costs_from = _("the first number of each pair");
    read_report_warn(edges->builder->reading->report,
                     _("Line %u: “%s” is no node, so a pair of numbers is read as a cost and then "
                       "a node"),
                     stranger->line, refusal_excerpt(stranger->text).text);
    return TRUE;
}

/* Python would keep only the last of two equal keys, which is seldom what was meant. */
static gboolean check_keys_differ(const Literal *mapping, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < mapping->items->len; i++) {
        const Literal *key = literal_item(mapping, i)->key;
        gboolean is_pair = key->kind == LITERAL_LIST && key->items->len == 2;
        char *text = is_pair ? g_strdup_printf("(%s, %s)", literal_item(key, 0)->text,
                                               literal_item(key, 1)->text)
                             : g_strdup(key->text);
        if (!g_hash_table_add(seen, text))
            return literal_refuse(key, error, _("“%s” is given twice"), refusal_excerpt(text).text);
    }
    return TRUE;
}

/* Reads "B", ("B", 3), (3, "B"), {"B": 3} or {"node": "B", "cost": 3}. */
static gboolean read_neighbour(CodeEdges *edges, const char *from, const Literal *item)
{
    GraphBuilder *builder = edges->builder;
    if (literal_is_scalar(item))
        return check_same_kind(edges, from, item) && add_edge(edges, from, item, NULL);
    if (code_is_mapping(item) && item->items->len == 1 &&
        !text_matches("^(?:id|node|to|target)$", literal_item(item, 0)->key->text))
        return read_keyed_neighbour(edges, from, literal_item(item, 0));
    if (code_is_mapping(item)) {
        if (!code_add_attributes(builder, item))
            return FALSE;
        const char *to = graph_builder_take(builder, ROLE_TO);
        to = to != NULL ? to : graph_builder_take(builder, ROLE_ID);
        return finish_edge(edges, from, to != NULL ? to : graph_builder_take(builder, ROLE_NAME),
                           item->line);
    }
    if (item->kind != LITERAL_LIST || item->items->len != 2)
        return code_refuse(item, _("a node, or a pair of a node and a cost"), builder->error);

    const Literal *first = literal_item(item, 0), *second = literal_item(item, 1);
    if (is_pair_of_numbers(item) && builder->reading->costs_from == NULL) {
        builder->reading->costs_from = _("the second number of each pair");
        read_report_warn(builder->reading->report,
                         _("Line %u: a pair of numbers is read as a node and then a cost"),
                         item->line);
    }
    return is_number(first) && (second->kind == LITERAL_STRING || edges->costs_come_first)
               ? add_edge(edges, from, second, first)
               : add_edge(edges, from, first, second);
}

static gboolean read_neighbours(CodeEdges *edges, const char *from, const Literal *neighbours)
{
    gboolean is_mapping = code_is_mapping(neighbours);
    edges->meaning = PAIRS_ARE_NEIGHBOURS;
    if (is_nothing(neighbours))
        return TRUE;
    if (!is_mapping && !code_is_sequence(neighbours))
        return code_refuse(neighbours, _("a list of neighbours"), edges->builder->error);
    if (!(is_mapping ? check_keys_differ : code_check_alike)(neighbours, edges->builder->error))
        return FALSE;

    for (guint i = 0; i < neighbours->items->len; i++) {
        const Literal *item = literal_item(neighbours, i);
        if (!(is_mapping ? read_keyed_neighbour(edges, from, item)
                         : read_neighbour(edges, from, item)))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_keys(CodeEdges *edges, const Literal *mapping)
{
    GraphBuilder *builder = edges->builder;
    gboolean is_key[GRAPH_MOST_NODES] = {FALSE};
    for (guint i = 0; i < mapping->items->len; i++) {
        const Literal *key = literal_item(mapping, i)->key;
        if (!code_check_name(key, builder->error) || !check_listed(edges, key->text, key->line))
            return FALSE;
        NodeId node = reading_add_node(builder->reading, key->text, key->line, builder->error);
        if (node == NO_NODE)
            return FALSE;
        if (is_key[node])
            return literal_refuse(key, builder->error, _("“%s” is given twice"), key->text);
        is_key[node] = TRUE;
        edges->has_small_letters |= g_ascii_islower(*key->text) && key->text[1] == '\0';
    }
    return TRUE;
}

/* Reads {("A", "B"): 3}. */
static gboolean read_cost_of_pair(CodeEdges *edges, const Literal *cost)
{
    const Literal *pair = cost->key;
    if (pair->kind != LITERAL_LIST || pair->items->len != 2)
        return code_refuse(pair, _("a pair of nodes"), edges->builder->error);
    return code_check_name(literal_item(pair, 0), edges->builder->error) &&
           add_edge(edges, literal_item(pair, 0)->text, literal_item(pair, 1), cost);
}

/* The neighbours in an entry such as {"h": 2, "neighbors": {…}}, or NULL for any other entry. */
static const Literal *find_inner_neighbours(const CodeEdges *edges, const Literal *entry)
{
    guint count = code_is_mapping(entry) ? entry->items->len : 0;
    for (guint i = 0; i < count; i++) {
        const Literal *item = literal_item(entry, i);
        if (!literal_is_scalar(item) && !is_node(edges, item->key->text) &&
            text_matches(NEIGHBOURS, item->key->text))
            return item;
    }
    return NULL;
}

static gboolean read_entry(CodeEdges *edges, const Literal *entry)
{
    const char *name = entry->key->text;
    const Literal *neighbours = find_inner_neighbours(edges, entry);
    if (neighbours == NULL)
        return read_neighbours(edges, name, entry);

    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < entry->items->len; i++)
        if (literal_item(entry, i) != neighbours)
            g_ptr_array_add(others, entry->items->pdata[i]);
    return code_add_attributes(edges->builder, &(Literal){.items = others}) &&
           graph_builder_finish_node(edges->builder, name, entry->line) &&
           read_neighbours(edges, name, neighbours);
}

static gboolean read_mapping(CodeEdges *edges, const Literal *mapping)
{
    gboolean has_pairs =
        mapping->items->len > 0 && !literal_is_scalar(literal_item(mapping, 0)->key);
    if (has_pairs ? !check_keys_differ(mapping, edges->builder->error)
                  : !add_keys(edges, mapping) || !settle_pair_order(edges))
        return FALSE;
    for (guint i = 0; i < mapping->items->len; i++) {
        const Literal *item = literal_item(mapping, i);
        if (!(has_pairs ? read_cost_of_pair(edges, item) : read_entry(edges, item)))
            return FALSE;
    }
    return TRUE;
}

static const char *name_of_end(const CodeEdges *edges, const char *end)
{
    guint index = 0;
    return edges->ends_are_indexes && end != NULL &&
                   text_read_whole(end, 0, edges->listed_nodes - 1, &index)
               ? graph_name(edges->builder->reading->graph, (NodeId)index)
               : end;
}

gboolean code_read_edge(CodeEdges *edges, const Literal *edge)
{
    GraphBuilder *builder = edges->builder;
    if (code_is_mapping(edge))
        return code_add_attributes(builder, edge) &&
               finish_edge(edges, name_of_end(edges, graph_builder_take(builder, ROLE_FROM)),
                           name_of_end(edges, graph_builder_take(builder, ROLE_TO)), edge->line);

    guint count = literal_is_scalar(edge) ? 0 : edge->items->len, unnamed = 0;
    for (guint i = 0; i < count; i++)
        unnamed = literal_item(edge, i)->key == NULL ? i + 1 : unnamed;
    if (unnamed < 2 || unnamed > 3 || (unnamed == 3 && count > 3) ||
        literal_item(edge, 0)->key != NULL || literal_item(edge, 1)->key != NULL)
        return code_refuse(edge, _("an edge of two nodes and perhaps a cost"), builder->error);

    const Literal *from = literal_item(edge, 0), *to = literal_item(edge, 1);
    const Literal *detail = unnamed == 3 ? literal_item(edge, 2) : NULL;
    if (detail != NULL && is_number(from) && to->kind == LITERAL_STRING &&
        detail->kind == LITERAL_STRING)
        return add_edge(edges, to->text, detail, from);
    return code_check_name(from, builder->error) && code_add_attributes(builder, edge) &&
           (detail != NULL || check_same_kind(edges, from->text, to)) &&
           add_edge(edges, from->text, to, detail);
}

/* The rows of a table belong to the listed nodes, or to nodes numbered from 0. */
static gboolean add_row_nodes(CodeEdges *edges, const Literal *rows)
{
    GraphBuilder *builder = edges->builder;
    if (edges->listed_nodes > 0)
        return edges->listed_nodes == rows->items->len ||
               literal_refuse(rows, builder->error,
                              _("There are %u nodes, but this list has %u items"),
                              edges->listed_nodes, rows->items->len);
    for (guint node = 0; node < rows->items->len; node++) {
        g_autofree char *name = g_strdup_printf("%u", node);
        if (reading_add_node(builder->reading, name, rows->line, builder->error) == NO_NODE)
            return FALSE;
    }
    edges->listed_nodes = rows->items->len;
    return TRUE;
}

static gboolean read_matrix(CodeEdges *edges, const Literal *rows)
{
    GraphBuilder *builder = edges->builder;
    const Graph *graph = builder->reading->graph;
    const Literal *zero = NULL, *gap = NULL;
    edges->meaning = PAIRS_ARE_NEIGHBOURS;
    builder->reading->costs_from = _("the matrix");

    for (guint from = 0; from < rows->items->len; from++) {
        const Literal *row = literal_item(rows, from);
        if (row->kind != LITERAL_LIST || row->items->len != rows->items->len)
            return literal_refuse(row, builder->error,
                                  _("The matrix has %u rows, so each needs as many numbers"),
                                  rows->items->len);
        for (guint to = 0; to < row->items->len; to++) {
            const Literal *cell = literal_item(row, to);
            if (is_number(cell) && cell->number == 0)
                zero = from != to ? cell : zero;
            else if (is_nothing(cell) || is_endless(cell) || cell->number == -1)
                gap = from != to ? cell : gap;
            else if (!literal_is_scalar(cell))
                return code_refuse(cell, _("a cost"), builder->error);
            else if (!graph_builder_add_edge(builder, graph_name(graph, (NodeId)from),
                                             graph_name(graph, (NodeId)to), edges->direction,
                                             cell->text, cell->line))
                return FALSE;
        }
    }
    return zero == NULL || gap == NULL ||
           literal_refuse(zero, builder->error,
                          _("0 could mean no edge or a free one, since the matrix also has “%s”"),
                          gap->text);
}

static gboolean is_row_of_numbers(const Literal *row, guint length)
{
    gboolean fits = row->kind == LITERAL_LIST && row->items->len == length;
    for (guint i = 0; fits && i < length; i++)
        fits = is_number(literal_item(row, i)) || is_nothing(literal_item(row, i)) ||
               is_endless(literal_item(row, i));
    return fits;
}

/* Whether the rows are lists of neighbours such as [(1, 4), (2, 9)], one for each node. */
static gboolean has_rows_of_pairs(const Literal *rows)
{
    for (guint i = 0; i < rows->items->len; i++) {
        const Literal *row = literal_item(rows, i);
        if (row->kind == LITERAL_LIST && row->items->len > 0)
            return !literal_is_scalar(literal_item(row, 0));
    }
    return FALSE;
}

typedef enum { LIST_OF_EDGES, LIST_OF_NEIGHBOURS, LIST_IS_MATRIX, LIST_IS_UNCLEAR } ListShape;

/* An edge has two or three numbers, so a square of that size could be either. */
static ListShape shape_of(GraphBuilder *builder, const Literal *rows, const char *name)
{
    guint count = rows->items->len;
    if (has_rows_of_pairs(rows))
        return LIST_OF_NEIGHBOURS;
    if (count == 0 || graph_builder_role_of(builder, name) == ROLE_EDGES ||
        literal_item(rows, 0)->kind != LITERAL_LIST)
        return LIST_OF_EDGES;
    guint width = literal_item(rows, 0)->items->len;
    if (!is_row_of_numbers(literal_item(rows, 0), width))
        return LIST_OF_EDGES;
    if (text_matches("(?i)matrix", name) || width > 3)
        return LIST_IS_MATRIX;
    return width == count || text_matches("(?i)adj|neighbo", name) ||
                   (width == 2 && *literal_item(rows, 0)->text == '[')
               ? LIST_IS_UNCLEAR
               : LIST_OF_EDGES;
}

gboolean code_read_edges(CodeEdges *edges, const Literal *all, const char *name)
{
    GraphBuilder *builder = edges->builder;
    edges->entries = all;
    if (code_is_mapping(all))
        return read_mapping(edges, all);
    if (!code_is_sequence(all))
        return code_refuse(all, _("a dictionary or a list of edges"), builder->error);

    ListShape shape =
        text_matches("(?i)^adj\\w*list$", name) ? LIST_OF_NEIGHBOURS : shape_of(builder, all, name);
    if (shape == LIST_IS_UNCLEAR)
        return literal_refuse(all, builder->error,
                              _("These numbers could be edges, a matrix or lists of neighbours; "
                                "write “edges =”, “matrix =” or “adjacency_list =” before them"));
    if (shape != LIST_OF_EDGES && !add_row_nodes(edges, all))
        return FALSE;
    if (shape == LIST_IS_MATRIX)
        return read_matrix(edges, all);
    if (shape == LIST_OF_NEIGHBOURS && !settle_pair_order(edges))
        return FALSE;
    for (guint i = 0; i < all->items->len; i++)
        if (!(shape == LIST_OF_EDGES
                  ? code_read_edge(edges, literal_item(all, i))
                  : read_neighbours(edges, graph_name(builder->reading->graph, (NodeId)i),
                                    literal_item(all, i))))
            return FALSE;
    return TRUE;
}
