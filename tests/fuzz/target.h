/* A reader to be fuzzed. Each input is split at its NUL bytes into fields of text. */
#pragma once

#include "puzzle/puzzle.h"
#include "tests/fuzz/extra-targets.h"

typedef struct {
    const char *name;
    const Puzzle *puzzle; /* Passed to both functions; NULL unless it is a puzzle's reader. */
    void (*seed)(const Puzzle *puzzle);
    /* Set one of these two. `try_fields` is only given valid UTF-8. */
    void (*try_fields)(const Puzzle *puzzle, char *const *fields);
    void (*try_bytes)(const guint8 *bytes, gsize size);
} Target;

/* What libFuzzer calls. */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const guint8 *bytes, size_t size);

/* A `seed` function calls these to add a valid input to the corpus. */
void add_seed_bytes(const void *bytes, gsize size);
void add_seed_text(const char *text);

/* Checks that a reader set an error only if it refused, and clears it. Returns `accepted`. */
gboolean check_outcome(gboolean accepted, GError **error);
/* Checks that a position survives being written and read again, and frees it. It may be NULL. */
void check_position(Position *position, GError **error);

Target puzzle_target(const Puzzle *puzzle);
extern const Target document_target, search_options_target;
/* These are the targets that the puzzles' folders of tests add to `fuzz_targets`. */
extern const Target EXTRA_TARGETS;
