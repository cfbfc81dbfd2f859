/* A series of questions on one recording, with the score. */
#pragma once

#include "study/practice/question.h"
#include "study/practice/quiz.h"

typedef struct {
    Recording *recording;
    Question *question; /* NULL once there are no more. */
    Quiz *quiz;         /* A game has this instead of a question. */
    guint eliminated;   /* A bit for each candidate that was picked wrongly. */
    guint asked;        /* How many questions have been answered. */
    guint right;        /* How many were right at the first try. */
    char *verdict;      /* The feedback on the last answer; NULL before the first. */
    char *reason;       /* That feedback without its "Right" or "No". */
    gboolean mistaken;  /* The last answer was wrong, so the question is asked again. */
} Practice;

/* Starts at the cursor or, if no question is left after it, at the beginning. */
Practice *practice_new(const Recording *recording, Instant cursor);
void practice_free(Practice *practice);

/* Returns the step at which the question is asked, or the last step if none is left. */
Instant practice_cursor(const Practice *practice);

/* These do nothing once there is no question. */
void practice_pick_candidate(Practice *practice, guint index); /* Or a quiz response. */
void practice_pick_node(Practice *practice, TreeIndex node);
void practice_pick_state(Practice *practice, const void *state);
