/* Counts an empty row by the sum of signed-sum.c, and leaves all other work to backtracking. */
#include "puzzles/langford/rules.h"
#include "puzzles/langford/solver/block.h"
#include "puzzles/langford/solver/signed-sum.h"
#include "search/constraints.h"

#include <glib/gi18n.h>

static guint pairs_of(const Problem *problem)
{
    return ((const LangfordRules *)problem->space.rules)->pairs;
}

static gboolean applies(const Problem *problem)
{
    return pairs_of(problem) <= MOST_SUMMED;
}

static gboolean is_empty(const CardRow *card_row)
{
    for (guint card = 1; card <= card_row->pairs; card++)
        if (card_row->of[card].left != 0)
            return FALSE;
    return TRUE;
}

static gboolean suits(const Problem *problem, const void *start, const SearchOptions *options)
{
    CardRow card_row = langford_card_row_of_state(problem->space.rules, start);
    return options->find == FIND_COUNT && applies(problem) && is_empty(&card_row);
}

/* The sum tells how many rows there are, but shows none of them. */
static void list_one_row(const Problem *problem, const void *start, Search *search)
{
    g_autoptr(Search) subsearch = search_new_subsearch(search);
    strategy_run(&langford_bitmask, problem, start, subsearch);
    search_end_subsearch(search, subsearch);
    if (search_is_running(search))
        search_list_solution(search, g_array_ref(subsearch->result.moves));
}

static void run(const Problem *problem, const void *start, Search *search)
{
    if (!suits(problem, start, &search->options)) {
        strategy_run(&langford_bitmask, problem, start, search);
        return;
    }

    if (!signed_sum_cancels(pairs_of(problem)))
        list_one_row(problem, start, search);
    guint64 count = signed_sum_count_rows(search, pairs_of(problem));
    if (search_is_running(search)) {
        search->result.count = count;
        search->result.distinct = count / 2; /* No row is its own reversal. */
    }
    search->result.count = MAX(search->result.count, search->result.solutions->len);
    constraints_conclude(search);
}

const Strategy langford_godfrey = {
    .id = "godfrey",
    .name = N_("Godfrey’s sum"),
    .summary = N_("Counts an empty row by algebra, and otherwise backtracks on bits"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .work = N_("terms added"),
    .applies = applies,
    .suits = suits,
    .run = run,
};
