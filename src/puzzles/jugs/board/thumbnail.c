#include "puzzles/jugs/board/board.h"

#include "board/pieces.h"
#include "puzzles/jugs/board/vessel.h"
#include "puzzles/jugs/rules.h"

#define MARGIN 4
#define COLUMN_WIDTH 19
#define HEIGHT 46
#define FLOOR 27
#define JUG_WIDTH 13
#define DEEPEST_WATER 20.0
#define SHALLOWEST_WATER 5.0
#define NECK 2
#define TEXT_SIZE 17

Thumbnail jugs_thumbnail(const Position *position)
{
    return (Thumbnail){jugs_of(position).count * COLUMN_WIDTH + 2 * MARGIN, HEIGHT, 6};
}

void jugs_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                         const char *font_family)
{
    Jugs jugs = jugs_of(position);

    save_and_scale_thumbnail(cr, area, jugs_thumbnail(position));
    g_autoptr(PangoLayout) numbers = lettering_new(cr, font_family, TEXT_SIZE, PANGO_WEIGHT_BOLD);
    for (guint jug = 0; jug < jugs.count; jug++) {
        guint capacity = jugs.capacities.in[jug];
        double litre = MAX(DEEPEST_WATER / jugs.capacities.in[jugs_largest(&jugs)],
                           SHALLOWEST_WATER / capacity);
        Vessel vessel = {.base = {MARGIN + (jug + 0.5) * COLUMN_WIDTH, FLOOR},
                         .width = JUG_WIDTH,
                         .height = capacity * litre + NECK,
                         .depth = jugs.water.in[jug] * litre};

        vessel_draw_contents(cr, &vessel, palette);
        vessel_draw_wall(cr, &vessel, 1, palette->dim_text);
        draw_squeezed_number(cr, numbers, jugs.water.in[jug],
                             (Point){vessel.base.x, (FLOOR + HEIGHT - 1) / 2.0}, COLUMN_WIDTH - 3,
                             palette->text);
    }
    cairo_restore(cr);
}
