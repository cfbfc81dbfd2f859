/* Plays the games that training learns from. */
#pragma once

#include "puzzles/shogi/solver/engine.h"
#include "search/system/parallel-for.h"

/* A position, with what the teacher made of it. The teacher is a deeper search. */
typedef struct {
    ShogiPosition position;
    ShogiMove move;
    gint16 score;   /* For the player to move. */
    gint16 outcome; /* 1 if that player went on to win, -1 for a loss, and 0 if unfinished. */
} TrainingExample;

/* Plays one game from a random opening, and returns its TrainingExamples. It ends early if the
 * loop's search does. */
GArray *self_play(Engine *engine, const EngineTask *teacher, GRand *random, ParallelFor *loop);
