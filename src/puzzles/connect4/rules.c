#include "puzzles/connect4/rules.h"

#include "puzzles/connect4/connect4.h"

#include <glib/gi18n.h>

/* Up, down to the right, across, and up to the right. */
static const guint directions[] = {1, FOUR_STRIDE - 1, FOUR_STRIDE, FOUR_STRIDE + 1};

const guint8 four_middle_first[FOUR_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};

const Term four_terms[TERMS] = {
    [TERM_THREES] = {N_("Three in an open line"), 8},
    [TERM_TWOS] = {N_("Two in an open line"), 2},
    [TERM_MIDDLE] = {N_("Middle column"), 3},
};

void rack_drop(Rack *rack, guint column)
{
    rack->played[rack_moves(rack)] = (guint8)column;
    rack->discs[rack_to_move(rack)] |= four_cell(column, rack_height(rack, column));
}

void rack_take_back(Rack *rack)
{
    guint8 *last = &rack->played[rack_moves(rack) - 1];
    rack->discs[other_player(rack_to_move(rack))] ^= four_cell(*last, rack_height(rack, *last) - 1);
    *last = 0;
}

/* Adds up the four cells of every line in one direction at once, with bitwise adders. */
static void count_lines(const Rack *rack, Player player, guint step, TermCounts *terms)
{
    Cells own = rack->discs[player];
    Cells open = four_line_starts(FOUR_BOARD & ~rack->discs[other_player(player)], step);
    Cells one = own ^ own >> step, both = own & own >> step;
    Cells odd = one ^ one >> 2 * step;
    Cells two_or_three = both ^ both >> 2 * step ^ (one & one >> 2 * step);

    terms->counts[TERM_THREES][player] += (int)count_cells(open & two_or_three & odd);
    terms->counts[TERM_TWOS][player] += (int)count_cells(open & two_or_three & ~odd);
}

TermCounts rack_count_terms(const Rack *rack)
{
    TermCounts terms = {{{0}}};
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        for (gsize i = 0; i < G_N_ELEMENTS(directions); i++)
            count_lines(rack, player, directions[i], &terms);
        terms.counts[TERM_MIDDLE][player] =
            (int)count_cells(rack->discs[player] & four_column(FOUR_COLUMNS / 2));
    }
    return terms;
}

int rack_hundredths(const Rack *rack)
{
    TermCounts terms = rack_count_terms(rack);
    int sum = 0;
    for (TermId id = 0; id < TERMS; id++)
        sum +=
            four_terms[id].weight * (terms.counts[id][PLAYER_MAX] - terms.counts[id][PLAYER_MIN]);
    return CLAMP(sum, -MOST_HUNDREDTHS, MOST_HUNDREDTHS);
}

Value rack_evaluate(const Rack *rack)
{
    return rack_hundredths(rack) / 100.0;
}

static Player to_move(G_GNUC_UNUSED const void *rules, const void *state)
{
    Rack rack = rack_in_state(state);
    return rack_to_move(&rack);
}

static Value outcome(G_GNUC_UNUSED const void *rules, const void *state)
{
    Rack rack = rack_in_state(state);
    if (four_won_cells(rack.discs[PLAYER_MAX]) != 0)
        return 1;
    return four_won_cells(rack.discs[PLAYER_MIN]) != 0 ? -1 : 0;
}

static Value evaluate(G_GNUC_UNUSED const void *rules, const void *state)
{
    Rack rack = rack_in_state(state);
    return rack_evaluate(&rack);
}

static gboolean is_over(const void *rules, const void *state)
{
    Rack rack = rack_in_state(state);
    return rack_filled(&rack) == FOUR_BOARD || outcome(rules, state) != 0;
}

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    Rack rack = rack_in_state(state);
    Cells open = is_over(rules, state) ? 0 : FOUR_BOARD & ~rack_filled(&rack);
    guint count = 0;
    for (guint i = 0; i < FOUR_COLUMNS; i++)
        if (open & four_column(four_middle_first[i]))
            moves[count++] = four_middle_first[i];
    return count;
}

static void apply(G_GNUC_UNUSED const void *rules, const void *state, Move move, void *next)
{
    Rack rack = rack_in_state(state);
    rack_drop(&rack, move);
    memcpy(next, &rack, sizeof rack);
}

static gboolean wins_with(const Rack *rack, Player player, guint column)
{
    Cells cell = four_cell(column, rack_height(rack, column)) & FOUR_BOARD;
    return four_won_cells(rack->discs[player] | cell) != 0;
}

static gboolean threatens(const Rack *rack, Player player)
{
    for (guint column = 0; column < FOUR_COLUMNS; column++)
        if (wins_with(rack, player, column))
            return TRUE;
    return FALSE;
}

/* A player is in check if the other could win with the next disc, and they cannot win first. */
static gboolean in_check(G_GNUC_UNUSED const void *rules, const void *state)
{
    Rack rack = rack_in_state(state);
    Player player = rack_to_move(&rack);
    return threatens(&rack, other_player(player)) && !threatens(&rack, player);
}

static gboolean gives_check(const void *rules, const void *state, Move move)
{
    Rack next;
    apply(rules, state, move, &next);
    return in_check(rules, &next);
}

/* Nothing is captured, so only a winning move gains. It lifts any estimate to a win. */
static Value gain(G_GNUC_UNUSED const void *rules, const void *state, Move move)
{
    Rack rack = rack_in_state(state);
    return wins_with(&rack, rack_to_move(&rack), move) ? 2 : 0;
}

Position *rack_position_new(const Rack *rack)
{
    static const Tactics tactics = {in_check, gives_check, gain, .futility_margin = 0.15};
    static const Game game = {to_move, outcome, evaluate, .has_winner = TRUE, .tactics = &tactics};
    g_autoptr(Instance) instance = instance_new(&connect4_puzzle, sizeof(Instance));
    instance->problem = (Problem){
        .space = {.state_size = sizeof *rack,
                  .past_size = sizeof *rack - sizeof rack->discs,
                  .max_moves = FOUR_COLUMNS,
                  .moves = list_moves,
                  .apply = apply},
        .is_goal = is_over,
        .game = &game,
    };
    return position_new(instance, rack);
}
