#include "export/layers-table.h"

#include "export/csv.h"

#include <glib/gi18n.h>
#include <math.h>

/* The count may be beyond the range of a double. */
static void add_big_count(Table *csv, const char *title, BigCount count)
{
    if (big_count_is_exact(count)) {
        csv_count(csv, title, count.bits);
        return;
    }
    double exponent = floor(big_count_log10(count));
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.5f", pow(10, big_count_log10(count) - exponent));
    table_add(csv, title, g_strdup_printf("%se+%u", digits, (guint)exponent));
}

char *layers_table_write(const LayerCounts *counts)
{
    g_autoptr(Table) csv = table_new();

    for (guint depth = 0; depth < counts->layers->len; depth++) {
        csv_count(csv, _("Depth"), depth);
        csv_count(csv, _("New states"), layer_count(counts, depth)->first_reached);
        csv_count(csv, _("Total"), layer_count(counts, depth)->total);
        add_big_count(csv, _("Tree nodes"), layer_count(counts, depth)->tree);
        table_end_row(csv);
    }
    return csv_write(csv);
}
