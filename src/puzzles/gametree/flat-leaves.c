#include "puzzles/gametree/flat-leaves.h"

#include "puzzles/gametree/gametree.h"

#include <glib/gi18n.h>

static gboolean is_flat(const Outline *outline)
{
    for (Vertex vertex = 1; vertex < outline->entries->len; vertex++)
        if (outline_entry(outline, vertex)->level != 1)
            return FALSE;
    return outline->entries->len > 2;
}

/* The levels of the uniform tree with this many leaves, or 0 if there is no such tree. */
static guint count_levels(guint leaves, guint branching)
{
    guint levels = 0;
    for (; branching > 1 && leaves % branching == 0; leaves /= branching)
        levels++;
    return leaves == 1 ? levels : 0;
}

/* Adds the subtree whose leaves are the `count` entries from `leaves` on. */
static gboolean add_subtree(TreeBuilder *builder, const OutlineEntry *leaves, guint count,
                            guint branching, OutlineEntry top)
{
    if (count == 1)
        top = (OutlineEntry){top.level, leaves->value, leaves->name};
    if (!outline_append(&builder->outline, top, builder->error))
        return FALSE;
    for (guint first = 0; count > 1 && first < count; first += count / branching)
        if (!add_subtree(builder, leaves + first, count / branching, branching,
                         (OutlineEntry){.level = top.level + 1}))
            return FALSE;
    return TRUE;
}

static gboolean regroup(TreeBuilder *builder, guint branching)
{
    g_auto(Outline) flat = builder->outline;
    builder->outline = outline_new(flat.root_player);
    return add_subtree(builder, outline_entry(&flat, 1), flat.entries->len - 1, branching,
                       *outline_entry(&flat, ROOT_VERTEX));
}

static void offer(ReadReport *report, guint branching)
{
    g_autofree char *label = g_strdup_printf(_("Branching %u"), branching);
    g_autofree char *value = g_strdup_printf("%u", branching);
    read_report_offer(report, (Interpretation){label, "branching", value});
}

/* With no shape asked for, the list stays flat unless the text calls it the leaves. */
static gboolean offer_shapes(TreeBuilder *builder, guint leaves)
{
    GArray *shapes = builder->report->interpretations;
    for (guint branching = 2; branching < leaves; branching++)
        if (count_levels(leaves, branching) > 0)
            offer(builder->report, branching);
    if (!builder->lists_leaves)
        return TRUE;
    if (shapes->len == 0) {
        read_report_warn(builder->report,
                         _("The %u leaves fill no deeper uniform tree, so all are under the root"),
                         leaves);
        return TRUE;
    }
    offer(builder->report, leaves);
    g_array_append_val(shapes, (Interpretation){0});
    return refuse_ambiguous(builder->error, (const void *)shapes->data,
                            _("The %u leaves do not say how many children each node has"), leaves);
}

gboolean flat_leaves_arrange(TreeBuilder *builder, const Setting *settings)
{
    guint leaves = builder->outline.entries->len - 1;
    guint branching = builder->branching, levels = builder->depth;

    if (!is_flat(&builder->outline))
        return TRUE;
    if (!option_read_setting(&gametree_options[GAMETREE_BRANCHING], settings, &branching,
                             builder->error) ||
        !option_read_setting(&gametree_options[GAMETREE_LEVELS], settings, &levels, builder->error))
        return FALSE;
    if (branching == 0 && levels == 0)
        return offer_shapes(builder, leaves);
    if (branching != 0 && count_levels(leaves, branching) == 0)
        return puzzle_refuse(builder->error, _("%u leaves do not fill a tree of branching %u"),
                             leaves, branching);
    for (guint tried = 2; tried <= leaves; tried++) {
        guint filled = count_levels(leaves, tried);
        if (filled > 0 && (branching == 0 || tried == branching) &&
            (levels == 0 || filled == levels))
            return regroup(builder, tried);
    }
    return puzzle_refuse(builder->error, _("%u leaves do not fill such a tree of depth %u"), leaves,
                         levels);
}
