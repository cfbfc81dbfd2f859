#include "puzzles/sliding/grid-scanner.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/sliding/grid.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define CELL_ENDS ",;|\t"
#define ROW_ENDS "/[](){}"

static const char *const blank_words[] = {
    "x",     "_",   "__", "*",    "b",    "e", "-1", "none", "null", "nil", "nan", "blank",
    "empty", "gap", "空", "空白", "空き", "□", "■",  "○",    "〇",   "×",   NULL,
};

typedef struct {
    const char *text;
    GArray *cells;
    char *word; /* The first word that is not a tile. */
    guint words;
    guint numbers;
    gboolean compact;
    Gap gap;   /* Since the last cell. */
    guint end; /* Where the current token ends. */
    guint spaces_after;
} Line;

static void line_free(void *data)
{
    Line *line = data;
    g_array_unref(line->cells);
    g_free(line->word);
    g_free(line);
}

static void add_cell(Line *line, CellKind kind, guint value)
{
    Cell cell = {kind, value, line->gap, line->end, line->spaces_after};
    g_array_append_val(line->cells, cell);
    line->numbers += kind == CELL_NUMBER;
    line->words += kind == CELL_WORD;
    line->gap = GAP_NONE;
}

/* Spreadsheets and NumPy write whole numbers as "4.0" or "4.00e+00". */
static gboolean read_tile(const char *word, guint *number)
{
    char *end = NULL;
    double value = g_ascii_strtod(word, &end);
    if (!g_ascii_isdigit(*word) || *end != '\0' || value != floor(value) || value > LARGEST_NUMBER)
        return FALSE;
    /* Reject hexadecimal, and "1e2", which is a row with a blank in it. */
    if (strchr(word, 'x') != NULL || (strchr(word, 'e') != NULL && strstr(word, "e+") == NULL))
        return FALSE;
    *number = (guint)value;
    return TRUE;
}

static gboolean add_known(Line *line, const char *token)
{
    g_autofree char *word = g_ascii_strdown(token, -1);
    guint number = BLANK;

    if (g_strv_contains(blank_words, word) || read_tile(word, &number))
        add_cell(line, CELL_NUMBER, number);
    else if (word[strspn(word, "-.")] == '\0')
        add_cell(line, CELL_EMPTY, BLANK);
    else
        return FALSE;
    return TRUE;
}

/* Adds all of the pieces as cells, or none. */
static gboolean add_pieces(Line *line, char **pieces)
{
    Line before = *line;
    guint length = line->cells->len;
    for (; *pieces != NULL; pieces++) {
        if (**pieces == '\0' || !add_known(line, *pieces)) {
            *line = before;
            g_array_set_size(line->cells, length);
            return FALSE;
        }
    }
    return TRUE;
}

static void add_token(Line *line, const char *token)
{
    g_auto(GStrv) characters = line->compact ? text_words("", token) : NULL;
    g_auto(GStrv) dashed = g_strsplit(token, "-", -1);

    if ((line->compact && add_pieces(line, characters)) || add_known(line, token) ||
        add_pieces(line, dashed))
        return;
    add_cell(line, CELL_WORD, 0);
    if (line->word == NULL)
        line->word = g_strdup(token);
}

static Gap gap_at(const char *at)
{
    if (*at == ',')
        return at[1] == ' ' ? GAP_COMMA_SPACE : GAP_COMMA;
    if (*at == ' ')
        return GAP_SPACE;
    return strchr(CELL_ENDS, *at) != NULL ? GAP_BAR : GAP_ROW;
}

static Line *scan_line(const char *text, gboolean compact)
{
    Line *line = g_new0(Line, 1);
    *line = (Line){.text = text,
                   .cells = g_array_new(FALSE, FALSE, sizeof(Cell)),
                   .compact = compact,
                   .gap = GAP_ROW};
    gboolean filled = FALSE; /* There is a token since the last cell or row end. */
    gboolean opened = FALSE; /* The last separator ended a cell, so another follows. */

    for (const char *at = text;; at++) {
        gsize length = strcspn(at, " " CELL_ENDS ROW_ENDS);
        if (length > 0) {
            g_autofree char *token = g_strndup(at, length);
            line->end = (guint)(at + length - text);
            line->spaces_after = (guint)strspn(at + length, " ");
            add_token(line, token);
            filled = TRUE;
            at += length;
        }
        Gap gap = *at == '\0' ? GAP_ROW : gap_at(at);
        if (gap != GAP_SPACE) {
            if (!filled && (opened || gap != GAP_ROW))
                add_cell(line, CELL_EMPTY, BLANK);
            filled = FALSE;
            opened = gap != GAP_ROW;
        }
        line->gap = MAX(line->gap, gap);
        if (*at == '\0')
            return line;
    }
}

/* What the lines without words hold. */
typedef struct {
    guint widest;
    guint numbers;
    gboolean has_tile[GRID_MAX_CELLS];
} CleanRows;

static void note_clean_row(CleanRows *rows, const Line *line)
{
    rows->widest = MAX(rows->widest, line->numbers);
    rows->numbers += line->numbers;
    for (guint i = 0; i < line->cells->len; i++) {
        const Cell *cell = &g_array_index(line->cells, Cell, i);
        if (cell->kind == CELL_NUMBER && cell->value < GRID_MAX_CELLS)
            rows->has_tile[cell->value] = TRUE;
    }
}

/* A line with a word in it is a title, unless it looks like a row with a typo: it has a row's
 * shape, or tiles that the other rows lack. Below the first row one such tile is enough, because a
 * board without its last row could be mistaken for a smaller one. */
static gboolean is_title(const Line *line, const CleanRows *rows, gboolean below_a_row)
{
    guint lacking = 0;
    if (!text_may_be_title(line->text))
        return FALSE;
    for (guint i = 0; i < line->cells->len; i++) {
        const Cell *cell = &g_array_index(line->cells, Cell, i);
        if (cell->value >= GRID_MAX_CELLS && !below_a_row)
            return TRUE;
        lacking += cell->kind == CELL_NUMBER &&
                   cell->value < MIN(GRID_MAX_CELLS, rows->numbers + 2 * rows->widest) &&
                   !rows->has_tile[cell->value];
    }
    gboolean starts_with_word = g_array_index(line->cells, Cell, 0).kind == CELL_WORD;
    if (below_a_row && lacking > (guint)starts_with_word)
        return FALSE;
    if (lacking >= 2 && lacking == line->numbers && lacking + 1 >= rows->widest)
        return FALSE;
    return line->numbers <= line->words || line->numbers + line->words != rows->widest;
}

static gboolean refuse_word(const char *word, GError **error)
{
    return puzzle_refuse(error, _("“%s” is not a tile; use numbers, and 0 for the blank"),
                         refusal_excerpt(word).text);
}

static gboolean collect_cells(const GPtrArray *lines, GArray *cells, GPtrArray *skipped,
                              GError **error)
{
    const Line *likeliest = NULL; /* The line with words that is most like a row. */
    CleanRows rows = {0};
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        if (line->words == 0)
            note_clean_row(&rows, line);
        else if (likeliest == NULL || line->numbers > likeliest->numbers)
            likeliest = line;
    }
    if (likeliest != NULL && (rows.widest == 0 || likeliest->numbers > 2 * rows.widest + 8))
        return refuse_word(likeliest->word, error);

    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        if (text_matches("^\\h*\\pL{2,}\\h+\\pL{2}", line->text) &&
            !text_check_title(line->text, error))
            return FALSE;
        if (line->words > 0 && !is_title(line, &rows, cells->len > 1))
            return refuse_word(line->word, error);
        if (line->words > 0 && text_matches("[\\pL0-9]", line->text))
            g_ptr_array_add(skipped, g_strdup(line->text));
        if (line->words == 0 && line->numbers > 0)
            g_array_append_vals(cells, line->cells->data, line->cells->len);
    }
    return cells->len > 0 ||
           puzzle_refuse(error, _("There are no tiles here; write them as in 1 2 3/4 5 6/7 8 0"));
}

GArray *scan_cells(const char *text, gboolean compact, GPtrArray *skipped, GError **error)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_auto(GStrv) texts = g_strsplit(text, "\n", -1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(line_free);
    for (char **line = texts; *line != NULL; line++)
        g_ptr_array_add(lines, scan_line(*line, compact));
    return collect_cells(lines, cells, skipped, error) ? g_steal_pointer(&cells) : NULL;
}
