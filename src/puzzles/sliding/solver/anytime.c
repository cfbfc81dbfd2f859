/* Closes in on the shortest solution from both sides. It starts from the row-by-row solution. Then,
 * in rounds of growing work, beam searches look for a shorter one and IDA* raises the lower bound.
 * The rounds do not depend on the clock, so more time can only add rounds. */
#include "puzzles/sliding/solver/board-beam.h"
#include "puzzles/sliding/solver/solvers.h"

#include <glib/gi18n.h>
#include <string.h>

/* A round's work is in expansions of the beam. It grows fourfold through the usual rounds, which
 * are all that a search without a time limit has, and then twofold. */
#define USUAL_ROUNDS 5
#define MOST_WORK ((guint64)1 << 40)

/* IDA* may finish if the bounds are this close, and then gets most of a round's time. */
#define PROVABLE_GAP 10

/* A larger beam could not be stopped at once. */
#define MOST_WIDTH (1 << 20)
#define MOST_BYTES (256 * MEBIBYTE)

/* A beam that may grow no wider changes its weights by up to this share, to find other paths. */
#define WEIGHT_NOISE 0.1

/* A part of the solution, in tenths, that one beam solves again with a share of a round's work. */
typedef struct {
    guint from, to; /* The beam runs backwards if `from` is the later. */
    guint sixteenths;
} Stretch;

/* A beam makes different mistakes in each direction, and fewer over a shorter distance. Together
 * these do better than one beam with all the work. */
static const Stretch stretches[] = {
    {0, 10, 6}, {10, 0, 6}, {10, 4, 1}, {0, 6, 1}, {8, 2, 1}, {2, 8, 1},
};

typedef struct {
    const Problem *problem;
    const void *start;
    Search *search;
    BoardScore *score;
    GArray *best; /* The shortest solution so far. */
    gsize beam_bytes;
    guint narrowed; /* The number of beams that had less width than their work allowed. */
} Anytime;

static guint gap(const Anytime *anytime)
{
    return anytime->best->len - anytime->search->result.lower_bound;
}

static gboolean goes_on(Anytime *anytime)
{
    return gap(anytime) > 0 && search_poll(anytime->search);
}

/* A solution of the same length is taken too, since it has other stretches to shorten. */
static void offer(Anytime *anytime, const GArray *moves, const Strategy *finder)
{
    if (moves->len < anytime->best->len)
        anytime->search->result.strategy = finder;
    g_array_append_vals(g_array_set_size(anytime->best, 0), moves->data, moves->len);
}

/* Takes a subsearch's counters, and ends the search if it has used all its nodes. */
static void count_work(Search *search, const Search *part)
{
    guint64 limit = search->options.limits.nodes;
    search->result.stats = part->result.stats;
    if (limit > 0 && part->result.stats.expanded >= limit)
        search_hit_limit(search, LIMIT_NODES);
}

static Grid grid_after(const Anytime *anytime, guint moves)
{
    const SlidingRules *rules = anytime->problem->space.rules;
    Grid grid = rules->goal;
    guint blank = ((const guint8 *)anytime->start)[rules->cells];

    memcpy(grid.tiles, anytime->start, rules->cells);
    for (guint i = 0; i < moves; i++) {
        guint cell = rules->neighbour[blank][g_array_index(anytime->best, Move, i)];
        grid_swap(&grid, blank, cell);
        blank = cell;
    }
    return grid;
}

/* `path` leads from the board after `from` moves of the best solution to the board after `to`. */
static void replace_stretch(Anytime *anytime, guint from, guint to, const GArray *path)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));

    g_array_append_vals(moves, anytime->best->data, MIN(from, to));
    for (guint i = 0; i < path->len; i++)
        sliding_path_append(
            moves, from < to ? g_array_index(path, Move, i)
                             : move_reversed(g_array_index(path, Move, path->len - 1 - i)));
    for (guint i = MAX(from, to); i < anytime->best->len; i++)
        sliding_path_append(moves, g_array_index(anytime->best, Move, i));
    offer(anytime, moves, &sliding_anytime);
}

static void vary_weights(ScoreWeights *weights, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (guint i = 0; i < WEIGHTS; i++)
        weights->of[i] *= 1 + g_rand_double_range(random, -WEIGHT_NOISE, WEIGHT_NOISE);
}

static gboolean run_beam(Anytime *anytime, const Position *start, guint length, guint64 work,
                         GArray *path)
{
    Search *search = anytime->search, *part = search_new_subsearch(search);
    ScoreWeights weights = tuned_score_weights;
    gsize board_bytes = board_beam_bytes(sliding_rules(start), length);
    guint64 widest = MIN(MOST_WIDTH, anytime->beam_bytes / board_bytes);
    guint width = (guint)MAX(1, MIN(work / length, widest));

    if (work / length > widest)
        vary_weights(&weights, ++anytime->narrowed);
    board_score_init(anytime->score, sliding_rules(start), &weights);
    gboolean found = board_beam_search(part, anytime->score, start->state, width, length, path);
    count_work(search, part);
    if (result_lacked_memory(&part->result))
        anytime->beam_bytes = width * board_bytes / 2;
    if (search_poll(search))
        search_free(part);
    else
        search_defer(search, (GDestroyNotify)search_free, part);
    return found;
}

static void solve_again(Anytime *anytime, const Stretch *stretch, guint64 work)
{
    guint from = anytime->best->len * stretch->from / 10;
    guint to = anytime->best->len * stretch->to / 10, length = MAX(from, to) - MIN(from, to);
    Grid first = grid_after(anytime, from), last = grid_after(anytime, to);
    g_autoptr(Position) start = sliding_position_new(&first, &last);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Move));

    if (length > 0 && run_beam(anytime, start, length, work / 16 * stretch->sixteenths, path))
        replace_stretch(anytime, from, to, path);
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

/* Returns FALSE if a round with more work would be of no more use. */
static gboolean run_round(Anytime *anytime, guint64 work)
{
    gboolean provable = gap(anytime) <= PROVABLE_GAP;
    guint narrowed = anytime->narrowed;

    for (gsize i = 0; i < G_N_ELEMENTS(stretches) && goes_on(anytime); i++)
        solve_again(anytime, &stretches[i], provable ? work / 8 : work);
    if (goes_on(anytime))
        run_idastar(anytime, provable ? work : work / 16);
    return gap(anytime) <= PROVABLE_GAP || anytime->narrowed == narrowed;
}

/* An expansion takes longer on a larger board. This makes the usual rounds take about as long. */
static guint64 first_work(const SlidingRules *rules)
{
    return 12800000 / (rules->cells + 70);
}

static void run_rounds(Anytime *anytime)
{
    guint64 work = first_work(anytime->problem->space.rules);
    gboolean has_time_limit = anytime->search->options.limits.seconds > 0;

    for (guint round = 1; (round <= USUAL_ROUNDS || has_time_limit) && goes_on(anytime); round++) {
        gboolean can_grow = run_round(anytime, work);
        if (round < USUAL_ROUNDS)
            work *= 4;
        else if (can_grow)
            work = MIN(MOST_WORK, work * 2);
    }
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
    run_rounds(&anytime);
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
