#include "puzzles/shogi/solver/move-picker.h"

enum {
    SCORE_WINNING_CAPTURE = 16 * MOST_HISTORY,
    SCORE_KILLER = 4 * MOST_HISTORY,
    SCORE_PROMOTION = MOST_HISTORY,
};

/* The entry moves less as it nears its limit, so it never passes it, and old results fade. */
static void reward(gint16 *entry, int bonus)
{
    *entry = (gint16)(*entry + bonus - *entry * ABS(bonus) / MOST_HISTORY);
}

void move_history_reward(const MoveHistory *history, const ShogiPosition *position, Move move,
                         int bonus)
{
    guint arrival = move_arrival(position, move);
    reward(&history->of_move[move], bonus);
    reward(&history->after[0][arrival], bonus);
    reward(&history->after[1][arrival], bonus);
}

static int score_move(const MovePicker *picker, ShogiMove move)
{
    const ShogiPosition *position = picker->position;
    PieceType captured = shogi_captured_type(position, move);
    int promotion = move_promotes(move) ? SCORE_PROMOTION : 0;

    if (captured == NO_PIECE)
        return move == picker->killer
                   ? SCORE_KILLER
                   : promotion + move_history_score(picker->history, position, move);
    int victim = picker->worths->of_type[captured];
    if (!exchange_wins(picker->worths, position, move, 0))
        return victim;
    int attacker = MIN(picker->worths->of_type[shogi_moved_type(position, move)], 2000);
    return SCORE_WINNING_CAPTURE + 8 * victim - attacker + promotion / 8;
}

void move_picker_start(MovePicker *picker, gboolean captures_only)
{
    picker->count = captures_only ? shogi_list_captures(picker->position, picker->moves)
                                  : shogi_list_moves(picker->position, picker->moves);
    picker->given = 0;
    picker->is_scored = FALSE;
}

static gboolean take_first(MovePicker *picker)
{
    for (guint i = 0; i < picker->count && picker->first != NO_SHOGI_MOVE; i++) {
        if (picker->moves[i] == picker->first) {
            picker->moves[i] = picker->moves[picker->given++];
            return TRUE;
        }
    }
    return FALSE;
}

/* Most nodes need only a few moves, so it selects each instead of sorting them all. A score and its
 * move share one number, which the comparison carries along. */
ShogiMove move_picker_next(MovePicker *picker)
{
    if (picker->given == 0 && take_first(picker))
        return picker->first;
    if (picker->given == picker->count)
        return NO_SHOGI_MOVE;
    for (guint i = picker->given; i < picker->count && !picker->is_scored; i++)
        picker->scored[i] = score_move(picker, picker->moves[i]) * MOVE_CODES + picker->moves[i];
    picker->is_scored = TRUE;

    int best = picker->scored[picker->given];
    for (guint i = picker->given + 1; i < picker->count; i++) {
        int other = picker->scored[i];
        picker->scored[i] = MIN(best, other);
        best = MAX(best, other);
    }
    picker->given++;
    return (ShogiMove)((guint)best % MOVE_CODES);
}
