#include "puzzles/gametree/gametree.h"
#include "puzzles/gametree/reshape.h"

#include <glib/gi18n.h>

#define USUAL_BRANCHING 2

static const OptionChoice root_choices[] = {
    [PLAYER_MAX] = {"max", "MAX"},
    [PLAYER_MIN] = {"min", "MIN"},
    {0},
};

static guint option_of(const Position *position, guint option)
{
    const GameTree *tree = gametree_of(position);
    const guint numbers[] = {tree->root_player, tree->levels,
                             tree->levels > 0 ? tree->branching : USUAL_BRANCHING};
    return numbers[option];
}

static Position *with_root(const Position *position, Player player)
{
    g_auto(Outline) outline = gametree_outline(gametree_of(position));
    outline.root_player = player;
    g_autoptr(Position) turned = gametree_position_new(&outline);
    return gametree_position_at(turned, gametree_current(position));
}

Position *gametree_with_settings(const Position *position, const Setting *settings, gboolean wrote,
                                 GError **error)
{
    const GameTree *tree = gametree_of(position);
    guint root = tree->root_player, levels = tree->levels,
          branching = option_of(position, GAMETREE_BRANCHING);

    if (!option_read_setting(&gametree_options[GAMETREE_ROOT], settings, &root, error) ||
        !option_read_setting(&gametree_options[GAMETREE_LEVELS], settings, &levels, error) ||
        !option_read_setting(&gametree_options[GAMETREE_BRANCHING], settings, &branching, error))
        return NULL;
    if (levels == tree->levels && branching == option_of(position, GAMETREE_BRANCHING))
        return root == tree->root_player ? position_ref(position) : with_root(position, root);
    if (!wrote)
        return gametree_generate(levels, branching, root, error);
    puzzle_refuse(error,
                  _("--levels and --branching generate a tree; give them or a tree, not both"));
    return NULL;
}

static Position *with_option(const Position *position, guint option, guint number, GError **error)
{
    g_autofree char *value = option_format(&gametree_options[option], number);
    return gametree_with_settings(position, (Setting[]){{gametree_options[option].id, value}, {0}},
                                  FALSE, error);
}

DEFINE_NUMERIC_OPTION(root, GAMETREE_ROOT, option_of, with_option)
DEFINE_NUMERIC_OPTION(levels, GAMETREE_LEVELS, option_of, with_option)
DEFINE_NUMERIC_OPTION(branching, GAMETREE_BRANCHING, option_of, with_option)

const PuzzleOption gametree_options[] = {
    [GAMETREE_ROOT] = {"root", N_("At the root"), N_("Who moves first in a game tree (max)"),
                       "max|min", OPTION_CHOICE, .choices = root_choices, .get = get_root,
                       .set = set_root, .is_left_out = option_is_in_text},
    [GAMETREE_LEVELS] = {"levels", N_("Levels"),
                         N_("Generate a tree with this many levels below its root"),
                         NUMBER_OPTION(0, GAMETREE_MOST_LEVELS), .get = get_levels,
                         .set = set_levels, .is_left_out = option_is_in_text},
    [GAMETREE_BRANCHING] = {"branching", N_("Branching"),
                            N_("Children to a node, for a generated tree or a flat list of leaves"),
                            NUMBER_OPTION(1, GAMETREE_MOST_NODES - 1), .get = get_branching,
                            .set = set_branching, .is_left_out = option_is_in_text},
    {0},
};
