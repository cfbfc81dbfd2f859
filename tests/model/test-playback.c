#include "model/run/playback.h"

static void test_plays_to_the_end_and_again(void)
{
    Playback playback = {.move_seconds = 0.4};
    playback_load(&playback, 5);
    playback_advance(&playback, 1);
    g_assert_cmpfloat(playback.cursor, ==, 2.5);
    g_assert_cmpuint(playback_move(&playback), ==, 3);
    playback_advance(&playback, 9);
    g_assert_cmpfloat(playback.cursor, ==, 5);
    g_assert_false(playback.playing);
    playback_toggle(&playback);
    g_assert_cmpfloat(playback.cursor, ==, 0);
    g_assert_true(playback.playing);
}

/* From half way through the third move. */
static void test_pause_and_steps_settle_on_a_move(void)
{
    static const int rows[][2] = {{0, 3}, {1, 3}, {-1, 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        Playback playback = {.move_seconds = 0.4};
        playback_load(&playback, 5);
        playback_advance(&playback, 1);
        if (rows[i][0] == 0)
            playback_toggle(&playback);
        else
            playback_step(&playback, rows[i][0]);
        playback_advance(&playback, 9);
        g_assert_cmpfloat(playback.cursor, ==, rows[i][1]);
    }
}

static void test_stays_within_the_solution(void)
{
    Playback playback = {.move_seconds = 0.4};
    playback_load(&playback, 2);
    playback_step(&playback, -1);
    g_assert_false(playback_is_moving(&playback));
    playback_seek(&playback, 99);
    playback_step(&playback, 1);
    g_assert_cmpfloat(playback.cursor, ==, 2);
    g_assert_false(playback_is_moving(&playback));
}

static void test_speed_suits_the_length_until_chosen(void)
{
    Playback playback = {.move_seconds = 0.4};
    playback_load(&playback, 2200);
    g_assert_cmpfloat(playback_speed_factor(&playback, playback.speed), ==, 32);
    playback_load(&playback, 27);
    g_assert_cmpfloat(playback_speed_factor(&playback, playback.speed), ==, 1);
    playback_choose_speed(&playback, 0);
    playback_load(&playback, 2200);
    g_assert_cmpfloat(playback_speed_factor(&playback, playback.speed), ==, 0.25);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/playback/plays-to-the-end-and-again", test_plays_to_the_end_and_again);
    g_test_add_func("/playback/pause-and-steps", test_pause_and_steps_settle_on_a_move);
    g_test_add_func("/playback/stays-within-the-solution", test_stays_within_the_solution);
    g_test_add_func("/playback/speed", test_speed_suits_the_length_until_chosen);
    return g_test_run();
}
