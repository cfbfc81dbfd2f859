#include "puzzle/lesson.h"
#include "puzzles/river/river.h"

#include <glib/gi18n.h>

static const Setting anyone_rows[] = {{"couples", "3"}, {"rowers", "anyone"}, {0}};
static const Setting men_row[] = {{"couples", "3"}, {0}};
static const Setting every_way[] = {{"couples", "3"}, {"rowers", "anyone"}, {"find", "all"}, {0}};
static const Setting reversed[] = {
    {"couples", "3"}, {"rowers", "anyone"}, {"order", "reverse"}, {0}};
static const Setting with_table[] = {
    {"couples", "3"}, {"rowers", "anyone"}, {"repeats", "table"}, {0}};

static const Observation rowers[] = {
    {{N_("Anyone May Row"), NULL, every_way, "bfs"},
     N_("486 shortest solutions, of 11 moves each.")},
    {{N_("Only Men Row"), NULL, men_row, "bfs"}, N_("Impossible: only 7 states can be reached.")},
    {.finding = NULL},
};

static const Observation order[] = {
    {{N_("Depth-first search"), NULL, anyone_rows, "dfs"},
     N_("21 moves, with 26 states expanded.")},
    {{N_("Depth-First, in Reverse Order"), NULL, reversed, "dfs"},
     N_("15 moves, with 23 states expanded.")},
    {{N_("Breadth-first search"), NULL, anyone_rows, "bfs"},
     N_("11 moves, with 36 states expanded.")},
    {.finding = NULL},
};

static const Observation deepening[] = {
    {{N_("Iterative deepening"), NULL, anyone_rows, "iddfs"},
     N_("6,305 states expanded, and 12 held at most.")},
    {{N_("The Same, With a Table of States"), NULL, with_table, "iddfs"},
     N_("427 states expanded, and 36 held at most.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("One Rule More"),
        N_("Three couples have a boat for two. Does it matter who can row?"),
        rowers,
        N_("Many of those solutions are one plan with the couples renamed. All of them need a "
           "wife to row, so one rule takes them all away."),
    },
    {
        N_("Which Move First?"),
        N_("Three couples cross, and anyone may row. The rules stay the same, and only the order "
           "of trying moves changes."),
        order,
        N_("Depth-first search takes the first solution that it stumbles on, so the order "
           "decides its length. Breadth-first search finds a shortest one in any order."),
    },
    {
        N_("The Price of Forgetting"),
        N_("Iterative deepening finds the shortest crossing for three couples while holding only "
           "one path. What does it pay for that?"),
        deepening,
        N_("Most of its work is not in repeating the iterations, but in reaching the same states "
           "by other paths. When all the states fit in memory, remember them."),
    },
    {0},
};

static const Figure figures[] = {
    {
        {N_("Two Solutions"), "H1 W1 H2 W2 boat", NULL, "bfs"},
        N_("Both shortest ways across for two couples"),
        .view = "states",
    },
    {.view = NULL},
};

const Lesson couples_lesson = {
    .rules = N_("Married couples must cross the river in a small boat. No wife may be with "
                "another man, on a bank or in the boat, unless her husband is there. In Set Up "
                "you choose who can row."),
    .sample = "H1 W1 H2 boat",
    .state = N_("A state says which bank each person and the boat are on. It is written as those "
                "at the start bank: H1 is the first husband, and W1 his wife. Counting heads "
                "would not do, since it matters who is married to whom."),
    .experiments = experiments,
    .figures = figures,
};
