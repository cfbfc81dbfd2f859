#include "app/board/picture-cache.h"

#include "app/board/own-picture.h"
#include "app/preferences.h"

#include <math.h>

const BoardPicture *board_find_picture(const Board *board, const char *id)
{
    for (const BoardPicture *picture = board->pictures; picture->id != NULL; picture++)
        if (g_str_equal(picture->id, id))
            return picture;
    return NULL;
}

/* The middle of the picture fills the area, and white shows through where it is transparent. */
static void paint_cropped(cairo_t *cr, GdkPixbuf *own, int width, int height)
{
    int own_width = gdk_pixbuf_get_width(own), own_height = gdk_pixbuf_get_height(own);
    double scale = MAX((double)width / own_width, (double)height / own_height);
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, gdk_pixbuf_get_has_alpha(own), 8, width, height);

    gdk_pixbuf_scale(own, scaled, 0, 0, width, height, (width - own_width * scale) / 2,
                     (height - own_height * scale) / 2, scale, scale, GDK_INTERP_BILINEAR);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    gdk_cairo_set_source_pixbuf(cr, scaled, 0, 0);
    cairo_paint(cr);
}

static cairo_surface_t *render(const BoardPicture *drawing, GdkPixbuf *own, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    if (drawing != NULL)
        drawing->draw(cr, width, height);
    else
        paint_cropped(cr, own, width, height);
    cairo_destroy(cr);
    return surface;
}

cairo_surface_t *picture_cache_get(PictureCache *cache, const Board *board, const Scene *scene,
                                   double density)
{
    if (board->pictures == NULL)
        return NULL;
    g_autofree char *id = g_settings_get_string(preferences(), "tiles");
    const BoardPicture *drawing = board_find_picture(board, id);
    GdkPixbuf *own =
        g_str_equal(id, TILES_OWN) ? edg_own_picture_pixels(edg_own_picture_get_default()) : NULL;
    Point size = board->picture_size(scene);
    int width = (int)round(size.x * density), height = (int)round(size.y * density);

    if (drawing == NULL && own == NULL) {
        picture_cache_clear(cache);
    } else if (drawing != cache->drawing || own != cache->own ||
               width != cairo_image_surface_get_width(cache->surface) ||
               height != cairo_image_surface_get_height(cache->surface)) {
        picture_cache_clear(cache);
        cache->surface = render(drawing, own, width, height);
        cache->drawing = drawing;
        g_set_object(&cache->own, own);
    }
    return cache->surface;
}

void picture_cache_clear(PictureCache *cache)
{
    g_clear_pointer(&cache->surface, cairo_surface_destroy);
    g_clear_object(&cache->own);
    cache->drawing = NULL;
}
