#include "study/layers/layer-notes.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

char *describe_layers(const LayerCounts *counts)
{
    guint deepest = layer_counts_deepest(counts);
    g_autofree char *states = report_count(layer_counts_states(counts));
    g_autofree char *depth = report_count(deepest);
    g_autofree char *tree = big_count_format(layer_count(counts, deepest)->tree);

    if (deepest == 0 && counts->whole)
        return g_strdup(_("No move leads to another state."));
    if (counts->out_of_memory)
        return g_strdup(_("Only the first layers are shown: there is too little memory free."));
    if (!counts->whole)
        return g_strdup_printf(_("Only the first layers are shown: the space is too large to "
                                 "count. %s states lie within depth %s."),
                               states, depth);
    return g_strdup_printf(_("All %s reachable states, by their depth from the start. With repeats "
                             "kept, the number of tree nodes at depth %s is %s."),
                           states, depth, tree);
}

char *describe_held_layers(const LayerCounts *counts, guint depth)
{
    if (!counts->reversible)
        return g_strdup(_("Some moves cannot be taken back, so frontier search does not apply: "
                          "every layer must be kept."));
    if (depth == NO_DEPTH)
        return g_strdup(counts->whole ? _("No legal moves lead to the state on the board.")
                                      : _("The state on the board is in none of these layers."));
    if (layer_counts_deepest(counts) == 0)
        return g_strdup(_("Frontier search holds only the start."));

    LayerSpan held = layer_counts_held(counts, depth);
    g_autofree char *current = report_count(depth), *first = report_count(held.first),
                    *last = report_count(held.last), *states = report_count(held.states),
                    *total = report_count(layer_count(counts, held.last)->total);
    gboolean is_peak =
        counts->whole && held.states == layer_counts_held(counts, counts->peak_depth).states;
    return g_strdup_printf(
        is_peak
            ? _("In a sweep of the whole space, frontier search peaks at depth %s, holding layers %s to %s: %s of the %s states up to there.")
            : _("At depth %s frontier search holds layers %s to %s: %s of "
                "the %s states found so far."),
        current, first, last, states, total);
}
