/* Moves as English and Japanese write them. The Japanese follows the Japan Shogi Association. */
#include "games.h"
#include "puzzle/text/text-input.h"
#include "puzzle/translation.h"
#include "puzzles/shogi/notation/move-reader.h"
#include "puzzles/shogi/notation/words.h"

#include <locale.h>

typedef struct {
    const char *game; /* Its last move is the one described. */
    const char *english, *japanese;
} Case;

static const Case cases[] = {
    {"startpos moves 3e2d", "▲S-2d", "▲２四銀"},
    {"startpos moves 1e1b", "▲Rx1b", "▲１二飛"},
    {"startpos moves 1e1b 1a1b", "△Kx1b", "△同玉"},
    {"startpos moves 1e1b 1a1b P*3c", "▲P*3c", "▲３三歩"},
    {"4k/5/5/2G2/K4 b G 1 moves G*3c", "▲G*3c", "▲３三金打"},
    {"4k/5/5/2G2/K4 b G 1 moves 3d3c", "▲G-3c", "▲３三金"},
    {"4k/5/5/2+P2/K4 b P 1 moves P*3c", "▲P*3c", "▲３三歩"},
    {"4k/P4/5/5/K4 b - 1 moves 5b5a+", "▲P-5a+", "▲５一歩成"},
    {"4k/S4/5/5/K4 b - 1 moves 5b5a", "▲S-5a=", "▲５一銀不成"},
    {"S3k/5/5/5/K4 b - 1 moves 5a4b", "▲S-4b=", "▲４二銀不成"},
    {"+S3k/5/5/5/K4 b - 1 moves 5a4a", "▲+S-4a", "▲４一成銀"},
    {"4k/5/5/5/K1+p2 w - 1 moves 3e2e", "△+P-2e", "△２五と"},
    /* The motion is enough. */
    {"4k/5/1G3/3G1/K4 b - 1 moves 2d3c", "▲G2d-3c", "▲３三金上"},
    {"4k/5/1G3/3G1/K4 b - 1 moves 4c3c", "▲G4c-3c", "▲３三金寄"},
    {"4k/1S3/5/2S2/K4 b - 1 moves 4b3c", "▲S4b-3c", "▲３三銀引"},
    {"4k/1S3/5/2S2/K4 b - 1 moves 3d3c", "▲S3d-3c", "▲３三銀上"},
    {"4k/1s3/5/3s1/K4 w - 1 moves 4b3c", "△S4b-3c", "△３三銀上"},
    {"4k/1s3/5/3s1/K4 w - 1 moves 2d3c", "△S2d-3c", "△３三銀引"},
    /* Both move in the same way. Gote's left is Sente's right. */
    {"4k/5/5/1G1G1/K4 b - 1 moves 4d3c", "▲G4d-3c", "▲３三金左"},
    {"4k/5/5/1G1G1/K4 b - 1 moves 2d3d", "▲G2d-3d", "▲３四金右"},
    {"4k/5/5/2GG1/K4 b - 1 moves 3d3c", "▲G3d-3c", "▲３三金直"},
    {"4k/5/5/2GG1/K4 b - 1 moves 2d3c", "▲G2d-3c", "▲３三金右"},
    {"4k/1g1g1/5/5/K4 w - 1 moves 4b3c", "△G4b-3c", "△３三金右"},
    {"4k/2ss1/5/5/K4 w - 1 moves 2b3c", "△S2b-3c", "△３三銀左"},
    {"4k/2ss1/5/5/K4 w - 1 moves 3b3c", "△S3b-3c", "△３三銀直"},
    /* A dragon or a horse is never said to go straight. */
    {"4k/5/5/1+R+R2/K4 b - 1 moves 3d3c", "▲+R3d-3c", "▲３三龍右"},
    {"4k/5/5/1+R+R2/K4 b - 1 moves 4d3c", "▲+R4d-3c", "▲３三龍左"},
    {"k4/5/5/2+B+B1/K4 w - 1 moves 5a4a 3d3c", "▲+B3d-3c", "▲３三馬左"},
    {"1g3/1S1S1/5/5/K3k w - 1 moves 4a3a 4b3a+", "▲S4bx3a+", "▲同銀左成"},
    /* A pinned piece counts. */
    {"r3k/5/5/G1G2/K4 b - 1 moves 3d4c", "▲G3d-4c", "▲４三金右"},
};

static void test_known_moves(const void *locale)
{
    g_assert_nonnull(setlocale(LC_ALL, locale));
    for (const Case *row = cases; row < cases + G_N_ELEMENTS(cases); row++) {
        ShogiGame game = game_of(row->game), before = shogi_game_taken_back(&game);
        g_autofree char *words = shogi_describe_move(&before, game.played[before.length].move);
        g_assert_cmpstr(words, ==, g_str_has_prefix(locale, "ja") ? row->japanese : row->english);
    }
}

static void check_every_move(const ShogiGame *game)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    for (guint i = shogi_list_moves(&game->position, moves); i-- > 0;) {
        g_autofree char *words = shogi_describe_move(game, moves[i]);
        g_autofree char *plain = text_input_normalise(words);
        g_autoptr(GError) error = NULL;
        ShogiMove read = NO_SHOGI_MOVE;
        shogi_read_move(plain, game, &read, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(read, ==, moves[i]);
    }
}

/* So no two moves of a position have the same words. */
static void test_moves_read_back(const void *locale)
{
    static const char *const starts[] = {SHOGI_OPENING, "4k/5/5/5/K4 b 2R2GP2b2sp 1",
                                         "2+r+rk/3+p+p/5/+S+S3/K+B1+B1 b 2G 1"};
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_assert_nonnull(setlocale(LC_ALL, locale));
    for (guint round = 0; round < 18; round++) {
        ShogiGame game = game_of(starts[round % G_N_ELEMENTS(starts)]);
        g_autofree char *start = sfen_format_game(&game);
        g_autoptr(GString) record = g_string_new(start);
        while (game.ending == ENDING_NONE && game.length < 50) {
            ShogiMove move = random_move(&game, random);
            g_autofree char *words = shogi_describe_move(&game, move);
            check_every_move(&game);
            g_string_append_printf(record, "\n%2u. %s", game.length + 1U, words);
            shogi_game_play(&game, move);
        }
        ShogiGame read = game_of(record->str);
        g_assert_cmpmem(&read, sizeof read, &game, sizeof game);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    translation_init();
    g_test_add_data_func("/shogi/words/known-moves/en", "C.UTF-8", test_known_moves);
    g_test_add_data_func("/shogi/words/known-moves/ja", "ja_JP.UTF-8", test_known_moves);
    g_test_add_data_func("/shogi/words/read-back/en", "C.UTF-8", test_moves_read_back);
    g_test_add_data_func("/shogi/words/read-back/ja", "ja_JP.UTF-8", test_moves_read_back);
    return g_test_run();
}
