/* The sliding puzzle's pattern tables, from an empty cache of its own.
 *
 * Its arguments are files with a position on each line, for the blank-first goal: a number, the 16
 * or 25 tiles and the shortest length, with tabs between. They come beside seeded positions.
 * Without any, it takes the files in $EDAGARI_SLIDING_FILES, a list with colons between. */
#include "bench/scoreboard.h"
#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solver/patterns/pdb-cache.h"
#include "puzzles/sliding/solver/solvers.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>

enum { SEEDED = 100, RACED = 5 };

typedef struct {
    char *name;
    GPtrArray *starts;
    GArray *lengths; /* Of guint; 0 where it is not known. */
} Set;

static Set set_new(char *name)
{
    return (Set){name, g_ptr_array_new(), g_array_new(FALSE, TRUE, sizeof(guint))};
}

static Set seeded_set(guint width, guint height)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autoptr(Position) usual = sliding_of_size(width, height, "blank-first");
    Set set = set_new(g_strdup_printf("seeded %u×%u", width, height));
    while (set.starts->len < SEEDED)
        g_ptr_array_add(set.starts, position_puzzle(usual)->shuffle(usual, random));
    g_array_set_size(set.lengths, SEEDED);
    return set;
}

static Set read_set(const char *path)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        g_error("%s", error->message);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    Set set = set_new(g_path_get_basename(path));

    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        if (g_strv_length(fields) != 3)
            g_error("%s: a line needs a number, the tiles and a length", path);
        g_ptr_array_add(set.starts, sliding(fields[1], "blank-first"));
        g_array_append_val(set.lengths, (guint){(guint)g_ascii_strtoull(fields[2], NULL, 10)});
    }
    return set;
}

static guint wrong_lengths;

/* In seconds. A length that was not known is that of the first strategy to find it. */
static double time_set(const Set *set, guint count, const Strategy *strategy, Tables tables,
                       guint threads)
{
    gint64 started = g_get_monotonic_time();
    for (guint i = 0; i < MIN(count, set->starts->len); i++) {
        Query query = {strategy, {.tables = tables, .limits.threads = threads}};
        g_autoptr(Answer) answer = answer_find(set->starts->pdata[i], &query, NULL);
        guint *length = &g_array_index(set->lengths, guint, i);
        wrong_lengths +=
            !answer->result.optimal || (*length != 0 && *length != answer_length(answer));
        *length = answer_length(answer);
    }
    return milliseconds_since(started) / 1000;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static gboolean is_hard(const Set *set)
{
    return g_array_index(set->lengths, guint, 0) >= 75;
}

static void time_small_tables(const Set *set)
{
    pdb_cache_clear(NULL);
    double first = time_set(set, 1, &sliding_automatic, TABLES_SMALL, 0);
    pdb_cache_clear(NULL);
    printf("%s, small tables: the first in %.2f s and all in %.2f s, each from no cache;",
           set->name, first, time_set(set, G_MAXUINT, &sliding_automatic, TABLES_SMALL, 0));
    printf(" %.2f s loaded, on one thread\n",
           time_set(set, G_MAXUINT, &sliding_automatic, TABLES_SMALL, 1));
    score_at_most("The first position, from no cache", first, 1.5, "s");
}

static void time_large_tables(const Set *set)
{
    double one = time_set(set, G_MAXUINT, &sliding_automatic, TABLES_LARGE, 1);
    double two = time_set(set, G_MAXUINT, &sliding_automatic, TABLES_LARGE, 2);
    printf("%s, large tables: %.3f s on one thread, %.3f s on two\n", set->name, one, two);
    if (is_hard(set)) {
        score_at_most("A hard position, on two threads", two / set->starts->len, 1, "s");
        score_at_least("Two threads over one", one / two, 1.8, "times");
    }
}

static void time_other_boards(void)
{
    const guint sizes[][2] = {{3, 4}, {2, 6}, {2, 7}, {3, 5}, {5, 3}, {2, 8}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Set set = seeded_set(sizes[i][0], sizes[i][1]);
        g_autofree char *label = g_strdup_printf("A %s position, on one thread", set.name);
        printf("%s: the first in %.2f s, with its tables\n", set.name,
               time_set(&set, 1, &sliding_patterns, TABLES_SMALL, 1));
        score_at_most(label,
                      time_set(&set, SEEDED, &sliding_automatic, TABLES_SMALL, 1) * 1000 / SEEDED,
                      1000, "ms");
    }
}

static void time_counting(void)
{
    g_autoptr(Position) start = sliding("3 1 10 12/9 2 7 4/5 13 6 0/15 11 8 14", NULL);
    Query query = {&sliding_automatic, {.find = FIND_ALL, .limits.threads = 1}};
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_assert_cmpuint(answer->result.count, ==, 33);
    score_at_most("Listing 33 shortest solutions", answer->result.stats.seconds * 1000, 500, "ms");
}

static gboolean is_5x5(const Set *set)
{
    return sliding_rules(set->starts->pdata[0])->cells == 25;
}

static void time_5x5(const Set *set)
{
    printf("%s, large tables: the first in %.1f s, with its tables;", set->name,
           time_set(set, 1, &sliding_patterns, TABLES_LARGE, 1));
    printf(" all in %.1f s on one thread\n",
           time_set(set, G_MAXUINT, &sliding_patterns, TABLES_LARGE, 1));
}

static void time_sets(const GArray *sets)
{
    const Set *seeded = &g_array_index(sets, Set, 0);
    for (guint i = 0; i < sets->len; i++)
        if (!is_hard(&g_array_index(sets, Set, i)))
            time_small_tables(&g_array_index(sets, Set, i));
    time_counting();
    time_other_boards();
    score_at_most("Peak memory with the small tables", peak_megabytes(), 256, "MB");
    score_at_least("Small tables over linear conflict",
                   time_set(seeded, RACED, &sliding_fast_idastar, TABLES_SMALL, 1) /
                       time_set(seeded, RACED, &sliding_automatic, TABLES_SMALL, 1),
                   10, "times");

    score_at_most("Building the large tables",
                  time_set(seeded, 1, &sliding_automatic, TABLES_LARGE, 0), 30, "s");
    score_at_most("Peak memory with them", peak_megabytes(), 2000, "MB");
    for (guint i = 0; i < sets->len; i++)
        time_large_tables(&g_array_index(sets, Set, i));
}

int main(int argc, char **argv)
{
    g_autofree char *cache = g_dir_make_tmp("edagari-bench-XXXXXX", NULL);
    g_autofree char *folder = g_build_filename(cache, "edagari", NULL);
    const char *listed = g_getenv("EDAGARI_SLIDING_FILES");
    g_auto(GStrv) paths =
        argc > 1 ? g_strdupv(argv + 1) : g_strsplit(listed != NULL ? listed : "", ":", -1);
    GArray *sets = g_array_new(FALSE, FALSE, sizeof(Set));
    GArray *sets_5x5 = g_array_new(FALSE, FALSE, sizeof(Set));

    g_setenv("XDG_CACHE_HOME", cache, TRUE);
    Set set = seeded_set(4, 4);
    g_array_append_val(sets, set);
    for (char **path = paths; *path != NULL; path++) {
        set = read_set(*path);
        g_array_append_val(is_5x5(&set) ? sets_5x5 : sets, set);
    }
    time_sets(sets);
    for (guint i = 0; i < sets_5x5->len; i++)
        time_5x5(&g_array_index(sets_5x5, Set, i));
    score_at_most("Wrong lengths", wrong_lengths, 0, "");
    pdb_cache_clear(NULL);
    g_rmdir(folder);
    g_rmdir(cache);
    return scoreboard_status();
}
