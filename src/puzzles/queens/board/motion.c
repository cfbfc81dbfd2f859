#include "puzzles/queens/board/layout.h"

#include "board/motion.h"

#define RAISED_SCALE 1.6
#define CARRIED_SCALE 1.15

/* The queen of a row slides along it, or comes down onto the board, or rises from it. */
static Flight fly(const QueensLayout *layout, const NumberRow *from, const NumberRow *to, guint row,
                  double amount)
{
    gboolean was = from->numbers[row] != 0, is = to->numbers[row] != 0;
    double opacity = lerp(was, is, amount);
    Point centre = point_between(queen_centre(layout, was ? from : to, row),
                                 queen_centre(layout, is ? to : from, row), amount);
    return (Flight){centre, lerp(RAISED_SCALE, 1, opacity), opacity, row};
}

/* The row in which the dragged queen lands, or `length` if it was dropped off the board. */
static guint landing_row(const NumberRow *from, const NumberRow *to, guint origin)
{
    guint row = 0;
    if (to->numbers[origin] != 0)
        return origin;
    while (row < to->length && (to->numbers[row] == 0 || to->numbers[row] == from->numbers[row]))
        row++;
    return row;
}

/* Removes the dragged queen from `from` and `to`, and returns its flight. */
static Flight carry(const Scene *scene, const QueensLayout *layout, NumberRow *from, NumberRow *to)
{
    guint origin = square_of_item(layout->size, scene->input_state.dragged).row;
    guint landing = landing_row(from, to, origin);
    gboolean lands = landing < to->length;
    Point end = lands ? queen_centre(layout, to, landing) : (Point){0};
    DraggedPiece queen =
        dragged_piece(scene, queen_centre(layout, from, origin), lands ? &end : NULL);
    double scale = lerp(CARRIED_SCALE, lands ? 1 : RAISED_SCALE, ease(scene->progress));

    from->numbers[origin] = 0;
    if (lands)
        to->numbers[landing] = 0;
    return (Flight){queen.centre, scale, queen.opacity, lands ? landing : origin};
}

QueensMotion queens_motion(const Scene *scene, const QueensLayout *layout)
{
    NumberRow from = queens_columns(scene->from), to = queens_columns(scene->to);
    QueensMotion motion = {.resting = to};
    if (scene->progress == 1)
        return motion;
    if (from.length != to.length)
        from = (NumberRow){.length = to.length};

    ItemId dragged = scene->input_state.dragged;
    if (dragged != NO_ITEM && square_has_queen(&from, square_of_item(to.length, dragged)))
        motion.flights[motion.flight_count++] = carry(scene, layout, &from, &to);
    motion.resting = to;
    for (guint row = 0; row < to.length; row++) {
        if (from.numbers[row] == to.numbers[row])
            continue;
        motion.flights[motion.flight_count++] = fly(layout, &from, &to, row, ease(scene->progress));
        motion.resting.numbers[row] = 0;
    }
    return motion;
}
