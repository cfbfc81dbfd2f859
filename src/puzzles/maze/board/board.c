#include "puzzles/maze/board/board.h"

#include "puzzles/maze/board/flood-painter.h"
#include "puzzles/maze/maze.h"

#define U G_GNUC_UNUSED
void maze_draw(cairo_t *cr, const Scene *scene, Layer layer)
{
    MazeLayout layout = maze_layout(scene);
    for (guint y = layout.top; y < layout.bottom && layer == LAYER_STILL; y++)
        for (guint x = layout.left; x < layout.right; x++)
            if (layout.terrain->cells[terrain_cell(layout.terrain, x, y)] == GROUND_WALL) {
                Rect r = maze_area_at(&layout, x, y);
                cairo_set_source_rgb(cr, 0.3, 0.3, 0.3);
                cairo_rectangle(cr, r.x, r.y, r.width, r.height);
                cairo_fill(cr);
            }
    maze_draw_flood(cr, scene, &layout, layer);
    if (layer == LAYER_MOVING)
        fill_circle(cr, rect_centre(maze_cell_area(&layout, maze_cell_in(scene->to->state))),
                    layout.pitch / 3, scene->palette->text);
}
Thumbnail maze_thumbnail(U const Position *position)
{
    return (Thumbnail){40, 24, 5};
}
void maze_draw_thumbnail(U cairo_t *cr, U const Position *position, U Rect area,
                         U const Palette *palette, U const char *font_family)
{
}
static void list_items(U const Scene *scene, GArray *items)
{
    items_add(items, (Rect){0, 0, 9, 9}, FALSE);
}
static char *describe_item(U const Scene *scene, U ItemId item)
{
    return g_strdup("a");
}
static void describe_position(U const Scene *scene, U GString *speech)
{
}
static void interpret(U const Scene *scene, U const Input *input, U Intent *intent)
{
}

const Board maze_board = {&maze_puzzle,
                          "a",
                          "a",
                          "a",
                          "a",
                          0.1,
                          REQUIRED_BOARD_FUNCTIONS(maze),
                          .shows_search = TRUE,
                          .zooms = TRUE,
                          .zoom_area = maze_zoom_area};
