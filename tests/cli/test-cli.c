/* The command line from outside: arguments in; exit status, text and JSON out. */
#include "puzzle/document/document.h"
#include "puzzle/registry.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    int status;
    char *out;
    char *err;
    GPtrArray *lines; /* With --json, the JsonNode of each line. */
} Run;

static void run_free(Run *run)
{
    g_free(run->out);
    g_free(run->err);
    g_ptr_array_unref(run->lines);
    g_free(run);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

/* Standard input is a pipe, or the file `input_path` unless that is NULL. */
static GSubprocess *start(const char *arguments, const char *input_path)
{
    g_autofree char *program = g_shell_quote(g_getenv("EDAGARI_CLI"));
    g_autofree char *command = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(command, NULL, &argv, NULL));
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new((input_path == NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) |
                                  G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    if (input_path != NULL)
        g_subprocess_launcher_set_stdin_file_path(launcher, input_path);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
}

static Run *run_redirected(const char *arguments, const char *input, const char *input_path)
{
    g_autoptr(GSubprocess) process = start(arguments, input_path);
    Run *run = g_new0(Run, 1);
    g_assert_true(g_subprocess_communicate_utf8(process, input, NULL, &run->out, &run->err, NULL));
    run->status = g_subprocess_get_exit_status(process);
    run->lines = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);

    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    for (char **line = lines; strstr(arguments, "--json") != NULL && *line && **line; line++) {
        JsonNode *node = json_from_string(*line, NULL);
        g_assert_nonnull(node);
        g_ptr_array_add(run->lines, node);
    }
    return run;
}

static Run *run_with_input(const char *arguments, const char *input)
{
    return run_redirected(arguments, input, NULL);
}

static Run *run_cli(const char *arguments)
{
    return run_with_input(arguments, "");
}

/* Compares the one match of a JSONPath in a line with JSON text; NULL if it must be absent. */
static void assert_json(const Run *run, guint line, const char *path, const char *expected)
{
    g_assert_cmpuint(line, <, run->lines->len);
    g_autoptr(JsonNode) matches = json_path_query(path, run->lines->pdata[line], NULL);
    g_autofree char *actual = json_to_string(matches, FALSE);
    g_autofree char *wanted = g_strdup_printf("[%s]", expected != NULL ? expected : "");
    g_assert_cmpstr(actual, ==, wanted);
}

static void test_lower_bound(void)
{
    g_autoptr(Run) quick = run_cli("solve sliding 867254301 --strategy constructive --json");
    g_autoptr(Run) proved = run_cli("solve sliding 123456708 --json");
    assert_json(quick, 0, "$.lower_bound", "23");
    assert_json(proved, 0, "$.lower_bound", NULL);
}

static void test_shogi(void)
{
    g_autoptr(Run) mate = run_cli("solve shogi '1B1s1/1g1Bk/P4/4P/Ks1rR b G 1' --json");
    g_autoptr(Run) batch =
        run_with_input("solve shogi --batch - --json", "1r3/sP1k1/b2bG/2g2/K3+p w rs 1\n4k/5 b\n");
    g_autoptr(Run) text = run_with_input("solve shogi --file - --strategy alphabeta --depth 1",
                                         "1B1s1/1g1Bk/P4/4P/Ks1rR b G 1\n");
    g_autoptr(Run) trace =
        run_cli("solve shogi --evaluation material --depth 1 --quiescence yes --trace");
    g_autoptr(Run) help = run_cli("--help");

    assert_contains(trace->out, "Estimate ▲Rx1b △Gx1b: −1000\n");
    assert_json(mate, 0, "$.moves[*]", "\"G*1c\"");
    assert_json(mate, 0, "$.best", "\"G*1c\"");
    assert_json(mate, 0, "$.value", "1");
    assert_json(mate, 0, "$.optimal", "true");
    assert_json(batch, 0, "$.best", "\"2b1c\"");
    assert_json(batch, 0, "$.value", "-1");
    assert_json(batch, 0, "$.length", "3");
    assert_json(batch, 1, "$.status", "\"error\"");
    assert_contains(text->out, "G*1c");
    assert_contains(help->out, "\n  usi ");
}

static void test_constraints(void)
{
    g_autoptr(Run) all = run_cli("solve queens --size 4 --find all --mirrors drop --json");
    g_autoptr(Run) board = run_cli("solve queens '0 0 0 3'");
    g_autoptr(Run) clash = run_cli("solve queens '1 2 0 0' --json");
    g_autoptr(Run) none = run_cli("solve langford --size 6 --find count --json");
    g_autoptr(Run) cut = run_cli("solve queens --find count --node-limit 1000 --json");
    g_autoptr(Run) traced = run_cli("solve langford --size 3 --trace --json");
    g_autoptr(Run) pruning_levels = run_cli("compare queens --size 6 --json");

    assert_json(all, 0, "$.count", "2");
    assert_json(all, 0, "$.distinct", "1");
    assert_json(all, 0, "$.solutions[*][4]", "\"2 4 1 3\"");
    assert_json(all, 0, "$.solutions_truncated", NULL);
    assert_contains(board->out, ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    g_assert_cmpint(clash->status, ==, 1);
    assert_contains(clash->out, "share a diagonal");
    assert_json(none, 0, "$.count", "0");
    g_assert_cmpint(cut->status, ==, 3);
    assert_json(cut, 0, "$.count", NULL);
    assert_json(traced, 0, "$.strategy", "\"backtrack\"");
    assert_json(traced, 0, "$.visited[1]", "\"1 0 1 0 0 0\"");
    assert_json(pruning_levels, 0, "$.ladder[*].count", "1947792,46656,720,152");
}

static void test_coins(void)
{
    g_autoptr(Run) two = run_cli("solve coins --size 2 --fake lighter --json");
    g_autoptr(Run) usual = run_cli("solve coins --json");
    g_autoptr(Run) hopeless = run_cli("solve coins --size 2");
    g_autoptr(Run) explored = run_cli("explore coins");

    assert_json(two, 0, "$.tree",
                "{\"left\":[1],\"right\":[2],\"left_heavy\":{\"coin\":2,\"fake\":\"lighter\"},"
                "\"balanced\":null,\"right_heavy\":{\"coin\":1,\"fake\":\"lighter\"}}");
    assert_json(usual, 0, "$.length", "3");
    assert_json(usual, 0, "$.optimal", "true");
    g_assert_cmpint(hopeless->status, ==, 1);
    g_assert_cmpint(explored->status, ==, 2);
}

static void test_games(void)
{
    g_autoptr(Run) tree = run_cli("solve gametree --strategy alphabeta --trace --json");
    g_autoptr(Run) turned = run_cli("solve gametree '[[1.5,-2],[0.25]]' --root min --json");
    g_autoptr(Run) shallow = run_cli("solve gametree --depth 1 --json");
    g_autoptr(Run) quick = run_cli("solve tictactoe XX.O..O.. --depth 1 --json");
    g_autoptr(Run) guess = run_cli("solve connect4 '' --depth 1 --json");
    g_autoptr(Run) over = run_cli("solve connect4 1212121 --json");
    g_autoptr(Run) stopped = run_cli("solve connect4 '' --node-limit 100000 --json");
    g_autoptr(Run) layers = run_cli("explore connect4 '' --depth 5 --json");
    g_autoptr(Run) compared = run_cli("compare tictactoe X...O....");
    g_autoptr(Run) illegal = run_cli("solve tictactoe XX.......");
    g_autoptr(Run) vast = run_cli("solve gametree '[1e17,1e-300]' --trace --json");
    g_autoptr(Run) listed = run_with_input("solve connect4 --batch - --json", "2233 3\n");
    g_autoptr(Run) unclear = run_cli("solve connect4 '2233 3'");
    g_autoptr(Run) early = run_cli("solve connect4 4444536764 --node-limit 100000");

    assert_contains(vast->out, "\"value\":1e+17,");
    assert_json(listed, 0, "$.score", "18");
    assert_contains(unclear->err, "may be a score");
    assert_contains(early->out, "moves at most");
    assert_json(tree, 0, "$.value", "4");
    assert_json(tree, 0, "$.best", "1");
    assert_json(tree, 0, "$.leaves", "[2,4,7,1,3]");
    assert_json(turned, 0, "$.value", "0.25");
    assert_json(turned, 0, "$.best", "2");
    g_assert_cmpint(shallow->status, ==, 3);
    assert_json(quick, 0, "$.value", "1");
    assert_json(quick, 0, "$.best", "3");
    assert_json(quick, 0, "$.optimal", "true");
    assert_json(guess, 0, "$.optimal", "false");
    assert_json(guess, 0, "$.score", NULL);
    assert_json(over, 0, "$.finished", "true");
    assert_json(over, 0, "$.score", "-18");
    assert_json(over, 0, "$.best", NULL);
    g_assert_cmpint(stopped->status, ==, 3);
    assert_json(stopped, 0, "$.optimal", "false");
    assert_contains(stopped->out, "Best move so far");
    assert_json(layers, 0, "$.layers", "[1,7,49,238,1120,4263]");
    assert_contains(compared->out, "alphabeta");
    g_assert_cmpint(illegal->status, ==, 2);
    assert_contains(illegal->err, "X has 2 and O has 0");
}

static void test_solve_json(void)
{
    g_autoptr(Run) run = run_cli("solve sliding '1 2 3/4 0 6/7 5 8' --strategy BFS --json");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->err, ==, "");
    assert_json(run, 0, "$.puzzle", "\"sliding\"");
    assert_json(run, 0, "$.strategy", "\"bfs\"");
    assert_json(run, 0, "$.status", "\"solved\"");
    assert_json(run, 0, "$.optimal", "true");
    assert_json(run, 0, "$.length", "2");
    assert_json(run, 0, "$.cost", "2");
    assert_json(run, 0, "$.moves", "[\"D\",\"R\"]");
    assert_json(run, 0, "$.states",
                "[\"1 2 3/4 0 6/7 5 8\",\"1 2 3/4 5 6/7 0 8\",\"1 2 3/4 5 6/7 8 0\"]");
    assert_json(run, 0, "$.stats.expanded", "8"); /* The start, 4 at depth 1, and UL, UR and DL. */
    assert_json(run, 0, "$.message", NULL);
    assert_json(run, 0, "$.layers", NULL);
}

static void test_usual_position_and_goals(void)
{
    static const char *const rows[][2] = {
        {"solve sliding --json", "27"},
        {"solve sliding 536871204 --json", "23"},
        {"solve sliding 5 3 6 8 7 1 2 0 4 --goal blank-first --json", "27"},
        {"--json solve sliding ２８３１６４７０５ --goal=snail --threads 2", "5"},
        {"solve sliding --size 3x2 --json", "21"},
        {"solve sliding 123054 --size 2x3 --json", "1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Run) run = run_cli(rows[i][0]);
        assert_json(run, 0, "$.length", rows[i][1]);
    }
}

static void test_text(void)
{
    g_autoptr(Run) run = run_cli("solve sliding --strategy frontier");
    assert_contains(run->out, "| 2 |   | 4 |\n");
    assert_contains(run->out, "Solved in 27 moves, the fewest possible\n");
    assert_contains(run->out, "   27        7,359   178,353\n");
    assert_contains(run->out, "Where the blank goes");
}

static void test_explore(void)
{
    g_autoptr(Run) run = run_cli("explore sliding '1 2/0 3' --json");
    g_assert_cmpint(run->status, ==, 0);
    assert_json(run, 0, "$.layers", "[1,2,2,2,2,2,1]");
    assert_json(run, 0, "$.reachable", "12");

    g_autoptr(Run) cut = run_cli("explore sliding --size 4x4 --node-limit 100 --json");
    g_assert_cmpint(cut->status, ==, 3);
    assert_json(cut, 0, "$.reachable", NULL);
}

static void test_unsolvable_and_limits(void)
{
    g_autoptr(Run) unsolvable = run_cli("solve sliding 812043765 --json");
    g_assert_cmpint(unsolvable->status, ==, 1);
    assert_json(unsolvable, 0, "$.status", "\"unsolvable\"");
    assert_json(unsolvable, 0, "$.length", NULL);
    assert_contains(unsolvable->out, "snail");

    static const char *const limits[][2] = {{"--node-limit 10", "\"nodes\""},
                                            {"--time-limit 0.01", "\"time\""},
                                            {"--memory-limit 1", "\"memory\""}};
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *arguments =
            g_strconcat("solve sliding --size 5 --strategy bfs --json ", limits[i][0], NULL);
        g_autoptr(Run) run = run_cli(arguments);
        g_assert_cmpint(run->status, ==, 3);
        assert_json(run, 0, "$.status", "\"limit\"");
        assert_json(run, 0, "$.limit", limits[i][1]);
    }
}

static void test_bad_input(void)
{
    static const char *const rows[][2] = {
        {"", "Give a command"},
        {"sovle", "no command “sovle”"},
        {"solve", "Name a puzzle"},
        {"solve chess", "no puzzle “chess”"},
        {"solve sliding 413726570", "7 appears twice; 8 is missing"},
        {"solve sliding \xff", "not UTF-8"},
        {"solve graph A-G", "The graph has no start"},
        {"solve graph S-G --repeats some", "--repeats takes none|parent|path|table"},
        {"solve missionaries 1,3,1", "outnumber"},
        {"solve sliding --strategy luck", "No strategy “luck”"},
        {"solve sliding --heuristic luck", "no heuristic “luck”"},
        {"solve sliding --time-limit nan", "--time-limit takes"},
        {"solve sliding --node-limit -1", "--node-limit takes"},
        {"solve sliding --memory-limit 0", "--memory-limit takes"},
        {"solve sliding --colour", "--colour"},
        {"solve sliding --file no-such-file", "no-such-file"},
        {"solve sliding --file /dev/zero", "larger than the limit of 1 MiB"},
        {"solve sliding /proc/version", "is a file"},
        {"solve sliding --batch -", "no positions"},
        {"solve sliding 1230 --file -", "only one of"},
        {"solve sliding --short", "--short does not apply to solve"},
        {"usi --threads 2", "--threads does not apply to usi"},
        {"train", "Name a puzzle"},
        {"train connect4 --output w", "connect4 has no weights"},
        {"train hanoi --output w", "hanoi has no weights"},
        {"train shogi", "Give --output"},
        {"train shogi startpos --output w", "takes no position"},
        {"train shogi --output w --seed -1", "--seed takes"},
        {"train shogi --output w --depth 3", "--depth does not apply to train"},
        {"train shogi --output w --evaluation material", "--evaluation does not apply to train"},
        {"train shogi --output no-such-folder/w", "cannot be written"},
        {"train shogi --output .", "not an ordinary file"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *with_json = g_strconcat(rows[i][0], " --json", NULL);
        g_autoptr(Run) text = run_cli(rows[i][0]);
        g_autoptr(Run) json = run_cli(with_json);
        g_assert_cmpint(text->status, ==, 2);
        g_assert_cmpint(json->status, ==, 2);
        g_assert_cmpstr(text->out, ==, "");
        assert_contains(text->err, rows[i][1]);
        assert_json(json, 0, "$.status", "\"error\"");
    }
}

static void test_needless_heuristic(void)
{
    g_autoptr(Run) run = run_cli("solve sliding --heuristic misplaced");
    g_assert_cmpint(run->status, ==, 0);
    assert_contains(run->err, "“auto” has no use for --heuristic");
}

static void test_file(void)
{
    g_autoptr(Run) run = run_with_input("solve sliding --file - --json",
                                        "\ufeffWeek 2\r\n3\r\n4 1 3\r\n7 2 6\r\n5 8 0\r\n");
    assert_json(run, 0, "$.states[0]", "\"4 1 3/7 2 6/5 8 0\"");
}

static void test_document(void)
{
    const char *towers = "[Edagari]\nformat=1\npuzzle=hanoi\n[Options]\ngoal=BBB\n"
                         "[Search]\nstrategy=bfs\ndepth=6\n[Position]\ntext=AAA\n";
    g_autoptr(Run) saved = run_with_input("solve --file - --json", towers);
    g_autoptr(Run) overridden =
        run_with_input("solve hanoi --file - --goal CCC --depth 7 --strategy iddfs --json", towers);
    g_autoptr(Run) mistaken = run_with_input("solve queens --file -", towers);
    g_autoptr(Run) plain = run_with_input("solve --file -", "AAA");
    g_autoptr(Run) dot = run_with_input("solve --file - --json", "digraph { S -> G }");

    assert_json(dot, 0, "$.puzzle", "\"graph\"");
    assert_json(saved, 0, "$.strategy", "\"bfs\"");
    assert_json(saved, 0, "$.limit", "\"depth\"");
    assert_json(overridden, 0, "$.strategy", "\"iddfs\"");
    assert_json(overridden, 0, "$.states[7]", "\"CCC\"");
    g_assert_cmpint(mistaken->status, ==, 2);
    g_assert_nonnull(strstr(mistaken->err, "a position of hanoi, not of queens"));
    g_assert_nonnull(strstr(plain->err, "Name a puzzle"));
}

static void test_batch(void)
{
    const char *input =
        "\ufeff# homework\r\n536871204\r\n\r\n\xff\r\n413726570\r\n812043765\r\n1 2/0 3";
    g_autoptr(Run) run = run_with_input("solve sliding --batch - --json", input);
    g_assert_cmpint(run->status, ==, 2);
    g_assert_cmpuint(run->lines->len, ==, 5);
    assert_json(run, 0, "$.length", "23");
    assert_json(run, 1, "$.status", "\"error\"");
    assert_json(run, 2, "$.message", "\"Line 5: 7 appears twice; 8 is missing\"");
    assert_json(run, 3, "$.status", "\"unsolvable\"");
    assert_json(run, 4, "$.length", "1");

    g_autoptr(Run) text = run_with_input("solve sliding --batch -", "1 2/0 3\n2 1/3 0\n");
    g_assert_cmpint(text->status, ==, 1);
    g_assert_cmpstr(text->out, ==,
                    "1 2/0 3\tSolved in 1 move, the fewest possible\n"
                    "2 1/3 0\tImpossible: no moves lead to this goal\n");
}

static void test_batch_of_grids(void)
{
    g_autoptr(Run) run = run_with_input("solve maze --batch - --json",
                                        "# week 2/3\n#S./..G\n# S./.G\n####\n##/SG\n");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpuint(run->lines->len, ==, 2);
    assert_json(run, 0, "$.length", "2");
    assert_json(run, 1, "$.length", "1");
}

static void test_a_heuristic_chooses_astar(void)
{
    g_autoptr(Run) run = run_cli("solve maze S../..G --moves 8 --heuristic manhattan --json");
    assert_json(run, 0, "$.strategy", "\"astar\"");
    assert_json(run, 0, "$.heuristic", "\"manhattan\"");
    assert_json(run, 0, "$.optimal", "false");
    g_assert_cmpstr(run->err, ==, "");
}

static void test_long_paths(void)
{
    g_autoptr(GString) chain = g_string_new("start=n0 goal=n201");
    for (int i = 0; i <= 200; i++)
        g_string_append_printf(chain, " n%d-n%d", i, i + 1);
    g_autofree char *lane = g_strnfill(200, '.');
    g_autofree char *corridor = g_strdup_printf("S%sG/#%s#", lane, lane);
    g_autoptr(Run) graph = run_with_input("solve graph --file -", chain->str);
    g_autoptr(Run) maze = run_with_input("solve maze --file -", corridor);

    assert_contains(graph->out, "\n201. ");
    assert_contains(maze->out, "Solved in 201 moves");
    g_assert_null(strstr(maze->out, "\n201. "));
}

static void test_scenarios(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "small.map", NULL);
    g_assert_true(
        g_file_set_contents(path, "type octile\nheight 2\nwidth 3\nmap\n..W\n...\n", -1, NULL));
    const char *rows = "version 1\r\n"
                       "0\tsmall.map\t3\t2\t0\t0\t2\t1\t2.41421356\r\n"
                       "0\tsmall.map\t3\t2\t2\t0\t0\t0\t2\r\n"
                       "0\tother.map\t4\t2\t0\t0\t1\t0\t1\r\n";
    g_autofree char *command = g_strdup_printf("solve --file '%s' --batch -", path);
    g_autofree char *as_json = g_strconcat(command, " --json", NULL);
    g_autoptr(Run) text = run_with_input(command, rows);
    g_autoptr(Run) run = run_with_input(as_json, rows);
    g_autoptr(Run) alone = run_with_input("solve maze --batch -", rows);
    g_autoptr(Run) other = run_cli("solve sliding --file - --batch -");

    g_assert_cmpint(run->status, ==, 2);
    g_assert_cmpuint(run->lines->len, ==, 3);
    assert_json(run, 0, "$.states[*]", "\"0,0\",\"1,1\",\"2,1\"");
    assert_json(run, 1, "$.message", "\"Line 3: The start 2,0 is in a wall\"");
    assert_contains(run->out, "\"warnings\":[\"Water (W)");
    assert_contains(run->out, "Line 4: This row is for a map of 4×2");
    g_assert_true(g_str_has_prefix(text->out, "start=0,0 goal=2,1\t"));
    assert_contains(alone->err, "give their map with --file");
    assert_contains(other->err, "Give only one of");
    g_remove(path);
    g_rmdir(folder);
}

static void test_interrupt(void)
{
    static const char input[] = "1 0/2 3\n" ENDLESS "\n";
    g_autoptr(GSubprocess) process =
        start("solve sliding --batch - --goal blank-first --strategy idastar --json", NULL);
    g_autoptr(GDataInputStream) out =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
    GOutputStream *in = g_subprocess_get_stdin_pipe(process);
    g_assert_true(g_output_stream_write_all(in, input, sizeof input - 1, NULL, NULL, NULL));
    g_assert_true(g_output_stream_close(in, NULL, NULL));

    /* The first result shows that it is under way. */
    g_autofree char *first = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    g_subprocess_send_signal(process, SIGINT);
    g_autofree char *second = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    assert_contains(first, "\"status\":\"solved\"");
    assert_contains(second, "\"status\":\"cancelled\"");
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 130);
}

/* The trace is far larger than a pipe holds, so Ctrl+C comes while it is being printed. */
static char *interrupt_trace(const char *flags)
{
    g_autofree char *command = g_strconcat(
        "solve sliding --size 10x10 --shuffle 1 --node-limit 20000 --trace", flags, NULL);
    g_autoptr(GSubprocess) process = start(command, NULL);
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    g_autoptr(GBytes) rest = NULL;
    char first = 0;

    g_assert_cmpint(
        g_input_stream_read(g_subprocess_get_stdout_pipe(process), &first, 1, NULL, NULL), ==, 1);
    g_subprocess_send_signal(process, SIGINT);
    g_assert_true(g_subprocess_communicate(process, nothing, NULL, &rest, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 130);
    g_assert_cmpuint(g_bytes_get_size(rest), <, 2000000);
    return g_strdup_printf("%c%.*s", first, (int)g_bytes_get_size(rest),
                           (const char *)g_bytes_get_data(rest, NULL));
}

static void test_interrupt_while_printing(void)
{
    g_autofree char *text = interrupt_trace("");
    g_autofree char *json = interrupt_trace(" --json");
    g_autoptr(JsonNode) parsed = json_from_string(json, NULL);

    assert_contains(text, "the rest of the trace is left out");
    assert_contains(text, "20,000 states expanded");
    g_assert_nonnull(parsed);
    assert_contains(json, "\"visited_truncated\":true");
}

static void test_json_is_never_translated(void)
{
    g_setenv("LC_ALL", "ja_JP.UTF-8", TRUE);
    g_autoptr(Run) text = run_cli("solve sliding \xff");
    g_autoptr(Run) argument = run_cli("solve sliding \xff --json");
    g_autoptr(Run) position = run_cli("solve sliding 413726570 --json");
    g_setenv("LC_ALL", "C.UTF-8", TRUE);

    assert_contains(text->err, "UTF-8 でない引数があります");
    assert_json(argument, 0, "$.message", "\"An argument is not UTF-8 text\"");
    assert_json(position, 0, "$.message", "\"7 appears twice; 8 is missing\"");
}

static void test_list(void)
{
    g_autoptr(Run) text = run_cli("list");
    g_autoptr(Run) json = run_cli("list --json");
    assert_contains(text->out, "sliding: Sliding Puzzle");
    assert_json(json, 0, "$.puzzles[0].heuristics",
                "[\"misplaced\",\"manhattan\",\"linear-conflict\"]");
}

static void test_trace(void)
{
    g_autoptr(Run) json = run_cli("solve graph --strategy dfs --trace --json");
    g_autoptr(Run) text = run_cli("solve graph --strategy dfs --repeats path --trace");
    g_autoptr(Run) stand_in = run_cli("solve hanoi --disks 1 --trace --json");
    assert_json(json, 0, "$.visited", "[\"S\",\"A\",\"B\",\"G\"]");
    assert_contains(text->out,
                    "   2. Expand A (depth 1)\n        Drop S: it is already on the path\n");
    assert_json(stand_in, 0, "$.strategy", "\"bfs\"");
    assert_json(stand_in, 0, "$.visited", "[\"A\",\"B\",\"C\"]");
}

static void test_find(void)
{
    g_autoptr(Run) all = run_cli("solve graph --strategy dfs --find all --json");
    g_autoptr(Run) count = run_cli("solve missionaries --find count --json");
    g_autoptr(Run) none = run_cli("solve missionaries 4,4,1 --find count --json");
    assert_json(all, 0, "$.solutions", "[[\"S\",\"A\",\"B\",\"G\"],[\"S\",\"B\",\"G\"]]");
    assert_json(count, 0, "$.count", "4");
    assert_json(count, 0, "$.solutions", NULL);
    g_assert_cmpint(none->status, ==, 1);
    assert_json(none, 0, "$.count", "0");
    assert_json(none, 0, "$.reachable", "11");
}

static void test_loop_and_depth(void)
{
    g_autoptr(Run) loop =
        run_cli("solve graph --strategy dfs --repeats none --memory-limit 1 --json");
    g_autoptr(Run) shallow = run_cli("solve graph --depth 1 --json");
    g_autoptr(Run) unused = run_cli("solve graph --strategy ucs --depth 1");
    g_assert_cmpint(loop->status, ==, 3);
    assert_json(loop, 0, "$.loop", "[\"S\",\"A\",\"S\"]");
    assert_json(loop, 0, "$.states", NULL);
    assert_json(shallow, 0, "$.limit", "\"depth\"");
    assert_contains(unused->err, "“ucs” has no use for --depth");
}

static void test_explore_directed(void)
{
    g_autoptr(Run) run = run_cli("explore graph 'S>G G>A G>B B>S X>S' --json");
    g_assert_cmpint(run->status, ==, 0);
    assert_json(run, 0, "$.layers", "[1,1,2]");
    assert_json(run, 0, "$.reachable", "4");
}

static void test_compare(void)
{
    g_autoptr(Run) json = run_cli("compare graph 'S>A:1 A>G:1 S>G:3' --json");
    g_autoptr(Run) text = run_cli("compare missionaries 4,4,1");
    assert_json(
        json, 0, "$.results[*].strategy",
        "\"bfs\",\"dfs\",\"iddfs\",\"bidirectional\",\"ucs\",\"greedy\",\"astar\",\"idastar\"");
    assert_json(json, 0, "$.results[*].cost", "3,2,3,2,2,3,2,2");
    g_assert_cmpint(text->status, ==, 1);
    assert_contains(text->out, "11 states can be reached");
}

static void test_compare_heuristics(void)
{
    g_autoptr(Run) json = run_cli("compare missionaries --all-heuristics --json");
    g_autoptr(Run) text = run_cli("compare missionaries --all-heuristics");
    g_autoptr(Run) both = run_cli("compare missionaries --all-heuristics --heuristic boatloads");
    g_autoptr(Run) solve = run_cli("solve missionaries --all-heuristics");
    assert_json(
        json, 0, "$.results[*].heuristic",
        "\"boatloads\",\"round-trips\",\"boatloads\",\"round-trips\",\"boatloads\",\"round-trips\"");
    g_assert_true(g_regex_match_simple("\nStrategy +Heuristic +Result +Moves ", text->out, 0, 0));
    g_assert_true(
        g_regex_match_simple("\nastar +boatloads +solved, optimal +11 ", text->out, 0, 0));
    g_assert_cmpint(both->status, ==, 2);
    g_assert_cmpint(solve->status, ==, 2);
}

static void test_compare_columns(void)
{
    static const char *const rows[][2] = {
        {"graph", "Moves +Expanded +Generated +Most held +Time +Complete +Optimal"},
        {"graph 'S>G:2' --find count",
         "Moves +Cost +Solutions +Expanded +Generated +Most held +Time +Complete +Optimal"},
        {"queens --size 4", "Moves +Expanded +Generated +Rejected +Time +Complete"},
        {"coins", "Moves +Expanded .*\nand-or +solved, optimal +3 .*"},
        {"gametree --find count", "Value +Best +Nodes +Leaves +Time\nminimax +proved +4 +1 .*"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *arguments = g_strconcat("compare ", rows[i][0], NULL);
        g_autofree char *pattern = g_strconcat("\nStrategy +Result +", rows[i][1], "\n", NULL);
        g_autoptr(Run) run = run_cli(arguments);
        g_test_message("%s", arguments);
        g_assert_true(g_regex_match_simple(pattern, run->out, 0, 0));
    }
}

static void test_compare_switches(void)
{
    /* Futility pruning skips the quiet move that wins, and searches 1 move of the 9. */
    g_autoptr(Run) json =
        run_cli("compare shogi '4k/P4/1G2K/5/5 b - 1' --evaluation material --depth 1 --json");
    g_autoptr(Run) text = run_cli("compare tictactoe XO....... --strategy alphabeta,full-width");

    assert_json(json, 0, "$.results[*].added",
                "\"transpositions\",\"ordering\",\"quiescence\",\"futility\"");
    assert_json(json, 0, "$.results[2].switches", "[]");
    assert_json(json, 0, "$.results[4].switches", "[\"transpositions\",\"ordering\"]");
    assert_json(json, 0, "$.results[*].value_changed", "false,false,false,true");
    assert_json(json, 0, "$.results[6].best_changed", "true");
    assert_json(json, 0, "$.results[6].nodes_saved", "8");
    assert_json(json, 0, "$.results[6].optimal", "false");
    assert_json(json, 0, "$.results[0].depth_limit", "1");
    assert_contains(text->out, "\nfull-width, switches off ");
    g_assert_true(g_regex_match_simple("\n\\+ transpositions +proved .* −[0-9]+% +same answer ",
                                       text->out, 0, 0));
    g_assert_null(strstr(text->out, "quiescence"));
}

static void test_compare_guarantees(void)
{
    g_autoptr(Run) json =
        run_cli("compare graph 'S>A:1 A>S:1 A>G:1 S>G:3' --repeats none --node-limit 99 --json");
    g_autoptr(Run) text = run_cli("compare hanoi --pegs 4");
    g_assert_cmpint(json->status, ==, 0);
    assert_json(json, 0, "$.results[*].complete", "true,false,true,true,true,false,true,true");
    assert_json(json, 0, "$.results[*].always_optimal",
                "false,false,false,true,true,false,true,true");
    assert_json(json, 0, "$.results[1].limit", "\"nodes\"");
    assert_json(json, 0, "$.results[1].optimal", NULL);
    assert_contains(text->out, "Complete   Optimal\n");
    g_assert_true(g_regex_match_simple("\nbfs .* yes +yes\n", text->out, 0, 0));
    g_assert_true(g_regex_match_simple("\nrecursive .* yes +no\n", text->out, 0, 0));
}

#define GRAPH_FILE "digraph { S -> G }\n"
#define DOCUMENT_FILE "[Edagari]\nformat=1\npuzzle=hanoi\n[Position]\ntext=AA\n"

typedef struct {
    char *previous;
    char *folder;
} Inputs;

/* Enters a new folder that holds two inputs, and other names for the first. */
static void inputs_set_up(Inputs *inputs, G_GNUC_UNUSED const void *data)
{
    inputs->previous = g_get_current_dir();
    inputs->folder = g_dir_make_tmp("edagari-cli-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(inputs->folder));
    g_assert_true(g_file_set_contents("g.dot", GRAPH_FILE, -1, NULL));
    g_assert_true(g_file_set_contents("document.csv", DOCUMENT_FILE, -1, NULL));
    g_assert_no_errno(g_mkdir("sub", 0700));
    g_assert_no_errno(symlink("g.dot", "soft.dot"));
    g_assert_no_errno(symlink(".", "here"));
    g_assert_no_errno(link("g.dot", "hard.dot"));
}

static void inputs_tear_down(Inputs *inputs, G_GNUC_UNUSED const void *data)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;)
        g_assert_no_errno(g_remove(name));
    g_assert_no_errno(g_chdir(inputs->previous));
    g_assert_no_errno(g_rmdir(inputs->folder));
    g_free(inputs->previous);
    g_free(inputs->folder);
}

static void assert_inputs_intact(void)
{
    static const char *const files[][2] = {{"g.dot", GRAPH_FILE},
                                           {"soft.dot", GRAPH_FILE},
                                           {"hard.dot", GRAPH_FILE},
                                           {"document.csv", DOCUMENT_FILE}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(files[i][0], &text, NULL, NULL));
        g_assert_cmpstr(text, ==, files[i][1]);
    }
}

static void test_export_refuses_its_input(Inputs *inputs, G_GNUC_UNUSED const void *data)
{
    g_autofree char *folder = g_shell_quote(inputs->folder);
    g_autofree char *absolute = g_strdup_printf("graph --file g.dot --output %s/g.dot", folder);
    /* The arguments, and any file that is standard input. */
    const char *const rows[][2] = {
        {"graph --file g.dot --output g.dot"},
        {"graph --file ./g.dot --output g.dot"},
        {absolute},
        {"graph --file g.dot --output sub/../g.dot"},
        {"graph --file g.dot --output missing/../g.dot"},
        {"graph --file missing/../g.dot --output g.dot"},
        {"graph --file g.dot --output here/g.dot"},
        {"graph --file g.dot --output soft.dot"},
        {"graph --file soft.dot --output g.dot"},
        {"graph --file g.dot --output hard.dot"},
        {"--file hard.dot --output soft.dot"},
        {"--file document.csv --output document.csv --view steps"},
        {"document.csv --output document.csv --view steps"},
        {"graph g.dot --output g.dot"},
        {"graph S-G g.dot --output ./g.dot"}, /* The name also reads as a node of the graph. */
        {"graph --batch g.dot --output g.dot"},
        {"graph --file - --output g.dot", "g.dot"},
        {"graph --file - --output soft.dot", "hard.dot"},
        {"graph --file /dev/stdin --output g.dot", "g.dot"},
        {"graph --output g.dot", "g.dot"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *arguments = g_strconcat(
            "export --json ", strstr(rows[i][0], "--view") != NULL ? "" : "--view tree ",
            rows[i][0], NULL);
        g_test_message("%s", arguments);
        g_autoptr(Run) run =
            run_redirected(arguments, NULL, rows[i][1] != NULL ? rows[i][1] : "/dev/null");
        assert_inputs_intact();
        g_assert_cmpint(run->status, ==, 2);
        assert_contains(run->err, "is also the input");
        assert_json(run, 0, "$.status", "\"error\"");
    }
}

/* Neither the same name nor the same contents make it the same file. */
static void test_export_replaces_another_file(G_GNUC_UNUSED Inputs *inputs,
                                              G_GNUC_UNUSED const void *data)
{
    static const char *const rows[] = {"export --file g.dot --view tree --output sub/g.dot",
                                       "export --file - --view tree --output sub/g.dot"};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = NULL;
        g_assert_true(g_file_set_contents("sub/g.dot", GRAPH_FILE, -1, NULL));
        g_autoptr(Run) run = run_redirected(rows[i], NULL, "g.dot");
        g_assert_cmpint(run->status, ==, 0);
        g_assert_true(g_file_get_contents("sub/g.dot", &text, NULL, NULL));
        assert_contains(text, "n0 -> n1");
        assert_inputs_intact();
    }
    g_assert_no_errno(g_remove("sub/g.dot"));
}

static GBytes *export_shogi_board(const char *flags)
{
    g_autofree char *arguments =
        g_strconcat("export shogi startpos --view board --output sub/board.png ", flags, NULL);
    g_autoptr(Run) run = run_cli(arguments);
    char *picture = NULL;
    gsize size;
    g_assert_cmpint(run->status, ==, 0);
    g_assert_true(g_file_get_contents("sub/board.png", &picture, &size, NULL));
    g_assert_no_errno(g_remove("sub/board.png"));
    return g_bytes_new_take(picture, size);
}

static void test_export_pieces(G_GNUC_UNUSED Inputs *inputs, G_GNUC_UNUSED const void *data)
{
    g_autoptr(GBytes) usual = export_shogi_board("");
    g_autoptr(GBytes) letters = export_shogi_board("--pieces letters");
    g_autoptr(GBytes) kanji = export_shogi_board("--pieces kanji");
    g_autoptr(Run) unknown = run_cli("export shogi --view board --output b.png --pieces runes");
    g_autoptr(Run) needless = run_cli("export hanoi --view board --output b.png --pieces kanji");

    g_assert_true(g_bytes_equal(usual, letters));
    g_assert_false(g_bytes_equal(kanji, letters));
    g_assert_cmpint(unknown->status, ==, 2);
    assert_contains(unknown->err, "--pieces takes");
    g_assert_cmpint(needless->status, ==, 2);
    assert_contains(needless->err, "--pieces does not apply");
}

static void test_training_is_interrupted(G_GNUC_UNUSED Inputs *inputs,
                                         G_GNUC_UNUSED const void *data)
{
    g_autoptr(GSubprocess) process =
        start("train shogi --short --threads 1 --output g.dot --json", NULL);
    g_autoptr(GDataInputStream) err =
        g_data_input_stream_new(g_subprocess_get_stderr_pipe(process));
    g_autoptr(GDataInputStream) out =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
    g_autofree char *progress = g_data_input_stream_read_line(err, NULL, NULL, NULL);
    g_subprocess_send_signal(process, SIGINT);
    g_autofree char *result = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));

    assert_contains(progress, "Round 0 of ");
    assert_contains(result, "\"status\":\"cancelled\"");
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 130);
    assert_inputs_intact();
}

/* The layout program here tells its process id through a FIFO, and then never answers. */
static void test_export_is_interrupted(Inputs *inputs, G_GNUC_UNUSED const void *data)
{
    g_autofree char *usual_path = g_strdup(g_getenv("PATH"));
    g_autofree char *path = g_strconcat(inputs->folder, ":", usual_path, NULL);
    g_autofree char *child = NULL, *out = NULL, *kept = NULL;

    g_assert_true(g_file_set_contents_full("dot", "#!/bin/sh\necho $$ >started\nexec sleep 600\n",
                                           -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
    g_assert_no_errno(mkfifo("started", 0600));
    g_assert_true(g_file_set_contents("sub/old.png", "old", -1, NULL));
    g_setenv("PATH", path, TRUE);
    g_autoptr(GSubprocess) process =
        start("export graph S-A-G --view board --output sub/old.png --json", NULL);
    g_setenv("PATH", usual_path, TRUE);

    g_assert_true(g_file_get_contents("started", &child, NULL, NULL));
    g_subprocess_send_signal(process, SIGINT);
    g_assert_true(g_subprocess_communicate_utf8(process, "", NULL, &out, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 130);
    assert_contains(out, "\"status\":\"cancelled\"");
    g_assert_cmpint(kill((pid_t)g_ascii_strtoll(child, NULL, 10), 0), ==, -1);
    g_assert_true(g_file_get_contents("sub/old.png", &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "old");
    g_assert_no_errno(g_remove("sub/old.png"));
    g_assert_no_errno(g_rmdir("sub")); /* So nothing else is in it. */
}

static void test_numbers(void)
{
    g_autoptr(Run) json = run_cli("solve graph '\"0.10\"-S:0.1 \"0.10\"-G:0.2' --json");
    assert_contains(json->out, "\"cost\":0.3,");
    assert_contains(json->out, "[\"S\",\"0.10\",\"G\"]");

    g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
    g_autoptr(Run) german = run_cli("solve graph S-G:3.75");
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    assert_contains(german->out, "3.75");
    g_assert_false(g_regex_match_simple("[0-9],[0-9] m?s", german->out, 0, 0));
    g_assert_true(g_regex_match_simple("[0-9] m?s\n", german->out, 0, 0));
}

static void test_reports_of_reading(void)
{
    g_autoptr(Run) titled =
        run_with_input("solve graph --file - --json", "My roads\nfrom,to,cost\nS,A,1\nA,G,2\n");
    g_autoptr(Run) unclear = run_with_input("solve graph --file -", "S A 1\nA S 1\nG A 1\nS G 9\n");

    assert_contains(titled->out, "\"warnings\":[\"");
    assert_contains(titled->err, "My roads");
    assert_contains(titled->out, "3 nodes");
    g_assert_cmpint(unclear->status, ==, 2);
    assert_contains(unclear->err, "--edges directed");
    assert_contains(unclear->err, "--edges undirected");
}

static void test_export_heuristics(G_GNUC_UNUSED Inputs *inputs, G_GNUC_UNUSED const void *data)
{
    g_autoptr(Run) all =
        run_cli("export missionaries --view compare --all-heuristics --output all.csv");
    g_autoptr(Run) usual = run_cli("export missionaries --view compare --output usual.csv");
    g_autofree char *with = NULL;
    g_autofree char *without = NULL;
    g_assert_cmpint(all->status + usual->status, ==, 0);
    g_assert_true(g_file_get_contents("all.csv", &with, NULL, NULL));
    g_assert_true(g_file_get_contents("usual.csv", &without, NULL, NULL));
    assert_contains(with, "\"Strategy\",\"Heuristic\",\"Result\"");
    assert_contains(with, "\"A* search\",\"Boatloads\",\"solved, optimal\",11,");
    assert_contains(with, "\"A* search\",\"Round trips\",\"solved, optimal\",11,");
    assert_contains(without, "\"Strategy\",\"Result\"");
}

static void test_strategy_list(G_GNUC_UNUSED Inputs *inputs, G_GNUC_UNUSED const void *data)
{
    g_autoptr(Run) two = run_cli("compare graph S-A-G --strategy dfs,bfs --json");
    g_autoptr(Run) one = run_cli("compare graph S-A-G --strategy dfs --json");
    assert_json(two, 0, "$.results[*].strategy", "\"dfs\",\"bfs\"");
    assert_json(one, 0, "$.results[0].strategy", "\"bfs\"");

    g_autoptr(Run) saved = run_cli(
        "export missionaries --view compare --strategy bfs,astar --all-heuristics --output two.csv");
    g_autofree char *csv = NULL;
    g_assert_cmpint(saved->status, ==, 0);
    g_assert_true(g_file_get_contents("two.csv", &csv, NULL, NULL));
    assert_contains(csv, "\"Breadth-first search\"");
    assert_contains(csv, "\"A* search\",\"Boatloads\"");
    g_assert_null(strstr(csv, "Depth-first"));

    g_autoptr(Run) automatic = run_cli("compare graph --strategy bfs,auto");
    assert_contains(automatic->err, "no row for “auto”");

    static const char *const others[] = {
        "solve graph --strategy bfs,dfs",
        "explore graph --strategy bfs,dfs",
        "export graph --strategy bfs,dfs --view tree --output tree.svg",
        "export graph --strategy bfs,dfs --view compare --beside tree --output tree.svg",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(Run) refused = run_cli(others[i]);
        g_assert_cmpint(refused->status, ==, 2);
        assert_contains(refused->err, "A list is for “compare”");
    }
}

static void test_shuffle(void)
{
    g_autoptr(Run) zero = run_cli("solve graph --shuffle 0 --json");
    g_autoptr(Run) again = run_cli("compare graph S-X-G --start X --shuffle ０ --json");
    g_autoptr(Run) one = run_cli("solve graph --shuffle 1");
    g_autoptr(Run) sized = run_cli("explore hanoi --disks 4 --shuffle 4294967295 --json");
    const char *read =
        json_object_get_string_member(json_node_get_object(zero->lines->pdata[0]), "read");

    g_assert_true(g_str_has_prefix(read, "Shuffled with seed 0: A-B:9 S-A:6"));
    assert_contains(again->out, read);
    assert_json(again, 0, "$.warnings[0]", "\"The shuffle chooses its own --start\"");
    assert_contains(one->out, "Shuffled with seed 1: ");
    assert_contains(again->err, "The shuffle replaces the graph that was given");
    g_assert_cmpstr(one->err, ==, "");
    g_assert_null(strstr(one->out, strchr(read, ':')));
    assert_json(sized, 0, "$.reachable", "81");
    g_assert_cmpstr(sized->err, ==, "");
}

/* The document's own heuristic overestimates, and the shuffle's does not. */
static void test_shuffle_keeps_a_documents_query(void)
{
    g_autoptr(Position) start = position_of(puzzle_find("graph"), "S-G h(S)=9", NULL, NULL);
    Query query = query_for(start, "astar", "given");
    g_autofree char *document =
        document_to_text(&(Document){start, query, .note = (char *)"Week 2"});
    g_autoptr(Run) run = run_with_input("solve --file - --shuffle 3 --json", document);

    assert_contains(run->out, "Shuffled with seed 3");
    g_assert_cmpstr(run->err, ==, "");
    assert_json(run, 0, "$.strategy", "\"astar\"");
    assert_json(run, 0, "$.optimal", "true");
}

static void test_a_documents_options_count_as_flags(void)
{
    const char *head = "[Edagari]\nformat=1\npuzzle=graph\n[Position]\ntext=S-G h(S)=1\n[Search]\n";
    g_autofree char *automatic = g_strconcat(head, "h-weight=2\nstrategy=auto\n", NULL);
    g_autofree char *blind = g_strconcat(head, "h-weight=2\nstrategy=bfs\n", NULL);
    g_autoptr(Run) followed = run_with_input("solve --file - --json", automatic);
    g_autoptr(Run) ignored = run_with_input("solve --file - --json", blind);

    assert_json(followed, 0, "$.strategy", "\"astar\"");
    g_assert_cmpstr(followed->err, ==, "");
    assert_contains(ignored->err, "no use for --h-weight");
}

static void test_shuffle_refusals(void)
{
    static const char *const rows[][2] = {
        {"solve queens --shuffle 1", "queens, which has no shuffle"},
        {"solve graph --shuffle -1", "from 0 to 4294967295"},
        {"solve graph --shuffle 4294967296", "from 0 to 4294967295"},
        {"solve graph --shuffle 1.5", "not “1.5”"},
        {"solve graph --shuffle ''", "whole number"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Run) run = run_cli(rows[i][0]);
        g_assert_cmpint(run->status, ==, 2);
        assert_contains(run->err, rows[i][1]);
    }
}

static void test_a_gallery_follows_mirrors(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "gallery.svg", NULL);
    g_autofree char *arguments =
        g_strdup_printf("export queens --view gallery --mirrors drop --output '%s'", path);
    g_autoptr(Run) run = run_cli(arguments);

    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(g_remove(path), ==, 0);
    g_rmdir(folder);
}

static void test_heuristic_check(void)
{
    g_autoptr(Run) text = run_cli("compare graph 'S>A:1 S>B:3 A>B:1 B>G:3 h(A)=4'");
    g_autoptr(Run) json = run_cli("solve graph 'S>A:1 A>G:2.5 h(A)=4' --json");
    g_autoptr(Run) plain = run_cli("solve graph --json");

    assert_contains(text->out, "h is admissible but not consistent: on A→B, 4 > 1 + 0\n");
    assert_json(json, 0, "$.heuristic_check.admissible", "false");
    assert_json(json, 0, "$.heuristic_check.consistent", "false");
    assert_json(json, 0, "$.heuristic_check.node", "{\"name\":\"A\",\"h\":4,\"true_cost\":2.5}");
    assert_json(json, 0, "$.heuristic_check.edge",
                "{\"from\":\"A\",\"to\":\"G\",\"cost\":2.5,\"h_from\":4,\"h_to\":0}");
    assert_json(plain, 0, "$.heuristic_check", NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/solve-json", test_solve_json);
    g_test_add_func("/cli/usual-position-and-goals", test_usual_position_and_goals);
    g_test_add_func("/cli/text", test_text);
    g_test_add_func("/cli/explore", test_explore);
    g_test_add_func("/cli/unsolvable-and-limits", test_unsolvable_and_limits);
    g_test_add_func("/cli/bad-input", test_bad_input);
    g_test_add_func("/cli/file", test_file);
    g_test_add_func("/cli/document", test_document);
    g_test_add_func("/cli/batch", test_batch);
    g_test_add_func("/cli/batch-of-grids", test_batch_of_grids);
    g_test_add_func("/cli/heuristic-chooses-astar", test_a_heuristic_chooses_astar);
    g_test_add_func("/cli/long-paths", test_long_paths);
    g_test_add_func("/cli/scenarios", test_scenarios);
    g_test_add_func("/cli/interrupt", test_interrupt);
    g_test_add_func("/cli/interrupt-while-printing", test_interrupt_while_printing);
    g_test_add_func("/cli/trace", test_trace);
    g_test_add_func("/cli/find", test_find);
    g_test_add_func("/cli/loop-and-depth", test_loop_and_depth);
    g_test_add_func("/cli/explore-directed", test_explore_directed);
    g_test_add_func("/cli/compare", test_compare);
    g_test_add_func("/cli/compare-heuristics", test_compare_heuristics);
    g_test_add_func("/cli/compare-columns", test_compare_columns);
    g_test_add_func("/cli/compare-switches", test_compare_switches);
    g_test_add_func("/cli/compare-guarantees", test_compare_guarantees);
    g_test_add_func("/cli/list", test_list);
    g_test_add_func("/cli/needless-heuristic", test_needless_heuristic);
    g_test_add_func("/cli/json-is-never-translated", test_json_is_never_translated);
    g_test_add_func("/cli/constraints", test_constraints);
    g_test_add_func("/cli/lower-bound", test_lower_bound);
    g_test_add_func("/cli/coins", test_coins);
    g_test_add_func("/cli/games", test_games);
    g_test_add_func("/cli/shogi", test_shogi);
    g_test_add_func("/cli/numbers", test_numbers);
    g_test_add_func("/cli/reports-of-reading", test_reports_of_reading);
    g_test_add_func("/cli/shuffle", test_shuffle);
    g_test_add_func("/cli/shuffle-keeps-a-documents-query", test_shuffle_keeps_a_documents_query);
    g_test_add_func("/cli/shuffle-refusals", test_shuffle_refusals);
    g_test_add_func("/cli/document-options", test_a_documents_options_count_as_flags);
    g_test_add_func("/cli/a-gallery-follows-mirrors", test_a_gallery_follows_mirrors);
    g_test_add_func("/cli/heuristic-check", test_heuristic_check);
    g_test_add("/cli/export-heuristics", Inputs, NULL, inputs_set_up, test_export_heuristics,
               inputs_tear_down);
    g_test_add("/cli/strategy-list", Inputs, NULL, inputs_set_up, test_strategy_list,
               inputs_tear_down);
    g_test_add("/cli/export-refuses-its-input", Inputs, NULL, inputs_set_up,
               test_export_refuses_its_input, inputs_tear_down);
    g_test_add("/cli/export-replaces-another-file", Inputs, NULL, inputs_set_up,
               test_export_replaces_another_file, inputs_tear_down);
    g_test_add("/cli/export-pieces", Inputs, NULL, inputs_set_up, test_export_pieces,
               inputs_tear_down);
    g_test_add("/cli/export-is-interrupted", Inputs, NULL, inputs_set_up,
               test_export_is_interrupted, inputs_tear_down);
    g_test_add("/cli/training-is-interrupted", Inputs, NULL, inputs_set_up,
               test_training_is_interrupted, inputs_tear_down);
    return g_test_run();
}
