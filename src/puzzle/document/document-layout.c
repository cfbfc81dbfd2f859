#include "puzzle/document/document-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define LAYOUT "Layout"
/* Fitting a layout to the board can round a place to just outside it. */
#define ROUNDING 1e-9

void document_write_layout(GKeyFile *keys, const Position *position)
{
    if (position->layout == NULL)
        return;
    guint count = position->layout->len;
    g_autofree const char **names = g_new(const char *, count);
    g_autofree double *x = g_new(double, count);
    g_autofree double *y = g_new(double, count);

    for (guint part = 0; part < count; part++) {
        names[part] = position_puzzle(position)->layout.name_part(position, part);
        x[part] = g_array_index(position->layout, Place, part).x;
        y[part] = g_array_index(position->layout, Place, part).y;
    }
    g_key_file_set_string_list(keys, LAYOUT, "names", names, count);
    g_key_file_set_double_list(keys, LAYOUT, "x", x, count);
    g_key_file_set_double_list(keys, LAYOUT, "y", y, count);
}

static gboolean is_on_board(double coordinate)
{
    return fabs(coordinate - 0.5) <= 0.5 + ROUNDING;
}

/* From names to places; NULL if the lists are faulty. */
static GHashTable *read_places(GKeyFile *keys)
{
    gsize count = 0, x_count = 0, y_count = 0;
    g_auto(GStrv) names = g_key_file_get_string_list(keys, LAYOUT, "names", &count, NULL);
    g_autofree double *x = g_key_file_get_double_list(keys, LAYOUT, "x", &x_count, NULL);
    g_autofree double *y = g_key_file_get_double_list(keys, LAYOUT, "y", &y_count, NULL);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    if (names == NULL || x_count != count || y_count != count)
        return NULL;
    for (gsize i = 0; i < count; i++) {
        Place place = {x[i], y[i]};
        if (!is_on_board(place.x) || !is_on_board(place.y) ||
            !g_hash_table_insert(places, g_strdup(g_strstrip(names[i])),
                                 g_memdup2(&place, sizeof place)))
            return NULL;
    }
    return g_steal_pointer(&places);
}

Position *document_take_layout(GKeyFile *keys, const Position *position, GError **error)
{
    const Puzzle *puzzle = position_puzzle(position);
    if (puzzle->layout.name_part == NULL || !g_key_file_has_group(keys, LAYOUT))
        return position_ref(position);
    g_autoptr(GHashTable) places = read_places(keys);
    if (places == NULL) {
        puzzle_refuse(error, _("The file is damaged: [Layout] needs “names”, “x” and “y” of one "
                               "length, with each name once and numbers from 0 to 1"));
        return NULL;
    }
    g_key_file_remove_key(keys, LAYOUT, "names", NULL);
    g_key_file_remove_key(keys, LAYOUT, "x", NULL);
    g_key_file_remove_key(keys, LAYOUT, "y", NULL);

    g_autoptr(GArray) layout = g_array_new(FALSE, FALSE, sizeof(Place));
    for (const char *name; (name = puzzle->layout.name_part(position, layout->len)) != NULL;) {
        const Place *place = g_hash_table_lookup(places, name);
        if (place == NULL)
            return position_ref(position);
        g_array_append_vals(layout, place, 1);
    }
    return position_with_layout(position, layout);
}
