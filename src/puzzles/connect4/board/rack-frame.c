#include "puzzles/connect4/board/rack-frame.h"

#include "board/pieces.h"

#define WHITE 0xffffffff
#define BLACK 0x000000ff

static Colour face_colour(const Palette *palette)
{
    return colour_mix(palette->series[0], BLACK,
                      palette->dark && !palette->high_contrast ? 0.28 : 0);
}

/* A light edge under each hole, and a shadow inside its top, give the face some thickness. */
static void draw_hole(const GamePainter *painter, const RackLayout *layout, Point centre)
{
    const Palette *palette = painter->scene->palette;
    Colour face = face_colour(palette);
    double radius = layout->pitch * HOLE_RADIUS, depth = layout->pitch * 0.025;

    fill_circle(painter->cr, (Point){centre.x, centre.y + depth}, radius + depth,
                colour_mix(face, WHITE, 0.25));
    fill_circle(painter->cr, (Point){centre.x, centre.y - depth / 2}, radius + depth,
                colour_mix(face, BLACK, 0.35));
    fill_circle(painter->cr, centre, radius, palette->paper);
}

static void draw_base(const GamePainter *painter, const RackLayout *layout, ItemId lit)
{
    const Palette *palette = painter->scene->palette;
    Rect base = layout->base;
    GameTextStyle style = {MAX(9, base.height * 0.6), PANGO_WEIGHT_BOLD, WHITE, 0.5};

    draw_lifted_piece(painter->cr, palette, base, base.height * 0.3, 0,
                      colour_mix(face_colour(palette), BLACK, palette->high_contrast ? 0.7 : 0.3));
    for (guint column = 0; column < FOUR_COLUMNS; column++) {
        char number[] = {(char)('1' + column), '\0'};
        style.colour = colour_faded(WHITE, (ItemId)column == lit ? 1 : 0.8);
        game_painter_write(
            painter, number,
            (Rect){rack_cell(layout, column, 0).x, base.y, layout->pitch, base.height}, style);
    }
}

void rack_draw_frame(const GamePainter *painter, const RackLayout *layout, ItemId lit)
{
    double corner = layout->pitch * 0.25;
    Rect face = layout->face;

    face.height += corner; /* Its lower corners hide behind the base. */
    fill_rounded(painter->cr, face, corner, face_colour(painter->scene->palette));
    if (lit != NO_ITEM)
        fill_rounded(painter->cr,
                     rect_around(rack_cell(layout, (guint)lit, 0),
                                 rack_cell(layout, (guint)lit, FOUR_ROWS - 1)),
                     corner, colour_faded(WHITE, 0.2));
    for (Cells left = FOUR_BOARD; left != 0;) {
        Hole hole = cells_take(&left);
        draw_hole(painter, layout, rack_centre(layout, hole.column, hole.row));
    }
    draw_base(painter, layout, lit);
}

void rack_clip_behind_face(cairo_t *cr, const RackLayout *layout, guint column, double row)
{
    Rect waiting = rack_cell(layout, column, WAITING_ROW);

    if (row > FOUR_ROWS - 1)
        cairo_rectangle(cr, waiting.x, waiting.y, waiting.width, layout->face.y - waiting.y);
    for (guint hole = (guint)row; hole < FOUR_ROWS && hole < row + 1; hole++)
        trace_circle(cr, rack_centre(layout, column, hole), layout->pitch * HOLE_RADIUS);
    cairo_clip(cr);
}
