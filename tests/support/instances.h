/* Seeded random positions and queries, for any registered puzzle. */
#pragma once

#include "puzzle/answer/query.h"

/* An example, with its options and then its state changed. NULL if that made it illegal. */
Position *random_instance(const Puzzle *puzzle, GRand *random);

/* Any options at all, under a node limit. */
Query random_query(const Strategy *strategy, guint64 node_limit, GRand *random);

ProblemKind kind_of_puzzle(const Puzzle *puzzle);

/* Of those that fit, the ones that can be traced; none for a NULL position. */
GPtrArray *traceable_strategies(const Position *position);
