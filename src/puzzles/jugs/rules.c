#include "puzzles/jugs/rules.h"

#include "puzzles/jugs/jugs.h"

#include <string.h>

typedef struct {
    Instance instance;
    Jugs jugs; /* With no water. */
} JugsRules;

JugsGoal goal_in_any_jug(guint amount)
{
    return (JugsGoal){(guint8)amount, {{ANY_AMOUNT, ANY_AMOUNT, ANY_AMOUNT}}};
}

guint jugs_wanted(const Jugs *jugs, guint jug)
{
    return jugs->goal.anywhere <= jugs->capacities.in[jug] ? jugs->goal.anywhere
                                                           : jugs->goal.each.in[jug];
}

gboolean jugs_meet_goal(const Jugs *jugs)
{
    guint met = 0, named = 0;
    for (guint jug = 0; jug < jugs->count; jug++) {
        met += jugs->water.in[jug] == jugs_wanted(jugs, jug);
        named += jugs->goal.each.in[jug] != ANY_AMOUNT;
    }
    return met >= MAX(1, named);
}

guint jugs_flow(const Jugs *jugs, Move move)
{
    guint source = jugs_move_source(move), target = jugs_move_target(move);
    if (source == target || (!jugs->has_tap && (source == TAP_OR_DRAIN || target == TAP_OR_DRAIN)))
        return 0;
    guint supply = source == TAP_OR_DRAIN ? MAX_LITRES : jugs->water.in[source];
    guint room =
        target == TAP_OR_DRAIN ? MAX_LITRES : jugs->capacities.in[target] - jugs->water.in[target];
    return MIN(supply, room);
}

static guint add_if_it_flows(const Jugs *jugs, Move move, Move *moves, guint count)
{
    if (jugs_flow(jugs, move) > 0)
        moves[count++] = move;
    return count;
}

/* The order is the textbooks': fill, empty, pour. */
guint jugs_list_moves(const Jugs *jugs, Move *moves)
{
    guint count = 0;
    for (guint jug = 0; jug < jugs->count; jug++)
        count = add_if_it_flows(jugs, jugs_move(TAP_OR_DRAIN, jug), moves, count);
    for (guint jug = 0; jug < jugs->count; jug++)
        count = add_if_it_flows(jugs, jugs_move(jug, TAP_OR_DRAIN), moves, count);
    for (guint source = 0; source < jugs->count; source++)
        for (guint target = 0; target < jugs->count; target++)
            count = add_if_it_flows(jugs, jugs_move(source, target), moves, count);
    return count;
}

Jugs jugs_after(Jugs jugs, Move move)
{
    guint8 flow = (guint8)jugs_flow(&jugs, move);
    if (jugs_move_source(move) != TAP_OR_DRAIN)
        jugs.water.in[jugs_move_source(move)] -= flow;
    if (jugs_move_target(move) != TAP_OR_DRAIN)
        jugs.water.in[jugs_move_target(move)] += flow;
    return jugs;
}

Jugs jugs_with_one_more(Jugs jugs, guint capacity)
{
    jugs.capacities.in[jugs.count++] = (guint8)capacity;
    return jugs;
}

Jugs jugs_without(Jugs jugs, guint jug)
{
    guint wanted = jugs.goal.each.in[jug];
    gboolean names_a_jug = FALSE;
    for (jugs.count--; jug < jugs.count; jug++) {
        jugs.capacities.in[jug] = jugs.capacities.in[jug + 1];
        jugs.water.in[jug] = jugs.water.in[jug + 1];
        jugs.goal.each.in[jug] = jugs.goal.each.in[jug + 1];
    }
    for (guint left = 0; left < jugs.count; left++)
        names_a_jug |= jugs.goal.each.in[left] != ANY_AMOUNT;
    if (!names_a_jug && wanted != ANY_AMOUNT)
        jugs.goal = goal_in_any_jug(wanted);
    return jugs;
}

guint litres_total(Litres litres)
{
    guint total = 0;
    for (guint jug = 0; jug < MAX_JUGS; jug++)
        total += litres.in[jug];
    return total;
}

guint jugs_largest(const Jugs *jugs)
{
    guint largest = 0;
    for (guint jug = 1; jug < jugs->count; jug++)
        if (jugs->capacities.in[jug] > jugs->capacities.in[largest])
            largest = jug;
    return largest;
}

Jugs jugs_in_state(const void *rules, const void *state)
{
    Jugs jugs = ((const JugsRules *)rules)->jugs;
    memcpy(&jugs.water, state, sizeof jugs.water);
    return jugs;
}

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    Jugs jugs = jugs_in_state(rules, state);
    return jugs_list_moves(&jugs, moves);
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    Jugs after = jugs_after(jugs_in_state(rules, state), move);
    memcpy(next, &after.water, sizeof after.water);
}

static gboolean is_goal(const void *rules, const void *state)
{
    Jugs jugs = jugs_in_state(rules, state);
    return jugs_meet_goal(&jugs);
}

Jugs jugs_clamp(Jugs jugs)
{
    for (guint jug = 0; jug < MAX_JUGS; jug++) {
        guint8 *capacity = &jugs.capacities.in[jug], *wanted = &jugs.goal.each.in[jug];
        if (jug >= jugs.count) {
            *capacity = 0;
            *wanted = ANY_AMOUNT;
        }
        jugs.water.in[jug] = MIN(jugs.water.in[jug], *capacity);
        if (*wanted != ANY_AMOUNT)
            *wanted = MIN(*wanted, *capacity);
    }
    return jugs;
}

Position *jugs_position_new(Jugs jugs)
{
    JugsRules *rules = instance_new(&jugs_puzzle, sizeof(JugsRules));
    g_autoptr(Instance) instance = &rules->instance;

    jugs = jugs_clamp(jugs);
    rules->jugs = jugs;
    rules->jugs.water = (Litres){0};
    /* Not `reversible`: no move puts back what was in a jug that has been topped up. */
    instance->problem = (Problem){
        .space =
            {
                .rules = rules,
                .state_size = sizeof(Litres),
                .max_moves = jugs.count * (jugs.has_tap ? jugs.count + 1 : jugs.count - 1),
                .moves = list_moves,
                .apply = apply,
            },
        .is_goal = is_goal,
        .heuristics = jugs_heuristics,
        .default_heuristic = jugs_heuristics[0],
    };
    return position_new(instance, &jugs.water);
}

Jugs jugs_of(const Position *position)
{
    return jugs_in_state(position->instance, position->state);
}

gboolean jugs_same_instance(const Instance *a, const Instance *b)
{
    const Jugs *first = &((const JugsRules *)a)->jugs, *second = &((const JugsRules *)b)->jugs;
    return first->has_tap == second->has_tap &&
           memcmp(&first->capacities, &second->capacities, sizeof(Litres)) == 0 &&
           memcmp(&first->goal, &second->goal, sizeof(JugsGoal)) == 0;
}
