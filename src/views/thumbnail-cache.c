#include "views/thumbnail-cache.h"

#include <math.h>

#define MOST_BYTES ((gsize)12 * 1024 * 1024)

struct ThumbnailCache {
    GHashTable *by_key;
    gsize bytes;
    int scale_factor;
};

static void free_key(void *key)
{
    g_string_free(key, TRUE);
}

ThumbnailCache *thumbnail_cache_new(void)
{
    ThumbnailCache *thumbnails = g_new(ThumbnailCache, 1);
    *thumbnails =
        (ThumbnailCache){g_hash_table_new_full((GHashFunc)g_string_hash, (GEqualFunc)g_string_equal,
                                               free_key, (GDestroyNotify)cairo_surface_destroy),
                         0, 1};
    return thumbnails;
}

void thumbnail_cache_free(ThumbnailCache *thumbnails)
{
    g_hash_table_unref(thumbnails->by_key);
    g_free(thumbnails);
}

void thumbnail_cache_reset(ThumbnailCache *thumbnails, int scale_factor)
{
    g_hash_table_remove_all(thumbnails->by_key);
    thumbnails->bytes = 0;
    thumbnails->scale_factor = scale_factor;
}

static cairo_surface_t *render_thumbnail(ThumbnailCache *thumbnails, const GString *key, Rect area,
                                         ThumbnailPainter paint, const void *data)
{
    int factor = thumbnails->scale_factor;
    int width = (int)ceil(area.width) * factor, height = (int)ceil(area.height) * factor;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_surface_set_device_scale(image, factor, factor);
    cairo_t *cr = cairo_create(image);
    paint(cr, (Rect){0, 0, area.width, area.height}, data);
    cairo_destroy(cr);

    if (thumbnails->bytes > MOST_BYTES)
        thumbnail_cache_reset(thumbnails, factor);
    thumbnails->bytes += 4 * (gsize)width * height + 512;
    g_hash_table_insert(thumbnails->by_key, g_string_new_len(key->str, (gssize)key->len), image);
    return image;
}

void thumbnail_cache_draw(ThumbnailCache *thumbnails, cairo_t *cr, const GString *key, Rect area,
                          ThumbnailPainter paint, const void *data)
{
    if (thumbnails == NULL) {
        paint(cr, area, data);
        return;
    }
    cairo_surface_t *image = g_hash_table_lookup(thumbnails->by_key, key);
    if (image == NULL)
        image = render_thumbnail(thumbnails, key, area, paint, data);
    cairo_set_source_surface(cr, image, round(area.x), round(area.y));
    cairo_rectangle(cr, round(area.x), round(area.y), ceil(area.width), ceil(area.height));
    cairo_fill(cr);
}
