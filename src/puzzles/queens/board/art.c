#include "puzzles/queens/board/art.h"

#include <math.h>

#define LEAST_CROSSED_PITCH 18
#define MOST_CROSSES 1024   /* More would take longer than a frame. */
#define NUMBER_SPACING 1.45 /* In font sizes. */

/* The squares from `first` up to, but not including, `end`. */
typedef struct {
    Square first, end;
} Block;

static guint on_board(const QueensLayout *layout, double index)
{
    return (guint)CLAMP(index, 0, layout->size);
}

static Block visible_block(const QueensLayout *layout)
{
    Rect seen = rect_moved(layout->visible, -layout->field.x, -layout->field.y);
    return (Block){
        {on_board(layout, seen.y / layout->pitch), on_board(layout, seen.x / layout->pitch)},
        {on_board(layout, ceil((seen.y + seen.height) / layout->pitch)),
         on_board(layout, ceil((seen.x + seen.width) / layout->pitch))}};
}

static Colour square_colour(const Palette *palette, gboolean shaded)
{
    static const Colour usual[2][2] = {{0xfcf6e8ff, 0xe9d9bbff}, {0x7a6049ff, 0x5c4634ff}};
    static const Colour strong[2][2] = {{0xffffffff, 0xc9b28aff}, {0x55525eff, 0x0c0c0eff}};
    return (palette->high_contrast ? strong : usual)[palette->dark][shaded];
}

/* Stripes that cancel where they cross make the chequer from 64 rectangles rather than 2,048. */
void queens_draw_squares(cairo_t *cr, const QueensLayout *layout, const Palette *palette)
{
    double side = round(layout->field.width);
    cairo_rectangle(cr, layout->field.x, layout->field.y, side, side);
    fill_path(cr, square_colour(palette, FALSE));
    for (guint line = 1; line < layout->size; line += 2) {
        Rect crossing = queens_square_area(layout, (Square){line, line});
        cairo_rectangle(cr, crossing.x, layout->field.y, crossing.width, side);
        cairo_rectangle(cr, layout->field.x, crossing.y, side, crossing.height);
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    fill_path(cr, square_colour(palette, TRUE));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    outline_piece(cr, palette, (Rect){layout->field.x, layout->field.y, side, side}, 0);
}

/* Sets a bit for each attacked column of each row. A queen's own square is left out. */
static void find_attacked(const NumberRow *queens, guint64 *attacked)
{
    for (guint row = 0; row < queens->length; row++) {
        if (queens->numbers[row] == 0)
            continue;
        guint64 column = (guint64)1 << (queens->numbers[row] - 1);
        for (guint other = 0; other < queens->length; other++) {
            int distance = ABS((int)other - (int)row);
            attacked[other] |= column | column << distance | column >> distance;
        }
    }
    for (guint row = 0; row < queens->length; row++)
        if (queens->numbers[row] != 0)
            attacked[row] = ~((guint64)1 << (queens->numbers[row] - 1));
}

static void shade(cairo_t *cr, const QueensLayout *layout, const guint64 *attacked, Colour colour)
{
    Block block = visible_block(layout);
    for (guint row = block.first.row; row < block.end.row; row++) {
        for (guint column = block.first.column; column < block.end.column; column++) {
            Rect run = queens_square_area(layout, (Square){row, column});
            while (column < block.end.column && attacked[row] >> column & 1)
                column++;
            run.width = queens_square_area(layout, (Square){row, column}).x - run.x;
            if (run.width > 0)
                cairo_rectangle(cr, run.x, run.y, run.width, run.height);
        }
    }
    fill_path(cr, colour);
}

static void cross_out(cairo_t *cr, const QueensLayout *layout, const guint64 *attacked,
                      Colour colour)
{
    Block block = visible_block(layout);
    double arm = MAX(2, layout->pitch * 0.075);
    for (guint row = block.first.row; row < block.end.row; row++) {
        for (guint column = block.first.column; column < block.end.column; column++)
            if (attacked[row] >> column & 1)
                trace_cross(cr, queens_square_centre(layout, (Square){row, column}), arm);
        stroke_path(cr, MAX(1, layout->pitch * 0.035), colour);
    }
}

/* Squares that are too small or too many for crosses are shaded more deeply. */
void queens_draw_attacked(cairo_t *cr, const QueensLayout *layout, const Palette *palette,
                          const NumberRow *attackers)
{
    guint64 attacked[MOST_QUEENS] = {0};
    Block block = visible_block(layout);
    guint squares = (block.end.row - block.first.row) * (block.end.column - block.first.column);
    gboolean crossed = layout->pitch >= LEAST_CROSSED_PITCH && squares <= MOST_CROSSES;
    Colour light = crossed ? 0x5e402018 : 0x5e402048, dark = crossed ? 0x0000001c : 0x00000070;

    find_attacked(attackers, attacked);
    shade(cr, layout, attacked, palette->dark ? dark : light);
    if (crossed)
        cross_out(cr, layout, attacked,
                  palette->high_contrast ? palette->dim_text
                  : palette->dark        ? 0xe6d5bcc0
                                         : 0x80684ac0);
}

/* Where numbers would crowd, only multiples of `step` and the one pointed at are shown. */
static gboolean is_numbered(guint number, guint step, guint pointed)
{
    if (pointed != 0 && (guint)ABS((int)number - (int)pointed) < step)
        return number == pointed;
    return number % step == 0 || (number == 1 && step > 2);
}

void queens_draw_numbers(cairo_t *cr, const QueensLayout *layout, const Scene *scene,
                         const Square *pointed)
{
    const Rect *seen = &layout->visible;
    double size = scene_text_size(scene, CLAMP(layout->pitch * 0.5, 10, layout->ruler * 0.62));
    g_autoptr(PangoLayout) plain = lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) bold = lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_BOLD);
    guint row = pointed != NULL ? pointed->row + 1 : 0;
    guint column = pointed != NULL ? pointed->column + 1 : 0;
    guint step = 1;

    while (step * layout->pitch < size * NUMBER_SPACING)
        step *= 2;
    for (guint number = 1; number <= layout->size; number++) {
        Point centre = queens_square_centre(layout, (Square){number - 1, number - 1});
        if (is_numbered(number, step, column) && rect_contains(*seen, (Point){centre.x, seen->y}))
            draw_centred_number(cr, number == column ? bold : plain, number,
                                (Point){centre.x, seen->y - layout->ruler * 0.6},
                                number == column ? scene->palette->text : scene->palette->dim_text);
        if (is_numbered(number, step, row) && rect_contains(*seen, (Point){seen->x, centre.y}))
            draw_centred_number(cr, number == row ? bold : plain, number,
                                (Point){seen->x - layout->ruler * 0.65, centre.y},
                                number == row ? scene->palette->text : scene->palette->dim_text);
    }
}
