#include "puzzles/hanoi/board/layout.h"

#include <math.h>

#define MARGIN 8
#define SPACING 14
#define CARD_PADDING 8
#define TITLE_HEIGHT 25
#define LOWEST_SCENE_WITH_STATE 320
#define LEGIBLE_PITCH 16
#define LARGEST_PITCH 84

/* These are in pitches. */
#define ROD_TIP 0.5 /* How far a rod rises above a whole tower. */
#define BOARD_AIR 1.9
#define GOAL_AIR 0.6
#define NARROWEST_COLUMN 3.4
#define WIDEST_COLUMN 5.5 /* Each disk adds half a pitch to this. */

static double base_height(double pitch)
{
    return round(MAX(15, pitch * 0.72));
}

/* The largest rack that fits, at the origin. Whole pixels keep the edges crisp. */
static Rack rack_new(HanoiSetup setup, double width, double height, double air)
{
    double column = MAX(4, width / setup.pegs), levels = setup.disks + air;
    double by_height = MIN(height / (levels + 0.72), (height - base_height(0)) / levels);
    /* A tall tower in a narrow scene has thick disks rather than illegible ones. */
    double by_width = MAX(column / NARROWEST_COLUMN, MIN(LEGIBLE_PITCH, column / 3));
    Rack rack = {.disks = setup.disks, .pegs = setup.pegs};

    rack.pitch = floor(CLAMP(MIN(by_height, by_width), 2, LARGEST_PITCH));
    rack.column = 2 * floor(MIN(column, rack.pitch * (WIDEST_COLUMN + setup.disks / 2.0)) / 2);
    rack.base =
        (Rect){0, floor(levels * rack.pitch), rack.column * setup.pegs, base_height(rack.pitch)};
    rack.area = (Rect){0, 0, rack.base.width, rack.base.y + rack.base.height};
    return rack;
}

static void place_rack(Rack *rack, double x, double y)
{
    rack->area = rect_moved(rack->area, floor(x), floor(y));
    rack->base = rect_moved(rack->base, floor(x), floor(y));
}

/* Sizes the goal, with its card, to fit. */
static HanoiLayout layout_with_goal(HanoiSetup setup, double width, double height)
{
    double padding = 2 * CARD_PADDING, heading = TITLE_HEIGHT + CARD_PADDING;
    HanoiLayout layout = {.goal = rack_new(setup, width - padding, height - heading, GOAL_AIR)};
    layout.goal_card.width = layout.goal.area.width + padding;
    layout.goal_card.height = layout.goal.area.height + heading;
    return layout;
}

static void place_goal(HanoiLayout *layout, double x, double y)
{
    layout->goal_card = rect_moved(layout->goal_card, floor(x), floor(y));
    layout->goal_title = (Point){rect_centre(layout->goal_card).x, y + TITLE_HEIGHT / 2.0};
    place_rack(&layout->goal, x + CARD_PADDING, y + TITLE_HEIGHT);
}

/* The goal takes at most `share` of the height. */
static HanoiLayout goal_above(HanoiSetup setup, Rect room, double share)
{
    HanoiLayout layout = layout_with_goal(
        setup, MIN(room.width * 0.72, MAX(280, room.width * 0.45)), room.height * share);
    double band = layout.goal_card.height + MARGIN, middle = rect_centre(room).x;
    layout.board = rack_new(setup, room.width, room.height - band, BOARD_AIR);

    double top = room.y + (room.height - band - layout.board.area.height) / 2;
    place_goal(&layout, middle - layout.goal_card.width / 2, top);
    place_rack(&layout.board, middle - layout.board.area.width / 2, top + band);
    return layout;
}

/* The goal takes at most `share` of the width. */
static HanoiLayout goal_beside(HanoiSetup setup, Rect room, double share)
{
    HanoiLayout layout = layout_with_goal(setup, room.width * share, room.height);
    double side = layout.goal_card.width + SPACING, middle = rect_centre(room).y;
    layout.board = rack_new(setup, room.width - side, room.height, BOARD_AIR);

    const Rect *board = &layout.board.area;
    double left = room.x + (room.width - board->width - side) / 2;
    place_rack(&layout.board, left, middle - board->height / 2);
    place_goal(&layout, left + board->width + SPACING, middle - layout.goal_card.height / 2);
    return layout;
}

/* Prefers a large board, unless that makes the goal too small to read and drag. */
static double layout_score(const HanoiLayout *layout)
{
    double legibility = MIN(1, layout->goal.pitch / LEGIBLE_PITCH);
    return layout->board.pitch * sqrt(layout->board.column) * pow(legibility, 3);
}

HanoiLayout hanoi_layout(const Scene *scene)
{
    HanoiSetup setup = hanoi_setup(scene->to);
    Rect room = scene_inside_margin(scene, MARGIN);
    double line = scene->height < LOWEST_SCENE_WITH_STATE
                      ? 0
                      : CLAMP(MIN(room.width, room.height) / 15, 26, 52);
    room.height -= line;

    HanoiLayout layouts[] = {goal_beside(setup, room, 0.31), goal_beside(setup, room, 0.4),
                             goal_above(setup, room, 0.3), goal_above(setup, room, 0.4)};
    gsize best = 0;
    for (gsize i = 1; i < G_N_ELEMENTS(layouts); i++)
        if (layout_score(&layouts[i]) > layout_score(&layouts[best]))
            best = i;

    Rect used = rect_around(layouts[best].board.area, layouts[best].goal_card);
    layouts[best].state = (Rect){room.x, used.y + used.height, room.width, line};
    return layouts[best];
}

Rect rack_column(const Rack *rack, guint peg)
{
    return (Rect){rack->area.x + peg * rack->column, rack->area.y, rack->column, rack->area.height};
}

Rect rack_rod(const Rack *rack, guint peg)
{
    double half = MAX(1, round(MIN(rack->pitch * 0.19, rack->column * 0.04)));
    double height = round((rack->disks + ROD_TIP) * rack->pitch);
    return (Rect){rect_centre(rack_column(rack, peg)).x - half, rack->base.y - height, 2 * half,
                  height};
}

Rect rack_slot(const Rack *rack, Slot slot)
{
    Rect column = rack_column(rack, slot.peg);
    double floor_y = rack->base.y - slot.level * rack->pitch;
    double top = slot.level == rack->disks ? column.y : floor_y - rack->pitch;
    double bottom = slot.level == 0 ? column.y + column.height : floor_y;
    return (Rect){column.x, top, column.width, bottom - top};
}

Rect rack_disk(const Rack *rack, guint disk, Slot slot)
{
    double widest = rack->column * (rack->disks > 1 ? 0.9 : 0.7);
    double narrowest = MAX(rack->column * 0.2, MIN(rack->pitch * 1.3, rack->column * 0.34));
    double step = MIN(rack->column * 0.22, (widest - narrowest) / MAX(1, rack->disks - 1));
    double width = widest - step * (rack->disks - 1 - disk);
    double gap = MAX(1, floor(rack->pitch * 0.05));
    return (Rect){rect_centre(rack_column(rack, slot.peg)).x - width / 2,
                  rack->base.y - (slot.level + 1) * rack->pitch, width, rack->pitch - gap};
}

Rect rack_disk_raised(const Rack *rack, guint disk, guint peg)
{
    Rect above = rack_disk(rack, disk, (Slot){.peg = peg, .level = rack->disks});
    return rect_moved(above, 0, -round((ROD_TIP + 0.2) * rack->pitch));
}
