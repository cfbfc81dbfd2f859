#include "puzzles/gametree/berkeley.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/gametree/code-nodes.h"

#include <glib/gi18n.h>

#define AGENTS 2

typedef enum {
    CLASS,
    ALGORITHM,
    DEPTH,
    AGENT_COUNT,
    START,
    WINS,
    LOSSES,
    SUCCESSORS,
    EVALUATION,
    DIAGRAM,
    FIELDS
} Field;

static const char *const field_names[FIELDS] = {
    "class",      "alg",         "depth",      "num_agents", "start_state",
    "win_states", "lose_states", "successors", "evaluation", "diagram",
};

gboolean berkeley_is_tree_test(const char *text)
{
    return text_matches("(?m)^\\W?class\\h*:\\h*\"GraphGameTreeTest\"", text);
}

static gboolean find_fields(const Literal *statements, const Literal **fields, GError **error)
{
    for (guint i = 0; i < statements->items->len; i++) {
        const Literal *statement = literal_item(statements, i);
        const Literal *name = statement->key != NULL ? statement->key : statement;
        Field field = 0;
        while (field < FIELDS && !g_str_equal(field_names[field], name->text))
            field++;
        if (field == FIELDS || name == statement || !literal_is_scalar(statement))
            return literal_refuse(name, error, _("“%s” is not a field of a GraphGameTreeTest"),
                                  refusal_excerpt(name->text).text);
        if (fields[field] != NULL)
            return literal_refuse(name, error, _("“%s” is defined twice"), name->text);
        fields[field] = statement;
    }
    return TRUE;
}

static gboolean check_agents(const Literal *const *fields, GError **error)
{
    const Literal *algorithm = fields[ALGORITHM], *count = fields[AGENT_COUNT];
    if (count != NULL && !text_read_whole(count->text, AGENTS, AGENTS, &(guint){0}))
        return literal_refuse(count, error,
                              _("The test has %s agents, but a tree has two, MAX and MIN"),
                              refusal_excerpt(count->text).text);
    if (algorithm == NULL || text_matches("^(Minimax|AlphaBeta)Agent$", algorithm->text))
        return TRUE;
    return literal_refuse(algorithm, error,
                          g_str_equal(algorithm->text, "ExpectimaxAgent")
                              ? _("“%s” needs chance nodes, but a tree has only MAX and MIN nodes")
                              : _("“%s” is neither MinimaxAgent nor AlphaBetaAgent"),
                          refusal_excerpt(algorithm->text).text);
}

/* The test's depth counts rounds, in which each agent moves once. */
static gboolean read_depth(TreeBuilder *builder, const Literal *depth)
{
    guint rounds = 0;
    if (depth != NULL && !text_read_whole(depth->text, 1, G_MAXUINT / AGENTS, &rounds))
        return literal_refuse(depth, builder->error,
                              _("“%s” must be given once, as a whole number from 1"), "depth");
    builder->depth = rounds * AGENTS;
    return TRUE;
}

/* Splits a field into words, with `width` of them on each line that is not blank. */
static GPtrArray *read_block(const Literal *field, guint width, const char *form, GError **error)
{
    g_autoptr(GPtrArray) block = g_ptr_array_new_with_free_func((GDestroyNotify)literal_free);
    g_auto(GStrv) lines = g_strsplit(field->text, "\n", -1);
    for (guint i = 0; lines[i] != NULL; i++) {
        g_auto(GStrv) words = text_words("[ \t]", lines[i]);
        Literal word = {LITERAL_WORD, field->line + i, .text = NULL};
        if (*words != NULL && g_strv_length(words) != width) {
            literal_refuse(&word, error, _("Expected %s, but found “%s”"), form,
                           refusal_excerpt(lines[i]).text);
            return NULL;
        }
        for (guint j = 0; words[j] != NULL; j++) {
            word.text = g_strdup(words[j]);
            g_ptr_array_add(block, g_memdup2(&word, sizeof word));
        }
    }
    return g_steal_pointer(&block);
}

/* The game ends at these states, so they must be leaves. */
static gboolean check_endings(const NodeTable *table, const Literal *field, GError **error)
{
    g_auto(GStrv) names = text_words("\\s", field != NULL ? field->text : "");
    for (char **name = names; *name != NULL; name++) {
        const NodeRow *row = node_table_find(table, *name);
        if (row == NULL || row->children != NULL)
            return literal_refuse(field, error, _("“%s” ends the game, but is not a leaf"),
                                  refusal_excerpt(*name).text);
    }
    return TRUE;
}

static gboolean read_nodes(TreeBuilder *builder, const Literal *const *fields)
{
    GError **error = builder->error;
    if (fields[START] == NULL || fields[SUCCESSORS] == NULL || fields[EVALUATION] == NULL)
        return puzzle_refuse(error, _("The test has no “%s”"),
                             field_names[fields[START] == NULL        ? START
                                         : fields[SUCCESSORS] == NULL ? SUCCESSORS
                                                                      : EVALUATION]);

    g_autoptr(GPtrArray) edges =
        read_block(fields[SUCCESSORS], 3, _("a state, an action and the next state"), error);
    g_autoptr(GPtrArray) values =
        edges != NULL ? read_block(fields[EVALUATION], 2, _("a state and its value"), error) : NULL;
    g_auto(NodeTable) table = node_table_new();

    if (values == NULL)
        return FALSE;
    for (guint i = 0; i < edges->len; i += 3)
        if (!node_table_add_edge(&table, edges->pdata[i], edges->pdata[i + 2], error))
            return FALSE;
    for (guint i = 0; i < values->len; i += 2)
        if (!node_table_add(&table, values->pdata[i], values->pdata[i + 1], error))
            return FALSE;
    return check_endings(&table, fields[WINS], error) &&
           check_endings(&table, fields[LOSSES], error) &&
           nodes_read_table(builder, &table, fields[START]);
}

gboolean berkeley_read_tree(TreeBuilder *builder, const char *text)
{
    const Literal *fields[FIELDS] = {0};
    g_autoptr(Literal) statements = literal_read(text, builder->error);
    if (statements == NULL || !find_fields(statements, fields, builder->error))
        return FALSE;
    if (fields[DIAGRAM] != NULL)
        read_report_warn(builder->report, _("Line %u: the diagram is not read"),
                         fields[DIAGRAM]->line);
    return check_agents(fields, builder->error) && read_depth(builder, fields[DEPTH]) &&
           builder_take_player(builder, PLAYER_MAX, 0) && read_nodes(builder, fields);
}
