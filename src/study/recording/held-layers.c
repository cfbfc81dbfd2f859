#include "study/recording/held-layers.h"

#include <glib/gi18n.h>

guint held_layers_depth(const Recording *recording, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    gboolean is_child = step->kind == STEP_GENERATE || step_is_drop(step->kind);
    return trace_node(recording->trace, step->node)->depth - (is_child ? 1 : 0);
}

/* The states seen are in order of depth, so each layer is one run of them. */
static guint count_shallower(const Recording *recording, guint depth)
{
    const GArray *seen = recording->trace_index.seen;
    guint low = 0, high = seen->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (trace_node(recording->trace, g_array_index(seen, TreeIndex, middle))->depth < depth)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

NodeList held_layer_nodes(const Recording *recording, Instant cursor, HeldLayer layer)
{
    guint below = held_layers_depth(recording, cursor) + layer; /* One more than its depth. */
    guint end = count_shallower(recording, below);
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(TreeIndex));

    for (guint i = below > 0 ? count_shallower(recording, below - 1) : 0; i < end; i++) {
        TreeIndex node = g_array_index(recording->trace_index.seen, TreeIndex, i);
        if (trace_node(recording->trace, node)->born > cursor)
            break;
        g_array_append_val(nodes, node);
    }
    return (NodeList){nodes, nodes->len};
}

char *held_layer_title(const Recording *recording, Instant cursor, HeldLayer layer)
{
    guint depth = held_layers_depth(recording, cursor);
    if (layer == LAYER_PREVIOUS)
        return depth > 0 ? g_strdup_printf(_("Previous layer, depth %u"), depth - 1)
                         : g_strdup(_("Previous layer"));
    return layer == LAYER_CURRENT ? g_strdup_printf(_("Current layer, depth %u"), depth)
                                  : g_strdup_printf(_("Next layer, depth %u"), depth + 1);
}

guint held_layers_widest(const Recording *recording)
{
    guint widest = 0;
    for (guint depth = 1, first = 0; first < recording->trace_index.seen->len; depth++) {
        guint end = count_shallower(recording, depth);
        widest = MAX(widest, end - first);
        first = end;
    }
    return widest;
}
