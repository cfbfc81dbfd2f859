#include "board/motion.h"

#include <math.h>

double progress_within(double progress, double begin, double end)
{
    return progress >= end ? 1 : MAX(0, (progress - begin) / (end - begin));
}

double move_progress(const Scene *scene, double share)
{
    return progress_within(scene->progress, 0, scene->show_move ? share : 1);
}

gboolean scene_animates_moves(const Scene *scene)
{
    return scene->show_move || !scene->editing;
}

gboolean find_move_between(const Position *from, const Position *to, Move *move)
{
    const StateSpace *space = &position_problem(from)->space;
    g_autofree Move *moves = g_new(Move, space->max_moves + space->max_illegal_moves);
    g_autoptr(Position) after = position_new(from->instance, from->state);
    guint count = space->moves(space->rules, from->state, moves);

    if (space->illegal_moves != NULL)
        count += space->illegal_moves(space->rules, from->state, moves + count);
    for (guint i = 0; i < count; i++) {
        *move = moves[i];
        space->apply(space->rules, from->state, *move, after->state);
        if (position_equal(after, to))
            return TRUE;
    }
    return FALSE;
}

gboolean scene_shows_last_move(const Scene *scene)
{
    if (scene->progress == 1 || scene->from == scene->to || scene->trail_length == 0)
        return FALSE;
    g_autoptr(Position) after = position_after(scene->from, *scene_last_move(scene));
    return after != NULL && position_equal(after, scene->to);
}

gboolean scene_is_dragging(const Scene *scene)
{
    return scene->input_state.dragged != NO_ITEM && scene->progress == 0 &&
           scene->from == scene->to;
}

Point drag_offset(const Scene *scene, ItemId item)
{
    return item != NO_ITEM && item == scene->input_state.dragged ? scene->input_state.drag
                                                                 : (Point){0};
}

Rect piece_area(const Scene *scene, ItemId item, Rect from, Rect to, double amount)
{
    Point offset = drag_offset(scene, item);
    return rect_between(rect_moved(from, offset.x, offset.y), to, amount);
}

Point hop(Point from, Point to, double height, double amount)
{
    double rise = amount < 1 ? height * sin(G_PI * amount) : 0;
    return point_moved(point_between(from, to, amount), (Point){0, -rise});
}

DraggedPiece dragged_piece(const Scene *scene, Point home, const Point *landing)
{
    Point held = point_moved(home, scene->input_state.drag);
    double amount = ease(scene->progress);
    return landing != NULL ? (DraggedPiece){point_between(held, *landing, amount), 1}
                           : (DraggedPiece){held, 1 - amount};
}
