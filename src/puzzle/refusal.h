/* How bad input is reported. */
#pragma once

#include <glib.h>

#define PUZZLE_ERROR (puzzle_error_quark())
GQuark puzzle_error_quark(void);
typedef enum { PUZZLE_ERROR_INPUT } PuzzleError;

/* Reports bad input, and returns FALSE. */
gboolean puzzle_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Says where the bad input was, as in "In the goal: ", and returns FALSE. */
gboolean refusal_prefix(GError **error, const char *prefix);

enum { LONGEST_EXCERPT = 24 }; /* In characters. */

/* It is returned by value, so `refusal_excerpt(word).text` can be an argument of printf. */
typedef struct {
    char text[(gsize)4 * LONGEST_EXCERPT + sizeof "…"];
} Excerpt;

/* Gives the text for a message to quote or, if it is long, its start and “…”. */
Excerpt refusal_excerpt(const char *text);
Excerpt refusal_excerpt_up_to(const char *text, gsize characters);
