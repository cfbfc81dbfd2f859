/* The rules of 5×5 shogi, against published counts and a plain move generator. */
#include "games.h"
#include "puzzles/shogi/rules/faults.h"
#include "puzzles/shogi/shuffle.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_LEAVES = 10000000, GAMES = 60, MOVES_IN_A_GAME = 120 };

static guint64 count_leaves(const ShogiPosition *position, guint64 depth)
{
    if (depth == 1)
        return shogi_count_moves(position);
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint64 leaves = 0;
    for (guint i = shogi_list_moves(position, moves); i-- > 0;) {
        ShogiPosition after = *position;
        shogi_make_move(&after, moves[i]);
        leaves += count_leaves(&after, depth - 1);
    }
    return leaves;
}

static void test_perft(void)
{
    g_autofree char *table = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "puzzles/shogi/perft.tsv", NULL), &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 70);
    for (char **row = rows + 1; *row != NULL; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", -1);
        guint64 leaves = g_ascii_strtoull(cells[2], NULL, 10);
        if (leaves > QUICK_LEAVES && !g_test_slow())
            continue;
        g_test_message("%s", *row);
        ShogiGame game = game_of(cells[0]);
        g_assert_cmpuint(count_leaves(&game.position, g_ascii_strtoull(cells[1], NULL, 10)), ==,
                         leaves);
    }
}

/* The oracle's position. It uses none of the bitboards or their tables. */
typedef struct {
    ShogiPiece squares[SHOGI_SQUARES];
    guint8 hands[2][HAND_TYPES];
    guint8 to_move;
} Mailbox;

static Mailbox mailbox_of(const ShogiPosition *position)
{
    Mailbox box = {.to_move = position->to_move};
    memcpy(box.squares, position->squares, sizeof box.squares);
    memcpy(box.hands, position->hands, sizeof box.hands);
    return box;
}

static gboolean reaches(const Mailbox *box, int from, int to)
{
    /* The eight directions around each piece, with forwards first: s steps, and r ranges. */
    static const char *const ways[PIECE_TYPES] = {
        [PIECE_PAWN] = ".s./.../...",   [PIECE_SILVER] = "sss/.../s.s",
        [PIECE_GOLD] = "sss/s.s/.s.",   [PIECE_KING] = "sss/s.s/sss",
        [PIECE_BISHOP] = "r.r/.../r.r", [PIECE_ROOK] = ".r./r.r/.r.",
        [PIECE_TOKIN] = "sss/s.s/.s.",  [PIECE_PROMOTED_SILVER] = "sss/s.s/.s.",
        [PIECE_HORSE] = "rsr/s.s/rsr",  [PIECE_DRAGON] = "srs/r.r/srs"};
    int across = to % 5 - from % 5, down = to / 5 - from / 5;
    int distance = MAX(abs(across), abs(down));
    if (distance == 0 || (across != 0 && down != 0 && abs(across) != abs(down)))
        return FALSE;
    across /= distance;
    down /= distance;
    for (int step = 1; step < distance; step++)
        if (box->squares[from + step * (down * 5 + across)] != NO_PIECE)
            return FALSE;
    int row = piece_owner(box->squares[from]) == PLAYER_MAX ? 1 + down : 1 - down;
    char way = ways[piece_type(box->squares[from])][row * 4 + 1 + across];
    return way == 'r' || (way == 's' && distance == 1);
}

static gboolean holds(const Mailbox *box, guint square, Player player)
{
    return box->squares[square] != NO_PIECE && piece_owner(box->squares[square]) == player;
}

static gboolean is_checked(const Mailbox *box, Player player)
{
    int king = 0;
    while (box->squares[king] != piece_of(player, PIECE_KING))
        king++;
    for (guint from = 0; from < SHOGI_SQUARES; from++)
        if (holds(box, from, other_player(player)) && reaches(box, (int)from, king))
            return TRUE;
    return FALSE;
}

static Mailbox mailbox_after(Mailbox box, Move move)
{
    ShogiPiece *target = &box.squares[move_to(move)];
    if (*target != NO_PIECE)
        box.hands[box.to_move][type_unpromoted(piece_type(*target))]++;
    if (move_is_drop(move)) {
        box.hands[box.to_move][move_dropped_type(move)]--;
        *target = piece_of(box.to_move, move_dropped_type(move));
    } else {
        *target =
            (ShogiPiece)(box.squares[move_from(move)] + (move_promotes(move) ? PROMOTION : 0));
        box.squares[move_from(move)] = NO_PIECE;
    }
    box.to_move ^= 1;
    return box;
}

static gboolean is_last_rank(const Mailbox *box, guint square)
{
    return square / 5 == (box->to_move == PLAYER_MAX ? 0 : 4);
}

static gboolean may_drop(const Mailbox *box, Move move)
{
    PieceType type = move_dropped_type(move);
    guint to = move_to(move);
    if (type > PIECE_GOLD || box->hands[box->to_move][type] == 0 || move_promotes(move) ||
        box->squares[to] != NO_PIECE)
        return FALSE;
    for (guint square = to % 5; square < SHOGI_SQUARES && type == PIECE_PAWN; square += 5)
        if (is_last_rank(box, to) || box->squares[square] == piece_of(box->to_move, PIECE_PAWN))
            return FALSE;
    return TRUE;
}

static gboolean may_move(const Mailbox *box, Move move)
{
    guint from = move_from(move), to = move_to(move);
    PieceType type = piece_type(box->squares[from]);
    if (!holds(box, from, box->to_move) || holds(box, to, box->to_move) ||
        !reaches(box, (int)from, (int)to))
        return FALSE;
    if (move_promotes(move))
        return type <= PIECE_ROOK && (is_last_rank(box, from) || is_last_rank(box, to));
    return type != PIECE_PAWN || !is_last_rank(box, to);
}

static gboolean allows(const Mailbox *box, Move move)
{
    if (move_to(move) >= SHOGI_SQUARES || !(move_is_drop(move) ? may_drop : may_move)(box, move))
        return FALSE;
    Mailbox after = mailbox_after(*box, move);
    if (is_checked(&after, box->to_move))
        return FALSE;
    if (move_from(move) != hand_origin(PIECE_PAWN) || !is_checked(&after, after.to_move))
        return TRUE;
    for (Move reply = 0; reply < MOVE_CODES; reply++)
        if (allows(&after, reply))
            return TRUE;
    return FALSE;
}

static void check_move(const ShogiPosition *position, Move move)
{
    ShogiPosition after = *position;
    shogi_make_move(&after, move);
    Mailbox expected = mailbox_after(mailbox_of(position), move), made = mailbox_of(&after);
    g_assert_cmpmem(&made, sizeof made, &expected, sizeof expected);
    g_assert_cmpint(shogi_gives_check(position, move), ==, is_checked(&made, made.to_move));
    g_assert_cmpuint(after.key, !=, position->key);
    shogi_unmake_move(&after, move, shogi_captured_type(position, move));
    g_assert_cmpmem(&after, sizeof after, position, sizeof *position);
}

static void check_position(const ShogiPosition *position)
{
    Mailbox box = mailbox_of(position);
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint8 listed[MOVE_CODES] = {0}, captures[MOVE_CODES] = {0};
    guint count = shogi_list_moves(position, moves);

    g_assert_cmpuint(shogi_count_moves(position), ==, count);
    g_assert_cmpint(shogi_in_check(position), ==, is_checked(&box, box.to_move));
    for (guint i = 0; i < count; i++)
        listed[moves[i]]++;
    for (guint i = shogi_list_captures(position, moves); i-- > 0;)
        captures[moves[i]]++;
    for (Move move = 0; move < MOVE_CODES; move++) {
        gboolean legal = allows(&box, move);
        g_assert_cmpint(listed[move], ==, legal);
        g_assert_cmpint(captures[move], ==,
                        legal && (move_promotes(move) || box.squares[move_to(move)] != NO_PIECE));
        if (legal)
            check_move(position, move);
    }

    /* A position that is read is built afresh, so its key and bitboards owe nothing to any move. */
    g_autofree char *sfen = sfen_format_position(position, 1);
    ShogiGame read = game_of(sfen);
    g_assert_cmpmem(&read.position, sizeof read.position, position, sizeof *position);
}

static void test_against_the_oracle(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint round = 0; round < GAMES; round++) {
        ShogiGame game = game_of(round % 3 == 0 ? "4k/5/5/5/K4 b RBGSPrbgsp 1" : SHOGI_OPENING);
        while (game.ending == ENDING_NONE && game.length < MOVES_IN_A_GAME) {
            ShogiGame before = game;
            shogi_game_play(&game, random_move(&game, random));
            check_position(&game.position);
            ShogiGame back = shogi_game_taken_back(&game);
            g_assert_cmpmem(&back, sizeof back, &before, sizeof before);
        }
    }
}

/* The cycle of moves is played three times, and only its very last move ends the game. */
static void assert_repetition(const char *start, const char *cycle, ShogiEnding ending,
                              Player loser)
{
    g_autofree char *text = g_strjoin(" ", start, "moves", cycle, cycle, cycle, NULL);
    ShogiGame game = game_of(text);
    g_assert_cmpint(game.ending, ==, ending);
    g_assert_cmpint(game.loser, ==, loser);
    g_assert_cmpuint(game.occurrences, ==, 4);
    g_assert_cmpint(shogi_game_taken_back(&game).ending, ==, ENDING_NONE);
}

static void test_repetition_loses_for_sente(void)
{
    assert_repetition("4k/5/5/5/K4 b - 1", "5e5d 1a1b 5d5e 1b1a", ENDING_REPETITION, PLAYER_MAX);
    assert_repetition("4k/5/5/5/K4 w - 1", "1a1b 5e5d 1b1a 5d5e", ENDING_REPETITION, PLAYER_MAX);
    /* Gote checks with only some of the moves. */
    assert_repetition("4k/1r3/5/5/K4 w - 1", "4b5b 5e4e 5b3b 4e5e 3b2b 5e4d 2b4b 4d5e",
                      ENDING_REPETITION, PLAYER_MAX);
}

static void test_perpetual_check_loses(void)
{
    assert_repetition("4k/5/3R1/5/K4 b - 1", "2c1c 1a2a 1c2c 2a1a", ENDING_PERPETUAL_CHECK,
                      PLAYER_MAX);
    assert_repetition("4k/5/1r3/5/K4 w - 1", "4c5c 5e4e 5c4c 4e5e", ENDING_PERPETUAL_CHECK,
                      PLAYER_MIN);
    /* Here it is the check that completes the repetition. */
    assert_repetition("4k/5/r4/5/K4 b - 1", "5e4e 5c4c 4e5e 4c5c", ENDING_PERPETUAL_CHECK,
                      PLAYER_MIN);
}

static void test_no_move_loses(void)
{
    ShogiGame stuck = game_of("4k/2G2/5/4G/K4 b - 1 moves 1d1c");
    ShogiGame mated = game_of("4k/5/p4/5/K4 w g 1 moves G*5d");
    g_assert_cmpint(stuck.ending, ==, ENDING_NO_MOVE);
    g_assert_cmpint(stuck.loser, ==, PLAYER_MIN);
    g_assert_cmpint(mated.ending, ==, ENDING_CHECKMATE);
    g_assert_cmpint(mated.loser, ==, PLAYER_MAX);
}

static void play_on(ShogiGame *game, GRand *random)
{
    ShogiGame next;
    do {
        next = *game;
        shogi_game_play(&next, random_move(game, random));
    } while (next.ending != ENDING_NONE);
    *game = next;
}

/* With bare kings, the moves can go on for as long as is wanted. */
static void test_long_game(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    ShogiGame game = game_of("4k/5/5/5/K4 b - 1");
    for (guint played = 1; played <= 2 * REMEMBERED_MOVES; played++) {
        play_on(&game, random);
        g_assert_cmpuint(game.first_number + game.length, ==, played + 1);
        g_assert_cmpuint(game.length, >=, MIN(played, REMEMBERED_MOVES * 2 / 3));
        if (played % 100 > 1)
            continue;
        g_autofree char *text = sfen_format_game(&game);
        ShogiGame read = game_of(text);
        g_assert_cmpmem(&read, sizeof read, &game, sizeof game);
    }

    g_assert_cmpuint(game.length, ==, REMEMBERED_MOVES);
    g_autofree char *text = sfen_format_game(&game);
    g_autofree char *move = usi_format_move(random_move(&game, random));
    g_autofree char *longer = g_strjoin(" ", text, move, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(sfen_read(longer, &game, NULL, &error));
    g_assert_nonnull(strstr(error->message, "at most 300 moves"));
}

static gboolean can_mate_at_once(const Mailbox *box)
{
    for (Move move = 0; move < MOVE_CODES; move++) {
        if (!allows(box, move))
            continue;
        Mailbox after = mailbox_after(*box, move);
        Move reply = 0;
        while (reply < MOVE_CODES && !allows(&after, reply))
            reply++;
        if (reply == MOVE_CODES)
            return TRUE;
    }
    return FALSE;
}

static void test_shuffle(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 seed = 0; seed < 30; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ShogiGame game = shogi_middle_game(random);
        g_rand_set_seed(random, seed);
        ShogiGame again = shogi_middle_game(random);
        Mailbox box = mailbox_of(&game.position);
        g_assert_cmpmem(&again, sizeof again, &game, sizeof game);
        g_assert_null(shogi_explain_illegal_position(&game.position));
        g_assert_cmpint(game.ending, ==, ENDING_NONE);
        g_assert_false(is_checked(&box, box.to_move));
        g_assert_false(can_mate_at_once(&box));
        g_assert_true(g_hash_table_add(seen, sfen_format_position(&game.position, 1)));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shogi/rules/perft", test_perft);
    g_test_add_func("/shogi/rules/against-the-oracle", test_against_the_oracle);
    g_test_add_func("/shogi/rules/repetition-loses-for-sente", test_repetition_loses_for_sente);
    g_test_add_func("/shogi/rules/perpetual-check-loses", test_perpetual_check_loses);
    g_test_add_func("/shogi/rules/no-move-loses", test_no_move_loses);
    g_test_add_func("/shogi/rules/long-game", test_long_game);
    g_test_add_func("/shogi/rules/shuffle", test_shuffle);
    return g_test_run();
}
