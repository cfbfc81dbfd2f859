#include "puzzles/graph/board/labels.h"

#include "puzzle/wording/report.h"
#include "puzzles/graph/board/candidates.h"
#include "puzzles/graph/board/label-text.h"
#include "puzzles/graph/board/marks.h"
#include "puzzles/graph/board/names.h"

#include <math.h>

#define ROUNDS 80 /* For a small graph. */
#define MOST_LABELLED_EDGES 400
#define LEAST_NUMBERED_SPACING 52
#define SMALLEST_ON_SLIDE 6
#define MOST_LEADERS 5 /* More would make a small board look cluttered. */
#define MOST_RECENT 4  /* Enough for two boards side by side, and an export. */
#define ALL_KINDS ((1U << LABEL_KINDS) - 1)

typedef struct {
    gboolean is_shown;
    Candidate place; /* Its area and leader are relative to the label's anchor. */
} Slot;

struct Labels {
    GBytes *key;       /* All that the places depend on. */
    double slide_size; /* The size for geometry_on_slide(), or 0 for geometry_of(). */
    gboolean *is_named;
    Slot *slots[LABEL_KINDS];
};

/* What is to be placed. */
typedef struct {
    const Scene *scene;
    NodeId start;
    MarkedCosts costs;
    const Peak *peaks;
    guint decimals;
} Request;

static void clear(void *data)
{
    Labels *labels = data;
    g_bytes_unref(labels->key);
    g_free(labels->is_named);
    for (LabelKind kind = 0; kind < LABEL_KINDS; kind++)
        g_free(labels->slots[kind]);
}

void labels_unref(Labels *labels)
{
    g_atomic_rc_box_release_full(labels, clear);
}

double label_height(const Geometry *geometry)
{
    return round(geometry->label_size * 1.25);
}

double number_height(const Geometry *geometry)
{
    double least = MIN(geometry->scene->least_text_size, geometry->label_size);
    return MAX(round(CLAMP(geometry->radius * 0.8, 13, 26)), ceil(least / VISIT_NUMBER_TEXT_SHARE));
}

static guint count_owners(const Graph *graph, LabelKind kind)
{
    return kind == LABEL_COST ? graph->edges->len : graph->nodes->len;
}

static Point anchor_of(const Geometry *geometry, LabelKind kind, guint owner, double along)
{
    if (kind != LABEL_COST)
        return node_centre(geometry, (NodeId)owner);
    Curve curve = edge_curve(geometry, owner);
    return curve_point(&curve, along);
}

static Candidate candidate_moved(Candidate candidate, Point by)
{
    candidate.area = rect_moved(candidate.area, by.x, by.y);
    candidate.leader =
        (Segment){point_moved(candidate.leader.from, by), point_moved(candidate.leader.to, by)};
    return candidate;
}

gboolean labels_find(const Labels *labels, const Geometry *geometry, LabelKind kind, guint owner,
                     Label *label)
{
    const Slot *slot = &labels->slots[kind][owner];
    if (!slot->is_shown)
        return FALSE;
    Point anchor = anchor_of(geometry, kind, owner, slot->place.along);
    Candidate place = candidate_moved(slot->place, anchor);
    *label = (Label){place.area, anchor, place.is_far, place.leader};
    return TRUE;
}

gboolean labels_show_name(const Labels *labels, NodeId node)
{
    return labels->is_named[node];
}

Rect labels_node_area(const Labels *labels, const Geometry *geometry, NodeId node)
{
    return labels->is_named[node] ? node_area(geometry, node)
                                  : rect_centred(node_centre(geometry, node), 2 * geometry->radius,
                                                 2 * geometry->radius);
}

/* A large graph has labels only in and near the view. */
static gboolean is_near_view(const Geometry *geometry, Point point, double radii)
{
    return graph_is_small(geometry->graph) ||
           rect_contains(rect_grown(geometry->sheet, radii * geometry->radius), point);
}

/* The start and the goals have the first claim to a name. Returns whether all nodes have one. */
static gboolean choose_names(Labels *labels, const Geometry *geometry, NodeId start,
                             const GArray *nodes)
{
    g_autofree Rect *areas = g_new(Rect, nodes->len);
    const NodeId *ids = (const void *)nodes->data;
    gboolean are_all_named = TRUE;

    for (guint i = 0; i < nodes->len; i++)
        areas[i] = labels_node_area(labels, geometry, ids[i]);
    for (guint turn = 0; turn < 2 * nodes->len; turn++) {
        guint i = turn % nodes->len;
        if ((ids[i] == start || graph_is_goal(geometry->graph, ids[i])) != (turn < nodes->len))
            continue;
        Rect pill = node_area(geometry, ids[i]),
             inside = rect_grown(pill, -0.25 * geometry->radius);
        gboolean fits = geometry_shows_names(geometry);
        for (guint other = 0; fits && other < nodes->len; other++)
            fits = other == i || !rects_overlap(inside, areas[other]);
        labels->is_named[ids[i]] = fits;
        areas[i] = fits ? pill : areas[i];
        are_all_named &= fits;
    }
    return are_all_named;
}

gboolean has_room_for_numbers(const Geometry *geometry)
{
    double share = geometry->bounds.width * geometry->bounds.height / geometry->graph->nodes->len;
    return graph_is_small(geometry->graph) ? geometry_shows_names(geometry)
                                           : sqrt(share) >= LEAST_NUMBERED_SPACING;
}

static gboolean is_wanted(const Request *request, const Geometry *geometry, LabelKind kind,
                          guint owner)
{
    if (kind == LABEL_NUMBER)
        return request->peaks[owner].number > 0 && has_room_for_numbers(geometry);
    if (!geometry_shows_names(geometry))
        return FALSE;
    if (kind == LABEL_COST)
        return position_problem(request->scene->to)->cost != NULL &&
               geometry->graph->edges->len <
                   MOST_LABELLED_EDGES * exp2(2 * request->scene->camera.zoom);
    return kind == LABEL_ESTIMATE ? request->costs.h : request->peaks[owner].g >= 0;
}

/* `width` is in font sizes. */
static Point tag_size(const Geometry *geometry, double width, guint lines)
{
    double height = label_height(geometry);
    return (Point){MAX(height, (width + 0.5) * geometry->label_size), lines * height};
}

static void list_places(const Request *request, const Labels *labels, const Obstacles *obstacles,
                        LabelKind kind, guint owner, GArray *candidates)
{
    const Geometry *geometry = obstacles->geometry;
    if (kind == LABEL_COST) {
        g_autofree char *text = report_cost(graph_edge(geometry->graph, owner)->cost);
        list_places_on_edge(obstacles, owner, tag_size(geometry, bold_width(text), 1), candidates);
        return;
    }
    NodeId node = (NodeId)owner;
    Peak peak = request->peaks[node];
    Rect outline = node_outline(geometry, node, labels_node_area(labels, geometry, node));
    LabelShape shape = {
        .corner = label_height(geometry) / 2, .gap = MAX(2, halo_room(geometry)), .stray = 3};

    if (kind == LABEL_NUMBER) {
        /* A number goes at the top left, as on a card. */
        double height = number_height(geometry);
        StateMark most = {.number = (guint)peak.number,
                          .last_number = (guint)peak.number,
                          .visits = (guint)peak.visits};
        shape = (LabelShape){
            {visits_width(most, height), height}, height / 2, 0, {-G_SQRT2 / 2, -G_SQRT2 / 2}, 7};
    } else if (kind == LABEL_ESTIMATE) {
        g_autofree char *text = node_estimate_text(request->scene, node);
        shape.size = tag_size(geometry, label_width(text), 1);
        shape.side = (Point){0, 1};
    } else {
        double g = figure_width(peak.g, request->decimals);
        shape.size = tag_size(geometry, g, 1);
        shape.side = (Point){0, -1};
        if (peak.f >= 0) {
            /* Together, g and f take either two lines or one. */
            double f = figure_width(peak.f, request->decimals);
            shape.size = tag_size(geometry, MAX(g, f), 2);
            list_places_at_node(obstacles, node, outline, shape, candidates);
            shape.size = tag_size(geometry, g + f + 0.4, 1);
        }
    }
    list_places_at_node(obstacles, node, outline, shape, candidates);
}

typedef struct {
    LabelKind kind;
    guint owner;
} Entry;

typedef enum { FIT_PARTIAL, FIT_WITH_LINES, FIT_CLOSE } Fit;

/* Places the kinds of label that have a bit in `kinds`. */
static Fit place(Labels *labels, const Request *request, const Geometry *geometry, guint kinds)
{
    const Graph *graph = geometry->graph;
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(NodeId));
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_auto(Obstacles) obstacles = obstacles_new(geometry);

    for (guint id = 0; id < graph->nodes->len; id++) {
        NodeId node = (NodeId)id;
        labels->is_named[node] = FALSE;
        if (is_near_view(geometry, node_centre(geometry, node), 12))
            g_array_append_val(nodes, node);
    }
    Fit fit = choose_names(labels, geometry, request->start, nodes) ? FIT_CLOSE : FIT_PARTIAL;
    for (guint i = 0; i < nodes->len; i++) {
        NodeId node = g_array_index(nodes, NodeId, i);
        Rect area = labels_node_area(labels, geometry, node);
        obstacles_add(&obstacles, rect_grown(node_outline(geometry, node, area), 1), node);
        if (node == request->start)
            obstacles_add(&obstacles, start_arrow_area(geometry, node, area), NO_NODE);
    }

    for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
        for (guint owner = 0; owner < count_owners(graph, kind); owner++) {
            labels->slots[kind][owner].is_shown = FALSE;
            if ((kinds >> kind & 1) == 0 || !is_wanted(request, geometry, kind, owner) ||
                !is_near_view(geometry, anchor_of(geometry, kind, owner, 0.5), 4))
                continue;
            GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
            Entry entry = {kind, owner};
            list_places(request, labels, &obstacles, kind, owner, candidates);
            g_ptr_array_add(lists, candidates);
            g_array_append_val(entries, entry);
        }
    }

    g_autofree int *chosen = choose_places(lists, graph_is_small(graph) ? ROUNDS : 0);
    for (guint i = 0; i < entries->len; i++) {
        Entry entry = g_array_index(entries, Entry, i);
        if (chosen[i] == NO_CANDIDATE) {
            fit = FIT_PARTIAL;
            continue;
        }
        Candidate best = g_array_index((GArray *)lists->pdata[i], Candidate, chosen[i]);
        Point anchor = anchor_of(geometry, entry.kind, entry.owner, best.along);
        best = candidate_moved(best, (Point){-anchor.x, -anchor.y});
        labels->slots[entry.kind][entry.owner] = (Slot){TRUE, best};
        fit = MIN(fit, best.is_far ? FIT_WITH_LINES : FIT_CLOSE);
    }
    return fit;
}

/* A slide cannot be zoomed, so its text shrinks until all of it fits. Before it falls below the
 * least size, the board leaves out what a view beside it also gives. */
static void place_on_slide(Labels *labels, const Request *request)
{
    const Scene *scene = request->scene;
    double size = MAX(geometry_of(scene).label_size, scene->least_text_size);
    guint kinds = ALL_KINDS;
    guint spare = search_marks_has_flag(scene->search_marks, MARKS_BESIDE_VIEW)
                      ? 1U << LABEL_FIGURES | 1U << LABEL_ESTIMATE
                      : 0;
    for (;;) {
        Geometry geometry = geometry_on_slide(scene, size);
        Fit fit = place(labels, request, &geometry, kinds);
        gboolean is_large = size > scene->least_text_size, can_leave_out = (kinds & spare) != 0;
        gboolean has_spare_figures = (kinds & spare & 1U << LABEL_FIGURES) != 0;

        labels->slide_size = size;
        if (fit >= (is_large || has_spare_figures ? FIT_CLOSE : FIT_WITH_LINES) ||
            size <= SMALLEST_ON_SLIDE)
            return;
        if (!is_large && can_leave_out)
            kinds &= ~(1U << g_bit_nth_msf(kinds & spare, -1));
        else
            size--;
    }
}

static guint count_leaders(const Labels *labels, const Graph *graph)
{
    guint count = 0;
    for (LabelKind kind = 0; kind < LABEL_KINDS; kind++)
        for (guint owner = 0; owner < count_owners(graph, kind); owner++)
            count += labels->slots[kind][owner].is_shown && labels->slots[kind][owner].place.is_far;
    return count;
}

/* Where the names were enlarged, g and f make way for the other labels, and then h does. */
static void place_on_screen(Labels *labels, const Request *request)
{
    Geometry geometry = geometry_of(request->scene);
    guint kinds = ALL_KINDS & ~(1U << LABEL_FIGURES);
    Fit fit = place(labels, request, &geometry, ALL_KINDS);

    if (!geometry.is_spread ||
        (fit != FIT_PARTIAL && count_leaders(labels, geometry.graph) <= MOST_LEADERS))
        return;
    if (place(labels, request, &geometry, kinds) == FIT_PARTIAL)
        place(labels, request, &geometry, kinds & ~(1U << LABEL_ESTIMATE));
}

static void append_numbers(GByteArray *key, const double *numbers, gsize size)
{
    g_byte_array_append(key, (const guint8 *)numbers, (guint)size);
}

static GBytes *key_of(const Request *request)
{
    const Scene *scene = request->scene;
    const GraphRules *rules = graph_rules(scene->to);
    const Graph *graph = rules->graph;
    const Place *places = (const void *)graph_layout(scene->to)->data;
    GByteArray *key = g_byte_array_new();
    const double whole[] = {
        scene->width,
        scene->height,
        scene->camera.zoom,
        scene->camera.pan.x,
        scene->camera.pan.y,
        scene->least_text_size,
        scene->read_only,
        scene->search_marks != NULL,
        search_marks_has_flag(scene->search_marks, MARKS_BESIDE_VIEW),
        shows_faults(scene),
        request->start,
        request->costs.h,
        request->decimals,
        graph->nodes->len,
    };

    append_numbers(key, whole, sizeof whole);
    append_numbers(key, &request->peaks->number, graph->nodes->len * sizeof(Peak));
    for (guint id = 0; id < graph->nodes->len; id++) {
        const Node *node = graph_node(graph, id);
        const double own[] = {places[id].x, places[id].y, node->estimate, node->is_goal,
                              rules->overestimates[id]};
        append_numbers(key, own, sizeof own);
        g_byte_array_append(key, (const guint8 *)node->name, (guint)strlen(node->name) + 1);
    }
    for (guint id = 0; id < graph->edges->len; id++) {
        const Edge *edge = graph_edge(graph, id);
        const double own[] = {edge->from, edge->to, edge->directed, edge->cost};
        append_numbers(key, own, sizeof own);
    }
    return g_byte_array_free_to_bytes(key);
}

/* They start with nothing shown. */
static Labels *labels_new(const Graph *graph, GBytes *key)
{
    Labels *labels = g_atomic_rc_box_new0(Labels);
    labels->key = key != NULL ? g_bytes_ref(key) : NULL;
    labels->is_named = g_new0(gboolean, graph->nodes->len);
    for (LabelKind kind = 0; kind < LABEL_KINDS; kind++)
        labels->slots[kind] = g_new0(Slot, count_owners(graph, kind));
    return labels;
}

/* The threads share these, so that the window finds the labels that a worker has placed. */
static GQueue recent = G_QUEUE_INIT; /* Of Labels, with the latest used first. */
static GMutex recent_lock;

static Labels *find_recent(GBytes *key)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&recent_lock);
    for (GList *link = recent.head; link != NULL; link = link->next) {
        Labels *labels = link->data;
        if (g_bytes_equal(labels->key, key)) {
            g_queue_unlink(&recent, link);
            g_queue_push_head_link(&recent, link);
            return g_atomic_rc_box_acquire(labels);
        }
    }
    return NULL;
}

static void add_recent(Labels *labels)
{
    g_mutex_lock(&recent_lock);
    g_queue_push_head(&recent, g_atomic_rc_box_acquire(labels));
    if (recent.length > MOST_RECENT)
        labels_unref(g_queue_pop_tail(&recent));
    g_mutex_unlock(&recent_lock);
}

Labels *labels_place(const Scene *scene, NodeId start, Geometry *geometry)
{
    *geometry = geometry_of(scene);
    const Graph *graph = geometry->graph;
    gboolean is_slide = scene->least_text_size > 0 && graph_is_small(graph);

    if (!is_slide && !geometry_shows_names(geometry) && !has_room_for_numbers(geometry))
        return labels_new(graph, NULL);

    /* All of a small graph's labels are placed, so that they stay put as it is panned. */
    Scene placed = *scene;
    if (graph_is_small(graph))
        placed.camera.pan = (Point){0, 0};
    Request request = {&placed, start, .decimals = count_decimals(scene)};
    g_autofree Peak *peaks = list_peaks(scene, &request.costs);
    request.peaks = peaks;
    g_autoptr(GBytes) key = key_of(&request);
    Labels *labels = find_recent(key);

    if (labels == NULL) {
        labels = labels_new(graph, key);
        if (is_slide)
            place_on_slide(labels, &request);
        else
            place_on_screen(labels, &request);
        add_recent(labels);
    }
    if (is_slide)
        *geometry = geometry_on_slide(scene, labels->slide_size);
    return labels;
}
