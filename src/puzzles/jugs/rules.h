/* Water jugs as a path problem. A state is a Litres. */
#pragma once

#include "puzzle/position.h"

enum {
    MIN_JUGS = 2,
    MAX_JUGS = 3,
    MAX_LITRES = 99,
    ANY_AMOUNT = 0xff,
    MAX_JUG_MOVES = MAX_JUGS * (MAX_JUGS + 1),
    SINK = MAX_JUGS, /* In a move: the tap as its source, the drain as its target. */
};

/* An amount for each jug, and 0 for a jug that is not there. */
typedef struct {
    guint8 in[MAX_JUGS];
} Litres;

typedef struct {
    guint8 anywhere; /* The amount wanted in any one jug. If ANY_AMOUNT, `each` is the goal. */
    Litres each;     /* ANY_AMOUNT where it does not matter. */
} JugsGoal;

/* A position laid open, for making another. */
typedef struct {
    guint count;
    gboolean has_tap; /* And a drain. */
    Litres capacities;
    Litres water;
    JugsGoal goal;
} Jugs;

/* Water and goals are cut down to what their jugs hold. */
Jugs jugs_cut_to_fit(Jugs jugs);
Position *jugs_position_new(Jugs jugs);
Jugs jugs_of(const Position *position);
Jugs jugs_in_state(const void *rules, const void *state);
gboolean jugs_same_instance(const Instance *a, const Instance *b);

JugsGoal goal_in_any_jug(guint amount);

/* The amount in this jug that serves the goal, or ANY_AMOUNT. */
guint jugs_wanted(const Jugs *jugs, guint jug);
gboolean jugs_meet_goal(const Jugs *jugs);

/* How much a move would pour. With none it is no move. */
guint jugs_flow(const Jugs *jugs, Move move);
guint jugs_list_moves(const Jugs *jugs, Move *moves);
Jugs jugs_after(Jugs jugs, Move move);

Jugs jugs_with_one_more(Jugs jugs, guint capacity);
Jugs jugs_without(Jugs jugs, guint jug);

guint litres_total(Litres litres);
guint jugs_largest(const Jugs *jugs); /* Which jug; the first of equals. */

static inline char jug_letter(guint jug)
{
    return (char)('A' + jug);
}

static inline Move jugs_move(guint source, guint target)
{
    return source * (SINK + 1) + target;
}

static inline guint jugs_move_source(Move move)
{
    return move / (SINK + 1);
}

static inline guint jugs_move_target(Move move)
{
    return move % (SINK + 1);
}

/* NULL-terminated; the default first. */
extern const Heuristic *const jugs_heuristics[];
