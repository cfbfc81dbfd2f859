/* Compare as a picture, and the paths and orders in its CSV. */
#include "contract/contract.h"
#include "support/exports.h"

#define DETOUR "S>A:1 S>G:9 A>B:1 B>G:1 h(A)=2 h(B)=1"

static char *csv_of(const ExportSource *source)
{
    SearchMonitor monitor = {0};
    g_autoptr(Export) export =
        export_make(&export_compare, source, FORMAT_CSV, &(ExportMonitor){&monitor, NULL}, NULL);
    return g_strdup(export->text);
}

static void assert_row_ends(const char *csv, const char *first_cell, const char *ending)
{
    g_autofree char *start = g_strdup_printf("\"%s\",", first_cell);
    assert_contains(csv, start);
    const char *row = strstr(csv, start);
    g_autofree char *line = g_strndup(row, strcspn(row, "\r"));
    if (!g_str_has_suffix(line, ending))
        g_error("“%s” does not end in “%s”", line, ending);
}

static void test_paths_and_orders(void)
{
    g_autoptr(ExportSource) graph = source_of("graph", DETOUR, "", "auto");
    g_autofree char *paths = csv_of(graph);
    assert_row_ends(paths, "Strategy", "\"Optimal\",\"Path\",\"Order of expansion\"");
    assert_row_ends(paths, "Breadth-first search", "\"S → G\",\"S, A\"");
    assert_row_ends(paths, "Greedy search", "\"S → G\",\"S\"");
    assert_row_ends(paths, "A* search", "\"S → A → B → G\",\"S, A, B\"");

    g_autoptr(ExportSource) game = source_of("gametree", NULL, "", "auto");
    g_autofree char *lines = csv_of(game);
    assert_row_ends(lines, "Strategy", "\"Best line\",\"Leaves read\"");
    assert_row_ends(lines, "Alpha-beta", "\"S → A → E → E2\",\"E1, E2, F1, G1, G2\"");

    g_autoptr(ExportSource) queens = source_of("queens", NULL, "size=4", "auto");
    g_autofree char *placements = csv_of(queens);
    assert_row_ends(placements, "Backtracking",
                    "\"1,2 2,4 3,1 4,3\",\"1,1 | 2,3 | 2,4 | 3,2 | 1,2 | 2,4 | 3,1 | 4,3\"");
    assert_row_ends(placements, "Fewest choices first", "\",");
}

static void test_a_long_order_is_cut(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", "AAAAAAA", "", "auto");
    source->compared.limits.nodes = 5000;
    g_autofree char *csv = csv_of(source);
    assert_row_ends(csv, "Breadth-first search", " | … (only the first 100 are listed)\"");

    const char *row = strstr(csv, "\"Breadth-first search\"");
    g_autofree char *line = g_strndup(row, strcspn(row, "\r"));
    g_auto(GStrv) states = g_strsplit(line, " | ", -1);
    g_assert_cmpuint(g_strv_length(states), ==, 101);
    assert_contains(line, " … (only the first 100 are listed)\",\"AAAAAAA | ");
}

static void test_every_puzzle_reads_well(const void *data)
{
    const Puzzle *puzzle = data;
    const PositionSpec *small = &contract_of(puzzle)->export_position;
    g_autoptr(ExportSource) source = source_of(puzzle->id, small->text, small->settings, "auto");
    if (!export_view_fits(&export_compare, source->start))
        return;
    source->compared.limits.nodes = 20000;
    source->trials = export_source_trials_new();
    trials_plan(source->trials, source->start, &source->compared, source->budget, TRUE);

    for (int japanese = TRUE; japanese >= FALSE; japanese--) {
        use_japanese(japanese);
        source->beside = NULL;
        g_autoptr(Export) alone = export_of(source, &export_compare);
        assert_reads_well(alone);
        source->beside = &export_board;
        g_autoptr(Export) shared = export_of(source, &export_compare);
        assert_reads_well(shared);
    }
}

static void test_what_the_picture_shows(void)
{
    g_autoptr(ExportSource) graph = source_of("graph", DETOUR, "", "auto");
    g_autoptr(Export) paths = export_of(graph, &export_compare);
    g_autofree char *rows = words_of_page(paths, 0);
    assert_contains(rows, "|Strategy|Moves|Cost|Expanded|");
    assert_contains(rows, "|Greedy search|1|9|1|");
    assert_contains(rows, "|yes|S → A → B → G|");

    g_autoptr(ExportSource) queens = source_of("queens", NULL, "size=6", "auto");
    g_autoptr(Export) pruning = export_of(queens, &export_compare);
    g_autofree char *levels = words_of_page(pruning, 0);
    assert_contains(levels, "|Any squares|1,947,792|One queen a row|46,656|");
    assert_contains(levels, "to find all|152|");
    assert_contains(levels, "logarithmic");
}

static void test_chosen_strategies(void)
{
    g_autoptr(ExportSource) source = source_of("hanoi", NULL, "", "auto");
    source->queries = g_array_new(FALSE, FALSE, sizeof(Query));
    g_array_append_val(source->queries, ((Query){.strategy = &strategy_dfs}));
    g_array_append_val(source->queries, ((Query){.strategy = &strategy_bfs}));
    g_autoptr(Export) export = export_of(source, &export_compare);
    g_autofree char *words = words_of_page(export, 0);

    assert_reads_well(export);
    assert_contains(words, "|Depth-first search|");
    assert_contains(strstr(words, "|Depth-first search|"), "|Breadth-first search|");
    g_assert_null(strstr(words, "A*"));
    g_assert_null(strstr(words, "Blocking disks"));
}

static void test_switches(void)
{
    g_autoptr(ExportSource) source =
        source_of("shogi", "4k/P4/1G2K/5/5 b - 1", "evaluation=material", "auto");
    source->compared.limits_depth = TRUE;
    source->compared.depth = 1;
    g_autofree char *csv = csv_of(source);
    g_autoptr(Export) export = export_of(source, &export_compare);
    g_autofree char *words = words_of_page(export, 0);

    assert_row_ends(csv, "Strategy", "\"Switches\",\"Change in nodes (%)\",\"Answer\"");
    assert_row_ends(csv, "Full-width", "\"Switches off\",,");
    assert_contains(csv, "+ Futility pruning\",-80,\"new value\"");
    assert_reads_well(export);
    assert_contains(words, "|+ Futility pruning|+1000 (estimated)|▲P-5a+|2|−80%|new value|");
    assert_contains(words, "at depth 1");
    /* The file has points too, and moves that do not depend on the language. */
    assert_contains(csv, "\"estimated\",1000,2,");
    assert_contains(csv, ",\"5b5a+\",");
}

static void test_answers_beside_a_board(void)
{
    for (int japanese = TRUE; japanese >= FALSE; japanese--) {
        use_japanese(japanese);
        g_autoptr(ExportSource) source = source_of("shogi", "startpos", "", "auto");
        source->beside = &export_compare;
        g_autoptr(Export) export = export_of(source, &export_board);
        g_autofree char *words = words_of_page(export, 0);

        assert_reads_well(export);
        assert_contains(words, japanese ? "|−161|▲４三角|" : "|−161|▲B-4c|");
        assert_contains(words, japanese ? "|答えは同じ|" : "|same answer|");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare-export/paths-and-orders", test_paths_and_orders);
    g_test_add_func("/compare-export/long-order", test_a_long_order_is_cut);
    add_test_for_each_puzzle("/compare-export/reads-well", test_every_puzzle_reads_well);
    g_test_add_func("/compare-export/picture", test_what_the_picture_shows);
    g_test_add_func("/compare-export/chosen-strategies", test_chosen_strategies);
    g_test_add_func("/compare-export/switches", test_switches);
    g_test_add_func("/compare-export/answers-beside-a-board", test_answers_beside_a_board);
    return g_test_run();
}
