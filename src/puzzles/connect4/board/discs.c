#include "puzzles/connect4/board/discs.h"

#define SMALLEST_WITH_EMBLEM 6

static const struct {
    Colour rim, body, emblem;
} colours[] = {
    [PLAYER_MAX] = {0xa51d2dff, 0xe01b24ff, 0xffc9c4ff},
    [PLAYER_MIN] = {0xc88800ff, 0xf8d63aff, 0x8a5a00ff},
};

void draw_disc(cairo_t *cr, const Palette *palette, Player player, Point centre, double size)
{
    double radius = size / 2;
    fill_circle(cr, centre, radius,
                palette->high_contrast && size >= SMALLEST_WITH_EMBLEM ? palette->text
                                                                       : colours[player].rim);
    fill_circle(cr, centre, radius * 0.84, colours[player].body);
    if (size < SMALLEST_WITH_EMBLEM)
        return;
    if (player == PLAYER_MIN)
        fill_circle(cr, centre, radius * 0.24, colours[player].emblem);
    else
        stroke_circle(cr, centre, radius * 0.48, radius * 0.15, colours[player].emblem);
}

static gboolean starts_four(Cells discs, Hole start, int across, int up)
{
    for (int step = 1; step < 4; step++) {
        int column = (int)start.column + step * across, row = (int)start.row + step * up;
        if (column >= FOUR_COLUMNS || row < 0 || row >= FOUR_ROWS ||
            !(discs & four_cell((guint)column, (guint)row)))
            return FALSE;
    }
    return TRUE;
}

void trace_fours(cairo_t *cr, Rect holes, Cells discs)
{
    static const int ways[][2] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    double pitch = holes.width / FOUR_COLUMNS;

    for (Cells left = four_won_cells(discs); left != 0;) {
        Hole start = cells_take(&left);
        for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
            if (!starts_four(discs, start, ways[i][0], ways[i][1]))
                continue;
            cairo_move_to(cr, holes.x + (start.column + 0.5) * pitch,
                          holes.y + holes.height - (start.row + 0.5) * pitch);
            cairo_rel_line_to(cr, 3 * pitch * ways[i][0], -3 * pitch * ways[i][1]);
        }
    }
}
