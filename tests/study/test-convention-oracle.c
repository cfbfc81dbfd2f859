/* Searches of random graphs under every convention, against searches that are written as they would
 * be worked by hand. These count in whole tenths, so their ties are exact. */
#include "puzzle/answer/guarantees.h"
#include "puzzle/registry.h"
#include "puzzle/wording/report.h"
#include "study/recording/open-list.h"
#include "support/fixtures.h"

#include <math.h>
#include <string.h>

enum { GRAPHS = 60, NODES = 7, FAR = 1000000, MOST_MADE = 4000, ONE = 10 };

/* They are in name order, which is not that of their bytes. */
static const char *const names[NODES] = {"a1", "A2", "A10", "b", "C", "n9", "N11"};
static const char *const tie_rules[] = {"usual", "deeper", "older", "newer", "name"};
static const int weights[] = {0, 5, ONE, 11, 20};

typedef struct {
    int from, to, cost;
} Arc;

typedef struct {
    Arc arcs[NODES * NODES];
    int count, start, goal;
    int h[NODES];
    int distance[NODES]; /* To the goal. */
    gboolean admissible;
} Map;

typedef struct {
    const char *strategy;
    const char *ties;
    gboolean by_name, reopens, keeps_table;
    int weight;
} Rules;

typedef struct {
    int state, parent, g, depth, age, side;
    gboolean open, expanded;
} Made;

typedef struct {
    const Map *map;
    Rules rules;
    Made made[MOST_MADE];
    int count;
    int found; /* The node of the goal, or -1. */
    int cost;
    GString *log;
} Oracle;

static void shuffle_arcs(Map *map, GRand *random)
{
    for (int i = 1; i < map->count; i++) {
        int other = g_rand_int_range(random, 0, i + 1);
        Arc held = map->arcs[i];
        map->arcs[i] = map->arcs[other];
        map->arcs[other] = held;
    }
}

/* A ring joins all the nodes. Costs are few, so that ties are many. */
static Map random_map(GRand *random)
{
    Map map = {.start = g_rand_int_range(random, 0, NODES), .admissible = TRUE};
    int unit = g_rand_boolean(random) ? ONE : 1;
    int excess = g_rand_int_range(random, 0, 4) == 0 ? 3 : 0;

    map.goal = (map.start + g_rand_int_range(random, 3, NODES)) % NODES;
    for (int from = 0; from < NODES; from++)
        for (int to = 0; to < NODES; to++) {
            gboolean on_ring = to == (from + 1) % NODES;
            if (on_ring || (to != from && g_rand_int_range(random, 0, 3) == 0))
                map.arcs[map.count++] = (Arc){
                    from, to, unit * g_rand_int_range(random, on_ring ? 0 : 1, on_ring ? 3 : 7)};
        }
    shuffle_arcs(&map, random);

    for (int node = 0; node < NODES; node++)
        map.distance[node] = node == map.goal ? 0 : FAR;
    for (int round = 0; round < NODES; round++)
        for (const Arc *arc = map.arcs; arc < map.arcs + map.count; arc++)
            map.distance[arc->from] =
                MIN(map.distance[arc->from], arc->cost + map.distance[arc->to]);
    for (int node = 0; node < NODES; node++) {
        int most = map.distance[node] / unit + excess;
        map.h[node] = g_rand_int_range(random, 0, 3) == 0
                          ? 0
                          : unit * g_rand_int_range(random, most / 2, most + 1);
        map.admissible &= map.h[node] <= map.distance[node];
    }
    return map;
}

static Position *position_of_map(const Map *map)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Arc *arc = map->arcs; arc < map->arcs + map->count; arc++)
        g_string_append_printf(text, "%s>%s:%d.%d ", names[arc->from], names[arc->to],
                               arc->cost / ONE, arc->cost % ONE);
    for (int node = 0; node < NODES; node++)
        g_string_append_printf(text, "h(%s)=%d.%d ", names[node], map->h[node] / ONE,
                               map->h[node] % ONE);
    g_string_append_printf(text, "start=%s goal=%s", names[map->start], names[map->goal]);
    return position_of(puzzle_find("graph"), text->str, NULL, NULL);
}

static gboolean runs(const Oracle *oracle, const char *strategy)
{
    return g_str_equal(oracle->rules.strategy, strategy);
}

/* Lists the arcs from a node or, for the goal's side, those into it, turned round. */
static int list_arcs(const Oracle *oracle, const Made *node, Arc *arcs)
{
    int count = 0;
    for (int name = 0; name < (oracle->rules.by_name ? NODES : 1); name++)
        for (int i = 0; i < oracle->map->count; i++) {
            Arc given = oracle->map->arcs[i];
            Arc arc = node->side == 0 ? given : (Arc){given.to, given.from, given.cost};
            if (arc.from == node->state && (!oracle->rules.by_name || arc.to == name))
                arcs[count++] = arc;
        }
    return count;
}

static int rank_of(const Oracle *oracle, const Made *node)
{
    int h = oracle->map->h[node->state];
    if (runs(oracle, "astar") || runs(oracle, "idastar"))
        return ONE * node->g + oracle->rules.weight * h;
    return runs(oracle, "greedy") ? h : runs(oracle, "bfs") ? node->depth : node->g;
}

static int tie_rank_of(const Oracle *oracle, const Made *node)
{
    const char *ties = oracle->rules.ties;
    if (runs(oracle, "astar") && (g_str_equal(ties, "usual") || g_str_equal(ties, "deeper")))
        return -node->g;
    if (g_str_equal(ties, "deeper"))
        return -node->depth;
    if (g_str_equal(ties, "name"))
        return node->state;
    return g_str_equal(ties, "newer") ? -node->age : 0;
}

static int compare_open(const void *a, const void *b, void *data)
{
    const Oracle *oracle = data;
    const Made *x = &oracle->made[*(const int *)a], *y = &oracle->made[*(const int *)b];
    const int differences[] = {rank_of(oracle, x) - rank_of(oracle, y), x->side - y->side,
                               tie_rank_of(oracle, x) - tie_rank_of(oracle, y)};
    for (guint i = 0; i < G_N_ELEMENTS(differences); i++)
        if (differences[i] != 0)
            return differences[i];
    return x->age - y->age;
}

static GArray *list_open(Oracle *oracle)
{
    GArray *open = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < oracle->count; i++)
        if (oracle->made[i].open)
            g_array_append_val(open, i);
    g_array_sort_with_data(open, compare_open, oracle);
    return open;
}

static Made *latest_with(Oracle *oracle, int state, int side)
{
    for (int i = oracle->count; i-- > 0;)
        if (oracle->made[i].state == state && oracle->made[i].side == side)
            return &oracle->made[i];
    return NULL;
}

static gboolean is_on_path(const Oracle *oracle, int node, int state)
{
    for (; node >= 0; node = oracle->made[node].parent)
        if (oracle->made[node].state == state)
            return TRUE;
    return FALSE;
}

/* Returns the child's number, or -1 if it is dropped. */
static int make_child(Oracle *oracle, int parent, Arc arc)
{
    const Made *from = &oracle->made[parent];
    Made child = {arc.to,        parent,     from->g + arc.cost, from->depth + 1,
                  oracle->count, from->side, .open = TRUE};
    Made *twin = oracle->rules.keeps_table ? latest_with(oracle, arc.to, from->side) : NULL;
    gboolean improves =
        runs(oracle, "ucs") || runs(oracle, "astar") || runs(oracle, "bidirectional");

    if (is_on_path(oracle, parent, arc.to))
        return -1;
    if (twin != NULL) {
        if (!improves || child.g >= twin->g || (twin->expanded && !oracle->rules.reopens))
            return -1;
        twin->open = FALSE;
        child.age = twin->age;
    }
    g_assert_cmpint(oracle->count, <, MOST_MADE);
    oracle->made[oracle->count] = child;
    return oracle->count++;
}

static void expand(Oracle *oracle, int node)
{
    Arc arcs[NODES];
    int count = list_arcs(oracle, &oracle->made[node], arcs);
    oracle->made[node].open = FALSE;
    oracle->made[node].expanded = TRUE;
    for (int i = 0; i < count; i++)
        make_child(oracle, node, arcs[i]);
}

/* Logs the visit, and the queue that it is taken from. */
static void log_visit(Oracle *oracle, int node, const GArray *open)
{
    g_string_append_printf(oracle->log, "%s:", names[oracle->made[node].state]);
    for (guint i = 0; open != NULL && i < open->len; i++)
        g_string_append_printf(oracle->log, " %s",
                               names[oracle->made[g_array_index(open, int, i)].state]);
    g_string_append(oracle->log, "; ");
}

static void search_by_queue(Oracle *oracle)
{
    while (oracle->found < 0) {
        g_autoptr(GArray) open = list_open(oracle);
        int node = g_array_index(open, int, 0);
        log_visit(oracle, node, open);
        if (oracle->made[node].state == oracle->map->goal)
            oracle->found = node;
        else
            expand(oracle, node);
    }
}

static void search_both_ways(Oracle *oracle)
{
    oracle->made[oracle->count++] =
        (Made){oracle->map->goal, -1, .age = 1, .side = 1, .open = TRUE};
    for (oracle->cost = FAR;;) {
        g_autoptr(GArray) open = list_open(oracle);
        int least[] = {FAR, FAR};
        for (const Made *node = oracle->made; node < oracle->made + oracle->count; node++) {
            const Made *other = latest_with(oracle, node->state, 1 - node->side);
            if (node->open)
                least[node->side] = MIN(least[node->side], node->g);
            if (other != NULL)
                oracle->cost = MIN(oracle->cost, node->g + other->g);
        }
        if (least[0] + least[1] >= oracle->cost)
            return;
        log_visit(oracle, g_array_index(open, int, 0), open);
        expand(oracle, g_array_index(open, int, 0));
    }
}

/* Returns the least rank that was over the bound. */
static int descend(Oracle *oracle, int node, int bound)
{
    Arc arcs[NODES];
    int count = list_arcs(oracle, &oracle->made[node], arcs), pruned = FAR;
    if (rank_of(oracle, &oracle->made[node]) > bound)
        return rank_of(oracle, &oracle->made[node]);

    log_visit(oracle, node, NULL);
    if (oracle->made[node].state == oracle->map->goal)
        oracle->found = node;
    for (int i = 0; i < count && oracle->found < 0; i++) {
        int child = make_child(oracle, node, arcs[i]);
        int below = child >= 0 ? descend(oracle, child, bound) : FAR;
        pruned = MIN(pruned, below);
    }
    return pruned;
}

static void search_by_stack(Oracle *oracle)
{
    int bound = runs(oracle, "idastar") ? rank_of(oracle, oracle->made) : FAR;
    while (oracle->found < 0) {
        oracle->count = 1;
        bound = descend(oracle, 0, bound);
    }
}

static void work_by_hand(Oracle *oracle)
{
    oracle->made[oracle->count++] = (Made){oracle->map->start, -1, .open = TRUE};
    if (runs(oracle, "bidirectional"))
        search_both_ways(oracle);
    else if (runs(oracle, "dfs") || runs(oracle, "idastar"))
        search_by_stack(oracle);
    else
        search_by_queue(oracle);
    if (oracle->found >= 0)
        oracle->cost = oracle->made[oracle->found].g;
}

static void append_name(GString *log, const char *before, const Recording *recording,
                        TreeIndex node)
{
    g_autoptr(Position) position = recording_position(recording, node);
    g_autofree char *name = position_format_state(position);
    g_string_append_printf(log, "%s%s", before, name);
}

static char *log_of(const Recording *recording)
{
    GString *log = g_string_new(NULL);
    gboolean has_queue = recording_pseudocode(recording)->open_list != OPEN_LIST_STACK;

    for (Instant cursor = 2; cursor <= trace_length(recording->trace); cursor++) {
        const Step *step = trace_step(recording->trace, cursor);
        if (trace_node(recording->trace, step->node)->visited != cursor)
            continue;
        g_auto(NodeList) open = open_list_nodes(recording, cursor - 1, has_queue ? G_MAXUINT : 0);
        append_name(log, "", recording, step->node);
        g_string_append(log, ":");
        for (guint i = 0; i < open.nodes->len; i++)
            append_name(log, " ", recording, g_array_index(open.nodes, TreeIndex, i));
        g_string_append(log, "; ");
    }
    return g_string_free(log, FALSE);
}

static void check_path(const Oracle *oracle, const Answer *answer)
{
    g_assert_true(answer_is_solved(answer));
    g_assert_cmpint(lround(ONE * answer_cost(answer)), ==, oracle->cost);
    for (int node = oracle->found; node >= 0; node = oracle->made[node].parent) {
        g_autofree char *name =
            position_format_state(answer_position(answer, oracle->made[node].depth));
        g_assert_cmpstr(name, ==, names[oracle->made[node].state]);
    }
}

static void check_claims(const Oracle *oracle, const Answer *answer)
{
    const Rules *rules = &oracle->rules;
    int cheapest = oracle->map->distance[oracle->map->start];
    g_autofree char *explanation = report_explanation(answer);
    gboolean claims_bound = explanation != NULL && strstr(explanation, "at most") != NULL;

    g_assert_cmpint(answer->result.optimal, ==,
                    guarantees_of(&answer->query, answer_problem(answer)).optimal.holds);
    if (answer->result.optimal)
        g_assert_cmpint(oracle->cost, ==, cheapest);
    if (claims_bound)
        g_assert_cmpint((gint64)ONE * oracle->cost, <=, (gint64)rules->weight * cheapest);
    if ((runs(oracle, "astar") || runs(oracle, "idastar")) && oracle->map->admissible &&
        (rules->reopens || !rules->keeps_table))
        g_assert_true(rules->weight <= ONE ? answer->result.optimal : claims_bound);
}

/* Counts the paths without loops that cost exactly `budget`. */
static guint count_paths(const Map *map, int from, int budget, guint visited)
{
    guint count = 0;
    if (from == map->goal)
        return budget == 0;
    for (const Arc *arc = map->arcs; arc < map->arcs + map->count; arc++)
        if (arc->from == from && !(visited & 1U << arc->to) && arc->cost <= budget)
            count += count_paths(map, arc->to, budget - arc->cost, visited | 1U << arc->to);
    return count;
}

static void check_count(const Map *map, const Position *start, Query query)
{
    int cheapest = map->distance[map->start];
    query.options.find = FIND_ALL;
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_assert_true(answer->result.optimal);
    g_assert_cmpint(lround(ONE * answer_cost(answer)), ==, cheapest);
    g_assert_cmpuint(answer->result.count, ==,
                     count_paths(map, map->start, cheapest, 1U << map->start));
    g_assert_cmpuint(answer_choices(answer), ==, answer->result.count);
}

/* Returns the cost that was found. */
static int check_rules(const Map *map, const Position *start, Rules rules)
{
    g_autofree char *settings = g_strdup_printf(
        "order=%s ties=%s reopen=%s repeats=%s h-weight=%d.%d", rules.by_name ? "name" : "normal",
        rules.ties, rules.reopens ? "yes" : "no", rules.keeps_table ? "table" : "path",
        rules.weight / ONE, rules.weight % ONE);
    Query query = query_of(start, rules.strategy, settings);
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_autoptr(Recording) recording = record(start, &query, answer);
    g_autofree char *log = log_of(recording);
    g_autoptr(GString) expected = g_string_new(NULL);
    g_autofree Oracle *oracle = g_new0(Oracle, 1);

    oracle->map = map;
    oracle->rules = rules;
    oracle->found = -1;
    oracle->log = expected;
    work_by_hand(oracle);
    g_assert_cmpstr(log, ==, expected->str);
    check_path(oracle, answer);
    check_claims(oracle, answer);
    if (query.strategy->weighs_costs)
        check_count(map, start, query);
    return oracle->cost;
}

/* Varies the weight and the reopening. Returns how often it cost more not to reopen. */
static guint check_variants(const Map *map, const Position *start, Rules rules,
                            OptionFlags supported)
{
    guint dearer = 0;
    for (guint i = 0; i < (supported & SUPPORTS_H_WEIGHT ? G_N_ELEMENTS(weights) : 1); i++) {
        rules.weight = supported & SUPPORTS_H_WEIGHT ? weights[i] : ONE;
        rules.reopens = TRUE;
        int cost = check_rules(map, start, rules);
        rules.reopens = FALSE;
        if (supported & SUPPORTS_REOPENING)
            dearer += check_rules(map, start, rules) > cost;
    }
    return dearer;
}

static void test_strategy(const void *data)
{
    const Strategy *strategy = data;
    OptionFlags supported = strategy->supported_options;
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    guint dearer = 0;

    for (guint round = 0; round < GRAPHS; round++) {
        Map map = random_map(random);
        g_autoptr(Position) start = position_of_map(&map);
        for (guint ties = 0; ties < (supported & SUPPORTS_TIES ? G_N_ELEMENTS(tie_rules) : 1);
             ties++)
            for (guint flags = 0; flags < 4; flags++) {
                Rules rules = {strategy->id, tie_rules[ties], .by_name = (flags & 1) != 0,
                               .keeps_table = (flags & 2) != 0};
                if (rules.keeps_table ? strategy != &strategy_idastar
                                      : strategy != &strategy_bidirectional)
                    dearer += check_variants(&map, start, rules, supported);
            }
    }
    g_assert_cmpint(dearer > 0, ==, strategy == &strategy_astar);
}

int main(int argc, char **argv)
{
    const Strategy *const strategies[] = {
        &strategy_bfs,   &strategy_dfs,     &strategy_ucs,          &strategy_greedy,
        &strategy_astar, &strategy_idastar, &strategy_bidirectional};
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(strategies); i++) {
        g_autofree char *path = g_strconcat("/convention-oracle/", strategies[i]->id, NULL);
        g_test_add_data_func(path, strategies[i], test_strategy);
    }
    return g_test_run();
}
