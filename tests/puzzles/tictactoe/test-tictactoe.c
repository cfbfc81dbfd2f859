/* Tic-tac-toe against its published counts and a solver that works on plain text. */
#include "puzzle/game/move-values.h"
#include "puzzle/game/reply.h"
#include "puzzle/stray-text.h"
#include "puzzle/wording/report.h"
#include "puzzles/tictactoe/rules.h"
#include "puzzles/tictactoe/tictactoe.h"
#include "support/fixtures.h"

#include <string.h>

static Position *board(const char *text)
{
    return position_of(&tictactoe_puzzle, text, NULL, NULL);
}

static gboolean has_three(const char *squares, char mark)
{
    for (const char *line = "012345678036147258048246"; *line != '\0'; line += 3)
        if (squares[line[0] - '0'] == mark && squares[line[1] - '0'] == mark &&
            squares[line[2] - '0'] == mark)
            return TRUE;
    return FALSE;
}

/* 10 less the moves to X's win, or the negative for O's. It notes every position that it meets. */
static int oracle(char *squares, char mover, GHashTable *known)
{
    void *noted = NULL;
    if (g_hash_table_lookup_extended(known, squares, NULL, &noted))
        return GPOINTER_TO_INT(noted);
    int best = 10 * (has_three(squares, 'X') - has_three(squares, 'O'));
    gboolean over = best != 0, first = TRUE;

    for (char *at = strchr(squares, '.'); !over && at != NULL; at = strchr(at + 1, '.')) {
        *at = mover;
        int value = oracle(squares, mover == 'X' ? 'O' : 'X', known);
        *at = '.';
        value -= (value > 0) - (value < 0);
        best = first ? value : mover == 'X' ? MAX(best, value) : MIN(best, value);
        first = FALSE;
    }
    g_hash_table_insert(known, g_strdup(squares), GINT_TO_POINTER(best));
    return best;
}

static int in_oracle_terms(Value value)
{
    return value == 0 ? 0 : (value > 0 ? 1 : -1) * (10 - (int)value_moves_to_win(value));
}

static int look_up(GHashTable *known, const Position *position)
{
    g_autofree char *text = position_format_state(position);
    return GPOINTER_TO_INT(g_hash_table_lookup(known, text));
}

static void assert_move_values_is_exact(GHashTable *known, const Position *position)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    g_autoptr(MoveValues) move_values = move_values_find(position, 0, search);
    for (Move square = 0; square < 9; square++) {
        g_autoptr(Position) after = position_after(position, square);
        const MoveValue *move = move_values_lookup(move_values, square);
        g_assert_cmpint(move != NULL, ==, after != NULL);
        if (move == NULL)
            continue;
        int value = look_up(known, after);
        value -= (value > 0) - (value < 0);
        g_assert_true(move->evaluation.proved);
        g_assert_cmpint(in_oracle_terms(move->evaluation.value), ==, value);
        g_assert_cmpint(move->best, ==, value == look_up(known, position));
    }
}

/* Of all 3⁹ ways to fill the squares, just those that a game can reach are legal. */
static void assert_every_position(Player first)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    char squares[] = ".........";
    oracle(squares, first == PLAYER_MAX ? 'X' : 'O', known);
    g_assert_cmpuint(g_hash_table_size(known), ==, 5478);

    for (guint code = 0; code < 19683; code++) {
        Noughts noughts = {0};
        for (guint square = 0, rest = code; square < 9; square++, rest /= 3) {
            squares[square] = "XO."[rest % 3];
            if (rest % 3 < 2)
                noughts.marks[rest % 3] |= (Squares)(1U << square);
        }
        g_autoptr(Position) position = noughts_position_begun_by(noughts, first, NULL);
        g_autoptr(Diagnosis) diagnosis = position != NULL ? diagnosis_new(position) : NULL;
        gboolean is_legal = diagnosis != NULL && diagnosis->verdict != VERDICT_ILLEGAL;
        g_assert_cmpint(is_legal, ==, g_hash_table_contains(known, squares));
        if (!is_legal)
            continue;
        g_autoptr(Answer) answer = solve(position, "auto", NULL);
        int value = look_up(known, position);
        g_assert_cmpint(in_oracle_terms(answer->result.evaluation.value), ==, value);
        g_assert_true(position_is_goal(answer_position(answer, answer_length(answer))));
        g_assert_true(value == 0 || (int)answer_length(answer) == 10 - ABS(value));
        if (code % 7 == 0)
            assert_move_values_is_exact(known, position);
    }
}

static void test_every_position(void)
{
    assert_every_position(PLAYER_MAX);
    assert_every_position(PLAYER_MIN);
}

static void test_published_counts(void)
{
    g_autoptr(Position) empty = board(NULL);
    g_autoptr(Answer) whole = solve(empty, "minimax", NULL);
    g_autoptr(Answer) explored =
        answer_find(empty, &(Query){.strategy = strategy_exploring(position_problem(empty))}, NULL);
    g_assert_cmpfloat(whole->result.evaluation.value, ==, 0);
    g_assert_cmpuint(whole->result.stats.generated + 1, ==, 549946);
    g_assert_cmpuint(whole->result.stats.leaves, ==, 255168);
    g_assert_cmpuint(explored->result.reachable, ==, 5478);
}

static void assert_looks_ahead(const char *text, const char *depth, Move best, const char *headline)
{
    g_autoptr(Position) position = board(text);
    for (const Strategy *const *each = generic_strategies(position_problem(position));
         *each != NULL; each++) {
        Query query = query_of(position, (*each)->id, depth);
        g_autoptr(Answer) answer = answer_find(position, &query, NULL);
        g_autofree char *words = report_headline(answer);
        g_assert_cmpuint(answer_move(answer, 0) + 1, ==, best);
        g_assert_cmpstr(words, ==, headline);
    }
}

static void test_look_ahead(void)
{
    assert_looks_ahead("XX.O..O..", "depth=1", 3, "X wins in 1 move");
    /* The centre leaves O four lines of eight, and O's best reply blocks three of X's. */
    assert_looks_ahead(".........", "depth=1", 5, "Estimated at +0.4, in favour of X");
    assert_looks_ahead(".........", "depth=2", 5, "Estimated at +0.1, in favour of X");
    /* Every move draws, so the first that is tried is the best. */
    assert_looks_ahead(".........", "depth=9 ordering=no", 1, "A draw with best play");

    /* Move ordering tries the best move of the round before first, which is the centre. */
    g_autoptr(Position) empty = board(NULL);
    g_autoptr(Answer) ordered = solve(empty, "full-width", NULL);
    g_assert_cmpuint(answer_move(ordered, 0) + 1, ==, 5);
}

enum { EASY, MEDIUM, HARD, PERFECT, LEVELS };

static Move reply(const Position *position, guint level, guint32 seed)
{
    SearchOptions options = reply_options(position, level, seed);
    options.limits.seconds = 0;
    g_autoptr(Search) search = search_new(&options, NULL);
    return reply_choose(position, search);
}

/* Returns how many games the computer won, against every way to play. */
static guint play_all_games(const Position *position, Player computer, guint32 seed)
{
    guint wins = 0;
    if (position_is_goal(position)) {
        g_assert_false(player_prefers(computer, 0, position_outcome(position)));
        return position_outcome(position) != 0;
    }
    if (position_to_move(position) == computer) {
        g_autoptr(Position) after = position_after(position, reply(position, PERFECT, seed));
        return play_all_games(after, computer, seed + 1);
    }
    for (Move square = 0; square < 9; square++) {
        g_autoptr(Position) after = position_after(position, square);
        wins += after != NULL ? play_all_games(after, computer, seed) : 0;
    }
    return wins;
}

static void test_computer_never_loses(void)
{
    g_autoptr(Position) empty = board(NULL);
    for (guint32 seed = 0; seed < 60; seed += 10) {
        g_assert_cmpuint(play_all_games(empty, PLAYER_MAX, seed), >, 0);
        g_assert_cmpuint(play_all_games(empty, PLAYER_MIN, seed), >, 0);
    }
}

/* Picks any free square or, given the oracle's values, any that keeps the game's result. */
static Move challenge(const Position *position, GHashTable *known, GRand *random)
{
    for (;;) {
        Move square = (Move)g_rand_int_range(random, 0, 9);
        g_autoptr(Position) after = position_after(position, square);
        if (after != NULL && (known == NULL || CLAMP(look_up(known, after), -1, 1) ==
                                                   CLAMP(look_up(known, position), -1, 1)))
            return square;
    }
}

#define GAMES 400

typedef struct {
    guint won, lost;
    guint openings; /* A bit for each square that the computer began with. */
} Record;

/* The computer moves first in every other game. */
static Record play_match(guint level, GHashTable *known)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    Record record = {0};

    for (guint game = 0; game < GAMES; game++) {
        Player computer = game % 2 == 0 ? PLAYER_MAX : PLAYER_MIN;
        g_autoptr(Position) position = board(NULL);
        for (guint ply = 0; !position_is_goal(position); ply++) {
            g_autoptr(Position) before = position;
            Move move = position_to_move(before) == computer
                            ? reply(before, level, g_rand_int(random))
                            : challenge(before, known, random);
            record.openings |= ply == 0 && computer == PLAYER_MAX ? 1U << move : 0;
            position = position_after(before, move);
        }
        record.won += player_prefers(computer, position_outcome(position), 0);
        record.lost += player_prefers(computer, 0, position_outcome(position));
    }
    g_test_message("%s against %s: won %u, drew %u, lost %u",
                   tictactoe_puzzle.game->levels[level].name, known != NULL ? "perfect" : "random",
                   record.won, GAMES - record.won - record.lost, record.lost);
    return record;
}

static void test_levels(void)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Record with_random[LEVELS], with_perfect[LEVELS];

    oracle((char[]){"........."}, 'X', known);
    g_assert_null(tictactoe_puzzle.game->levels[LEVELS].name);
    for (guint level = EASY; level < LEVELS; level++) {
        with_random[level] = play_match(level, NULL);
        with_perfect[level] = play_match(level, known);
        g_assert_cmpuint(with_perfect[level].won, ==, 0);
        g_assert_cmphex(with_random[level].openings, ==, 0x1ff);
    }
    for (guint level = MEDIUM; level < LEVELS; level++) {
        g_assert_cmpuint(with_perfect[level].lost, <, with_perfect[level - 1].lost);
        g_assert_cmpuint(with_random[level].lost, <=, with_random[level - 1].lost);
    }
    g_assert_cmpuint(with_random[EASY].lost, >, GAMES / 5);
    g_assert_cmpuint(with_random[PERFECT].lost + with_perfect[PERFECT].lost, ==, 0);
}

static void test_what_each_level_sees(void)
{
    g_autoptr(Position) win = board("XX.OO....");
    g_autoptr(Position) threat = board("XX..O....");
    g_autoptr(Position) fork = board("X...O...X"); /* Only a side square saves O. */
    guint blocks[LEVELS] = {0}, saves[LEVELS] = {0}, tries = 30;

    for (guint level = EASY; level < LEVELS; level++) {
        for (guint32 seed = 0; seed < tries; seed++) {
            g_assert_cmpuint(reply(win, level, seed), ==, 2);
            blocks[level] += reply(threat, level, seed) == 2;
            saves[level] += reply(fork, level, seed) % 2;
        }
        g_assert_cmpint(blocks[level] == tries, ==, level >= MEDIUM);
        g_assert_cmpint(saves[level] == tries, ==, level >= HARD);
    }
}

static void test_texts(void)
{
    static const char *const texts[] = {
        "X.O....X.",
        "x-o----x-",
        "X O    X ",
        "X . O/. . ./. X .",
        "X_O\n___\n_X_\n",
        "X-O\n---\n-X-",
        "X.0....X.",
        "X0O0000X0",
        "X 2 O 4 5 6 7 X 9",
        "x,b,o,b,b,b,b,x,b",
        "X,,O,,,,,X,",
        "Ｘ．Ｏ．．．．Ｘ．",
        "×・○\n・・・\n・×・",
        "❌⬜⭕\ufe0f⬜⬜⬜⬜❌⬜",
        "X,,O\r\n,,\r\n,X,\r\n",
        "X\t\tO\n\t\t\n\tX\t\n",
        "\"X\",\"\",\"O\"\n\"\",\"\",\"\"\n\"\",\"X\",\"\"\n",
        " X |   | O \n---+---+---\n   |   |   \n---+---+---\n   | X |   ",
        "+-+-+-+\n|X| |O|\n| | | |\n| |X| |\n+-+-+-+",
        "board = [['X', ' ', 'O'],\n [' ', ' ', ' '],\n [' ', 'X', ' ']]",
        "[\"X\", null, \"O\", null, null, null, null, \"X\", null]",
        "X| |O\n-|-|-\n | | \n-|-|-\n |X| ",
        "_X_|___|_O_\n___|___|___\n   | X |   ",
        "[X][ ][O]\n[ ][ ][ ]\n[ ][X][ ]",
        "1 0 -1\n0 0 0\n0 1 0",
        "Board: X.O....X.",
        "Game 2\nconst board = ['X O', '   ', ' X '];",
        "board = \"X O    X \"",
        "{1, 0, 2, 0, 0, 0, 0, 1, 0}",
        "['X', 2, 'O', 4, 5, 6, 7, 'X', 9]",
        "\ufeffHomework 3\n\nX.O # top\n...\n.X.\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_test_message("%s", texts[i]);
        g_autoptr(Position) position = board(texts[i]);
        assert_position(position, "X.O....X.");
    }
    g_autoptr(Position) empty_cells = board("Game 1\n,,\n,,\n,,");
    assert_position(empty_cells, ".........");
    g_autoptr(Position) dashes = board("---------\n");
    assert_position(dashes, ".........");
}

static void test_faults(void)
{
    static const char *const faults[][2] = {
        {"X.O", "Squares found: 3"},
        {"", "Squares found: 0"},
        {"X.O.....Z", "“Z” is not a mark"},
        {"X00000000", "could be an O or an empty square"},
        {"100000000", "could be an O or an empty square"},
        {"XX.......", "X has 2 and O has 0"},
        {"OO.......", "X has 0 and O has 2"},
        {"X........ first=O", "O has fewer marks"},
        {"[1, 2, -1, 0, 0, 0, 0, 0, 0]", "fit no numbering"},
        {"X 2 . . . . . . .", "fit no numbering"},
        {"[[1, 0], [0, 0, 0, 0], [0, 0, 0]]", "A row has 3 squares"},
        {"depth 2\nX.O......", "“depth 2” could change the answer"},
        {"b = ['X..', '...', '...']\ndepth = 2", "“depth” is not part of the board"},
        {"XXXOO.O..", "O has moved after X won"},
        {"OOOXX.XX.", "X has moved after O won"},
        {"XXXOOO...", "Both sides"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) position = position_of(&tictactoe_puzzle, faults[i][0], NULL, &error);
        g_autoptr(Diagnosis) diagnosis = position != NULL ? diagnosis_new(position) : NULL;
        assert_contains(diagnosis != NULL ? diagnosis->reason : error->message, faults[i][1]);
    }
}

static void test_finished_games(void)
{
    static const char *const games[][2] = {{"XXXOO....", "The game is over. X has won"},
                                           {"XX.OOOX..", "The game is over. O has won"},
                                           {"XOXXOOOXX", "The game is over. It is a draw"}};
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Position) position = board(games[i][0]);
        g_autoptr(Answer) answer = solve(position, "auto", NULL);
        g_autofree char *headline = report_headline(answer);
        g_assert_cmpstr(headline, ==, games[i][1]);
        g_assert_cmpuint(answer_length(answer), ==, 0);
    }
}

static void test_lines_that_name_a_side(void)
{
    static const char *const read[] = {
        "O goes first",     "O starts",       "O plays first", "Noughts to play",
        "Player O is next", "It's O's move.", "turn = 'O'",    "Noughts and Crosses\nO to move"};
    static const char *const refused[] = {"Win for O", "Noughts have the move",
                                          "Computer goes first"};
    for (gsize i = 0; i < G_N_ELEMENTS(read); i++) {
        g_autofree char *text = g_strconcat(read[i], "\nXO.\n...\n...", NULL);
        g_autoptr(Position) position = board(text);
        assert_position(position, "XO....... first=O");
    }
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autofree char *text = g_strconcat(refused[i], "\nXO.\n...\n...", NULL);
        g_autoptr(GError) error = NULL;
        g_assert_null(position_of(&tictactoe_puzzle, text, NULL, &error));
        assert_contains(error->message, "may say who moves");
    }
    g_autoptr(Position) after_drawing = board("X O X\n_ O _\n_ _ _\nturn = 'X'");
    assert_position(after_drawing, "XOX.O....");
}

static void test_o_began(void)
{
    g_autoptr(Position) begun = board("O........");
    g_autoptr(Position) answered = position_after(begun, 4);
    g_autoptr(Position) by_option = position_of(&tictactoe_puzzle, "O...X....", "first=o", NULL);
    g_autoptr(Position) by_words = board("O to move\nO...X....");
    g_autoptr(Position) by_sentence = board("O goes first.\nO...X....");
    g_autoptr(Position) level = board("O...X....");
    g_autofree char *move = tictactoe_puzzle.describe_move(answered, 8);
    g_autoptr(Position) exchanged = tictactoe_puzzle.options[0].set(begun, "x", NULL);

    assert_position(exchanged, "X........");
    assert_position(answered, "O...X.... first=O");
    g_assert_cmpstr(move, ==, "O in the bottom right");
    g_assert_true(position_equal(answered, by_option));
    g_assert_true(position_equal(answered, by_words));
    g_assert_true(position_equal(answered, by_sentence));
    g_assert_cmpint(position_to_move(level), ==, PLAYER_MAX);
    g_assert_cmpstr(level->report->summary, ==, "X moves first");
}

/* A number or a word that is added at the end of a line, or as a line of its own, must be refused
 * or warned of. */
static void test_strays_are_noticed(void)
{
    static const char *const texts[] = {
        "X.O....X.",
        "X.O\n...\n.X.",
        "g = [\n[0, 1, 1],\n[-1, 0, -1],\n[0, 0, 0]]",
        "-------------\n| X || || O |\n-------------\n| || || |\n-------------\n| || X || |",
        "X,,O\n,,\n,X,",
        "OX....... first=O",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (guint trial = 0; trial < 2000; trial++) {
        const char *text = texts[trial % G_N_ELEMENTS(texts)];
        g_autofree char *changed = with_stray(text, random);
        g_autoptr(GError) error = NULL;
        g_autoptr(Position) valid = position_of(&tictactoe_puzzle, text, NULL, NULL);
        g_assert_cmpuint(valid->report->warnings->len, ==, 0);
        g_autoptr(Position) after = position_of(&tictactoe_puzzle, changed, NULL, &error);
        if (after != NULL && after->report->warnings->len == 0)
            g_error("This was read with no warning:\n%s", changed);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tictactoe/every-position", test_every_position);
    g_test_add_func("/tictactoe/published-counts", test_published_counts);
    g_test_add_func("/tictactoe/look-ahead", test_look_ahead);
    g_test_add_func("/tictactoe/computer-never-loses", test_computer_never_loses);
    g_test_add_func("/tictactoe/levels", test_levels);
    g_test_add_func("/tictactoe/what-each-level-sees", test_what_each_level_sees);
    g_test_add_func("/tictactoe/texts", test_texts);
    g_test_add_func("/tictactoe/faults", test_faults);
    g_test_add_func("/tictactoe/finished-games", test_finished_games);
    g_test_add_func("/tictactoe/o-began", test_o_began);
    g_test_add_func("/tictactoe/lines-that-name-a-side", test_lines_that_name_a_side);
    g_test_add_func("/tictactoe/strays-are-noticed", test_strays_are_noticed);
    return g_test_run();
}
