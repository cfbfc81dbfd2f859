/* Times the maze solvers on Moving AI maps, and checks each cost against the scenario.
 *
 *     bench-maze                    seeded maps, and the wait for Stop on the largest
 *     bench-maze MAP...             these maps, each with its MAP.scen
 *     bench-maze --write FOLDER     writes the seeded maps and scenarios, for other programs
 *
 * A query's time is the processor's, from making the Search to freeing it. Each strategy gets a
 * fresh copy of the map, so whatever it prepares for the map is counted. */
#include "bench/scoreboard.h"
#include "puzzle/answer/answer.h"
#include "puzzles/maze/formats/moving-ai.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/shuffle.h"
#include "search/solve.h"
#include "support/fixtures.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#define QUERIES 40

static const char *const strategies[] = {"astar", "jps", "auto"};

static const struct {
    const char *name;
    MazeGenerator generator;
    guint side;
} seeded[] = {{"seeded-maze-511", GENERATE_MAZE, 511},
              {"seeded-rooms-512", GENERATE_ROOMS, 512},
              {"seeded-rocks-512", GENERATE_ROCKS, 512},
              {"seeded-rooms-1024", GENERATE_ROOMS, 1024}};

static double processor_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Adds its time to `milliseconds`, and returns the cost of the path, or INFINITY. */
static Cost time_query(const Position *start, const char *strategy, double *milliseconds)
{
    Query query = query_for(start, strategy, NULL);
    const Problem *problem = position_problem(start);
    query.options.limits.threads = 1;

    double began = processor_milliseconds();
    Search *search = search_new(&query.options, NULL);
    solve_problem(query.strategy, problem, start->state, search);
    g_autoptr(GArray) moves = g_array_ref(search->result.moves);
    search_free(search);
    *milliseconds += processor_milliseconds() - began;

    Cost cost = 0;
    MazeCell cell = maze_cell_in(start->state);
    for (guint i = 0; i < moves->len; i++) {
        Move move = g_array_index(moves, Move, i);
        g_assert_true(space_allows(&problem->space, &cell, move));
        cost += problem_cost(problem, &cell, move);
        cell += maze_rules(start)->steps[move];
    }
    return problem_is_goal(problem, &cell) ? cost : INFINITY;
}

static Position *read_map(const char *text, const char *first_row)
{
    g_auto(GStrv) fields = g_strsplit(first_row, "\t", 0);
    g_assert_cmpuint(g_strv_length(fields), ==, 9);
    g_autofree char *ends =
        g_strdup_printf("start=%s,%s goal=%s,%s", fields[4], fields[5], fields[6], fields[7]);
    return position_of(&maze_puzzle, text, ends, NULL);
}

/* Prints a line of times, and returns how many costs were wrong. */
static guint time_map(const char *name, const char *text, const char *scenario)
{
    g_auto(GStrv) rows = g_strsplit(scenario, "\n", 0);
    guint wrong = 0;
    printf("%-24s", name);
    for (guint i = 0; i < G_N_ELEMENTS(strategies); i++) {
        g_autoptr(Position) map = read_map(text, rows[1]);
        double milliseconds = 0;
        guint count = 0;
        for (char **row = rows + 1; *row != NULL && *g_strstrip(*row) != '\0'; row++, count++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(Position) start = moving_ai_read_scenario(map, *row, &error);
            g_assert_no_error(error);
            /* Some scenarios give only six digits. */
            Cost expected = g_ascii_strtod(strrchr(*row, '\t'), NULL);
            Cost cost = time_query(start, strategies[i], &milliseconds);
            wrong += fabs(cost - expected) > expected * 1e-5;
        }
        printf(" %9.4f", milliseconds / count);
    }
    printf("\n");
    return wrong;
}

static MazeCell random_open_cell(const Terrain *terrain, GRand *random)
{
    MazeCell cell = 0;
    while (terrain->cells[cell] == GROUND_WALL)
        cell = g_rand_int(random) % terrain_end(terrain);
    return cell;
}

/* Writes a seeded map and its scenario, whose lengths come from uniform-cost search. */
static void make_seeded(guint index, GString *map, GString *scenario)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(index);
    guint side = seeded[index].side;
    g_autoptr(Position) made = maze_generate(
        (MazeSetup){.directions = 8, .generator = seeded[index].generator}, side, side, random);
    const Terrain *terrain = maze_rules(made)->terrain;

    g_string_printf(map, "type octile\nheight %u\nwidth %u\nmap\n", side, side);
    for (guint y = 0; y < side; y++) {
        for (guint x = 0; x < side; x++)
            g_string_append_c(map, terrain->cells[terrain_cell(terrain, x, y)] ? '.' : '@');
        g_string_append_c(map, '\n');
    }
    g_string_assign(scenario, "version 1\n");
    for (guint count = 0; count < QUERIES;) {
        MazeSetup setup = maze_setup_of(made);
        MazeCell goal = random_open_cell(terrain, random);
        setup.start = random_open_cell(terrain, random);
        setup.goals = &goal;
        g_autoptr(Position) start = maze_position_new(&setup);
        Cost cost = time_query(start, "ucs", &(double){0});
        if (isinf(cost))
            continue;
        g_string_append_printf(scenario, "%u\t%s.map\t%u\t%u\t%u\t%u\t%u\t%u\t%.6f\n", count++,
                               seeded[index].name, side, side, terrain_x(terrain, setup.start),
                               terrain_y(terrain, setup.start), terrain_x(terrain, goal),
                               terrain_y(terrain, goal), cost);
    }
}

static void write_seeded(const char *folder)
{
    g_autoptr(GString) map = g_string_new(NULL);
    g_autoptr(GString) scenario = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(seeded); i++) {
        g_autofree char *map_path = g_strdup_printf("%s/%s.map", folder, seeded[i].name);
        g_autofree char *scenario_path = g_strconcat(map_path, ".scen", NULL);
        g_autoptr(GError) error = NULL;
        make_seeded(i, map, scenario);
        if (g_file_set_contents(map_path, map->str, -1, &error))
            g_file_set_contents(scenario_path, scenario->str, -1, &error);
        g_assert_no_error(error);
    }
}

static guint time_seeded(void)
{
    g_autoptr(GString) map = g_string_new(NULL);
    g_autoptr(GString) scenario = g_string_new(NULL);
    guint wrong = 0;
    for (guint i = 0; i < G_N_ELEMENTS(seeded); i++) {
        make_seeded(i, map, scenario);
        wrong += time_map(seeded[i].name, map->str, scenario->str);
    }
    return wrong;
}

static guint time_file(const char *path)
{
    g_autofree char *scenario_path = g_strconcat(path, ".scen", NULL);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *map = NULL, *scenario = NULL;
    g_autoptr(GError) error = NULL;
    if (g_file_get_contents(path, &map, NULL, &error))
        g_file_get_contents(scenario_path, &scenario, NULL, &error);
    g_assert_no_error(error);
    return time_map(name, map, scenario);
}

/* A time limit is noticed at the same polls as Stop. The goals lie along the far edge, where the
 * heuristic must look at every one of them. */
static void time_stop(void)
{
    g_autoptr(Terrain) terrain = terrain_new(LARGEST_MAZE, LARGEST_MAZE, 2);
    MazeCell goals[MOST_GOALS];
    for (guint i = 0; i < MOST_GOALS; i++)
        goals[i] = terrain_cell(terrain, LARGEST_MAZE - 1 - i, LARGEST_MAZE - 1);
    double longest = 0;
    for (guint turn = 0; turn < 8; turn++) {
        g_autoptr(Position) start =
            maze_position_new(&(MazeSetup){.terrain = terrain,
                                           .directions = 8,
                                           .start = terrain_cell(terrain, 0, 0),
                                           .goals = goals,
                                           .goal_count = turn % 2 ? MOST_GOALS : 1});
        Query query = {turn % 4 == 2 ? &strategy_bidirectional : &strategy_astar,
                       {.limits.seconds = 0.02 * (turn + 1)}};
        g_autoptr(Answer) answer = answer_find(start, &query, NULL);
        longest = MAX(longest, answer->result.stats.seconds - query.options.limits.seconds);
    }
    score_at_most("Longest wait to stop on 2,048 by 2,048", longest * 1000, 50, "ms");
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--write")) {
        write_seeded(argv[2]);
        return 0;
    }
    printf("%-24s", "Milliseconds a query");
    for (guint i = 0; i < G_N_ELEMENTS(strategies); i++)
        printf(" %9s", strategies[i]);
    printf("\n");

    guint wrong = argc == 1 ? time_seeded() : 0;
    for (int i = 1; i < argc; i++)
        wrong += time_file(argv[i]);
    score_at_most("Costs that differ from the scenario", wrong, 0, "");
    if (argc == 1)
        time_stop();
    return scoreboard_status();
}
