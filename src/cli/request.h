/* What `solve`, `explore` or `compare` is asked to do, checked before any position is read. */
#pragma once

#include "cli/arguments.h"
#include "cli/output.h"

#include <gio/gio.h>

typedef enum {
    EXIT_SOLVED = 0,
    EXIT_UNSOLVABLE = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_LIMIT = 3,
    EXIT_INTERRUPTED = 130,
} ExitStatus;

typedef enum { COMMAND_SOLVE, COMMAND_EXPLORE, COMMAND_COMPARE } Command;

typedef struct {
    const Arguments *arguments;
    const Puzzle *puzzle;
    Command command;
    SearchOptions options;
} Request;

/* Also sets the memory budget. */
gboolean request_init(Request *request, Command command, const Arguments *arguments,
                      GError **error);

/* Searches from `text`, or from the usual position if that is NULL, and prints what it finds.
 * FALSE on bad input. */
gboolean request_run(const Request *request, const char *text, const Output *output,
                     ExitStatus *status, GError **error);

/* "-" is standard input. */
GInputStream *request_open(const char *path, GError **error);
