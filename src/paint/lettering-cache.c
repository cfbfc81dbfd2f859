#include "paint/lettering-cache.h"

static const cairo_user_data_key_t cache_key;

static guint hash_lettering(const void *lettering)
{
    return g_str_hash(pango_layout_get_text((PangoLayout *)lettering));
}

/* Hinting depends on the scale at which a lettering was made. */
static gboolean have_same_matrix(PangoLayout *first, PangoLayout *second)
{
    const PangoMatrix *a = pango_context_get_matrix(pango_layout_get_context(first));
    const PangoMatrix *b = pango_context_get_matrix(pango_layout_get_context(second));
    if (a == NULL || b == NULL)
        return a == b;
    return a->xx == b->xx && a->xy == b->xy && a->yx == b->yx && a->yy == b->yy;
}

static gboolean look_alike(const void *first, const void *second)
{
    PangoLayout *a = (PangoLayout *)first, *b = (PangoLayout *)second;
    return g_str_equal(pango_layout_get_text(a), pango_layout_get_text(b)) &&
           pango_font_description_equal(pango_layout_get_font_description(a),
                                        pango_layout_get_font_description(b)) &&
           pango_layout_get_width(a) == pango_layout_get_width(b) && have_same_matrix(a, b);
}

/* Takes the reference. Returns FALSE if the context has failed, and so can hold nothing. */
static gboolean attach(cairo_t *cr, GHashTable *cache)
{
    if (cairo_set_user_data(cr, &cache_key, cache, (cairo_destroy_func_t)g_hash_table_unref) ==
        CAIRO_STATUS_SUCCESS)
        return TRUE;
    g_hash_table_unref(cache);
    return FALSE;
}

/* Returns NULL if the context has failed. */
static GHashTable *cache_of(cairo_t *cr)
{
    GHashTable *cache = cairo_get_user_data(cr, &cache_key);
    if (cache != NULL)
        return cache;
    cache = g_hash_table_new_full(hash_lettering, look_alike, g_object_unref, NULL);
    return attach(cr, cache) ? cache : NULL;
}

PangoLayout *lettering_cache_find(cairo_t *cr, PangoLayout *lettering)
{
    GHashTable *cache = cache_of(cr);
    PangoLayout *found = cache != NULL ? g_hash_table_lookup(cache, lettering) : lettering;
    if (found == NULL) {
        found = pango_layout_copy(lettering);
        g_hash_table_add(cache, found);
    }
    return found;
}

void lettering_cache_share(cairo_t *cr, cairo_t *other)
{
    GHashTable *cache = cache_of(other);
    if (cache != NULL)
        attach(cr, g_hash_table_ref(cache));
}
