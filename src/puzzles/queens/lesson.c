#include "puzzle/lesson.h"
#include "puzzles/queens/queens.h"

#include <glib/gi18n.h>

static const Setting four[] = {{"size", "4"}, {0}};
static const Setting six[] = {{"size", "6"}, {0}};
static const Setting eight[] = {{"size", "8"}, {0}};
static const Setting sixteen[] = {{"size", "16"}, {0}};

static const Observation pruning[] = {
    {{N_("Generate and test"), NULL, six, "generate-and-test"},
     N_("12,760 full boards rejected before one fits.")},
    {{N_("Backtracking"), NULL, six, "backtrack"}, N_("Only 140 queens rejected.")},
    {.finding = NULL},
};

static const Observation first_queen[] = {
    {{N_("In the Corner"), "1 0 0 0 0 0", NULL, "backtrack"},
     N_("Impossible, as it finds after placing 21 queens.")},
    {{N_("Next to the Corner"), "2 0 0 0 0 0", NULL, "backtrack"},
     N_("Solved, with 8 queens placed.")},
    {.finding = NULL},
};

static const Observation choices[] = {
    {{N_("Backtracking"), NULL, sixteen, "backtrack"}, N_("Solved, with 10,052 queens placed.")},
    {{N_("Fewest choices first"), NULL, sixteen, "exact-cover"},
     N_("Solved, with 42 queens placed.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("What Pruning Saves"),
        N_("Both strategies walk the same tree for six queens. One tests only full boards, and "
           "the other tests each queen as it comes."),
        pruning,
        N_("Two queens that attack each other spoil every board that contains them. Rejecting "
           "the second at once cuts off that whole branch."),
    },
    {
        N_("An Early Mistake"),
        N_("The first of six queens is given, and breaks no rule. Can backtracking finish the "
           "board?"),
        first_queen,
        N_("A choice can be legal and yet hopeless. Backtracking learns that only by trying "
           "everything below it, as the Tree view of How It Searches shows."),
    },
    {
        N_("The Tightest Spot First"),
        N_("With sixteen queens, does it matter where the search goes next?"),
        choices,
        N_("Going from the top down, a row with no safe square left is noticed only when its "
           "turn comes. Turning to whatever has the fewest choices finds a dead end at once."),
    },
    {0},
};

static const Figure figures[] = {
    {
        {N_("The Tree of Four Queens"), NULL, four, "backtrack"},
        N_("Every square that backtracking tries"),
        .view = "tree",
    },
    {
        {N_("The Tree of Eight Queens"), NULL, eight, "backtrack"},
        N_("A cross marks each pruned square"),
        .view = "tree",
    },
    {
        {N_("Three Tables"), NULL, eight, "backtrack"},
        N_("The free columns and diagonals, beside the board"),
        .view = "board",
        .beside = "steps",
        .step = 19,
    },
    {.view = NULL},
};

const Lesson queens_lesson = {
    .rules = N_("A queen attacks along its row, its column and both diagonals. Put one in every "
                "row so that no two attack each other. Only the finished board matters, and not "
                "the order of the moves."),
    .sample = "2 4 1 0",
    .state = N_("A state is the column of each row’s queen, from the top, with 0 for an empty "
                "row. Two queens in one row cannot even be written down, so the search never has "
                "to test for that."),
    .experiments = experiments,
    .figures = figures,
};
