/* A problem whose solution is built piece by piece, where only the finished state matters. */
#pragma once

#include "search/strategy.h"

typedef struct ExactCover ExactCover;

struct Constraints {
    /* Lists every value of the next variable, even those that do not fit. `apply` accepts all. */
    guint (*candidates)(const void *rules, const void *state, Move *moves);
    /* Whether a consistent state is still consistent after the move. */
    gboolean (*fits)(const void *rules, const void *state, Move move);
    gboolean (*is_consistent)(const void *rules, const void *state);
    gboolean (*is_complete)(const void *rules, const void *state);

    /* Is TRUE for exactly one of a solution's mirror images that extend `start`. */
    gboolean (*is_representative)(const void *rules, const void *start, const void *solution);

    /* Poses what is left as an exact cover. A solution's sorted moves are in the usual order. */
    void (*pose_cover)(const void *rules, const void *state, ExactCover *cover);

    const Strategy *counter; /* The fastest strategy for finding all solutions. */
};

/* Lists the candidates that fit. A constraint problem uses it as its `moves`. */
guint constraints_list_fitting(const Problem *problem, const void *state, Move *moves);

/* Counts a solution and lists it if it is wanted. It ends a search that wants only the first. The
 * moves, made in any order, lead from `start` to `solution`. */
void constraints_note_solution(Search *search, const Problem *problem, const void *start,
                               const void *solution, const Move *moves, guint count);

/* Runs `lister` until the list of solutions is full, which for a count is after one, so that a
 * faster method can do the counting. Returns TRUE if it stopped for that reason. Otherwise the
 * search has ended, and its result is final. */
gboolean constraints_fill_list(const Strategy *lister, const Problem *problem, const void *start,
                               Search *search);

/* Ends a search that has tried everything. */
void constraints_conclude(Search *search);
