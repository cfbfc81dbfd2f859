/* The Frame–Stewart algorithm, extended to any start and goal. With four pegs it parks the smallest
 * disks on one peg, moves the others on the remaining three, and then moves the parked ones. */
#include "puzzles/hanoi/rules.h"
#include "puzzles/hanoi/solver/solvers.h"

#include <glib/gi18n.h>

/* A task starts and ends with a tower on some peg, or AS_GIVEN in the puzzle's start or goal. */
enum { AS_GIVEN = MAX_PEGS, ENDS };

typedef struct {
    guint disks; /* The task moves this many of the smallest disks. */
    guint from, to;
} Task;

typedef struct {
    guint moves; /* 0 until it is worked out. */
    guint parked;
    guint peg;
} Split;

typedef struct {
    Towers start, goal;
    Split best[MAX_DISKS + 1][ENDS][ENDS];
} Planner;

static Towers end_towers(guint end, Towers given, guint disks)
{
    return end == AS_GIVEN ? towers_smallest(given, disks) : towers_all_on(end, disks);
}

static Split best_split(Planner *planner, Task task);

/* G_MAXUINT if the parked disks would bury one that has to move. */
static guint moves_with(Planner *planner, Task task, guint parked, guint peg)
{
    Towers from = end_towers(task.from, planner->start, task.disks) >> 2 * parked;
    Towers to = end_towers(task.to, planner->goal, task.disks) >> 2 * parked;
    guint moving = towers_disks_to_move(from, to);
    if (towers_stack(from, moving, peg) != 0 || towers_stack(to, moving, peg) != 0)
        return G_MAXUINT;
    return best_split(planner, (Task){parked, task.from, peg}).moves +
           three_pegs_distance(from, to, peg) +
           best_split(planner, (Task){parked, peg, task.to}).moves;
}

static guint disks_to_move(const Planner *planner, Task task)
{
    return towers_disks_to_move(end_towers(task.from, planner->start, task.disks),
                                end_towers(task.to, planner->goal, task.disks));
}

static Split best_split(Planner *planner, Task task)
{
    Split *best = &planner->best[task.disks][task.from][task.to];
    if (best->moves != 0)
        return *best;
    for (guint parked = disks_to_move(planner, task); parked-- > 0;) {
        for (guint peg = 0; peg < MAX_PEGS; peg++) {
            guint moves = moves_with(planner, task, parked, peg);
            if (best->moves == 0 || moves < best->moves)
                *best = (Split){moves, parked, peg};
        }
    }
    return *best;
}

static void walk(Search *search, Planner *planner, Task task)
{
    Split split = best_split(planner, task);
    if (split.moves == 0)
        return;
    walk(search, planner, (Task){split.parked, task.from, split.peg});
    three_pegs_walk(search, end_towers(task.from, planner->start, task.disks) >> 2 * split.parked,
                    end_towers(task.to, planner->goal, task.disks) >> 2 * split.parked, split.peg);
    walk(search, planner, (Task){split.parked, split.peg, task.to});
}

static gboolean has_three_pegs(const Problem *problem)
{
    return ((const HanoiRules *)problem->space.rules)->pegs == MIN_PEGS;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const HanoiRules *rules = problem->space.rules;
    Planner planner = {.start = hanoi_towers(start), .goal = rules->goal};

    search_count_stored(search, 1);
    if (has_three_pegs(problem))
        three_pegs_walk(search, planner.start, planner.goal, MAX_PEGS - 1);
    else
        walk(search, &planner, (Task){rules->disks, AS_GIVEN, AS_GIVEN});
    search_solved(search, has_three_pegs(problem) || planner.start == planner.goal);
}

const Strategy hanoi_recursive = {
    .id = "recursive",
    .name = N_("Recursion"),
    .summary = N_("Clears the way for the largest disk, with no search; shortest on three pegs"),
    .always_solves = TRUE,
    .is_exact = has_three_pegs,
    .run = run,
};
