/* The river crossings against known answers, and against an oracle that shares no code with them.
 */
#include "puzzles/river/river.h"
#include "puzzles/river/rules.h"
#include "support/fixtures.h"

enum { NO_SOLUTION = -1 };

typedef struct {
    int crossings;
    guint64 solutions;
    guint64 reachable;
} Figures;

static void assert_figures(const Position *start, Figures expected)
{
    g_autoptr(Answer) best = solve(start, "auto", NULL);
    g_autoptr(Answer) space = answer_find(start, &(Query){.strategy = &strategy_explore}, NULL);

    g_assert_cmpuint(space->result.reachable, ==, expected.reachable);
    if (expected.crossings == NO_SOLUTION) {
        g_assert_cmpint(best->result.status, ==, SEARCH_UNSOLVABLE);
        return;
    }
    g_assert_true(best->result.optimal);
    g_assert_cmpint(answer_length(best), ==, expected.crossings);

    Query query = query_for(start, "bfs", NULL);
    query.options.find = FIND_COUNT;
    g_autoptr(Answer) counted = answer_find(start, &query, NULL);
    g_assert_cmpuint(counted->result.count, ==, MIN(expected.solutions, MOST_COUNTED));
}

static void test_known_answers(void)
{
    static const struct {
        const Puzzle *puzzle;
        const char *settings;
        Figures figures;
    } rows[] = {
        {&missionaries_puzzle, NULL, {11, 4, 16}},
        {&missionaries_puzzle, "missionaries=4 cannibals=4", {NO_SOLUTION, 0, 11}},
        {&missionaries_puzzle, "missionaries=4 cannibals=4 boat=3", {9, 32, 22}},
        {&missionaries_puzzle, "missionaries=5 cannibals=5 boat=3", {11, 25, 28}},
        {&missionaries_puzzle, "missionaries=6 cannibals=6 boat=3", {NO_SOLUTION, 0, 17}},
        {&couples_puzzle, NULL, {5, 2, 12}},
        {&couples_puzzle, "rowers=anyone", {5, 8, 18}},
        {&couples_puzzle, "couples=3 rowers=anyone", {11, 486, 40}},
        {&couples_puzzle, "couples=3", {NO_SOLUTION, 0, 7}},
        {&farmer_puzzle, NULL, {7, 2, 10}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) start = position_of(rows[i].puzzle, NULL, rows[i].settings, NULL);
        assert_figures(start, rows[i].figures);
    }
}

static void test_12_of_32_states_are_unsafe(void)
{
    g_autoptr(Position) start = position_of(&missionaries_puzzle, NULL, NULL, NULL);
    g_autoptr(GArray) states = river_all_states(river_rules(start));
    guint unsafe = 0;
    for (guint i = 0; i < states->len; i++) {
        g_autoptr(Position) position =
            river_position_new(river_rules(start), g_array_index(states, Party, i));
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
        unsafe += diagnosis->verdict == VERDICT_ILLEGAL;
    }
    g_assert_cmpuint(states->len, ==, 32);
    g_assert_cmpuint(unsafe, ==, 12);
}

static void test_examples_are_what_they_say(void)
{
    const Puzzle *const puzzles[] = {&missionaries_puzzle, &couples_puzzle, &farmer_puzzle};
    for (gsize i = 0; i < G_N_ELEMENTS(puzzles); i++) {
        for (const Example *example = puzzles[i]->examples; example->name != NULL; example++) {
            g_autoptr(Position) start = puzzle_load_example(puzzles[i], example);
            g_autoptr(Answer) answer = solve(start, "auto", NULL);
            g_assert_cmpint(answer_is_solved(answer), !=,
                            g_str_has_prefix(example->name, "Impossible"));
        }
    }
}

/* The oracle. A group of people is a number with a digit, in base `base`, for each sort of person.
 * A node is twice the group on the start bank, plus 1 if the boat is there. */

enum { MOST_NODES = 2 << 12 };

typedef struct World World;
struct World {
    int sorts, base, everyone, seats;
    gboolean (*is_safe)(const World *world, int group);
    gboolean (*can_row)(const World *world, int group);
};

static int digit(const World *world, int group, int sort)
{
    while (sort-- > 0)
        group /= world->base;
    return group % world->base;
}

static gboolean missionaries_are_safe(const World *world, int group)
{
    return digit(world, group, 0) == 0 || digit(world, group, 0) >= digit(world, group, 1);
}

static gboolean wives_are_safe(const World *world, int group)
{
    for (int wife = 1; wife < world->sorts; wife += 2)
        for (int man = 0; man < world->sorts; man += 2)
            if (digit(world, group, wife) && digit(world, group, man) &&
                !digit(world, group, wife - 1))
                return FALSE;
    return TRUE;
}

static gboolean nothing_is_eaten(const World *world, int group)
{
    return digit(world, group, 0) || !digit(world, group, 2) ||
           !(digit(world, group, 1) || digit(world, group, 3));
}

static gboolean has_anyone(G_GNUC_UNUSED const World *world, int group)
{
    return group != 0;
}

static gboolean has_man(const World *world, int group)
{
    for (int man = 0; man < world->sorts; man += 2)
        if (digit(world, group, man))
            return TRUE;
    return FALSE;
}

static gboolean has_farmer(const World *world, int group)
{
    return digit(world, group, 0);
}

static gboolean may_leave(const World *world, int bank, int crew)
{
    int size = 0;
    for (int sort = 0, left = bank, going = crew; sort < world->sorts; sort++) {
        if (going % world->base > left % world->base)
            return FALSE;
        size += going % world->base;
        left /= world->base;
        going /= world->base;
    }
    return size <= world->seats && world->can_row(world, crew) && world->is_safe(world, crew) &&
           world->is_safe(world, bank - crew) &&
           world->is_safe(world, world->everyone - bank + crew);
}

static Figures consult_oracle(const World *world)
{
    g_autofree int *queue = g_new(int, MOST_NODES);
    g_autofree int *depth = g_new0(int, MOST_NODES);
    g_autofree guint64 *ways = g_new0(guint64, MOST_NODES);
    int found = 1;

    queue[0] = 2 * world->everyone + 1;
    ways[queue[0]] = 1;
    for (int head = 0; head < found; head++) {
        int node = queue[head], bank = node % 2 ? node / 2 : world->everyone - node / 2;
        for (int crew = 1; crew <= bank; crew++) {
            if (!may_leave(world, bank, crew))
                continue;
            int next = node % 2 ? node - 2 * crew - 1 : node + 2 * crew + 1;
            if (ways[next] == 0) {
                depth[next] = depth[node] + 1;
                queue[found++] = next;
            }
            if (depth[next] == depth[node] + 1 &&
                !g_uint64_checked_add(&ways[next], ways[next], ways[node]))
                ways[next] = G_MAXUINT64;
        }
    }
    return (Figures){ways[0] > 0 ? depth[0] : NO_SOLUTION, ways[0], found};
}

static void assert_agrees(const Puzzle *puzzle, char *settings, World world)
{
    g_autoptr(Position) start = position_of(puzzle, NULL, settings, NULL);
    assert_figures(start, consult_oracle(&world));
    g_free(settings);
}

static void test_oracle_missionaries(void)
{
    for (int m = 1; m <= 20; m++)
        for (int c = 1; c <= m; c += m > 8 && m - c > 3 ? 3 : 1)
            for (int boat = 1; boat <= 6; boat++)
                assert_agrees(&missionaries_puzzle,
                              g_strdup_printf("missionaries=%d cannibals=%d boat=%d", m, c, boat),
                              (World){2, 21, m + 21 * c, boat, missionaries_are_safe, has_anyone});
}

static void test_oracle_couples(void)
{
    for (int couples = 1; couples <= 6; couples++)
        for (int boat = 1; boat <= 6; boat++)
            for (int men = 0; men <= 1; men++)
                assert_agrees(&couples_puzzle,
                              g_strdup_printf("couples=%d boat=%d rowers=%s", couples, boat,
                                              men ? "men" : "anyone"),
                              (World){2 * couples, 2, (1 << 2 * couples) - 1, boat, wives_are_safe,
                                      men ? has_man : has_anyone});
}

static void test_oracle_farmer(void)
{
    for (int boat = 1; boat <= 4; boat++)
        assert_agrees(&farmer_puzzle, g_strdup_printf("boat=%d", boat),
                      (World){4, 2, 15, boat, nothing_is_eaten, has_farmer});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/river/known-answers", test_known_answers);
    g_test_add_func("/river/12-of-32-states-are-unsafe", test_12_of_32_states_are_unsafe);
    g_test_add_func("/river/examples-are-what-they-say", test_examples_are_what_they_say);
    g_test_add_func("/river/oracle/missionaries", test_oracle_missionaries);
    g_test_add_func("/river/oracle/couples", test_oracle_couples);
    g_test_add_func("/river/oracle/farmer", test_oracle_farmer);
    return g_test_run();
}
