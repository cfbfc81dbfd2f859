#include "puzzles/shogi/notation/sfen.h"

#include "puzzle/refusal.h"

#include <stdlib.h>
#include <string.h>

static const char letters[] = " PSBRGK";

static ShogiPiece read_piece(char letter)
{
    const char *found = strchr(letters, g_ascii_toupper(letter));
    return piece_of(g_ascii_isupper(letter) ? PLAYER_MAX : PLAYER_MIN,
                    (PieceType)(found - letters));
}

static gboolean play(ShogiGame *game, const char *word)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = game->ending == ENDING_NONE ? shogi_list_moves(&game->position, moves) : 0;
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = usi_format_move(moves[i]);
        if (g_str_equal(name, word)) {
            shogi_game_play(game, moves[i]);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean sfen_read(const char *text, ShogiGame *game, G_GNUC_UNUSED ReadReport *report,
                   GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    ShogiPosition position = shogi_empty_position();
    guint square = 0;
    if (g_strv_length(words) < 4)
        return puzzle_refuse(error, "SFEN");
    for (const char *c = words[0]; *c != '\0'; c++) {
        if (g_ascii_isdigit(*c))
            square += *c - '0';
        else if (*c == '+')
            shogi_put(&position, square++, read_piece(*++c) + PROMOTION);
        else if (*c != '/')
            shogi_put(&position, square++, read_piece(*c));
    }
    if (words[1][0] == 'w')
        shogi_pass_turn(&position);
    for (const char *c = words[2]; *c != '\0' && *c != '-'; c++) {
        int count = g_ascii_isdigit(*c) ? *c++ - '0' : 1;
        shogi_change_hand(&position, piece_owner(read_piece(*c)), piece_type(read_piece(*c)),
                          count);
    }
    *game = shogi_game_new(&position, (guint16)atoi(words[3]));
    for (guint i = 5; i < g_strv_length(words); i++)
        if (!play(game, words[i]))
            return puzzle_refuse(error, "%s", words[i]);
    return TRUE;
}

static char piece_letter(Player owner, PieceType type)
{
    char letter = letters[type_unpromoted(type)];
    return owner == PLAYER_MAX ? letter : g_ascii_tolower(letter);
}

char *sfen_format_position(const ShogiPosition *position, guint move_number)
{
    static const PieceType hand_order[] = {PIECE_ROOK, PIECE_BISHOP, PIECE_GOLD, PIECE_SILVER,
                                           PIECE_PAWN};
    GString *text = g_string_new(NULL);
    for (guint square = 0; square < SHOGI_SQUARES; square++) {
        ShogiPiece piece = position->squares[square];
        if (square > 0 && square_column(square) == 0)
            g_string_append_c(text, '/');
        if (piece != NO_PIECE)
            g_string_append_printf(text, "%s%c", type_is_promoted(piece_type(piece)) ? "+" : "",
                                   piece_letter(piece_owner(piece), piece_type(piece)));
        else if (text->len > 0 && g_ascii_isdigit(text->str[text->len - 1]))
            text->str[text->len - 1]++;
        else
            g_string_append_c(text, '1');
    }
    g_string_append(text, position->to_move == PLAYER_MAX ? " b " : " w ");
    gsize hands = text->len;
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        for (gsize i = 0; i < G_N_ELEMENTS(hand_order); i++) {
            guint count = position->hands[player][hand_order[i]];
            if (count > 1)
                g_string_append_printf(text, "%u", count);
            if (count > 0)
                g_string_append_c(text, piece_letter(player, hand_order[i]));
        }
    }
    g_string_append_printf(text, "%s %u", text->len == hands ? "-" : "", move_number);
    return g_string_free(text, FALSE);
}

char *sfen_format_game(const ShogiGame *game)
{
    ShogiPosition start = shogi_game_earlier(game, game->length);
    g_autofree char *sfen = sfen_format_position(&start, game->first_number);
    GString *text = g_string_new(sfen);
    for (guint i = 0; i < game->length; i++) {
        g_autofree char *move = usi_format_move(game->played[i].move);
        g_string_append_printf(text, "%s %s", i == 0 ? " moves" : "", move);
    }
    return g_string_free(text, FALSE);
}

char *usi_format_move(Move move)
{
    guint from = move_from(move), to = move_to(move);
    if (move_is_drop(move))
        return g_strdup_printf("%c*%u%c", letters[move_dropped_type(move)], square_file(to),
                               'a' + square_row(to));
    return g_strdup_printf("%u%c%u%c%s", square_file(from), 'a' + square_row(from), square_file(to),
                           'a' + square_row(to), move_promotes(move) ? "+" : "");
}
