/* What is asked of a search, and its options as text: in a flag, in an example or in a menu. */
#pragma once

#include "puzzle/puzzle.h"

typedef struct {
    const Strategy *strategy;
    SearchOptions options;
} Query;

typedef enum {
    QUERY_FIND,
    QUERY_MIRRORS,
    QUERY_REPEATS,
    QUERY_ORDER,
    QUERY_GOAL_TEST,
    QUERY_TABLES,
    QUERY_CHOICES, /* The options before this are choices, and the rest are numbers. */
    QUERY_SEED = QUERY_CHOICES,
    QUERY_DEPTH,
    QUERY_TIME_LIMIT,
    QUERY_NODE_LIMIT,
    QUERY_OPTIONS,
} QueryOptionId;

typedef struct {
    PuzzleOption text; /* Its words, and its choices or range. */
    OptionFlags needs; /* 0: every strategy has a use for it. */
} QueryOption;

extern const QueryOption query_options[QUERY_OPTIONS];

/* Whether the option makes any difference, given the strategy and the other options. */
gboolean query_supports(const Query *query, QueryOptionId option);

/* Whether any strategy that fits the position could have a use for the option. */
gboolean query_option_applies(const Position *position, QueryOptionId option);

/* The index among an option's choices of the one that the query's strategy will follow. */
guint query_choice(const Query *query, QueryOptionId option);
void query_choose(SearchOptions *options, QueryOptionId option, guint index);

/* Takes those of the settings that are options of the search. */
gboolean query_read_settings(SearchOptions *options, const Setting *settings, GError **error);

/* A whole query: also from the settings "strategy" and "heuristic", which must fit the position. */
gboolean query_read(Query *query, const Position *position, const Setting *settings,
                    GError **error);

/* The options that are not as usual, as `query_read` takes them, less the tables and the threads.
 */
GArray *query_list_settings(const Query *query);

Query query_of_example(const Example *example, const Position *position);
