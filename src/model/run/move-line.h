/* A line of moves, grouped into the rounds that the window counts, lists and steps through.
 *
 * A round is usually one move. In a plan it is everything up to an outcome, such as loading the
 * pans and weighing them, and the conclusion is a last round that has no number. Round 0 is the
 * start. */
#pragma once

#include "puzzle/answer/answer.h"

typedef struct {
    GPtrArray *path; /* Of Position: the start, then the position after each move. */
    GArray *moves;   /* Of Move. */
} MoveLine;

/* The line borrows from the answer. */
static inline MoveLine move_line_of_answer(const Answer *answer)
{
    return (MoveLine){answer->path, answer->result.moves};
}

static inline const Position *move_line_position(MoveLine line, guint moves)
{
    return line.path->pdata[moves];
}

guint move_line_rounds(MoveLine line);
/* How many rounds are complete after that many moves, and how many have begun. */
guint move_line_rounds_done(MoveLine line, guint moves);
guint move_line_rounds_begun(MoveLine line, guint moves);
/* How many moves have been made when the round ends. Past the last round, it is all of them. */
guint move_line_round_end(MoveLine line, guint round);
/* How many rounds have a number. */
guint move_line_numbered_rounds(MoveLine line);

/* The round that a move belongs to, in words, as far as that move. Moves count from 1. */
char *move_line_describe(MoveLine line, guint move);
/* The same with its number, as "Move 13 of 27: Tile 6 right". */
char *move_line_describe_numbered(MoveLine line, guint move);
