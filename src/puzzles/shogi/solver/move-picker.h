/* Gives a node's moves in the order that is likeliest to cause an early cut-off. */
#pragma once

#include "puzzles/shogi/rules/movegen.h"
#include "puzzles/shogi/solver/exchange.h"

/* A quiet move is known by its piece and its destination. */
enum { ARRIVALS = PIECE_TYPES * SHOGI_SQUARES, MOST_HISTORY = 8192 };

static inline guint move_arrival(const ShogiPosition *position, Move move)
{
    return shogi_moved_type(position, move) * SHOGI_SQUARES + move_to(move);
}

/* How often each quiet move has caused a cut-off: anywhere, after the other side's last move, and
 * after the player's own last move. The first index is the player. */
typedef struct {
    gint16 of_move[2][MOVE_CODES];
    gint16 after[2][2][ARRIVALS][ARRIVALS];
} HistoryTables;

/* The rows of those tables that apply at a node. */
typedef struct {
    gint16 *of_move;
    gint16 *after[2];
} MoveHistory;

static inline MoveHistory move_history(HistoryTables *tables, Player player, guint last_arrival,
                                       guint own_last_arrival)
{
    return (MoveHistory){
        tables->of_move[player],
        {tables->after[player][0][last_arrival], tables->after[player][1][own_last_arrival]}};
}

static inline int move_history_score(const MoveHistory *history, const ShogiPosition *position,
                                     Move move)
{
    guint arrival = move_arrival(position, move);
    return history->of_move[move] + history->after[0][arrival] + history->after[1][arrival];
}

/* A negative bonus is for a move that was tried before the one that caused the cut-off. */
void move_history_reward(const MoveHistory *history, const ShogiPosition *position, Move move,
                         int bonus);

typedef struct {
    const ShogiPosition *position;
    const CaptureWorths *worths;
    const MoveHistory *history;
    ShogiMove first; /* Usually the transposition table's move. It need not be legal. */
    ShogiMove killer;
    guint count;

    /* Private. */
    gboolean is_scored;
    guint given;
    ShogiMove moves[MOST_SHOGI_MOVES];
    int scored[MOST_SHOGI_MOVES];
} MovePicker;

/* The members before `count` must be set. If `captures_only`, it also gives promotions. */
void move_picker_start(MovePicker *picker, gboolean captures_only);

/* Gives NO_SHOGI_MOVE after the last move. */
ShogiMove move_picker_next(MovePicker *picker);
