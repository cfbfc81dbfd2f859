/* The two ways to print: text for people, and JSON. */
#pragma once

#include "puzzle/answer/answer.h"

typedef enum {
    EXIT_SOLVED = 0,
    EXIT_UNSOLVABLE = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_LIMIT = 3,
    EXIT_INTERRUPTED = 130,
} ExitStatus;

typedef struct {
    void (*puzzles)(void);
    void (*answer)(const Answer *answer);
    void (*answer_line)(const Answer *answer);
    /* It names the start by its report's summary, since all scenarios share one position. */
    void (*scenario_line)(const Answer *answer);
    /* Prints an array of Answer. The outcome of `representative` stands for them all. */
    void (*comparison)(const GPtrArray *answers, const Answer *representative,
                       const GArray *pruning_levels);
    /* Optional, as the message is on standard error too. `message` may be NULL. */
    void (*exported)(const Puzzle *puzzle, ExitStatus status, const char *message);
    /* These print an error on standard output, in place of a result. `puzzle` may be NULL. */
    void (*error)(const Puzzle *puzzle, const char *message);
    void (*error_line)(const Puzzle *puzzle, const char *message);
} Output;

extern const Output text_output;
extern const Output json_output;
