#pragma once

#include "search/search.h"

/* Counts the shortest solutions of a problem that has one, and lists those that the search wants.
 * They are shortest by the measure of the strategy that ran: in cost, or else in moves. */
void count_solutions(const Problem *problem, const void *start, Search *search);
