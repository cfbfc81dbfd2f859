#pragma once

#include "puzzle/lesson.h"

extern const Example shogi_examples[];
extern const Lesson shogi_lesson;
