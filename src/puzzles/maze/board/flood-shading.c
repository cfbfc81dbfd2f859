#include "puzzles/maze/board/flood-shading.h"

#include "paint/marks.h"

#include <math.h>

#define SHADES 64
#define OPACITY 0.62
#define PRUNED_OPACITY 0.3
#define FRAMED_FRONTIER_OPACITY 0.28
#define THINNEST_FRONTIER 2.5 /* In pixels. */

/* The ramp is mixed in sRGB, whose steps between these ends are close to even in lightness. */
Colour maze_flood_colour(const Palette *palette, FloodSide side, double order)
{
    static const Colour ends[2][SIDES][2] = {
        {{0xc2e6ccff, 0x1c7a70ff}, {0xf0d5dcff, 0x96506eff}},
        {{0x2c5044ff, 0x55ad98ff}, {0x573844ff, 0xc07f9cff}},
    };
    const Colour *ramp = ends[palette->dark != FALSE][side];
    return colour_faded(colour_mix(ramp[0], ramp[1], order), OPACITY);
}

Colour maze_frontier_colour(const Palette *palette, double pitch)
{
    return colour_faded(mark_colour(palette, MARK_FRONTIER),
                        pitch >= LEAST_FRAMED_PITCH ? FRAMED_FRONTIER_OPACITY : 1);
}

static guint32 premultiplied(Colour colour)
{
    guint32 alpha = colour & 255;
    return alpha << 24 | colour_mix(0, colour, alpha / 255.0) >> 8;
}

/* A pixel of the image is a cell or, where cells are smaller, a pixel of the device. */
typedef struct {
    const MazeLayout *layout;
    const FloodMoment *moment;
    double cells_per_pixel;
    int width, height;
    guint32 *pixels;
} Image;

static guint cell_at(const Image *image, int pixel)
{
    return (guint)(pixel * image->cells_per_pixel);
}

static int pixel_at(const Image *image, guint cells)
{
    return (int)(cells / image->cells_per_pixel);
}

/* A pixel of several cells shows an open one, or corridors would flicker between their walls. */
static inline MazeCell open_cell_near(const Terrain *terrain, MazeCell cell)
{
    if (terrain->cells[cell] != GROUND_WALL)
        return cell;
    if (terrain->cells[cell + 1] != GROUND_WALL)
        return cell + 1;
    return cell + terrain->stride + (terrain->cells[cell + terrain->stride] == GROUND_WALL);
}

static void shade_visited(const Image *image, const Palette *palette)
{
    const MazeLayout *layout = image->layout;
    const FloodMoment moment = *image->moment;
    const gboolean is_sampled = image->cells_per_pixel > 1;
    const guint64 scale = ((guint64)SHADES << 32) / (moment.round_ended - moment.round_begun + 1);
    const guint32 pruned =
        premultiplied(colour_faded(mark_colour(palette, MARK_PRUNED), PRUNED_OPACITY));
    guint32 shades[SIDES][SHADES];
    g_autofree guint *columns = g_new(guint, (gsize)image->width);

    for (FloodSide side = 0; side < SIDES; side++)
        for (guint shade = 0; shade < SHADES; shade++)
            shades[side][shade] =
                premultiplied(maze_flood_colour(palette, side, shade / (SHADES - 1.0)));
    for (int x = 0; x < image->width; x++)
        columns[x] = cell_at(image, x);

    for (int y = 0; y < image->height; y++) {
        MazeCell row = terrain_cell(layout->terrain, layout->left, layout->top + cell_at(image, y));
        guint32 *pixels = image->pixels + (gsize)y * (gsize)image->width;
        for (int x = 0, width = image->width; x < width; x++) {
            MazeCell cell = row + columns[x];
            FloodMark mark =
                flood_mark(&moment, is_sampled ? open_cell_near(layout->terrain, cell) : cell);
            if (mark.mark == MARK_EXPANDED)
                pixels[x] =
                    shades[mark.side][(mark.entry->visited - moment.round_begun) * scale >> 32];
            else if (mark.mark == MARK_PRUNED)
                pixels[x] = pruned;
        }
    }
}

static void fill_square(const Image *image, int x, int y, int reach, guint32 pixel)
{
    for (int row = MAX(0, y - reach); row <= MIN(image->height - 1, y + reach); row++)
        for (int column = MAX(0, x - reach); column <= MIN(image->width - 1, x + reach); column++)
            image->pixels[row * image->width + column] = pixel;
}

/* No cell of the frontier falls between the samples, and a tiny one is enlarged. */
static void shade_frontier(const Image *image, const Palette *palette)
{
    const MazeLayout *layout = image->layout;
    guint32 pixel = premultiplied(maze_frontier_colour(palette, layout->pitch));
    int reach = layout->pitch < THINNEST_FRONTIER;

    for (guint y = layout->top; y < layout->bottom; y++) {
        MazeCell row = terrain_cell(layout->terrain, layout->left, y);
        MazeCell end = row + layout->right - layout->left;
        for (MazeCell cell = row; (cell = flood_find_frontier(image->moment, cell, end)) < end;
             cell++)
            fill_square(image, pixel_at(image, cell - row), pixel_at(image, y - layout->top), reach,
                        pixel);
    }
}

static double pixels_per_cell(cairo_t *cr, const MazeLayout *layout)
{
    Point side = {layout->pitch, 0};
    cairo_user_to_device_distance(cr, &side.x, &side.y);
    return hypot(side.x, side.y);
}

void maze_shade_flood(cairo_t *cr, const Palette *palette, const MazeLayout *layout,
                      const FloodMoment *moment)
{
    if (layout->left == layout->right || layout->top == layout->bottom)
        return;
    Image image = {layout, moment, .cells_per_pixel = MAX(1, 1 / pixels_per_cell(cr, layout))};
    image.width = pixel_at(&image, layout->right - layout->left - 1) + 1;
    image.height = pixel_at(&image, layout->bottom - layout->top - 1) + 1;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image.width, image.height);
    image.pixels = (void *)cairo_image_surface_get_data(surface);

    if (image.pixels != NULL) {
        Rect corner = maze_area_at(layout, layout->left, layout->top);
        double scale = layout->pitch * image.cells_per_pixel;
        shade_visited(&image, palette);
        shade_frontier(&image, palette);
        cairo_surface_mark_dirty(surface);
        /* An image of device pixels is copied much faster if it lies on whole ones. */
        save_and_transform(cr, (Point){round(corner.x), round(corner.y)}, scale, scale);
        cairo_set_source_surface(cr, surface, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    cairo_surface_destroy(surface);
}
