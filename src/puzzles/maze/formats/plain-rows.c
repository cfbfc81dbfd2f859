#include "puzzles/maze/formats/plain-rows.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/maze/rules.h"

#include <glib/gi18n.h>

#define LONGEST_TITLE 200
#define EXCEL_SEPARATOR "sep="
#define FEWEST_BARE_HEADINGS 5 /* A shorter "0,1,2,3" may be a row with a start and a goal. */
#define MOST_LINES (4 * LARGEST_MAZE)
/* A word with two letters in a row that no maze is drawn with. */
#define TITLE "(?i)(?!true|false)\\b\\pL*[^\\PLabegopstwx]\\pL|[\\p{Han}\\p{Hiragana}]"
#define SETTING "\\G\\s*([\\pL_]+(?: [\\pL_]+)?)\\s*[=:]\\s*([^\\pL]*)"

/* Lines */

static gboolean read_setting(MazeSheet *sheet, const char *name, char *value, GError **error)
{
    GArray *pairs = maze_sheet_pairs_named(sheet, name);
    g_strstrip(value);
    if (pairs != NULL)
        return maze_read_pairs(value, pairs) ||
               puzzle_refuse(error, _("“%s” takes a cell such as 3,0, not “%s”"), name,
                             refusal_excerpt(value).text);
    if (g_ascii_strcasecmp(name, "moves") != 0)
        return puzzle_refuse(error, _("A maze has no “%s”; it takes start, goal and moves"),
                             refusal_excerpt(name).text);
    sheet->directions = g_str_equal(value, "4") ? 4 : g_str_equal(value, "8") ? 8 : 0;
    return sheet->directions != 0 ||
           puzzle_refuse(error, _("“moves” takes 4 or 8, not “%s”"), refusal_excerpt(value).text);
}

static gboolean read_settings(MazeSheet *sheet, const char *text, GError **error)
{
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (strlen(text) <= 2 * SHORT_TEXT_LIMIT)
        g_regex_match(text_pattern(SETTING), text, 0, &match);
    for (; match != NULL && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_auto(GStrv) groups = g_match_info_fetch_all(match);
        if (!read_setting(sheet, groups[1], groups[2], error))
            return FALSE;
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    return text[end] == '\0' ||
           puzzle_refuse(error, _("“%s” is not a row, or a setting such as start=3,0"),
                         refusal_excerpt(text + end).text);
}

/* Finds the word before the first equals sign or colon, or else the end of the line. */
static char *find_settings(char *line)
{
    char *at = line + strcspn(line, "=:");
    if (*at == '\0')
        return at;
    while (at > line && at[-1] == ' ')
        at--;
    while (at > line && strchr(" \t/", at[-1]) == NULL)
        at--;
    return at;
}

static gboolean is_title(const MazeSheet *sheet, const char *line)
{
    if (sheet->rows->len > 0 || strlen(line) > LONGEST_TITLE)
        return FALSE;
    /* It may be a setting, or a row of a table with a mistake in one cell. */
    if (text_matches("[=:].*[0-9]|[,;\\t]\\h*[01SG#.]\\h*([,;\\t]|$)", line))
        return FALSE;
    return text_matches(TITLE, line);
}

/* A row may start with # too, but it has no words, and in a walled maze it ends with another. */
static gboolean is_comment(const char *line)
{
    const char *first = line + strspn(line, " \t");
    return g_str_has_prefix(first, CODE_FENCE) || g_str_has_prefix(first, EXCEL_SEPARATOR) ||
           (strlen(line) <= LONGEST_TITLE && text_matches("^(#+\\h|//).*[^#\\s]\\s*$", first) &&
            text_matches(TITLE, first));
}

static gboolean is_blank(const char *line)
{
    return line[strspn(line, " ")] == '\0';
}

static gboolean read_line(MazeSheet *sheet, char *line, GError **error)
{
    if (is_comment(line))
        return TRUE;
    if (is_title(sheet, line)) {
        text_report_title(sheet->report, g_strstrip(line));
        return text_matches("(?i)^(maze|map|level|迷路) ?[0-9]+:?$", line) ||
               text_check_title(line, error);
    }
    char *settings = find_settings(line);
    if (*settings != '\0') {
        if (!read_settings(sheet, settings, error))
            return FALSE;
        *settings = '\0';
        g_strchomp(line);
    }
    gboolean has_slashes = strchr(line, '/') != NULL;
    for (const char *row = line; *row != '\0'; row += strspn(row, "/")) {
        gsize length = strcspn(row, "/");
        g_autofree char *copy = g_strndup(row, length);
        row += length;
        if (has_slashes)
            g_strstrip(copy);
        if (!is_blank(copy) && !maze_sheet_add_row(sheet, g_steal_pointer(&copy), error))
            return FALSE;
    }
    return TRUE;
}

/* Contest problems state the size on the first line. */
static void skip_stated_size(MazeSheet *sheet)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(WrittenPair));
    if (sheet->rows->len < 3 || strlen(sheet->rows->pdata[0]) > LONGEST_TITLE ||
        !maze_read_pairs(sheet->rows->pdata[0], pairs) || pairs->len != 1)
        return;
    const WrittenPair *size = &g_array_index(pairs, WrittenPair, 0);
    if (MIN(size->first, size->second) >= SMALLEST_MAZE &&
        (size->first == sheet->rows->len - 1 || size->second == sheet->rows->len - 1) &&
        strlen(sheet->rows->pdata[1]) > strlen("1 1")) {
        read_report_warn(sheet->report, "%s", _("The first line was taken as the size"));
        g_ptr_array_remove_index(sheet->rows, 0);
    }
}

/* Cells. Each of these steps rewrites the rows in place. */

static gboolean any_row_has(const GPtrArray *rows, const char *symbols)
{
    for (guint y = 0; y < rows->len; y++)
        if (strpbrk(rows->pdata[y], symbols) != NULL)
            return TRUE;
    return FALSE;
}

/* The part of a row between the blanks at its ends. */
static const char *trim(const char *row, gsize *length)
{
    row += strspn(row, " \t");
    for (*length = strlen(row); *length > 0 && g_ascii_isspace(row[*length - 1]);)
        --*length;
    return row;
}

static gboolean any_row_has_inside(const GPtrArray *rows, char symbol)
{
    for (guint y = 0; y < rows->len; y++) {
        gsize length = 0;
        const char *row = trim(rows->pdata[y], &length);
        if (memchr(row, symbol, length) != NULL)
            return TRUE;
    }
    return FALSE;
}

static gboolean split_fields(char *row, guint y, char separator, GError **error)
{
    char *out = row;
    for (const char *field = row;; field++) {
        while (*field == ' ' || (*field == '\t' && separator != '\t'))
            field++;
        const char *end = field;
        while (*end != separator && *end != '\0')
            end++;
        gsize length = (gsize)(end - field);
        while (length > 0 && g_ascii_isspace(field[length - 1]))
            length--;
        char symbol = length == 1 ? *field : maze_cell_symbol(field, length);
        if (symbol == 0)
            return maze_refuse_cell(y, field, length, error);
        gboolean is_last = *end == '\0';
        *out++ = symbol;
        if (is_last)
            break;
        field = end;
    }
    *out = '\0';
    return TRUE;
}

/* Counts the words of a row, or gives 0 if one is not a cell. `out` may be the row, or NULL. */
static gsize split_words(const char *row, char *out)
{
    gsize count = 0;
    for (const char *end = row;; count++) {
        while (*end == ' ')
            end++;
        const char *word = end;
        while (*end != ' ' && *end != '\0')
            end++;
        if (end == word)
            break;
        char symbol = end - word == 1 ? *word : maze_cell_symbol(word, (gsize)(end - word));
        if (symbol == 0)
            return 0;
        if (out != NULL)
            out[count] = symbol;
    }
    if (out != NULL)
        out[count] = '\0';
    return count;
}

static gboolean has_spaced_cells(const GPtrArray *rows, gboolean *is_even)
{
    gsize first = split_words(rows->pdata[0], NULL);
    *is_even = TRUE;
    for (guint y = 0; y < rows->len; y++) {
        gsize count = split_words(rows->pdata[y], NULL);
        if (count == 0)
            return FALSE;
        *is_even &= count == first;
    }
    return any_row_has_inside(rows, ' ');
}

static void remove_indentation(GPtrArray *rows)
{
    gsize indent = G_MAXSIZE;
    for (guint y = 0; y < rows->len; y++)
        indent = MIN(indent, strspn(rows->pdata[y], " "));
    for (guint y = 0; y < rows->len; y++) {
        char *row = rows->pdata[y];
        memmove(row, row + indent, strlen(row + indent) + 1);
    }
}

/* Where spaces both separate cells and stand for ground, the cells are in every other column. */
static void keep_even_columns(GPtrArray *rows)
{
    remove_indentation(rows);
    for (guint y = 0; y < rows->len; y++) {
        const char *row = rows->pdata[y];
        for (gsize x = 0; row[x] != '\0'; x++)
            if (x % 2 == 1 && row[x] != ' ')
                return;
    }
    for (guint y = 0; y < rows->len; y++) {
        char *row = rows->pdata[y];
        gsize width = (strlen(row) + 1) / 2;
        for (gsize x = 0; x < width; x++)
            row[x] = row[2 * x];
        row[width] = '\0';
    }
}

static gboolean blanks_are_ground(const GPtrArray *rows)
{
    gsize first = 0, length = 0;
    gboolean is_even = TRUE;
    trim(rows->pdata[0], &first);
    for (guint y = 1; y < rows->len; y++) {
        trim(rows->pdata[y], &length);
        is_even &= length == first;
    }
    return any_row_has_inside(rows, ' ') || (!is_even && !any_row_has(rows, ".0"));
}

static void remove_blank_rows_at_ends(GPtrArray *rows)
{
    while (rows->len > 0 && is_blank(rows->pdata[rows->len - 1]))
        g_ptr_array_remove_index(rows, rows->len - 1);
    while (rows->len > 0 && is_blank(rows->pdata[0]))
        g_ptr_array_remove_index(rows, 0);
}

static gboolean has_blank_edge(const GPtrArray *rows)
{
    gboolean left = TRUE, right = TRUE;
    for (guint y = 0; y < rows->len; y++) {
        left &= g_str_has_prefix(rows->pdata[y], " ");
        right &= g_str_has_suffix(rows->pdata[y], " ");
    }
    return left || right || is_blank(rows->pdata[0]) || is_blank(rows->pdata[rows->len - 1]);
}

static void remove_margins(GPtrArray *rows)
{
    remove_blank_rows_at_ends(rows);
    if (rows->len == 0 || !blanks_are_ground(rows)) {
        for (guint y = 0; y < rows->len; y++)
            g_strstrip(rows->pdata[y]);
        return;
    }
    remove_indentation(rows);
    gsize width = 0;
    for (guint y = 0; y < rows->len; y++) {
        gsize length = 0;
        const char *row = rows->pdata[y];
        gsize indent = (gsize)(trim(row, &length) - row);
        width = MAX(width, length > 0 ? indent + length : 0);
    }
    for (guint y = 0; y < rows->len; y++)
        if (strlen(rows->pdata[y]) > width)
            ((char *)rows->pdata[y])[width] = '\0';
}

/* Returns the end of the field, or NULL unless it holds this number. */
static const char *skip_label(const char *field, guint number, char separator)
{
    char *end = NULL;
    gboolean matches = g_ascii_isdigit(*field) && g_ascii_strtoull(field, &end, 10) == number;
    return matches && (*end == separator || *end == '\0') ? end : NULL;
}

/* Returns the number of fields if they count up from `first`, and otherwise 0. */
static guint count_headings(const char *row, guint first, char separator)
{
    for (guint count = 0; (row = skip_label(row, first + count, separator)) != NULL; row++) {
        count++;
        if (*row == '\0')
            return count;
    }
    return 0;
}

/* pandas numbers a table's columns and usually its rows, and so do people in a spreadsheet. */
static void remove_headings(MazeSheet *sheet, char separator)
{
    GPtrArray *rows = sheet->rows;
    const char *top = rows->pdata[0];
    gboolean has_corner = *top == separator;
    guint first = has_corner && top[1] == '1';
    if (rows->len <= SMALLEST_MAZE || count_headings(top + has_corner, first, separator) <
                                          (has_corner ? SMALLEST_MAZE : FEWEST_BARE_HEADINGS))
        return;
    for (guint y = 1; has_corner && y < rows->len; y++) {
        const char *end = skip_label(rows->pdata[y], first + y - 1, separator);
        if (end == NULL || *end == '\0')
            return;
    }
    g_ptr_array_remove_index(rows, 0);
    for (guint y = 0; has_corner && y < rows->len; y++) {
        const char *cells = strchr(rows->pdata[y], separator) + 1;
        memmove(rows->pdata[y], cells, strlen(cells) + 1);
    }
    read_report_warn(sheet->report, "%s",
                     has_corner ? _("The first row and column were taken as headings")
                                : _("The first row was taken as headings"));
}

static gboolean split_cells(MazeSheet *sheet, GError **error)
{
    GPtrArray *rows = sheet->rows;
    char separator = any_row_has(rows, ",")           ? ','
                     : any_row_has_inside(rows, ';')  ? ';'
                     : any_row_has_inside(rows, '\t') ? '\t'
                                                      : 0;
    if (separator != 0)
        remove_headings(sheet, separator);
    for (guint y = 0; y < rows->len; y++) {
        char *row = rows->pdata[y];
        if (separator == 0) {
            for (char *tab = strchr(row, '\t'); tab != NULL; tab = strchr(tab, '\t'))
                *tab = ' ';
            continue;
        }
        /* A row of empty cells has one more cell than it has bytes. */
        rows->pdata[y] = row = g_realloc(row, strlen(row) + 2);
        if (!split_fields(row, y, separator, error))
            return FALSE;
    }

    gboolean is_even = FALSE;
    if (separator == 0 && has_spaced_cells(rows, &is_even)) {
        if (!any_row_has(rows, "%") && any_row_has(rows, is_even ? "." DIGITS : ".0"))
            for (guint y = 0; y < rows->len; y++)
                split_words(rows->pdata[y], rows->pdata[y]);
        else
            keep_even_columns(rows);
    }
    /* A table's empty cells are its ground if nothing else is. */
    if (separator == 0 || any_row_has(rows, ".0"))
        remove_margins(rows);
    else if (has_blank_edge(rows))
        read_report_warn(sheet->report, "%s",
                         _("Empty rows or columns at the edge were read as ground"));
    return TRUE;
}

gboolean maze_read_plain_rows(MazeSheet *sheet, const char *text, GError **error)
{
    guint lines = 0;
    for (const char *at = text + strspn(text, "\n"); *at != '\0'; at += strspn(at, "\n")) {
        gsize length = strcspn(at, "\n");
        g_autofree char *line = g_strndup(at, length);
        at += length;
        if (++lines > MOST_LINES)
            return puzzle_refuse(error, _("A maze can have at most %u rows"), LARGEST_MAZE);
        if (!read_line(sheet, line, error))
            return FALSE;
    }
    skip_stated_size(sheet);
    return sheet->rows->len == 0 || split_cells(sheet, error);
}
