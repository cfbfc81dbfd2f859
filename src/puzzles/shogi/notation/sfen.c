#include "puzzles/shogi/notation/sfen.h"

#include "puzzle/refusal.h"
#include "puzzles/shogi/notation/letters.h"
#include "puzzles/shogi/notation/move-reader.h"
#include "puzzles/shogi/notation/position-reader.h"
#include "puzzles/shogi/notation/sfen-words.h"
#include "puzzles/shogi/rules/faults.h"

#include <glib/gi18n.h>

static gboolean skip_keyword(char ***words, const char *keyword)
{
    gboolean found = **words != NULL && g_ascii_strcasecmp(**words, keyword) == 0;
    *words += found;
    return found;
}

static gboolean read_start(char ***words, ShogiGame *game, ReadReport *report, GError **error)
{
    skip_keyword(words, "position");
    gboolean called_fen = !skip_keyword(words, "sfen") && skip_keyword(words, "fen");
    if (**words == NULL)
        return puzzle_refuse(error, _("There is no position. Give one in SFEN, such as %s"),
                             SHOGI_OPENING);
    if (!skip_keyword(words, "startpos")) {
        if (g_ascii_strcasecmp(**words, "moves") != 0 && !shogi_looks_like_move(**words))
            return shogi_read_fields(words, called_fen, game, report, error);
        read_report_warn(report, _("No position is given, so the moves start from the opening"));
    }
    *game = shogi_opening_game();
    return TRUE;
}

static gboolean check_leftovers(char **words, GError **error)
{
    for (char **word = words; *word != NULL; word++)
        if (sfen_recognises(*word))
            return puzzle_refuse(error, _("There is more than one position. Give one at a time"));
    return *words == NULL || g_ascii_strcasecmp(*words, "moves") == 0 ||
           shogi_looks_like_move(*words) ||
           puzzle_refuse(error, _("“%s” follows the position, where only moves may"),
                         refusal_excerpt(*words).text);
}

static gboolean play_moves(char **words, ShogiGame *game, GError **error)
{
    if (*words == NULL)
        return TRUE;
    g_autofree char *fault = shogi_explain_illegal_position(&game->position);
    if (fault != NULL)
        return puzzle_refuse(error, _("No move can follow an illegal position. %s"), fault);
    /* A game would forget its first moves, and with them perhaps a repetition. */
    if (g_strv_length(words) > REMEMBERED_MOVES)
        return puzzle_refuse(error,
                             _("A game can have at most %d moves. Start from a later position"),
                             REMEMBERED_MOVES);
    for (guint i = 0; words[i] != NULL; i++) {
        ShogiMove move = NO_SHOGI_MOVE;
        if (!shogi_read_move(words[i], game, &move, error)) {
            g_autofree char *place =
                g_strdup_printf(_("Move %u, “%s”: "), i + 1, refusal_excerpt(words[i]).text);
            return refusal_prefix(error, place);
        }
        shogi_game_play(game, move);
    }
    return TRUE;
}

gboolean sfen_read(const char *text, ShogiGame *game, ReadReport *report, GError **error)
{
    g_auto(GStrv) words = sfen_words(text, report, error);
    char **rest = words;
    if (words == NULL || !read_start(&rest, game, report, error) || !check_leftovers(rest, error))
        return FALSE;
    skip_keyword(&rest, "moves");
    return play_moves(rest, game, error);
}

static const PieceType hand_order[] = {PIECE_ROOK, PIECE_BISHOP, PIECE_GOLD, PIECE_SILVER,
                                       PIECE_PAWN};

static char piece_letter(Player owner, PieceType type)
{
    char letter = type_letter(type);
    return owner == PLAYER_MAX ? letter : g_ascii_tolower(letter);
}

char *sfen_format_position(const ShogiPosition *position, guint move_number)
{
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
        return g_strdup_printf("%c*%u%c", type_letter(move_dropped_type(move)), square_file(to),
                               'a' + square_row(to));
    return g_strdup_printf("%u%c%u%c%s", square_file(from), 'a' + square_row(from), square_file(to),
                           'a' + square_row(to), move_promotes(move) ? "+" : "");
}

static void append_hand(GString *text, const ShogiPosition *position, Player player)
{
    g_string_append(text, player == PLAYER_MAX ? "Sente's hand:" : "Gote's hand:");
    gsize start = text->len;
    for (gsize i = 0; i < G_N_ELEMENTS(hand_order); i++)
        for (guint count = position->hands[player][hand_order[i]]; count > 0; count--)
            g_string_append_printf(text, " %c", piece_letter(player, hand_order[i]));
    g_string_append_printf(text, "%s%s\n", text->len == start ? " -" : "",
                           player == position->to_move ? " (to move)" : "");
}

char *sfen_format_diagram(const ShogiPosition *position)
{
    GString *text = g_string_new(NULL);
    append_hand(text, position, PLAYER_MIN);
    g_string_append(text, " 5  4  3  2  1\n");
    for (guint square = 0; square < SHOGI_SQUARES; square++) {
        ShogiPiece piece = position->squares[square];
        g_string_append_printf(
            text, "%c%c ", type_is_promoted(piece_type(piece)) ? '+' : ' ',
            piece == NO_PIECE ? '.' : piece_letter(piece_owner(piece), piece_type(piece)));
        if (square_column(square) == SHOGI_SIDE - 1)
            g_string_append_printf(text, " %c\n", 'a' + square_row(square));
    }
    append_hand(text, position, PLAYER_MAX);
    return g_string_free(text, FALSE);
}
