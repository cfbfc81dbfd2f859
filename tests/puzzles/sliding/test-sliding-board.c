/* The sliding board's layout and input, checked without a display. */
#include "contract/board-checks.h"
#include "puzzles/sliding/board/board.h"
#include "support/fixtures.h"
#include "support/scenes.h"

static Scene scene_of(const Position *position, double width, double height)
{
    Scene scene = scene_at_rest(position, TRUE);
    scene.width = width;
    scene.height = height;
    return scene;
}

static void test_every_size_fits(void)
{
    static const double sizes[][2] = {{320, 180}, {790, 220}, {500, 900}, {1900, 950}};
    for (guint size = 0; size < 81; size++) {
        g_autoptr(Position) position = sliding_of_size(2 + size % 9, 2 + size / 9, NULL);
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            Scene scene = scene_of(position, sizes[i][0], sizes[i][1]);
            assert_items_are_reachable(&sliding_board, &scene);
        }
    }
}

static void test_edits(void)
{
    g_autoptr(Position) position = sliding(CLASSROOM, "blank-first");
    g_autoptr(Position) other_goal = sliding(CLASSROOM, "102345678");
    Scene scene = scene_of(position, 640, 400);

    g_auto(Intent) with_blank = scene_drag(&sliding_board, &scene, 7, 0);
    g_auto(Intent) in_goal = scene_drag(&sliding_board, &scene, 9, 10);
    g_auto(Intent) across = scene_drag(&sliding_board, &scene, 0, 10);
    g_auto(Intent) outside = scene_drag(&sliding_board, &scene, 0, NO_ITEM);
    assert_position(with_blank.edit, "0 3 6/8 7 1/2 5 4");
    g_assert_true(position_equal(in_goal.edit, other_goal));
    g_assert_null(across.edit);
    g_assert_null(outside.edit);

    g_auto(Intent) pick = scene_drag(&sliding_board, &scene, 4, 4);
    g_assert_cmpint(scene.input_state.selected, ==, 4);
    g_assert_null(pick.edit);
    g_auto(Intent) put_back = scene_drag(&sliding_board, &scene, 4, 4);
    g_assert_cmpint(scene.input_state.selected, ==, NO_ITEM);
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
            scene.input_state.focused = g_array_index(reached, ItemId, next / 4);
            interaction_arrow(&interaction, &scene, next % 4 < 2 ? sign : 0,
                              next % 4 < 2 ? 0 : sign, FALSE);
            if (!seen[scene.input_state.focused])
                g_array_append_val(reached, scene.input_state.focused);
            seen[scene.input_state.focused] = TRUE;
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

    /* A swipe counts as a click on its tile. */
    g_auto(Intent) row = scene_drag(&sliding_board, &scene, 4, 6);
    g_auto(Intent) blocked = interaction_arrow(&interaction, &scene, -1, 0, FALSE);
    g_assert_cmpuint(row.moves->len, ==, 3);
    g_assert_null(blocked.moves);
    g_assert_cmpstr(blocked.refusal, ==, "No tile can slide that way");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sliding/board/every-size-fits", test_every_size_fits);
    g_test_add_func("/sliding/board/edits", test_edits);
    g_test_add_func("/sliding/board/keyboard-reaches-every-cell", test_keyboard_reaches_every_cell);
    g_test_add_func("/sliding/board/play-at-the-edge", test_play_at_the_edge);
    return g_test_run();
}
