/* The steps that a search took, and the tree that they grew. A trace is reference-counted, and is
 * immutable once its Tracer has ended.
 *
 * A cursor is a number of steps taken. Each node holds the cursors at which its status changed, so
 * any moment of the search can be read off without replaying the steps before it. */
#pragma once

#include "search/problem.h"
#include "search/store/state-table.h"
#include "search/trace/mark.h"

#include <math.h>

typedef enum {
    /* These steps create a node. */
    STEP_START, /* It creates the root of the search, or of a new round. */
    STEP_START_BACKWARD,
    STEP_GENERATE,
    STEP_IMPROVE, /* A known state is reached by a cheaper path. */
    STEP_DROP_PARENT,
    STEP_DROP_LOOP,
    STEP_DROP_SEEN,
    STEP_DROP_ILLEGAL,

    /* These steps are about an existing node. */
    STEP_EXPAND,
    STEP_OVER_BOUND,
    STEP_CUT_OFF, /* The node just visited is at the depth limit. */
    STEP_BACKTRACK,
    STEP_NEXT_LAYER, /* The node is the first of a finished layer. */
    STEP_MEET,       /* Two searches have both reached its state. */
    STEP_GOAL,
    STEP_PROVE, /* In AND/OR search, the node's children have proved it. */
    STEP_REFUTE,

    /* These are a game's steps, where a visit also creates the node. See minimax-snapshot.h. */
    STEP_READ, /* The node is the end of a game, and its outcome is read. */
    STEP_ESTIMATE,
    STEP_STAND_PAT,     /* Below the horizon, the node's estimate is already outside its window. */
    STEP_RECALL,        /* The table gives the value that the step's `twin` left there. */
    STEP_TAKE_ESTIMATE, /* Below the horizon, the node starts from its own estimate. */
    STEP_ORDER,
    STEP_FUTILE,     /* It creates one child, the step's `twin`, as dropped. */
    STEP_TAKE_VALUE, /* The node takes the value of its child, the step's `twin`. */
    STEP_KEEP_VALUE,
    STEP_CUT, /* It creates the node's remaining children, as dropped. */
    STEP_RETURN,
    STEP_BEST_LINE,
} StepKind;

typedef guint32 TreeIndex;
#define NO_TREE_NODE G_MAXUINT32

typedef guint32 Instant;
#define NEVER G_MAXUINT32

typedef struct {
    StepKind kind;
    TreeIndex node;
    TreeIndex twin; /* The other node involved, such as an earlier one with the same state. */
} Step;

typedef struct {
    Cost g; /* The depth, or the cost of the path if the strategy weighs costs. */
    Cost h;
    TreeIndex parent;
    TreeIndex first_child;
    TreeIndex next_sibling;
    guint32 state; /* The number of its state in the trace's table. */
    Move move;
    guint32 depth;
    guint32 number; /* Its place among the visits of its round, from 1. */
    Instant born;
    Instant visited;
    Instant pruned;
    Instant solved;        /* When it proved to lie on a solution. */
    guint8 backward;       /* It grew from the goal. */
    guint8 first_of_state; /* It is the first kept node with its state, on its side and round. */
} TreeNode;

/* A search has one round, unless it starts again under a rising limit. */
typedef struct {
    Cost limit; /* INFINITY if there are no rounds. */
    Instant begun;
    TreeIndex first; /* The round's nodes run from here to `end`, in order of creation. */
    TreeIndex end;
} Round;

typedef struct {
    GArray *steps;
    GArray *nodes;
    GArray *rounds;
    StateTable *states;
    GArray *snapshots;    /* A game has a MinimaxSnapshot for each step. */
    GArray *latest;       /* For each node of a game, the instant of its last snapshot. */
    GArray *details;      /* Of StepDetail, in order, for the steps of a game that have one. */
    gboolean has_windows; /* The game's search uses α and β. */
    gboolean cut_short;   /* The search went on past the last step. */
} Trace;

Trace *trace_new(gsize state_size);
Trace *trace_ref(const Trace *trace);
void trace_unref(Trace *trace);

gsize trace_bytes(const Trace *trace);

/* Whether the system has memory for that many more nodes, and for the views of a trace. */
gboolean trace_can_grow(const Trace *trace, gsize nodes);

/* Adds a node to the last round. trace_link_to_parent() makes it one of its parent's children. */
TreeIndex trace_add_node(Trace *trace, TreeIndex parent, const void *state, Move move, Cost g);
void trace_link_to_parent(Trace *trace, TreeIndex index);

/* The index of the round that a cursor is in. */
guint trace_round_at(const Trace *trace, Instant cursor);

/* How many nodes have been created by that cursor. */
TreeIndex trace_born_by(const Trace *trace, Instant cursor);

static inline Instant trace_length(const Trace *trace)
{
    return trace->steps->len;
}

/* The last step before the cursor, which must be at least 1. */
static inline const Step *trace_step(const Trace *trace, Instant cursor)
{
    return &g_array_index(trace->steps, Step, cursor - 1);
}

static inline TreeNode *trace_node(const Trace *trace, TreeIndex index)
{
    return &g_array_index(trace->nodes, TreeNode, index);
}

static inline Round *trace_round(const Trace *trace, guint index)
{
    return &g_array_index(trace->rounds, Round, index);
}

static inline gboolean trace_has_rounds(const Trace *trace)
{
    return trace->rounds->len > 0 && isfinite(trace_round(trace, 0)->limit);
}

/* The round that a node was created in. */
static inline const Round *trace_round_of(const Trace *trace, TreeIndex index)
{
    return trace_round(trace, trace_round_at(trace, trace_node(trace, index)->born));
}

static inline const void *trace_state(const Trace *trace, TreeIndex index)
{
    return state_table_at(trace->states, trace_node(trace, index)->state);
}

static inline Mark tree_node_mark(const TreeNode *node, Instant cursor)
{
    if (node->born > cursor)
        return MARK_NONE;
    if (node->solved <= cursor)
        return MARK_SOLUTION;
    if (node->pruned <= cursor)
        return MARK_PRUNED;
    return node->visited <= cursor ? MARK_EXPANDED : MARK_FRONTIER;
}

/* The node's visit number, or 0 until it is visited. */
static inline guint tree_node_number(const TreeNode *node, Instant cursor)
{
    return node->visited <= cursor ? node->number : 0;
}

static inline gboolean tree_node_is_dropped(const TreeNode *node)
{
    return node->pruned == node->born;
}

/* Whether the node lies at the depth limit, so that its visit tried no move. */
static inline gboolean tree_node_is_cut_off(const TreeNode *node)
{
    return node->pruned == node->visited + 1;
}

/* Whether the step drops a state that was seen before, although it has reached it more cheaply. */
static inline gboolean trace_drops_cheaper_path(const Trace *trace, const Step *step)
{
    return step->kind == STEP_DROP_SEEN && step->twin != NO_TREE_NODE &&
           cost_less(trace_node(trace, step->node)->g, trace_node(trace, step->twin)->g);
}

static inline gboolean step_reads_leaf(StepKind kind)
{
    return kind == STEP_READ || kind == STEP_ESTIMATE || kind == STEP_STAND_PAT;
}

/* Whether a game's node gets its value as it is visited, without a search of its children. */
static inline gboolean step_settles_node(StepKind kind)
{
    return step_reads_leaf(kind) || kind == STEP_RECALL;
}

static inline gboolean step_raises_value(StepKind kind)
{
    return kind == STEP_TAKE_VALUE || kind == STEP_KEEP_VALUE;
}

static inline gboolean step_is_visit(StepKind kind)
{
    return kind == STEP_EXPAND || kind == STEP_GOAL || step_settles_node(kind);
}

static inline gboolean step_is_drop(StepKind kind)
{
    return kind >= STEP_DROP_PARENT && kind <= STEP_DROP_ILLEGAL;
}
