#include "model/tab/play.h"

#include "model/tab/history.h"
#include "puzzle/large-position.h"

/* Each later move copies the list of turns, so a longer line that comes all at once is one turn. */
#define MOST_SEPARATE_TURNS 1000
#define MOST_EARLIER_BYTES ((gsize)32 << 20)

/* The moves that were played from an earlier start, which undo may bring back. */
typedef struct {
    Position *start;
    History *history;
} EarlierPlay;

struct Play {
    PlayState state;
    Diagnosis *diagnosis;
    Position *setup_start;
    const PlayLine *restarted_line; /* The line that began when the same start was set again. */
    History *history;               /* Of PlayLine. */
    GArray *earlier;
    gboolean active;
    gboolean visible;
    gboolean shows_values;
    Match match;
    HintFinder *hints;
    Opponent *opponent;
    BestFinder *best;
    Attempt *timed;     /* The attempt whose clock runs, or NULL. */
    gint64 timed_since; /* When that attempt's time was last brought up to date. */
    GArray *records;
    char *record_key; /* NULL from a change of the start or the match until it is next needed. */
    void (*changed)(void *data);
    void *data;
};

/* With a NULL attempt, it begins a new one. */
static PlayLine *line_new(const Position *origin, Attempt *attempt)
{
    PlayLine *line = g_atomic_rc_box_new(PlayLine);
    *line = (PlayLine){
        .origin = origin != NULL ? position_ref(origin) : NULL,
        .turns = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .attempt =
            attempt != NULL ? g_atomic_rc_box_acquire(attempt) : g_atomic_rc_box_new0(Attempt),
    };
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
    g_atomic_rc_box_release(line->attempt);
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
    return history_new(line_new(NULL, NULL), (GDestroyNotify)play_line_unref);
}

const PlayLine *play_line(const Play *play)
{
    return history_current(play->history);
}

const Attempt *play_attempt(const Play *play)
{
    return play_line(play)->attempt;
}

/* The score */

gboolean play_clock_runs(const Play *play)
{
    return play->timed != NULL;
}

gint64 play_time(const Play *play)
{
    return play_attempt(play)->microseconds +
           (play_clock_runs(play) ? g_get_monotonic_time() - play->timed_since : 0);
}

void play_note_time(Play *play)
{
    gint64 now = g_get_monotonic_time();
    if (play->timed != NULL)
        play->timed->microseconds += now - play->timed_since;
    play->timed_since = now;
}

static void update_clock(Play *play)
{
    Attempt *attempt = play_line(play)->attempt;
    play_note_time(play);
    g_clear_pointer(&play->timed, g_atomic_rc_box_release);
    if (play->active && play->visible && attempt->begun && !position_is_goal(play->state.position))
        play->timed = g_atomic_rc_box_acquire(attempt);
}

static void disqualify(Play *play, Eligibility reason)
{
    Attempt *attempt = play_line(play)->attempt;
    if (attempt->eligibility == ELIGIBLE && !position_is_goal(play->state.position))
        attempt->eligibility = reason;
}

void play_note_help(Play *play)
{
    disqualify(play, HAD_HELP);
}

static gboolean is_game(const Play *play)
{
    return position_game(play->state.start) != NULL;
}

static gboolean may_know_value(const Play *play)
{
    return play->shows_values || play_state_is_finish(&play->state);
}

/* Call this after any change of the position, the match or what is on screen. */
static void update_score(Play *play)
{
    gboolean is_shown = play->active && (play->visible || play_state_is_finish(&play->state));
    update_clock(play);
    best_finder_follow(play->best, play->state.start,
                       is_shown && (!is_game(play) || may_know_value(play)));
    if (play->active && play->shows_values)
        play_note_help(play);
    if (play->active && play->record_key == NULL)
        play->record_key = record_key(play->state.start, &play->match);
}

gboolean play_keeps_records(const Play *play)
{
    return !is_game(play) || play->match.seating != SEATING_TWO_PEOPLE;
}

Record play_record(const Play *play)
{
    return play->active ? records_find(play->records, play->record_key) : (Record){0};
}

/* A puzzle may be undone and finished better, but a game has one result. */
static Award count_finish(Play *play)
{
    Attempt *attempt = play_line(play)->attempt;
    if (!play->active || attempt->eligibility != ELIGIBLE || !attempt->begun ||
        !play_keeps_records(play))
        return AWARD_NONE;
    Record record = play_record(play);
    Award award = record_add_finish(&record, &play->state, &play->match,
                                    (guint)(attempt->microseconds / G_USEC_PER_SEC));
    g_autoptr(GArray) before = play->records;
    play->records = records_with(before, &record);
    if (is_game(play))
        attempt->eligibility = ALREADY_COUNTED;
    return award;
}

void play_restore_score(Play *play, const Attempt *attempt, GArray *records)
{
    g_autoptr(GArray) before = play->records;
    play_note_time(play);
    *play_line(play)->attempt = *attempt;
    play->records = g_array_ref(records);
    update_score(play);
}

const Evaluation *play_proved_value(const Play *play)
{
    const Answer *best = best_finder_answer(play->best);
    return best != NULL && best->result.evaluation.proved && may_know_value(play)
               ? &best->result.evaluation
               : NULL;
}

guint play_forced_win(const Play *play)
{
    const Evaluation *proof = play_proved_value(play);
    return proof != NULL && value_is_win(position_game(play->state.start), proof->value) &&
                   !match_is_computer(&play->match, &play->state, value_winner(proof->value))
               ? value_moves_to_win(proof->value)
               : 0;
}

/* Hints should lead to the fewest moves that the score shows. */
static void best_found(void *data)
{
    Play *play = data;
    const Answer *best = best_finder_answer(play->best);
    if (!is_game(play) && best->result.optimal)
        hint_finder_offer(play->hints, best);
    play->changed(play->data);
}

/* The moves */

static void apply_turn(PlayState *state, const GArray *turn)
{
    for (guint i = 0; i < turn->len; i++)
        play_state_advance(state, g_array_index(turn, Move, i));
}

static void replay_turns(Play *play)
{
    const Position *origin = play_line(play)->origin;
    const GPtrArray *turns = play_line(play)->turns;
    const Position *start = origin != NULL ? origin : play->setup_start;
    if (start != play->state.start)
        g_clear_pointer(&play->record_key, g_free);
    g_array_set_size(play->state.moves, 0);
    position_set(&play->state.start, start);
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
    play->restarted_line = NULL;
    g_clear_pointer(&play->diagnosis, diagnosis_free);
    play->diagnosis = diagnosis_new(play->state.position);
    hint_finder_follow(play->hints, &play->state);
    update_score(play);
    ask_opponent(play);
}

static void history_changed(Play *play)
{
    replay_turns(play);
    follow_position(play);
}

static gboolean take_turn(Play *play, const Move *moves, guint count, gboolean by_player)
{
    g_autoptr(Position) reached = position_ref(play->state.position);
    for (guint i = 0; reached != NULL && i < count; i++) {
        g_autoptr(Position) before = reached;
        reached = position_after(before, moves[i]);
    }
    if (reached == NULL)
        return FALSE;

    const PlayLine *before = play_line(play);
    PlayLine *line = line_new(before->origin, before->attempt);
    for (guint i = 0; i < before->turns->len; i++)
        g_ptr_array_add(line->turns, g_array_ref(before->turns->pdata[i]));
    line_add_turn(line, moves, count);
    history_push(play->history, line);
    apply_turn(&play->state, line->turns->pdata[line->turns->len - 1]);
    line->attempt->begun |= by_player;
    follow_position(play);
    if (play_state_is_finish(&play->state))
        line->award = count_finish(play);
    return TRUE;
}

gboolean play_move(Play *play, const Move *moves, guint count)
{
    return take_turn(play, moves, count, TRUE);
}

static void replied(Move move, void *data)
{
    Play *play = data;
    take_turn(play, &move, 1, FALSE);
    play->changed(play->data);
}

gboolean play_can_restart(const Play *play)
{
    const Attempt *attempt = play_attempt(play);
    return play->state.moves->len > 0 || attempt->begun ||
           (attempt->eligibility != ELIGIBLE && !play->shows_values);
}

/* Whether these moves are the first of those that have been played. */
static gboolean were_played(const Play *play, const Move *moves, guint count)
{
    return count > 0 && count <= play->state.moves->len &&
           memcmp(moves, play->state.moves->data, count * sizeof *moves) == 0;
}

void play_begin(Play *play, const Position *origin, const Move *moves, guint count)
{
    gboolean stays = position_equal(origin, play->state.start);
    gboolean goes_back = stays && were_played(play, moves, count);
    if (!stays || count > 0 || play_can_restart(play)) {
        PlayLine *line = line_new(position_equal(origin, play->setup_start) ? NULL : origin,
                                  goes_back ? play_line(play)->attempt : NULL);
        guint turn_length = count > MOST_SEPARATE_TURNS ? count : 1;
        for (guint i = 0; i < count; i += turn_length)
            line_add_turn(line, &moves[i], turn_length);
        if (count > 0 && !goes_back)
            line->attempt->eligibility = HAD_HELP;
        history_push(play->history, line);
    }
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

static void forget_oldest_large_starts(Play *play)
{
    gsize bytes = 0;
    for (guint i = play->earlier->len; i-- > 0;) {
        bytes += position_large_size(g_array_index(play->earlier, EarlierPlay, i).start);
        if (bytes > MOST_EARLIER_BYTES)
            g_array_remove_index(play->earlier, i);
    }
}

static void switch_history(Play *play, const Position *start, gboolean keeps_moves)
{
    History *history = keeps_moves ? take_earlier_history(play, start) : empty_history();
    if (play_can_undo(play) || play_can_redo(play)) {
        EarlierPlay left = {position_ref(play->setup_start), play->history};
        g_array_append_val(play->earlier, left);
        forget_oldest_large_starts(play);
    } else {
        history_free(play->history);
    }
    play->history = history;
}

void play_set_start(Play *play, const Position *start, gboolean keeps_moves)
{
    if (keeps_moves && start == play->setup_start)
        return;
    gboolean same = position_equal(start, play->setup_start);
    if (!same)
        switch_history(play, start, keeps_moves);
    position_set(&play->setup_start, start);
    if (same && !keeps_moves) {
        const PlayLine *before = play_line(play);
        play_begin(play, start, NULL, 0);
        if (play_line(play) != before)
            play->restarted_line = play_line(play);
        return;
    }
    /* Undoing that brings back the moves too. */
    if (same && play_line(play) == play->restarted_line)
        history_undo(play->history);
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
    update_score(play);
    ask_opponent(play);
}

void play_set_view(Play *play, gboolean visible, gboolean shows_values)
{
    if (visible == play->visible && shows_values == play->shows_values)
        return;
    play->visible = visible;
    play->shows_values = shows_values;
    update_score(play);
}

void play_set_match(Play *play, const Match *match)
{
    if (play_attempt(play)->begun &&
        (match->seating != play->match.seating || match->level != play->match.level))
        disqualify(play, CHANGED_OPPONENT);
    play->match = *match;
    g_clear_pointer(&play->record_key, g_free);
    update_score(play);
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

BestFinder *play_best(const Play *play)
{
    return play->best;
}

GArray *play_records(const Play *play)
{
    return play->records;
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
        .best = best_finder_new(best_found, play),
        .records = records_new(),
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
    best_finder_free(play->best);
    g_clear_pointer(&play->timed, g_atomic_rc_box_release);
    g_array_unref(play->records);
    g_free(play->record_key);
    diagnosis_free(play->diagnosis);
    history_free(play->history);
    g_array_unref(play->earlier);
    position_unref(play->setup_start);
    position_unref(play->state.start);
    position_unref(play->state.position);
    g_array_unref(play->state.moves);
    g_free(play);
}
