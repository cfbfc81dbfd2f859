/* DOT, through Graphviz's JSON.
 *
 * That JSON sorts the edges by node, but a search tries them in the order they were written. So
 * each "a -> b" goes to Graphviz as "a -> joint -> b", with a new joint each time. Nodes do keep
 * their order, and the edges are put together again from the joints, one by one. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/cost-text.h"
#include "puzzles/graph/formats.h"
#include "puzzles/graph/graphviz.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>

#define JOINT "edagari joint "
#define COMMENT "/\\*(?s:.*?)\\*/|//.*|(?m:^[ \\t]*#).*"

/* One of the JSON's objects: a subgraph, a node or a joint. */
typedef struct {
    NodeId node;
    GArray *tails;    /* A joint's, of NodeId; else NULL. */
    GPtrArray *heads; /* A joint's edges onward. */
} Object;

gboolean dot_is(const char *text)
{
    return text_matches("(?i)\\A\\x{feff}?(?>\\s+|" COMMENT ")*+(strict\\s+)?(di)?graph"
                        "(\\s+\\w+|\\s*\"[^\"]*\")?(?>\\s+|" COMMENT ")*+\\{",
                        text);
}

static const char *end_of_string(const char *at)
{
    for (at++; *at != '\0' && *at != '"'; at++)
        at += *at == '\\' && at[1] != '\0';
    return at + (*at != '\0');
}

static const char *end_of_html(const char *at)
{
    guint depth = 0;
    do
        depth += (*at == '<') - (*at == '>');
    while (*++at != '\0' && depth > 0);
    return at;
}

static gboolean is_edge_sign(const char *at)
{
    return at[0] == '-' && (at[1] == '-' || at[1] == '>');
}

/* Skips a string, comment, edge sign or single byte. An unclosed token runs to the end. */
static const char *end_of_token(const char *at, gboolean begins_line)
{
    if (*at == '"')
        return end_of_string(at);
    if (*at == '<')
        return end_of_html(at);
    if (at[0] == '/' && at[1] == '*')
        return text_block_comment_end(at);
    if ((at[0] == '/' && at[1] == '/') || (*at == '#' && begins_line))
        return at + strcspn(at, "\n");
    return at + 1 + is_edge_sign(at);
}

static char *with_joints(const char *text)
{
    GString *jointed = g_string_new(NULL);
    gboolean begins_line = TRUE;
    guint count = 0;

    text += g_str_has_prefix(text, "\ufeff") ? strlen("\ufeff") : 0;
    for (const char *at = text, *end; *at != '\0'; at = end) {
        end = end_of_token(at, begins_line);
        g_string_append_len(jointed, at, end - at);
        if (is_edge_sign(at))
            g_string_append_printf(jointed, "\"" JOINT "%u\"%.2s", ++count, at);
        begins_line = *at == '\n' || (begins_line && (*at == ' ' || *at == '\t'));
    }
    return g_string_free(jointed, FALSE);
}

/* NULL unless it has one of that type. */
static JsonNode *member(JsonObject *object, const char *key, GType type)
{
    JsonNode *value = object != NULL ? json_object_get_member(object, key) : NULL;
    return value != NULL && json_node_get_value_type(value) == type ? value : NULL;
}

/* -1 if it has none. */
static gint64 number(JsonObject *object, const char *key)
{
    JsonNode *value = member(object, key, G_TYPE_INT64);
    return value != NULL ? json_node_get_int(value) : -1;
}

static gboolean is_set(JsonObject *object, const char *key)
{
    JsonNode *value = member(object, key, G_TYPE_BOOLEAN);
    return value != NULL && json_node_get_boolean(value);
}

/* Empty if it has none. */
static const char *attribute(JsonObject *object, const char *key)
{
    JsonNode *value = member(object, key, G_TYPE_STRING);
    const char *text = value != NULL ? json_node_get_string(value) : "";
    return g_utf8_validate(text, -1, NULL) ? text : "";
}

/* The first of these attributes that it has; empty if it has none. */
static const char *first_of(JsonObject *object, const char *const *keys)
{
    while (keys[1] != NULL && *attribute(object, *keys) == '\0')
        keys++;
    return attribute(object, *keys);
}

static gboolean read_estimate(JsonObject *object, Cost *estimate, GError **error)
{
    static const char *const keys[] = {"h", "heuristic", NULL};
    g_autofree char *labels =
        g_strconcat(attribute(object, "label"), " ", attribute(object, "xlabel"), NULL);
    const char *text = first_of(object, keys);

    if (*text != '\0')
        return graph_read_cost(text, estimate, error);
    if (strchr(labels, '=') == NULL)
        return TRUE;
    g_autofree char *labelled = text_capture("(?:\\b|\\\\n)h *= *(-?[\\d.]+)", labels, 1);
    return labelled == NULL || graph_read_cost(labelled, estimate, error);
}

/* Empty if it has none. A label such as "50 km" is given too, to be refused rather than lost. */
static const char *cost_text(JsonObject *edge)
{
    static const char *const labels[] = {"label", "xlabel", "headlabel", "taillabel", NULL};
    static const char *const lengths[] = {"weight", "len", NULL};
    const char *label = first_of(edge, labels), *length = first_of(edge, lengths);

    if (*attribute(edge, "cost") != '\0')
        return attribute(edge, "cost");
    if (graph_is_number(label))
        return label;
    return *length == '\0' && *label != '\0' && text_matches("\\b\\d", label) ? label : length;
}

static void read_place(JsonObject *object, Node *node)
{
    const char *text = attribute(object, "pos");
    char *rest = NULL;
    node->place.x = g_ascii_strtod(text, &rest);
    node->place.y = *rest == ',' ? -g_ascii_strtod(rest + 1, NULL) : NAN;
    node->placed =
        fabs(node->place.x) < GRAPH_LARGEST_COST && fabs(node->place.y) < GRAPH_LARGEST_COST;
}

static gboolean read_object(JsonObject *json, Object *object, Graph *graph, GError **error)
{
    const char *name = attribute(json, "name");

    if (g_str_has_prefix(name, JOINT)) {
        object->tails = g_array_new(FALSE, FALSE, sizeof(NodeId));
        object->heads = g_ptr_array_new();
        return TRUE;
    }
    object->node = graph_find_or_add(graph, name, error);
    if (object->node == NO_NODE)
        return FALSE;
    read_place(json, graph_node(graph, object->node));
    return read_estimate(json, &graph_node(graph, object->node)->estimate, error);
}

static void clear_object(void *data)
{
    Object *object = data;
    g_clear_pointer(&object->tails, g_array_unref);
    g_clear_pointer(&object->heads, g_ptr_array_unref);
}

/* NULL if the number is not that of an object. */
static Object *end_of(JsonObject *edge, const char *key, const GArray *objects)
{
    gint64 index = number(edge, key);
    return index >= 0 && index < objects->len ? &g_array_index(objects, Object, index) : NULL;
}

static void attach_to_joint(JsonObject *edge, const GArray *objects)
{
    Object *tail = end_of(edge, "tail", objects), *head = end_of(edge, "head", objects);
    if (tail != NULL && head != NULL && tail->node != NO_NODE && head->tails != NULL)
        g_array_append_val(head->tails, tail->node);
    if (tail != NULL && head != NULL && head->node != NO_NODE && tail->heads != NULL)
        g_ptr_array_add(tail->heads, edge);
}

/* In a strict graph, an edge written again is the same edge. NULL if it is new. */
static Edge *strict_duplicate(const Graph *graph, GHashTable *ids, Edge edge)
{
    gboolean turned = !graph->directed && edge.from > edge.to;
    int pair =
        turned ? edge.to * GRAPH_MOST_NODES + edge.from : edge.from * GRAPH_MOST_NODES + edge.to;
    const guint *id = g_hash_table_lookup(ids, &pair);
    if (id == NULL)
        g_hash_table_insert(ids, g_memdup2(&pair, sizeof pair),
                            g_memdup2(&graph->edges->len, sizeof(guint)));
    return id != NULL && *id < graph->edges->len ? graph_edge(graph, *id) : NULL;
}

/* `strict` is NULL unless the graph is. */
static gboolean add_edge(JsonObject *json, NodeId tail, NodeId head, Graph *graph,
                         GHashTable *strict, GError **error)
{
    const char *way = attribute(json, "dir"), *cost = cost_text(json);
    gboolean back = g_str_equal(way, "back");
    gboolean directed = *way == '\0' ? graph->directed : back || g_str_equal(way, "forward");
    Edge edge = edge_new(back ? head : tail, back ? tail : head, directed, 1);
    Edge *duplicate = strict != NULL ? strict_duplicate(graph, strict, edge) : NULL;

    if (*cost != '\0' &&
        !graph_read_cost(cost, duplicate != NULL ? &duplicate->cost : &edge.cost, error)) {
        g_prefix_error(error, _("The cost from %s to %s: "), graph_name(graph, tail),
                       graph_name(graph, head));
        return FALSE;
    }
    return duplicate != NULL || graph_add_edge(graph, edge, error);
}

static gboolean join(const Object *joint, const GArray *objects, Graph *graph, GHashTable *strict,
                     GError **error)
{
    for (guint i = 0; i < joint->tails->len; i++)
        for (guint k = 0; k < joint->heads->len; k++)
            if (!add_edge(joint->heads->pdata[k], g_array_index(joint->tails, NodeId, i),
                          end_of(joint->heads->pdata[k], "head", objects)->node, graph, strict,
                          error))
                return FALSE;
    return TRUE;
}

/* Graphviz has a "start" of its own, which seeds its layouts. */
static gboolean read_ends(JsonObject *root, Graph *graph, GError **error)
{
    const char *start = attribute(root, "start"), *goal = attribute(root, "goal");
    gboolean is_seed =
        graph_find(graph, start) == NO_NODE && text_matches("^(random|regular|self)?\\d*$", start);
    return graph_choose_end(graph, &graph->start, is_seed ? NULL : start, error) &&
           (*goal == '\0' || graph_add_named_goals(graph, goal, error));
}

static guint length_of(JsonObject *root, const char *key)
{
    JsonNode *array = member(root, key, JSON_TYPE_ARRAY);
    return array != NULL ? json_array_get_length(json_node_get_array(array)) : 0;
}

/* NULL if it is no object. */
static JsonObject *element_of(JsonObject *root, const char *key, guint index)
{
    JsonNode *element = json_array_get_element(json_object_get_array_member(root, key), index);
    return JSON_NODE_HOLDS_OBJECT(element) ? json_node_get_object(element) : NULL;
}

static gboolean read_json(JsonObject *root, Graph *graph, GError **error)
{
    gint64 subgraphs = number(root, "_subgraph_cnt");
    gboolean strict = is_set(root, "strict");
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free);
    g_autoptr(GArray) objects = g_array_new(FALSE, TRUE, sizeof(Object));

    g_array_set_clear_func(objects, clear_object);
    graph->directed = is_set(root, "directed");
    for (guint i = 0; i < length_of(root, "objects"); i++) {
        g_array_append_val(objects, ((Object){.node = NO_NODE}));
        if (i >= subgraphs && !read_object(element_of(root, "objects", i),
                                           &g_array_index(objects, Object, i), graph, error))
            return FALSE;
    }
    for (guint i = 0; i < length_of(root, "edges"); i++)
        attach_to_joint(element_of(root, "edges", i), objects);
    for (guint i = 0; i < objects->len; i++)
        if (g_array_index(objects, Object, i).tails != NULL &&
            !join(&g_array_index(objects, Object, i), objects, graph, strict ? ids : NULL, error))
            return FALSE;
    return read_ends(root, graph, error);
}

gboolean dot_read(const char *text, Graph *graph, GCancellable *cancellable, GError **error)
{
    g_autofree char *jointed = with_joints(text);
    g_autofree char *json = graphviz_run("-Kdot", "-Tdot_json", jointed, cancellable, error);
    if (json == NULL)
        return FALSE;
    if (strstr(json, "\n}\n{") != NULL)
        return puzzle_refuse(error, _("The text holds more than one graph"));

    g_autoptr(JsonNode) root = json_from_string(json, NULL);
    if (root == NULL || !JSON_NODE_HOLDS_OBJECT(root))
        return puzzle_refuse(error, _("Graphviz failed on this graph."));
    return read_json(json_node_get_object(root), graph, error);
}
