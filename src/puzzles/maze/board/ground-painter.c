#include "puzzles/maze/board/ground-painter.h"

#include "board/layout.h"

#include <math.h>

/* With smaller cells, or more of them in view, the terrain is drawn as an image. */
#define LEAST_DRAWN_PITCH 4
#define MOST_DRAWN_CELLS 20000
#define LEAST_RULED_PITCH 8
#define LEAST_DETAILED_PITCH 16
#define MOST_DETAILED_CELLS 3000
#define SMALLEST_DIGIT 9
#define LARGEST_DIGIT 48
#define CORNER_DIGIT_PITCH 29 /* From here on, a search writes in the middle of a cell. */
#define WALL_ROUNDING 0.24
#define WIDEST_ROUNDING 7 /* In pixels. More would leave bare corners in a flood. */
#define WHOLE 255         /* The weight of a whole cell, and the opacity of a covered pixel. */

Colour maze_ground_colour(const Palette *palette, Ground ground)
{
    if (ground == GROUND_WALL && palette->high_contrast)
        return palette->dim_text;
    if (ground == GROUND_WALL)
        return palette->dark ? 0x8e93a3ff : 0x4f5668ff;
    return colour_faded(palette->dark ? 0xa8814fff : 0xa9783aff,
                        ground == GROUND_PLAIN ? 0 : 0.1 + 0.05 * ground);
}

static guint visible_cells(const MazeLayout *layout)
{
    return (layout->right - layout->left) * (layout->bottom - layout->top);
}

static gboolean is_drawn_as_image(const MazeLayout *layout)
{
    return layout->pitch < LEAST_DRAWN_PITCH || visible_cells(layout) > MOST_DRAWN_CELLS;
}

static gboolean is_detailed(const MazeLayout *layout)
{
    return layout->pitch >= LEAST_DETAILED_PITCH && visible_cells(layout) <= MOST_DETAILED_CELLS;
}

static gboolean has_costly_ground(const Terrain *terrain)
{
    return terrain->counts[GROUND_WALL] + terrain->counts[GROUND_PLAIN] <
           terrain->width * terrain->height;
}

/* Far out: each pixel gets the mean of the cells that it covers, so nothing shimmers in a pan. */

/* The cells under one row or column of pixels, from `begin` to `end`. */
typedef struct {
    double begin, end;
} Span;

static Span span_of_pixel(double pixel, double origin, double pitch, guint least, guint most)
{
    return (Span){CLAMP((pixel - origin) / pitch, least, most),
                  CLAMP((pixel + 1 - origin) / pitch, least, most)};
}

enum { BLOCK = 16 }; /* A loop of a fixed length becomes vector instructions. */

static inline guint16 amount_of(Ground ground, gboolean of_walls)
{
    return (guint16)(of_walls ? (ground == GROUND_WALL) * COSTLIEST_GROUND
                              : (ground > GROUND_PLAIN) * ground);
}

static inline void add_row(guint16 *restrict sums, const Ground *restrict row, gsize count,
                           guint16 weight, gboolean of_walls)
{
    gsize x = 0;
    for (; x + BLOCK <= count; x += BLOCK)
        for (gsize i = 0; i < BLOCK; i++)
            sums[x + i] += (guint16)(weight * amount_of(row[x + i], of_walls));
    for (; x < count; x++)
        sums[x] += (guint16)(weight * amount_of(row[x], of_walls));
}

/* Sets `totals[x]` to the weighted sum of the first x visible columns within the rows, and returns
 * the weight of one column. */
static guint sum_rows(const MazeLayout *layout, Span rows, gboolean of_walls, guint32 *totals)
{
    guint16 sums[LARGEST_MAZE];
    guint count = layout->right - layout->left, all = 0;

    memset(sums, 0, count * sizeof *sums);
    for (guint y = (guint)rows.begin; y < rows.end; y++) {
        const Ground *row = &layout->terrain->cells[terrain_cell(layout->terrain, layout->left, y)];
        double share = (MIN(y + 1, rows.end) - MAX(y, rows.begin)) / (rows.end - rows.begin);
        guint16 weight = (guint16)ceil(share * 4096);
        if (of_walls)
            add_row(sums, row, count, weight, TRUE);
        else
            add_row(sums, row, count, weight, FALSE);
        all += weight;
    }
    totals[0] = 0;
    for (guint x = 0; x < count; x++)
        totals[x + 1] = totals[x] + sums[x];
    totals[count + 1] = totals[count];
    return all;
}

/* The edge between two columns of pixels: a visible column of cells, and how far into it. */
typedef struct {
    guint column;
    float within;
    float scale; /* 1 over the number of cells up to the next edge, or 0 if there are none. */
} PixelEdge;

static PixelEdge *pixel_edges(const MazeLayout *layout, double left, int width)
{
    PixelEdge *edges = g_new(PixelEdge, (gsize)width + 1);
    for (int x = 0; x <= width; x++) {
        Span span =
            span_of_pixel(left + x, layout->origin.x, layout->pitch, layout->left, layout->right);
        double cells = span.end - span.begin;
        edges[x] = (PixelEdge){(guint)span.begin - layout->left, (float)fmod(span.begin, 1),
                               cells > 0.01 ? (float)(1 / cells) : 0};
    }
    return edges;
}

static float total_before(const guint32 *totals, PixelEdge edge)
{
    return (float)totals[edge.column] +
           edge.within * (float)(totals[edge.column + 1] - totals[edge.column]);
}

/* The premultiplied pixel for each mean. Walls thinner than a pixel are strengthened. */
static void fill_shades(guint32 *shades, Colour colour, double pitch)
{
    for (guint mean = 0; mean <= WHOLE; mean++) {
        double opacity = pow((double)mean / WHOLE, pitch < 1 ? 0.75 : 1) * (colour & 0xff) / WHOLE;
        shades[mean] = (guint32)lround(opacity * WHOLE) << 24;
        for (guint shift = 0; shift < 24; shift += 8)
            shades[mean] |= (guint32)lround(opacity * (colour >> (shift + 8) & 0xff)) << shift;
    }
}

static void draw_as_image(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                          gboolean of_walls)
{
    Rect area = maze_visible_area(layout);
    Point corner = {floor(area.x), floor(area.y)};
    int width = (int)ceil(area.x + area.width - corner.x);
    int height = (int)ceil(area.y + area.height - corner.y);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    g_autofree PixelEdge *edges = pixel_edges(layout, corner.x, width);
    guint32 totals[LARGEST_MAZE + 2], shades[WHOLE + 1];

    fill_shades(shades,
                maze_ground_colour(scene->palette, of_walls ? GROUND_WALL : COSTLIEST_GROUND),
                layout->pitch);
    for (int y = 0; y < height && pixels != NULL; y++, pixels += width) {
        Span rows = span_of_pixel(corner.y + y, layout->origin.y, layout->pitch, layout->top,
                                  layout->bottom);
        if (rows.begin == rows.end)
            continue;
        float scale =
            (float)WHOLE / (float)(COSTLIEST_GROUND * sum_rows(layout, rows, of_walls, totals));
        float before = total_before(totals, edges[0]);
        for (int x = 0; x < width; x++) {
            float after = total_before(totals, edges[x + 1]);
            int mean = (int)((after - before) * edges[x].scale * scale + 0.5F);
            pixels[x] = shades[CLAMP(mean, 0, WHOLE)];
            before = after;
        }
    }
    cairo_surface_mark_dirty(image);
    cairo_set_source_surface(cr, image, corner.x, corner.y);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

/* Close up: each run of like cells in a row is one shape, with its edges on whole pixels. */

static Rect run_area(const MazeLayout *layout, guint x, guint end, guint y)
{
    Rect first = maze_area_at(layout, x, y), beyond = maze_area_at(layout, end, y + 1);
    return (Rect){round(first.x), round(first.y), round(beyond.x) - round(first.x),
                  round(beyond.y) - round(first.y)};
}

/* A corner is rounded only where it touches no other wall, so walls join, even diagonally. */
static void trace_wall(cairo_t *cr, const Terrain *terrain, MazeCell first, MazeCell last,
                       Rect area, double rounding)
{
    static const MazeOffset corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    cairo_new_sub_path(cr);
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
        MazeOffset way = corners[i];
        const Ground *end = &terrain->cells[way.x > 0 ? last : first];
        int vertical = way.y * (int)terrain->stride;
        Point corner = {area.x + (way.x > 0) * area.width, area.y + (way.y > 0) * area.height};
        if (end[way.x] == GROUND_WALL || end[vertical] == GROUND_WALL ||
            end[vertical + way.x] == GROUND_WALL)
            cairo_line_to(cr, corner.x, corner.y);
        else
            cairo_arc(cr, corner.x - way.x * rounding, corner.y - way.y * rounding, rounding,
                      i * G_PI_2, (i + 1) * G_PI_2);
    }
    cairo_close_path(cr);
}

static void fill_runs(cairo_t *cr, const Scene *scene, const MazeLayout *layout, Ground ground)
{
    const Terrain *terrain = layout->terrain;
    gboolean is_rounded = ground == GROUND_WALL && is_detailed(layout);

    for (guint y = layout->top; y < layout->bottom && terrain->counts[ground] > 0; y++) {
        MazeCell row = terrain_cell(terrain, 0, y);
        for (guint x = layout->left; x < layout->right; x++) {
            guint first = x;
            while (x < layout->right && terrain->cells[row + x] == ground)
                x++;
            if (x == first)
                continue;
            Rect area = run_area(layout, first, x, y);
            if (is_rounded)
                trace_wall(cr, terrain, row + first, row + x - 1, area,
                           MIN(WIDEST_ROUNDING, layout->pitch * WALL_ROUNDING));
            else
                cairo_rectangle(cr, area.x, area.y, area.width, area.height);
        }
    }
    fill_path(cr, maze_ground_colour(scene->palette, ground));
}

static void draw_grid(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    Rect area = maze_visible_area(layout);
    double strength = MIN(1, layout->pitch / (3 * LEAST_RULED_PITCH));

    for (guint x = layout->left + 1; x < layout->right; x++)
        cairo_rectangle(cr, round(maze_area_at(layout, x, 0).x), floor(area.y), 1,
                        ceil(area.height) + 1);
    for (guint y = layout->top + 1; y < layout->bottom; y++)
        cairo_rectangle(cr, floor(area.x), round(maze_area_at(layout, 0, y).y),
                        ceil(area.width) + 1, 1);
    fill_path(cr, colour_faded(scene->palette->line,
                               strength * (scene->palette->high_contrast ? 0.7 : 0.35)));
}

/* Costly ground has its digit, or a dot where that would not fit, so that it is not told by colour
 * alone. A dot grows with the cost. */
static void draw_costs(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    double pitch = layout->pitch;
    gboolean in_corner = maze_scene_has_search(scene) && pitch >= CORNER_DIGIT_PITCH;
    double size = scene_text_size(
        scene, CLAMP(pitch * (in_corner ? 0.16 : 0.45), SMALLEST_DIGIT, LARGEST_DIGIT));
    gboolean has_digits = is_detailed(layout) && size <= pitch * 0.9;
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);
    Colour ink = colour_faded(scene->palette->text, scene->palette->high_contrast ? 1 : 0.7);
    MazeCell start = maze_scene_start(scene);

    for (guint y = layout->top; y < layout->bottom; y++) {
        for (guint x = layout->left; x < layout->right; x++) {
            MazeCell cell = terrain_cell(layout->terrain, x, y);
            Ground ground = layout->terrain->cells[cell];
            if (ground <= GROUND_PLAIN)
                continue;
            Point centre = rect_centre(maze_area_at(layout, x, y));
            double dot = MAX(1, round(pitch * (0.08 + 0.025 * ground)));
            if (!has_digits)
                cairo_rectangle(cr, round(centre.x - dot / 2), round(centre.y - dot / 2), dot, dot);
            else if (in_corner)
                draw_centred_number(
                    cr, lettering, ground,
                    point_moved(centre, (Point){pitch / 2 - size * 0.6, pitch / 2 - size * 0.7}),
                    ink);
            else if (cell != start)
                draw_centred_number(cr, lettering, ground, centre, ink);
        }
    }
    fill_path(cr, colour_faded(ink, 0.6));
}

static gboolean is_contour(Ground a, Ground b)
{
    return a != b && a != GROUND_WALL && b != GROUND_WALL;
}

/* A line between cells of different costs shows the shape of a swamp under any shade of a flood. */
static void draw_contours(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    const Terrain *terrain = layout->terrain;
    for (guint y = layout->top; y < layout->bottom; y++) {
        for (guint x = layout->left; x < layout->right; x++) {
            const Ground *ground = &terrain->cells[terrain_cell(terrain, x, y)];
            Rect area = run_area(layout, x, x + 1, y);
            if (is_contour(*ground, ground[1]))
                cairo_rectangle(cr, area.x + area.width - 1, area.y - 1, 2, area.height + 2);
            if (is_contour(*ground, ground[terrain->stride]))
                cairo_rectangle(cr, area.x - 1, area.y + area.height - 1, area.width + 2, 2);
        }
    }
    fill_path(cr, scene->palette->dark ? 0xc39a62ff : 0x94672fff);
}

void maze_draw_costly_ground(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    if (!has_costly_ground(layout->terrain))
        return;
    if (is_drawn_as_image(layout)) {
        draw_as_image(cr, scene, layout, FALSE);
        return;
    }
    for (Ground ground = GROUND_PLAIN + 1; ground <= (Ground)COSTLIEST_GROUND; ground++)
        fill_runs(cr, scene, layout, ground);
    if (maze_scene_has_search(scene) && layout->pitch >= LEAST_RULED_PITCH &&
        visible_cells(layout) <= MOST_DETAILED_CELLS)
        draw_contours(cr, scene, layout);
}

void maze_draw_walls(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    if (layout->pitch >= LEAST_RULED_PITCH)
        draw_grid(cr, scene, layout);
    if (is_drawn_as_image(layout)) {
        draw_as_image(cr, scene, layout, TRUE);
        return;
    }
    fill_runs(cr, scene, layout, GROUND_WALL);
}

void maze_draw_costs(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    if (!has_costly_ground(layout->terrain) || is_drawn_as_image(layout))
        return;
    save_and_clip(cr, maze_visible_area(layout));
    draw_costs(cr, scene, layout);
    cairo_restore(cr);
}
