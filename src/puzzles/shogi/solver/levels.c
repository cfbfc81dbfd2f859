#include "puzzles/shogi/solver/levels.h"

#include "puzzle/game/move-values.h"
#include "puzzles/shogi/rules/problem.h"
#include "puzzles/shogi/solver/solver.h"

#include <glib/gi18n.h>

const Level shogi_levels[] = {
    {N_("Beginner"), 1}, {N_("Easy"), 2},   {N_("Medium"), 3},
    {N_("Hard"), 6},     {N_("Expert"), 0}, {0},
};

/* A level misjudges each move by up to `error` points either way. In a share of its turns it is
 * careless, and does not ask what the other side could reply. So it takes a defended piece or
 * overlooks a threat, as a new player does. */
typedef struct {
    int error;
    double carelessness;
} Weakness;

/* These are in the order of the levels. Expert's error applies only in the opening. */
static const Weakness weaknesses[] = {{150, 0.5}, {150, 0.1}, {70, 0}, {20, 0}, {15, 0}};
G_STATIC_ASSERT(G_N_ELEMENTS(weaknesses) + 1 == G_N_ELEMENTS(shogi_levels));

/* Expert chooses among nearly equal moves for this many plies, so that its games differ. */
enum { OPENING_PLIES = 4, OPENING_LOOK_AHEAD = 9 };

static const Weakness *weakness_at(guint look_ahead)
{
    guint level = 0;
    while (level + 1 < G_N_ELEMENTS(weaknesses) && shogi_levels[level].look_ahead != look_ahead)
        level++;
    return &weaknesses[level];
}

static gboolean is_in_opening(const Position *position)
{
    ShogiGame game = shogi_game_of(position);
    return game.length < OPENING_PLIES &&
           shogi_game_earlier(&game, game.length).key == shogi_opening_position().key;
}

static Value static_value(const Position *position, Move move)
{
    g_autoptr(Position) after = position_after_any(position, move);
    return position_is_goal(after)
               ? position_outcome(after)
               : position_game(after)->evaluate(position_problem(after)->space.rules, after->state);
}

/* A move is judged with no search unless `values`, which may be NULL, has it. */
static Move pick_move(const Position *position, const MoveValues *values, int error, GRand *random)
{
    ShogiPosition board = shogi_position_in_state(position->state);
    ShogiMove moves[MOST_SHOGI_MOVES], best = NO_SHOGI_MOVE;
    Value best_value = 0;

    for (guint i = 0, count = shogi_list_moves(&board, moves); i < count; i++) {
        const MoveValue *known = move_values_lookup(values, moves[i]);
        Value value = known != NULL ? known->evaluation.value : static_value(position, moves[i]);
        if (!value_is_win(position_game(position), value))
            value += value_of_points(g_rand_int_range(random, -error, error + 1));
        if (best == NO_SHOGI_MOVE || player_prefers(board.to_move, value, best_value)) {
            best = moves[i];
            best_value = value;
        }
    }
    return best;
}

Move shogi_choose_reply(const Position *position, Search *search)
{
    guint look_ahead = search->options.limits_depth ? search->options.depth : 0;
    if (look_ahead == 0 && !is_in_opening(position)) {
        search_allow_overdraft(search);
        strategy_run(&shogi_automatic, position_problem(position), position->state, search);
        return g_array_index(search->result.moves, Move, 0);
    }

    const Weakness *weakness = weakness_at(look_ahead);
    g_autoptr(GRand) random = g_rand_new_with_seed(search->options.seed);
    g_autoptr(MoveValues) values =
        g_rand_double(random) < weakness->carelessness
            ? NULL
            : move_values_find(position, look_ahead > 0 ? look_ahead : OPENING_LOOK_AHEAD, search);
    return pick_move(position, values, weakness->error, random);
}
