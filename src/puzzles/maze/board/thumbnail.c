#include "puzzles/maze/board/board.h"

#include "puzzles/maze/rules.h"

#include <math.h>

#define HEIGHT 30
#define TEXT_SIZE 15
#define CHARACTER_WIDTH 0.66 /* In sizes of the text. */
#define PADDING 5            /* At each end. */

/* A state is shown by its coordinates, as a tree has hundreds and they differ in nothing else. */
Thumbnail maze_thumbnail(const Position *position)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    char widest[32];
    int length =
        g_snprintf(widest, sizeof widest, "%u,%u", terrain->width - 1, terrain->height - 1);
    return (Thumbnail){ceil(length * CHARACTER_WIDTH * TEXT_SIZE) + 2 * PADDING, HEIGHT, 7};
}

void maze_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                         const char *font_family)
{
    g_autofree char *name = position_puzzle(position)->notation.format_state(position);
    double scale = area.height / HEIGHT;
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, font_family, TEXT_SIZE * scale, PANGO_WEIGHT_BOLD);
    draw_squeezed(cr, lettering, name, rect_centre(area), area.width - PADDING * scale,
                  palette->text);
}
