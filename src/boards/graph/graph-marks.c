#include "boards/graph/graph-marks.h"

#include "paint/marks.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_NUMBERED_SPACING 52
#define HALO_REACH 5 /* In weights. */
#define LEAST_HEIGHT_FOR_KEY 300

static Standing standing_of(const Scene *scene, NodeId node)
{
    return survey_standing(scene->survey, &node);
}

NodeId search_start_node(const Scene *scene)
{
    g_autoptr(Position) start = position_with_state(scene->to, survey_start(scene->survey));
    return graph_here(start);
}

Colour search_path_colour(const Scene *scene)
{
    gboolean solved = position_is_goal(scene->to) &&
                      standing_of(scene, graph_here(scene->to)).mark == MARK_SOLUTION;
    return solved ? mark_colour(scene->palette, MARK_SOLUTION) : scene->palette->spotlight;
}

static Frame frame_round(const Geometry *geometry, Rect area)
{
    return (Frame){area, area.height / 2, CLAMP(geometry->radius / 18, 0.6, 1.6)};
}

void draw_standing_under(cairo_t *cr, const Geometry *geometry, NodeId node)
{
    draw_mark_under(cr, geometry->scene->palette, frame_round(geometry, node_area(geometry, node)),
                    standing_of(geometry->scene, node).mark);
}

void draw_standing_over(cairo_t *cr, const Geometry *geometry, NodeId node)
{
    draw_mark_over(cr, geometry->scene->palette, frame_round(geometry, node_area(geometry, node)),
                   standing_of(geometry->scene, node).mark);
}

void draw_signs(cairo_t *cr, const Geometry *geometry, Rect area, Signs signs)
{
    const Palette *palette = geometry->scene->palette;
    double gap = MAX(3, area.height * 0.09), size = MAX(7, area.height * 0.24);
    double arrow_gap = gap * (signs.goal ? 1.8 : 0.6);
    Frame rim = frame_round(geometry, rect_grown(area, signs.goal ? gap : 0));

    if (signs.goal)
        stroke_rounded(cr, rim.area, rim.radius, MAX(2, gap * 0.6), palette->success);
    if (signs.in_hand) {
        /* It stays heavy on the smallest nodes, to be found in a crowd. */
        rim.weight = CLAMP(rim.weight, 0.9, 1.25);
        draw_halo(cr, palette, rim);
        arrow_gap += HALO_REACH * rim.weight;
    }
    if (signs.start)
        fill_arrowhead(cr, (Point){area.x - size / 2 - arrow_gap, rect_centre(area).y},
                       (Point){1, 0}, size, palette->accent);
}

gboolean has_room_for_numbers(const Geometry *geometry)
{
    double share = geometry->sheet.width * geometry->sheet.height / geometry->graph->nodes->len;
    return sqrt(share) * exp2(geometry->scene->camera.zoom) >= LEAST_NUMBERED_SPACING;
}

/* At the top left as on a card, clear of the start's arrow and of the estimate. */
void draw_node_number(cairo_t *cr, const Geometry *geometry, NodeId node)
{
    const Scene *scene = geometry->scene;
    Standing standing = standing_of(scene, node);
    Rect area = node_area(geometry, node);
    double height = round(CLAMP(geometry->radius * 0.8, 13, 26));
    Point centre = {area.x + geometry->radius * 0.3 - height * 0.15,
                    area.y + geometry->radius * 0.3 - height * 0.4};

    if (standing.number > 0)
        draw_visit_number(cr, scene->palette, scene->font_family, standing.number, centre, height,
                          standing.mark);
}

typedef struct {
    cairo_t *cr;
    const Geometry *geometry;
    PangoLayout *words;
    double size;
} Key;

/* Returns the place for its sample. */
static Frame draw_entry(const Key *key, double top, const char *name)
{
    Rect side = key->geometry->side;
    Rect sample = {side.x + side.width * 0.13, top, key->size * 1.1, key->size * 1.1};
    int height = 0;

    pango_layout_set_text(key->words, name, -1);
    pango_layout_get_pixel_size(key->words, NULL, &height);
    cairo_move_to(key->cr, sample.x + key->size * 1.9, rect_centre(sample).y - height / 2.0);
    set_colour(key->cr, key->geometry->scene->palette->dim_text);
    pango_cairo_show_layout(key->cr, key->words);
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

/* They count up from the foot of the side, below the caption. */
static void draw_mark_entry(const Key *key, guint row, const char *name, Mark mark)
{
    Frame sample = draw_entry(key, key->geometry->side.height - row * key->size * 1.65, name);
    draw_mark_under(key->cr, key->geometry->scene->palette, sample, mark);
    draw_mark_over(key->cr, key->geometry->scene->palette, sample, mark);
}

void draw_key(cairo_t *cr, const Geometry *geometry)
{
    double size = CLAMP(geometry->side.height / 32, 14, 20);
    g_autoptr(PangoLayout) words =
        lettering_new(cr, geometry->scene->font_family, size, PANGO_WEIGHT_NORMAL);
    Key key = {cr, geometry, words, size};

    draw_end_entry(&key, 10, _("Start node"), (Signs){.start = TRUE});
    draw_end_entry(&key, 10 + size * 2.2, _("Goal node"), (Signs){.goal = TRUE});
    if (geometry->scene->survey == NULL || geometry->side.height < LEAST_HEIGHT_FOR_KEY)
        return;
    draw_mark_entry(&key, 4, _("solution"), MARK_SOLUTION);
    draw_mark_entry(&key, 3, _("expanded"), MARK_EXPANDED);
    draw_mark_entry(&key, 2, _("frontier"), MARK_FRONTIER);
    draw_mark_entry(&key, 1, _("pruned"), MARK_PRUNED);
}
