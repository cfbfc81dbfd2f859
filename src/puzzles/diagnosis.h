/* What a puzzle can say of a position without searching. */
#pragma once

#include "puzzles/position.h"

typedef enum { VERDICT_UNKNOWN, VERDICT_SOLVABLE, VERDICT_UNSOLVABLE } Verdict;

/* A small change that makes an unsolvable position solvable. */
typedef struct {
    char *label;
    Position *position;
} Remedy;

typedef struct {
    Verdict verdict;
    char *reason;        /* Why it is unsolvable, in whole sentences. */
    GPtrArray *remedies; /* Of Remedy. */
} Diagnosis;

Diagnosis *diagnosis_new(const Position *position);
void diagnosis_free(Diagnosis *diagnosis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnosis, diagnosis_free)

/* Takes the label and the position. */
void diagnosis_offer(Diagnosis *diagnosis, char *label, Position *position);
