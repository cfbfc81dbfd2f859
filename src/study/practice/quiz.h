/* One question of Practice on a game: whether the rest of a node is cut, or what its value is. */
#pragma once

#include "study/recording/recording.h"

typedef struct {
    char *words;
    char *reason; /* Why it is right or wrong, in whole sentences. */
    gboolean right;
} Response;

typedef struct {
    Instant posed; /* The cursor at which the question is shown. */
    char *prompt;
    GArray *responses; /* Of Response: two or more, of which one is right. */
} Quiz;

/* Returns the first question at or after the cursor, or NULL if there is none. */
Quiz *quiz_new(const Recording *recording, Instant cursor);
void quiz_free(Quiz *quiz);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Quiz, quiz_free)

static inline const Response *quiz_response(const Quiz *quiz, guint index)
{
    return &g_array_index(quiz->responses, Response, index);
}
