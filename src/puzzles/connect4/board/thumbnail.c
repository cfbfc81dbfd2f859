#include "puzzles/connect4/board/board.h"

#include "puzzles/connect4/board/discs.h"

#define PITCH 9
#define MARGIN 4
#define LEAST_WHOLE_PITCH 4 /* A smaller pitch would lose too much by being rounded. */

Thumbnail connect4_thumbnail(G_GNUC_UNUSED const Position *position)
{
    return (Thumbnail){FOUR_COLUMNS * PITCH + 2 * MARGIN, FOUR_ROWS * PITCH + 2 * MARGIN, 5};
}

static RackLayout layout_within(Rect area)
{
    double pitch = area.width * PITCH / connect4_thumbnail(NULL).width;
    if (pitch >= LEAST_WHOLE_PITCH)
        pitch = floor(pitch + 0.2);
    Point centre = rect_centre(area);
    return (RackLayout){.pitch = pitch,
                        .holes = {round(centre.x - pitch * FOUR_COLUMNS / 2),
                                  round(centre.y - pitch * FOUR_ROWS / 2), pitch * FOUR_COLUMNS,
                                  pitch * FOUR_ROWS}};
}

/* Siblings in a search tree differ only in their latest disc, so it is ringed. */
static void frame_latest(cairo_t *cr, const RackLayout *layout, const Rack *rack, Colour colour)
{
    Hole latest = rack_latest(rack);
    stroke_circle(cr, rack_centre(layout, latest.column, latest.row), layout->pitch * 0.52,
                  layout->pitch * 0.19, colour);
}

void connect4_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                             const Palette *palette, G_GNUC_UNUSED const char *font_family)
{
    Rack rack = rack_of(position);
    RackLayout layout = layout_within(area);

    for (Cells left = FOUR_BOARD; left != 0;) {
        Hole hole = cells_take(&left);
        Cells cell = four_cell(hole.column, hole.row);
        Point centre = rack_centre(&layout, hole.column, hole.row);
        if (rack_filled(&rack) & cell)
            draw_disc(cr, palette, rack.discs[PLAYER_MAX] & cell ? PLAYER_MAX : PLAYER_MIN, centre,
                      layout.pitch * 0.92);
        else
            fill_circle(cr, centre, layout.pitch * 0.3, colour_faded(palette->line, 0.4));
    }
    if (rack_moves(&rack) > 0)
        frame_latest(cr, &layout, &rack, palette->text);

    trace_fours(cr, layout.holes, rack.discs[other_player(rack_to_move(&rack))]);
    stroke_path_round(cr, layout.pitch * 0.3, palette->text);
}
