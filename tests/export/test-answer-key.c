/* The content of answer keys, against searches that are written here as plainly as can be. */
#include "export/homework/worked-search.h"
#include "export/listing.h"
#include "support/exports.h"

#include <math.h>

enum { NODES = 7, START = 0, GOAL = NODES - 1, GRAPHS = 40 };
enum { MOST_STEPS = 200 }; /* This is more than any key here has. */
static const char names[NODES] = {'S', 'E', 'A', 'K', 'C', 'B', 'G'};

typedef struct {
    int children[NODES][NODES]; /* In the order of the edges. */
    int child_count[NODES];
    int parents[NODES][NODES];
    int parent_count[NODES];
    int cost[NODES][NODES];
    int h[NODES];
} Graph;

static void add_arrow(Graph *graph, int from, int to, int cost)
{
    graph->cost[from][to] = cost;
    graph->children[from][graph->child_count[from]++] = to;
    graph->parents[to][graph->parent_count[to]++] = from;
}

/* Small costs and an h that is neither admissible nor consistent make many ties and reopenings. */
static Position *random_graph(guint32 seed, gboolean is_directed, Graph *graph)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new("start=S goal=G");

    *graph = (Graph){0};
    for (int node = 0; node < NODES; node++) {
        graph->h[node] = node == GOAL ? 0 : g_rand_int_range(random, 0, 7);
        g_string_append_printf(text, " (%c) h(%c)=%d at(%c)=%.2f,%.2f", names[node], names[node],
                               graph->h[node], names[node], cos(node * 0.9), sin(node * 0.9));
    }
    for (int tries = 0; tries < (is_directed ? 24 : 12); tries++) {
        int from = g_rand_int_range(random, 0, NODES), to = g_rand_int_range(random, 0, NODES);
        if (from == to || graph->cost[from][to] > 0 || (from == START && to == GOAL))
            continue;
        int cost = g_rand_int_range(random, 1, to == GOAL ? 9 : 5);
        add_arrow(graph, from, to, cost);
        if (!is_directed)
            add_arrow(graph, to, from, cost);
        g_string_append_printf(text, " %c%c%c:%d", names[from], is_directed ? '>' : '-', names[to],
                               cost);
    }
    return position_of(puzzle_find("graph"), text->str, "", NULL);
}

typedef struct {
    const char *strategy, *order, *ties, *repeats;
    gboolean tests_early, reopens;
    double weight;
} Convention;

static gboolean is(const char *text, const char *wanted)
{
    return g_str_equal(text, wanted);
}

static int compare_names(const void *a, const void *b)
{
    return names[*(const int *)a] - names[*(const int *)b];
}

static int list_children(const Graph *graph, const Convention *rule, int node, int *children)
{
    int count = graph->child_count[node];
    for (int i = 0; i < count; i++)
        children[i] = graph->children[node][is(rule->order, "reverse") ? count - 1 - i : i];
    if (is(rule->order, "name"))
        qsort(children, count, sizeof(int), compare_names);
    return count;
}

/* The oracle writes a line for each step, and then the path and its cost. */
typedef struct {
    const Graph *graph;
    const Convention *rule;
    GString *log;
    guint steps_left; /* A search that keeps repeated states may never end. */
    int best[NODES];  /* The least g so far, or −1. */
    int age[NODES];
    gboolean is_closed[NODES];
} Oracle;

typedef struct {
    int node, g, depth, age;
    char path[MOST_STEPS + 2];
} Entry;

static gboolean weighs_costs(const Convention *rule)
{
    return !is(rule->strategy, "bfs") && !is(rule->strategy, "dfs") &&
           !is(rule->strategy, "iddfs") && !is(rule->strategy, "frontier");
}

static double priority(const Oracle *oracle, const Entry *entry)
{
    const Convention *rule = oracle->rule;
    int h = oracle->graph->h[entry->node];
    if (!weighs_costs(rule))
        return entry->depth;
    if (is(rule->strategy, "greedy"))
        return h;
    return is(rule->strategy, "ucs") || is(rule->strategy, "bidirectional")
               ? entry->g
               : entry->g + rule->weight * h;
}

static void note_entry(Oracle *oracle, const Entry *entry)
{
    g_string_append_printf(oracle->log, " %c/%d/%g", names[entry->node],
                           weighs_costs(oracle->rule) ? entry->g : entry->depth,
                           priority(oracle, entry));
}

static gboolean note_goal(Oracle *oracle, const Entry *entry)
{
    if (entry->node != GOAL)
        return FALSE;
    note_entry(oracle, entry);
    g_string_append_printf(oracle->log, " goal\n%s costs %d", entry->path, entry->g);
    return TRUE;
}

/* A goal that is noticed before its turn ends the search, and has no step of its own. */
static gboolean note_early_goal(Oracle *oracle, const Entry *entry)
{
    if (entry->node == GOAL)
        g_string_append_printf(oracle->log, "found G\n%s costs %d", entry->path, entry->g);
    return entry->node == GOAL;
}

static Entry child_of(const Oracle *oracle, const Entry *parent, int node)
{
    Entry child = *parent;
    child.node = node;
    child.g += oracle->graph->cost[parent->node][node];
    child.path[++child.depth] = names[node];
    return child;
}

static int compare_entries(const void *first, const void *second, void *data)
{
    const Oracle *oracle = data;
    const Entry *a = first, *b = second;
    gboolean is_astar = is(oracle->rule->strategy, "astar");
    const char *ties = oracle->rule->ties != NULL ? oracle->rule->ties
                       : is_astar                 ? "deeper"
                                                  : "older";
    if (priority(oracle, a) != priority(oracle, b))
        return priority(oracle, a) < priority(oracle, b) ? -1 : 1;
    int order = is(ties, "deeper")  ? (is_astar ? b->g - a->g : b->depth - a->depth)
                : is(ties, "name")  ? names[a->node] - names[b->node]
                : is(ties, "newer") ? b->age - a->age
                                    : 0;
    return order != 0 ? order : a->age - b->age;
}

/* Whether the rule drops this child for being among its own ancestors. */
static gboolean goes_back(const Convention *rule, const Entry *parent, int node)
{
    if (is(rule->repeats, "parent"))
        return parent->depth > 0 && parent->path[parent->depth - 1] == names[node];
    return !is(rule->repeats, "none") && strchr(parent->path, names[node]) != NULL;
}

/* Decides whether a child enters the queue, and takes out any node that it replaces. */
static gboolean admit(Oracle *oracle, GArray *queue, Entry *child, int age)
{
    const Convention *rule = oracle->rule;
    int node = child->node;
    child->age = age;
    if (!is(rule->repeats, "table"))
        return TRUE;
    if (oracle->best[node] < 0) {
        oracle->age[node] = age;
    } else if (!weighs_costs(rule) || is(rule->strategy, "greedy") ||
               child->g >= oracle->best[node] || (oracle->is_closed[node] && !rule->reopens)) {
        return FALSE;
    }
    for (guint i = queue->len; i-- > 0;)
        if (g_array_index(queue, Entry, i).node == node)
            g_array_remove_index(queue, i);
    child->age = oracle->age[node];
    oracle->best[node] = child->g;
    return TRUE;
}

static void search_with_queue(Oracle *oracle, Entry root)
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Entry));
    int age = 0, children[NODES];

    admit(oracle, queue, &root, age++);
    g_array_append_val(queue, root);
    while (queue->len > 0 && oracle->steps_left-- > 0) {
        Entry entry = g_array_index(queue, Entry, 0), found = {0};
        g_array_remove_index(queue, 0);
        if (note_goal(oracle, &entry))
            return;
        oracle->is_closed[entry.node] = TRUE;
        int count = list_children(oracle->graph, oracle->rule, entry.node, children);
        for (int i = 0; i < count && found.node != GOAL; i++) {
            if (goes_back(oracle->rule, &entry, children[i]))
                continue;
            Entry child = child_of(oracle, &entry, children[i]);
            if (admit(oracle, queue, &child, age++))
                g_array_append_val(queue, child);
            if (oracle->rule->tests_early)
                found = child;
        }
        g_array_sort_with_data(queue, compare_entries, oracle);
        note_entry(oracle, &entry);
        g_string_append(oracle->log, " :");
        for (guint i = 0; i < queue->len; i++)
            note_entry(oracle, &g_array_index(queue, Entry, i));
        g_string_append(oracle->log, "\n");
        if (note_early_goal(oracle, &found))
            return;
        if (is(oracle->rule->strategy, "frontier") && queue->len > 0 &&
            g_array_index(queue, Entry, 0).depth > entry.depth)
            for (guint i = 0; i < queue->len; i++)
                if (note_early_goal(oracle, &g_array_index(queue, Entry, i)))
                    return;
    }
}

/* `stack` has the path, and `next_limit` gets the least priority that the limit kept out. Returns
 * TRUE once the search has ended. */
static gboolean descend(Oracle *oracle, Entry *stack, int top, double limit, double *next_limit)
{
    const Entry *entry = &stack[top];
    int children[NODES], count = list_children(oracle->graph, oracle->rule, entry->node, children);

    if (priority(oracle, entry) > limit) {
        *next_limit = MIN(*next_limit, priority(oracle, entry));
        return FALSE;
    }
    if (oracle->steps_left-- == 0)
        return TRUE;
    if (isfinite(limit))
        g_string_append_printf(oracle->log, "[%g]", limit);
    if (note_goal(oracle, entry))
        return TRUE;
    oracle->is_closed[entry->node] = is(oracle->rule->repeats, "table");
    note_entry(oracle, entry);
    g_string_append(oracle->log, " :");
    for (int i = top; i >= 0; i--)
        note_entry(oracle, &stack[i]);
    g_string_append(oracle->log, "\n");

    if (oracle->rule->tests_early && oracle->graph->cost[entry->node][GOAL] > 0) {
        Entry goal = child_of(oracle, entry, GOAL);
        return note_early_goal(oracle, &goal);
    }
    for (int i = 0; i < count; i++) {
        if (oracle->is_closed[children[i]] || goes_back(oracle->rule, entry, children[i]))
            continue;
        stack[top + 1] = child_of(oracle, entry, children[i]);
        if (descend(oracle, stack, top + 1, limit, next_limit))
            return TRUE;
    }
    return FALSE;
}

/* One side of a bidirectional search. */
typedef struct {
    Oracle oracle;
    GArray *queue;
    Entry best[NODES];
    int age;
} Side;

static void offer(Side *side, Entry entry)
{
    if (!admit(&side->oracle, side->queue, &entry, side->age++))
        return;
    side->best[entry.node] = entry;
    g_array_append_val(side->queue, entry);
    g_array_sort_with_data(side->queue, compare_entries, &side->oracle);
}

static int g_at(const Side *side, guint index)
{
    return index < side->queue->len ? g_array_index(side->queue, Entry, index).g : G_MAXINT / 2;
}

static void note_side(Side *sides, int which, guint index)
{
    g_string_append(sides->oracle.log, which == 1 ? " ←" : "");
    note_entry(&sides->oracle, &g_array_index(sides[which].queue, Entry, index));
}

static Graph reversed(const Graph *graph)
{
    Graph reverse = {0};
    for (int to = 0; to < NODES; to++)
        for (int i = 0; i < graph->parent_count[to]; i++)
            add_arrow(&reverse, to, graph->parents[to][i], graph->cost[graph->parents[to][i]][to]);
    return reverse;
}

static void search_from_both_ends(const Oracle *oracle)
{
    g_autoptr(GArray) ahead = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GArray) behind = g_array_new(FALSE, FALSE, sizeof(Entry));
    Graph reverse = reversed(oracle->graph);
    Side sides[] = {{*oracle, .queue = ahead}, {*oracle, .queue = behind}};
    int least = G_MAXINT / 2, meeting = -1, children[NODES];

    sides[1].oracle.graph = &reverse;
    offer(&sides[0], (Entry){START, .path = "S"});
    offer(&sides[1], (Entry){GOAL, .path = "G"});
    while (g_at(&sides[0], 0) + g_at(&sides[1], 0) < least) {
        int which = g_at(&sides[1], 0) < g_at(&sides[0], 0), before = least;
        Side *side = &sides[which];
        Entry entry = g_array_index(side->queue, Entry, 0);

        note_side(sides, which, 0);
        g_array_remove_index(side->queue, 0);
        int count = list_children(side->oracle.graph, oracle->rule, entry.node, children);
        for (int i = 0; i < count; i++) {
            offer(side, child_of(&side->oracle, &entry, children[i]));
            int g = sides[0].oracle.best[children[i]], rest = sides[1].oracle.best[children[i]];
            if (g >= 0 && rest >= 0 && g + rest < least) {
                least = g + rest;
                meeting = children[i];
            }
        }
        g_string_append(oracle->log, " :");
        for (guint next[2] = {0}; next[0] < ahead->len || next[1] < behind->len;) {
            int first = g_at(&sides[1], next[1]) < g_at(&sides[0], next[0]);
            note_side(sides, first, next[first]++);
        }
        g_string_append(oracle->log, "\n");
        if (least < before)
            g_string_append_printf(oracle->log, "met at %c for %d\n", names[meeting], least);
    }
    if (meeting >= 0)
        g_string_append_printf(oracle->log, "%s%s costs %d", sides[0].best[meeting].path,
                               g_strreverse(sides[1].best[meeting].path) + 1, least);
}

static char *oracle_log(const Graph *graph, const Convention *rule, guint steps)
{
    g_assert_cmpuint(steps, <=, MOST_STEPS);
    Oracle oracle = {graph, rule, .log = g_string_new(NULL), .steps_left = steps};
    Entry stack[MOST_STEPS + 1] = {{START, .path = "S"}};
    double next_limit = priority(&oracle, stack);

    memset(oracle.best, -1, sizeof oracle.best);
    if (is(rule->strategy, "dfs"))
        descend(&oracle, stack, 0, INFINITY, &next_limit);
    else if (is(rule->strategy, "bidirectional"))
        search_from_both_ends(&oracle);
    else if (!g_str_has_prefix(rule->strategy, "id"))
        search_with_queue(&oracle, stack[0]);
    else
        for (gboolean found = FALSE; !found && isfinite(next_limit);) {
            double limit = next_limit;
            next_limit = INFINITY;
            found = descend(&oracle, stack, 0, limit, &next_limit);
        }
    return g_string_free(oracle.log, FALSE);
}

/* The key, written in the same way */

static WorkedSearch *work(const Position *start, const char *strategy, const char *settings)
{
    Query query = query_of(start, strategy, settings);
    g_autoptr(ExportSource) source = export_source_new(start, &query);
    g_autoptr(GArray) tasks = homework_tasks(source, NULL);
    g_assert_cmpuint(tasks->len, ==, 1);
    return worked_search_new(start, &g_array_index(tasks, Task, 0), NULL);
}

static void note_node(GString *log, const Convention *rule, const WorkedNode *node)
{
    g_string_append(log, node->is_backward ? " ←" : "");
    g_string_append_printf(log, " %s/%g/%g", node->name, node->g,
                           is(rule->strategy, "greedy") ? node->h : node->f);
}

static char *key_log(const WorkedSearch *search, const Convention *rule)
{
    GString *log = g_string_new(NULL);
    for (guint i = 0; i < search->steps->len; i++) {
        const WorkedStep *step = worked_step(search, i);
        if (isfinite(step->limit))
            g_string_append_printf(log, "[%g]", step->limit);
        note_node(log, rule, &step->node);
        g_string_append(log, step->is_goal ? " goal" : " :");
        for (guint j = 0; j < step->open->len; j++)
            note_node(log, rule, &g_array_index(step->open, WorkedNode, j));
        g_string_append(log, "\n");
        if (step->found != NULL)
            g_string_append_printf(log, "found %s\n", step->found);
        if (step->meeting != NULL)
            g_string_append_printf(log, "met at %s for %g\n", step->meeting, step->meeting_cost);
    }
    g_autoptr(Answer) answer = search->is_whole ? worked_search_answer(search, NULL) : NULL;
    if (answer != NULL && answer_is_solved(answer)) {
        g_autofree char *path = listing_path(search->recording->start, answer->result.moves, " ");
        g_string_append_printf(log, "%s costs %g", path, answer_cost(answer));
        g_string_replace(log, " → ", "", 0);
    }
    return g_string_free(log, FALSE);
}

static void check_convention(const Position *start, const Graph *graph, Convention rule)
{
    g_autofree char *settings = g_strdup_printf(
        "order=%s repeats=%s goal-test=%s reopen=%s h-weight=%g%s%s", rule.order, rule.repeats,
        rule.tests_early ? "generate" : "expand", rule.reopens ? "yes" : "no", rule.weight,
        rule.ties != NULL ? " ties=" : "", rule.ties != NULL ? rule.ties : "");
    g_autoptr(WorkedSearch) search = work(start, rule.strategy, settings);
    g_autofree char *expected = oracle_log(graph, &rule, search->steps->len + 1);
    g_autofree char *actual = key_log(search, &rule);

    if (search->is_whole ? !is(actual, expected) : !g_str_has_prefix(expected, actual))
        g_error("%s %s on %s: the key has\n%s\nand the oracle\n%s", rule.strategy, settings,
                position_puzzle(start)->notation.format(start), actual, expected);
    g_assert_true(search->is_whole || search->steps->len == search->task.steps);
}

static void check_conventions(const Position *start, const Graph *graph, const char *order,
                              const char *repeats)
{
    static const char *const ties[] = {NULL, "deeper", "older", "newer", "name"};
    static const double weights[] = {1, 2, 0.5};

    for (int early = FALSE; early <= TRUE; early++) {
        check_convention(start, graph, (Convention){"bfs", order, NULL, repeats, early, TRUE, 1});
        check_convention(start, graph, (Convention){"dfs", order, NULL, repeats, early, TRUE, 1});
    }
    for (gsize i = 0; i < G_N_ELEMENTS(ties); i++) {
        Convention rule = {"ucs", order, ties[i], repeats, FALSE, TRUE, 1};
        check_convention(start, graph, rule);
        rule.strategy = "greedy";
        check_convention(start, graph, rule);
        rule.strategy = "astar";
        for (gsize j = 0; j < 2 * G_N_ELEMENTS(weights); j++) {
            rule.reopens = j % 2 == 0;
            rule.weight = weights[j / 2];
            check_convention(start, graph, rule);
        }
    }
}

static void test_random_graphs(void)
{
    static const char *const orders[] = {"normal", "reverse", "name"};
    for (guint32 seed = 0; seed < GRAPHS; seed++) {
        Graph graph;
        g_autoptr(Position) start = random_graph(seed, TRUE, &graph);
        for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
            check_conventions(start, &graph, orders[i], "table");
            check_conventions(start, &graph, orders[i], "path");
            check_convention(start, &graph,
                             (Convention){"iddfs", orders[i], NULL, "path", FALSE, TRUE, 1});
            check_convention(start, &graph,
                             (Convention){"idastar", orders[i], NULL, "path", FALSE, TRUE, 1});
        }
        check_conventions(start, &graph, orders[seed % G_N_ELEMENTS(orders)], "parent");
        check_conventions(start, &graph, orders[seed % G_N_ELEMENTS(orders)], "none");
    }
}

static void test_bidirectional_and_frontier(void)
{
    static const char *const orders[] = {"normal", "reverse", "name"};
    static const char *const ties[] = {NULL, "deeper", "older", "newer", "name"};

    for (guint32 seed = 0; seed < 4 * GRAPHS; seed++) {
        Graph graph;
        gboolean is_directed = seed % 2 == 0;
        g_autoptr(Position) start = random_graph(seed, is_directed, &graph);
        for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
            for (gsize j = 0; j < G_N_ELEMENTS(ties); j++)
                check_convention(
                    start, &graph,
                    (Convention){"bidirectional", orders[i], ties[j], "table", FALSE, TRUE, 1});
            if (!is_directed)
                check_convention(
                    start, &graph,
                    (Convention){"frontier", orders[i], NULL, "table", FALSE, TRUE, 1});
        }
    }
}

static int least_cost(const Graph *graph)
{
    int distance[NODES];
    for (int node = 0; node < NODES; node++)
        distance[node] = node == START ? 0 : G_MAXINT / 2;
    for (int round = 0; round < NODES; round++)
        for (int from = 0; from < NODES; from++)
            for (int to = 0; to < NODES; to++)
                if (graph->cost[from][to] > 0)
                    distance[to] = MIN(distance[to], distance[from] + graph->cost[from][to]);
    return distance[GOAL];
}

static void test_the_cheapest_is_named_truly(void)
{
    guint dearer = 0;
    for (guint32 seed = 0; seed < GRAPHS; seed++) {
        Graph graph;
        g_autoptr(Position) start = random_graph(seed, TRUE, &graph);
        Query query = query_of(start, "astar", "reopen=no");
        g_autoptr(ExportSource) source = export_source_new(start, &query);
        g_autoptr(Export) key = export_of(source, &export_answers);
        g_autofree char *words = words_of_page(key, key->pages - 1);
        g_autofree char *log = oracle_log(
            &graph, &(Convention){"astar", "normal", NULL, "table", FALSE, FALSE, 1}, MOST_STEPS);
        const char *result = strstr(log, "costs ");
        int cost = result != NULL ? (int)g_ascii_strtoll(result + strlen("costs "), NULL, 10) : 0;
        int least = least_cost(&graph);
        g_autofree char *verdict =
            result == NULL ? g_strdup("|Result|")
            : cost == least
                ? g_strdup_printf("|%d, which is the cheapest", cost)
                : g_strdup_printf("|%d, which is not the cheapest: that costs %d.", cost, least);
        assert_contains(words, verdict);
        dearer += cost > least;
    }
    g_assert_cmpuint(dearer, >, 0);
}

/* Game trees */

typedef struct Tree Tree;
struct Tree {
    char name[8];
    int value; /* Its true value. */
    int child_count;
    Tree *children[3];
};

static Tree *grow(GRand *random, GPtrArray *nodes, GString *text, int depth)
{
    Tree *tree = g_new0(Tree, 1);
    g_snprintf(tree->name, sizeof tree->name, "N%u", nodes->len);
    g_ptr_array_add(nodes, tree);
    if (depth == 4 || (depth > 0 && g_rand_int_range(random, 0, 5) == 0)) {
        tree->value = g_rand_int_range(random, -4, 5);
        g_string_append_printf(text, "%s=%d", tree->name, tree->value);
        return tree;
    }
    g_string_append_printf(text, "%s[", tree->name);
    tree->child_count = g_rand_int_range(random, 1, 4);
    for (int i = 0; i < tree->child_count; i++) {
        g_string_append(text, i > 0 ? "," : "");
        int value = (tree->children[i] = grow(random, nodes, text, depth + 1))->value;
        if (i == 0 || (depth % 2 == 0 ? value > tree->value : value < tree->value))
            tree->value = value;
    }
    g_string_append(text, "]");
    return tree;
}

typedef struct {
    const WorkedSearch *search;
    gboolean prunes, is_reversed;
    guint next_step;
    guint cuts;
} Marker;

static const Tree *child_in_turn(const Marker *marker, const Tree *tree, int turn)
{
    return tree->children[marker->is_reversed ? tree->child_count - 1 - turn : turn];
}

/* Runs the textbook's search, and checks each node against the key as it returns. */
static double mark(Marker *marker, const Tree *tree, gboolean is_max, double alpha, double beta)
{
    double value = tree->child_count == 0 ? (double)tree->value : is_max ? -INFINITY : INFINITY;
    double low = alpha, high = beta;
    int tried = 0;

    while (tried < tree->child_count && low < high) {
        double child = mark(marker, child_in_turn(marker, tree, tried++), !is_max, low, high);
        value = is_max ? MAX(value, child) : MIN(value, child);
        low = marker->prunes && is_max ? MAX(low, value) : low;
        high = marker->prunes && !is_max ? MIN(high, value) : high;
    }
    const WorkedStep *step = worked_step(marker->search, marker->next_step++);
    g_assert_cmpstr(step->node.name, ==, tree->name);
    g_assert_cmpint(step->is_goal, ==, tree->child_count == 0);
    g_assert_true(step->entered.alpha == alpha && step->entered.beta == beta);
    g_assert_cmpint(step->dropped->len, ==, tree->child_count - tried);
    for (guint i = 0; i < step->dropped->len; i++)
        g_assert_cmpstr(g_array_index(step->dropped, WorkedNode, i).name, ==,
                        child_in_turn(marker, tree, tried + (int)i)->name);
    marker->cuts += step->dropped->len;

    g_assert_cmpfloat(step->bound.value, ==, value);
    g_assert_true(step->bound.kind == BOUND_EXACT      ? tree->value == value
                  : step->bound.kind == BOUND_AT_LEAST ? tree->value >= value && value >= beta
                                                       : tree->value <= value && value <= alpha);
    return value;
}

static void test_random_game_trees(void)
{
    guint cuts = 0;
    for (guint32 seed = 0; seed < 400; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed / 4);
        g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(GString) text = g_string_new(NULL);
        const Tree *root = grow(random, nodes, text, 0);
        g_autoptr(Position) start = position_of(puzzle_find("gametree"), text->str, "", NULL);
        gboolean prunes = seed % 2 == 1, is_reversed = seed % 4 >= 2;
        g_autoptr(WorkedSearch) search = work(start, prunes ? "alphabeta" : "minimax",
                                              is_reversed ? "order=reverse" : "order=normal");
        Marker marker = {search, prunes, .is_reversed = is_reversed};

        g_assert_cmpfloat(mark(&marker, root, TRUE, -INFINITY, INFINITY), ==, root->value);
        g_assert_cmpuint(marker.next_step, ==, search->steps->len);
        cuts += marker.cuts;

        int best = 0;
        while (child_in_turn(&marker, root, best)->value != root->value)
            best++;
        g_autoptr(Answer) answer = worked_search_answer(search, NULL);
        g_autofree char *first = position_format_state(answer_position(answer, 1));
        g_assert_cmpstr(first, ==, child_in_turn(&marker, root, best)->name);
    }
    g_assert_cmpuint(cuts, >, 100);
}

static void test_four_queens(void)
{
    g_autoptr(Position) start = position_of(puzzle_find("queens"), NULL, "size=4", NULL);
    g_autoptr(WorkedSearch) search = work(start, "backtrack", "");
    g_autoptr(GString) log = g_string_new(NULL);

    for (guint i = 0; i < search->steps->len; i++) {
        const WorkedStep *step = worked_step(search, i);
        for (guint j = 0; j < step->dropped->len; j++)
            g_string_append_printf(log, "-%s ", g_array_index(step->dropped, WorkedNode, j).name);
        g_string_append_printf(log, "%s ", step->is_goal ? step->state : step->node.name);
    }
    g_assert_cmpstr(log->str, ==, "1,1 2,3 -2,3 2,4 3,2 -3,2 -2,4 -1,1 1,2 2,4 3,1 2 4 1 3 ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/answer-key/random-graphs", test_random_graphs);
    g_test_add_func("/answer-key/bidirectional-and-frontier", test_bidirectional_and_frontier);
    g_test_add_func("/answer-key/cheapest", test_the_cheapest_is_named_truly);
    g_test_add_func("/answer-key/random-game-trees", test_random_game_trees);
    g_test_add_func("/answer-key/four-queens", test_four_queens);
    return g_test_run();
}
