#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle sliding_puzzle;
extern const Lesson sliding_lesson;

extern const PuzzleOption sliding_options[];

Position *sliding_create(const char *text, const Setting *settings, GError **error);
Position *sliding_read(const Position *current, const char *text, GError **error);
char *sliding_describe_goal(const Position *position);
