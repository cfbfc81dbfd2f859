#include "puzzles/gametree/outline.h"

#include "puzzle/refusal.h"

#include <glib/gi18n.h>

Outline outline_new(Player root_player)
{
    return (Outline){g_array_new(FALSE, FALSE, sizeof(OutlineEntry)), root_player};
}

void outline_clear(Outline *outline)
{
    g_clear_pointer(&outline->entries, g_array_unref);
}

gboolean outline_insert(Outline *outline, Vertex at, OutlineEntry entry, GError **error)
{
    if (outline->entries->len == GAMETREE_MOST_NODES)
        return puzzle_refuse(error, _("A tree can have at most 10,000 nodes"));
    if (entry.level > GAMETREE_MOST_LEVELS)
        return puzzle_refuse(error, _("A tree can have at most 64 levels below its root"));
    g_array_insert_val(outline->entries, at, entry);
    return TRUE;
}

gboolean outline_append(Outline *outline, OutlineEntry entry, GError **error)
{
    return outline_insert(outline, outline->entries->len, entry, error);
}
