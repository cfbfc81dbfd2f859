#include "puzzle/text/text-input.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/rules.h"
#include "puzzles/gametree/tokens.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>
#include <string.h>

/* A function that fails leaves `next` at the token that caused the error. */
typedef struct {
    const Tokens *tokens;
    guint next;
    Outline *outline;
    GHashTable *names;
    gboolean knows_players;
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

static gboolean take_player(Reader *reader, Player player, guint level)
{
    Player at_root = player_at_level(player, level);
    if (reader->knows_players && at_root != reader->outline->root_player)
        return puzzle_refuse(reader->error, _("MAX and MIN must take turns, level by level"));
    reader->knows_players = TRUE;
    reader->outline->root_player = at_root;
    return TRUE;
}

static gboolean take_name(Reader *reader, const char *name, OutlineEntry *entry)
{
    if (!gametree_check_name(name, reader->error))
        return FALSE;
    if (entry->name != NULL)
        return puzzle_refuse(reader->error, _("One node has two names, “%s” and “%s”"), entry->name,
                             name);
    entry->name = name;
    return g_hash_table_add(reader->names, (char *)name) ||
           gametree_refuse_duplicate(name, reader->error);
}

/* Reads a name or a player, and any colon after it. */
static gboolean read_label(Reader *reader, OutlineEntry *entry)
{
    const char *word = peek(reader, 0)->word;
    Player player = PLAYER_MAX;
    if (!(gametree_word_is_player(word, &player) ? take_player(reader, player, entry->level)
                                                 : take_name(reader, word, entry)))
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
        return puzzle_refuse(
            reader->error,
            _("A semicolon could mean several things; write a tree as in [[3, 1.5], [2, 4]]"));
    if (continues_a_number(reader))
        return puzzle_refuse(reader->error,
                             _("A comma separates leaves; write numbers as in 1000 or 0.05"));
    if (!gametree_read_value(token->word, &entry.value, reader->error) ||
        !outline_append(reader->outline, entry, reader->error))
        return FALSE;
    reader->next++;
    return TRUE;
}

static gboolean begin_list(Reader *reader, OutlineEntry entry)
{
    if (peek(reader, 0)->kind == TOKEN_CLOSE)
        return puzzle_refuse(reader->error, _("This list is empty; give it a value or remove it"));
    return outline_append(reader->outline, entry, reader->error);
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

/* Skips "tree =" or "int tree[2][2] =". */
static void skip_declaration(Reader *reader)
{
    const Token *token = peek(reader, 0);
    if (token->kind != TOKEN_WORD)
        return;
    while (token->kind != TOKEN_END && *token->word != '=' && !is_token_setting(token))
        token = token_at(reader->tokens, token->last + 1);
    if (*token->word == '=')
        reader->next = token->last + 1;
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

static gboolean read_token(Reader *reader, const GameTree *tree, Vertex *here)
{
    if (!is_token_setting(peek(reader, 0)))
        return TRUE;
    reader->next += 2;
    *here = gametree_find(tree, peek(reader, 0)->word);
    if (*here == NO_VERTEX)
        return puzzle_refuse(reader->error, _("The tree has no node named “%s”"),
                             refusal_excerpt(peek(reader, 0)->word).text);
    reader->next++;
    return TRUE;
}

static gboolean read_end(Reader *reader)
{
    skip(reader, TOKEN_COMMA);
    return peek(reader, 0)->kind == TOKEN_END ||
           puzzle_refuse(reader->error,
                         _("More follows the end of the tree; put one pair of brackets round it "
                           "all, as in [[3, 12], [2, 4]]"));
}

static Position *read_position(Reader *reader)
{
    Vertex here = ROOT_VERTEX;

    skip_declaration(reader);
    reader->names_go_before = names_go_before(reader);
    if (!read_node(reader, 0))
        return NULL;
    g_autoptr(Position) position = gametree_position_new(reader->outline);
    return read_token(reader, gametree_of(position), &here) && read_end(reader)
               ? gametree_position_at(position, here)
               : NULL;
}

Position *gametree_read(const char *text, GError **error)
{
    g_auto(Tokens) tokens = {0};
    g_auto(Outline) outline = outline_new(PLAYER_MAX);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {.tokens = &tokens, .outline = &outline, .names = names, .error = error};

    if (!text_input_check_long(text, error) || !tokens_read(&tokens, text, error))
        return NULL;
    if (peek(&reader, 0)->kind == TOKEN_END) {
        puzzle_refuse(error, _("Write a tree as a nested list, such as [[3, 12], [2, 4]]"));
        return NULL;
    }
    Position *position = read_position(&reader);
    if (position == NULL)
        tokens_locate_error(&tokens, peek(&reader, 0), error);
    return position;
}
