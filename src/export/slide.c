#include "export/slide.h"

#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>

void slide_fill_in(Exhibit *exhibit, const Recording *recording, const char *summary, Point size)
{
    const Subject *subject = exhibit->subject;
    Instant cursor = subject_cursor(subject, recording);
    g_autofree char *number = report_count(cursor - 1);
    g_autofree char *last = report_count(trace_length(recording->trace) - 1);
    g_autofree char *place = g_strdup_printf(_("step %s of %s"), number, last);

    exhibit->title = subject_title(subject);
    exhibit->caption = g_strjoin(" · ", summary, place, NULL);
    exhibit->sentence = subject->conceals_values ? NULL : commentary_step(recording, cursor);
    exhibit->frame = size;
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
