/* Moves cannot be run backwards from the goal, so starts are drawn at random and tried. */
#include "puzzles/jugs/jugs.h"
#include "puzzles/jugs/rules.h"
#include "search/store/state-table.h"

#include <string.h>

/* These limits keep a shuffle quick enough for the main thread. */
enum { STARTS_TRIED = 24, STATES_TRIED = 300, MOVES_WANTED = 4 };

/* Without a tap, the total must leave water and room to pour, and match a goal for every jug. */
static guint water_to_share(const Jugs *jugs)
{
    gboolean is_whole = memchr(jugs->goal.each.in, ANY_AMOUNT, jugs->count) == NULL;
    guint total = litres_total(is_whole ? jugs->goal.each : jugs->water);
    return CLAMP(total, 1, litres_total(jugs->capacities) - 1);
}

static Litres random_water(const Jugs *jugs, GRand *random)
{
    Litres water = {0};
    int left = (int)water_to_share(jugs), room = (int)litres_total(jugs->capacities);
    for (guint jug = 0; jug < jugs->count; jug++) {
        int capacity = jugs->capacities.in[jug];
        room -= capacity;
        int least = jugs->has_tap ? 0 : MAX(0, left - room);
        int most = jugs->has_tap ? capacity : MIN(left, capacity);
        water.in[jug] = (guint8)g_rand_int_range(random, least, most + 1);
        left -= water.in[jug];
    }
    return water;
}

static Jugs with_other_water(Jugs jugs, GRand *random)
{
    Jugs other = jugs;
    while (memcmp(&other.water, &jugs.water, sizeof(Litres)) == 0)
        other.water = random_water(&jugs, random);
    return other;
}

/* Gives the moves to the goal, or 0 if it is not found soon. `last` gets the last state seen. */
static guint distance_to_goal(Jugs jugs, Litres *last)
{
    g_autoptr(StateTable) seen = state_table_new(sizeof(Litres));
    guint depth = 0, layer_end = 1;

    state_table_add(seen, &jugs.water);
    for (guint index = 0; index < MIN(state_table_size(seen), STATES_TRIED); index++) {
        if (index == layer_end) {
            depth++;
            layer_end = state_table_size(seen);
        }
        *last = jugs.water = *(const Litres *)state_table_at(seen, index);
        if (depth > 0 && jugs_meet_goal(&jugs))
            return depth;
        Move moves[MAX_JUG_MOVES];
        for (guint left = jugs_list_moves(&jugs, moves); left-- > 0;) {
            Jugs next = jugs_after(jugs, moves[left]);
            state_table_add(seen, &next.water);
        }
    }
    return 0;
}

Position *jugs_shuffle(const Position *position, GRand *random)
{
    Jugs best = {0};
    guint longest = 0;
    Litres last = {0};

    for (guint tried = 0; tried < STARTS_TRIED && longest < MOVES_WANTED; tried++) {
        Jugs jugs = with_other_water(jugs_of(position), random);
        guint distance = distance_to_goal(jugs, &last);
        if (jugs_meet_goal(&jugs))
            distance = 0;
        if (distance > longest || longest == 0) {
            best = jugs;
            longest = distance;
        }
    }
    /* No start that was tried reaches the goal, so choose a goal that the last one reaches. */
    if (longest == 0)
        best.goal = (JugsGoal){ANY_AMOUNT, last};
    return jugs_position_new(best);
}
