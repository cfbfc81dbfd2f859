#include "puzzles/gametree/gametree.h"

#include "puzzle/text/text-input.h"
#include "puzzles/gametree/berkeley.h"
#include "puzzles/gametree/reshape.h"

#include <glib/gi18n.h>

#define CLASSROOM "S[A[E[2,4],F[7,5]],B[G[1,3],H[9,6]]]"

static const Setting three_by_three[] = {{"levels", "3"}, {"branching", "3"}, {0}};
static const Setting five_by_four[] = {{"levels", "5"}, {"branching", "4"}, {0}};

static const Example examples[] = {
    {N_("Classroom Tree"), CLASSROOM, NULL, NULL},
    {N_("Classroom Tree, Every Leaf"), CLASSROOM, NULL, "minimax"},
    {N_("Win, Draw or Lose"), GAMETREE_WIN_DRAW_LOSE, NULL, "minimax"},
    {N_("Three Moves, Three Replies"), "[[3,12,8],[2,4,6],[14,5,2]]", NULL, NULL},
    {N_("A Cut on a Tie"), "[[1,1],[5,3],[4,3,2]]", NULL, NULL},
    {N_("A Deep Cut-off"), "[[5,6],[[[3,9],[7,8]],6]]", NULL, NULL},
    {N_("Uneven, With Negative Leaves"), "[[-1.5,[2,-4]],-3,[[0.5,-2],[1,6],2.5]]", NULL, NULL},
    {N_("MIN Moves First"), "MIN [[4,2,5],[7,1,3],[3,[6,2],4]]", NULL, NULL},
    {N_("27 Leaves"), NULL, three_by_three, NULL},
    {N_("1,024 Leaves"), NULL, five_by_four, NULL},
    {0},
};

/* It has no report, since the user did not write it. */
static Position *classroom(void)
{
    g_autoptr(Position) read = gametree_read(CLASSROOM, NULL, NULL);
    return gametree_position_at(read, ROOT_VERTEX);
}

static Position *create(const char *text, const Setting *settings, GError **error)
{
    g_autoptr(Position) position =
        text != NULL ? gametree_read(text, settings, error) : classroom();
    return position != NULL ? gametree_with_settings(position, settings, text != NULL, error)
                            : NULL;
}

static Position *import(G_GNUC_UNUSED const Position *current, const char *text,
                        const Setting *settings, G_GNUC_UNUSED GCancellable *cancellable,
                        GError **error)
{
    return gametree_puzzle.create(text, settings, error);
}

static char *format_state(const Position *position)
{
    return g_strdup(gametree_of(position)->nodes[gametree_current(position)].name);
}

static char *describe_move(const Position *before, Move move)
{
    const GameNode *nodes = gametree_of(before)->nodes;
    /* Translators: "MAX to A", a player and the node that it moves to. */
    return g_strdup_printf(C_("game tree", "%s to %s"),
                           player_name(before, position_to_move(before)),
                           nodes[nodes[gametree_current(before)].children[move]].name);
}

const Puzzle gametree_puzzle = {
    .id = "gametree",
    .title = N_("Game Tree"),
    .rules = N_("Moving in turn, MAX wants a high leaf and MIN a low one."),
    .options = gametree_options,
    .examples = examples,
    .lesson = &gametree_lesson,
    .create = create,
    .same_instance = gametree_equal,
    .describe_move = describe_move,
    .move_seconds = 0.9,
    .moves_a_token = TRUE,
    .opens_on_search = TRUE,
    .shuffle = gametree_shuffle,
    .clear_instance = gametree_clear,
    .game = &(const GameInfo){.players = {"MAX", "MIN"}},
    .notation = {.read = puzzle_read_afresh,
                 .format = gametree_write,
                 .format_board = gametree_write_board,
                 .format_move = game_format_move,
                 .legend = N_("Brackets hold a node’s children, and numbers are leaves."),
                 .move_legend = N_("The child chosen at each move, from 1 on the left:"),
                 .format_state = format_state,
                 .recognises = berkeley_is_tree_test},
    .import = {.is_slow = text_input_is_long, .read = import},
    .solvers = {.automatic = &strategy_automatic_for_games},
};
