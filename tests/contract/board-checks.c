#include "contract/board-checks.h"

#include "board/interaction.h"

void assert_items_are_reachable(const Board *board, const Scene *scene)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Interaction interaction = interaction_new(board);
    Rect whole = {0, 0, scene->width + 0.5, scene->height + 0.5};

    board->list_items(scene, items);
    g_assert_cmpuint(items->len, >, 0);
    for (guint id = 0; id < items->len; id++) {
        Rect area = g_array_index(items, Item, id).area;
        g_autofree char *name = board->describe_item(scene, (ItemId)id);
        g_assert_cmpstr(name, >, "");
        g_assert_true(rect_contains(whole, (Point){area.x, area.y}));
        g_assert_true(rect_contains(whole, (Point){area.x + area.width, area.y + area.height}));
        g_assert_cmpint(interaction_item_at(&interaction, scene, rect_centre(area)), ==, id);
    }
}
