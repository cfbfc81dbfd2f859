/* The states at each depth, as CSV. */
#include "export/csv.h"
#include "export/export.h"
#include "study/layers/layer-notes.h"

#include <glib/gi18n.h>
#include <math.h>

/* It may be beyond the range of a double. */
static void add_tally(GString *csv, BigCount count)
{
    if (big_count_is_exact(count)) {
        csv_count(csv, count.bits);
        return;
    }
    double exponent = floor(big_count_log10(count));
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.5f", pow(10, big_count_log10(count) - exponent));
    g_autofree char *numeral = g_strdup_printf("%se+%u", digits, (guint)exponent);
    csv_numeral(csv, numeral);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    const char *const heads[] = {_("Depth"), _("New states"), _("Total"), _("Tree nodes")};
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, monitor->monitor);
    g_autoptr(LayerCounts) counts = layer_counts_make(export->source->start, search);
    GString *csv = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(heads); i++)
        csv_text(csv, heads[i]);
    csv_end_row(csv);
    for (guint depth = 0; depth < counts->layers->len; depth++) {
        csv_count(csv, depth);
        csv_count(csv, layer_count(counts, depth)->fresh);
        csv_count(csv, layer_count(counts, depth)->total);
        add_tally(csv, layer_count(counts, depth)->tree);
        csv_end_row(csv);
    }
    export->text = g_string_free(csv, FALSE);
    export->remark = counts->whole ? NULL : describe_layers(counts);
    return TRUE;
}

const ExportView export_layers = {
    .id = "layers",
    .name = N_("Layers"),
    .needs = TRAIT_STATE_GRAPH,
    .formats = 1 << FORMAT_CSV,
    .prepare = prepare,
};
