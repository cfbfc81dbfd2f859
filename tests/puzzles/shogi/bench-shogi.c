/* Measures the shogi engine, alone or beside another USI program. --help lists the parts.
 * EDAGARI_CLI names our own program. */
#include "bench/scoreboard.h"
#include "puzzles/shogi/notation/sfen.h"
#include "puzzles/shogi/solver/engine.h"

#include <gio/gio.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    OUR_MILLISECONDS = 50,
    PEER_MILLISECONDS = 100,
    OPENING_PLIES = 6,
    MOST_OPENING_POINTS = 250, /* A side that is further ahead than this has the game decided. */
    MOST_GAME_PLIES = REMEMBERED_MOVES,
    TABLE_BYTES = 1 << 20,
    PERFT_7 = 132680617,
};

static char *peer_path;
static int games = 200, first_opening = 1, nodes = 10000;

/* One side of a match. It is either a program or an engine in this process. */
typedef struct {
    const char *name;
    GSubprocess *process;
    GDataInputStream *replies;
    guint milliseconds; /* The program's time for a move. */
    Engine *engine;
    EngineTask task;

    guint moves;
    double used, longest; /* In milliseconds. */
} Side;

G_GNUC_PRINTF(2, 3) static void tell(const Side *side, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    gboolean sent = g_output_stream_vprintf(g_subprocess_get_stdin_pipe(side->process), NULL, NULL,
                                            NULL, format, arguments);
    va_end(arguments);
    if (!sent)
        g_error("%s has stopped reading", side->name);
}

static char *hear(const Side *side)
{
    char *line = g_data_input_stream_read_line(side->replies, NULL, NULL, NULL);
    if (line == NULL)
        g_error("%s has ended", side->name);
    return g_strchomp(line);
}

/* Returns the number that follows the prefix, if any. */
static guint64 await(const Side *side, const char *prefix)
{
    for (;;) {
        g_autofree char *line = hear(side);
        if (g_str_has_prefix(line, prefix))
            return g_ascii_strtoull(line + strlen(prefix), NULL, 10);
    }
}

static Side start_program(const char *name, const char *const *argv, guint milliseconds)
{
    g_autoptr(GError) error = NULL;
    Side side = {name, .milliseconds = milliseconds};
    side.process = g_subprocess_newv(
        argv, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
    if (side.process == NULL)
        g_error("%s", error->message);
    side.replies = g_data_input_stream_new(g_subprocess_get_stdout_pipe(side.process));
    tell(&side, "usi\n");
    await(&side, "usiok");
    tell(&side, "setoption name UCI_Variant value minishogi\nsetoption name Threads value 1\n"
                "isready\n");
    await(&side, "readyok");
    return side;
}

static Side start_ours(void)
{
    const char *path = g_getenv("EDAGARI_CLI");
    if (path == NULL)
        g_error("Set EDAGARI_CLI to the path of edagari-cli");
    return start_program("Edagari", (const char *const[]){path, "usi", NULL}, OUR_MILLISECONDS);
}

static Side start_peer(void)
{
    return start_program("the peer", (const char *const[]){peer_path, NULL}, PEER_MILLISECONDS);
}

static Side start_engine(const char *name, EvaluationKind kind)
{
    return (Side){name, .engine = engine_new(TABLE_BYTES),
                  .task = {shogi_weights(kind), .nodes = (guint64)nodes}};
}

static void side_clear(Side *side)
{
    if (side->engine != NULL) {
        engine_free(side->engine);
        return;
    }
    tell(side, "quit\n");
    g_subprocess_wait(side->process, NULL, NULL);
    g_object_unref(side->replies);
    g_object_unref(side->process);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

static void begin_game(const Side *side)
{
    if (side->engine != NULL) {
        engine_clear(side->engine);
        return;
    }
    tell(side, "usinewgame\nisready\n");
    await(side, "readyok");
}

typedef struct {
    char move[16];
    int mate; /* The plies to the mate that it reports, negative if it loses, or else 0. */
} Reply;

static Reply ask_program(const Side *side, const ShogiGame *game)
{
    g_autofree char *sfen = sfen_format_game(game);
    Reply reply = {0};
    tell(side, "position sfen %s\ngo movetime %u\n", sfen, side->milliseconds);
    for (;;) {
        g_autofree char *line = hear(side);
        const char *mate = strstr(line, " score mate ");
        if (sscanf(line, "bestmove %15s", reply.move) == 1)
            return reply;
        if (strstr(line, " score ") != NULL)
            reply.mate = mate == NULL || strstr(line, "bound") != NULL
                             ? 0
                             : (int)g_ascii_strtoll(mate + strlen(" score mate "), NULL, 10);
    }
}

static Reply ask_engine(const Side *side, const ShogiGame *game)
{
    EngineLine line = engine_think(side->engine, game, &side->task);
    g_autofree char *move = usi_format_move(line.moves[0]);
    Reply reply = {0};
    g_strlcpy(reply.move, move, sizeof reply.move);
    if (ABS(line.score) >= LEAST_MATE_SCORE)
        reply.mate = (line.score > 0 ? SCORE_MATE : -SCORE_MATE) - line.score;
    return reply;
}

static Reply ask(Side *side, const ShogiGame *game)
{
    gint64 started = g_get_monotonic_time();
    Reply reply = (side->engine != NULL ? ask_engine : ask_program)(side, game);
    double used = milliseconds_since(started);
    side->moves++;
    side->used += used;
    side->longest = MAX(side->longest, used);
    return reply;
}

static ShogiMove find_legal_move(const ShogiPosition *position, const char *text)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(position, moves);
    for (guint i = 0; i < count; i++) {
        g_autofree char *name = usi_format_move(moves[i]);
        if (g_str_equal(name, text))
            return moves[i];
    }
    return NO_SHOGI_MOVE;
}

/* The same number always gives the same opening, so a match can be played in parts. */
static ShogiGame make_opening(guint number)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(number);
    g_autoptr(Engine) judge = engine_new(TABLE_BYTES);
    const EngineTask task = {shogi_weights(EVALUATION_MATERIAL), .nodes = 10000};
    const ShogiPosition start = shogi_opening_position();
    for (;;) {
        ShogiGame game = shogi_game_new(&start, 1);
        while (game.length < OPENING_PLIES && game.ending == ENDING_NONE) {
            ShogiMove moves[MOST_SHOGI_MOVES];
            guint count = shogi_list_moves(&game.position, moves);
            shogi_game_play(&game, moves[g_rand_int_range(random, 0, (gint32)count)]);
        }
        if (game.ending == ENDING_NONE &&
            abs(engine_think(judge, &game, &task).score) <= MOST_OPENING_POINTS)
            return game;
    }
}

/* The ways that a game can end continue from those of the rules. */
enum {
    BY_AGREED_MATE = ENDING_PERPETUAL_CHECK + 1,
    BY_RESIGNING,
    BY_ILLEGAL_MOVE,
    BY_LENGTH,
    WAYS
};

static const char *const way_names[WAYS] = {
    [ENDING_CHECKMATE] = "checkmate",          [ENDING_NO_MOVE] = "no move",
    [ENDING_REPETITION] = "repetition",        [ENDING_PERPETUAL_CHECK] = "perpetual check",
    [BY_AGREED_MATE] = "a mate that both saw", [BY_RESIGNING] = "resignation",
    [BY_ILLEGAL_MOVE] = "an illegal move",
};

typedef struct {
    guint way;
    Player loser; /* Unless the way is BY_LENGTH, which is a draw. */
} Result;

static Result play_game(ShogiGame game, Side *const sides[2])
{
    int last_mate = 0;
    begin_game(sides[PLAYER_MAX]);
    begin_game(sides[PLAYER_MIN]);
    while (game.ending == ENDING_NONE && game.length < MOST_GAME_PLIES) {
        Player player = game.position.to_move;
        Reply reply = ask(sides[player], &game);
        ShogiMove move = find_legal_move(&game.position, reply.move);
        if (g_str_equal(reply.move, "resign"))
            return (Result){BY_RESIGNING, player};
        if (move == NO_SHOGI_MOVE) {
            g_autofree char *sfen = sfen_format_position(&game.position, game.length + 1U);
            printf("  %s played the illegal move %s in %s\n", sides[player]->name, reply.move,
                   sfen);
            return (Result){BY_ILLEGAL_MOVE, player};
        }
        if (reply.mate != 0 && last_mate == (reply.mate > 0 ? -1 : 1) - reply.mate)
            return (Result){BY_AGREED_MATE, reply.mate < 0 ? player : other_player(player)};
        last_mate = reply.mate;
        shogi_game_play(&game, move);
    }
    return (Result){game.ending != ENDING_NONE ? game.ending : BY_LENGTH, game.loser};
}

/* All of it is from the first side's point of view. */
typedef struct {
    guint pairs;
    guint pairs_scoring[5]; /* By half points. */
    guint won[WAYS], lost[WAYS], drawn;
} Tally;

static void play_pair(Tally *tally, guint number, Side *first, Side *second)
{
    ShogiGame opening = make_opening(number);
    guint halves = 0;
    for (Player colour = PLAYER_MAX; colour <= PLAYER_MIN; colour++) {
        Side *sides[2];
        sides[colour] = first;
        sides[other_player(colour)] = second;
        Result result = play_game(opening, sides);
        if (result.way == BY_LENGTH) {
            tally->drawn++;
            halves++;
        } else if (result.loser == colour) {
            tally->lost[result.way]++;
        } else {
            tally->won[result.way]++;
            halves += 2;
        }
    }
    tally->pairs++;
    tally->pairs_scoring[halves]++;
}

static double tally_percent(const Tally *tally)
{
    double sum = 0;
    for (guint halves = 0; halves < G_N_ELEMENTS(tally->pairs_scoring); halves++)
        sum += 25.0 * halves * tally->pairs_scoring[halves];
    return sum / tally->pairs;
}

/* The two games of an opening are not independent, so the samples are the pairs. */
static double tally_margin(const Tally *tally)
{
    double squares = 0;
    for (guint halves = 0; halves < G_N_ELEMENTS(tally->pairs_scoring); halves++)
        squares += pow(25.0 * halves - tally_percent(tally), 2) * tally->pairs_scoring[halves];
    return 1.96 * sqrt(squares / (tally->pairs - 1) / tally->pairs);
}

static void print_time(const Side *side)
{
    printf("  %s used %.1f ms a move over %u moves, and %.1f ms at most\n", side->name,
           side->used / side->moves, side->moves, side->longest);
}

/* Returns the first side's share of the points, in per cent. */
static double play_match(Side *first, Side *second)
{
    Tally tally = {0};
    printf("%d games of %s against %s, from opening %d\n", games, first->name, second->name,
           first_opening);
    for (int i = 0; i < games / 2; i++) {
        play_pair(&tally, (guint)(first_opening + i), first, second);
        if (first->process != NULL)
            printf("  after opening %d: %g of %u, %.1f%%\n", first_opening + i,
                   tally_percent(&tally) * tally.pairs / 50, 2 * tally.pairs,
                   tally_percent(&tally));
    }
    print_time(first);
    print_time(second);
    for (guint way = 0; way < WAYS; way++)
        if (tally.won[way] + tally.lost[way] > 0)
            printf("  by %s: won %u, lost %u\n", way_names[way], tally.won[way], tally.lost[way]);
    printf("  drawn at %d plies: %u\n  pairs with 0, 0.5, 1, 1.5 and 2 points:", MOST_GAME_PLIES,
           tally.drawn);
    for (guint halves = 0; halves < G_N_ELEMENTS(tally.pairs_scoring); halves++)
        printf(" %u", tally.pairs_scoring[halves]);
    putchar('\n');
    if (tally.pairs > 1)
        printf("  score: %.1f%% ± %.1f, with 95%% confidence\n", tally_percent(&tally),
               tally_margin(&tally));
    return tally_percent(&tally);
}

static void race_peer(void)
{
    g_auto(Side) ours = start_ours();
    if (peer_path == NULL) {
        for (guint number = 1; number <= 20; number++) {
            ShogiGame opening = make_opening(number);
            ask(&ours, &opening);
        }
        printf("No peer was given, so only the time of “go movetime %d” is measured\n",
               OUR_MILLISECONDS);
        print_time(&ours);
        return;
    }
    g_auto(Side) peer = start_peer();
    score_at_least("Points at 50 ms a move against 100 ms", play_match(&ours, &peer), 50, "%");
}

/* Returns the leaves counted each second. */
static double time_perft(Side side)
{
    gint64 started = g_get_monotonic_time();
    tell(&side, "position startpos\ngo perft 7\n");
    guint64 leaves = await(&side, "Nodes searched:");
    double seconds = milliseconds_since(started) / 1000;
    printf("Perft 7 of %s: %" G_GUINT64_FORMAT " leaves%s in %.2f s, %.1f million a second\n",
           side.name, leaves, leaves == PERFT_7 ? "" : " (not the number of the rules)", seconds,
           (double)leaves / seconds / 1e6);
    side_clear(&side);
    return (double)leaves / seconds;
}

static void race_perft(void)
{
    double ours = time_perft(start_ours());
    if (peer_path != NULL)
        score_at_least("Perft 7, as a multiple of the peer's speed",
                       ours / time_perft(start_peer()), 5, "x");
}

static void race_weights(void)
{
    g_auto(Side) learned = start_engine("the learned weights", EVALUATION_LEARNED);
    g_auto(Side) material = start_engine("material only", EVALUATION_MATERIAL);
    g_autofree char *what = g_strdup_printf("Learned against material, at %d nodes", nodes);
    score_at_least(what, play_match(&learned, &material), 75, "%");
}

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {{"perft", race_perft}, {"weights", race_weights}, {"match", race_peer}};

static gboolean run_named(const char *name)
{
    for (gsize part = 0; part < G_N_ELEMENTS(parts); part++) {
        if (g_str_equal(name, parts[part].name)) {
            parts[part].run();
            return TRUE;
        }
    }
    g_printerr("There is no part “%s”\n", name);
    return FALSE;
}

int main(int argc, char **argv)
{
    const GOptionEntry flags[] = {
        {"peer", 0, 0, G_OPTION_ARG_FILENAME, &peer_path, "Another USI program", "PATH"},
        {"games", 0, 0, G_OPTION_ARG_INT, &games, "The games of a match (200)", "EVEN"},
        {"first", 0, 0, G_OPTION_ARG_INT, &first_opening, "The first opening (1)", "N"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "For each move of the part weights (10000)", "N"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[perft] [weights] [match]");
    g_option_context_add_main_entries(context, flags, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || games < 2 || games % 2 != 0 ||
        nodes < 1) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        g_printerr("%s", help);
        return EXIT_FAILURE;
    }

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (gsize part = 0; argc == 1 && part < G_N_ELEMENTS(parts); part++)
        parts[part].run();
    for (int i = 1; i < argc; i++)
        if (!run_named(argv[i]))
            return EXIT_FAILURE;
    return scoreboard_status();
}
