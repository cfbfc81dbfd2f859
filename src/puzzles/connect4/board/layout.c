#include "puzzles/connect4/board/layout.h"

#define LARGEST_PITCH 130
/* In pitches. */
#define RIM 0.1
#define FOOT 0.2
#define LANE 1.14
#define BASE 0.5

RackLayout connect4_layout(const Scene *scene)
{
    GameLayout room =
        game_layout(scene, (GameShape){FOUR_COLUMNS + 2 * FOOT, LANE + FOUR_ROWS + BASE,
                                       LARGEST_PITCH, .has_evaluation = scene->shows_values});
    double pitch = room.pitch, foot = floor(pitch * FOOT);
    Rect holes = {room.field.x + foot, room.field.y + ceil(pitch * LANE), pitch * FOUR_COLUMNS,
                  pitch * FOUR_ROWS};
    Rect face = rect_grown(holes, floor(pitch * RIM));
    Rect base = {room.field.x, holes.y + holes.height + 1, holes.width + 2 * foot,
                 floor(pitch * BASE)};
    return (RackLayout){room, pitch, holes, face, base};
}

Point rack_centre(const RackLayout *layout, guint column, double row)
{
    return rect_centre(rack_cell(layout, column, row));
}

Rect rack_cell(const RackLayout *layout, guint column, double row)
{
    return (Rect){layout->holes.x + column * layout->pitch,
                  layout->holes.y + (FOUR_ROWS - 1 - row) * layout->pitch, layout->pitch,
                  layout->pitch};
}

Hole cells_take(Cells *cells)
{
    guint bit = (guint)__builtin_ctzll(*cells);
    *cells &= *cells - 1;
    return (Hole){bit / FOUR_STRIDE, bit % FOUR_STRIDE};
}

Hole rack_latest(const Rack *rack)
{
    guint column = rack->played[rack_moves(rack) - 1];
    return (Hole){column, rack_height(rack, column) - 1};
}

gboolean offers_latest_disc(const Scene *scene)
{
    Rack rack = rack_of(scene->to);
    return scene->editing && rack_moves(&rack) > 0;
}

/* A column can be clicked anywhere from its value at the top down to its number. */
ItemId connect4_item_at(const Scene *scene, Point point)
{
    RackLayout layout = connect4_layout(scene);
    Rect columns = {layout.holes.x, layout.room.field.y, layout.holes.width,
                    layout.room.field.height};
    if (!rect_contains(columns, point))
        return NO_ITEM;
    if (offers_latest_disc(scene)) {
        Rack rack = rack_of(scene->to);
        Hole latest = rack_latest(&rack);
        if (rect_contains(rack_cell(&layout, latest.column, latest.row), point))
            return LATEST_DISC;
    }
    return (ItemId)((point.x - columns.x) / layout.pitch);
}
