/* The evaluation, the engine and their training. */
#include "games.h"
#include "puzzles/shogi/learning/trainer.h"
#include "puzzles/shogi/solver/engine.h"
#include "puzzles/shogi/solver/exchange.h"
#include "puzzles/shogi/solver/mating-drop.h"
#include "puzzles/shogi/weights.h"

#include <string.h>

#define SMALL_TABLE ((gsize)256 * 1024)

/* Checks every unfinished position of some games of random moves. */
static void check_random_games(guint games, void (*check)(const ShogiGame *game, void *data),
                               void *data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    for (guint i = 0; i < games; i++) {
        ShogiGame game = shogi_opening_game();
        while (game.ending == ENDING_NONE && game.length < 60) {
            check(&game, data);
            shogi_game_play(&game, random_move(&game, random));
        }
    }
}

/* Reflects the board from left to right and, if `swaps_sides`, also from top to bottom. */
static ShogiPosition reflect(const ShogiPosition *position, gboolean swaps_sides)
{
    ShogiPosition image = shogi_empty_position();
    for (Squares pieces = shogi_occupied(position); pieces != 0;) {
        guint square = squares_take(&pieces), row = square_row(square);
        ShogiPiece piece = position->squares[square];
        shogi_put(&image, square_at(4 - square_column(square), swaps_sides ? 4 - row : row),
                  piece_of(piece_owner(piece) ^ swaps_sides, piece_type(piece)));
    }
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        for (PieceType type = PIECE_PAWN; type <= PIECE_GOLD; type++)
            shogi_change_hand(&image, player ^ swaps_sides, type, position->hands[player][type]);
    if (position->to_move != swaps_sides)
        shogi_pass_turn(&image);
    return image;
}

static void check_evaluation(const ShogiGame *game, G_GNUC_UNUSED void *data)
{
    const Weights *weights = shogi_weights(EVALUATION_LEARNED);
    ShogiPosition mirrored = reflect(&game->position, FALSE);
    ShogiPosition swapped = reflect(&game->position, TRUE);
    ShogiTerms terms = shogi_list_terms(weights, &game->position);
    int points = shogi_evaluate(weights, &game->position), sum = 0;

    g_assert_cmpint(shogi_evaluate(weights, &mirrored), ==, points);
    g_assert_cmpint(shogi_evaluate(weights, &swapped), ==, -points);
    for (ShogiTerm term = 0; term < SHOGI_TERMS; term++)
        sum += terms.points[term][PLAYER_MAX] - terms.points[term][PLAYER_MIN];
    g_assert_cmpint(CLAMP(sum, -MOST_POINTS, MOST_POINTS), ==, points);
}

static void test_evaluation_is_symmetric(void)
{
    check_random_games(40, check_evaluation, NULL);
}

static void test_material(void)
{
    /* A dragon and a pawn in hand, against a gold and two silvers in hand. */
    ShogiGame game = game_of("3gk/5/2+R2/5/K4 b P2s 1");
    g_assert_cmpint(shogi_evaluate(shogi_weights(EVALUATION_MATERIAL), &game.position), ==,
                    900 + 100 - 500 - 2 * 400);
}

static void test_weights_file(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "..", "src", "puzzles", "shogi", "weights.txt", NULL);
    g_autofree char *stored = NULL;
    g_autofree char *written = weights_format(shogi_weights(EVALUATION_LEARNED));
    g_assert_true(g_file_get_contents(path, &stored, NULL, NULL));
    g_assert_true(g_str_equal(written, stored));
}

static void test_exchanges(void)
{
    static const struct {
        const char *game;
        int gain; /* Of its last move. */
    } rows[] = {
        {"4k/5/2p2/5/K1R2 b - 1 moves 3e3c", 200},
        {"4k/2g2/2p2/5/K1R2 b - 1 moves 3e3c", 200 - 1200},
        {"4k/2g2/2s2/2P2/K1R2 b - 1 moves 3d3c", 800},
        {"4k/2g2/2s2/2P2/K4 b - 1 moves 3d3c", 800 - 200},
        {"4k/5/5/5/K4 b G 1 moves G*2b", -1000},
        {"4k/5/2S2/5/K4 b G 1 moves G*2b", 0},
    };
    CaptureWorths worths = capture_worths(shogi_weights(EVALUATION_MATERIAL));
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        ShogiGame game = game_of(rows[i].game);
        ShogiPosition before = shogi_game_earlier(&game, 1);
        g_assert_true(exchange_wins(&worths, &before, game.played[0].move, rows[i].gain));
        g_assert_false(exchange_wins(&worths, &before, game.played[0].move, rows[i].gain + 1));
    }
}

static void check_mating_drop(const ShogiGame *game, void *found)
{
    ShogiMove drop =
        shogi_in_check(&game->position) ? NO_SHOGI_MOVE : find_mating_drop(&game->position);
    if (drop == NO_SHOGI_MOVE)
        return;
    ShogiGame after = *game;
    g_assert_true(shogi_is_legal(&game->position, drop));
    shogi_game_play(&after, drop);
    g_assert_cmpint(after.ending, ==, ENDING_CHECKMATE);
    ++*(guint *)found;
}

static void test_mating_drops(void)
{
    guint found = 0;
    check_random_games(200, check_mating_drop, &found);
    g_assert_cmpuint(found, >, 20);
}

static void check_line(const ShogiGame *game, void *engine)
{
    guint64 nodes = 1 + game->position.key % 1500;
    EngineLine line = engine_think(
        engine, game, &(EngineTask){shogi_weights(EVALUATION_LEARNED), .nodes = nodes});
    ShogiPosition position = game->position;

    g_assert_cmpuint(line.nodes, <=, nodes);
    g_assert_cmpuint(line.length, >, 0);
    for (guint i = 0; i < line.length; i++) {
        g_assert_true(shogi_is_legal(&position, line.moves[i]));
        shogi_make_move(&position, line.moves[i]);
    }
}

static void test_lines_are_legal(void)
{
    g_autoptr(Engine) engine = engine_new(0);
    check_random_games(10, check_line, engine);
}

static EngineLine think_by_material(const char *text, guint depth)
{
    g_autoptr(Engine) engine = engine_new(SMALL_TABLE);
    ShogiGame game = game_of(text);
    return engine_think(engine, &game,
                        &(EngineTask){shogi_weights(EVALUATION_MATERIAL), .depth = depth});
}

static void test_repetition(void)
{
    /* Gote, who is a rook down, wins by making the first position occur a fourth time. */
    EngineLine line = think_by_material("4k/5/5/5/KR3 b - 1 moves 5e5d 1a1b 5d5e 1b1a 5e5d 1a1b "
                                        "5d5e 1b1a 5e5d 1a1b 5d5e",
                                        4);
    g_autofree char *move = usi_format_move(line.moves[0]);
    g_assert_cmpstr(move, ==, "1b1a");
    g_assert_cmpint(line.score, ==, SCORE_MATE - 1);

    /* Gote has given check throughout, so Sente wins by stepping back. */
    line = think_by_material("1r2k/5/5/5/K4 w - 1 moves 4a5a 5e4e 5a4a 4e5e 4a5a 5e4e 5a4a 4e5e "
                             "4a5a 5e4e 5a4a",
                             4);
    g_autofree char *evasion = usi_format_move(line.moves[0]);
    g_assert_cmpstr(evasion, ==, "4e5e");
    g_assert_cmpint(line.score, ==, SCORE_MATE - 1);
}

/* Training plays the engine's games, so a change in this count means that it no longer makes
 * weights.txt. Train again, and then correct the count. */
static void test_node_count(void)
{
    g_assert_cmpuint(think_by_material("r2gk/1s2p/1bB2/PG1S1/K3R b - 1", 12).nodes, ==, 8183);
}

typedef struct {
    SearchMonitor monitor;
    guint rounds;
    TrainingProgress last;
} Watcher;

static void watch(const TrainingProgress *progress, void *data)
{
    Watcher *watcher = data;
    for (guint i = 0; i < shogi_trainer.value_count && progress->done == 0; i++)
        g_assert_cmpfloat(progress->values[i], ==, 0);
    watcher->last = *progress;
    watcher->monitor.cancelled = progress->done == watcher->rounds;
}

static TrainingProgress train_and_stop(guint rounds, guint32 seed, guint threads)
{
    Watcher watcher = {.rounds = rounds};
    g_autoptr(Search) search =
        search_new(&(SearchOptions){.limits.threads = threads}, &watcher.monitor);
    g_assert_null(shogi_trainer.train(TRAINING_SHORT, seed, search, watch, &watcher));
    g_assert_cmpint(search->result.status, ==, SEARCH_CANCELLED);
    g_assert_cmpuint(watcher.last.done, ==, rounds);
    return watcher.last;
}

static void test_training_follows_its_seed(void)
{
    TrainingProgress one = train_and_stop(2, 1, 1), three = train_and_stop(2, 1, 3);
    TrainingProgress other = train_and_stop(2, 2, 1);
    g_assert_cmpmem(one.values, sizeof one.values, three.values, sizeof three.values);
    g_assert_cmpuint(one.positions, ==, three.positions);
    g_assert_cmpuint(one.positions, !=, other.positions);
}

static void test_training_finds_values(void)
{
    enum { PAWN, SILVER, GOLD, BISHOP, ROOK };
    TrainingProgress progress = train_and_stop(10, shogi_trainer.usual_seed, 2);
    for (guint piece = SILVER; piece <= ROOK; piece++)
        g_assert_cmpfloat(progress.values[piece], >, MAX(0, progress.values[PAWN]) + 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shogi/evaluation/symmetric", test_evaluation_is_symmetric);
    g_test_add_func("/shogi/evaluation/material", test_material);
    g_test_add_func("/shogi/evaluation/file", test_weights_file);
    g_test_add_func("/shogi/engine/exchanges", test_exchanges);
    g_test_add_func("/shogi/engine/mating-drops", test_mating_drops);
    g_test_add_func("/shogi/engine/legal-lines", test_lines_are_legal);
    g_test_add_func("/shogi/engine/repetition", test_repetition);
    g_test_add_func("/shogi/engine/node-count", test_node_count);
    g_test_add_func("/shogi/training/seed", test_training_follows_its_seed);
    g_test_add_func("/shogi/training/values", test_training_finds_values);
    return g_test_run();
}
