/* What every board must do, checked without a display. */
#include "contract/board-checks.h"
#include "contract/contract.h"
#include "export/board-picture.h"
#include "support/exports.h"
#include "support/scenes.h"

#define STEPS_TRIED 60
#define STEP_STRIDE 7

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

/* The board's sizes in the smallest window, beside the search's views, alone and maximised. */
static void assert_labels_are_apart(const Board *board, Scene scene)
{
    static const Point sizes[] = {{360, 300}, {700, 250}, {640, 400}, {900, 620}, {1600, 900}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        GArray *log = NULL;
        cairo_t *cr = text_log_context_new(&log);
        scene.width = sizes[i].x;
        scene.height = sizes[i].y;
        board_picture_draw(cr, board, &scene);
        assert_no_overlap(log);
        cairo_destroy(cr);
    }
}

static void check_labels_of_search(const Board *board, const Position *start)
{
    Query query = query_of(start, "auto", "node-limit=200");
    g_autoptr(Recording) recording = record(start, &query, NULL);
    Instant last = MIN(STEPS_TRIED, trace_length(recording->trace));

    for (Instant cursor = 1; cursor <= last; cursor += board->shows_search ? 1 : STEP_STRIDE) {
        TreeIndex node = trace_step(recording->trace, cursor)->node;
        g_autoptr(Position) position = recording_position(recording, node);
        g_autoptr(SearchMarks) marks = search_marks_of_recording(recording, cursor, 0);
        Scene scene = scene_of(position);
        scene.editing = FALSE;
        scene.read_only = TRUE;
        scene.search_marks = board->shows_search ? marks : NULL;
        assert_labels_are_apart(board, scene);
    }
}

static void test_labels_are_apart(const void *puzzle)
{
    const Board *board = board_of(puzzle);
    for (const Example *example = board->puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) start = puzzle_load_example(puzzle, example);
        Scene scene = scene_of(start);
        if (start->layout != NULL) {
            g_test_skip("A board with a layout has tests of its own");
            return;
        }
        g_test_message("%s", example->name);
        for (int japanese = TRUE; japanese >= FALSE; japanese--) {
            use_japanese(japanese);
            scene.editing = TRUE;
            assert_labels_are_apart(board, scene);
            scene.editing = FALSE;
            scene.shows_values = board->shows_values;
            scene.look_ahead = 2;
            assert_labels_are_apart(board, scene);
        }
        check_labels_of_search(board, start);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards/contract", test_contract);
    add_test_for_each_puzzle("/boards/labels-are-apart", test_labels_are_apart);
    return g_test_run();
}
