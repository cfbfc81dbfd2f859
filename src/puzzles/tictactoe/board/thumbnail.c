#include "puzzles/tictactoe/board/board.h"

#include "puzzles/tictactoe/board/strokes.h"

#define SIDE 48

Thumbnail tictactoe_thumbnail(G_GNUC_UNUSED const Position *position)
{
    return (Thumbnail){SIDE, SIDE, 5};
}

void tictactoe_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                              const Palette *palette, G_GNUC_UNUSED const char *font_family)
{
    Noughts noughts = noughts_of(position);
    /* The squares and lines take whole pixels, so that all nine come out alike and sharp. */
    double pitch = MAX(1, floor(area.width * 0.3)), rule = MAX(1, floor(pitch / 14));
    Point centre = rect_centre(area);
    Rect field = {round(centre.x - 1.5 * pitch - rule / 2) + rule / 2,
                  round(centre.y - 1.5 * pitch - rule / 2) + rule / 2, 3 * pitch, 3 * pitch};
    Player owner;

    stroke_grid(cr, field, rule, palette->line);
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        if (noughts_owner(noughts, square, &owner))
            draw_whole_mark(cr, palette, owner, rect_centre(tictactoe_square_area(field, square)),
                            pitch - rule - 2 * round(pitch * 0.09));
    for (guint i = 0; i < NOUGHTS_LINES; i++)
        if (noughts_has_line(noughts, noughts_lines[i]))
            stroke_line(cr, field, noughts_lines[i], 1, MAX(1, pitch * 0.13), palette->text);
}
