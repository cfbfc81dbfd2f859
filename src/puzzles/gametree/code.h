/* A tree as a program has it: one nested value, or tables of nodes, with settings such as `depth`.
 */
#pragma once

#include "puzzle/text/literal.h"
#include "puzzles/gametree/builder.h"

/* Whether the statements that were read from the text are code, and not the short notation. */
gboolean code_holds_tree(const Literal *statements, const char *text);
gboolean code_read_tree(TreeBuilder *builder, const Literal *statements);

/* Whether the statements are only numbers, as in "3 5 2 9" or "Leaves: 3 5 2 9". */
gboolean code_is_row_of_numbers(const Literal *statements);
