#include "model/tab/narration.h"

#include "model/game/match-narration.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/wording.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>

void narration_clear(Narration *narration)
{
    g_free(narration->headline);
    g_free(narration->detail);
}

static Narration of_answer(const Answer *answer)
{
    g_autofree char *explanation = report_explanation(answer);
    g_autofree char *effort = report_effort(answer);
    char *detail = explanation != NULL ? g_strjoin("\n", explanation, effort, NULL)
                                       : g_strdup(effort != NULL ? effort : "");
    gboolean gave_up = !answer_is_solved(answer) && answer->result.status != SEARCH_CANCELLED;
    return (Narration){report_headline(answer), detail, gave_up ? TONE_WARNING : TONE_PLAIN};
}

static Narration of_hint(const Position *position, const Hint *hint)
{
    const Puzzle *puzzle = position_puzzle(position);
    g_autofree char *words =
        (puzzle->and_or.describe_hint != NULL ? puzzle->and_or.describe_hint
                                              : puzzle->describe_move)(position, hint->move);
    return (Narration){g_strdup_printf(_("Hint: %s"), words),
                       wording_of(position)->prospect(hint->plan, hint->moves_left), TONE_PLAIN};
}

static char *describe_play(const Moment *now)
{
    return wording_of(now->position)->play(now->position, now->moves, now->cost);
}

static Narration of_finish(const Moment *finish, const Answer *best)
{
    g_autofree char *play = describe_play(finish);
    /* Translators: "27 moves", or "3 moves at a cost of 5". */
    return (Narration){g_strdup_printf(_("You solved it in %s"), play),
                       best != NULL ? answer_wording(best)->praise(best, finish->cost)
                                    : g_strdup(_("Working out the fewest possible…")),
                       TONE_SUCCESS};
}

Narration narrate_status(EdgWorkbench *workbench)
{
    const Moment *now = history_now(edg_workbench_history(workbench));
    const Diagnosis *diagnosis = edg_workbench_diagnosis(workbench);
    const HintFinder *finder = edg_workbench_coach(workbench);
    gboolean playing = edg_workbench_is_played_by_hand(workbench);
    Hint hint;

    if (edg_workbench_is_importing(workbench))
        return (Narration){.headline = g_strdup(_("Reading…"))};
    if (edg_workbench_is_searching(workbench))
        return (Narration){g_strdup(_("Searching…")), edg_workbench_describe_progress(workbench),
                           TONE_PLAIN};
    if (playing && hint_finder_hint(finder, &hint))
        return of_hint(now->position, &hint);
    if (playing && hint_finder_is_thinking(finder))
        return (Narration){.headline = g_strdup(_("Looking for a hint…"))};
    if (playing && hint_finder_failure(finder) != NULL && now->moves > 0 &&
        hint_finder_failure(finder)->result.status == SEARCH_UNSOLVABLE)
        return (Narration){
            g_strdup(_("This is a dead end")),
            g_strdup(
                _("No solution goes on from here. Undo your last move, and press Hint again.")),
            TONE_WARNING};
    if (playing && hint_finder_failure(finder) != NULL)
        return (Narration){g_strdup(_("No hint could be found")),
                           report_headline(hint_finder_failure(finder)), TONE_WARNING};
    if (edg_workbench_answer(workbench) != NULL)
        return of_answer(edg_workbench_answer(workbench));
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return (Narration){g_strdup(_("Mend the position before you play or solve it")),
                           g_strdup(diagnosis->reason), TONE_WARNING};
    if (diagnosis->verdict == VERDICT_UNSOLVABLE)
        return (Narration){g_strdup(_(wording_of(now->position)->hopeless)),
                           g_strdup(diagnosis->reason), TONE_WARNING};
    if (position_game(now->position) != NULL)
        return narrate_match(workbench);
    if (moment_is_finish(now))
        return of_finish(now, hint_finder_best(finder));
    if (position_is_goal(now->position))
        return (Narration){.headline = g_strdup(_(wording_of(now->position)->finished))};
    if (edg_workbench_is_arranging(workbench))
        return (Narration){.headline = g_strdup(_("Laying it out…"))};
    return (Narration){
        .headline = g_strdup(playing ? _("Your move") : _("Set up a position, then press Solve"))};
}

static Narration caption_of_playback(const Answer *answer, guint move)
{
    const Position *before = answer_position(answer, MAX(move, 1) - 1);
    g_autofree char *number = report_count(MAX(move, 1));
    g_autofree char *length = report_count(answer_length(answer));
    return (Narration){
        position_puzzle(before)->describe_move(before, answer_move(answer, MAX(move, 1) - 1)),
        g_strdup_printf(_("Move %s of %s"), number, length), TONE_PLAIN};
}

static Narration caption_of_node(EdgInspection *inspection)
{
    const Recording *recording = edg_inspection_recording(inspection);
    TreeIndex node = edg_inspection_node(inspection);
    if (node == NO_TREE_NODE)
        return (Narration){.detail = g_strdup(_("The state that you chose"))};
    if (edg_inspection_conceals_values(inspection))
        return (Narration){commentary_title(recording, node), g_strdup(_("Node in hand")),
                           TONE_PLAIN};
    return (Narration){commentary_title(recording, node),
                       commentary_standing(recording, node, edg_inspection_cursor(inspection)),
                       TONE_PLAIN};
}

Narration narrate_caption(EdgInspection *inspection)
{
    EdgWorkbench *workbench = edg_inspection_workbench(inspection);
    const Moment *now = history_now(edg_workbench_history(workbench));

    if (edg_inspection_holds_board(inspection))
        return caption_of_node(inspection);
    if (edg_workbench_is_replaying(workbench))
        return caption_of_playback(edg_workbench_answer(workbench),
                                   playback_move(edg_workbench_playback(workbench)));
    if (edg_workbench_mode(workbench) == MODE_EDIT)
        return (Narration){0};
    if (position_game(now->position) != NULL)
        return narrate_match_caption(workbench);
    return (Narration){describe_play(now),
                       g_strdup(moment_is_finish(now) ? _("Solved in") : _("Played so far")),
                       TONE_PLAIN};
}

char *narrate_method(EdgInspection *inspection)
{
    const Query *asked = edg_workbench_asked(edg_inspection_workbench(inspection));
    const Answer *answer = edg_workbench_answer(edg_inspection_workbench(inspection));
    const Recording *recording = edg_inspection_recording(inspection);
    g_autofree char *method = commentary_method(recording);

    if (!query_needs_stand_in(asked) ||
        (answer != NULL && answer->result.strategy == recording->result.strategy))
        return g_steal_pointer(&method);
    return g_strdup_printf(_("%s, standing in for “%s”"), method, _(asked->strategy->name));
}

static char *describe_recording(EdgInspection *inspection)
{
    g_autofree char *method = narrate_method(inspection);
    return edg_inspection_recording(inspection)->trace->cut_short
               ? g_strdup_printf(_("%s · only the first part of the search is shown"), method)
               : g_steal_pointer(&method);
}

static Narration of_quiz(const Practice *practice, const char *rule)
{
    const char *prompt = practice->quiz->prompt;
    if (practice->verdict == NULL)
        return (Narration){g_strdup(prompt), g_strdup(rule), TONE_PLAIN};
    if (practice->mistaken)
        return (Narration){g_strjoin(" ", practice->verdict, _("Try again."), NULL),
                           g_strdup(prompt), TONE_WARNING};
    return (Narration){g_strdup_printf(_("Right. Next: %s"), prompt),
                       g_strdup_printf(_("Why the last was right: %s"), practice->reason),
                       TONE_SUCCESS};
}

static Narration of_practice(const Practice *practice)
{
    const char *rule = _(recording_pseudocode(practice->recording)->rule);
    Tone tone = practice->verdict == NULL ? TONE_PLAIN
                : practice->mistaken      ? TONE_WARNING
                                          : TONE_SUCCESS;

    if (practice->quiz != NULL)
        return of_quiz(practice, rule);
    if (practice->question == NULL && practice->asked == 0)
        return (Narration){g_strdup(_("This search never has to choose.")),
                           g_strdup(_("Try a position that is farther from its end.")), TONE_PLAIN};
    if (practice->question == NULL)
        return (Narration){
            g_strdup_printf(
                _("That was the last question. You got %u of %u right at the first try."),
                practice->right, practice->asked),
            g_strdup(practice->verdict), tone};
    if (practice->verdict == NULL)
        return (Narration){g_strdup(commentary_question(practice->recording)), g_strdup(rule),
                           tone};
    return (Narration){g_strjoin(" ", practice->verdict,
                                 practice->mistaken ? _("Try again.") : _("Which is next?"), NULL),
                       g_strdup(rule), tone};
}

Narration narrate_step(EdgInspection *inspection)
{
    const Recording *recording = edg_inspection_recording(inspection);
    Instant cursor = edg_inspection_cursor(inspection);
    if (edg_inspection_practice(inspection) != NULL)
        return of_practice(edg_inspection_practice(inspection));
    if (recording == NULL)
        return (Narration){.headline =
                               g_strdup(edg_inspection_is_recording(inspection)
                                            ? _("Recording the search…")
                                            : _("Press Solve to watch the search, step by step."))};

    g_autofree char *step = commentary_step(recording, cursor);
    g_autofree char *ending =
        cursor == trace_length(recording->trace) ? commentary_ending(recording) : NULL;
    return (Narration){g_strjoin(" ", step, ending, NULL), describe_recording(inspection),
                       TONE_PLAIN};
}
