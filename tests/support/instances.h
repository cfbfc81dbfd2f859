/* Seeded random positions and queries, for any registered puzzle. */
#pragma once

#include "puzzle/answer/query.h"

/* A random example, with random options and a few random moves. NULL if the options make it
 * illegal. */
Position *random_instance(const Puzzle *puzzle, GRand *random);

/* A query with random search options and the given node limit. */
Query random_query(const Strategy *strategy, guint64 node_limit, GRand *random);

ProblemKind kind_of_puzzle(const Puzzle *puzzle);

/* The strategies that fit the position and can be traced. It is empty for a NULL position. */
GPtrArray *traceable_strategies(const Position *position);
