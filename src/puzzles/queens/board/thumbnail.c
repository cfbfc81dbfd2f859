#include "puzzles/queens/board/board.h"

#include "puzzles/queens/board/layout.h"

#define MARGIN 4
#define LARGEST_PITCH 10
#define LARGEST_FIELD 56
#define SMALLEST_FIELD 24
#define LARGEST_CHEQUERED 16
#define SMALLEST_DOT 1.1
#define SMALLEST_DOT_PIXELS 0.7 /* A smaller dot would not show its place. */

Thumbnail queens_thumbnail(const Position *position)
{
    double field = CLAMP(queens_size(position) * LARGEST_PITCH, SMALLEST_FIELD, LARGEST_FIELD);
    return (Thumbnail){field + 2 * MARGIN, field + 2 * MARGIN, 5};
}

Rect queens_thumbnail_square(const Position *position, Move move, Rect area)
{
    Rect field = rect_grown(area, -MARGIN * area.width / queens_thumbnail(position).width);
    double pitch = field.width / queens_size(position);
    return (Rect){field.x + queens_move_column(move) * pitch,
                  field.y + queens_move_row(move) * pitch, pitch, pitch};
}

static void draw_squares(cairo_t *cr, guint size, double field, const Palette *palette)
{
    double pitch = field / size;
    cairo_rectangle(cr, MARGIN, MARGIN, field, field);
    for (guint line = 0; line < size && size <= LARGEST_CHEQUERED; line++) {
        if (line % 2 == 0)
            cairo_rectangle(cr, MARGIN + line * pitch, MARGIN, pitch, field);
        else
            cairo_rectangle(cr, MARGIN, MARGIN + line * pitch, field, pitch);
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    fill_path(cr, colour_faded(palette->line, 0.44));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

static void draw_dots(cairo_t *cr, const NumberRow *columns, RowSet rows,
                      const QueensLayout *layout, Colour colour)
{
    double least = SMALLEST_DOT_PIXELS, unused = 0;
    cairo_device_to_user_distance(cr, &least, &unused);
    double radius = MAX(CLAMP(least, SMALLEST_DOT, MARGIN), layout->pitch * 0.4);

    for (guint row = 0; row < columns->length; row++)
        if (columns->numbers[row] != 0 && rows & row_bit(row))
            trace_circle(cr, queen_centre(layout, columns, row), radius);
    fill_path(cr, colour);
}

void queens_draw_thumbnail(cairo_t *cr, const Position *position, Rect area, const Palette *palette,
                           G_GNUC_UNUSED const char *font_family)
{
    NumberRow columns = queens_columns(position);
    Thumbnail shape = queens_thumbnail(position);
    double field = shape.width - 2 * MARGIN, pitch = field / columns.length;
    QueensLayout layout = {.pitch = pitch, .field = {MARGIN, MARGIN, field, field}};

    save_and_scale_thumbnail(cr, area, shape);
    draw_squares(cr, columns.length, field, palette);

    RowSet conflicting = trace_conflicts(cr, &layout, &columns);
    stroke_path(cr, CLAMP(pitch * 0.25, 1, 2), palette->danger);
    draw_dots(cr, &columns, ~conflicting, &layout, palette->text);
    draw_dots(cr, &columns, conflicting, &layout, palette->danger);
    cairo_restore(cr);
}
