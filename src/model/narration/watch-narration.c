#include "model/narration/watch-narration.h"

#include "model/run/move-line.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>

static char *describe_node(EdgRun *run)
{
    const Recording *recording = edg_run_recording(run);
    TreeIndex node = edg_run_node(run);
    if (node == NO_TREE_NODE)
        return g_strdup(_("The state that you chose"));
    g_autofree char *title = commentary_title(recording, node);
    g_autofree char *status = edg_run_conceals_values(run)
                                  ? g_strdup(_("Current node"))
                                  : commentary_status(recording, node, edg_run_cursor(run));
    return g_strjoin(" · ", title, status, NULL);
}

static char *describe_flood(EdgRun *run)
{
    FloodMoment moment = edg_run_flood(run);
    const Flood *flood = moment.flood;
    guint expansions = edg_run_expansions_shown(run);
    g_autofree char *shown = report_count(expansions);
    g_autofree char *all = report_count(flood->expansion_count);
    g_autofree char *round = report_count(moment.round + 1);
    g_autofree char *words =
        flood->rounds->len > 1
            ? g_strdup_printf(_("Round %s · expansion %s of %s"), round, shown, all)
            : g_strdup_printf(_("Expansion %s of %s"), shown, all);

    if (flood->cut_short)
        return g_strdup_printf(_("%s · only the first part of the search is shown"), words);
    if (expansions == flood->expansion_count)
        return g_strdup(_("Ended first, and waits here"));
    return g_steal_pointer(&words);
}

char *narrate_cursor(EdgRun *run)
{
    if (edg_run_shows_node(run))
        return describe_node(run);
    if (edg_run_plays_flood(run))
        return describe_flood(run);
    if (edg_run_awaits_flood(run) && edg_run_playback(run)->cursor == 0)
        return g_strdup(_("Recording the search…"));
    if (edg_run_shows_move(run))
        return move_line_describe_numbered(move_line_of_answer(edg_run_answer(run)),
                                           MAX(1, playback_move(edg_run_playback(run))));
    return NULL;
}

char *narrate_method(EdgRun *run)
{
    const Query *query = edg_run_query(run);
    const Answer *answer = edg_run_answer(run);
    if (answer != NULL && answer->result.strategy != NULL)
        return report_method(&answer->result);
    return report_method(&(SearchResult){
        .strategy = query->strategy,
        .options = strategy_options(query->strategy, &query->options),
        .heuristic = query->strategy->informed
                         ? heuristic_in_force(&query->options, position_problem(edg_run_start(run)))
                         : NULL});
}

static char *describe_missing_flood(EdgRun *run)
{
    Query query = query_with_steps(edg_run_start(run), edg_run_query(run));
    /* Translators: %s is a strategy, such as "A* search". */
    return g_strdup_printf(_("Choose “%s” to see the explored area"), _(query.strategy->name));
}

/* It also names the strategy that is flooding, or one that would, if the solver left no flood. */
static char *describe_playback(EdgRun *run)
{
    const Strategy *stepless = edg_run_stepless_solver(run);
    g_autofree char *cursor = narrate_cursor(run);
    g_autofree char *method = position_puzzle(edg_run_start(run))->floods && stepless != NULL
                                  ? describe_missing_flood(run)
                                  : NULL;
    if (method == NULL && (cursor == NULL || edg_run_plays_flood(run)))
        method = narrate_method(run);
    return method != NULL ? g_strjoin(" · ", method, cursor, NULL) : g_steal_pointer(&cursor);
}

static Narration of_answer(EdgRun *run)
{
    const Answer *answer = edg_run_answer(run);
    gboolean gave_up = !answer_is_solved(answer) && answer->result.status != SEARCH_CANCELLED;
    return (Narration){report_headline(answer), describe_playback(run),
                       gave_up ? TONE_WARNING : TONE_PLAIN, report_playback_explanation(answer)};
}

char *narrate_stepless_solver(const Strategy *solver)
{
    return g_strdup_printf(_("“%s” has no steps to show"), _(solver->name));
}

char *narrate_textbook_offer(EdgRun *run)
{
    Query query = query_with_steps(edg_run_start(run), edg_run_query(run));
    /* Translators: %s is a strategy, such as "A* search". */
    return g_strdup_printf(_("Run “%s” Instead"), _(query.strategy->name));
}

static char *describe_recording(EdgRun *run)
{
    g_autofree char *method = commentary_method(edg_run_recording(run));
    if (edg_run_recording(run)->trace->cut_short && position_puzzle(edg_run_start(run))->floods)
        return g_strdup_printf(
            _("%s · only the first steps are shown; Ctrl+T shows the whole flood"), method);
    return edg_run_recording(run)->trace->cut_short
               ? g_strdup_printf(_("%s · only the first part of the search is shown"), method)
               : g_steal_pointer(&method);
}

static Narration of_quiz(const Practice *practice, const char *rule)
{
    const char *prompt = practice->quiz->prompt;
    if (practice->verdict == NULL)
        return (Narration){g_strdup(prompt), g_strdup(rule), TONE_PLAIN, NULL};
    if (practice->mistaken)
        return (Narration){g_strjoin(" ", practice->verdict, _("Try again."), NULL),
                           g_strdup(prompt), TONE_WARNING, NULL};
    return (Narration){g_strdup_printf(_("Right. Next: %s"), prompt),
                       g_strdup_printf(_("Why the last was right: %s"), practice->reason),
                       TONE_SUCCESS, NULL};
}

static Narration of_practice(const Practice *practice)
{
    g_autofree char *rule = recording_rule(practice->recording);
    Tone tone = practice->verdict == NULL ? TONE_PLAIN
                : practice->mistaken      ? TONE_WARNING
                                          : TONE_SUCCESS;

    if (practice->quiz != NULL)
        return of_quiz(practice, rule);
    if (practice->question == NULL && practice->asked == 0)
        return (Narration){g_strdup(_("This search never has to choose.")),
                           g_strdup(_("Try a position that is farther from its end.")), TONE_PLAIN,
                           NULL};
    if (practice->question == NULL)
        return (Narration){
            g_strdup_printf(
                _("That was the last question. You got %u of %u right at the first try."),
                practice->right, practice->asked),
            g_strdup(practice->verdict), tone, NULL};
    if (practice->verdict == NULL)
        return (Narration){g_strdup(commentary_question(practice->recording)), g_strdup(rule), tone,
                           NULL};
    return (Narration){g_strjoin(" ", practice->verdict,
                                 practice->mistaken ? _("Try again.") : _("Which is next?"), NULL),
                       g_strdup(rule), tone, NULL};
}

char *narrate_wait(EdgRun *run)
{
    guint length = edg_run_playback(run)->length;
    g_autofree char *count = report_count(length);
    if (edg_run_timeline(run) == TIMELINE_SOLUTION)
        return g_strdup(_("Ended first, and waits here"));
    if (edg_run_recording(run) != NULL && edg_run_recording(run)->trace->cut_short)
        return g_strdup(_("The recording ends here, though the search went on"));
    return g_strdup_printf(ngettext("Ended first, after %s step, and waits here",
                                    "Ended first, after %s steps, and waits here", length),
                           count);
}

char *narrate_step(EdgRun *run)
{
    const Recording *recording = edg_run_recording(run);
    Instant cursor = edg_run_cursor(run);
    g_autofree char *step = commentary_step(recording, cursor);
    g_autofree char *ending =
        cursor == trace_length(recording->trace) ? commentary_ending(recording) : NULL;
    return g_strjoin(" ", step, ending, NULL);
}

static Narration of_step(EdgRun *run)
{
    return (Narration){.headline = narrate_step(run),
                       edg_run_shows_selection(run) ? describe_node(run) : describe_recording(run)};
}

Narration narrate_run(EdgRun *run)
{
    if (edg_run_practice(run) != NULL)
        return of_practice(edg_run_practice(run));
    if (edg_run_is_searching(run) && edg_run_plays_flood(run))
        return (Narration){.headline = g_strdup(_("Searching…")), describe_flood(run)};
    if (edg_run_is_searching(run) && !edg_run_shows_node(run))
        return (Narration){.headline = g_strdup(_("Searching…")), edg_run_describe_progress(run)};
    if (edg_run_timeline(run) == TIMELINE_SEARCH && edg_run_recording(run) != NULL)
        return of_step(run);
    return edg_run_answer(run) != NULL ? of_answer(run) : narration_new("");
}
