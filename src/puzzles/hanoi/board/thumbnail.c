#include "puzzles/hanoi/board/board.h"

#include "puzzles/hanoi/rules.h"

#define MARGIN 3
#define COLUMN_WIDTH 20
#define THICKEST_DISK 7.5
#define THINNEST_DISK 3.5
#define NARROWEST_DISK 7
#define ROD_WIDTH 1.6
#define BASE_HEIGHT 2.4
#define HEADROOM 8
#define FOOTROOM 7

Thumbnail hanoi_thumbnail(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    return (Thumbnail){setup.pegs * COLUMN_WIDTH + 2 * MARGIN,
                       MAX(42, setup.disks * THINNEST_DISK + HEADROOM + FOOTROOM), 6};
}

static double peg_middle(guint peg)
{
    return MARGIN + (peg + 0.5) * COLUMN_WIDTH;
}

static void draw_stand(cairo_t *cr, Thumbnail shape, guint pegs, const Palette *palette)
{
    double floor = shape.height - FOOTROOM, top = HEADROOM - 2;
    for (guint peg = 0; peg < pegs; peg++)
        fill_rounded(cr, (Rect){peg_middle(peg) - ROD_WIDTH / 2, top, ROD_WIDTH, floor - top + 1},
                     ROD_WIDTH / 2, palette->line);
    fill_rounded(cr, (Rect){MARGIN + 1, floor, shape.width - 2 * (MARGIN + 1), BASE_HEIGHT},
                 BASE_HEIGHT / 2, palette->line);
}

void hanoi_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                          G_GNUC_UNUSED const char *font_family)
{
    HanoiSetup setup = hanoi_setup(position);
    Thumbnail shape = hanoi_thumbnail(position);
    double pitch = MIN(THICKEST_DISK, (shape.height - HEADROOM - FOOTROOM) / setup.disks);
    double growth = (COLUMN_WIDTH - 1.0 - NARROWEST_DISK) / MAX(2, setup.disks - 1);
    guint stacked[MAX_PEGS] = {0};

    save_and_scale_thumbnail(cr, area, shape);
    draw_stand(cr, shape, setup.pegs, palette);
    for (guint disk = setup.disks; disk-- > 0;) {
        guint peg = towers_peg(setup.start, disk);
        double width = COLUMN_WIDTH - 1 - (setup.disks - 1 - disk) * growth;
        double top = shape.height - FOOTROOM - ++stacked[peg] * pitch;
        fill_rounded(cr, (Rect){peg_middle(peg) - width / 2, top, width, pitch * 0.92},
                     pitch * 0.36, palette->series[disk % SERIES_LENGTH]);
    }
    cairo_restore(cr);
}
