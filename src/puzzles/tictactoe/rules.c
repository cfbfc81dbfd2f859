#include "puzzles/tictactoe/rules.h"

#include "puzzles/tictactoe/tictactoe.h"

#include <glib/gi18n.h>

#define ALL_SQUARES 0777

typedef struct {
    Instance instance;
    /* Who began the position that was read or set. Edits can pass through counts that say
     * otherwise, and return to this player when the counts are level again. */
    Player first;
} NoughtsRules;

const Squares noughts_lines[NOUGHTS_LINES] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

Squares noughts_won_squares(Noughts noughts, Player player)
{
    Squares won = 0;
    for (guint i = 0; i < NOUGHTS_LINES; i++)
        if ((noughts.marks[player] & noughts_lines[i]) == noughts_lines[i])
            won |= noughts_lines[i];
    return won;
}

guint noughts_open_lines(Noughts noughts, Player player)
{
    guint open = 0;
    for (guint i = 0; i < NOUGHTS_LINES; i++)
        open += (noughts.marks[other_player(player)] & noughts_lines[i]) == 0;
    return open;
}

static Squares taken(Noughts noughts)
{
    return noughts.marks[PLAYER_MAX] | noughts.marks[PLAYER_MIN];
}

int noughts_lead(Noughts noughts)
{
    return __builtin_popcount(noughts.marks[PLAYER_MAX]) -
           __builtin_popcount(noughts.marks[PLAYER_MIN]);
}

Player noughts_first(Noughts noughts)
{
    return noughts_lead(noughts) < 0 || noughts.o_began ? PLAYER_MIN : PLAYER_MAX;
}

static Player to_move(G_GNUC_UNUSED const void *rules, const void *state)
{
    Noughts noughts = noughts_in_state(state);
    return noughts_lead(noughts) > 0 || noughts.o_began ? PLAYER_MIN : PLAYER_MAX;
}

static Value outcome(G_GNUC_UNUSED const void *rules, const void *state)
{
    if (noughts_won_squares(noughts_in_state(state), PLAYER_MAX) != 0)
        return 1;
    return noughts_won_squares(noughts_in_state(state), PLAYER_MIN) != 0 ? -1 : 0;
}

static Value evaluate(G_GNUC_UNUSED const void *rules, const void *state)
{
    return ((double)noughts_open_lines(noughts_in_state(state), PLAYER_MAX) -
            noughts_open_lines(noughts_in_state(state), PLAYER_MIN)) /
           NOUGHTS_EVALUATION_SCALE;
}

static gboolean is_over(const void *rules, const void *state)
{
    return taken(noughts_in_state(state)) == ALL_SQUARES || outcome(rules, state) != 0;
}

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    Squares open = is_over(rules, state) ? 0 : ALL_SQUARES & ~taken(noughts_in_state(state));
    guint count = 0;
    for (Move square = 0; square < NOUGHTS_SQUARES; square++)
        if (open >> square & 1)
            moves[count++] = square;
    return count;
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    Noughts noughts = noughts_in_state(state);
    Player mover = to_move(rules, state);
    noughts.marks[mover] |= (Squares)(1U << move);
    noughts.o_began = mover == PLAYER_MAX && noughts_lead(noughts) == 0;
    memcpy(next, &noughts, sizeof noughts);
}

Position *noughts_position_new(Noughts noughts)
{
    static const Game game = {to_move, outcome, evaluate, .has_winner = TRUE};
    NoughtsRules *rules = instance_new(&tictactoe_puzzle, sizeof(NoughtsRules));
    g_autoptr(Instance) instance = &rules->instance;
    rules->first = noughts_first(noughts);
    instance->problem = (Problem){
        .space = {.state_size = sizeof noughts,
                  .max_moves = NOUGHTS_SQUARES,
                  .moves = list_moves,
                  .apply = apply},
        .is_goal = is_over,
        .game = &game,
    };
    return position_new(instance, &noughts);
}

Position *noughts_position_begun_by(Noughts noughts, Player first, GError **error)
{
    noughts.o_began = first == PLAYER_MIN && noughts_lead(noughts) == 0;
    if (noughts_first(noughts) == first || ABS(noughts_lead(noughts)) > 1)
        return noughts_position_new(noughts);
    puzzle_refuse(error, _("%s has fewer marks, so it cannot have moved first"),
                  tictactoe_puzzle.game->players[first]);
    return NULL;
}

Player noughts_due(const Position *position, Noughts noughts)
{
    int lead = noughts_lead(noughts);
    if (lead != 0)
        return lead > 0 ? PLAYER_MIN : PLAYER_MAX;
    return noughts_lead(noughts_of(position)) == 0
               ? noughts_first(noughts_of(position))
               : ((const NoughtsRules *)position->instance)->first;
}

Position *noughts_position_edited(const Position *position, Noughts noughts)
{
    noughts.o_began = noughts_lead(noughts) == 0 && noughts_due(position, noughts) == PLAYER_MIN;
    return position_with_state(position, &noughts);
}
