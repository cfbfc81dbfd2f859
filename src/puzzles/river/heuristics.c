/* Both count the crossings of an easier puzzle, in which nobody is ever harmed. */
#include "puzzles/river/rules.h"
#include "search/divide-up.h"

#include <glib/gi18n.h>

static Cost estimate_boatloads(const void *rules, const void *state)
{
    return divide_up(party_size(river_load_state(state)), river_seats(rules));
}

/* The last crossing takes a full boat; each round trip before it brings one rower back. */
static guint crossings_from_start(guint waiting, guint seats)
{
    if (waiting <= seats)
        return 1;
    /* With one seat there is no solution, so no estimate is too high. */
    return 1 + 2 * divide_up(waiting - seats, MAX(1, seats - 1));
}

static Cost estimate_round_trips(const void *rules, const void *bytes)
{
    Party state = river_load_state(bytes);
    if (boat_is_at_start(state))
        return crossings_from_start(party_size(state), river_seats(rules));
    return state == 0 ? 0 : 1 + crossings_from_start(party_size(state) + 1, river_seats(rules));
}

static const Heuristic heuristic_boatloads = {
    .id = "boatloads",
    .name = N_("Boatloads"),
    .summary = N_("How many full boats the start bank would fill"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = estimate_boatloads,
};

const Heuristic heuristic_round_trips = {
    .id = "round-trips",
    .name = N_("Round trips"),
    .summary = N_("Also counts that someone must row the boat back"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = estimate_round_trips,
};

const Heuristic *const river_heuristics[] = {&heuristic_boatloads, &heuristic_round_trips, NULL};
