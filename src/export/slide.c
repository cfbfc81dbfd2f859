#include "export/slide.h"

#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>

void slide_fill_in(Export *export, const Recording *recording, const char *summary, Point size)
{
    const ExportSource *source = export->source;
    Instant cursor = export_source_cursor(source, recording);
    g_autofree char *number = report_count(cursor - 1);
    g_autofree char *last = report_count(trace_length(recording->trace) - 1);
    g_autofree char *place = g_strdup_printf(_("step %s of %s"), number, last);

    export->title = export_source_title(source);
    export->caption = g_strjoin(" · ", summary, place, NULL);
    export->sentence = source->conceals_values ? NULL : commentary_step(recording, cursor);
    export->frame = size;
}

guint slide_keys_of(const TreeNode *node)
{
    const Instant changes[] = {node->born, node->visited, node->pruned, node->solved};
    guint keys = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++)
        if (changes[i] != NEVER)
            keys |= 1U << tree_node_mark(node, changes[i]);
    return keys;
}
