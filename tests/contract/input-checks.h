/* Makes long input, and checks whether a puzzle accepts it. */
#pragma once

#include "contract/contract.h"

char *repeat_text(RepeatedText text, guint count);

/* `text` and `settings` are as in position_of(). */
void assert_input_accepted(const Puzzle *puzzle, const char *text, const char *settings);

/* The refusal must contain `message`, and be short enough for a label. */
void assert_input_refused(const Puzzle *puzzle, const char *text, const char *settings,
                          const char *message);
