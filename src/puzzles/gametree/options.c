#include "puzzles/gametree/options.h"

#include "puzzles/gametree/reshape.h"

#include <glib/gi18n.h>

#define USUAL_BRANCHING 2

static const OptionChoice root_choices[] = {
    [PLAYER_MAX] = {"max", "MAX"},
    [PLAYER_MIN] = {"min", "MIN"},
    {0},
};

static guint branching_of(const GameTree *tree)
{
    return tree->levels > 0 ? tree->branching : USUAL_BRANCHING;
}

static Position *with_root(const Position *position, Player player)
{
    g_auto(Outline) outline = gametree_outline(gametree_of(position));
    outline.root_player = player;
    g_autoptr(Position) turned = gametree_position_new(&outline);
    return gametree_position_at(turned, gametree_here(position));
}

static gboolean read_number(const Setting *settings, guint index, guint *number, GError **error)
{
    const PuzzleOption *option = &gametree_options[index];
    return option_read_number(option, settings_lookup(settings, option->id), number, error);
}

Position *gametree_with_settings(const Position *position, const Setting *settings, gboolean wrote,
                                 GError **error)
{
    const GameTree *tree = gametree_of(position);
    guint root = tree->root_player, levels = tree->levels, branching = branching_of(tree);

    if (!option_read_choice(&gametree_options[GAMETREE_ROOT], settings_lookup(settings, "root"),
                            &root, error) ||
        !read_number(settings, GAMETREE_LEVELS, &levels, error) ||
        !read_number(settings, GAMETREE_BRANCHING, &branching, error))
        return NULL;
    if (levels == tree->levels && branching == branching_of(tree))
        return root == tree->root_player ? position_ref(position) : with_root(position, root);
    if (!wrote)
        return gametree_generate(levels, branching, root, error);
    puzzle_refuse(error,
                  _("--levels and --branching generate a tree; give them or a tree, not both"));
    return NULL;
}

static Position *set(const Position *position, const char *id, const char *value, GError **error)
{
    return gametree_with_settings(position, (Setting[]){{id, value}, {0}}, FALSE, error);
}

static char *get_root(const Position *position)
{
    return g_strdup(root_choices[gametree_of(position)->root_player].id);
}

static Position *set_root(const Position *position, const char *value, GError **error)
{
    return set(position, "root", value, error);
}

static char *get_levels(const Position *position)
{
    return g_strdup_printf("%u", gametree_of(position)->levels);
}

static Position *set_levels(const Position *position, const char *value, GError **error)
{
    return set(position, "levels", value, error);
}

static char *get_branching(const Position *position)
{
    return g_strdup_printf("%u", branching_of(gametree_of(position)));
}

static Position *set_branching(const Position *position, const char *value, GError **error)
{
    return set(position, "branching", value, error);
}

const PuzzleOption gametree_options[] = {
    [GAMETREE_ROOT] = {"root", N_("At the root"), N_("Who moves first in a game tree (max)"),
                       "max|min", OPTION_CHOICE, .choices = root_choices, .get = get_root,
                       .set = set_root, .is_left_out = option_is_in_text},
    [GAMETREE_LEVELS] = {"levels", N_("Levels"),
                         N_("Generate a tree with this many levels below its root"), "N",
                         OPTION_NUMBER, 0, GAMETREE_MOST_LEVELS, .get = get_levels,
                         .set = set_levels, .is_left_out = option_is_in_text},
    [GAMETREE_BRANCHING] = {"branching", N_("Branching"),
                            N_("Generate a tree with this many children to a node"), "N",
                            OPTION_NUMBER, 1, GAMETREE_MOST_NODES - 1, .get = get_branching,
                            .set = set_branching, .is_left_out = option_is_in_text},
    {0},
};
