#include "puzzles/graph/board/marks.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_NUMBERED_SPACING 52
#define HALO_REACH 5 /* In line widths. */
#define LEAST_HEIGHT_FOR_KEY 300
#define NUMBER_MARGIN 2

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

/* The arrow avoids the top left, where the visit number goes, and the estimate below. */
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

void draw_signs(cairo_t *cr, const Geometry *geometry, Rect area, Signs signs)
{
    const Palette *palette = geometry->scene->palette;
    double gap = goal_gap(area);
    double arrow_gap = gap * (signs.goal ? 1.8 : 0.6);
    Frame rim = node_frame(geometry, rect_grown(area, signs.goal ? gap : 0));

    if (signs.goal)
        stroke_rounded(cr, rim.area, rim.radius, MAX(2, gap * 0.6), palette->success);
    if (signs.current) {
        /* The halo stays heavy on the smallest nodes, so that it can be found in a crowd. */
        rim.weight = CLAMP(rim.weight, 0.9, 1.25);
        draw_halo(cr, palette, rim);
        arrow_gap += HALO_REACH * rim.weight;
    }
    if (signs.start)
        fill_arrowhead(cr, arrow_centre(area, signs.side, arrow_gap),
                       (Point){-signs.side.x, -signs.side.y}, arrow_size(area), palette->accent);
}

gboolean has_room_for_numbers(const Geometry *geometry)
{
    double share = geometry->sheet.width * geometry->sheet.height / geometry->graph->nodes->len;
    return sqrt(share) * exp2(geometry->scene->camera.zoom) >= LEAST_NUMBERED_SPACING;
}

/* The number goes at the top left, as on a card, clear of the start arrow and the estimate. */
void draw_node_number(cairo_t *cr, const Geometry *geometry, NodeId node)
{
    const Scene *scene = geometry->scene;
    StateMark marked = search_marks_of_state(scene->search_marks, &node);
    Rect area = node_area(geometry, node);
    double height = round(CLAMP(geometry->radius * 0.8, 13, 26));
    double inset =
        geometry->radius * 0.3 - (graph_is_goal(geometry->graph, node) ? goal_gap(area) : 0);
    double width = visit_number_width(marked.number, height);
    Point centre = {area.x + inset - height * 0.15, area.y + inset - height * 0.4};
    Rect pill = rect_centred(centre, width, height);

    if (marked.number == 0)
        return;
    /* A margin sets the number off from the rings under it, which may be of the same colour. */
    fill_rounded(cr, rect_grown(pill, NUMBER_MARGIN), height / 2 + NUMBER_MARGIN,
                 scene->palette->paper);
    draw_visit_number(cr, scene->palette, scene->font_family, marked.number, centre, height,
                      marked.mark);
}

typedef struct {
    cairo_t *cr;
    const Geometry *geometry;
    PangoLayout *words;
    double size;
} Key;

/* Writes an entry's name, and returns the frame for its sample. */
static Frame draw_entry(const Key *key, double top, const char *name)
{
    Rect side = key->geometry->side;
    Rect sample = {side.x + side.width * 0.1, top, key->size * 1.1, key->size * 1.1};
    Point corner = {sample.x + key->size * 1.9, rect_centre(sample).y};
    int height = 0;

    lettering_resize(key->words, key->size);
    lettering_fit(key->words, name, side.x + side.width - corner.x, key->size * 0.7);
    pango_layout_get_pixel_size(key->words, NULL, &height);
    corner.y -= height / 2.0;
    draw_lettering_at(key->cr, key->words, corner, key->geometry->scene->palette->dim_text);
    return (Frame){sample, sample.height / 2, key->size / 16};
}

static void draw_end_entry(const Key *key, double top, const char *name, Signs signs)
{
    const Palette *palette = key->geometry->scene->palette;
    Frame sample = draw_entry(key, top, name);
    fill_rounded(key->cr, sample.area, sample.radius, palette->piece);
    stroke_rounded(key->cr, sample.area, sample.radius, 1.2, palette->dim_text);
    draw_signs(key->cr, key->geometry, sample.area, signs);
}

/* Rows count up from the bottom of the side column, below the caption. */
static Frame draw_row(const Key *key, guint row, const char *name)
{
    return draw_entry(key, key->geometry->side.height - row * key->size * 1.65, name);
}

void draw_key(cairo_t *cr, const Geometry *geometry)
{
    double size = CLAMP(geometry->side.height / 32, 14, 20);
    g_autoptr(PangoLayout) words =
        lettering_new(cr, geometry->scene->font_family, size, PANGO_WEIGHT_NORMAL);
    Key key = {cr, geometry, words, size};

    draw_end_entry(&key, 10, _("Start node"), (Signs){.start = TRUE, .side = {-1, 0}});
    draw_end_entry(&key, 10 + size * 2.2, _("Goal node"), (Signs){.goal = TRUE});
    if (geometry->scene->search_marks == NULL || geometry->side.height < LEAST_HEIGHT_FOR_KEY)
        return;
    const char *names[] = {[MARK_PRUNED] = _("pruned"),
                           [MARK_EXPANDED] = _("expanded"),
                           [MARK_FRONTIER] = _("frontier"),
                           [MARK_SOLUTION] = _("solution")};
    const Mark marks[] = {MARK_PRUNED, MARK_FRONTIER, MARK_EXPANDED, MARK_SOLUTION};
    for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
        Frame sample = draw_row(&key, i + 2, names[marks[i]]);
        draw_mark_under(cr, geometry->scene->palette, sample, marks[i]);
        draw_mark_over(cr, geometry->scene->palette, sample, marks[i]);
    }

    Rect ring = draw_row(&key, 1, _("current node")).area;
    stroke_rounded(cr, ring, ring.height / 2, size / 6, geometry->scene->palette->highlight);
}
