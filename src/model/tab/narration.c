#include "model/tab/narration.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "puzzle/wording/wording.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>

#define MOST_WARNINGS_SHOWN 2

void narration_clear(Narration *narration)
{
    g_free(narration->headline);
    g_free(narration->detail);
}

static Narration headline_only(const char *headline)
{
    return (Narration){.headline = g_strdup(headline)};
}

static Narration warning(const char *headline, const char *detail)
{
    return (Narration){g_strdup(headline), g_strdup(detail), TONE_WARNING};
}

static Narration of_answer(const Answer *answer)
{
    g_autofree char *explanation = report_explanation(answer);
    const Position *start = answer_position(answer, 0);
    const PathInfo *path = &position_puzzle(start)->path;
    g_autofree char *goal = path->describe_goal != NULL ? path->describe_goal(start) : NULL;
    g_autofree char *work = report_effort(answer);
    g_autofree char *effort = work != NULL ? g_strjoin(" · ", work, goal, NULL) : g_strdup(goal);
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
                       wording_of(position)->hint(hint->plan, hint->moves_left), TONE_PLAIN};
}

static char *describe_play(const PlayState *now)
{
    return wording_of(now->position)->play(now->position, now->moves->len, now->cost);
}

static Narration of_finish(const PlayState *finish, const Answer *best)
{
    g_autofree char *play = describe_play(finish);
    /* Translators: "27 moves", or "3 moves at a cost of 5". */
    return (Narration){g_strdup_printf(_("You solved it in %s"), play),
                       best != NULL ? answer_wording(best)->review(best, finish->cost)
                                    : g_strdup(_("Working out the fewest possible…")),
                       TONE_SUCCESS};
}

static Narration of_game_over(const Match *match, const PlayState *now)
{
    Value outcome = position_outcome(now->position);
    gboolean won = value_is_win(position_game(now->position), outcome);
    char *again = g_strdup(_("Restart to play again, or undo to try another move."));

    if (!won || match->seating == SEATING_TWO_PEOPLE)
        return (Narration){ending_text(now->position), again, won ? TONE_SUCCESS : TONE_PLAIN};
    if (match_is_computer(match, now, value_winner(outcome)))
        return (Narration){g_strdup(_("The computer has won")), again, TONE_PLAIN};
    return (Narration){g_strdup(_("You have won")), again, TONE_SUCCESS};
}

static Narration of_match(EdgTab *tab)
{
    const PlayState *now = play_state(edg_tab_play(tab));
    const Match *match = play_match(edg_tab_play(tab));
    gboolean playing = edg_tab_mode(tab) == MODE_PLAY;

    if (playing && play_state_is_finish(now))
        return of_game_over(match, now);
    if (position_is_goal(edg_tab_position(tab)))
        return (Narration){.headline = game_over_text(edg_tab_position(tab))};
    if (!playing)
        return headline_only(_("Set up a position, then press Solve"));
    if (play_awaits_reply(edg_tab_play(tab)))
        return headline_only(_("The computer is thinking…"));
    const char *mover = player_name(now->position, position_to_move(now->position));
    return (Narration){
        .headline = g_strdup_printf(
            match->seating == SEATING_TWO_PEOPLE ? _("%s to move") : _("Your move, as %s"), mover)};
}

static char *describe_last_move(const PlayState *now)
{
    if (now->moves->len == 0)
        return NULL;
    const Move *moves = (const void *)now->moves->data;
    guint last = now->moves->len - 1;
    g_autoptr(Position) before = position_along(now->start, moves, last);
    return position_puzzle(before)->describe_move(before, moves[last]);
}

static Narration caption_of_match(EdgTab *tab)
{
    const PlayState *now = play_state(edg_tab_play(tab));
    const Match *match = play_match(edg_tab_play(tab));
    Player person = match_is_computer(match, now, PLAYER_MAX) ? PLAYER_MIN : PLAYER_MAX;
    return (Narration){describe_last_move(now),
                       match->seating == SEATING_TWO_PEOPLE
                           ? g_strdup(_("Two players"))
                           : g_strdup_printf(_("You play %s"), player_name(now->position, person)),
                       TONE_PLAIN};
}

static Narration of_tab(EdgTab *tab)
{
    const PlayState *now = play_state(edg_tab_play(tab));
    EdgRun *run = edg_tab_run(tab);
    const Position *position = edg_tab_position(tab);
    const Diagnosis *diagnosis = edg_run_diagnosis(run);
    const HintFinder *finder = play_hints(edg_tab_play(tab));
    gboolean playing = edg_tab_is_played_by_hand(tab);
    const Answer *failure = playing ? hint_finder_failure(finder) : NULL;
    Hint hint;

    if (edg_setup_is_importing(edg_tab_setup(tab)))
        return headline_only(_("Reading…"));
    if (edg_run_is_searching(run))
        return (Narration){g_strdup(_("Searching…")), edg_run_describe_progress(run), TONE_PLAIN};
    if (playing && hint_finder_hint(finder, &hint))
        return of_hint(position, &hint);
    if (playing && hint_finder_is_thinking(finder))
        return headline_only(_("Looking for a hint…"));
    if (failure != NULL && now->moves->len > 0 && failure->result.status == SEARCH_UNSOLVABLE)
        return warning(
            _("This is a dead end"),
            _("No solution goes on from here. Undo your last move, and press Hint again."));
    if (failure != NULL)
        return (Narration){g_strdup(_("No hint could be found")), report_headline(failure),
                           TONE_WARNING};
    if (edg_run_answer(run) != NULL)
        return of_answer(edg_run_answer(run));
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return warning(_("Correct the position before you play or solve it"), diagnosis->reason);
    if (diagnosis->verdict == VERDICT_UNSOLVABLE)
        return warning(_(wording_of(position)->unsolvable), diagnosis->reason);
    if (position_game(position) != NULL)
        return of_match(tab);
    if (edg_tab_mode(tab) == MODE_PLAY && play_state_is_finish(now))
        return of_finish(now, hint_finder_best(finder));
    if (position_is_goal(position))
        return headline_only(_(wording_of(position)->finished));
    if (edg_setup_is_arranging(edg_tab_setup(tab)))
        return headline_only(_("Laying it out…"));
    return headline_only(playing ? _("Your move") : _("Set up a position, then press Solve"));
}

static char *describe_reading(const ReadReport *report, const char *before)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    guint shown = MIN(report->warnings->len, MOST_WARNINGS_SHOWN);
    guint more = report->warnings->len - shown;
    g_autofree char *rest =
        g_strdup_printf(ngettext("There is %u more warning; point here to see it.",
                                 "There are %u more warnings; point here to see them.", more),
                        more);

    if (before != NULL)
        g_strv_builder_add(lines, before);
    if (report->summary != NULL)
        g_strv_builder_add(lines, report->summary);
    for (guint i = 0; i < shown; i++)
        g_strv_builder_add(lines, report->warnings->pdata[i]);
    if (more > 0)
        g_strv_builder_add(lines, rest);
    g_auto(GStrv) all = g_strv_builder_end(lines);
    return *all != NULL ? g_strjoinv("\n", all) : NULL;
}

const ReadReport *narrated_report(EdgTab *tab)
{
    const ReadReport *report = edg_setup_report(edg_tab_setup(tab));
    return report != NULL && (report->ambiguous || edg_tab_start_is_new(tab)) ? report : NULL;
}

Narration narrate_status(EdgTab *tab)
{
    const ReadReport *report = narrated_report(tab);
    if (report != NULL && report->ambiguous)
        return (Narration){g_strdup(_("Choose how to read this text")), g_strdup(report->summary),
                           TONE_WARNING};
    Narration status = of_tab(tab);
    if (report != NULL) {
        g_autofree char *detail = status.detail;
        status.detail = describe_reading(report, detail);
        status.tone = report->warnings->len > 0 ? TONE_WARNING : status.tone;
    }
    return status;
}

static Narration caption_of_playback(const Answer *answer, guint move)
{
    const Position *before = answer_position(answer, move - 1);
    g_autofree char *number = report_count(move);
    g_autofree char *length = report_count(answer_length(answer));
    return (Narration){
        position_puzzle(before)->describe_move(before, answer_move(answer, move - 1)),
        g_strdup_printf(_("Move %s of %s"), number, length), TONE_PLAIN};
}

static Narration caption_of_node(EdgRun *run)
{
    const Recording *recording = edg_run_recording(run);
    TreeIndex node = edg_run_node(run);
    if (node == NO_TREE_NODE)
        return (Narration){.detail = g_strdup(_("The state that you chose"))};
    if (edg_run_conceals_values(run))
        return (Narration){commentary_title(recording, node), g_strdup(_("Current node")),
                           TONE_PLAIN};
    return (Narration){commentary_title(recording, node),
                       commentary_status(recording, node, edg_run_cursor(run)), TONE_PLAIN};
}

Narration narrate_caption(EdgTab *tab)
{
    EdgRun *run = edg_tab_run(tab);
    const PlayState *now = play_state(edg_tab_play(tab));

    if (edg_run_shows_node(run))
        return caption_of_node(run);
    if (edg_run_shows_move(run))
        return caption_of_playback(edg_run_answer(run),
                                   MAX(1, playback_move(edg_run_playback(run))));
    if (edg_tab_mode(tab) == MODE_SETUP)
        return (Narration){0};
    if (position_game(now->position) != NULL)
        return caption_of_match(tab);
    return (Narration){describe_play(now),
                       g_strdup(play_state_is_finish(now) ? _("Solved in") : _("Played so far")),
                       TONE_PLAIN};
}

char *narrate_stepless_solver(const Strategy *solver)
{
    return g_strdup_printf(_("“%s” has no steps to show"), _(solver->name));
}

static char *describe_recording(EdgRun *run)
{
    g_autofree char *method = commentary_method(edg_run_recording(run));
    return edg_run_recording(run)->trace->cut_short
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

Narration narrate_step(EdgRun *run)
{
    const Recording *recording = edg_run_recording(run);
    Instant cursor = edg_run_cursor(run);
    if (edg_run_practice(run) != NULL)
        return of_practice(edg_run_practice(run));
    if (edg_run_stepless_solver(run) != NULL)
        return (Narration){.headline = narrate_stepless_solver(edg_run_stepless_solver(run))};
    if (recording == NULL)
        return headline_only(edg_run_is_recording(run)
                                 ? _("Recording the search…")
                                 : _("Press Solve to watch the search, step by step."));

    g_autofree char *step = commentary_step(recording, cursor);
    g_autofree char *ending =
        cursor == trace_length(recording->trace) ? commentary_ending(recording) : NULL;
    return (Narration){g_strjoin(" ", step, ending, NULL), describe_recording(run), TONE_PLAIN};
}

char *narrate_textbook_offer(EdgRun *run)
{
    Query query = query_with_steps(edg_run_start(run), edg_run_query(run));
    /* Translators: %s is a strategy, such as "A* search". */
    return g_strdup_printf(_("Run “%s” Instead"), _(query.strategy->name));
}
