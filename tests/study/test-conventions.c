/* How name order, ties, reopening and the weight of h are read, and how they are worded. */
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/guarantees.h"
#include "puzzle/registry.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/rule.h"
#include "puzzles/graph/examples.h"
#include "study/practice/question.h"
#include "study/recording/commentary.h"
#include "study/recording/open-list.h"
#include "support/fixtures.h"
#include "support/instances.h"

#include <string.h>

static Position *graph(const char *text)
{
    return position_of(puzzle_find("graph"), text, NULL, NULL);
}

static Recording *record_graph(const char *text, const char *strategy, const char *settings)
{
    g_autoptr(Position) start = graph(text);
    Query query = query_of(start, strategy, settings);
    return record(start, &query, NULL);
}

static Answer *find(const Position *start, const char *strategy, const char *settings)
{
    Query query = query_of(start, strategy, settings);
    return answer_find(start, &query, NULL);
}

/* The method, rule, pseudocode and step sentences together, with plain spaces. */
static char *all_words(const char *text, const char *strategy, const char *settings)
{
    g_autoptr(Recording) recording = record_graph(text, strategy, settings);
    g_autoptr(GPtrArray) lines = recording_code_lines(recording);
    g_autofree char *rule = recording_rule(recording);
    GString *words = g_string_new(rule);
    g_autofree char *method = commentary_method(recording);

    g_string_append_printf(words, "\n%s\n", method);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(words, "%s\n", ((const CodeLine *)lines->pdata[i])->text);
    for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++) {
        g_autofree char *sentence = commentary_step(recording, cursor);
        g_string_append_printf(words, "%s\n", sentence);
    }
    g_string_replace(words, "\u00a0", " ", 0);
    return g_string_free(words, FALSE);
}

static void test_names_sort_as_people_sort_them(void)
{
    const char *const sorted[] = {"0",    "2",    "10",   "99999999999999999999999",
                                  "A",    "a",    "a1",   "A02",
                                  "A2",   "A2b",  "A10",  "Ab",
                                  "éa",   "Eb",   "Z",    "あ",
                                  "イ",   "う",   "かい", "がか",
                                  "カキ", "点２", "点10"};
    for (guint i = 1; i < G_N_ELEMENTS(sorted); i++) {
        g_autofree char *before = name_sort_key(sorted[i - 1]);
        g_autofree char *after = name_sort_key(sorted[i]);
        g_assert_cmpstr(before, <, after);
    }
}

static char *name_of_child(const Recording *recording, const TreeNode *child)
{
    g_autoptr(Position) before = recording_position(recording, child->parent);
    g_autoptr(Position) after = position_after_any(before, child->move);
    const Puzzle *puzzle = position_puzzle(before);
    return puzzle->moves_a_token ? position_format_state(after)
                                 : puzzle->notation.format_move(before, child->move);
}

/* The tracer lists a path problem's illegal moves itself, before the rest. Returns how many pairs
 * were compared. */
static guint assert_children_in_name_order(const Recording *recording)
{
    const Trace *trace = recording->trace;
    guint pairs = 0;
    for (TreeIndex index = 0; index < recording->recorded_nodes; index++) {
        const TreeNode *node = trace_node(trace, index);
        if (node->next_sibling >= recording->recorded_nodes ||
            (recording_has(recording, TRAIT_PATH) &&
             trace_step(trace, node->born)->kind == STEP_DROP_ILLEGAL))
            continue;
        g_autofree char *name = name_of_child(recording, node);
        g_autofree char *next = name_of_child(recording, trace_node(trace, node->next_sibling));
        g_autofree char *key = name_sort_key(name);
        g_autofree char *next_key = name_sort_key(next);
        g_assert_cmpstr(key, <=, next_key);
        pairs++;
    }
    return pairs;
}

static void test_every_strategy_follows_name_order(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autoptr(Position) start = entry->puzzle->create(NULL, NULL, NULL);
        g_autoptr(GPtrArray) strategies = traceable_strategies(start);
        guint pairs = 0;
        for (guint i = 0; i < strategies->len; i++) {
            Query query = {strategies->pdata[i],
                           {.order = ORDER_NAME, .ties = TIES_NAME, .limits.nodes = 60}};
            if (!query_supports(&query, QUERY_ORDER))
                continue;
            options_set_switch(&query.options, SWITCH_ORDERING, FALSE);
            g_autoptr(Answer) answer = answer_find(start, &query, NULL);
            g_autoptr(Recording) recording = record(start, &query, answer);
            pairs += assert_children_in_name_order(recording);
        }
        g_assert_cmpuint(pairs, >, 0);
    }
}

static void test_game_tree_in_name_order(void)
{
    g_autoptr(Position) start =
        position_of(puzzle_find("gametree"), "max(N10=min(2,1),N2=min(3,4))", NULL, NULL);
    g_autoptr(Answer) usual = find(start, "alphabeta", NULL);
    g_autoptr(Answer) by_name = find(start, "alphabeta", "order=name");
    g_assert_cmpuint(usual->result.stats.leaves, ==, 4);
    g_assert_cmpuint(by_name->result.stats.leaves, ==, 3);
    g_assert_cmpfloat(by_name->result.evaluation.value, ==, 3);
}

static void assert_consistent_at(const Position *position, const Heuristic *heuristic,
                                 GRand *random, Position **next)
{
    const Problem *problem = position_problem(position);
    const StateSpace *space = &problem->space;
    g_autofree Move *moves = g_new(Move, space->max_moves);
    guint count = space->moves(space->rules, position->state, moves);
    Cost h = heuristic->estimate(space->rules, position->state);

    g_assert_true(h == 0 || !position_is_goal(position));
    for (guint i = 0; i < count; i++) {
        g_autoptr(Position) after = position_after_any(position, moves[i]);
        g_assert_false(cost_less(problem_cost(problem, position->state, moves[i]) +
                                     heuristic->estimate(space->rules, after->state),
                                 h));
        if (g_rand_int_range(random, 0, (gint32)i + 1) == 0)
            position_set(next, after);
    }
}

static guint check_consistency(const Position *start, GRand *random)
{
    const Heuristic *const *heuristics = position_problem(start)->heuristics;
    guint checked = 0;
    for (; heuristics != NULL && *heuristics != NULL; heuristics++) {
        g_autoptr(Position) next = position_ref(start);
        g_test_message("%s", (*heuristics)->id);
        g_assert_true((*heuristics)->admissible || !(*heuristics)->consistent);
        for (guint step = 0; (*heuristics)->consistent && step < 300; step++, checked++) {
            g_autoptr(Position) here = position_ref(next);
            assert_consistent_at(here, *heuristics, random, &next);
        }
    }
    return checked;
}

static void test_consistent_heuristics_are_so(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint checked = 0;
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        for (guint round = 0; round < 60 && kind_of_puzzle(entry->puzzle) == KIND_PATH; round++) {
            g_autoptr(Position) start = random_instance(entry->puzzle, random);
            checked += start != NULL ? check_consistency(start, random) : 0;
        }
    g_assert_cmpuint(checked, >, 0);
}

static void test_without_reopening(void)
{
    g_autoptr(Position) start = graph(INCONSISTENT_GRAPH);
    g_autoptr(Answer) usual = find(start, "astar", NULL);
    g_autoptr(Answer) closed = find(start, "astar", "reopen=no");
    g_autoptr(Answer) counted = find(start, "astar", "reopen=no find=count");
    g_autofree char *why = report_explanation(closed);
    g_autofree char *how = report_explanation(counted);
    g_autofree char *words = all_words(INCONSISTENT_GRAPH, "astar", "reopen=no");

    g_assert_true(answer_cost(usual) == 5 && usual->result.optimal);
    g_assert_true(answer_cost(closed) == 6 && !closed->result.optimal);
    g_assert_false(guarantees_of(&closed->query, position_problem(start)).optimal.holds);
    assert_contains(why, "not consistent");
    g_assert_true(answer_cost(counted) == 5 && counted->result.optimal);
    assert_contains(how, "second pass");
    assert_contains(words, "A* search (no reopening)");
    assert_contains(words, "none is reopened");
    assert_contains(words, "else if it is queued or expanded: drop it");
    assert_contains(
        words,
        "this cheaper path (g = 2) is dropped, because the state was already expanded (g = 3)");
}

static void test_consistency_keeps_the_guarantees(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, NULL);
    g_autoptr(Answer) best = find(start, "astar", NULL);
    g_autoptr(Answer) closed = find(start, "astar", "reopen=no ties=name");
    g_autoptr(Answer) weighted = find(start, "astar", "reopen=no h-weight=2");
    g_autofree char *why = report_explanation(weighted);

    g_assert_true(closed->result.optimal && answer_cost(closed) == answer_cost(best));
    g_assert_false(weighted->result.optimal);
    g_assert_cmpfloat(answer_cost(weighted), <=, 2 * answer_cost(best));
    assert_contains(why, "at most 2 times the cheapest");
}

static void test_every_possible_cause_is_named(void)
{
    static const char *const rows[][3] = {
        {INCONSISTENT_GRAPH, "reopen=no h-weight=2",
         "Possible causes: h has a weight of 2; h is not consistent and reopening is off."},
        {INCONSISTENT_GRAPH, "reopen=no",
         "Possible cause: h is not consistent and reopening is off."},
        {INCONSISTENT_GRAPH, "h-weight=2", "at most 2 times the cheapest."},
        {"S>A A>G S>G:3 h(A)=9", "h-weight=3",
         "Possible causes: h has a weight of 3; h overestimates somewhere."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) start = graph(rows[i][0]);
        g_autoptr(Answer) answer = find(start, "astar", rows[i][1]);
        g_autofree char *why = report_explanation(answer);
        assert_contains(why, rows[i][2]);
    }
}

static void test_sentences_name_nodes(void)
{
    const char *text =
        "Home-\"Old Mill\":2 \"Old Mill\"-Pier:2 Pier-Castle:2 start=Home goal=Castle";
    g_autofree char *forward = all_words(text, "ucs", NULL);
    g_autofree char *both = all_words(text, "bidirectional", NULL);

    assert_contains(forward, "begins with the start, Home,");
    assert_contains(forward, "Visit 2 expands Old Mill,");
    assert_contains(forward, "Visit 4 is the goal, Castle (g = 6)");
    assert_contains(both, "begins with the goal, Castle,");
    assert_contains(both, "Back from Castle to Pier: ");
}

static void test_words(void)
{
    g_autofree char *words =
        all_words("S>A:3 A>G:4 h(A)=4", "astar", "h-weight=2 order=name ties=newer");
    g_autofree char *rounds = all_words("S>A:3 A>G:4 h(A)=4", "idastar", "h-weight=1.5");
    g_autofree char *plain =
        all_words("S>A:3 A>G:4 h(A)=4", "bfs", "h-weight=2 ties=name reopen=no");

    assert_contains(
        words,
        "The least f = g + 2×h comes first; ties go to the newer. Children go in name order; goal test on expansion.");
    assert_contains(words, "A* search (W = 2, name order, ties to the newer)");
    assert_contains(words, "least f = g + W×h\n(of equals, the newest)\n");
    assert_contains(words, "for each child, in name order:");
    assert_contains(words, "f = 3 + 2×4 = 11");
    assert_contains(rounds, "bound ← W×h(start)");
    assert_contains(rounds, "f = 3 + 1.5×4 = 9 is over the bound of 0");
    assert_contains(plain, "\nBreadth-first search\n");
}

static void test_every_rule_is_short(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autoptr(Position) start = entry->puzzle->create(NULL, NULL, NULL);
        g_autoptr(GPtrArray) strategies = position_strategies(start);
        for (guint i = 0; i < 10 * strategies->len; i++) {
            Query query = random_query(strategies->pdata[i / 10], 0, random);
            g_autofree char *rule = query_describe_rule(start, &query);
            g_auto(GStrv) sentences = g_strsplit(rule, ". ", -1);
            g_assert_true(g_str_has_suffix(rule, "."));
            g_assert_cmpuint(g_strv_length(sentences), <=, 3);
            /* A narrow window has three lines for it. */
            g_assert_cmpint(g_utf8_strlen(rule, -1), <=, 205);
        }
    }
}

/* Checks the first question after `visits` visits, which is between two tied nodes. */
static void assert_tie(const char *text, const char *settings, guint visits, const char *right,
                       const char *wrong)
{
    g_autoptr(Recording) recording = record_graph(text, "ucs", settings);
    Instant cursor = 1;
    while (visits > 0)
        visits -= step_is_visit(trace_step(recording->trace, ++cursor)->kind);
    g_autoptr(Question) question = question_new(recording, cursor);
    const Candidate *other =
        question_candidate(question, question_candidate(question, 0)->node == question->right);
    g_autofree char *answer = question_explain_answer(recording, question);
    g_autofree char *mistake =
        question_explain_mistake(recording, question, other->parent, other->node);
    assert_contains(answer, right);
    assert_contains(mistake, wrong);
}

static void test_practice_explains_ties(void)
{
    assert_tie("S>B S>A A>G", "ties=older", 1, "was reached first", "reached earlier");
    assert_tie("S>B S>A A>G", "ties=newer", 1, "was discovered last", "discovered later");
    assert_tie("S>B S>A A>G", "ties=name", 1, "is first by name", "the first by name");
    assert_tie("S>B:2 S>A:1 A>C:1 C>G:1", "ties=deeper", 2, "is deeper", "a deeper node");
}

static void test_weights_as_typed(void)
{
    const char *const same[] = {"1.5", "1,5", "１．５", " 1.50 ", "+1.5", "15e-1"};
    const char *const refused[] = {"", "-1", "nan", "inf", "1e999", "1,000", "1.5.2", "two", "0x2"};
    double weight = 0;
    for (guint i = 0; i < G_N_ELEMENTS(same); i++)
        g_assert_true(query_read_h_weight(same[i], &weight, NULL) && weight == 1.5);
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(query_read_h_weight(refused[i], &weight, NULL));
}

static void test_auto_and_compare(void)
{
    const char *const fitting[][2] = {{"order=name", "bfs"},
                                      {"ties=name", "ucs"},
                                      {"reopen=yes", "astar"},
                                      {"reopen=no", "astar"},
                                      {"h-weight=2", "astar"}};
    g_autoptr(Position) start = graph("S-A A-G");
    const Problem *problem = position_problem(start);

    for (guint i = 0; i < G_N_ELEMENTS(fitting); i++) {
        Query query = query_of(start, "auto", fitting[i][0]);
        g_autofree char *unusual = comparison_describe_options(&query.options);
        gboolean is_usual = g_str_equal(fitting[i][0], "reopen=yes");
        g_assert_cmpstr(strategy_fitting(problem, &query.options)->id, ==, fitting[i][1]);
        g_assert_cmpint(comparison_options_equal(&query.options, &(SearchOptions){0}, problem), ==,
                        is_usual);
        g_assert_cmpint(*unusual == '\0', ==, is_usual);
    }
}

static void assert_automatic_runs(const Position *start, const char *settings, const char *strategy,
                                  const char *method)
{
    Query query = query_of(start, "auto", settings);
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_autoptr(Recording) recording = record(start, &query, answer);
    g_autofree char *searched = report_method(&answer->result);
    g_autofree char *recorded = commentary_method(recording);

    g_assert_cmpstr(answer->result.strategy->id, ==, strategy);
    g_assert_true(recording->query.strategy == answer->result.strategy);
    assert_contains(searched, method);
    assert_contains(recorded, method);
    query_choose_strategy(&query, start, query.strategy);
    g_assert_true(query_resolve(start, &query).strategy == query.strategy);
}

static void test_automatic_follows_options(void)
{
    g_autoptr(Position) map = graph(ROMANIA), tiles = sliding("1 2 3/4 0 6/7 5 8", NULL);
    g_autoptr(Position) queens = position_of(puzzle_find("queens"), NULL, NULL, NULL);
    g_autoptr(Position) game = position_of(puzzle_find("connect4"), NULL, NULL, NULL);
    Query plain = query_of(map, "auto", NULL), weighted = query_of(map, "auto", "h-weight=2");
    Query listing = query_of(queens, "auto", "find=all mirrors=drop");
    Query looking_ahead = query_of(game, "auto", "depth=4");

    assert_automatic_runs(map, "ties=name", "ucs", "ties by name");
    assert_automatic_runs(map, "reopen=no", "astar", "no reopening");
    assert_automatic_runs(tiles, "h-weight=2", "astar", "W");
    assert_automatic_runs(queens, "order=name", "backtrack", "name order");
    g_assert_true(query_resolve(queens, &listing).strategy == listing.strategy);
    g_assert_true(query_resolve(game, &looking_ahead).strategy == looking_ahead.strategy);
    for (QueryOptionId id = QUERY_REPEATS; id <= QUERY_DEPTH; id++)
        g_assert_cmpint(query_would_follow(map, &plain, id), ==,
                        id != QUERY_TABLES && id != QUERY_SEED && !query_option_is_switch(id));
    g_assert_false(query_would_follow(map, &weighted, QUERY_DEPTH));
}

static void test_candidates_give_nothing_away(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, NULL);
    Query query = query_of(start, "astar", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    guint right_at[MOST_CANDIDATES] = {0};
    Instant cursor = 1;

    for (guint asked = 0; asked < 200; asked++) {
        g_autoptr(Question) question = question_new(recording, cursor);
        g_assert_nonnull(question);
        for (guint i = 0; i < question->candidates->len; i++) {
            const Candidate *candidate = question_candidate(question, i);
            const TreeNode *node = trace_node(recording->trace, candidate->node);
            g_autofree char *facts = question_describe(recording, candidate);
            g_autofree char *costs =
                g_strdup_printf("g\u00a0=\u00a0%g, h\u00a0=\u00a0%g\n", node->g, node->h);
            g_assert_true(g_str_has_prefix(facts, costs));
            right_at[i] += candidate->node == question->right;
        }
        cursor = question->answered;
    }
    /* By chance, each of the five places would have the right answer about 40 times. */
    for (guint i = 0; i < MOST_CANDIDATES; i++)
        g_assert_cmpuint(right_at[i], >, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/conventions/names", test_names_sort_as_people_sort_them);
    g_test_add_func("/conventions/name-order", test_every_strategy_follows_name_order);
    g_test_add_func("/conventions/game-tree", test_game_tree_in_name_order);
    g_test_add_func("/conventions/consistent", test_consistent_heuristics_are_so);
    g_test_add_func("/conventions/without-reopening", test_without_reopening);
    g_test_add_func("/conventions/guarantees", test_consistency_keeps_the_guarantees);
    g_test_add_func("/conventions/words", test_words);
    g_test_add_func("/conventions/short-rules", test_every_rule_is_short);
    g_test_add_func("/conventions/practice", test_practice_explains_ties);
    g_test_add_func("/conventions/weights", test_weights_as_typed);
    g_test_add_func("/conventions/auto-and-compare", test_auto_and_compare);
    g_test_add_func("/conventions/automatic", test_automatic_follows_options);
    g_test_add_func("/conventions/candidates", test_candidates_give_nothing_away);
    g_test_add_func("/conventions/every-possible-cause-is-named",
                    test_every_possible_cause_is_named);
    g_test_add_func("/conventions/sentences-name-nodes", test_sentences_name_nodes);
    return g_test_run();
}
