#include "views/state-graph/labels.h"

#include "paint/marks.h"
#include "paint/text-log.h"
#include "study/state-graph/words.h"
#include "views/state-graph/routes.h"

#include <glib/gi18n.h>
#include <math.h>

#define TAG_GAP 8        /* This keeps a tag clear of the halo. */
#define TAG_GAP_ABOVE 17 /* Above a card it must clear the visit number too. */
#define COVERS_SOMETHING 10000
#define LEAST_EDGE_SHOWN 10 /* How much of an edge must show on each side of its label. */
#define LABEL_STEP 6
#define MOST_EDGES_LABELLED 1200
#define MOST_EDGES_LABELLED_ON_SLIDE 60
#define MOST_EDGES_AVOIDED 200
#define MOST_LABELS_MOVED_AWAY 60
#define MOST_LABELLED_EDGES_FOR_A_STATE 2.5 /* Denser graphs make labels ambiguous. */

typedef struct {
    StateGraphLayout *layout;
    const StateGraphTrail *trail;
    const Rect *bounds;
    GArray *taken; /* Of Rect: the cards, and the words placed so far. */
} Placer;

double state_graph_text_width(const char *text, double size, gboolean bold)
{
    cairo_t *cr = measuring_context_new();
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, NULL, size, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    double width = lettering_width(lettering, text);
    cairo_destroy(cr);
    return ceil(width) + 2;
}

void state_graph_add_note(StateGraphLayout *layout, char *text, Point centre, gboolean bold)
{
    double width = state_graph_text_width(text, layout->text_size, bold);
    Note note = {text, rect_centred(centre, width, state_graph_line_height(layout)), bold};
    g_array_append_val(layout->notes, note);
}

Rect state_graph_number_area(Rect card, guint number)
{
    double height = STATE_GRAPH_NUMBER_HEIGHT;
    return (Rect){card.x - 0.45 * height, card.y - 0.75 * height,
                  ceil(visit_number_width(number, height)), height};
}

static guint count_overlaps(const Placer *placer, Rect area)
{
    const Rect *bounds = placer->bounds;
    guint count = bounds != NULL && (area.x < bounds->x || area.y < bounds->y ||
                                     area.x + area.width > bounds->x + bounds->width ||
                                     area.y + area.height > bounds->y + bounds->height);
    for (guint i = 0; i < placer->taken->len; i++)
        count += rects_overlap(area, g_array_index(placer->taken, Rect, i));
    return count;
}

/* How many sample points of the route lie in the area. */
static guint count_crossed(const Route *route, Rect area)
{
    guint count = 0;
    if (rects_overlap(rect_grown(route->bounds, 1), area))
        for (guint step = 1; step < 24; step++)
            count += rect_contains(area, route_point(route, step / 24.0));
    return count;
}

/* Tags */

double state_graph_tag_text_size(const StateGraphLayout *layout)
{
    return layout->text_size + !layout->is_slide;
}

Point state_graph_tag_size(const StateGraphLayout *layout)
{
    double size = state_graph_tag_text_size(layout), height = size + 7;
    double start = state_graph_text_width(_("Start"), size, TRUE);
    double goal = state_graph_text_width(_("Goal"), size, TRUE);
    return (Point){ceil(MAX(start, goal) + 0.6 * height), height};
}

static Tag tag_on_side(Tag tag, Point side, gboolean clears_number)
{
    Point centre = rect_centre(tag.card);
    tag.side = side;
    tag.gap = clears_number && (side.y < 0 || side.x < 0) ? TAG_GAP_ABOVE : TAG_GAP;
    centre.x += side.x * ((tag.card.width + tag.area.width) / 2 + tag.gap);
    centre.y += side.y * ((tag.card.height + tag.area.height) / 2 + tag.gap);
    tag.area = rect_centred(centre, tag.area.width, tag.area.height);
    return tag;
}

/* Scores how much a tag would hide. Cards and labels count for more than its state's own edges. */
static guint occlusion_of(const Placer *placer, Tag tag)
{
    const StateGraphLayout *layout = placer->layout;
    Rect area = tag.area;
    guint occlusion = COVERS_SOMETHING * count_overlaps(placer, area);
    /* In a small view the tag is drawn about twice this large, and grows away from its card. */
    Point shift = {tag.side.x * area.width / 2, tag.side.y * area.height / 2};
    if (!layout->is_slide)
        occlusion += 10 * count_overlaps(placer, rect_centred(point_moved(rect_centre(area), shift),
                                                              2 * area.width, 2 * area.height));
    for (guint i = 0; i < layout->graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(layout->graph, i);
        if (edge->from == tag.state || edge->to == tag.state)
            occlusion += count_crossed(&layout->routes[i], area);
    }
    return occlusion;
}

static gboolean add_tag(Placer *placer, guint state, gboolean is_goal, Rect card)
{
    StateGraphLayout *layout = placer->layout;
    double first = is_goal ? 1 : -1;
    const Point sides[] = {{first, 0}, {0, first}, {0, -first}, {1, 0}, {-1, 0}};
    Point size = state_graph_tag_size(layout);
    Tag best = {state, is_goal, .card = card, .area = {0, 0, size.x, size.y}};
    guint least = G_MAXUINT;

    /* A slide has more width than height to spare beside a puzzle's own picture. */
    for (gsize i = !layout->is_slide || layout->graph->layered; i < G_N_ELEMENTS(sides); i++) {
        Tag tag = tag_on_side(best, sides[i], layout->has_numbers || !layout->is_slide);
        guint occlusion = occlusion_of(placer, tag);
        if (occlusion < least) {
            least = occlusion;
            best = tag;
        }
    }
    if (least < COVERS_SOMETHING || !layout->is_slide) {
        g_array_append_val(layout->tags, best);
        g_array_append_val(placer->taken, best.area);
    }
    return least < COVERS_SOMETHING;
}

static gboolean add_tags(Placer *placer)
{
    const StateGraphLayout *layout = placer->layout;
    const StateGraph *graph = layout->graph;
    gboolean are_clear = TRUE;

    for (guint i = 0; i < layout->insets->len; i++) {
        const Inset *inset = &g_array_index(layout->insets, Inset, i);
        are_clear &= add_tag(placer, inset->state, inset->state > 0, inset->area);
    }
    if (layout->insets->len == 0)
        are_clear &= add_tag(placer, 0, FALSE, layout->cards[0]);
    for (guint i = 0; i < graph->counts[STATE_REACHABLE]; i++)
        if (state_graph_state(graph, i)->is_goal && !state_graph_is_dot(layout, i))
            are_clear &= add_tag(placer, i, TRUE, layout->cards[i]);
    return are_clear;
}

/* Labels */

static gboolean is_on_trail(const StateGraphTrail *trail, guint edge)
{
    return trail != NULL && trail->edges[edge];
}

static gboolean is_marked(const StateGraph *graph, const StateGraphTrail *trail, guint edge)
{
    return is_on_trail(trail, edge) || state_graph_edge(graph, edge)->on_shortest ||
           state_graph_edge(graph, edge)->on_cycle;
}

double state_graph_widest_label(const StateGraphLayout *layout, const StateGraphTrail *trail)
{
    double widest = 0;
    for (guint i = 0; i < layout->graph->edges->len; i++) {
        g_autofree char *text =
            is_marked(layout->graph, trail, i) ? state_graph_label_edge(layout->graph, i) : NULL;
        if (text != NULL)
            widest = MAX(widest, state_graph_text_width(text, layout->text_size, FALSE));
    }
    return widest;
}

/* The area that touches the route at `along`, on one side, and is then moved further away. */
static Rect area_beside(const Route *route, double along, double side, double distance, Point size)
{
    Point centre = route_point(route, along), before = route_point(route, along - 0.02);
    double length = MAX(1e-9, hypot(centre.x - before.x, centre.y - before.y));
    Point normal = {side * (centre.y - before.y) / length, side * (before.x - centre.x) / length};
    double reach = (fabs(normal.x) * size.x + fabs(normal.y) * size.y) / 2 + 2 + distance;
    return rect_centred(point_moved(centre, (Point){normal.x * reach, normal.y * reach}), size.x,
                        size.y);
}

/* How much of the other edges a label would hide, with more weight on the marked ones. */
static guint count_hidden(const Placer *placer, guint edge, Rect area)
{
    const StateGraph *graph = placer->layout->graph;
    guint count = 0;
    for (guint i = 0; i < graph->edges->len && graph->edges->len <= MOST_EDGES_AVOIDED; i++)
        if (i != edge && count_crossed(&placer->layout->routes[i], rect_grown(area, 2)) > 0)
            count += is_marked(graph, placer->trail, i) ? 4 : 1;
    return count;
}

/* Finds the best free place on the edge, or `distance` from it. Returns FALSE if there is none. */
static gboolean find_place(const Placer *placer, guint edge, Point size, double distance)
{
    static const double spots[] = {0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26};
    static const double sides[] = {0, 1, -1};
    Route *route = &placer->layout->routes[edge];
    guint least = G_MAXUINT;

    for (gsize i = 0; i < G_N_ELEMENTS(spots) && least > i; i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(sides); j++) {
            Rect area = area_beside(route, spots[i], sides[j], distance, size);
            if (count_overlaps(placer, rect_grown(area, j == 0 ? LEAST_EDGE_SHOWN : 0)) > 0)
                continue;
            guint cost = (guint)i + 3 * count_hidden(placer, edge, area);
            if (cost < least) {
                least = cost;
                route->label_area = area;
                route->label_beside = j > 0;
            }
        }
    }
    return least < G_MAXUINT;
}

/* A label that must be shown moves away from its edge until it is clear. */
static gboolean add_label(Placer *placer, guint edge, gboolean must_show)
{
    StateGraphLayout *layout = placer->layout;
    Route *route = &layout->routes[edge];
    g_autofree char *text =
        route->label == NULL ? state_graph_label_edge(layout->graph, edge) : NULL;
    if (text == NULL)
        return TRUE;

    Point size = {state_graph_text_width(text, layout->text_size, FALSE),
                  state_graph_line_height(layout)};
    for (guint step = 0; !find_place(placer, edge, size, step * LABEL_STEP); step++)
        if (!must_show)
            return FALSE;
    route->label = g_steal_pointer(&text);
    g_array_append_val(placer->taken, route->label_area);
    return TRUE;
}

static void remove_labels(Placer *placer, gboolean of_marked_too)
{
    StateGraphLayout *layout = placer->layout;
    for (guint i = 0; i < layout->graph->edges->len; i++)
        if (of_marked_too || !is_marked(layout->graph, placer->trail, i))
            g_clear_pointer(&layout->routes[i].label, g_free);
}

/* Among dots, the labels of one path are shown only if it runs through cards and they all fit. */
static void add_labels_among_dots(Placer *placer)
{
    const StateGraphLayout *layout = placer->layout;
    for (guint i = 0; i < layout->graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(layout->graph, i);
        if ((is_on_trail(placer->trail, i) || edge->on_cycle) &&
            (state_graph_is_dot(layout, edge->from) || state_graph_is_dot(layout, edge->to) ||
             !add_label(placer, i, FALSE))) {
            remove_labels(placer, TRUE);
            return;
        }
    }
}

static void add_labels_among_cards(Placer *placer)
{
    StateGraphLayout *layout = placer->layout;
    const StateGraph *graph = layout->graph;
    guint edges = graph->edges->len, marked = 0, missing = 0;

    for (guint i = 0; i < edges; i++) {
        marked += is_marked(graph, placer->trail, i);
        if (is_on_trail(placer->trail, i))
            add_label(placer, i, TRUE);
    }
    for (guint i = 0; i < edges; i++)
        if (is_marked(graph, placer->trail, i))
            add_label(placer, i, marked <= MOST_LABELS_MOVED_AWAY);

    layout->labels_all =
        edges <= (layout->is_slide ? MOST_EDGES_LABELLED_ON_SLIDE : MOST_EDGES_LABELLED) &&
        edges <= MOST_LABELLED_EDGES_FOR_A_STATE * graph->counts[STATE_REACHABLE];
    for (guint i = 0; i < edges && layout->labels_all; i++)
        missing += !add_label(placer, i, FALSE);
    /* On a slide, a scattering of labels would look like a mistake. */
    if (layout->is_slide && missing > edges / 8) {
        layout->labels_all = FALSE;
        remove_labels(placer, FALSE);
    }
}

static void reserve_fixed_parts(Placer *placer)
{
    const StateGraphLayout *layout = placer->layout;
    guint reachable = layout->graph->counts[STATE_REACHABLE];

    g_array_append_vals(placer->taken, layout->cards, layout->graph->states->len);
    for (guint i = 0; i < reachable && layout->has_numbers; i++) {
        Rect number = state_graph_number_area(layout->cards[i], reachable);
        g_array_append_val(placer->taken, number);
    }
    for (guint i = 0; i < layout->stripes->len && !layout->has_dots; i++) {
        Rect number = rect_centred(g_array_index(layout->stripes, Stripe, i).number,
                                   1.4 * layout->text_size, state_graph_line_height(layout));
        g_array_append_val(placer->taken, number);
    }
    for (guint i = 0; i < layout->notes->len; i++)
        g_array_append_val(placer->taken, g_array_index(layout->notes, Note, i).area);
    for (guint i = 0; i < layout->insets->len; i++)
        g_array_append_val(placer->taken, g_array_index(layout->insets, Inset, i).area);
}

static Rect extent_of(const StateGraphLayout *layout, const GArray *taken)
{
    Rect extent = layout->cards[0];
    for (guint i = 0; i < taken->len; i++)
        extent = rect_around(extent, g_array_index(taken, Rect, i));
    for (guint i = 0; i < layout->graph->edges->len; i++)
        extent = rect_around(extent, layout->routes[i].bounds);
    for (guint i = 0; i < layout->stripes->len; i++)
        extent = rect_around(extent, g_array_index(layout->stripes, Stripe, i).area);
    return extent;
}

gboolean state_graph_place_words(StateGraphLayout *layout, const StateGraphTrail *trail,
                                 const Rect *bounds)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Rect));
    Placer placer = {layout, trail, bounds, taken};

    g_array_set_size(layout->tags, 0);
    remove_labels(&placer, TRUE);
    reserve_fixed_parts(&placer);
    gboolean tags_are_clear = add_tags(&placer);
    (layout->has_dots ? add_labels_among_dots : add_labels_among_cards)(&placer);
    layout->extent = extent_of(layout, taken);
    return tags_are_clear;
}
