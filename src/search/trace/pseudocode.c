#include "search/trace/pseudocode.h"

#include <glib/gi18n.h>

#define START STEP_BIT(STEP_START)
#define EXPAND STEP_BIT(STEP_EXPAND)
#define GENERATE STEP_BIT(STEP_GENERATE)
#define IMPROVE STEP_BIT(STEP_IMPROVE)
#define SEEN STEP_BIT(STEP_DROP_SEEN)
#define REJECT STEP_BIT(STEP_DROP_ILLEGAL)
#define GOAL STEP_BIT(STEP_GOAL)
#define CUT_OFF STEP_BIT(STEP_CUT_OFF)
#define BACKTRACK STEP_BIT(STEP_BACKTRACK)

/* clang-format off */
#define IN_ORDER(indent, steps, of_moves, of_names) \
    {indent, of_moves, steps, IF_IN_MOVE_ORDER}, \
    {indent, of_names, steps, IF_IN_NAME_ORDER}

#define FOR_EACH_WAY \
    IN_ORDER(1, EXPAND, N_("for each way to fill the next place:"), \
             N_("for each way to fill the next place, by name:"))

#define FOR_EACH_CHILD(indent) \
    IN_ORDER(indent, 0, N_("for each child of the node:"), N_("for each child, in name order:")), \
    {(indent) + 1, N_("if it breaks the rules: drop it"), STEP_BIT(STEP_DROP_ILLEGAL), \
     IF_MOVES_CAN_BE_ILLEGAL}, \
    {(indent) + 1, N_("if it is the node’s parent: drop it"), STEP_BIT(STEP_DROP_PARENT), \
     IF_DROPPING_PARENT}, \
    {(indent) + 1, N_("if it is on the path: drop it"), STEP_BIT(STEP_DROP_LOOP), IF_DROPPING_LOOPS}

#define KEEP_THE_CHEAPER(indent) \
    {indent, N_("if it was seen with no greater g: drop it"), SEEN, \
     IF_DROPPING_SEEN | IF_REOPENING}, \
    {indent, N_("if it was seen with a greater g: replace that"), IMPROVE, \
     IF_DROPPING_SEEN | IF_REOPENING}, \
    {indent, N_("if it is queued with a greater g: replace that"), IMPROVE, IF_NOT_REOPENING}, \
    {indent, N_("else if it is queued or expanded: drop it"), SEEN, IF_NOT_REOPENING}

#define BREAK_TIES(deeper) \
    {2, deeper, 0, IF_TIES_TO_DEEPER}, \
    {2, N_("(of equals, the oldest)"), 0, IF_TIES_TO_OLDER}, \
    {2, N_("(of equals, the newest)"), 0, IF_TIES_TO_NEWER}, \
    {2, N_("(of equals, the first by name)"), 0, IF_TIES_BY_NAME}

#define THE_DEEPEST N_("(of equals, the deepest)")

/* The arguments after the first are the lines that take a node from the queue. */
#define BEST_FIRST(deeper, ...) \
    {0, N_("put the start in the priority queue"), START, 0}, \
    {0, N_("while the queue is not empty:"), 0, 0}, \
    __VA_ARGS__, \
    BREAK_TIES(deeper), \
    {1, N_("if it is the goal: return its path"), GOAL, 0}, \
    FOR_EACH_CHILD(1)

#define ENQUEUE_OR_FAIL \
    {2, N_("else: put it in the queue"), GENERATE, 0}, \
    {0, N_("return no solution"), 0, 0}, \
    {0}

#define ENTER_CHILDREN \
    FOR_EACH_CHILD(1), \
    {2, N_("if it was seen, and no later than now: drop it"), SEEN, IF_DROPPING_SEEN}, \
    {2, N_("else: visit(child)"), GENERATE | IMPROVE, 0}, \
    {1, N_("take the node off the stack"), BACKTRACK, 0}, \
    {0}
/* clang-format on */

#define QUEUE_RULE N_("The shallowest node comes first; among equals, the one that was made first.")

const Pseudocode pseudocode_bfs = {
    .open_list = OPEN_LIST_QUEUE,
    .rule = QUEUE_RULE,
    .lines =
        (const CodeLine[]){
            {0, N_("put the start in the queue"), START, 0},
            {0, N_("while the queue is not empty:"), 0, 0},
            {1, N_("node ← the oldest in the queue"), EXPAND, 0},
            {1, N_("if it is the goal: return its path"), GOAL, IF_TESTING_LATE},
            {1, N_("if it is at the depth limit: skip it"), CUT_OFF, IF_DEPTH_LIMITED},
            FOR_EACH_CHILD(1),
            {2, N_("if it was seen before: drop it"), SEEN, IF_DROPPING_SEEN},
            {2, N_("if it is the goal: return its path"), GOAL, IF_TESTING_EARLY},
            ENQUEUE_OR_FAIL,
        },
};

const Pseudocode pseudocode_frontier = {
    .open_list = OPEN_LIST_LAYERS,
    .rule = QUEUE_RULE,
    .lines =
        (const CodeLine[]){
            {0, N_("the current layer ← the start"), START, 0},
            {0, N_("while the current layer is not empty:"), 0, 0},
            {1, N_("if it holds the goal: recover the path"), GOAL, 0},
            {1, N_("for each node in it:"), EXPAND, 0},
            FOR_EACH_CHILD(2),
            {3, N_("if it is in one of the three layers: drop it"), SEEN, 0},
            {3, N_("else: put it in the next layer"), GENERATE, 0},
            {1, N_("forget the previous layer, and move down one"), STEP_BIT(STEP_NEXT_LAYER), 0},
            {0, N_("return no solution"), 0, 0},
            {0},
        },
};

const Pseudocode pseudocode_dfs = {
    .open_list = OPEN_LIST_STACK,
    .rule = N_("The deepest node’s next child comes first, unless it is dropped or pruned."),
    .lines =
        (const CodeLine[]){
            {0, N_("visit(start)"), START, 0},
            {0, N_("to visit(node):"), 0, 0},
            {1, N_("if it is the goal: return its path"), GOAL, IF_TESTING_LATE | IF_FINDING_ONE},
            {1, N_("if it is the goal: note its path, and go back"), GOAL, IF_FINDING_ALL},
            {1, N_("put the node on the stack"), EXPAND, 0},
            {1, N_("if it is at the depth limit: take it off, and go back"), CUT_OFF,
             IF_DEPTH_LIMITED},
            {1, N_("if a child is the goal: return its path"), GOAL, IF_TESTING_EARLY},
            FOR_EACH_CHILD(1),
            {2, N_("if it was seen before: drop it"), SEEN, IF_DROPPING_SEEN},
            {2, N_("else: visit(child)"), GENERATE | IMPROVE, 0},
            {1, N_("take the node off the stack"), BACKTRACK, 0},
            {0},
        },
};

const Pseudocode pseudocode_iddfs = {
    .open_list = OPEN_LIST_STACK,
    .has_rounds = TRUE,
    .rule = N_(
        "The deepest node’s next child comes first, within a depth limit of 0, then 1, and so on."),
    .lines =
        (const CodeLine[]){
            {0, N_("for limit = 0, 1, 2, …: visit(start)"), START, 0},
            {0, N_("to visit(node):"), 0, 0},
            {1, N_("if it is the goal: return its path"), GOAL, 0},
            {1, N_("put the node on the stack"), EXPAND, 0},
            {1, N_("if it is at the depth limit: take it off, and go back"), CUT_OFF, 0},
            ENTER_CHILDREN,
        },
};

const Pseudocode pseudocode_idastar = {
    .open_list = OPEN_LIST_STACK,
    .has_rounds = TRUE,
    .lines =
        (const CodeLine[]){
            {0, N_("bound ← h(start)"), 0, IF_UNWEIGHTED},
            {0, N_("bound ← W×h(start)"), 0, IF_WEIGHTED},
            {0, N_("repeat: visit(start); bound ← the least f pruned"), START, 0},
            {0, N_("to visit(node):"), 0, 0},
            {1, N_("if f = g + h is over the bound: prune it"), STEP_BIT(STEP_OVER_BOUND),
             IF_UNWEIGHTED},
            {1, N_("if f = g + W×h is over the bound: prune it"), STEP_BIT(STEP_OVER_BOUND),
             IF_WEIGHTED},
            {1, N_("if it is the goal: return its path"), GOAL, 0},
            {1, N_("put the node on the stack"), EXPAND, 0},
            ENTER_CHILDREN,
        },
};

const Pseudocode pseudocode_ucs = {
    .open_list = OPEN_LIST_BY_G,
    .lines = (const CodeLine[]){BEST_FIRST(THE_DEEPEST,
                                           {1, N_("node ← the one with the least g"), EXPAND, 0}),
                                KEEP_THE_CHEAPER(2), ENQUEUE_OR_FAIL},
};

const Pseudocode pseudocode_greedy = {
    .open_list = OPEN_LIST_BY_H,
    .lines = (const CodeLine[]){BEST_FIRST(THE_DEEPEST,
                                           {1, N_("node ← the one with the least h"), EXPAND, 0}),
                                {2, N_("if it was seen before: drop it"), SEEN, IF_DROPPING_SEEN},
                                ENQUEUE_OR_FAIL},
};

const Pseudocode pseudocode_astar = {
    .open_list = OPEN_LIST_BY_F,
    .lines =
        (const CodeLine[]){
            BEST_FIRST(N_("(of equals, the greatest g)"),
                       {1, N_("node ← the one with the least f = g + h"), EXPAND, IF_UNWEIGHTED},
                       {1, N_("node ← the one with the least f = g + W×h"), EXPAND, IF_WEIGHTED}),
            KEEP_THE_CHEAPER(2), ENQUEUE_OR_FAIL},
};

const Pseudocode pseudocode_bidirectional = {
    .open_list = OPEN_LIST_TWO_SIDES,
    .lines =
        (const CodeLine[]){
            {0, N_("put the start in one priority queue"), START, 0},
            {0, N_("put the goal in another"), STEP_BIT(STEP_START_BACKWARD), 0},
            {0, N_("while their least g add up to less than the best meeting:"), 0, 0},
            {1, N_("node ← the one with the least g, on either side"), EXPAND, 0},
            BREAK_TIES(THE_DEEPEST),
            FOR_EACH_CHILD(1),
            KEEP_THE_CHEAPER(2),
            {2, N_("else: put it in that side’s queue"), GENERATE, 0},
            {1, N_("if the other side has seen a child: note the meeting"), STEP_BIT(STEP_MEET), 0},
            {0, N_("return the path through the best meeting"), GOAL, 0},
            {0},
        },
};

const Pseudocode pseudocode_backtrack = {
    .open_list = OPEN_LIST_STACK,
    .rule =
        N_("The first piece that fits comes next. If none is left, the last piece is taken back."),
    .lines =
        (const CodeLine[]){
            {0, N_("extend(start)"), START, 0},
            {0, N_("to extend(position):"), 0, 0},
            {1, N_("if it is complete: return it"), GOAL, IF_FINDING_ONE},
            {1, N_("if it is complete: note it, and go back"), GOAL, IF_FINDING_ALL},
            FOR_EACH_WAY,
            {2, N_("if it does not fit: reject it"), REJECT, 0},
            {2, N_("else: place it, and extend(position)"), GENERATE, 0},
            {1, N_("take the last piece back"), BACKTRACK, 0},
            {0},
        },
};

const Pseudocode pseudocode_generate_and_test = {
    .open_list = OPEN_LIST_STACK,
    .rule = N_(
        "The next way to fill the place comes next, fit or not. A complete candidate that fails does not count."),
    .lines =
        (const CodeLine[]){
            {0, N_("extend(start)"), START, 0},
            {0, N_("to extend(position):"), 0, 0},
            {1, N_("if it is complete with a conflict: reject it"), REJECT, 0},
            {1, N_("if it is complete: return it"), GOAL, IF_FINDING_ONE},
            {1, N_("if it is complete: note it, and go back"), GOAL, IF_FINDING_ALL},
            FOR_EACH_WAY,
            {2, N_("place it, and extend(position)"), GENERATE, 0},
            {1, N_("take the last piece back"), BACKTRACK, 0},
            {0},
        },
};

const Pseudocode pseudocode_and_or = {
    .open_list = OPEN_LIST_STACK,
    .has_rounds = TRUE,
    .rule = N_(
        "An OR node tries its choices in order until one is proved, and an AND node takes each outcome. A pruned node does not count."),
    .lines =
        (const CodeLine[]){
            {0, N_("bound ← h(start); raise it until prove(start)"), START, 0},
            {0, N_("to prove(node):"), 0, 0},
            {1, N_("if f = g + h is over the bound: fail"), STEP_BIT(STEP_OVER_BOUND), 0},
            {1, N_("if the answer is known: succeed"), GOAL, 0},
            IN_ORDER(1, EXPAND, N_("for each choice (OR) or outcome (AND):"),
                     N_("for each choice (OR) or outcome (AND), by name:")),
            {2, N_("prove(child)"), GENERATE, 0},
            {1, N_("succeed if one choice, or every outcome, did"), STEP_BIT(STEP_PROVE), 0},
            {1, N_("else: fail"), STEP_BIT(STEP_REFUTE), 0},
            {0},
        },
};

#define READ STEP_BIT(STEP_READ)
#define ESTIMATE STEP_BIT(STEP_ESTIMATE)
#define TAKE STEP_BIT(STEP_TAKE_VALUE)
#define KEEP STEP_BIT(STEP_KEEP_VALUE)
#define RETURN STEP_BIT(STEP_RETURN)
#define BEST_LINE STEP_BIT(STEP_BEST_LINE)

const Pseudocode pseudocode_minimax = {
    .open_list = OPEN_LIST_STACK,
    .rule = N_("MAX takes the greatest of the children’s values, and MIN the least."),
    .lines =
        (const CodeLine[]){
            {0, N_("play the move that gives value(start)"), START | BEST_LINE, 0},
            {0, N_("to find value(node):"), 0, 0},
            {1, N_("if the game is over: return its outcome"), READ, 0},
            {1, N_("if it is at the depth limit: return its evaluation"), ESTIMATE,
             IF_DEPTH_LIMITED},
            {1, N_("v ← −∞ for MAX, or +∞ for MIN"), EXPAND, 0},
            IN_ORDER(1, 0, N_("for each child: x ← value(child)"),
                     N_("for each child, by name: x ← value(child)")),
            {2, N_("if x is better than v: v ← x"), TAKE, 0},
            {2, N_("else: keep v"), KEEP, 0},
            {1, N_("return v"), RETURN, 0},
            {0},
        },
};

const Pseudocode pseudocode_alphabeta = {
    .open_list = OPEN_LIST_STACK,
    .rule = N_(
        "On the way here, MAX could already get α, and MIN could get β. The other branches of a node are cut once α ≥ β."),
    .lines =
        (const CodeLine[]){
            {0, N_("play the move that gives value(start, −∞, +∞)"), START | BEST_LINE, 0},
            {0, N_("to find value(node, α, β):"), 0, 0},
            {1, N_("if the game is over: return its outcome"), READ, 0},
            {1, N_("if it is at the depth limit: return its evaluation"), ESTIMATE,
             IF_DEPTH_LIMITED},
            {1, N_("v ← −∞ for MAX, or +∞ for MIN"), EXPAND, 0},
            IN_ORDER(1, 0, N_("for each child: x ← value(child, α, β)"),
                     N_("for each child, by name: x ← value(child, α, β)")),
            {2, N_("if x is better than v: v ← x; raise α, or lower β, to v"), TAKE, 0},
            {2, N_("else: keep v"), KEEP, 0},
            {2, N_("if α ≥ β: cut the other children"), STEP_BIT(STEP_CUT), 0},
            {1, N_("return v"), RETURN, 0},
            {0},
        },
};

const Pseudocode pseudocode_full_width = {
    .open_list = OPEN_LIST_STACK,
    .has_rounds = TRUE,
    .rule = N_(
        "Each round looks one move further ahead, and cuts the other branches of a node once α ≥ β."),
    .lines =
        (const CodeLine[]){
            {0, N_("for horizon = 1, 2, …: find value(start, −∞, +∞)"), START, IF_DEEPENING},
            {1, N_("keep the best line; stop if its value is proved"), BEST_LINE, IF_DEEPENING},
            {0, N_("play the move that gives value(start, −∞, +∞)"), START | BEST_LINE,
             IF_IN_ONE_ROUND},
            {0, N_("to find value(node, α, β):"), 0, 0},
            {1, N_("if the game is over: return its outcome"), READ, 0},
            {1, N_("if the table puts it outside α and β: return that"), STEP_BIT(STEP_RECALL),
             IF_USING_TABLE},
            {1, N_("if it is at the horizon: return its evaluation"), ESTIMATE,
             IF_DEEPENING | IF_NOT_QUIESCING},
            {1, N_("v ← −∞ for MAX, or +∞ for MIN"), EXPAND, 0},
            {1, N_("from the horizon on, unless in check:"), 0, IF_QUIESCING},
            {2, N_("stand pat: v ← its evaluation; raise α, or lower β"),
             STEP_BIT(STEP_TAKE_ESTIMATE), IF_QUIESCING},
            {2, N_("if α ≥ β: return v"), STEP_BIT(STEP_STAND_PAT), IF_QUIESCING},
            {2, N_("keep only the moves that gain; if none, return v"), ESTIMATE, IF_QUIESCING},
            {1, N_("put the likeliest best moves first"), STEP_BIT(STEP_ORDER), IF_ORDERING},
            {1, N_("for each child:"), 0, 0},
            {2, N_("if it is at the horizon, and futile: skip it"), STEP_BIT(STEP_FUTILE),
             IF_SKIPPING_FUTILE},
            {2, N_("x ← value(child, α, β)"), 0, 0},
            {2, N_("if x is better than v: v ← x; raise α, or lower β, to v"), TAKE, 0},
            {2, N_("else: keep v"), KEEP, 0},
            {2, N_("if α ≥ β: cut the other children"), STEP_BIT(STEP_CUT), 0},
            {1, N_("above the horizon, store v in the table"), 0, IF_USING_TABLE},
            {1, N_("return v"), RETURN, 0},
            {0},
        },
};
