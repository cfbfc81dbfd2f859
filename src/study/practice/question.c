#include "study/practice/question.h"

#include "puzzle/answer/position-naming.h"
#include "puzzle/wording/report.h"
#include "search/constraints.h"
#include "study/recording/commentary.h"
#include "study/recording/open-list.h"
#include "study/recording/queue-order.h"

#include <glib/gi18n.h>

#define MOST_FROM_ONE_PARENT 3
#define MOST_SKIPPED 100

static gboolean uses_stack(const Recording *recording)
{
    return recording_pseudocode(recording)->open_list == OPEN_LIST_STACK;
}

/* A visit is a choice only if the node came from the open list. That leaves out the start and a
 * goal found on generation. A node at the depth limit does not count either. */
static gboolean is_choice(const Recording *recording, const Step *step)
{
    const TreeNode *node = trace_node(recording->trace, step->node);
    if (step->kind == STEP_EXPAND)
        return (node->parent != NO_TREE_NODE || node->backward) && !tree_node_is_cut_off(node);
    return step->kind == STEP_GOAL && node->parent != NO_TREE_NODE &&
           recording->query.options.goal_test == TEST_ON_EXPANSION &&
           recording_pseudocode(recording)->open_list != OPEN_LIST_LAYERS;
}

static guint rank_of(const Trace *trace, TreeIndex node)
{
    TreeIndex parent = trace_node(trace, node)->parent;
    guint rank = 1;
    for (TreeIndex child = parent != NO_TREE_NODE ? trace_node(trace, parent)->first_child : node;
         child != node; child = trace_node(trace, child)->next_sibling)
        rank++;
    return rank;
}

static void add_node(const Recording *recording, Question *question, TreeIndex node)
{
    for (guint i = 0; i < question->candidates->len; i++)
        if (question_candidate(question, i)->node == node)
            return;
    if (question->candidates->len == MOST_CANDIDATES)
        return;
    Candidate candidate = {trace_node(recording->trace, node)->parent, node,
                           trace_node(recording->trace, node)->move,
                           rank_of(recording->trace, node), recording_position(recording, node)};
    g_array_append_val(question->candidates, candidate);
}

/* Adds the front of the queue, and the newest node, which depth-first search would pick. */
static void add_from_queue(const Recording *recording, Question *question)
{
    const Trace *trace = recording->trace;
    g_auto(NodeList) waiting = open_list_nodes(recording, question->posed, MOST_CANDIDATES);
    TreeIndex newest = trace_born_by(trace, question->posed) - 1;

    while (tree_node_mark(trace_node(trace, newest), question->posed) != MARK_FRONTIER)
        newest--;
    add_node(recording, question, newest);
    for (guint i = 0; i < waiting.nodes->len; i++)
        add_node(recording, question, g_array_index(waiting.nodes, TreeIndex, i));
}

static gboolean has_child_by(const Recording *recording, TreeIndex parent, Move move)
{
    const Trace *trace = recording->trace;
    for (TreeIndex child = trace_node(trace, parent)->first_child;
         child < recording->recorded_nodes; child = trace_node(trace, child)->next_sibling)
        if (trace_node(trace, child)->move == move)
            return TRUE;
    return FALSE;
}

/* Adds the untried children that the trace has, and then those that the search never generated. */
static void add_untried_children(const Recording *recording, Question *question, TreeIndex parent)
{
    const Trace *trace = recording->trace;
    const Problem *problem = position_problem(recording->start);
    const StateSpace *space = &problem->space;
    guint full = MIN(MOST_CANDIDATES, question->candidates->len + MOST_FROM_ONE_PARENT), rank = 0;
    g_autoptr(Position) before = recording_position(recording, parent);
    g_autofree Move *moves = g_new(Move, space->max_moves);
    guint count = (problem->constraints != NULL ? problem->constraints->candidates
                                                : space->moves)(space->rules, before->state, moves);
    Naming naming = position_naming(recording->start);

    if (recording->query.options.order == ORDER_NAME)
        naming_sort_moves(&naming, space, before->state, moves, count);
    for (TreeIndex child = trace_node(trace, parent)->first_child;
         child < recording->recorded_nodes; child = trace_node(trace, child)->next_sibling) {
        rank++;
        if (trace_node(trace, child)->born > question->posed && question->candidates->len < full)
            add_node(recording, question, child);
    }
    for (guint i = 0; i < count && question->candidates->len < full; i++) {
        Move move = moves[recording->query.options.order == ORDER_REVERSE ? count - 1 - i : i];
        if (!has_child_by(recording, parent, move))
            g_array_append_val(question->candidates,
                               ((Candidate){parent, NO_TREE_NODE, move, ++rank,
                                            position_after_any(before, move)}));
    }
}

/* Children are made one at a time, so the question comes before any that follow the last visit. */
static void add_from_stack(const Recording *recording, Question *question)
{
    const Trace *trace = recording->trace;
    while (!step_is_visit(trace_step(trace, question->posed)->kind) &&
           trace_step(trace, question->posed)->kind != STEP_CUT_OFF &&
           (trace_step(trace, question->posed)->kind != STEP_DROP_ILLEGAL ||
            recording_has(recording, TRAIT_PLACES_PIECES)))
        question->posed--;

    g_auto(NodeList) stack = open_list_nodes(recording, question->posed, 4 * MOST_CANDIDATES);
    for (guint i = 0; i < stack.nodes->len; i++)
        add_untried_children(recording, question, g_array_index(stack.nodes, TreeIndex, i));
}

static void shuffle(Question *question)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(question->answered);
    Candidate *candidates = (void *)question->candidates->data;
    for (guint i = 1; i < question->candidates->len; i++) {
        gint32 other = g_rand_int_range(random, 0, (gint32)i + 1);
        Candidate held = candidates[i];
        candidates[i] = candidates[other];
        candidates[other] = held;
    }
}

static TreeIndex node_to_show(const Recording *recording, Instant posed)
{
    const Trace *trace = recording->trace;
    while (!uses_stack(recording) && posed > 1 && !step_is_visit(trace_step(trace, posed)->kind))
        posed--;
    return trace_step(trace, posed)->node;
}

static Question *next_question(const Recording *recording, Instant cursor)
{
    const Trace *trace = recording->trace;
    Instant visit = cursor + 1;
    while (visit <= trace_length(trace) && !is_choice(recording, trace_step(trace, visit)))
        visit++;
    if (visit > trace_length(trace))
        return NULL;

    Question *question = g_new(Question, 1);
    *question = (Question){visit - 1, visit, trace_step(trace, visit)->node,
                           .candidates = g_array_new(FALSE, FALSE, sizeof(Candidate))};
    add_node(recording, question, question->right);
    (uses_stack(recording) ? add_from_stack : add_from_queue)(recording, question);
    question->current = node_to_show(recording, question->posed);
    shuffle(question);
    return question;
}

/* Skips questions that have only one candidate, but gives up after a long run of them. */
Question *question_new(const Recording *recording, Instant cursor)
{
    Question *question = next_question(recording, cursor);
    for (guint skipped = 0;
         question != NULL && question->candidates->len == 1 && skipped < MOST_SKIPPED; skipped++) {
        g_autoptr(Question) forced = question;
        question = next_question(recording, forced->answered);
    }
    return question;
}

void question_free(Question *question)
{
    for (guint i = 0; i < question->candidates->len; i++)
        position_unref(question_candidate(question, i)->position);
    g_array_unref(question->candidates);
    g_free(question);
}

/* It leaves out f, which is for the student to work out. */
static char *format_costs(const Recording *recording, Cost so_far, Cost rest)
{
    if (recording->result.heuristic == NULL ||
        recording_pseudocode(recording)->open_list == OPEN_LIST_BY_H)
        return commentary_figures(recording, so_far, rest);
    g_autofree char *g = report_cost_in(recording->start, so_far);
    g_autofree char *h = report_cost_in(recording->start, rest);
    return g_strdup_printf("g\u00a0=\u00a0%s, h\u00a0=\u00a0%s", g, h);
}

/* A child that was never generated gets the same figures as the rest, or it would stand out. */
static char *measure_of(const Recording *recording, const Candidate *candidate)
{
    if (!uses_stack(recording)) {
        const TreeNode *node = trace_node(recording->trace, candidate->node);
        return format_costs(recording, node->g, node->h);
    }
    const Problem *problem = position_problem(recording->start);
    const Heuristic *heuristic = recording->result.heuristic;
    return format_costs(
        recording, recording_cost_after(recording, candidate->parent, candidate->move),
        heuristic != NULL ? heuristic->estimate(problem->space.rules, candidate->position->state)
                          : 0);
}

char *question_describe(const Recording *recording, const Candidate *candidate)
{
    if (!recording_has(recording, TRAIT_PATH)) {
        g_autoptr(Position) before = recording_position(recording, candidate->parent);
        return position_puzzle(before)->describe_move(before, candidate->move);
    }
    g_autofree char *measure = measure_of(recording, candidate);
    if (candidate->parent == NO_TREE_NODE)
        return g_strdup_printf("%s\n%s", measure, _("the goal"));
    g_autofree char *visit = report_count(trace_node(recording->trace, candidate->parent)->number);
    g_autofree char *origin = g_strdup_printf(_("child %u\nof visit %s"), candidate->rank, visit);
    return g_strdup_printf("%s\n%s", measure, origin);
}

static QueueDecision decision_against(const Recording *recording, const Question *question,
                                      TreeIndex other)
{
    return queue_order_decision(recording->start, &recording->query, recording->trace,
                                question->right, other);
}

/* Returns NULL unless the right node ties with the next in a priority queue. */
static const char *explain_tie(const Recording *recording, const Question *question)
{
    OpenListKind open_list = recording_pseudocode(recording)->open_list;
    if (uses_stack(recording) || open_list == OPEN_LIST_QUEUE || open_list == OPEN_LIST_LAYERS)
        return NULL;
    g_auto(NodeList) waiting = open_list_nodes(recording, question->posed, 2);
    if (waiting.nodes->len < 2)
        return NULL;

    const char *const reasons[] = {
        [DECIDED_BY_RANK] = NULL,
        [DECIDED_BY_SIDE] = _("It wins the tie, as it is on the start’s side."),
        [DECIDED_BY_GREATER_G] = _("It wins the tie by its greater g."),
        [DECIDED_BY_DEPTH] = _("It wins the tie, as it is deeper."),
        [DECIDED_BY_NAME] = _("It wins the tie, as it is first by name."),
        [DECIDED_FOR_OLDER] = _("It wins the tie, as it was reached first."),
        [DECIDED_FOR_NEWER] = _("It wins the tie, as it was discovered last."),
    };
    return reasons[decision_against(recording, question,
                                    g_array_index(waiting.nodes, TreeIndex, 1))];
}

char *question_explain_answer(const Recording *recording, const Question *question)
{
    /* Outside path searches, the step that generated the node is the one that names it. */
    g_autofree char *step =
        commentary_step(recording, recording_has(recording, TRAIT_PATH)
                                       ? question->answered
                                       : trace_node(recording->trace, question->right)->born);
    return g_strjoin(" ", step, explain_tie(recording, question), NULL);
}

static char *explain_mistake_on_stack(const Recording *recording, const Question *question,
                                      TreeIndex parent)
{
    TreeIndex deepest = trace_node(recording->trace, question->right)->parent;
    g_autofree char *visit = report_count(trace_node(recording->trace, deepest)->number);
    if (parent == deepest && recording->query.options.order == ORDER_NAME)
        return g_strdup_printf(_("Visit %s has a child to try that is earlier in name order."),
                               visit);
    if (parent == deepest)
        return g_strdup_printf(_("Visit %s has an earlier child to try first."), visit);
    return g_strdup_printf(_("The search backs up only when it must, and visit %s is deeper and "
                             "still has a child to try."),
                           visit);
}

static char *explain_mistake_in_queue(const Recording *recording, const Question *question,
                                      TreeIndex node)
{
    g_autofree char *picked = commentary_measure(recording, node);
    g_autofree char *right = commentary_measure(recording, question->right);

    switch (decision_against(recording, question, node)) {
    case DECIDED_BY_RANK:
        return g_strdup_printf(_("It has %s, and another waiting node has only %s."), picked,
                               right);
    case DECIDED_BY_GREATER_G:
        return g_strdup_printf(_("It ties on f (%s), and the tie goes to the greater g."), picked);
    case DECIDED_BY_SIDE:
        return g_strdup_printf(_("It ties (%s), and the tie goes to the start’s side."), picked);
    case DECIDED_BY_DEPTH:
        return g_strdup_printf(_("It ties (%s), and the tie goes to a deeper node."), picked);
    case DECIDED_BY_NAME:
        return g_strdup_printf(_("It ties (%s), and the tie goes to the first by name."), picked);
    case DECIDED_FOR_NEWER:
        return g_strdup_printf(
            _("It ties (%s), and the tie goes to one that was discovered later."), picked);
    default:
        return g_strdup_printf(_("It ties (%s), and the tie goes to one that was reached earlier."),
                               picked);
    }
}

char *question_explain_misplacing(const Recording *recording, const Question *question,
                                  const Position *position)
{
    const Problem *problem = position_problem(position);
    const void *rules = problem->space.rules;
    gboolean tested = recording_tests_early(recording) ||
                      problem->constraints->is_complete(rules, position->state);

    if (tested && !problem->constraints->is_consistent(rules, position->state)) {
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
        return recording_tests_early(recording)
                   ? g_steal_pointer(&diagnosis->reason)
                   : g_strdup(
                         _("That completes a candidate that fails its test, so it is not kept."));
    }
    const Trace *trace = recording->trace;
    if (trace_node(trace, question->right)->parent != trace_step(trace, question->posed)->node)
        return g_strdup(_(
            "The search takes pieces back one at a time, to the latest place that has a way left to try."));
    return g_strdup(
        recording->query.options.order == ORDER_NAME
            ? _("The search fills the first open place, and tries its ways in name order.")
            : _("The search fills the first open place, and tries its ways in order."));
}

char *question_explain_mistake(const Recording *recording, const Question *question,
                               TreeIndex parent, TreeIndex node)
{
    const TreeNode *picked = node != NO_TREE_NODE ? trace_node(recording->trace, node) : NULL;
    if (picked != NULL && picked->visited <= question->posed && !tree_node_is_cut_off(picked)) {
        g_autofree char *visit = report_count(picked->number);
        return g_strdup_printf(_("That was visit %s: it is already expanded."), visit);
    }
    if (picked != NULL && picked->pruned < question->answered &&
        recording_has(recording, TRAIT_PLAN))
        return commentary_step(recording, picked->pruned);
    if (picked != NULL && picked->pruned < question->answered)
        return g_strdup_printf(_("That one is pruned (%s), so it is not expanded."),
                               commentary_reason(recording, node));
    return uses_stack(recording) ? explain_mistake_on_stack(recording, question, parent)
                                 : explain_mistake_in_queue(recording, question, node);
}
