/* The length of Automatic's solutions on boards that are too large to prove.
 *
 * Usage: bench-large-boards [BOARDS [FOLDER]]. It solves BOARDS seeded positions of each size or,
 * for the published sets that FOLDER holds, their first BOARDS. A line of a set has a number, the
 * tiles and a length, with tabs between. */
#include "bench/scoreboard.h"
#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solvability.h"
#include "support/fixtures.h"

#include <stdio.h>
#include <time.h>

enum { USUAL_BOARDS = 4 };

typedef struct {
    const char *file;
    const char *goal;
    double most_moves; /* The target for the mean over the whole set. */
} Published;

static const Published published[] = {
    {"korf-felner-50.tsv", "blank-first", 103},
    {"deepcubea-6x6.tsv", "blank-last", 126},
    {"deepcubea-7x7.tsv", "blank-last", 250},
};

/* The targets are means over many boards, so a few boards may miss them by chance. */
static const struct {
    guint side;
    double most_moves;
} seeded[] = {{5, 112}, {7, 300}, {10, 1050}};

static double slowest;

static guint timed_length(const Position *start)
{
    clock_t started = clock();
    g_autoptr(Answer) answer = solve(start, "auto", NULL);
    slowest = MAX(slowest, (double)(clock() - started) / CLOCKS_PER_SEC);
    g_assert_true(answer_is_solved(answer));
    return answer_length(answer);
}

static void measure_seeded(guint side, double most_moves, guint boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1000 + side);
    g_autofree char *name = g_strdup_printf("Automatic on random %ux%u", side, side);
    Grid goal = grid_standard(GOAL_BLANK_LAST, side, side);
    double moves = 0;

    for (guint i = 0; i < boards; i++) {
        Grid grid = grid_shuffled(&goal, random);
        g_autoptr(Position) start = sliding_position_new(&grid, &goal);
        moves += timed_length(start);
    }
    score_at_most(name, moves / boards, most_moves, "moves");
}

/* For part of a set, the target is in proportion to the published lengths of that part. */
static void measure_published(const Published *set, const char *folder, guint boards)
{
    g_autofree char *path = g_build_filename(folder, set->file, NULL), *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        g_error("%s", error->message);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    guint count = g_strv_length(lines);
    double moves = 0, known_in_part = 0, known_in_all = 0;

    boards = MIN(boards, count);
    for (guint i = 0; i < count; i++) {
        g_auto(GStrv) fields = g_strsplit(lines[i], "\t", -1);
        if (g_strv_length(fields) != 3)
            g_error("%s: a line needs a number, the tiles and a length", path);
        double known = g_ascii_strtod(fields[2], NULL);
        known_in_all += known;
        if (i < boards) {
            g_autoptr(Position) start = sliding(fields[1], set->goal);
            moves += timed_length(start);
            known_in_part += known;
        }
    }
    printf("%s: %u boards, published at %.1f moves\n", set->file, boards, known_in_part / boards);
    score_at_most(set->file, moves / boards,
                  set->most_moves * (known_in_part / boards) / (known_in_all / count), "moves");
}

int main(int argc, char **argv)
{
    guint boards = argc > 1 ? (guint)MAX(1, g_ascii_strtoull(argv[1], NULL, 10)) : USUAL_BOARDS;

    for (gsize i = 0; i < G_N_ELEMENTS(seeded); i++)
        if (argc <= 2 || seeded[i].side > 7)
            measure_seeded(seeded[i].side, seeded[i].most_moves, boards);
    for (gsize i = 0; i < G_N_ELEMENTS(published) && argc > 2; i++)
        measure_published(&published[i], argv[2], boards);
    score_at_most("The slowest board, CPU", slowest, 3, "s");
    return scoreboard_status();
}
