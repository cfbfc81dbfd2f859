/* What the shared tests need to know about each puzzle.
 *
 * Each registered puzzle defines `const Contract ID_contract` in tests/puzzles/FOLDER/contract.c.
 * The tests do not link without it, and test-contracts.c fails if a required member is empty.
 * Every list ends with a row of {0}, and an optional list may be NULL. */
#pragma once

#include "puzzle/registry.h"
#include "src/puzzles/registered.h"

/* A position as the command line takes it. */
typedef struct {
    const char *text;     /* NULL gives the usual position for the settings. */
    const char *settings; /* Such as "boat=3 rowers=anyone", or NULL. */
} PositionSpec;

/* Two inputs on either side of a limit. */
typedef struct {
    const char *accepted;
    const char *refused;
    const char *message; /* Part of the refusal. */
} InputLimit;

/* Text in which `piece` is repeated. Each "@" in it becomes the repetition's number, from 1. */
typedef struct {
    const char *before, *piece, *after;
} RepeatedText;

/* A text that is accepted with `most` pieces, and refused with one more. */
typedef struct {
    guint most;
    RepeatedText text;
    const char *message; /* Part of the refusal. */
} CountLimit;

/* Part of what a screen reader says of a position. Write it from the puzzle's manual page. */
typedef struct {
    PositionSpec position;
    const char *english;
    const char *japanese;
} SpokenDescription;

/* Keys to press in the window, split by spaces and named as gtk_accelerator_parse() takes them. */
typedef struct {
    /* Changes the first example in Edit mode, starting with the focus on the board's first item. */
    const char *edit;
    const char *play;         /* Makes a move from the first example, just after entering Play. */
    const char *announcement; /* Part of what a screen reader then says. */
} KeySequences;

/* A saved document and what it holds. It stands for files that users have, so it never changes. */
typedef struct {
    const char *file; /* Relative to tests/puzzles. */
    PositionSpec position;
    const char *strategy;
    const char *search_settings; /* Optional, such as "find=all repeats=path". */
    const char *heuristic;       /* Optional. */
    const Place *layout;         /* Optional. */
    guint layout_length;
} SampleDocument;

/* A seeded position for bench-commands. Automatic must be able to solve it. */
typedef struct {
    PositionSpec position;
    Position *(*make)(GRand *random); /* Optional. It takes the place of `position`. */
    gboolean is_shuffled;
    guint random_moves; /* How many legal moves are then made at random. */
    guint radius;       /* For the graph of states, if there are too many to draw. */
    guint explored;     /* Where `explore` stops, if no computer could list all the states. */
} Workload;

typedef struct {
    /* Required. */
    SpokenDescription description;
    KeySequences keys;
    const SampleDocument *samples; /* One for each file format in which it has been released. */
    /* A size that a class would use, and one with about ten times the states or the nodes. */
    Workload usual, tenfold;

    /* Settings at and past the options' limits. Each option that is a number or a size needs a
     * row whose `refused` starts with that option. */
    const InputLimit *option_limits;
    /* Part of the heading of an exported picture. Required if the puzzle has `describe_terms`. */
    const char *export_heading;

    /* The rest are optional. */
    const InputLimit *number_limits; /* Positions whose text has a number at and past a limit. */
    const CountLimit *count_limits;
    const PositionSpec *awkward_positions; /* Unusual ones that must survive saving and opening. */
    /* Replaces position_equal() for a puzzle whose documents leave out part of a position. */
    gboolean (*survives_saving)(const Position *read, const Position *saved);
    PositionSpec export_position; /* A small one, if the first example is too large to export. */
    /* Words that state a result, ending with NULL. Where Help uses one, so must the window. */
    const char *const *verdicts;

    /* bench-limits sets every option to its maximum. These add positions that are larger than that,
     * or harder for some solver. */
    const PositionSpec *hard_positions;
    Position *(*make_largest)(GRand *random);
} Contract;

#define DECLARE_CONTRACT(id, group) extern const Contract id##_contract;
REGISTERED_PUZZLES(DECLARE_CONTRACT)

const Contract *contract_of(const Puzzle *puzzle);

/* FALSE at the end of a list, which may be NULL. */
gboolean position_spec_is_set(const PositionSpec *spec);

/* Fails the test if the position is refused. */
Position *position_of_spec(const Puzzle *puzzle, const PositionSpec *spec);

Position *position_of_workload(const Puzzle *puzzle, const Workload *workload, guint32 seed);

/* Adds the test case PATH/ID for each registered puzzle. The test's argument is the Puzzle. */
void add_test_for_each_puzzle(const char *path, GTestDataFunc test);
