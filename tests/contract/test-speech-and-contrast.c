/* What a screen reader says of each board, and the high-contrast palettes. */
#include "board/speech.h"
#include "config.h"
#include "contract/contract.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

enum { MOVES_WALKED = 12, MOST_KEYS = 3000 };

static char *description_of(const Board *board, const Position *position)
{
    Scene scene = scene_at_rest(position, FALSE);
    GString *speech = g_string_new(NULL);
    board->describe_position(&scene, speech);
    return g_string_free(speech, FALSE);
}

static void test_known_positions(const void *locale)
{
    g_assert_nonnull(setlocale(LC_ALL, locale));
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        const SpokenDescription *expected = &contract_of(entry->puzzle)->description;
        g_autoptr(Position) position = position_of_spec(entry->puzzle, &expected->position);
        g_autofree char *description = description_of(entry->board, position);
        g_assert_true(entry->board->puzzle == entry->puzzle);
        assert_contains(description,
                        g_str_has_prefix(locale, "ja") ? expected->japanese : expected->english);
    }
    setlocale(LC_ALL, "C.UTF-8");
}

static void assert_move_is_announced(const Board *board, const Position *before,
                                     const GArray *moves, const Position *after)
{
    Scene scene = scene_at_rest(after, FALSE);
    scene.origin = before;
    scene.trail = (const void *)moves->data;
    scene.trail_length = moves->len;
    g_autofree char *move = speech_latest_move(board, &scene);
    g_autofree char *was = description_of(board, before);
    g_autofree char *now = description_of(board, after);

    g_assert_cmpstr(move, !=, NULL);
    g_assert_cmpstr(move, !=, "");
    g_assert_cmpstr(now, !=, was);
}

/* Presses random keys, and checks that each item and each move is described. */
static void test_moves_by_key(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(8);
        g_autoptr(Position) position = puzzle_load_example(entry->puzzle, entry->puzzle->examples);
        Interaction interaction = interaction_new(entry->board);
        Scene scene = scene_at_rest(position, FALSE);
        guint announced = 0;

        interaction_cancel(&interaction, &scene);
        for (guint keys = 0; keys < MOST_KEYS && announced < MOVES_WALKED; keys++) {
            int key = g_rand_int_range(random, 0, 6), sign = key % 2 == 0 ? 1 : -1;
            g_auto(Intent) intent =
                key >= 4 ? interaction_activate(&interaction, &scene)
                         : interaction_arrow(&interaction, &scene, key < 2 ? sign : 0,
                                             key < 2 ? 0 : sign, FALSE);
            g_autofree char *item = entry->board->describe_item(&scene, scene.input_state.focused);
            g_assert_cmpstr(item, !=, "");
            if (intent.moves == NULL || intent.moves->len == 0)
                continue;
            g_autoptr(Position) after = intent_outcome(&scene, &intent);
            assert_move_is_announced(entry->board, position, intent.moves, after);
            announced++;
            position_set(&position, after);
            scene.from = scene.to = scene.origin = position;
            interaction_cancel(&interaction, &scene);
        }
        g_assert_cmpuint(announced, >, 1);
    }
}

/* Contrast, as WCAG 2 defines it */

static double luminance(Colour colour)
{
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (guint i = 0; i < 3; i++) {
        double level = (colour >> (24 - 8 * i) & 0xff) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(Colour a, Colour b)
{
    return (MAX(luminance(a), luminance(b)) + 0.05) / (MIN(luminance(a), luminance(b)) + 0.05);
}

static void test_contrast(const void *data)
{
    const Palette *palette = data;
    const Colour window = palette->dark ? 0x242424ff : 0xfafafaff;
    const Colour backgrounds[] = {window, palette->paper, palette->tray, palette->piece,
                                  palette->settled_piece};
    const Colour foregrounds[] = {palette->accent,  palette->success, palette->danger,
                                  palette->warning, palette->line,    palette->highlight};

    g_assert_cmpfloat_with_epsilon(contrast(0x767676ff, 0xffffffff), 4.54, 0.01);
    for (gsize i = 0; i < G_N_ELEMENTS(backgrounds); i++) {
        g_assert_cmpfloat(contrast(palette->text, backgrounds[i]), >=, 7);
        g_assert_cmpfloat(contrast(palette->dim_text, backgrounds[i]), >=, 7);
        for (gsize foreground = 0; foreground < G_N_ELEMENTS(foregrounds); foreground++)
            g_assert_cmpfloat(contrast(foregrounds[foreground], backgrounds[i]), >=, 4.5);
        for (guint each = 0; each < SERIES_LENGTH; each++)
            g_assert_cmpfloat(contrast(palette->series[each], backgrounds[i]), >=, 4.5);
    }
    g_assert_cmpfloat(contrast(palette->on_accent, palette->accent), >=, 7);
    for (guint each = 0; each < SERIES_LENGTH; each++)
        g_assert_cmpfloat(contrast(palette->on_accent, palette->series[each]), >=, 7);
}

/* The board must draw the focused item differently in every palette. */
static void test_focus_shows(void)
{
    const Palette *palettes[] = {&light_palette, &strong_light_palette, &strong_dark_palette};
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autoptr(Position) position = puzzle_load_example(entry->puzzle, entry->puzzle->examples);
        for (gsize i = 0; i < G_N_ELEMENTS(palettes); i++) {
            Scene plain = scene_at_rest(position, TRUE);
            plain.palette = palettes[i];
            Scene focused = plain;
            focused.input_state.focused = (ItemId)i;
            g_assert_false(scenes_look_alike(entry->board, &plain, &focused, LAYER_MOVING));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    /* GLib decides at its first lookup with a context whether it will ever translate one. */
    g_test_add_data_func("/speech/japanese", "ja_JP.UTF-8", test_known_positions);
    g_test_add_data_func("/speech/english", "C.UTF-8", test_known_positions);
    g_test_add_func("/speech/moves-by-key", test_moves_by_key);
    g_test_add_data_func("/contrast/light", &strong_light_palette, test_contrast);
    g_test_add_data_func("/contrast/dark", &strong_dark_palette, test_contrast);
    g_test_add_func("/contrast/focus-shows", test_focus_shows);
    return g_test_run();
}
