/* A run of questions on one recording, and its score. */
#pragma once

#include "study/practice/question.h"
#include "study/practice/quiz.h"

typedef struct {
    Recording *recording;
    Question *question; /* NULL once there are no more. */
    Quiz *quiz;         /* Which a game has instead. */
    guint eliminated;   /* A bit for each of its candidates that was picked wrongly. */
    guint asked;        /* Questions that have had a pick. */
    guint right;        /* At the first pick. */
    char *verdict;      /* On the last pick; NULL before the first. */
    char *reason;       /* The same, without its "Right" or "No". */
    gboolean mistaken;  /* The last pick was wrong, so its question stands. */
} Practice;

/* It begins at the cursor or, if no question is left there, at the start. */
Practice *practice_new(const Recording *recording, Instant cursor);
void practice_free(Practice *practice);

/* Where the search stands for the question, or its end. */
Instant practice_cursor(const Practice *practice);

/* These do nothing once there is no question. */
void practice_pick_candidate(Practice *practice, guint index); /* Or a quiz's response. */
void practice_pick_node(Practice *practice, TreeIndex node);
void practice_pick_state(Practice *practice, const void *state);
