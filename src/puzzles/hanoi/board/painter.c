#include "puzzles/hanoi/board/board.h"

#include "board/layout.h"
#include "board/pieces.h"
#include "puzzles/hanoi/board/motion.h"
#include "puzzles/hanoi/words.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_TEXT 9

#define BLACK 0x000000ff
#define WHITE 0xffffffff
#define LIGHT_WOOD 0xdcb27cff
#define DARK_WOOD 0x8a6238ff

/* The board and the goal are drawn alike, each as a rack that goes from one position to another. */
typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const Rack *rack;
    Motion motion;
    PangoLayout *numbers;
    double line; /* The width of a plain line. */
} Painter;

static double corner(Rect disk)
{
    return MIN(disk.height, disk.width) * 0.42;
}

static void ring_disk(const Painter *painter, Rect disk, RingKind kind)
{
    Ring ring = {disk, corner(disk), painter->line * 0.9, .thickness = painter->line};
    draw_ring(painter->cr, painter->scene->palette, ring, kind);
}

/* Draws the highlight on the top of a disk. */
static void draw_gleam(const Painter *painter, Rect face, double corner)
{
    double height = round(face.height * 0.1);
    if (height >= 2 && !painter->scene->palette->high_contrast)
        fill_rounded(painter->cr,
                     (Rect){face.x + corner, face.y + height, face.width - 2 * corner, height},
                     height / 2, colour_faded(WHITE, 0.22));
}

static void draw_disk(const Painter *painter, guint disk, Rect place)
{
    const Scene *scene = painter->scene;
    const Palette *palette = scene->palette;
    gboolean hovered =
        disk == motion_disk_at(&painter->motion, scene->to, scene->input_state.hovered);
    Rect face =
        draw_thick_piece(painter->cr, place, corner(place), 0.11,
                         piece_colour(scene, palette->series[disk % SERIES_LENGTH], hovered));
    draw_gleam(painter, face, corner(place));
    draw_centred(painter->cr, painter->numbers, hanoi_disk_name(scene->to, disk), rect_centre(face),
                 palette->on_accent);
}

static void draw_disks(const Painter *painter, gboolean moving)
{
    for (guint disk = painter->rack->disks; disk-- > 0;)
        if (motion_involves(&painter->motion, disk) == moving)
            draw_disk(painter, disk, motion_place(&painter->motion, disk));
}

/* A rod is shaded as if it were lit from the left. */
static void draw_rod(const Painter *painter, guint peg, Colour wood)
{
    const Palette *palette = painter->scene->palette;
    Rect rod = rack_rod(painter->rack, peg);

    rod.height += rod.width; /* Its lower end is hidden in the base. */
    fill_rounded(painter->cr, rod, rod.width / 2,
                 palette->high_contrast ? wood : colour_mix(wood, BLACK, 0.18));
    rod.width = floor(rod.width * 0.68);
    fill_rounded(painter->cr, rod, rod.width / 2, wood);
}

static void draw_stand(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const Palette *palette = scene->palette;
    const Rack *rack = painter->rack;
    gboolean solved = !painter->motion.in_goal && scene_is_solved(scene);
    Colour wood = palette->dark ? DARK_WOOD : LIGHT_WOOD;
    double radius = rack->base.height * 0.3;
    g_autoptr(PangoLayout) letters = lettering_new(
        painter->cr, scene->font_family, MAX(11, rack->base.height * 0.56), PANGO_WEIGHT_BOLD);

    for (guint peg = 0; peg < rack->pegs; peg++)
        draw_rod(painter, peg, palette->high_contrast ? palette->line : wood);
    Rect face =
        draw_thick_piece(painter->cr, rack->base, radius, 0.14, base_colour(palette, wood, solved));
    outline_piece(painter->cr, palette, rack->base, radius);
    for (guint peg = 0; peg < rack->pegs; peg++)
        draw_centred(painter->cr, letters, (char[]){peg_letter(peg), '\0'},
                     (Point){rect_centre(rack_column(rack, peg)).x, rect_centre(face).y},
                     palette->text);
}

/* Draws an arrow from the top of a disk, over the rods and down to a peg. */
static void draw_arrow(const Painter *painter, Rect disk, guint peg)
{
    const Rack *rack = painter->rack;
    Colour accent = painter->scene->palette->accent;
    Rect rod = rack_rod(rack, peg);
    Point from = {rect_centre(disk).x, disk.y - painter->line};
    Point to = {rect_centre(rod).x, rod.y - rack->pitch * 0.35};
    double ceiling = rack->area.y + painter->line;

    cairo_move_to(painter->cr, from.x, from.y);
    cairo_line_to(painter->cr, from.x, MIN(from.y, to.y));
    cairo_curve_to(painter->cr, from.x, ceiling, from.x, ceiling, (from.x + to.x) / 2, ceiling);
    cairo_curve_to(painter->cr, to.x, ceiling, to.x, ceiling, to.x, to.y);
    stroke_path(painter->cr, painter->line, accent);
    fill_arrowhead(painter->cr, to, (Point){0, 1}, MAX(7, rack->pitch * 0.32), accent);
}

/* The arrow would cross a raised disk, so then only the ends of the move are marked. */
static void draw_hint(const Painter *painter, Move move)
{
    const Scene *scene = painter->scene;
    guint disk = slot_top_disk(scene->to, (Slot){.peg = hanoi_move_source(move)});
    Rect place = motion_place(&painter->motion, disk);
    Slot landing = {.peg = hanoi_move_target(move)};

    while (slot_disk(scene->to, landing) != NO_DISK)
        landing.level++;
    Rect end = rack_disk(painter->rack, disk, landing);
    draw_hint_outline(painter->cr, scene->palette, end, corner(end), painter->line * 0.75);
    ring_disk(painter, place, RING_HINT);
    if (scene->input_state.picked == 0 && scene->progress == 1)
        draw_arrow(painter, place, landing.peg);
}

/* Highlights the peg that the chosen or dragged disk would go to. */
static void draw_target(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const InputState *input_state = &scene->input_state;
    gboolean dragging = input_state->dragged != NO_ITEM;
    gboolean is_held =
        dragging ? motion_dragged_disk(&painter->motion) != NO_DISK && scene->progress < 1
                 : input_state->picked != 0 || motion_disk_at(&painter->motion, scene->to,
                                                              input_state->selected) != NO_DISK;
    Slot slot;
    if (is_held && motion_find_slot(&painter->motion, scene_pointed_item(scene), &slot))
        draw_target_area(painter->cr, scene->palette, rack_column(painter->rack, slot.peg),
                         painter->rack->base.height * 0.3);
}

static void draw_focus(const Painter *painter)
{
    const Scene *scene = painter->scene;
    const Rack *rack = painter->rack;
    Slot slot;
    if (!motion_find_slot(&painter->motion, scene->input_state.focused, &slot))
        return;

    guint disk = slot_disk(scene->to, slot);
    Ring column = {rect_grown(rack_column(rack, slot.peg), -1), rack->base.height * 0.3,
                   .thickness = 2};
    if (!scene->editing)
        draw_ring(painter->cr, scene->palette, column, RING_AREA_FOCUS);
    else if (disk == NO_DISK)
        ring_disk(painter, rack_disk(rack, 0, slot), RING_FOCUS);
    else if (scene->input_state.focused != scene->input_state.selected)
        ring_disk(painter, motion_place(&painter->motion, disk), RING_FOCUS);
}

static void draw_marks(const Painter *painter)
{
    const Scene *scene = painter->scene;
    guint selected = motion_disk_at(&painter->motion, scene->to, scene->input_state.selected);
    for (guint disk = 0; disk < painter->rack->disks; disk++)
        if (motion_is_among(&painter->motion, scene->to, scene->input_state.at_fault, disk))
            ring_disk(painter, motion_place(&painter->motion, disk), RING_BLAME);
    if (selected != NO_DISK)
        ring_disk(painter, motion_place(&painter->motion, selected), RING_SELECTION);
    draw_focus(painter);
}

static void draw_rack(Painter painter, const Rack *rack, gboolean in_goal, Layer layer)
{
    double size =
        scene_text_size(painter.scene, MAX(rack->pitch * 0.52, MIN(rack->pitch * 0.82, 12)));
    g_autoptr(PangoLayout) numbers =
        lettering_new(painter.cr, painter.scene->font_family, size, PANGO_WEIGHT_BOLD);

    painter.numbers = numbers;
    painter.rack = rack;
    painter.line = CLAMP(rack->pitch * 0.08, 2, 4);
    painter.motion = motion_new(painter.scene, rack, in_goal);
    if (layer == LAYER_STILL) {
        draw_target(&painter);
        draw_stand(&painter);
    } else if (painter.scene->hint != NULL && !in_goal) {
        draw_hint(&painter, *painter.scene->hint);
    }
    draw_disks(&painter, layer == LAYER_MOVING);
    if (layer == LAYER_MOVING)
        draw_marks(&painter);
}

/* Writes the state as the text field and the search do, after a label that says how to read it. */
static void draw_state(cairo_t *cr, const Scene *scene, Rect line)
{
    g_autofree char *state = position_format_state(scene->progress < 1 ? scene->from : scene->to);
    g_autoptr(PangoLayout) letters =
        lettering_new(cr, scene->font_family, line.height * 0.55, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) label = lettering_new(
        cr, scene->font_family, scene_text_size(scene, line.height * 0.47), PANGO_WEIGHT_NORMAL);
    double least = scene_text_size(scene, SMALLEST_TEXT);
    double gap = line.height * 0.25, middle = line.y + line.height * 0.62;
    double state_width = lettering_fit(letters, state, line.width * 0.4, least);
    double label_width = lettering_fit_or_cut(label, _("Each disk’s peg, smallest first:"),
                                              line.width - state_width - gap, least);
    double left = rect_centre(line).x - (label_width + gap + state_width) / 2;

    draw_lettering(cr, label, left, middle, scene->palette->dim_text);
    draw_lettering(cr, letters, left + label_width + gap, middle, scene->palette->text);
}

void hanoi_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    HanoiLayout layout = hanoi_layout(scene);
    Painter painter = {.cr = cr, .scene = scene};

    if (layer == LAYER_STILL) {
        draw_paper(cr, scene->palette, layout.goal_card);
        draw_goal_title(cr, scene, layout.goal_title, CLAMP(scene->height / 40, 14, 17));
        if (layout.state.height > 0)
            draw_state(cr, scene, layout.state);
    }
    draw_rack(painter, &layout.goal, TRUE, layer);
    draw_rack(painter, &layout.board, FALSE, layer);
}
