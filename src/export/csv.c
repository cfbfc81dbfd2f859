#include "export/csv.h"

#include "puzzle/wording/report.h"

#include <math.h>

/* Japanese spreadsheets take the full-width signs too, and some skip leading space. */
static gboolean could_be_formula(const char *text)
{
    gunichar first = g_utf8_get_char(text);
    return first != 0 && (g_unichar_isspace(first) || g_utf8_strchr("=+-@＝＋－＠", -1, first));
}

void csv_text(GString *csv, const char *text)
{
    if (text == NULL) {
        csv_numeral(csv, "");
        return;
    }
    g_autoptr(GString) quoted = g_string_new(text);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(csv, "\"%s%s\",", could_be_formula(text) ? "'" : "", quoted->str);
}

void csv_take(GString *csv, char *text)
{
    csv_text(csv, text);
    g_free(text);
}

void csv_numeral(GString *csv, const char *numeral)
{
    g_string_append_c(g_string_append(csv, numeral), ',');
}

void csv_number(GString *csv, double number)
{
    if (isfinite(number)) {
        g_autofree char *numeral = report_cost(number + 0.0); /* The sum has no −0. */
        csv_numeral(csv, numeral);
    } else {
        csv_text(csv, isnan(number) ? NULL : number > 0 ? "∞" : "−∞");
    }
}

void csv_count(GString *csv, guint64 count)
{
    g_string_append_printf(csv, "%" G_GUINT64_FORMAT ",", count);
}

void csv_end_row(GString *csv)
{
    g_string_append(g_string_truncate(csv, csv->len - 1), "\r\n");
}
