#include "puzzles/connect4/connect4.h"
#include "puzzles/connect4/solver/deepening.h"
#include "puzzles/connect4/solver/null-window.h"

#include <glib/gi18n.h>

/* Iterative deepening goes on while it has made less than 1 in this many of all the positions.
 * Under a limit its move may be the answer. Otherwise it is only shown, so its work is capped. */
enum { DEEPENING_SHARE_LIMITED = 8, DEEPENING_SHARE = 64, MOST_DEEPENING_WORK = 1000000 };
/* When its move is refuted, the look-ahead drops by this much to find another move cheaply. */
enum { DEEPENING_RETREAT = 3 };
/* A test's cost is multiplied by about this for each step that its target lies from a draw. */
#define COST_PER_STEP 0.75

typedef struct {
    Search *search;
    Bitboard start;
    NullWindow nws;
    Deepening deepening;
    guint64 generated_before; /* Before this solver began. */

    int low, high;           /* The bounds on the score. */
    int highs[FOUR_COLUMNS]; /* The upper bound on each move's score. */
    guint best;              /* A move that achieves `low`, once a test has raised it. */
    int target;              /* That of the current test. */
    double done, slice;      /* The progress made by earlier tests, and the current one's part. */
} Solver;

static Value value_of_score(const Bitboard *board, int score)
{
    if (score == 0)
        return 0;
    Player winner = score > 0 ? bitboard_to_move(board) : other_player(bitboard_to_move(board));
    int last_move = 2 * (MOST_SCORE + 1 - ABS(score)) - (winner == PLAYER_MAX);
    return value_of_win(winner, (guint)(last_move - board->moves));
}

static Cells moves_that_may_reach(const Solver *solver, int score)
{
    Cells cells = 0;
    for (guint column = 0; column < FOUR_COLUMNS; column++)
        if (solver->highs[column] >= score)
            cells |= four_column(column);
    return cells & bitboard_safe_moves(&solver->start);
}

/* Gives the moves not yet proved to lose or, if all lose, those that may hold out longest. */
static Cells candidates(const Solver *solver)
{
    Cells hopeful = moves_that_may_reach(solver, MAX(solver->low, 0));
    return hopeful != 0 ? hopeful : moves_that_may_reach(solver, solver->low);
}

/* The proved move is preferred unless it may lose while another move may not. */
static gboolean prefers_proved_move(const Solver *solver)
{
    return solver->best != NO_COLUMN && (solver->low >= 0 || solver->high < 0);
}

static guint best_so_far(const Solver *solver)
{
    return prefers_proved_move(solver) ? solver->best : solver->deepening.column;
}

/* Gives the slowest win that the bounds allow, or else the evaluation, clamped to the bounds. */
static Value value_so_far(const Solver *solver)
{
    if (solver->low > 0 || solver->high < 0)
        return value_of_score(&solver->start, solver->low > 0 ? solver->low : solver->high);
    int hundredths = CLAMP(solver->deepening.hundredths, solver->low < 0 ? -MOST_HUNDREDTHS : 0,
                           solver->high > 0 ? MOST_HUNDREDTHS : 0);
    return (bitboard_to_move(&solver->start) == PLAYER_MAX ? hundredths : -hundredths) / 100.0;
}

static void suggest(Solver *solver)
{
    solver->search->depth = solver->deepening.look_ahead;
    solver->search->result.evaluation =
        (Evaluation){TRUE, FALSE, value_so_far(solver), solver->deepening.look_ahead};
    search_suggest(solver->search, best_so_far(solver));
}

static void deepen_to(Solver *solver, guint look_ahead)
{
    deepening_run(&solver->deepening, &solver->start, candidates(solver), look_ahead);
    suggest(solver);
}

static gboolean should_deepen(const Solver *solver)
{
    const SearchLimits *limits = &solver->search->options.limits;
    guint64 all = solver->search->result.stats.generated - solver->generated_before;
    guint64 work = solver->deepening.work;

    if (prefers_proved_move(solver) ||
        solver->start.moves + solver->deepening.look_ahead >= FOUR_CELLS)
        return FALSE;
    if (limits->seconds > 0 || limits->nodes > 0)
        return work * DEEPENING_SHARE_LIMITED < all;
    return work * DEEPENING_SHARE < all && work < MOST_DEEPENING_WORK;
}

static double cost_of_test(int target)
{
    return pow(COST_PER_STEP, fabs(target - 0.5));
}

/* Gives the current test a part of the remaining progress, by its cost among the open targets. */
static double progress_slice(const Solver *solver)
{
    double all = 0;
    for (int open = solver->low + 1; open <= solver->high; open++)
        all += cost_of_test(open);
    return (1 - solver->done) * cost_of_test(solver->target) / all;
}

static void on_pause(void *data)
{
    Solver *solver = data;
    if (solver->low == solver->high)
        return;
    if (solver->slice == 0)
        solver->slice = progress_slice(solver);
    double share = null_window_progress(&solver->nws, &solver->start);
    solver->search->done = fmax(solver->search->done, solver->done + solver->slice * share);
    if (should_deepen(solver))
        deepen_to(solver, solver->deepening.look_ahead + 1);
}

/* Quick wins and losses are cheap to find, so the targets close in on a draw from both sides. */
static int next_target(const Solver *solver)
{
    if (solver->low >= 0 || solver->high <= 0)
        return solver->low + (solver->high - solver->low + 1) / 2;
    return solver->high >= -solver->low ? solver->high / 2 + 1 : solver->low / 2;
}

/* A test gets its slice of the progress at its first pause. Most end before that. */
static void begin_test(Solver *solver, int target)
{
    solver->target = target;
    solver->done = fmin(1, solver->done + solver->slice);
    solver->slice = 0;
    memset(solver->nws.path, 0, sizeof solver->nws.path);
}

static void update_bounds(Solver *solver, guint column, int score, int target)
{
    if (score >= target) {
        solver->low = score;
        solver->best = column;
    } else {
        solver->highs[column] = score;
        while (moves_that_may_reach(solver, solver->high) == 0)
            solver->high--;
    }
    if (!prefers_proved_move(solver) &&
        (candidates(solver) & four_column(solver->deepening.column)) == 0)
        deepen_to(solver,
                  MAX(solver->deepening.look_ahead, DEEPENING_RETREAT + 1) - DEEPENING_RETREAT);
    suggest(solver);
}

static void test_target(Solver *solver, int target)
{
    Children children;
    begin_test(solver, target);
    null_window_list_children(&solver->nws, &solver->start, target, best_so_far(solver), &children);

    for (guint i = 0; i < children.count && solver->low < target; i++) {
        guint column = children.order[i];
        if (solver->highs[column] < target)
            continue;
        null_window_note_move(&solver->nws, &solver->start, i, children.count);
        int score = -null_window_test(&solver->nws, &children.boards[column], 1 - target);
        if (!search_is_running(solver->search))
            return;
        update_bounds(solver, column, score, target);
    }
}

/* FALSE if the search ended first. */
static gboolean prove_score(Solver *solver)
{
    solver->low = -score_of_win(solver->start.moves + 3);
    solver->high = score_of_win(solver->start.moves + 2);
    for (guint column = 0; column < FOUR_COLUMNS; column++)
        solver->highs[column] = solver->high;

    deepen_to(solver, 1);
    while (solver->low < solver->high && search_expand(solver->search))
        test_target(solver, next_target(solver));
    return solver->low == solver->high;
}

/* Gives an immediate win or, if every move loses at once, a block. Otherwise NO_COLUMN. */
static guint obvious_move(const Bitboard *board)
{
    Cells playable = bitboard_playable(board), blocks = playable & board->opponent_threats;
    if (bitboard_wins(board) != 0)
        return middlemost_column(bitboard_wins(board));
    if (bitboard_safe_moves(board) == 0)
        return middlemost_column(blocks != 0 ? blocks : playable);
    return NO_COLUMN;
}

/* Finds a move that keeps the score, mostly from the table. NO_COLUMN if the search ended first. */
static guint move_that_keeps(NullWindow *nws, const Bitboard *board, int score)
{
    Children children;
    guint obvious = obvious_move(board);
    if (obvious != NO_COLUMN)
        return obvious;

    null_window_list_children(nws, board, score, NO_COLUMN, &children);
    for (guint i = 0; i < children.count; i++) {
        guint column = children.order[i];
        gboolean keeps = i + 1 == children.count ||
                         -null_window_test(nws, &children.boards[column], 1 - score) >= score;
        if (!search_is_running(nws->search))
            break;
        if (keeps)
            return column;
    }
    return NO_COLUMN;
}

static void follow_best_line(Solver *solver, guint column)
{
    Bitboard board = solver->start;
    search_suggest(solver->search, column);
    for (int score = -solver->low; bitboard_wins(&board) == 0; score = -score) {
        board = bitboard_after(&board, column);
        column = move_that_keeps(&solver->nws, &board, score);
        if (column == NO_COLUMN)
            return;
        g_array_append_vals(solver->search->result.moves, &(Move){column}, 1);
    }
}

/* The value is still proved if a limit only cut the best line short. */
static void conclude(Search *search, Value value)
{
    if (search->result.status == SEARCH_LIMIT) {
        g_autoptr(GArray) line = g_array_copy(search->result.moves);
        search_resume(search);
        g_array_append_vals(search->result.moves, line->data, line->len);
    }
    search->done = 1;
    search->result.evaluation = (Evaluation){.known = TRUE, .proved = TRUE, .value = value};
    search_solved(search, TRUE);
}

static void solve(const Bitboard *start, Search *search)
{
    TranspositionTable tt;
    Solver solver = {
        search,
        *start,
        {search, &tt, move_scanner_for(search->options.simd), on_pause, .data = &solver},
        .generated_before = search->result.stats.generated,
        .best = NO_COLUMN};
    tt_init(&tt, search);
    deepening_init(&solver.deepening, search);

    guint column = obvious_move(start);

    if (column != NO_COLUMN)
        solver.low = solver.high = bitboard_wins(start) != 0 ? score_of_win(start->moves)
                                                             : -score_of_win(start->moves + 1);
    else if (prove_score(&solver))
        column = best_so_far(&solver);
    else
        return;
    follow_best_line(&solver, column);
    conclude(search, value_of_score(start, solver.low));
}

static void run(const Problem *problem, const void *start, Search *search)
{
    Rack rack = rack_in_state(start);
    Bitboard board = bitboard_of(&rack);

    if (problem_is_goal(problem, start))
        conclude(search, value_delayed(problem->game,
                                       problem->game->outcome(problem->space.rules, start), 0));
    else
        solve(&board, search);
}

const Strategy connect4_bitboard = {
    .id = "bitboard",
    .name = N_("Bitboard solver"),
    .summary = N_("Alpha-beta to the end, with move ordering and a transposition table"),
    .kind = KIND_GAME,
    .run = run,
};

static void run_automatic(const Problem *problem, const void *start, Search *search)
{
    strategy_run(&connect4_bitboard, problem, start, search);
}

const Strategy connect4_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the value and the best move"),
    .kind = KIND_GAME,
    .run = run_automatic,
};
