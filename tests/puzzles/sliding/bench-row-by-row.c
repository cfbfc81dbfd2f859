/* The sliding puzzle's row-by-row solutions on seeded positions, before and after shortening. */
#include "bench/scoreboard.h"
#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solvability.h"
#include "support/fixtures.h"

#include <stdio.h>
#include <time.h>

enum { POSITIONS = 20 };

/* The unshortened solution is found first, and remains if the node limit stops the shortening. */
static guint plain_length(const Position *start)
{
    Query query = query_for(start, "constructive", NULL);
    for (query.options.limits.nodes = 256;;
         query.options.limits.nodes += query.options.limits.nodes / 4) {
        g_autoptr(Answer) answer = answer_find(start, &query, NULL);
        if (answer_is_solved(answer))
            return answer_length(answer);
    }
}

static void measure(guint side)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(side);
    g_autofree char *saved = g_strdup_printf("Moves saved at %ux%u", side, side);
    g_autofree char *timed = g_strdup_printf("Row by row at %ux%u, CPU", side, side);
    Grid goal = grid_standard(GOAL_BLANK_LAST, side, side);
    double plain = 0, shortened = 0, bound = 0, milliseconds = 0;

    for (guint round = 0; round < POSITIONS; round++) {
        Grid grid = grid_shuffled(&goal, random);
        g_autoptr(Position) start = sliding_position_new(&grid, &goal);
        clock_t started = clock();
        g_autoptr(Answer) answer = solve(start, "constructive", NULL);
        milliseconds += 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC;
        shortened += answer_length(answer);
        bound += answer->result.lower_bound;
        plain += plain_length(start);
    }
    printf("%ux%u: %.0f moves plain, %.0f shortened, at least %.0f\n", side, side,
           plain / POSITIONS, shortened / POSITIONS, bound / POSITIONS);
    score_at_least(saved, 100 * (1 - shortened / plain), 20, "%");
    score_at_most(timed, milliseconds / POSITIONS, 100, "ms");
}

int main(void)
{
    measure(5);
    measure(7);
    measure(10);
    return scoreboard_status();
}
