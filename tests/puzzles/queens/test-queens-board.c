/* The N-Queens board's layout, motion and handling, without a display. */
#include "puzzles/queens/board/board.h"
#include "puzzles/queens/board/layout.h"
#include "puzzles/queens/queens.h"
#include "support/fixtures.h"
#include "support/scenes.h"

/* On a board of 4, and from 1. */
#define AT(row, column) square_item(4, (Square){(row)-1, (column)-1})

static Position *queens(const char *text)
{
    return position_of(&queens_puzzle, text, NULL, NULL);
}

static void assert_drag(const char *before, gboolean editing, ItemId item, ItemId target,
                        const char *after)
{
    g_autoptr(Position) position = queens(before);
    Scene scene = scene_at_rest(position, editing);
    g_auto(Intent) intent = scene_drag(&queens_board, &scene, item, target);
    g_autoptr(Position) outcome = intent_outcome(&scene, &intent);
    assert_position(outcome, after);
}

static void test_every_size_fits(void)
{
    for (guint size = 1; size <= MOST_QUEENS; size++) {
        g_autoptr(Position) position = queens_position_new(&(NumberRow){.length = size});
        assert_fits_every_room(&queens_board, position);
    }
}

static void test_safe_moves_are_alike_in_both_modes(void)
{
    for (int editing = FALSE; editing <= TRUE; editing++) {
        assert_drag("2 0 0 0", editing, AT(2, 4), AT(2, 4), "2 4 0 0");
        assert_drag("2 0 0 0", editing, AT(1, 3), AT(1, 3), "3 0 0 0");
        assert_drag("2 4 0 0", editing, AT(1, 2), AT(1, 2), "0 4 0 0");
        assert_drag("2 4 0 0", editing, AT(1, 2), NO_ITEM, "0 4 0 0");
        assert_drag("2 0 0 0", editing, AT(1, 2), AT(3, 2), "0 0 2 0");
    }
}

static void test_edit_allows_conflicts(void)
{
    assert_drag("2 0 0 0", TRUE, AT(2, 3), AT(2, 3), "2 3 0 0");
    assert_drag("2 4 0 0", TRUE, AT(1, 2), AT(2, 1), "0 1 0 0");
}

static void test_refusals_blame_the_attackers(void)
{
    g_autoptr(Position) position = queens("2 4 0 0");
    Scene scene = scene_at_rest(position, FALSE);

    g_auto(Intent) twice = scene_click(&queens_board, &scene, AT(4, 2));
    g_assert_cmpstr(twice.refusal, ==, "The queen in row 1 attacks that square along its column");
    g_assert_cmpuint(twice.at_fault, ==, row_bit(0) | row_bit(1));
    g_assert_null(twice.moves);

    g_auto(Intent) crowded = scene_drag(&queens_board, &scene, AT(1, 2), AT(2, 1));
    g_assert_cmpstr(crowded.refusal, ==, "Row 2 already has a queen");
    g_assert_cmpuint(crowded.at_fault, ==, row_bit(1));
}

/* Whatever the position, Play refuses just what the rules do. */
static void test_play_agrees_with_the_rules(void)
{
    for (guint code = 0; code < 125; code++) {
        g_autoptr(Position) position =
            queens_position_new(&(NumberRow){4, {code % 5, code / 5 % 5, 0, code / 25}});
        for (guint column = 0; column < 4; column++) {
            Scene scene = scene_at_rest(position, FALSE);
            g_auto(Intent) intent = scene_click(&queens_board, &scene, AT(3, column + 1));
            g_autoptr(Position) after = position_after(position, queens_move(2, column));
            g_assert_cmpint(intent.moves != NULL, ==, after != NULL);
            g_assert_cmpint(intent.refusal != NULL, ==, after == NULL);
        }
    }
}

static void test_practice_picks(void)
{
    g_autoptr(Position) position = queens("1 3 2 4");
    Move trail[] = {queens_move(0, 0), queens_move(1, 2), queens_move(2, 1)};
    Scene scene = scene_at_rest(position, TRUE);
    scene.trail = trail;
    scene.trail_length = G_N_ELEMENTS(trail);

    g_autoptr(Position) sibling = queens_board.item_position(&scene, AT(3, 3));
    g_autoptr(Position) higher = queens_board.item_position(&scene, AT(2, 4));
    assert_position(sibling, "1 3 3 4");
    assert_position(higher, "1 4 0 4");
    g_assert_null(queens_board.item_position(&scene, AT(4, 1)));
}

static void test_only_what_changes_moves(void)
{
    g_autoptr(Position) from = queens("2 4 0 0");
    g_autoptr(Position) to = queens("2 0 0 3");
    Scene scene = scene_at_rest(to, TRUE);
    QueensLayout layout = queens_layout(&scene);
    scene.from = from;
    scene.progress = 0.25;

    QueensMotion faded = queens_motion(&scene, &layout);
    g_assert_cmpuint(faded.resting.numbers[0], ==, 2);
    g_assert_cmpuint(faded.flight_count, ==, 2);
    g_assert_cmpfloat(faded.flights[0].opacity, >, faded.flights[1].opacity);

    scene.input_state.dragged = AT(2, 4);
    QueensMotion dropped = queens_motion(&scene, &layout);
    g_assert_cmpuint(dropped.flight_count, ==, 1);
    g_assert_cmpuint(dropped.flights[0].row, ==, 3);

    Scene later = scene;
    later.progress = 0.75;
    g_assert_true(scenes_look_alike(&queens_board, &scene, &later, LAYER_STILL));
    g_assert_false(scenes_look_alike(&queens_board, &scene, &later, LAYER_MOVING));
}

static void test_the_trail_shows(void)
{
    g_autoptr(Position) position = queens("2 4 0 0");
    Scene given = scene_at_rest(position, FALSE), placed = given;
    placed.trail = &(Move){queens_move(1, 3)};
    placed.trail_length = 1;
    Scene leaving = placed, hinted = placed;
    leaving.taking_back = TRUE;
    hinted.hint = &(Move){queens_move(2, 0)};

    g_assert_false(scenes_look_alike(&queens_board, &placed, &given, LAYER_MOVING));
    g_assert_false(scenes_look_alike(&queens_board, &placed, &leaving, LAYER_MOVING));
    g_assert_false(scenes_look_alike(&queens_board, &placed, &hinted, LAYER_MOVING));
}

static void test_zoom_keeps_the_square_under_the_pointer(void)
{
    g_autoptr(Position) position = queens_position_new(&(NumberRow){.length = MOST_QUEENS});
    Scene scene = scene_at_rest(position, TRUE);
    QueensLayout whole = queens_layout(&scene);
    Square square = {50, 9};
    Point pointer = queens_square_centre(&whole, square);

    Interaction interaction = interaction_new(&queens_board);
    interaction_zoom(&interaction, &scene, pointer, 2);
    g_assert_cmpfloat(queens_layout(&scene).pitch, ==, 4 * whole.pitch);
    g_assert_cmpint(queens_item_at(&scene, pointer), ==, square_item(MOST_QUEENS, square));
}

static void test_panning_stops_at_the_edges(void)
{
    g_autoptr(Position) position = queens_position_new(&(NumberRow){.length = MOST_QUEENS});
    Scene scene = scene_at_rest(position, TRUE);
    Interaction interaction = interaction_new(&queens_board);

    interaction_pan(&interaction, &scene, 1, 1);
    g_assert_true(scene.camera.pan.x == 0 && scene.camera.pan.y == 0);
    interaction_zoom(&interaction, &scene, (Point){300, 200}, 1);
    g_assert_true(scene.camera.pan.x == 0.5 && scene.camera.pan.y == 0.5);
    for (guint step = 0; step < 5; step++)
        interaction_pan(&interaction, &scene, 1, -1);
    g_assert_true(scene.camera.pan.x == 1 && scene.camera.pan.y == 0);
    interaction_zoom(&interaction, &scene, (Point){300, 200}, -9);
    g_assert_true(scene.camera.zoom == 0 && scene.camera.pan.x == 0);
}

/* The inspector's views may be panned until only a strip of the drawing is left. */
static void test_a_view_keeps_a_strip_of_its_drawing(void)
{
    PanZoom view = {{-100, 0, 200, 50}, {2, 2}, {0, 0}, {400, 300}, {60, 60}};
    Point far = {9000, 9000}, anchor = {40, 10};
    Point forward = pan_zoom_offset(&view, far, (Point){0, 0}, view.scale);
    Point back = pan_zoom_offset(&view, (Point){0, 0}, far, view.scale);
    Point zoomed = pan_zoom_offset(&view, anchor, anchor, (Point){4, 4});

    g_assert_true(forward.x == 200 - 60 && forward.y == 100 - 60);
    g_assert_true(back.x == -200 - 400 + 60 && back.y == -300 + 60);
    g_assert_true(zoomed.x == 40 && zoomed.y == 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/queens-board/every-size-fits", test_every_size_fits);
    g_test_add_func("/queens-board/safe-moves", test_safe_moves_are_alike_in_both_modes);
    g_test_add_func("/queens-board/edit-allows-conflicts", test_edit_allows_conflicts);
    g_test_add_func("/queens-board/refusals", test_refusals_blame_the_attackers);
    g_test_add_func("/queens-board/play-agrees-with-the-rules", test_play_agrees_with_the_rules);
    g_test_add_func("/queens-board/practice-picks", test_practice_picks);
    g_test_add_func("/queens-board/only-what-changes-moves", test_only_what_changes_moves);
    g_test_add_func("/queens-board/the-trail-shows", test_the_trail_shows);
    g_test_add_func("/queens-board/zoom", test_zoom_keeps_the_square_under_the_pointer);
    g_test_add_func("/queens-board/pan", test_panning_stops_at_the_edges);
    g_test_add_func("/queens-board/pan-of-a-view", test_a_view_keeps_a_strip_of_its_drawing);
    return g_test_run();
}
