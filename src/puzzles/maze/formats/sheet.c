#include "puzzles/maze/formats/sheet.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/maze/rules.h"

#include <glib/gi18n.h>

#define NAME_OF(words) "(?i)^(" words ")[_ ]?(pos|position|point|cell|node|state)?$"
#define PAIR                                                                                       \
    "\\G[\\s;,(\\[]*?([(\\[]?)\\s*(-?[0-9]{1,9})\\s*[, ]\\s*(-?[0-9]{1,9})(?![0-9])[\\s;,)\\]]*"

void maze_sheet_init(MazeSheet *sheet)
{
    *sheet = (MazeSheet){
        .rows = g_ptr_array_new_with_free_func(g_free),
        .starts = g_array_new(FALSE, FALSE, sizeof(WrittenPair)),
        .goals = g_array_new(FALSE, FALSE, sizeof(WrittenPair)),
        .report = read_report_new(),
    };
}

void maze_sheet_clear(MazeSheet *sheet)
{
    g_ptr_array_unref(sheet->rows);
    g_array_unref(sheet->starts);
    g_array_unref(sheet->goals);
    read_report_unref(sheet->report);
}

gboolean maze_sheet_add_row(MazeSheet *sheet, char *row, GError **error)
{
    g_ptr_array_add(sheet->rows, row);
    /* The spare row may turn out to state the size. */
    return sheet->rows->len <= LARGEST_MAZE + 1 ||
           puzzle_refuse(error, _("A maze can have at most %u rows"), LARGEST_MAZE);
}

gboolean maze_sheet_check_shape(const MazeSheet *sheet, GError **error)
{
    char **rows = (char **)sheet->rows->pdata;
    guint height = sheet->rows->len;
    if (height == 0)
        return puzzle_refuse(error, _("There is no maze here; write rows such as S..#/.#9./...G"));

    /* If the next two rows agree with each other, it is the first that is wrong. */
    guint usual = height > 2 && strlen(rows[1]) == strlen(rows[2]) ? 1 : 0;
    guint width = (guint)strlen(rows[usual]);
    for (guint y = 0; y < height; y++)
        if (strlen(rows[y]) != width)
            return puzzle_refuse(error,
                                 _("The rows differ in length: row %u has length %u, but row %u "
                                   "has length %u"),
                                 y + 1, (guint)strlen(rows[y]), usual + 1, width);
    return (MIN(width, height) >= SMALLEST_MAZE && MAX(width, height) <= LARGEST_MAZE) ||
           puzzle_refuse(error, _("Each side of a maze has from %u to %u cells, but this is %u×%u"),
                         SMALLEST_MAZE, LARGEST_MAZE, width, height);
}

GArray *maze_sheet_pairs_named(const MazeSheet *sheet, const char *name)
{
    if (text_matches(NAME_OF("start|source|src|begin|init|initial|entrance|スタート|開始"), name))
        return sheet->starts;
    if (text_matches(NAME_OF("(goal|end|target|exit)s?|dest|destination|finish|ゴール|目標"), name))
        return sheet->goals;
    return NULL;
}

gboolean maze_read_pairs(const char *text, GArray *pairs)
{
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (strlen(text) > 2 * SHORT_TEXT_LIMIT)
        return FALSE;
    for (g_regex_match(text_pattern(PAIR), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) groups = g_match_info_fetch_all(match);
        WrittenPair pair = {g_ascii_strtoll(groups[2], NULL, 10),
                            g_ascii_strtoll(groups[3], NULL, 10), *groups[1] != '\0'};
        g_array_append_val(pairs, pair);
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    return end > 0 && text[end] == '\0';
}

static gboolean is_word(const char *text, gsize length, const char *word)
{
    return length == strlen(word) && g_ascii_strncasecmp(text, word, length) == 0;
}

char maze_cell_symbol(const char *text, gsize length)
{
    if (length >= 2 && (*text == '"' || *text == '\'') && text[length - 1] == *text) {
        text++;
        length -= 2;
    }
    /* NumPy's savetxt() writes 1 as 1.000000000000000000e+00. */
    if (length > 4 && g_ascii_isdigit(*text) && is_word(text + length - 4, 4, "e+00"))
        length -= 4;
    if (length <= 1)
        return length == 1 ? *text : ' ';
    if (g_ascii_isdigit(*text) && text[1] == '.') {
        while (length > 2 && text[length - 1] == '0')
            length--;
        return length == 2 ? *text : 0;
    }
    return is_word(text, length, "true") ? '1' : is_word(text, length, "false") ? '0' : 0;
}

gboolean maze_refuse_cell(guint row, const char *text, gsize length, GError **error)
{
    g_autofree char *cell = g_strndup(text, length);
    return puzzle_refuse(error, _("Row %u has “%s”, which is not a cell of a maze"), row + 1,
                         refusal_excerpt(cell).text);
}
