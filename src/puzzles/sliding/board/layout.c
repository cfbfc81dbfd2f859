#include "puzzles/sliding/board/layout.h"

#include <math.h>

#define MARGIN 2
#define TITLE_HEIGHT 24
#define LEAST_GOAL_WIDTH 64 /* The title needs this much. */
#define LEGIBLE_PITCH 25
#define GOAL_PITCH 40
#define GOAL_SIDE 230

/* Whole pixels keep the edges crisp. */
static Tray tray_new(const Grid *size, double pitch)
{
    Tray tray = {.columns = size->width, .rows = size->height, .pitch = MAX(4, floor(pitch))};
    tray.gap = MAX(1, round(tray.pitch * 0.05));
    tray.area.width = size->width * tray.pitch + 3 * tray.gap;
    tray.area.height = size->height * tray.pitch + 3 * tray.gap;
    return tray;
}

/* The pitch leaves room for the tray's rim. */
static double pitch_to_fit(const Grid *size, double width, double height)
{
    return MIN((width - 2) / (size->width + 0.15), (height - 2) / (size->height + 0.15));
}

static void centre_tray(Tray *tray, Rect room)
{
    tray->area.x = floor(room.x + (room.width - tray->area.width) / 2);
    tray->area.y = floor(room.y + (room.height - tray->area.height) / 2);
}

Tray tray_filling(const Scene *scene)
{
    const Grid *size = &sliding_rules(scene->to)->goal;
    Rect room = scene_inside_margin(scene, MARGIN);
    Tray tray = tray_new(size, pitch_to_fit(size, room.width, room.height));
    centre_tray(&tray, room);
    return tray;
}

Thumbnail sliding_goal_size(const Position *position)
{
    const Grid *size = &sliding_rules(position)->goal;
    Tray tray = tray_new(size, MIN(GOAL_PITCH, GOAL_SIDE / MAX(size->width, size->height)));
    return (Thumbnail){tray.area.width + 2 * MARGIN + 2, tray.area.height + 2 * MARGIN + 2, 0};
}

/* The goal stands to the right of the board, or below it. It is small, but its numbers stay legible
 * where there is room. */
static SlidingLayout layout_with_goal(const Scene *scene, gboolean beside)
{
    const Grid *size = &sliding_rules(scene->to)->goal;
    Rect room = scene_inside_margin(scene, MARGIN);
    double shorter = MIN(room.width, room.height), spacing = floor(shorter * 0.04) + 6;
    double wanted = MAX(LEGIBLE_PITCH, shorter * 0.34 / MAX(3, MAX(size->width, size->height)));
    double most = beside ? pitch_to_fit(size, room.width * 0.32, room.height * 0.8 - TITLE_HEIGHT)
                         : pitch_to_fit(size, room.width * 0.8, room.height * 0.26);
    SlidingLayout layout = {.goal = tray_new(size, MIN(wanted, most))};
    Rect *board = &layout.board.area, *goal = &layout.goal.area;
    double side = MAX(goal->width, LEAST_GOAL_WIDTH);

    if (beside)
        room.width -= spacing + side;
    else
        room.height -= spacing + TITLE_HEIGHT + goal->height;
    layout.board = tray_new(size, pitch_to_fit(size, room.width, room.height));
    centre_tray(&layout.board, room);
    centre_tray(&layout.goal, beside ? (Rect){board->x + board->width + spacing, TITLE_HEIGHT, side,
                                              scene->height - TITLE_HEIGHT}
                                     : (Rect){0, board->y + board->height + spacing + TITLE_HEIGHT,
                                              scene->width, goal->height});
    layout.goal_title = (Point){rect_centre(*goal).x, goal->y - TITLE_HEIGHT / 2.0 - 2};
    return layout;
}

SlidingLayout sliding_layout(const Scene *scene)
{
    if (scene->hides_goal)
        return (SlidingLayout){.board = tray_filling(scene)};
    SlidingLayout beside = layout_with_goal(scene, TRUE), below = layout_with_goal(scene, FALSE);
    return beside.board.pitch >= below.board.pitch ? beside : below;
}

CellGrid tray_cells(const Tray *tray)
{
    double rim = tray->gap * 1.5;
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

Point tray_picture_size(const Tray *tray)
{
    return (Point){tray->columns * tray->pitch - tray->gap, tray->rows * tray->pitch - tray->gap};
}

Slide slide_from(const Position *position, guint cell)
{
    const SlidingRules *rules = sliding_rules(position);
    guint blank = sliding_blank(position), length = sliding_steps_between(rules, cell, blank);
    if (rules->row[cell] == rules->row[blank])
        return (Slide){length, cell < blank ? BLANK_LEFT : BLANK_RIGHT};
    if (rules->column[cell] == rules->column[blank])
        return (Slide){length, cell < blank ? BLANK_UP : BLANK_DOWN};
    return (Slide){0};
}

/* The tile goes the opposite way to the blank. */
Point slide_direction(Move move)
{
    static const Point directions[DIRECTIONS] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    return directions[move];
}

double slide_travel(Slide slide, Point drag, double pitch)
{
    Point direction = slide_direction(slide.move);
    return CLAMP(drag.x * direction.x + drag.y * direction.y, 0, pitch);
}
