/* A problem whose solution is built piece by piece, where only the finished state matters. */
#pragma once

#include "search/search.h"

typedef struct ExactCover ExactCover;

struct Constraints {
    /* Every value of the next variable, whether it fits or not. `apply` can make each of them. */
    guint (*candidates)(const void *rules, const void *state, Move *moves);
    /* Whether a consistent state stays so. */
    gboolean (*fits)(const void *rules, const void *state, Move move);
    gboolean (*is_consistent)(const void *rules, const void *state);
    gboolean (*is_complete)(const void *rules, const void *state);

    /* TRUE for just one of a solution's mirror images that complete `start`. */
    gboolean (*is_representative)(const void *rules, const void *start, const void *solution);

    /* States what is left to do. Sorted, the moves of a solution are in the order of `candidates`.
     */
    void (*pose_cover)(const void *rules, const void *state, ExactCover *cover);

    const Strategy *counter; /* The quickest way to find all solutions. */
};

/* For a problem's `moves`: the candidates that fit. */
guint constraints_list_fitting(const Problem *problem, const void *state, Move *moves);

/* Counts a solution and lists it if it is wanted, or ends the search if it wants only the first.
 * The moves lead from `start` to `solution` in any order. */
void constraints_note_solution(Search *search, const Problem *problem, const void *start,
                               const void *solution, const Move *moves, guint count);

/* Ends a search that has tried everything. */
void constraints_conclude(Search *search);
