/* Water jugs as a path problem. A state is a Litres. */
#pragma once

#include "puzzle/position.h"

enum {
    MIN_JUGS = 2,
    MAX_JUGS = 3,
    MAX_LITRES = 99,
    ANY_AMOUNT = 0xff,
    MAX_JUG_MOVES = MAX_JUGS * (MAX_JUGS + 1),
    TAP_OR_DRAIN = MAX_JUGS, /* In a move: the tap as its source, the drain as its target. */
};

/* An amount for each jug, and 0 for a jug that is not there. */
typedef struct {
    guint8 in[MAX_JUGS];
} Litres;

typedef struct {
    guint8 anywhere; /* The amount wanted in any one jug. If ANY_AMOUNT, `each` is the goal. */
    Litres each;     /* ANY_AMOUNT where it does not matter. */
} JugsGoal;

/* A position's instance and state as plain values, for making another position. */
typedef struct {
    guint count;
    gboolean has_tap; /* And a drain. */
    Litres capacities;
    Litres water;
    JugsGoal goal;
} Jugs;

/* Reduces each amount of water, and each goal, to what its jug holds. */
Jugs jugs_clamp(Jugs jugs);
Position *jugs_position_new(Jugs jugs);
Jugs jugs_of(const Position *position);
Jugs jugs_in_state(const void *rules, const void *state);
gboolean jugs_same_instance(const Instance *a, const Instance *b);

JugsGoal goal_in_any_jug(guint amount);

/* Gives the amount that the goal wants in this jug, or ANY_AMOUNT. */
guint jugs_wanted(const Jugs *jugs, guint jug);
gboolean jugs_meet_goal(const Jugs *jugs);

/* Gives the litres that a move would pour. A move that pours none is illegal. */
guint jugs_flow(const Jugs *jugs, Move move);
guint jugs_list_moves(const Jugs *jugs, Move *moves);
Jugs jugs_after(Jugs jugs, Move move);

Jugs jugs_with_one_more(Jugs jugs, guint capacity);
Jugs jugs_without(Jugs jugs, guint jug);

guint litres_total(Litres litres);
guint jugs_largest(const Jugs *jugs); /* Its index; the first if there is a tie. */

static inline char jug_letter(guint jug)
{
    return (char)('A' + jug);
}

static inline Move jugs_move(guint source, guint target)
{
    return source * (TAP_OR_DRAIN + 1) + target;
}

static inline guint jugs_move_source(Move move)
{
    return move / (TAP_OR_DRAIN + 1);
}

static inline guint jugs_move_target(Move move)
{
    return move % (TAP_OR_DRAIN + 1);
}

/* NULL-terminated; the default first. */
extern const Heuristic *const jugs_heuristics[];
