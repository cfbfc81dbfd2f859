#include "puzzles/shogi/solver/solver.h"

#include "puzzles/shogi/rules/problem.h"
#include "puzzles/shogi/solver/mate-proof.h"

#include <glib/gi18n.h>

/* It thinks for this long if the options set no limit of time, nodes or depth. */
#define USUAL_SECONDS 3
#define ENGINE_BYTES (32 * MEBIBYTE)
#define PROVER_BYTES (16 * MEBIBYTE)

enum {
    /* After each iteration the prover gets one node for this many of the engine's. */
    ENGINE_NODES_PER_PROVER_NODE = 16,
    /* It gets far more while the engine claims a mate. */
    NODES_FOR_A_CLAIM = 100000,
    /* A search that is limited only by its depth ends with this many of the prover's nodes. */
    LAST_PROVER_NODES = 2000000,
};

typedef struct {
    Search *search;
    ShogiGame game;
    MateProver *prover;
    const Mate *mate;    /* NULL until the prover has run. */
    EngineLine finished; /* Of the last iteration that finished. */
} Solver;

gsize shogi_table_bytes(const Search *search, gsize most)
{
    gsize limit = memory_budget_limit(), used = memory_budget_used();
    gsize unused = limit - MIN(used, limit), allowed = search_limits_bytes(&search->options.limits);
    return MIN(most, MIN(unused, allowed) / 4);
}

/* The engine's line may run on past a repetition that ends the game, so it is cut there. */
static void suggest_line(const Solver *solver, const ShogiMove *line, guint length,
                         Evaluation evaluation)
{
    ShogiGame game = solver->game;
    Move moves[MOST_PLIES];
    guint count = 0;
    for (; count < length && game.ending == ENDING_NONE; count++) {
        moves[count] = line[count];
        shogi_game_play(&game, line[count]);
    }
    search_suggest_line(solver->search, moves, count, evaluation);
}

/* A mate that the engine only claims is given as the greatest estimate. */
static void suggest(const Solver *solver, const EngineLine *line)
{
    const Mate *mate = solver->mate;
    int points = solver->game.position.to_move == PLAYER_MAX ? line->score : -line->score;
    if (mate != NULL && mate->found)
        suggest_line(solver, mate->line, mate->length, mate_evaluation(mate, 0));
    else
        suggest_line(solver, line->moves, line->length,
                     (Evaluation){TRUE, FALSE, value_of_points(points), line->depth});
}

static void prove(Solver *solver, const EngineLine *line, guint64 nodes)
{
    const SearchOptions *options = &solver->search->options;
    solver->mate = mate_prover_run(solver->prover, line->score,
                                   options->limits_depth ? options->depth : MOST_PLIES, nodes);
    suggest(solver, line);
    if (solver->mate->is_quickest)
        search_solved(solver->search, TRUE);
}

static void iteration_ended(const EngineLine *line, void *data)
{
    Solver *solver = data;
    gboolean expects_mate =
        score_is_mate(line->score) || (solver->mate != NULL && solver->mate->found);
    solver->finished = *line;
    suggest(solver, line);
    prove(solver, line,
          expects_mate ? NODES_FOR_A_CLAIM + line->nodes
                       : line->nodes / ENGINE_NODES_PER_PROVER_NODE);
}

static void think(const ShogiRules *rules, const ShogiGame *game, Search *search)
{
    const SearchOptions *options = &search->options;
    Solver solver = {search, *game,
                     .prover = mate_prover_new(search, shogi_table_bytes(search, PROVER_BYTES))};
    g_autoptr(Engine) engine = engine_new(shogi_table_bytes(search, ENGINE_BYTES));
    EngineTask task = {shogi_weights(rules->evaluation), search,
                       .depth = options->limits_depth ? options->depth : 0,
                       .report = iteration_ended, .data = &solver};

    mate_prover_start(solver.prover, game, engine);
    EngineLine line = engine_think(engine, game, &task);
    /* An unfinished iteration has no value, and may know only the first move of its line. */
    if (solver.finished.length > 0)
        line = solver.finished;
    prove(&solver, &line, options->limits_depth ? LAST_PROVER_NODES : G_MAXUINT64);

    /* No search reaches the end of this game, so the estimate is the answer when time is up. */
    if (search->result.limit == LIMIT_TIME) {
        search_resume(search);
        suggest(&solver, &line);
    }
    search_solved(search, solver.mate->is_quickest);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    SearchOptions *options = &search->options;
    ShogiGame game = shogi_game_in_state(start);

    /* With no move to search, alpha-beta gives the outcome or the plain evaluation. */
    if (game.ending != ENDING_NONE || options_stop_at_depth(options, 0)) {
        strategy_run(&strategy_alphabeta, problem, start, search);
        return;
    }
    if (options->limits.seconds == 0 && options->limits.nodes == 0 && !options->limits_depth)
        options->limits.seconds = USUAL_SECONDS;
    think(problem->space.rules, &game, search);
}

const Strategy shogi_automatic = {
    .id = "auto",
    .name = N_("Automatic"),
    .summary = N_("The quickest way to the value and the best move"),
    .kind = KIND_GAME,
    .supported_options = SUPPORTS_DEPTH,
    .run = run,
};
