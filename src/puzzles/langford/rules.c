#include "puzzles/langford/rules.h"

#include "puzzles/langford/langford.h"
#include "search/strategies/constraint/exact-cover.h"

#include <string.h>

static guint pairs_of(const void *rules)
{
    return ((const LangfordRules *)rules)->pairs;
}

static gsize state_size(guint pairs)
{
    return sizeof(guint64) + pairs * sizeof(Pair);
}

static guint64 slots_in_use(const void *state)
{
    guint64 slots = 0;
    memcpy(&slots, state, sizeof slots);
    return slots;
}

static Pair *pair_in(const void *state, guint card)
{
    return (Pair *)((const guint8 *)state + sizeof(guint64)) + card - 1;
}

static guint64 slots_of(Pair pair)
{
    return slot_bit(pair.left) | slot_bit(pair.right);
}

static void lay(void *state, guint card, Pair pair)
{
    guint64 slots = slots_in_use(state) | slots_of(pair);
    memcpy(state, &slots, sizeof slots);
    *pair_in(state, card) = pair;
}

void langford_pack(const CardRow *card_row, void *state)
{
    memset(state, 0, sizeof(guint64));
    for (guint card = 1; card <= card_row->pairs; card++)
        lay(state, card, card_row->of[card]);
}

CardRow langford_card_row_of_state(const void *rules, const void *state)
{
    CardRow card_row = {.pairs = pairs_of(rules)};
    memcpy(&card_row.of[1], pair_in(state, 1), card_row.pairs * sizeof(Pair));
    return card_row;
}

CardRow langford_card_row(const Position *position)
{
    return langford_card_row_of_state(position->instance, position->state);
}

guint card_row_card_at(const CardRow *card_row, guint slot)
{
    for (guint card = 1; card <= card_row->pairs; card++)
        if (card_row->of[card].left == slot || card_row->of[card].right == slot)
            return card;
    return 0;
}

/* Whether a pair can be laid at `wanted`, which must include its lone card if it has one. */
static gboolean is_open_to(Pair laid, Pair wanted)
{
    return laid.right == 0 &&
           (laid.left == 0 || laid.left == wanted.left || laid.left == wanted.right);
}

/* The candidates are the pairs that could start in the first slot that no complete pair holds. */
static guint candidates(const void *rules, const void *state, Move *moves)
{
    guint64 held = 0;
    guint count = 0, slot = 1;
    for (guint card = 1; card <= pairs_of(rules); card++)
        held |= pair_in(state, card)->right != 0 ? slots_of(*pair_in(state, card)) : 0;
    while (held & slot_bit(slot))
        slot++;
    for (guint card = 1; card <= pairs_of(rules); card++)
        if (is_open_to(*pair_in(state, card), langford_move_pair(langford_move(card, slot))))
            moves[count++] = langford_move(card, slot);
    return count;
}

static gboolean fits(const void *rules, const void *state, Move move)
{
    Pair laid = *pair_in(state, langford_move_card(move)), wanted = langford_move_pair(move);
    return wanted.right <= 2 * pairs_of(rules) && is_open_to(laid, wanted) &&
           (slots_of(wanted) & slots_in_use(state) & ~slots_of(laid)) == 0;
}

static gboolean is_consistent(const void *rules, const void *state)
{
    int cards = 0;
    for (guint card = 1; card <= pairs_of(rules); card++) {
        Pair pair = *pair_in(state, card);
        if (pair.right != 0 &&
            (pair.right != pair.left + card + 1 || pair.right > 2 * pairs_of(rules)))
            return FALSE;
        cards += (pair.left != 0) + (pair.right != 0);
    }
    return cards == __builtin_popcountll(slots_in_use(state));
}

static gboolean is_complete(const void *rules, const void *state)
{
    for (guint card = pairs_of(rules); card >= 1; card--)
        if (pair_in(state, card)->right == 0)
            return FALSE;
    return TRUE;
}

/* No row is its own reversal, as the two 1s cannot lie evenly about the middle. */
static gboolean is_representative(const void *rules, const void *start, const void *solution)
{
    guint ends = 2 * pairs_of(rules) + 1;
    for (guint card = 1; card <= pairs_of(rules); card++) {
        Pair pair = *pair_in(solution, card);
        guint64 reversed = slot_bit(ends - pair.left) | slot_bit(ends - pair.right);
        if (slots_of(*pair_in(start, card)) & ~reversed)
            return TRUE;
    }
    return pair_in(solution, 1)->left + pair_in(solution, 1)->right < (int)ends;
}

/* The items are the slots, and after them the numbers. */
static void pose_cover(const void *rules, const void *state, ExactCover *cover)
{
    guint slots = 2 * pairs_of(rules);
    for (guint slot = 1; slot <= slots; slot++)
        if (!(slots_in_use(state) & slot_bit(slot)))
            exact_cover_require(cover, slot);
    for (guint card = 1; card <= pairs_of(rules); card++) {
        if (pair_in(state, card)->right == 0)
            exact_cover_require(cover, slots + card);
        for (guint left = 1; left <= slots; left++)
            if (fits(rules, state, langford_move(card, left)))
                exact_cover_offer(cover, langford_move(card, left),
                                  (guint[]){left, left + card + 1, slots + card}, 3);
    }
}

static const Constraints constraints = {
    .candidates = candidates,
    .fits = fits,
    .is_consistent = is_consistent,
    .is_complete = is_complete,
    .is_representative = is_representative,
    .pose_cover = pose_cover,
    .counter = &langford_godfrey,
};

static gboolean allows(const void *rules, const void *state, Move move)
{
    guint card = langford_move_card(move), left = langford_move_pair(move).left;
    if (card < 1 || card > pairs_of(rules) || left < 1 || left > 2 * pairs_of(rules))
        return FALSE;
    return move & LANGFORD_LIFT ? pair_in(state, card)->left == left : fits(rules, state, move);
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    if (move & LANGFORD_LIFT) {
        CardRow card_row = langford_card_row_of_state(rules, state);
        card_row.of[langford_move_card(move)] = (Pair){0};
        langford_pack(&card_row, next);
    } else {
        memcpy(next, state, state_size(pairs_of(rules)));
        lay(next, langford_move_card(move), langford_move_pair(move));
    }
}

Position *langford_position_new(const CardRow *card_row)
{
    LangfordRules *rules = instance_new(&langford_puzzle, sizeof(LangfordRules));
    g_autoptr(Instance) instance = &rules->instance;
    g_autofree void *state = g_malloc(state_size(card_row->pairs));

    rules->pairs = card_row->pairs;
    StateSpace space = {.state_size = state_size(rules->pairs),
                        .max_moves = rules->pairs,
                        .apply = apply,
                        .allows = allows};
    instance_set_constraints(instance, space, &constraints);
    langford_pack(card_row, state);
    return position_new(instance, state);
}
