/* The command line as it was typed. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct {
    char *view;
    char *output;
    char *step;
    char *beside;
    char *note;
    char *breadth;
    char *radius;
    char *pieces;
    gboolean dropped;
    gboolean all_states;
} ExportFlags;

typedef struct {
    gboolean version;
    gboolean trace;
    gboolean all_heuristics;
    gboolean is_short;
    char **words; /* The command, the puzzle and the position. It is never NULL. */
    char *file;
    char *batch;
    char *shuffle;
    char *strategy;
    char *heuristic;
    char *memory_limit;
    char *threads;
    ExportFlags export;
    Setting search[QUERY_OPTIONS + 1]; /* A value is NULL if its flag was not given. */
    GArray *settings;  /* Of Setting: every option of every puzzle, with NULL if not given. */
    GStrv *repeated;   /* While parsing, every value that each of those flags was given. */
    GPtrArray *values; /* Private. The address of each of the strings above that a flag sets. */
    GArray *flags;     /* Private. The GOptionEntry of each flag. */
} Arguments;

/* This is checked before parsing, because the parser's own errors must be in JSON too. */
gboolean arguments_ask_for_json(char **argv);

/* Prints the help and exits on --help. Clear `arguments` even after an error. All but
 * the file names is valid UTF-8. */
gboolean arguments_parse(Arguments *arguments, char **argv, GError **error);

/* Refuses the flags that were given but are not in `allowed`, which ends with NULL. */
gboolean arguments_check_flags(const Arguments *arguments, const char *const *allowed,
                               GError **error);

void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)
