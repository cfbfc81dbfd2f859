/* Writes a Flood from the events that a Tracer passes on. Like a trace, the flood is capped in size
 * and is outside the memory budget. */
#pragma once

#include "search/monitor.h"
#include "search/trace/flood.h"

typedef struct FloodWriter FloodWriter;

/* The space has an `index_size`, and no `illegal_moves`. */
FloodWriter *flood_writer_new(const StateSpace *space);

/* Frees the writer, and returns its flood. It returns NULL if the strategy reported no step, if the
 * system has no memory for it, or if the monitor, which may be NULL, is cancelled. */
Flood *flood_writer_end(FloodWriter *writer, FloodMethod method, const SearchMonitor *monitor);

gboolean flood_writer_is_full(const FloodWriter *writer);

/* These are the events of tracer.h. Each takes one step. */
void flood_writer_start(FloodWriter *writer, const void *state, FloodSide side);
void flood_writer_child(FloodWriter *writer, StepKind outcome, guint32 parent, guint32 key,
                        const void *state, Cost g);
void flood_writer_step(FloodWriter *writer, StepKind kind, guint32 key);
