/* A search run once more to be watched. Solve itself is never traced, so its times are true. The
 * second run takes the same steps, and ends when its trace is full. It is reference-counted. */
#pragma once

#include "puzzle/answer/answer.h"
#include "search/trace/flood.h"
#include "study/recording/trace-index.h"

typedef struct {
    Position *start;
    Query query;
    SearchResult result;
    const Trace *trace;
    TraceIndex trace_index;
    TreeIndex recorded_nodes; /* Any after these are of a solution that was put in afterwards. */
    const Step *meeting;      /* That solved a bidirectional search, or NULL. */
    GArray *path; /* Of TreeIndex: the nodes of the solution, from the root. It may be empty. */
    Flood *flood; /* Of the same steps, if the puzzle `floods`. It may be NULL. */
} Recording;

/* Whether the search that ran can be shown step by step. `answer` is NULL while it goes on. */
gboolean query_has_steps(const Position *start, const Query *asked, const Answer *answer);

/* What to record of a query, whose answer is NULL while its search goes on. */
Query recording_query(const Position *start, const Query *asked, const Answer *answer);

/* Runs on the calling thread. `search` is new, and made from the query's options. */
Recording *recording_make(const Position *start, const Query *query, Search *search);

/* Whether that query, asked later of the same search, would record the same steps. */
gboolean recording_serves(const Recording *recording, const Query *query);

/* If the recording is the first part of the answer's search, this adds the solution to its last
 * round. A game's line is of no use without its values, so it is not added. */
void recording_add_solution(Recording *recording, const Answer *answer);

Recording *recording_ref(const Recording *recording);
void recording_unref(Recording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_unref)

Position *recording_position(const Recording *recording, TreeIndex node);

/* The rule that the search follows, as query_describe_rule() words it. */
char *recording_rule(const Recording *recording);

/* Sets `trail` to the moves from the start to a node, or to none if it grew from the goal. */
void recording_trail(const Recording *recording, TreeIndex index, GArray *trail);

/* The g of a child, as the strategy counts it. */
Cost recording_cost_after(const Recording *recording, TreeIndex parent, Move move);

/* The node for a position `moves` into some solution; NO_TREE_NODE if there is none. */
TreeIndex recording_solution_node(const Recording *recording, guint moves,
                                  const Position *position);

static inline const Pseudocode *recording_pseudocode(const Recording *recording)
{
    return recording->query.strategy->pseudocode;
}

static inline Repeats recording_repeats(const Recording *recording)
{
    return strategy_repeats(recording->query.strategy, &recording->query.options);
}

static inline gboolean recording_uses_switch(const Recording *recording, SearchSwitch which)
{
    return (recording->query.strategy->supported_options & SUPPORTS_SWITCHES) != 0 &&
           game_uses_switch(position_problem(recording->start)->game, &recording->query.options,
                            which);
}

/* g + h, where h has its weight. */
static inline Cost recording_f(const Recording *recording, Cost g, Cost h)
{
    return g + options_h_weight(&recording->query.options) * h;
}

/* Whether the step drops a cheaper path only because its state has been expanded. */
static inline gboolean recording_refuses_to_reopen(const Recording *recording, const Step *step)
{
    return recording->query.options.reopening == REOPEN_NO &&
           trace_drops_cheaper_path(recording->trace, step);
}

static inline ProblemKind recording_kind(const Recording *recording)
{
    return problem_kind(position_problem(recording->start));
}

static inline gboolean recording_has(const Recording *recording, KindTraits traits)
{
    return kind_has(recording_kind(recording), traits);
}

/* Of constraints: whether a piece is tested as it is placed. */
static inline gboolean recording_tests_early(const Recording *recording)
{
    return recording->query.strategy != &strategy_generate_and_test;
}

gboolean recording_node_is_and(const Recording *recording, TreeIndex node);
/* "AND", "OR", "MAX" or "MIN"; NULL where all nodes are alike. */
const char *recording_level_name(const Recording *recording, TreeIndex node);
