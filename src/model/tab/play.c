#include "model/tab/play.h"

#include "model/tab/history.h"

/* The moves that were played from an earlier start, which undo may bring back. */
typedef struct {
    Position *start;
    History *history;
} EarlierPlay;

struct Play {
    PlayState state;
    History *history; /* Of arrays of turns. */
    GArray *earlier;
    gboolean active;
    Match match;
    HintFinder *hints;
    Opponent *opponent;
    void (*changed)(void *data);
    void *data;
};

static GPtrArray *turns_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static History *empty_history(void)
{
    return history_new(turns_new(), (GDestroyNotify)g_ptr_array_unref);
}

GPtrArray *play_turns(const Play *play)
{
    return history_current(play->history);
}

static void apply_turn(PlayState *state, const GArray *turn)
{
    g_array_append_vals(state->moves, turn->data, turn->len);
    for (guint i = 0; i < turn->len; i++) {
        g_autoptr(Position) before = state->position;
        Move move = g_array_index(turn, Move, i);
        state->position = position_after_any(before, move);
        state->cost += problem_cost(position_problem(before), before->state, move);
    }
}

static void replay_turns(Play *play)
{
    const GPtrArray *turns = play_turns(play);
    g_array_set_size(play->state.moves, 0);
    position_set(&play->state.position, play->state.start);
    play->state.cost = 0;
    for (guint i = 0; i < turns->len; i++)
        apply_turn(&play->state, turns->pdata[i]);
}

static void ask_opponent(Play *play)
{
    g_autoptr(Diagnosis) diagnosis =
        play->active && play_is_computers_turn(play) ? diagnosis_new(play->state.position) : NULL;
    if (diagnosis != NULL && diagnosis->verdict != VERDICT_ILLEGAL)
        opponent_ask(play->opponent, play->state.position, play->match.level);
    else
        opponent_cancel(play->opponent);
}

static void follow_position(Play *play)
{
    hint_finder_follow(play->hints, &play->state);
    ask_opponent(play);
}

static void history_changed(Play *play)
{
    replay_turns(play);
    follow_position(play);
}

gboolean play_move(Play *play, const Move *moves, guint count)
{
    g_autoptr(Position) reached = position_ref(play->state.position);
    for (guint i = 0; reached != NULL && i < count; i++) {
        g_autoptr(Position) before = reached;
        reached = position_after(before, moves[i]);
    }
    if (reached == NULL)
        return FALSE;

    GPtrArray *turns = turns_new();
    for (guint i = 0; i < play_turns(play)->len; i++)
        g_ptr_array_add(turns, g_array_ref(play_turns(play)->pdata[i]));
    g_ptr_array_add(turns,
                    g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Move)), moves, count));
    history_push(play->history, turns);
    apply_turn(&play->state, turns->pdata[turns->len - 1]);
    follow_position(play);
    return TRUE;
}

static void replied(Move move, void *data)
{
    Play *play = data;
    play_move(play, &move, 1);
    play->changed(play->data);
}

void play_restart(Play *play)
{
    if (play->state.moves->len > 0)
        history_push(play->history, turns_new());
    history_changed(play);
}

static History *take_earlier_history(Play *play, const Position *start)
{
    for (guint i = play->earlier->len; i-- > 0;) {
        EarlierPlay *earlier = &g_array_index(play->earlier, EarlierPlay, i);
        if (earlier->history != NULL && position_equal(earlier->start, start))
            return g_steal_pointer(&earlier->history);
    }
    return empty_history();
}

static void switch_history(Play *play, const Position *start, gboolean keeps_moves)
{
    History *history = keeps_moves ? take_earlier_history(play, start) : empty_history();
    if (play_can_undo(play) || play_can_redo(play)) {
        EarlierPlay left = {position_ref(play->state.start), play->history};
        g_array_append_val(play->earlier, left);
    } else {
        history_free(play->history);
    }
    play->history = history;
}

void play_set_start(Play *play, const Position *start, gboolean keeps_moves)
{
    gboolean same = position_equal(start, play->state.start);
    if (keeps_moves && start == play->state.start)
        return;
    if (!same)
        switch_history(play, start, keeps_moves);
    position_set(&play->state.start, start);
    (same && !keeps_moves ? play_restart : history_changed)(play);
}

gboolean play_can_undo(const Play *play)
{
    return history_can_undo(play->history);
}

gboolean play_can_redo(const Play *play)
{
    return history_can_redo(play->history);
}

static void go_to_players_turn(Play *play, gboolean (*step)(History *history))
{
    while (step(play->history)) {
        replay_turns(play);
        if (!play_is_computers_turn(play))
            break;
    }
    history_changed(play);
}

void play_undo(Play *play)
{
    go_to_players_turn(play, history_undo);
}

void play_redo(Play *play)
{
    go_to_players_turn(play, history_redo);
}

void play_set_active(Play *play, gboolean active)
{
    play->active = active;
    ask_opponent(play);
}

void play_set_match(Play *play, const Match *match)
{
    play->match = *match;
    ask_opponent(play);
}

gboolean play_is_computers_turn(const Play *play)
{
    return match_awaits_computer(&play->match, &play->state);
}

gboolean play_awaits_reply(const Play *play)
{
    return opponent_is_thinking(play->opponent);
}

const PlayState *play_state(const Play *play)
{
    return &play->state;
}

const Match *play_match(const Play *play)
{
    return &play->match;
}

HintFinder *play_hints(const Play *play)
{
    return play->hints;
}

static void clear_earlier(void *data)
{
    EarlierPlay *earlier = data;
    position_unref(earlier->start);
    g_clear_pointer(&earlier->history, history_free);
}

Play *play_new(const Position *start, void (*changed)(void *data), void *data)
{
    const GameInfo *game = position_puzzle(start)->game;
    Play *play = g_new(Play, 1);
    *play = (Play){
        .state = {position_ref(start), .moves = g_array_new(FALSE, FALSE, sizeof(Move))},
        .history = empty_history(),
        .earlier = g_array_new(FALSE, FALSE, sizeof(EarlierPlay)),
        .match.level = game != NULL ? game->usual_level : 0,
        .hints = hint_finder_new(changed, data),
        .opponent = opponent_new(replied, play),
        .changed = changed,
        .data = data,
    };
    g_array_set_clear_func(play->earlier, clear_earlier);
    history_changed(play);
    return play;
}

void play_free(Play *play)
{
    hint_finder_free(play->hints);
    opponent_free(play->opponent);
    history_free(play->history);
    g_array_unref(play->earlier);
    position_unref(play->state.start);
    position_unref(play->state.position);
    g_array_unref(play->state.moves);
    g_free(play);
}
