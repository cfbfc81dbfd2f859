#include "puzzles/coins/coins.h"

#include "puzzles/coins/words.h"

#include <glib/gi18n.h>

static const Setting three[] = {{"size", "3"}, {"coin", "2"}, {0}};
static const Setting nine_heavier[] = {{"size", "9"}, {"fake", "heavier"}, {0}};
static const Setting thirteen[] = {{"size", "13"}, {0}};
static const Setting thirty_nine[] = {{"size", "39"}, {"coin", "30"}, {0}};

static const Example examples[] = {
    {N_("Classroom 12 Coins"), NULL, NULL, NULL},
    {N_("3 Coins, Step by Step"), NULL, three, "and-or"},
    {N_("9 Coins, One Known Heavier"), NULL, nine_heavier, NULL},
    {N_("13 Coins Take a Fourth Weighing"), NULL, thirteen, NULL},
    {N_("13 Coins and a Genuine One"), "?????????????.", NULL, NULL},
    {N_("39 Coins in 4 Weighings"), NULL, thirty_nine, NULL},
    {0},
};

static gboolean same_instance(const Instance *first, const Instance *second)
{
    const Belief *a = &((const CoinsRules *)first)->fresh,
                 *b = &((const CoinsRules *)second)->fresh;
    return a->coins == b->coins && a->known_weight == b->known_weight &&
           a->false_coin == b->false_coin && a->weight == b->weight;
}

/* Makes a different coin the false one. */
static Position *shuffle(const Position *position, GRand *random)
{
    Belief belief = belief_afresh(coins_belief(position));
    belief.false_coin =
        (belief.false_coin + g_rand_int_range(random, 1, (gint32)belief.coins)) % belief.coins;
    if (belief.known_weight == EITHER)
        belief.weight = g_rand_boolean(random) ? HEAVIER : LIGHTER;
    return coins_position_new(&belief);
}

static void diagnose(const Position *position, Diagnosis *diagnosis)
{
    Belief belief = coins_belief(position);
    gboolean both_ways = (belief.suspicion[0] | belief.suspicion[1]) == EITHER;

    diagnosis->verdict = VERDICT_SOLVABLE;
    if (belief.coins > 2 || !both_ways || belief.suspicion[0] == GENUINE ||
        belief.suspicion[1] == GENUINE)
        return;
    diagnosis->verdict = VERDICT_UNSOLVABLE;
    diagnosis->reason = g_strdup(_(
        "Two coins can only be weighed against each other, which cannot tell whether one is heavier or the other lighter."));
    diagnosis_offer(diagnosis, g_strdup(_("Add a Coin")),
                    coins_options[0].set(position, "3", NULL));
}

static Move as_played(const Position *position, Move move)
{
    Belief belief = coins_belief(position);
    return coins_move_kind(move) == COINS_WEIGH ? coins_weigh(belief_least_helpful(&belief)) : move;
}

static char *describe_hint(const Position *before, Move move)
{
    return coins_move_kind(move) == COINS_WEIGH ? g_strdup(_("Weigh them"))
                                                : coins_describe_move(before, move);
}

static char *describe_cost(Cost cost)
{
    return g_strdup_printf(ngettext("%u weighing", "%u weighings", (guint)cost), (guint)cost);
}

static void list_detail_tables(const Position *position, G_GNUC_UNUSED const Move *move,
                               GArray *tables)
{
    Belief belief = coins_belief(position);
    GArray *heavier = detail_tables_add(tables, _("May be heavier"), FALSE);
    GArray *lighter = detail_tables_add(tables, _("May be lighter"), FALSE);
    for (guint coin = 0; coin < belief.coins; coin++) {
        gboolean loaded = belief.phase == PHASE_CHOSEN && belief.pan[coin] != OFF_THE_PANS;
        g_array_append_val(
            heavier, ((DetailEntry){(int)coin + 1, belief.suspicion[coin] & HEAVIER, loaded}));
        g_array_append_val(
            lighter, ((DetailEntry){(int)coin + 1, belief.suspicion[coin] & LIGHTER, loaded}));
    }
}

const Puzzle coins_puzzle = {
    .id = "coins",
    .title = N_("Counterfeit Coin"),
    .rules = N_("Weigh the coins to find the false one, and how it differs."),
    .options = coins_options,
    .examples = examples,
    .lesson = &coins_lesson,
    .create = coins_create,
    .same_instance = same_instance,
    .describe_move = coins_describe_move,
    .move_seconds = 1.6,
    .shuffle = shuffle,
    .diagnose = diagnose,
    .list_detail_tables = list_detail_tables,
    .notation =
        {.read = coins_read,
         .format = coins_format,
         .format_state = coins_format_state,
         .format_board = coins_format_board,
         .format_move = coins_format_move,
         .legend = N_(
             "A mark for each coin: H may be heavier, L lighter and ? either. A dot is genuine."),
         .move_legend = N_("Each weighing, its outcome, and last the false coin:")},
    .solvers = {.automatic = &strategy_automatic_for_and_or},
    .and_or = {.as_played = as_played,
               .describe_hint = describe_hint,
               .describe_cost = describe_cost,
               .describe_round = coins_describe_round,
               .number_round = coins_number_round,
               .export_plan = coins_export_plan},
};
