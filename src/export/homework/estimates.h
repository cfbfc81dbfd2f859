/* The values of h and of a game's evaluation function, which a student needs to be given. */
#pragma once

#include "export/homework/homework.h"

/* A sheet lists at most this many values. */
#define MOST_LISTED_ESTIMATES 100

/* Gives h for every reachable state if they are few, and else for the start and its children.
 * Returns NULL if the picture shows h. */
char *estimates_describe_heuristic(const Position *start, const Task *task);

/* Whether the task stops at a depth, and there uses a game's evaluation function. */
gboolean estimates_need_evaluation(const Position *start, const Task *task);

/* Gives the value of every unfinished game at that depth, or returns NULL if there are too many. */
char *estimates_describe_evaluation(const Position *start, const Task *task,
                                    SearchMonitor *monitor);
