/* What `solve` or `explore` is asked to do, checked before any position is read. */
#pragma once

#include "cli/arguments.h"

#include <gio/gio.h>

typedef enum {
    EXIT_SOLVED = 0,
    EXIT_UNSOLVABLE = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_LIMIT = 3,
    EXIT_INTERRUPTED = 130,
} ExitStatus;

typedef struct {
    const Arguments *arguments;
    const Puzzle *puzzle;
    gboolean explore;
    SearchLimits limits;
} Request;

/* Also sets the memory budget. */
gboolean request_init(Request *request, const Arguments *arguments, GError **error);

/* `text` is the position, or NULL for the usual one. */
Answer *request_answer(const Request *request, const char *text, GError **error);

/* "-" is standard input. */
GInputStream *request_open(const char *path, GError **error);

ExitStatus answer_exit_status(const Answer *answer);
