#include "puzzles/river/options.h"
#include "puzzles/river/wording.h"

#include <glib/gi18n.h>

#define FIGURE_COST 2 /* Of moving a figure, where moving the boat costs 1. */

static gboolean is_stranded(const RiverRules *rules, Party state)
{
    return state != 0 && (river_by_the_boat(rules, state) & rules->rowers) == 0;
}

/* Moving the boat costs less than moving a figure. A solved or stuck start costs the most. */
static guint edit_distance(const RiverRules *rules, Party from, Party to)
{
    gboolean idle = to == 0 || is_stranded(rules, to);
    return FIGURE_COST * party_size(from ^ to) + boat_is_at_start(from ^ to) +
           (idle ? 4 * MOST_FIGURES : 0);
}

typedef struct {
    const RiverRules *rules;
    Party from;
    Party nearest;
    guint distance;
} SafeSearch;

static void consider_state(SafeSearch *search, Party state)
{
    guint distance = edit_distance(search->rules, search->from, state);
    if (distance < search->distance && river_harmed(search->rules, state) == 0) {
        search->distance = distance;
        search->nearest = state;
    }
}

/* Branch and bound on how many of each of the first `kinds` stand on the start bank. The other
 * kinds are settled in `bank`, by moving `moved` figures. */
static void consider_banks(SafeSearch *search, guint kinds, Party bank, guint moved)
{
    const RiverRules *rules = search->rules;
    if (FIGURE_COST * moved >= search->distance)
        return;
    if (kinds == 0) {
        consider_state(search, river_canonical_state(rules, bank));
        consider_state(search, river_canonical_state(rules, bank | BOAT_BIT));
        return;
    }
    Party kind = rules->kinds[kinds - 1];
    guint size = party_size(kind), present = party_size(search->from & kind);
    for (guint count = 0; count <= size; count++)
        consider_banks(search, kinds - 1, bank | (kind & ~(kind << count)),
                       moved + MAX(count, present) - MIN(count, present));
}

/* The commentary diagnoses every unsafe child of a search, so this must not try all the states. */
Position *river_nearest_safe(const Position *position)
{
    const RiverRules *rules = river_rules(position);
    SafeSearch search = {rules, river_state(position), 0, G_MAXUINT};
    consider_banks(&search, rules->kind_count, 0, 0);
    return river_position_new(rules, search.nearest);
}

static guint find_state(const GArray *states, Party state)
{
    guint index = 0;
    while (index < states->len && g_array_index(states, Party, index) != state)
        index++;
    return index;
}

/* Crossings are reversible, so a breadth-first search from the goal finds the solvable states,
 * nearest first. There are a few hundred at most. */
static GArray *solvable_states(const RiverRules *rules)
{
    const Problem *problem = &rules->instance.problem;
    GArray *states = g_array_new(FALSE, FALSE, sizeof(Party));
    Move moves[MOST_CREWS];

    g_array_append_vals(states, problem->goal, 1);
    for (guint next = 0; next < states->len; next++) {
        Party state = g_array_index(states, Party, next);
        for (guint i = problem->space.moves(rules, &state, moves); i-- > 0;) {
            Party after = river_after(state, river_crew(rules, state, moves[i]));
            if (find_state(states, after) == states->len)
                g_array_append_val(states, after);
        }
    }
    return states;
}

Position *river_shuffle(const Position *position, GRand *random)
{
    g_autoptr(GArray) states = solvable_states(river_rules(position));
    guint current = find_state(states, river_state(position));
    if (current > 0 && current < states->len)
        g_array_remove_index(states, current);

    /* Skip the third that is nearest to the goal, which would be too easy. */
    guint first = MAX(1, states->len / 3);
    if (first == states->len)
        return position_ref(position);
    gint32 chosen = g_rand_int_range(random, (gint32)first, (gint32)states->len);
    return river_position_new(river_rules(position), g_array_index(states, Party, chosen));
}

void river_diagnose(const Position *position, Diagnosis *diagnosis)
{
    const RiverRules *rules = river_rules(position);
    Party state = river_state(position);

    if (river_harmed(rules, state) != 0) {
        diagnosis->verdict = VERDICT_ILLEGAL;
        diagnosis->fault = _("Unsafe");
        diagnosis->reason = river_describe_danger(rules, state);
        diagnosis_offer(diagnosis, g_strdup(_("Make It Safe")), river_nearest_safe(position));
    } else if (river_harmed(rules, 0) != 0) {
        g_autofree char *harm = rules->set->describe_harm(rules, rules->everyone);
        diagnosis->verdict = VERDICT_UNSOLVABLE;
        diagnosis->reason = river_sentences(_("The goal itself is unsafe."), harm);
    } else if (is_stranded(rules, state)) {
        diagnosis->verdict = VERDICT_UNSOLVABLE;
        diagnosis->reason = g_strdup(_("Nobody who can row is on the same bank as the boat."));
        diagnosis_offer(diagnosis, g_strdup(_("Move the Boat")),
                        river_position_new(rules, state ^ BOAT_BIT));
    }
}
