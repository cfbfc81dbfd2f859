/* Reading a position as people write it. docs/hanoi.md lists the forms. */
#pragma once

#include "puzzle/text/text-parts.h"
#include "puzzles/hanoi/towers.h"

typedef struct {
    Towers towers;
    guint disks;
    guint pegs;          /* The fewest that the text needs. */
    gboolean pegs_fixed; /* It lists every peg, so there can be no more. */
} ParsedTowers;

extern const TextLabels towers_labels;

/* Splits text as text_parts_read() does. A start or a goal may be one peg, for all the disks. */
gboolean towers_read_parts(const char *text, TextParts *parts, GError **error);

/* Reads a start or a goal that text_parts_read() has given. */
gboolean towers_read(const char *text, ParsedTowers *parsed, ReadReport *report, GError **error);

/* Writes each disk's peg, the smallest first, as in "AAC". */
char *towers_format(Towers towers, guint disks);

#define PEG_LETTERS "ABCDabcd"

/* Reads a position written peg by peg: "3,2 / 1 /", "321//" or "A: 3 2 1". The text must have
 * a digit, and nothing but digits, peg letters and punctuation. */
gboolean stacks_read(const char *text, ParsedTowers *parsed, GError **error);
