/* The two ways to print: text for people, and JSON. */
#pragma once

#include "puzzles/answer.h"

typedef struct {
    void (*puzzles)(void);
    void (*answer)(const Answer *answer);
    void (*answer_line)(const Answer *answer);
    /* Of Answer. `telling` is the one whose outcome stands for them all. */
    void (*comparison)(const GPtrArray *answers, const Answer *telling, const GArray *ladder);
    /* On standard output, where a result was due. `puzzle` may be NULL. */
    void (*error)(const Puzzle *puzzle, const char *message);
    void (*error_line)(const Puzzle *puzzle, const char *message);
} Output;

extern const Output text_output;
extern const Output json_output;
