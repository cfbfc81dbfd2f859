#include "model/narration/score-narration.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

#define NOTHING "–"

char *clock_text(guint seconds)
{
    return seconds < 3600
               ? g_strdup_printf("%u:%02u", seconds / 60, seconds % 60)
               : g_strdup_printf("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Award award_to_celebrate(const Play *play)
{
    const Position *finish = play_state(play)->position;
    Award award = play_line(play)->award;
    if (award == AWARD_NONE || award == AWARD_BETTER || position_game(finish) == NULL ||
        position_game(finish)->has_winner)
        return award;
    const Evaluation *proof = play_proved_value(play);
    return proof != NULL && proof->value == position_outcome(finish) ? award : AWARD_NONE;
}

static gboolean is_weighted(const Position *position)
{
    const Problem *problem = position_problem(position);
    return problem->cost != NULL && problem_has(problem, TRAIT_PATH);
}

static char *figure_text(const Position *position, Cost cost)
{
    return is_weighted(position) ? report_path_cost(position, cost) : report_count((guint64)cost);
}

static ScoreFigure played_figure(const PlayState *now)
{
    const Problem *problem = position_problem(now->start);
    /* Only the puzzle can name what a plan costs, so this figure carries its unit. */
    if (problem_has(problem, TRAIT_PLAN))
        return (ScoreFigure){wording_of(now->start)->play(now->start, 0, now->cost),
                             C_("score", "So far"), NULL};
    char *value = figure_text(now->start, now->cost);
    if (problem_has(problem, TRAIT_PLACES_PIECES))
        return (ScoreFigure){value, C_("score", "Pieces"),
                             _("How many times you have put a piece down")};
    return (ScoreFigure){
        value, is_weighted(now->start) ? C_("score", "Cost") : C_("score", "Moves"), NULL};
}

/* The player may have done better than a solver that ran out of time. */
static ScoreFigure best_known_figure(const Position *start, const Answer *best,
                                     const Record *record)
{
    Cost cost = MIN(answer_is_solved(best) ? answer_cost(best) : INFINITY,
                    record->has_best ? record->cost : INFINITY);
    return (ScoreFigure){figure_text(start, cost), C_("score", "Best known"),
                         _("A brief search could not prove that this is the fewest")};
}

static ScoreFigure fewest_figure(const Play *play, const Record *record)
{
    const Position *start = play_state(play)->start;
    const Problem *problem = position_problem(start);
    const Answer *best = best_finder_answer(play_best(play));
    const char *caption = is_weighted(start) ? C_("score", "Least") : C_("score", "Fewest");

    if (best == NULL)
        return (ScoreFigure){g_strdup(best_finder_is_searching(play_best(play)) ? "…" : NOTHING),
                             caption, NULL};
    if (best->result.status == SEARCH_UNSOLVABLE)
        return (ScoreFigure){g_strdup(NOTHING), C_("score", "No solution"),
                             _(wording_of(start)->unsolvable)};
    if (answer_is_solved(best) && (best->result.optimal || !problem_has(problem, TRAIT_PATH)))
        return (ScoreFigure){figure_text(start, answer_cost(best)), caption,
                             problem_has(problem, TRAIT_PLAN)
                                 ? _("The fewest that are sure to be enough")
                                 : _("No solution from where play began does better")};
    if (answer_is_solved(best) || record->has_best)
        return best_known_figure(start, best, record);
    return (ScoreFigure){g_strdup("?"), caption, _("A brief search found no solution")};
}

static ScoreFigure game_figure(const Play *play, const Record *record)
{
    const Game *game = position_game(play_state(play)->start);
    const Evaluation *proof = play_proved_value(play);
    if (!game->has_winner)
        return (ScoreFigure){proof != NULL ? value_text(game, proof->value) : g_strdup("?"),
                             C_("score", "Best play"),
                             _("The value if both sides play their best. It is shown at the end.")};
    if (play_forced_win(play) > 0 && !play_state_is_finish(play_state(play)))
        return (ScoreFigure){report_count(play_forced_win(play)), C_("score", "Forced win"),
                             _("The fewest moves that force a win from where play began")};
    return (ScoreFigure){record->has_best ? report_count((guint64)record->cost) : g_strdup(NOTHING),
                         C_("score", "Quickest win"),
                         _("Your fewest moves to a win from this start, counting both sides’")};
}

static char *describe_best_cost(const Play *play, Cost cost)
{
    const PlayState *now = play_state(play);
    const Game *game = position_game(now->start);
    if (game == NULL && !is_weighted(now->start))
        return wording_of(now->start)->play(now->start, (guint)cost, cost);
    if (game == NULL) {
        g_autofree char *number = report_path_cost(now->start, cost);
        return g_strdup_printf(_("A cost of %s"), number);
    }
    g_autofree char *value =
        value_text(game, match_is_computer(play_match(play), now, PLAYER_MAX) ? cost : -cost);
    return g_strdup_printf(_("A value of %s"), value);
}

static gboolean keeps_tally(const Play *play)
{
    const Game *game = position_game(play_state(play)->start);
    return game != NULL && game->has_winner;
}

/* Returns NULL if this try counts, or just has. */
static const char *describe_ineligibility(const Play *play)
{
    switch (play_attempt(play)->eligibility) {
    case HAD_HELP:
        return _("With help, this try does not count");
    case CHANGED_OPPONENT:
        return _("New opponent: this does not count");
    case ALREADY_COUNTED:
        return play_state_is_finish(play_state(play)) ? NULL : _("This game has been counted");
    case ELIGIBLE:
    case ELIGIBILITIES:
        break;
    }
    return NULL;
}

static char *describe_record(const Play *play, const Record *record)
{
    if (!play_keeps_records(play))
        return g_strdup(_("No record is kept"));
    if (keeps_tally(play) && record->results[RESULT_DRAW] == 0)
        return g_strdup_printf(_("%u won · %u lost"), record->results[RESULT_WIN],
                               record->results[RESULT_LOSS]);
    if (keeps_tally(play))
        return g_strdup_printf(_("%u won · %u drawn · %u lost"), record->results[RESULT_WIN],
                               record->results[RESULT_DRAW], record->results[RESULT_LOSS]);
    if (!record->has_best)
        return g_strdup(_("No best yet"));
    g_autofree char *cost = describe_best_cost(play, record->cost);
    g_autofree char *time = clock_text(record->seconds);
    /* Translators: "27 moves in 1:05". */
    g_autofree char *best = g_strdup_printf(C_("score", "%s in %s"), cost, time);
    /* The caption then gives its place to the reason why this try does not count. */
    return describe_ineligibility(play) != NULL ? g_strdup_printf(C_("score", "Best: %s"), best)
                                                : g_steal_pointer(&best);
}

static char *record_caption(const Play *play)
{
    const GameInfo *game = position_puzzle(play_state(play)->start)->game;
    const char *ineligibility = describe_ineligibility(play);

    if (!play_keeps_records(play))
        return g_strdup(_("Two players"));
    if (ineligibility != NULL)
        return g_strdup(ineligibility);
    if (!keeps_tally(play))
        return g_strdup(award_to_celebrate(play) != AWARD_NONE ? _("Your new best")
                                                               : _("Your best"));
    if (game->levels == NULL)
        return g_strdup(_("Against the computer"));
    /* Translators: %s is a level, as "Medium". */
    return g_strdup_printf(_("Against %s"), _(game->levels[play_match(play)->level].name));
}

Score narrate_score(const Play *play)
{
    const PlayState *now = play_state(play);
    Record record = play_record(play);
    return (Score){
        .played = played_figure(now),
        .target = position_game(now->start) != NULL ? game_figure(play, &record)
                                                    : fewest_figure(play, &record),
        .record_caption = record_caption(play),
        .record = describe_record(play, &record),
        .has_record = record.has_best,
        .is_new_best = award_to_celebrate(play) != AWARD_NONE,
    };
}

void score_clear(Score *score)
{
    g_free(score->played.value);
    g_free(score->target.value);
    g_free(score->record_caption);
    g_free(score->record);
}
