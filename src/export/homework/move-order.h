/* The order in which a search tries moves, which no picture shows and a student must be told. */
#pragma once

#include "puzzle/answer/query.h"

/* One or two translated sentences, which may have ITEM_BREAK in them. */
char *move_order_describe(const Position *start, const SearchOptions *options);
