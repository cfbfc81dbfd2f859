/* Recordings of every strategy on every puzzle, against a plain replay of their steps. */
#include "puzzle/registry.h"
#include "puzzles/gametree/gametree.h"
#include "puzzles/graph/graph-puzzle.h"
#include "puzzles/river/river.h"
#include "study/practice/question.h"
#include "study/practice/quiz.h"
#include "study/recording/commentary.h"
#include "study/recording/open-list.h"
#include "study/recording/search-marks.h"
#include "support/fixtures.h"
#include "support/instances.h"

#include <string.h>

enum { INSTANCES = 8, NODE_LIMIT = 40 };

static void assert_same_outcome(const SearchResult *traced, const SearchResult *plain)
{
    g_assert_cmpint(traced->status, ==, plain->status);
    g_assert_cmpint(traced->limit, ==, plain->limit);
    g_assert_cmpint(traced->optimal, ==, plain->optimal);
    g_assert_cmpuint(traced->count, ==, plain->count);
    g_assert_cmpuint(traced->stats.expanded, ==, plain->stats.expanded);
    g_assert_cmpuint(traced->stats.generated, ==, plain->stats.generated);
    g_assert_cmpuint(traced->stats.peak_stored, ==, plain->stats.peak_stored);
    g_assert_cmpuint(traced->moves->len, ==, plain->moves->len);
    for (guint i = 0; i < plain->moves->len; i++)
        g_assert_cmpuint(g_array_index(traced->moves, Move, i), ==,
                         g_array_index(plain->moves, Move, i));
}

static void check_tracing_changes_nothing(const Position *start, Query query)
{
    g_autoptr(Answer) plain = answer_find(start, &query, NULL);
    query.options.traced = TRUE;
    g_autoptr(Answer) traced = answer_find(start, &query, NULL);
    assert_same_outcome(&traced->result, &plain->result);
}

static guint moves_into(const Recording *recording, TreeIndex node)
{
    const Jumps *jumps = recording_pseudocode(recording)->jumps;
    return jumps != NULL ? jumps->length(position_problem(recording->start), recording->trace, node)
                         : 1;
}

static void check_jump(const Recording *recording, TreeIndex index)
{
    const TreeNode *node = trace_node(recording->trace, index);
    g_autoptr(Position) child = recording_position(recording, index);
    g_autoptr(Position) reached = recording_position(recording, node->parent);
    Cost g = trace_node(recording->trace, node->parent)->g;
    for (guint left = moves_into(recording, index); left > 0; left--) {
        g_autoptr(Position) before = reached;
        g += problem_cost(position_problem(before), before->state, node->move);
        reached = position_after(before, node->move);
        g_assert_nonnull(reached);
    }
    g_assert_true(position_equal(reached, child));
    g_assert_cmpfloat_with_epsilon(node->g, g, 1e-9);
}

static void check_child_follows_from_parent(const Recording *recording, const Step *step)
{
    const TreeNode *node = trace_node(recording->trace, step->node);
    if (node->parent == NO_TREE_NODE || node->backward)
        return;
    if (recording_pseudocode(recording)->jumps != NULL) {
        check_jump(recording, step->node);
        return;
    }
    g_autoptr(Position) before = recording_position(recording, node->parent);
    g_autoptr(Position) child = recording_position(recording, step->node);
    g_autoptr(Position) after = position_after(before, node->move);
    if (recording_tests_early(recording))
        g_assert_true(step->kind == STEP_DROP_ILLEGAL ? after == NULL
                                                      : position_equal(after, child));
    g_assert_cmpfloat(node->g, ==, recording_cost_after(recording, node->parent, node->move));
    if (step->kind == STEP_DROP_SEEN || step->kind == STEP_IMPROVE)
        g_assert_cmpuint(trace_node(recording->trace, step->twin)->state, ==, node->state);
}

/* The oracle: it takes one step, and knows nothing of the instants that the nodes hold. */
static void replay(GArray *marks, const Step *step, gboolean met)
{
    if (step->kind <= STEP_DROP_ILLEGAL)
        g_array_append_val(marks, (Mark){step_is_drop(step->kind) ? MARK_PRUNED : MARK_FRONTIER});
    Mark *all = (void *)marks->data;
    if (step->kind == STEP_IMPROVE && all[step->twin] == MARK_FRONTIER)
        all[step->twin] = MARK_PRUNED;
    if (step->kind == STEP_EXPAND || (step->kind == STEP_GOAL && !met))
        all[step->node] = MARK_EXPANDED;
    if (step->kind == STEP_CUT_OFF || step->kind == STEP_OVER_BOUND || step->kind == STEP_REFUTE)
        all[step->node] = MARK_PRUNED;
}

static void check_marks(const Recording *recording, const GArray *marks, Instant cursor)
{
    g_auto(NodeList) waiting = open_list_nodes(recording, cursor, 3);
    guint frontier = 0;
    for (TreeIndex index = 0; index < recording->recorded_nodes; index++) {
        Mark mark = tree_node_mark(trace_node(recording->trace, index), cursor);
        Mark expected = index < marks->len ? g_array_index(marks, Mark, index) : MARK_NONE;
        g_assert_true(mark == expected || (mark == MARK_SOLUTION && expected != MARK_NONE));
        frontier += expected == MARK_FRONTIER;
    }
    if (recording_pseudocode(recording)->open_list != OPEN_LIST_STACK)
        g_assert_cmpuint(waiting.count, ==, frontier);
}

/* This shows that the stated rule for ties is the one that the search follows. */
static void check_open_list_predicts(const Recording *recording, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    TreeIndex parent = trace_node(recording->trace, step->node)->parent;
    gboolean stack = recording_pseudocode(recording)->open_list == OPEN_LIST_STACK;
    if (step->kind != STEP_EXPAND || (stack && parent == NO_TREE_NODE))
        return;
    g_auto(NodeList) waiting = open_list_nodes(recording, cursor - 1, 2);
    g_assert_cmpuint(g_array_index(waiting.nodes, TreeIndex, 0), ==, stack ? parent : step->node);
}

static void check_words(const Recording *recording, const GPtrArray *code, Instant cursor)
{
    const Step *step = trace_step(recording->trace, cursor);
    g_autofree char *sentence = commentary_step(recording, cursor);
    guint lines = 0;
    for (guint i = 0; i < code->len; i++)
        lines += (((const CodeLine *)code->pdata[i])->steps & STEP_BIT(step->kind)) != 0;
    g_assert_cmpuint(lines, ==, 1);
    g_assert_true(g_str_has_suffix(sentence, "."));
    g_assert_null(strstr(sentence, "inf"));
}

static void check_questions(const Recording *recording)
{
    for (Instant cursor = 1;;) {
        g_autoptr(Question) question = question_new(recording, cursor);
        guint right = 0;
        if (question == NULL)
            return;
        g_assert_cmpuint(question->posed, >=, cursor);
        g_assert_cmpuint(trace_node(recording->trace, question->right)->visited, >,
                         question->posed);
        for (guint i = 0; i < question->candidates->len; i++) {
            const Candidate *candidate = question_candidate(question, i);
            g_autofree char *facts = question_describe(recording, candidate);
            g_autofree char *objection =
                candidate->node == question->right
                    ? NULL
                    : question_explain_mistake(recording, question, candidate->parent,
                                               candidate->node);
            right += objection == NULL;
            g_assert_true(candidate->node != question->current ||
                          candidate->parent == NO_TREE_NODE);
            g_assert_cmpstr(facts, >, "");
            g_assert_true(objection == NULL || strstr(objection, "already expanded") == NULL);
        }
        g_assert_cmpuint(right, ==, 1);
        cursor = question->answered;
    }
}

static void check_quizzes(const Recording *recording)
{
    for (Instant cursor = 1;;) {
        g_autoptr(Quiz) quiz = quiz_new(recording, cursor);
        guint right = 0;
        if (quiz == NULL)
            return;
        g_assert_cmpuint(quiz->posed, >=, cursor);
        for (guint i = 0; i < quiz->responses->len; i++) {
            right += quiz_response(quiz, i)->right;
            g_assert_true(g_str_has_suffix(quiz_response(quiz, i)->reason, "."));
        }
        g_assert_cmpuint(right, ==, 1);
        cursor = quiz->posed + 1;
    }
}

/* A game's step makes its node as it visits it, and a cut makes several. */
static void replay_game(GArray *marks, const Recording *recording, const Step *step)
{
    const Trace *trace = recording->trace;
    if (step->node == marks->len)
        g_array_append_val(marks, (Mark){MARK_FRONTIER});
    if (step_is_visit(step->kind))
        g_array_index(marks, Mark, step->node) = MARK_EXPANDED;
    if (step->kind == STEP_FUTILE)
        g_array_append_val(marks, (Mark){MARK_PRUNED});
    while (step->kind == STEP_CUT && marks->len < trace->nodes->len &&
           trace_node(trace, marks->len)->parent == step->node)
        g_array_append_val(marks, (Mark){MARK_PRUNED});
}

static void assert_solution_is_in_tree(const Recording *recording, const Answer *answer)
{
    /* The last move of a plan only gives the answer, so it has no node. */
    guint unshown = recording_kind(recording) == KIND_AND_OR, move = 0;
    for (guint i = 0; i + unshown < recording->path->len; i++) {
        TreeIndex node = g_array_index(recording->path, TreeIndex, i);
        move += i > 0 ? moves_into(recording, node) : 0;
        g_autoptr(Position) position = recording_position(recording, node);
        g_assert_true(position_equal(position, answer_position(answer, move)));
        g_assert_cmpint(
            tree_node_mark(trace_node(recording->trace, node), trace_length(recording->trace)), ==,
            MARK_SOLUTION);
    }
    if (recording_pseudocode(recording)->jumps != NULL)
        g_assert_cmpuint(move, ==, answer_length(answer));
    else
        g_assert_cmpuint(recording->path->len, ==, answer_length(answer) + 1);
}

static void check_recording(const Position *start, const Query *query)
{
    g_autoptr(Answer) answer = answer_find(start, query, NULL);
    g_autoptr(Recording) recording = record(start, query, answer);
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_autoptr(GPtrArray) code = recording_code_lines(recording);
    gboolean is_game = recording_kind(recording) == KIND_GAME;

    for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++) {
        const Step *step = trace_step(recording->trace, cursor);
        if (is_game)
            replay_game(marks, recording, step);
        else
            replay(marks, step, recording->meeting != NULL);
        check_marks(recording, marks, cursor);
        check_open_list_predicts(recording, cursor);
        check_words(recording, code, cursor);
        if (trace_node(recording->trace, step->node)->born == cursor)
            check_child_follows_from_parent(recording, step);
    }
    (is_game ? check_quizzes : check_questions)(recording);
    if (answer_is_solved(answer) && query->options.find == FIND_FIRST)
        assert_solution_is_in_tree(recording, answer);
}

static void test_every_strategy(const void *puzzle)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (guint round = 0; round < INSTANCES; round++) {
        g_autoptr(Position) start = random_instance(puzzle, random);
        g_autoptr(GPtrArray) strategies = traceable_strategies(start);
        for (guint i = 0; i < strategies->len; i++) {
            Query query = random_query(strategies->pdata[i], NODE_LIMIT, random);
            check_tracing_changes_nothing(start, query);
            check_recording(start, &query);
        }
    }
}

static void test_every_mix_of_switches(const void *puzzle)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint mix = 0; mix < 1U << SWITCHES; mix++) {
        g_autoptr(Position) start = random_instance(puzzle, random);
        Query query = {&strategy_full_width,
                       {.switched = mix, .limits.nodes = (guint64)2 * NODE_LIMIT}};
        if (start == NULL)
            continue;
        check_tracing_changes_nothing(start, query);
        check_recording(start, &query);
    }
}

static void test_states_reached_again(void)
{
    static const char *const graphs[] = {
        "S>A:1 S>B:3 A>B:1 B>G:3 h(A)=4",
        "S>A:1 S>B:5 S>C:2 A>B:1 B>G:3 C>G:3",
        "S-V:6 V-G:6 S-G:10",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(graphs); i++) {
        g_autoptr(Position) start = position_of(&graph_puzzle, graphs[i], NULL, NULL);
        for (const Strategy *const *each = textbook_strategies; *each != NULL; each++)
            if (strategy_applies(*each, position_problem(start)))
                check_recording(start, &(Query){*each, {.find = FIND_FIRST}});
    }
}

static void test_classroom_runs_are_whole(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query by_bfs = query_for(start, "bfs", NULL), by_frontier = query_for(start, "frontier", NULL);
    g_autoptr(Recording) bfs = record(start, &by_bfs, NULL);
    g_autoptr(Recording) frontier = record(start, &by_frontier, NULL);
    g_auto(NodeList) table = closed_list_nodes(bfs, trace_length(bfs->trace), 1);
    g_auto(NodeList) layers = closed_list_nodes(frontier, trace_length(frontier->trace), 1);

    g_assert_false(bfs->trace->cut_short || frontier->trace->cut_short);
    g_assert_cmpuint(bfs->path->len, ==, 28);
    g_assert_cmpuint(frontier->path->len, ==, 28);
    g_assert_cmpuint(table.count, ==, bfs->result.stats.peak_stored);
    g_assert_cmpuint(layers.count, ==, 9929 + 7359);
}

static void test_solution_outlasts_the_cap(void)
{
    g_autoptr(Position) start = sliding("1 6 4/8 7 0/3 2 5", "blank-last");
    Query query = query_for(start, "iddfs", NULL);
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_autoptr(Recording) recording = record(start, &query, answer);

    g_assert_true(recording->trace->cut_short);
    g_assert_cmpuint(recording->result.stats.expanded, <, answer->result.stats.expanded);
    assert_solution_is_in_tree(recording, answer);
}

static void test_stopped_search_ends_where_it_did(void)
{
    g_autoptr(Position) start = sliding(ENDLESS, "blank-first");
    Query query = query_of(start, "astar", "time-limit=0.002");
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_autoptr(Recording) recording = record(start, &query, answer);
    g_assert_cmpint(answer->result.limit, ==, LIMIT_TIME);
    g_assert_cmpuint(recording->result.stats.expanded, ==, MAX(1, answer->result.stats.expanded));
}

static void test_unsafe_crossings_are_shown(void)
{
    g_autoptr(Position) start = position_of(&missionaries_puzzle, NULL, NULL, NULL);
    Query query = query_for(start, "auto", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autoptr(Position) unsafe = position_of(&missionaries_puzzle, "2,3,0", NULL, NULL);
    g_autoptr(SearchMarks) search_marks = search_marks_of_recording(recording, 5, 0);
    g_autofree char *sentence = commentary_step(recording, 3);

    g_assert_cmpint(search_marks_of_state(search_marks, unsafe->state).mark, ==, MARK_PRUNED);
    g_assert_cmpuint(search_marks_of_state(search_marks, start->state).number, ==, 1);
    assert_contains(sentence, ": dropped. ");
    assert_contains(sentence, "outnumber");
}

static void test_state_with_commas_is_bracketed(void)
{
    g_autoptr(Position) start = position_of(&missionaries_puzzle, NULL, NULL, NULL);
    Query query = query_for(start, "bfs", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autofree char *sentence = commentary_step(recording, 2);
    assert_contains(sentence, "expands (3,3,1), because");
}

/* Each of the start's three children has g = 1 and h = 20. */
static void test_praise_names_the_tie(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    Query query = query_for(start, "astar", "manhattan");
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autoptr(Question) first = question_new(recording, 1);
    g_autoptr(Question) second = question_new(recording, first->answered);
    g_autofree char *by_age = question_explain_answer(recording, first);

    g_assert_cmpuint(first->current, ==, 0);
    assert_contains(by_age, "21 is the least. It wins the tie, as it was reached first.");
    g_assert_cmpuint(second->current, ==, first->right);
}

static void test_equations_do_not_break(void)
{
    g_autoptr(Position) start = position_of(&gametree_puzzle, "[[1, 2], [3, 4]]", NULL, NULL);
    Query query = query_for(start, "alphabeta", NULL);
    g_autoptr(Recording) recording = record(start, &query, NULL);
    g_autoptr(Quiz) quiz = quiz_new(recording, 1);
    assert_contains(quiz->prompt, "α\u00a0=\u00a0−∞, β\u00a0=\u00a0+∞");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strdup_printf("/recording/%s/every-strategy", entry->puzzle->id);
        g_test_add_data_func(path, entry->puzzle, test_every_strategy);
        g_autofree char *mixes = g_strdup_printf("/recording/%s/switches", entry->puzzle->id);
        if (entry->puzzle->game != NULL)
            g_test_add_data_func(mixes, entry->puzzle, test_every_mix_of_switches);
    }
    g_test_add_func("/recording/states-reached-again", test_states_reached_again);
    g_test_add_func("/recording/classroom-runs-are-whole", test_classroom_runs_are_whole);
    g_test_add_func("/recording/solution-outlasts-the-cap", test_solution_outlasts_the_cap);
    g_test_add_func("/recording/stopped-search-ends-where-it-did",
                    test_stopped_search_ends_where_it_did);
    g_test_add_func("/recording/state-with-commas-is-bracketed",
                    test_state_with_commas_is_bracketed);
    g_test_add_func("/recording/praise-names-the-tie", test_praise_names_the_tie);
    g_test_add_func("/recording/equations-do-not-break", test_equations_do_not_break);
    g_test_add_func("/recording/unsafe-crossings-are-shown", test_unsafe_crossings_are_shown);
    return g_test_run();
}
