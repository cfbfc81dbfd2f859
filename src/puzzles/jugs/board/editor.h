/* Set Up on the board of jugs. Each item is a number: it is dragged, stepped or typed. */
#pragma once

#include "puzzles/jugs/board/layout.h"

extern const Tool jugs_tools[];

void jugs_interpret_edit(const Scene *scene, const Input *input, Intent *intent);

/* The jugs as the scene's drag, if it has one, would leave them. */
Jugs jugs_as_dragged(const Scene *scene, Jugs jugs);
