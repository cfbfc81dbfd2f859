#include "puzzles/graph/board/marks.h"

#include "puzzles/graph/board/label-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define HALO_REACH 5 /* In line widths. */
/* These are in font sizes of the key. */
#define SAMPLE_SIZE 1.1
#define NUMBER_HEIGHT 1.43 /* This gives its digit the size of the key's words. */
#define SAMPLE_GAP 0.6
#define ENTRY_GAP 1.2

NodeId search_start_node(const Scene *scene)
{
    g_autoptr(Position) start =
        position_with_state(scene->to, search_marks_start(scene->search_marks));
    return graph_current(start);
}

Colour search_path_colour(const Scene *scene)
{
    gboolean solved =
        position_is_goal(scene->to) &&
        search_marks_of_state(scene->search_marks, scene->to->state).mark == MARK_SOLUTION;
    return solved ? mark_colour(scene->palette, MARK_SOLUTION) : scene->palette->highlight;
}

Frame node_frame(const Geometry *geometry, Rect area)
{
    return (Frame){area, area.height / 2, CLAMP(geometry->radius / 18, 0.6, 1.6)};
}

static double goal_gap(Rect area)
{
    return MAX(3, area.height * 0.09);
}

static double arrow_size(Rect area)
{
    return MAX(7, area.height * 0.24);
}

/* The centre of a start arrow that lies `gap` outside the node. */
static Point arrow_centre(Rect area, Point side, double gap)
{
    Point centre = rect_centre(area);
    double flat = side.x == 0 ? 0 : copysign((area.width - area.height) / 2, side.x);
    double reach = area.height / 2 + gap + arrow_size(area) / 2;
    return (Point){centre.x + flat + side.x * reach, centre.y + side.y * reach};
}

/* The arrow leaves the top left for the visit number, and the bottom for the estimate. */
Point start_side(const Geometry *geometry, NodeId node)
{
    static const Point sides[] = {
        {-1, 0},
        {0, -1},
        {1, 0},
        {-G_SQRT2 / 2, G_SQRT2 / 2},
        {G_SQRT2 / 2, -G_SQRT2 / 2},
        {G_SQRT2 / 2, G_SQRT2 / 2},
    };
    Rect area = node_area(geometry, node);
    Point best = sides[0];
    double most_room = -G_MAXDOUBLE;

    for (gsize i = 0; i < G_N_ELEMENTS(sides) && most_room < 1.5 * arrow_size(area); i++) {
        double room =
            distance_to_edges(geometry, node, arrow_centre(area, sides[i], goal_gap(area)));
        if (room > most_room) {
            most_room = room;
            best = sides[i];
        }
    }
    return best;
}

/* The halo stays heavy on the smallest nodes, so that it can be found in a crowd. */
static double halo_weight(const Geometry *geometry)
{
    return CLAMP(geometry->radius / 18, 0.9, 1.25);
}

static double arrow_gap(Rect area, gboolean is_goal)
{
    return goal_gap(area) * (is_goal ? 1.8 : 0.6);
}

double halo_room(const Geometry *geometry)
{
    return geometry->scene->search_marks != NULL ? HALO_REACH * halo_weight(geometry) : 0;
}

Rect start_arrow_area(const Geometry *geometry, NodeId node, Rect area)
{
    double gap = arrow_gap(area, graph_is_goal(geometry->graph, node)) + halo_room(geometry);
    double size = arrow_size(area) * 1.4;
    return rect_centred(arrow_centre(area, start_side(geometry, node), gap), size, size);
}

Rect node_outline(const Geometry *geometry, NodeId node, Rect area)
{
    return rect_grown(area, graph_is_goal(geometry->graph, node) ? goal_gap(area) * 1.3 : 0);
}

static void draw_start_arrow(cairo_t *cr, const Palette *palette, Rect area, Point side, double gap)
{
    fill_arrowhead(cr, arrow_centre(area, side, gap), (Point){-side.x, -side.y}, arrow_size(area),
                   palette->accent);
}

void draw_signs(cairo_t *cr, const Geometry *geometry, Rect area, Signs signs)
{
    const Palette *palette = geometry->scene->palette;
    double gap = goal_gap(area);
    Frame rim = node_frame(geometry, rect_grown(area, signs.goal ? gap : 0));

    if (signs.goal)
        stroke_rounded(cr, rim.area, rim.radius, MAX(2, gap * 0.6), palette->success);
    if (signs.current) {
        rim.weight = halo_weight(geometry);
        draw_halo(cr, palette, rim);
    }
    if (signs.start)
        draw_start_arrow(cr, palette, area, signs.side,
                         arrow_gap(area, signs.goal) + halo_room(geometry));
}

typedef struct {
    const char *name; /* Untranslated. */
    Signs signs;
    Mark mark;
} KeyEntry;

/* A search adds the entries after the first two. On a slide, the page's legend has those. The last
 * two explain the faults of a heuristic. */
enum {
    PLAIN_ENTRIES = 2,
    NUMBER_ENTRY = 2,
    SIGN_ENTRIES = 4,
    OVERESTIMATE_ENTRY = 8,
    INCONSISTENCY_ENTRY = 9
};
static const KeyEntry key_entries[] = {
    {N_("start node"), .signs = {.start = TRUE, .side = {-1, 0}}},
    {N_("goal node"), .signs = {.goal = TRUE}},
    [NUMBER_ENTRY] = {N_("order of visit"), .mark = MARK_EXPANDED},
    {N_("current node"), .signs = {.current = TRUE}},
    {N_("solution"), .mark = MARK_SOLUTION},
    {N_("expanded"), .mark = MARK_EXPANDED},
    {N_("frontier"), .mark = MARK_FRONTIER},
    {N_("pruned"), .mark = MARK_PRUNED},
    [OVERESTIMATE_ENTRY] = {.name = N_("h too high")},
    [INCONSISTENCY_ENTRY] = {.name = N_("h inconsistent")},
};

static gboolean has_entry(const Geometry *geometry, guint index)
{
    const Scene *scene = geometry->scene;
    gboolean is_search = scene->search_marks != NULL;

    if (index == OVERESTIMATE_ENTRY)
        return shows_faults(scene) && !graph_is_admissible(geometry->rules) &&
               (!is_search || search_marks_costs(scene->search_marks).h);
    if (index == INCONSISTENCY_ENTRY)
        return shows_inconsistency(scene);
    return index < PLAIN_ENTRIES || (is_search && scene->least_text_size == 0);
}

static void draw_sample(cairo_t *cr, const Geometry *geometry, guint index, Rect area)
{
    const Palette *palette = geometry->scene->palette;
    const KeyEntry *entry = &key_entries[index];
    Frame frame = {area, area.height / 2, area.height / 16};

    if (index == OVERESTIMATE_ENTRY) {
        g_autoptr(PangoLayout) sign =
            lettering_new(cr, geometry->scene->font_family, area.height, PANGO_WEIGHT_BOLD);
        draw_centred(cr, sign, "!", rect_centre(area), palette->danger);
    } else if (index == INCONSISTENCY_ENTRY) {
        fill_rounded(cr, rect_centred(rect_centre(area), area.width, area.height / 4), 0,
                     palette->danger);
    } else if (index >= SIGN_ENTRIES) {
        draw_mark_under(cr, palette, frame, entry->mark);
        draw_mark_over(cr, palette, frame, entry->mark);
    } else if (index == NUMBER_ENTRY) {
        draw_visit_number(cr, palette, geometry->scene->font_family, 1, rect_centre(area),
                          ceil(area.height / SAMPLE_SIZE * NUMBER_HEIGHT), entry->mark);
    } else if (entry->signs.current) {
        stroke_rounded(cr, area, frame.radius, area.height / 6, palette->highlight);
    } else {
        frame.area = rect_grown(area, entry->signs.goal ? -2 : 0);
        fill_rounded(cr, frame.area, frame.area.height / 2, palette->piece);
        stroke_rounded(cr, frame.area, frame.area.height / 2, 1.2, palette->dim_text);
        if (entry->signs.start)
            draw_start_arrow(cr, palette, frame.area, entry->signs.side, arrow_gap(area, FALSE));
        else
            draw_signs(cr, geometry, frame.area, entry->signs);
    }
}

/* In font sizes. */
static double sample_width(guint index)
{
    return index == NUMBER_ENTRY ? visit_number_width(1, NUMBER_HEIGHT) : SAMPLE_SIZE;
}

static double entry_width(PangoLayout *words, guint index)
{
    return lettering_width(words, _(key_entries[index].name)) +
           (sample_width(index) + SAMPLE_GAP + ENTRY_GAP) * lettering_size(words);
}

static double line_width(const Geometry *geometry, PangoLayout *words, guint first, guint end)
{
    double width = 0;
    for (guint i = first; i < end; i++)
        width += has_entry(geometry, i) ? entry_width(words, i) : 0;
    return width;
}

/* Centres the entries from `first` to before `end` in the line, and shrinks them if need be. */
static void draw_key_line(cairo_t *cr, const Geometry *geometry, Rect line, guint first, guint end)
{
    const Scene *scene = geometry->scene;
    double size = line.height * KEY_TEXT_SHARE;
    g_autoptr(PangoLayout) words = lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);

    size *= MIN(1, line.width / line_width(geometry, words, first, end));
    lettering_resize(words, size);
    Point at = rect_centre(line);
    at.x -= (line_width(geometry, words, first, end) - ENTRY_GAP * size) / 2;
    for (guint i = first; i < end; i++) {
        if (!has_entry(geometry, i))
            continue;
        double width = entry_width(words, i);
        Point centre = {at.x + sample_width(i) * size / 2, at.y};
        draw_sample(cr, geometry, i, rect_centred(centre, size * SAMPLE_SIZE, size * SAMPLE_SIZE));
        draw_lettering(cr, words, at.x + (sample_width(i) + SAMPLE_GAP) * size, at.y,
                       scene->palette->dim_text);
        at.x += width;
    }
}

void draw_key(cairo_t *cr, const Geometry *geometry)
{
    guint count = G_N_ELEMENTS(key_entries);
    Rect line = geometry->key;

    if (geometry->key_lines == 1) {
        draw_key_line(cr, geometry, line, 0, count);
    } else if (geometry->key_lines == 2) {
        line.height /= 2;
        draw_key_line(cr, geometry, line, 0, SIGN_ENTRIES);
        draw_key_line(cr, geometry, rect_moved(line, 0, line.height), SIGN_ENTRIES, count);
    }
}
