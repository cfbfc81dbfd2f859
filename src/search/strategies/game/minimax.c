/* Minimax, and the same with alpha-beta pruning. */
#include "search/store/vector.h"
#include "search/strategy.h"
#include "search/trace/pseudocode.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    Search *search;
    const Problem *problem;
    const void *rules;
    gboolean prunes;
    gboolean estimated; /* Some leaf was not the end of a game. */
    Vector *moves;      /* The moves of each node on the path, end to end. */
    Vector *lines;      /* The best line so far from each node on the path, end to end. */
} Minimax;

static Value value_of(Minimax *minimax, Ply *ply);

/* Makes a node's line, at `start`, into `move` followed by its child's line, which is at
 * `below`. */
static void adopt_line(Vector *lines, gsize start, gsize below, Move move)
{
    gsize length = lines->length - below;
    if (vector_reserve(lines, 1) == NULL)
        return;
    memmove(vector_at(lines, start + 1), vector_at(lines, below), length * sizeof(Move));
    *(Move *)vector_at(lines, start) = move;
    lines->length = start + 1 + length;
}

static Value value_after(Minimax *minimax, const Ply *ply, Move move)
{
    const StateSpace *space = &minimax->problem->space;
    void *state = g_alloca(space->state_size);

    space->apply(space->rules, ply->state, move, state);
    minimax->search->result.stats.generated++;
    return value_of(minimax, &(Ply){ply, state, move, ply->depth + 1, ply->alpha, ply->beta, 0});
}

/* Only a better value replaces the best so far, because one that ties may be only a bound. */
static void try_move(Minimax *minimax, Ply *ply, Player player, Move move, gsize line)
{
    gsize below = minimax->lines->length;
    Value value = value_after(minimax, ply, move);
    gboolean better = player_prefers(player, value, ply->value);

    if (!search_is_running(minimax->search) || !better) {
        minimax->lines->length = below;
    } else {
        ply->value = value;
        adopt_line(minimax->lines, line, below, move);
        if (minimax->prunes && player == PLAYER_MAX)
            ply->alpha = MAX(ply->alpha, value);
        else if (minimax->prunes)
            ply->beta = MIN(ply->beta, value);
        if (ply->depth == 0)
            search_suggest(minimax->search, move);
    }
    if (search_is_running(minimax->search))
        TRACE(minimax->search, ply, better ? STEP_TAKE_VALUE : STEP_KEEP_VALUE, ply);
}

static void try_moves(Minimax *minimax, Ply *ply, gsize first, gsize end)
{
    Search *search = minimax->search;
    Player player = minimax->problem->game->to_move(minimax->rules, ply->state);
    gsize line = minimax->lines->length, next = first;

    ply->value = player == PLAYER_MAX ? -INFINITY : INFINITY;
    TRACE(search, ply, STEP_EXPAND, ply);
    for (; next < end && ply->alpha < ply->beta && search_is_running(search); next++) {
        if (ply->depth == 0)
            search->done = (double)(next - first) / (double)(end - first);
        try_move(minimax, ply, player, *(Move *)vector_at(minimax->moves, next), line);
    }
    if (!search_is_running(search))
        return;
    if (next < end)
        TRACE(search, cut, ply, vector_at(minimax->moves, next), (guint)(end - next));
    TRACE(search, ply, STEP_RETURN, ply);
}

static void expand(Minimax *minimax, Ply *ply)
{
    const StateSpace *space = &minimax->problem->space;
    gsize first = minimax->moves->length;
    Move *moves = vector_reserve(minimax->moves, space->max_moves);

    if (moves == NULL || !search_expand(minimax->search))
        return;
    minimax->moves->length += search_moves(minimax->search, space, ply->state, moves);
    search_count_stored(minimax->search, 1);
    try_moves(minimax, ply, first, minimax->moves->length);
    search_count_stored(minimax->search, -1);
    minimax->moves->length = first;
}

static gboolean repeats_the_path(const Minimax *minimax, const Ply *ply)
{
    const StateSpace *space = &minimax->problem->space;
    for (const Ply *above = ply->parent; above != NULL; above = above->parent)
        if (memcmp(above->state, ply->state, space->state_size - space->past_size) == 0)
            return TRUE;
    return FALSE;
}

static Value read_leaf(Minimax *minimax, Ply *ply, StepKind kind, Value value)
{
    ply->value = value;
    minimax->estimated |= kind == STEP_ESTIMATE;
    minimax->search->result.stats.leaves++;
    TRACE(minimax->search, ply, kind, ply);
    return value;
}

static Value value_of(Minimax *minimax, Ply *ply)
{
    const Game *game = minimax->problem->game;

    if (problem_is_goal(minimax->problem, ply->state))
        return read_leaf(
            minimax, ply, STEP_READ,
            value_delayed(game, game->outcome(minimax->rules, ply->state), ply->depth));
    if (game->can_repeat && repeats_the_path(minimax, ply))
        return read_leaf(minimax, ply, STEP_READ, 0);
    if (!options_stop_at_depth(&minimax->search->options, ply->depth) && ply->depth < LONGEST_GAME)
        expand(minimax, ply);
    else if (game->evaluate != NULL)
        read_leaf(minimax, ply, STEP_ESTIMATE, game->evaluate(minimax->rules, ply->state));
    else
        search_hit_limit(minimax->search, LIMIT_DEPTH);
    return ply->value;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    gboolean prunes = search->result.strategy == &strategy_alphabeta;
    Minimax minimax = {search,
                       problem,
                       problem->space.rules,
                       prunes,
                       .moves = vector_new(search, sizeof(Move)),
                       .lines = vector_new(search, sizeof(Move))};

    search_expect_branching(search, problem->space.max_moves);
    TRACE(search, start_game, start, prunes);
    Value value = value_of(&minimax, &(Ply){.state = start, .alpha = -INFINITY, .beta = INFINITY});
    if (!search_is_running(search))
        return;

    /* No estimate can beat a win, so one that is forced within the limit is proved. */
    gboolean proved = !minimax.estimated || value_is_win(problem->game, value);
    guint look_ahead = search->options.limits_depth ? search->options.depth : LONGEST_GAME;
    search->result.evaluation = (Evaluation){TRUE, proved, value, look_ahead};
    g_array_set_size(search->result.moves, 0);
    g_array_append_vals(search->result.moves, minimax.lines->items, (guint)minimax.lines->length);
    TRACE(search, best_line, search->result.moves);
    search_solved(search, proved);
}

const Strategy strategy_minimax = {
    .id = "minimax",
    .name = N_("Minimax"),
    .summary = N_("Reads every leaf, and lets each side choose its best"),
    .kind = KIND_GAME,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_DEPTH,
    .usual_repeats = REPEATS_NONE,
    .pseudocode = &pseudocode_minimax,
    .run = run,
};

const Strategy strategy_alphabeta = {
    .id = "alphabeta",
    .name = N_("Alpha-beta"),
    .summary = N_("Minimax, without the branches that cannot change the value"),
    .kind = KIND_GAME,
    .supported_options = SUPPORTS_ORDER | SUPPORTS_DEPTH,
    .usual_repeats = REPEATS_NONE,
    .pseudocode = &pseudocode_alphabeta,
    .run = run,
};
