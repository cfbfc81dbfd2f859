#include "puzzles/shogi/notation/words.h"

#include "puzzles/shogi/notation/direction.h"

#include <glib/gi18n.h>

const char *shogi_player_name(Player player)
{
    return player == PLAYER_MAX ? _("Sente") : _("Gote");
}

const char *shogi_type_name(PieceType type)
{
    static const char *const names[PIECE_TYPES] = {
        [PIECE_PAWN] = NC_("shogi piece", "pawn"),
        [PIECE_SILVER] = NC_("shogi piece", "silver"),
        [PIECE_BISHOP] = NC_("shogi piece", "bishop"),
        [PIECE_ROOK] = NC_("shogi piece", "rook"),
        [PIECE_GOLD] = NC_("shogi piece", "gold"),
        [PIECE_KING] = NC_("shogi piece", "king"),
        [PIECE_TOKIN] = NC_("shogi piece", "tokin"),
        [PIECE_PROMOTED_SILVER] = NC_("shogi piece", "promoted silver"),
        [PIECE_HORSE] = NC_("shogi piece", "horse"),
        [PIECE_DRAGON] = NC_("shogi piece", "dragon"),
    };
    return type == NO_PIECE ? "" : g_dpgettext2(NULL, "shogi piece", names[type]);
}

static const char *type_symbol(PieceType type)
{
    static const char *const symbols[PIECE_TYPES] = {
        [PIECE_PAWN] = NC_("shogi move", "P"),   [PIECE_SILVER] = NC_("shogi move", "S"),
        [PIECE_BISHOP] = NC_("shogi move", "B"), [PIECE_ROOK] = NC_("shogi move", "R"),
        [PIECE_GOLD] = NC_("shogi move", "G"),   [PIECE_KING] = NC_("shogi move", "K"),
        [PIECE_TOKIN] = NC_("shogi move", "+P"), [PIECE_PROMOTED_SILVER] = NC_("shogi move", "+S"),
        [PIECE_HORSE] = NC_("shogi move", "+B"), [PIECE_DRAGON] = NC_("shogi move", "+R"),
    };
    return g_dpgettext2(NULL, "shogi move", symbols[type]);
}

const char *shogi_column_name(guint column)
{
    static const char *const names[SHOGI_SIDE] = {NC_("shogi file", "5"), NC_("shogi file", "4"),
                                                  NC_("shogi file", "3"), NC_("shogi file", "2"),
                                                  NC_("shogi file", "1")};
    return g_dpgettext2(NULL, "shogi file", names[column]);
}

const char *shogi_row_name(guint row)
{
    static const char *const names[SHOGI_SIDE] = {NC_("shogi rank", "a"), NC_("shogi rank", "b"),
                                                  NC_("shogi rank", "c"), NC_("shogi rank", "d"),
                                                  NC_("shogi rank", "e")};
    return g_dpgettext2(NULL, "shogi rank", names[row]);
}

char *shogi_square_name(guint square)
{
    return g_strconcat(shogi_column_name(square_column(square)), shogi_row_name(square_row(square)),
                       NULL);
}

/* The Japan Shogi Association uses the first of these words that fits only the piece that moves. */
static const char *direction_word(const ShogiPosition *position, Move move, Squares origins)
{
    static const char *const words[DIRECTIONS] = {
        [DIRECTION_FORWARDS] = NC_("shogi move", "forwards"),
        [DIRECTION_SIDEWAYS] = NC_("shogi move", "sideways"),
        [DIRECTION_BACKWARDS] = NC_("shogi move", "backwards"),
        [DIRECTION_STRAIGHT] = NC_("shogi move", "straight"),
        [DIRECTION_FROM_LEFT] = NC_("shogi move", "from the left"),
        [DIRECTION_FROM_RIGHT] = NC_("shogi move", "from the right"),
    };
    PieceType type = shogi_moved_type(position, move);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == DIRECTION_STRAIGHT && (type == PIECE_HORSE || type == PIECE_DRAGON))
            continue;
        if (origins_in_direction(origins, position->to_move, move_to(move), direction) ==
            square_bit(move_from(move)))
            return g_dpgettext2(NULL, "shogi move", words[direction]);
    }
    return "";
}

/* The notations give different facts in different orders, so the parts of a move have names. */
static const char *choose_form(const ShogiGame *before, Move move, Squares origins)
{
    if (move_is_drop(move))
        return origins != 0
                   ? C_("shogi drop where a piece of its type could move", "{piece}*{square}")
                   : C_("shogi drop", "{piece}*{square}");
    if (before->length > 0 && move_to(before->played[before->length - 1].move) == move_to(move))
        return C_("shogi capture of the piece that just moved", "{piece}{origin}x{square}");
    if (shogi_captured_type(&before->position, move) != NO_PIECE)
        return C_("shogi capture", "{piece}{origin}x{square}");
    /* Translators: {origin} is a square, and {direction} may be used in its place. Both are empty
     * unless two pieces could make the move. The same goes for the captures. */
    return C_("shogi move", "{piece}{origin}-{square}");
}

static const char *promotion_mark(const ShogiPosition *position, Move move)
{
    if (move_promotes(move))
        return C_("shogi promotion", "+");
    if (!move_is_drop(move) && shogi_is_legal(position, move | MOVE_PROMOTES))
        return C_("shogi promotion declined", "=");
    return "";
}

char *shogi_describe_move(const ShogiGame *before, Move move)
{
    const ShogiPosition *position = &before->position;
    PieceType type = shogi_moved_type(position, move);
    Squares origins = shogi_origins(position, type, move_to(move));
    gboolean ambiguous = !move_is_drop(move) && squares_count(origins) > 1;
    g_autofree char *square = shogi_square_name(move_to(move));
    g_autofree char *origin = ambiguous ? shogi_square_name(move_from(move)) : g_strdup("");
    GString *text = g_string_new(position->to_move == PLAYER_MAX ? "▲" : "△");

    g_string_append(text, choose_form(before, move, origins));
    g_string_replace(text, "{piece}", type_symbol(type), 1);
    g_string_replace(text, "{square}", square, 1);
    g_string_replace(text, "{origin}", origin, 1);
    g_string_replace(text, "{direction}", ambiguous ? direction_word(position, move, origins) : "",
                     1);
    g_string_append(text, promotion_mark(position, move));
    return g_string_free(text, FALSE);
}
