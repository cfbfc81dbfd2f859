#include "views/thumbnail-cache.h"

#include <math.h>

#define MOST_BYTES ((gsize)12 * 1024 * 1024)

struct Stamps {
    GHashTable *by_key;
    gsize bytes;
    int scale_factor;
};

static void free_key(void *key)
{
    g_string_free(key, TRUE);
}

Stamps *stamps_new(void)
{
    Stamps *stamps = g_new(Stamps, 1);
    *stamps = (Stamps){g_hash_table_new_full((GHashFunc)g_string_hash, (GEqualFunc)g_string_equal,
                                             free_key, (GDestroyNotify)cairo_surface_destroy),
                       0, 1};
    return stamps;
}

void stamps_free(Stamps *stamps)
{
    g_hash_table_unref(stamps->by_key);
    g_free(stamps);
}

void stamps_reset(Stamps *stamps, int scale_factor)
{
    g_hash_table_remove_all(stamps->by_key);
    stamps->bytes = 0;
    stamps->scale_factor = scale_factor;
}

static cairo_surface_t *cut(Stamps *stamps, const GString *key, Rect area, StampPainter paint,
                            const void *subject)
{
    int factor = stamps->scale_factor;
    int width = (int)ceil(area.width) * factor, height = (int)ceil(area.height) * factor;
    cairo_surface_t *stamp = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_surface_set_device_scale(stamp, factor, factor);
    cairo_t *cr = cairo_create(stamp);
    paint(cr, (Rect){0, 0, area.width, area.height}, subject);
    cairo_destroy(cr);

    if (stamps->bytes > MOST_BYTES)
        stamps_reset(stamps, factor);
    stamps->bytes += 4 * (gsize)width * height + 512;
    g_hash_table_insert(stamps->by_key, g_string_new_len(key->str, (gssize)key->len), stamp);
    return stamp;
}

void stamps_draw(Stamps *stamps, cairo_t *cr, const GString *key, Rect area, StampPainter paint,
                 const void *subject)
{
    if (stamps == NULL) {
        paint(cr, area, subject);
        return;
    }
    cairo_surface_t *stamp = g_hash_table_lookup(stamps->by_key, key);
    if (stamp == NULL)
        stamp = cut(stamps, key, area, paint, subject);
    cairo_set_source_surface(cr, stamp, round(area.x), round(area.y));
    cairo_rectangle(cr, round(area.x), round(area.y), ceil(area.width), ceil(area.height));
    cairo_fill(cr);
}
