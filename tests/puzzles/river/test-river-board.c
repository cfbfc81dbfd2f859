/* The river's layout, handling and motion, without a display. */
#include "board/motion.h"
#include "puzzles/river/board/board.h"
#include "puzzles/river/board/motion.h"
#include "puzzles/river/river.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#include <math.h>

/* The items of 3 missionaries and 3 cannibals. */
enum { M1, M2, M3, C1, C2, C3, BOAT, ROW };

static const Board *const board = &missionaries_board; /* All three handle any river. */

static Scene scene_of(const Position *position, gboolean editing)
{
    return scene_of_size(position, editing, 790, 220);
}

static void assert_items_can_be_clicked(const Scene *scene)
{
    g_autoptr(GArray) items = scene_items(board, scene);
    Interaction interaction = interaction_new(board);
    Rect whole = {0, 0, scene->width, scene->height}, headings = river_layout(scene).headings;

    for (guint id = 0; id < items->len; id++) {
        Rect area = g_array_index(items, Item, id).area;
        g_assert_true(rect_contains(whole, (Point){area.x, area.y}));
        g_assert_true(rect_contains(whole, (Point){area.x + area.width, area.y + area.height}));
        g_assert_cmpfloat(area.y, >=, headings.y + headings.height);
        g_assert_cmpint(interaction_item_at(&interaction, scene, rect_centre(area)), ==, id);
        if (scene->width >= 790)
            g_assert_cmpfloat(area.width * area.height, >=, 24 * 24);
    }
}

static void assert_arrows_reach_every_item(Scene scene)
{
    g_autoptr(GArray) items = scene_items(board, &scene);
    g_assert_cmpuint(scene_count_reachable(board, scene), ==, items->len);
}

/* Tries random states, with the boat empty and with a random load. */
static void assert_usable(const Puzzle *puzzle, char *settings, GRand *random)
{
    static const double rooms[][2] = {{300, 180}, {460, 180}, {460, 300}, {330, 470}, {380, 430},
                                      {505, 435}, {790, 220}, {820, 410}, {500, 900}, {1900, 950}};
    g_autoptr(Position) usual = position_of(puzzle, NULL, settings, NULL);
    const RiverRules *rules = river_rules(usual);

    for (guint i = 0; i < 2 * G_N_ELEMENTS(rooms); i++) {
        Party state = (Party)g_rand_int(random) << 32 | g_rand_int(random);
        g_autoptr(Position) position = river_position_new(rules, state);
        Scene scene = scene_of(position, i % 2 == 0);
        Party load = river_by_the_boat(rules, river_state(position)) & state * 31;
        while (party_size(load) > (scene.editing ? 0 : river_seats(rules)))
            load &= load - 1;
        scene.width = rooms[i / 2][0];
        scene.height = rooms[i / 2][1];
        assert_arrows_reach_every_item(scene);
        scene.input_state.picked = load;
        assert_arrows_reach_every_item(scene);
        assert_items_can_be_clicked(&scene);
    }
    g_free(settings);
}

static void test_every_size_is_usable(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint boat = 1; boat <= 6; boat++) {
        for (guint size = boat - 1; size < 400; size += boat == 1 || boat == 6 ? 7 : 29)
            assert_usable(&missionaries_puzzle,
                          g_strdup_printf("missionaries=%u cannibals=%u boat=%u", 1 + size / 20,
                                          1 + size % 20, boat),
                          random);
        for (guint couples = 1; couples <= 6; couples++)
            assert_usable(&couples_puzzle, g_strdup_printf("couples=%u boat=%u", couples, boat),
                          random);
        assert_usable(&farmer_puzzle, g_strdup_printf("boat=%u", MIN(boat, 4)), random);
    }
}

static void test_edits(void)
{
    g_autoptr(Position) position = position_of(&missionaries_puzzle, NULL, NULL, NULL);
    g_autoptr(Position) farm = position_of(&farmer_puzzle, NULL, NULL, NULL);
    Scene scene = scene_of(position, TRUE), farm_scene = scene_of(farm, TRUE);

    g_auto(Intent) clicked = scene_click(board, &scene, M1);
    g_auto(Intent) across = scene_drag_to(board, &scene, C2, (Point){700, 150});
    g_auto(Intent) short_of_it = scene_drag_to(board, &scene, C2, (Point){300, 150});
    g_auto(Intent) boat = scene_drag_to(board, &scene, BOAT, (Point){700, 150});
    g_auto(Intent) with_farmer = scene_click(board, &farm_scene, boat_item(river_rules(farm)));
    assert_position(clicked.edit, "2,3,1");
    assert_position(across.edit, "3,2,1");
    g_assert_null(short_of_it.edit);
    assert_position(boat.edit, "3,3,0");
    assert_position(with_farmer.edit, "wolf goat cabbage");
}

static void test_boarding_and_rowing(void)
{
    g_autoptr(Position) position = position_of(&missionaries_puzzle, NULL, NULL, NULL);
    Interaction interaction = interaction_new(board);
    Scene scene = scene_of(position, FALSE);

    g_auto(Intent) first = scene_click(board, &scene, M1);
    g_auto(Intent) second =
        scene_drag_to(board, &scene, C1, scene_item_centre(board, &scene, BOAT));
    g_auto(Intent) third = scene_click(board, &scene, C2);
    g_assert_cmpuint(first.picked, ==, ITEM_BIT(M1));
    g_assert_null(second.refusal);
    g_assert_cmpstr(third.refusal, ==, "The boat has only 2 seats.");
    g_assert_cmpuint(scene.input_state.picked, ==, ITEM_BIT(M1) | ITEM_BIT(C1));

    g_auto(Intent) by_button = scene_click(board, &scene, ROW);
    g_auto(Intent) by_boat = scene_click(board, &scene, BOAT);
    g_auto(Intent) by_drag = scene_drag_to(board, &scene, BOAT, (Point){700, 150});
    g_auto(Intent) by_key = interaction_arrow(&interaction, &scene, 1, 0, TRUE);
    const Intent *const ways[] = {&by_button, &by_boat, &by_drag, &by_key};
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(Position) after =
            position_after(position, g_array_index(ways[i]->moves, Move, 0));
        assert_position(after, "2,2,0");
    }

    g_auto(Intent) clicked_out = scene_click(board, &scene, M1);
    g_auto(Intent) dragged_out = scene_drag_to(board, &scene, C1, (Point){20, 150});
    g_assert_cmpuint(clicked_out.picked, ==, ITEM_BIT(C1));
    g_assert_cmpuint(dragged_out.picked, ==, 0);
}

static void test_refusals_blame_the_harmed(void)
{
    static const struct {
        const Puzzle *puzzle;
        const char *text, *settings;
        ItemSet picked, at_fault;
        const char *refusal;
    } rows[] = {
        {&missionaries_puzzle, NULL, NULL, 0, 0, "cannot cross empty"},
        {&missionaries_puzzle, NULL, NULL, ITEM_BIT(M1), ITEM_BIT(M2) | ITEM_BIT(M3),
         "The start bank would be unsafe. 3 cannibals would outnumber 2 missionaries."},
        {&missionaries_puzzle, "3,1,1", NULL, ITEM_BIT(M2), ITEM_BIT(M2), "The far bank would be"},
        {&missionaries_puzzle, NULL, "boat=3", ITEM_BIT(M3) | ITEM_BIT(C1) | ITEM_BIT(C2),
         ITEM_BIT(M3), "The boat would be unsafe"},
        {&missionaries_puzzle, "1,3,1", NULL, ITEM_BIT(M1), ITEM_BIT(M1), "start bank is unsafe"},
        {&couples_puzzle, NULL, NULL, ITEM_BIT(1), 0, "Only the men row"},
        {&couples_puzzle, NULL, NULL, ITEM_BIT(0), ITEM_BIT(1), "Wife 1 would be"},
        /* Wife 3 would be harmed on the far bank too. She is marked, but not named. */
        {&couples_puzzle, "H1 W1 H2 W2 H3 boat", "couples=3", ITEM_BIT(0),
         ITEM_BIT(1) | ITEM_BIT(5), "The start bank would be unsafe. Wife 1 would be"},
        {&farmer_puzzle, NULL, NULL, ITEM_BIT(2), 0, "Only the farmer"},
        {&farmer_puzzle, NULL, NULL, ITEM_BIT(0), ITEM_BIT(2) | ITEM_BIT(3), "the wolf the goat"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) position =
            position_of(rows[i].puzzle, rows[i].text, rows[i].settings, NULL);
        Scene scene = scene_of(position, FALSE);
        scene.input_state.picked = rows[i].picked;
        g_auto(Intent) intent = scene_click(board, &scene, button_item(river_rules(position)));
        g_assert_null(intent.moves);
        assert_contains(intent.refusal, rows[i].refusal);
        g_assert_cmpuint(strlen(intent.refusal), <, 100);
        g_assert_cmpuint(scene.input_state.at_fault, ==, rows[i].at_fault);
        g_assert_cmpuint(scene.input_state.picked, ==, rows[i].picked);
    }
}

static Motion motion_of(const Scene *scene)
{
    RiverLayout layout = river_layout(scene);
    return river_motion(scene, &layout);
}

static gboolean has_figure_near(const Motion *motion, Point point, double distance)
{
    for (guint figure = M1; figure <= C3; figure++)
        if (hypot(motion->poses[figure].feet.x - point.x, motion->poses[figure].feet.y - point.y) <=
            distance)
            return TRUE;
    return FALSE;
}

/* The state sends the last missionary and cannibal, whichever were put in the boat. */
static void test_nobody_jumps_during_a_crossing(void)
{
    static const ItemSet loads[] = {0, ITEM_BIT(M1) | ITEM_BIT(C2), ITEM_BIT(C1) | ITEM_BIT(C2)};
    g_autoptr(Position) from = position_of(&missionaries_puzzle, "3,3,1", NULL, NULL);
    g_autoptr(Position) to = position_of(&missionaries_puzzle, "2,2,0", NULL, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(loads); i++) {
        Scene scene = scene_of(from, FALSE);
        scene.input_state.picked = loads[i];
        Motion last = motion_of(&scene);
        scene = scene_of(to, FALSE);
        scene.from = from;
        scene.picked_before = loads[i];
        for (guint step = 0; step <= 400; step++) {
            scene.progress = step / 400.0;
            Motion motion = motion_of(&scene);
            for (guint figure = M1; figure <= C3; figure++)
                g_assert_true(has_figure_near(&motion, last.poses[figure].feet, 8));
            if (step == 200)
                g_assert_true(motion.poses[M3].seated && motion.poses[C3].seated);
            last = motion;
        }
    }
}

static void test_only_one_move_is_rowed(void)
{
    static const struct {
        const char *to;
        gboolean one_move;
    } changes[] = {
        {"2,2,0", TRUE},  {"3,2,0", TRUE},  {"1,3,0", TRUE}, /* Unsafe, but a search tries it. */
        {"2,1,0", FALSE}, {"3,3,0", FALSE}, {"2,2,1", FALSE}, {"3,3,1", FALSE},
    };
    g_autoptr(Position) from = position_of(&missionaries_puzzle, "3,3,1", NULL, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(Position) to = position_of(&missionaries_puzzle, changes[i].to, NULL, NULL);
        Scene scene = scene_of(to, FALSE);
        Move move = 0;
        scene.from = from;
        scene.progress = 0.5;
        g_assert_cmpint(motion_of(&scene).is_crossing, ==, changes[i].one_move);
        g_assert_cmpint(find_move_between(from, to, &move), ==, changes[i].one_move);
        if (changes[i].one_move) {
            g_autoptr(Position) after = position_after_any(from, move);
            assert_position(after, changes[i].to);
        }
        scene.editing = TRUE;
        g_assert_false(motion_of(&scene).is_crossing);
    }
}

static void test_rules_name_the_boat(void)
{
    static const Puzzle *const puzzles[] = {&missionaries_puzzle, &couples_puzzle, &farmer_puzzle};
    for (gsize i = 0; i < G_N_ELEMENTS(puzzles); i++) {
        g_autoptr(Position) usual = position_of(puzzles[i], NULL, NULL, NULL);
        g_autoptr(Position) roomy = position_of(puzzles[i], NULL, "boat=3", NULL);
        g_autofree char *for_two = position_describe_rules(usual);
        g_autofree char *for_three = position_describe_rules(roomy);
        assert_contains(for_two, "Boat for 2. N");
        assert_contains(for_three, "Boat for 3. N");
        g_assert_cmpint(g_utf8_strlen(for_two, -1), <=, 58);
    }
}

/* With no input, as in Watch, the scene is that of Set Up, which has no button. */
static void test_the_button_waits_for_input(void)
{
    g_autoptr(Position) position = position_of(&missionaries_puzzle, NULL, NULL, NULL);
    Scene set_up = scene_of(position, TRUE), scene = scene_of(position, FALSE);
    g_assert_true(scenes_look_alike(board, &scene, &set_up, LAYER_STILL));
    scene.input_state.picked = set_up.input_state.picked = ITEM_BIT(M1);
    g_assert_false(scenes_look_alike(board, &scene, &set_up, LAYER_STILL));
}

static GBytes *thumbnail_pixels(const Position *position, const Palette *palette, double scale)
{
    Thumbnail shape = board->thumbnail(position);
    int width = (int)(shape.width * scale), height = (int)(shape.height * scale);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    board->draw_thumbnail(cr, position, (Rect){0, 0, width, height}, palette, NULL);
    cairo_destroy(cr);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                                 (gsize)cairo_image_surface_get_stride(surface) * height);
    cairo_surface_destroy(surface);
    return pixels;
}

static void assert_thumbnails_differ(const Puzzle *puzzle, const char *settings,
                                     const Palette *palette, double scale)
{
    g_autoptr(Position) start = position_of(puzzle, NULL, settings, NULL);
    g_autoptr(GArray) states = river_all_states(river_rules(start));
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < states->len; i++) {
        g_autoptr(Position) position =
            river_position_new(river_rules(start), g_array_index(states, Party, i));
        g_assert_true(g_hash_table_add(seen, thumbnail_pixels(position, palette, scale)));
    }
}

static void test_each_state_has_its_own_thumbnail(void)
{
    assert_thumbnails_differ(&missionaries_puzzle, NULL, &light_palette, 1);
    assert_thumbnails_differ(&missionaries_puzzle, NULL, &dark_palette, 0.4);
    assert_thumbnails_differ(&missionaries_puzzle, "missionaries=20", &dark_palette, 1);
    assert_thumbnails_differ(&couples_puzzle, "couples=3", &light_palette, 1);
    assert_thumbnails_differ(&farmer_puzzle, NULL, &dark_palette, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards/river/every-size-is-usable", test_every_size_is_usable);
    g_test_add_func("/boards/river/edits", test_edits);
    g_test_add_func("/boards/river/boarding-and-rowing", test_boarding_and_rowing);
    g_test_add_func("/boards/river/refusals-blame-the-harmed", test_refusals_blame_the_harmed);
    g_test_add_func("/boards/river/nobody-jumps", test_nobody_jumps_during_a_crossing);
    g_test_add_func("/boards/river/only-one-move-is-rowed", test_only_one_move_is_rowed);
    g_test_add_func("/boards/river/rules-name-the-boat", test_rules_name_the_boat);
    g_test_add_func("/boards/river/button-waits-for-input", test_the_button_waits_for_input);
    g_test_add_func("/boards/river/thumbnails-differ", test_each_state_has_its_own_thumbnail);
    return g_test_run();
}
