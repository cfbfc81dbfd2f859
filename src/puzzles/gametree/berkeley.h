/* The GraphGameTreeTest files of Berkeley's CS188 multi-agent project. */
#pragma once

#include "puzzles/gametree/builder.h"

gboolean berkeley_is_tree_test(const char *text);
/* The text is normalised. */
gboolean berkeley_read_tree(TreeBuilder *builder, const char *text);
