#include "study/practice/quiz.h"

#include "puzzle/wording/value-text.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>

#define MOST_VALUES_LISTED 9
#define MOST_VALUES_OFFERED 4

static Quiz *quiz_begin(Instant posed, char *prompt)
{
    Quiz *quiz = g_new(Quiz, 1);
    quiz->posed = posed;
    quiz->prompt = prompt;
    quiz->responses = g_array_new(FALSE, FALSE, sizeof(Response));
    return quiz;
}

static void add_response(Quiz *quiz, Response response)
{
    g_array_append_val(quiz->responses, response);
}

static char *explain_going_on(const Game *game, const MinimaxSnapshot *now)
{
    gboolean is_max = now->player == PLAYER_MAX;
    g_autofree char *value = bound_text(game, minimax_snapshot_best(now));
    g_autofree char *limit = value_text(game, is_max ? now->beta : now->alpha);
    return g_strdup_printf(
        is_max ? _("The best so far, %s, is below β = %s, so another child could still matter.")
               : _("The best so far, %s, is above α = %s, so another child could still matter."),
        value, limit);
}

/* Asks just before a value is backed up to a node that has more children, and so before α or β
 * moves. */
static Quiz *ask_about_cut(const Recording *recording, Instant posed)
{
    const Trace *trace = recording->trace;
    const Game *game = position_game(recording->start);
    const MinimaxSnapshot *parent = step_snapshot(trace, posed + 1);
    gboolean cuts = trace_step(trace, posed + 2)->kind == STEP_CUT;
    g_autofree char *name = position_puzzle(recording->start)->moves_a_token
                                ? commentary_name(recording, trace_step(trace, posed + 1)->node)
                                : g_strdup(_("the parent"));
    g_autofree char *value = bound_text(game, minimax_snapshot_bound(step_snapshot(trace, posed)));
    g_autofree char *window = commentary_window(game, step_snapshot(trace, parent->previous));
    g_autofree char *reason =
        cuts ? commentary_step(recording, posed + 2) : explain_going_on(game, parent);

    Quiz *quiz = quiz_begin(
        posed,
        g_strdup_printf(
            _("A value of %s goes up to %s, where %s moves with %s. Are the other branches there cut?"),
            value, name, player_name(recording->start, parent->player), window));
    add_response(quiz, (Response){g_strdup(_("Cut Them")), g_strdup(reason), cuts});
    add_response(quiz, (Response){g_strdup(_("Search On")), g_strdup(reason), !cuts});
    return quiz;
}

/* Returns the Bound of each choice that a node has weighed: standing pat, and then each child that
 * was visited or found futile. */
static GArray *list_children(const Trace *trace, TreeIndex node, Instant cursor)
{
    GArray *bounds = g_array_new(FALSE, FALSE, sizeof(Bound));
    const MinimaxSnapshot *pat = node_standing_pat(trace, node, cursor);
    Player player = node_snapshot(trace, node, cursor)->player;

    if (pat != NULL)
        g_array_append_val(bounds, ((Bound){BOUND_EXACT, pat->value}));
    for (TreeIndex child = trace_node(trace, node)->first_child; child != NO_TREE_NODE;
         child = trace_node(trace, child)->next_sibling) {
        const Futility *futility = node_futility(trace, child);
        const MinimaxSnapshot *snapshot = node_snapshot(trace, child, cursor);
        if (futility == NULL && snapshot == NULL)
            break;
        Bound bound =
            futility != NULL ? futility_bound(futility, player) : minimax_snapshot_bound(snapshot);
        g_array_append_val(bounds, bound);
    }
    return bounds;
}

static char *describe_value_question(const Recording *recording, Instant posed,
                                     const GArray *children)
{
    const MinimaxSnapshot *now = step_snapshot(recording->trace, posed);
    const char *player = player_name(recording->start, now->player);
    TreeIndex node = trace_step(recording->trace, posed)->node;
    g_autofree char *name = commentary_name(recording, node);
    g_autoptr(GString) values = g_string_new(NULL);

    for (guint i = 0; i < MIN(children->len, MOST_VALUES_LISTED); i++) {
        g_autofree char *value =
            bound_text(position_game(recording->start), g_array_index(children, Bound, i));
        g_string_append_printf(values, "%s%s", i > 0 ? ", " : "", value);
    }
    g_string_append(values, children->len > MOST_VALUES_LISTED ? ", …" : "");
    return g_strdup_printf(
        node_standing_pat(recording->trace, node, posed) != NULL
            ? _("What is known of the value of %s, where %s moves? From standing pat, and then from its children, came: %s.")
            : _("What is known of the value of %s, where %s moves? From its children came: %s."),
        name, player, values->str);
}

static char *explain_mistake(const Recording *recording, const MinimaxSnapshot *done, Bound picked)
{
    Bound right = minimax_snapshot_bound(done);
    if (picked.value != right.value)
        return g_strdup_printf(done->player == PLAYER_MAX
                                   ? _("%s takes the greatest of the children’s values.")
                                   : _("%s takes the least of the children’s values."),
                               player_name(recording->start, done->player));
    if (right.kind == BOUND_EXACT)
        return g_strdup(_("More is known than that: nothing that is unread could change it."));
    if (picked.kind == BOUND_EXACT)
        return g_strdup(_("Some leaves below it were never read, so it has only a bound."));
    return g_strdup(right.kind == BOUND_AT_LEAST
                        ? _("The leaves that were never read could only raise it.")
                        : _("The leaves that were never read could only lower it."));
}

static int compare_bounds(const void *a, const void *b)
{
    Value first = ((const Bound *)a)->value, second = ((const Bound *)b)->value;
    return (first > second) - (first < second);
}

/* Keeps up to `most` different values, including the least and the greatest, one of which is
 * right. */
static void keep_distinct_values(GArray *bounds, guint most)
{
    guint kept = 1;
    g_array_sort(bounds, compare_bounds);
    for (guint i = 1; i < bounds->len; i++) {
        if (g_array_index(bounds, Bound, i).value == g_array_index(bounds, Bound, kept - 1).value)
            continue;
        kept = MIN(kept + 1, most);
        g_array_index(bounds, Bound, kept - 1) = g_array_index(bounds, Bound, i);
    }
    g_array_set_size(bounds, kept);
}

static Quiz *ask_about_value(const Recording *recording, Instant posed)
{
    static const BoundKind kinds[] = {BOUND_AT_MOST, BOUND_EXACT, BOUND_AT_LEAST};
    const Trace *trace = recording->trace;
    const MinimaxSnapshot *done = step_snapshot(trace, posed + 1);
    Bound right = minimax_snapshot_bound(done);
    g_autoptr(GArray) children = list_children(trace, trace_step(trace, posed)->node, posed);
    Quiz *quiz = quiz_begin(posed, describe_value_question(recording, posed, children));

    keep_distinct_values(children, trace->has_windows ? 2 : MOST_VALUES_OFFERED);
    for (guint i = 0; i < children->len * G_N_ELEMENTS(kinds); i++) {
        Bound bound = {kinds[i % G_N_ELEMENTS(kinds)],
                       g_array_index(children, Bound, i / G_N_ELEMENTS(kinds)).value};
        gboolean is_right = bound.kind == right.kind && bound.value == right.value;
        if (trace->has_windows || bound.kind == BOUND_EXACT)
            add_response(quiz, (Response){bound_text(position_game(recording->start), bound),
                                          is_right ? commentary_step(recording, posed + 1)
                                                   : explain_mistake(recording, done, bound),
                                          is_right});
    }
    return quiz;
}

static Quiz *ask_at(const Recording *recording, Instant posed)
{
    const Trace *trace = recording->trace;
    if (trace_step(trace, posed + 1)->kind == STEP_RETURN)
        return ask_about_value(recording, posed);
    return trace->has_windows && step_raises_value(trace_step(trace, posed + 1)->kind) &&
                   posed + 2 <= trace_length(trace) &&
                   trace_step(trace, posed + 2)->kind != STEP_RETURN
               ? ask_about_cut(recording, posed)
               : NULL;
}

Quiz *quiz_new(const Recording *recording, Instant cursor)
{
    for (Instant posed = cursor; posed < trace_length(recording->trace); posed++) {
        g_autoptr(Quiz) quiz = ask_at(recording, posed);
        if (quiz != NULL && quiz->responses->len > 1)
            return g_steal_pointer(&quiz);
    }
    return NULL;
}

void quiz_free(Quiz *quiz)
{
    for (guint i = 0; i < quiz->responses->len; i++) {
        g_free(quiz_response(quiz, i)->words);
        g_free(quiz_response(quiz, i)->reason);
    }
    g_array_unref(quiz->responses);
    g_free(quiz->prompt);
    g_free(quiz);
}
