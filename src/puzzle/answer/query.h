/* A strategy with its options, and those options as text for flags, examples and menus. */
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
    QUERY_TIES,
    QUERY_REOPEN,
    QUERY_GOAL_TEST,
    QUERY_TABLES,
    QUERY_TRANSPOSITIONS, /* These four are in the order of SearchSwitch. */
    QUERY_ORDERING,
    QUERY_QUIESCENCE,
    QUERY_FUTILITY,
    QUERY_CHOICES, /* The options before this are choices, and the rest are numbers. */
    QUERY_H_WEIGHT = QUERY_CHOICES,
    QUERY_SEED,
    QUERY_DEPTH,
    QUERY_TIME_LIMIT,
    QUERY_NODE_LIMIT,
    QUERY_OPTIONS,
} QueryOptionId;

typedef struct {
    PuzzleOption text; /* Its id, title and help, and its choices or range. */
    OptionFlags needs; /* It is 0 if every strategy supports the option. */
} QueryOption;

extern const QueryOption query_options[QUERY_OPTIONS];

static inline gboolean query_option_is_switch(QueryOptionId option)
{
    return option >= QUERY_TRANSPOSITIONS && option <= QUERY_FUTILITY;
}

/* Whether the option makes any difference, given the strategy and the other options. */
gboolean query_supports(const Query *query, QueryOptionId option);

/* Whether any strategy that fits the position could support the option. */
gboolean query_option_applies(const Position *position, QueryOptionId option);

/* The index among an option's choices of the one that the query's strategy will follow. */
guint query_choice(const Query *query, QueryOptionId option);
void query_choose(SearchOptions *options, QueryOptionId option, guint index);

/* Reads the W of weighted A*, with a decimal point or a decimal comma. */
gboolean query_read_h_weight(const char *text, double *weight, GError **error);

/* Reads the settings that are search options, and ignores the rest. */
gboolean query_read_settings(SearchOptions *options, const Setting *settings, GError **error);

/* Also reads the settings "strategy" and "heuristic", which must fit the position. */
gboolean query_read(Query *query, const Position *position, const Setting *settings,
                    GError **error);

/* Lists the non-default options as query_read() takes them, except the tables and the threads. */
GArray *query_list_settings(const Query *query);

/* Automatic cannot follow most options. If one of those is set, this returns the textbook strategy
 * that runs in its place. Any other query is returned unchanged. */
Query query_resolve(const Position *start, const Query *asked);

/* Like query_supports(), but for the strategy that would run once the option is set. */
gboolean query_would_follow(const Position *start, const Query *query, QueryOptionId option);

/* Chooses a strategy. Choosing Automatic resets the options that would make another one run. */
void query_choose_strategy(Query *query, const Position *start, const Strategy *strategy);

/* The query itself if its strategy has steps, or else the textbook strategy that suits it best. */
Query query_with_steps(const Position *start, const Query *asked);

/* Whether its strategy settles for a short solution, and finds a shorter one given more time. */
gboolean query_is_anytime(const Query *query, const Position *position);

Query query_of_example(const Example *example, const Position *position);
