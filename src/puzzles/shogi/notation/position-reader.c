#include "puzzles/shogi/notation/position-reader.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/shogi/notation/letters.h"
#include "puzzles/shogi/notation/move-reader.h"
#include "puzzles/shogi/notation/words.h"

#include <glib/gi18n.h>

enum { FULL_SIZE = 9 };

static gboolean read_piece(const char *at, ShogiPiece *piece, GError **error)
{
    PieceType type = type_of_letter(*at);
    *piece = piece_of(g_ascii_isupper(*at) ? PLAYER_MAX : PLAYER_MIN, type);
    if (type != NO_PIECE)
        return TRUE;
    if (text_is_one_of(at, "NnLl"))
        return puzzle_refuse(error, _("“%c” is a knight or a lance, which 5×5 shogi does not have"),
                             *at);
    g_autofree char *character = g_utf8_substring(at, 0, 1);
    return puzzle_refuse(error, _("“%s” is not a piece. The pieces are K, R, B, G, S and P"),
                         character);
}

static gboolean read_rank(const char *text, guint row, ShogiPosition *position, GError **error)
{
    guint column = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at >= '1' && *at <= '9') {
            column += (guint)(*at - '0');
            continue;
        }
        gboolean promoted = *at == '+' && at[1] != '\0';
        ShogiPiece piece;
        at += promoted;
        if (!read_piece(at, &piece, error))
            return FALSE;
        if (promoted && !type_can_promote(piece_type(piece)))
            return puzzle_refuse(error, _("A gold or a king cannot be promoted"));
        if (promoted)
            piece = piece_of(piece_owner(piece), type_promoted(piece_type(piece)));
        if (column < SHOGI_SIDE)
            shogi_put(position, square_at(column, row), piece);
        column++;
    }
    return column == SHOGI_SIDE ||
           puzzle_refuse(error,
                         ngettext("Rank %u from the top, “%s”, has %u square, but it needs 5",
                                  "Rank %u from the top, “%s”, has %u squares, but it needs 5",
                                  column),
                         row + 1, refusal_excerpt(text).text, column);
}

static gboolean read_board(const char *text, ShogiPosition *position, GError **error)
{
    g_auto(GStrv) ranks = g_strsplit(text, "/", -1);
    guint count = g_strv_length(ranks);
    if (count <= 1)
        return puzzle_refuse(error,
                             _("“%s” is not a board in SFEN, which has five ranks with / between "
                               "them, as in rbsgk/4p/5/P4/KGSBR b - 1"),
                             refusal_excerpt(text).text);
    if (count == FULL_SIZE)
        return puzzle_refuse(error,
                             _("This is a position of 9×9 shogi, and only 5×5 is played here"));
    if (count != SHOGI_SIDE)
        return puzzle_refuse(error, _("The board has %u ranks, but it needs 5"), count);
    for (guint row = 0; row < SHOGI_SIDE; row++)
        if (!read_rank(ranks[row], row, position, error))
            return FALSE;
    return TRUE;
}

static gboolean refuse_surplus(PieceType type, GError **error)
{
    return puzzle_refuse(
        error,
        _("There is one %s too many. The set has two, counting promoted ones and those in hand"),
        shogi_type_name(type));
}

static gboolean read_hands(const char *text, ShogiPosition *position, GError **error)
{
    if (g_str_equal(text, "-"))
        return TRUE;
    if (!text_matches("^(?:(?:[1-9][0-9]?)?[^0-9])*+$", text))
        return puzzle_refuse(error, _("“%s” is not a list of pieces in hand, such as 2Pb or -"),
                             refusal_excerpt(text).text);
    for (const char *at = text; *at != '\0'; at++) {
        int count = 0;
        ShogiPiece piece;
        for (; g_ascii_isdigit(*at); at++)
            count = count * 10 + *at - '0';
        if (*at == '+')
            return puzzle_refuse(error, _("A piece in hand cannot be promoted"));
        if (!read_piece(at, &piece, error))
            return FALSE;
        if (piece_type(piece) == PIECE_KING)
            return puzzle_refuse(error, _("A king cannot be in hand"));
        shogi_change_hand(position, piece_owner(piece), piece_type(piece), MAX(count, 1));
        if (shogi_count_type(position, piece_type(piece)) > PIECES_OF_A_TYPE)
            return refuse_surplus(piece_type(piece), error);
    }
    return TRUE;
}

static gboolean check_set(const ShogiPosition *position, GError **error)
{
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        guint kings = 0;
        for (guint square = 0; square < SHOGI_SQUARES; square++)
            kings += position->squares[square] == piece_of(player, PIECE_KING);
        if (kings == 0)
            return puzzle_refuse(error,
                                 _("%s has no king. Each side needs one, even in a mating problem"),
                                 shogi_player_name(player));
        if (kings > 1)
            return puzzle_refuse(error,
                                 _("%s has more than one king. Capitals are Sente’s pieces, and "
                                   "small letters are Gote’s"),
                                 shogi_player_name(player));
    }
    for (PieceType type = PIECE_PAWN; type <= PIECE_GOLD; type++)
        if (shogi_count_type(position, type) > PIECES_OF_A_TYPE)
            return refuse_surplus(type, error);
    return TRUE;
}

static gboolean is_field(const char *word)
{
    return word != NULL && g_ascii_strcasecmp(word, "moves") != 0 && !shogi_looks_like_move(word) &&
           strchr(word, '/') == NULL;
}

static gboolean is_number(const char *word)
{
    return word != NULL && text_matches("^[0-9]+$", word);
}

/* Hands such as "R2b" and "2B2g" could also be moves. */
static gboolean is_hands(const char *word)
{
    return word != NULL &&
           (text_matches("(?i)^(?:2?[psbrg])++$", word) || (is_field(word) && !is_number(word)));
}

static gboolean is_dash(const char *word)
{
    return g_strcmp0(word, "-") == 0;
}

static gboolean read_side(char ***words, const char *sente, ShogiPosition *position,
                          ReadReport *report, GError **error)
{
    if (!is_field(**words)) {
        read_report_warn(report, _("The side to move is not given, so Sente moves"));
        return TRUE;
    }
    const char *side = *(*words)++;
    if (!g_str_equal(side, "b") && !g_str_equal(side, "w"))
        return puzzle_refuse(error, _("The side to move must be b or w, and not “%s”"),
                             refusal_excerpt(side).text);
    if (!g_str_equal(side, sente))
        shogi_pass_turn(position);
    return TRUE;
}

/* Some programs number the first move 0. */
static gboolean read_number(char ***words, guint most, guint *number, GError **error)
{
    *number = 1;
    if (is_number(**words) && !text_read_whole(*(*words)++, 0, most, number))
        return puzzle_refuse(error, _("The move number cannot be more than %u"), most);
    *number = MAX(*number, 1);
    return TRUE;
}

static gboolean read_sfen_rest(char ***words, ShogiPosition *position, guint *number,
                               ReadReport *report, GError **error)
{
    if (!read_side(words, "b", position, report, error))
        return FALSE;
    if (is_hands(**words) && !read_hands(*(*words)++, position, error))
        return FALSE;
    return read_number(words, G_MAXUINT16, number, error);
}

/* FEN has chess's fields for castling and en passant, then a clock, and counts pairs of moves. */
static gboolean read_fen_rest(char ***words, ShogiPosition *position, guint *number,
                              ReadReport *report, GError **error)
{
    read_report_warn(report, _("This was read as FEN, in which w is Sente and b is Gote"));
    if (!read_side(words, "w", position, report, error))
        return FALSE;
    for (guint dashes = 0; dashes < 2 && is_dash(**words); dashes++)
        ++*words;
    if (is_number(**words) && is_number((*words)[1]))
        ++*words;
    else if (is_number(**words))
        return puzzle_refuse(error, _("This mixes FEN and SFEN, which give b and w opposite "
                                      "meanings. Write SFEN, as in rbsgk/4p/5/P4/KGSBR b - 1"));
    if (!read_number(words, G_MAXUINT16 / 2, number, error))
        return FALSE;
    *number = 2 * *number - (position->to_move == PLAYER_MAX);
    return TRUE;
}

static gboolean has_two_dashes(char **fields)
{
    return fields[0] != NULL && is_dash(fields[1]) && is_dash(fields[2]);
}

gboolean shogi_read_fields(char ***words, gboolean called_fen, ShogiGame *game, ReadReport *report,
                           GError **error)
{
    const char *first = *(*words)++;
    g_autofree char *hands = text_capture("\\[([^][]*)\\]$", first, 1);
    g_autofree char *board = text_replace("\\[[^][]*\\]$", first, "");
    gboolean is_fen = called_fen || hands != NULL || has_two_dashes(*words);
    ShogiPosition position = shogi_empty_position();
    guint number = 1;

    if (!read_board(board, &position, error) || !check_set(&position, error) ||
        (hands != NULL && !read_hands(hands, &position, error)) ||
        !(is_fen ? read_fen_rest : read_sfen_rest)(words, &position, &number, report, error))
        return FALSE;
    *game = shogi_game_new(&position, (guint16)number);
    return TRUE;
}
