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
static Belief unpack(const void *rules, const void *data)
{
    const guint8 *state = data;
    Belief belief = ((const CoinsRules *)rules)->fresh;
    belief.phase = state[0];
    for (guint coin = 0; coin < belief.coins; coin++) {
        belief.suspicion[coin] = state[1 + coin] & EITHER;
        belief.pan[coin] = state[1 + coin] >> PAN_SHIFT;
    }
    return belief;
}

static void pack(const Belief *belief, guint8 *state)
{
    state[0] = (guint8)belief->phase;
    for (guint coin = 0; coin < belief->coins; coin++)
        state[1 + coin] = (guint8)(belief->pan[coin] << PAN_SHIFT | belief->suspicion[coin]);
}

Belief coins_belief(const Position *position)
{
    return unpack(position->instance, position->state);
}

Belief belief_afresh(Belief belief)
{
    Belief fresh = {belief.coins, belief.known_weight, belief.false_coin, belief.weight,
                    .phase = PHASE_LOADING};
    memset(fresh.suspicion, (int)fresh.known_weight, fresh.coins);
    return fresh;
}

guint belief_cases(const Belief *belief)
{
    guint cases = 0;
    for (guint coin = 0; coin < belief->coins; coin++)
        cases += (belief->suspicion[coin] + 1U) / 2;
    return cases;
}

guint belief_coins_on(const Belief *belief, Pan pan)
{
    guint count = 0;
    for (guint coin = 0; coin < belief->coins; coin++)
        count += belief->pan[coin] == pan;
    return count;
}

Belief belief_after(Belief belief, Phase outcome)
{
    static const guint8 left_open[][3] = {
        [PHASE_LEFT_HEAVY] = {[LEFT_PAN] = HEAVIER, [RIGHT_PAN] = LIGHTER},
        [PHASE_BALANCED] = {[OFF_THE_PANS] = EITHER},
        [PHASE_RIGHT_HEAVY] = {[LEFT_PAN] = LIGHTER, [RIGHT_PAN] = HEAVIER},
    };
    belief.phase = outcome;
    for (guint coin = 0; coin < belief.coins; coin++)
        belief.suspicion[coin] &= left_open[outcome][belief.pan[coin]];
    return belief;
}

static guint cases_after(const Belief *belief, Phase outcome)
{
    Belief after = belief_after(*belief, outcome);
    return belief_cases(&after);
}

Phase belief_least_helpful(const Belief *belief)
{
    Phase worst = PHASE_LEFT_HEAVY;
    for (Phase outcome = PHASE_BALANCED; outcome <= PHASE_RIGHT_HEAVY; outcome++)
        if (cases_after(belief, outcome) > cases_after(belief, worst))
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

static KindCounts count_kinds(const Belief *belief)
{
    KindCounts kinds = {.has_tipped = memchr(belief->suspicion, EITHER, belief->coins) == NULL};
    for (guint coin = 0; coin < belief->coins; coin++)
        kinds.of_kind[kind_of(belief->suspicion[coin])]++;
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
static guint list_choices(const Belief *belief, Move *moves)
{
    KindCounts kinds = count_kinds(belief);
    guint count = 0;
    for (guint size = 1; 2 * size <= belief->coins; size++)
        for (guint left = MIN(size, kinds.of_kind[0]) + 1; left-- > 0;)
            for (guint first = MIN(size, kinds.of_kind[0] - left) + 1; first-- > 0;)
                for (guint second = MIN(size - first, kinds.of_kind[1]) + 1; second-- > 0;) {
                    Choice choice = {{left, size - left}, {first, second}};
                    if (can_load(&kinds, choice) && is_worth_trying(&kinds, choice))
                        moves[count++] = move_of(choice);
                }
    return count;
}

static void load(Belief *belief, Choice choice)
{
    guint left[] = {choice.left[0], choice.left[1], 0};
    guint right[] = {choice.right[0], choice.right[1],
                     left[0] + left[1] - choice.right[0] - choice.right[1]};
    for (guint coin = 0; coin < belief->coins; coin++) {
        guint kind = kind_of(belief->suspicion[coin]);
        belief->pan[coin] = left[kind] > 0 ? LEFT_PAN : right[kind] > 0 ? RIGHT_PAN : OFF_THE_PANS;
        if (belief->pan[coin] != OFF_THE_PANS)
            (belief->pan[coin] == LEFT_PAN ? left : right)[kind]--;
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
    Belief belief = unpack(rules, state);
    return belief_cases(&belief) == 1;
}

static Move conclusion(const void *rules, const void *state)
{
    Belief belief = unpack(rules, state);
    guint coin = 0;
    while (belief.suspicion[coin] == GENUINE)
        coin++;
    return coins_name(coin, belief.suspicion[coin]);
}

/* Gives the outcome that the secret causes, or the worst one if Play has ruled the secret out. */
static Move outcome(const void *rules, const void *state)
{
    Belief belief = unpack(rules, state);
    for (Phase phase = PHASE_LEFT_HEAVY; phase <= PHASE_RIGHT_HEAVY; phase++)
        if (belief_after(belief, phase).suspicion[belief.false_coin] & belief.weight)
            return coins_weigh(phase);
    return coins_weigh(belief_least_helpful(&belief));
}

static const AndOr and_or = {is_and, is_settled, conclusion, outcome};

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    Belief belief = unpack(rules, state);
    guint count = 0;
    if (belief.phase != PHASE_CHOSEN)
        return belief_cases(&belief) > 1 ? list_choices(&belief, moves) : 0;
    for (Phase phase = PHASE_LEFT_HEAVY; phase <= PHASE_RIGHT_HEAVY; phase++)
        if (cases_after(&belief, phase) > 0)
            moves[count++] = coins_weigh(phase);
    return count;
}

static gboolean can_weigh(const Belief *belief, guint outcome)
{
    guint left = belief_coins_on(belief, LEFT_PAN);
    return left > 0 && left == belief_coins_on(belief, RIGHT_PAN) && outcome >= PHASE_LEFT_HEAVY &&
           outcome <= PHASE_RIGHT_HEAVY && cases_after(belief, outcome) > 0;
}

static gboolean allows(const void *rules, const void *state, Move move)
{
    Belief belief = unpack(rules, state);
    KindCounts kinds = count_kinds(&belief);
    if (belief.phase == PHASE_NAMED)
        return FALSE;

    switch (coins_move_kind(move)) {
    case COINS_CHOOSE:
        return can_load(&kinds, choice_of(move));
    case COINS_PUT:
        return coins_move_coin(move) < belief.coins && coins_move_detail(move) <= RIGHT_PAN;
    case COINS_WEIGH:
        return can_weigh(&belief, coins_move_detail(move));
    case COINS_NAME:
        return belief_cases(&belief) == 1 && move == conclusion(rules, state);
    default:
        return move == coins_clear();
    }
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    Belief belief = unpack(rules, state);
    switch (coins_move_kind(move)) {
    case COINS_CHOOSE:
        load(&belief, choice_of(move));
        belief.phase = PHASE_CHOSEN;
        break;
    case COINS_PUT:
        belief.pan[coins_move_coin(move)] = (guint8)coins_move_detail(move);
        belief.phase = PHASE_LOADING;
        break;
    case COINS_WEIGH:
        belief = belief_after(belief, coins_move_detail(move));
        break;
    default:
        memset(belief.pan, OFF_THE_PANS, sizeof belief.pan);
        belief.phase = coins_move_kind(move) == COINS_NAME ? PHASE_NAMED : PHASE_LOADING;
    }
    pack(&belief, next);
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
    Belief belief = unpack(rules, state);
    if (belief.phase != PHASE_CHOSEN)
        return least_weighings(belief_cases(&belief));
    return 1 + least_weighings(cases_after(&belief, belief_least_helpful(&belief)));
}

static const Heuristic counting = {
    .id = "counting",
    .name = N_("Counting bound"),
    .summary = N_("A weighing has three outcomes, so w of them tell at most 3ʷ cases apart"),
    .admissible = TRUE,
    .estimate = estimate,
};
static const Heuristic *const heuristics[] = {&counting, NULL};

Position *coins_position_new(const Belief *belief)
{
    CoinsRules *rules = instance_new(&coins_puzzle, sizeof(CoinsRules));
    g_autoptr(Instance) instance = &rules->instance;
    guint8 state[1 + MOST_COINS];
    /* This bounds the ways to split one kind between the pans, taking the kinds as equal. */
    guint shares = (belief->coins / 2 + 2) * (belief->coins / 2 + 3) / 2;

    rules->fresh = belief_afresh(*belief);
    instance->problem = (Problem){
        .space =
            {
                .rules = rules,
                .state_size = 1 + belief->coins,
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
    pack(belief, state);
    return position_new(instance, state);
}

Position *coins_position_with_secret(const Belief *belief, guint coin, Suspicion weight)
{
    Belief fresh = belief_afresh(*belief);
    fresh.false_coin = coin;
    fresh.weight = weight;
    if (belief->suspicion[coin] & weight && belief_cases(belief) > 1)
        memcpy(fresh.suspicion, belief->suspicion, sizeof fresh.suspicion);
    return coins_position_new(&fresh);
}
