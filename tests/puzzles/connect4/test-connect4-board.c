/* The Connect Four board's layout, motion, values and handling, without a display. */
#include "board/game/game-legend.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "puzzles/connect4/board/board.h"
#include "puzzles/connect4/board/layout.h"
#include "support/fixtures.h"
#include "support/matches.h"

#define BOARD (&connect4_board)

static Position *game(const char *columns)
{
    Rack rack = {0};
    for (; *columns != '\0'; columns++)
        rack_drop(&rack, (guint)(*columns - '1'));
    return rack_position_new(&rack);
}

static GameLayout layout_of(const Scene *scene)
{
    return connect4_layout(scene).room;
}

static void test_fits(void)
{
    static const char *const texts[] = {"", "4", "444", "444444"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Position) position = game(texts[i]);
        assert_fits_every_room(BOARD, position);
    }
    g_autoptr(Position) threat = game("112233");
    assert_ink_fits_every_room(BOARD, threat);
    assert_board_fills_every_room(layout_of, threat);
}

static void test_clicks(void)
{
    assert_click_leads(BOARD, "44", FALSE, 6, "447");
    assert_click_leads(BOARD, "44", TRUE, 3, "444");
    assert_click_leads(BOARD, "445", TRUE, LATEST_DISC, "44");
    assert_click_leads(BOARD, "1122334", TRUE, LATEST_DISC, "112233");
}

static void test_every_hole_belongs_to_its_column(void)
{
    g_autoptr(Position) position = game("4453");
    for (int editing = FALSE; editing <= TRUE; editing++) {
        Scene scene = scene_at_rest(position, editing);
        RackLayout layout = connect4_layout(&scene);
        for (guint hole = 0; hole < FOUR_CELLS; hole++) {
            guint column = hole % FOUR_COLUMNS, row = hole / FOUR_COLUMNS;
            g_assert_cmpint(BOARD->item_at(&scene, rack_centre(&layout, column, row)), ==,
                            editing && column == 2 && row == 0 ? LATEST_DISC : column);
        }
    }
}

static void test_refusals(void)
{
    g_autoptr(Position) full = game("444444");
    g_autoptr(Position) won = game("1122334");
    for (int editing = FALSE; editing <= TRUE; editing++) {
        assert_click_is_refused(BOARD, full, editing, 3, "Column 4 is full");
        assert_click_is_refused(BOARD, won, editing, 6, "The game is over. Red has won");
    }
}

static void test_keys_and_tools(void)
{
    g_autoptr(Position) position = game("45");
    Scene scene = scene_at_rest(position, TRUE);
    Interaction interaction = interaction_new(BOARD);

    scene.input_state.focused = 0;
    for (ItemId column = 1; column <= FOUR_COLUMNS; column++) {
        interaction_arrow(&interaction, &scene, 1, 0, FALSE);
        g_assert_cmpint(scene.input_state.focused, ==, MIN(column, FOUR_COLUMNS - 1));
    }
    g_auto(Intent) down = interaction_arrow(&interaction, &scene, 0, 1, FALSE);
    g_auto(Intent) up = interaction_arrow(&interaction, &scene, 0, -1, FALSE);
    g_auto(Intent) back =
        interaction_interpret(&interaction, &scene, &(Input){INPUT_TOOL, 0, .tool = 0});
    g_auto(Intent) cleared =
        interaction_interpret(&interaction, &scene, &(Input){INPUT_TOOL, 0, .tool = 1});
    assert_position(down.edit, "457");
    assert_position(up.edit, "4");
    assert_position(back.edit, "4");
    assert_position(cleared.edit, "");

    scene.editing = FALSE;
    g_auto(Intent) up_in_play = interaction_arrow(&interaction, &scene, 0, -1, FALSE);
    g_assert_null(up_in_play.edit);
}

static void test_values(void)
{
    g_autoptr(Position) position = game("112233");
    Scene scene = scene_at_rest(position, TRUE);

    assert_described(BOARD, &scene, 0, "Column 1, from the bottom: Red, Yellow");
    assert_described(BOARD, &scene, LATEST_DISC, "The latest disc: Yellow in column 3");
    g_autoptr(MoveValues) move_values = scene_show_values(&scene, 2);
    g_assert_cmpuint(move_values->moves->len, ==, FOUR_COLUMNS);
    assert_described(BOARD, &scene, 3, "Column 4 is empty. Red wins in 1 move. A best move");
    assert_values_are_told_apart(BOARD, position);
    assert_values_are_explained(
        position, 2,
        "An estimate for each move: +\u00a0favours\u00a0Red, −\u00a0favours\u00a0Yellow");
}

static void test_a_falling_disc_has_no_values_to_explain(void)
{
    g_autoptr(Position) before = game("44");
    g_autoptr(Position) after = game("443");
    Scene scene = scene_at_rest(after, FALSE);
    g_autoptr(MoveValues) move_values = scene_show_values(&scene, 2);
    g_autofree char *at_rest = game_legend_sentence(&scene);
    g_assert_nonnull(move_values);
    g_assert_nonnull(at_rest);

    scene.from = before;
    scene.show_move = TRUE;
    scene.progress = 0.5;
    g_assert_null(game_legend_sentence(&scene));
}

static void test_estimates_keep_their_decimals(void)
{
    const Value values[] = {0.1, -0.04, 0};
    const char *const expected[] = {"+0.10", "−0.04", "0.00"};
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        g_autofree char *text = fixed_value_text(values[i], 2);
        g_assert_cmpstr(text, ==, expected[i]);
    }
}

static void test_playback_names_the_first_move(void)
{
    g_autoptr(Position) position = game("121212");
    Query query = query_of(position, "alphabeta", NULL);
    query.options.limits_depth = TRUE;
    query.options.depth = 2;
    g_autoptr(Answer) answer = answer_find(position, &query, NULL);
    g_autofree char *printed = report_explanation(answer);
    g_autofree char *watched = report_playback_explanation(answer);
    assert_contains(printed, "Best move: Red in column 1.");
    assert_contains(watched, "Best first move: Red in column 1.");
}

static void test_a_loss_is_not_green(void)
{
    g_autoptr(Position) losing = game("22334");
    g_autoptr(Position) lost = game("1122334");
    assert_nothing_is_green(BOARD, losing);
    assert_nothing_is_green(BOARD, lost);
}

static void test_any_change_settles(void)
{
    static const char *const texts[] = {"", "112233", "1122334", "221144"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts) * G_N_ELEMENTS(texts); i++) {
        g_autoptr(Position) from = game(texts[i / G_N_ELEMENTS(texts)]);
        g_autoptr(Position) to = game(texts[i % G_N_ELEMENTS(texts)]);
        assert_change_settles(BOARD, from, to);
    }
}

static void check_fall(const Position *from, guint row)
{
    g_autoptr(Position) to = position_after(from, 3);
    Scene scene = scene_at_rest(to, FALSE);
    double pitch = connect4_layout(&scene).pitch, height = WAITING_ROW, rise = 0;

    scene.from = from;
    for (int step = 1; step < 50; step++) {
        scene.progress = step / 50.0;
        RackMotion motion = connect4_motion(&scene);
        Rect ink = scene_ink(BOARD, &scene, LAYER_MOVING);
        g_assert_cmpuint(motion.moving_count, ==, 1);
        g_assert_cmpfloat(motion.moving[0].row, >=, row);
        g_assert_cmpfloat(MAX(ink.width, ink.height), <=, pitch);
        rise += MAX(0, motion.moving[0].row - height);
        height = motion.moving[0].row;
    }
    g_assert_cmpfloat(height, ==, row);
    g_assert_true(rise > 0 && rise < 0.4);
}

static void test_a_disc_falls_bounces_and_rests(void)
{
    for (guint row = 0; row < FOUR_ROWS; row++) {
        g_autofree char *columns = g_strnfill(row, '4');
        g_autoptr(Position) from = game(columns);
        check_fall(from, row);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/connect4-board/fits", test_fits);
    g_test_add_func("/connect4-board/clicks", test_clicks);
    g_test_add_func("/connect4-board/every-hole-belongs-to-its-column",
                    test_every_hole_belongs_to_its_column);
    g_test_add_func("/connect4-board/refusals", test_refusals);
    g_test_add_func("/connect4-board/keys-and-tools", test_keys_and_tools);
    g_test_add_func("/connect4-board/values", test_values);
    g_test_add_func("/connect4-board/a-falling-disc-has-no-values",
                    test_a_falling_disc_has_no_values_to_explain);
    g_test_add_func("/connect4-board/estimates-keep-their-decimals",
                    test_estimates_keep_their_decimals);
    g_test_add_func("/connect4-board/playback-names-the-first-move",
                    test_playback_names_the_first_move);
    g_test_add_func("/connect4-board/a-loss-is-not-green", test_a_loss_is_not_green);
    g_test_add_func("/connect4-board/any-change-settles", test_any_change_settles);
    g_test_add_func("/connect4-board/a-disc-falls-bounces-and-rests",
                    test_a_disc_falls_bounces_and_rests);
    return g_test_run();
}
