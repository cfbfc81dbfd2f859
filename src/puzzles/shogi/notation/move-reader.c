#include "puzzles/shogi/notation/move-reader.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/shogi/notation/direction.h"
#include "puzzles/shogi/notation/letters.h"
#include "puzzles/shogi/notation/words.h"
#include "puzzles/shogi/rules/faults.h"

#include <glib/gi18n.h>

#define MARK "^[▲△]?"
#define PROMOTION_SIGN "(?:(?<promotes>\\+)|=)?"
#define COMMENT_SIGNS "[!?]*$"

/* Each matches a word after `to_ascii`. Squares off the board match, so that they can be named. */
static const char *const notations[] = {
    /* USI. */
    MARK "(?i)(?<from>[1-9][a-i])(?<to>[1-9][a-i])" PROMOTION_SIGN COMMENT_SIGNS,
    /* Fairy-Stockfish, which names the squares as chess does. */
    MARK "(?:(?<from>[a-i][1-9])|(?<piece>[PSBRGK])(?<drop>@))(?<to>[a-i][1-9])" PROMOTION_SIGN "$",
    /* Western, and USI's drops. */
    MARK "(?i)(?<piece>\\+?[PSBRGK])(?:\\(?(?<from>[1-9][a-i1-9])\\)?)?"
         "(?:-|(?<captures>x)|(?<drop>[*']))?(?<to>[1-9][a-i1-9])" PROMOTION_SIGN COMMENT_SIGNS,
    /* Japanese. */
    MARK "(?=[1-9同])(?<to>[1-9][a-i1-9])?(?<same>同)?(?<piece>[+成]?[PSBRGK])(?<side>[左右直])?"
         "(?<motion>[上寄引])?(?:(?<promotes>成)|不成|生|(?<drop>打))?"
         "(?:\\((?<from>[1-9]{2})\\))?" COMMENT_SIGNS,
};

static char *to_ascii(const char *word)
{
    static const Substitution table[] = {
        {"歩", 'P'}, {"銀", 'S'}, {"角", 'B'}, {"飛", 'R'}, {"金", 'G'}, {"玉王", 'K'},
        {"一", 'a'}, {"二", 'b'}, {"三", 'c'}, {"四", 'd'}, {"五", 'e'}, {"六", 'f'},
        {"七", 'g'}, {"八", 'h'}, {"九", 'i'}, {"×", 'x'},  {0}};
    static const char *const promoted[][2] = {
        {"と", "+P"}, {"全", "+S"}, {"馬", "+B"}, {"龍", "+R"}, {"竜", "+R"}};
    GString *text = g_string_new(word);
    for (gsize i = 0; i < G_N_ELEMENTS(promoted); i++)
        g_string_replace(text, promoted[i][0], promoted[i][1], 1);
    g_autofree char *expanded = g_string_free(text, FALSE);
    return text_substitute(expanded, table);
}

/* The match borrows the text. */
static GMatchInfo *match_notation(const char *text)
{
    for (gsize i = 0; i < G_N_ELEMENTS(notations); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(text_pattern(notations[i]), text, 0, &match))
            return g_steal_pointer(&match);
    }
    return NULL;
}

gboolean shogi_looks_like_move(const char *word)
{
    g_autofree char *text = to_ascii(word);
    g_autoptr(GMatchInfo) match = match_notation(text);
    return match != NULL;
}

/* It is NULL if the move does not have this part. */
static char *part(const GMatchInfo *match, const char *name)
{
    g_autofree char *text = g_match_info_fetch_named(match, name);
    return text != NULL && *text != '\0' ? g_steal_pointer(&text) : NULL;
}

static gboolean has_part(const GMatchInfo *match, const char *name)
{
    g_autofree char *text = part(match, name);
    return text != NULL;
}

enum { NO_SQUARE = SHOGI_SQUARES };

static gboolean read_square(const GMatchInfo *match, const char *name, guint *square,
                            GError **error)
{
    g_autofree char *text = part(match, name);
    *square = NO_SQUARE;
    if (text == NULL)
        return TRUE;
    int column = SHOGI_SIDE - (text[0] - '0');
    int row = g_ascii_isdigit(text[1]) ? text[1] - '1' : g_ascii_tolower(text[1]) - 'a';
    if (g_ascii_isalpha(text[0])) {
        column = text[0] - 'a';
        row = SHOGI_SIDE - 1 - row;
    }
    if (column < 0 || column >= SHOGI_SIDE || row < 0 || row >= SHOGI_SIDE)
        return puzzle_refuse(error, _("A 5×5 board has no square %s"), text);
    *square = square_at((guint)column, (guint)row);
    return TRUE;
}

static gboolean read_destination(const GMatchInfo *match, const ShogiGame *game, guint *to,
                                 GError **error)
{
    if (!read_square(match, "to", to, error))
        return FALSE;
    if (!has_part(match, "same"))
        return TRUE;
    guint last = game->length > 0 ? move_to(game->played[game->length - 1].move) : NO_SQUARE;
    if (last == NO_SQUARE || (*to != NO_SQUARE && *to != last))
        return puzzle_refuse(error, _("It says “the same square”, but no move just went there"));
    *to = last;
    return TRUE;
}

static PieceType read_type(const GMatchInfo *match)
{
    g_autofree char *text = part(match, "piece");
    if (text == NULL)
        return NO_PIECE;
    gsize length = strlen(text);
    PieceType type = type_of_letter(text[length - 1]);
    return length == 1 ? type : type_can_promote(type) ? type_promoted(type) : NO_PIECE;
}

static Squares narrow(Squares origins, const GMatchInfo *match, const char *name, Player player,
                      guint to)
{
    static const char *const words[DIRECTIONS] = {
        [DIRECTION_FORWARDS] = "上", [DIRECTION_SIDEWAYS] = "寄",  [DIRECTION_BACKWARDS] = "引",
        [DIRECTION_STRAIGHT] = "直", [DIRECTION_FROM_LEFT] = "左", [DIRECTION_FROM_RIGHT] = "右"};
    g_autofree char *word = part(match, name);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (g_strcmp0(word, words[direction]) == 0)
            return origins_in_direction(origins, player, to, direction);
    return origins;
}

/* Some writers do not tell two pieces apart if one of them is pinned. */
static Squares without_pinned(const ShogiPosition *position, Squares origins, guint to)
{
    Squares free = 0;
    for (Squares rest = origins; rest != 0;) {
        guint from = squares_take(&rest);
        if (shogi_is_legal(position, move_between(from, to, FALSE)))
            free |= square_bit(from);
    }
    return free != 0 ? free : square_bit(squares_first(origins));
}

static gboolean find_origin(const GMatchInfo *match, const ShogiPosition *position, PieceType type,
                            guint to, guint *from, GError **error)
{
    Player player = position->to_move;
    Squares origins = shogi_origins(position, type, to);
    g_autofree char *square = shogi_square_name(to);
    /* Only Japanese, which has a group for the side, leaves a drop unmarked. */
    gboolean may_be_drop = g_regex_get_string_number(g_match_info_get_regex(match), "side") >= 0 &&
                           !has_part(match, "side") && !has_part(match, "motion") &&
                           type <= PIECE_GOLD && position->hands[player][type] > 0;

    if (origins == 0 && may_be_drop) {
        *from = hand_origin(type);
        return TRUE;
    }
    origins = narrow(narrow(origins, match, "side", player, to), match, "motion", player, to);
    if (origins == 0)
        return puzzle_refuse(error, _("%s has no %s that can move to %s in that way"),
                             shogi_player_name(player), shogi_type_name(type), square);
    origins = without_pinned(position, origins, to);
    if (squares_count(origins) > 1)
        return puzzle_refuse(error, _("Two such pieces can move to %s, so say which"), square);
    *from = squares_first(origins);
    return TRUE;
}

static gboolean read_origin(const GMatchInfo *match, const ShogiPosition *position, guint to,
                            guint *from, GError **error)
{
    PieceType type = read_type(match);
    if (!read_square(match, "from", from, error))
        return FALSE;
    if (has_part(match, "piece") && type == NO_PIECE)
        return puzzle_refuse(error, _("A gold or a king cannot be promoted"));
    if (has_part(match, "drop")) {
        if (type > PIECE_GOLD || *from != NO_SQUARE)
            return puzzle_refuse(error, _("Only a piece in hand can be dropped, unpromoted"));
        *from = hand_origin(type);
        return TRUE;
    }
    if (*from == NO_SQUARE)
        return find_origin(match, position, type, to, from, error);
    g_autofree char *square = shogi_square_name(*from);
    return type == NO_PIECE || piece_type(position->squares[*from]) == type ||
           puzzle_refuse(error, _("There is no %s on %s"), shogi_type_name(type), square);
}

gboolean shogi_read_move(const char *word, const ShogiGame *game, ShogiMove *move, GError **error)
{
    const ShogiPosition *position = &game->position;
    g_autofree char *text = to_ascii(word);
    g_autoptr(GMatchInfo) match = match_notation(text);
    guint from = 0, to = 0;

    if (match == NULL)
        return puzzle_refuse(error, _("That is not a move. Write one as 2e3d, 5b5a+ or G*3c"));
    if (game->ending != ENDING_NONE)
        return puzzle_refuse(error, _("The game is already over"));
    if (g_str_has_prefix(text, position->to_move == PLAYER_MAX ? "△" : "▲"))
        return puzzle_refuse(error, _("It is %s’s move"), shogi_player_name(position->to_move));
    if (!read_destination(match, game, &to, error) ||
        !read_origin(match, position, to, &from, error))
        return FALSE;

    *move = move_between(from, to, has_part(match, "promotes"));
    g_autofree char *reason = shogi_explain_illegal_move(position, *move);
    if (reason != NULL)
        return puzzle_refuse(error, "%s", reason);
    return !has_part(match, "captures") || shogi_captured_type(position, *move) != NO_PIECE ||
           puzzle_refuse(error, _("There is nothing to capture there"));
}
