#include "puzzle/lesson.h"
#include "puzzles/connect4/connect4.h"

#include <glib/gi18n.h>

#define TRAP "444623363463664343"

static const Setting six_ahead[] = {{"depth", "6"}, {0}};
static const Setting edges_first[] = {{"depth", "6"}, {"order", "reverse"}, {0}};
static const Setting four_ahead[] = {{"depth", "4"}, {0}};

static const Observation order[] = {
    {{N_("Minimax"), "", six_ahead, "minimax"}, N_("Chooses column 4, after 137,257 nodes.")},
    {{N_("Alpha-Beta, From the Edges"), "", edges_first, "alphabeta"},
     N_("Chooses column 4, after 76,839 nodes.")},
    {{N_("Alpha-Beta, From the Middle"), "", six_ahead, "alphabeta"},
     N_("Chooses column 4, after 1,376 nodes.")},
    {.finding = NULL},
};

static const Observation horizon[] = {
    {{N_("Four Moves Ahead"), TRAP, four_ahead, "alphabeta"},
     N_("Estimates +0.22 for Red, and chooses column 7.")},
    {{N_("After That Move"), TRAP "7", NULL, NULL}, N_("Yellow wins in 5 moves.")},
    {{N_("To the End of the Game"), TRAP, NULL, NULL}, N_("Red wins in 19 moves, by column 6.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("The Middle First"),
        N_("Each search looks six moves ahead from the empty board. How much does alpha-beta owe "
           "to the order of the columns?"),
        order,
        N_("The middle columns lie on the most lines, and are often the best. Trying them first "
           "gives tight bounds early, and those cause the cut-offs."),
    },
    {
        N_("The Horizon Effect"),
        N_("Red is to move, and looks four moves ahead. What lies just out of sight?"),
        horizon,
        N_("The move that looked best turns a win into a loss. A search knows nothing past its "
           "horizon, however good the position seems there."),
    },
    {0},
};

const Lesson connect4_lesson = {
    .rules = N_("Red and Yellow take turns to drop a disc into a column, Red first. Four in a "
                "line, across, down or diagonally, wins. A full rack with no such line is a "
                "draw."),
    .sample = "4453",
    .state = N_("A state is the discs in the rack. It is written as the columns that were "
                "played, from 1 at the left. Different orders can give the same rack, so the exact "
                "solver keeps a transposition table of the positions that it has searched."),
    .experiments = experiments,
};
