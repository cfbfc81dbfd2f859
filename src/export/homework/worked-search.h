/* A search as a student would write it down: the content of an answer key, as data. */
#pragma once

#include "export/homework/homework.h"
#include "search/trace/minimax-snapshot.h"

typedef struct {
    const char *name;
    Cost g;
    Cost h;
    Cost f;
    gboolean is_backward; /* It grew from the goal. */
} WorkedNode;

/* A step expands a node, reaches a goal, places a piece or, in a game, finishes a node. */
typedef struct {
    WorkedNode node;
    gboolean is_goal; /* In a game, it is a leaf. */
    guint round;      /* From 0. */
    Cost limit;       /* That round's limit. */
    GArray *open;     /* Of WorkedNode: the queue after the step, or the stack from its top. */
    /* Of WorkedNode: the children over the bound that come after it, the pieces taken back before
     * it, or the children that it cuts off. */
    GArray *dropped;
    const char *state;
    /* The goal that a search with an early test finds in this step, or NULL. */
    const char *found;
    /* The state of a new best meeting of two sides, or NULL, and the cost of its path. */
    const char *meeting;
    Cost meeting_cost;

    /* These are for a game. */
    Bound bound;
    MinimaxSnapshot entered;
    MinimaxSnapshot left;
} WorkedStep;

typedef struct {
    Task task;
    Recording *recording; /* It has at least the steps below. */
    /* Of WorkedStep. They are the whole search if it is short, and else those that were asked. */
    GArray *steps;
    gboolean is_whole;
    GStringChunk *names;
} WorkedSearch;

WorkedSearch *worked_search_new(const Position *start, const Task *task, SearchMonitor *monitor);
void worked_search_free(WorkedSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorkedSearch, worked_search_free)

static inline WorkedStep *worked_step(const WorkedSearch *search, guint index)
{
    return &g_array_index(search->steps, WorkedStep, index);
}

/* Whether the search ends within the steps that the worksheet asks for. */
static inline gboolean worked_search_ends_in_time(const WorkedSearch *search)
{
    return search->is_whole && search->steps->len <= search->task.steps;
}

/* The task's answer, from a search that is given a few seconds. */
Answer *worked_search_answer(const WorkedSearch *search, SearchMonitor *monitor);

/* The cost of the cheapest path, or NAN if a few seconds are too few to prove it. */
Cost worked_search_least_cost(const Position *start, SearchMonitor *monitor);
