#include "study/layers/layer-columns.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

static char *format_depth(const LayerCounts *counts, guint depth)
{
    g_autofree char *text = report_count(depth);
    return depth == counts->goal_depth ? g_strdup_printf(_("goal %s"), text) : g_strdup(text);
}

static char *format_new(const LayerCounts *counts, guint depth)
{
    return report_count(layer_count(counts, depth)->first_reached);
}

static char *format_total(const LayerCounts *counts, guint depth)
{
    return report_count(layer_count(counts, depth)->total);
}

static char *format_tree(const LayerCounts *counts, guint depth)
{
    return big_count_format(layer_count(counts, depth)->tree);
}

const LayerColumn layer_columns[LAYER_COLUMNS] = {
    {N_("Depth"), format_depth},
    {N_("New states"), format_new},
    {N_("Total"), format_total},
    {N_("Tree nodes"), format_tree},
};
