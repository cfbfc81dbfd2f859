#include "export/csv.h"

#include "puzzle/wording/report.h"

#include <math.h>

/* Japanese spreadsheets take the full-width signs too, and some skip leading space. */
static gboolean could_be_formula(const char *text)
{
    gunichar first = g_utf8_get_char(text);
    return first != 0 && (g_unichar_isspace(first) || g_utf8_strchr("=+-@＝＋－＠", -1, first));
}

static char *quote(const char *text)
{
    g_autoptr(GString) quoted = g_string_new(text);
    g_string_replace(quoted, "\"", "\"\"", 0);
    return g_strconcat("\"", could_be_formula(text) ? "'" : "", quoted->str, "\"", NULL);
}

void csv_text(Table *csv, const char *title, const char *text)
{
    table_add(csv, title, text != NULL ? quote(text) : g_strdup(""));
}

void csv_number(Table *csv, const char *title, double number)
{
    if (isfinite(number))
        table_add(csv, title, report_cost(number + 0.0)); /* Adding 0 turns −0 into 0. */
    else
        csv_text(csv, title, isnan(number) ? NULL : number > 0 ? "∞" : "−∞");
}

void csv_count(Table *csv, const char *title, guint64 count)
{
    table_add(csv, title, g_strdup_printf("%" G_GUINT64_FORMAT, count));
}

void csv_value(Table *csv, const char *title, const Game *game, Value value)
{
    double plain = value_plain(game, value);
    csv_number(csv, title,
               game->points_in_a_win > 0 ? round(plain * game->points_in_a_win) : plain);
}

char *csv_write(const Table *csv)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; csv->columns > 0 && i < csv->cells->len; i++) {
        g_autofree char *title = i < csv->columns ? quote(csv->cells->pdata[i]) : NULL;
        g_string_append(text, title != NULL ? title : csv->cells->pdata[i]);
        g_string_append(text, (i + 1) % csv->columns == 0 ? "\r\n" : ",");
    }
    return g_string_free(text, FALSE);
}
