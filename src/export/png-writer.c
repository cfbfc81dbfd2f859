#include "export/png-writer.h"

#include <png.h>
#include <zlib.h>

#define MOST_PIXELS_PACKED_TIGHTLY 4e6 /* A slide has fewer. */

static void append(png_struct *png, png_byte *data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)length);
}

static void flush(G_GNUC_UNUSED png_struct *png)
{
}

static void copy_as_rgb(png_byte *row, const guint32 *pixels, int width)
{
    for (int x = 0; x < width; x++) {
        *row++ = (png_byte)(pixels[x] >> 16);
        *row++ = (png_byte)(pixels[x] >> 8);
        *row++ = (png_byte)pixels[x];
    }
}

static void write_rows(png_struct *png, png_info *info, cairo_surface_t *image, png_byte *row,
                       const SearchMonitor *monitor)
{
    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    const guint8 *pixels = cairo_image_surface_get_data(image);

    png_set_IHDR(png, info, (guint)width, (guint)height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if ((double)width * height > MOST_PIXELS_PACKED_TIGHTLY) {
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
        png_set_compression_strategy(png, Z_RLE);
    }
    png_write_info(png, info);
    for (int y = 0; y < height; y++, pixels += stride) {
        if (monitor->cancelled)
            return;
        copy_as_rgb(row, (const void *)pixels, width);
        png_write_row(png, row);
    }
    png_write_end(png, info);
}

/* libpng reports an error by a jump. */
static gboolean try_to_write(png_struct *png, png_info *info, cairo_surface_t *image, png_byte *row,
                             const SearchMonitor *monitor)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return FALSE;
    write_rows(png, info, image, row, monitor);
    return TRUE;
}

cairo_status_t write_png_image(GByteArray *bytes, cairo_surface_t *image,
                               const SearchMonitor *monitor)
{
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        return cairo_surface_status(image);
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    g_autofree png_byte *row = g_malloc_n((gsize)cairo_image_surface_get_width(image), 3);

    png_set_write_fn(png, bytes, append, flush);
    gboolean written = info != NULL && try_to_write(png, info, image, row, monitor);
    png_destroy_write_struct(&png, &info);
    return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}
