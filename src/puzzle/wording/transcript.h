/* A solution or a search written out, as translated plain text that the caller frees. */
#pragma once

#include "puzzle/answer/answer.h"

/* The moves in short form, 40 to a line. */
char *transcript_codes(const Answer *answer);

/* The moves in short form, with their legend, and then in words, one a line. */
char *transcript_moves(const Answer *answer);

/* Start, goal, headline and moves: what Copy Solution gives. */
char *transcript_solution(const Answer *answer);

/* One step of the result's trace: "Expand B (g = 3, h = 2)". NULL for mere bookkeeping. */
char *transcript_path_step(const Answer *answer, Instant cursor);

/* The move that made the step's node, in words; NULL for a root. */
char *transcript_traced_move(const Answer *answer, Instant cursor);

/* The state of a position, with a word for one whose text is empty. */
char *transcript_state(const Position *position);
