/* The priority queue, the dense set and the rounding of costs, each against a plain model. */
#include "search/store/priority-queue.h"
#include "search/system/huge-pages.h"

#include <math.h>

typedef struct {
    TieBreak tie_break;
    GSequence *sorted; /* Of QueueEntry, rounded, with the stale ones left in. */
    GPtrArray *names;
    Vector *costs;
    PriorityQueue *queue;
} Model;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_entries(const void *one, const void *other, void *data)
{
    const QueueEntry *a = one, *b = other;
    const Model *model = data;
    const int by_rule[] = {
        [PREFER_OLDER] = 0,
        [PREFER_NEWER] = COMPARE(b->node, a->node),
        [PREFER_GREATER_COST] = COMPARE(b->cost, a->cost),
        [PREFER_GREATER_DEPTH] = COMPARE(b->depth, a->depth),
        [PREFER_FIRST_NAME] = strcmp(model->names->pdata[a->node], model->names->pdata[b->node]),
    };
    if (a->priority != b->priority)
        return COMPARE(a->priority, b->priority);
    return by_rule[model->tie_break] != 0 ? by_rule[model->tie_break] : COMPARE(a->node, b->node);
}

static Cost *least_cost(const Model *model, StateId node)
{
    return vector_at(model->costs, node + 1);
}

/* Queues a new node or, now and then, an old one at a lower cost. */
static void push(Model *model, Cost priority, GRand *random)
{
    StateId node = (StateId)g_rand_int_range(random, 0, 4 * (gint32)model->names->len + 1);
    if (node < model->names->len && *least_cost(model, node) >= 1) {
        *least_cost(model, node) -= 0.7;
    } else {
        node = model->names->len;
        *(Cost *)vector_push(model->costs) = 0.7 * g_rand_int_range(random, 0, 30);
        g_ptr_array_add(model->names, g_strdup_printf("%d", g_rand_int_range(random, 0, 50)));
        g_assert_true(priority_queue_add_key(model->queue, model->names->pdata[node]));
    }
    QueueEntry entry = {priority, *least_cost(model, node), node, g_rand_int(random) % 5};
    priority_queue_push(model->queue, entry);
    entry.priority = cost_rounded(entry.priority);
    entry.cost = cost_rounded(entry.cost);
    g_sequence_insert_sorted(model->sorted, g_memdup2(&entry, sizeof entry), compare_entries,
                             model);
}

/* Pops from both and compares them. Returns FALSE if they are empty. */
static gboolean pop(Model *model, Cost *priority)
{
    while (!g_sequence_is_empty(model->sorted)) {
        GSequenceIter *first = g_sequence_get_begin_iter(model->sorted);
        QueueEntry expected = *(QueueEntry *)g_sequence_get(first);
        g_sequence_remove(first);
        if (expected.cost > *least_cost(model, expected.node) + 0.1)
            continue;

        g_assert_nonnull(priority_queue_peek(model->queue));
        QueueEntry popped = priority_queue_take(model->queue);
        g_assert_cmpmem(&popped, sizeof popped, &expected, sizeof expected);
        *priority = popped.priority;
        return TRUE;
    }
    g_assert_null(priority_queue_peek(model->queue));
    return FALSE;
}

typedef enum { PLATEAUS, ROOTS, FALLING, AT_EDGES, WIDENING, WILD, SHAPES } Shape;

/* A priority to push after `last` was popped. */
static Cost next_priority(Shape shape, Cost last, guint turn, GRand *random)
{
    int small = g_rand_int_range(random, 0, 3);
    switch (shape) {
    case PLATEAUS:
        return last + 2 * small;
    case ROOTS:
        return last + small * (2 - G_SQRT2) + g_rand_int_range(random, 0, 2) * G_SQRT2;
    case FALLING:
        return fabs(last + 0.1 * g_rand_int_range(random, -20, 15));
    case AT_EDGES:
        return (round(last * 512) + g_rand_int_range(random, 0, 1500)) / 512 *
               (1 + (small - 1) * 1e-15);
    case WIDENING:
        return last + g_rand_double(random) * pow(1.005, turn) / 1000;
    default:
        return small == 0 && turn % 50 == 0 ? INFINITY
                                            : pow(10, g_rand_double_range(random, -9, 18));
    }
}

static void test_queue(const void *tie_break)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (Shape shape = 0; shape < SHAPES; shape++) {
        g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
        g_autoptr(GSequence) sorted = g_sequence_new(g_free);
        g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
        Model model = {GPOINTER_TO_UINT(tie_break), sorted, names, vector_new(search, sizeof(Cost)),
                       NULL};
        model.queue = priority_queue_new(search, model.tie_break, model.costs);
        g_assert_true(vector_reset(model.costs, 1));

        Cost last = 90;
        for (guint turn = 0; turn < 4000; turn++) {
            for (int left = turn % 1000 == 9 ? 3500 : g_rand_int_range(random, 0, 4); left > 0;
                 left--)
                push(&model, next_priority(shape, last, turn, random), random);
            while (pop(&model, &last) && (turn % 1000 == 500 || turn == 3999))
                continue;
        }
    }
}

static void test_dense_set(void)
{
    enum { STATES = 10007 };
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    StateSet *dense = state_set_new_for_space(
        search, &(StateSpace){.state_size = sizeof(guint32), .index_size = STATES});
    StateSet *hashed = state_set_new(search, sizeof(guint32));
    g_assert_true(state_set_is_dense(dense));

    for (guint turn = 0; turn < STATES; turn++) {
        guint32 state = turn < 2 ? turn * (STATES - 1) : g_rand_int(random) % STATES;
        StateId id = 0, expected = 0;
        g_assert_cmpuint(state_set_find(dense, &state), ==, state_set_find(hashed, &state));
        gboolean is_new = state_set_add(hashed, &state, &expected);
        g_assert_cmpint(state_set_add(dense, &state, &id), ==, is_new);
        g_assert_cmpuint(id, ==, expected);
        g_assert_cmpmem(state_set_at(dense, id), sizeof state, &state, sizeof state);
    }
    state_set_release(dense);
    state_set_release(hashed);
    g_assert_cmpuint(memory_budget_used(), ==, 0);
}

static void test_dense_set_keeps_to_the_limit(void)
{
    StateSpace space = {.state_size = sizeof(guint32), .index_size = 1 << 22};
    g_autoptr(Search) tight = search_new(&(SearchOptions){.limits.bytes = MEBIBYTE}, NULL);
    g_assert_false(state_set_is_dense(state_set_new_for_space(tight, &space)));

    space.index_size = 1 << 18;
    StateSet *set = state_set_new_for_space(tight, &space);
    g_assert_true(state_set_is_dense(set));
    StateId id = 0;
    for (guint32 state = 0; state_set_add(set, &state, &id); state++)
        g_assert_cmpuint(memory_budget_used(), <=, MEBIBYTE);
    g_assert_cmpuint(id, ==, NO_STATE);
    g_assert_cmpint(tight->result.limit, ==, LIMIT_MEMORY);
}

static void test_reused_block_is_zeroed(void)
{
    g_autofree void *zeros = g_malloc0(MEBIBYTE);
    for (guint turn = 0; turn < 3; turn++) {
        void *block = block_new_zeroed(MEBIBYTE);
        g_assert_cmpmem(block, MEBIBYTE, zeros, MEBIBYTE);
        block_free(memset(block, 1, MEBIBYTE), MEBIBYTE);
    }
}

static void test_rounding(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint turn = 0; turn < 200000; turn++) {
        Cost cost = pow(10, g_rand_double_range(random, -3, 12.99));
        g_assert_cmpfloat(cost_rounded(cost), ==, cost_round_fraction(cost));
    }
    for (int power = 0; power < 13; power++)
        for (int off = -2000; off <= 2000; off++) {
            Cost cost = pow(10, power) * (1 + off * 4e-16);
            g_assert_cmpfloat(cost_rounded(cost), ==, cost_round_fraction(cost));
        }
    g_assert_cmpfloat(cost_rounded(1.1 + 2.2), ==, 3.3);
}

int main(int argc, char **argv)
{
    static const char *const rules[] = {"older", "newer", "cost", "depth", "name"};
    g_test_init(&argc, &argv, NULL);
    for (guint rule = 0; rule < G_N_ELEMENTS(rules); rule++) {
        g_autofree char *path = g_strconcat("/stores/queue/", rules[rule], NULL);
        g_test_add_data_func(path, GUINT_TO_POINTER(rule), test_queue);
    }
    g_test_add_func("/stores/dense-set/model", test_dense_set);
    g_test_add_func("/stores/dense-set/limit", test_dense_set_keeps_to_the_limit);
    g_test_add_func("/stores/reused-block", test_reused_block_is_zeroed);
    g_test_add_func("/stores/rounding", test_rounding);
    return g_test_run();
}
