#include "puzzles/queens/board/layout.h"

#include "board/camera.h"

#include <math.h>

#define MARGIN 5
#define LARGEST_PITCH 120
#define LEAST_WHOLE_PITCH 14 /* Below this, rounding the pitch down would waste too much room. */
#define LARGEST_UNZOOMED 16  /* Boards up to this size are always seen whole. */

/* The numbers stay at the edges of the scene while the squares pass under them. */
static void follow_camera(QueensLayout *layout, const Scene *scene)
{
    double edge = MARGIN + layout->ruler;
    layout->pitch *= exp2(scene->camera.zoom);
    layout->field = camera_project(scene->camera, whole_scene_zoom_area(scene), layout->field);
    layout->field.x = round(layout->field.x);
    layout->field.y = round(layout->field.y);
    layout->visible =
        rect_within(layout->field, (Rect){edge, edge, scene->width - edge, scene->height - edge});
}

QueensLayout queens_layout(const Scene *scene)
{
    QueensLayout layout = {.size = queens_size(scene->to),
                           .ruler = round(CLAMP(MIN(scene->width, scene->height) / 20, 17, 30))};
    double edge = MARGIN + layout.ruler;
    Rect room = {edge, edge, scene->width - edge - MARGIN, scene->height - edge - MARGIN};

    layout.pitch = CLAMP(MIN(room.width, room.height) / layout.size, 1, LARGEST_PITCH);
    if (layout.pitch >= LEAST_WHOLE_PITCH)
        layout.pitch = floor(layout.pitch);
    layout.field.width = layout.field.height = layout.pitch * layout.size;
    /* The squares themselves are centred, as far as the numbers leave room. */
    layout.field.x = floor(MAX(edge, (scene->width - layout.field.width) / 2));
    layout.field.y = floor(room.y + MAX(0, room.height - layout.field.height) / 2);
    layout.visible = layout.field;
    if (layout.size > LARGEST_UNZOOMED && scene->camera.zoom > 0)
        follow_camera(&layout, scene);
    return layout;
}

CellGrid queens_squares(const QueensLayout *layout)
{
    return (CellGrid){{layout->field.x, layout->field.y},
                      {layout->pitch, layout->pitch},
                      layout->size,
                      layout->size};
}

Rect queens_square_area(const QueensLayout *layout, Square square)
{
    return cell_grid_area(queens_squares(layout), square.row, square.column);
}

Point queens_square_centre(const QueensLayout *layout, Square square)
{
    return (Point){layout->field.x + (square.column + 0.5) * layout->pitch,
                   layout->field.y + (square.row + 0.5) * layout->pitch};
}

Point queen_centre(const QueensLayout *layout, const NumberRow *columns, guint row)
{
    return queens_square_centre(layout, square_of_queen(columns, row));
}

/* Joining each queen to the last one on its line joins every pair on that line. */
RowSet trace_conflicts(cairo_t *cr, const QueensLayout *layout, const NumberRow *columns)
{
    guint8 last_row_from_1[LINE_KINDS][2 * MOST_QUEENS] = {0};
    RowSet conflicting = 0;

    for (guint row = 0; row < columns->length; row++) {
        for (LineKind kind = 0; kind < LINE_KINDS && columns->numbers[row] != 0; kind++) {
            guint line = queens_line(columns->length, kind, row, columns->numbers[row] - 1);
            guint other = last_row_from_1[kind][line];
            last_row_from_1[kind][line] = (guint8)(row + 1);
            if (other-- == 0)
                continue;
            conflicting |= row_bit(row) | row_bit(other);
            trace_line(cr, queen_centre(layout, columns, other),
                       queen_centre(layout, columns, row));
        }
    }
    return conflicting;
}

ItemId queens_item_at(const Scene *scene, Point point)
{
    QueensLayout layout = queens_layout(scene);
    if (!rect_contains(layout.visible, point))
        return NO_ITEM;
    guint row = (guint)((point.y - layout.field.y) / layout.pitch);
    guint column = (guint)((point.x - layout.field.x) / layout.pitch);
    return square_item(layout.size,
                       (Square){MIN(row, layout.size - 1), MIN(column, layout.size - 1)});
}
