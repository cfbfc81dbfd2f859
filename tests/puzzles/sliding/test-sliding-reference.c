/* Known answers, each of which catches a common mistake. */
#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "support/fixtures.h"
#include "support/oracle.h"

enum { UNSOLVABLE = -1 };

typedef struct {
    const char *name;
    const char *position;
    const char *goal;
    int moves;
} Known;

static const Known known[] = {
    {"classroom", CLASSROOM, "0 1 2/3 4 5/6 7 8", 27},
    {"classroom-blank-last", "536871204", "blank-last", 23},
    {"hardest", "867254301", "blank-last", 31},
    {"five-puzzle", "4 5 0/1 2 3", "blank-last", 21},
    {"other-half", "812043765", "blank-last", UNSOLVABLE},
    {"other-half-snail", "812043765", "123804765", 5},
    {"snail", "283164705", "snail", 5},
    {"tall", "1 2/3 0/5 4", "blank-last", 1},
    {"wide", "1 2 3/0 5 4", "blank-last", UNSOLVABLE},
    {"even-width", "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", "blank-last", 1},
    {"14-15", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "blank-last", UNSOLVABLE},
    {"one-move", "102345678", "blank-first", 1},
    {"conflict-pairs", "381654027", "blank-last", 26},
    {"deepening-a", "243015786", "blank-last", 7},
    {"deepening-b", "243016758", "blank-last", 7},
    {"solved", "123456780", "blank-last", 0},
};

static const guint64 classroom_layers[] = {
    1,     3,     5,     10,    14,   28,   42,   80,   108,   202,   278,
    524,   726,   1348,  1804,  3283, 4193, 7322, 8596, 13930, 14713, 21721,
    19827, 25132, 18197, 18978, 9929, 7359, 2081, 878,  126,   2,
};

static void test_known(const void *data)
{
    static const char *const ways[][2] = {
        {"auto", NULL},           {"bfs", NULL},
        {"frontier", NULL},       {"astar", "misplaced"},
        {"astar", "manhattan"},   {"astar", "linear-conflict"},
        {"idastar", "manhattan"}, {"idastar", "linear-conflict"},
    };
    const Known *row = data;
    g_autoptr(Position) start = sliding(row->position, row->goal);

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(Answer) answer = solve(start, ways[i][0], ways[i][1]);
        if (row->moves == UNSOLVABLE) {
            g_assert_cmpint(answer->result.status, ==, SEARCH_UNSOLVABLE);
            g_assert_cmpuint(answer->result.stats.expanded, ==, 0);
        } else {
            g_assert_true(answer->result.optimal);
            g_assert_cmpuint(answer_length(answer), ==, row->moves);
        }
    }
}

static void test_frontier_layers(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    g_autoptr(Answer) answer = solve(start, "frontier", NULL);
    const GArray *layers = answer->result.layers;

    g_assert_cmpmem(layers->data, (int)(layers->len * sizeof(guint64)), classroom_layers,
                    28 * sizeof(guint64));
    g_assert_cmpuint(answer->result.stats.peak_stored, ==, 21721 + 19827 + 25132);
    g_assert_cmpuint(answer->result.stats.peak_stored, <, 70000);
}

static Answer *explore(const char *text, const char *goal)
{
    g_autoptr(Position) start = sliding(text, goal);
    return answer_find(start, &(Query){.strategy = &strategy_explore}, NULL);
}

static void test_whole_spaces(void)
{
    g_autoptr(Answer) eight = explore(CLASSROOM, "blank-first");
    g_autoptr(Answer) five = explore("4 5 0/1 2 3", NULL);
    g_autoptr(Answer) other_half = explore("1 2 3/0 5 4", NULL);
    const GArray *layers = eight->result.layers;

    g_assert_cmpmem(layers->data, (int)(layers->len * sizeof(guint64)), classroom_layers,
                    sizeof classroom_layers);
    g_assert_cmpuint(eight->result.reachable, ==, 181440);
    g_assert_cmpuint(five->result.reachable, ==, 360);
    g_assert_cmpuint(other_half->result.reachable, ==, 360);
    g_assert_cmpint(other_half->result.status, ==, SEARCH_UNSOLVABLE);
}

static char *digits_of(const Position *position)
{
    char *digits = g_strnfill(9, '0');
    for (guint cell = 0; cell < 9; cell++)
        digits[cell] = (char)('0' + position->state[cell]);
    return digits;
}

/* Walks the product's moves, always one step nearer by the oracle's distances. */
static guint count_shortest(const Position *position, const Oracle *oracle, guint distance)
{
    g_autofree char *digits = digits_of(position);
    guint ways = 0;
    if (oracle_find(oracle, digits)->distance != distance)
        return 0;
    for (Move move = 0; distance > 0 && move < 4; move++) {
        g_autoptr(Position) after = position_after(position, move);
        ways += after != NULL ? count_shortest(after, oracle, distance - 1) : 0;
    }
    return distance == 0 ? (guint)position_is_goal(position) : ways;
}

static void test_shortest_ways(void)
{
    g_autoptr(Oracle) blank_first = oracle_new("012345678", 3);
    g_autoptr(Oracle) blank_last = oracle_new("123456780", 3);
    g_autoptr(Position) classroom = sliding(CLASSROOM, "blank-first");
    g_autoptr(Position) hardest = sliding("867254301", "blank-last");

    g_assert_cmpuint(count_shortest(classroom, blank_first, 27), ==, 5);
    g_assert_cmpuint(count_shortest(hardest, blank_last, 31), ==, 40);
    g_assert_cmpuint(oracle_find(blank_last, "867254301")->ways, ==, 40);
}

static gboolean returns_within(const Position *origin, const Position *at, Move last, guint moves)
{
    gboolean returns = FALSE;
    for (Move move = 0; moves > 0 && !returns && move < 4; move++) {
        g_autoptr(Position) after = move != (last ^ 1) ? position_after(at, move) : NULL;
        returns = after != NULL &&
                  (position_equal(after, origin) || returns_within(origin, after, move, moves - 1));
    }
    return returns;
}

static void test_shortest_cycle(void)
{
    g_autoptr(Position) start = sliding(CLASSROOM, "blank-first");
    g_assert_false(returns_within(start, start, G_MAXUINT32, 11));
    g_assert_true(returns_within(start, start, G_MAXUINT32, 12));
}

static void test_move_order_and_names(void)
{
    static const char *const names[][2] = {
        {"U", "Tile 2 down"}, {"D", "Tile 7 up"}, {"L", "Tile 4 right"}, {"R", "Tile 5 left"}};
    g_autoptr(Position) start = sliding("123405678", NULL);
    const StateSpace *space = &position_problem(start)->space;
    Move moves[4];

    g_assert_cmpuint(space->moves(space->rules, start->state, moves), ==, 4);
    for (guint i = 0; i < 4; i++) {
        g_autofree char *letter = position_puzzle(start)->notation.format_move(start, moves[i]);
        g_autofree char *words = position_puzzle(start)->describe_move(start, moves[i]);
        g_assert_cmpstr(letter, ==, names[i][0]);
        g_assert_cmpstr(words, ==, names[i][1]);
    }
}

static void test_solution_text(void)
{
    g_autoptr(Position) start = sliding("1 2 3/4 0 6/7 5 8", NULL);
    g_autoptr(Answer) answer = solve(start, "auto", NULL);
    g_autofree char *text = transcript_solution(answer);
    g_assert_cmpstr(text, ==,
                    "Start: 1 2 3/4 0 6/7 5 8\nGoal: 1 2 3/4 5 6/7 8 0\n"
                    "Solved in 2 moves, the fewest possible\n\n"
                    "Where the blank goes (Up, Down, Left, Right):\nD R\n\n"
                    "1. Tile 5 up\n2. Tile 8 left\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autofree char *path = g_strconcat("/sliding/known/", known[i].name, NULL);
        g_test_add_data_func(path, &known[i], test_known);
    }
    g_test_add_func("/sliding/frontier-layers", test_frontier_layers);
    g_test_add_func("/sliding/whole-spaces", test_whole_spaces);
    g_test_add_func("/sliding/shortest-ways", test_shortest_ways);
    g_test_add_func("/sliding/shortest-cycle", test_shortest_cycle);
    g_test_add_func("/sliding/move-order-and-names", test_move_order_and_names);
    g_test_add_func("/sliding/solution-text", test_solution_text);
    return g_test_run();
}
