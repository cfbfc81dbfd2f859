#include "puzzle/refusal.h"
#include "puzzles/sliding/grid-scanner.h"
#include "puzzles/sliding/grid.h"

#include <glib/gi18n.h>

#define MOST_NAMED 3

/* Adds only the first few faults of each kind, and takes ownership of `fault`. */
static void add_fault(GPtrArray *faults, guint *of_its_kind, char *fault)
{
    if (++*of_its_kind <= MOST_NAMED)
        g_ptr_array_add(faults, fault);
    else
        g_free(fault);
}

static char *describe_repeat(guint tile, guint times)
{
    if (tile == BLANK)
        return g_strdup_printf(_("there are %u blanks"), times);
    if (times == 2)
        return g_strdup_printf(_("%u appears twice"), tile);
    return g_strdup_printf(_("%u appears %u times"), tile, times);
}

static char *describe_missing(guint tile)
{
    if (tile == BLANK)
        return g_strdup(_("the blank (0) is missing"));
    return g_strdup_printf(_("%u is missing"), tile);
}

gboolean tiles_check(const Cell *cells, guint count, guint width, guint height, GError **error)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    guint tiles = MIN(width * height, GRID_MAX_CELLS);
    guint times[GRID_MAX_CELLS] = {0};
    guint too_large = 0, repeated = 0, missing = 0;

    if (count != tiles)
        g_ptr_array_add(faults, g_strdup_printf(_("a %u×%u board takes %u numbers, not %u"), width,
                                                height, tiles, count));
    for (guint i = 0; i < count; i++) {
        if (cells[i].value < tiles)
            times[cells[i].value]++;
        else
            add_fault(faults, &too_large,
                      g_strdup_printf(_("%u is too large for a %u×%u board"), cells[i].value, width,
                                      height));
    }
    for (guint tile = 0; tile < tiles; tile++)
        if (times[tile] > 1)
            add_fault(faults, &repeated, describe_repeat(tile, times[tile]));
    for (guint tile = 0; tile < tiles; tile++)
        if (times[tile] == 0)
            add_fault(faults, &missing, describe_missing(tile));
    if (faults->len == 0)
        return TRUE;

    if (MAX(too_large, MAX(repeated, missing)) > MOST_NAMED)
        g_ptr_array_add(faults, g_strdup("…"));
    /* Translators: stands between the faults of a position. */
    g_autofree char *message = g_strjoinv(_("; "), (char **)faults->pdata);
    message[0] = g_ascii_toupper(message[0]);
    return puzzle_refuse(error, "%s", message);
}
