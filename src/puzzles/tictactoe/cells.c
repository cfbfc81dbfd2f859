#include "puzzles/tictactoe/cells.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define NUMBERING "^ *(-1|[0-9]) *, *(-1|[0-9]) *$"
/* A dash is an empty square, except in a −1 that stands alone. */
#define MINUS_ONE "(?<![^\\s,;|])[-−]1(?![^\\s,;|])"
#define MINUS_ONE_MARK '\a' /* Normalised text has no control characters. */

static const Substitution square_marks[] = {{"Xx×✕✖✗╳❌", CELL_X},
                                            {"Oo○◯〇⭕", CELL_O},
                                            {"._-*?bB·・□⬜⬛ー−", CELL_BLANK},
                                            {" \t\n,;、|/[](){}\"'`‘’“”\ufe0f", 0},
                                            {0}};

gboolean cells_scan(WrittenCells *cells, const char *text, GError **error)
{
    g_autofree char *marked = text_replace(MINUS_ONE, text, (const char[]){MINUS_ONE_MARK, '\0'});
    for (const char *at = marked; *at != '\0'; at = g_utf8_next_char(at)) {
        int cell = (int)text_substitute_one(at, square_marks);
        if (cell == 0)
            continue;
        if (g_ascii_isdigit(*at) || *at == MINUS_ONE_MARK)
            cell = *at == MINUS_ONE_MARK ? -1 : *at - '0';
        else if (cell != CELL_X && cell != CELL_O && cell != CELL_BLANK)
            return puzzle_refuse(
                error, _("“%.*s” is not a mark; write X, O, or a dot for an empty square"),
                (int)(g_utf8_next_char(at) - at), at);
        if (cells->count < NOUGHTS_SQUARES)
            cells->at[cells->count] = cell;
        cells->count++;
    }
    return TRUE;
}

static guint count_of(const WrittenCells *cells, int cell)
{
    guint count = 0;
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        count += cells->at[square] == cell;
    return count;
}

/* The marks, if `x` and `o` stand for them and every other cell is empty. */
static Noughts marks_of(const WrittenCells *cells, int x, int o)
{
    Noughts noughts = {0};
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        if (cells->at[square] == x || cells->at[square] == o)
            noughts.marks[cells->at[square] == x ? PLAYER_MAX : PLAYER_MIN] |=
                (Squares)(1U << square);
    return noughts;
}

/* Whether every square without a letter has its own number, counted from `first`. */
static gboolean are_numbered_from(const WrittenCells *cells, int first)
{
    for (int square = 0; square < NOUGHTS_SQUARES; square++)
        if (cells->at[square] != CELL_X && cells->at[square] != CELL_O &&
            cells->at[square] != first + square)
            return FALSE;
    return TRUE;
}

/* Whether the cells that are neither `x` nor `o` are all written alike. */
static gboolean fits(const WrittenCells *cells, int x, int o)
{
    guint marked = count_of(cells, x) + count_of(cells, o);
    for (guint square = 0; square < NOUGHTS_SQUARES; square++)
        if (cells->at[square] != x && cells->at[square] != o)
            return marked + count_of(cells, cells->at[square]) == NOUGHTS_SQUARES;
    return TRUE;
}

static gboolean can_be_played(const WrittenCells *cells, int x, int o)
{
    return fits(cells, x, o) && ABS((int)count_of(cells, x) - (int)count_of(cells, o)) <= 1;
}

static void offer(ReadReport *report, int x, int o)
{
    g_autofree char *label = g_strdup_printf(_("%d Is X, %d Is O"), x, o);
    g_autofree char *value = g_strdup_printf("%d,%d", x, o);
    read_report_offer(report, (Interpretation){label, "marks", value});
}

static gboolean refuse_numbers(GError **error)
{
    return puzzle_refuse(error, _("The numbers fit no numbering: write 1, −1 and 0, or 1, 2 and 0, "
                                  "or X and O with each empty square’s own number"));
}

/* Programs mostly write X as 1 and an empty square as 0, but some number the players 0 and 1. */
static gboolean choose_numbering(const WrittenCells *cells, int *x, int *o, ReadReport *report,
                                 GError **error)
{
    *x = 1;
    *o = count_of(cells, -1) > 0 ? -1 : 2;
    guint zeros = count_of(cells, 0), ones = count_of(cells, 1);
    gboolean is_usual =
        fits(cells, *x, *o) &&
        zeros + ones + count_of(cells, *o) + count_of(cells, CELL_BLANK) == NOUGHTS_SQUARES;
    gboolean is_binary = zeros + ones == NOUGHTS_SQUARES && ones > 0;
    gboolean zero_may_play = zeros > 0 && can_be_played(cells, 0, 1);

    if (is_usual && (is_binary ? cells->are_code && !zero_may_play
                               : can_be_played(cells, *x, *o) || !zero_may_play)) {
        if (zeros < NOUGHTS_SQUARES)
            offer(report, *o, *x);
        if (zero_may_play)
            offer(report, 0, 1);
        return TRUE;
    }
    if (!zero_may_play && !is_binary)
        return refuse_numbers(error);

    g_autoptr(ReadReport) choices = read_report_new();
    if (is_usual)
        offer(choices, *x, *o);
    offer(choices, 1, 0);
    offer(choices, 0, 1);
    g_array_append_val(choices->interpretations, (Interpretation){0});
    return refuse_ambiguous(error, (const void *)choices->interpretations->data,
                            _("A 0 could be an O or an empty square here, or even an X"));
}

static gboolean read_numbering(const WrittenCells *cells, const char *numbering, int *x, int *o,
                               GError **error)
{
    g_autofree char *first = text_capture(NUMBERING, numbering, 1);
    g_autofree char *second = text_capture(NUMBERING, numbering, 2);
    if (first == NULL || g_str_equal(first, second))
        return puzzle_refuse(error, _("--%s takes %s, not “%s”"), "marks", "X,O", numbering);
    *x = (int)g_ascii_strtoll(first, NULL, 10);
    *o = (int)g_ascii_strtoll(second, NULL, 10);
    return fits(cells, *x, *o) ||
           puzzle_refuse(error, _("Besides %d and %d, the squares are not all written alike"), *x,
                         *o);
}

/* Among letters, a zero stands for whichever of O and the empty square has no other mark. */
static gboolean resolve_zeros(const WrittenCells *cells, Noughts *noughts, char **convention,
                              GError **error)
{
    gboolean has_rings = count_of(cells, CELL_O) > 0;
    if (has_rings == (count_of(cells, CELL_BLANK) > 0) || count_of(cells, CELL_X) == 0)
        return puzzle_refuse(
            error, _("A 0 could be an O or an empty square here; write X, O, or a dot for each"));
    *noughts = marks_of(cells, CELL_X, has_rings ? CELL_O : 0);
    *convention = g_strdup(has_rings ? _("0 is an empty square") : _("0 is O"));
    return TRUE;
}

gboolean cells_resolve(const WrittenCells *cells, const char *numbering, Noughts *noughts,
                       char **convention, ReadReport *report, GError **error)
{
    guint letters = count_of(cells, CELL_X) + count_of(cells, CELL_O);
    guint numbers = NOUGHTS_SQUARES - letters - count_of(cells, CELL_BLANK);
    int x = 0, o = 0;

    *noughts = marks_of(cells, CELL_X, CELL_O);
    if (numbers == 0)
        return TRUE;
    if (are_numbered_from(cells, 0) || are_numbered_from(cells, 1)) {
        *convention = g_strdup(_("A square with its own number is empty"));
        return TRUE;
    }
    if (letters > 0)
        return numbers == count_of(cells, 0) ? resolve_zeros(cells, noughts, convention, error)
                                             : refuse_numbers(error);
    if (!(numbering != NULL ? read_numbering(cells, numbering, &x, &o, error)
                            : choose_numbering(cells, &x, &o, report, error)))
        return FALSE;
    *noughts = marks_of(cells, x, o);
    *convention = g_strdup_printf(_("%d is X and %d is O"), x, o);
    return TRUE;
}
