#include "puzzles/gametree/notation.h"

#include "puzzle/refusal.h"
#include "puzzles/gametree/tokens.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>
#include <string.h>

/* A function that fails leaves `next` at the token that caused the error. */
typedef struct {
    const Tokens *tokens;
    guint next;
    TreeBuilder *builder;
    gboolean names_go_before; /* As in "S [1 2]", and not inside as in "(S 1 2)". */
    GError **error;
} Reader;

static const Token *peek(const Reader *reader, guint ahead)
{
    return token_at(reader->tokens, reader->next + ahead);
}

static gboolean skip(Reader *reader, TokenKind kind)
{
    gboolean found = peek(reader, 0)->kind == kind;
    reader->next += found;
    return found;
}

/* Reads a name or a player, and any colon after it. */
static gboolean read_label(Reader *reader, OutlineEntry *entry)
{
    const char *word = peek(reader, 0)->word;
    gboolean is_called = peek(reader, 0)->at[strlen(word)] == '(';
    if (!(is_called ? builder_take_function : builder_take_label)(reader->builder, word, entry))
        return FALSE;
    reader->next++;
    skip(reader, TOKEN_COLON);
    return TRUE;
}

static gboolean labels_what_follows(const Reader *reader)
{
    const Token *word = peek(reader, 0);
    TokenKind after = peek(reader, 1)->kind;
    if (word->kind != TOKEN_WORD)
        return word->kind == TOKEN_VALUE && after == TOKEN_COLON;
    return after == TOKEN_COLON || after == TOKEN_OPEN ||
           (gametree_word_is_player(word->word, &(Player){0}) && after != TOKEN_END);
}

/* Whether the list that opens here has its own label first, as in "(A 1 2)" or "['A', 1, 2]". */
static gboolean has_head(const Reader *reader, guint ahead)
{
    const Token *word = peek(reader, ahead + 1), *after = peek(reader, ahead + 2);
    if (peek(reader, ahead)->kind != TOKEN_OPEN || word->kind != TOKEN_WORD)
        return FALSE;
    if (after->kind == TOKEN_OPEN)
        return !reader->names_go_before && after->at != word->at + strlen(word->word);
    return after->kind == TOKEN_COMMA || after->kind == TOKEN_VALUE;
}

/* Whether the list that opens here ends with the item that is `ahead`. */
static gboolean ends_with(const Reader *reader, guint ahead)
{
    return peek(reader, ahead)->last + 1 == peek(reader, 0)->last;
}

/* Brackets that only pair a name with its node add no level: {"A": [1, 2]}, ("A", [1, 2]). */
static gboolean is_pair(const Reader *reader)
{
    const Token *open = peek(reader, 0);
    TokenKind mark = peek(reader, 2)->kind;
    if (open->kind != TOKEN_OPEN || peek(reader, 1)->kind != TOKEN_WORD || !ends_with(reader, 3))
        return FALSE;
    return mark == TOKEN_COLON ? *open->word == '{' : mark == TOKEN_COMMA && !has_head(reader, 3);
}

/* The parentheses of a call add no level either: max([1, 2]). */
static gboolean is_call(const Reader *reader)
{
    return *peek(reader, 0)->word == '(' && *peek(reader, 1)->word == '[' && ends_with(reader, 1);
}

/* Whether the token looks like the 000 of 1,000 or the 05 of 0,05. */
static gboolean continues_a_number(const Reader *reader)
{
    const char *at = peek(reader, 0)->at;
    return at - reader->tokens->text >= 2 && at[-1] == ',' && g_ascii_isdigit(at[-2]) &&
           at[0] == '0' && g_ascii_isdigit(at[1]);
}

static gboolean read_leaf(Reader *reader, OutlineEntry entry)
{
    const Token *token = peek(reader, 0);
    if (token->kind != TOKEN_VALUE && token->kind != TOKEN_WORD)
        return puzzle_refuse(reader->error, _("A value or a list is missing here"));
    if (*token->word == ';')
        return builder_refuse_semicolon(reader->builder);
    if (continues_a_number(reader))
        return builder_refuse_split_number(reader->builder);
    if (!builder_add_leaf(reader->builder, token->word, entry))
        return FALSE;
    reader->next++;
    return TRUE;
}

static gboolean begin_list(Reader *reader, OutlineEntry entry)
{
    if (peek(reader, 0)->kind == TOKEN_CLOSE)
        return builder_refuse_empty_list(reader->builder);
    return outline_append(&reader->builder->outline, entry, reader->error);
}

static gboolean read_node(Reader *reader, guint level);

static gboolean read_list(Reader *reader, OutlineEntry entry)
{
    guint open = reader->next;
    gboolean headed = has_head(reader, 0);

    reader->next++;
    if (headed && !read_label(reader, &entry))
        return FALSE;
    if (headed)
        skip(reader, TOKEN_COMMA);
    if (!begin_list(reader, entry)) {
        reader->next = open;
        return FALSE;
    }
    while (!skip(reader, TOKEN_CLOSE)) {
        if (!read_node(reader, entry.level + 1))
            return FALSE;
        skip(reader, TOKEN_COMMA);
    }
    return TRUE;
}

/* The outline's limit on levels bounds the recursion. */
static gboolean read_node(Reader *reader, guint level)
{
    OutlineEntry entry = {.level = level};
    guint extra_brackets = 0;

    while (labels_what_follows(reader))
        if (!read_label(reader, &entry))
            return FALSE;
    if (entry.name == NULL && is_pair(reader)) {
        extra_brackets += skip(reader, TOKEN_OPEN);
        if (!read_label(reader, &entry))
            return FALSE;
        skip(reader, TOKEN_COMMA);
    }
    if (is_call(reader))
        extra_brackets += skip(reader, TOKEN_OPEN);
    if (!(peek(reader, 0)->kind == TOKEN_OPEN ? read_list : read_leaf)(reader, entry))
        return FALSE;
    reader->next += extra_brackets;
    return TRUE;
}

static gboolean is_token_setting(const Token *token)
{
    return g_str_equal(token->word, "at") && *token[1].word == '=';
}

/* Skips the "tree =" of "tree = S[1,2]". */
static void skip_declaration(Reader *reader)
{
    const Token *name = peek(reader, 0);
    if (name->kind == TOKEN_WORD && *peek(reader, 1)->word == '=' &&
        !gametree_word_is_player(name->word, &(Player){0}) &&
        gametree_check_not_chance(name->word, NULL))
        reader->next += 2;
}

/* Names stand before their lists if some word that is not first in its list is followed by one. */
static gboolean names_go_before(const Reader *reader)
{
    for (const Token *token = peek(reader, 1); token->kind != TOKEN_END; token++)
        if (token->kind == TOKEN_WORD && token[1].kind == TOKEN_OPEN &&
            token[-1].kind != TOKEN_OPEN && token[-1].kind != TOKEN_WORD)
            return TRUE;
    return FALSE;
}

static void read_current(Reader *reader)
{
    if (!is_token_setting(peek(reader, 0)) || peek(reader, 2)->kind == TOKEN_END)
        return;
    reader->builder->current = g_strdup(peek(reader, 2)->word);
    reader->next += 3;
}

static gboolean read_end(Reader *reader)
{
    read_current(reader);
    skip(reader, TOKEN_COMMA);
    return peek(reader, 0)->kind == TOKEN_END ||
           puzzle_refuse(reader->error,
                         _("More follows the end of the tree; put one pair of brackets round it "
                           "all, as in [[3, 12], [2, 4]]"));
}

gboolean notation_read_tree(TreeBuilder *builder, const char *text)
{
    g_auto(Tokens) tokens = {0};
    Reader reader = {.tokens = &tokens, .builder = builder, .error = builder->error};

    if (!tokens_read(&tokens, text, reader.error))
        return FALSE;
    if (peek(&reader, 0)->kind == TOKEN_END)
        return puzzle_refuse(reader.error,
                             _("Write a tree as a nested list, such as [[3, 12], [2, 4]]"));
    skip_declaration(&reader);
    reader.names_go_before = names_go_before(&reader);
    return (read_node(&reader, 0) && read_end(&reader)) ||
           tokens_locate_error(&tokens, peek(&reader, 0), reader.error);
}
