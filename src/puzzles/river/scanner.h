/* Cuts the text of a river position into words and numbers, whatever stands between them. */
#pragma once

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

/* Gives an array of Token, without comments and titles, or NULL if the text is too long. `title`
 * and `words` are the puzzle's own. */
GArray *river_scan(const char *text, const char *title, const Word *words, GError **error);

/* NULL if there is none of that kind. */
const Token *tokens_find(const GArray *tokens, TokenKind kind);

/* Reads a number or a side as the place of the boat. */
gboolean token_read_boat(const Token *token, gboolean *at_start, GError **error);
