#include "puzzles/graph/formats/builder.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define NAMES(words) "(?i)^(?:" words ")$"
#define OF_NODE "(?:[ _]?(?:node|state|vertex|city))?"

static const char *const role_names[ROLES] = {
    [ROLE_ID] = NAMES("id|index|node|neighbou?r"),
    [ROLE_NAME] = NAMES("name|label"),
    [ROLE_FROM] = NAMES("(?:source|src|from)" OF_NODE "|startindex"),
    [ROLE_TO] = NAMES("(?:target|dst|to)" OF_NODE "|endindex"),
    [ROLE_COST] = NAMES("(?:edge[ _]?)?(?:cost|weight|dist|distance|length)|w|value"),
    [ROLE_DIRECTED] = NAMES("(?:is_?)?directed|one_?way"),
    [ROLE_ARROWS] = NAMES("dir|direction|arrows|bidirectional|undirected|two_?way"),
    [ROLE_ESTIMATE] =
        NAMES("(?:h|heur|heuristic|estimate|sld)s?(?:[ _]?(?:val|value|table|map|dist|cost|n)s?)?"),
    [ROLE_X] = NAMES("x|xpos"),
    [ROLE_Y] = NAMES("y|ypos"),
    [ROLE_START] = NAMES("(?:is_?)?(?:start|initial|origin)" OF_NODE),
    [ROLE_GOAL] = NAMES("(?:is_?)?(?:goal|destination|dest|end|final)" OF_NODE "s?|targets"),
    [ROLE_TYPE] = NAMES("type"),
    [ROLE_PLACES] = NAMES("(?:node_?)?(?:pos|position|location|coord|coordinate)s?|at"),
    [ROLE_NODES] = NAMES("nodes|vertices|cities|states|(?:node_?)?(?:names|labels)"),
    [ROLE_EDGES] = NAMES("(?:edge|link|arc)(?:s|_?list)"),
    [ROLE_DECORATION] =
        NAMES("colou?r|width|size|key|title|description|comment|multigraph|[rgb]|\\w*graphics"),
};

struct Attribute {
    const char *name;
    const char *value;
    guint line;
    Role role;
};

typedef struct {
    NodeId from, to;
    EdgeDirection direction;
    const char *cost;
    guint line;
} HeldEdge;

GraphBuilder graph_builder_new(GraphReading *reading, GError **error)
{
    return (GraphBuilder){
        .reading = reading,
        .error = error,
        .attributes = g_ptr_array_new_with_free_func(g_free),
        .roles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .skipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .held_edges = g_ptr_array_new_with_free_func(g_free),
        .held_by_ends = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void graph_builder_clear(GraphBuilder *builder)
{
    g_ptr_array_unref(builder->attributes);
    g_hash_table_unref(builder->roles);
    g_hash_table_unref(builder->skipped);
    g_hash_table_unref(builder->held_by_ends);
    g_ptr_array_unref(builder->held_edges);
}

Role graph_builder_role_of(GraphBuilder *builder, const char *name)
{
    const Role *known = g_hash_table_lookup(builder->roles, name);
    if (known != NULL)
        return *known;
    Role role = ROLES - 1;
    while (role != ROLE_UNKNOWN && !text_matches(role_names[role], name))
        role--;
    g_hash_table_insert(builder->roles, g_strdup(name), g_memdup2(&role, sizeof role));
    return role;
}

void graph_builder_skip(GraphBuilder *builder, const char *name, guint line)
{
    if (g_hash_table_add(builder->skipped, g_strdup(name)))
        read_report_warn(builder->reading->report, _("Line %u: “%s” is not used"), line,
                         refusal_excerpt(name).text);
}

gboolean graph_builder_check_node(GraphBuilder *builder, const char *name, guint line)
{
    return graph_find(builder->reading->graph, name) != NO_NODE ||
           refuse_line(line, builder->error, _("The graph has no node “%s”"),
                       refusal_excerpt(name).text);
}

static gboolean add_edge(GraphBuilder *builder, const char *from, const char *to,
                         EdgeDirection direction, const char *cost, guint line)
{
    *(cost != NULL ? &builder->line_with_cost : &builder->line_without_cost) = line;
    if (builder->line_with_cost != 0 && builder->line_without_cost != 0)
        return refuse_line(builder->line_without_cost, builder->error,
                           _("An edge has no cost, but one on line %u has"),
                           builder->line_with_cost);
    return reading_add_edge(builder->reading, from, to, direction, cost, line, builder->error);
}

/* A repeat with no cost leaves the earlier cost as it is. */
static gboolean repeat_edge(GraphBuilder *builder, HeldEdge *earlier, const char *cost, guint line)
{
    const char *from = graph_name(builder->reading->graph, earlier->from);
    const char *to = graph_name(builder->reading->graph, earlier->to);
    if (cost == NULL || g_strcmp0(cost, earlier->cost) == 0)
        return TRUE;
    if (builder->repeats == REPEAT_IS_UNCLEAR)
        return refuse_line(line, builder->error,
                           _("The edge from %s to %s could replace the one on line %u, or run "
                             "beside it; keep only one"),
                           from, to, earlier->line);
    read_report_warn(
        builder->reading->report,
        _("Line %u: the edge from %s to %s replaces the one on line %u, as in networkx"), line,
        from, to, earlier->line);
    earlier->cost = cost;
    earlier->line = line;
    return TRUE;
}

gboolean graph_builder_add_edge(GraphBuilder *builder, const char *from, const char *to,
                                EdgeDirection direction, const char *cost, guint line)
{
    if (builder->repeats == REPEAT_IS_PARALLEL)
        return add_edge(builder, from, to, direction, cost, line);

    HeldEdge edge = {.direction = direction, .cost = cost, .line = line};
    if ((edge.from = reading_add_node(builder->reading, from, line, builder->error)) == NO_NODE ||
        (edge.to = reading_add_node(builder->reading, to, line, builder->error)) == NO_NODE)
        return FALSE;
    gboolean turned = direction == EDGE_TWO_WAY && edge.from > edge.to;
    g_autofree char *ends =
        g_strdup_printf("%u %u", turned ? edge.to : edge.from, turned ? edge.from : edge.to);
    HeldEdge *held = g_hash_table_lookup(builder->held_by_ends, ends);
    if (held != NULL)
        return repeat_edge(builder, held, cost, line);
    held = g_memdup2(&edge, sizeof edge);
    g_ptr_array_add(builder->held_edges, held);
    g_hash_table_insert(builder->held_by_ends, g_steal_pointer(&ends), held);
    return TRUE;
}

gboolean graph_builder_add_held_edges(GraphBuilder *builder)
{
    const Graph *graph = builder->reading->graph;
    for (guint i = 0; i < builder->held_edges->len; i++) {
        const HeldEdge *edge = builder->held_edges->pdata[i];
        if (!add_edge(builder, graph_name(graph, edge->from), graph_name(graph, edge->to),
                      edge->direction, edge->cost, edge->line))
            return FALSE;
    }
    return TRUE;
}

/* The ringed nodes less the start, which is often drawn so too. There are none if every node is
 * drawn so. */
static GArray *find_double_circles(const GraphReading *reading, const gboolean *is_ringed)
{
    const Graph *graph = reading->graph;
    const char *chosen = settings_lookup(reading->settings, "start");
    NodeId start = chosen != NULL            ? graph_find(graph, chosen)
                   : graph->start != NO_NODE ? graph->start
                                             : graph_find(graph, USUAL_START);
    GArray *ringed = g_array_new(FALSE, FALSE, sizeof(NodeId));
    guint count = 0;

    for (guint i = 0; i < graph->nodes->len; i++) {
        NodeId id = (NodeId)i;
        count += is_ringed[id] ? 1 : 0;
        if (is_ringed[id] && id != start)
            g_array_append_val(ringed, id);
    }
    return count == graph->nodes->len ? g_array_set_size(ringed, 0) : ringed;
}

/* A plain node named G counts as naming the goal. */
void read_double_circles(GraphReading *reading, const gboolean *is_ringed)
{
    if (settings_lookup(reading->settings, "goal") != NULL)
        return;
    Graph *graph = reading->graph;
    g_autoptr(GArray) ringed = find_double_circles(reading, is_ringed);
    NodeId usual = graph_find(graph, USUAL_GOAL);
    gboolean usual_is_plain = usual != NO_NODE;
    for (guint i = 0; i < ringed->len; i++)
        usual_is_plain &= g_array_index(ringed, NodeId, i) != usual;
    gboolean named = usual_is_plain || graph_count_goals(graph) > 0;

    for (guint i = 0; i < ringed->len; i++) {
        NodeId node = g_array_index(ringed, NodeId, i);
        if (graph_is_goal(graph, node))
            continue;
        if (named)
            read_report_warn(reading->report,
                             _("%s is drawn as a double circle, but another node is the goal"),
                             graph_name(graph, node));
        else
            graph_add_goal(graph, node);
    }
    if (!named && ringed->len > 0) {
        g_autofree char *goals = graph_goal_names(graph);
        read_report_warn(reading->report, _("Double circles are read as goals: %s"),
                         refusal_excerpt(goals).text);
    }
}

guint line_of_match(const char *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(text_pattern(pattern), text, 0, &match))
        return 0;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    guint line = 1;
    for (int i = 0; i < start; i++)
        line += text[i] == '\n';
    return line;
}

static gboolean read_coordinate(GraphBuilder *builder, const char *text, guint line, double *number)
{
    return text_read_decimal(text, number) ||
           refuse_line(line, builder->error, _("“%s” is not a number"), refusal_excerpt(text).text);
}

static gboolean set_place(GraphBuilder *builder, const char *name, const char *x, const char *y,
                          gboolean upwards, guint line)
{
    Place place = {0};
    if (!graph_builder_check_node(builder, name, line) ||
        !read_coordinate(builder, x, line, &place.x) ||
        !read_coordinate(builder, y, line, &place.y))
        return FALSE;
    place.y *= upwards ? -1 : 1;
    return reading_set_place(builder->reading, name, place, line, builder->error);
}

gboolean graph_builder_set_place(GraphBuilder *builder, const char *name, const char *x,
                                 const char *y, guint line)
{
    return set_place(builder, name, x, y, TRUE, line);
}

gboolean graph_builder_read_flag(GraphBuilder *builder, const char *text, guint line,
                                 gboolean *flag)
{
    *flag = text_matches(NAMES("true|1"), text);
    return *flag || text_matches(NAMES("false|0"), text) ||
           refuse_line(line, builder->error, _("“%s” is neither true nor false"),
                       refusal_excerpt(text).text);
}

gboolean graph_builder_add_attribute(GraphBuilder *builder, const char *name, const char *value,
                                     guint line)
{
    Attribute attribute = {name, value, line, graph_builder_role_of(builder, name)};
    const Attribute *earlier = builder->first_with[attribute.role];
    gboolean may_repeat = attribute.role == ROLE_UNKNOWN || attribute.role == ROLE_DECORATION ||
                          attribute.role == ROLE_NAME || attribute.role == ROLE_ID;
    if (earlier != NULL && !may_repeat)
        return g_str_equal(earlier->value, value) ||
               refuse_line(line, builder->error, _("“%s” is %s, but “%s” is %s; keep only one"),
                           earlier->name, refusal_excerpt(earlier->value).text, name,
                           refusal_excerpt(value).text);
    Attribute *added = g_memdup2(&attribute, sizeof attribute);
    g_ptr_array_add(builder->attributes, added);
    if (earlier == NULL)
        builder->first_with[attribute.role] = added;
    return TRUE;
}

/* An attribute that has been used has no name. */
const char *graph_builder_take(GraphBuilder *builder, Role role)
{
    Attribute *attribute = builder->first_with[role];
    if (attribute == NULL)
        return NULL;
    attribute->name = NULL;
    builder->first_with[role] = NULL;
    return attribute->value;
}

static void skip_the_rest(GraphBuilder *builder)
{
    for (guint i = 0; i < builder->attributes->len; i++) {
        const Attribute *attribute = builder->attributes->pdata[i];
        if (attribute->name != NULL)
            graph_builder_skip(builder, attribute->name, attribute->line);
    }
    g_ptr_array_set_size(builder->attributes, 0);
    memset((void *)builder->first_with, 0, sizeof builder->first_with);
}

static gboolean has_value(const GraphBuilder *builder, Role role, const char *pattern)
{
    const Attribute *attribute = builder->first_with[role];
    return attribute != NULL && text_matches(pattern, attribute->value);
}

/* A node is the start or a goal if it has that flag or that type. */
static gboolean read_ends(GraphBuilder *builder, const char *name, guint line)
{
    const char *start = graph_builder_take(builder, ROLE_START),
               *goal = graph_builder_take(builder, ROLE_GOAL);
    gboolean is_start = FALSE, is_goal = FALSE;
    if ((start != NULL && !graph_builder_read_flag(builder, start, line, &is_start)) ||
        (goal != NULL && !graph_builder_read_flag(builder, goal, line, &is_goal)))
        return FALSE;
    if (has_value(builder, ROLE_TYPE, NAMES("start|goal|regular"))) {
        Role type = graph_builder_role_of(builder, graph_builder_take(builder, ROLE_TYPE));
        is_start |= type == ROLE_START;
        is_goal |= type == ROLE_GOAL;
    }
    return (!is_start || reading_set_start(builder->reading, name, line, builder->error)) &&
           (!is_goal || reading_add_goal(builder->reading, name, line, builder->error));
}

gboolean graph_builder_finish_node(GraphBuilder *builder, const char *name, guint line)
{
    const char *estimate = graph_builder_take(builder, ROLE_ESTIMATE);
    const Attribute *label = builder->first_with[ROLE_NAME];
    if (label != NULL && g_str_equal(label->value, name))
        graph_builder_take(builder, ROLE_NAME);

    if (reading_add_node(builder->reading, name, line, builder->error) == NO_NODE ||
        (estimate != NULL &&
         !reading_set_estimate(builder->reading, name, estimate, line, builder->error)) ||
        !read_ends(builder, name, line))
        return FALSE;
    if (builder->first_with[ROLE_X] != NULL && builder->first_with[ROLE_Y] != NULL &&
        !set_place(builder, name, graph_builder_take(builder, ROLE_X),
                   graph_builder_take(builder, ROLE_Y), FALSE, line))
        return FALSE;
    skip_the_rest(builder);
    return TRUE;
}

/* An edge with no cost must not have a number that could be meant as one. */
static gboolean check_no_cost(GraphBuilder *builder)
{
    for (guint i = 0; i < builder->attributes->len; i++) {
        const Attribute *other = builder->attributes->pdata[i];
        if (other->name != NULL && other->role != ROLE_ID && other->role != ROLE_DECORATION &&
            text_matches("^[-+.]?\\d", other->value))
            return refuse_line(other->line, builder->error,
                               _("“%s” could be the cost; call it “weight”, or delete it"),
                               refusal_excerpt(other->name).text);
    }
    return TRUE;
}

gboolean graph_builder_finish_edge(GraphBuilder *builder, const char *from, const char *to,
                                   EdgeDirection direction, guint line)
{
    const Attribute *arrows = builder->first_with[ROLE_ARROWS];
    if (arrows != NULL)
        return refuse_line(arrows->line, builder->error,
                           _("“%s” is not understood; give “directed” as true or false instead"),
                           arrows->name);

    const char *directed = graph_builder_take(builder, ROLE_DIRECTED);
    gboolean is_one_way = has_value(builder, ROLE_TYPE, NAMES("directed"));
    if (directed != NULL && !graph_builder_read_flag(builder, directed, line, &is_one_way))
        return FALSE;
    if (directed == NULL && has_value(builder, ROLE_TYPE, NAMES("(?:un)?directed")))
        directed = graph_builder_take(builder, ROLE_TYPE);
    if (directed != NULL)
        direction = is_one_way ? EDGE_ONE_WAY : EDGE_TWO_WAY;

    Role role = builder->first_with[ROLE_COST] == NULL && has_value(builder, ROLE_NAME, "\\d")
                    ? ROLE_NAME
                    : ROLE_COST;
    if (builder->first_with[role] != NULL && builder->reading->costs_from == NULL)
        builder->reading->costs_from =
            reading_printf(builder->reading, _("“%s”"), builder->first_with[role]->name);
    const char *cost = graph_builder_take(builder, role);

    if (from == NULL || to == NULL)
        return refuse_line(line, builder->error, _("An edge needs a source and a target"));
    if ((cost == NULL && !check_no_cost(builder)) ||
        !graph_builder_add_edge(builder, from, to, direction, cost, line))
        return FALSE;
    skip_the_rest(builder);
    return TRUE;
}

gboolean graph_builder_finish_graph(GraphBuilder *builder, guint line)
{
    const char *start = graph_builder_take(builder, ROLE_START),
               *goal = graph_builder_take(builder, ROLE_GOAL);
    skip_the_rest(builder);
    return (start == NULL || reading_set_start(builder->reading, start, line, builder->error)) &&
           (goal == NULL || reading_add_goal(builder->reading, goal, line, builder->error));
}
