#include "board/line-batch.h"

#include <math.h>

#define MOST_PIXELS_KEPT 9e6 /* A 4K screen has fewer. */
#define BAND_BYTES 500000    /* A mask is drawn in bands that fit the processor's cache. */
#define FRACTION_BITS 16
#define ONE (1 << FRACTION_BITS)

/* One direction of a mask. */
typedef struct {
    int length;
    gsize step; /* In bytes. */
} Axis;

/* `coverage` runs from 0 to ONE. */
static inline void cover(guint8 *pixel, int coverage)
{
    *pixel += (guint8)(((255 - *pixel) * coverage + ONE / 2) >> FRACTION_BITS);
}

/* Narrows the columns from `first` to `end` to where the line is within `reach` of the rows. */
static void clip_columns(BatchLine line, double slope, double reach, int rows, double *first,
                         double *end)
{
    if (fabs(slope) < 1e-6)
        return;
    double at_top = line.from.x + (-reach - line.from.y) / slope;
    double at_bottom = line.from.x + (rows + reach - line.from.y) / slope;
    *first = MAX(*first, floor(MIN(at_top, at_bottom)));
    *end = MIN(*end, ceil(MAX(at_top, at_bottom)));
}

/* As in Wu's algorithm, each column takes the line's cross-section at its centre. The line runs
 * further along x than along y. */
static void draw_shallow(guint8 *pixels, Axis across, Axis down, BatchLine line)
{
    if (line.from.x > line.to.x)
        line = (BatchLine){line.to, line.from, line.to_width, line.from_width};
    double run = MAX(1e-3, line.to.x - line.from.x);
    double slope = (line.to.y - line.from.y) / run, stretch = sqrt(1 + slope * slope) / 2;
    double reach = MAX(line.from_width, line.to_width) * stretch;
    double first = MAX(0, floor(line.from.x + 0.5));
    double end = MIN(across.length, floor(line.to.x + 0.5));

    clip_columns(line, slope, reach, down.length, &first, &end);
    if (first >= end)
        return;
    double widening = (line.to_width - line.from_width) * stretch / run;
    double ahead = first + 0.5 - line.from.x;
    gint64 middle = (gint64)((line.from.y + slope * ahead) * ONE), rise = (gint64)(slope * ONE);
    gint64 half = (gint64)((line.from_width * stretch + widening * ahead) * ONE);
    gint64 growth = (gint64)(widening * ONE);
    /* Every column visits as many rows, since a loop of varying length is slow. */
    gint64 rows = (gint64)ceil(2 * reach) + 1;

    for (gsize x = (gsize)first; x < (gsize)end; x++, middle += rise, half += growth) {
        gint64 row = (middle - half) >> FRACTION_BITS;
        gint64 left = 2 * half, room = (row + 1) * ONE - (middle - half);
        for (gint64 last = row + rows; row < last; row++, room = ONE) {
            gint64 coverage = MIN(left, room);
            left -= coverage;
            if (row >= 0 && row < down.length)
                cover(pixels + x * across.step + (gsize)row * down.step, (int)coverage);
        }
    }
}

static Point transposed(Point point)
{
    return (Point){point.y, point.x};
}

/* Draws the part of the line that is in the band of rows that starts at `top`. */
static void draw_in_band(guint8 *band, Axis x, Axis y, int top, BatchLine line)
{
    double reach = MAX(line.from_width, line.to_width);
    line.from.y -= top;
    line.to.y -= top;
    if (MAX(line.from.y, line.to.y) < -reach || MIN(line.from.y, line.to.y) > y.length + reach)
        return;
    if (fabs(line.to.x - line.from.x) >= fabs(line.to.y - line.from.y))
        draw_shallow(band, x, y, line);
    else
        draw_shallow(band, y, x,
                     (BatchLine){transposed(line.from), transposed(line.to), line.from_width,
                                 line.to_width});
}

/* The lines are in the mask's pixels. */
static cairo_surface_t *mask_new(const BatchLine *lines, guint count, Rect area)
{
    int width = (int)area.width, height = (int)area.height;
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    guint8 *pixels = cairo_image_surface_get_data(mask);
    gsize stride = (gsize)cairo_image_surface_get_stride(mask);
    int band_height = 1 + BAND_BYTES / MAX(1, width);

    for (int top = 0; pixels != NULL && top < height; top += band_height)
        for (guint i = 0; i < count; i++)
            draw_in_band(pixels + (gsize)top * stride, (Axis){width, 1},
                         (Axis){MIN(band_height, height - top), stride}, top, lines[i]);
    cairo_surface_mark_dirty(mask);
    return mask;
}

/* The last mask is kept, since the steps of a search differ only in what is drawn over it. */
static cairo_surface_t *mask_of(GBytes *lines, guint count, Rect area)
{
    static GMutex lock;
    static GBytes *last_lines;
    static cairo_surface_t *last;
    cairo_surface_t *mask = NULL;

    g_mutex_lock(&lock);
    if (last != NULL && cairo_image_surface_get_width(last) == area.width &&
        cairo_image_surface_get_height(last) == area.height && g_bytes_equal(last_lines, lines))
        mask = cairo_surface_reference(last);
    g_mutex_unlock(&lock);
    if (mask != NULL)
        return mask;

    mask = mask_new(g_bytes_get_data(lines, NULL), count, area);
    if (area.width * area.height > MOST_PIXELS_KEPT)
        return mask;
    g_mutex_lock(&lock);
    cairo_surface_destroy(last);
    g_bytes_unref(last_lines);
    last = cairo_surface_reference(mask);
    last_lines = g_bytes_ref(lines);
    g_mutex_unlock(&lock);
    return mask;
}

gboolean draws_on_image(cairo_t *cr)
{
    return cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

static BatchLine in_mask(BatchLine line, const cairo_matrix_t *matrix)
{
    cairo_matrix_transform_point(matrix, &line.from.x, &line.from.y);
    cairo_matrix_transform_point(matrix, &line.to.x, &line.to.y);
    return (BatchLine){line.from, line.to, line.from_width * matrix->xx,
                       line.to_width * matrix->xx};
}

void draw_line_batch(cairo_t *cr, const GArray *lines, Colour colour)
{
    BatchLine *placed = g_new(BatchLine, lines->len);
    g_autoptr(GBytes) bytes = g_bytes_new_take(placed, lines->len * sizeof *placed);
    cairo_matrix_t matrix;
    Point least, most;

    cairo_get_matrix(cr, &matrix);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);
    Rect area = {floor(least.x), floor(least.y), ceil(most.x) - floor(least.x),
                 ceil(most.y) - floor(least.y)};
    matrix.x0 -= area.x;
    matrix.y0 -= area.y;
    for (guint i = 0; i < lines->len; i++)
        placed[i] = in_mask(g_array_index(lines, BatchLine, i), &matrix);

    cairo_surface_t *mask = mask_of(bytes, lines->len, area);
    set_colour(cr, colour);
    cairo_mask_surface(cr, mask, area.x, area.y);
    cairo_surface_destroy(mask);
    cairo_restore(cr);
}
