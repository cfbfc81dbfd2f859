/* Reading a river position. scanner.c splits the text into words and numbers, from which
 * count-reader.c reads numbers of people and name-reader.c reads a list of names. */
#pragma once

#include "puzzle/text/text-scan.h"
#include "puzzles/river/rules.h"

typedef enum {
    TOKEN_ROLE,   /* Its value is a Role. */
    TOKEN_NUMBER, /* Its value is capped at NUMBER_LIMIT. */
    TOKEN_BOAT,
    TOKEN_SIDE,  /* Its value is 1 for the start bank, as in (3,3,1), and 0 for the far bank. */
    TOKEN_RIVER, /* A bar between the banks. */
    TOKEN_NOBODY,
    TOKEN_FILLER, /* "and", "the": the scanner drops them. */
    TOKEN_UNKNOWN,
} TokenKind;

enum { NUMBER_LIMIT = 100000 };

/* The words that no title may have, since they speak of the boat, the rowers or a number of people.
 */
#define RIVER_OPTION_WORDS                                                                                         \
    "boats?|rafts?|canoes?|seats?|capacity|holds?|carr(y|ies)|passengers?|row(s|ers?|ing)?|at a time|" NUMBER_WORD \
    " (missionar\\w+|cannibals?|couples?|husbands?|wives|pairs?|people|persons?|of each)|"                         \
    "定員|人乗り|ボート|舟|船|漕"

typedef struct {
    TokenKind kind;
    guint value;
    char text[64]; /* As written; cut short if it is long. */
} Token;

typedef struct {
    TokenKind kind;
    guint value;
    const char *spellings; /* In lower case, with spaces between. A list of words ends with NULL. */
} Word;

/* Gives an array of Token, without comments and titles, or NULL if the text is too long or a
 * title is not safe to skip. `title` and `words` are the puzzle's own. */
GArray *river_scan(const char *text, const char *title, const Word *words, ReadReport *report,
                   GError **error);

/* NULL if there is none of that kind. */
const Token *tokens_find(const GArray *tokens, TokenKind kind);

/* Refuses a word such as "nobody" on a bank that has somebody. */
gboolean tokens_check_nobody(const GArray *tokens, GError **error);

/* Reads a number or a side as the place of the boat. */
gboolean token_read_boat(const Token *token, gboolean *at_start, GError **error);

/* How many missionaries and cannibals are on the start bank, and the boat: "3,3,1". */
gboolean river_read_counts(const char *text, ParsedPosition *parsed, GError **error);

/* Who is on the start bank, by name: "H1 W1 boat". After a bar, the far bank may follow. */
typedef struct {
    Party start;
    Party far;
    gboolean has_far_bank;
    gboolean places_boat;
    gboolean boat_at_start;
} NameList;

/* Reads the figure at `*next` and steps past it, or refuses what stands there. */
typedef gboolean (*FigureReader)(const GArray *tokens, guint *next, guint *figure, GError **error);

gboolean name_list_read(const GArray *tokens, FigureReader read_figure, NameList *list,
                        GError **error);

/* If the list has both banks, it must name everyone. */
gboolean name_list_check_complete(const NameList *list, guint figure_count, GError **error);
