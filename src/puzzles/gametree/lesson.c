#include "puzzle/lesson.h"
#include "puzzles/gametree/gametree.h"

#include <glib/gi18n.h>

#define TREE "[[3,12,8],[2,4,6],[14,5,2]]"

static const Observation cuts[] = {
    {{N_("Minimax"), TREE, NULL, "minimax"}, N_("The value is 3, with 9 leaves read.")},
    {{N_("Alpha-beta"), TREE, NULL, "alphabeta"}, N_("The value is 3, with 7 leaves read.")},
    {{N_("Raise the Unread Leaves"), "[[3,12,8],[2,99,99],[14,5,2]]", NULL, "alphabeta"},
     N_("The value is 3, with 7 leaves read.")},
    {.finding = NULL},
};

static const Observation order[] = {
    {{N_("Best Order"), "[[7,8,9],[4,5,6],[1,2,3]]", NULL, "alphabeta"},
     N_("The value is 7, with 5 leaves read.")},
    {{N_("Worst Order"), "[[3,2,1],[6,5,4],[9,8,7]]", NULL, "alphabeta"},
     N_("The value is 7, with 9 leaves read.")},
    {.finding = NULL},
};

static const Experiment experiments[] = {
    {
        N_("Leaves That Do Not Matter"),
        N_("Must every leaf be read to know the value of the root?"),
        cuts,
        N_("The first leaf under C already shows that MIN can make C worse for MAX than B. MAX "
           "will never go there, whatever its other leaves hold. A cut-off is a proof, and not a "
           "guess."),
    },
    {
        N_("Why Move Order Matters"),
        N_("Alpha-beta searches the same game twice, with the branches in opposite orders."),
        order,
        N_("A cut-off needs a good move to compare with, so it pays to try the best move first. "
           "With perfect order, alpha-beta looks about twice as deep as minimax for the same "
           "work."),
    },
    {0},
};

static const Figure figures[] = {
    {
        {N_("Win, Draw or Lose"), GAMETREE_WIN_DRAW_LOSE, NULL, "minimax"},
        N_("Leaves of +1, 0 and −1, valued from the bottom up"),
        .view = "board",
        .step = FINAL_STEP,
    },
    {
        {N_("Alpha-Beta’s Cuts"), TREE, NULL, "alphabeta"},
        N_("The leaves that need not be read"),
        .view = "board",
        .step = FINAL_STEP,
    },
    {.view = NULL},
};

const Lesson gametree_lesson = {
    .rules = N_("MAX and MIN take turns to choose a branch, from the root down to a leaf. MAX "
                "wants a high leaf, and MIN a low one. A node’s value is the leaf that is "
                "reached from it if both play their best."),
    .sample = "S[A[2,4],B[7,5]]",
    .state = N_("A state is the node that play has reached, here the root S. The text gives the "
                "whole tree: brackets hold a node’s children, numbers are leaves, and names may "
                "be left out."),
    .experiments = experiments,
    .figures = figures,
};
