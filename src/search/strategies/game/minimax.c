#include "search/strategies/game/minimax.h"

#include "search/strategy.h"

#include <glib/gi18n.h>
#include <string.h>

/* A node whose moves are being tried. */
typedef struct {
    Ply *ply;
    Player player;
    gsize first, end; /* Where its moves are in `moves`. */
    gsize line;       /* Where its best line starts in `lines`. */
    Move best;
} Node;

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

static guint look_ahead_of(const Minimax *minimax, const Ply *ply)
{
    return minimax->horizon - MIN(ply->depth, minimax->horizon);
}

static void take_value(const Minimax *minimax, const Node *node, Value value)
{
    Ply *ply = node->ply;
    ply->value = value;
    if (minimax->prunes && node->player == PLAYER_MAX)
        ply->alpha = MAX(ply->alpha, value);
    else if (minimax->prunes)
        ply->beta = MIN(ply->beta, value);
}

/* Only a better value replaces the best so far, because one that ties may be only a bound. */
static void try_move(Minimax *minimax, Node *node, Move move)
{
    Search *search = minimax->search;
    Ply *ply = node->ply;
    gsize below = minimax->lines->length;
    Value value = value_after(minimax, ply, move);
    gboolean better = player_prefers(node->player, value, ply->value);

    if (!search_is_running(search) || !better) {
        minimax->lines->length = below;
    } else {
        take_value(minimax, node, value);
        node->best = move;
        adopt_line(minimax->lines, node->line, below, move);
        if (ply->depth == 0 && !search->result.evaluation.known)
            search_suggest(search, move);
    }
    if (search_is_running(search))
        TRACE(search, ply, better ? STEP_TAKE_VALUE : STEP_KEEP_VALUE, ply);
}

/* A skipped move counts as the most that it is assumed to reach. That is never a win or a loss, so
 * a player with a skipped move is never found to be lost. */
static gboolean skip_if_futile(Minimax *minimax, const Node *node, Move move, Value estimate)
{
    const Game *game = minimax->problem->game;
    Ply *ply = node->ply;
    Value limit = node->player == PLAYER_MAX ? ply->alpha : ply->beta;
    if (fabs(limit) >= 1)
        return FALSE;

    Futility futility = {estimate, game->tactics->gain(minimax->rules, ply->state, move),
                         game->tactics->futility_margin, limit};
    Value reach = futility_reach(&futility, node->player);
    if (player_prefers(node->player, reach, limit) ||
        game->tactics->gives_check(minimax->rules, ply->state, move))
        return FALSE;
    if (player_prefers(node->player, reach, ply->value))
        ply->value = reach;
    minimax->estimates++;
    minimax->has_skipped = TRUE;
    TRACE(minimax->search, futile, ply, move, &futility);
    return TRUE;
}

static void try_moves(Minimax *minimax, Node *node)
{
    Search *search = minimax->search;
    const Game *game = minimax->problem->game;
    Ply *ply = node->ply;
    gboolean may_skip = minimax->skips_futile && look_ahead_of(minimax, ply) == 1 &&
                        !game->tactics->in_check(minimax->rules, ply->state);
    Value estimate = may_skip ? game->evaluate(minimax->rules, ply->state) : 0;
    gsize next = node->first;

    for (; next < node->end && ply->alpha < ply->beta && search_is_running(search); next++) {
        Move move = *(Move *)vector_at(minimax->moves, next);
        if (ply->depth == 0)
            search->done = (double)(next - node->first) / (double)(node->end - node->first);
        if (!may_skip || !skip_if_futile(minimax, node, move, estimate))
            try_move(minimax, node, move);
    }
    if (!search_is_running(search))
        return;
    if (minimax->ordering != NULL && ply->alpha >= ply->beta)
        move_ordering_note_cut(minimax->ordering, node->player, node->best,
                               look_ahead_of(minimax, ply));
    if (next < node->end)
        TRACE(search, cut, ply, vector_at(minimax->moves, next), (guint)(node->end - next));
    TRACE(search, ply, STEP_RETURN, ply);
}

/* The next move of the last round's best line, or NULL if the node is not on that line. */
static const Move *move_of_last_line(const Minimax *minimax, const Ply *ply)
{
    const GArray *line = minimax->search->result.moves;
    if (ply->depth >= line->len)
        return NULL;
    for (const Ply *above = ply; above->parent != NULL; above = above->parent)
        if (above->move != g_array_index(line, Move, above->depth - 1))
            return NULL;
    return &g_array_index(line, Move, ply->depth);
}

static void order_moves(Minimax *minimax, const Node *node, const TableEntry *entry)
{
    Move *moves = vector_at(minimax->moves, node->first);
    const Move *best = move_of_last_line(minimax, node->ply);
    if (best == NULL && entry != NULL)
        best = &entry->best;
    FirstReason reason = move_ordering_sort(minimax->ordering, node->ply->state, best, moves,
                                            (guint)(node->end - node->first));
    if (reason != FIRST_UNCHANGED)
        TRACE(minimax->search, order, node->ply, moves[0], reason);
}

/* Lists a node's moves past the end of `moves`, without adding them. Returns how many it has. */
static guint list_moves(Minimax *minimax, const Ply *ply, gboolean only_gains)
{
    const StateSpace *space = &minimax->problem->space;
    Move *moves = vector_reserve(minimax->moves, space->max_moves);
    guint count = moves != NULL ? search_moves(minimax->search, space, ply->state, moves) : 0;
    if (!only_gains)
        return count;

    guint kept = 0;
    for (guint i = 0; i < count; i++)
        if (minimax->problem->game->tactics->gain(minimax->rules, ply->state, moves[i]) > 0)
            moves[kept++] = moves[i];
    return kept;
}

/* Tries the `count` moves that have just been listed, and returns the best. `entry` is the node's
 * in the table, and `estimate` is what standing pat is worth. Either may be NULL. */
static Move expand(Minimax *minimax, Ply *ply, guint count, const TableEntry *entry,
                   const Value *estimate)
{
    Search *search = minimax->search;
    Node node = {ply, minimax->problem->game->to_move(minimax->rules, ply->state),
                 minimax->moves->length, minimax->moves->length + count,
                 .line = minimax->lines->length};

    if (!search_expand(search))
        return 0;
    ply->value = node.player == PLAYER_MAX ? -INFINITY : INFINITY;
    TRACE(search, ply, STEP_EXPAND, ply);
    if (estimate != NULL) {
        take_value(minimax, &node, *estimate);
        minimax->estimates++;
        TRACE(search, ply, STEP_TAKE_ESTIMATE, ply);
    }
    if (minimax->ordering != NULL)
        order_moves(minimax, &node, entry);
    minimax->moves->length = node.end;
    search_count_stored(search, 1);
    try_moves(minimax, &node);
    search_count_stored(search, -1);
    minimax->moves->length = node.first;
    return node.best;
}

static gboolean history_matters(const Minimax *minimax, const Ply *ply, guint moves)
{
    const Game *game = minimax->problem->game;
    return game->history_matters != NULL &&
           game->history_matters(minimax->rules, ply->state, moves);
}

static gboolean recall(Minimax *minimax, Ply *ply, const TableEntry *entry)
{
    Bound bound =
        table_entry_settle(entry, minimax->problem->game, ply, look_ahead_of(minimax, ply));
    if (bound.kind == BOUND_NONE)
        return FALSE;
    ply->value = bound.value;
    minimax->estimates += entry->estimated;
    TRACE(minimax->search, recall, ply, bound.kind, entry->number);
    return TRUE;
}

static BoundKind bound_in_window(Value value, Value alpha, Value beta)
{
    if (value <= alpha)
        return BOUND_AT_MOST;
    return value >= beta ? BOUND_AT_LEAST : BOUND_EXACT;
}

/* A value that depends on the moves before its position is neither stored nor looked up. */
static void expand_with_table(Minimax *minimax, Ply *ply)
{
    guint look_ahead = look_ahead_of(minimax, ply);
    gboolean is_shared = !history_matters(minimax, ply, look_ahead);
    const TableEntry *known = transposition_table_find(minimax->table, ply->state);
    if (known != NULL && is_shared && recall(minimax, ply, known))
        return;

    Value alpha = ply->alpha, beta = ply->beta;
    guint64 estimates = minimax->estimates, repetitions = minimax->repetitions;
    Move best = expand(minimax, ply, list_moves(minimax, ply, FALSE), known, NULL);
    if (!search_is_running(minimax->search))
        return;

    TableEntry entry = {ply->value, best, (guint16)ply->depth, (guint16)look_ahead,
                        .estimated = minimax->estimates != estimates};
    if (is_shared && minimax->repetitions == repetitions)
        entry.bound = (guint8)bound_in_window(ply->value, alpha, beta);
    if (transposition_table_store(minimax->table, ply->state, &entry))
        TRACE(minimax->search, store, ply, entry.number);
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
    minimax->estimates += kind != STEP_READ;
    minimax->search->result.stats.leaves++;
    TRACE(minimax->search, ply, kind, ply);
    return value;
}

/* A player in check tries every move. Any other may stand pat, or try the moves that gain. */
static void quiesce(Minimax *minimax, Ply *ply)
{
    const Game *game = minimax->problem->game;
    if (game->tactics->in_check(minimax->rules, ply->state)) {
        expand(minimax, ply, list_moves(minimax, ply, FALSE), NULL, NULL);
        return;
    }
    Value estimate = game->evaluate(minimax->rules, ply->state);
    if (game->to_move(minimax->rules, ply->state) == PLAYER_MAX ? estimate >= ply->beta
                                                                : estimate <= ply->alpha) {
        read_leaf(minimax, ply, STEP_STAND_PAT, estimate);
        return;
    }
    guint count = list_moves(minimax, ply, TRUE);
    if (count > 0)
        expand(minimax, ply, count, NULL, &estimate);
    else
        read_leaf(minimax, ply, STEP_ESTIMATE, estimate);
}

static Value value_of(Minimax *minimax, Ply *ply)
{
    const Game *game = minimax->problem->game;

    if (problem_is_goal(minimax->problem, ply->state)) {
        minimax->repetitions += history_matters(minimax, ply, 0) != 0;
        return read_leaf(
            minimax, ply, STEP_READ,
            value_delayed(game, game->outcome(minimax->rules, ply->state), ply->depth));
    }
    if (game->can_repeat && repeats_the_path(minimax, ply))
        return read_leaf(minimax, ply, STEP_READ, 0);
    if (ply->depth < minimax->horizon && minimax->table != NULL)
        expand_with_table(minimax, ply);
    else if (ply->depth < minimax->horizon)
        expand(minimax, ply, list_moves(minimax, ply, FALSE), NULL, NULL);
    else if (minimax->quiesces && ply->depth < minimax->horizon + QUIESCENCE_DEPTH)
        quiesce(minimax, ply);
    else if (game->evaluate != NULL)
        read_leaf(minimax, ply, STEP_ESTIMATE, game->evaluate(minimax->rules, ply->state));
    else
        search_hit_limit(minimax->search, LIMIT_DEPTH);
    return ply->value;
}

Minimax minimax_new(Search *search, const Problem *problem, gboolean prunes)
{
    search_expect_branching(search, problem->space.max_moves);
    return (Minimax){search,
                     problem,
                     prunes,
                     .rules = problem->space.rules,
                     .moves = vector_new(search, sizeof(Move)),
                     .lines = vector_new(search, sizeof(Move))};
}

gboolean minimax_search(Minimax *minimax, const void *start, guint depth)
{
    Search *search = minimax->search;
    minimax->horizon = MIN(depth, LONGEST_GAME);
    minimax->estimates = 0;
    minimax->lines->length = 0;
    Value value = value_of(minimax, &(Ply){.state = start, .alpha = -INFINITY, .beta = INFINITY});
    if (!search_is_running(search))
        return FALSE;

    /* No estimate can beat a win, so one that is forced within the horizon is proved. One that
     * quiescence found is certain too, but a quiet move past the horizon might win sooner. */
    gboolean wins = value_wins_within(minimax->problem->game, value, minimax->horizon);
    gboolean proved = minimax->estimates == 0 || (wins && !minimax->has_skipped);
    search->result.evaluation = (Evaluation){TRUE, proved, value, depth};
    if (minimax->lines->length > 0)
        search_suggest_line(search, vector_at(minimax->lines, 0), (guint)minimax->lines->length,
                            search->result.evaluation);
    TRACE(search, best_line, search->result.moves);
    return TRUE;
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const SearchOptions *options = &search->options;
    Minimax minimax = minimax_new(search, problem, search->result.strategy == &strategy_alphabeta);

    TRACE(search, start_game, start, minimax.prunes, INFINITY);
    if (minimax_search(&minimax, start, options->limits_depth ? options->depth : LONGEST_GAME))
        search_solved(search, search->result.evaluation.proved);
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
