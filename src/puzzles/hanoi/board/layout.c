#include "puzzles/hanoi/board/layout.h"

#include <math.h>

#define MARGIN 8
#define SPACING 14
#define CARD_PADDING 8
#define TITLE_HEIGHT 25
#define LEGIBLE_PITCH 16
#define LARGEST_PITCH 84

/* These are in pitches. */
#define ROD_TIP 0.5 /* How far a rod rises above a whole tower. */
#define BOARD_AIR 1.9
#define GOAL_AIR 0.6
#define NARROWEST_COLUMN 4.2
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

/* The caption and the goal share a band above the board. */
static HanoiLayout goal_above(HanoiSetup setup, Rect room)
{
    HanoiLayout layout = layout_with_goal(
        setup, MIN(room.width - CAPTION_WIDTH, MAX(300, room.width * 0.3)), room.height * 0.36);
    double band = MAX(layout.goal_card.height, CAPTION_HEIGHT) + MARGIN;
    layout.board = rack_new(setup, room.width, room.height - band, BOARD_AIR);

    double width = MAX(layout.board.area.width, layout.goal_card.width + CAPTION_WIDTH);
    double left = room.x + (room.width - width) / 2;
    double top = room.y + (room.height - band - layout.board.area.height) / 2;
    double beside = width - layout.goal_card.width;
    place_rack(&layout.board, room.x + (room.width - layout.board.area.width) / 2, top + band);
    place_goal(&layout, left + beside, top);
    layout.caption = (Rect){left + MIN((width - CAPTION_WIDTH) / 2, beside - CAPTION_WIDTH),
                            top + (band - CAPTION_HEIGHT) / 2, CAPTION_WIDTH, CAPTION_HEIGHT};
    return layout;
}

/* The goal stands beside the board, with the caption under it. */
static HanoiLayout goal_beside(HanoiSetup setup, Rect room)
{
    double below = CAPTION_HEIGHT + CARD_PADDING;
    HanoiLayout layout = layout_with_goal(setup, room.width * 0.31, room.height - below);
    double side = MAX(layout.goal_card.width, CAPTION_WIDTH);
    layout.board = rack_new(setup, room.width - side - SPACING, room.height, BOARD_AIR);

    const Rect *board = &layout.board.area, *card = &layout.goal_card;
    double left = room.x + (room.width - board->width - SPACING - side) / 2;
    double right = left + board->width + SPACING;
    place_rack(&layout.board, left, room.y + (room.height - board->height) / 2);
    place_goal(&layout, right + (side - card->width) / 2,
               room.y + (room.height - card->height - below) / 2);
    layout.caption = (Rect){right, card->y + card->height + CARD_PADDING, side, CAPTION_HEIGHT};
    return layout;
}

/* The caption goes beside the goal, so that a tall goal has the whole height. */
static HanoiLayout all_in_a_row(HanoiSetup setup, Rect room)
{
    double width = room.width - CAPTION_WIDTH - SPACING;
    HanoiLayout layout = layout_with_goal(setup, width * 0.38, room.height);
    layout.board = rack_new(setup, width - layout.goal_card.width, room.height, BOARD_AIR);

    const Rect *board = &layout.board.area, *card = &layout.goal_card;
    double left = room.x + (width - board->width - card->width) / 2;
    place_rack(&layout.board, left, room.y + (room.height - board->height) / 2);
    place_goal(&layout, left + board->width + SPACING, room.y + (room.height - card->height) / 2);
    layout.caption = (Rect){card->x + card->width, rect_centre(room).y - CAPTION_HEIGHT / 2.0,
                            CAPTION_WIDTH, CAPTION_HEIGHT};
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
    HanoiLayout layouts[] = {goal_beside(setup, room), goal_above(setup, room),
                             all_in_a_row(setup, room)};
    gsize best = 0;
    for (gsize i = 1; i < G_N_ELEMENTS(layouts); i++)
        if (layout_score(&layouts[i]) > layout_score(&layouts[best]))
            best = i;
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
