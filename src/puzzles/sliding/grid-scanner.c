#include "puzzles/sliding/grid-scanner.h"

#include "puzzles/puzzle.h"
#include "puzzles/sliding/grid.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* It is read on the main thread, and the worst text takes quadratic time. */
#define TEXT_LIMIT_KIB 16
#define LARGEST_NUMBER 999999999
#define QUOTED_CHARACTERS 20

#define CELL_ENDS ",;|\t"
#define ROW_ENDS "/[](){}"

static const char *const blank_words[] = {
    "x",     "_",   "__", "*",    "b",    "e", "-1", "none", "null", "nil", "nan", "blank",
    "empty", "gap", "空", "空白", "空き", "□", "■",  "○",    "〇",   "×",   NULL,
};

/* What a Japanese keyboard, a word processor or a drawn table puts for each plain character. */
static const struct {
    const char *fancy;
    char plain;
} lookalikes[] = {
    {"、", ','},   {"・", '/'},  {"。", '.'},        {"ー−‐–—", '-'},   {"「【", '['},
    {"」】", ']'}, {"│┃║", '|'}, {"\r\u2028", '\n'}, {"\"'“”‘’`", ' '},
};

static gunichar plain_character(gunichar character)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lookalikes); i++)
        if (g_utf8_strchr(lookalikes[i].fancy, -1, character) != NULL)
            return (gunichar)lookalikes[i].plain;
    if (character != '\n' && character != '\t' && g_unichar_isspace(character))
        return ' ';
    return character;
}

static char *plain_text(const char *text)
{
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    GString *plain = g_string_new(NULL);
    for (const char *at = normal; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = plain_character(g_utf8_get_char(at));
        gboolean invisible = g_unichar_type(character) == G_UNICODE_FORMAT ||
                             (g_unichar_iscntrl(character) && !g_unichar_isspace(character));
        if (!invisible)
            g_string_append_unichar(plain, character);
    }
    return g_string_free(plain, FALSE);
}

static gboolean read_number(const char *text, guint *number)
{
    guint64 value = 0;
    gboolean valid = g_ascii_string_to_unsigned(text, 10, 0, LARGEST_NUMBER, &value, NULL);
    *number = (guint)value;
    return valid;
}

gboolean scan_size(const char *text, guint *width, guint *height)
{
    g_autofree char *plain = plain_text(text);
    g_auto(GStrv) sides = g_regex_split_simple("\\s*[xX×]\\s*", g_strstrip(plain), 0, 0);
    guint count = g_strv_length(sides);
    return (count == 1 || count == 2) && read_number(sides[0], width) &&
           read_number(sides[count - 1], height);
}

typedef struct {
    GArray *cells;
    char *word; /* The first that is no tile. */
    guint words;
    guint numbers;
    gboolean compact;
    Gap gap;   /* Since the last cell. */
    guint end; /* Of the token in hand. */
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
    /* Not hexadecimal, nor "1e2", which is a row with a blank in it. */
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
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const char *at = token; line->compact && *at != '\0'; at = g_utf8_next_char(at)) {
        g_autofree char *character = g_utf8_substring(at, 0, 1);
        g_strv_builder_add(builder, character);
    }
    g_auto(GStrv) characters = g_strv_builder_end(builder);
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
    *line = (Line){
        .cells = g_array_new(FALSE, FALSE, sizeof(Cell)), .compact = compact, .gap = GAP_ROW};
    gboolean filled = FALSE; /* There is a token since the last cell or row end. */
    gboolean opened = FALSE; /* The last end was a cell's, so another cell follows. */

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

static char *replace(char *text, const char *pattern, const char *replacement)
{
    g_autofree char *old = text;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace(regex, old, -1, 0, replacement, 0, NULL);
}

static char *strip_surroundings(char *text)
{
    /* A "#" in a ruled table is the blank, not a comment. */
    text = replace(text, "\\| *# *(?=\\|)", "| _ ");
    /* Nor is a spreadsheet's error, such as "#N/A" or "#REF!". */
    text = replace(text, "(#(?!N/A|[A-Z/0]+[!?])|//).*", "");
    /* The number of an item in a list, and NumPy's note of a type. */
    text = replace(text, "^ *\\d+[.)] +(?=[^.\\n]*$)(?!(\\d+\\s+){16})|, *dtype=[\\w.]+", "");
    /* Labels: "Moves: 27" is a remark, and "start = …" or "Start: …" leads to the tiles. */
    text = replace(text, "^(?=[^=:\\n]*\\p{L}{2})[^=:\\n]*[=:][ \\t,;]*\\d{1,3}[ \\t,;]*$", "");
    text = replace(
        text, "^(?![ \\t]*\\d+[xX×]\\d+ *:)(?=[^=:\\n]*\\p{L})[^=:\\n]*[=:](?!\\d\\d\\b:)", "");
    /* Calls, as in "np.array([…])". */
    text = replace(text, "(?<![\\w.])[A-Za-z][\\w.]*+\\(", "(");
    /* The outer rules of a table. */
    return replace(text, "^ *\\|(.*)\\| *$", "\\1");
}

/* Takes off "3x3:" or a first line "3x3". Among digits written together, "7x6" is a row. */
static const char *take_size(const char *text, Scan *scan)
{
    g_autoptr(GRegex) regex = g_regex_new("\\A\\s*(\\d{1,3} ?[xX×] ?\\d{1,3}) *[:\\n]", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (!g_regex_match(regex, text, 0, &match) || !g_match_info_fetch_pos(match, 0, NULL, &end))
        return text;
    if (text[end - 1] == '\n' && !g_regex_match_simple("0|\\d[ ,;|\\t]+\\d", text + end, 0, 0))
        return text;
    g_autofree char *size = g_match_info_fetch(match, 1);
    scan_size(size, &scan->width, &scan->height);
    return text + end;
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

/* A line with a word in it is a title or a remark, unless it looks like a row with a slip: it has
 * a row's shape, or tiles that the other rows lack. Below the first row one such tile is enough,
 * because a board without its last row can pass for a smaller one. */
static gboolean is_remark(const Line *line, const CleanRows *rows, gboolean below_a_row)
{
    guint lacking = 0;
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
    glong length = g_utf8_strlen(word, -1);
    g_autofree char *start = g_utf8_substring(word, 0, MIN(length, QUOTED_CHARACTERS));
    g_autofree char *quoted = g_strconcat(start, length > QUOTED_CHARACTERS ? "…" : "", NULL);
    return puzzle_refuse(error, _("“%s” is not a tile; use numbers, and 0 for the blank"), quoted);
}

static gboolean collect_cells(const GPtrArray *lines, Scan *scan, GError **error)
{
    const Line *likeliest = NULL; /* Of the lines with words, the one nearest to being a row. */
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
        if (line->words > 0 && !is_remark(line, &rows, scan->cells->len > 1))
            return refuse_word(line->word, error);
        if (line->words == 0 && line->numbers > 0)
            g_array_append_vals(scan->cells, line->cells->data, line->cells->len);
    }
    return scan->cells->len > 0 ||
           puzzle_refuse(error, _("There are no tiles here; write them as in 1 2 3/4 5 6/7 8 0"));
}

gboolean scan_grid(const char *text, gboolean compact, Scan *scan, GError **error)
{
    *scan = (Scan){.cells = g_array_new(FALSE, FALSE, sizeof(Cell))};
    if (strlen(text) > (gsize)TEXT_LIMIT_KIB * 1024)
        return puzzle_refuse(error, _("The text is longer than the limit of %u KiB for a position"),
                             TEXT_LIMIT_KIB);

    g_autofree char *bare = strip_surroundings(plain_text(text));
    g_auto(GStrv) texts = g_strsplit(take_size(bare, scan), "\n", -1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(line_free);
    for (char **line = texts; *line != NULL; line++)
        g_ptr_array_add(lines, scan_line(*line, compact));
    return collect_cells(lines, scan, error);
}

void scan_clear(Scan *scan)
{
    g_clear_pointer(&scan->cells, g_array_unref);
}
