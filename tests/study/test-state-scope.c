/* The state graph within a radius, and with the states that cannot be reached. */
#include "puzzle/document/document.h"
#include "puzzle/registry.h"
#include "study/state-graph/trail.h"
#include "support/fixtures.h"
#include "support/instances.h"

#define CORNER_BLANK "0 1 2/3 4 5/6 8 7"

typedef StateGraph *(*Maker)(const Position *start, StateScope scope, Search *search);

static StateGraph *graph_by(Maker make, const char *puzzle, const char *text, StateScope scope)
{
    g_autoptr(Position) start = position_of(puzzle_find(puzzle), text, NULL, NULL);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    return make(start, scope, search);
}

static StateGraph *graph_within(const char *puzzle, const char *text, guint radius)
{
    return graph_by(state_graph_make, puzzle, text, (StateScope){TRUE, radius, FALSE});
}

/* The layers' sizes are the published ones, OEIS A089473. */
static void test_radius_of_the_8_puzzle(void)
{
    static const guint layers[] = {1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286};
    for (guint radius = 0, total = 0; radius < G_N_ELEMENTS(layers); radius++) {
        g_autoptr(StateGraph) graph = graph_within("sliding", CORNER_BLANK, radius);
        total += layers[radius];
        g_assert_true(graph->complete && graph->is_partial);
        g_assert_cmpuint(graph->states->len, ==, total);
        g_assert_cmpuint(graph->cycle->len, ==, radius < 6 ? 0 : 12);
        for (guint i = 0; i < total && radius <= 6; i++)
            g_assert_cmpint(state_graph_state(graph, i)->leads_further, ==,
                            i >= total - layers[radius]);
    }
}

static void test_cycle_follows_the_edges(void)
{
    static const struct {
        const char *text;
        guint length;
    } cases[] = {
        {"S-A A-B B-S B-C C-D D-G", 3}, {"S>A A>B B>S B-C C-D D-G", 3},
        {"S>A A>B S>B B-C C-D D-G", 0}, {"S-S S-A:1 S-A:2 A-B B-C C-G", 0},
        {"S-A A-B A-C B-C C-D D-G", 0}, {"S-A A-B B-C C-S S-D D-C B-E E-G", 3},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StateGraph) graph = graph_within("graph", cases[i].text, 2);
        guint edges = 0;
        for (guint edge = 0; edge < graph->edges->len; edge++)
            edges += state_graph_edge(graph, edge)->on_cycle;
        g_assert_cmpuint(graph->cycle->len, ==, cases[i].length);
        g_assert_cmpuint(edges, ==, cases[i].length);
    }
}

static void test_cycle_has_nothing_inside(void)
{
    g_autoptr(StateGraph) graph = graph_within("sliding", "5 3 6/8 7 1/2 0 4", 6);
    const guint *cycle = (const void *)graph->cycle->data;
    g_assert_cmpuint(graph->cycle->len, ==, 12);
    for (guint depth = 1; depth < 6; depth++) {
        Place out = state_graph_state(graph, cycle[depth])->place;
        Place back = state_graph_state(graph, cycle[12 - depth])->place;
        for (guint i = 0; i < graph->states->len; i++) {
            Place place = state_graph_state(graph, i)->place;
            g_assert_false(place.y == depth && (place.x - out.x) * (place.x - back.x) < 0);
        }
    }
}

static void test_cheaper_solution_outside_the_radius(void)
{
    g_autoptr(StateGraph) graph = graph_within("graph", "S-G:9 S-A:1 A-B:1 B-C:1 C-G:1", 1);
    g_autoptr(Answer) answer = solve(graph->start, "ucs", NULL);
    g_assert_true(graph->has_goal);
    g_assert_cmpuint(graph->shortest_count, ==, 0);
    g_assert_null(state_graph_trail_new(graph, answer));
}

static void test_all_states_by_hand(void)
{
    static const struct {
        const char *puzzle, *text;
        StateScope scope;
        guint counts[STATE_KINDS];
    } cases[] = {
        {"missionaries", "3,3,1", {.all_states = TRUE}, {16, 4, 12}},
        {"missionaries", "3,3,1", {TRUE, 1, TRUE}, {4, 4, 12}},
        /* Of the 4 × 6 amounts, those with neither jug empty or full cannot be reached. */
        {"jugs", "0,0", {.all_states = TRUE}, {16, 2 * 4, 0}},
        {"sliding", "1 2/0 3", {.all_states = TRUE}, {12, 12, 0}},
        {"sliding", "4 5 0/1 2 3", {.all_states = TRUE}, {360, 360, 0}},
        {"hanoi", "AAAA", {.all_states = TRUE}, {81, 0, 0}},
        {"graph", "S-A A-G B>A C-D", {.all_states = TRUE}, {3, 3, 0}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StateGraph) graph =
            graph_by(state_graph_make, cases[i].puzzle, cases[i].text, cases[i].scope);
        g_assert_cmpmem(graph->counts, sizeof graph->counts, cases[i].counts, sizeof graph->counts);
    }
}

/* A state that was listed twice, or reached but not listed, would upset the total. */
static void test_lists_agree_with_measures(const void *data)
{
    const Puzzle *puzzle = data;
    guint checked = 0;
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) start = puzzle_load_example(puzzle, example);
        g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
        g_autoptr(StateGraph) graph =
            state_graph_make(start, (StateScope){.all_states = TRUE}, search);
        if (!graph->complete)
            continue;
        SpaceSize size =
            puzzle->path.measure_space != NULL ? puzzle->path.measure_space(start) : graph->size;
        g_assert_cmpfloat(graph->size.all, ==, size.all);
        g_assert_cmpfloat(state_table_size(graph->table), ==, size.all);
        g_assert_cmpfloat(graph->counts[STATE_UNSAFE], ==, size.unsafe);
        for (guint i = 0; i < graph->states->len; i++) {
            g_autoptr(Position) position = state_graph_position(graph, i);
            g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
            g_assert_cmpint(diagnosis->verdict == VERDICT_ILLEGAL, ==,
                            state_graph_state(graph, i)->kind == STATE_UNSAFE);
        }
        checked++;
    }
    g_assert_cmpuint(checked, >, 0);
}

static void test_scope_narrows_to_fit(void)
{
    static const struct {
        StateScope asked;
        guint radius;
    } cases[] = {{{0}, 6}, {{TRUE, G_MAXUINT, FALSE}, 10}, {{TRUE, 3, TRUE}, 3}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StateGraph) graph =
            graph_by(state_graph_make_to_fit, "sliding", CORNER_BLANK, cases[i].asked);
        g_assert_true(graph->complete && graph->scope.has_radius && !graph->scope.all_states);
        g_assert_cmpuint(graph->scope.radius, ==, cases[i].radius);
    }
}

static gboolean read_with(Document *document, const char *states, GError **error)
{
    g_autofree char *text = g_strconcat("[Edagari]\nformat=1\npuzzle=hanoi\n[Position]\ntext=AAA\n",
                                        states, "[Search]\nstrategy=auto\n", NULL);
    return document_read(document, text, NULL, error);
}

static void test_documents_keep_the_scope(void)
{
    g_auto(Document) old = {0}, scoped = {0}, bad = {0};
    g_assert_true(read_with(&old, "", NULL));
    g_assert_false(old.states.has_radius || old.states.all_states);
    g_autofree char *plain = document_to_text(&old);
    g_assert_null(strstr(plain, "[States]"));

    g_assert_true(read_with(&scoped, "[States]\nradius=0\nall-states=yes\n", NULL));
    g_autofree char *text = document_to_text(&scoped);
    assert_contains(text, "[States]\nradius=0\nall-states=yes\n");
    g_assert_true(g_str_has_suffix(text, "strategy=auto\n"));

    g_assert_false(read_with(&bad, "[States]\nradius=-1\n", NULL));
    g_assert_false(read_with(&bad, "[States]\nall-states=2\n", NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/state-scope/radius-of-the-8-puzzle", test_radius_of_the_8_puzzle);
    g_test_add_func("/state-scope/cycle-follows-the-edges", test_cycle_follows_the_edges);
    g_test_add_func("/state-scope/cheaper-solution-outside-the-radius",
                    test_cheaper_solution_outside_the_radius);
    g_test_add_func("/state-scope/cycle-has-nothing-inside", test_cycle_has_nothing_inside);
    g_test_add_func("/state-scope/all-states-by-hand", test_all_states_by_hand);
    g_test_add_func("/state-scope/narrows-to-fit", test_scope_narrows_to_fit);
    g_test_add_func("/state-scope/documents-keep-the-scope", test_documents_keep_the_scope);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strdup_printf("/state-scope/lists-agree/%s", entry->puzzle->id);
        if (entry->puzzle->path.list_states != NULL)
            g_test_add_data_func(path, entry->puzzle, test_lists_agree_with_measures);
    }
    return g_test_run();
}
