#include "puzzles/shogi/lesson.h"

#include "puzzles/shogi/notation/sfen.h"

#include <glib/gi18n.h>

static const Setting three_moves[] = {{"depth", "3"}, {0}};

const Example shogi_examples[] = {
    {N_("Mate in Three"), "4k/K1Rsg/3bp/1SBp1/4g b R 1", three_moves, NULL},
    {N_("The Opening Position"), SHOGI_OPENING, three_moves, NULL},
    {0},
};

const Lesson shogi_lesson = {"Rules", SHOGI_OPENING, "State", (const Experiment[]){{0}}, NULL};
