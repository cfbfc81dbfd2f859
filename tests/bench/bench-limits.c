/* Every strategy on every puzzle at its largest, short of memory and told to stop. Each trial runs
 * in a process of its own. An argument keeps only the cases whose names contain it. */
#include "bench/scoreboard.h"
#include "bench/trial.h"
#include "contract/contract.h"
#include "study/recording/recording.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

enum { BUDGET = 64, STOP_TARGET = 50, SEED = 9 };

typedef struct {
    guint trials;
    guint failures;
    double resident;
    double stop_cpu;
    double stop_wall;
    double poll_gap;
} Worst;

static Worst plain, traced, large_tables;
static const char *filter = "";

/* Sets each numeric option to the largest value that the other options allow, and shuffles. */
static Position *largest_position(const Puzzle *puzzle, GRand *random)
{
    g_autoptr(Position) position = puzzle->create(NULL, NULL, NULL);
    for (const PuzzleOption *option = puzzle->options; option->get != NULL; option++) {
        if (option->kind != OPTION_NUMBER && option->kind != OPTION_SIZE)
            continue;
        Position *larger = NULL;
        for (guint most = option->maximum; larger == NULL && most > option->minimum; most--) {
            g_autofree char *value = option->kind == OPTION_SIZE
                                         ? g_strdup_printf("%ux%u", most, most)
                                         : g_strdup_printf("%u", most);
            larger = option->set(position, value, NULL);
        }
        if (larger != NULL) {
            position_unref(position);
            position = larger;
        }
    }
    return puzzle->shuffle != NULL ? puzzle->shuffle(position, random) : position_ref(position);
}

static Outcome attempt(const char *name, const Position *start, const Query *query, Trial trial)
{
    Outcome outcome = trial_run(start, query, trial);
    Worst *worst = query->options.traced                   ? &traced
                   : query->options.tables == TABLES_LARGE ? &large_tables
                                                           : &plain;
    g_autofree char *conditions =
        trial.address_space > 0 ? g_strdup_printf("cap +%u MiB", trial.address_space)
        : trial.budget > 0      ? g_strdup_printf("budget %u MiB", trial.budget)
                                : g_strdup_printf("stop at %.0f ms", trial.stop_after);

    printf("%-58s %-15s %4.0f MiB, poll gap %3.0f, Stop %3.0f (%3.0f wall) ms: %s\n", name,
           conditions, outcome.resident, outcome.poll_gap, outcome.stop_cpu, outcome.stop_wall,
           outcome.finished ? outcome.message : "FAILED");
    worst->trials++;
    worst->failures += !outcome.finished;
    worst->resident = MAX(worst->resident, trial.budget > 0 ? outcome.resident : 0);
    worst->stop_cpu = MAX(worst->stop_cpu, outcome.stop_cpu);
    worst->stop_wall = MAX(worst->stop_wall, outcome.stop_wall);
    worst->poll_gap = MAX(worst->poll_gap, outcome.poll_gap);
    return outcome;
}

/* Returns FALSE if the search ran and found no solution within the memory budget. */
static gboolean try_case(const char *label, const Position *start, Query query, const char *variant)
{
    g_autofree char *name = g_strjoin(" ", label, query.strategy->id, variant, NULL);
    double stop_after = query.options.tables == TABLES_LARGE ? 60000 : 2500;
    if (strstr(name, filter) == NULL)
        return TRUE;

    Outcome first =
        attempt(name, start, &query, (Trial){.budget = BUDGET, .stop_after = stop_after});
    attempt(name, start, &query, (Trial){.address_space = 4, .stop_after = 30});
    if (first.resident > 4 || first.used_threads)
        attempt(name, start, &query,
                (Trial){.address_space = 40, .stop_after = stop_after, .single_threaded = TRUE});
    if (first.resident > 30)
        attempt(name, start, &query, (Trial){.address_space = 128, .stop_after = stop_after});
    if (first.cpu > 20) {
        attempt(name, start, &query, (Trial){.stop_after = 5});
        attempt(name, start, &query, (Trial){.stop_after = first.cpu / 3});
    }
    return first.solved;
}

static void try_strategies(const char *label, Position *taken)
{
    g_autoptr(Position) start = taken;
    g_autoptr(GPtrArray) strategies = position_strategies(start);

    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        gboolean solved = try_case(label, start, (Query){.strategy = strategy}, "first");
        /* Counting and listing start only after a first solution is found. */
        if (strategy_supports_find(strategy) && (solved || strategy->finds_all)) {
            try_case(label, start, (Query){strategy, {.find = FIND_ALL}}, "all");
            try_case(label, start, (Query){strategy, {.find = FIND_COUNT}}, "count");
        }
        if (strategy->pseudocode != NULL)
            try_case(label, start, recording_query(start, &(Query){.strategy = strategy}, NULL),
                     "traced");
        if (strategy->supported_options & SUPPORTS_TABLES &&
            strategy != position_puzzle(start)->solvers.automatic)
            try_case(label, start, (Query){strategy, {.tables = TABLES_LARGE}}, "large tables");
    }
}

static void try_hard_positions(const Puzzle *puzzle, GRand *random)
{
    const Contract *contract = contract_of(puzzle);
    if (contract->make_largest != NULL) {
        g_autofree char *label = g_strconcat(puzzle->id, " at its largest", NULL);
        try_strategies(label, contract->make_largest(random));
    }
    for (const PositionSpec *spec = contract->hard_positions; position_spec_is_set(spec); spec++) {
        g_autofree char *label = g_strjoin(" ", puzzle->id, spec->settings, NULL);
        try_strategies(label, position_of_spec(puzzle, spec));
    }
}

static void score(const char *what, const Worst *worst, double resident)
{
    if (worst->trials == 0)
        return;
    printf("\n%s: %u trials; Stop took at most %.0f ms by the wall clock\n", what, worst->trials,
           worst->stop_wall);
    score_at_most("Trials that crashed or hung", worst->failures, 0, "");
    score_at_most("Growth of the resident size under the budget", worst->resident, resident, "MiB");
    score_at_most("From Stop to the answer, processor time", worst->stop_cpu, STOP_TARGET, "ms");
    score_at_most("Longest stretch with no look at Stop", worst->poll_gap, STOP_TARGET, "ms");
}

int main(int argc, char **argv)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autofree char *cache = g_dir_make_tmp("edagari-limits-XXXXXX", NULL);
    g_autofree char *tables = g_build_filename(cache, "edagari", NULL);
    g_setenv("XDG_CACHE_HOME", cache, TRUE);
    filter = argc > 1 ? argv[1] : "";

    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        try_strategies(entry->puzzle->id, largest_position(entry->puzzle, random));
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        try_hard_positions(entry->puzzle, random);
    g_rmdir(tables);
    g_rmdir(cache);

    score("Searches", &plain, 1.25 * BUDGET);
    score("Recordings", &traced, 2.5 * TRACE_MEBIBYTES);
    score("Large pattern tables", &large_tables, 400);
    return scoreboard_status();
}
