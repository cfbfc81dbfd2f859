/* The order in which a search tries moves, which no picture shows and a student must be told. */
#pragma once

#include "puzzle/answer/query.h"

/* Translated text, which may have ITEM_BREAK in it. It is NULL if the picture and the search's rule
 * say it all. */
char *move_order_describe(const Position *start, const SearchOptions *options);

/* The same for the goal's side of a bidirectional search, or NULL if the other order covers it. */
char *move_order_describe_backward(const Position *start, const SearchOptions *options);
