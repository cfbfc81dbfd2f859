#include "puzzles/coins/rules.h"

#include "puzzles/coins/coins.h"
#include "search/plan.h"

#include <glib/gi18n.h>
#include <string.h>

/* Coins with the same Suspicion are interchangeable, so a weighing only says how many of each kind
 * go on each pan. Kind 0 is HEAVIER or EITHER, which never occur together, and kind 1 is LIGHTER.
 * Genuine coins fill up the right pan. */
typedef struct {
    guint left[2], right[2];
} Choice;

enum { BITS_OF_COUNT = 6, PAN_SHIFT = 2 };

/* A state is its phase, and then a byte for each coin. */
static Inquiry unpack(const void *rules, const void *data)
{
    const guint8 *state = data;
    Inquiry inquiry = ((const CoinsRules *)rules)->fresh;
    inquiry.phase = state[0];
    for (guint coin = 0; coin < inquiry.coins; coin++) {
        inquiry.suspicion[coin] = state[1 + coin] & EITHER;
        inquiry.pan[coin] = state[1 + coin] >> PAN_SHIFT;
    }
    return inquiry;
}

static void pack(const Inquiry *inquiry, guint8 *state)
{
    state[0] = (guint8)inquiry->phase;
    for (guint coin = 0; coin < inquiry->coins; coin++)
        state[1 + coin] = (guint8)(inquiry->pan[coin] << PAN_SHIFT | inquiry->suspicion[coin]);
}

Inquiry coins_inquiry(const Position *position)
{
    return unpack(position->instance, position->state);
}

Inquiry inquiry_afresh(Inquiry inquiry)
{
    Inquiry fresh = {inquiry.coins, inquiry.told, inquiry.false_coin, inquiry.weight,
                     .phase = PHASE_LOADING};
    memset(fresh.suspicion, (int)fresh.told, fresh.coins);
    return fresh;
}

guint inquiry_cases(const Inquiry *inquiry)
{
    guint cases = 0;
    for (guint coin = 0; coin < inquiry->coins; coin++)
        cases += (inquiry->suspicion[coin] + 1U) / 2;
    return cases;
}

guint inquiry_coins_on(const Inquiry *inquiry, Pan pan)
{
    guint count = 0;
    for (guint coin = 0; coin < inquiry->coins; coin++)
        count += inquiry->pan[coin] == pan;
    return count;
}

Inquiry inquiry_after(Inquiry inquiry, Phase outcome)
{
    static const guint8 left_open[][3] = {
        [PHASE_LEFT_HEAVY] = {[LEFT_PAN] = HEAVIER, [RIGHT_PAN] = LIGHTER},
        [PHASE_BALANCED] = {[OFF_THE_PANS] = EITHER},
        [PHASE_RIGHT_HEAVY] = {[LEFT_PAN] = LIGHTER, [RIGHT_PAN] = HEAVIER},
    };
    inquiry.phase = outcome;
    for (guint coin = 0; coin < inquiry.coins; coin++)
        inquiry.suspicion[coin] &= left_open[outcome][inquiry.pan[coin]];
    return inquiry;
}

static guint cases_after(const Inquiry *inquiry, Phase outcome)
{
    Inquiry after = inquiry_after(*inquiry, outcome);
    return inquiry_cases(&after);
}

Phase inquiry_least_helpful(const Inquiry *inquiry)
{
    Phase worst = PHASE_LEFT_HEAVY;
    for (Phase outcome = PHASE_BALANCED; outcome <= PHASE_RIGHT_HEAVY; outcome++)
        if (cases_after(inquiry, outcome) > cases_after(inquiry, worst))
            worst = outcome;
    return worst;
}

/* A COINS_CHOOSE move holds the four counts of a Choice. */

static Move move_of(Choice choice)
{
    return ((choice.left[0] << BITS_OF_COUNT | choice.left[1]) << BITS_OF_COUNT | choice.right[0])
               << BITS_OF_COUNT |
           choice.right[1];
}

static Choice choice_of(Move move)
{
    const guint mask = (1 << BITS_OF_COUNT) - 1;
    return (Choice){{move >> 3 * BITS_OF_COUNT & mask, move >> 2 * BITS_OF_COUNT & mask},
                    {move >> BITS_OF_COUNT & mask, move & mask}};
}

enum { GENUINE_KIND = 2 };

static guint kind_of(Suspicion suspicion)
{
    return suspicion == GENUINE ? GENUINE_KIND : suspicion == LIGHTER;
}

typedef struct {
    guint of_kind[3];
    gboolean has_tipped; /* No coin may be either. */
} KindCounts;

static KindCounts count_kinds(const Inquiry *inquiry)
{
    KindCounts kinds = {.has_tipped = memchr(inquiry->suspicion, EITHER, inquiry->coins) == NULL};
    for (guint coin = 0; coin < inquiry->coins; coin++)
        kinds.of_kind[kind_of(inquiry->suspicion[coin])]++;
    return kinds;
}

static gboolean can_load(const KindCounts *kinds, Choice choice)
{
    guint left = choice.left[0] + choice.left[1], right = choice.right[0] + choice.right[1];
    return left > 0 && right <= left && left - right <= kinds->of_kind[GENUINE_KIND] &&
           choice.left[0] + choice.right[0] <= kinds->of_kind[0] &&
           choice.left[1] + choice.right[1] <= kinds->of_kind[1];
}

/* Rejects a weighing that mirrors another, or whose outcome is already known. */
static gboolean is_worth_trying(const KindCounts *kinds, Choice choice)
{
    gboolean even = choice.left[0] + choice.left[1] == choice.right[0] + choice.right[1];
    gboolean left_sinks =
        choice.left[0] == kinds->of_kind[0] && choice.right[1] == kinds->of_kind[1];
    gboolean right_sinks =
        choice.right[0] == kinds->of_kind[0] && choice.left[1] == kinds->of_kind[1];
    return !(even && choice.left[0] < choice.right[0]) &&
           !(kinds->has_tipped && (left_sinks || right_sinks));
}

/* Weighings with the fewest coins come first, so that the plan is as simple as possible. */
static guint list_choices(const Inquiry *inquiry, Move *moves)
{
    KindCounts kinds = count_kinds(inquiry);
    guint count = 0;
    for (guint size = 1; 2 * size <= inquiry->coins; size++)
        for (guint left = MIN(size, kinds.of_kind[0]) + 1; left-- > 0;)
            for (guint first = MIN(size, kinds.of_kind[0] - left) + 1; first-- > 0;)
                for (guint second = MIN(size - first, kinds.of_kind[1]) + 1; second-- > 0;) {
                    Choice choice = {{left, size - left}, {first, second}};
                    if (can_load(&kinds, choice) && is_worth_trying(&kinds, choice))
                        moves[count++] = move_of(choice);
                }
    return count;
}

static void load(Inquiry *inquiry, Choice choice)
{
    guint left[] = {choice.left[0], choice.left[1], 0};
    guint right[] = {choice.right[0], choice.right[1],
                     left[0] + left[1] - choice.right[0] - choice.right[1]};
    for (guint coin = 0; coin < inquiry->coins; coin++) {
        guint kind = kind_of(inquiry->suspicion[coin]);
        inquiry->pan[coin] = left[kind] > 0 ? LEFT_PAN : right[kind] > 0 ? RIGHT_PAN : OFF_THE_PANS;
        if (inquiry->pan[coin] != OFF_THE_PANS)
            (inquiry->pan[coin] == LEFT_PAN ? left : right)[kind]--;
    }
}

static gboolean is_and(G_GNUC_UNUSED const void *rules, const void *state)
{
    return *(const guint8 *)state == PHASE_CHOSEN;
}

static gboolean is_goal(G_GNUC_UNUSED const void *rules, const void *state)
{
    return *(const guint8 *)state == PHASE_NAMED;
}

static gboolean is_settled(const void *rules, const void *state)
{
    Inquiry inquiry = unpack(rules, state);
    return inquiry_cases(&inquiry) == 1;
}

static Move conclusion(const void *rules, const void *state)
{
    Inquiry inquiry = unpack(rules, state);
    guint coin = 0;
    while (inquiry.suspicion[coin] == GENUINE)
        coin++;
    return coins_name(coin, inquiry.suspicion[coin]);
}

/* Gives the outcome that the secret causes, or the worst one if Play has ruled the secret out. */
static Move outcome(const void *rules, const void *state)
{
    Inquiry inquiry = unpack(rules, state);
    for (Phase phase = PHASE_LEFT_HEAVY; phase <= PHASE_RIGHT_HEAVY; phase++)
        if (inquiry_after(inquiry, phase).suspicion[inquiry.false_coin] & inquiry.weight)
            return coins_weigh(phase);
    return coins_weigh(inquiry_least_helpful(&inquiry));
}

static const AndOr and_or = {is_and, is_settled, conclusion, outcome};

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    Inquiry inquiry = unpack(rules, state);
    guint count = 0;
    if (inquiry.phase != PHASE_CHOSEN)
        return inquiry_cases(&inquiry) > 1 ? list_choices(&inquiry, moves) : 0;
    for (Phase phase = PHASE_LEFT_HEAVY; phase <= PHASE_RIGHT_HEAVY; phase++)
        if (cases_after(&inquiry, phase) > 0)
            moves[count++] = coins_weigh(phase);
    return count;
}

static gboolean can_weigh(const Inquiry *inquiry, guint outcome)
{
    guint left = inquiry_coins_on(inquiry, LEFT_PAN);
    return left > 0 && left == inquiry_coins_on(inquiry, RIGHT_PAN) &&
           outcome >= PHASE_LEFT_HEAVY && outcome <= PHASE_RIGHT_HEAVY &&
           cases_after(inquiry, outcome) > 0;
}

static gboolean allows(const void *rules, const void *state, Move move)
{
    Inquiry inquiry = unpack(rules, state);
    KindCounts kinds = count_kinds(&inquiry);
    if (inquiry.phase == PHASE_NAMED)
        return FALSE;

    switch (coins_move_kind(move)) {
    case COINS_CHOOSE:
        return can_load(&kinds, choice_of(move));
    case COINS_PUT:
        return coins_move_coin(move) < inquiry.coins && coins_move_detail(move) <= RIGHT_PAN;
    case COINS_WEIGH:
        return can_weigh(&inquiry, coins_move_detail(move));
    case COINS_NAME:
        return inquiry_cases(&inquiry) == 1 && move == conclusion(rules, state);
    default:
        return move == coins_clear();
    }
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    Inquiry inquiry = unpack(rules, state);
    switch (coins_move_kind(move)) {
    case COINS_CHOOSE:
        load(&inquiry, choice_of(move));
        inquiry.phase = PHASE_CHOSEN;
        break;
    case COINS_PUT:
        inquiry.pan[coins_move_coin(move)] = (guint8)coins_move_detail(move);
        inquiry.phase = PHASE_LOADING;
        break;
    case COINS_WEIGH:
        inquiry = inquiry_after(inquiry, coins_move_detail(move));
        break;
    default:
        memset(inquiry.pan, OFF_THE_PANS, sizeof inquiry.pan);
        inquiry.phase = coins_move_kind(move) == COINS_NAME ? PHASE_NAMED : PHASE_LOADING;
    }
    pack(&inquiry, next);
}

static Cost cost(G_GNUC_UNUSED const void *rules, G_GNUC_UNUSED const void *state, Move move)
{
    return coins_move_kind(move) == COINS_WEIGH;
}

static Cost least_weighings(guint cases)
{
    Cost weighings = 0;
    for (guint told_apart = 1; told_apart < cases; told_apart *= 3)
        weighings++;
    return weighings;
}

static Cost estimate(const void *rules, const void *state)
{
    Inquiry inquiry = unpack(rules, state);
    if (inquiry.phase != PHASE_CHOSEN)
        return least_weighings(inquiry_cases(&inquiry));
    return 1 + least_weighings(cases_after(&inquiry, inquiry_least_helpful(&inquiry)));
}

static const Heuristic counting = {
    .id = "counting",
    .name = N_("Counting bound"),
    .summary = N_("A weighing has three outcomes, so w of them tell at most 3ʷ cases apart"),
    .admissible = TRUE,
    .estimate = estimate,
};
static const Heuristic *const heuristics[] = {&counting, NULL};

Position *coins_position_new(const Inquiry *inquiry)
{
    CoinsRules *rules = instance_new(&coins_puzzle, sizeof(CoinsRules));
    g_autoptr(Instance) instance = &rules->instance;
    guint8 state[1 + MOST_COINS];
    /* This bounds the ways to split one kind between the pans, taking the kinds as equal. */
    guint shares = (inquiry->coins / 2 + 2) * (inquiry->coins / 2 + 3) / 2;

    rules->fresh = inquiry_afresh(*inquiry);
    instance->problem = (Problem){
        .space =
            {
                .rules = rules,
                .state_size = 1 + inquiry->coins,
                .max_moves = shares * shares,
                .moves = list_moves,
                .apply = apply,
                .allows = allows,
            },
        .is_goal = is_goal,
        .and_or = &and_or,
        .cost = cost,
        .heuristics = heuristics,
        .default_heuristic = &counting,
    };
    pack(inquiry, state);
    return position_new(instance, state);
}

Position *coins_position_with_secret(const Inquiry *inquiry, guint coin, Suspicion weight)
{
    Inquiry fresh = inquiry_afresh(*inquiry);
    fresh.false_coin = coin;
    fresh.weight = weight;
    if (inquiry->suspicion[coin] & weight && inquiry_cases(inquiry) > 1)
        memcpy(fresh.suspicion, inquiry->suspicion, sizeof fresh.suspicion);
    return coins_position_new(&fresh);
}
