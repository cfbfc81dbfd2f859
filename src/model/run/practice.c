#include "model/run/practice.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns FALSE if no question is left. */
static gboolean ask_from(Practice *practice, Instant cursor)
{
    if (recording_has(practice->recording, TRAIT_VALUES))
        practice->quiz = quiz_new(practice->recording, cursor);
    else
        practice->question = question_new(practice->recording, cursor);
    return practice->quiz != NULL || practice->question != NULL;
}

Practice *practice_new(const Recording *recording, Instant cursor)
{
    Practice *practice = g_new0(Practice, 1);
    practice->recording = recording_ref(recording);
    if (!ask_from(practice, cursor))
        ask_from(practice, 1);
    return practice;
}

void practice_free(Practice *practice)
{
    g_clear_pointer(&practice->question, question_free);
    g_clear_pointer(&practice->quiz, quiz_free);
    recording_unref(practice->recording);
    g_free(practice->verdict);
    g_free(practice->reason);
    g_free(practice);
}

Instant practice_cursor(const Practice *practice)
{
    if (practice->quiz != NULL)
        return practice->quiz->posed;
    return practice->question != NULL ? practice->question->posed
                                      : trace_length(practice->recording->trace);
}

/* Scores an answer. Takes ownership of `reason`. */
static void record_answer(Practice *practice, gboolean right, char *reason)
{
    practice->asked += !practice->mistaken;
    practice->right += !practice->mistaken && right;
    practice->mistaken = !right;
    g_free(practice->verdict);
    practice->verdict = g_strdup_printf(right ? _("Right. %s") : _("No. %s"), reason);
    g_free(practice->reason);
    practice->reason = reason;
}

static void pick(Practice *practice, TreeIndex parent, TreeIndex node, const void *state)
{
    const Recording *recording = practice->recording;
    Question *question = practice->question;
    if (node != question->right) {
        g_autoptr(Position) position = position_with_state(recording->start, state);
        record_answer(practice, FALSE,
                      recording_has(recording, TRAIT_PLACES_PIECES)
                          ? question_explain_misplacing(recording, question, position)
                          : question_explain_mistake(recording, question, parent, node));
        return;
    }
    practice->question = question_new(recording, question->answered);
    g_autofree char *reason = question_explain_answer(recording, question);
    gboolean same_round = trace_round_at(recording->trace, question->answered) ==
                          trace_round_at(recording->trace, practice_cursor(practice));
    record_answer(practice, TRUE,
                  g_strjoin(" ", reason, same_round ? NULL : _("A new round follows."), NULL));
    practice->eliminated = 0;
    question_free(question);
}

static void respond(Practice *practice, guint index)
{
    const Response *response = quiz_response(practice->quiz, index);
    record_answer(practice, response->right, g_strdup(response->reason));
    practice->eliminated = response->right ? 0 : practice->eliminated | 1U << index;
    if (response->right) {
        g_autoptr(Quiz) answered = practice->quiz;
        ask_from(practice, answered->posed + 1);
    }
}

void practice_pick_candidate(Practice *practice, guint index)
{
    if (practice->quiz != NULL)
        respond(practice, index);
    if (practice->question == NULL)
        return;
    const Candidate *candidate = question_candidate(practice->question, index);
    practice->eliminated |= 1U << index;
    pick(practice, candidate->parent, candidate->node, candidate->position->state);
}

void practice_pick_node(Practice *practice, TreeIndex node)
{
    if (practice->question == NULL)
        return;
    for (guint i = 0; i < practice->question->candidates->len; i++)
        if (question_candidate(practice->question, i)->node == node)
            practice->eliminated |= 1U << i;
    pick(practice, trace_node(practice->recording->trace, node)->parent, node,
         trace_state(practice->recording->trace, node));
}

/* Of the nodes with this state, the user most likely means one on the frontier. */
static TreeIndex node_with_state(const Practice *practice, guint32 state)
{
    const Trace *trace = practice->recording->trace;
    Instant cursor = practice->question->posed;
    TreeIndex end = trace_born_by(trace, cursor), found = NO_TREE_NODE;
    Mark best = MARK_NONE;

    for (TreeIndex i = trace_round(trace, trace_round_at(trace, cursor))->first; i < end; i++) {
        Mark mark = tree_node_mark(trace_node(trace, i), cursor);
        if (trace_node(trace, i)->state == state && mark > best) {
            best = mark;
            found = i;
        }
    }
    return found;
}

void practice_pick_state(Practice *practice, const void *state)
{
    const Question *question = practice->question;
    const Trace *trace = practice->recording->trace;
    gsize size = position_problem(practice->recording->start)->space.state_size;
    if (question == NULL)
        return;

    TreeIndex node = memcmp(trace_state(trace, question->right), state, size) == 0 ? question->right
                                                                                   : NO_TREE_NODE;
    for (guint i = 0; node == NO_TREE_NODE && i < question->candidates->len; i++) {
        if (memcmp(question_candidate(question, i)->position->state, state, size) == 0) {
            practice_pick_candidate(practice, i);
            return;
        }
    }
    if (node == NO_TREE_NODE)
        node = node_with_state(practice, state_table_find(trace->states, state));
    if (node != NO_TREE_NODE)
        practice_pick_node(practice, node);
    else if (recording_has(practice->recording, TRAIT_PLACES_PIECES))
        pick(practice, NO_TREE_NODE, NO_TREE_NODE, state);
    else
        record_answer(practice, FALSE, g_strdup(_("The search has not come to that state yet.")));
}
