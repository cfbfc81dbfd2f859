#include "puzzles/graph/layout.h"

#include "puzzles/graph/graphviz.h"

#include <glib/gi18n.h>
#include <math.h>

/* Stretching a thin layout further would blow its wobbles up into shapes. */
#define MOST_STRETCH 4
/* Beyond this `dot` and `neato` take seconds. */
#define SMALL_GRAPH 250
#define BOARD_ASPECT 2
#define SPREADING_ROUNDS 30

GArray *layout_of(const Graph *graph)
{
    GArray *layout = g_array_sized_new(FALSE, FALSE, sizeof(Place), graph->nodes->len);
    for (guint node = 0; node < graph->nodes->len; node++)
        g_array_append_val(layout, graph_node(graph, node)->place);
    return layout;
}

static Place span_of(const Graph *graph, Place *middle)
{
    Place least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (guint node = 0; node < graph->nodes->len; node++) {
        Place place = graph_node(graph, node)->place;
        least = (Place){MIN(least.x, place.x), MIN(least.y, place.y)};
        most = (Place){MAX(most.x, place.x), MAX(most.y, place.y)};
    }
    *middle = (Place){(least.x + most.x) / 2, (least.y + most.y) / 2};
    return (Place){most.x - least.x, most.y - least.y};
}

void layout_fit(Graph *graph)
{
    Place middle;
    Place span = span_of(graph, &middle);
    double least = MAX(MAX(span.x, span.y) / MOST_STRETCH, 1e-9);
    for (guint node = 0; node < graph->nodes->len; node++) {
        Place *place = &graph_node(graph, node)->place;
        *place = (Place){0.5 + (place->x - middle.x) / MAX(span.x, least),
                         0.5 + (place->y - middle.y) / MAX(span.y, least)};
    }
}

/* Breadth-first from the start and then from each node left over, with no regard to arrows. */
typedef struct {
    guint count;
    NodeId order[GRAPH_MOST_NODES];
    guint depths[GRAPH_MOST_NODES]; /* By node, from 1. */
    guint parts;
} Layers;

static void add_neighbours(Layers *layers, const Adjacency *adjacency, NodeId node)
{
    for (guint i = adjacency->first[node]; i < adjacency->first[node + 1]; i++) {
        NodeId next = move_target(adjacency->graph, adjacency->moves[i]);
        if (layers->depths[next] == 0) {
            layers->depths[next] = layers->depths[node] + 1;
            layers->order[layers->count++] = next;
        }
    }
}

static void add_part(Layers *layers, const GraphRules *rules, NodeId root)
{
    if (root == NO_NODE || layers->depths[root] > 0)
        return;
    layers->parts++;
    layers->depths[root] = 1;
    layers->order[layers->count++] = root;
    for (guint next = layers->count - 1; next < layers->count; next++) {
        add_neighbours(layers, &rules->forward, layers->order[next]);
        add_neighbours(layers, &rules->backward, layers->order[next]);
    }
}

static Layers layers_from(const GraphRules *rules, NodeId start)
{
    Layers layers = {0};
    add_part(&layers, rules, start);
    for (guint node = 0; node < rules->graph->nodes->len; node++)
        add_part(&layers, rules, (NodeId)node);
    return layers;
}

GArray *layout_in_layers(const GraphRules *rules)
{
    Layers layers = layers_from(rules, rules->graph->start);
    guint sizes[GRAPH_MOST_NODES + 1] = {0}, filled[GRAPH_MOST_NODES + 1] = {0};
    guint deepest = 1;
    GArray *layout = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Place)), layers.count);

    for (guint node = 0; node < layers.count; node++) {
        sizes[layers.depths[node]]++;
        deepest = MAX(deepest, layers.depths[node]);
    }
    for (guint i = 0; i < layers.count; i++) {
        guint depth = layers.depths[layers.order[i]];
        double row = filled[depth]++;
        /* Columns bow a little, so that an edge within one misses the nodes between its ends. */
        double y = (row + 0.5) / sizes[depth], bow = (y - 0.5) * (y - 0.5);
        g_array_index(layout, Place, layers.order[i]) = (Place){(depth - 0.5 - bow) / deepest, y};
    }
    return layout;
}

/* Nodes go by number, so no name reaches Graphviz. Edges point away from the start. */
static char *skeleton(const Graph *graph, const Layers *layers)
{
    GString *dot = g_string_new("digraph { ordering=out; splines=none; overlap=true; pack=true;\n"
                                "node [label=\"\", shape=circle];\n");
    for (guint i = 0; i < layers->count; i++)
        g_string_append_printf(dot, "%u;\n", layers->order[i]);
    for (guint id = 0; id < graph->edges->len; id++) {
        const Edge *edge = graph_edge(graph, id);
        gboolean turned = layers->depths[edge->from] > layers->depths[edge->to];
        if (edge->from != edge->to)
            g_string_append_printf(dot, "%u -> %u;\n", turned ? edge->to : edge->from,
                                   turned ? edge->from : edge->to);
    }
    return g_string_free(g_string_append(dot, "}\n"), FALSE);
}

/* From lines of "node NUMBER X Y …". */
static void read_places(Graph *graph, const char *plain)
{
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (!g_str_has_prefix(*line, "node "))
            continue;
        char *rest = *line + strlen("node ");
        guint64 node = g_ascii_strtoull(rest, &rest, 10);
        double x = g_ascii_strtod(rest, &rest), y = g_ascii_strtod(rest, NULL);
        if (node < graph->nodes->len && isfinite(x) && isfinite(y))
            graph_node(graph, (guint)node)->place = (Place){x, -y};
    }
}

/* The angle of the axis along which the nodes spread most. */
static double long_axis(const Graph *graph, Place middle)
{
    double across = 0, down = 0, both = 0;
    for (guint node = 0; node < graph->nodes->len; node++) {
        Place place = graph_node(graph, node)->place;
        double x = place.x - middle.x, y = place.y - middle.y;
        across += x * x;
        down += y * y;
        both += x * y;
    }
    return atan2(2 * both, across - down) / 2;
}

/* A board is wide, and reads from the left. A tree stays upright unless it is tall and thin. */
static void turn_to_board(Graph *graph, gboolean is_tree)
{
    Place middle;
    Place span = span_of(graph, &middle);
    if (is_tree && span.y < BOARD_ASPECT * span.x)
        return;

    double angle = is_tree ? G_PI_2 : long_axis(graph, middle);
    for (guint node = 0; node < graph->nodes->len; node++) {
        Place *place = &graph_node(graph, node)->place;
        double x = place->x - middle.x, y = place->y - middle.y;
        *place = (Place){x * cos(angle) + y * sin(angle), x * sin(angle) - y * cos(angle)};
    }
    gboolean mirrored = graph->start != NO_NODE && graph_node(graph, graph->start)->place.x > 0;
    for (guint node = 0; mirrored && node < graph->nodes->len; node++)
        graph_node(graph, node)->place.x *= -1;
}

static double distance(Place a, Place b)
{
    return hypot((a.x - b.x) * BOARD_ASPECT, a.y - b.y);
}

static void push_apart(Place *a, Place *b, double room)
{
    double apart = distance(*a, *b);
    double share = apart < room ? (room - apart) / MAX(apart, 0.01) / 4 : 0;
    Place push = {(a->x - b->x) * share, (a->y - b->y) * share};
    *a = (Place){CLAMP(a->x + push.x, 0, 1), CLAMP(a->y + push.y, 0, 1)};
    *b = (Place){CLAMP(b->x - push.x, 0, 1), CLAMP(b->y - push.y, 0, 1)};
}

/* Graphviz has all the room it likes. On a board, clusters must spread into the empty parts. */
static void spread(Graph *graph)
{
    double room = 0.95 * sqrt((double)BOARD_ASPECT / MAX(graph->nodes->len, 8));
    for (guint round = 0; round < SPREADING_ROUNDS; round++)
        for (guint a = 0; a < graph->nodes->len; a++)
            for (guint b = 0; b < a; b++)
                push_apart(&graph_node(graph, a)->place, &graph_node(graph, b)->place, room);
}

GArray *layout_arrange(const Position *position, GCancellable *cancellable, char **remark)
{
    g_autoptr(Graph) graph = graph_of(position);
    g_autoptr(GError) error = NULL;
    Layers layers = layers_from(graph_rules(position), graph->start);
    gboolean small = layers.count <= SMALL_GRAPH;
    gboolean is_tree = small && layers.parts == 1 && graph->edges->len + 1 == layers.count;
    g_autofree char *dot = skeleton(graph, &layers);
    g_autofree char *plain = graphviz_run(is_tree ? "-Kdot"
                                          : small ? "-Kneato"
                                                  : "-Ksfdp",
                                          "-Tplain", dot, cancellable, &error);
    if (plain == NULL) {
        *remark = g_strdup_printf(_("The graph has only a plain layout. %s"), error->message);
        return layout_of(graph);
    }
    read_places(graph, plain);
    turn_to_board(graph, is_tree);
    layout_fit(graph);
    if (small && !is_tree)
        spread(graph);
    return layout_of(graph);
}

void layout_find_room(Graph *graph, NodeId node, Place near)
{
    enum { STEPS = 16 };
    Node *newcomer = graph_node(graph, node);
    double best = -INFINITY;

    for (guint i = 0; i < (STEPS + 1) * (STEPS + 1); i++) {
        guint column = i % (STEPS + 1), row = i / (STEPS + 1);
        Place place = {(double)column / STEPS, (double)row / STEPS};
        double room = 0.45;
        for (guint other = 0; other < graph->nodes->len; other++)
            if (other != node && graph_node(graph, other)->placed)
                room = MIN(room, distance(place, graph_node(graph, other)->place));
        double merit = room - 0.2 * distance(place, near);
        if (merit > best) {
            best = merit;
            newcomer->place = place;
        }
    }
    newcomer->placed = TRUE;
}

static guint *pair_count(GHashTable *counts, const Edge *edge)
{
    int pair = MIN(edge->from, edge->to) * GRAPH_MOST_NODES + MAX(edge->from, edge->to);
    if (!g_hash_table_contains(counts, &pair))
        g_hash_table_insert(counts, g_memdup2(&pair, sizeof pair), g_new0(guint, 1));
    return g_hash_table_lookup(counts, &pair);
}

double *layout_lanes(const Graph *graph)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free);
    double *lanes = g_new(double, graph->edges->len);

    for (guint id = 0; id < graph->edges->len; id++)
        lanes[id] = (*pair_count(counts, graph_edge(graph, id)))++;
    for (guint id = 0; id < graph->edges->len; id++) {
        const Edge *edge = graph_edge(graph, id);
        if (edge->from != edge->to)
            lanes[id] = (lanes[id] - (*pair_count(counts, edge) - 1) / 2.0) *
                        (edge->from < edge->to ? 1 : -1);
    }
    return lanes;
}
