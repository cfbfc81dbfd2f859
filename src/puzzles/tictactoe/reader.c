#include "puzzle/text/text-scan.h"
#include "puzzles/tictactoe/rules.h"

#include <glib/gi18n.h>

#define ASSIGNMENT "(?m)^ *\\pL[\\pL_ ]*[:=](?= *\\S)"
#define EMPTY_IN_CODE "(?i)\\b(none|null|nil)\\b|(['\"]) *\\2"
#define RULE_LINE "(?m)^(?=.*([+=─]|-.*-.*-.*-))[-+=| ─┼├┤┌┐└┘┬┴]+$"
#define OUTER_BARS "(?m)^ *[|│]((?:[^|│\\n]*[|│]){2}[^|│\\n]*)[|│] *$"
/* CELLS matches a row or a whole board that is written as a table's cells. */
#define CELL "[^][|│,;\\t\\n]*"
#define BREAK "[|│,;\\t]"
#define CELLS "^(" CELL BREAK "){2}((" CELL BREAK "){6})?" CELL "$"
#define EMPTY_CELL "(?<![^|│,;\\t]) *+(?![^|│,;\\t])"

static const Substitution square_marks[] = {{"Xx×✕✖✗╳❌", 'X'},
                                            {"Oo○◯〇⭕", 'O'},
                                            {"._-*?bB·・□⬜⬛ー−", '.'},
                                            {" \t\n,;、|│/[](){}\"'`‘’“”\ufe0f", 0},
                                            {0}};

/* Puts a dot wherever the text shows an empty square by leaving it blank. */
static char *fill_gaps(const char *text)
{
    g_autofree char *plain = g_strdup(text);
    if (text_matches("^[XOxo ]{9}\\n?$", plain))
        return g_strdup(g_strdelimit(plain, " ", '.'));

    text_rewrite(&plain, ASSIGNMENT, "");
    text_rewrite(&plain, EMPTY_IN_CODE, ".");
    if (text_matches("\\S *\\n.*\\n *\\S", plain))
        text_rewrite(&plain, RULE_LINE, "");
    text_rewrite(&plain, OUTER_BARS, "\\1");
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        if (text_matches(CELLS, *line))
            text_rewrite(line, EMPTY_CELL, ".");
    return g_strjoinv("\n", lines);
}

/* Appends one of "XO.0" for each square. */
static gboolean scan(const char *text, GString *squares, GError **error)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar mark = text_substitute_one(at, square_marks);
        if (g_utf8_get_char(at) == '1' + squares->len && mark != 'X' && mark != 'O')
            mark = '.';
        if (mark == 'X' || mark == 'O' || mark == '.' || mark == '0')
            g_string_append_c(squares, (char)mark);
        else if (mark != 0)
            return puzzle_refuse(
                error, _("“%.*s” is not a mark; write X, O, or a dot for an empty square"),
                (int)(g_utf8_next_char(at) - at), at);
    }
    return squares->len == NOUGHTS_SQUARES ||
           puzzle_refuse(
               error,
               _("Squares found: %u, but a board has 9; write them row by row, as X.O......"),
               (guint)squares->len);
}

/* A zero stands for whichever of O and the empty square has no other mark. */
static gboolean resolve_zeros(char *squares, GError **error)
{
    gboolean has_rings = strchr(squares, 'O') != NULL, has_dots = strchr(squares, '.') != NULL;
    if (strchr(squares, '0') != NULL && (has_rings == has_dots || strchr(squares, 'X') == NULL))
        return puzzle_refuse(
            error, _("A 0 could be an O or an empty square here; write X, O, or a dot for each"));
    g_strdelimit(squares, "0", has_rings ? '.' : 'O');
    return TRUE;
}

gboolean noughts_read(const char *text, Noughts *noughts, GError **error)
{
    g_autofree char *plain = text_input_normalise_short(text, error);
    if (plain == NULL)
        return FALSE;
    g_autofree char *filled = fill_gaps(plain);
    g_autofree char *bare = text_body(filled, "xob", NULL, error);
    g_autoptr(GString) squares = g_string_new(NULL);
    if (bare == NULL || !scan(bare, squares, error) || !resolve_zeros(squares->str, error))
        return FALSE;

    *noughts = (Noughts){{0}};
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        if (squares->str[square] != '.')
            noughts->marks[squares->str[square] == 'X' ? PLAYER_MAX : PLAYER_MIN] |=
                (Squares)(1U << square);
    return TRUE;
}
