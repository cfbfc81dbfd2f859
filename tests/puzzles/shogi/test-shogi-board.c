/* The shogi board, driven and drawn without a display. */
#include "board/piece-style.h"
#include "puzzles/shogi/board/board.h"
#include "puzzles/shogi/board/editing.h"
#include "puzzles/shogi/board/layout.h"
#include "puzzles/shogi/board/motion.h"
#include "puzzles/shogi/board/words.h"
#include "puzzles/shogi/shogi.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#define OPENING "rbsgk/4p/5/P4/KGSBR b - 1"
#define SHUFFLE " 5e4d 1a2b 4d5e 2b1a"
#define RANDOM_MOVES 120
#define RANDOM_EDITS 3000

static const Board *const board = &shogi_board;

static ItemId at(const char *name)
{
    return (name[1] - 'a') * 5 + ('5' - name[0]);
}

static Position *position_from(const char *text)
{
    Position *position = shogi_puzzle.create(text, NULL, NULL);
    g_assert_nonnull(position);
    return position;
}

static void assert_leads_to(const Scene *scene, Intent taken, const char *text)
{
    g_auto(Intent) intent = taken;
    g_autoptr(Position) outcome = intent_outcome(scene, &intent);
    g_autofree char *written = shogi_puzzle.notation.format(outcome);
    g_assert_true(g_str_has_suffix(written, text));
}

static void assert_does_nothing(Intent taken)
{
    g_auto(Intent) intent = taken;
    g_assert_true(intent.moves == NULL && intent.edit == NULL && intent.refusal == NULL);
}

static void assert_refused(Intent taken, const char *reason)
{
    g_auto(Intent) intent = taken;
    g_assert_true(intent.moves == NULL && intent.edit == NULL);
    assert_contains(intent.refusal, reason);
}

static Intent use_tool(Scene *scene, ShogiTool tool, ItemId item)
{
    Interaction interaction = interaction_new(board);
    scene->input_state.selected = item;
    if (!interaction_can_use(scene, &shogi_tools[tool]))
        return (Intent){0};
    return interaction_interpret(&interaction, scene, &(Input){INPUT_TOOL, item, .tool = tool});
}

/* Drags from every item to every square, and answers each promotion both ways. */
static guint count_moves_by_pointer(const Position *position, gboolean is_turned)
{
    guint count = 0;
    for (ItemId from = 0; from < SHOGI_ITEMS - SLOTS; from++) {
        for (ItemId to = 0; to < SHOGI_SQUARES; to++) {
            Scene scene = scene_at_rest(position, FALSE);
            scene.is_turned = is_turned;
            g_auto(Intent) intent = scene_drag(board, &scene, from, to);
            PromotionChoice choice;
            if (intent.moves != NULL) {
                position_unref(intent_outcome(&scene, &intent));
                count++;
            }
            for (int promotes = 0; promotes <= 1 && shogi_promotion_choice(&scene, &choice);
                 promotes++) {
                Scene asked = scene;
                g_auto(Intent) answer =
                    scene_click(board, &asked, promotes ? choice.promoting : choice.declining);
                g_assert_cmpuint(g_array_index(answer.moves, Move, 0), ==,
                                 move_between((guint)from, (guint)to, promotes));
                position_unref(intent_outcome(&asked, &answer));
                count++;
            }
        }
    }
    return count;
}

static void test_makes_exactly_the_legal_moves(void)
{
    static const char *const texts[] = {OPENING, "4k/K1Rsg/3bp/1SBp1/4g b R 1",
                                        "k4/5/1r3/2s1p/K4 w Gbp 1"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Position) position = position_from(texts[i]);
        ShogiPosition pieces = shogi_position_in_state(position->state);
        g_assert_cmpuint(count_moves_by_pointer(position, i % 2), ==, shogi_count_moves(&pieces));
    }
}

static void test_promotion(void)
{
    g_autoptr(Position) position = position_from("4k/PS3/5/5/K4 b - 1");
    Scene scene = scene_at_rest(position, FALSE);
    Interaction interaction = interaction_new(board);

    assert_leads_to(&scene, scene_drag(board, &scene, at("5b"), at("5a")), "5b5a+");
    assert_does_nothing(scene_drag(board, &scene, at("4b"), at("4a")));
    assert_does_nothing(scene_click(board, &scene, at("3d")));
    assert_does_nothing(scene_click(board, &scene, at("4a")));

    assert_does_nothing(scene_click(board, &scene, at("4b")));
    assert_does_nothing(scene_click(board, &scene, at("4a")));
    assert_does_nothing(interaction_arrow(&interaction, &scene, 0, 1, FALSE));
    g_autofree char *words = board->describe_item(&scene, scene.input_state.focused);
    g_assert_cmpstr(words, ==, "Do not promote");
    assert_leads_to(&scene, interaction_activate(&interaction, &scene), "4b4a");
}

static void test_refusals(void)
{
    g_autoptr(Position) position = position_from("4k/5/5/P4/K4 b Pg 1");
    g_autoptr(Position) mated = position_from("4k/4G/4P/5/K4 w - 1");
    Scene scene = scene_at_rest(position, FALSE);

    assert_refused(scene_click(board, &scene, at("1a")), "Gote’s piece");
    assert_refused(scene_drag(board, &scene, slot_item(HOLDER_SENTE, PIECE_PAWN), at("5b")),
                   "file");
    g_assert_true(scene.input_state.at_fault == ITEM_BIT(at("5b")));
    scene = scene_at_rest(mated, FALSE);
    assert_refused(scene_click(board, &scene, at("1a")), "The game is over");
}

static void test_editing(void)
{
    g_autoptr(Position) position = position_from("4k/5/2+S2/5/K4 b g 1");
    Scene scene = scene_at_rest(position, TRUE);
    ItemId silver = at("3c"), rook = slot_item(HOLDER_BOX, PIECE_ROOK);

    assert_leads_to(&scene, scene_drag(board, &scene, silver, at("5e")), "4k/5/2K2/5/+S4 b g 1");
    assert_leads_to(&scene, scene_drag(board, &scene, silver, slot_item(HOLDER_GOTE, PIECE_PAWN)),
                    "4k/5/5/5/K4 b gs 1");
    assert_leads_to(&scene, scene_drag(board, &scene, silver, NO_ITEM), "4k/5/5/5/K4 b g 1");
    assert_leads_to(&scene, scene_drag(board, &scene, rook, silver), "4k/5/2R2/5/K4 b g 1");
    assert_refused(scene_drag(board, &scene, rook, at("1a")), "king");
    assert_refused(scene_drag(board, &scene, at("1a"), rook), "king");
    assert_does_nothing(scene_click(board, &scene, slot_item(HOLDER_GOTE, PIECE_GOLD)));
    assert_leads_to(&scene, scene_click(board, &scene, at("5a")), "g3k/5/2+S2/5/K4 b - 1");

    assert_leads_to(&scene, use_tool(&scene, TOOL_FLIP, silver), "4k/5/2S2/5/K4 b g 1");
    assert_leads_to(&scene, use_tool(&scene, TOOL_CHANGE_OWNER, silver), "4k/5/2+s2/5/K4 b g 1");
    assert_leads_to(&scene, use_tool(&scene, TOOL_TO_HAND, silver), "4k/5/5/5/K4 b Sg 1");
    assert_leads_to(&scene, use_tool(&scene, TOOL_REMOVE, silver), "4k/5/5/5/K4 b g 1");
    assert_leads_to(&scene, use_tool(&scene, TOOL_PASS_TURN, NO_ITEM), "4k/5/2+S2/5/K4 w g 1");
    assert_leads_to(&scene, use_tool(&scene, TOOL_CLEAR, NO_ITEM), "4k/5/5/5/K4 b - 1");
    assert_leads_to(&scene, use_tool(&scene, TOOL_OPENING, NO_ITEM), OPENING);
}

static void test_edits_and_history(void)
{
    g_autoptr(Position) position = position_from(OPENING " moves 5d5c 1b1c");
    Scene scene = scene_at_rest(position, TRUE);

    assert_does_nothing(scene_click(board, &scene, at("5c")));
    assert_leads_to(&scene, use_tool(&scene, TOOL_TAKE_BACK, NO_ITEM), OPENING " moves 5d5c");
    assert_leads_to(&scene, use_tool(&scene, TOOL_REMOVE, at("5c")), "rbsgk/5/4p/5/KGSBR b - 1");
}

/* The reader refuses a position without its kings, or with more pieces than the set has. */
static void test_random_edits_keep_the_set(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    g_autoptr(Position) position = position_from(OPENING);
    guint edits = 0;

    for (guint i = 0; i < RANDOM_EDITS; i++) {
        Scene scene = scene_at_rest(position, TRUE);
        ItemId item = g_rand_int_range(random, 0, SHOGI_ITEMS);
        g_auto(Intent) intent =
            i % 8 == 0
                ? use_tool(&scene, (ShogiTool)g_rand_int_range(random, 0, SHOGI_TOOLS), item)
                : scene_drag(board, &scene, item, g_rand_int_range(random, NO_ITEM, SHOGI_ITEMS));
        if (intent.edit == NULL)
            continue;
        g_autofree char *text = shogi_puzzle.notation.format(intent.edit);
        g_autoptr(Position) read = position_from(text);
        g_assert_true(position_equal(read, intent.edit));
        position_set(&position, read);
        edits++;
    }
    g_assert_cmpuint(edits, >, RANDOM_EDITS / 10);
}

/* Only the piece that moves and the one that it captures are in motion, even if they are alike. */
static void test_motion(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Position) position = position_from(OPENING);

    for (guint i = 0; i < RANDOM_MOVES; i++) {
        ShogiPosition before = shogi_position_in_state(position->state);
        ShogiMove moves[MOST_SHOGI_MOVES];
        Move move = moves[g_rand_int_range(random, 0, (int)shogi_list_moves(&before, moves))];
        g_autoptr(Position) after = position_after(position, move);
        Scene scene = scene_at_rest(after, FALSE);
        scene.from = position;
        scene.progress = 0;
        ShogiLayout layout = shogi_layout(&scene);
        ShogiMotion start = shogi_motion(&scene, &layout);
        scene.progress = 0.9999;
        ShogiMotion end = shogi_motion(&scene, &layout);

        g_assert_cmpuint(start.moving_count, ==,
                         1 + (shogi_captured_type(&before, move) != NO_PIECE));
        g_assert_true(
            rect_contains(shogi_item_area(&layout, shogi_origin_item(before.to_move, move)),
                          start.moving[start.moving_count - 1].pose.centre));
        g_assert_true(rect_contains(shogi_item_area(&layout, (ItemId)move_to(move)),
                                    end.moving[end.moving_count - 1].pose.centre));
        position_set(&position, position_is_goal(after) ? position : after);
    }
}

static void test_remarks(void)
{
    static const char *const cases[][2] = {
        {OPENING, NULL},
        {OPENING " moves 1e1b", "Check"},
        {"4k/4G/4P/5/K4 w - 1", "Gote is checkmated."},
        {"4k/2G2/4G/5/K4 w - 1", "Gote has no legal move, and so loses."},
        {OPENING " moves" SHUFFLE SHUFFLE, "Same position 3 times; at 4, Sente loses"},
        {OPENING " moves" SHUFFLE SHUFFLE SHUFFLE,
         "Sente loses: the position occurred four times."},
        {"4k/5/1r3/5/K4 w - 1 moves 4c5c 5e4e 5c4c 4e5e 4c5c 5e4e 5c4c 4e5e 4c5c 5e4e 5c4c 4e5e",
         "Gote loses by perpetual check."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) position = position_from(cases[i][0]);
        g_autofree char *remark = shogi_remark(position);
        g_assert_cmpstr(remark, ==, cases[i][1]);
    }
}

static void test_layout(void)
{
    g_autoptr(Position) position = position_from(OPENING);
    assert_fits_every_room(board, position);
    for (int editing = FALSE; editing <= TRUE; editing++) {
        for (int is_tall = FALSE; is_tall <= TRUE; is_tall++) {
            Scene scene = scene_of_size(position, editing, 300, is_tall ? 700 : 180);
            scene.shows_values = TRUE;
            scene.is_turned = !editing;
            assert_items_fit(board, &scene);
            g_assert_cmpuint(scene_count_reachable(board, scene), ==, editing ? 40 : 35);
            g_assert_cmpint(scene_item_centre(board, &scene, at("1a")).y >
                                scene_item_centre(board, &scene, at("1e")).y,
                            ==, scene.is_turned);
        }
    }
}

/* This is the board's room in a window of 1024 by 600 with the list of tabs. */
static void test_panel_fits_a_small_screen(void)
{
    g_autoptr(Position) position = position_from(OPENING);
    for (int editing = FALSE; editing <= TRUE; editing++) {
        Scene scene = scene_of_size(position, editing, 530, 430);
        scene.shows_values = TRUE;
        g_assert_cmpfloat(shogi_layout(&scene).game.panel.height, >, 0);
    }
}

static void test_exercise_hides_check(void)
{
    g_autoptr(Position) position = position_from("4k/4G/4P/5/K4 w - 1");
    Scene plain = scene_at_rest(position, FALSE), neutral = plain;
    g_autoptr(GString) speech = g_string_new(NULL);

    neutral.is_neutral = TRUE;
    board->describe_position(&neutral, speech);
    g_assert_false(g_str_has_prefix(speech->str, "Gote is checkmated"));
    g_assert_false(scenes_look_alike(board, &plain, &neutral, LAYER_MOVING));
}

static GBytes *thumbnail_of(const Position *position)
{
    enum { WIDTH = 116, HEIGHT = 86, STRIDE = 4 * WIDTH, SIZE = STRIDE * HEIGHT };
    guchar *pixels = g_malloc0(SIZE);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, STRIDE);
    cairo_t *cr = cairo_create(surface);
    board->draw_thumbnail(cr, position, (Rect){0, 0, WIDTH, HEIGHT}, &light_palette, NULL);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return g_bytes_new_take(pixels, SIZE);
}

static void test_piece_style(void)
{
    g_autoptr(Position) position = position_from(OPENING);
    g_assert_true(piece_style_choose("kanji"));
    g_assert_cmpint(piece_style(), ==, PIECES_KANJI);
    g_autoptr(GBytes) kanji = thumbnail_of(position);
    g_assert_false(piece_style_choose("auto"));
    g_assert_cmpint(piece_style(), ==, PIECES_LETTERS);
    g_autoptr(GBytes) letters = thumbnail_of(position);
    g_assert_false(g_bytes_equal(kanji, letters));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shogi/board/legal-moves", test_makes_exactly_the_legal_moves);
    g_test_add_func("/shogi/board/promotion", test_promotion);
    g_test_add_func("/shogi/board/refusals", test_refusals);
    g_test_add_func("/shogi/board/editing", test_editing);
    g_test_add_func("/shogi/board/edits-and-history", test_edits_and_history);
    g_test_add_func("/shogi/board/random-edits", test_random_edits_keep_the_set);
    g_test_add_func("/shogi/board/motion", test_motion);
    g_test_add_func("/shogi/board/remarks", test_remarks);
    g_test_add_func("/shogi/board/layout", test_layout);
    g_test_add_func("/shogi/board/small-screen", test_panel_fits_a_small_screen);
    g_test_add_func("/shogi/board/exercise", test_exercise_hides_check);
    g_test_add_func("/shogi/board/piece-style", test_piece_style);
    return g_test_run();
}
