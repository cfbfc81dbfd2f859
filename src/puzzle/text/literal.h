/* The one reader of code literals: the lists, dictionaries and assignments of JSON, Python,
 * JavaScript and their like. It reads all of the text or refuses it, and leaves the meaning to each
 * puzzle. */
#pragma once

#include "puzzle/refusal.h"

typedef enum {
    LITERAL_NUMBER,
    LITERAL_STRING,
    LITERAL_WORD, /* Anything else without quotes, such as X, None, _ or -inf. */
    LITERAL_LIST, /* In any kind of bracket. Commas, semicolons or spaces separate its items. */
    LITERAL_DICTIONARY,
    LITERAL_CALL, /* As Node("A", h=2). A conversion such as np.array(…) gives its argument. */
} LiteralKind;

typedef struct Literal Literal;
struct Literal {
    LiteralKind kind;
    guint line;    /* Where it starts, from 1. */
    char *text;    /* As written, without quotes; a call's name; a container's opening bracket. */
    double number; /* Of a number. */
    GPtrArray *items; /* Of a list, a dictionary or a call; otherwise NULL. */
    Literal *key; /* Its key in a dictionary, or its name in an assignment or a call; or NULL. */
    gboolean is_label; /* Of a statement's name: a colon follows it, and not an equals sign. */
    gboolean has_semicolons; /* Between a list's items, where they may end the rows of a matrix. */
};

void literal_free(Literal *literal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Literal, literal_free)

/* Whether the text begins as code does: with a bracket, or a label or assignment before one. */
gboolean literal_is_code(const char *text);

/* Reads normalised text as a list of its statements. `x = 1`, `const x = 1;` and `x: 1` each give
 * the value, with x as its key. Comments, code fences and imports are skipped. */
Literal *literal_read(const char *text, GError **error);

/* Refuses the text, naming the literal's line, and returns FALSE. */
gboolean literal_refuse(const Literal *literal, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

static inline gboolean literal_is_scalar(const Literal *literal)
{
    return literal->items == NULL;
}

static inline const Literal *literal_item(const Literal *container, guint index)
{
    return container->items->pdata[index];
}
