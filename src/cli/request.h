/* What `solve`, `explore`, `compare`, `export` or `train` is to do, from the flags and any
 * document. */
#pragma once

#include "cli/arguments.h"
#include "cli/output.h"
#include "puzzle/document/document.h"

#include <gio/gio.h>

typedef enum {
    COMMAND_SOLVE,
    COMMAND_EXPLORE,
    COMMAND_COMPARE,
    COMMAND_EXPORT,
    COMMAND_TRAIN
} Command;

typedef struct {
    const Arguments *arguments;
    const Puzzle *puzzle;
    Command command;
    char *text;        /* The text of the position, or NULL. */
    Document document; /* It is empty unless --file names a document. */
    SearchOptions options;
    gboolean is_shuffled; /* --shuffle or the document gives `shuffle_seed`. */
    guint32 shuffle_seed;
} Request;

void request_clear(Request *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

/* Also reads --file and sets the memory budget. Clear `request` even after an error. */
gboolean request_init(Request *request, Command command, const Arguments *arguments,
                      GError **error);

/* Searches from the document, or else `text`, or else the default position, and prints the result.
 * Returns FALSE on bad input. */
gboolean request_run(const Request *request, const char *text, const Output *output,
                     ExitStatus *status, GError **error);
gboolean request_run_from(const Request *request, const Position *start, const Output *output,
                          ExitStatus *status, GError **error);

/* Whether the lines of --batch are scenarios for the position in --file. */
gboolean request_has_scenarios(const Request *request);

/* Refuses a file name that was typed in place of a puzzle or a position. Returns FALSE. */
gboolean request_refuse_file(const char *word, GError **error);

/* "-" is standard input. */
GInputStream *request_open(const char *path, GError **error);
