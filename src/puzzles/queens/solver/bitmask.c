/* Backtracking row by row, with the current row's attacked squares in three bit masks. */
#include "puzzles/queens/solver/bitmask.h"

#include "puzzles/queens/rules.h"
#include "search/constraints.h"

#include <glib/gi18n.h>

#define ROWS_OF_PROGRESS 5

typedef struct {
    Search *search;
    const Problem *problem;
    const guint8 *start;
    guint size;
    guint64 open[MOST_QUEENS]; /* The squares of each row that the start allows. */
    guint8 columns[MOST_QUEENS];
} Counter;

static void note_solution(Counter *counter)
{
    Move moves[MOST_QUEENS];
    guint count = 0;
    for (guint row = 0; row < counter->size; row++)
        if (counter->start[row] == 0)
            moves[count++] = queens_move(row, counter->columns[row] - 1);
    /* A solution's columns are enough here, without the rest of a state. */
    constraints_note_solution(counter->search, counter->problem, counter->start, counter->columns,
                              moves, count);
}

/* `share` is this branch's part of the progress, and 0 below the rows that report it. */
static void fill(Counter *counter, guint row, guint64 columns, guint64 rising, guint64 falling,
                 double share)
{
    Search *search = counter->search;
    guint64 safe = row < counter->size ? counter->open[row] & ~(columns | rising | falling) : 0;
    double each = row < ROWS_OF_PROGRESS && safe != 0 ? share / __builtin_popcountll(safe) : 0;

    if (row == counter->size)
        note_solution(counter);
    else if (!search_expand(search))
        return;
    for (; safe != 0 && search_is_running(search); safe &= safe - 1) {
        guint64 queen = safe & -safe;
        counter->columns[row] = (guint8)(__builtin_ctzll(safe) + 1);
        search->result.stats.generated += counter->start[row] == 0;
        fill(counter, row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1,
             each);
    }
    if (each == 0 && share > 0)
        search->done += share;
}

guint64 queens_open_columns(guint size, const guint8 *state, guint row)
{
    guint64 open = 0;
    for (guint column = 0; column < size; column++)
        if ((state[row] == 0 || state[row] == column + 1) &&
            queens_attacker(size, state, row, column) == size)
            open |= (guint64)1 << column;
    return open;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const void *rules = problem->space.rules;
    Counter counter = {search, problem, start, .size = ((const QueensRules *)rules)->size};

    for (guint row = 0; row < counter.size; row++)
        counter.open[row] = queens_open_columns(counter.size, start, row);
    search_count_stored(search, counter.size);
    fill(&counter, 0, 0, 0, 0, 1);
    constraints_conclude(search);
}

const Strategy queens_bitmask = {
    .id = "bitmask",
    .name = N_("Backtracking on bits"),
    .summary = N_("Finds all the places that fit at once, with bit masks"),
    CONSTRAINT_STRATEGY,
    .supported_options = SUPPORTS_MIRRORS,
    .run = run,
};
