/* Each step scores every child of the boards in the beam, finds from a histogram the score that
 * lets the right number through, and makes only those. Children stay in their parents' order. So
 * memory is read in sequence, and four bits for each board, one for each child that was kept, are
 * enough to trace the path back. */
#include "puzzles/sliding/solver/board-beam.h"

#include "puzzles/sliding/heuristics.h"
#include "search/store/vector.h"

#include <string.h>

enum { RANKS = 1024, COPY_BYTES = 16, SLOTS_PER_BOARD = 4, FEWEST_SLOTS = 4096 };

/* A beam tends to fill with variants of one board. To keep it diverse, boards are grouped by the
 * blank's cell, and a group's scores are lowered by this part of the gap between its best score and
 * the best of all. */
enum { DIVERSITY_PART = 5 };

typedef struct {
    guint32 hash;
    gint16 score; /* Above the lowest at its depth. */
    guint16 manhattan;
    guint8 blank;
    guint8 moves; /* A bit for each legal move, except the one back. */
    guint8 tiles[];
} Board;

typedef struct {
    guint32 link; /* The parent's index times DIRECTIONS, plus the move. */
    gint16 score;
    guint8 blank;
} Child;

typedef struct {
    Search *search;
    const BoardScore *score;
    guint width;
    guint size;
    Vector *boards, *next;
    Vector *children;
    Vector *seen;    /* Of hashes. A new one overwrites an old one in its slot. */
    Vector *history; /* For each depth, `row_words` words with a bit for each link that was kept. */
    guint row_words;
    int lowest[GRID_MAX_CELLS]; /* Of the children's scores, by the blank's cell. */
    guint8 moves[GRID_MAX_CELLS];
    guint32 keys[GRID_MAX_CELLS][GRID_MAX_CELLS]; /* By tile and cell, for Zobrist hashing. */
} Beam;

static gsize board_size(const SlidingRules *rules)
{
    return (offsetof(Board, tiles) + rules->cells + COPY_BYTES) / COPY_BYTES * COPY_BYTES;
}

gsize board_beam_bytes(const SlidingRules *rules, guint length)
{
    return 2 * board_size(rules) + (DIRECTIONS - 1) * sizeof(Child) +
           SLOTS_PER_BOARD * sizeof(guint32) + length * DIRECTIONS / 8 + 1;
}

static void add_start(Beam *beam, const guint8 *start)
{
    const SlidingRules *rules = beam->score->rules;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Board *board = vector_at(beam->boards, 0);

    for (guint cell = 0; cell < rules->cells; cell++) {
        for (guint tile = 1; tile < rules->cells; tile++)
            beam->keys[tile][cell] = g_rand_int(random);
        for (Move move = 0; move < DIRECTIONS; move++)
            beam->moves[cell] |= (guint8)((rules->neighbour[cell][move] != NO_CELL) << move);
    }
    memcpy(board->tiles, start, rules->cells);
    board->manhattan = (guint16)heuristic_manhattan.estimate(rules, start);
    board->blank = start[rules->cells];
    board->moves = beam->moves[board->blank];
    beam->size = 1;
}

/* Returns NULL if memory ran out. */
static Beam *beam_new(Search *search, const BoardScore *score, const void *start, guint width,
                      guint length)
{
    Beam *beam = search_scratch(search, sizeof(Beam), NULL);
    beam->search = search;
    beam->score = score;
    beam->width = width;
    beam->boards = vector_new(search, board_size(score->rules));
    beam->next = vector_new(search, board_size(score->rules));
    beam->children = vector_new(search, sizeof(Child));
    beam->seen = vector_new(search, sizeof(guint32));
    beam->row_words = width * DIRECTIONS / 64 + 1;
    beam->history = vector_new(search, beam->row_words * sizeof(guint64));

    if (!vector_reset(beam->boards, width) || !vector_reset(beam->next, width) ||
        !vector_reset(beam->children, (DIRECTIONS - 1) * width + 1) ||
        !vector_reset(beam->seen, MAX(FEWEST_SLOTS, SLOTS_PER_BOARD * width)) ||
        !vector_reset(beam->history, length))
        return NULL;
    add_start(beam, start);
    search_count_stored(search, width);
    return beam;
}

/* Lists the children whose Manhattan distance is below `moves_left`. If one is the goal, it lists
 * only that one and returns TRUE. */
static gboolean list_children(Beam *beam, guint moves_left)
{
    const BoardScore *score = beam->score;
    const SlidingRules *rules = score->rules;
    Child *children = vector_at(beam->children, 0);
    guint count = 0;

    for (guint cell = 0; cell < rules->cells; cell++)
        beam->lowest[cell] = G_MAXINT16;
    for (guint parent = 0; parent < beam->size && search_expand(beam->search); parent++) {
        const Board *board = vector_at(beam->boards, parent);
        guint blank = board->blank;
#pragma GCC unroll 4
        for (Move move = 0; move < DIRECTIONS; move++) {
            if (!(board->moves >> move & 1))
                continue;
            guint8 cell = score->beside[blank][move];
            const guint8 *distance = rules->distance[board->tiles[cell]];
            guint manhattan = board->manhattan + distance[blank] - distance[cell];
            if (manhattan >= moves_left)
                continue;
            int sum = board->score + board_score_change(score, board->tiles, blank, move);
            Child child = {parent * DIRECTIONS + move, (gint16)MIN(sum, G_MAXINT16), cell};
            if (manhattan == 0) {
                children[0] = child;
                return TRUE;
            }
            children[count++] = child;
            beam->lowest[cell] = MIN(beam->lowest[cell], sum);
        }
    }
    beam->children->length = count;
    beam->search->result.stats.generated += count;
    return FALSE;
}

static int lowest_score(const Beam *beam)
{
    int lowest = G_MAXINT16;
    for (guint cell = 0; cell < beam->score->rules->cells; cell++)
        lowest = MIN(lowest, beam->lowest[cell]);
    return lowest;
}

static inline guint rank_of(const Child *child, const int *origin)
{
    return MIN((guint)(child->score - origin[child->blank]), RANKS - 1);
}

/* Leaves in the list the best `width` children, in their order. */
static void select_children(Beam *beam, int lowest)
{
    Child *children = vector_at(beam->children, 0);
    gsize count = beam->children->length, kept = 0;
    guint histogram[RANKS] = {0}, last = 0, room = beam->width;
    int origin[GRID_MAX_CELLS];

    for (guint cell = 0; cell < beam->score->rules->cells; cell++)
        origin[cell] = lowest + (beam->lowest[cell] - lowest) / DIVERSITY_PART;
    for (gsize i = 0; i < count; i++)
        histogram[rank_of(&children[i], origin)]++;
    while (last < RANKS - 1 && histogram[last] < room)
        room -= histogram[last++];
    for (gsize i = 0; i < count; i++) {
        guint rank = rank_of(&children[i], origin), ties = (rank == last) & (room > 0);
        children[kept] = children[i];
        kept += (rank < last) | ties;
        room -= ties;
    }
    beam->children->length = kept;
}

/* Duplicates, also of earlier depths, are found by hash alone, since a false match only loses one
 * board. */
static void make_children(Beam *beam, guint depth, int lowest)
{
    const Child *children = vector_at(beam->children, 0);
    const SlidingRules *rules = beam->score->rules;
    const guint8 *parents = beam->boards->items;
    guint8 *boards = beam->next->items;
    guint32 *seen = vector_at(beam->seen, 0);
    guint64 *kept = vector_at(beam->history, depth), slots = beam->seen->length;
    gsize bytes = board_size(rules), count = beam->children->length;
    guint size = 0;

    for (gsize i = 0; i < count && search_tick(beam->search); i++) {
        Child child = children[i];
        const Board *parent = (const void *)(parents + child.link / DIRECTIONS * bytes);
        guint8 tile = parent->tiles[child.blank], blank = parent->blank;
        guint32 hash = parent->hash ^ beam->keys[tile][child.blank] ^ beam->keys[tile][blank];
        guint32 *slot = &seen[hash * slots >> 32];
        if (*slot == hash)
            continue;
        *slot = hash;

        Board *board = (void *)(boards + size * bytes);
        for (gsize at = 0; at < bytes; at += COPY_BYTES)
            memcpy((guint8 *)board + at, (const guint8 *)parent + at, COPY_BYTES);
        board->hash = hash;
        board->score = (gint16)(child.score - lowest);
        board->manhattan = (guint16)(parent->manhattan + rules->distance[tile][blank] -
                                     rules->distance[tile][child.blank]);
        board->blank = child.blank;
        board->moves =
            beam->moves[child.blank] & (guint8) ~(1U << move_reversed(child.link % DIRECTIONS));
        board->tiles[blank] = tile;
        board->tiles[child.blank] = BLANK;
        kept[child.link / 64] |= (guint64)1 << child.link % 64;
        size++;
    }
    Vector *old = beam->boards;
    beam->boards = beam->next;
    beam->next = old;
    beam->size = size;
}

/* The position of the bit that has `index` set bits before it. */
static guint find_bit(const guint64 *words, guint index)
{
    guint at = 0;
    for (guint count; (count = (guint)__builtin_popcountll(words[at])) <= index; at++)
        index -= count;
    guint64 word = words[at];
    while (index-- > 0)
        word &= word - 1;
    return at * 64 + (guint)__builtin_ctzll(word);
}

/* Writes the path to the board with this index at this depth. */
static void trace_back(const Beam *beam, guint depth, guint board, GArray *path)
{
    g_array_set_size(path, depth);
    while (depth-- > 0 && search_poll(beam->search)) {
        guint link = find_bit(vector_at(beam->history, depth), board);
        g_array_index(path, Move, depth) = link % DIRECTIONS;
        board = link / DIRECTIONS;
    }
}

gboolean board_beam_search(Search *search, const BoardScore *score, const void *start, guint width,
                           guint length, GArray *path)
{
    Beam *beam = beam_new(search, score, start, width, length);

    for (guint depth = 0; depth < length && search_is_running(search) && beam->size > 0; depth++) {
        search->depth = depth;
        if (list_children(beam, length - depth)) {
            guint link = ((const Child *)vector_at(beam->children, 0))->link;
            trace_back(beam, depth, link / DIRECTIONS, path);
            g_array_append_val(path, (Move){link % DIRECTIONS});
            return search_is_running(search);
        }
        int lowest = lowest_score(beam);
        select_children(beam, lowest);
        make_children(beam, depth, lowest);
    }
    return FALSE;
}
