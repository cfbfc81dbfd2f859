/* Boards without a display: what every one must do, and the sliding board's handling. */
#include "board/interaction.h"
#include "puzzle/registry.h"
#include "puzzles/sliding/board/board.h"
#include "support/fixtures.h"
#include "support/scenes.h"

static Scene scene_of(const Position *position, double width, double height)
{
    return (Scene){.width = width,
                   .height = height,
                   .palette = &light_palette,
                   .from = position,
                   .to = position,
                   .progress = 1,
                   .editing = TRUE,
                   .handling = HANDS_OFF};
}

static void assert_still_layer_is_still(const Board *board, Scene scene)
{
    scene.handling.dragged = 0;
    scene.progress = 0;
    Scene late = scene;
    late.handling.drag = (Point){30, 30};
    late.progress = 0.99;
    g_assert_true(scenes_look_alike(board, &scene, &late, LAYER_STILL));
}

static void assert_items_are_reachable(const Board *board, const Scene *scene)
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
        g_assert_false(rect_contains(board->caption_area(scene), rect_centre(area)));
        g_assert_cmpint(interaction_item_at(&interaction, scene, rect_centre(area)), ==, id);
    }
}

static void test_contract(void)
{
    for (guint i = 0; registry[i].puzzle != NULL; i++) {
        const Board *board = registry[i].board;
        g_assert_true(board != NULL && board->puzzle == registry[i].puzzle);
        g_autoptr(Position) first = board->puzzle->create(NULL, NULL, NULL);

        for (const Example *example = board->puzzle->examples; example->name != NULL; example++) {
            g_autoptr(Position) position = puzzle_load_example(board->puzzle, example);
            Scene scene = scene_of(position, 640, 400);
            Scene still = scene;
            assert_items_are_reachable(board, &scene);

            /* However it got there, a finished change looks like the position. */
            scene.from = first;
            assert_still_layer_is_still(board, scene);
            g_assert_true(scenes_look_alike(board, &still, &scene, LAYER_MOVING));
            scene.palette = &dark_palette;
            g_assert_false(scenes_look_alike(board, &still, &scene, LAYER_MOVING));
        }
    }
}

static void test_every_size_fits(void)
{
    static const double rooms[][2] = {{320, 180}, {790, 220}, {500, 900}, {1900, 950}};
    for (guint size = 0; size < 81; size++) {
        g_autoptr(Position) position = sliding_of_size(2 + size % 9, 2 + size / 9, NULL);
        for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++) {
            Scene scene = scene_of(position, rooms[i][0], rooms[i][1]);
            assert_items_are_reachable(&sliding_board, &scene);
        }
    }
}

static Point centre_of(const Scene *scene, ItemId item)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    sliding_board.list_items(scene, items);
    return item == NO_ITEM ? (Point){0, 0} : rect_centre(g_array_index(items, Item, item).area);
}

static Intent drag(Scene *scene, ItemId from, ItemId to)
{
    Interaction interaction = interaction_new(&sliding_board);
    interaction_press(&interaction, scene, centre_of(scene, from));
    return interaction_release(&interaction, scene, centre_of(scene, to));
}

static void test_edits(void)
{
    g_autoptr(Position) position = sliding(CLASSROOM, "blank-first");
    g_autoptr(Position) other_goal = sliding(CLASSROOM, "102345678");
    Scene scene = scene_of(position, 640, 400);

    g_auto(Intent) with_blank = drag(&scene, 7, 0);
    g_auto(Intent) in_goal = drag(&scene, 9, 10);
    g_auto(Intent) across = drag(&scene, 0, 10);
    g_auto(Intent) outside = drag(&scene, 0, NO_ITEM);
    assert_position(with_blank.edit, "0 3 6/8 7 1/2 5 4");
    g_assert_true(position_equal(in_goal.edit, other_goal));
    g_assert_null(across.edit);
    g_assert_null(outside.edit);

    g_auto(Intent) pick = drag(&scene, 4, 4);
    g_assert_cmpint(scene.handling.selected, ==, 4);
    g_assert_null(pick.edit);
    g_auto(Intent) put_back = drag(&scene, 4, 4);
    g_assert_cmpint(scene.handling.selected, ==, NO_ITEM);
    g_assert_null(put_back.edit);
}

static void test_keyboard_reaches_every_cell(void)
{
    for (guint size = 0; size < 81; size += 4) {
        g_autoptr(Position) position = sliding_of_size(2 + size % 9, 2 + size / 9, NULL);
        g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(ItemId));
        Interaction interaction = interaction_new(&sliding_board);
        Scene scene = scene_of(position, 820, 410);
        gboolean seen[200] = {TRUE};

        g_array_append_val(reached, (ItemId){0});
        for (guint next = 0; next < 4 * reached->len; next++) {
            int sign = next % 2 == 0 ? 1 : -1;
            scene.handling.focused = g_array_index(reached, ItemId, next / 4);
            interaction_arrow(&interaction, &scene, next % 4 < 2 ? sign : 0,
                              next % 4 < 2 ? 0 : sign, FALSE);
            if (!seen[scene.handling.focused])
                g_array_append_val(reached, scene.handling.focused);
            seen[scene.handling.focused] = TRUE;
        }
        g_assert_cmpuint(reached->len, ==, (gsize)2 * (2 + size % 9) * (2 + size / 9));
    }
}

static void test_play_at_the_edge(void)
{
    g_autoptr(Position) position = sliding("1 2 3 4/5 6 7 0", NULL);
    Interaction interaction = interaction_new(&sliding_board);
    Scene scene = scene_of(position, 640, 400);
    scene.editing = FALSE;

    g_auto(Intent) row = drag(&scene, 4, 6); /* A swipe counts as a click on its tile. */
    g_auto(Intent) blocked = interaction_arrow(&interaction, &scene, -1, 0, FALSE);
    g_assert_cmpuint(row.moves->len, ==, 3);
    g_assert_null(blocked.moves);
    g_assert_cmpstr(blocked.refusal, ==, "No tile can slide that way");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards/contract", test_contract);
    g_test_add_func("/boards/sliding/every-size-fits", test_every_size_fits);
    g_test_add_func("/boards/sliding/edits", test_edits);
    g_test_add_func("/boards/sliding/keyboard-reaches-every-cell",
                    test_keyboard_reaches_every_cell);
    g_test_add_func("/boards/sliding/play-at-the-edge", test_play_at_the_edge);
    return g_test_run();
}
