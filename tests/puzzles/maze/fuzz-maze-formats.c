/* The forms of a maze that the examples do not seed, and the rows of scenarios. */
#include "fuzz/target.h"
#include "puzzles/maze/maze.h"

static void seed_formats(G_GNUC_UNUSED const Puzzle *puzzle)
{
    static const char scenario[] = "type octile\nheight 2\nwidth 3\nmap\n.S@\nGW.\n\0"
                                   "0\ta.map\t3\t2\t0\t0\t1\t0\t1";
    add_seed_bytes(scenario, sizeof scenario - 1);
    add_seed_text("%%%%%\n%P o%\n%G%.%\n%%%%%\n");
    add_seed_text("maze = [[0, 0, 1],\n [1, 0, 0]]\nstart = (0, 0)\ngoals = [(1, 2)]\n");
    add_seed_text("{\"grid\": [[\"S\", \" \"], [\"#\", \"G\"]], \"moves\": 8}");
    add_seed_text("[[0. 1. 0.]\n [2. 0. 3.]]");
    add_seed_text("Maze 1\nS,,1\n1,,G\n");
    add_seed_text("# # # #\n# S   #\n# # E #\n");
    add_seed_text("2 3\n0 0 1\n1 0 0\nstart: (0, 0)\n");
}

static void try_formats(const Puzzle *puzzle, char *const *fields)
{
    GError *error = NULL;
    Position *map = puzzle->create(fields[0], NULL, &error);
    puzzle->notation.recognises(fields[0]);
    if (map != NULL && fields[1] != NULL)
        check_position(puzzle->scenarios.read(map, fields[1], &error), &error);
    check_position(map, &error);
}

const Target maze_formats_target = {"maze-formats", &maze_puzzle, seed_formats,
                                    .try_fields = try_formats};
