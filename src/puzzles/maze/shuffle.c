#include "puzzles/maze/shuffle.h"

#define NARROWEST_WITH_WALLS 3
#define JUNCTIONS_PER_LOOP 24
#define SMALLEST_ROOM 3
#define LARGEST_ROOM 24
#define ROCKS_IN_256 72

typedef struct {
    Terrain *terrain;
    MazeCell start, goal;
} Map;

static guint draw_below(GRand *random, guint end)
{
    return (guint)((guint64)g_rand_int(random) * end >> 32);
}

/* Sets every cell from `a` to `b`, which are in one row or one column. */
static void draw_line(Terrain *terrain, MazeCell a, MazeCell b, Ground ground)
{
    MazeCell first = MIN(a, b), last = MAX(a, b);
    guint step = last - first < terrain->stride ? 1 : terrain->stride;
    for (MazeCell cell = first; cell <= last; cell += step)
        terrain_set(terrain, cell, ground);
}

/* Corridors. They join junctions that lie on every other row and column. */

/* A side of even length has one cell to spare, which thickens the wall in the middle. */
static guint junction_coordinate(guint index, guint side)
{
    return 2 * index + (side % 2 == 0 && index >= (side + 2) / 4);
}

typedef struct {
    guint16 column, row;
} Junction;

static MazeCell junction_cell(const Terrain *terrain, Junction junction)
{
    return terrain_cell(terrain, junction_coordinate(junction.column, terrain->width),
                        junction_coordinate(junction.row, terrain->height));
}

static Junction junction_beside(Junction junction, guint direction)
{
    return (Junction){(guint16)(junction.column + maze_offsets[direction].x),
                      (guint16)(junction.row + maze_offsets[direction].y)};
}

static void join(Terrain *terrain, Junction a, Junction b)
{
    draw_line(terrain, junction_cell(terrain, a), junction_cell(terrain, b), GROUND_PLAIN);
}

/* A randomised depth-first search, which joins every junction by exactly one route. */
static void carve_tree(Terrain *terrain, guint columns, guint rows, GRand *random)
{
    g_autoptr(Terrain) junctions = terrain_new(columns, rows, GROUND_PLAIN);
    Ground *unvisited = junctions->cells;
    guint stride = junctions->stride;
    g_autofree Junction *stack = g_new(Junction, (gsize)columns * rows);
    guint depth = 1;

    stack[0] = (Junction){(guint16)draw_below(random, columns), (guint16)draw_below(random, rows)};
    while (depth > 0) {
        Junction here = stack[depth - 1];
        MazeCell at = terrain_cell(junctions, here.column, here.row);
        MazeCell around[] = {[GO_UP] = at - stride, at + 1, at + stride, at - 1};
        guint choices[STRAIGHT_DIRECTIONS], count = 0;
        unvisited[at] = FALSE;
        for (guint direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
            choices[count] = direction;
            count += unvisited[around[direction]];
        }
        if (count == 0) {
            depth--;
            continue;
        }
        stack[depth] = junction_beside(here, choices[draw_below(random, count)]);
        join(terrain, here, stack[depth++]);
    }
}

static Map make_corridors(guint width, guint height, GRand *random)
{
    Terrain *terrain = terrain_new(width, height, GROUND_WALL);
    guint columns = (width + 1) / 2, rows = (height + 1) / 2;
    carve_tree(terrain, columns, rows, random);

    /* With a few loops there are several routes, so that strategies differ in what they find. */
    for (guint loops = columns * rows / JUNCTIONS_PER_LOOP; loops > 0; loops--) {
        Junction from = {(guint16)draw_below(random, columns - 1), 0};
        from.row = (guint16)draw_below(random, rows - 1);
        join(terrain, from, junction_beside(from, g_rand_boolean(random) ? GO_RIGHT : GO_DOWN));
    }
    return (Map){terrain, terrain_cell(terrain, 0, 0),
                 terrain_cell(terrain, width - 1, height - 1)};
}

/* Rooms. Walls lie on odd coordinates and doors on even ones, so no wall ever blocks a door. */

typedef struct {
    guint first[2], length[2]; /* Along x, and along y. */
} Area;

static guint draw_even_below(GRand *random, guint end)
{
    return 2 * draw_below(random, (end + 1) / 2);
}

static MazeCell cell_of_area(const Terrain *terrain, Area area, guint axis, guint along,
                             guint across)
{
    return terrain_cell(terrain, area.first[0] + (axis == 0 ? along : across),
                        area.first[1] + (axis == 0 ? across : along));
}

/* Recursive division. `room` is the least odd length that a side may be cut down to. */
static void divide(Terrain *terrain, Area area, guint room, GRand *random)
{
    guint axis =
        area.length[0] == area.length[1] ? draw_below(random, 2) : area.length[1] > area.length[0];
    guint length = area.length[axis], breadth = area.length[!axis];
    if (length <= 2 * room)
        return;

    guint wall = room + draw_even_below(random, length - 2 * room);
    draw_line(terrain, cell_of_area(terrain, area, axis, wall, 0),
              cell_of_area(terrain, area, axis, wall, breadth - 1), GROUND_WALL);
    for (guint doors = 1 + breadth / (3 * room + 1); doors > 0; doors--)
        terrain_set(terrain,
                    cell_of_area(terrain, area, axis, wall, draw_even_below(random, breadth)),
                    GROUND_PLAIN);

    Area before = area, after = area;
    before.length[axis] = wall;
    after.first[axis] += wall + 1;
    after.length[axis] -= wall + 1;
    divide(terrain, before, room, random);
    divide(terrain, after, room, random);
}

static Map make_rooms(guint width, guint height, GRand *random)
{
    Terrain *terrain = terrain_new(width, height, GROUND_PLAIN);
    guint longer = MAX(width, height);
    guint room = longer <= 2 * SMALLEST_ROOM ? 1 : CLAMP(longer / 12, SMALLEST_ROOM, LARGEST_ROOM);
    divide(terrain, (Area){{0, 0}, {width, height}}, room | 1, random);

    /* No wall comes nearer to an edge than the length of a room. */
    guint inset = MIN(room, MIN(width, height) - 1) / 2;
    return (Map){terrain, terrain_cell(terrain, inset, inset),
                 terrain_cell(terrain, width - 1 - inset, height - 1 - inset)};
}

/* Rocks. A random walk along the longer side clears a way through them. */

static Map make_rocks(guint width, guint height, GRand *random)
{
    Terrain *terrain = terrain_new(width, height, GROUND_PLAIN);
    for (guint y = 0; y < height; y++) {
        MazeCell first = terrain_cell(terrain, 0, y);
        guint32 bits = 0;
        for (guint x = 0; x < width; x++, bits >>= 8) {
            if (x % sizeof bits == 0)
                bits = g_rand_int(random);
            terrain_set(terrain, first + x, (bits & 0xff) >= ROCKS_IN_256);
        }
    }

    Area all = {{0, 0}, {width, height}};
    guint axis = height > width, breadth = all.length[!axis];
    guint across = breadth / 4 + draw_below(random, breadth - breadth / 4 * 2);
    Map map = {terrain, cell_of_area(terrain, all, axis, 0, across), 0};
    for (guint along = 0; along < all.length[axis]; along++) {
        MazeCell from = cell_of_area(terrain, all, axis, along, across);
        int drifted = (int)across + g_rand_int_range(random, -1, 2);
        across = (guint)CLAMP(drifted, 0, (int)breadth - 1);
        map.goal = cell_of_area(terrain, all, axis, along, across);
        draw_line(terrain, from, map.goal, GROUND_PLAIN);
    }
    return map;
}

Position *maze_generate(MazeSetup setup, guint width, guint height, GRand *random)
{
    static Map (*const generators[])(guint, guint, GRand *) = {
        [GENERATE_MAZE] = make_corridors,
        [GENERATE_ROOMS] = make_rooms,
        [GENERATE_ROCKS] = make_rocks,
    };
    gboolean fits_walls = MIN(width, height) >= NARROWEST_WITH_WALLS;
    Map map = generators[fits_walls ? setup.generator : GENERATE_ROCKS](width, height, random);
    g_autoptr(Terrain) terrain = map.terrain;

    setup.terrain = terrain;
    setup.start = map.start;
    setup.goals = &map.goal;
    setup.goal_count = 1;
    return maze_position_new(&setup);
}

Position *maze_shuffle(const Position *position, GRand *random)
{
    MazeSetup setup = maze_setup_of(position);
    return maze_generate(setup, setup.terrain->width, setup.terrain->height, random);
}
