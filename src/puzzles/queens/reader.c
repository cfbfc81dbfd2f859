#include "puzzle/text/text-parts.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/queens/rules.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define SIZE_IN_TITLE "(?im)^\\h*([0-9]+)[- ]?queens( problem| puzzle)?\\h*$"
#define SIZE_ABOVE_PICTURE "\\A\\s*+([0-9]+)(?=\\h*+\\n[^0-9Qq]*+[Qq][^0-9]*+\\z)"
#define PAIR "\\h*+[0-9]++[ ,\\t]++[0-9]++\\h*+"
#define PAIRS "^(" PAIR "[/\\n])++(" PAIR ")?$"
#define ZEROS_AND_ONES "^\\h*+([01]++|([01](?:[ ,;\\t]++|$))++)\\h*+$"
#define HASH_ROW "[ \\t,|]*+[#Qq][#Qq \\t,|]*+"
#define HASH_PICTURE "(?m)^(" HASH_ROW "(\\r?\\n|/))++(" HASH_ROW "\\r?$)?"
#define SMALLEST_FLAT_MATRIX 4 /* A shorter list of 0 and 1 is far likelier to be columns. */

static const Substitution square_marks[] = {
    {"Qq1Xx*♛♕", 'Q'}, {".0_-Oo·□", '.'}, {" \t,;|\"'", 0}, {0}};

/* Returns NULL unless the text is a picture. Rows may also be separated by "/". */
static GPtrArray *rows_of_picture(const char *body)
{
    g_auto(GStrv) parts = text_split("[\\n/]|\"\\s*,\\s*\"(?=[^\"]{2})", body);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    gsize widest = 0;

    for (char **part = parts; *part != NULL; part++) {
        g_autofree char *squares = text_substitute(*part, square_marks);
        if (squares[strspn(squares, "Q.")] != '\0')
            return NULL;
        widest = MAX(widest, strlen(squares));
        if (*squares != '\0')
            g_ptr_array_add(rows, g_steal_pointer(&squares));
    }
    return (rows->len > 1 && widest > 1) || strpbrk(body, "Qq") != NULL ? g_steal_pointer(&rows)
                                                                        : NULL;
}

static gboolean read_picture(const GPtrArray *rows, NumberRow *columns, GError **error)
{
    if (rows->len > LONGEST_NUMBER_ROW)
        return puzzle_refuse(error, _("This board has %u rows, and the most is %u"), rows->len,
                             LONGEST_NUMBER_ROW);
    columns->length = rows->len;
    for (guint row = 0; row < rows->len; row++) {
        const char *squares = rows->pdata[row], *queen = strchr(squares, 'Q');
        if (strlen(squares) != rows->len)
            return puzzle_refuse(error,
                                 _("A board must be square; rows: %u, but squares in row %u: %u"),
                                 rows->len, row + 1, (guint)strlen(squares));
        if (queen != strrchr(squares, 'Q'))
            return puzzle_refuse(
                error, _("Row %u has more than one queen; a row holds one at most"), row + 1);
        columns->numbers[row] = queen != NULL ? (guint)(queen - squares) + 1 : 0;
    }
    return TRUE;
}

static gboolean has_attack(const NumberRow *columns)
{
    g_autoptr(Position) position = queens_position_new(columns);
    for (guint row = 0; row < columns->length; row++)
        if (columns->numbers[row] != 0 &&
            queens_attacker(columns->length, position->state, row, columns->numbers[row] - 1) <
                columns->length)
            return TRUE;
    return FALSE;
}

/* Cuts one line of 0 and 1 into the rows of a square, or returns NULL. */
static GPtrArray *rows_of_flat_matrix(const char *body)
{
    g_autofree char *squares = text_substitute(body, square_marks);
    gsize side = (gsize)sqrt((double)strlen(squares));
    if (side < 2 || side * side != strlen(squares) || !text_matches(ZEROS_AND_ONES, body))
        return NULL;
    GPtrArray *rows = g_ptr_array_new_with_free_func(g_free);
    for (gsize row = 0; row < side; row++)
        g_ptr_array_add(rows, g_strndup(squares + row * side, side));
    return rows;
}

/* As columns, two 1s would attack each other, so a matrix with no attack is what was meant. */
static gboolean is_meant_as_matrix(const GPtrArray *rows, const char *body, guint size,
                                   ReadReport *report)
{
    guint side = rows->len, cells = side * side;
    NumberRow matrix = {0};
    if (size != 0)
        return size == side;
    if (cells > LONGEST_NUMBER_ROW)
        return TRUE;
    if (side < SMALLEST_FLAT_MATRIX || strchr(body, '1') == NULL)
        return FALSE;
    if (strchr(body, '1') != strrchr(body, '1') && read_picture(rows, &matrix, NULL) &&
        !has_attack(&matrix))
        return TRUE;

    g_autofree char *label = g_strdup_printf(_("%u×%u Matrix"), side, side);
    g_autofree char *value = g_strdup_printf("%u", side);
    read_report_warn(report,
                     _("Read as the columns of %u rows; with a size of %u it would be a matrix"),
                     cells, side);
    read_report_offer(report, (Interpretation){label, "size", value});
    return FALSE;
}

/* A 0 shows that rows and columns count from 0, and the size itself that they count from 1. */
static gboolean find_first_index(char **numbers, guint size, guint *first, GError **error)
{
    g_autofree char *last = g_strdup_printf("%u", size);
    const Interpretation meanings[] = {
        {_("Count from 0"), "count-from", "0"}, {_("Count from 1"), "count-from", "1"}, {0}};
    *first = !g_strv_contains((const char *const *)numbers, "0");
    return *first == 0 || g_strv_contains((const char *const *)numbers, last) ||
           refuse_ambiguous(error, meanings,
                            _("The queens’ rows and columns could count from 0 or from 1"));
}

static gboolean read_pairs(const char *body, QueensHints hints, NumberRow *columns,
                           ReadReport *report, GError **error)
{
    g_auto(GStrv) numbers = text_words("[^0-9]+", body);
    guint first = hints.first_index;
    if (first == FIRST_INDEX_UNKNOWN && !find_first_index(numbers, hints.size, &first, error))
        return FALSE;

    *columns = (NumberRow){.length = hints.size};
    for (char **pair = numbers; *pair != NULL; pair += 2) {
        guint row = 0, column = 0, last = first + hints.size - 1;
        if (!text_read_whole(pair[0], first, last, &row) ||
            !text_read_whole(pair[1], first, last, &column))
            return puzzle_refuse(
                error, _("(%s, %s) is off the board, whose rows and columns go from %u to %u"),
                refusal_excerpt(pair[0]).text, refusal_excerpt(pair[1]).text, first, last);
        if (columns->numbers[row - first] != 0)
            return puzzle_refuse(error,
                                 _("Row %u has more than one queen; a row holds one at most"), row);
        columns->numbers[row - first] = column - first + 1;
    }
    read_report_summarise(report, _("%u×%u board, with queens as (row, column) counted from %u"),
                          hints.size, hints.size, first);
    return TRUE;
}

/* Pairs need a size. Lines that hold just one number for each row are a wrapped list of columns. */
static gboolean is_pairs(const char *body, guint size)
{
    g_auto(GStrv) numbers = text_words("[^0-9]+", body);
    return size > 2 && text_matches(PAIRS, body) &&
           (strchr(body, '/') != NULL || g_strv_length(numbers) != size);
}

static gboolean read_start(const char *body, QueensHints hints, NumberRow *columns,
                           ReadReport *report, GError **error)
{
    if (is_pairs(body, hints.size))
        return read_pairs(body, hints, columns, report, error);
    if (hints.first_index == 0)
        return puzzle_refuse(error,
                             _("--count-from 0 is only for (row, column) pairs with a size"));
    g_autoptr(GPtrArray) picture = rows_of_picture(body);
    if (picture != NULL)
        return read_picture(picture, columns, error);
    g_autoptr(GPtrArray) matrix = rows_of_flat_matrix(body);
    if (matrix != NULL && is_meant_as_matrix(matrix, body, hints.size, report)) {
        read_report_summarise(report, _("%u×%u matrix, with 1 for a queen"), matrix->len,
                              matrix->len);
        return read_picture(matrix, columns, error);
    }
    if (!number_row_read(body, 1, columns, error))
        return FALSE;

    for (guint row = 0; row < columns->length; row++)
        if (columns->numbers[row] > columns->length)
            return puzzle_refuse(
                error,
                _("Row %u has column %u, but these numbers make a %u×%u board; give "
                  "one for each row, with 0 for none"),
                row + 1, columns->numbers[row], columns->length, columns->length);
    return TRUE;
}

/* "#" begins a comment, except in several rows of nothing but "#" and queens. */
static gboolean dot_empty_squares(const GMatchInfo *match, GString *result,
                                  G_GNUC_UNUSED void *data)
{
    g_autofree char *rows = g_match_info_fetch(match, 0);
    if (strpbrk(rows, "Qq") != NULL && text_matches("[\\n/].*[#Qq]", rows))
        g_strdelimit(rows, "#", '.');
    g_string_append(result, rows);
    return FALSE;
}

Position *queens_read(const char *text, QueensHints hints, GError **error)
{
    static const TextLabels labels = {
        .labels[TEXT_SIZE] = SIZE_LABEL,
        .marks = "qxo",
        .option_words = "size|(zero|one)[- ](based|indexed)|from (zero|one)",
    };
    g_auto(TextParts) parts = {0};
    g_autofree char *plain = text_input_normalise_short(text, error);
    if (plain == NULL)
        return NULL;
    g_autofree char *sized = g_regex_replace_eval(text_pattern(HASH_PICTURE), plain, -1, 0, 0,
                                                  dot_empty_squares, NULL, NULL);
    text_rewrite(&sized, SIZE_IN_TITLE, "n = \\1");
    text_rewrite(&sized, SIZE_ABOVE_PICTURE, "n = \\1");
    if (!text_parts_read(sized, &labels, &parts, error) ||
        !text_parts_number(&parts, TEXT_SIZE, 1, MOST_QUEENS, &hints.size, error))
        return NULL;

    const char *start = parts.text[TEXT_START];
    g_autofree char *body =
        text_body(start != NULL ? start : "", labels.marks, parts.report, error);
    NumberRow columns = {.length = hints.size};
    if (body == NULL)
        return NULL;
    gboolean is_only_a_size = *body == '\0' && parts.text[TEXT_SIZE] != NULL;
    if (*body == '\0' && !is_only_a_size && text_matches("#\\W*[#Q]", plain)) {
        puzzle_refuse(
            error, _("# begins a comment, so nothing is left here; write . for an empty square"));
        return NULL;
    }
    if ((!is_only_a_size && !read_start(body, hints, &columns, parts.report, error)) ||
        !text_parts_check_size(&parts, columns.length, error))
        return NULL;
    return position_attach_report(queens_position_new(&columns), parts.report);
}

char *queens_format(const Position *position)
{
    NumberRow columns = queens_columns(position);
    char *text = number_row_format(&columns);
    if (strpbrk(text, "23456789") != NULL)
        return text;
    g_autoptr(GPtrArray) matrix = rows_of_flat_matrix(text);
    /* With "_" for an empty row, the columns cannot be mistaken for a matrix. */
    if (matrix != NULL && matrix->len >= SMALLEST_FLAT_MATRIX && strchr(text, '1') != NULL)
        g_strdelimit(text, "0", '_');
    return text;
}
