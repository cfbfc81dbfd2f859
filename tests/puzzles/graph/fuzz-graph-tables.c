/* Fuzzes the readers of edge lists, adjacency lists and matrices. */
#include "fuzz/target.h"
#include "puzzles/graph/graph-puzzle.h"

static void seed_tables(G_GNUC_UNUSED const Puzzle *none)
{
    add_seed_text(
        "My roads\nfrom;to;km;向き;note\nS;A;1.200;有向;x\nA;G;3,5;<->;\nnode;h\nS;4\nA;3");
    add_seed_text("3 2\n1 0 0\n2 1 2\n3 3 1\n1 2 5\n2 3 6\n-1 -1\nstart 1\ngoal=3");
    add_seed_text(
        "# lat, lon\nS\t51.5\t1\nG\t50\t-2\n\nS\t\tG\t2\nEND OF INPUT\nHeuristics:\nS: 2");
    add_seed_text("S A {'weight': 2}\nA G {'weight': np.float64(3), 'directed': True}");
    add_seed_text("S\nS: A(2), New York(9)\nA -> G(3)\nG: none\nS: 4\ngoals: A, G");
    add_seed_text("1: 2,5 3,9\n2: 3,1\n3:");
    add_seed_text(",S,A,G\nS,0,2,\nA,2,0,3\nG,inf,3,0\n\nS,4\nA,3");
    add_seed_text("4\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0");
}

static void try_tables(const Puzzle *puzzle, char *const *fields)
{
    static const Setting settled[] = {
        {"edges", "directed"}, {"decimal", "comma"}, {"first-line", "counts"},
        {"table", "matrix"},   {"zero", "cost"},     {0},
    };
    GError *error = NULL;
    check_position(puzzle->create(*fields, NULL, &error), &error);
    check_position(puzzle->create(*fields, settled, &error), &error);
}

const Target graph_tables_target = {"graph-tables", &graph_puzzle, seed_tables,
                                    .try_fields = try_tables};
