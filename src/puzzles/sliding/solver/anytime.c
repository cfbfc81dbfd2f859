/* Closes in on the shortest solution from both sides. It starts from the row-by-row solution. Then,
 * in rounds of growing work, a beam search looks for a shorter one and IDA* raises the lower bound.
 * The rounds do not depend on the clock, so more time can only add rounds. */
#include "puzzles/sliding/solver/board-beam.h"
#include "puzzles/sliding/solver/solvers.h"

#include <glib/gi18n.h>
#include <string.h>

/* A round's work is in expansions of the beam. It grows fourfold up to the usual work, which ends a
 * search that has no time limit, and then twofold. */
#define USUAL_WORK ((guint64)24 << 20)
#define FIRST_WORK (USUAL_WORK >> 10)
#define MOST_WORK (USUAL_WORK << 16)

/* IDA* may finish if the bounds are this close, and then gets most of a round's time. */
#define PROVABLE_GAP 10

/* A larger beam could not be stopped at once. */
#define MOST_WIDTH (1 << 20)
#define MOST_BYTES (512 * MEBIBYTE)

/* Once the beam can grow no wider, each round changes the weights by up to this share. */
#define WEIGHT_NOISE 0.1

typedef struct {
    const Problem *problem;
    const void *start;
    Search *search;
    BoardScore *score;
    GArray *best; /* The shortest solution so far. */
    gsize beam_bytes;
    guint last_width;
    guint variations;
} Anytime;

static guint gap(const Anytime *anytime)
{
    return anytime->best->len - anytime->search->result.lower_bound;
}

static gboolean goes_on(Anytime *anytime)
{
    return gap(anytime) > 0 && search_poll(anytime->search);
}

static void offer(Anytime *anytime, const GArray *moves, const Strategy *finder)
{
    if (moves->len >= anytime->best->len)
        return;
    g_array_append_vals(g_array_set_size(anytime->best, 0), moves->data, moves->len);
    anytime->search->result.strategy = finder;
}

/* Takes a subsearch's counters, and ends the search if it has used all its nodes. */
static void count_work(Search *search, const Search *part)
{
    guint64 limit = search->options.limits.nodes;
    search->result.stats = part->result.stats;
    if (limit > 0 && part->result.stats.expanded >= limit)
        search_hit_limit(search, LIMIT_NODES);
}

/* Completes a path from the start row by row. Returns FALSE if it was stopped. */
static gboolean finish_path(Anytime *anytime, GArray *path)
{
    const StateSpace *space = &anytime->problem->space;
    const SlidingRules *rules = space->rules;
    g_autoptr(Search) part = search_new_subsearch(anytime->search);
    guint8 state[GRID_MAX_CELLS + 1], next[GRID_MAX_CELLS + 1];

    memcpy(state, anytime->start, rules->cells + 1);
    for (guint i = 0; i < path->len; i++) {
        space->apply(rules, state, g_array_index(path, Move, i), next);
        memcpy(state, next, rules->cells + 1);
    }
    strategy_run(&sliding_constructive, anytime->problem, state, part);
    count_work(anytime->search, part);
    for (guint i = 0; i < part->result.moves->len; i++)
        sliding_path_append(path, g_array_index(part->result.moves, Move, i));
    return part->result.status == SEARCH_SOLVED;
}

static void vary_weights(Anytime *anytime)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(++anytime->variations);
    ScoreWeights weights = tuned_score_weights;
    for (guint i = 0; i < WEIGHTS; i++)
        weights.of[i] *= 1 + g_rand_double_range(random, -WEIGHT_NOISE, WEIGHT_NOISE);
    board_score_init(anytime->score, anytime->score->rules, &weights);
}

/* Returns the work that the beam was given, which is less than `work` if memory is short. */
static guint64 run_beam(Anytime *anytime, guint64 work)
{
    Search *search = anytime->search, *part = search_new_subsearch(search);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Move));
    guint length = anytime->best->len;
    gsize board_bytes = board_beam_bytes(anytime->score->rules, length);
    guint64 widest = MIN(MOST_WIDTH, anytime->beam_bytes / board_bytes);
    guint width = (guint)MAX(1, MIN(work / length, widest));

    if (width == anytime->last_width)
        vary_weights(anytime);
    anytime->last_width = width;
    BeamOutcome outcome =
        board_beam_search(part, anytime->score, anytime->start, width, length, path);
    count_work(search, part);
    if (result_lacked_memory(&part->result))
        anytime->beam_bytes = width * board_bytes / 2;
    if (search_poll(search))
        search_free(part);
    else
        search_defer(search, (GDestroyNotify)search_free, part);

    if (outcome == BEAM_SOLVED || (outcome == BEAM_STALLED && finish_path(anytime, path)))
        offer(anytime, path, &sliding_anytime);
    return (guint64)width * length;
}

static void run_idastar(Anytime *anytime, guint64 nodes)
{
    Search *search = anytime->search;
    g_autoptr(Search) part = search_new_subsearch(search);

    search_lower_node_limit(part, search->result.stats.expanded + nodes);
    strategy_run(&sliding_fast_idastar, anytime->problem, anytime->start, part);
    count_work(search, part);
    search->result.lower_bound = MAX(search->result.lower_bound, part->result.lower_bound);
    if (part->result.status == SEARCH_SOLVED)
        offer(anytime, part->result.moves, &sliding_fast_idastar);
}

static void run_round(Anytime *anytime, guint64 work)
{
    guint64 wanted = gap(anytime) <= PROVABLE_GAP ? work / 8 : work;
    guint64 given = run_beam(anytime, wanted);

    /* A beam that cannot grow runs again, so that IDA* does not come to take all the time. */
    for (guint64 done = given; done + given <= wanted && work > USUAL_WORK && goes_on(anytime);
         done += given)
        run_beam(anytime, wanted);
    if (goes_on(anytime))
        run_idastar(anytime, gap(anytime) <= PROVABLE_GAP ? work * 2 : work / 16);
}

/* The first solution is found whatever the limits are. Only Stop or the system can prevent it. */
static void start_row_by_row(Anytime *anytime)
{
    Search *search = anytime->search;
    g_autoptr(Search) first = search_new_subsearch(search);

    search_resume_for_last_resort(first);
    first->result.lower_bound = search->result.lower_bound;
    strategy_run(&sliding_constructive, anytime->problem, anytime->start, first);
    search_end_subsearch(search, first);
    search->result.lower_bound = first->result.lower_bound;
    search->result.strategy = &sliding_constructive;
    search->result.took_over = TRUE;
    if (first->result.status == SEARCH_SOLVED)
        anytime->best = g_array_copy(first->result.moves);
    count_work(search, first);
}

static void run(const Problem *problem, const void *start, Search *search)
{
    SearchResult *result = &search->result;
    const SearchLimits *limits = &search->options.limits;
    Anytime anytime = {problem, start, search, search_scratch(search, sizeof(BoardScore), NULL),
                       .beam_bytes = MIN(MOST_BYTES, search_limits_bytes(limits) / 2)};

    start_row_by_row(&anytime);
    if (anytime.best == NULL)
        return;
    board_score_init(anytime.score, problem->space.rules, &tuned_score_weights);
    for (guint64 work = FIRST_WORK;
         (work <= USUAL_WORK || limits->seconds > 0) && goes_on(&anytime);
         work = MIN(MOST_WORK, work * (work < USUAL_WORK ? 4 : 2)))
        run_round(&anytime, work);

    if (result->status != SEARCH_CANCELLED) {
        search_resume(search);
        g_array_append_vals(result->moves, anytime.best->data, anytime.best->len);
        search_solved(search, gap(&anytime) == 0);
    }
    g_array_unref(anytime.best);
}

const Strategy sliding_anytime = {
    .id = "beam",
    .name = N_("Beam search"),
    .always_solves = TRUE,
    .run = run,
};
