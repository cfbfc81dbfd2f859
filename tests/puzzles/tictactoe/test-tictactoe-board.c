/* The Tic-tac-toe board's layout, motion, values and handling, without a display. */
#include "puzzles/tictactoe/board/board.h"
#include "puzzles/tictactoe/board/layout.h"
#include "support/fixtures.h"
#include "support/matches.h"

#define BOARD (&tictactoe_board)

/* Legal or not. */
static Position *noughts(const char *text)
{
    Noughts marks = {0};
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        if (text[square] != '.')
            marks.marks[text[square] == 'O'] |= square_bit(square);
    return noughts_position_new(marks);
}

static void test_fits(void)
{
    g_autoptr(Position) position = noughts("X.O......");
    assert_fits_every_room(BOARD, position);
    assert_ink_fits_every_room(BOARD, position);
    assert_board_fills_every_room(tictactoe_layout, position);
}

static void test_clicks_put_the_mark_that_is_due(void)
{
    for (int editing = FALSE; editing <= TRUE; editing++) {
        assert_click_leads(BOARD, ".........", editing, 4, "....X....");
        assert_click_leads(BOARD, "....X....", editing, 8, "....X...O");
    }
}

/* Each of `stages` follows from the one before by a click. */
static void assert_cycle(ItemId square, const char *const *stages)
{
    g_autoptr(Position) position = noughts(stages[0]);
    for (; stages[1] != NULL; stages++) {
        Scene scene = scene_at_rest(position, TRUE);
        g_auto(Intent) intent = scene_click(BOARD, &scene, square);
        assert_position(intent.edit, stages[1]);
        position_set(&position, intent.edit);
    }
}

static void test_edit_cycles_a_square(void)
{
    assert_cycle(0, (const char *[]){".........", "X........", "O........", ".........", NULL});
    assert_cycle(
        0, (const char *[]){"O........", "X........", "......... first=O", "O........", NULL});
    assert_cycle(
        1, (const char *[]){"O........", "OX....... first=O", "OO.......", "O........", NULL});
    assert_cycle(1, (const char *[]){"X........", "XO.......", "XX.......", "X........", NULL});
    assert_cycle(2, (const char *[]){"XX.......", "XXO......", "XXX......", "XX.......", NULL});
}

static void test_edit_drags_marks(void)
{
    g_autoptr(Position) position = noughts("XOX......");
    Scene scene = scene_at_rest(position, TRUE);

    g_auto(Intent) moved = scene_drag(BOARD, &scene, 1, 8);
    g_auto(Intent) swapped = scene_drag(BOARD, &scene, 0, 1);
    g_auto(Intent) removed = scene_drag(BOARD, &scene, 2, NO_ITEM);
    g_auto(Intent) alike = scene_drag(BOARD, &scene, 0, 2);
    g_auto(Intent) from_empty = scene_drag(BOARD, &scene, 4, 5);
    g_auto(Intent) cleared = {0};
    BOARD->interpret(&scene, &(Input){.kind = INPUT_TOOL, .item = NO_ITEM}, &cleared);
    assert_position(moved.edit, "X.X.....O");
    assert_position(swapped.edit, "OXX......");
    assert_position(removed.edit, "XO.......");
    assert_position(cleared.edit, ".........");
    g_assert_null(alike.edit);
    g_assert_null(from_empty.edit);
}

static void test_refusals(void)
{
    g_autoptr(Position) begun = noughts("....X....");
    g_autoptr(Position) won = noughts("XXXOO....");
    g_autoptr(Position) illegal = noughts("XX.......");
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(illegal);

    assert_click_is_refused(BOARD, begun, FALSE, 4, "X has already taken the centre");
    assert_click_is_refused(BOARD, won, FALSE, 8, "The game is over. X has won");
    assert_click_is_refused(BOARD, illegal, FALSE, 8, diagnosis->reason);
}

static void test_keys(void)
{
    g_autoptr(Position) position = noughts(".........");
    Scene scene = scene_at_rest(position, FALSE);
    Interaction interaction = interaction_new(BOARD);

    scene.input_state.focused = 0;
    interaction_arrow(&interaction, &scene, 1, 0, FALSE);
    interaction_arrow(&interaction, &scene, 0, 1, FALSE);
    interaction_arrow(&interaction, &scene, 0, 1, FALSE);
    g_auto(Intent) intent = interaction_activate(&interaction, &scene);
    g_autoptr(Position) outcome = intent_outcome(&scene, &intent);
    assert_position(outcome, ".......X.");
}

static void test_values(void)
{
    g_autoptr(Position) position = noughts("XX.OO....");
    g_autoptr(Position) centre = noughts("....X....");
    Scene scene = scene_at_rest(position, FALSE);

    assert_described(BOARD, &scene, 2, "The top right is empty");
    g_autoptr(MoveValues) move_values = scene_show_values(&scene, 0);
    g_assert_cmpuint(move_values->moves->len, ==, 5);
    assert_described(BOARD, &scene, 3, "O in the middle left");
    assert_described(BOARD, &scene, 2, "The top right is empty. X wins in 1 move. A best move");
    assert_described(BOARD, &scene, 8, "The bottom right is empty. O wins in 2 moves");
    assert_values_are_told_apart(BOARD, centre);
}

static void test_values_are_explained(void)
{
    g_autoptr(Position) empty = noughts(".........");
    g_autoptr(Position) corner = noughts("X........");
    assert_values_are_explained(empty, 0, "Every move leads to a draw, with best play");
    assert_values_are_explained(corner, 0, "The result of each move, with best play after it");
    assert_values_are_explained(
        empty, 2, "An estimate for each move: +\u00a0favours\u00a0X, −\u00a0favours\u00a0O");
}

static void test_a_loss_is_not_green(void)
{
    g_autoptr(Position) forked = noughts("XO.XX...O");
    g_autoptr(Position) lost = noughts("XXXOO....");
    assert_nothing_is_green(BOARD, forked);
    assert_nothing_is_green(BOARD, lost);
}

static void test_any_change_settles(void)
{
    static const char *const texts[] = {".........", "XX.OO....", "XXXOO....", "OXOXOXXOX"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts) * G_N_ELEMENTS(texts); i++) {
        g_autoptr(Position) from = noughts(texts[i / G_N_ELEMENTS(texts)]);
        g_autoptr(Position) to = noughts(texts[i % G_N_ELEMENTS(texts)]);
        assert_change_settles(BOARD, from, to);
    }
}

static void test_a_win_is_struck_after_its_mark(void)
{
    g_autoptr(Position) from = noughts("XX.OO....");
    g_autoptr(Position) to = noughts("XXXOO....");
    Scene scene = scene_at_rest(to, FALSE);
    double pitch = tictactoe_layout(&scene).pitch;

    scene.from = from;
    scene.progress = 0.5;
    g_assert_cmpfloat(scene_ink(BOARD, &scene, LAYER_MOVING).width, <, pitch);
    scene.progress = 0.99;
    g_assert_cmpfloat(scene_ink(BOARD, &scene, LAYER_MOVING).width, >, 2 * pitch);
}

static void test_a_dropped_mark_glides_to_its_square(void)
{
    g_autoptr(Position) from = noughts("X........");
    g_autoptr(Position) to = noughts("........X");
    Scene scene = scene_at_rest(to, TRUE);
    Rect field = {0, 0, 300, 300};

    scene.from = from;
    scene.input_state.dragged = 0;
    scene.input_state.drag = (Point){180, 160};
    scene.progress = 0.5;
    TictactoeMotion motion = tictactoe_motion(&scene, field);
    g_assert_true(motion.carries);
    g_assert_cmpfloat(motion.dragged.centre.x, ==, 240);
    g_assert_cmpfloat(motion.dragged.centre.y, ==, 230);
    g_assert_cmpuint(motion.arriving.marks[PLAYER_MAX] | motion.leaving.marks[PLAYER_MAX], ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tictactoe-board/fits", test_fits);
    g_test_add_func("/tictactoe-board/clicks-put-the-mark-that-is-due",
                    test_clicks_put_the_mark_that_is_due);
    g_test_add_func("/tictactoe-board/edit-cycles-a-square", test_edit_cycles_a_square);
    g_test_add_func("/tictactoe-board/edit-drags-marks", test_edit_drags_marks);
    g_test_add_func("/tictactoe-board/refusals", test_refusals);
    g_test_add_func("/tictactoe-board/keys", test_keys);
    g_test_add_func("/tictactoe-board/values", test_values);
    g_test_add_func("/tictactoe-board/values-are-explained", test_values_are_explained);
    g_test_add_func("/tictactoe-board/a-loss-is-not-green", test_a_loss_is_not_green);
    g_test_add_func("/tictactoe-board/any-change-settles", test_any_change_settles);
    g_test_add_func("/tictactoe-board/a-win-is-struck-after-its-mark",
                    test_a_win_is_struck_after_its_mark);
    g_test_add_func("/tictactoe-board/a-dropped-mark-glides-to-its-square",
                    test_a_dropped_mark_glides_to_its_square);
    return g_test_run();
}
