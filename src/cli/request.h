/* What `solve`, `explore`, `compare` or `export` is to do, checked before any position is read. */
#pragma once

#include "cli/arguments.h"
#include "cli/output.h"

#include <gio/gio.h>

typedef enum { COMMAND_SOLVE, COMMAND_EXPLORE, COMMAND_COMPARE, COMMAND_EXPORT } Command;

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
