#pragma once

#include "views/tree/painter.h"

/* The nodes that the scene shows, as DOT. */
char *tree_to_dot(const TreeScene *scene, const char *title);
