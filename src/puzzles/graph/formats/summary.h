/* The line that says what a reader understood. */
#pragma once

#include "puzzles/graph/formats/formats.h"

/* Writes the summary of the reading's report. `graph` is the result, with its final ends. */
void graph_summarise(GraphReading *reading, const Graph *graph);
