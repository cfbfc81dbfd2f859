#include "puzzles/shogi/solver/valuation.h"

#include "puzzles/shogi/rules/problem.h"
#include "puzzles/shogi/solver/mate-proof.h"
#include "puzzles/shogi/solver/solver.h"

#define TABLE_BYTES (4 * MEBIBYTE)

enum {
    /* Without a look-ahead, no deeper pass over the moves begins after this many nodes. */
    USUAL_NODES = 500000,
    DEEPEST_PASS = 32,
    /* Wins this soon after a move are sought whether or not the engine claims them. */
    SHORT_MATE_PLIES = 4,
    PROVER_NODES_PER_MOVE = 10000,
};

typedef struct {
    Search *search;
    ShogiGame game;
    const Weights *weights;
    Engine *engine;
    MateProver *prover;
} Valuation;

/* The score is for the player to move. */
static int score_game(const Valuation *valuation, const ShogiGame *game, guint depth)
{
    ShogiPosition leaf;
    EngineTask task = {valuation->weights, valuation->search, .depth = depth};
    return depth > 0
               ? engine_think(valuation->engine, game, &task).score
               : engine_quiesce(valuation->engine, valuation->weights, &game->position, &leaf);
}

static Evaluation evaluate(const Valuation *valuation, Move move, guint look_ahead)
{
    ShogiGame after = valuation->game;
    shogi_game_play(&after, move);
    if (after.ending != ENDING_NONE)
        return (Evaluation){TRUE, TRUE, value_of_win(other_player(after.loser), 1), 1};

    int score = score_game(valuation, &after, look_ahead - 1);
    mate_prover_start(valuation->prover, &after, valuation->engine);
    const Mate *mate = mate_prover_run(
        valuation->prover, score, MIN(look_ahead - 1, SHORT_MATE_PLIES), PROVER_NODES_PER_MOVE);
    if (mate->found)
        return mate_evaluation(mate, 1);
    int points = after.position.to_move == PLAYER_MAX ? score : -score;
    return (Evaluation){TRUE, FALSE, value_of_points(points), look_ahead};
}

/* Keeps every certain win, and values the other moves again. Returns how many those were. */
static guint value_again(const Valuation *valuation, const Game *game, GArray *values,
                         guint look_ahead)
{
    guint valued = 0;
    for (guint i = 0; i < values->len && search_poll(valuation->search); i++) {
        MoveValue *move = &g_array_index(values, MoveValue, i);
        if (value_is_win(game, move->evaluation.value))
            continue;
        move->evaluation = evaluate(valuation, move->move, look_ahead);
        valued++;
    }
    return valued;
}

static GArray *list_unvalued_moves(const ShogiPosition *position)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    GArray *values = g_array_new(FALSE, FALSE, sizeof(MoveValue));
    for (guint i = 0, count = shogi_list_moves(position, moves); i < count; i++)
        g_array_append_val(values, ((MoveValue){.move = moves[i]}));
    return values;
}

guint shogi_value_moves(const Position *position, guint look_ahead, Search *search, GArray *values)
{
    if (position_is_goal(position))
        return look_ahead;

    MateProver *prover = mate_prover_new(search, shogi_table_bytes(search, TABLE_BYTES));
    g_autoptr(Engine) engine = engine_new(shogi_table_bytes(search, TABLE_BYTES));
    Valuation valuation = {search, shogi_game_of(position),
                           shogi_weights(shogi_rules_of(position)->evaluation), engine, prover};
    g_autoptr(GArray) latest = list_unvalued_moves(&valuation.game.position);
    guint deepest = look_ahead > 0 ? MIN(look_ahead, DEEPEST_PASS) : DEEPEST_PASS;

    for (guint depth = 1;; depth++) {
        guint valued = value_again(&valuation, position_game(position), latest, depth);
        /* Values from different depths cannot be compared, so an unfinished pass is dropped. */
        if (!search_is_running(search))
            return depth - 1;
        g_array_set_size(values, 0);
        g_array_append_vals(values, latest->data, latest->len);
        if (valued == 0)
            return look_ahead;
        if (depth == deepest || (look_ahead == 0 && search->result.stats.expanded >= USUAL_NODES))
            return depth;
    }
}
