/* What every board must do, checked without a display. */
#include "contract/board-checks.h"
#include "puzzle/registry.h"
#include "support/scenes.h"

static Scene scene_of(const Position *position)
{
    return (Scene){.width = 640,
                   .height = 400,
                   .palette = &light_palette,
                   .from = position,
                   .to = position,
                   .progress = 1,
                   .editing = TRUE,
                   .input_state = NO_INPUT};
}

static void assert_still_layer_is_still(const Board *board, Scene scene)
{
    scene.input_state.dragged = 0;
    scene.progress = 0;
    Scene late = scene;
    late.input_state.drag = (Point){30, 30};
    late.progress = 0.99;
    g_assert_true(scenes_look_alike(board, &scene, &late, LAYER_STILL));
}

static void test_contract(void)
{
    for (guint i = 0; registry[i].puzzle != NULL; i++) {
        const Board *board = registry[i].board;
        g_assert_true(board != NULL && board->puzzle == registry[i].puzzle);
        g_autoptr(Position) first = board->puzzle->create(NULL, NULL, NULL);

        for (const Example *example = board->puzzle->examples; example->name != NULL; example++) {
            g_autoptr(Position) position = puzzle_load_example(board->puzzle, example);
            Scene scene = scene_of(position);
            Scene still = scene;
            assert_items_are_reachable(board, &scene);

            /* A finished animation looks the same whichever position it started from. */
            scene.from = first;
            assert_still_layer_is_still(board, scene);
            g_assert_true(scenes_look_alike(board, &still, &scene, LAYER_MOVING));
            scene.palette = &dark_palette;
            g_assert_false(scenes_look_alike(board, &still, &scene, LAYER_MOVING));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards/contract", test_contract);
    return g_test_run();
}
