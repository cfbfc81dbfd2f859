#include "puzzles/sliding/board/layout.h"

#include <math.h>

#define MARGIN 4
#define TITLE_HEIGHT 24
#define CAPTION_ROOM (CAPTION_HEIGHT + MARGIN)
#define SIDE_WIDTH 144 /* The least width that the caption needs. */
#define LEGIBLE_PITCH 25
#define LARGEST_PITCH 260

/* Whole pixels keep the edges crisp. */
static Tray tray_new(const Grid *size, double pitch, ItemId first_item)
{
    Tray tray = {.columns = size->width,
                 .rows = size->height,
                 .pitch = MAX(4, floor(pitch)),
                 .first_item = first_item};
    tray.gap = MAX(1, round(tray.pitch * 0.065));
    tray.area.width = size->width * tray.pitch + 2 * tray.gap;
    tray.area.height = size->height * tray.pitch + 2 * tray.gap;
    return tray;
}

/* The pitch leaves room for the tray's rim. */
static double pitch_to_fit(const Grid *size, double width, double height)
{
    return MIN(width / (size->width + 0.2), height / (size->height + 0.2));
}

SlidingLayout sliding_layout(const Scene *scene)
{
    const Grid *size = &sliding_rules(scene->to)->goal;
    double width = scene->width - 2 * MARGIN, height = scene->height - 2 * MARGIN;
    double spacing = floor(MIN(width, height) * 0.05) + 14;
    SlidingLayout layout;

    /* The goal is small, but its numbers stay legible on the largest boards. */
    double wanted =
        MAX(LEGIBLE_PITCH, MIN(width, height) * 0.3 / MAX(3.4, MAX(size->width, size->height)));
    double above_caption = pitch_to_fit(size, width * 0.36, height - TITLE_HEIGHT - CAPTION_ROOM);
    double alone = pitch_to_fit(size, width * 0.3, MIN(height * 0.8, height - TITLE_HEIGHT));
    /* In a low scene the caption goes beside the goal, which then has the whole height. */
    gboolean aside = above_caption < MIN(wanted, alone) && width * 0.2 > SIDE_WIDTH;
    layout.goal =
        tray_new(size, MIN(wanted, aside ? alone : above_caption), (ItemId)grid_cells(size));

    Rect *board = &layout.board.area, *goal = &layout.goal.area;
    double side = aside ? goal->width + SIDE_WIDTH + MARGIN : MAX(SIDE_WIDTH, goal->width);
    double side_height = TITLE_HEIGHT + goal->height + (aside ? 0 : CAPTION_ROOM);
    layout.board =
        tray_new(size, MIN(LARGEST_PITCH, pitch_to_fit(size, width - spacing - side, height)), 0);

    board->x = floor((scene->width - board->width - spacing - side) / 2);
    board->y = floor((scene->height - board->height) / 2);
    double left = board->x + board->width + spacing;
    goal->x = aside ? left : floor(left + (side - goal->width) / 2);
    goal->y = floor(MIN(board->y, (scene->height - side_height) / 2)) + TITLE_HEIGHT;
    layout.goal_title = (Point){rect_centre(*goal).x, goal->y - TITLE_HEIGHT / 2.0 - 2};

    double below = goal->y + goal->height;
    double slack = board->y + board->height - below - CAPTION_ROOM;
    layout.caption = aside ? (Rect){left + side - SIDE_WIDTH, (scene->height - CAPTION_ROOM) / 2,
                                    SIDE_WIDTH, CAPTION_ROOM}
                           : (Rect){left, below + CLAMP(slack / 4, 6, 40), side, CAPTION_ROOM};
    return layout;
}

CellGrid tray_cells(const Tray *tray)
{
    double rim = floor(tray->gap * 1.5) - tray->gap / 2;
    return (CellGrid){{tray->area.x + rim, tray->area.y + rim},
                      {tray->pitch, tray->pitch},
                      tray->columns,
                      tray->rows};
}

Rect tray_tile(const Tray *tray, guint cell)
{
    Rect area = cell_grid_area(tray_cells(tray), cell / tray->columns, cell % tray->columns);
    return rect_grown(area, -tray->gap / 2);
}
