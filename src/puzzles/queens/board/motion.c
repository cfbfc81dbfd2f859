#include "puzzles/queens/board/motion.h"

#define ALOFT_SCALE 1.6
#define CARRIED_SCALE 1.15

static Flight between(Flight from, Flight to, double amount)
{
    return (Flight){point_between(from.centre, to.centre, amount),
                    lerp(from.scale, to.scale, amount), lerp(from.opacity, to.opacity, amount),
                    to.row};
}

static Flight at_rest(const QueensLayout *layout, const NumberRow *columns, guint row)
{
    return (Flight){queens_square_centre(layout, square_of_queen(columns, row)), 1, 1, row};
}

static Flight vanished(Flight flight)
{
    return (Flight){flight.centre, ALOFT_SCALE, 0, flight.row};
}

/* The dragged queen's own row if it stayed there, else the row that gained one, else `length`. */
static guint landing_row(const NumberRow *from, const NumberRow *to, guint origin)
{
    guint row = 0;
    if (to->numbers[origin] != 0)
        return origin;
    while (row < to->length && (to->numbers[row] == 0 || to->numbers[row] == from->numbers[row]))
        row++;
    return row;
}

/* Takes the dragged queen out of both rows of columns, and returns its flight. */
static Flight carry(const Scene *scene, const QueensLayout *layout, NumberRow *from, NumberRow *to)
{
    guint origin = square_of_item(layout->size, scene->handling.dragged).row;
    guint landing = landing_row(from, to, origin);
    Flight held = at_rest(layout, from, origin);

    held.centre.x += scene->handling.drag.x;
    held.centre.y += scene->handling.drag.y;
    held.scale = CARRIED_SCALE;
    Flight end = landing < to->length ? at_rest(layout, to, landing) : vanished(held);
    from->numbers[origin] = 0;
    if (landing < to->length)
        to->numbers[landing] = 0;
    return between(held, end, ease(scene->progress));
}

QueensMotion queens_motion(const Scene *scene, const QueensLayout *layout)
{
    NumberRow from = queens_columns(scene->from), to = queens_columns(scene->to);
    QueensMotion motion = {.standing = to};
    if (scene->progress == 1)
        return motion;
    if (from.length != to.length)
        from = (NumberRow){.length = to.length};

    ItemId dragged = scene->handling.dragged;
    if (dragged != NO_ITEM && square_has_queen(&from, square_of_item(to.length, dragged)))
        motion.flights[motion.flight_count++] = carry(scene, layout, &from, &to);
    motion.standing = to;
    for (guint row = 0; row < to.length; row++) {
        if (from.numbers[row] == to.numbers[row])
            continue;
        Flight start = from.numbers[row] != 0 ? at_rest(layout, &from, row)
                                              : vanished(at_rest(layout, &to, row));
        Flight end = to.numbers[row] != 0 ? at_rest(layout, &to, row) : vanished(start);
        motion.flights[motion.flight_count++] = between(start, end, ease(scene->progress));
        motion.standing.numbers[row] = 0;
    }
    return motion;
}
