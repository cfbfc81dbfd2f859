#include "puzzles/shogi/usi/job.h"

#include "puzzles/shogi/notation/sfen.h"
#include "puzzles/shogi/solver/mate-proof.h"
#include "puzzles/shogi/solver/solver.h"
#include "puzzles/shogi/usi/perft.h"
#include "puzzles/shogi/usi/reply.h"

#define PROVER_BYTES MEBIBYTE

enum {
    LAST_RESORT_NODES = 1000,
    LEAST_PROVER_NODES = 2000, /* It also gets as many as the engine has used. */
    ONLY_MOVE_DEPTH = 4,       /* It is enough for a score, and for a move to ponder on. */
};

struct UsiJob {
    /* These do not change once the thread has started. */
    UsiSetup setup;
    UsiLimits limits;
    gboolean is_perft;
    guint perft_depth;
    gint64 started;
    GThread *thread;

    SearchMonitor monitor;
    GMutex lock;
    GCond released;
    gboolean is_held; /* Only the caller's thread writes it, and it does so under the lock. */
};

static void count_leaves(const UsiJob *job)
{
    const ShogiPosition *position = &job->setup.game.position;
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = job->perft_depth > 0 ? shogi_list_moves(position, moves) : 0;
    guint64 total = job->perft_depth == 0;

    for (guint i = 0; i < count; i++) {
        ShogiPosition after = shogi_after_move(position, moves[i]);
        guint64 leaves = shogi_perft(&after, job->perft_depth - 1, &job->monitor);
        if (job->monitor.cancelled) {
            usi_reply_note("Stopped: the total covers only the moves that are listed");
            break;
        }
        g_autofree char *name = usi_format_move(moves[i]);
        usi_reply("%s: %" G_GUINT64_FORMAT, name, leaves);
        total += leaves;
    }
    usi_reply("\nNodes searched: %" G_GUINT64_FORMAT, total);
}

typedef struct {
    const UsiJob *job;
    Search *search;
    MateProver *prover; /* NULL until the engine claims a mate. */
    guint64 nodes_reported;
} Reporter;

/* The engine's mate can be false, as its table keeps scores that depended on a repetition. One that
 * the prover does not confirm becomes the greatest estimate. */
static int confirm_mate(Reporter *reporter, const EngineLine *line)
{
    const UsiSetup *setup = &reporter->job->setup;
    if (reporter->prover == NULL) {
        reporter->prover =
            mate_prover_new(reporter->search, shogi_table_bytes(reporter->search, PROVER_BYTES));
        mate_prover_start(reporter->prover, &setup->game, setup->engine);
    }
    const Mate *mate =
        mate_prover_run(reporter->prover, line->score, 0, LEAST_PROVER_NODES + line->nodes);
    if (!mate->found)
        return CLAMP(line->score, -MOST_POINTS, MOST_POINTS);
    int win = SCORE_MATE - (int)mate->plies;
    return mate->winner == setup->game.position.to_move ? win : -win;
}

static void report(const EngineLine *line, void *data)
{
    Reporter *reporter = data;
    if (line->nodes == reporter->nodes_reported)
        return;
    EngineLine sent = *line;
    if (score_is_mate(line->score))
        sent.score = confirm_mate(reporter, line);
    usi_reply_info(&sent, g_get_monotonic_time() - reporter->job->started);
    reporter->nodes_reported = line->nodes;
}

static EngineLine think(UsiJob *job)
{
    const UsiSetup *setup = &job->setup;
    const UsiLimits *limits = &job->limits;
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, &job->monitor);
    Reporter reporter = {job, search, NULL, 0};
    EngineTask task = {shogi_weights(setup->evaluation),
                       search,
                       (guint)MIN(limits->depth, MOST_PLIES),
                       limits->nodes,
                       .report = report,
                       .data = &reporter};

    if (!limits->is_pondering) {
        double spent = (double)(g_get_monotonic_time() - job->started) / G_USEC_PER_SEC;
        Allowance allowed = usi_clock_allow(&limits->clock, setup->game.position.to_move, spent);
        /* The limit is the search's, so that it stops the prover too. */
        search->options.limits.seconds = allowed.most;
        task.soft_seconds = allowed.soft;
        if (limits->clock.has_clocks && task.depth == 0 &&
            shogi_count_moves(&setup->game.position) == 1)
            task.depth = ONLY_MOVE_DEPTH;
    }
    EngineLine line = engine_think(setup->engine, &setup->game, &task);
    /* A search that was stopped at once has only the first move of the list to offer. */
    if (line.depth == 0 && limits->nodes == 0)
        line = engine_think(setup->engine, &setup->game,
                            &(EngineTask){task.weights, .depth = 1, .nodes = LAST_RESORT_NODES});
    report(&line, &reporter);
    return line;
}

static void choose_move(UsiJob *job)
{
    gboolean can_move = job->setup.has_game && job->setup.game.ending == ENDING_NONE;
    EngineLine line = can_move ? think(job) : (EngineLine){0};

    g_mutex_lock(&job->lock);
    while (job->is_held)
        g_cond_wait(&job->released, &job->lock);
    g_mutex_unlock(&job->lock);
    if (can_move)
        usi_reply_best_move(&line, job->setup.names_ponder_move);
    else
        usi_reply("bestmove resign");
}

static void *run(void *data)
{
    UsiJob *job = data;
    if (!job->setup.has_game)
        usi_reply_note("There is no position, because the last one was refused");
    if (!job->is_perft)
        choose_move(job);
    else if (job->setup.has_game)
        count_leaves(job);
    else
        usi_reply("Nodes searched: 0");
    job->setup.finished(job->setup.data);
    return NULL;
}

UsiJob *usi_job_start(const UsiSetup *setup, const UsiCommand *go, gint64 started)
{
    UsiJob *job = g_new0(UsiJob, 1);
    job->setup = *setup;
    job->limits = go->limits;
    job->is_perft = go->verb == USI_GO_PERFT;
    job->perft_depth = (guint)go->value;
    job->started = started;
    job->is_held = go->limits.is_infinite || go->limits.is_pondering;
    g_mutex_init(&job->lock);
    g_cond_init(&job->released);
    job->thread = g_thread_new("go", run, job);
    return job;
}

void usi_job_free(UsiJob *job)
{
    g_thread_join(job->thread);
    g_cond_clear(&job->released);
    g_mutex_clear(&job->lock);
    g_free(job);
}

gboolean usi_job_is_held(const UsiJob *job)
{
    return job->is_held;
}

gboolean usi_job_is_pondering(const UsiJob *job)
{
    return job->is_held && !job->limits.is_infinite;
}

gboolean usi_job_is_perft(const UsiJob *job)
{
    return job->is_perft;
}

static void release(UsiJob *job)
{
    g_mutex_lock(&job->lock);
    job->is_held = FALSE;
    g_cond_signal(&job->released);
    g_mutex_unlock(&job->lock);
}

void usi_job_stop(UsiJob *job)
{
    job->monitor.cancelled = TRUE;
    release(job);
}

double usi_job_ponder_hit(UsiJob *job, const UsiClock *clock)
{
    gboolean has_times = clock->has_clocks || clock->has_move_time;
    Allowance allowed = usi_clock_allow(has_times ? clock : &job->limits.clock,
                                        job->setup.game.position.to_move, 0);
    release(job);
    return allowed.soft > 0 ? allowed.soft : allowed.most;
}
