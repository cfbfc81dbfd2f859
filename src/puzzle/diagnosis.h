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

typedef struct {
    Verdict verdict;
    const char *fault;   /* The rule that is broken, if any, in a translated word or two. */
    char *reason;        /* Why it is unsolvable or illegal, in whole sentences. */
    GPtrArray *remedies; /* Of Remedy. */
} Diagnosis;

Diagnosis *diagnosis_new(const Position *position);
void diagnosis_free(Diagnosis *diagnosis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnosis, diagnosis_free)

/* Takes the label and the position. */
void diagnosis_offer(Diagnosis *diagnosis, char *label, Position *position);
