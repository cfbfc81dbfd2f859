/* A solution or a search written out, as translated plain text that the caller frees. */
#pragma once

#include "puzzle/answer/answer.h"

/* The moves in short form, 40 to a line. */
char *transcript_codes(const Answer *answer);

/* The moves in short form, with their legend, and then in words, one a line. */
char *transcript_moves(const Answer *answer);

/* The start, goal, headline and moves, as Copy Solution gives them. */
char *transcript_solution(const Answer *answer);

/* One step of the trace, as "Expand B (g = 3, h = 2)", or NULL for a step not worth printing. */
char *transcript_path_step(const Answer *answer, Instant cursor);

/* The move that made the step's node, in words, or NULL for a root. */
char *transcript_traced_move(const Answer *answer, Instant cursor);

/* The state of a position, or "(none)" if its text is empty. */
char *transcript_state(const Position *position);

/* The same for a sentence or a list, where a cell is "(3,4)" so that its comma is no separator. */
char *transcript_name(const Position *position);
