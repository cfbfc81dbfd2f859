#include "puzzles/graph/cost-text.h"

#include "puzzle/text/text-scan.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Appends the whole part of a number without its thousands separators, and returns its end. */
static const char *take_whole_part(const char *at, const char *separators, GString *plain)
{
    gsize first = strspn(at, DIGITS);
    gboolean may_group = first >= 1 && first <= 3 && *at != '0';
    g_string_append_len(plain, at, (gssize)first);
    at += first;

    char separator = *at;
    if (!may_group || separator == '\0' || strchr(separators, separator) == NULL)
        return at;
    for (; *at == separator && strspn(at + 1, DIGITS) == 3; at += 4)
        g_string_append_len(plain, at + 1, 3);
    return at;
}

static gboolean parse_number(const char *text, DecimalMark mark, double *number)
{
    if (g_ascii_isalpha(*text))
        return FALSE;
    if (text[strspn(text, DIGITS)] == '\0')
        return text_read_decimal(text, number);

    g_autofree char *tidy = g_str_is_ascii(text) ? g_strdup(text) : text_input_normalise(text);
    g_autoptr(GString) plain = g_string_new(NULL);
    const char *at = g_strstrip(tidy);
    if (text_is_one_of(at, "+-−")) {
        g_string_append_c(plain, *at == '+' ? '+' : '-');
        at = g_utf8_next_char(at);
    }
    at = take_whole_part(at, mark == DECIMAL_POINT ? ", '" : ". '", plain);
    if (*at == (mark == DECIMAL_POINT ? '.' : ',')) {
        g_string_append_c(plain, '.');
        at++;
    }
    g_string_append(plain, at);
    return strchr(at, '.') == NULL && text_read_decimal(plain->str, number);
}

DecimalMark graph_number_marks(const char *text)
{
    return (parse_number(text, DECIMAL_POINT, &(double){0}) ? DECIMAL_POINT : 0) |
           (parse_number(text, DECIMAL_COMMA, &(double){0}) ? DECIMAL_COMMA : 0);
}

gboolean graph_is_number(const char *text)
{
    return parse_number(text, DECIMAL_POINT, &(double){0}) ||
           parse_number(text, DECIMAL_COMMA, &(double){0});
}

gboolean graph_read_number(const char *text, DecimalMark mark, double *number, GError **error)
{
    DecimalMark fitting = graph_number_marks(text);
    if (fitting == 0)
        return puzzle_refuse(error, _("“%s” is not a number"), text);
    if (fitting != DECIMAL_EITHER)
        return parse_number(text, fitting, number);
    if (mark == DECIMAL_EITHER && strchr(text, ',') != NULL)
        return puzzle_refuse(
            error, _("The comma in “%s” could mark thousands or decimals; write it without one"),
            text);
    return parse_number(text, mark == DECIMAL_COMMA ? DECIMAL_COMMA : DECIMAL_POINT, number);
}

gboolean graph_read_marked_cost(const char *text, DecimalMark mark, Cost *cost, GError **error)
{
    double number = 0;
    if (!graph_read_number(text, mark, &number, error))
        return FALSE;
    if (number < 0)
        return puzzle_refuse(error, _("“%s” is negative; costs and estimates are 0 or more"), text);
    if (number > GRAPH_LARGEST_COST)
        return puzzle_refuse(error, _("“%s” is above the limit of 1,000,000,000"), text);

    /* Round it as it will be written, so that the text reads back as the same graph. */
    g_autofree char *written = report_cost(fabs(number));
    *cost = g_ascii_strtod(written, NULL);
    return TRUE;
}

gboolean graph_read_cost(const char *text, Cost *cost, GError **error)
{
    return graph_read_marked_cost(text, DECIMAL_EITHER, cost, error);
}
