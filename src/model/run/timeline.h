/* A run's two timelines: how fast each plays, and how the user counts and steps along it. */
#pragma once

#include "model/run/playback.h"
#include "puzzle/answer/answer.h"

typedef enum { TIMELINE_SOLUTION, TIMELINE_SEARCH, TIMELINES } Timeline;

/* The cursor as the user counts it: in steps of the search, or in rounds of the solution. */
typedef struct {
    guint place;
    guint last;
    guint last_numbered; /* A plan's conclusion lies beyond it. */
} TimelinePlace;

/* It has nothing to play yet. */
Playback timeline_playback(Timeline timeline, const Puzzle *puzzle);
/* Starts to play the answer's moves from the first. */
void timeline_load_solution(Playback *playback, const Answer *answer);

/* In these, `answer` is the run's, and is NULL until its search has ended. */
TimelinePlace timeline_place(Timeline timeline, const Playback *playback, const Answer *answer);
/* The playback's move at that place. */
guint timeline_move_at_place(Timeline timeline, const Answer *answer, guint place);
void timeline_step(Timeline timeline, Playback *playback, const Answer *answer, int steps);
