#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle hanoi_puzzle;
extern const Lesson hanoi_lesson;

extern const PuzzleOption hanoi_options[];

Position *hanoi_create(const char *text, const Setting *settings, GError **error);
Position *hanoi_read(const Position *current, const char *text, GError **error);
char *hanoi_describe_goal(const Position *position);
