/* Shuffles by difficulty, against a breadth-first search that shares no code with them. */
#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solvability.h"
#include "support/fixtures.h"
#include "support/oracle.h"

#include <math.h>

static char *digits_of(const guint8 *tiles, guint cells)
{
    char *digits = g_new0(char, cells + 1);
    for (guint cell = 0; cell < cells; cell++)
        digits[cell] = (char)('0' + tiles[cell]);
    return digits;
}

static Oracle *oracle_for(const Position *position)
{
    const Grid *goal = &sliding_rules(position)->goal;
    g_autofree char *digits = digits_of(goal->tiles, grid_cells(goal));
    return oracle_new(digits, goal->width);
}

static guint distance_at(const Oracle *oracle, guint index)
{
    return ((const OracleEntry *)oracle->entries->pdata[index])->distance;
}

static guint greatest(const Oracle *oracle)
{
    return distance_at(oracle, oracle->entries->len - 1);
}

static guint layer_size(const Oracle *oracle, guint distance)
{
    guint size = 0;
    for (guint i = 0; i < oracle->entries->len; i++)
        size += distance_at(oracle, i) == distance;
    return size;
}

static guint distance_of_shuffle(const Oracle *oracle, const Position *position,
                                 Difficulty difficulty, GRand *random)
{
    g_autoptr(Position) shuffled = position_shuffle(position, difficulty, random);
    g_assert_true(grid_equal(&sliding_rules(shuffled)->goal, &sliding_rules(position)->goal));
    g_autofree char *digits = digits_of(shuffled->state, sliding_rules(shuffled)->cells);
    g_assert_nonnull(oracle_find(oracle, digits));
    return oracle_find(oracle, digits)->distance;
}

static void test_exact_distances(void)
{
    static const struct {
        guint width, height;
        const char *goal;
    } boards[] = {{2, 2, NULL},
                  {3, 2, NULL},
                  {2, 3, "snail"},
                  {4, 2, NULL},
                  {2, 4, "1 2/3 0/7 6/5 4"},
                  {3, 3, "blank-first"},
                  {3, 3, "snail"},
                  {3, 3, "8 0 3/1 2 4/7 6 5"}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(Position) position =
            sliding_of_size(boards[i].width, boards[i].height, boards[i].goal);
        g_autoptr(Oracle) oracle = oracle_for(position);
        g_assert_cmpuint(position_puzzle(position)->difficulty.greatest_distance(position), ==,
                         greatest(oracle));
        for (guint moves = 1; moves <= greatest(oracle) + 2; moves++)
            g_assert_cmpuint(distance_of_shuffle(oracle, position,
                                                 (Difficulty){DIFFICULTY_EXACT, moves}, random),
                             ==, MIN(moves, greatest(oracle)));

        guint easier = 0;
        for (DifficultyLevel level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
            guint distance = distance_of_shuffle(oracle, position, (Difficulty){level, 0}, random);
            g_assert_cmpuint(distance, >, easier);
            easier = distance;
        }
    }
}

static void test_levels_of_the_8_puzzle(void)
{
    static const guint bands[][2] = {[DIFFICULTY_EASY] = {5, 10}, {13, 20}, {25, 31}};
    g_autoptr(Position) position = sliding_of_size(3, 3, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Oracle) oracle = oracle_for(position);

    for (DifficultyLevel level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        guint least = G_MAXUINT, most = 0;
        for (guint i = 0; i < 60; i++) {
            guint distance = distance_of_shuffle(oracle, position, (Difficulty){level, 0}, random);
            least = MIN(least, distance);
            most = MAX(most, distance);
        }
        g_assert_cmpuint(least, ==, bands[level][0]);
        g_assert_cmpuint(most, ==, bands[level][1]);
    }
}

/* Each state of a layer is drawn within five standard deviations of equally often. */
static void test_draws_are_uniform(void)
{
    const guint each = 200;
    g_autoptr(Position) goal = sliding("1 2 3/4 5 0", NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Oracle) oracle = oracle_for(goal);

    for (guint moves = 1; moves <= greatest(oracle); moves += 4) {
        g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint i = 0; i < each * layer_size(oracle, moves); i++) {
            g_autoptr(Position) drawn =
                position_shuffle(goal, (Difficulty){DIFFICULTY_EXACT, moves}, random);
            char *digits = digits_of(drawn->state, 6);
            g_hash_table_insert(
                counts, digits,
                GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, digits)) + 1));
        }
        g_assert_cmpuint(g_hash_table_size(counts), ==, layer_size(oracle, moves));
        g_autoptr(GList) values = g_hash_table_get_values(counts);
        for (const GList *value = values; value != NULL; value = value->next)
            g_assert_cmpfloat_with_epsilon((double)GPOINTER_TO_UINT(value->data), each,
                                           5 * sqrt(each));
    }
}

static guint manhattan_distance(const Position *position)
{
    guint distance = 0;
    for (guint cell = 0; cell < sliding_rules(position)->cells; cell++)
        distance += sliding_rules(position)->distance[position->state[cell]][cell];
    return distance;
}

static void test_every_size_gets_a_new_solvable_position(void)
{
    static const DifficultyLevel levels[] = {DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD,
                                             DIFFICULTY_EXACT};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);

    for (guint size = 0; size < 81; size++) {
        g_autoptr(Position) position = sliding_of_size(2 + size % 9, 2 + size / 9, NULL);
        guint sums[G_N_ELEMENTS(levels)] = {0};
        for (guint i = 0; i < 10 * G_N_ELEMENTS(levels); i++) {
            g_autoptr(Position) drawn =
                position_shuffle(position, (Difficulty){levels[i / 10], 3}, random);
            Grid grid = sliding_grid(drawn);
            g_assert_true(grid_can_reach(&grid, &sliding_rules(position)->goal));
            g_assert_false(position_is_goal(drawn) || position_equal(drawn, position));
            sums[i / 10] += manhattan_distance(drawn);
            position_set(&position, drawn);
        }
        /* Smaller boards go by true distances, which the oracle checks. */
        if (sliding_rules(position)->cells > 9) {
            g_assert_cmpuint(sums[0], <, sums[1]);
            g_assert_cmpuint(sums[1], <, sums[2]);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sliding/shuffle/exact-distances", test_exact_distances);
    g_test_add_func("/sliding/shuffle/levels-of-the-8-puzzle", test_levels_of_the_8_puzzle);
    g_test_add_func("/sliding/shuffle/uniform", test_draws_are_uniform);
    g_test_add_func("/sliding/shuffle/every-size", test_every_size_gets_a_new_solvable_position);
    return g_test_run();
}
