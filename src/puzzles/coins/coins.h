#pragma once

#include "puzzle/puzzle.h"

extern const Puzzle coins_puzzle;
extern const Lesson coins_lesson;

extern const PuzzleOption coins_options[];

Position *coins_create(const char *text, const Setting *settings, GError **error);
Position *coins_read(const Position *current, const char *text, GError **error);
