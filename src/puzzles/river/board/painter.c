#include "puzzles/river/board/board.h"

#include "board/pieces.h"
#include "puzzles/river/board/headings.h"
#include "puzzles/river/board/scenery.h"

#include <glib/gi18n.h>

/* Both colours must stand out on the water, in the light and dark styles. */
#define IDLE_BUTTON 0xf6f5f4ff
#define READY_BUTTON 0x1c68d4ff

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Palette *palette;
    RiverLayout layout;
    Motion motion;
    Party harmed;
    Party hinted;
} Painter;

static Ring ring_round(const Painter *painter, Rect area)
{
    double unit = painter->layout.unit;
    return (Ring){area, unit * 0.13, .thickness = CLAMP(unit * 0.03, 2, 4)};
}

/* A ring with a pale inside, which sets a figure off from the scenery. */
static void draw_plate(const Painter *painter, Rect area, RingKind kind)
{
    const Palette *palette = painter->palette;
    Ring ring = ring_round(painter, area);
    Colour wash = colour_mix(ring_colour(palette, kind), 0xffffffff, palette->dark ? 0.1 : 0.7);
    fill_rounded(painter->cr, area, ring.radius, colour_faded(wash, palette->dark ? 0.376 : 0.815));
    draw_ring(painter->cr, palette, ring, kind);
}

static void draw_hover(const Painter *painter, ItemId item, Rect area)
{
    if (painter->scene->input_state.hovered == item && !painter->motion.is_crossing)
        fill_rounded(painter->cr, area, ring_round(painter, area).radius,
                     painter->palette->dark ? 0xffffff28 : 0xffffff70);
}

static Rect figure_area(const Painter *painter, guint figure)
{
    const Pose *pose = &painter->motion.poses[figure];
    return rect_grown(layout_figure_area(&painter->layout, pose->feet, pose->seated), -1);
}

static Rect boat_area(const Painter *painter)
{
    double rise = painter->layout.unit * 0.2;
    Rect hull = rect_grown(painter->motion.hull, 2);
    return (Rect){hull.x, hull.y - rise, hull.width, hull.height + rise};
}

/* Draws a disc on the corner of a plate, so that the plate's meaning does not rest on colour. */
static Rect draw_badge(const Painter *painter, Rect plate, Colour colour)
{
    double size = MAX(13, painter->layout.unit * 0.25);
    Rect badge = {plate.x + plate.width - size * 0.8, plate.y - size * 0.15, size, size};
    fill_rounded(painter->cr, badge, size / 2, colour);
    return badge;
}

static void draw_warning(const Painter *painter, Rect plate)
{
    Rect badge = draw_badge(painter, plate, painter->palette->danger);
    double stem = badge.width * 0.16, left = rect_centre(badge).x - stem / 2;
    Colour ink = painter->palette->dark ? 0x241f31ff : painter->palette->on_accent;
    fill_rounded(painter->cr,
                 (Rect){left, badge.y + badge.height * 0.18, stem, badge.height * 0.42}, stem / 2,
                 ink);
    fill_rounded(painter->cr, (Rect){left, badge.y + badge.height * 0.67, stem, stem}, stem / 2,
                 ink);
}

static Point heading(const Painter *painter)
{
    return (Point){boat_is_at_start(river_state(painter->scene->to)) ? 1 : -1, 0};
}

static void draw_hint_arrow(const Painter *painter, Rect plate)
{
    Rect badge = draw_badge(painter, plate, painter->palette->accent);
    Point centre = rect_centre(rect_moved(badge, heading(painter).x * badge.width * 0.06, 0));
    fill_arrowhead(painter->cr, centre, heading(painter), badge.width * 0.38,
                   painter->palette->on_accent);
}

static void draw_figure(const Painter *painter, guint figure)
{
    const Pose *pose = &painter->motion.poses[figure];
    double unit = painter->layout.unit;
    Rect shadow = {pose->feet.x - 0.27 * unit, pose->feet.y - 0.06 * unit, 0.54 * unit, 0.1 * unit};

    if (party_has(painter->harmed, figure))
        draw_plate(painter, figure_area(painter, figure), RING_BLAME);
    else if (party_has(painter->hinted, figure))
        draw_plate(painter, figure_area(painter, figure), RING_HINT);
    else if (pose->depth == DEPTH_STILL || pose->seated)
        draw_hover(painter, (ItemId)figure, figure_area(painter, figure));
    if (pose->depth == DEPTH_STILL)
        fill_rounded(painter->cr, shadow, shadow.height / 2, 0x00000020);
    figure_draw(painter->cr, painter->scene, painter->layout.rules->figures[figure], pose->feet,
                unit, pose->faces_left);
}

static void draw_marks(const Painter *painter, guint figure)
{
    Rect area = figure_area(painter, figure);
    draw_item_rings(painter->cr, painter->scene, (ItemId)figure,
                    ring_round(painter, rect_grown(area, 1)), RING_FOCUS);
    if (party_has(painter->harmed, figure))
        draw_warning(painter, area);
    else if (party_has(painter->hinted, figure))
        draw_hint_arrow(painter, area);
}

static void for_each_at(const Painter *painter, Depth depth, void (*draw)(const Painter *, guint))
{
    for (guint figure = 0; figure < painter->layout.rules->figure_count; figure++)
        if (painter->motion.poses[figure].depth == depth)
            draw(painter, figure);
}

/* The Row button appears once someone is aboard, or the user reaches for it. So Watch and exports,
 * which have no input, never show a button that would do nothing. */
static gboolean shows_button(const Painter *painter)
{
    const InputState *input_state = &painter->scene->input_state;
    return !painter->scene->editing &&
           (input_state->picked != 0 || input_state->focused != NO_ITEM ||
            input_state->hovered == button_item(painter->layout.rules));
}

/* The Row button takes the accent colour once the boat has someone who can row. */
static void draw_button(const Painter *painter)
{
    const InputState *input_state = &painter->scene->input_state;
    const Palette *palette = painter->palette;
    ItemId item = button_item(painter->layout.rules);
    Rect area = painter->layout.button;
    gboolean ready = (input_state->picked & painter->layout.rules->rowers) != 0;
    Colour face = !ready ? IDLE_BUTTON : palette->high_contrast ? palette->accent : READY_BUTTON;
    Colour ink = ready ? palette->on_accent : light_palette.text;
    double radius = area.height / 2, ahead = heading(painter).x * area.height;
    g_autoptr(PangoLayout) lettering = lettering_new(painter->cr, painter->scene->font_family,
                                                     area.height * 0.48, PANGO_WEIGHT_BOLD);

    draw_lifted_piece(painter->cr, palette, area, radius, 2,
                      input_state->hovered == item ? colour_mix(face, ink, 0.12) : face);
    /* Translators: the button that rows the boat across. It has room for about five letters. */
    draw_centred(painter->cr, lettering, C_("boat", "Row"),
                 rect_centre(rect_moved(area, -0.25 * ahead, 0)), ink);
    fill_arrowhead(painter->cr, rect_centre(rect_moved(area, 0.85 * ahead, 0)), heading(painter),
                   area.height * 0.28, ink);
    draw_item_rings(painter->cr, painter->scene, item, (Ring){area, radius, 3, .thickness = 2.5},
                    RING_FOCUS);
}

static void draw_still(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const RiverLayout *layout = &painter->layout;

    scenery_draw(painter->cr, layout, painter->palette);
    headings_draw(painter->cr, scene, painter->motion.is_crossing ? scene->from : scene->to,
                  layout->headings);
    if (scene_is_solved(scene))
        stroke_rounded(painter->cr, layout->frame, layout->corner, 3, painter->palette->success);
    if (shows_button(painter))
        draw_button(painter);
    for_each_at(painter, DEPTH_STILL, draw_figure);
    for_each_at(painter, DEPTH_STILL, draw_marks);
}

static void draw_moving(const Painter *painter)
{
    const InputState *input_state = &painter->scene->input_state;
    ItemId boat = boat_item(painter->layout.rules);

    if (input_state->at_fault & ITEM_BIT(boat))
        draw_plate(painter, boat_area(painter), RING_BLAME);
    else
        draw_hover(painter, boat, boat_area(painter));
    boat_draw_inside(painter->cr, &painter->layout, &painter->motion);
    for_each_at(painter, DEPTH_ABOARD, draw_figure);
    boat_draw_side(painter->cr, &painter->layout, &painter->motion, painter->palette);
    draw_item_rings(painter->cr, painter->scene, boat, ring_round(painter, boat_area(painter)),
                    RING_FOCUS);
    for_each_at(painter, DEPTH_ABOARD, draw_marks);
    for_each_at(painter, DEPTH_FRONT, draw_figure);
    for_each_at(painter, DEPTH_FRONT, draw_marks);
}

void river_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    const RiverRules *rules = river_rules(scene->to);
    Party state = river_state(scene->to);
    Painter painter = {
        .cr = cr,
        .scene = scene,
        .palette = scene->palette,
        .layout = river_layout(scene),
        .harmed = river_harmed(rules, state) | scene->input_state.at_fault,
    };

    painter.motion = river_motion(scene, &painter.layout);
    if (scene->hint != NULL)
        painter.hinted = party_preferring(rules, river_crew(rules, state, *scene->hint),
                                          scene->input_state.picked);
    (layer == LAYER_STILL ? draw_still : draw_moving)(&painter);
}
