/* What a search has made of a node or a state so far. Where a state has several nodes, the later
 * mark here is the one that it shows. */
#pragma once

typedef enum { MARK_NONE, MARK_PRUNED, MARK_EXPANDED, MARK_FRONTIER, MARK_SOLUTION } Mark;
