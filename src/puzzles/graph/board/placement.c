/* This is the min-conflicts heuristic. A place costs more each time that it is in a conflict, so
 * the search does not stay in a local minimum. */
#include "puzzles/graph/board/placement.h"

#include <math.h>

#define CLEARANCE 1.5
#define CONFLICT_PENALTY 25
#define HISTORY_PENALTY 4
#define SETTLING_ROUNDS 2

typedef struct {
    const Candidate *candidates; /* The best comes first. */
    int count;
    double *history; /* What conflicts have added to the penalty of each. */
    Rect reach;      /* It holds all the candidates. */
    GArray *rivals;  /* The indices of the labels whose reach overlaps this one's. */
} Choice;

typedef struct {
    Choice *choices;
    int *chosen;
    guint count;
} Solver;

static gboolean covers_leader(const Candidate *cover, const Candidate *other)
{
    return other->is_far && segment_meets(other->leader, cover->area);
}

static int compare_penalties(const void *a, const void *b)
{
    double difference = ((const Candidate *)a)->penalty - ((const Candidate *)b)->penalty;
    return (difference > 0) - (difference < 0);
}

static void add_choice(Solver *solver, GArray *candidates)
{
    guint label = solver->count++;
    Choice *choice = &solver->choices[label];

    g_array_sort(candidates, compare_penalties);
    *choice = (Choice){(const void *)candidates->data, (int)candidates->len,
                       g_new0(double, candidates->len),
                       .rivals = g_array_new(FALSE, FALSE, sizeof(guint))};
    solver->chosen[label] = NO_CANDIDATE;
    for (int i = 0; i < choice->count; i++) {
        Rect area = rect_grown(choice->candidates[i].area, CLEARANCE);
        if (choice->candidates[i].is_far)
            area = rect_around(area, rect_centred(choice->candidates[i].leader.from, 0, 0));
        choice->reach = i == 0 ? area : rect_around(choice->reach, area);
    }
    for (guint other = 0; other < label; other++) {
        if (rects_overlap(choice->reach, solver->choices[other].reach)) {
            g_array_append_val(choice->rivals, other);
            g_array_append_val(solver->choices[other].rivals, label);
        }
    }
}

/* Counts the labels that a candidate is in conflict with, of those that come before `end`. */
static guint count_conflicts(const Solver *solver, guint label, int candidate, guint end)
{
    const Choice *choice = &solver->choices[label];
    const Candidate *own = &choice->candidates[candidate];
    Rect area = rect_grown(own->area, CLEARANCE);
    guint conflicts = 0;

    for (guint i = 0; i < choice->rivals->len; i++) {
        guint rival = g_array_index(choice->rivals, guint, i);
        int place = solver->chosen[rival];
        if (rival >= end || place == NO_CANDIDATE)
            continue;
        const Candidate *other = &solver->choices[rival].candidates[place];
        conflicts += rects_overlap(area, other->area) || covers_leader(own, other) ||
                     covers_leader(other, own);
    }
    return conflicts;
}

static gboolean is_in_conflict(const Solver *solver, guint label, guint end)
{
    return solver->chosen[label] != NO_CANDIDATE &&
           count_conflicts(solver, label, solver->chosen[label], end) > 0;
}

static void move_to_least_conflict(Solver *solver, guint label)
{
    const Choice *choice = &solver->choices[label];
    double least = INFINITY;

    for (int i = 0; i < choice->count && choice->candidates[i].penalty < least; i++) {
        double penalty = choice->candidates[i].penalty + choice->history[i] +
                         CONFLICT_PENALTY * count_conflicts(solver, label, i, solver->count);
        if (penalty < least) {
            least = penalty;
            solver->chosen[label] = i;
        }
    }
}

/* Returns FALSE if there was no conflict. */
static gboolean move_conflicting(Solver *solver)
{
    gboolean moved = FALSE;
    for (guint label = solver->count; label-- > 0;) {
        if (is_in_conflict(solver, label, solver->count)) {
            solver->choices[label].history[solver->chosen[label]] += HISTORY_PENALTY;
            move_to_least_conflict(solver, label);
            moved = TRUE;
        }
    }
    return moved;
}

static int best_free_place(const Solver *solver, guint label)
{
    for (int i = 0; i < solver->choices[label].count; i++)
        if (count_conflicts(solver, label, i, solver->count) == 0)
            return i;
    return NO_CANDIDATE;
}

int *choose_places(GPtrArray *labels, guint rounds)
{
    Solver solver = {g_new(Choice, labels->len), g_new(int, labels->len), 0};

    for (guint label = 0; label < labels->len; label++) {
        add_choice(&solver, labels->pdata[label]);
        move_to_least_conflict(&solver, label);
    }
    while (rounds > 0 && move_conflicting(&solver))
        rounds--;

    /* Of two labels that still overlap, the less important one gives way. */
    for (guint label = 0; label < solver.count; label++)
        if (is_in_conflict(&solver, label, label))
            solver.chosen[label] = NO_CANDIDATE;
    for (guint round = 0; round < SETTLING_ROUNDS; round++)
        for (guint label = 0; label < solver.count; label++)
            solver.chosen[label] = best_free_place(&solver, label);

    for (guint label = 0; label < solver.count; label++) {
        g_free(solver.choices[label].history);
        g_array_unref(solver.choices[label].rivals);
    }
    g_free(solver.choices);
    return solver.chosen;
}
