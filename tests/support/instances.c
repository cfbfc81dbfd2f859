#include "support/instances.h"

enum { LONGEST_WALK = 12 };

static void walk_at_random(Position **position, GRand *random)
{
    const StateSpace *space = &position_problem(*position)->space;
    Move *moves = g_newa(Move, space->max_moves);
    for (gint32 left = g_rand_int_range(random, 0, LONGEST_WALK); left > 0; left--) {
        guint count = space->moves(space->rules, (*position)->state, moves);
        g_assert_cmpuint(count, <=, space->max_moves);
        if (count == 0)
            return;
        g_autoptr(Position) after =
            position_after(*position, moves[g_rand_int_range(random, 0, (gint32)count)]);
        position_set(position, after);
    }
}

/* Numbers stay near their minimum, so that every strategy can finish. */
static char *random_value(const PuzzleOption *option, const Position *position, GRand *random)
{
    g_autoptr(Position) other = position_ref(position);
    guint number = option->minimum + g_rand_int_range(random, 0, 4);
    gint32 choices = 0;

    switch (option->kind) {
    case OPTION_NUMBER:
        return g_strdup_printf("%u", MIN(number, option->maximum));
    case OPTION_SIZE:
        return g_strdup_printf("%ux%u", option->minimum + number % 2,
                               option->minimum + number / 2 % 2);
    case OPTION_CHOICE:
        while (option->choices[choices].id != NULL)
            choices++;
        return g_strdup(option->choices[g_rand_int_range(random, 0, choices)].id);
    default:
        walk_at_random(&other, random);
        return position_format_state(other);
    }
}

Position *random_instance(const Puzzle *puzzle, GRand *random)
{
    gint32 examples = 0;
    while (puzzle->examples[examples].name != NULL)
        examples++;
    g_autoptr(Position) position =
        puzzle_load_example(puzzle, &puzzle->examples[g_rand_int_range(random, 0, examples)]);

    for (const PuzzleOption *option = puzzle->options; option->get != NULL; option++) {
        g_autofree char *value = random_value(option, position, random);
        g_autoptr(Position) changed = option->set(position, value, NULL);
        /* A free-text option may refuse a state as its value. It then keeps its current value. */
        if (changed == NULL && option->kind == OPTION_TEXT) {
            g_autofree char *own = option->get(position);
            changed = option->set(position, own, NULL);
        }
        g_assert_nonnull(changed);
        position_set(&position, changed);
    }
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return NULL;
    walk_at_random(&position, random);
    return g_steal_pointer(&position);
}

Query random_query(const Strategy *strategy, guint64 node_limit, GRand *random)
{
    SearchOptions options = {.limits.nodes = node_limit, .seed = g_rand_int(random)};
    options.find = g_rand_int_range(random, 0, 4) == 0 ? FIND_ALL : FIND_FIRST;
    options.repeats = g_rand_int_range(random, REPEATS_USUAL, REPEATS_TABLE + 1);
    options.order = g_rand_int_range(random, ORDER_NORMAL, ORDER_NAME + 1);
    options.goal_test =
        g_rand_int_range(random, 0, 4) == 0 ? TEST_ON_GENERATION : TEST_ON_EXPANSION;
    options.limits_depth = g_rand_int_range(random, 0, 4) == 0;
    options.depth = g_rand_int_range(random, 0, 5);
    options.ties = g_rand_int_range(random, TIES_USUAL, TIES_NAME + 1);
    options.reopening = g_rand_int_range(random, REOPEN_USUAL, REOPEN_NO + 1);
    options.weighs_h = g_rand_boolean(random);
    options.h_weight = g_rand_int_range(random, 0, 31) / 10.0;
    return (Query){strategy, options};
}

ProblemKind kind_of_puzzle(const Puzzle *puzzle)
{
    g_autoptr(Position) usual = puzzle->create(NULL, NULL, NULL);
    return problem_kind(position_problem(usual));
}

GPtrArray *traceable_strategies(const Position *position)
{
    GPtrArray *strategies = position != NULL ? position_strategies(position) : g_ptr_array_new();
    for (guint i = strategies->len; i-- > 0;)
        if (((const Strategy *)strategies->pdata[i])->pseudocode == NULL)
            g_ptr_array_remove_index(strategies, i);
    return strategies;
}
