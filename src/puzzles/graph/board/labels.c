#include "puzzles/graph/board/labels.h"

#include "paint/marks.h"
#include "puzzle/wording/report.h"

#include <math.h>

#define MOST_COSTS_PLACED 120
#define SHIFT_STEP 0.04
#define MOST_SHIFTS 8 /* To each side of the middle. */
#define CLEARANCE 1.5

double label_height(const Geometry *geometry)
{
    return node_text_size(geometry) * 1.1;
}

double label_text_size(const Geometry *geometry)
{
    return node_text_size(geometry) * 0.82;
}

static Rect label_area(const Geometry *geometry, const char *text, Point centre)
{
    double height = label_height(geometry);
    double width = name_width(text) * label_text_size(geometry) * 0.9 + height * 0.5;
    return rect_centred(centre, MAX(height, width), height);
}

char *estimate_text(const Geometry *geometry, NodeId node)
{
    g_autofree char *value = report_cost(graph_node(geometry->graph, node)->estimate);
    return g_strdup_printf("h = %s%s", value, geometry->rules->overestimates[node] ? " !" : "");
}

Rect estimate_area(const Geometry *geometry, NodeId node)
{
    g_autofree char *text = estimate_text(geometry, node);
    Point centre = node_centre(geometry, node);
    centre.y += geometry->radius +
                node_text_size(geometry) * (graph_is_goal(geometry->graph, node) ? 0.95 : 0.68);
    return label_area(geometry, text, centre);
}

/* The number goes at the top left, as on a card, clear of the start arrow and the estimate. */
Rect number_area(const Geometry *geometry, NodeId node, guint number)
{
    Rect area = node_area(geometry, node);
    double height = round(CLAMP(geometry->radius * 0.8, 13, 26));
    double inset = geometry->radius * (graph_is_goal(geometry->graph, node) ? 0.12 : 0.3);
    Point centre = {area.x + inset - height * 0.15, area.y + inset - height * 0.4};
    return rect_centred(centre, visit_number_width(number, height), height);
}

Rect cost_area(const Geometry *geometry, guint edge, double along)
{
    g_autofree char *text = report_cost(graph_edge(geometry->graph, edge)->cost);
    Curve curve = edge_curve(geometry, edge);
    return label_area(geometry, text, curve_point(&curve, along));
}

static double covered_by(const GArray *taken, Rect area)
{
    double covered = 0;
    for (guint i = 0; i < taken->len; i++) {
        Rect both = rect_within(rect_grown(area, CLEARANCE), g_array_index(taken, Rect, i));
        covered += MAX(0, both.width) * MAX(0, both.height);
    }
    return covered;
}

static double clearest_place(const Geometry *geometry, guint edge, const GArray *taken)
{
    double best = 0.5, least = G_MAXDOUBLE;
    for (guint try = 0; try <= 2 * MOST_SHIFTS && least > 0; try++) {
        double along = 0.5 + ceil(try / 2.0) * (try % 2 == 0 ? SHIFT_STEP : -SHIFT_STEP);
        double covered = covered_by(taken, cost_area(geometry, edge, along));
        if (covered < least) {
            least = covered;
            best = along;
        }
    }
    return best;
}

/* Room is kept for every visit number, so that the costs stay still during a search. */
static GArray *areas_of_nodes(const Geometry *geometry)
{
    GArray *taken = g_array_new(FALSE, FALSE, sizeof(Rect));
    for (guint node = 0; node < geometry->graph->nodes->len; node++) {
        Rect areas[] = {node_area(geometry, (NodeId)node),
                        number_area(geometry, (NodeId)node, geometry->graph->nodes->len),
                        estimate_area(geometry, (NodeId)node)};
        g_array_append_vals(taken, areas, geometry->rules->has_estimates ? 3 : 2);
    }
    return taken;
}

double *place_costs(const Geometry *geometry)
{
    const Graph *graph = geometry->graph;
    gboolean is_small =
        graph->nodes->len <= MOST_NODES_SPACED && graph->edges->len <= MOST_COSTS_PLACED;
    g_autoptr(GArray) taken = is_small && position_problem(geometry->scene->to)->cost != NULL
                                  ? areas_of_nodes(geometry)
                                  : NULL;
    double *places = g_new(double, graph->edges->len);

    for (guint edge = 0; edge < graph->edges->len; edge++) {
        places[edge] = taken != NULL ? clearest_place(geometry, edge, taken) : 0.5;
        if (taken != NULL) {
            Rect area = cost_area(geometry, edge, places[edge]);
            g_array_append_val(taken, area);
        }
    }
    return places;
}
