#include "export/csv.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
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
    return g_strdup_printf("\"%s%s\"", could_be_formula(text) ? "'" : "", quoted->str);
}

Csv *csv_new(void)
{
    return g_memdup2(&(Csv){g_string_new(NULL), g_string_new(NULL), FALSE}, sizeof(Csv));
}

char *csv_finish(Csv *csv)
{
    char *text = g_string_free(g_string_append(csv->heading, csv->rows->str), FALSE);
    g_string_free(csv->rows, TRUE);
    g_free(csv);
    return text;
}

void csv_numeral(Csv *csv, const char *title, const char *numeral)
{
    if (!csv->has_heading) {
        g_autofree char *quoted = quote(_(title));
        g_string_append_printf(csv->heading, "%s,", quoted);
    }
    g_string_append_c(g_string_append(csv->rows, numeral), ',');
}

void csv_text(Csv *csv, const char *title, const char *text)
{
    g_autofree char *quoted = text != NULL ? quote(text) : NULL;
    csv_numeral(csv, title, quoted != NULL ? quoted : "");
}

void csv_number(Csv *csv, const char *title, double number)
{
    if (isfinite(number)) {
        g_autofree char *numeral = report_cost(number + 0.0); /* Adding 0 turns −0 into 0. */
        csv_numeral(csv, title, numeral);
    } else {
        csv_text(csv, title, isnan(number) ? NULL : number > 0 ? "∞" : "−∞");
    }
}

void csv_count(Csv *csv, const char *title, guint64 count)
{
    g_autofree char *numeral = g_strdup_printf("%" G_GUINT64_FORMAT, count);
    csv_numeral(csv, title, numeral);
}

static void end_line(GString *text)
{
    g_string_append(g_string_truncate(text, text->len - 1), "\r\n");
}

void csv_end_row(Csv *csv)
{
    if (!csv->has_heading)
        end_line(csv->heading);
    csv->has_heading = TRUE;
    end_line(csv->rows);
}
