/* The counterfeit coin's board, without a display. */
#include "puzzles/coins/board/board.h"
#include "puzzles/coins/board/motion.h"
#include "puzzles/coins/coins.h"
#include "support/fixtures.h"
#include "support/scenes.h"

static const double rooms[][2] = {{300, 180}, {460, 180}, {330, 470}, {790, 220},
                                  {600, 440}, {500, 900}, {1900, 950}};

static Position *coins(const char *text, const char *settings)
{
    return position_of(&coins_puzzle, text, settings, NULL);
}

/* The first `each` coins on the left, and as many on the right. */
static Position *loaded(const char *text, guint each)
{
    g_autoptr(Position) fresh = coins(text, NULL);
    Belief belief = coins_belief(fresh);
    for (guint coin = 0; coin < 2 * each; coin++)
        belief.pan[coin] = coin < each ? LEFT_PAN : RIGHT_PAN;
    return coins_position_new(&belief);
}

static Scene scene_of(const Position *position)
{
    return scene_of_size(position, FALSE, 600, 440);
}

static Intent click(Scene *scene, ItemId item)
{
    Interaction interaction = interaction_new(&coins_board);
    return interaction_interpret(&interaction, scene, &(Input){INPUT_ACTIVATE, .item = item});
}

static Intent press(Scene *scene, Control control)
{
    return click(scene, control_item(coins_belief(scene->to).coins, control));
}

static Intent drag(Scene *scene, ItemId item, Rect target)
{
    return scene_drag_to(&coins_board, scene, item, rect_centre(target));
}

static void assert_plays(Intent taken, Move move)
{
    g_auto(Intent) intent = taken;
    g_assert_nonnull(intent.moves);
    g_assert_cmpuint(intent.moves->len, ==, 1);
    g_assert_cmphex(g_array_index(intent.moves, Move, 0), ==, move);
}

static void assert_refused(Intent taken, const char *reason)
{
    g_auto(Intent) intent = taken;
    g_assert_null(intent.moves);
    g_assert_cmpstr(intent.refusal, ==, reason);
}

static void assert_items_are_reachable(const Scene *scene)
{
    g_autoptr(GArray) items = scene_items(&coins_board, scene);
    Interaction interaction = interaction_new(&coins_board);
    Rect whole = {0, 0, scene->width, scene->height};

    for (guint id = 0; id < items->len; id++) {
        Rect area = g_array_index(items, Item, id).area;
        g_autofree char *name = coins_board.describe_item(scene, (ItemId)id);
        g_assert_cmpstr(name, >, "");
        g_assert_true(rect_contains(whole, (Point){area.x, area.y}));
        g_assert_true(rect_contains(whole, (Point){area.x + area.width, area.y + area.height}));
        g_assert_cmpint(interaction_item_at(&interaction, scene, rect_centre(area)), ==, id);
    }
}

static void test_every_size_fits(void)
{
    for (guint count = FEWEST_COINS; count <= MOST_COINS; count++) {
        g_autofree char *text = g_strdup_printf("%u", count);
        g_autoptr(Position) fresh = coins(text, NULL);
        g_autoptr(Position) full = loaded(text, pan_capacity(count));
        g_autoptr(Position) tipped = position_after(full, coins_weigh(PHASE_LEFT_HEAVY));
        for (gsize i = 0; i < 2 * G_N_ELEMENTS(rooms); i++) {
            Scene scene = scene_of(i % 2 == 0 ? fresh : tipped);
            scene.width = rooms[i / 2][0];
            scene.height = rooms[i / 2][1];
            assert_items_are_reachable(&scene);
        }
    }
}

static void test_any_change_is_drawn(void)
{
    g_autoptr(Position) start = coins("12", NULL);
    g_autoptr(Position) other_size = loaded("40", 20);
    g_autoptr(Answer) answer = solve(start, "auto", NULL);
    guint states = answer_length(answer) + 1;

    g_assert_cmpuint(states, >, 6);
    for (guint pair = 0; pair < states * (states + 1); pair += 3) {
        Scene at_rest = scene_of(answer_position(answer, pair % states)), early = at_rest;
        early.from = pair / states < states ? answer_position(answer, pair / states) : other_size;
        g_assert_true(scenes_look_alike(&coins_board, &at_rest, &early, LAYER_MOVING));

        Scene late = early;
        early.progress = 0.1;
        late.progress = 0.6;
        g_assert_true(scenes_look_alike(&coins_board, &early, &late, LAYER_STILL));
        g_assert_cmpint(scenes_look_alike(&coins_board, &early, &late, LAYER_MOVING), ==,
                        early.from == early.to || early.from == other_size);
    }
}

static void test_the_secret_shows_only_in_set_up(void)
{
    g_autoptr(Position) one = coins("12", "coin=3 weight=heavier");
    g_autoptr(Position) other = coins("12", "coin=3 weight=lighter");
    Scene a = scene_of(one), b = scene_of(other);
    g_autofree char *in_play = coins_board.describe_item(&a, 2);

    g_assert_cmpstr(in_play, ==, "Coin 3 on the table: May be heavier or lighter");
    g_assert_true(scenes_look_alike(&coins_board, &a, &b, LAYER_MOVING));
    a.editing = b.editing = TRUE;
    g_assert_false(scenes_look_alike(&coins_board, &a, &b, LAYER_MOVING));
}

static void test_a_hint_keeps_the_outcome(void)
{
    g_autoptr(Position) position = loaded("12", 4);
    Scene plain = scene_of(position), left = plain, level = plain;
    left.hint = &(Move){coins_weigh(PHASE_LEFT_HEAVY)};
    level.hint = &(Move){coins_weigh(PHASE_BALANCED)};
    g_assert_true(scenes_look_alike(&coins_board, &left, &level, LAYER_MOVING));
    g_assert_false(scenes_look_alike(&coins_board, &left, &plain, LAYER_MOVING));
}

static void test_a_weighing_stays_struck_off(void)
{
    const Move trail[] = {coins_put(0, LEFT_PAN), coins_put(1, RIGHT_PAN),
                          coins_weigh(PHASE_BALANCED)};
    g_autoptr(Position) before = loaded("5", 1);
    g_autoptr(Position) start = loaded("5", 0);
    g_autoptr(Position) after = position_after(before, trail[2]);
    Scene scene = scene_of(after);

    g_assert_cmpuint(coins_motion(&scene).unweighed.suspicion[0], ==, GENUINE);
    scene.origin = start;
    scene.trail = trail;
    scene.trail_length = G_N_ELEMENTS(trail);
    g_assert_cmpuint(coins_motion(&scene).unweighed.suspicion[0], ==, EITHER);
}

static void test_a_known_weight_does_not_turn(void)
{
    g_autoptr(Position) position = coins("9", "fake=heavier coin=4");
    Scene scene = scene_of(position);
    scene.editing = TRUE;
    g_auto(Intent) again = click(&scene, 3);
    g_assert_true(position_equal(again.edit, position));
}

static void test_loading(void)
{
    g_autoptr(Position) position = loaded("12", 2);
    g_autoptr(Position) full = loaded("5", 2);
    g_autoptr(Position) left_full = position_after(full, coins_put(3, OFF_THE_PANS));
    Scene scene = scene_of(position);
    CoinsLayout layout = coins_layout(&scene);

    assert_plays(click(&scene, 7), coins_put(7, LEFT_PAN));
    assert_plays(click(&scene, 0), coins_put(0, RIGHT_PAN));
    assert_plays(click(&scene, 2), coins_put(2, OFF_THE_PANS));
    assert_plays(drag(&scene, 7, balance_reach(&layout.balance, RIGHT_PAN)),
                 coins_put(7, RIGHT_PAN));
    assert_plays(drag(&scene, 0, layout.table), coins_put(0, OFF_THE_PANS));
    assert_plays(press(&scene, BUTTON_CLEAR), coins_clear());

    scene = scene_of(left_full);
    assert_plays(click(&scene, 4), coins_put(4, RIGHT_PAN));
    scene = scene_of(full);
    assert_refused(click(&scene, 4), "A pan takes at most half of the coins");
}

static void test_weighing(void)
{
    g_autoptr(Position) empty = coins("12", NULL);
    g_autoptr(Position) even = loaded("12", 1);
    g_autoptr(Position) uneven = position_after(even, coins_put(5, LEFT_PAN));
    g_autoptr(Position) weighed = position_after(even, coins_weigh(PHASE_BALANCED));
    Scene scene = scene_of(even);

    assert_plays(press(&scene, BUTTON_WEIGH), coins_weigh(PHASE_BALANCED));
    scene = scene_of(empty);
    assert_refused(press(&scene, BUTTON_WEIGH), "Put at least one coin on each pan first");
    scene = scene_of(uneven);
    assert_refused(press(&scene, BUTTON_WEIGH),
                   "The pans need equally many coins, but the left has 2 and the right 1");
    scene = scene_of(weighed);
    assert_refused(press(&scene, BUTTON_WEIGH),
                   "These coins have just been weighed; change the pans first");
}

static Intent accuse(const char *marks, ItemId coin, Control guess)
{
    g_autoptr(Position) position = coins(marks, NULL);
    Scene scene = scene_of(position);
    CoinsLayout layout = coins_layout(&scene);
    return drag(&scene, coin, coins_control_area(&layout, guess));
}

static void test_naming(void)
{
    assert_plays(accuse("..L.", 2, BUTTON_LIGHTER), coins_name(2, LIGHTER));
    assert_refused(accuse("..L.", 2, BUTTON_HEAVIER), "Coin 3 cannot be heavier");
    assert_refused(accuse("..L.", 0, BUTTON_LIGHTER), "Coin 1 is known to be genuine");
    assert_refused(accuse("H.L.", 2, BUTTON_LIGHTER),
                   "Too soon to say: coin 1 could still be heavier");
    assert_refused(accuse("..?.", 2, BUTTON_HEAVIER),
                   "Too soon to say: coin 3 could still be lighter");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coins-board/every-size-fits", test_every_size_fits);
    g_test_add_func("/coins-board/any-change-is-drawn", test_any_change_is_drawn);
    g_test_add_func("/coins-board/secret-shows-only-in-set-up",
                    test_the_secret_shows_only_in_set_up);
    g_test_add_func("/coins-board/hint-keeps-the-outcome", test_a_hint_keeps_the_outcome);
    g_test_add_func("/coins-board/weighing-stays-struck-off", test_a_weighing_stays_struck_off);
    g_test_add_func("/coins-board/known-weight-does-not-turn", test_a_known_weight_does_not_turn);
    g_test_add_func("/coins-board/loading", test_loading);
    g_test_add_func("/coins-board/weighing", test_weighing);
    g_test_add_func("/coins-board/naming", test_naming);
    return g_test_run();
}
