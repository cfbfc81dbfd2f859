/* How bad input is reported. */
#pragma once

#include <glib.h>

#define PUZZLE_ERROR (puzzle_error_quark())
GQuark puzzle_error_quark(void);
typedef enum { PUZZLE_ERROR_INPUT } PuzzleError;

/* Reports bad input, and returns FALSE. */
gboolean puzzle_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For a refusal to quote: the text or, if it is long, its start and “…”. */
char *refusal_excerpt(const char *text);
