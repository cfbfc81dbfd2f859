/* The priority queue, the dense set and the rounding of costs, each against a plain model, and the
 * blocks of memory under them. */
#include "search/store/priority-queue.h"
#include "search/strategy.h"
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

enum { TANGLE_STATES = 499 };

/* In this problem the rules are the number of moves, and many moves share their child. */
static guint tangle_moves(const void *rules, G_GNUC_UNUSED const void *state, Move *moves)
{
    for (Move move = 0; move < *(const guint *)rules; move++)
        moves[move] = move;
    return *(const guint *)rules;
}

static void tangle_apply(G_GNUC_UNUSED const void *rules, const void *state, Move move, void *next)
{
    *(guint32 *)next = (*(const guint32 *)state * 31 + move / 3 * 57 + 1) % TANGLE_STATES;
}

static Cost tangle_cost(G_GNUC_UNUSED const void *rules, const void *state, Move move)
{
    return 0.1 * ((*(const guint32 *)state + 13 * move) % 29 + 1);
}

static gboolean tangle_is_goal(G_GNUC_UNUSED const void *rules, const void *state)
{
    return *(const guint32 *)state == TANGLE_STATES - 1;
}

static Search *search_tangle(guint moves, guint32 start, guint32 index_size)
{
    Problem problem = {.space = {.rules = &moves,
                                 .state_size = sizeof start,
                                 .max_moves = moves,
                                 .moves = tangle_moves,
                                 .apply = tangle_apply,
                                 .index_size = index_size},
                       .is_goal = tangle_is_goal,
                       .cost = tangle_cost};
    Search *search = search_new(&(SearchOptions){0}, NULL);
    strategy_run(&strategy_ucs, &problem, &start, search);
    g_assert_cmpint(search->result.status, ==, SEARCH_SOLVED);
    return search;
}

/* A dense search marks the cheaper children in a mask, if there are at most 64. */
static void test_dense_search(void)
{
    for (guint moves = 63; moves <= 66; moves++)
        for (guint32 start = 0; start < 20; start++) {
            g_autoptr(Search) dense = search_tangle(moves, start, TANGLE_STATES);
            g_autoptr(Search) hashed = search_tangle(moves, start, 0);
            const SearchResult *found = &dense->result, *expected = &hashed->result;
            g_assert_cmpuint(found->stats.expanded, ==, expected->stats.expanded);
            g_assert_cmpuint(found->stats.peak_stored, ==, expected->stats.peak_stored);
            g_assert_cmpuint(found->moves->len, ==, expected->moves->len);
            for (guint i = 0; i < found->moves->len; i++)
                g_assert_cmpuint(g_array_index(found->moves, Move, i), ==,
                                 g_array_index(expected->moves, Move, i));
        }
}

/* Each thread fills its blocks with its own mark, which no other may overwrite. */
static void *use_blocks(void *mark)
{
    enum { BYTES = 40000 };
    g_autofree void *expected = memset(g_malloc(BYTES), GPOINTER_TO_INT(mark), BYTES);
    for (guint turn = 0; turn < 300; turn++) {
        void *block = memcpy(block_new_zeroed(BYTES), expected, BYTES);
        gsize grown = turn % 50 == 0 ? 3 * MEBIBYTE : MEBIBYTE;
        g_thread_yield();
        block = block_grow(block, BYTES, grown);
        g_assert_cmpmem(block, BYTES, expected, BYTES);
        block_free(block, grown);
    }
    return NULL;
}

static void test_blocks_on_threads(void)
{
    GThread *threads[8];
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("blocks", use_blocks, GUINT_TO_POINTER(i + 1));
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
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
    g_test_add_func("/stores/dense-set/search", test_dense_search);
    g_test_add_func("/stores/blocks-on-threads", test_blocks_on_threads);
    g_test_add_func("/stores/reused-block", test_reused_block_is_zeroed);
    g_test_add_func("/stores/rounding", test_rounding);
    return g_test_run();
}
