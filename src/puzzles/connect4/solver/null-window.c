#include "puzzles/connect4/solver/null-window.h"

#include "puzzles/connect4/solver/zugzwang.h"

enum { NODES_PER_PAUSE = 256, PLIES_MEASURED = 8 };

static gboolean expand(NullWindow *nws)
{
    guint64 expanded = nws->search->result.stats.expanded;
    if (G_UNLIKELY(expanded - nws->last_pause >= NODES_PER_PAUSE)) {
        tt_grow_if_crowded(nws->tt);
        nws->pause(nws->data);
        nws->last_pause = nws->search->result.stats.expanded;
    }
    return search_expand(nws->search);
}

/* A position with a forced move is not worth an entry in the table. */
static inline gboolean has_choice(Cells safe)
{
    return (safe & (safe - 1)) != 0;
}

/* Looks for a move whose bound from the scan reaches the target, and if so raises `low`. */
static gboolean cut_off_by_scan(const MoveScan *scan, int target, ScoreBounds *known)
{
    int least;
    guint column = move_scan_best_bound(scan, &least);
    if (least < target)
        return FALSE;
    *known = (ScoreBounds){least, known->high, column};
    return TRUE;
}

/* Does the same with the children's table entries. They are prefetched to overlap cache misses. */
static gboolean cut_off_by_table(const TranspositionTable *tt, const MoveScan *scan, int target,
                                 ScoreBounds *known)
{
    guint columns[FOUR_COLUMNS], count = 0;
    for (guint column = 0; column < FOUR_COLUMNS; column++) {
        columns[count] = column;
        count += (guint)has_choice(scan->safe[column]);
    }
    for (guint i = 0; i < count; i++)
        __builtin_prefetch(tt_bucket(tt, move_scan_key(scan, columns[i])));
    for (guint i = 0; i < count; i++) {
        int least = -tt_probe(tt, move_scan_key(scan, columns[i])).high;
        if (least >= target) {
            *known = (ScoreBounds){least, known->high, columns[i]};
            return TRUE;
        }
    }
    return FALSE;
}

static int test(NullWindow *nws, const Bitboard *board, Cells safe, CanonicalKey key, int target);

/* Searches the moves until `low` reaches the target or `high` falls below it. */
static void try_moves(NullWindow *nws, const Bitboard *board, Cells safe, MoveScan *scan,
                      int target, ScoreBounds *known)
{
    guint count = (guint)count_cells(safe);
    int most = -MOST_SCORE;
    for (guint i = 0; i < count && search_is_running(nws->search); i++) {
        guint column = move_scan_take(scan, i == 0 ? known->column : NO_COLUMN);
        Bitboard child = move_scan_child(scan, board, column);
        null_window_note_move(nws, board, i, count);
        int score = -test(nws, &child, scan->safe[column], move_scan_key(scan, column), 1 - target);
        if (score >= target) {
            *known = (ScoreBounds){score, known->high, column};
            return;
        }
        most = MAX(most, score);
    }
    known->high = most;
}

/* Decides the test of one position. Returns FALSE if the result is not worth storing. */
static gboolean search_position(NullWindow *nws, const Bitboard *board, Cells safe, int target,
                                ScoreBounds *known)
{
    MoveScan scan;
    nws->scan(board, safe, &scan);
    nws->search->result.stats.generated += count_cells(safe);
    if (cut_off_by_scan(&scan, target, known))
        return FALSE;

    /* The scan would have found a win with the mover's second disc. */
    if (score_of_win(board->moves + 4) < target) {
        known->high = score_of_win(board->moves + 4);
        return FALSE;
    }
    if (!cut_off_by_table(nws->tt, &scan, target, known))
        try_moves(nws, board, safe, &scan, target, known);
    return search_is_running(nws->search);
}

/* `safe` holds the position's safe moves, and must not be empty. */
static int test(NullWindow *nws, const Bitboard *board, Cells safe, CanonicalKey key, int target)
{
    int low = -score_of_win(board->moves + 3), high = score_of_win(board->moves + 2);
    if (low >= target || high < target)
        return low >= target ? low : high;

    const SearchStats *stats = &nws->search->result.stats;
    guint64 before = stats->expanded;
    ScoreBounds known = has_choice(safe) ? tt_probe(nws->tt, key) : NO_BOUNDS;
    if (known.low < target && target <= known.high && expand(nws) &&
        search_position(nws, board, safe, target, &known) && has_choice(safe))
        tt_store(nws->tt, key, known, stats->expanded - before);
    return known.low >= target ? known.low : known.high;
}

int null_window_test(NullWindow *nws, const Bitboard *board, int target)
{
    Cells safe = bitboard_safe_moves(board);
    if (safe == 0)
        return -score_of_win(board->moves + 1);
    int upper_bound = zugzwang_upper_bound(board);
    return upper_bound < target ? upper_bound
                                : test(nws, board, safe, canonical_key_of(board), target);
}

/* Looks for a move that reaches the target, without searching. */
static gboolean is_known_to_reach(const NullWindow *nws, const Bitboard *board, Cells safe,
                                  int target, ScoreBounds *known)
{
    MoveScan scan;
    *known = tt_probe(nws->tt, canonical_key_of(board));
    if (known->low >= target && known->column != NO_COLUMN)
        return TRUE;
    nws->scan(board, safe, &scan);
    return cut_off_by_scan(&scan, target, known) || cut_off_by_table(nws->tt, &scan, target, known);
}

void null_window_list_children(const NullWindow *nws, const Bitboard *board, int target,
                               guint first_column, Children *children)
{
    Cells safe = bitboard_safe_moves(board);
    ScoreBounds known = NO_BOUNDS;

    if (has_choice(safe) && is_known_to_reach(nws, board, safe, target, &known))
        safe &= four_column(known.column);
    bitboard_list_children(board, safe, first_column == NO_COLUMN ? known.column : first_column,
                           children);
}

/* Only every second ply counts: one side must try all its moves, and the other usually one. */
static double share_if_all_tried_from(const NullWindow *nws, int first)
{
    double share = 0, slice = 1;
    for (int ply = first; ply < MIN(first + PLIES_MEASURED, FOUR_CELLS); ply += 2) {
        slice /= MAX(1, nws->path[ply].count);
        share += slice * nws->path[ply].tried;
    }
    return share;
}

double null_window_progress(const NullWindow *nws, const Bitboard *start)
{
    return fmax(share_if_all_tried_from(nws, start->moves),
                share_if_all_tried_from(nws, start->moves + 1));
}
