#include "puzzle/lesson.h"
#include "puzzles/coins/coins.h"

#include <glib/gi18n.h>

static const Setting nine[] = {{"size", "9"}, {"fake", "heavier"}, {0}};
static const Setting ten[] = {{"size", "10"}, {"fake", "heavier"}, {0}};
static const Setting twelve[] = {{"size", "12"}, {0}};
static const Setting thirteen[] = {{"size", "13"}, {0}};

static const Observation thirds[] = {
    {{N_("Nine Coins"), NULL, nine, NULL}, N_("2 weighings at worst.")},
    {{N_("Ten Coins"), NULL, ten, NULL}, N_("3 weighings at worst.")},
    {.finding = NULL},
};

static const Observation bound[] = {
    {{N_("Twelve Coins"), NULL, twelve, NULL}, N_("3 weighings at worst.")},
    {{N_("Thirteen Coins"), NULL, thirteen, NULL}, N_("4 weighings at worst.")},
    {{N_("13 Coins and a Genuine One"), "?????????????.", NULL, NULL}, N_("3 weighings at worst.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Thirds, Not Halves"),
        N_("The false coin is known to be heavier. Among how many coins can two weighings find "
           "it?"),
        thirds,
        N_("A weighing has three outcomes, so two of them tell at most nine cases apart. The "
           "search uses this count as its heuristic, and prunes any branch with too many cases "
           "left."),
    },
    {
        N_("A Bound Is Not a Plan"),
        N_("Now the false coin may be heavier or lighter. Thirteen coins make twenty-six cases, "
           "and three weighings have twenty-seven outcomes. Is that enough?"),
        bound,
        N_("The first weighing must leave at most nine cases, whatever happens. Four against "
           "four may leave ten, and so may five against five. A spare coin allows five suspects "
           "against four. See the plan in the Tree view of How It Searches."),
    },
    {0},
};

const Lesson coins_lesson = {
    .rules = N_("One coin is false, and is heavier or lighter than the rest. Find it with a "
                "balance, and say which it is. A solution is a plan for every outcome, and the "
                "best has the fewest weighings in the worst case."),
    .sample = "HHLL..",
    .state = N_("A state is what you know, with a mark for each coin: ? may be either, H may be "
                "heavier, L may be lighter, and a dot is genuine. You choose the weighing (an OR "
                "node), but must be ready for all its outcomes (an AND node)."),
    .experiments = experiments,
};
