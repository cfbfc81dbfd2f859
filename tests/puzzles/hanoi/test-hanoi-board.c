/* The Tower of Hanoi's layout, motion and handling, without a display. */
#include "puzzles/hanoi/board/board.h"
#include "puzzles/hanoi/board/motion.h"
#include "puzzles/hanoi/hanoi.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#define ON(peg, level) ((Slot){FALSE, (peg) - 'A', level})
#define IN_GOAL(peg, level) ((Slot){TRUE, (peg) - 'A', level})

static Scene scene_of(const Position *position, gboolean editing)
{
    return scene_of_size(position, editing, 790, 220);
}

static Position *of_size(guint size)
{
    g_autofree char *settings = g_strdup_printf("disks=%u pegs=%u", 1 + size / 2, 3 + size % 2);
    return position_of(&hanoi_puzzle, NULL, settings, NULL);
}

static void assert_fits(const Scene *scene)
{
    g_autoptr(GArray) items = scene_items(&hanoi_board, scene);
    Rect state = hanoi_layout(scene).state;
    assert_items_fit(&hanoi_board, scene);
    g_assert_cmpfloat(state.y + state.height, <=, scene->height);
    for (guint id = 0; id < items->len; id++) {
        Rect area = items_area(items, (ItemId)id);
        g_assert_cmpfloat(area.y + area.height, <=, state.y);
        if (scene->width >= 790 && g_array_index(items, Item, id).draggable) {
            g_assert_cmpfloat(area.height, >=, 12);
            g_assert_cmpfloat(area.width, >=, 44);
        }
    }
}

static void test_every_size_fits(void)
{
    static const double rooms[][2] = {{300, 180}, {460, 180}, {460, 300}, {330, 470}, {380, 430},
                                      {505, 435}, {790, 220}, {820, 410}, {500, 900}, {1900, 950}};
    for (guint size = 0; size < 24; size++) {
        g_autoptr(Position) position = of_size(size);
        Scene scene = scene_of(position, TRUE);
        for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++) {
            scene.width = rooms[i][0];
            scene.height = rooms[i][1];
            assert_fits(&scene);
        }
    }
}

static void test_keyboard_reaches_every_slot(void)
{
    for (guint size = 0; size < 24; size++) {
        g_autoptr(Position) position = of_size(size);
        Scene scene = scene_of(position, TRUE);
        for (guint height = 220; height < 1000; height *= 2) {
            scene.height = height;
            g_assert_cmpuint(scene_count_reachable(&hanoi_board, scene), ==,
                             (gsize)2 * slot_count(position));
        }
    }
}

static Intent drag(Scene *scene, Slot from, Slot to)
{
    return scene_drag(&hanoi_board, scene, slot_item(scene->to, from), slot_item(scene->to, to));
}

static Intent click(Scene *scene, Slot slot)
{
    return drag(scene, slot, slot);
}

static void assert_nothing(Intent intent)
{
    g_assert_true(intent.edit == NULL && intent.moves == NULL && intent.refusal == NULL);
}

static void assert_edit(Intent taken, const char *start, const char *settings)
{
    g_auto(Intent) intent = taken;
    g_autoptr(Position) expected = position_of(&hanoi_puzzle, start, settings, NULL);
    g_assert_true(position_equal(intent.edit, expected));
}

static void assert_move(Intent taken, char source, char target)
{
    g_auto(Intent) intent = taken;
    g_assert_cmpuint(intent.moves->len, ==, 1);
    g_assert_cmpuint(g_array_index(intent.moves, Move, 0), ==,
                     hanoi_move(source - 'A', target - 'A'));
}

static void assert_refusal(Intent taken, const char *reason)
{
    g_auto(Intent) intent = taken;
    g_assert_null(intent.moves);
    assert_contains(intent.refusal, reason);
}

static void test_edits(void)
{
    g_autoptr(Position) position = position_of(&hanoi_puzzle, "BAA", NULL, NULL);
    Scene scene = scene_of(position, TRUE);

    assert_edit(drag(&scene, ON('A', 0), ON('B', 3)), "BAB", NULL);
    assert_edit(drag(&scene, IN_GOAL('C', 1), IN_GOAL('A', 0)), "BAA", "goal=CAC");
    assert_nothing(drag(&scene, ON('A', 0), IN_GOAL('B', 0)));
    assert_nothing(drag(&scene, ON('A', 0), ON('A', 2)));
    assert_nothing(drag(&scene, ON('C', 0), ON('A', 0)));

    assert_nothing(click(&scene, ON('A', 0)));
    assert_nothing(click(&scene, ON('A', 1)));
    assert_edit(click(&scene, ON('B', 0)), "BBA", NULL);
    assert_nothing(click(&scene, ON('A', 0)));
    assert_nothing(click(&scene, ON('A', 0)));
    g_assert_cmpint(scene.input_state.selected, ==, NO_ITEM);
}

static void test_play_by_pointer(void)
{
    g_autoptr(Position) position = position_of(&hanoi_puzzle, "BAA", NULL, NULL);
    Scene scene = scene_of(position, FALSE);

    assert_move(drag(&scene, ON('A', 1), ON('C', 2)), 'A', 'C');
    assert_nothing(drag(&scene, ON('A', 1), ON('A', 3)));
    assert_refusal(drag(&scene, ON('A', 0), ON('C', 0)), "Disk 3 is under disk 2");
    assert_refusal(drag(&scene, ON('A', 1), ON('B', 1)), "Disk 2 cannot lie on disk 1");
    g_assert_cmpuint(scene.input_state.at_fault, ==,
                     ITEM_BIT(slot_item(position, ON('A', 1))) |
                         ITEM_BIT(slot_item(position, ON('B', 0))));
    assert_refusal(click(&scene, ON('C', 1)), "Peg C has no disk");

    assert_nothing(click(&scene, ON('A', 0)));
    g_assert_cmpuint(scene.input_state.picked, ==, ITEM_BIT(slot_item(position, ON('A', 1))));
    assert_nothing(click(&scene, ON('A', 3)));
    g_assert_cmpuint(scene.input_state.picked, ==, 0);
    assert_nothing(click(&scene, ON('B', 2)));
    assert_move(drag(&scene, ON('A', 2), ON('A', 3)), 'B', 'A'); /* An unsteady click. */
}

static void test_play_by_keys(void)
{
    g_autoptr(Position) position = position_of(&hanoi_puzzle, "AAA", NULL, NULL);
    Interaction interaction = interaction_new(&hanoi_board);
    Scene scene = scene_of(position, FALSE);
    interaction_cancel(&interaction, &scene);

    assert_nothing(interaction_arrow(&interaction, &scene, 0, 1, FALSE));
    g_assert_cmpuint(scene.input_state.picked, ==, 0);
    assert_nothing(interaction_arrow(&interaction, &scene, 0, -1, FALSE));
    for (guint i = 0; i < 3; i++)
        assert_nothing(interaction_arrow(&interaction, &scene, 1, 0, FALSE));
    assert_move(interaction_arrow(&interaction, &scene, 0, 1, FALSE), 'A', 'C');
}

static void test_disks_fly_over_the_rods(void)
{
    g_autoptr(Position) before = position_of(&hanoi_puzzle, "BBA", NULL, NULL);
    g_autoptr(Position) after = position_of(&hanoi_puzzle, "BBC", NULL, NULL);
    Scene scene = scene_of(after, FALSE);
    Rack rack = hanoi_layout(&scene).board;
    Rect last = rack_disk(&rack, 2, ON('A', 0));

    scene.from = before;
    for (guint frame = 0; frame <= 200; frame++) {
        scene.progress = frame / 200.0;
        Motion motion = motion_new(&scene, &rack, FALSE);
        Rect place = motion_place(&motion, 2);
        double off_a_rod = MIN(place.x - rack_disk(&rack, 2, ON('A', 0)).x,
                               rack_disk(&rack, 2, ON('C', 0)).x - place.x);
        g_assert_true(off_a_rod < rack.pitch / 2 || place.y + place.height < rack_rod(&rack, 0).y);
        g_assert_cmpfloat(ABS(place.x - last.x) + ABS(place.y - last.y), <, rack.pitch / 2);
        g_assert_false(motion_involves(&motion, 0));
        last = place;
    }
    g_assert_cmpfloat(last.x, ==, rack_disk(&rack, 2, ON('C', 0)).x);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards/hanoi/every-size-fits", test_every_size_fits);
    g_test_add_func("/boards/hanoi/keyboard-reaches-every-slot", test_keyboard_reaches_every_slot);
    g_test_add_func("/boards/hanoi/edits", test_edits);
    g_test_add_func("/boards/hanoi/play-by-pointer", test_play_by_pointer);
    g_test_add_func("/boards/hanoi/play-by-keys", test_play_by_keys);
    g_test_add_func("/boards/hanoi/disks-fly-over-the-rods", test_disks_fly_over_the_rods);
    return g_test_run();
}
