#include "puzzles/maze/formats/ends.h"

#include "puzzle/refusal.h"
#include "puzzle/text/text-input.h"
#include "puzzles/maze/formats/sheet.h"

#include <glib/gi18n.h>

gboolean maze_find_end(const Terrain *terrain, MazeEnd end, gint64 x, gint64 y, MazeCell *cell,
                       GError **error)
{
    if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height)
        return puzzle_refuse(
            error,
            end == MAZE_START
                ? _("The start %d,%d is off the grid, where x is from 0 to %u and y from 0 to %u")
                : _("The goal %d,%d is off the grid, where x is from 0 to %u and y from 0 to %u"),
            (int)x, (int)y, terrain->width - 1, terrain->height - 1);
    *cell = terrain_cell(terrain, (guint)x, (guint)y);
    return terrain->cells[*cell] != GROUND_WALL ||
           puzzle_refuse(error,
                         end == MAZE_START ? _("The start %d,%d is in a wall")
                                           : _("The goal %d,%d is in a wall"),
                         (int)x, (int)y);
}

gboolean maze_add_end(const Terrain *terrain, MazeEnd end, gint64 x, gint64 y, GArray *cells,
                      GError **error)
{
    MazeCell cell = 0;
    if (!maze_find_end(terrain, end, x, y, &cell, error))
        return FALSE;
    for (guint i = 0; i < cells->len; i++)
        if (g_array_index(cells, MazeCell, i) == cell)
            return TRUE;
    if (end == MAZE_START && cells->len > 0) {
        MazeCell first = g_array_index(cells, MazeCell, 0);
        return puzzle_refuse(error, _("A maze has one start, but there are two: %u,%u and %d,%d"),
                             terrain_x(terrain, first), terrain_y(terrain, first), (int)x, (int)y);
    }
    if (cells->len == MOST_GOALS)
        return puzzle_refuse(error, _("A maze can have at most %u goals"), MOST_GOALS);
    g_array_append_val(cells, cell);
    return TRUE;
}

gboolean maze_read_ends(const Terrain *terrain, MazeEnd end, const char *value, GArray *cells,
                        GError **error)
{
    g_autofree char *plain = text_input_normalise_short(value, error);
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(WrittenPair));
    if (plain == NULL)
        return FALSE;
    if (!maze_read_pairs(plain, pairs))
        return puzzle_refuse(error, _("Write a cell as X,Y, from 0,0 at the top left, not as “%s”"),
                             refusal_excerpt(plain).text);
    for (guint i = 0; i < pairs->len; i++) {
        const WrittenPair *pair = &g_array_index(pairs, WrittenPair, i);
        if (!maze_add_end(terrain, end, pair->first, pair->second, cells, error))
            return FALSE;
    }
    return TRUE;
}

/* Lists the cells that can be reached, nearest first, and makes walls of them in `cells`. A
 * diagonal needs both cells beside it to be open, so straight steps reach them all. */
static guint flood(const Terrain *terrain, Ground *cells, MazeCell from, MazeCell *reached)
{
    guint count = 0;
    reached[count++] = from;
    cells[from] = GROUND_WALL;
    for (guint i = 0; i < count; i++) {
        MazeCell cell = reached[i];
        MazeCell around[] = {cell - terrain->stride, cell - 1, cell + 1, cell + terrain->stride};
        for (gsize side = 0; side < G_N_ELEMENTS(around); side++) {
            reached[count] = around[side];
            count += cells[around[side]] != GROUND_WALL;
            cells[around[side]] = GROUND_WALL;
        }
    }
    return count;
}

MazeCell maze_choose_start(const Terrain *terrain)
{
    g_autofree Ground *cells = g_memdup2(terrain->cells, terrain_end(terrain));
    g_autofree MazeCell *reached = g_new(MazeCell, terrain_end(terrain));
    MazeCell start = 0;
    guint largest = 0, left = terrain->width * terrain->height - terrain->counts[GROUND_WALL];
    for (MazeCell cell = 0; left > largest; cell++) {
        guint area = cells[cell] != GROUND_WALL ? flood(terrain, cells, cell, reached) : 0;
        left -= area;
        if (area > largest) {
            largest = area;
            start = cell;
        }
    }
    return start;
}

MazeCell maze_farthest_cell(const Terrain *terrain, MazeCell from)
{
    g_autofree Ground *cells = g_memdup2(terrain->cells, terrain_end(terrain));
    g_autofree MazeCell *reached = g_new(MazeCell, terrain_end(terrain));
    return reached[flood(terrain, cells, from, reached) - 1];
}
