/* Splits a short text at labels such as `Initial:`, `goal = …` and `n = 8`, and rewrites code
 * literals as plain text, so that a puzzle's reader needs to know of neither. */
#pragma once

#include "puzzle/read-report.h"

typedef enum {
    TEXT_START,
    TEXT_GOAL,
    TEXT_SIZE,
    TEXT_CAPACITY,
    TEXT_PEGS,
    TEXT_PARTS,
} TextPart;

/* The labels that a puzzle knows. Each is a pattern for a whole label in lower case, with spaces
 * between its words and without words such as "state" and "board". */
typedef struct {
    /* NULL for a part that the puzzle refuses. Every puzzle has a start, so that needs none. */
    const char *labels[TEXT_PARTS];
    const char *own;   /* Optional. Words that belong to a position, as "A" in "A: 2 1". */
    const char *marks; /* Optional. The letters that a position is spelt with. */
    /* Optional. A pattern for the words that speak of the puzzle's options, which no title may
     * have. Unless `checks_own_titles` is set, no line of a position may have them either. */
    const char *option_words;
    gboolean checks_own_titles; /* Its reader checks the titles that adjoin a position. */
    gboolean has_one_line_goal;
} TextLabels;

#define GOAL_LABEL "goal|target|final|end|finish|desired|目標|ゴール|終了|最終"
#define SIZE_LABEL "n|size|サイズ"

typedef struct {
    /* NULL for a part that is not given. A list's items have "," between them, nested lists have
     * " / ", and a lone nested list ends with " /". */
    char *text[TEXT_PARTS];
    gboolean start_is_labelled; /* As the start, and not just with a variable's name. */
    ReadReport *report;         /* For the puzzle's reader to add to. */
} TextParts;

void text_parts_clear(TextParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TextParts, text_parts_clear)

/* `parts` must be cleared even after a failure. NULL text has no parts. Other text that gives a
 * goal, or no other part, has a start. */
gboolean text_parts_read(const char *text, const TextLabels *labels, TextParts *parts,
                         GError **error);

/* Gives the plain text of an option's value, which must be a single position. */
char *text_parts_read_one(const char *text, const TextLabels *labels, GError **error);

/* Reads a part that is a number, and leaves `number` alone if it is not given. */
gboolean text_parts_number(const TextParts *parts, TextPart part, guint least, guint most,
                           guint *number, GError **error);

/* Refuses a size in the text that the position does not have. */
gboolean text_parts_check_size(const TextParts *parts, guint size, GError **error);

/* Refuses a part of the text that differs from the value of this option, and returns FALSE. */
gboolean refuse_contradiction(const char *option, GError **error);
