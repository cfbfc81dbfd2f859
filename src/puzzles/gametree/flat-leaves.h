/* A flat list of values, which may be one node's children or the leaves of a uniform tree. */
#pragma once

#include "puzzle/option.h"
#include "puzzles/gametree/builder.h"

/* If the builder holds such a list, this gives it the shape that the settings or the text ask for.
 * Any other tree is left as it is. */
gboolean flat_leaves_arrange(TreeBuilder *builder, const Setting *settings);
