#include "puzzles/connect4/picture.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define RED "RrXx1"
#define YELLOW "YyOo2"
#define EMPTY ".0_-*"
#define FRAME " \t|,;\"'`"

#define ROW_BREAK "[\n/]"
/* Dashes make a row of empty cells only if there are seven. */
#define RULE "^(?!(?:[ |]*-){7}[ |]*$)[-+=_|: ]*[-+=][-+=_|: ]*$"
#define LEGEND                                                                                     \
    "(?i)^\\W*(1\\W*2\\W*3\\W*4\\W*5\\W*6\\W*7|0\\W*1\\W*2\\W*3\\W*4\\W*5\\W*6|"                   \
    "a\\W*b\\W*c\\W*d\\W*e\\W*f\\W*g)\\W*$"

/* Reads a row of a table, in which a blank cell is an empty one. NULL if it is no such row. */
static char *cells_between_bars(const char *line)
{
    g_auto(GStrv) cells = g_strsplit_set(line, "|,;\t", -1);
    guint framed = line[strspn(line, " ")] == '|';
    char row[FOUR_COLUMNS + 1] = "";

    if (g_strv_length(cells) < FOUR_COLUMNS + 2 * framed)
        return NULL;
    for (guint column = 0; cells[column + framed] != NULL; column++) {
        const char *cell = g_strstrip(g_strdelimit(cells[column + framed], FRAME, ' '));
        if (strlen(cell) > (column < FOUR_COLUMNS ? 1 : 0))
            return NULL;
        if (column < FOUR_COLUMNS)
            row[column] = *cell != '\0' ? *cell : '.';
    }
    return g_strdup(row);
}

static gboolean is_all_cells(const char *text)
{
    return text[strspn(text, RED YELLOW EMPTY)] == '\0';
}

/* A list of moves in columns 1 and 2 looks like cells too, but has at most twelve of them. */
static gboolean is_picture(char *const *rows)
{
    gsize cells = 0;
    gboolean has_letters = FALSE;
    for (; *rows != NULL; rows++) {
        if (!is_all_cells(*rows))
            continue;
        cells += strlen(*rows);
        has_letters |= strpbrk(*rows, "RrXxYyOo") != NULL;
    }
    return cells >= (has_letters ? 1 : 3) * (gsize)FOUR_COLUMNS;
}

static void add_row(GStrvBuilder *rows, const char *line)
{
    g_autofree char *cells = cells_between_bars(line);
    if (cells == NULL)
        cells = text_substitute(line, (const Substitution[]){{FRAME, 0}, {0}});
    gsize length = strlen(cells), width = length == FOUR_CELLS ? FOUR_COLUMNS : length;

    for (gsize first = 0; first < length; first += width) {
        g_autofree char *row = g_strndup(cells + first, width);
        g_strv_builder_add(rows, row);
    }
}

GStrv picture_rows(const char *text)
{
    g_auto(GStrv) lines = text_split(ROW_BREAK, text);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (char **line = lines; *line != NULL; line++)
        if (!text_matches(LEGEND "|" RULE, *line))
            add_row(builder, *line);
    g_auto(GStrv) rows = g_strv_builder_end(builder);
    return is_picture(rows) ? g_steal_pointer(&rows) : NULL;
}

/* Empty rows at the top may be left out. */
static gboolean read_discs(char *const *rows, Rack *rack, GError **error)
{
    guint count = g_strv_length((char **)rows);
    if (count > FOUR_ROWS)
        return puzzle_refuse(error, _("The picture has %u rows, but the rack has 6"), count);
    for (guint i = 0; i < count; i++) {
        if (!is_all_cells(rows[i]))
            return puzzle_refuse(
                error,
                _("Row %u of the picture has marks other than R and Y, X and O, or 1, 2 and 0"),
                i + 1);
        if (strlen(rows[i]) != FOUR_COLUMNS)
            return puzzle_refuse(
                error,
                _("Row %u of the picture does not have 7 cells; write a dot for an empty one"),
                i + 1);
        for (guint column = 0; column < FOUR_COLUMNS; column++)
            if (strchr(EMPTY, rows[i][column]) == NULL)
                rack->discs[strchr(RED, rows[i][column]) != NULL ? PLAYER_MAX : PLAYER_MIN] |=
                    four_cell(column, count - 1 - i);
    }
    return TRUE;
}

static gboolean check_discs(const Rack *rack, GError **error)
{
    Cells filled = rack_filled(rack), floating = filled & ~(filled << 1 | FOUR_BOTTOM);
    int red = __builtin_popcountll(rack->discs[PLAYER_MAX]), yellow = (int)rack_moves(rack) - red;

    if (floating != 0)
        return puzzle_refuse(error, _("A disc in column %u floats above an empty cell"),
                             (guint)__builtin_ctzll(floating) / FOUR_STRIDE + 1);
    if (red != yellow && red != yellow + 1)
        return puzzle_refuse(error,
                             _("The discs number %d for Red and %d for Yellow, but Red (R, X or 1) "
                               "moves first and has as many or one more"),
                             red, yellow);
    return four_won_cells(rack->discs[rack_to_move(rack)]) == 0 ||
           puzzle_refuse(error, _("Play has gone on after four in a line"));
}

/* Searches backwards for a legal order of moves, and stores it in `played`. The column heights
 * determine the position, so there are at most 7^7. `taken` has a base-8 digit for the discs
 * removed from each column, and indexes the bits of `seen`. */
static gboolean undo_moves(Rack *rack, guint taken, guint8 *seen)
{
    guint moves = rack_moves(rack);
    Cells *discs = &rack->discs[other_player(rack_to_move(rack))];
    Cells tops = *discs & ~(rack_filled(rack) >> 1);
    gboolean found = moves == 0;

    if (seen[taken / 8] >> taken % 8 & 1)
        return FALSE;
    seen[taken / 8] |= (guint8)(1 << taken % 8);
    /* The outer columns come off first, so that the game opens in the middle. */
    for (guint i = FOUR_COLUMNS; !found && i-- > 0;) {
        guint column = four_middle_first[i];
        Cells top = tops & four_column(column);
        if (top == 0 || four_won_cells(*discs ^ top) != 0)
            continue;
        rack->played[moves - 1] = (guint8)column;
        *discs ^= top;
        found = undo_moves(rack, taken + (1U << 3 * column), seen);
        *discs ^= top;
    }
    return found;
}

static gboolean find_order(Rack *rack, GError **error)
{
    g_autofree guint8 *seen = g_malloc0(((gsize)1 << 3 * FOUR_COLUMNS) / 8);
    if (undo_moves(rack, 0, seen))
        return TRUE;
    if (four_won_cells(rack->discs[other_player(rack_to_move(rack))]) != 0)
        return puzzle_refuse(error, _("No order of moves in turn leads to this picture without "
                                      "going on after four in a line"));
    return puzzle_refuse(error, _("No order of moves in turn leads to this picture"));
}

gboolean picture_read(char *const *rows, Rack *rack, ReadReport *report, GError **error)
{
    g_autofree char *cells = g_strjoinv("", (char **)rows);
    if (strpbrk(cells, "12") != NULL && strpbrk(cells, "RrXxYyOo") != NULL)
        return puzzle_refuse(error, _("The picture has discs both as letters and as numbers"));
    if (strpbrk(cells, "12") != NULL)
        read_report_summarise(report, _("%d is Red and %d is Yellow; the top row is first"), 1, 2);
    else if (strpbrk(cells, "XxOo") != NULL)
        read_report_summarise(report, _("X is Red and O is Yellow; the top row is first"));
    return read_discs(rows, rack, error) && check_discs(rack, error) && find_order(rack, error);
}
