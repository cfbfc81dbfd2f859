#pragma once

#include "puzzle/lesson.h"

extern const Example maze_examples[];
extern const Lesson maze_lesson;
