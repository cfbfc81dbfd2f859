/* `edagari-cli usi` from outside, and its use of the clocks. */
#include "games.h"
#include "puzzles/shogi/usi/command.h"
#include "support/fixtures.h"

#include <gio/gio.h>

#define MATE_IN_ONE "position sfen 1B1s1/1g1Bk/P4/4P/Ks1rR b G 1"
#define AN_HOUR "3600000"

typedef struct {
    GSubprocess *process;
    GDataInputStream *replies;
} Program;

static GSubprocess *spawn(const char *locale)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", locale, TRUE);
    return g_subprocess_launcher_spawn(launcher, NULL, g_getenv("EDAGARI_CLI"), "usi", NULL);
}

/* Returns all of the output for an input that comes at once, as from a pipe. */
static char *pipe_in_locale(const char *input, const char *locale)
{
    g_autoptr(GSubprocess) process = spawn(locale);
    char *output = NULL;
    g_assert_true(g_subprocess_communicate_utf8(process, input, NULL, &output, NULL, NULL));
    g_assert_true(g_subprocess_get_successful(process));
    return output;
}

static char *pipe_through(const char *input)
{
    return pipe_in_locale(input, "C.UTF-8");
}

static void assert_replies(const char *input, const char *part)
{
    g_autofree char *output = pipe_through(input);
    assert_contains(output, part);
}

static Program start(void)
{
    GSubprocess *process = spawn("C.UTF-8");
    return (Program){process, g_data_input_stream_new(g_subprocess_get_stdout_pipe(process))};
}

static void tell(const Program *program, const char *lines)
{
    g_assert_true(g_output_stream_printf(g_subprocess_get_stdin_pipe(program->process), NULL, NULL,
                                         NULL, "%s\n", lines));
}

/* Reads up to a line with that start. No move may come before it. */
static void await(const Program *program, const char *prefix)
{
    for (;;) {
        g_autofree char *line = g_data_input_stream_read_line(program->replies, NULL, NULL, NULL);
        g_assert_nonnull(line);
        if (g_str_has_prefix(line, prefix))
            return;
        g_assert_false(g_str_has_prefix(line, "bestmove"));
    }
}

static void program_quit(Program *program)
{
    tell(program, "quit");
    g_assert_true(g_subprocess_wait_check(program->process, NULL, NULL));
    g_object_unref(program->replies);
    g_object_unref(program->process);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Program, program_quit)

static void assert_moves_are_legal(const char *moves)
{
    g_autofree char *text = g_strconcat(SHOGI_OPENING " moves ", moves, NULL);
    g_autoptr(GError) error = NULL;
    ShogiGame game;
    sfen_read(text, &game, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(game.length, >, 0);
}

/* Checks every line of a search from the opening, and that it ends with its only best move. */
static void assert_search_is_legal(const char *output)
{
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    guint count = g_strv_length(lines);
    g_assert_cmpuint(count, >=, 3);
    for (guint i = 0; i < count - 2; i++) {
        g_assert_true(g_regex_match_simple(
            "^info depth \\d+ score cp -?\\d+ nodes \\d+ nps \\d+ time \\d+ pv ", lines[i], 0, 0));
        assert_moves_are_legal(strstr(lines[i], " pv ") + strlen(" pv "));
    }
    g_assert_true(g_str_has_prefix(lines[count - 2], "bestmove "));
    assert_moves_are_legal(lines[count - 2] + strlen("bestmove "));
}

/* Returns the rows of a table of this folder, without its heading. */
static GPtrArray *read_rows(const char *name)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "puzzles", "shogi", name, NULL), &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (char **line = lines + 1; *line != NULL; line++)
        g_ptr_array_add(rows, g_strsplit(*line, "\t", -1));
    g_assert_cmpuint(rows->len, >, 0);
    return rows;
}

static void test_handshake(void)
{
    g_autofree char *output =
        pipe_through("usi\r\n\r\nsetoption name UCI_Variant value minishogi\r\n"
                     "setoption name USI_Hash value 2\r\nsetoption name Skill Level value 3\r\n"
                     "  isready\t\r\nusinewgame\r\ngameover win\r\nquit\r\nisready\r\n");
    g_assert_true(g_str_has_prefix(output, "id name Edagari "));
    assert_contains(output, "\noption name UCI_Variant type combo default minishogi ");
    g_assert_true(g_str_has_suffix(output, "\nusiok\nreadyok\n"));
}

static void test_perft(void)
{
    g_autoptr(GPtrArray) rows = read_rows("perft.tsv");
    g_autoptr(GString) input = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(NULL);
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_string_append_printf(input, "position sfen %s\ngo perft %s\n", row[0], row[1]);
        g_string_append_printf(expected, "Nodes searched: %s\n", row[2]);
    }
    g_autofree char *output = pipe_through(g_string_append(input, "quit\n")->str);
    g_autoptr(GRegex) others = g_regex_new("^(\\S+: \\d+)?\n", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *totals = g_regex_replace_literal(others, output, -1, 0, "", 0, NULL);
    g_assert_cmpstr(totals, ==, expected->str);
    assert_replies("go perft 1", "5d5c: 1\n");
    assert_replies("go perft 0", "Nodes searched: 1\n");
}

static void test_limits(void)
{
    static const char *const inputs[] = {
        "position startpos\ngo movetime 30\n",
        "position startpos\ngo movetime 30\nquit\n",
        "go movetime " AN_HOUR "\nquit\n",
        "go movetime 0",
        "go nodes 1",
        "go btime 0 wtime 0 byoyomi 50",
        "go btime 300 wtime " AN_HOUR " binc 10 winc 10",
        "go btime -5 wtime 0",
        "go infinite",
        "go ponder btime " AN_HOUR "\nquit",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_autofree char *output = pipe_through(inputs[i]);
        assert_search_is_legal(output);
    }
    g_autofree char *shallow = pipe_through("go depth 3");
    assert_contains(shallow, "info depth 3 ");
    g_assert_null(strstr(shallow, "info depth 4 "));
    assert_replies("go nodes 5000", " nodes 5000 ");
}

static void test_mates(void)
{
    g_autofree char *output = pipe_through(MATE_IN_ONE "\ngo depth 5\n");
    assert_contains(output, " score mate 1 ");
    g_assert_true(g_str_has_suffix(output, "\nbestmove G*1c\n"));
    assert_replies("position sfen 1r3/sP1k1/b2bG/2g2/K3+p w rs 1 moves 2b1c\ngo depth 6",
                   " score mate -2 ");
    assert_replies(MATE_IN_ONE " moves G*1c\ngo depth 1", "bestmove resign\n");
    assert_replies(MATE_IN_ONE "\ngo mate 1000", "checkmate notimplemented\n");
}

/* The first search leaves losses by perpetual check in the table. The second has no such history,
 * so the mate that the engine then claims is false. */
static void test_false_mate(void)
{
    g_autofree char *output = pipe_through(
        "setoption name Evaluation value material\n"
        "position sfen 4k/3s1/5/2K2/R4 w G 1 moves 2b3c 3d2c 3c2b 2c3d 2b3c 3d2c 3c2b 2c3d 2b3c "
        "3d2c 3c2b\ngo depth 8\nposition sfen 4k/5/2sK1/5/R4 w G 1\ngo depth 4");
    const char *second = strstr(output, "bestmove");
    g_assert_nonnull(second);
    assert_contains(second, "info depth 4 score cp -9900 ");
    g_assert_null(strstr(second, "score mate"));
}

static void test_stop(void)
{
    static const char *const searches[] = {"go infinite", ("go movetime " AN_HOUR), "go depth 60",
                                           "go ponder byoyomi 1"};
    g_auto(Program) program = start();
    for (gsize i = 0; i < G_N_ELEMENTS(searches); i++) {
        tell(&program, searches[i]);
        await(&program, "info depth 2 ");
        tell(&program, "isready");
        await(&program, "readyok");
        tell(&program, i == 0 ? "gameover lose" : "position startpos\nstop");
        await(&program, "bestmove ");
    }
    tell(&program, "go perft 20\nstop");
    await(&program, "info string Stopped");
    await(&program, "Nodes searched: 0");
    /* A late stop does not carry over to the next search. */
    tell(&program, "stop\ngo depth 6");
    await(&program, "info depth 6 ");
    await(&program, "bestmove ");
}

static void test_ponder(void)
{
    g_auto(Program) program = start();
    tell(&program, "go ponder btime 0 wtime 0 byoyomi 50");
    await(&program, "info depth 2 ");
    tell(&program, "ponderhit");
    await(&program, "bestmove ");
    tell(&program, "go ponder btime " AN_HOUR "\nponderhit btime 0 wtime 0 byoyomi 50");
    await(&program, "bestmove ");

    /* A search that has nothing left to do still keeps its move. */
    tell(&program, MATE_IN_ONE "\ngo ponder depth 1");
    await(&program, "info depth 1 ");
    tell(&program, "isready");
    await(&program, "readyok");
    tell(&program, "ponderhit");
    await(&program, "bestmove G*1c");
    assert_replies("setoption name USI_Ponder value true\ngo depth 4", " ponder ");
}

/* Returns the nodes that the last search took. */
static guint64 last_nodes(const char *input)
{
    g_autofree char *output = pipe_through(input);
    return g_ascii_strtoull(g_strrstr(output, " nodes ") + strlen(" nodes "), NULL, 10);
}

static void test_table(void)
{
    guint64 fresh = last_nodes("go depth 9");
    g_assert_cmpuint(last_nodes("go depth 9\nisready\nposition startpos\ngo depth 9"), <, fresh);
    g_assert_cmpuint(last_nodes("go depth 9\nusinewgame\ngo depth 9"), ==, fresh);
    assert_replies("setoption name Evaluation value material\ngo depth 1", " score cp 0 ");
}

static void test_repetition_and_long_games(void)
{
    g_autoptr(GString) input = g_string_new("position startpos moves");
    for (guint i = 0; i < 3; i++)
        g_string_append(input, " 5e4d 1a2b 4d5e 2b1a");
    assert_replies(g_string_append(input, "\ngo depth 1")->str, "bestmove resign\n");

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    ShogiGame game = shogi_opening_game();
    g_string_assign(input, "position startpos moves");
    for (guint played = 0; played < 2 * REMEMBERED_MOVES;) {
        ShogiMove move = random_move(&game, random);
        ShogiGame after = game;
        shogi_game_play(&after, move);
        if (after.ending != ENDING_NONE || shogi_in_check(&after.position))
            continue;
        g_autofree char *name = usi_format_move(move);
        g_string_append_printf(input, " %s", name);
        game = after;
        played++;
    }
    g_autofree char *sfen = sfen_format_position(&game.position, 1);
    g_autofree char *direct = g_strdup_printf("position sfen %s\ngo perft 2", sfen);
    g_autofree char *expected = pipe_through(direct);
    g_autofree char *output = pipe_through(g_string_append(input, "\ngo perft 2")->str);
    g_assert_cmpstr(output, ==, expected);
    g_assert_null(strstr(output, "info string"));
}

static void test_bad_positions(void)
{
    static const char *const rows[][2] = {
        {"", "Write: position"},
        {"sfen", "Write: position"},
        {"startpos 5d5c", "Write: position"},
        {"startpos moves 5d5c 5c5b", "Move 2, 5c5b"},
        {"startpos moves \xff\xfe", "Move 1"},
        {"sfen 1B1s1/1g1Bk/P4/4P/Ks1rR b G 1 moves G*1c 1b1a", "Move 2, 1b1a"},
        {"sfen 4k/5/5/5/K3R b - 1", "check"},
        {"sfen 5/5/5/5/K4 b - 1", "king"},
        {"sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1", "9"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *input =
            g_strdup_printf("position startpos\nposition %s\ngo depth 1\n", rows[i][0]);
        g_autofree char *output = pipe_in_locale(input, "ja_JP.UTF-8");
        g_assert_true(g_str_has_prefix(output, "info string "));
        assert_contains(output, rows[i][1]);
        g_assert_true(g_str_has_suffix(output, "\nbestmove resign\n"));
    }
    assert_replies("position x\nposition startpos\ngo perft 1", "Nodes searched: 14\n");
}

static void test_bad_commands(void)
{
    assert_replies("xyzzy\nisready", "info string Unknown command: xyzzy\nreadyok\n");
    assert_replies("go perft\ngo perft 99", "perft needs a depth");
    assert_replies("go depth 1 movetime soon", "movetime needs a whole number\ninfo depth 1 ");
    assert_replies("setoption", "Write: setoption");
    assert_replies("setoption name USI_Hash", "USI_Hash must be");
    assert_replies("setoption name UCI_Variant value chess", "must be minishogi");
}

static double allow(const char *line, Player player)
{
    g_auto(UsiCommand) go = usi_command_read(line);
    return 1000 * usi_clock_allow(&go.limits.clock, player, 0).most;
}

/* The engine takes all that it is allowed, and each move loses some more on its way. */
static void test_clocks(void)
{
    static const guint controls[][3] = {
        {1000, 10, 0}, {60000, 0, 0}, {100, 1000, 0}, {0, 0, 100}, {5000, 0, 1000}};
    const double lag = 5;
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++) {
        double left = controls[i][0];
        for (guint move = 0; move < 60; move++) {
            g_autofree char *go =
                g_strdup_printf("go btime " AN_HOUR " wtime %.0f winc %u byoyomi %u", left,
                                controls[i][1], controls[i][2]);
            double used = allow(go, PLAYER_MIN) + lag;
            g_assert_cmpfloat(used, <, left + controls[i][2]);
            g_assert_cmpfloat(used, >, controls[i][2] / 2.0);
            left = MAX(left - used, 0) + controls[i][1];
        }
    }
    g_assert_cmpfloat_with_epsilon(allow("go movetime 50", PLAYER_MAX), 47.5, 1.5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/usi/handshake", test_handshake);
    g_test_add_func("/usi/perft", test_perft);
    g_test_add_func("/usi/limits", test_limits);
    g_test_add_func("/usi/mates", test_mates);
    g_test_add_func("/usi/false-mate", test_false_mate);
    g_test_add_func("/usi/stop", test_stop);
    g_test_add_func("/usi/ponder", test_ponder);
    g_test_add_func("/usi/table", test_table);
    g_test_add_func("/usi/repetition-and-long-games", test_repetition_and_long_games);
    g_test_add_func("/usi/clocks", test_clocks);
    g_test_add_func("/usi/bad-commands", test_bad_commands);
    g_test_add_func("/usi/bad-positions", test_bad_positions);
    return g_test_run();
}
