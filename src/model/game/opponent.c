#include "model/game/opponent.h"

#include "model/jobs/job-runner.h"
#include "puzzle/game/reply.h"

/* The reply waits this long, so that the user's move finishes animating first. */
#define PAUSE_MILLISECONDS 600

struct Opponent {
    JobRunner *runner;
    guint pause;
    gboolean has_chosen;
    Move move;
    void (*reply)(Move move, void *data);
    void *data;
};

gboolean match_is_computer(const Match *match, const PlayState *state, Player player)
{
    return position_game(state->start) != NULL && match->seating != SEATING_TWO_PEOPLE &&
           (player == position_to_move(state->start)) == (match->seating == SEATING_COMPUTER_FIRST);
}

gboolean match_awaits_computer(const Match *match, const PlayState *state)
{
    return position_game(state->position) != NULL && !position_is_goal(state->position) &&
           match_is_computer(match, state, position_to_move(state->position));
}

static void reply_if_ready(Opponent *opponent)
{
    if (!opponent->has_chosen || opponent->pause != 0)
        return;
    opponent->has_chosen = FALSE;
    opponent->reply(opponent->move, opponent->data);
}

static void chosen(const void *move, void *data)
{
    Opponent *opponent = data;
    opponent->move = *(const Move *)move;
    opponent->has_chosen = TRUE;
    reply_if_ready(opponent);
}

static void paused(void *data)
{
    Opponent *opponent = data;
    opponent->pause = 0;
    reply_if_ready(opponent);
}

static void *think(const Position *position, G_GNUC_UNUSED const Query *query, Search *search)
{
    Move move = reply_choose(position, search);
    return g_memdup2(&move, sizeof move);
}

Opponent *opponent_new(void (*reply)(Move move, void *data), void *data)
{
    static const JobKind thinking = {think, g_free};
    Opponent *opponent = g_new(Opponent, 1);
    *opponent =
        (Opponent){job_runner_new(&thinking, chosen, opponent), .reply = reply, .data = data};
    return opponent;
}

void opponent_free(Opponent *opponent)
{
    opponent_cancel(opponent);
    job_runner_free(opponent->runner);
    g_free(opponent);
}

void opponent_cancel(Opponent *opponent)
{
    job_runner_abandon(opponent->runner);
    g_clear_handle_id(&opponent->pause, g_source_remove);
    opponent->has_chosen = FALSE;
}

void opponent_ask(Opponent *opponent, const Position *position, guint level)
{
    Query query = {.options = reply_options(position, level, g_random_int())};
    opponent_cancel(opponent);
    job_runner_start(opponent->runner, position, &query);
    opponent->pause = g_timeout_add_once(PAUSE_MILLISECONDS, paused, opponent);
}

gboolean opponent_is_thinking(const Opponent *opponent)
{
    return opponent->pause != 0 || job_runner_monitor(opponent->runner) != NULL;
}
