#include "puzzles/sliding/grid.h"

#include <string.h>

/* Numbers the cells clockwise from the top left corner inwards; the last one stays blank. */
static void fill_spiral(Grid *grid)
{
    int width = (int)grid->width;
    int height = (int)grid->height;
    int x = 0, y = 0, dx = 1, dy = 0;

    for (guint tile = 1; tile < grid_cells(grid); tile++) {
        grid->tiles[y * width + x] = (guint8)tile;
        int ahead_x = x + dx, ahead_y = y + dy;
        if (ahead_x < 0 || ahead_x == width || ahead_y < 0 || ahead_y == height ||
            grid->tiles[ahead_y * width + ahead_x] != BLANK) {
            int turned = -dy;
            dy = dx;
            dx = turned;
        }
        x += dx;
        y += dy;
    }
}

Grid grid_standard(GoalKind kind, guint width, guint height)
{
    Grid grid = {.width = width, .height = height};
    if (kind == GOAL_SNAIL)
        fill_spiral(&grid);
    else
        for (guint tile = 1; tile < grid_cells(&grid); tile++)
            grid.tiles[kind == GOAL_BLANK_FIRST ? tile : tile - 1] = (guint8)tile;
    return grid;
}

GoalKind grid_goal_kind(const Grid *grid)
{
    GoalKind kind = GOAL_BLANK_LAST;
    for (; kind < GOAL_CUSTOM; kind++) {
        Grid standard = grid_standard(kind, grid->width, grid->height);
        if (grid_equal(grid, &standard))
            break;
    }
    return kind;
}

gboolean grid_same_size(const Grid *a, const Grid *b)
{
    return a->width == b->width && a->height == b->height;
}

gboolean grid_equal(const Grid *a, const Grid *b)
{
    return grid_same_size(a, b) && memcmp(a->tiles, b->tiles, grid_cells(a)) == 0;
}

guint grid_find(const Grid *grid, guint tile)
{
    guint cell = 0;
    while (grid->tiles[cell] != tile)
        cell++;
    return cell;
}

void grid_swap(Grid *grid, guint cell, guint other)
{
    guint8 tile = grid->tiles[cell];
    grid->tiles[cell] = grid->tiles[other];
    grid->tiles[other] = tile;
}

char *grid_format(const Grid *grid)
{
    GString *text = g_string_new(NULL);
    for (guint cell = 0; cell < grid_cells(grid); cell++) {
        if (cell > 0)
            g_string_append_c(text, cell % grid->width == 0 ? '/' : ' ');
        g_string_append_printf(text, "%u", grid->tiles[cell]);
    }
    return g_string_free(text, FALSE);
}

static void append_rule(GString *text, guint width, int digits)
{
    for (guint column = 0; column < width; column++)
        g_string_append_printf(text, "+%.*s", digits + 2, "----");
    g_string_append(text, "+\n");
}

char *grid_format_table(const Grid *grid)
{
    GString *text = g_string_new(NULL);
    int digits = grid_cells(grid) > 10 ? 2 : 1;

    append_rule(text, grid->width, digits);
    for (guint cell = 0; cell < grid_cells(grid); cell++) {
        /* With a precision of 0, printf writes no digit for the blank. */
        g_string_append_printf(text, "| %*.0u ", digits, grid->tiles[cell]);
        if ((cell + 1) % grid->width == 0) {
            g_string_append(text, "|\n");
            append_rule(text, grid->width, digits);
        }
    }
    return g_string_free(text, FALSE);
}
