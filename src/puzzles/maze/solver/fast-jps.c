/* Jump point search for speed, with no trace. README.md explains how it differs from jps.c. */
#include "puzzles/maze/solver/bit-grid.h"
#include "puzzles/maze/solver/cell-table.h"
#include "puzzles/maze/solver/pruning.h"
#include "puzzles/maze/solver/solvers.h"
#include "search/store/vector.h"

#include <glib/gi18n.h>

/* Their ratio is a convergent of √2. No fraction with a smaller denominator lies between the two,
 * and no path has that many steps, so these whole costs order all paths exactly. */
#define STRAIGHT_COST ((guint64)6625109)
#define DIAGONAL_COST ((guint64)9369319)

#define LONGEST_MAJOR_JUMP 24
#define BUCKET_SHIFT 21
#define BUCKETS 1024
#define BATCH 64
#define MOST_SUCCESSORS (4 + 4 * (2 * LONGEST_MAJOR_JUMP + 1))
#define MOST_BOXES 8

G_STATIC_ASSERT(STRAIGHT_COST > (guint64)(LARGEST_MAZE + 2) * (LARGEST_MAZE + 2));
G_STATIC_ASSERT(STRAIGHT_COST *DIAGONAL_COST < COST_CEILING);
/* A jump raises f by at most twice its cost, and must not lap the ring of buckets. */
G_STATIC_ASSERT(2 * (LONGEST_MAJOR_JUMP * DIAGONAL_COST + CELLS_AHEAD * STRAIGHT_COST) <
                (guint64)(BUCKETS - 1) << BUCKET_SHIFT);

/* A cell's x and y, which count the border, and the direction of the step into it. */
typedef guint32 PackedCell;
enum { Y_SHIFT = 12, ARRIVAL_SHIFT = 24, COORDINATE_MASK = (1 << Y_SHIFT) - 1 };

/* Nodes are numbered from 1, so that 0 is none. */
typedef struct {
    guint64 g;
    PackedCell place;
    guint32 parent;
} Successor;

typedef struct {
    Successor reached;
    guint32 next_in_bucket;
} Node;

typedef struct {
    int left, top, right, bottom;
} Box;

/* For each arrival and each 3×3 pattern of walls, the directions that are not pruned. */
typedef guint8 PruningTable[NO_ARRIVAL + 1][512];

typedef struct {
    Search *search;
    const MazeRules *rules;
    const BitGrid *grid;
    CellTable *table; /* Its marks are the goals, laid out as the grid's walls are. */
    PruningTable *pruning;
    PackedCell steps[MAZE_DIRECTIONS];
    Box boxes[MOST_BOXES]; /* Every goal is in one of them. */
    guint box_count;
    guint64 diagonal_extra; /* What a step both across and down costs more than a straight one. */

    Vector *nodes;
    guint32 goal; /* The cheapest goal that has left the queue. */
    guint64 goal_cost;
    guint bucket; /* No open node is in an earlier one. */
    guint32 heads[BUCKETS];
    guint64 occupied[BUCKETS / 64];
    Successor successors[BATCH + MOST_SUCCESSORS];
} Solver;

static inline int place_x(PackedCell place)
{
    return (int)(place & COORDINATE_MASK);
}

static inline int place_y(PackedCell place)
{
    return (int)(place >> Y_SHIFT & COORDINATE_MASK);
}

static PackedCell place_of(const Terrain *terrain, MazeCell cell)
{
    return cell % terrain->stride | cell / terrain->stride << Y_SHIFT;
}

static inline guint bit_of(const Solver *solver, guint direction, PackedCell place)
{
    return bit_grid_index(solver->grid, direction, place_x(place), place_y(place));
}

static inline Node *node_at(const Solver *solver, guint32 number)
{
    return (Node *)vector_at(solver->nodes, 0) + (number - 1);
}

static PruningTable *pruning_table(guint directions)
{
    static PruningTable tables[2];
    static gsize filled[2];
    guint which = directions == MAZE_DIRECTIONS;
    if (g_once_init_enter(&filled[which])) {
        for (guint walls = 0; walls < 512; walls++) {
            guint open = 0;
            for (guint to = 0; to < MAZE_DIRECTIONS; to++)
                open |= (~walls >> (4 + 3 * maze_offsets[to].y + maze_offsets[to].x) & 1) << to;
            for (guint arrival = 0; arrival <= NO_ARRIVAL; arrival++)
                tables[which][arrival][walls] =
                    (guint8)unpruned_directions(directions, arrival, open);
        }
        g_once_init_leave(&filled[which], 1);
    }
    return &tables[which];
}

/* The octile or Manhattan distance to the nearest box. */
static inline guint64 estimate(const Solver *solver, PackedCell place)
{
    int x = place_x(place), y = place_y(place);
    guint64 least = G_MAXUINT64;
    for (const Box *box = solver->boxes; box < solver->boxes + solver->box_count; box++) {
        guint across = (guint)(MAX(box->left, x) - MIN(box->right, x));
        guint down = (guint)(MAX(box->top, y) - MIN(box->bottom, y));
        guint64 distance =
            MAX(across, down) * STRAIGHT_COST + MIN(across, down) * solver->diagonal_extra;
        least = MIN(least, distance);
    }
    return least;
}

/* The three planes that a scan reads. */
typedef struct {
    const guint8 *walls, *forced, *goals;
} Planes;

/* Always writes a successor, and keeps it by returning the next slot unless a wall comes first. A
 * branch on that would be mispredicted about half of the time. */
static inline Successor *scan(Planes planes, guint bit, Successor from, PackedCell step,
                              Successor *slot)
{
    guint length = bits_next_stop(bits_from(planes.forced, bit) | bits_from(planes.goals, bit));
    *slot = (Successor){from.g + length * STRAIGHT_COST, from.place + length * step, from.parent};
    return slot + (bits_from(planes.walls, bit) << (63 - length) == 0);
}

/* Follows a major direction, whose first step is legal, and scans both branches from each cell. */
static inline Successor *sweep(const Solver *solver, Planes planes, Successor from, guint major,
                               Successor *slot)
{
    guint one = branch_direction(major, 0), other = branch_direction(major, 1);
    PackedCell step = solver->steps[major], one_step = solver->steps[one];
    PackedCell other_step = solver->steps[other];
    guint one_bit = bit_of(solver, one, from.place), other_bit = bit_of(solver, other, from.place);
    guint one_stride = bit_of(solver, one, from.place + step) - one_bit;
    guint other_stride = bit_of(solver, other, from.place + step) - other_bit;
    gboolean diagonal = major >= STRAIGHT_DIRECTIONS;
    guint64 cost = diagonal ? DIAGONAL_COST : STRAIGHT_COST;
    /* The cell itself must be open and, for a diagonal to go on, the next along each branch. */
    guint64 needed = diagonal ? 3 : 1;

    for (guint length = 1;; length++) {
        from.g += cost;
        from.place += step;
        one_bit += one_stride;
        other_bit += other_stride;
        guint64 walls = bits_from(planes.walls, one_bit) | bits_from(planes.walls, other_bit);
        if (G_UNLIKELY(length == LONGEST_MAJOR_JUMP || (bits_from(planes.goals, one_bit) & 1))) {
            *slot = (Successor){from.g, from.place | major << ARRIVAL_SHIFT, from.parent};
            return slot + (~walls & 1);
        }
        slot = scan(planes, one_bit,
                    (Successor){from.g, from.place | one << ARRIVAL_SHIFT, from.parent}, one_step,
                    slot);
        slot = scan(planes, other_bit,
                    (Successor){from.g, from.place | other << ARRIVAL_SHIFT, from.parent},
                    other_step, slot);
        if ((walls & needed) != 0)
            return slot;
    }
}

static inline Successor *expand(const Solver *solver, guint32 number, Successor *slot)
{
    const BitGrid *grid = solver->grid;
    Planes planes = {grid->walls, grid->forced, solver->table->marks};
    Successor from = node_at(solver, number)->reached;
    guint left = bit_of(solver, GO_RIGHT, from.place) - 1, row = (guint)grid->axes[GO_RIGHT].down;
    guint64 walls = (bits_from(planes.walls, left - row) & 7) |
                    (bits_from(planes.walls, left) & 7) << 3 |
                    (bits_from(planes.walls, left + row) & 7) << 6;
    guint unpruned = (*solver->pruning)[from.place >> ARRIVAL_SHIFT][walls];
    guint majors = major_directions(solver->rules->directions);

    from.place &= (1U << ARRIVAL_SHIFT) - 1;
    from.parent = number;
    for (guint rest = unpruned & ~majors; rest != 0; rest &= rest - 1) {
        guint direction = (guint)__builtin_ctz(rest);
        slot = scan(planes, bit_of(solver, direction, from.place),
                    (Successor){from.g, from.place | direction << ARRIVAL_SHIFT, number},
                    solver->steps[direction], slot);
    }
    for (guint rest = unpruned & majors; rest != 0; rest &= rest - 1)
        slot = sweep(solver, planes, from, (guint)__builtin_ctz(rest), slot);
    return slot;
}

static inline guint64 *saving_at(const Solver *solver, PackedCell place)
{
    return &solver->table->savings[(guint)place_y(place) * solver->rules->terrain->stride +
                                   (guint)place_x(place)];
}

/* Queues the successors that are cheaper than any known path to their cells. */
static inline void queue_successors(Solver *solver, const Successor *end)
{
    guint64 ceiling = solver->table->ceiling;
    Successor *kept = solver->successors;
    for (const Successor *each = solver->successors; each < end; each++) {
        guint64 *saving = saving_at(solver, each->place), known = *saving;
        guint64 offered = ceiling - each->g;
        *saving = MAX(known, offered);
        *kept = *each;
        kept += offered > known;
    }

    gsize count = (gsize)(kept - solver->successors);
    Node *node = vector_reserve(solver->nodes, count);
    guint32 number = (guint32)solver->nodes->length;
    if (node == NULL)
        return;
    for (const Successor *each = solver->successors; each < kept; each++) {
        guint bucket = ((each->g + estimate(solver, each->place)) >> BUCKET_SHIFT) % BUCKETS;
        *node++ = (Node){*each, solver->heads[bucket]};
        solver->heads[bucket] = ++number;
        solver->occupied[bucket / 64] |= (guint64)1 << bucket % 64;
    }
    solver->nodes->length = number;
    search_count_stored(solver->search, (gint64)count);
}

/* Returns FALSE if the queue is empty. */
static inline gboolean go_to_next_bucket(Solver *solver)
{
    guint word = solver->bucket / 64;
    solver->occupied[word] &= ~((guint64)1 << solver->bucket % 64);
    guint64 later = solver->occupied[word] & G_MAXUINT64 << solver->bucket % 64;
    for (guint tried = 0; later == 0 && tried < BUCKETS / 64; tried++) {
        word = (word + 1) % (BUCKETS / 64);
        later = solver->occupied[word];
    }
    if (later != 0)
        solver->bucket = 64 * word + (guint)__builtin_ctzll(later);
    return later != 0;
}

/* Expands the newest nodes of the current bucket, until their successors fill a batch. */
static inline void expand_batch(Solver *solver)
{
    Successor *end = solver->successors;
    guint32 *head = &solver->heads[solver->bucket];
    while (*head != 0 && end < solver->successors + BATCH) {
        guint32 number = *head;
        Successor node = node_at(solver, number)->reached;
        *head = node_at(solver, number)->next_in_bucket;

        if (*saving_at(solver, node.place) != solver->table->ceiling - node.g ||
            (solver->goal != 0 && node.g + estimate(solver, node.place) >= solver->goal_cost))
            continue;
        if (G_UNLIKELY(bits_from(solver->table->marks, bit_of(solver, GO_RIGHT, node.place)) & 1)) {
            solver->goal = number;
            solver->goal_cost = node.g;
        } else if (search_expand(solver->search)) {
            end = expand(solver, number, end);
        } else {
            return;
        }
    }
    solver->search->result.stats.generated += (guint64)(end - solver->successors);
    queue_successors(solver, end);
}

/* A bucket is not sorted, so a goal is known to be the cheapest only once its bucket is empty. */
static void find_goal(Solver *solver, PackedCell start)
{
    solver->successors[0] = (Successor){0, start | (PackedCell)NO_ARRIVAL << ARRIVAL_SHIFT, 0};
    solver->bucket = (estimate(solver, start) >> BUCKET_SHIFT) % BUCKETS;
    queue_successors(solver, solver->successors + 1);
    while (search_tick(solver->search) &&
           (solver->heads[solver->bucket] != 0 || (solver->goal == 0 && go_to_next_bucket(solver))))
        expand_batch(solver);
}

/* An edge is some steps in a major direction and then some in the direction of arrival. */
typedef struct {
    guint major, major_steps, arrival, steps;
} Edge;

static Edge edge_into(const Solver *solver, const Successor *node)
{
    PackedCell from = node_at(solver, node->parent)->reached.place;
    int across = place_x(node->place) - place_x(from), down = place_y(node->place) - place_y(from);
    guint arrival = node->place >> ARRIVAL_SHIFT;
    guint wide = (guint)ABS(across), tall = (guint)ABS(down);
    if (solver->rules->directions == STRAIGHT_DIRECTIONS)
        return (Edge){down < 0 ? GO_UP : GO_DOWN, tall, arrival, wide + tall};
    guint major = down < 0 ? (across < 0 ? GO_UP_LEFT : GO_UP_RIGHT)
                           : (across < 0 ? GO_DOWN_LEFT : GO_DOWN_RIGHT);
    return (Edge){major, MIN(wide, tall), arrival, MAX(wide, tall)};
}

static void write_steps(const Solver *solver, GArray *moves)
{
    const Successor *goal = &node_at(solver, solver->goal)->reached;
    guint length = 0;
    for (const Successor *node = goal; node->parent != 0;
         node = &node_at(solver, node->parent)->reached)
        length += edge_into(solver, node).steps;

    g_array_set_size(moves, length);
    for (const Successor *node = goal; node->parent != 0;
         node = &node_at(solver, node->parent)->reached) {
        Edge edge = edge_into(solver, node);
        length -= edge.steps;
        for (guint i = 0; i < edge.steps; i++)
            g_array_index(moves, Move, length + i) =
                i < edge.major_steps ? edge.major : edge.arrival;
    }
}

static void toggle_goals(Solver *solver)
{
    const MazeRules *rules = solver->rules;
    for (guint i = 0; i < rules->goal_count; i++) {
        for (guint direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
            guint bit = bit_of(solver, direction, place_of(rules->terrain, rules->goals[i]));
            solver->table->marks[bit / 8] ^= (guint8)(1 << bit % 8);
        }
    }
}

/* Many goals share a few boxes, which keeps the estimate quick and consistent. */
static void box_goals(Solver *solver)
{
    const MazeRules *rules = solver->rules;
    solver->box_count = MIN(rules->goal_count, MOST_BOXES);
    for (guint i = 0; i < solver->box_count; i++)
        solver->boxes[i] = (Box){G_MAXINT, G_MAXINT, 0, 0};
    for (guint i = 0; i < rules->goal_count; i++) {
        PackedCell goal = place_of(rules->terrain, rules->goals[i]);
        Box *box = &solver->boxes[i * solver->box_count / rules->goal_count];
        *box = (Box){MIN(box->left, place_x(goal)), MIN(box->top, place_y(goal)),
                     MAX(box->right, place_x(goal)), MAX(box->bottom, place_y(goal))};
    }
}

static void run(const Problem *problem, const void *start, Search *search)
{
    const MazeRules *rules = problem->space.rules;
    g_autoptr(BitGrid) grid = bit_grid_of(rules->terrain);
    if (grid == NULL) {
        search_hit_limit(search, LIMIT_SYSTEM_MEMORY);
        return;
    }
    Solver solver = {
        .search = search,
        .rules = rules,
        .grid = grid,
        .table = cell_table_take(search, terrain_end(rules->terrain), grid->plane_bytes),
        .pruning = pruning_table(rules->directions),
        .diagonal_extra =
            rules->directions == MAZE_DIRECTIONS ? DIAGONAL_COST - STRAIGHT_COST : STRAIGHT_COST,
        .nodes = vector_new(search, sizeof(Node)),
    };
    if (solver.table == NULL)
        return;
    for (guint direction = 0; direction < MAZE_DIRECTIONS; direction++)
        solver.steps[direction] =
            (PackedCell)(maze_offsets[direction].x + maze_offsets[direction].y * (1 << Y_SHIFT));
    box_goals(&solver);

    toggle_goals(&solver);
    find_goal(&solver, place_of(rules->terrain, maze_cell_in(start)));
    toggle_goals(&solver);
    cell_table_give_back(search, solver.table);

    if (solver.goal != 0 && search_is_running(search)) {
        write_steps(&solver, search->result.moves);
        search_solved(search, TRUE);
    }
    search_unsolvable(search);
}

const Strategy maze_fast_jps = {
    .id = "fast-jps",
    .name = N_("Fast jump point search"),
    .summary = N_("Jump point search that queues only the ends of straight scans"),
    .weighs_costs = TRUE,
    .seeks_shortest = TRUE,
    .always_solves = TRUE,
    .applies = maze_has_uniform_costs,
    .is_exact = maze_has_uniform_costs,
    .run = run,
};
