#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/graph/graphviz.h"
#include "puzzles/graph/layout.h"
#include "puzzles/graph/rules.h"

#include <glib/gi18n.h>
#include <math.h>

/* Beyond this `dot` and `neato` take seconds. */
#define SMALL_GRAPH 250
#define SPREADING_ROUNDS 30

/* Nodes are numbered, so no user's text reaches Graphviz. Edges point away from the start. */
static char *dot_for_layout(const Graph *graph, const Layers *layers)
{
    GString *dot = g_string_new("digraph { ordering=out; splines=none; overlap=true; pack=true;\n"
                                "quadtree=fast; node [label=\"\", shape=circle];\n");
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

/* Reads the lines "node NUMBER X Y …" of Graphviz's plain output. */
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

/* Rotates the layout to run from left to right. A tree stays upright unless it is tall and thin. */
static void turn_to_board(Graph *graph, gboolean is_tree)
{
    Place middle;
    Place span = layout_span(graph, &middle);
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

static void push_apart(Place *a, Place *b, double room)
{
    double apart = place_distance(*a, *b);
    double share = apart < room ? (room - apart) / MAX(apart, 0.01) / 4 : 0;
    Place push = {(a->x - b->x) * share, (a->y - b->y) * share};
    *a = (Place){CLAMP(a->x + push.x, 0, 1), CLAMP(a->y + push.y, 0, 1)};
    *b = (Place){CLAMP(b->x - push.x, 0, 1), CLAMP(b->y - push.y, 0, 1)};
}

/* Pushes crowded nodes apart, since Graphviz's layout was not made for a board of fixed size. */
static void spread(Graph *graph)
{
    double room = 0.95 * sqrt((double)BOARD_ASPECT / MAX(graph->nodes->len, 8));
    for (guint round = 0; round < SPREADING_ROUNDS; round++)
        for (guint a = 0; a < graph->nodes->len; a++)
            for (guint b = 0; b < a; b++)
                push_apart(&graph_node(graph, a)->place, &graph_node(graph, b)->place, room);
}

GArray *graph_arrange(const Position *position, GCancellable *cancellable, char **remark)
{
    g_autoptr(Graph) graph = graph_of(position);
    g_autoptr(GError) error = NULL;
    Layers layers = layers_from(graph_rules(position), graph->start);
    gboolean small = layers.count <= SMALL_GRAPH;
    gboolean is_tree = small && layers.parts == 1 && graph->edges->len + 1 == layers.count;
    g_autofree char *dot = dot_for_layout(graph, &layers);
    g_autofree char *plain = graphviz_lay_out(is_tree ? "-Kdot"
                                              : small ? "-Kneato"
                                                      : "-Ksfdp",
                                              dot, cancellable, &error);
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
