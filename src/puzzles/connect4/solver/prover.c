#include "puzzles/connect4/solver/prover.h"

#include "puzzles/connect4/solver/zugzwang.h"

enum { NODES_PER_PAUSE = 256, PLIES_MEASURED = 8 };

static gboolean expand(Prover *prover)
{
    guint64 expanded = prover->search->result.stats.expanded;
    if (G_UNLIKELY(expanded >= prover->next_pause)) {
        tt_grow_if_crowded(prover->tt);
        prover->pause(prover->data);
        prover->next_pause = prover->search->result.stats.expanded + NODES_PER_PAUSE;
    }
    return search_expand(prover->search);
}

/* A position with a forced move is not worth an entry in the table. */
static inline gboolean has_choice(Cells safe)
{
    return (safe & (safe - 1)) != 0;
}

/* Looks for a move that reaches the target by the survey alone. If there is one, it raises `low`.
 */
static gboolean find_sure_move(const MoveScan *scan, int target, Knowledge *known)
{
    int least;
    guint column = move_scan_surest(scan, &least);
    if (least < target)
        return FALSE;
    *known = (Knowledge){least, known->high, column};
    return TRUE;
}

/* Likewise by the table. Its entries are slow to come, so all are sent for before any is read. */
static gboolean find_known_move(const TranspositionTable *tt, const MoveScan *scan, int target,
                                Knowledge *known)
{
    guint columns[FOUR_COLUMNS], count = 0;
    for (guint column = 0; column < FOUR_COLUMNS; column++) {
        columns[count] = column;
        count += (guint)has_choice(scan->safe[column]);
    }
    for (guint i = 0; i < count; i++)
        __builtin_prefetch(tt_bucket(tt, move_scan_key(scan, columns[i])));
    for (guint i = 0; i < count; i++) {
        int least = -tt_recall(tt, move_scan_key(scan, columns[i])).high;
        if (least >= target) {
            *known = (Knowledge){least, known->high, columns[i]};
            return TRUE;
        }
    }
    return FALSE;
}

static int test(Prover *prover, const Bitboard *board, Cells safe, CanonicalKey canonical_key,
                int target);

/* Raises `low` to the target, or lowers `high` below it. */
static void try_moves(Prover *prover, const Bitboard *board, Cells safe, MoveScan *scan, int target,
                      Knowledge *known)
{
    guint count = (guint)count_cells(safe);
    int most = -MOST_SCORE;
    for (guint i = 0; i < count && search_is_running(prover->search); i++) {
        guint column = move_scan_take(scan, i == 0 ? known->column : NO_COLUMN);
        Bitboard child = move_scan_child(scan, board, column);
        prover_note_move(prover, board, i, count);
        int score =
            -test(prover, &child, scan->safe[column], move_scan_key(scan, column), 1 - target);
        if (score >= target) {
            *known = (Knowledge){score, known->high, column};
            return;
        }
        most = MAX(most, score);
    }
    known->high = most;
}

/* Likewise. FALSE if it took too little work to be worth remembering. */
static gboolean settle(Prover *prover, const Bitboard *board, Cells safe, int target,
                       Knowledge *known)
{
    MoveScan scan;
    prover->scan(board, safe, &scan);
    prover->search->result.stats.generated += count_cells(safe);
    if (find_sure_move(&scan, target, known))
        return FALSE;

    /* The survey would have seen a win with the mover's second disc. */
    if (score_of_win(board->moves + 4) < target) {
        known->high = score_of_win(board->moves + 4);
        return FALSE;
    }
    if (!find_known_move(prover->tt, &scan, target, known))
        try_moves(prover, board, safe, &scan, target, known);
    return search_is_running(prover->search);
}

/* `safe` are the position's safe moves, of which there is one at least. */
static int test(Prover *prover, const Bitboard *board, Cells safe, CanonicalKey canonical_key,
                int target)
{
    int low = -score_of_win(board->moves + 3), high = score_of_win(board->moves + 2);
    if (low >= target || high < target)
        return low >= target ? low : high;

    const SearchStats *stats = &prover->search->result.stats;
    guint64 before = stats->expanded;
    Knowledge known = has_choice(safe) ? tt_recall(prover->tt, canonical_key) : NO_KNOWLEDGE;
    if (known.low < target && target <= known.high && expand(prover) &&
        settle(prover, board, safe, target, &known) && has_choice(safe))
        tt_learn(prover->tt, canonical_key, known, stats->expanded - before);
    return known.low >= target ? known.low : known.high;
}

int prover_test(Prover *prover, const Bitboard *board, int target)
{
    Cells safe = bitboard_safe_moves(board);
    if (safe == 0)
        return -score_of_win(board->moves + 1);
    int ceiling = zugzwang_ceiling(board);
    return ceiling < target ? ceiling : test(prover, board, safe, canonical_key_of(board), target);
}

void prover_list_children(const Prover *prover, const Bitboard *board, int target, guint hunch,
                          Children *children)
{
    Cells safe = bitboard_safe_moves(board);
    Knowledge known =
        has_choice(safe) ? tt_recall(prover->tt, canonical_key_of(board)) : NO_KNOWLEDGE;
    MoveScan scan;

    prover->scan(board, safe, &scan);
    gboolean reaches = known.low >= target || find_sure_move(&scan, target, &known) ||
                       find_known_move(prover->tt, &scan, target, &known);
    bitboard_list_children(board, safe, reaches || hunch == NO_COLUMN ? known.column : hunch,
                           children);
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
