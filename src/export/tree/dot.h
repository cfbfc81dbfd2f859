/* A search tree as DOT. */
#pragma once

#include "views/tree/scene.h"

/* Writes the nodes that the scene shows. */
char *tree_to_dot(const TreeScene *scene, const char *title);
