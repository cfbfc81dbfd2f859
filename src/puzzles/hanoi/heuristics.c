#include "puzzles/hanoi/rules.h"

#include <glib/gi18n.h>

static Cost count_misplaced(const void *data, const void *state)
{
    const HanoiRules *rules = data;
    guint count = 0;
    for (guint disk = 0; disk < rules->disks; disk++)
        count += towers_peg(hanoi_towers(state), disk) != towers_peg(rules->goal, disk);
    return count;
}

/* A disk must leave and come back if a larger one has to leave its peg or arrive there. It needs
 * two moves as well if it goes the same way as a larger one, which has to pass under it. */
static Cost count_blocking(const void *data, const void *state)
{
    const HanoiRules *rules = data;
    gboolean needed[MAX_PEGS] = {0};
    gboolean travelled[MAX_PEGS][MAX_PEGS] = {0};
    guint count = 0;

    for (guint disk = rules->disks; disk-- > 0;) {
        guint peg = towers_peg(hanoi_towers(state), disk), goal_peg = towers_peg(rules->goal, disk);
        if (peg == goal_peg) {
            count += needed[peg] ? 2 : 0;
        } else {
            count += travelled[peg][goal_peg] ? 2 : 1;
            needed[peg] = needed[goal_peg] = travelled[peg][goal_peg] = TRUE;
        }
    }
    return count;
}

static const Heuristic misplaced = {
    .id = "misplaced",
    .name = N_("Misplaced disks"),
    .summary = N_("Counts the disks that are on the wrong peg"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = count_misplaced,
};

const Heuristic hanoi_blocking = {
    .id = "blocking",
    .name = N_("Blocking disks"),
    .summary = N_("Misplaced disks, plus detours for disks in the way of larger ones"),
    .admissible = TRUE,
    .consistent = TRUE,
    .estimate = count_blocking,
    .definition = N_("A disk on a wrong peg counts 1, or 2 if a larger disk has the same peg and "
                     "the same goal peg. A disk on its goal peg counts 2 if a larger disk must "
                     "leave or reach that peg, and otherwise 0."),
};

const Heuristic *const hanoi_heuristics[] = {&misplaced, &hanoi_blocking, NULL};
