/* Runs a search for its Flood, on the calling thread. The position's puzzle `floods`, and `search`
 * is new and made from the query's options. */
#pragma once

#include "puzzle/answer/answer.h"
#include "search/trace/flood.h"

/* It is immutable and reference-counted. */
typedef struct {
    Answer *answer;
    Flood *flood; /* NULL if the solver has no steps, was not needed, or was stopped. */
} FloodedAnswer;

/* Like answer_search(). Automatic uses A*, as a puzzle's own solver has no steps to show. */
FloodedAnswer *flooded_answer_search(const Position *start, const Query *query, Search *search);

FloodedAnswer *flooded_answer_ref(const FloodedAnswer *flooded);
void flooded_answer_unref(FloodedAnswer *flooded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FloodedAnswer, flooded_answer_unref)

/* Runs a query from recording_query() until it ends or its flood is full. Returns NULL if it was
 * stopped, or if the system has no memory for it. */
Flood *flood_record(const Position *start, const Query *query, Search *search);
