/* Labelled parts of a text are used, and stray text is never dropped silently. */
#include "puzzle/registry.h"
#include "support/fixtures.h"

static const struct {
    const char *puzzle, *text, *plain, *settings;
} samples[] = {
    {"sliding", "3\n4 1 3\n7 2 6\n5 8 0", "413726580", NULL},
    {"sliding", "3x3\n4 1 3\n7 2 6\n5 8 0", "413726580", NULL},
    {"sliding", "Start:\n1 2\n3 0\nGoal\n0 1\n2 3", "1230", "goal=blank-first"},
    {"sliding", "n = 2\ninitial_state = [[1, 2],\n [3, 0]]\ngoalState = (0, 1, 2, 3)", "1230",
     "goal=blank-first"},
    {"sliding", "{\n\"start\": [1, 2, 3, 0],\n\"goal\": [0, 1, 2, 3]\n}", "1230",
     "goal=blank-first"},
    {"sliding", "A = [4 5 0; 1 2 3];", "450/123", NULL},
    {"hanoi", "Initial: [[3, 1], [2], []]\nGoal: [[], [3, 2, 1], []]", "ABA", "goal=BBB"},
    {"hanoi", "pegs: 4\nAAA", "AAA", "pegs=4"},
    {"hanoi", "A: [3, 1]\nB: [2]\nC: []", "ABA", NULL},
    {"jugs", "capacities = (7, 4)\nstart = (1, 0)\ngoal = (5, x)", "1,0",
     "capacities=7,4 goal=5,?"},
    {"missionaries", "start = (3, 3, 1)\ngoal = (0, 0, 0)\ncapacity = 3", "3,3,1", "boat=3"},
    {"missionaries", "state(2,2,left,1,1).", "2,2,1", NULL},
    {"missionaries", "(m=3, c=2, b=1)", "3,2,1", NULL},
    {"missionaries", "0,0,0\n4,3,1", "4,3,1", NULL},
    {"farmer", "Initial: {farmer, goat}", "FG", NULL},
    {"queens", "n = 4\nqueens = [(0, 1), (2, 0)]", "2 0 1 0", NULL},
    {"queens", "4\n2 0 1 3", "2 0 1 3", NULL},
    {"queens", "n = 6", "000000", NULL},
    {"langford", "n = 3\nrow = [3, 0, 0, 0, 3, 0]", "300030", NULL},
    {"coins", "coins: 4\nHHL.", "HHL.", NULL},
};

static void test_parts_are_used(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        const Puzzle *puzzle = puzzle_find(samples[i].puzzle);
        g_test_message("Sample %zu", i);
        g_autoptr(Position) expected =
            position_of(puzzle, samples[i].plain, samples[i].settings, NULL);
        g_autoptr(Position) created = position_of(puzzle, samples[i].text, NULL, NULL);
        g_autoptr(Position) usual = position_of(puzzle, NULL, NULL, NULL);
        g_autoptr(Position) read = puzzle->notation.read(usual, samples[i].text, NULL);
        g_assert_true(position_equal(created, expected));
        g_assert_true(read != NULL && position_is_goal(read) == position_is_goal(expected));
        g_autofree char *text = puzzle->notation.format(expected);
        assert_position(read, text);
    }
}

static void test_strays_are_noticed(void)
{
    static const char *const strays[] = {" 77",    "\n77",        "\nzebra",
                                         " zebra", "\ncost = 77", "\nzebra 77"};
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (guint round = 0; round < 2000; round++) {
        gsize i = round % G_N_ELEMENTS(samples);
        g_autoptr(GString) text = g_string_new(samples[i].text);
        gsize at = (gsize)g_rand_int_range(random, 0, (gint32)text->len);
        at += strcspn(text->str + at, "\n");
        g_string_insert(text, (gssize)at,
                        strays[g_rand_int_range(random, 0, G_N_ELEMENTS(strays))]);

        g_autoptr(GError) error = NULL;
        g_autoptr(Position) read =
            position_of(puzzle_find(samples[i].puzzle), text->str, NULL, &error);
        if (read != NULL && read->report->warnings->len == 0)
            g_error("“%s” was read with no warning", text->str);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text-parts/are-used", test_parts_are_used);
    g_test_add_func("/text-parts/strays-are-noticed", test_strays_are_noticed);
    return g_test_run();
}
