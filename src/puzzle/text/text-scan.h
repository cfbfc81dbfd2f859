/* The steps that the readers of positions share: characters, words, numbers and title lines.
 * The text is valid UTF-8. */
#pragma once

#include "puzzle/read-report.h"
#include "puzzle/refusal.h"
#include "puzzle/text/text-input.h"
#include "puzzle/text/text-pattern.h"

#define DIGITS "0123456789"
#define LINE_COMMENT "(#|//).*"
#define CODE_FENCE "```" /* It starts or ends a block of code in Markdown. */
#define COMMENT_OR_FENCE "(?m)" LINE_COMMENT "|^" CODE_FENCE "\\w*$"
/* Matches the ".0" that a spreadsheet adds to a whole number, or a full stop after the last. */
#define NUMBER_SUFFIX "(?<=[0-9])\\.0+(?![0-9.])|(?<=[0-9])[.。]\\s*$"
#define NUMBER_WORD                                                                                \
    "(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|twenty)"

/* Whether the character at `at` is one of `characters`. The end of the text never is. */
gboolean text_is_one_of(const char *at, const char *characters);

/* Replaces each of `characters` by `by`, or deletes it if `by` is 0. A table ends with {0}. */
typedef struct {
    const char *characters;
    char by;
} Substitution;

gunichar text_substitute_one(const char *at, const Substitution *table);
char *text_substitute(const char *text, const Substitution *table);

/* Splits at a pattern, and leaves out the empty pieces. */
GStrv text_words(const char *separator, const char *text);

/* Both return FALSE unless all of the text is such a number. */
gboolean text_read_whole(const char *text, guint least, guint most, guint *number);
gboolean text_read_decimal(const char *text, double *number);

/* Skips the C comment that starts at `at`. One that is never closed runs to the end. */
const char *text_block_comment_end(const char *at);

typedef enum { TEXT_BLANK, TEXT_TITLE, TEXT_CONTENT } LineRole;

/* Whether a line of words is safe to skip. It must name no goal, and have no number except one that
 * is understood to be a date or to number the text, as in "Week 3". */
gboolean text_may_be_title(const char *line);
/* Refuses a line that looks like a title, but is not safe to skip. */
gboolean text_check_title(const char *line, GError **error);
/* Refuses lines that would be skipped, if they mention a goal or match `option_words`, which is an
 * optional pattern for whole words in any case. */
gboolean text_check_mentions(const char *lines, const char *option_words, GError **error);
void text_report_title(ReadReport *report, const char *line);

/* Skips the title lines at the top, with a warning for each. The last line that is not blank is
 * never skipped, so that a reader can say what is wrong with it. The report may be NULL. */
const char *text_skip_titles(const char *text,
                             LineRole (*role_of)(const char *line, const void *data),
                             const void *data, ReadReport *report);

typedef struct {
    const char *blank;
    const char *title;
} LinePatterns;

/* Empties the title lines at the top, and the comments among them. The other
 * lines keep their numbers. Returns NULL if a title is not safe to skip. */
char *text_without_titles(const char *text, LinePatterns patterns, ReadReport *report,
                          GError **error);

/* Normalises a short text, and removes its comments, titles and blank lines. A title has a word
 * that is not spelt with the letters in `marks`. Returns NULL if the text is too long. */
char *text_body(const char *text, const char *marks, ReadReport *report, GError **error);

/* Writes a board from one character a cell, with spaces between them and `width` to a line. */
char *text_format_grid(const char *cells, guint width);
