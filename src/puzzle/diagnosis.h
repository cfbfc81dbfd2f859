/* What a puzzle can say of a position without searching. */
#pragma once

#include "puzzle/position.h"

typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_SOLVABLE,
    VERDICT_UNSOLVABLE,
    VERDICT_ILLEGAL, /* It can occur during editing, but cannot be played or solved. */
} Verdict;

/* A small change that fixes an unsolvable or illegal position. */
typedef struct {
    char *label;
    Position *position;
} Remedy;

/* A node whose estimate is more than its true distance from a goal. */
typedef struct {
    const char *node;
    Cost estimate;
    Cost distance;
} Overestimate;

/* An edge along which the estimate falls by more than the cost. */
typedef struct {
    const char *from, *to;
    Cost from_estimate, cost, to_estimate;
} Inconsistency;

/* The verdict on a heuristic that the user wrote. Its names are borrowed from the position, and are
 * NULL where there is no such fault. It would give away the answer to an exercise. */
typedef struct {
    char *summary; /* One line, with the first faults. It is NULL if there is no such heuristic. */
    gboolean admissible;
    gboolean consistent;
    Overestimate overestimate;
    Inconsistency inconsistency;
} HeuristicCheck;

typedef struct {
    Verdict verdict;
    const char *fault;   /* The rule that is broken, if any, in a translated word or two. */
    char *reason;        /* Why it is unsolvable or illegal, in whole sentences. */
    GPtrArray *remedies; /* Of Remedy. */
    HeuristicCheck heuristic;
} Diagnosis;

Diagnosis *diagnosis_new(const Position *position);
void diagnosis_free(Diagnosis *diagnosis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnosis, diagnosis_free)

/* Takes the label and the position. */
void diagnosis_offer(Diagnosis *diagnosis, char *label, Position *position);
