#include "puzzles/shogi/shuffle.h"

#include "puzzles/shogi/evaluation.h"

enum {
    FEWEST_MOVES = 10,
    MOST_MOVES = 20,
    CAPTURES_AHEAD = 4,
    NOISE = 150, /* It is less than a lost pawn costs, so it varies only the sound moves. */
    GREATEST_LEAD = 200,
    BEYOND_ANY_LEAD = 2 * MOST_POINTS,
};

/* The lead in material of the player to move. */
static int count_lead(const ShogiPosition *position)
{
    int points = shogi_evaluate(shogi_weights(EVALUATION_MATERIAL), position);
    return position->to_move == PLAYER_MAX ? points : -points;
}

static int lead_after_captures(const ShogiPosition *position, guint depth, int alpha, int beta)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    alpha = MAX(alpha, count_lead(position));
    guint count = depth > 0 && alpha < beta ? shogi_list_captures(position, moves) : 0;
    for (guint i = 0; i < count && alpha < beta; i++) {
        ShogiPosition after = shogi_after_move(position, moves[i]);
        int lead = -lead_after_captures(&after, depth - 1, -beta, -alpha);
        alpha = MAX(alpha, lead);
    }
    return alpha;
}

static int settled_lead(const ShogiPosition *position)
{
    return lead_after_captures(position, CAPTURES_AHEAD, -BEYOND_ANY_LEAD, BEYOND_ANY_LEAD);
}

static ShogiMove choose_move(const ShogiPosition *position, GRand *random)
{
    ShogiMove moves[MOST_SHOGI_MOVES], best = NO_SHOGI_MOVE;
    guint count = shogi_list_moves(position, moves);
    double best_score = -BEYOND_ANY_LEAD;
    for (guint i = 0; i < count; i++) {
        ShogiPosition after = shogi_after_move(position, moves[i]);
        double score = g_rand_double_range(random, 0, NOISE) - settled_lead(&after);
        if (score > best_score) {
            best = moves[i];
            best_score = score;
        }
    }
    return best;
}

/* Whether the game ends by force within these plies. With an odd number the player to move must
 * win, and with an even number lose. */
static gboolean is_decided(const ShogiPosition *position, guint plies)
{
    if (plies == 0)
        return !shogi_has_moves(position);
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(position, moves);
    gboolean attacks = plies % 2 == 1;
    for (guint i = 0; i < count; i++) {
        ShogiPosition after = shogi_after_move(position, moves[i]);
        if (is_decided(&after, plies - 1) == attacks)
            return attacks;
    }
    return !attacks;
}

static gboolean is_open(const ShogiPosition *position)
{
    int lead = count_lead(position);
    return ABS(lead) <= GREATEST_LEAD && !shogi_in_check(position) &&
           settled_lead(position) == lead && !is_decided(position, 3) && !is_decided(position, 4);
}

ShogiGame shogi_middle_game(GRand *random)
{
    for (;;) {
        ShogiPosition position = shogi_opening_position();
        int length = g_rand_int_range(random, FEWEST_MOVES, MOST_MOVES + 1);
        for (int i = 0; i < length && shogi_has_moves(&position); i++)
            shogi_make_move(&position, choose_move(&position, random));
        if (is_open(&position))
            return shogi_game_new(&position, (guint16)(length + 1));
    }
}
