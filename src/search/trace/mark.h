/* The status of a node or a state at some step of a search. A state that has several nodes shows
 * the mark that comes last in this list. */
#pragma once

typedef enum { MARK_NONE, MARK_PRUNED, MARK_EXPANDED, MARK_FRONTIER, MARK_SOLUTION } Mark;
