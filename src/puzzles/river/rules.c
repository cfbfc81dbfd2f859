#include "puzzles/river/rules.h"

#include <string.h>

static const Party goal_state = 0;

Party river_load_state(const void *state)
{
    Party party;
    memcpy(&party, state, sizeof party);
    return party;
}

Party river_state(const Position *position)
{
    return river_load_state(position->state);
}

/* Makes a party canonical: it keeps the number of each kind, but takes the first figures. */
static Party first_of_each_kind(const RiverRules *rules, Party party)
{
    if (!river_has_interchangeable(rules))
        return party & rules->everyone;
    Party first = 0;
    for (guint i = 0; i < rules->kind_count; i++) {
        Party kind = rules->kinds[i];
        first |= kind & ~(kind << party_size(party & kind));
    }
    return first;
}

/* Gives the next canonical party, counting with a digit for each kind. It wraps round to 0. */
static Party next_party(const RiverRules *rules, Party party)
{
    for (guint i = 0; i < rules->kind_count; i++) {
        Party absent = rules->kinds[i] & ~party;
        if (absent != 0)
            return party | (absent & -absent);
        party &= ~rules->kinds[i];
    }
    return 0;
}

Party river_canonical_state(const RiverRules *rules, Party state)
{
    Party with_boat = rules->set->boat_stays_with_rower ? rules->rowers : BOAT_BIT;
    return first_of_each_kind(rules, state) | (state & with_boat ? BOAT_BIT : 0);
}

GArray *river_all_states(const RiverRules *rules)
{
    GArray *states = g_array_new(FALSE, FALSE, sizeof(Party));
    Party bank = 0;
    do {
        Party without = river_canonical_state(rules, bank);
        Party with = river_canonical_state(rules, bank | BOAT_BIT);
        g_array_append_val(states, without);
        if (with != without)
            g_array_append_val(states, with);
        bank = next_party(rules, bank);
    } while (bank != 0);
    return states;
}

Party river_harmed(const RiverRules *rules, Party state)
{
    return rules->set->harmed(rules, river_start_bank(rules, state)) |
           rules->set->harmed(rules, river_far_bank(rules, state));
}

SpaceSize river_measure_space(const Position *position)
{
    const RiverRules *rules = river_rules(position);
    g_autoptr(GArray) states = river_all_states(rules);
    guint unsafe = 0;
    for (guint i = 0; i < states->len; i++)
        unsafe += river_harmed(rules, g_array_index(states, Party, i)) != 0;
    return (SpaceSize){.all = states->len, .unsafe = unsafe};
}

void river_list_states(const Position *position, GArray *safe, GArray *unsafe)
{
    const RiverRules *rules = river_rules(position);
    g_autoptr(GArray) states = river_all_states(rules);
    for (guint i = 0; i < states->len; i++) {
        Party state = g_array_index(states, Party, i);
        g_array_append_val(river_harmed(rules, state) != 0 ? unsafe : safe, state);
    }
}

static Party interchangeable_crew(const RiverRules *rules, Party state, Party first)
{
    Party crew = 0;
    for (guint i = 0; i < rules->kind_count; i++) {
        Party kind = rules->kinds[i];
        guint wanted = party_size(first & kind), at_start = party_size(state & kind);
        if (wanted > party_size(river_by_the_boat(rules, state) & kind))
            return 0;
        crew |= (first & kind) << (boat_is_at_start(state) ? at_start - wanted : at_start);
    }
    return crew;
}

Party river_crew(const RiverRules *rules, Party state, Move move)
{
    Party crew = rules->crews[move];
    if (river_has_interchangeable(rules))
        return interchangeable_crew(rules, state, crew);
    return (crew & ~river_by_the_boat(rules, state)) == 0 ? crew : 0;
}

gboolean river_find_move(const RiverRules *rules, Party crew, Move *move)
{
    Party first = first_of_each_kind(rules, crew);
    for (*move = 0; *move < rules->crew_count; ++*move)
        if (rules->crews[*move] == first)
            return TRUE;
    return FALSE;
}

/* Whether the crew is on the boat's bank, and its crossing is safe or unsafe as asked. */
static gboolean can_cross(const RiverRules *rules, Party state, Move move, gboolean safe)
{
    Party crew = river_crew(rules, state, move);
    return crew != 0 && (river_harmed(rules, river_after(state, crew)) == 0) == safe;
}

static guint list_crossings(const RiverRules *rules, Party state, gboolean safe, Move *moves)
{
    guint count = 0;
    /* No move could lead back to an unsafe state, so none leads out of one. */
    if (river_harmed(rules, state) != 0)
        return 0;
    for (Move move = 0; move < rules->crew_count; move++)
        if (can_cross(rules, state, move, safe))
            moves[count++] = move;
    return count;
}

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    return list_crossings(rules, river_load_state(state), TRUE, moves);
}

static guint list_unsafe_moves(const void *rules, const void *state, Move *moves)
{
    return list_crossings(rules, river_load_state(state), FALSE, moves);
}

/* Replaying a list of solutions would otherwise try hundreds of crews for each move. */
static gboolean allows(const void *data, const void *bytes, Move move)
{
    const RiverRules *rules = data;
    Party state = river_load_state(bytes);
    return move < rules->crew_count && river_harmed(rules, state) == 0 &&
           can_cross(rules, state, move, TRUE);
}

static void apply(const void *rules, const void *bytes, Move move, void *next)
{
    Party state = river_load_state(bytes);
    Party after = river_after(state, river_crew(rules, state, move));
    memcpy(next, &after, sizeof after);
}

static gboolean is_goal(G_GNUC_UNUSED const void *rules, const void *state)
{
    return river_load_state(state) == goal_state;
}

void river_add_kind(RiverRules *rules, Figure figure, guint count, gboolean rows)
{
    Party kind = (FIGURE_BIT(count) - 1) << rules->figure_count;
    for (guint i = 0; i < count; i++)
        rules->figures[rules->figure_count++] = figure;
    rules->kinds[rules->kind_count++] = kind;
    rules->everyone |= kind;
    rules->rowers |= rows ? kind : 0;
}

static void list_crews(RiverRules *rules)
{
    for (Party crew = next_party(rules, 0); crew != 0; crew = next_party(rules, crew))
        if (party_size(crew) <= river_seats(rules) && (crew & rules->rowers) != 0 &&
            rules->set->harmed(rules, crew) == 0)
            rules->crews[rules->crew_count++] = crew;
}

/* This is far fewer than the crews, since most crews would leave a bank unsafe. */
static guint most_moves(const RiverRules *rules)
{
    g_autoptr(GArray) states = river_all_states(rules);
    Move moves[MOST_CREWS];
    guint most = 1;
    for (guint i = 0; i < states->len; i++) {
        guint count = list_moves(rules, &g_array_index(states, Party, i), moves);
        most = MAX(most, count);
    }
    return most;
}

RiverRules *river_rules_new(const RuleSet *set, const Setup *setup)
{
    RiverRules *rules = instance_new(set->puzzle, sizeof(RiverRules));
    rules->set = set;
    rules->setup = *setup;
    set->add_figures(rules);
    list_crews(rules);
    rules->instance.problem = (Problem){
        .space =
            {
                .rules = rules,
                .state_size = sizeof(Party),
                .max_moves = most_moves(rules),
                .reversible = TRUE,
                .moves = list_moves,
                .apply = apply,
                .allows = allows,
                .max_illegal_moves = rules->crew_count,
                .illegal_moves = list_unsafe_moves,
            },
        .is_goal = is_goal,
        .heuristics = river_heuristics,
        .default_heuristic = &heuristic_round_trips,
        .goal = &goal_state,
    };
    return rules;
}

gboolean river_same_instance(const Instance *a, const Instance *b)
{
    const Setup *first = &((const RiverRules *)a)->setup, *second = &((const RiverRules *)b)->setup;
    return memcmp(first->value, second->value, sizeof first->value) == 0;
}

Position *river_position_new(const RiverRules *rules, Party state)
{
    Party canonical = river_canonical_state(rules, state);
    return position_new((Instance *)&rules->instance, &canonical);
}
