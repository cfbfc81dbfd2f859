#include "puzzles/gametree/code-nodes.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>

#define NAME_FIELD "(?i)^(name|id|label)$"
#define CHILDREN_FIELD "(?i)^children$"
#define VALUE_FIELD "(?i)^(value|val|score|utility)$"
#define PLAYER_FIELD "(?i)^(type|player|kind)$"
#define NOTHING "(?i)^(none|null|nil)$"
#define LEAF_KIND "(?i)^(leaf|terminal)$"

typedef struct {
    TreeBuilder *builder;
    NodeTable *table; /* NULL for a nested tree. */
} Reader;

/* Adds the literal's line to the refusal that was just made, and returns FALSE. */
static gboolean locate(const Reader *reader, const Literal *literal)
{
    g_autofree char *place = g_strdup_printf(_("Line %u: %s"), literal->line, "");
    return refusal_prefix(reader->builder->error, place);
}

static gboolean take_label(const Reader *reader, const Literal *label, OutlineEntry *entry)
{
    return builder_take_label(reader->builder, label->text, entry) || locate(reader, label);
}

static gboolean is_nothing(const Literal *literal)
{
    return literal == NULL || (literal_is_scalar(literal) ? text_matches(NOTHING, literal->text)
                                                          : literal->items->len == 0);
}

gboolean nodes_is_record(const Literal *literal)
{
    for (guint i = 0; literal->kind == LITERAL_DICTIONARY && i < literal->items->len; i++) {
        const Literal *field = literal_item(literal, i);
        if (text_matches(CHILDREN_FIELD, field->key->text) ||
            (text_matches(VALUE_FIELD, field->key->text) && literal_is_scalar(field)))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_node(const Reader *reader, const Literal *node, OutlineEntry entry);

static gboolean read_leaf(const Reader *reader, const Literal *leaf, OutlineEntry entry)
{
    gboolean is_split =
        leaf->kind == LITERAL_NUMBER && leaf->text[0] == '0' && g_ascii_isdigit(leaf->text[1]);
    return (is_split ? builder_refuse_split_number(reader->builder)
                     : builder_add_leaf(reader->builder, leaf->text, entry)) ||
           locate(reader, leaf);
}

/* A key names its child, unless the child is itself a name: then the key only names the move. */
static gboolean read_child(const Reader *reader, const Literal *child, guint level)
{
    OutlineEntry entry = {.level = level};
    if (child->key != NULL && reader->table != NULL && literal_names_node(child))
        read_report_warn(reader->builder->report, _("Line %u: the move’s name “%s” is not used"),
                         child->line, refusal_excerpt(child->key->text).text);
    else if (child->key != NULL && !take_label(reader, child->key, &entry))
        return FALSE;
    return read_node(reader, child, entry);
}

/* The outline's limit on levels bounds the recursion. */
static gboolean read_children(const Reader *reader, const Literal *list, guint first,
                              OutlineEntry entry)
{
    TreeBuilder *builder = reader->builder;
    if (!(list->has_semicolons        ? builder_refuse_semicolon(builder)
          : first == list->items->len ? builder_refuse_empty_list(builder)
                                      : outline_append(&builder->outline, entry, builder->error)))
        return locate(reader, list);
    for (guint i = first; i < list->items->len; i++)
        if (!read_child(reader, literal_item(list, i), entry.level + 1))
            return FALSE;
    return TRUE;
}

static void warn_of_inner_value(const Reader *reader, const Literal *value)
{
    if (!is_nothing(value))
        read_report_warn(reader->builder->report,
                         _("Line %u: the value %s is not used, because its node has children"),
                         value->line, refusal_excerpt(value->text).text);
}

static gboolean read_kind(const Reader *reader, const Literal *kind, OutlineEntry *entry)
{
    if (literal_names_player(kind))
        return take_label(reader, kind, entry);
    if (!gametree_check_not_chance(kind->text, reader->builder->error))
        return locate(reader, kind);
    return text_matches(LEAF_KIND, kind->text) ||
           literal_refuse(kind, reader->builder->error, _("“%s” is neither MAX nor MIN"),
                          refusal_excerpt(kind->text).text);
}

static gboolean read_record(const Reader *reader, const Literal *record, OutlineEntry entry)
{
    const Literal *children = NULL, *value = NULL;
    for (guint i = 0; i < record->items->len; i++) {
        const Literal *field = literal_item(record, i);
        const char *key = field->key->text;
        gboolean is_scalar = literal_is_scalar(field), understood = TRUE;
        if (children == NULL && text_matches(CHILDREN_FIELD, key) &&
            (!is_scalar || is_nothing(field)))
            children = field;
        else if (value == NULL && is_scalar && text_matches(VALUE_FIELD, key))
            value = field;
        else if (is_scalar && text_matches(NAME_FIELD, key))
            understood =
                g_strcmp0(entry.name, field->text) == 0 || take_label(reader, field, &entry);
        else if (is_scalar && text_matches(PLAYER_FIELD, key))
            understood = read_kind(reader, field, &entry);
        else
            understood =
                (gametree_check_not_chance(key, reader->builder->error) || locate(reader, field)) &&
                literal_refuse(field, reader->builder->error,
                               _("“%s” is not understood here; a node can have one name, "
                                 "value and type, and a list of children"),
                               refusal_excerpt(key).text);
        if (!understood)
            return FALSE;
    }
    if (children != NULL && !is_nothing(children)) {
        warn_of_inner_value(reader, value);
        return read_children(reader, children, 0, entry);
    }
    if (value != NULL && !is_nothing(value))
        return read_leaf(reader, value, entry);
    return literal_refuse(record, reader->builder->error,
                          _("This node has neither children nor a value"));
}

static gboolean read_row(const Reader *reader, const Literal *name, OutlineEntry entry)
{
    NodeRow *row = node_table_find(reader->table, name->text);
    GError **error = reader->builder->error;
    Excerpt quoted = refusal_excerpt(name->text);

    if (row == NULL || (is_nothing(row->children) && is_nothing(row->value)))
        return literal_refuse(name, error, _("“%s” has neither children nor a value"), quoted.text);
    if (row->progress == ROW_OPEN)
        return literal_refuse(name, error, _("“%s” is below itself, but a tree has no cycles"),
                              quoted.text);
    if (row->progress == ROW_READ)
        return literal_refuse(name, error,
                              _("“%s” is a child twice, but a node of a tree has one parent"),
                              quoted.text);
    if (!take_label(reader, name, &entry) ||
        (row->player != NULL && !take_label(reader, row->player, &entry)))
        return FALSE;

    row->progress = ROW_OPEN;
    gboolean is_leaf = is_nothing(row->children);
    if (!is_leaf)
        warn_of_inner_value(reader, row->value);
    if (!(is_leaf                          ? read_leaf(reader, row->value, entry)
          : nodes_is_record(row->children) ? read_record(reader, row->children, entry)
                                           : read_children(reader, row->children, 0, entry)))
        return FALSE;
    row->progress = ROW_READ;
    return TRUE;
}

static gboolean is_label(const Literal *literal)
{
    return literal_names_node(literal) || literal_names_player(literal);
}

/* Whether the list has its own label first, as in ['A', 1, 2]. */
static gboolean has_head(const Literal *list)
{
    return list->kind == LITERAL_LIST && list->items->len > 1 && is_label(literal_item(list, 0));
}

static gboolean read_call(const Reader *reader, const Literal *call, OutlineEntry entry)
{
    if (!builder_take_function(reader->builder, call->text, &entry))
        return locate(reader, call);
    /* The parentheses of max([1, 2]) add no level. */
    const Literal *only = call->items->len == 1 ? literal_item(call, 0) : NULL;
    return read_children(reader, only != NULL && only->kind == LITERAL_LIST ? only : call, 0,
                         entry);
}

/* Brackets that only pair a name with its node add no level: {"A": [1, 2]}, ("A", [1, 2]). */
static gboolean read_node(const Reader *reader, const Literal *node, OutlineEntry entry)
{
    if (literal_is_scalar(node))
        return reader->table != NULL && is_label(node) ? read_row(reader, node, entry)
                                                       : read_leaf(reader, node, entry);
    if (node->kind == LITERAL_CALL)
        return read_call(reader, node, entry);
    if (nodes_is_record(node))
        return read_record(reader, node, entry);
    if (node->kind == LITERAL_DICTIONARY && node->items->len == 1 && entry.name == NULL) {
        const Literal *only = literal_item(node, 0);
        return take_label(reader, only->key, &entry) && read_node(reader, only, entry);
    }
    if (reader->table != NULL || !has_head(node))
        return read_children(reader, node, 0, entry);

    const Literal *second = literal_item(node, 1);
    gboolean is_pair = node->items->len == 2 && entry.name == NULL && !has_head(second);
    return take_label(reader, literal_item(node, 0), &entry) &&
           (is_pair ? read_node(reader, second, entry) : read_children(reader, node, 1, entry));
}

gboolean nodes_read_nested(TreeBuilder *builder, const Literal *tree, const Literal *label)
{
    Reader reader = {builder, NULL};
    OutlineEntry entry = {0};
    return (label == NULL || take_label(&reader, label, &entry)) && read_node(&reader, tree, entry);
}

static void mark_children(const NodeTable *table, const Literal *node)
{
    NodeRow *row = literal_is_scalar(node) ? node_table_find(table, node->text) : NULL;
    if (row != NULL)
        row->has_parent = TRUE;
    gboolean is_record = nodes_is_record(node);
    for (guint i = 0; !literal_is_scalar(node) && i < node->items->len; i++)
        if (!is_record || !literal_is_scalar(literal_item(node, i)))
            mark_children(table, literal_item(node, i));
}

static const Literal *find_root(const NodeTable *table, GError **error)
{
    const Literal *root = NULL;
    for (guint i = 0; i < table->rows->len; i++) {
        const NodeRow *row = table->rows->pdata[i];
        if (row->children != NULL)
            mark_children(table, row->children);
    }
    for (guint i = 0; i < table->rows->len; i++) {
        const NodeRow *row = table->rows->pdata[i];
        if (row->has_parent || is_nothing(row->children))
            continue;
        if (root != NULL) {
            literal_refuse(row->name, error,
                           _("Neither “%s” nor “%s” has a parent, but a tree has one root"),
                           refusal_excerpt(root->text).text, refusal_excerpt(row->name->text).text);
            return NULL;
        }
        root = row->name;
    }
    if (root == NULL)
        puzzle_refuse(error, _("Every node has a parent, so there is a cycle and no root"));
    return root;
}

gboolean nodes_read_table(TreeBuilder *builder, NodeTable *table, const Literal *root)
{
    const Literal *top = root != NULL ? root : find_root(table, builder->error);
    if (top == NULL || !read_row(&(Reader){builder, table}, top, (OutlineEntry){0}))
        return FALSE;
    for (guint i = 0; i < table->rows->len; i++) {
        const NodeRow *row = table->rows->pdata[i];
        if (row->progress == ROW_READ)
            continue;
        g_autofree char *fault =
            g_strdup_printf(_("Line %u: “%s” cannot be reached from the root, “%s”"),
                            row->name->line, refusal_excerpt(row->name->text).text, top->text);
        if (root == NULL)
            return puzzle_refuse(builder->error, "%s", fault);
        read_report_warn(builder->report, "%s", fault);
    }
    return TRUE;
}
