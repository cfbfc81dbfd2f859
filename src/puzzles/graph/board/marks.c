#include "puzzles/graph/board/marks.h"

#include "puzzles/graph/board/labels.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_NUMBERED_SPACING 52
#define HALO_REACH 5 /* In line widths. */
#define NUMBER_MARGIN 2
/* These are in font sizes of the key. */
#define SAMPLE_WIDTH 1.7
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

void draw_node_number(cairo_t *cr, const Geometry *geometry, NodeId node)
{
    const Scene *scene = geometry->scene;
    StateMark marked = search_marks_of_state(scene->search_marks, &node);
    Rect pill = number_area(geometry, node, marked.number);
    double height = pill.height;

    if (marked.number == 0)
        return;
    /* A margin sets the number off from the rings under it, which may be of the same colour. */
    fill_rounded(cr, rect_grown(pill, NUMBER_MARGIN), height / 2 + NUMBER_MARGIN,
                 scene->palette->paper);
    draw_visit_number(cr, scene->palette, scene->font_family, marked.number, rect_centre(pill),
                      height, marked.mark);
}

typedef struct {
    const char *name; /* Untranslated. */
    Signs signs;
    Mark mark;
} KeyEntry;

/* The signs come first, and all but the first two entries are for a search. */
enum { PLAIN_ENTRIES = 2, SIGN_ENTRIES = 3 };
static const KeyEntry key_entries[] = {
    {N_("start node"), .signs = {.start = TRUE, .side = {-1, 0}}},
    {N_("goal node"), .signs = {.goal = TRUE}},
    {N_("current node"), .signs = {.current = TRUE}},
    {N_("solution"), .mark = MARK_SOLUTION},
    {N_("expanded"), .mark = MARK_EXPANDED},
    {N_("frontier"), .mark = MARK_FRONTIER},
    {N_("pruned"), .mark = MARK_PRUNED},
};

static void draw_sample(cairo_t *cr, const Geometry *geometry, guint index, Rect area)
{
    const Palette *palette = geometry->scene->palette;
    const KeyEntry *entry = &key_entries[index];
    Frame frame = {area, area.height / 2, area.height / 16};

    if (index >= SIGN_ENTRIES) {
        draw_mark_under(cr, palette, frame, entry->mark);
        draw_mark_over(cr, palette, frame, entry->mark);
    } else if (entry->signs.current) {
        stroke_rounded(cr, area, frame.radius, area.height / 6, palette->highlight);
    } else {
        frame.area = rect_grown(area, entry->signs.goal ? -2 : 0);
        fill_rounded(cr, frame.area, frame.area.height / 2, palette->piece);
        stroke_rounded(cr, frame.area, frame.area.height / 2, 1.2, palette->dim_text);
        draw_signs(cr, geometry, frame.area, entry->signs);
    }
}

static double entry_width(PangoLayout *words, guint index)
{
    return lettering_width(words, _(key_entries[index].name)) +
           (SAMPLE_WIDTH + ENTRY_GAP) * lettering_size(words);
}

static double line_width(PangoLayout *words, guint first, guint end)
{
    double width = 0;
    for (guint i = first; i < end; i++)
        width += entry_width(words, i);
    return width;
}

/* Centres the entries from `first` to before `end` in the line, and shrinks them if need be. */
static void draw_key_line(cairo_t *cr, const Geometry *geometry, Rect line, guint first, guint end)
{
    const Scene *scene = geometry->scene;
    double size = line.height * 0.64;
    g_autoptr(PangoLayout) words = lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);

    size *= MIN(1, line.width / line_width(words, first, end));
    lettering_resize(words, size);
    Point at = rect_centre(line);
    at.x -= (line_width(words, first, end) - ENTRY_GAP * size) / 2;
    for (guint i = first; i < end; i++) {
        double width = entry_width(words, i);
        draw_sample(cr, geometry, i,
                    rect_centred((Point){at.x + size * 0.7, at.y}, size * 1.1, size * 1.1));
        draw_lettering(cr, words, at.x + SAMPLE_WIDTH * size, at.y, scene->palette->dim_text);
        at.x += width;
    }
}

void draw_key(cairo_t *cr, const Geometry *geometry)
{
    guint count = geometry->scene->search_marks != NULL ? G_N_ELEMENTS(key_entries) : PLAIN_ENTRIES;
    Rect line = geometry->key;

    if (geometry->key_lines == 1) {
        draw_key_line(cr, geometry, line, 0, count);
    } else if (geometry->key_lines == 2) {
        line.height /= 2;
        draw_key_line(cr, geometry, line, 0, SIGN_ENTRIES);
        draw_key_line(cr, geometry, rect_moved(line, 0, line.height), SIGN_ENTRIES, count);
    }
}
