#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle jugs_puzzle;
extern const Lesson jugs_lesson;

void jugs_diagnose(const Position *position, Diagnosis *diagnosis);
Position *jugs_shuffle(const Position *position, GRand *random);
