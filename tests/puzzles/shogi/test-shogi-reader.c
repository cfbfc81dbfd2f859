/* The forms of a shogi position that are read, and the cause that each refusal names. */
#include "contract/input-checks.h"
#include "puzzle/registry.h"
#include "puzzles/shogi/shogi.h"
#include "support/fixtures.h"

#define BOARD "rbsgk/4p/5/P4/KGSBR"
#define OPENING BOARD " b - 1"
#define GAME OPENING " moves 1e1b 1a1b P*3c"
#define KINGS "4k/5/5/5/K4"
#define KIF "手合割：５五将棋\n先手：甲\n手数----指手---------消費時間--\n"

static void test_forms(void)
{
    static const struct {
        const char *text, *read;
        guint warnings;
    } forms[] = {
        {"startpos", OPENING, 0},
        {"position sfen " OPENING " moves", OPENING, 0},
        {BOARD " b", OPENING, 0},
        {BOARD " w 12", BOARD " w - 12", 0},
        {BOARD " b - 0", OPENING, 0},
        {BOARD, OPENING, 1},
        {"\xef\xbb\xbf\"" OPENING "\"\r\n", OPENING, 0},
        {"SFEN: ‘" OPENING "’.", OPENING, 0},
        {"ｒｂｓｇｋ／４ｐ／５／Ｐ４／ＫＧＳＢＲ　ｂ　ー　１", OPENING, 0},
        {"rbsgk / 1111p / 5 / P4 / KGSBR,b,-,1", OPENING, 0},
        {"Homework 3\n# From https://example.org/a\n```\n" OPENING "\n```", OPENING, 1},
        {KINGS " w pPbSrS 7", KINGS " w 2SPrbp 7", 0},
        {KINGS " b R2b", KINGS " b R2b 1", 0},
        {KINGS " b 2B2g 1", KINGS " b 2B2g 1", 0},
        {"position startpos\r\nmoves 1e1b\r\n1a1b, p*3c\r\n", GAME, 0},
        {OPENING " 1E1B 1A1B P*3C", GAME, 0},
        {"1e1b 1a1b P*3c", GAME, 1},
        {OPENING " moves 1. Rx1b Kx12 2. P'3c!", GAME, 0},
        {OPENING " moves ▲１二飛△同　玉▲３三歩", GAME, 0},
        {"☗12飛 ☖１二同王 ☗33歩打", GAME, 1},
        {"https://lishogi.org/analysis/minishogi/" BOARD "_w_-_2", BOARD " w - 2", 0},
        {"lishogi.org/editor/minishogi/4k/5/%2BP4/5/K4_b_2G_1?color=gote", "4k/5/+P4/5/K4 b 2G 1",
         0},
        {"https://example.org/?sfen=" BOARD "%20b%20-%201&moves=1e1b_1a1b_P*3c", GAME, 0},
        {BOARD "[-] w 0 1", OPENING, 1},
        {BOARD " w - - 0 1", OPENING, 1},
        {KINGS "[PPg] b - - 3 7", KINGS " w 2Pg 14", 1},
        {"position fen " BOARD "[] w - - 0 1 moves e1e4 e5e4 P@c3", GAME, 1},
        {KIF "1 １二飛(15) ( 0:01/00:00:01)\n*注\n2 同　玉(11)+\n3 ３三歩打\n4 投了\n"
             "まで3手で先手の勝ち\n変化：2手\n2 ２二金(21)",
         GAME, 1},
        {"手合割：五々将棋\n▲１二飛    △同　玉\n▲３三歩", GAME, 0},
        /* Only one of the golds may move. */
        {"r3k/5/5/G1G2/K4 b - 1 moves G-4c", "r3k/5/5/G1G2/K4 b - 1 moves 3d4c", 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_test_message("%s", forms[i].text);
        g_autoptr(Position) position = position_of(&shogi_puzzle, forms[i].text, NULL, NULL);
        assert_position(position, forms[i].read);
        g_assert_cmpuint(position->report != NULL ? position->report->warnings->len : 0, ==,
                         forms[i].warnings);
    }
}

static void test_refusals(void)
{
    static const char *const refusals[][2] = {
        {" ", "There is no position"},
        {"hello", "not a board in SFEN"},
        {"lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1", "9×9"},
        {"4k/5/5/K4 b - 1", "has 4 ranks"},
        {"4k/5/4/5/K4 b - 1", "Rank 3 from the top, “4”, has 4 squares"},
        {"4k/5/5/5/K4P b - 1", "has 6 squares"},
        {"4k/5/N4/5/K4 b - 1", "knight or a lance"},
        {KINGS " b l 1", "knight or a lance"},
        {"4k/5/歩4/5/K4 b - 1", "“歩” is not a piece"},
        {"4k/5/4+/5/K4 b - 1", "“+” is not a piece"},
        {"4k/5/+G4/5/K4 b - 1", "cannot be promoted"},
        {"4+k/5/5/5/K4 b - 1", "cannot be promoted"},
        {"4k/5/5/5/5 b G 1", "Sente has no king"},
        {"k3k/5/5/5/K4 b - 1", "Gote has more than one king"},
        {"4k/5/+PPp2/5/K4 b - 1", "one pawn too many"},
        {"4k/5/+R4/5/K4 b Rr 1", "one rook too many"},
        {KINGS " b K 1", "king cannot be in hand"},
        {KINGS " b +P 1", "in hand cannot be promoted"},
        {KINGS " b P2 1", "not a list of pieces"},
        {KINGS " b 0P 1", "not a list of pieces"},
        {KINGS " B 1", "must be b or w"},
        {OPENING " 7", "“7” follows the position"},
        {OPENING "\n" OPENING, "more than one position"},
        {"fen " OPENING, "mixes FEN and SFEN"},
        {"https://lishogi.org/abcd1234", "does not hold a position"},
        {"https://lishogi.org/analysis/kyotoshogi/" KINGS "_b_-_1", "kyotoshogi"},
        {"手合割：平手\n1 ７六歩(77)", "opening of 5×5"},
        {KIF "+---------------+\n", "no diagram"},
        {KIF "1 １二飛(15)\n3 ３三歩打", "where move 2 should be"},
        {"4k/5/P4/P4/K4 b - 1 moves 5e4e", "illegal position. Sente has two pawns on file 5"},

        {"startpos moves 2e3d resign", "Move 2, “resign”: That is not a move"},
        {"startpos moves 7g7f", "no square 7f"},
        {"startpos moves 3c3b", "no piece on 3c"},
        {"startpos moves 1b1c", "not Sente’s"},
        {"startpos moves △1b1c", "It is Sente’s move"},
        {"startpos moves 5e5d", "own piece is on 5d"},
        {"startpos moves 5d4c", "A pawn cannot move from 5d to 4c"},
        {"startpos moves 1e1a", "cannot jump"},
        {"startpos moves 5d5c+", "only on a move to or from the last rank"},
        {"startpos moves 4e4d+", "A gold cannot promote"},
        {"startpos moves 1e1b 5a5b", "Move 2, “5a5b”: That leaves the king in check"},
        {"r3k/5/5/G4/K4 b - 1 moves 5d4d", "puts the king in check"},
        {"r3k/5/5/5/K4 b G 1 moves G*3c", "leaves the king in check"},
        {"4k/P4/5/5/K4 b - 1 moves 5b5a", "must promote"},
        {"startpos moves G*3c", "Sente has no gold in hand"},
        {"startpos moves K*3c", "Only a piece in hand"},
        {KINGS " b P 1 moves P*1a", "only on an empty square"},
        {KINGS " b S 1 moves S*3a+", "cannot promote as it is dropped"},
        {KINGS " b P 1 moves P*3a", "last rank"},
        {"4k/5/5/P4/K4 b P 1 moves P*5b", "two pawns"},
        {"3Sk/2G2/4G/5/K4 b P 1 moves P*1b", "to give mate"},
        {"4k/4G/4P/5/K4 w rb 1 moves 1a2a", "already over"},
        {"startpos moves S-3c", "no silver that can move to 3c"},
        {KINGS " b S 1 moves S-3c", "no silver that can move to 3c"},
        {"startpos moves Sx2d", "nothing to capture"},
        {"startpos moves ２四金(35)", "no gold on 3e"},
        {"startpos moves 同銀", "no move just went there"},
        {"4k/5/5/1G1G1/K4 b - 1 moves ３三金", "say which"},
        {"4k/5/5/1G1G1/K4 b - 1 moves ３三金引", "no gold that can move"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_test_message("%s", refusals[i][0]);
        assert_input_refused(&shogi_puzzle, refusals[i][0], NULL, refusals[i][1]);
    }
}

/* Editing passes through these, so they are read and then diagnosed. */
static void test_faults(void)
{
    static const struct {
        const char *text, *reason, *fixed;
    } faults[] = {
        {"4k/2p2/2p2/5/K4 b - 9", "Gote has two pawns on file 3", "4k/5/2p2/5/K4 b p 9"},
        {"P3k/5/5/5/K4 b - 1", "Sente’s pawn on 5a", "+P3k/5/5/5/K4 b - 1"},
        {"4k/5/5/5/K3p b - 1", "Gote’s pawn on 1e", "4k/5/5/5/K3+p b - 1"},
        {"4k/5/5/5/K3R b - 1", "Gote’s king is in check", "4k/5/5/5/K3R w - 1"},
        {"3Kk/5/5/5/5 b - 1", "Both kings", NULL},
        {"4k/P4/+P4/5/K4 b - 1", NULL, NULL},
        {"4k/P4/p4/5/K4 b - 1", NULL, NULL},
        {"4k/PP3/5/5/K4 b - 1", NULL, NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(Position) position = position_of(&shogi_puzzle, faults[i].text, NULL, NULL);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
        g_assert_cmpint(diagnosis->verdict == VERDICT_ILLEGAL, ==, faults[i].reason != NULL);
        g_assert_cmpuint(diagnosis->remedies->len, ==, faults[i].fixed != NULL);
        if (faults[i].reason != NULL)
            assert_contains(diagnosis->reason, faults[i].reason);
        if (faults[i].fixed != NULL)
            assert_position(((Remedy *)diagnosis->remedies->pdata[0])->position, faults[i].fixed);
    }
}

static void test_recognising(void)
{
    g_assert_true(puzzle_recognising("position sfen " GAME) == &shogi_puzzle);
    g_assert_true(puzzle_recognising("lishogi.org/editor/minishogi/" KINGS "_b") == &shogi_puzzle);
    g_assert_true(puzzle_recognising(KIF) == &shogi_puzzle);
    g_assert_null(puzzle_recognising("1/2/3/4/5"));
    g_assert_null(puzzle_recognising("S1111/11111/11111/11111/1111G"));
}

static void test_writing(void)
{
    g_autoptr(Position) position =
        position_of(&shogi_puzzle, "4k/P4/2s2/5/K4 b 2G 5 moves 5b5a+", NULL, NULL);
    g_autofree char *state = position_format_state(position);
    g_autofree char *board = shogi_puzzle.notation.format_board(position);
    g_assert_cmpstr(state, ==, "+P3k/5/2s2/5/K4 w 2G 6");
    g_assert_cmpstr(board, ==,
                    "Gote's hand: - (to move)\n"
                    " 5  4  3  2  1\n"
                    "+P  .  .  .  k  a\n"
                    " .  .  .  .  .  b\n"
                    " .  .  s  .  .  c\n"
                    " .  .  .  .  .  d\n"
                    " K  .  .  .  .  e\n"
                    "Sente's hand: G G\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shogi/reader/forms", test_forms);
    g_test_add_func("/shogi/reader/refusals", test_refusals);
    g_test_add_func("/shogi/reader/faults", test_faults);
    g_test_add_func("/shogi/reader/recognising", test_recognising);
    g_test_add_func("/shogi/reader/writing", test_writing);
    return g_test_run();
}
