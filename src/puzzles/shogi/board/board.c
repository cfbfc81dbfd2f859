#include "puzzles/shogi/board/board.h"

#include "puzzles/shogi/shogi.h"

#define U G_GNUC_UNUSED
void shogi_draw(U cairo_t *cr, U const Scene *scene, U Layer layer)
{
}
Thumbnail shogi_thumbnail(U const Position *position)
{
    return (Thumbnail){80, 60, 5};
}
void shogi_draw_thumbnail(U cairo_t *cr, U const Position *position, U Rect area,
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

const Board shogi_board = {
    &shogi_puzzle, "a", "a", "a", "a", 0.3, REQUIRED_BOARD_FUNCTIONS(shogi), .shows_values = TRUE};
