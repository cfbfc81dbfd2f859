/* The text of a tree as brackets, marks and words, without its title, comments and quotes. */
#pragma once

#include "puzzle/read-report.h"

typedef enum {
    TOKEN_END,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_COLON, /* Or an equals sign. */
    TOKEN_WORD,  /* A name or a player. */
    TOKEN_VALUE,
} TokenKind;

typedef struct {
    TokenKind kind;
    guint last;       /* The index of the bracket that closes it, or its own. */
    const char *at;   /* In the text. */
    const char *word; /* What it spells. */
} Token;

typedef struct {
    const char *text;
    GArray *list; /* It ends with TOKEN_END. */
    GStringChunk *words;
} Tokens;

/* Normalises the text, and blanks its title lines with a warning. Returns NULL if a title says
 * something that would change the answer. */
char *tokens_prepare(const char *text, ReadReport *report, GError **error);

/* Borrows prepared text, and refuses brackets that do not pair up. `tokens` must be cleared even if
 * it fails. */
gboolean tokens_read(Tokens *tokens, const char *text, GError **error);
void tokens_clear(Tokens *tokens);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tokens, tokens_clear)

/* Says in the error where the token stands, and returns FALSE. */
gboolean tokens_locate_error(const Tokens *tokens, const Token *token, GError **error);

/* Past the end, every token is TOKEN_END. */
static inline Token *token_at(const Tokens *tokens, guint index)
{
    return &g_array_index(tokens->list, Token, MIN(index, tokens->list->len - 1));
}
