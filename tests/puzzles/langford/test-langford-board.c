/* The layout, motion and handling of Langford's cards, without a display. */
#include "puzzles/langford/board/board.h"
#include "puzzles/langford/board/motion.h"
#include "puzzles/langford/langford.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#define SLOT(slot) item_of_slot(slot)
#define TRAY(card) item_in_tray(4, card)

static Position *row_of(const char *text)
{
    return position_of(&langford_puzzle, text, NULL, NULL);
}

static void assert_drag(const char *before, ItemId item, ItemId target, const char *after)
{
    g_autoptr(Position) position = row_of(before);
    for (int editing = FALSE; editing <= TRUE; editing++) {
        Scene scene = scene_at_rest(position, editing);
        g_auto(Intent) intent = scene_drag(&langford_board, &scene, item, target);
        g_autoptr(Position) outcome = intent_outcome(&scene, &intent);
        assert_position(outcome, after);
    }
}

static void assert_refused(ItemId item, guint slot, const char *reason, guint at_fault)
{
    g_autoptr(Position) position = row_of("0 0 0 1 0 1 0 0");
    for (int editing = FALSE; editing <= TRUE; editing++) {
        Scene scene = scene_at_rest(position, editing);
        g_auto(Intent) intent = scene_drag(&langford_board, &scene, item, SLOT(slot));
        g_assert_cmpstr(intent.refusal, ==, reason);
        g_assert_cmpuint(intent.at_fault, ==, slot_bit(at_fault));
        g_assert_true(intent.edit == NULL && intent.moves == NULL);
    }
}

static void test_every_size_fits(void)
{
    for (guint pairs = 1; pairs <= MOST_PAIRS; pairs++) {
        g_autoptr(Position) position = langford_position_new(&(CardRow){.pairs = pairs});
        Scene scene = scene_at_rest(position, TRUE);
        assert_fits_every_room(&langford_board, position);
        g_assert_cmpfloat(langford_layout(&scene).pitch, >=, 20);
    }
}

static void test_a_row_wraps_only_when_its_cards_would_be_small(void)
{
    g_autoptr(Position) position = langford_position_new(&(CardRow){.pairs = 7});
    Scene scene = scene_at_rest(position, TRUE);
    scene.width = scene.height = 385;
    g_assert_cmpuint(langford_layout(&scene).per_line, ==, 14);
    scene.width = 280;
    g_assert_cmpuint(langford_layout(&scene).per_line, ==, 7);
}

static void test_drags(void)
{
    assert_drag("0 0 0 0 0 0 0 0", TRAY(3), SLOT(2), "0 3 0 0 0 3 0 0");
    assert_drag("1 0 1 0 0 0 0 0", SLOT(1), SLOT(3), "0 0 1 0 1 0 0 0");
    assert_drag("1 0 1 0 0 0 0 0", SLOT(3), SLOT(8), "0 0 0 0 0 1 0 1");
    assert_drag("1 0 1 0 0 0 0 0", SLOT(3), NO_ITEM, "0 0 0 0 0 0 0 0");
    assert_drag("1 0 1 0 0 0 0 0", SLOT(1), TRAY(4), "0 0 0 0 0 0 0 0");
}

static void test_typed_faults_can_be_fixed(void)
{
    assert_drag("0 0 0 2 0 0 0 0", TRAY(2), SLOT(7), "0 0 0 2 0 0 2 0");
    assert_drag("0 0 0 2 0 0 0 0", TRAY(2), SLOT(1), "2 0 0 2 0 0 0 0");
    assert_drag("0 0 0 2 0 0 0 0", SLOT(4), NO_ITEM, "0 0 0 0 0 0 0 0");
    assert_drag("2 2 0 0 0 0 0 0", SLOT(2), SLOT(4), "2 0 0 2 0 0 0 0");
}

static void test_refusals(void)
{
    assert_refused(TRAY(2), 1, "Pair 2 needs slot 4, which holds card 1", 4);
    assert_refused(TRAY(4), 5, "The other 4 would need slot 10, but the row ends at 8", 5);
    assert_refused(SLOT(6), 2, "The other 1 would lie before the start of the row", 2);
}

static void test_clicks(void)
{
    g_autoptr(Position) position = row_of("1 0 1 0 0 0 0 0");
    Scene scene = scene_at_rest(position, FALSE);

    g_auto(Intent) no_pair = scene_click(&langford_board, &scene, SLOT(2));
    g_assert_nonnull(no_pair.advice);
    g_auto(Intent) taken = scene_click(&langford_board, &scene, TRAY(2));
    g_assert_cmpint(taken.selected, ==, TRAY(2));
    g_auto(Intent) refused = scene_click(&langford_board, &scene, SLOT(3));
    g_assert_nonnull(refused.refusal);
    g_auto(Intent) retried = scene_click(&langford_board, &scene, SLOT(2));
    g_autoptr(Position) laid = intent_outcome(&scene, &retried);
    assert_position(laid, "1 2 1 0 2 0 0 0");

    g_auto(Intent) once = scene_click(&langford_board, &scene, SLOT(3));
    g_assert_null(once.moves);
    g_auto(Intent) twice = scene_click(&langford_board, &scene, SLOT(3));
    g_autoptr(Position) lifted = intent_outcome(&scene, &twice);
    assert_position(lifted, "0 0 0 0 0 0 0 0");
}

static void assert_pick(const Scene *scene, ItemId item, CardRow expected)
{
    g_autoptr(Position) picked = langford_board.item_position(scene, item);
    g_autoptr(Position) wanted = langford_position_new(&expected);
    g_assert_true(picked != NULL && position_equal(picked, wanted));
}

static void test_practice_picks(void)
{
    g_autoptr(Position) consistent = row_of("1 2 1 0 2 0 0 0");
    g_autoptr(Position) rejected =
        langford_position_new(&(CardRow){4, {{0}, {1, 3}, {2, 5}, [4] = {4, 9}}});
    Move trail[] = {langford_move(1, 1), langford_move(2, 2), langford_move(4, 4)};
    g_autoptr(Position) empty = row_of("0 0 0 0 0 0 0 0");
    g_autoptr(Position) lone = row_of("0 0 0 1 0 0 0 0");
    Scene given = scene_at_rest(lone, TRUE), scene = scene_at_rest(consistent, TRUE);

    assert_pick(&given, SLOT(1), (CardRow){4, {{0}, {4, 0}, {1, 4}}});
    scene.origin = empty;
    scene.trail = trail;
    scene.trail_length = 2;

    assert_pick(&scene, TRAY(4), langford_card_row(rejected));
    assert_pick(&scene, SLOT(2), (CardRow){4, {{0}, {1, 3}, {0}, {2, 6}}});
    g_assert_null(langford_board.item_position(&scene, TRAY(1)));

    scene.from = scene.to = rejected;
    scene.trail_length = 3;
    assert_pick(&scene, TRAY(3), (CardRow){4, {{0}, {1, 3}, {2, 5}, {4, 8}}});
}

static void test_no_card_hides_another(void)
{
    g_autoptr(Position) position =
        langford_position_new(&(CardRow){4, {{0}, {3, 5}, {2, 5}, {6, 10}, {4, 9}}});
    Scene scene = scene_at_rest(position, TRUE);
    LangfordLayout layout = langford_layout(&scene);
    LangfordMotion motion = langford_motion(&scene, &layout);

    for (guint card = 1; card <= 4; card++) {
        Rect area = langford_card_now(&motion, card, RIGHT_CARD);
        g_assert_cmpfloat(area.x + area.width, <=, scene.width);
        for (guint other = 1; other < card; other++)
            g_assert_false(
                rect_contains(area, rect_centre(langford_card_now(&motion, other, RIGHT_CARD))));
    }
}

static void test_a_dragged_pair_keeps_its_spacing(void)
{
    g_autoptr(Position) position = row_of("0 0 0 0 0 0 0 0");
    Scene scene = scene_at_rest(position, TRUE);
    LangfordLayout layout = langford_layout(&scene);
    scene.progress = 0;
    scene.input_state.dragged = TRAY(3);
    scene.input_state.drag = (Point){-40, -30};

    LangfordMotion motion = langford_motion(&scene, &layout);
    g_assert_cmpfloat_with_epsilon(langford_card_now(&motion, 3, RIGHT_CARD).x -
                                       langford_card_now(&motion, 3, LEFT_CARD).x,
                                   4 * layout.pitch, 1e-6);
    Scene further = scene;
    further.input_state.drag.x = -80;
    g_assert_true(scenes_look_alike(&langford_board, &scene, &further, LAYER_STILL));
    further.input_state.hovered = SLOT(2);
    g_assert_false(scenes_look_alike(&langford_board, &scene, &further, LAYER_STILL));
}

static void test_the_trail_shows(void)
{
    g_autoptr(Position) position = row_of("4 1 0 1 0 4 0 0");
    Scene given = scene_at_rest(position, FALSE), laid = given;
    laid.trail = &(Move){langford_move(1, 2)};
    laid.trail_length = 1;
    Scene leaving = laid, hinted = laid;
    leaving.taking_back = TRUE;
    hinted.hint = &(Move){langford_move(3, 3)};

    g_assert_false(scenes_look_alike(&langford_board, &laid, &given, LAYER_MOVING));
    g_assert_false(scenes_look_alike(&langford_board, &laid, &leaving, LAYER_MOVING));
    g_assert_false(scenes_look_alike(&langford_board, &laid, &hinted, LAYER_MOVING));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/langford-board/every-size-fits", test_every_size_fits);
    g_test_add_func("/langford-board/drags", test_drags);
    g_test_add_func("/langford-board/typed-oddities", test_typed_faults_can_be_fixed);
    g_test_add_func("/langford-board/refusals", test_refusals);
    g_test_add_func("/langford-board/clicks", test_clicks);
    g_test_add_func("/langford-board/practice-picks", test_practice_picks);
    g_test_add_func("/langford-board/no-card-hides-another", test_no_card_hides_another);
    g_test_add_func("/langford-board/dragged-pair", test_a_dragged_pair_keeps_its_spacing);
    g_test_add_func("/langford-board/the-trail-shows", test_the_trail_shows);
    g_test_add_func("/langford-board/a-row-wraps-only-when-its-cards-would-be-small",
                    test_a_row_wraps_only_when_its_cards_would_be_small);
    return g_test_run();
}
