#include "puzzles/sliding/board/board.h"

#include "board/pieces.h"
#include "puzzles/sliding/rules.h"

#include <math.h>

#define MARGIN 3
#define WIDEST_PITCH 16
#define LONGEST_SIDE 110
#define LEAST_NUMBER_SIZE 7

static double pitch_of(const Grid *grid)
{
    return MIN(WIDEST_PITCH, (LONGEST_SIDE - 2.0 * MARGIN) / MAX(grid->width, grid->height));
}

Thumbnail sliding_thumbnail(const Position *position)
{
    const Grid *grid = &sliding_rules(position)->goal;
    return (Thumbnail){round(grid->width * pitch_of(grid)) + 2 * MARGIN,
                       round(grid->height * pitch_of(grid)) + 2 * MARGIN, 6};
}

/* A tile that is too small for its number is shaded by its place in the goal. */
static Colour tile_shade(const SlidingRules *rules, guint tile, const Palette *palette)
{
    return colour_faded(palette->accent, 0.1 + 0.75 * rules->goal_cell[tile] / rules->cells);
}

void sliding_draw_thumbnail(cairo_t *cr, const Position *position, Rect area,
                            const Palette *palette, const char *font_family)
{
    const SlidingRules *rules = sliding_rules(position);
    Rect inside = rect_grown(area, -MARGIN * area.height / sliding_thumbnail(position).height);
    double width = inside.width / rules->goal.width, height = inside.height / rules->goal.height;
    double size = height * (rules->cells > 10 ? 0.8 : 1.07);
    g_autoptr(PangoLayout) numbers = lettering_new(cr, font_family, size, PANGO_WEIGHT_BOLD);

    for (guint cell = 0; cell < rules->cells; cell++) {
        guint tile = position->state[cell];
        Rect place = {inside.x + rules->column[cell] * width, inside.y + rules->row[cell] * height,
                      width, height};
        Rect face = rect_grown(place, -0.08 * height);

        if (size < LEAST_NUMBER_SIZE)
            fill_rounded(cr, face, 0.18 * height,
                         tile == BLANK ? palette->text : tile_shade(rules, tile, palette));
        else if (tile == BLANK)
            fill_rounded(cr, face, 0.18 * height, palette->line);
        else
            draw_squeezed_number(cr, numbers, tile, rect_centre(place), face.width, palette->text);
    }
}
