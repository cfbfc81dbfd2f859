#include "puzzles/sliding/shuffle.h"

#include "puzzles/sliding/rules.h"
#include "puzzles/sliding/solvability.h"

/* A breadth-first search of this many cells takes a few milliseconds, and ten times as long with
 * one more. */
#define MOST_SEARCHED_CELLS 9
#define MOST_LAYERS 40 /* The 4×2 board has the most, with 37. */
#define HARD_CANDIDATES 16

/* Four bits for the tile in each cell, and above them the blank's cell. */
typedef guint64 Packed;
#define BLANK_SHIFT (4 * MOST_SEARCHED_CELLS)

/* Every state that can reach the goal, in order of distance. */
typedef struct {
    Packed *states;
    guint first[MOST_LAYERS]; /* By distance, and one more: where that layer begins. */
    guint greatest;
} Layers;

static guint tile_at(Packed state, guint cell)
{
    return state >> 4 * cell & 15;
}

static Packed pack(const Grid *grid)
{
    Packed state = (Packed)grid_find(grid, BLANK) << BLANK_SHIFT;
    for (guint cell = 0; cell < grid_cells(grid); cell++)
        state |= (Packed)grid->tiles[cell] << 4 * cell;
    return state;
}

/* The index of the arrangement in lexicographic order. Each four bits of `smaller` count the unused
 * tiles that are smaller than one tile. */
static guint rank(Packed state, guint cells)
{
    guint64 smaller = 0x876543210;
    guint index = 0;
    for (guint cell = 0; cell + 1 < cells; cell++) {
        guint shift = 4 * tile_at(state, cell);
        index = index * (cells - cell) + (guint)(smaller >> shift & 15);
        smaller -= (guint64)0x111111110 << shift;
    }
    return index;
}

/* Returns FALSE if it was seen before. */
static gboolean mark_seen(guint8 *seen, guint index)
{
    guint8 bit = (guint8)(1 << index % 8);
    gboolean is_new = (seen[index / 8] & bit) == 0;
    seen[index / 8] |= bit;
    return is_new;
}

static Packed after_blank_moves(Packed state, guint blank, guint cell)
{
    Packed tile = tile_at(state, cell);
    return state ^ tile << 4 * cell ^ tile << 4 * blank ^ (Packed)(blank ^ cell) << BLANK_SHIFT;
}

static Layers search_from_goal(const SlidingRules *rules)
{
    guint arrangements = 1, count = 1;
    for (guint cells = 2; cells <= rules->cells; cells++)
        arrangements *= cells;
    g_autofree guint8 *seen = g_new0(guint8, arrangements / 8);
    /* The spare place takes a state that is written before it is known to be new. */
    Layers layers = {.states = g_new(Packed, arrangements / 2 + 1), .first = {0, 1}};
    g_autofree guint8 *way_back = g_new(guint8, arrangements / 2 + 1);

    way_back[0] = DIRECTIONS;
    layers.states[0] = pack(&rules->goal);
    mark_seen(seen, rank(layers.states[0], rules->cells));
    for (guint next = 0; next < count; next++) {
        Packed state = layers.states[next];
        guint blank = (guint)(state >> BLANK_SHIFT);
        if (next == layers.first[layers.greatest + 1])
            layers.first[++layers.greatest + 1] = count;
        for (Move move = 0; move < DIRECTIONS; move++) {
            if (rules->neighbour[blank][move] == NO_CELL || move == way_back[next])
                continue;
            way_back[count] = (guint8)move_reversed(move);
            layers.states[count] = after_blank_moves(state, blank, rules->neighbour[blank][move]);
            count += mark_seen(seen, rank(layers.states[count], rules->cells));
        }
    }
    return layers;
}

guint sliding_greatest_distance(const Position *position)
{
    if (sliding_rules(position)->cells > MOST_SEARCHED_CELLS)
        return 0;
    Layers layers = search_from_goal(sliding_rules(position));
    g_free(layers.states);
    return layers.greatest;
}

static guint random_between(GRand *random, guint least, guint most)
{
    return (guint)g_rand_int_range(random, (gint32)least, (gint32)most + 1);
}

/* Draws a distance that suits the difficulty, and then a state of that layer. It differs from the
 * position unless no other suits. */
static Grid draw_from_layers(const Position *position, Difficulty difficulty, GRand *random)
{
    static const guint percents[][2] = {[DIFFICULTY_EASY] = {16, 34},
                                        [DIFFICULTY_MEDIUM] = {40, 67},
                                        [DIFFICULTY_HARD] = {80, 100}};
    Layers layers = search_from_goal(sliding_rules(position));
    Grid grid = sliding_grid(position);
    guint least = CLAMP(difficulty.moves, 1, layers.greatest), most = least;
    Packed drawn;

    if (difficulty.level != DIFFICULTY_EXACT) {
        least = (layers.greatest * percents[difficulty.level][0] + 99) / 100;
        most = layers.greatest * percents[difficulty.level][1] / 100;
    }
    do {
        const guint *first = &layers.first[random_between(random, least, most)];
        drawn = layers.states[random_between(random, first[0], first[1] - 1)];
    } while (drawn == pack(&grid) && layers.first[most + 1] - layers.first[least] > 1);
    g_free(layers.states);

    for (guint cell = 0; cell < grid_cells(&grid); cell++)
        grid.tiles[cell] = (guint8)tile_at(drawn, cell);
    return grid;
}

/* Makes random moves from the goal. It never takes one back and, where it can, moves a tile away
 * from its place, so that the shortest solution is about as long as the walk. */
static Grid walk_from_goal(const SlidingRules *rules, guint length, GRand *random)
{
    Grid grid = rules->goal;
    guint blank = rules->goal_cell[BLANK], previous = NO_CELL;

    while (length-- > 0) {
        guint chosen = NO_CELL;
        double best = -1;
        for (Move move = 0; move < DIRECTIONS; move++) {
            guint cell = rules->neighbour[blank][move];
            if (cell == NO_CELL || cell == previous)
                continue;
            const guint8 *distance = rules->distance[grid.tiles[cell]];
            double score = (distance[blank] > distance[cell]) + g_rand_double(random);
            if (score > best) {
                best = score;
                chosen = cell;
            }
        }
        grid_swap(&grid, blank, chosen);
        previous = blank;
        blank = chosen;
    }
    return grid;
}

/* The farthest by Manhattan distance of several random positions. */
static Grid draw_far(const SlidingRules *rules, GRand *random)
{
    Grid farthest = rules->goal;
    guint greatest = 0;
    for (guint i = 0; i < HARD_CANDIDATES; i++) {
        Grid grid = grid_shuffled(&rules->goal, random);
        guint distance = 0;
        for (guint cell = 0; cell < rules->cells; cell++)
            distance += rules->distance[grid.tiles[cell]][cell];
        if (distance > greatest) {
            greatest = distance;
            farthest = grid;
        }
    }
    return farthest;
}

static Grid draw_without_search(const SlidingRules *rules, DifficultyLevel level, GRand *random)
{
    switch (level) {
    case DIFFICULTY_EASY:
        return walk_from_goal(rules, 6 + rules->cells / 4, random);
    case DIFFICULTY_MEDIUM:
        return walk_from_goal(rules, 2 + rules->cells * 3 / 2, random);
    case DIFFICULTY_HARD:
        return draw_far(rules, random);
    default:
        return grid_shuffled(&rules->goal, random);
    }
}

Position *sliding_shuffle_to(const Position *position, Difficulty difficulty, GRand *random)
{
    const SlidingRules *rules = sliding_rules(position);
    Grid current = sliding_grid(position), start = current;

    if (difficulty.level != DIFFICULTY_ANY && rules->cells <= MOST_SEARCHED_CELLS)
        start = draw_from_layers(position, difficulty, random);
    else
        while (grid_equal(&start, &current) || grid_equal(&start, &rules->goal))
            start = draw_without_search(rules, difficulty.level, random);
    return sliding_position_new(&start, &rules->goal);
}

Position *sliding_shuffle(const Position *position, GRand *random)
{
    return sliding_shuffle_to(position, (Difficulty){0}, random);
}
