/* One question of Practice: which node does the search visit next? */
#pragma once

#include "study/recording/recording.h"

#define MOST_CANDIDATES 5

typedef struct {
    TreeIndex parent; /* NO_TREE_NODE for a root. */
    TreeIndex node;   /* NO_TREE_NODE for a child that the search never generated. */
    Move move;
    guint rank; /* Its place among its parent's children, from 1. */
    Position *position;
} Candidate;

typedef struct {
    Instant posed;    /* The cursor at which the question is shown. */
    Instant answered; /* The cursor of the visit that answers it. */
    TreeIndex right;
    TreeIndex current;  /* The node to show meanwhile. A candidate would look like the answer. */
    GArray *candidates; /* Of Candidate, shuffled: the right one and some others. */
} Question;

/* Asks about the first visit after the cursor that is a choice. Returns NULL if there is none. */
Question *question_new(const Recording *recording, Instant cursor);
void question_free(Question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

static inline const Candidate *question_candidate(const Question *question, guint index)
{
    return &g_array_index(question->candidates, Candidate, index);
}

/* Describes a candidate in short lines, such as "g = 3", "child 2" and "of visit 5". */
char *question_describe(const Recording *recording, const Candidate *candidate);

/* Explains why the right node is right, and how it wins any tie. */
char *question_explain_answer(const Recording *recording, const Question *question);

/* Explains why a pick is wrong. It may be any node of the tree, or a candidate that has no node. */
char *question_explain_mistake(const Recording *recording, const Question *question,
                               TreeIndex parent, TreeIndex node);

/* Explains a wrong pick in a constraint problem, given the position that the piece would make. */
char *question_explain_misplacing(const Recording *recording, const Question *question,
                                  const Position *position);

/* Candidate pieces are not pictured, since the picture would show whether they fit. */
static inline gboolean question_shows_pictures(const Recording *recording)
{
    return !recording_has(recording, TRAIT_PLACES_PIECES);
}
