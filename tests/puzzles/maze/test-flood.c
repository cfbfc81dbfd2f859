/* A flood against the trace of the same search, at every step. */
#include "puzzles/maze/maze.h"
#include "puzzles/maze/rules.h"
#include "study/recording/flooding.h"
#include "study/recording/search-marks.h"
#include "support/fixtures.h"

#define SEEDS 4

/* It goes from corner to corner, and may have no path. Odd seeds have costly ground. */
static Position *seeded_maze(guint32 seed, guint width, guint height)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Terrain) terrain = terrain_new(width, height, GROUND_PLAIN);
    MazeCell start = terrain_cell(terrain, 0, 0);
    MazeCell goal = terrain_cell(terrain, width - 1, height - 1);

    for (guint y = 0; y < height; y++)
        for (guint x = 0; x < width; x++) {
            MazeCell cell = terrain_cell(terrain, x, y);
            int roll = cell == start || cell == goal ? 9 : g_rand_int_range(random, 0, 10);
            if (roll < 2 || (roll < 5 && seed % 2 == 1))
                terrain_set(terrain, cell, roll < 2 ? GROUND_WALL : (Ground)(2 * roll));
        }
    return maze_position_new(
        &(MazeSetup){terrain, seed / 2 % 2 == 1 ? 8 : 4, start, &goal, .goal_count = 1});
}

static MazeCell cell_of(const Trace *trace, TreeIndex node)
{
    return node != NO_TREE_NODE ? maze_cell_in(trace_state(trace, node)) : NO_FLOOD_STATE;
}

/* Whether the round has kept a node with that state, side, parent and g. */
static gboolean has_node(const Trace *trace, Instant cursor, MazeCell cell, FloodMark mark)
{
    TreeIndex first = trace_round(trace, trace_round_at(trace, cursor))->first;
    for (TreeIndex index = trace_born_by(trace, cursor); index-- > first;) {
        const TreeNode *node = trace_node(trace, index);
        if (cell_of(trace, index) == cell && !tree_node_is_dropped(node) &&
            node->backward == mark.side && (float)node->g == mark.entry->g &&
            cell_of(trace, node->parent) == mark.entry->parent)
            return TRUE;
    }
    return FALSE;
}

static void check_step(const Recording *recording, Instant cursor)
{
    const Trace *trace = recording->trace;
    g_autoptr(SearchMarks) marks = search_marks_of_recording(recording, cursor, 0);
    FloodMoment moment = search_marks_flood(marks);
    guint frontier = 0;

    g_assert_cmpuint(moment.round, ==, trace_round_at(trace, cursor));
    for (MazeCell cell = 0; cell < moment.flood->states; cell++) {
        StateMark expected = search_marks_of_state(marks, &cell);
        FloodMark mark = flood_mark(&moment, cell);
        frontier += mark.mark == MARK_FRONTIER;
        if (expected.mark != MARK_SOLUTION)
            g_assert_cmpint(mark.mark, ==, expected.mark);
        if (expected.mark != MARK_NONE)
            g_assert_true(has_node(trace, cursor, cell, mark));
        if (expected.mark == MARK_EXPANDED && expected.visits == 1)
            g_assert_cmpuint(flood_visit_number(&moment, mark.entry), ==, expected.number);
        if (expected.mark == MARK_FRONTIER && recording_repeats(recording) == REPEATS_TABLE &&
            recording->query.strategy != &strategy_bidirectional)
            g_assert_cmpfloat(mark.entry->g, ==, (float)trace_node(trace, expected.open)->g);
    }
    g_assert_cmpuint(flood_count_frontier(&moment), ==, frontier);
}

static void check_strategy(const Position *start, const Strategy *strategy, const char *settings)
{
    Query query = query_of(start, strategy->id, settings);
    query.options.limits.nodes = 120;
    g_autoptr(Recording) recording = record(start, &query, NULL);

    g_test_message("%s %s", strategy->id, settings);
    g_assert_cmpuint(recording->flood->length, ==, trace_length(recording->trace));
    for (Instant cursor = 1; cursor <= recording->flood->length; cursor++)
        check_step(recording, cursor);
}

static void test_every_step_matches_the_trace(const void *settings)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) start = seeded_maze(seed, 6, 5);
        g_autoptr(GPtrArray) strategies = position_strategies(start);
        for (guint i = 0; i < strategies->len; i++)
            if (((const Strategy *)strategies->pdata[i])->pseudocode != NULL)
                check_strategy(start, strategies->pdata[i], settings);
    }
}

static FloodedAnswer *flood_with(const Position *start, const char *strategy,
                                 SearchMonitor *monitor)
{
    Query query = query_for(start, strategy, NULL);
    g_autoptr(Search) search = search_new(&query.options, monitor);
    return flooded_answer_search(start, &query, search);
}

static void test_automatic_floods_with_astar(void)
{
    g_autoptr(Position) start = seeded_maze(3, 40, 30);
    g_autoptr(FloodedAnswer) flooded = flood_with(start, "auto", NULL);
    g_autoptr(Answer) plain = solve(start, "astar", NULL);

    g_assert_true(flooded->answer->result.strategy == &strategy_astar);
    g_assert_cmpfloat(answer_cost(flooded->answer), ==, answer_cost(plain));
    g_assert_cmpuint(flooded->flood->expansion_count, ==, plain->result.stats.expanded);
}

static void test_a_stopped_search_has_no_flood(void)
{
    g_autoptr(Position) start = seeded_maze(3, 40, 30);
    SearchMonitor monitor = {.cancelled = TRUE};
    g_autoptr(FloodedAnswer) flooded = flood_with(start, "ucs", &monitor);
    g_assert_cmpint(flooded->answer->result.status, ==, SEARCH_CANCELLED);
    g_assert_null(flooded->flood);
}

static void test_an_endless_search_is_cut_short(void)
{
    g_autoptr(Position) start = seeded_maze(3, 40, 30);
    Query query = query_for(start, "iddfs", NULL);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    g_autoptr(Flood) flood = flood_record(start, &query, search);
    g_assert_true(flood->cut_short);
    g_assert_cmpuint(flood->rounds->len, >, 3);
}

int main(int argc, char **argv)
{
    static const char *const settings[] = {"order=normal", "repeats=none",  "repeats=parent",
                                           "repeats=path", "repeats=table", "goal-test=generate",
                                           "depth=4",      "h-weight=3"};
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autofree char *path = g_strconcat("/flood/every-step/", settings[i], NULL);
        g_test_add_data_func(path, settings[i], test_every_step_matches_the_trace);
    }
    g_test_add_func("/flood/automatic", test_automatic_floods_with_astar);
    g_test_add_func("/flood/stopped", test_a_stopped_search_has_no_flood);
    g_test_add_func("/flood/cut-short", test_an_endless_search_is_cut_short);
    return g_test_run();
}
