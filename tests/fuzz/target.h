/* A reader under libFuzzer. An input is cut at each NUL byte into fields of text. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct {
    const char *name;
    const Puzzle *puzzle; /* Passed to both functions; NULL unless it is a puzzle's reader. */
    void (*seed)(const Puzzle *puzzle);
    /* One of these two. Input that is not UTF-8 never reaches a reader of text. */
    void (*try_fields)(const Puzzle *puzzle, char *const *fields);
    void (*try_bytes)(const guint8 *bytes, gsize size);
} Target;

/* What libFuzzer calls. */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size);

/* For `sow`: adds a sound input to the corpus. */
void add_seed_bytes(const void *bytes, gsize size);
void add_seed_text(const char *text);

/* Whether a reader accepted. Either way it must keep to the rules of GError, and takes the error.
 */
gboolean check_outcome(gboolean accepted, GError **error);
/* Takes what a reader returned, and checks that it survives being written and read again. */
void check_position(Position *position, GError **error);

Target puzzle_target(const Puzzle *puzzle);
extern const Target document_target, search_options_target;
