#include "puzzle/lesson.h"
#include "puzzles/tictactoe/tictactoe.h"

#include <glib/gi18n.h>

static const Setting two_ahead[] = {{"depth", "2"}, {0}};
static const Setting five_ahead[] = {{"depth", "5"}, {0}};

static const Observation pruning[] = {
    {{N_("Minimax"), ".........", NULL, "minimax"}, N_("A draw, proved with 549,946 nodes.")},
    {{N_("Alpha-beta"), ".........", NULL, "alphabeta"}, N_("A draw, proved with 20,866 nodes.")},
    {.finding = NULL},
};

static const Observation look_ahead[] = {
    {{N_("Two Moves Ahead"), "X.O......", two_ahead, "alphabeta"},
     N_("Estimates +0.1, and chooses the centre.")},
    {{N_("After X Takes the Centre"), "X.O.X....", NULL, "alphabeta"},
     N_("A draw, proved with 428 nodes.")},
    {{N_("Five Moves Ahead"), "X.O......", five_ahead, "alphabeta"},
     N_("X wins in 5 moves, by the middle left.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Solving the Whole Game"),
        N_("This game is small enough to search to its end from the empty board. How much of "
           "that is needed?"),
        pruning,
        N_("One good reply is enough to refute a move, so alpha-beta skips the other replies. "
           "The answer is just as certain."),
    },
    {
        N_("An Estimate Can Mislead"),
        N_("X has a corner, and O has replied badly. A short look-ahead must judge by counting "
           "open lines. Does it find the win?"),
        look_ahead,
        N_("The centre opens the most lines, yet throws the win away. An evaluation function is "
           "only a guess at what a deeper search would find."),
    },
    {0},
};

const Lesson tictactoe_lesson = {
    .rules = N_(
        "X and O take turns to mark an empty square, X first unless the options say O. Three in a row, a column "
        "or a diagonal wins. A full board with no such line is a draw."),
    .sample = "X.O.X....",
    .state = N_("A state is the nine squares, row by row, with a dot for an empty one. The side "
                "with fewer marks is to move, or the one that began if both have as many."),
    .experiments = experiments,
};
