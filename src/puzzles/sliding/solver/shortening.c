/* Solves the board line by line again by beam search, which also weighs the tiles that a subgoal
 * only pushes aside. The last 3×3 is solved optimally. */
#include "puzzles/sliding/solver/beam.h"
#include "puzzles/sliding/solver/line-order.h"
#include "puzzles/sliding/solver/solvers.h"

enum { LAST_SIDE = 3, ENDINGS = 16, NODES_FOR_ENDINGS = 150000 };

static void place_line(Beam *beam, DistanceTable *table, const guint8 *cells, guint count)
{
    guint beside = cells[count - 2], corner = cells[count - 1];
    for (guint i = 0; i + 1 < count; i++) {
        distance_table_for_tile(table, cells[i], 0);
        beam_solve_subgoal(beam, table);
        table->finished[cells[i]] = TRUE;
    }
    /* The last tile cannot go in unless the one before makes way, so it is first brought near. */
    distance_table_for_tile(table, corner, PAIR_RADIUS - 1);
    beam_solve_subgoal(beam, table);
    table->finished[beside] = FALSE;
    distance_table_for_pair(table, beside, corner);
    beam_solve_subgoal(beam, table);
    table->finished[beside] = table->finished[corner] = TRUE;
}

static void place_lines(Beam *beam, const SlidingRules *rules, Search *search)
{
    DistanceTable *table = search_scratch(search, sizeof(DistanceTable), NULL);
    LineOrder lines = line_order_new(rules);
    guint8 cells[GRID_MAX_SIDE];

    table->rules = rules;
    while (search_poll(search) &&
           MAX(line_order_extent(&lines, 0), line_order_extent(&lines, 1)) > LAST_SIDE)
        place_line(beam, table, cells, line_order_next(&lines, cells));
}

static void try_ending(const Problem *problem, const Beam *beam, guint board, Search *search,
                       GArray *best)
{
    g_autoptr(Search) ending = search_new_subsearch(search);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Move));

    strategy_run(&sliding_fast_idastar, problem, beam_state(beam, board), ending);
    search_end_subsearch(search, ending);
    g_autoptr(GArray) moves = beam_path(beam, board);
    g_array_append_vals(moves, ending->result.moves->data, ending->result.moves->len);
    for (guint i = 0; i < moves->len; i++)
        sliding_path_append(path, g_array_index(moves, Move, i));
    if (ending->result.status == SEARCH_SOLVED && path->len < best->len)
        g_array_append_vals(g_array_set_size(best, 0), path->data, path->len);
}

static void try_endings(const Problem *problem, const Beam *beam, Search *search, GArray *best)
{
    search_lower_node_limit(search, search->result.stats.expanded + NODES_FOR_ENDINGS);
    for (guint board = 0; board < MIN(ENDINGS, beam_size(beam)) && search_is_running(search);
         board++)
        try_ending(problem, beam, board, search, best);
}

void sliding_shorten(const Problem *problem, const void *start, Search *search)
{
    g_autoptr(Search) attempt = search_new_subsearch(search);
    Beam *beam = beam_new(attempt, problem->space.rules, start);

    place_lines(beam, problem->space.rules, attempt);
    try_endings(problem, beam, attempt, search->result.moves);
    if (attempt->result.status == SEARCH_CANCELLED)
        search_end_subsearch(search, attempt);
    search->result.stats = attempt->result.stats;
}
