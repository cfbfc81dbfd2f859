/* Backtracking on a bit mask of free slots. It starts with the pair that has fewest places. */
#include "puzzles/langford/rules.h"
#include "search/constraints.h"

#include <glib/gi18n.h>

#define PAIRS_OF_PROGRESS 4

typedef struct {
    Search *search;
    const Problem *problem;
    const void *start;
    guint count;               /* How many pairs are left to lay. */
    guint cards[MOST_PAIRS];   /* The number on each of those pairs. */
    guint64 lefts[MOST_PAIRS]; /* The slots where the start allows its left card. */
    guint64 lone[MOST_PAIRS];  /* The slot of its lone card, if it has one. */
    Move moves[MOST_PAIRS];
    CardRow card_row;
    void *solution;
} Counter;

static void note_solution(Counter *counter)
{
    for (guint i = 0; i < counter->count; i++)
        counter->card_row.of[counter->cards[i]] = langford_move_pair(counter->moves[i]);
    langford_pack(&counter->card_row, counter->solution);
    constraints_note_solution(counter->search, counter->problem, counter->start, counter->solution,
                              counter->moves, counter->count);
}

static guint64 open_lefts(const Counter *counter, guint laid, guint64 free)
{
    guint64 usable = free | counter->lone[laid];
    return counter->lefts[laid] & usable & usable >> (counter->cards[laid] + 1);
}

/* `share` is this branch's part of the progress, and 0 below the levels that report it. */
static void fill(Counter *counter, guint laid, guint64 free, double share)
{
    Search *search = counter->search;
    guint64 lefts = laid < counter->count ? open_lefts(counter, laid, free) : 0;
    double each = laid < PAIRS_OF_PROGRESS && lefts != 0 ? share / __builtin_popcountll(lefts) : 0;

    if (laid == counter->count)
        note_solution(counter);
    else if (!search_expand(search))
        return;
    for (; lefts != 0 && search_is_running(search); lefts &= lefts - 1) {
        guint64 left = lefts & -lefts;
        counter->moves[laid] = langford_move(counter->cards[laid], __builtin_ctzll(lefts) + 1);
        search->result.stats.generated++;
        fill(counter, laid + 1, free & ~(left | left << (counter->cards[laid] + 1)), each);
    }
    if (each == 0 && share > 0)
        search->done += share;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const void *rules = problem->space.rules;
    Counter counter = {search, problem, start, .card_row = langford_card_row_of_state(rules, start),
                       .solution = search_scratch(search, problem->space.state_size, NULL)};
    guint64 free = G_MAXUINT64;

    for (guint card = counter.card_row.pairs; card >= 1; card--) {
        Pair pair = counter.card_row.of[card];
        free &= ~(slot_bit(pair.left) | slot_bit(pair.right));
        if (pair.right != 0)
            continue;
        for (guint left = 1; left <= 2 * counter.card_row.pairs; left++)
            if (problem->constraints->fits(rules, start, langford_move(card, left)))
                counter.lefts[counter.count] |= slot_bit(left);
        counter.lone[counter.count] = slot_bit(pair.left);
        counter.cards[counter.count++] = card;
    }
    search_count_stored(search, counter.count);
    if (problem->constraints->is_consistent(rules, start))
        fill(&counter, 0, free, 1);
    constraints_conclude(search);
}

const Strategy langford_bitmask = {
    .id = "bitmask",
    .name = N_("Backtracking on bits"),
    .summary = N_("Finds all the places that fit at once, with bit masks"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .run = run,
};
