#include "puzzles/maze/lesson.h"

#include <glib/gi18n.h>

const Example maze_examples[] = {
    {N_("Round the Wall"),
     "................/................/......#####...../..........#...../..S.......#...G./"
     "..........#...../......#####...../....555........./....555.........",
     NULL, NULL},
    {0},
};

const Lesson maze_lesson = {"Rules", "S..#/.#9./...G", "State", (const Experiment[]){{0}}, NULL};
