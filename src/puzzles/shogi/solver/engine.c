#include "puzzles/shogi/solver/engine.h"

#include "puzzles/shogi/solver/mating-drop.h"
#include "puzzles/shogi/solver/move-picker.h"
#include "puzzles/shogi/solver/tt.h"

#include <string.h>

enum {
    SCORE_INFINITE = SCORE_MATE + 1,
    NODES_PER_POLL = 1024,
    MOST_DEPTH = 64,
    MOST_QUIETS_PUNISHED = 32,
};

/* What the search keeps for each node on its path. */
typedef struct {
    ShogiPosition position;
    gboolean in_check;
    int estimate;
    guint arrival; /* Of the move that led here, or 0 after a null move. */
    ShogiMove killer;
    guint line_length;
    ShogiMove line[MOST_PLIES];
} Frame;

/* A node looks back as far as its grandparent, so there are two frames before the root. */
enum { ROOT_FRAME = 2 };

struct Engine {
    ShogiTt tt;
    HistoryTables history;
    KeyStack keys;
    Frame frames[ROOT_FRAME + MOST_PLIES + 1];
    CaptureWorths worths;

    const EngineTask *task;
    gint64 started;
    guint64 nodes;
    guint64 nodes_reported;
    guint64 next_poll;
    int root_depth;
    gboolean stopped;
};

Engine *engine_new(gsize table_bytes)
{
    Engine *engine = g_new0(Engine, 1);
    shogi_tt_init(&engine->tt, table_bytes);
    return engine;
}

void engine_free(Engine *engine)
{
    shogi_tt_release(&engine->tt);
    g_free(engine);
}

void engine_clear(Engine *engine)
{
    shogi_tt_clear(&engine->tt);
    memset(&engine->history, 0, sizeof engine->history);
    memset(engine->frames, 0, sizeof engine->frames);
}

static gboolean has_taken(const Engine *engine, double seconds)
{
    return seconds > 0 &&
           (double)(g_get_monotonic_time() - engine->started) >= seconds * G_USEC_PER_SEC;
}

static void poll_limits(Engine *engine)
{
    const EngineTask *task = engine->task;
    guint64 allowed = NODES_PER_POLL;
    if (task->search != NULL) {
        Search *search = task->search;
        SearchStats *stats = &search->result.stats;
        guint64 limit = search->options.limits.nodes;
        stats->expanded += engine->nodes - engine->nodes_reported;
        stats->generated += engine->nodes - engine->nodes_reported;
        engine->nodes_reported = engine->nodes;
        if (limit > 0 && stats->expanded >= limit)
            search_hit_limit(search, LIMIT_NODES);
        else if (limit > 0)
            allowed = MIN(allowed, limit - stats->expanded);
        engine->stopped |= !search_poll(search);
    }
    engine->stopped |= task->nodes > 0 && engine->nodes >= task->nodes;
    engine->next_poll = MIN(engine->nodes + allowed, task->nodes > 0 ? task->nodes : G_MAXUINT64);
}

/* Counts a node. Returns FALSE once the thinking must end. */
static inline gboolean enter_node(Engine *engine, Frame *frame)
{
    frame->line_length = 0;
    if (G_UNLIKELY(engine->nodes >= engine->next_poll))
        poll_limits(engine);
    engine->nodes += !engine->stopped;
    return !engine->stopped;
}

static inline int ply_of(const Engine *engine, const Frame *frame)
{
    return (int)(frame - &engine->frames[ROOT_FRAME]);
}

/* The table counts a mate's plies from its own position, and the search from the root. */
static inline int shift_mate(int score, int plies)
{
    return !score_is_mate(score) ? score : score > 0 ? score + plies : score - plies;
}

static inline int estimate(const Engine *engine, const ShogiPosition *position)
{
    int points = shogi_evaluate(engine->task->weights, position);
    return position->to_move == PLAYER_MAX ? points : -points;
}

static inline void make_child(Frame *frame, ShogiMove move, gboolean gives_check)
{
    Frame *child = frame + 1;
    child->arrival = move_arrival(&frame->position, move);
    child->in_check = gives_check;
    child->position = frame->position;
    shogi_make_move(&child->position, move);
}

static inline void adopt_line(Frame *frame, ShogiMove move)
{
    frame->line[0] = move;
    memcpy(frame->line + 1, frame[1].line, frame[1].line_length * sizeof move);
    frame->line_length = frame[1].line_length + 1;
}

static inline void start_picker(Engine *engine, const Frame *frame, MovePicker *picker,
                                MoveHistory *history, ShogiMove first, gboolean captures_only)
{
    *history =
        move_history(&engine->history, frame->position.to_move, frame->arrival, frame[-1].arrival);
    picker->position = &frame->position;
    picker->worths = &engine->worths;
    picker->history = history;
    picker->first = first;
    picker->killer = frame->killer;
    move_picker_start(picker, captures_only);
}

static gboolean mates_by_drop(Frame *frame)
{
    frame->line[0] = find_mating_drop(&frame->position);
    frame->line_length = frame->line[0] != NO_SHOGI_MOVE;
    return frame->line_length > 0;
}

/* Far below the horizon only recaptures are tried, as captured pieces return and never run out. */
enum { RECAPTURES_ONLY = -4, QUIESCENCE_MARGIN = 150 };

static int quiesce(Engine *engine, Frame *frame, int alpha, int beta, int depth)
{
    const ShogiPosition *position = &frame->position;
    int ply = ply_of(engine, frame), best = ply - SCORE_MATE, standing = best;

    if (!enter_node(engine, frame))
        return 0;
    if (ply >= MOST_PLIES - 1)
        return estimate(engine, position);
    if (!frame->in_check) {
        best = standing = estimate(engine, position);
        if (best >= beta)
            return best;
        if (mates_by_drop(frame))
            return SCORE_MATE - ply - 1;
    }

    MovePicker picker;
    MoveHistory history;
    guint quiet_evasions = 0;
    start_picker(engine, frame, &picker, &history, NO_SHOGI_MOVE, !frame->in_check);
    for (ShogiMove move; best < beta && (move = move_picker_next(&picker)) != NO_SHOGI_MOVE;) {
        gboolean gives_check = shogi_gives_check(position, move);
        if (!frame->in_check) {
            int hope = standing + QUIESCENCE_MARGIN +
                       shogi_material_gain(engine->task->weights, position, move);
            if (depth <= RECAPTURES_ONLY && move_to(move) != frame->arrival % SHOGI_SQUARES)
                continue;
            if (!gives_check && hope <= alpha) {
                best = MAX(best, hope);
                continue;
            }
        }
        if (best > -LEAST_MATE_SCORE &&
            ((frame->in_check && shogi_captured_type(position, move) == NO_PIECE &&
              ++quiet_evasions > 2) ||
             !exchange_wins(&engine->worths, position, move, 0)))
            continue;
        make_child(frame, move, gives_check);
        int score = -quiesce(engine, frame + 1, -beta, -MAX(alpha, best), depth - 1);
        if (score > best && score > alpha)
            adopt_line(frame, move);
        best = MAX(best, score);
    }
    return best;
}

static int search(Engine *engine, Frame *frame, int alpha, int beta, int depth,
                  gboolean expects_cut);

/* A node of the main search, while its moves are tried. */
typedef struct {
    Frame *frame;
    int alpha, beta, depth;
    gboolean is_principal; /* Its window is open, so its line may be the best. */
    gboolean expects_cut;
    gboolean is_improving; /* Its estimate is higher than that of its grandparent. */
    MoveHistory history;
    int tried;
    int best;
    ShogiMove best_move;
} Node;

/* Lets the other side move twice. If that still cannot bring the score under β, no move would. */
static gboolean null_move_cuts(Engine *engine, const Node *node)
{
    Frame *frame = node->frame, *child = frame + 1;
    if (node->depth < 2 || frame->estimate < node->beta || frame->arrival == 0)
        return FALSE;
    child->position = frame->position;
    child->arrival = 0;
    child->in_check = FALSE;
    shogi_pass_turn(&child->position);
    int reduction = 3 + node->depth / 4 + MIN((frame->estimate - node->beta) / 300, 2);
    return -search(engine, child, -node->beta, 1 - node->beta, node->depth - reduction,
                   !node->expects_cut) >= node->beta;
}

/* Whether a move near the leaves is too late in the order, too far below α or too costly to try. */
static gboolean is_futile(const Engine *engine, const Node *node, ShogiMove move, gboolean is_quiet,
                          int reduced_depth)
{
    const Frame *frame = node->frame;
    int depth = node->depth;
    if (!is_quiet)
        return depth <= 6 && !exchange_wins(&engine->worths, &frame->position, move, -450 * depth);
    if (node->tried >= (4 + depth * depth) * (node->is_improving ? 2 : 1))
        return TRUE;
    if (!frame->in_check && reduced_depth <= 5 &&
        frame->estimate + 100 + 135 * reduced_depth <= node->alpha)
        return TRUE;
    return reduced_depth <= 6 && !exchange_wins(&engine->worths, &frame->position, move,
                                                -60 * reduced_depth * reduced_depth);
}

/* Late moves are searched less deeply, by about the product of two logarithms. */
static int late_move_reduction(const Node *node)
{
    static const guint8 logarithms[] = {0,  0,  11, 18, 22, 26, 29, 31, 33, 35, 37,
                                        38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49,
                                        49, 50, 51, 52, 52, 53, 53, 54, 54, 55};
    const int last = G_N_ELEMENTS(logarithms) - 1;
    return (logarithms[MIN(node->depth, last)] * logarithms[MIN(node->tried, last)] + 350) / 560;
}

/* Principal variation search: a later move gets the full depth and window only if it beats α. */
static int search_child(Engine *engine, const Node *node, int depth, int reduction)
{
    Frame *child = node->frame + 1;
    int alpha = node->alpha;
    if (node->tried > 1 || !node->is_principal) {
        int reduced = CLAMP(depth - reduction, MIN(depth, 1), depth);
        int score = reduced < depth ? -search(engine, child, -alpha - 1, -alpha, reduced, TRUE)
                                    : SCORE_INFINITE;
        if (score > alpha)
            score = -search(engine, child, -alpha - 1, -alpha, depth, !node->expects_cut);
        if (score <= alpha || !node->is_principal)
            return score;
    }
    return -search(engine, child, -node->beta, -alpha, depth, FALSE);
}

/* Returns FALSE if the move was skipped. */
static gboolean try_move(Engine *engine, Node *node, ShogiMove move, gboolean is_only_move)
{
    Frame *frame = node->frame;
    const ShogiPosition *position = &frame->position;
    gboolean gives_check = shogi_gives_check(position, move);
    gboolean captures = shogi_captured_type(position, move) != NO_PIECE;
    int ply = ply_of(engine, frame);

    node->tried++;
    int reduction = late_move_reduction(node);
    if (ply > 0 && node->best > -LEAST_MATE_SCORE &&
        is_futile(engine, node, move, !captures && !gives_check,
                  MAX(0, node->depth - 1 - reduction)))
        return FALSE;

    gboolean is_extended =
        ply < 2 * engine->root_depth &&
        (is_only_move || (gives_check && exchange_wins(&engine->worths, position, move, 0)));
    if (captures)
        reduction = reduction / 2;
    else
        reduction += node->expects_cut + !node->is_improving - gives_check - frame->in_check -
                     move_history_score(&node->history, position, move) / (MOST_HISTORY * 3 / 4);
    reduction = node->tried > 1 ? reduction - node->is_principal : 0;

    make_child(frame, move, gives_check);
    __builtin_prefetch(shogi_tt_bucket(&engine->tt, frame[1].position.key));
    int score = search_child(engine, node, node->depth - 1 + is_extended, reduction);
    if (engine->stopped)
        return TRUE;
    node->best = MAX(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = move;
        if (node->is_principal)
            adopt_line(frame, move);
    }
    return TRUE;
}

static void remember_cut_off(const Node *node, const ShogiMove *failed, guint count)
{
    const ShogiPosition *position = &node->frame->position;
    int bonus = MIN(100 * node->depth - 40, 1000);
    if (shogi_captured_type(position, node->best_move) != NO_PIECE)
        return;
    node->frame->killer = node->best_move;
    move_history_reward(&node->history, position, node->best_move, bonus);
    for (guint i = 0; i < count; i++)
        move_history_reward(&node->history, position, failed[i], -bonus);
}

static void try_moves(Engine *engine, Node *node, ShogiMove first)
{
    MovePicker picker;
    ShogiMove failed[MOST_QUIETS_PUNISHED];
    guint failures = 0;

    start_picker(engine, node->frame, &picker, &node->history, first, FALSE);
    for (ShogiMove move; !engine->stopped && (move = move_picker_next(&picker)) != NO_SHOGI_MOVE;) {
        if (!try_move(engine, node, move, picker.count == 1))
            continue;
        if (node->best >= node->beta) {
            remember_cut_off(node, failed, failures);
            return;
        }
        if (shogi_captured_type(picker.position, move) == NO_PIECE &&
            failures < MOST_QUIETS_PUNISHED)
            failed[failures++] = move;
    }
}

/* Whoever would lose by going round again must leave the cycle, so it counts against that player
 * at once. Only the fourth occurrence really ends the game, and so scores as a mate. */
static gboolean score_repetition(const Engine *engine, const Frame *frame, int *score)
{
    Repetition repetition = key_stack_find(&engine->keys, &frame->position, frame->in_check);
    if (!repetition.within_path && repetition.occurrences < LOSING_OCCURRENCE - 1)
        return FALSE;
    int win = repetition.occurrences == LOSING_OCCURRENCE ? SCORE_MATE - ply_of(engine, frame)
                                                          : MOST_POINTS;
    *score = repetition.loser == frame->position.to_move ? -win : win;
    return TRUE;
}

static int search(Engine *engine, Frame *frame, int alpha, int beta, int depth,
                  gboolean expects_cut)
{
    int ply = ply_of(engine, frame), score = 0;
    gboolean is_principal = beta - alpha > 1;
    guint64 key = frame->position.key;

    frame->line_length = 0;
    if (ply > 0 && frame->arrival != 0 && score_repetition(engine, frame, &score))
        return score;
    if (depth <= 0 || ply >= MOST_PLIES - 1)
        return quiesce(engine, frame, alpha, beta, 0);
    if (!enter_node(engine, frame))
        return 0;
    if (alpha >= SCORE_MATE - ply - 1)
        return alpha;

    TtEntry entry = shogi_tt_probe(&engine->tt, key);
    score = shift_mate(entry.score, -ply);
    if (!is_principal && (int)entry.depth >= depth &&
        entry.bound & (score >= beta ? TT_AT_LEAST : TT_AT_MOST))
        return score;
    if (!frame->in_check && entry.bound == TT_EMPTY && mates_by_drop(frame))
        return SCORE_MATE - ply - 1;

    frame->estimate = frame->in_check ? frame[-2].estimate : estimate(engine, &frame->position);
    frame[2].killer = NO_SHOGI_MOVE;
    Node node = {frame,
                 alpha,
                 beta,
                 depth - (depth >= 4 && entry.move == NO_SHOGI_MOVE && ply > 0),
                 is_principal,
                 expects_cut,
                 .is_improving = frame->estimate > frame[-2].estimate,
                 .best = ply - SCORE_MATE};
    gboolean may_prune = !is_principal && !frame->in_check && !score_is_mate(beta);
    if (may_prune && depth <= 6 && frame->estimate - 40 - 135 * (depth - node.is_improving) >= beta)
        return frame->estimate;

    key_stack_push(&engine->keys, key, frame->in_check);
    if (may_prune && null_move_cuts(engine, &node))
        node.best = beta;
    else
        try_moves(engine, &node, entry.move);
    key_stack_pop(&engine->keys);

    TtBound bound = node.best >= beta ? TT_AT_LEAST : node.best > alpha ? TT_EXACT : TT_AT_MOST;
    if (!engine->stopped)
        shogi_tt_store(&engine->tt, key, node.depth, bound, shift_mate(node.best, ply),
                       node.best_move);
    return node.best;
}

static Frame *begin_task(Engine *engine, const EngineTask *task, const ShogiPosition *position)
{
    Frame *root = &engine->frames[ROOT_FRAME];
    engine->task = task;
    engine->worths = capture_worths(task->weights);
    engine->nodes = engine->nodes_reported = engine->next_poll = 0;
    engine->stopped = FALSE;
    root->position = *position;
    root->in_check = shogi_in_check(position);
    return root;
}

static void copy_line(EngineLine *line, const Frame *root)
{
    line->length = root->line_length;
    memcpy(line->moves, root->line, root->line_length * sizeof *root->line);
}

/* An aspiration window: the score is sought near the last one, and further off only on failure. */
static void deepen(Engine *engine, Frame *root, EngineLine *line)
{
    int depth = engine->root_depth = (int)line->depth + 1;
    int width = depth < 4 || score_is_mate(line->score) ? 2 * SCORE_INFINITE : 60;
    int alpha = MAX(line->score - width, -SCORE_INFINITE);
    int beta = MIN(line->score + width, SCORE_INFINITE);

    for (;; width *= 2) {
        int score = search(engine, root, alpha, beta, depth, FALSE);
        /* A move that has beaten α is the best so far, even if the iteration is unfinished. */
        if (root->line_length > 0 && (!engine->stopped || root->line[0] != line->moves[0]))
            copy_line(line, root);
        if (engine->stopped)
            return;
        if (score <= alpha) {
            alpha = MAX(score - width, -SCORE_INFINITE);
        } else if (score >= beta) {
            beta = MIN(score + width, SCORE_INFINITE);
        } else {
            line->score = score;
            line->depth = depth;
            return;
        }
    }
}

static gboolean is_deep_enough(const Engine *engine, const EngineLine *line)
{
    const EngineTask *task = engine->task;
    gboolean is_well_past_mate =
        score_is_mate(line->score) && line->depth > 2 * score_mate_plies(line->score) + 2;
    return line->depth >= (task->depth > 0 ? MIN(task->depth, MOST_DEPTH) : MOST_DEPTH) ||
           is_well_past_mate || has_taken(engine, task->soft_seconds);
}

EngineLine engine_think(Engine *engine, const ShogiGame *game, const EngineTask *task)
{
    Frame *root = begin_task(engine, task, &game->position);
    ShogiMove moves[MOST_SHOGI_MOVES];
    shogi_list_moves(&game->position, moves);
    EngineLine line = {estimate(engine, &game->position), .length = 1, .moves = {moves[0]}};

    engine->started = g_get_monotonic_time();
    engine->tt.age++;
    key_stack_init(&engine->keys, game);
    for (guint i = 0; i < G_N_ELEMENTS(engine->frames); i++)
        engine->frames[i].killer = NO_SHOGI_MOVE;
    do {
        deepen(engine, root, &line);
        line.nodes = engine->nodes;
        if (!engine->stopped && task->report != NULL) {
            /* The report may spend some of the search's nodes, or end it. */
            poll_limits(engine);
            task->report(&line, task->data);
            poll_limits(engine);
        }
    } while (!engine->stopped && !is_deep_enough(engine, &line));
    poll_limits(engine);
    return line;
}

ShogiMove engine_recall_move(const Engine *engine, const ShogiPosition *position)
{
    return shogi_tt_probe(&engine->tt, position->key).move;
}

int engine_quiesce(Engine *engine, const Weights *weights, const ShogiPosition *position,
                   ShogiPosition *leaf)
{
    const EngineTask task = {.weights = weights};
    Frame *root = begin_task(engine, &task, position);
    int score = quiesce(engine, root, -SCORE_INFINITE, SCORE_INFINITE, 0);
    *leaf = *position;
    for (guint i = 0; i < root->line_length; i++)
        shogi_make_move(leaf, root->line[i]);
    engine->task = NULL;
    return score;
}
