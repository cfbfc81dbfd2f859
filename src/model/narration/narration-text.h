/* What the window says of a tab, in translated plain text. */
#pragma once

#include <glib.h>

typedef enum { TONE_PLAIN, TONE_SUCCESS, TONE_WARNING } Tone;

typedef struct {
    char *headline; /* The first line of the status. */
    char *detail;   /* Its second line. If NULL, it says how to use the board instead. */
    Tone tone;
    char *explanation; /* What is too long for the status, and goes in the pane. It may be NULL. */
} Narration;

static inline Narration narration_new(const char *headline)
{
    return (Narration){.headline = g_strdup(headline)};
}

static inline Narration narration_warning(const char *headline, const char *explanation)
{
    return (Narration){g_strdup(headline), NULL, TONE_WARNING, g_strdup(explanation)};
}

static inline void narration_clear(Narration *narration)
{
    g_free(narration->headline);
    g_free(narration->detail);
    g_free(narration->explanation);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Narration, narration_clear)
