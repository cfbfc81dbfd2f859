#include "puzzles/gametree/code.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/gametree/code-nodes.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>

#define LEAVES_NAME "(?i)lea(f|ves)|scores|val(ue)?s|terminal|utilit|payoff|葉"
#define TREE_NAME "(?i)^(game_?)?tree$"
#define ROOT_NAME "(?i)^(root|start|initial)([_ ]?(node|state))?$"
#define PLAYER_NAME "(?i)^(root|first|player|turn|to_?move|(first|root)[_ ]?player)$"
#define MAXIMISING_NAME "(?i)^(is_?)?max(imi[sz](ing|er))?(_?(player|turn))?$"
#define DEPTH_NAME "(?i)^((max|tree|target)_?)?(depth|height|levels)$"
#define BRANCHING_NAME "(?i)^branching([_ ]?factor)?$"

typedef struct {
    TreeBuilder *builder;
    GPtrArray *data;     /* The statements that are not settings. */
    const Literal *root; /* The root's name, if the text gives it. */
} Reader;

static gboolean has_key(const Literal *literal, const char *pattern)
{
    return literal->key != NULL && text_matches(pattern, literal->key->text);
}

static gboolean has_quotes_or_keys(const Literal *literal)
{
    if (literal_is_scalar(literal))
        return literal->kind == LITERAL_STRING;
    for (guint i = 0; i < literal->items->len; i++)
        if (literal->kind == LITERAL_DICTIONARY || has_quotes_or_keys(literal_item(literal, i)))
            return TRUE;
    return FALSE;
}

/* Only the short notation puts a bare name before a list, as in "A[1,2]" or "(S (A 1 2) 3)". */
static gboolean has_name_before_list(const Literal *literal, gboolean is_top)
{
    for (guint i = 0; !literal_is_scalar(literal) && i < literal->items->len; i++) {
        const Literal *item = literal_item(literal, i);
        const Literal *before = i > 0 ? literal_item(literal, i - 1) : item;
        if (item->kind == LITERAL_LIST && item->key == NULL && before->kind == LITERAL_WORD &&
            (literal_names_node(before) || (!is_top && literal_names_player(before))))
            return TRUE;
        if (has_name_before_list(item, FALSE))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_list_of_pairs(const Literal *list)
{
    for (guint i = 0; list->kind == LITERAL_LIST && i < list->items->len; i++) {
        const Literal *pair = literal_item(list, i);
        if (pair->kind != LITERAL_LIST || pair->items->len != 2 ||
            !literal_names_node(literal_item(pair, 0)) || !literal_is_scalar(literal_item(pair, 1)))
            return FALSE;
    }
    return list->kind == LITERAL_LIST && list->items->len > 0;
}

/* Pairs that all end in values are named leaves, as in [('x', 1), ('y', 2)]. */
static gboolean is_list_of_edges(const Literal *list)
{
    if (!is_list_of_pairs(list))
        return FALSE;
    for (guint i = 0; i < list->items->len; i++)
        if (!gametree_word_is_value(literal_item(literal_item(list, i), 1)->text))
            return TRUE;
    return FALSE;
}

gboolean code_is_row_of_numbers(const Literal *statements)
{
    for (guint i = 0; i < statements->items->len; i++) {
        const Literal *item = literal_item(statements, i);
        if (item->kind != LITERAL_NUMBER ||
            (item->key != NULL && (i > 0 || !has_key(item, LEAVES_NAME))))
            return FALSE;
    }
    return statements->items->len > 1;
}

gboolean code_holds_tree(const Literal *statements, const char *text)
{
    guint keys = 0;
    if (statements->items->len == 0 || has_name_before_list(statements, TRUE))
        return FALSE;
    for (guint i = 0; i < statements->items->len; i++) {
        const Literal *statement = literal_item(statements, i);
        if (is_list_of_edges(statement))
            return TRUE;
        if (statement->key == NULL || has_key(statement, "^at$"))
            continue;
        if (!statement->key->is_label || ++keys > 1 ||
            (has_key(statement, LEAVES_NAME) &&
             (!literal_is_scalar(statement) || code_is_row_of_numbers(statements))))
            return TRUE;
    }
    return has_quotes_or_keys(statements) ||
           text_matches("\\b(np|numpy)\\.|^\\s*array\\(\\[", text);
}

static gboolean read_count(const Reader *reader, const Literal *setting, guint *count)
{
    return (*count == 0 && text_read_whole(setting->text, 1, G_MAXUINT, count)) ||
           literal_refuse(setting, reader->builder->error,
                          _("“%s” must be given once, as a whole number from 1"),
                          refusal_excerpt(setting->key->text).text);
}

/* Takes a statement as a setting if it is one, and otherwise keeps it as data. */
static gboolean sort_statement(Reader *reader, const Literal *statement)
{
    TreeBuilder *builder = reader->builder;
    gboolean is_scalar = literal_is_scalar(statement);
    Player player = PLAYER_MAX;

    if (is_scalar && gametree_word_is_player(statement->text, &player) &&
        (statement->key == NULL || has_key(statement, PLAYER_NAME)))
        return builder_take_player(builder, player, 0);
    if (is_scalar && has_key(statement, MAXIMISING_NAME) &&
        text_matches("(?i)^(true|false)$", statement->text))
        return builder_take_player(
            builder, g_ascii_tolower(*statement->text) == 't' ? PLAYER_MAX : PLAYER_MIN, 0);
    if (is_scalar && has_key(statement, DEPTH_NAME))
        return read_count(reader, statement, &builder->depth);
    if (is_scalar && has_key(statement, BRANCHING_NAME))
        return read_count(reader, statement, &builder->branching);

    if (literal_names_node(statement) && has_key(statement, ROOT_NAME) && reader->root == NULL)
        reader->root = statement;
    else if (literal_names_node(statement) && has_key(statement, "^at$") &&
             builder->current == NULL)
        builder->current = g_strdup(statement->text);
    else
        g_ptr_array_add(reader->data, (Literal *)statement);
    return TRUE;
}

/* JSON has no statements, so it wraps them in an object, as in {"tree": […], "depth": 2}. */
static const Literal *unwrapped(const Literal *statements)
{
    const Literal *object = literal_item(statements, 0);
    if (statements->items->len > 1 || object->kind != LITERAL_DICTIONARY || nodes_is_record(object))
        return statements;
    for (guint i = 0; i < object->items->len; i++) {
        const Literal *field = literal_item(object, i);
        if (literal_is_scalar(field)
                ? has_key(field, DEPTH_NAME) || has_key(field, BRANCHING_NAME) ||
                      !gametree_word_is_value(field->text)
                : has_key(field, "(?i)^(leaves|scores|values)$") ||
                      (has_key(field, TREE_NAME) && object->items->len > 1))
            return object;
    }
    return statements;
}

/* Whether the children are given by name, and so must be looked up. A nested list can have a name
 * too, but only in its first place. */
static gboolean refers_to_nodes(const Literal *children)
{
    gboolean is_record = nodes_is_record(children);
    for (guint i = 0; !literal_is_scalar(children) && i < children->items->len; i++) {
        const Literal *child = literal_item(children, i);
        gboolean may_be_head = children->kind == LITERAL_LIST && i == 0 && children->items->len > 1;
        if (is_record ? refers_to_nodes(child) : literal_names_node(child) && !may_be_head)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_dictionary_of_nodes(const Literal *statement)
{
    return statement->kind == LITERAL_DICTIONARY && !nodes_is_record(statement);
}

/* A first name that some other row defines is a child too, and not the list's own name. */
static gboolean starts_with_key(const Literal *list, GHashTable *keys)
{
    return list->kind == LITERAL_LIST && list->items->len > 0 &&
           literal_names_node(literal_item(list, 0)) &&
           g_hash_table_contains(keys, literal_item(list, 0)->text);
}

static gboolean is_table(const GPtrArray *data)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < data->len; i++) {
        Literal *statement = data->pdata[i];
        if (is_list_of_edges(statement))
            return TRUE;
        if (is_dictionary_of_nodes(statement))
            g_ptr_array_extend(rows, statement->items, NULL, NULL);
        else if (statement->key != NULL && data->len > 1)
            g_ptr_array_add(rows, statement);
    }
    for (guint i = 0; i < rows->len; i++)
        g_hash_table_add(keys, ((const Literal *)rows->pdata[i])->key->text);
    for (guint i = 0; i < rows->len; i++)
        if (refers_to_nodes(rows->pdata[i]) || starts_with_key(rows->pdata[i], keys))
            return TRUE;
    return FALSE;
}

static gboolean refuse_stray(const Reader *reader, const Literal *statement)
{
    guint place = 0;
    g_ptr_array_find(reader->data, statement, &place);
    const Literal *before = place > 0 ? reader->data->pdata[place - 1] : statement;
    if (statement->key == NULL && literal_is_scalar(statement) && before->key != NULL &&
        literal_is_scalar(before) && before->line == statement->line)
        return literal_refuse(statement, reader->builder->error,
                              _("“%s” has several children, so put brackets round them"),
                              refusal_excerpt(before->key->text).text);

    const Literal *quoted = statement->key != NULL ? statement->key : statement;
    return literal_refuse(quoted, reader->builder->error, _("“%s” is not part of the tree"),
                          refusal_excerpt(quoted->text).text);
}

/* A pair is a node and its player, or else an edge to a node or to a leaf's value. */
static gboolean add_pair(NodeTable *table, const Literal *pair, GError **error)
{
    const Literal *first = literal_item(pair, 0), *second = literal_item(pair, 1);
    if (!gametree_check_not_chance(second->text, error))
        return FALSE;
    return (literal_names_player(second) ? node_table_add : node_table_add_edge)(table, first,
                                                                                 second, error);
}

static gboolean add_statement(const Reader *reader, NodeTable *table, const Literal *statement)
{
    GError **error = reader->builder->error;
    gboolean has_pairs = is_list_of_pairs(statement);
    if (!has_pairs && !is_dictionary_of_nodes(statement))
        return statement->key != NULL ? node_table_add(table, statement->key, statement, error)
                                      : refuse_stray(reader, statement);
    for (guint i = 0; i < statement->items->len; i++) {
        const Literal *item = literal_item(statement, i);
        if (!(has_pairs ? add_pair(table, item, error)
                        : node_table_add(table, item->key, item, error)))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_table(const Reader *reader)
{
    g_auto(NodeTable) table = node_table_new();
    for (guint i = 0; i < reader->data->len; i++)
        if (!add_statement(reader, &table, reader->data->pdata[i]))
            return FALSE;
    return nodes_read_table(reader->builder, &table, reader->root);
}

static gboolean read_nested(const Reader *reader)
{
    if (reader->data->len == 0)
        return puzzle_refuse(reader->builder->error,
                             _("Write a tree as a nested list, such as [[3, 12], [2, 4]]"));
    if (reader->data->len > 1)
        return refuse_stray(reader, reader->data->pdata[1]);

    const Literal *tree = reader->data->pdata[0], *key = tree->key;
    reader->builder->lists_leaves = has_key(tree, LEAVES_NAME);
    /* A variable's name is not the root's, but it may still say how the root is to be solved. */
    gboolean is_label =
        key != NULL && (literal_names_player(key) || !gametree_check_not_chance(key->text, NULL) ||
                        (key->is_label && !reader->builder->lists_leaves));
    return nodes_read_nested(reader->builder, tree, is_label ? key : NULL);
}

static gboolean read_row_of_numbers(TreeBuilder *builder, const Literal *statements)
{
    builder->lists_leaves = TRUE;
    outline_append(&builder->outline, (OutlineEntry){0}, NULL);
    for (guint i = 0; i < statements->items->len; i++)
        if (!builder_add_leaf(builder, literal_item(statements, i)->text,
                              (OutlineEntry){.level = 1}))
            return FALSE;
    return TRUE;
}

gboolean code_read_tree(TreeBuilder *builder, const Literal *statements)
{
    g_autoptr(GPtrArray) data = g_ptr_array_new();
    Reader reader = {builder, data, NULL};

    if (code_is_row_of_numbers(statements))
        return read_row_of_numbers(builder, statements);
    statements = unwrapped(statements);
    for (guint i = 0; i < statements->items->len; i++)
        if (!sort_statement(&reader, literal_item(statements, i)))
            return FALSE;
    return reader.root != NULL || is_table(data) ? read_table(&reader) : read_nested(&reader);
}
