/* Decides from all the numbers of a table whether "1.200" and "1,200" have decimals. */
#pragma once

#include "puzzles/graph/formats/formats.h"

/* It starts as {0}, and borrows the numbers' text. */
typedef struct {
    DecimalMark proven;  /* The marks that some number needs. */
    const char *unclear; /* A number that both marks fit. One with a comma is preferred. */
    char delimiter;      /* What separates the fields of that number's row. */
    const char *spaced;  /* A number such as "1 200". */
} DecimalClues;

/* Text that is no number is ignored. */
void decimal_clues_add(DecimalClues *clues, const char *text, char delimiter);

/* Sets the reading's decimal mark unless a setting has, or refuses the text as ambiguous. */
gboolean decimal_settle(GraphReading *reading, const DecimalClues *clues, GError **error);
