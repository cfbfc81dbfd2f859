/* The part of the commentary that depends on the kind of problem. See commentary.h. */
#pragma once

#include "study/recording/recording.h"

typedef struct {
    char *(*step)(const Recording *recording, Instant cursor);
    char *(*title)(const Recording *recording, TreeIndex node);
    char *(*status)(const Recording *recording, TreeIndex node, Instant cursor);
    /* Optional. Names the rule that a dropped node breaks, in place of the word "illegal". */
    const char *(*fault)(const Recording *recording, TreeIndex node);
    const char *all_found; /* Optional, and untranslated. Ends a search for all the solutions. */
    const char *question;  /* Untranslated. It is NULL for a game, whose questions are in quiz.c. */
} Commentator;

extern const Commentator path_commentator, constraint_commentator, and_or_commentator,
    game_commentator;

static inline const Commentator *commentator_of(const Recording *recording)
{
    static const Commentator *const commentators[] = {&path_commentator, &constraint_commentator,
                                                      &and_or_commentator, &game_commentator};
    G_STATIC_ASSERT(G_N_ELEMENTS(commentators) == KINDS);
    return commentators[recording_kind(recording)];
}
