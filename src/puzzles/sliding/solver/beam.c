/* Each step tries every move on every board, and keeps those with the lowest scores. A score adds
 * up the moves made, the moves that the subgoal still needs, and all the tiles' distances. So of
 * the many ways to place one tile, those survive that also bring the others nearer to their
 * goals. */
#include "puzzles/sliding/solver/beam.h"

#include "search/store/vector.h"

#include <string.h>

enum { WIDTH = 128, STAY = DIRECTIONS, SCORE_RANGE = 256, SEEN_BITS = 11 };
G_STATIC_ASSERT(WIDTH <= G_MAXUINT8 + 1);

/* These were tuned on random boards. A subgoal may take SPARE_STEPS more than it needs. */
enum { MOVE_SCORE = 8, SUBGOAL_SCORE = 6, STEP_SCORE = 8, SPARE_STEPS = 10 };

typedef struct {
    guint8 state[GRID_MAX_CELLS + 1];
    AbstractState at;
    guint8 came_from;
    guint8 moves_left; /* To reach the subgoal. */
    int score;         /* Not counting `moves_left`. */
    guint32 hash;
} Board;

/* How a board follows from one of the previous step. */
typedef struct {
    guint8 parent;
    guint8 move; /* Or STAY. */
} Link;

typedef struct {
    Link link;
    guint8 moves_left;
    int score; /* Counting `moves_left`. */
} Candidate;

struct Beam {
    Search *search;
    const SlidingRules *rules;
    Board *boards, *next;
    guint size;
    Vector *links; /* WIDTH for each step. */
    Board storage[2][WIDTH];
    Candidate candidates[WIDTH * DIRECTIONS], ranked[WIDTH * DIRECTIONS];
    guint count; /* Of candidates. */
};

Beam *beam_new(Search *search, const SlidingRules *rules, const void *start)
{
    Beam *beam = search_scratch(search, sizeof(Beam), NULL);
    beam->search = search;
    beam->rules = rules;
    beam->boards = beam->storage[0];
    beam->next = beam->storage[1];
    beam->size = 1;
    beam->links = vector_new(search, WIDTH * sizeof(Link));
    memcpy(beam->boards->state, start, rules->cells + 1);
    beam->boards->came_from = NO_CELL;
    search_count_stored(search, WIDTH);
    return beam;
}

/* A distant tile's steps count for more, so that no tile is left far behind. */
static int score_of_tile(const SlidingRules *rules, guint tile, guint cell)
{
    int steps = rules->distance[tile][cell];
    return steps * (STEP_SCORE + steps);
}

static guint32 hash_of_tile(guint tile, guint cell)
{
    guint32 mixed = (tile * GRID_MAX_CELLS + cell) * 0x9e3779b1;
    return (mixed ^ mixed >> 15) * 0x85ebca6b;
}

static void propose(Beam *beam, guint parent, Move move, guint moves_left, int score)
{
    beam->candidates[beam->count++] = (Candidate){{(guint8)parent, (guint8)move},
                                                  (guint8)moves_left,
                                                  score + SUBGOAL_SCORE * (int)moves_left};
}

/* If `greedy`, it takes only moves that near the subgoal, which guarantees that it is reached. */
static void propose_moves(Beam *beam, const DistanceTable *table, guint parent, gboolean greedy)
{
    const SlidingRules *rules = beam->rules;
    const Board *board = &beam->boards[parent];

    for (Move move = 0; move < DIRECTIONS; move++) {
        guint8 cell = rules->neighbour[board->at.blank][move];
        if (cell == NO_CELL || (cell == board->came_from && !greedy))
            continue;
        guint moves_left = distance_table_get(table, abstract_state_after(board->at, cell));
        guint tile = board->state[cell];
        if (moves_left < (greedy ? board->moves_left : UNREACHABLE))
            propose(beam, parent, move, moves_left,
                    board->score + MOVE_SCORE + score_of_tile(rules, tile, board->at.blank) -
                        score_of_tile(rules, tile, cell));
    }
}

static void propose_all(Beam *beam, const DistanceTable *table, gboolean greedy)
{
    beam->count = 0;
    for (guint parent = 0; parent < beam->size; parent++) {
        if (beam->boards[parent].moves_left == 0)
            propose(beam, parent, STAY, 0, beam->boards[parent].score);
        else if (search_expand(beam->search))
            propose_moves(beam, table, parent, greedy);
    }
    beam->search->result.stats.generated += beam->count;
}

static guint bucket_of(const Candidate *candidate, int least)
{
    return MIN(candidate->score - least, SCORE_RANGE - 1);
}

/* A counting sort. Scores far above the least count as equal. */
static void rank(Beam *beam)
{
    guint16 starts[SCORE_RANGE + 1] = {0};
    int least = G_MAXINT;

    for (guint i = 0; i < beam->count; i++)
        least = MIN(least, beam->candidates[i].score);
    for (guint i = 0; i < beam->count; i++)
        starts[bucket_of(&beam->candidates[i], least) + 1]++;
    for (guint bucket = 1; bucket < SCORE_RANGE; bucket++)
        starts[bucket] += starts[bucket - 1];
    for (guint i = 0; i < beam->count; i++)
        beam->ranked[starts[bucket_of(&beam->candidates[i], least)]++] = beam->candidates[i];
}

static void make_child(const Beam *beam, const Candidate *candidate, Board *board)
{
    const Board *parent = &beam->boards[candidate->link.parent];
    *board = *parent;
    if (candidate->link.move == STAY)
        return;

    guint8 blank = parent->at.blank, cell = beam->rules->neighbour[blank][candidate->link.move];
    guint8 tile = parent->state[cell];
    board->state[blank] = tile;
    board->state[cell] = BLANK;
    board->state[beam->rules->cells] = cell;
    board->at = abstract_state_after(parent->at, cell);
    board->came_from = blank;
    board->moves_left = candidate->moves_left;
    board->score = candidate->score - SUBGOAL_SCORE * candidate->moves_left;
    board->hash = parent->hash ^ hash_of_tile(tile, cell) ^ hash_of_tile(tile, blank);
}

/* Duplicates are found by hash alone, since a false match only loses one board. */
static void keep_best(Beam *beam, Link *links)
{
    guint32 seen[1 << SEEN_BITS] = {0};
    Board *kept = beam->next;
    guint size = 0;

    for (guint i = 0; i < beam->count && size < WIDTH; i++) {
        make_child(beam, &beam->ranked[i], &kept[size]);
        guint32 *slot = &seen[kept[size].hash >> (32 - SEEN_BITS)], mark = kept[size].hash | 1;
        links[size] = beam->ranked[i].link;
        size += *slot != mark;
        *slot = mark;
    }
    beam->next = beam->boards;
    beam->boards = kept;
    beam->size = size;
}

/* Looks up each board's distance to the subgoal, and returns the greatest. */
static guint look_up_boards(Beam *beam, const DistanceTable *table)
{
    guint cells = beam->rules->cells, most = 0;
    for (Board *board = beam->boards; board < beam->boards + beam->size; board++) {
        board->at.blank = board->state[cells];
        for (guint i = 0; i < G_N_ELEMENTS(table->tracked); i++)
            board->at.tiles[i] =
                (guint8)((guint8 *)memchr(board->state, table->tracked[i], cells) - board->state);
        board->moves_left = (guint8)distance_table_get(table, board->at);
        board->came_from = NO_CELL;
        most = MAX(most, board->moves_left);
    }
    return most;
}

static gboolean all_have_finished(const Beam *beam)
{
    for (guint i = 0; i < beam->size; i++)
        if (beam->boards[i].moves_left > 0)
            return FALSE;
    return TRUE;
}

void beam_solve_subgoal(Beam *beam, const DistanceTable *table)
{
    guint greedy_from = look_up_boards(beam, table) + SPARE_STEPS;
    for (guint step = 0; search_is_running(beam->search) && !all_have_finished(beam); step++) {
        Link *links = vector_push(beam->links);
        if (links == NULL)
            return;
        propose_all(beam, table, step >= greedy_from);
        if (beam->count == 0)
            propose_all(beam, table, TRUE); /* Every board is in a dead end. */
        rank(beam);
        keep_best(beam, links);
    }
}

guint beam_size(const Beam *beam)
{
    return beam->size;
}

const void *beam_state(const Beam *beam, guint board)
{
    return beam->boards[board].state;
}

GArray *beam_path(const Beam *beam, guint board)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
    for (gsize step = beam->links->length; step-- > 0;) {
        Link link = ((const Link *)vector_at(beam->links, step))[board];
        if (link.move != STAY)
            g_array_prepend_vals(moves, &(Move){link.move}, 1);
        board = link.parent;
    }
    return moves;
}
