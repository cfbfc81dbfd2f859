#include "puzzles/shogi/solver/mate-proof.h"

#include "search/store/vector.h"

#include <string.h>

enum {
    LONGEST_PROOF = MOST_PLIES - 1,
    FEWEST_ENTRIES = 256,
    /* A selective search tries every attacking move only this close to its depth limit. */
    FULL_WIDTH_PLIES = 5,
    /* The engine's count of a mate's plies may be too low by a defence that it pruned. */
    CLAIM_SLACK = 4,
    SHORTEST_CYCLE = 4,
    MOST_SUCCESSES = 1000,
};

/* The first two bounds ignore repetition, and so hold after any history. They are stored and used
 * only where no repetition can end the game in time. Each bound is 0 if nothing is known. */
typedef struct {
    guint64 key;
    guint8 wins_within;
    guint8 resists_for;
    guint8 resists_selection_for; /* A wrong one can only hide a win. */
    ShogiMove move;               /* The last that won for the attacker, or saved the defender. */
} Entry;

typedef struct {
    ShogiPosition position;
    guint ply;
    /* The most that any position has occurred, or 0 if repetition cannot matter from here on. */
    guint most_occurrences;
    gboolean ends_by_repetition;
    Player loser; /* Of that repetition. */
} Node;

struct MateProver {
    Search *search;
    Vector *table;                   /* Its length is a power of two. */
    Squares pinnable[SHOGI_SQUARES]; /* By the king's square. */
    guint16 successes[2][MOVE_CODES];
    ShogiMove killers[MOST_PLIES];

    ShogiGame game;
    const Engine *guide;
    guint ruled_out[2]; /* By Player: the plies within which it cannot win. */
    Mate mate;

    Player attacker;
    gboolean is_selective; /* The attacker tries only checks and suggested moves. */
    guint64 nodes_left;
    gboolean stopped;
    KeyStack keys;
    ShogiMove path[MOST_PLIES];
};

MateProver *mate_prover_new(Search *search, gsize table_bytes)
{
    MateProver *prover = search_scratch(search, sizeof *prover, NULL);
    gsize entries = FEWEST_ENTRIES;
    while (entries * sizeof(Entry) <= table_bytes / 2)
        entries *= 2;
    prover->search = search;
    prover->table = vector_new(search, sizeof(Entry));
    vector_reset(prover->table, entries);
    for (guint king = 0; king < SHOGI_SQUARES; king++)
        for (guint square = 0; square < SHOGI_SQUARES; square++)
            prover->pinnable[king] |= attack_tables.between[king][square];
    return prover;
}

void mate_prover_start(MateProver *prover, const ShogiGame *game, const Engine *guide)
{
    prover->game = *game;
    prover->guide = guide;
    prover->ruled_out[PLAYER_MAX] = prover->ruled_out[PLAYER_MIN] = 0;
    prover->mate = (Mate){0};
    key_stack_init(&prover->keys, game);
}

/* Repetition */

/* For how many plies no position can reach its fourth occurrence. At the soonest, the next move
 * returns to the most repeated one, and the shortest cycles follow. */
static guint plies_without_repetition(const Node *node)
{
    return node->most_occurrences == 0
               ? G_MAXUINT
               : SHORTEST_CYCLE * (LOSING_OCCURRENCE - 1 - node->most_occurrences);
}

/* Call these two around the search of a node's children. */
static void push_node(MateProver *prover, const Node *node)
{
    if (node->most_occurrences > 0)
        key_stack_push(&prover->keys, node->position.key, shogi_in_check(&node->position));
}

static void pop_node(MateProver *prover, const Node *node)
{
    if (node->most_occurrences > 0)
        key_stack_pop(&prover->keys);
}

/* A long game forgets its oldest moves but the key stack does not, so the moves are replayed to see
 * whether the game really ends. */
static void judge_repetition(const MateProver *prover, Node *node)
{
    ShogiGame game = prover->game;
    for (guint i = 0; i < node->ply; i++)
        shogi_game_play(&game, prover->path[i]);
    node->ends_by_repetition = game.ending != ENDING_NONE;
    node->loser = game.loser;
}

static Node node_after(MateProver *prover, const Node *node, ShogiMove move)
{
    Node child = {node->position, node->ply + 1, node->most_occurrences, FALSE, PLAYER_MAX};
    shogi_make_move(&child.position, move);
    prover->path[node->ply] = move;
    if (node->most_occurrences == 0)
        return child;

    guint occurrences =
        key_stack_find(&prover->keys, &child.position, shogi_in_check(&child.position)).occurrences;
    child.most_occurrences = CLAMP(occurrences, node->most_occurrences, LOSING_OCCURRENCE - 1);
    if (occurrences == LOSING_OCCURRENCE)
        judge_repetition(prover, &child);
    return child;
}

/* The last move */

/* Where a move must land to leave the other side without a move, if it gives no check. A piece that
 * can move and cannot be pinned would have to be captured. */
static Squares squares_for_stalemate(const MateProver *prover, const ShogiPosition *position)
{
    Player other = other_player(position->to_move);
    guint king = position->kings[other];
    Squares own = position->owned[other], squares = ALL_SQUARES;

    for (PieceType type = PIECE_SILVER; type <= PIECE_GOLD; type++)
        if (position->hands[other][type] > 0)
            return 0;
    for (Squares pieces = own & ~prover->pinnable[king] & ~square_bit(king); pieces != 0;) {
        guint square = squares_take(&pieces);
        if (piece_attacks(position->squares[square], square, ALL_SQUARES) & ~own)
            squares &= square_bit(square);
    }
    return squares;
}

static gboolean wins_at_once(const MateProver *prover, const ShogiPosition *position)
{
    ShogiMove moves[MOST_SHOGI_MOVES];
    guint count = shogi_list_moves(position, moves);
    Squares quiet = squares_for_stalemate(prover, position);

    for (guint i = 0; i < count; i++) {
        if (!(quiet & square_bit(move_to(moves[i]))) && !shogi_gives_check(position, moves[i]))
            continue;
        ShogiPosition after = shogi_after_move(position, moves[i]);
        if (!shogi_has_moves(&after))
            return TRUE;
    }
    return FALSE;
}

/* The order of moves */

typedef struct {
    guint count;
    guint ranked[MOST_SHOGI_MOVES]; /* Each is its rank times MOVE_CODES, plus the move. */
} MoveList;

/* Checks come early for both sides, as they leave the fewest replies. */
enum { RANK_CAPTURE = 2000, RANK_KILLER = 3000, RANK_CHECK = 6000, RANK_SUGGESTED = 12000 };

static guint64 table_key(const MateProver *prover, const Node *node)
{
    return prover->attacker == PLAYER_MAX ? node->position.key : ~node->position.key;
}

static Entry *find_slot(const MateProver *prover, guint64 key)
{
    return vector_at(prover->table, key & (prover->table->length - 1));
}

static Entry look_up(const MateProver *prover, const Node *node)
{
    guint64 key = table_key(prover, node);
    const Entry *slot = find_slot(prover, key);
    return slot->key == key ? *slot : (Entry){.key = key};
}

static void list_moves(const MateProver *prover, const Node *node, gboolean selects, MoveList *list)
{
    const ShogiPosition *position = &node->position;
    ShogiMove moves[MOST_SHOGI_MOVES], stored = look_up(prover, node).move;
    ShogiMove guided = prover->is_selective && prover->guide != NULL
                           ? engine_recall_move(prover->guide, position)
                           : NO_SHOGI_MOVE;
    guint count = shogi_list_moves(position, moves);

    list->count = 0;
    for (guint i = 0; i < count; i++) {
        ShogiMove move = moves[i];
        guint rank = prover->successes[position->to_move][move];
        rank += move == stored ? 2 * RANK_SUGGESTED : move == guided ? RANK_SUGGESTED : 0;
        rank += shogi_gives_check(position, move) ? RANK_CHECK : 0;
        if (selects && rank < RANK_CHECK)
            continue;
        rank += move == prover->killers[node->ply] ? RANK_KILLER : 0;
        rank += shogi_captured_type(position, move) != NO_PIECE ? RANK_CAPTURE : 0;
        list->ranked[list->count++] = rank * MOVE_CODES + move;
    }
}

static ShogiMove take_move(MoveList *list)
{
    guint best = 0;
    for (guint i = 1; i < list->count; i++)
        if (list->ranked[i] > list->ranked[best])
            best = i;
    ShogiMove move = list->ranked[best] % MOVE_CODES;
    list->ranked[best] = list->ranked[--list->count];
    return move;
}

static void reward_move(MateProver *prover, const Node *node, ShogiMove move)
{
    guint16 *successes = prover->successes[node->position.to_move];
    prover->killers[node->ply] = move;
    if (++successes[move] == MOST_SUCCESSES)
        for (guint i = 0; i < MOVE_CODES; i++)
            successes[i] /= 2;
}

/* The search */

static gboolean wins_within(MateProver *prover, Node node, guint plies);

static gboolean attacks(const MateProver *prover, const Node *node)
{
    return node->position.to_move == prover->attacker;
}

static gboolean is_selective(const MateProver *prover, guint plies)
{
    return prover->is_selective && plies > FULL_WIDTH_PLIES;
}

/* Finds a move that wins within `plies` for the attacker, or that lasts longer for the defender.
 * Gives NO_SHOGI_MOVE if there is none. The result means nothing once the prover has stopped. */
static ShogiMove find_good_move(MateProver *prover, const Node *node, guint plies)
{
    gboolean is_attack = attacks(prover, node);
    ShogiMove good = NO_SHOGI_MOVE;
    MoveList list;

    list_moves(prover, node, is_attack && is_selective(prover, plies), &list);
    push_node(prover, node);
    while (list.count > 0 && good == NO_SHOGI_MOVE && !prover->stopped) {
        ShogiMove move = take_move(&list);
        if (wins_within(prover, node_after(prover, node, move), plies - 1) == is_attack)
            good = move;
    }
    pop_node(prover, node);
    return good;
}

static void remember(MateProver *prover, const Node *node, guint plies, gboolean wins,
                     ShogiMove good)
{
    Entry entry = look_up(prover, node);
    if (good != NO_SHOGI_MOVE) {
        entry.move = good;
        reward_move(prover, node, good);
    }
    if (!wins && is_selective(prover, plies))
        entry.resists_selection_for = (guint8)plies;
    else if (node->most_occurrences == 0 && wins)
        entry.wins_within = (guint8)plies;
    else if (node->most_occurrences == 0)
        entry.resists_for = (guint8)plies;
    *find_slot(prover, entry.key) = entry;
}

static gboolean expand(MateProver *prover)
{
    prover->stopped |= prover->nodes_left == 0 || !search_expand(prover->search);
    if (prover->stopped)
        return FALSE;
    prover->nodes_left--;
    prover->search->result.stats.generated++;
    return TRUE;
}

static gboolean wins_within(MateProver *prover, Node node, guint plies)
{
    gboolean is_attack = attacks(prover, &node);
    guint safe_plies = plies_without_repetition(&node);

    if (node.ends_by_repetition)
        return node.loser != prover->attacker;
    if (plies <= safe_plies) {
        /* Without repetition, only the attacker's own move can win. */
        node.most_occurrences = 0;
        plies -= plies > 0 && plies % 2 != (guint)is_attack;
    }
    if (plies == 0)
        return !is_attack && !shogi_has_moves(&node.position);
    if (!expand(prover))
        return FALSE;
    if (plies == 1 && node.most_occurrences == 0)
        return wins_at_once(prover, &node.position);

    Entry entry = look_up(prover, &node);
    if (entry.wins_within > 0 && entry.wins_within <= MIN(plies, safe_plies))
        return TRUE;
    if ((node.most_occurrences == 0 && entry.resists_for >= plies) ||
        (is_selective(prover, plies) && entry.resists_selection_for >= plies))
        return FALSE;
    /* Most defences lose much sooner than the best one, and a shallow search shows it cheaply. */
    if (is_attack && plies > 2 &&
        wins_within(prover, node, is_selective(prover, plies) ? FULL_WIDTH_PLIES - 2 : plies - 2))
        return TRUE;

    ShogiMove good = find_good_move(prover, &node, plies);
    gboolean wins = (good != NO_SHOGI_MOVE) == is_attack;
    if (!prover->stopped)
        remember(prover, &node, plies, wins, good);
    return wins;
}

/* The line */

static Node root_node(const MateProver *prover)
{
    return (Node){prover->game.position, .most_occurrences = prover->game.most_occurrences};
}

/* Chooses the next move of a won game, and lowers `plies` if a short win is in sight. */
static ShogiMove choose_move(MateProver *prover, const Node *node, guint *plies)
{
    for (guint fewer = 1; prover->is_selective && fewer < MIN(*plies, FULL_WIDTH_PLIES); fewer++)
        if (wins_within(prover, *node, fewer))
            *plies = fewer;
    if (attacks(prover, node))
        return find_good_move(prover, node, *plies);

    /* The slowest loss is one that outlasts a search of one ply less. */
    guint outlasted = prover->is_selective ? MIN(*plies, FULL_WIDTH_PLIES) - 1 : *plies - 1;
    if (outlasted > 0)
        return find_good_move(prover, node, outlasted);
    MoveList list;
    list_moves(prover, node, FALSE, &list);
    return take_move(&list);
}

/* Records a win that has just been shown, unless the prover stops before its line is complete. */
static void record_mate(MateProver *prover, guint plies)
{
    Mate mate = {TRUE, !prover->is_selective, prover->attacker, .plies = plies};
    Node node = root_node(prover);

    for (; !node.ends_by_repetition && shogi_has_moves(&node.position); plies--) {
        ShogiMove move = choose_move(prover, &node, &plies);
        if (prover->stopped || move == NO_SHOGI_MOVE) {
            mate.found = FALSE;
            break;
        }
        mate.line[mate.length++] = move;
        push_node(prover, &node);
        node = node_after(prover, &node, move);
    }
    while (prover->keys.length > prover->keys.root)
        key_stack_pop(&prover->keys);
    if (mate.found)
        prover->mate = mate;
}

/* Returns whether the attacker wins. Unless `selective`, every shorter win must have been ruled
 * out, because a win is then recorded as the quickest. */
static gboolean try_to_win(MateProver *prover, Player attacker, guint plies, gboolean selective)
{
    prover->attacker = attacker;
    prover->is_selective = selective;
    if (!wins_within(prover, root_node(prover), plies) || prover->stopped)
        return FALSE;
    record_mate(prover, plies);
    return TRUE;
}

static void check_claim(MateProver *prover, Player claimant, guint plies)
{
    guint most = prover->mate.found ? prover->mate.plies - 1 : LONGEST_PROOF;
    most = MIN(most, plies + CLAIM_SLACK);
    while (plies <= most && !prover->stopped && !try_to_win(prover, claimant, plies, TRUE))
        plies += 2;
}

/* Looks one ply further for the player's win, unless that would pass `most_plies`. */
static gboolean deepen(MateProver *prover, Player player, guint most_plies)
{
    guint plies = prover->ruled_out[player] + 1;
    if (plies > most_plies || try_to_win(prover, player, plies, FALSE) || prover->stopped)
        return FALSE;
    prover->ruled_out[player] = plies;
    return TRUE;
}

static void allow_nodes(MateProver *prover, guint64 nodes)
{
    prover->nodes_left = nodes;
    prover->stopped = !search_is_running(prover->search);
}

const Mate *mate_prover_run(MateProver *prover, int score, guint plies, guint64 nodes)
{
    const Mate *mate = &prover->mate;
    Player mover = prover->game.position.to_move;
    Player favourite = score > 0 ? mover : other_player(mover);

    if (mate->is_quickest || !search_is_running(prover->search))
        return mate;
    allow_nodes(prover, nodes / 2);
    if (score_is_mate(score))
        check_claim(prover, favourite, score_mate_plies(score));
    allow_nodes(prover, prover->nodes_left + nodes / 2);

    for (Player player = favourite;;) {
        if (mate->found)
            player = mate->winner;
        else if (prover->ruled_out[other_player(player)] < prover->ruled_out[player])
            player = other_player(player);
        if (!deepen(prover, player, mate->found ? mate->plies : MIN(plies, LONGEST_PROOF)))
            return mate;
    }
}
