#include "model/tab/play.h"

#include "model/tab/history.h"

/* The moves that were played from an earlier start, which undo may bring back. */
typedef struct {
    Position *start;
    History *history;
} EarlierPlay;

struct Play {
    PlayState state;
    Diagnosis *diagnosis;
    Position *setup_start;
    History *history; /* Of PlayLine. */
    GArray *earlier;
    gboolean active;
    Match match;
    HintFinder *hints;
    Opponent *opponent;
    void (*changed)(void *data);
    void *data;
};

static PlayLine *line_new(const Position *origin)
{
    PlayLine *line = g_atomic_rc_box_new(PlayLine);
    *line = (PlayLine){origin != NULL ? position_ref(origin) : NULL,
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    return line;
}

static void line_add_turn(PlayLine *line, const Move *moves, guint count)
{
    g_ptr_array_add(line->turns,
                    g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Move)), moves, count));
}

static void line_clear(void *data)
{
    PlayLine *line = data;
    g_clear_pointer(&line->origin, position_unref);
    g_ptr_array_unref(line->turns);
}

PlayLine *play_line_ref(const PlayLine *line)
{
    return g_atomic_rc_box_acquire((PlayLine *)line);
}

void play_line_unref(PlayLine *line)
{
    g_atomic_rc_box_release_full(line, line_clear);
}

static History *empty_history(void)
{
    return history_new(line_new(NULL), (GDestroyNotify)play_line_unref);
}

const PlayLine *play_line(const Play *play)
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
    const Position *origin = play_line(play)->origin;
    const GPtrArray *turns = play_line(play)->turns;
    g_array_set_size(play->state.moves, 0);
    position_set(&play->state.start, origin != NULL ? origin : play->setup_start);
    position_set(&play->state.position, play->state.start);
    play->state.cost = 0;
    for (guint i = 0; i < turns->len; i++)
        apply_turn(&play->state, turns->pdata[i]);
}

static void ask_opponent(Play *play)
{
    if (play->active && play_is_computers_turn(play) && play->diagnosis->verdict != VERDICT_ILLEGAL)
        opponent_ask(play->opponent, play->state.position, play->match.level);
    else
        opponent_cancel(play->opponent);
}

static void follow_position(Play *play)
{
    g_clear_pointer(&play->diagnosis, diagnosis_free);
    play->diagnosis = diagnosis_new(play->state.position);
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

    const PlayLine *before = play_line(play);
    PlayLine *line = line_new(before->origin);
    for (guint i = 0; i < before->turns->len; i++)
        g_ptr_array_add(line->turns, g_array_ref(before->turns->pdata[i]));
    line_add_turn(line, moves, count);
    history_push(play->history, line);
    apply_turn(&play->state, line->turns->pdata[line->turns->len - 1]);
    follow_position(play);
    return TRUE;
}

static void replied(Move move, void *data)
{
    Play *play = data;
    play_move(play, &move, 1);
    play->changed(play->data);
}

void play_begin(Play *play, const Position *origin, const Move *moves, guint count)
{
    PlayLine *line = line_new(origin != play->setup_start ? origin : NULL);
    for (guint i = 0; i < count; i++)
        line_add_turn(line, &moves[i], 1);
    if (count > 0 || play->state.moves->len > 0 || line->origin != play_line(play)->origin)
        history_push(play->history, line);
    else
        play_line_unref(line);
    history_changed(play);
}

void play_restart(Play *play)
{
    play_begin(play, play->state.start, NULL, 0);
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
        EarlierPlay left = {position_ref(play->setup_start), play->history};
        g_array_append_val(play->earlier, left);
    } else {
        history_free(play->history);
    }
    play->history = history;
}

void play_set_start(Play *play, const Position *start, gboolean keeps_moves)
{
    gboolean same = position_equal(start, play->setup_start);
    if (keeps_moves && start == play->setup_start)
        return;
    if (!same)
        switch_history(play, start, keeps_moves);
    position_set(&play->setup_start, start);
    if (same && !keeps_moves)
        play_begin(play, start, NULL, 0);
    else
        history_changed(play);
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
    if (active == play->active)
        return;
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

const Diagnosis *play_diagnosis(const Play *play)
{
    return play->diagnosis;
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
        .state.moves = g_array_new(FALSE, FALSE, sizeof(Move)),
        .setup_start = position_ref(start),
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
    diagnosis_free(play->diagnosis);
    history_free(play->history);
    g_array_unref(play->earlier);
    position_unref(play->setup_start);
    position_unref(play->state.start);
    position_unref(play->state.position);
    g_array_unref(play->state.moves);
    g_free(play);
}
