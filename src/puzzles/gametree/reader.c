/* Chooses the reader for a tree's text, and checks the tree against all that was said of it. */
#include "puzzle/text/text-scan.h"
#include "puzzles/gametree/berkeley.h"
#include "puzzles/gametree/code.h"
#include "puzzles/gametree/flat-leaves.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/notation.h"
#include "puzzles/gametree/rules.h"
#include "puzzles/gametree/tokens.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>

/* A key in quotes, or a second line that defines a node. The short notation needs neither. */
#define SURELY_CODE "[\"']\\h*:\\h*[\"']|(?m)^[\\w-]+\\h*[:=].*\\n[\\w-]+\\h*[:=]"

static gboolean gives_shape(const Setting *settings)
{
    return settings_lookup(settings, gametree_options[GAMETREE_BRANCHING].id) != NULL ||
           settings_lookup(settings, gametree_options[GAMETREE_LEVELS].id) != NULL;
}

static gboolean read_form(TreeBuilder *builder, const char *text, const Setting *settings)
{
    g_autofree char *plain = tokens_prepare(text, builder->report, builder->error);
    if (plain == NULL)
        return FALSE;
    if (berkeley_is_tree_test(plain))
        return berkeley_read_tree(builder, plain);

    g_autoptr(GError) fault = NULL;
    g_autoptr(Literal) statements = literal_read(plain, &fault);
    if (statements != NULL && (code_holds_tree(statements, plain) ||
                               (gives_shape(settings) && code_is_row_of_numbers(statements))))
        return code_read_tree(builder, statements);
    if (notation_read_tree(builder, plain))
        return TRUE;
    if (fault != NULL && text_matches(SURELY_CODE, plain)) {
        g_clear_error(builder->error);
        g_propagate_error(builder->error, g_steal_pointer(&fault));
    }
    return FALSE;
}

static const char *name_of(Player player)
{
    return gametree_puzzle.game->players[player];
}

static gboolean take_root_setting(TreeBuilder *builder, const Setting *settings)
{
    const PuzzleOption *option = &gametree_options[GAMETREE_ROOT];
    guint root = builder->outline.root_player;
    if (settings_lookup(settings, option->id) == NULL)
        return TRUE;
    if (!option_read_setting(option, settings, &root, builder->error))
        return FALSE;
    if (builder->knows_players && root != builder->outline.root_player)
        return puzzle_refuse(builder->error, _("The text has %s at the root, but --root says %s"),
                             name_of(builder->outline.root_player), name_of(root));
    return builder_take_player(builder, root, 0);
}

/* Once the players are stated, a name cannot overrule them, since any name can be saved. */
static gboolean check_names(const TreeBuilder *builder, const GameTree *tree, gboolean are_stated)
{
    Vertex vertex = gametree_find_misnamed(tree);
    if (vertex == NO_VERTEX)
        return TRUE;
    const char *name = tree->nodes[vertex].name, *mover = name_of(gametree_player(tree, vertex));
    if (!are_stated)
        return puzzle_refuse(builder->error,
                             _("%s would move at “%s”, against its name; rename it, or write MAX "
                               "or MIN before the tree to say who moves first"),
                             mover, name);
    read_report_warn(builder->report, _("%s moves at “%s”, against its name"), mover, name);
    return TRUE;
}

static gboolean check_shape(const TreeBuilder *builder, const GameTree *tree)
{
    if (builder->depth != 0 && tree->levels > builder->depth)
        return puzzle_refuse(builder->error,
                             _("The text’s depth stops the search at level %u, but the tree goes "
                               "down to level %u and is always searched to its leaves"),
                             builder->depth, tree->levels);
    return builder->branching == 0 || builder->branching == tree->branching ||
           puzzle_refuse(builder->error,
                         _("The text gives a branching of %u, but the tree’s is %u"),
                         builder->branching, tree->branching);
}

Position *gametree_read(const char *text, const Setting *settings, GError **error)
{
    g_auto(TreeBuilder) builder = builder_new(error);
    gboolean is_saved = settings_lookup(settings, SETTING_FROM_DOCUMENT) != NULL;
    if (!text_input_check_long(text, error))
        return NULL;

    g_autofree char *rest = text_replace("\\s" NO_CHANCE_NODES "\\s*+$", text, "");
    /* A document must open whatever its nodes are called, and its writer has no chance nodes. */
    builder.allows_any_name = is_saved || !g_str_equal(rest, text);
    if (!read_form(&builder, rest, settings) || !take_root_setting(&builder, settings) ||
        !flat_leaves_arrange(&builder, settings))
        return NULL;

    g_autoptr(Position) at_root = gametree_position_new(&builder.outline);
    const GameTree *tree = gametree_of(at_root);
    if (!check_names(&builder, tree, builder.knows_players || is_saved) ||
        !check_shape(&builder, tree))
        return NULL;
    Vertex current = builder.current != NULL ? gametree_find(tree, builder.current) : ROOT_VERTEX;
    if (current == NO_VERTEX) {
        puzzle_refuse(error, _("The tree has no node named “%s”"),
                      refusal_excerpt(builder.current).text);
        return NULL;
    }
    read_report_summarise(builder.report, _("Nodes: %u; leaves: %u; depth: %u; %s moves first"),
                          tree->node_count, tree->leaf_count, tree->levels,
                          name_of(tree->root_player));
    return position_attach_report(gametree_position_at(at_root, current), builder.report);
}
