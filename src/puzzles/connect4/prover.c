#include "puzzles/connect4/prover.h"

#include "puzzles/connect4/zugzwang.h"

enum { NODES_PER_PAUSE = 256, PLIES_MEASURED = 8 };

static gboolean expand(Prover *prover)
{
    guint64 expanded = prover->search->result.stats.expanded;
    if (G_UNLIKELY(expanded >= prover->next_pause)) {
        memo_grow_if_crowded(prover->memo);
        prover->pause(prover->data);
        prover->next_pause = prover->search->result.stats.expanded + NODES_PER_PAUSE;
    }
    return search_expand(prover->search);
}

/* Looks for a move that needs no search to reach the target. If there is one, it raises `low`. */
static gboolean find_known_move(const Prover *prover, const Children *children, int target,
                                Knowledge *known)
{
    MemoKey keys[FOUR_COLUMNS];
    for (guint i = 0; i < children->count; i++) {
        keys[i] = memo_key(prover->memo, &children->boards[children->order[i]]);
        __builtin_prefetch(memo_bucket(prover->memo, keys[i].hash));
    }
    for (guint i = 0; i < 2 * children->count; i++) {
        gboolean recalls = i >= children->count; /* The table is slow to come, so it is second. */
        guint place = recalls ? i - children->count : i, column = children->order[place];
        int least = recalls ? -memo_recall(prover->memo, keys[place]).high
                            : -zugzwang_ceiling(&children->boards[column]);
        if (least >= target) {
            *known = (Knowledge){least, known->high, column};
            return TRUE;
        }
    }
    return FALSE;
}

/* Raises `low` to the target, or lowers `high` below it. */
static void try_children(Prover *prover, const Bitboard *board, const Children *children,
                         int target, Knowledge *known)
{
    int most = -MOST_SCORE;
    for (guint i = 0; i < children->count && search_is_running(prover->search); i++) {
        guint column = children->order[i];
        prover_note_move(prover, board, i, children->count);
        int score = -prover_test(prover, &children->boards[column], 1 - target);
        if (score >= target) {
            *known = (Knowledge){score, known->high, column};
            return;
        }
        most = MAX(most, score);
    }
    known->high = most;
}

static int test_choice(Prover *prover, const Bitboard *board, Cells safe, int target)
{
    SearchStats *stats = &prover->search->result.stats;
    guint64 before = stats->expanded;
    MemoKey key = memo_key(prover->memo, board);
    Knowledge known = memo_recall(prover->memo, key);
    Children children;

    if (known.low < target && target <= known.high && expand(prover)) {
        bitboard_list_children(board, safe, known.column, &children);
        stats->generated += children.count;
        if (!find_known_move(prover, &children, target, &known))
            try_children(prover, board, &children, target, &known);
        if (search_is_running(prover->search))
            memo_learn(prover->memo, key, known, stats->expanded - before);
    }
    return known.low >= target ? known.low : known.high;
}

/* It is not worth an entry in the table. */
static int test_forced_move(Prover *prover, const Bitboard *board, Cells cell, int target)
{
    if (!expand(prover))
        return 0;
    Bitboard child = bitboard_after(board, (guint)__builtin_ctzll(cell) / FOUR_STRIDE);
    prover->search->result.stats.generated++;
    prover_note_move(prover, board, 0, 1);
    return -prover_test(prover, &child, 1 - target);
}

int prover_test(Prover *prover, const Bitboard *board, int target)
{
    Cells safe = bitboard_safe_moves(board);
    if (safe == 0)
        return -score_of_win(board->moves + 1);

    int low = -score_of_win(board->moves + 3), high = score_of_win(board->moves + 2);
    if (low >= target)
        return low;
    if (high < target || (high = zugzwang_ceiling(board)) < target)
        return high;
    return safe & (safe - 1) ? test_choice(prover, board, safe, target)
                             : test_forced_move(prover, board, safe, target);
}

void prover_list_children(const Prover *prover, const Bitboard *board, int target, guint hunch,
                          Children *children)
{
    Cells safe = bitboard_safe_moves(board);
    Knowledge known = memo_recall(prover->memo, memo_key(prover->memo, board));

    bitboard_list_children(board, safe, hunch != NO_COLUMN ? hunch : known.column, children);
    if (known.low >= target || find_known_move(prover, children, target, &known))
        bitboard_list_children(board, safe, known.column, children);
}

/* One side must try all its moves, while the other's first tends to be enough. */
static double share_if_all_tried_from(const Prover *prover, int first)
{
    double share = 0, slice = 1;
    for (int ply = first; ply < MIN(first + PLIES_MEASURED, FOUR_CELLS); ply += 2) {
        slice /= MAX(1, prover->path[ply].count);
        share += slice * prover->path[ply].tried;
    }
    return share;
}

double prover_share_done(const Prover *prover, const Bitboard *start)
{
    return fmax(share_if_all_tried_from(prover, start->moves),
                share_if_all_tried_from(prover, start->moves + 1));
}
