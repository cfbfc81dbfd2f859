#include "puzzle/lesson.h"
#include "puzzles/langford/langford.h"

#include <glib/gi18n.h>

static const Setting twelve[] = {{"size", "12"}, {0}};
static const Setting twelve_reversed[] = {{"size", "12"}, {"order", "reverse"}, {0}};
static const Setting counting[] = {{"size", "7"}, {"find", "count"}, {0}};
static const Setting four[] = {{"size", "4"}, {0}};
static const Setting five[] = {{"size", "5"}, {0}};

static const Observation order[] = {
    {{N_("Smallest First"), NULL, twelve, "backtrack"}, N_("Solved, with 17,563 pairs placed.")},
    {{N_("Largest First"), NULL, twelve_reversed, "backtrack"},
     N_("Solved, with 611 pairs placed.")},
    {.finding = NULL},
};

static const Observation choices[] = {
    {{N_("Backtracking"), NULL, counting, "backtrack"}, N_("52 rows, with 1,629 pairs placed.")},
    {{N_("Fewest choices first"), NULL, counting, "exact-cover"},
     N_("52 rows, with 607 pairs placed.")},
    {.finding = NULL},
};

static const Observation parity[] = {
    {{N_("Four Pairs"), NULL, four, "backtrack"}, N_("Solved, with 12 pairs placed.")},
    {{N_("Five Pairs"), NULL, five, "backtrack"},
     N_("Impossible, with no search: there are 3 odd pairs.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Big Pieces First"),
        N_("Backtracking lays twelve pairs, always in the first gap. Which number should it try "
           "first?"),
        order,
        N_("A wide pair fits in few places, and soon in none. Lay it while there is room, and "
           "keep the narrow pairs for the holes."),
    },
    {
        N_("Counting Them All"),
        N_("To count the rows of seven pairs, a search must walk its whole tree. Can the tree "
           "itself be made smaller?"),
        choices,
        N_("Trying the same choices in another order would save nothing now. Branching on the "
           "slot or pair with the fewest ways left makes a smaller tree with the same solutions."),
    },
    {
        N_("A Proof Instead of a Search"),
        N_("Four pairs make a row. Do five?"),
        parity,
        N_("An even pair takes one odd slot and one even slot, and an odd pair takes two of a "
           "kind. So the odd pairs must be even in number. One argument settles sizes that no "
           "search could finish."),
    },
    {0},
};

const Lesson langford_lesson = {
    .rules = N_("There are two cards of each number from 1 to n. Lay them all in a row, with one "
                "card between the 1’s, two between the 2’s, and so on."),
    .sample = "3 1 0 1 3 0",
    .state = N_("A state is the card in each slot, with 0 for an empty one. A move lays both "
                "cards of a pair at the right distance, so the search only has to check that "
                "their slots are free."),
    .experiments = experiments,
};
