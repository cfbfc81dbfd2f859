/* A strategy as a textbook would print it, with the steps of the trace that each line takes. */
#pragma once

#include "search/trace/trace.h"

/* The kind of open list, which decides the node that is expanded next. */
typedef enum {
    OPEN_LIST_QUEUE,
    OPEN_LIST_LAYERS, /* A queue, with a table of only three layers. */
    OPEN_LIST_STACK,
    OPEN_LIST_BY_G,
    OPEN_LIST_BY_H,
    OPEN_LIST_BY_F,
    OPEN_LIST_TWO_SIDES, /* Two priority queues by g, one for each side. */
} OpenListKind;

/* The options under which a line is part of the algorithm. */
typedef enum {
    IF_TESTING_EARLY = 1 << 0,
    IF_TESTING_LATE = 1 << 1,
    IF_DEPTH_LIMITED = 1 << 2,
    IF_DROPPING_PARENT = 1 << 3,
    IF_DROPPING_LOOPS = 1 << 4,
    IF_DROPPING_SEEN = 1 << 5,
    IF_FINDING_ONE = 1 << 6,
    IF_FINDING_ALL = 1 << 7,
    IF_MOVES_CAN_BE_ILLEGAL = 1 << 8,
    IF_IN_NAME_ORDER = 1 << 9,
    IF_IN_MOVE_ORDER = 1 << 10,
    IF_REOPENING = 1 << 11,
    IF_NOT_REOPENING = 1 << 12,
    IF_WEIGHTED = 1 << 13,
    IF_UNWEIGHTED = 1 << 14,
    IF_TIES_TO_DEEPER = 1 << 15,
    IF_TIES_TO_OLDER = 1 << 16,
    IF_TIES_TO_NEWER = 1 << 17,
    IF_TIES_BY_NAME = 1 << 18,
    IF_DEEPENING = 1 << 19,
    IF_IN_ONE_ROUND = 1 << 20,
    IF_USING_TABLE = 1 << 21,
    IF_ORDERING = 1 << 22,
    IF_QUIESCING = 1 << 23,
    IF_NOT_QUIESCING = 1 << 24,
    IF_SKIPPING_FUTILE = 1 << 25,
} LineCondition;

#define STEP_BIT(kind) (1U << (kind))

typedef struct {
    guint indent;
    const char *text;         /* Untranslated. */
    guint steps;              /* The STEP_BIT() of each kind of step that highlights the line. */
    LineCondition conditions; /* The line is shown only if all of these hold. */
} CodeLine;

/* For a strategy in whose tree an edge is a jump: its node's move, made one or more times. */
typedef struct {
    guint (*length)(const Problem *problem, const Trace *trace, TreeIndex node);
    char *(*describe)(const Problem *problem, const Trace *trace, TreeIndex node);
    /* Says what was pruned, or why a jump ended. It may return NULL. */
    char *(*explain)(const Problem *problem, const Trace *trace, const Step *step);
    const char *(*rules)(const Problem *problem); /* Says how to work the jumps out by hand. */
} Jumps;

typedef struct {
    OpenListKind open_list;
    gboolean has_rounds;
    /* Untranslated. Says which node comes next. It is NULL if that depends on the options. */
    const char *rule;
    const CodeLine *lines; /* Ends with a NULL text. */
    const Jumps *jumps;    /* It is NULL if every edge is one move. */
} Pseudocode;

extern const Pseudocode pseudocode_bfs, pseudocode_frontier, pseudocode_dfs, pseudocode_iddfs,
    pseudocode_bidirectional, pseudocode_ucs, pseudocode_greedy, pseudocode_astar,
    pseudocode_idastar, pseudocode_backtrack, pseudocode_generate_and_test, pseudocode_and_or,
    pseudocode_minimax, pseudocode_alphabeta, pseudocode_full_width;
