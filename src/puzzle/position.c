#include "puzzle/position.h"
#include "search/constraints.h"

#include "puzzle/puzzle.h"

#include <string.h>

void *instance_new(const Puzzle *puzzle, gsize size)
{
    Instance *instance = g_atomic_rc_box_alloc0(size);
    instance->puzzle = puzzle;
    return instance;
}

static void clear_instance(void *data)
{
    Instance *instance = data;
    if (instance->puzzle->clear_instance != NULL)
        instance->puzzle->clear_instance(instance);
}

void instance_unref(Instance *instance)
{
    g_atomic_rc_box_release_full(instance, clear_instance);
}

static guint list_fitting(const void *instance, const void *state, Move *moves)
{
    return constraints_list_fitting(&((const Instance *)instance)->problem, state, moves);
}

static gboolean satisfies_constraints(const void *instance, const void *state)
{
    const Constraints *constraints = ((const Instance *)instance)->problem.constraints;
    return constraints->is_complete(instance, state) && constraints->is_consistent(instance, state);
}

void instance_set_constraints(Instance *instance, StateSpace space, const Constraints *constraints)
{
    space.rules = instance;
    space.moves = list_fitting;
    instance->problem = (Problem){space, satisfies_constraints, .constraints = constraints};
}

Position *position_new(Instance *instance, const void *state)
{
    gsize size = instance->problem.space.state_size;
    Position *position = g_atomic_rc_box_alloc(sizeof(Position) + size);
    position->instance = g_atomic_rc_box_acquire(instance);
    position->layout = NULL;
    position->report = NULL;
    memcpy(position->state, state, size);
    return position;
}

Position *position_with_layout(const Position *position, GArray *layout)
{
    Position *arranged = position_new(position->instance, position->state);
    arranged->layout = layout != NULL ? g_array_ref(layout) : NULL;
    return arranged;
}

Position *position_with_state(const Position *position, const void *state)
{
    g_autoptr(Position) bare = position_new(position->instance, state);
    return position_with_layout(bare, position->layout);
}

Position *position_attach_report(Position *position, const ReadReport *report)
{
    g_autoptr(Position) taken = position;
    Position *reported = taken != NULL ? position_with_layout(taken, taken->layout) : NULL;
    if (reported != NULL)
        reported->report = read_report_ref(report);
    return reported;
}

Position *position_ref(const Position *position)
{
    return g_atomic_rc_box_acquire((Position *)position);
}

static void clear(void *data)
{
    Position *position = data;
    instance_unref(position->instance);
    g_clear_pointer(&position->layout, g_array_unref);
    g_clear_pointer(&position->report, read_report_unref);
}

void position_unref(Position *position)
{
    g_atomic_rc_box_release_full(position, clear);
}

void position_set(Position **slot, const Position *position)
{
    Position *old = *slot;
    *slot = position != NULL ? position_ref(position) : NULL;
    g_clear_pointer(&old, position_unref);
}

gboolean position_equal(const Position *a, const Position *b)
{
    const Puzzle *puzzle = position_puzzle(a);
    gsize size = position_problem(a)->space.state_size;
    return puzzle == position_puzzle(b) && size == position_problem(b)->space.state_size &&
           memcmp(a->state, b->state, size) == 0 &&
           (a->instance == b->instance || puzzle->same_instance == NULL ||
            puzzle->same_instance(a->instance, b->instance));
}

gboolean position_same_layout(const Position *a, const Position *b)
{
    if (a->layout == NULL || b->layout == NULL)
        return a->layout == b->layout;
    return a->layout->len == b->layout->len &&
           memcmp(a->layout->data, b->layout->data, a->layout->len * sizeof(Place)) == 0;
}

gboolean position_is_goal(const Position *position)
{
    return problem_is_goal(position_problem(position), position->state);
}

Position *position_after_any(const Position *position, Move move)
{
    const StateSpace *space = &position_problem(position)->space;
    Position *after = position_with_layout(position, position->layout);
    space->apply(space->rules, position->state, move, after->state);
    return after;
}

Position *position_after(const Position *position, Move move)
{
    return space_allows(&position_problem(position)->space, position->state, move)
               ? position_after_any(position, move)
               : NULL;
}

Position *position_along(const Position *position, const Move *moves, guint count)
{
    Position *reached = position_ref(position);
    for (guint i = 0; i < count; i++) {
        g_autoptr(Position) before = reached;
        reached = position_after_any(before, moves[i]);
    }
    return reached;
}

Position *position_goal(const Position *position)
{
    return position_with_state(position, position_problem(position)->goal);
}

Position *position_draw_other(const Position *unwanted,
                              Position *(*draw)(const Position *, GRand *), GRand *random)
{
    for (;;) {
        g_autoptr(Position) drawn = draw(unwanted, random);
        if (drawn != NULL && !position_equal(drawn, unwanted))
            return g_steal_pointer(&drawn);
    }
}
