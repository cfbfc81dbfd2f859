/* Counts rows by the sum of signed-sum.c. Backtracking lists them, and counts small cases. */
#include "puzzles/langford/rules.h"
#include "puzzles/langford/solver/block.h"
#include "puzzles/langford/solver/signed-sum.h"
#include "search/constraints.h"

#include <glib/gi18n.h>

/* With fewer numbers missing than these, backtracking counts as fast, or the list has every row. */
enum { LEAST_COUNTED = 10, LEAST_LISTED = 12 };

static guint pairs_of(const Problem *problem)
{
    return ((const LangfordRules *)problem->space.rules)->pairs;
}

static gboolean applies(const Problem *problem)
{
    return pairs_of(problem) <= MOST_SUMMED;
}

/* How many numbers have no card in the row. */
static guint count_missing(const CardRow *card_row)
{
    guint missing = 0;
    for (guint card = 1; card <= card_row->pairs; card++)
        missing += card_row->of[card].left == 0;
    return missing;
}

static gboolean suits(const Problem *problem, const void *start, const SearchOptions *options)
{
    CardRow card_row = langford_card_row_of_state(problem->space.rules, start);
    guint least = options->find == FIND_ALL ? LEAST_LISTED : MIN(LEAST_COUNTED, card_row.pairs);
    return options->find != FIND_FIRST && applies(problem) && count_missing(&card_row) >= least;
}

static gboolean is_free(const CardRow *card_row, int slot)
{
    return slot >= 1 && slot <= 2 * (int)card_row->pairs && card_row_card_at(card_row, slot) == 0;
}

/* Lists each way to lay the partners of the lone cards, from `card` up. */
static void list_pairings(CardRow card_row, guint card, GArray *pairings)
{
    while (card <= card_row.pairs && (card_row.of[card].left == 0 || card_row.of[card].right != 0))
        card++;
    if (card > card_row.pairs) {
        g_array_append_val(pairings, card_row);
        return;
    }
    int lone = card_row.of[card].left;
    for (int side = -1; side <= 1; side += 2) {
        int partner = lone + side * (int)(card + 1);
        if (!is_free(&card_row, partner))
            continue;
        CardRow paired = card_row;
        paired.of[card] = (Pair){(guint8)MIN(lone, partner), (guint8)MAX(lone, partner)};
        list_pairings(paired, card + 1, pairings);
    }
}

static gboolean is_own_reversal(const CardRow *card_row)
{
    for (guint card = 1; card <= card_row->pairs; card++) {
        Pair pair = card_row->of[card];
        if (pair.left != 0 && pair.left + pair.right != 2 * (int)card_row->pairs + 1)
            return FALSE;
    }
    return TRUE;
}

/* A row's reversal keeps the given cards only if each of their pairs lies evenly about the middle.
 * Those rows come in twos, as no whole row is its own reversal. */
static void count_rows(const Problem *problem, const void *start, Search *search)
{
    SearchResult *result = &search->result;
    g_autoptr(GArray) pairings = g_array_new(FALSE, FALSE, sizeof(CardRow));
    guint64 count = 0, distinct = 0;

    list_pairings(langford_card_row_of_state(problem->space.rules, start), 1, pairings);
    search->done = 0;
    for (guint i = 0; i < pairings->len && search_is_running(search); i++) {
        const CardRow *given = &g_array_index(pairings, CardRow, i);
        guint64 rows = signed_sum_count_rows(search, given, 1.0 / pairings->len);
        count += rows;
        distinct += is_own_reversal(given) ? rows / 2 : rows;
        /* Until the last sum is done, the listing may have found more. */
        result->count = MAX(result->count, count);
        result->distinct = MAX(result->distinct, distinct);
    }
    constraints_conclude(search);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    if (!suits(problem, start, &search->options))
        strategy_run(&langford_bitmask, problem, start, search);
    else if (signed_sum_cancels(pairs_of(problem)))
        search_unsolvable(search);
    else if (constraints_fill_list(&langford_bitmask, problem, start, search))
        count_rows(problem, start, search);
}

const Strategy langford_godfrey = {
    .id = "godfrey",
    .name = N_("Godfrey’s sum"),
    .summary = N_("Counts the rows by algebra, and lists them by backtracking on bits"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .work = N_("terms added"),
    .applies = applies,
    .suits = suits,
    .run = run,
};
