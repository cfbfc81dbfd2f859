#include "puzzles/jugs/board/board.h"

#include "board/layout.h"
#include "board/pieces.h"
#include "puzzles/jugs/board/layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define CLOSEST_TICKS 5 /* In pixels. */
#define SMALLEST_TEXT 9
#define CORNER 6

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    JugsLayout layout;
    double line; /* The width of a plain line. */
} Painter;

static PangoLayout *lettering(const Painter *painter, double size, PangoWeight weight)
{
    return lettering_new(painter->cr, painter->scene->font_family,
                         scene_text_size(painter->scene, MAX(SMALLEST_TEXT, size)), weight);
}

/* The still layer */

/* Returns FALSE if there is no such item. */
static gboolean find_item_area(const Painter *painter, ItemId item, Rect *area)
{
    Part part = part_of_item(painter->scene, item);
    *area = rect_grown(layout_part(&painter->layout, part, scene_takes_edits(painter->scene)), -1);
    return part.kind != PART_NONE;
}

static Colour metal_colour(const Palette *palette)
{
    return palette->high_contrast ? palette->line
                                  : colour_mix(palette->tray, palette->dim_text, 0.62);
}

static void draw_tap(const Painter *painter)
{
    cairo_t *cr = painter->cr;
    double pitch = painter->layout.pitch, bore = pitch * 0.085, bend = pitch * 0.13;
    Point nozzle = {layout_middle(&painter->layout, TAP_OR_DRAIN), painter->layout.nozzle};
    Point elbow = {nozzle.x - pitch * 0.41, nozzle.y - pitch * 0.22};
    double valve = (elbow.x + nozzle.x) / 2;
    Colour metal = metal_colour(painter->palette);

    cairo_move_to(cr, elbow.x, painter->layout.shelf.y);
    cairo_arc(cr, elbow.x + bend, elbow.y + bend, bend, G_PI, 1.5 * G_PI);
    cairo_arc(cr, nozzle.x - bend, elbow.y + bend, bend, 1.5 * G_PI, 2 * G_PI);
    cairo_line_to(cr, nozzle.x, nozzle.y);
    stroke_path(painter->cr, bore, metal);
    fill_rounded(cr, (Rect){nozzle.x - bore * 0.75, nozzle.y - bore * 0.6, bore * 1.5, bore * 0.7},
                 bore * 0.2, metal);
    fill_rounded(cr, (Rect){valve - bore * 0.3, elbow.y - bore * 1.5, bore * 0.6, bore * 1.5}, 0,
                 metal);
    fill_rounded(cr, (Rect){valve - bore * 1.3, elbow.y - bore * 2, bore * 2.6, bore * 0.7},
                 bore * 0.35, painter->palette->series[0]);
}

static void draw_drain(const Painter *painter)
{
    const JugsLayout *layout = &painter->layout;
    double middle = layout_middle(layout, TAP_OR_DRAIN), half = layout->pitch * 0.24;
    double top = layout->shelf.y, bottom = layout->amounts.y;
    double pipe = half * 0.22, outlet = bottom + layout->amounts.height * 0.6;
    const Point edge[] = {{-half, top},   {-pipe, bottom}, {-pipe, outlet},
                          {pipe, outlet}, {pipe, bottom},  {half, top}};

    for (gsize i = 0; i < G_N_ELEMENTS(edge); i++)
        cairo_line_to(painter->cr, middle + edge[i].x, edge[i].y);
    fill_path(painter->cr, metal_colour(painter->palette));
}

static void draw_shelf(const Painter *painter)
{
    const Palette *palette = painter->palette;
    Rect shelf = painter->layout.shelf;
    g_autoptr(PangoLayout) letters = lettering(painter, shelf.height * 0.66, PANGO_WEIGHT_BOLD);

    draw_lifted_piece(painter->cr, palette, shelf, shelf.height * 0.3, 0,
                      base_colour(palette, 0, scene_is_solved(painter->scene)));
    for (guint jug = 0; jug < painter->layout.jugs.count; jug++)
        draw_centred(painter->cr, letters, (char[]){jug_letter(jug), '\0'},
                     (Point){layout_middle(&painter->layout, jug), rect_centre(shelf).y},
                     palette->text);
}

/* In Set Up each number has a box like that of a text field, to show that it can be changed. */
static void draw_box(const Painter *painter, ItemId item, Rect area)
{
    const InputState *input_state = &painter->scene->input_state;
    const Palette *palette = painter->palette;
    gboolean is_lit = item == input_state->hovered || item == input_state->selected;
    Rect box = rect_grown(area, -0.5);

    fill_rounded(painter->cr, box, CORNER,
                 colour_mix(palette->paper, palette->accent, is_lit ? 0.14 : 0));
    stroke_rounded(painter->cr, box, CORNER, is_lit ? 2 : 1,
                   is_lit ? palette->accent : palette->line);
}

static void draw_label(const Painter *painter, const char *text, Rect under)
{
    Rect row = painter->layout.labels;
    g_autoptr(PangoLayout) words =
        lettering(painter, MIN(row.height * 0.6, 18), PANGO_WEIGHT_NORMAL);
    draw_squeezed(painter->cr, words, text,
                  (Point){rect_centre(under).x, row.y + row.height * 0.42}, under.width * 1.2,
                  painter->palette->dim_text);
}

static void draw_labels(const Painter *painter)
{
    const JugsLayout *layout = &painter->layout;
    for (guint jug = 0; jug < layout->jugs.count; jug++) {
        draw_label(painter, _("Water"), layout_part(layout, (Part){PART_JUG, jug}, TRUE));
        draw_label(painter, _("Capacity"), layout_part(layout, (Part){PART_CAPACITY, jug}, TRUE));
    }
    if (layout->jugs.has_tap)
        draw_label(painter, _("Drain"),
                   layout_part(layout, (Part){PART_DRAIN, TAP_OR_DRAIN}, FALSE));
}

static void draw_hover(const Painter *painter)
{
    const InputState *input_state = &painter->scene->input_state;
    Rect area;
    if (!find_item_area(painter, input_state->hovered, &area))
        return;
    if (input_state->picked != 0 || input_state->dragged != NO_ITEM)
        draw_target_area(painter->cr, painter->palette, area, CORNER);
    else
        fill_rounded(painter->cr, area, CORNER, colour_faded(painter->palette->dim_text, 0.08));
}

static void draw_still(const Painter *painter)
{
    const JugsLayout *layout = &painter->layout;
    Rect area;

    fill_rounded(painter->cr, layout->card, 10, colour_faded(painter->palette->tray, 0.5));
    draw_goal_title(painter->cr, painter->scene, rect_centre(layout->title),
                    CLAMP(MIN(layout->title.height * 0.62, layout->title.width * 0.23), 12, 28));
    if (scene_takes_edits(painter->scene)) {
        for (ItemId item = 0; find_item_area(painter, item, &area); item++)
            draw_box(painter, item, area);
    } else {
        draw_hover(painter);
    }
    draw_shelf(painter);
    if (layout->labels.height > 0)
        draw_labels(painter);
    if (layout->jugs.has_tap) {
        draw_tap(painter);
        draw_drain(painter);
    }
}

/* The moving layer */

static void draw_ticks(const Painter *painter, const Vessel *vessel, guint capacity, double litre)
{
    guint step = litre >= CLOSEST_TICKS ? 1 : litre * 5 >= CLOSEST_TICKS ? 5 : 10;
    for (guint litres = step; litres <= capacity && litres * litre < vessel->height;
         litres += step) {
        cairo_move_to(painter->cr, -vessel->width / 2, -(litres * litre));
        cairo_rel_line_to(painter->cr, vessel->width * (litres % (5 * step) == 0 ? 0.24 : 0.14), 0);
    }
    stroke_path(painter->cr, painter->line * 0.5,
                colour_faded(painter->palette->text, painter->palette->high_contrast ? 1 : 0.5));
}

/* Draws a dashed line with a pointer, which turns solid when the water reaches it. */
static void draw_goal_level(const Painter *painter, const Vessel *vessel, double height,
                            gboolean met)
{
    Colour colour = met ? painter->palette->success : painter->palette->series[1];
    double dash = met ? 0 : painter->line * 2, size = MAX(4, painter->layout.pitch * 0.055);
    /* The line is shorter near the bottom, where the jug's corners are round. */
    double half = MIN(vessel->width / 2, vessel->width * 0.38 + height);

    trace_line(painter->cr, (Point){half, -height}, (Point){-half, -height});
    stroke_path_dashed(painter->cr, painter->line * (met ? 1.3 : 0.8), dash, dash, colour);
    fill_arrowhead(painter->cr, (Point){vessel->width / 2 + painter->line + size, -height},
                   (Point){-1, 0}, size, colour);
}

static void draw_jug(const Painter *painter, const JugsMotion *motion, guint jug)
{
    const Vessel *vessel = &motion->vessels[jug];
    const InputState *input_state = &painter->scene->input_state;
    const Palette *palette = painter->palette;
    double litre = layout_litre_height(&painter->layout, &motion->shown, jug);
    guint wanted = jugs_wanted(&motion->shown, jug);

    vessel_draw_contents(painter->cr, vessel, palette);
    vessel_draw_wall(painter->cr, vessel, painter->line,
                     input_state->at_fault & ITEM_BIT(jug) ? palette->danger
                     : input_state->picked & ITEM_BIT(jug) ? palette->accent
                                                           : palette->dim_text);
    cairo_save(painter->cr);
    vessel_transform(painter->cr, vessel);
    draw_ticks(painter, vessel, motion->shown.capacities.in[jug], litre);
    if (wanted != ANY_AMOUNT)
        draw_goal_level(painter, vessel, wanted * litre,
                        fabs(vessel->depth - wanted * litre) < 0.01);
    cairo_restore(painter->cr);
}

static void draw_stream(const Painter *painter, const Stream *stream)
{
    cairo_t *cr = painter->cr;
    Point from = stream->from, to = stream->to;
    double bore = painter->layout.pitch * 0.06, top = from.x == to.x ? from.y : from.y - bore;
    double fall = to.y - top, bend = MIN(fall, painter->layout.pitch * 0.5);
    if (stream->head <= stream->tail)
        return;

    save_and_clip(cr, (Rect){0, top + fall * stream->tail, painter->scene->width,
                             fall * (stream->head - stream->tail)});
    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, (from.x + 2 * to.x) / 3, from.y, to.x, from.y + bend * 0.4, to.x,
                   from.y + bend);
    cairo_line_to(cr, to.x, to.y);
    stroke_path_round(cr, bore, water_colour(painter->palette));
    cairo_restore(cr);
}

/* Writes "2 / 5 L" under each jug. */
static void draw_amounts(const Painter *painter, const Jugs *jugs)
{
    const JugsLayout *layout = &painter->layout;
    const Palette *palette = painter->palette;
    g_autoptr(PangoLayout) strong = lettering(painter, layout->pitch * 0.2, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) plain = lettering(painter, layout->pitch * 0.16, PANGO_WEIGHT_NORMAL);

    for (guint jug = 0; jug < jugs->count; jug++) {
        Rect left = layout_part(layout, (Part){PART_JUG, jug}, TRUE);
        Rect right = layout_part(layout, (Part){PART_CAPACITY, jug}, TRUE);
        Point between = {(left.x + left.width + right.x) / 2, rect_centre(left).y};
        g_autofree char *water = g_strdup_printf("%u", jugs->water.in[jug]);
        g_autofree char *capacity = g_strdup_printf("%u L", jugs->capacities.in[jug]);

        draw_squeezed(painter->cr, strong, water, rect_centre(left), left.width * 0.85,
                      palette->text);
        draw_squeezed(painter->cr, plain, "/", between, left.width, palette->dim_text);
        draw_squeezed(painter->cr, plain, capacity, rect_centre(right), right.width * 0.85,
                      palette->text);
    }
}

/* A cell that is set has the colour of the goal's line on the jugs. */
static void draw_goal_cell(const Painter *painter, const Jugs *jugs, guint jug)
{
    if (painter->layout.goals[jug].width <= 0)
        return;
    Rect cell = rect_grown(painter->layout.goals[jug], -1.5);
    guint wanted = part_number(jugs, (Part){PART_GOAL, jug});
    gboolean is_set = wanted != ANY_AMOUNT;
    Colour ink = is_set ? painter->palette->text : painter->palette->dim_text;
    g_autofree char *name =
        jug == ANY_JUG ? g_strdup(_("Any one jug")) : g_strdup_printf(_("Jug %c"), jug_letter(jug));
    g_autofree char *amount = is_set ? g_strdup_printf("%u L", wanted) : g_strdup("–");
    g_autoptr(PangoLayout) words = lettering(painter, cell.height * 0.28, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) number =
        lettering(painter, cell.height * 0.42, is_set ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    double middle = rect_centre(cell).x, width = cell.width - CORNER;

    if (is_set) {
        fill_rounded(painter->cr, cell, CORNER,
                     colour_mix(painter->palette->paper, painter->palette->series[1], 0.14));
        stroke_rounded(painter->cr, cell, CORNER, 1, painter->palette->series[1]);
    }
    draw_squeezed(painter->cr, words, name, (Point){middle, cell.y + cell.height * 0.26}, width,
                  ink);
    draw_squeezed(painter->cr, number, amount, (Point){middle, cell.y + cell.height * 0.7}, width,
                  ink);
}

/* Draws two arrowheads above a rim, to show that it can be dragged. */
static void draw_grip(const Painter *painter, const JugsMotion *motion, ItemId item)
{
    Part part = part_of_item(painter->scene, item);
    if (part.kind != PART_CAPACITY)
        return;
    const Vessel *vessel = &motion->vessels[part.jug];
    double size = MAX(4, painter->layout.pitch * 0.055),
           y = vessel->base.y - vessel->height - size * 2.2;
    for (int way = -1; way <= 1; way += 2)
        fill_arrowhead(painter->cr, (Point){vessel->base.x, y + way * size}, (Point){0, way}, size,
                       painter->palette->accent);
}

static Point mouth_of(const Painter *painter, const JugsMotion *motion, guint jug)
{
    const Vessel *vessel = &motion->vessels[jug];
    return (Point){vessel->base.x, vessel->base.y - vessel->height - 2 * painter->line};
}

/* Draws an arrow in the direction that the water would go. */
static void draw_hint(const Painter *painter, const JugsMotion *motion, Move move)
{
    const JugsLayout *layout = &painter->layout;
    guint source = jugs_move_source(move), target = jugs_move_target(move);
    double size = MAX(6, layout->pitch * 0.08), sink = layout_middle(layout, TAP_OR_DRAIN);
    Point from = source == TAP_OR_DRAIN ? (Point){sink + size, layout->nozzle - size * 2}
                                        : mouth_of(painter, motion, source);
    Point to = target == TAP_OR_DRAIN ? (Point){sink + size, layout->shelf.y - size}
                                      : mouth_of(painter, motion, target);
    double peak = MIN(from.y, layout_highest_rim(layout, source, target)) - layout->pitch * 0.25;
    /* The curve rises three quarters of the way from its ends to its control points. */
    double ceiling = (8 * peak - from.y - to.y) / 6;

    to.y -= size;
    cairo_move_to(painter->cr, from.x, from.y);
    cairo_curve_to(painter->cr, from.x, ceiling, to.x, ceiling, to.x, to.y);
    stroke_path(painter->cr, painter->line * 1.2, painter->palette->accent);
    fill_arrowhead(painter->cr, to, (Point){0, 1}, size, painter->palette->accent);
}

static void draw_moving(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const InputState *input_state = &scene->input_state;
    JugsMotion motion = jugs_motion(scene, &painter->layout);
    Ring focus = {.radius = CORNER, .thickness = 2};

    draw_goal_cell(painter, &motion.shown, ANY_JUG);
    for (guint jug = 0; jug < motion.shown.count; jug++)
        draw_goal_cell(painter, &motion.shown, jug);
    draw_amounts(painter, &motion.shown);
    if (find_item_area(painter, input_state->focused, &focus.area))
        draw_ring(painter->cr, painter->palette, focus, RING_AREA_FOCUS);
    for (guint jug = 0; jug < motion.shown.count; jug++)
        if (jug != motion.front)
            draw_jug(painter, &motion, jug);
    draw_jug(painter, &motion, motion.front);
    draw_stream(painter, &motion.stream);
    draw_grip(painter, &motion,
              input_state->dragged != NO_ITEM ? input_state->dragged : input_state->hovered);
    draw_grip(painter, &motion, input_state->focused);
    if (scene->hint != NULL && scene->progress == 1)
        draw_hint(painter, &motion, *scene->hint);
}

void jugs_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    Painter painter = {cr, scene, scene->palette, jugs_layout(scene), 0};
    painter.line = CLAMP(painter.layout.pitch * 0.022, 1.5, 4);
    (layer == LAYER_STILL ? draw_still : draw_moving)(&painter);
}
