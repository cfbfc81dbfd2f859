#include "puzzle/lesson.h"
#include "puzzles/river/river.h"

#include <glib/gi18n.h>

static const Setting no_check[] = {{"repeats", "none"}, {0}};
static const Setting parent_check[] = {{"repeats", "parent"}, {0}};
static const Setting no_check_for_a_while[] = {{"repeats", "none"}, {"node-limit", "10000"}, {0}};
static const Setting three_seats[] = {{"boat", "3"}, {0}};

static const Observation repeats[] = {
    {{N_("Keep Every Repeat"), NULL, no_check, "bfs"},
     N_("11 moves, with 11,752 states expanded.")},
    {{N_("Drop the Parent"), NULL, parent_check, "bfs"}, N_("11 moves, with 55 states expanded.")},
    {{N_("Drop All Seen"), NULL, NULL, "bfs"}, N_("11 moves, with 14 states expanded.")},
    {.finding = NULL},
};

static const Observation impossibility[] = {
    {{N_("Keep Every Repeat"), "4,4,1", no_check_for_a_while, "bfs"},
     N_("Stopped after 10,000 states, with nothing proved.")},
    {{N_("Drop All Seen"), "4,4,1", NULL, "bfs"}, N_("Impossible: only 11 states can be reached.")},
    {{N_("Add a Third Seat"), "4,4,1", three_seats, "bfs"},
     N_("9 moves, with 20 states expanded.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("A Small Graph, a Huge Tree"),
        N_("Every crossing can be undone by the next. See what that does to breadth-first "
           "search."),
        repeats,
        N_("Nearly all of the tree is rowing to and fro. The States view of How It Searches shows what "
           "is left: a single path with hardly a choice on it."),
    },
    {
        N_("Proving That There Is No Way"),
        N_("Four missionaries and four cannibals come to the river. How can a search know when "
           "to give up?"),
        impossibility,
        N_("A search that runs out of new states has proved that there is no solution. One that "
           "keeps its repeats never runs out."),
    },
    {0},
};

static const Figure figures[] = {
    {
        {N_("All 32 States"), "3,3,1", NULL, "bfs"},
        N_("12 are unsafe, 16 can be reached, and 4 are neither"),
        .view = "states",
        .states = {.all_states = TRUE},
    },
    {.view = NULL},
};

const Lesson missionaries_lesson = {
    .rules = N_("Everyone must cross the river, in a boat that needs someone to row it. Wherever "
                "there are missionaries, on a bank or in the boat, the cannibals must not "
                "outnumber them."),
    .sample = "3,1,0",
    .state = N_("A state is three numbers: the missionaries, the cannibals and the boats at the "
                "start bank. The rest are at the far bank. People are counted and not named, "
                "which keeps the states few."),
    .experiments = experiments,
    .figures = figures,
};
