/* One question of Practice: which node does the search visit next? */
#pragma once

#include "study/recording/recording.h"

#define MOST_CANDIDATES 5

typedef struct {
    TreeIndex parent; /* NO_TREE_NODE for a root. */
    TreeIndex node;   /* NO_TREE_NODE for a child that the search never came to make. */
    Move move;
    guint rank; /* Among its parent's children, from 1. */
    Position *position;
} Candidate;

typedef struct {
    Instant posed;    /* The cursor to show with it. */
    Instant answered; /* The visit. */
    TreeIndex right;
    GArray *candidates; /* Of Candidate, in no telling order: the right one and some others. */
} Question;

/* About the first visit after the cursor that is a choice; NULL if there is none. */
Question *question_new(const Recording *recording, Instant cursor);
void question_free(Question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

static inline const Candidate *question_candidate(const Question *question, guint index)
{
    return &g_array_index(question->candidates, Candidate, index);
}

/* What one needs to know of it, in short lines: "g = 3", "child 2", "of visit 5". */
char *question_describe(const Recording *recording, const Candidate *candidate);

/* Why a node is not the right one. It is any node of the tree, or a candidate that has none. */
char *question_object_to(const Recording *recording, const Question *question, TreeIndex parent,
                         TreeIndex node);

/* The same for a constraint problem, of any position that a piece more would make. */
char *question_object_to_placing(const Recording *recording, const Question *question,
                                 const Position *position);

/* The picture of a piece would show whether it fits. */
static inline gboolean question_shows_pictures(const Recording *recording)
{
    return !kind_has(recording_kind(recording), TRAIT_PLACES_PIECES);
}
