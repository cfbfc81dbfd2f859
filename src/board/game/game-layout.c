#include "board/game/game-layout.h"

#define MARGIN 6
#define SPACING 12
#define GAP 6
#define STATUS_WIDTH 190
#define STATUS_HEIGHT 32
#define NARROWEST_PANEL 150
#define WIDEST_SIDE 240
#define WIDEST_PANEL 380
#define LOWEST_PANEL 26 /* Just high enough for the result. */
#define LOW_PANEL 112
#define TALLEST_PANEL 196
#define COMFORTABLE_FIELD 250

static double pitch_within(GameShape shape, double width, double height)
{
    return floor(CLAMP(MIN(width / shape.across, height / shape.down), 1, shape.largest_pitch));
}

static GameLayout sized(GameShape shape, double pitch)
{
    return (GameLayout){pitch, .field = {0, 0, pitch * shape.across, pitch * shape.down}};
}

/* Stacks the status, the caption and, in the height that is left, the panel. */
static void fill_column(GameLayout *layout, Rect column, gboolean has_panel)
{
    double pill = MIN(column.width, STATUS_WIDTH);
    /* The narrower the caption, the more of its lines wrap. */
    double caption = CAPTION_BAND +
                     CAPTION_LINE * ((column.width < WIDEST_SIDE) + (column.width < STATUS_WIDTH));
    double top = column.y + STATUS_HEIGHT + GAP + caption;
    double height = MIN(column.y + column.height - top, TALLEST_PANEL);
    double width = MIN(column.width, WIDEST_PANEL);

    layout->status = (Rect){floor(rect_centre(column).x - pill / 2), column.y, pill, STATUS_HEIGHT};
    layout->caption = (Rect){column.x, top - caption, column.width, caption};
    if (has_panel && height >= LOWEST_PANEL)
        layout->panel = (Rect){floor(rect_centre(column).x - width / 2), top, width, height};
}

/* The board keeps to the middle for as long as the column at its side has room. */
static GameLayout place_beside(GameShape shape, Rect room)
{
    double least = shape.has_panel ? NARROWEST_PANEL : NARROWEST_CAPTION;
    GameLayout layout =
        sized(shape, pitch_within(shape, room.width - least - SPACING, room.height));
    double spare = room.width - layout.field.width - SPACING;
    double side = floor(MIN(spare, shape.has_panel ? WIDEST_PANEL : WIDEST_SIDE));
    double height = MIN(room.height, MAX(layout.field.height, 2 * TALLEST_PANEL));

    layout.field.x = floor(room.x + MIN((spare + SPACING) / 2, spare - side));
    layout.field.y = floor(room.y + (room.height - layout.field.height) / 2);
    fill_column(&layout,
                (Rect){floor(layout.field.x + layout.field.width + SPACING),
                       floor(room.y + (room.height - height) / 2), side, height},
                shape.has_panel);
    return layout;
}

/* In a low, wide scene the panel moves to the other side of the board. */
static void move_panel_left(GameLayout *layout, Rect room)
{
    double spare = room.width - layout->field.width - 2 * SPACING;
    double side = floor(CLAMP(spare * 0.4, NARROWEST_CAPTION, WIDEST_SIDE));
    double width = floor(MIN(spare - side, WIDEST_PANEL));
    double left = floor(room.x + (spare - side - width) / 2);

    if (width < NARROWEST_PANEL)
        return;
    layout->field.x = left + width + SPACING;
    fill_column(
        layout,
        (Rect){floor(layout->field.x + layout->field.width + SPACING), room.y, side, room.height},
        FALSE);
    layout->panel = (Rect){left, room.y, width, MIN(room.height, TALLEST_PANEL)};
}

/* The panel shrinks before the board does. */
static GameLayout place_above(GameShape shape, Rect room)
{
    double words = GAP + STATUS_HEIGHT + GAP + CAPTION_BAND, left = room.height - words;
    double panel = !shape.has_panel                        ? 0
                   : left - LOW_PANEL >= COMFORTABLE_FIELD ? LOW_PANEL
                                                           : LOWEST_PANEL;
    GameLayout layout = sized(shape, pitch_within(shape, room.width, left - panel));

    if (shape.has_panel)
        panel = floor(MIN(left - layout.field.height, TALLEST_PANEL));
    layout.field.x = floor(room.x + (room.width - layout.field.width) / 2);
    layout.field.y = floor(room.y + (left - panel - layout.field.height) / 2);
    fill_column(&layout,
                (Rect){room.x, floor(layout.field.y + layout.field.height + GAP), room.width,
                       words - GAP + panel},
                shape.has_panel);
    return layout;
}

GameLayout game_layout(const Scene *scene, GameShape shape)
{
    Rect room = scene_inside_margin(scene, MARGIN);
    GameLayout beside = place_beside(shape, room), above = place_above(shape, room);

    if (above.pitch > beside.pitch)
        return above;
    if (shape.has_panel && beside.panel.height < TALLEST_PANEL * 0.75)
        move_panel_left(&beside, room);
    return beside;
}
