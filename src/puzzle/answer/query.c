#include "puzzle/answer/query.h"

#include "puzzle/text/text-input.h"
#include "puzzle/text/text-pattern.h"
#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>
#include <math.h>

#define GREATEST_H_WEIGHT 1000000

static const OptionChoice find_choices[] = {
    [FIND_FIRST] = {"first", N_("First")},
    [FIND_ALL] = {"all", N_("All")},
    [FIND_COUNT] = {"count", N_("Count")},
    {0},
};

static const OptionChoice mirrors_choices[] = {
    [MIRRORS_KEPT] = {"keep", N_("Keep")},
    [MIRRORS_DROPPED] = {"drop", N_("Drop")},
    {0},
};

/* These start at REPEATS_NONE, as REPEATS_USUAL cannot be chosen. */
static const OptionChoice repeats_choices[] = {
    {"none", N_("None")},
    {"parent", N_("Parent")},
    {"path", N_("Loops")},
    {"table", N_("All Seen")},
    {0},
};

static const OptionChoice order_choices[] = {
    [ORDER_NORMAL] = {"normal", N_("Normal")},
    [ORDER_REVERSE] = {"reverse", N_("Reverse")},
    [ORDER_RANDOM] = {"random", N_("Random")},
    [ORDER_NAME] = {"name", N_("By Name")},
    {0},
};

static const OptionChoice ties_choices[] = {
    [TIES_USUAL] = {"usual", N_("Usual")}, [TIES_DEEPER] = {"deeper", N_("Deeper")},
    [TIES_OLDER] = {"older", N_("Older")}, [TIES_NEWER] = {"newer", N_("Newer")},
    [TIES_NAME] = {"name", N_("By Name")}, {0},
};

/* These start at REOPEN_YES, as REOPEN_USUAL cannot be chosen. */
static const OptionChoice reopen_choices[] = {
    {"yes", N_("Reopen")},
    {"no", N_("Never Reopen")},
    {0},
};

static const OptionChoice goal_test_choices[] = {
    [TEST_ON_EXPANSION] = {"expand", N_("On Expansion")},
    [TEST_ON_GENERATION] = {"generate", N_("On Generation")},
    {0},
};

static const OptionChoice tables_choices[] = {
    [TABLES_SMALL] = {"small", N_("Small")},
    [TABLES_LARGE] = {"large", N_("Large (up to 196 MB)")},
    {0},
};

enum { CHOICE_ON, CHOICE_OFF };

static const OptionChoice switch_choices[] = {
    [CHOICE_ON] = {"yes", N_("On")},
    [CHOICE_OFF] = {"no", N_("Off")},
    {0},
};

const QueryOption query_options[QUERY_OPTIONS] = {
    [QUERY_FIND] =
        {{"find", N_("Solutions to find"),
          N_("For paths, “all” means all the shortest; depth-first, it means all without loops"),
          "first|all|count", OPTION_CHOICE, .choices = find_choices},
         0},
    [QUERY_MIRRORS] =
        {{"mirrors", N_("Mirror images"),
          N_("List every solution, or only one of those that are rotations or reflections of each other"),
          "keep|drop", OPTION_CHOICE, .choices = mirrors_choices},
         SUPPORTS_MIRRORS},
    [QUERY_REPEATS] =
        {{"repeats", N_("Repeats to drop"),
          N_("Drop no repeated state, the parent, any state on the path, or any state seen"),
          "none|parent|path|table", OPTION_CHOICE, .choices = repeats_choices},
         SUPPORTS_REPEATS},
    [QUERY_ORDER] = {{"order", N_("Move order"), N_("The order in which moves are tried"),
                      "normal|reverse|random|name", OPTION_CHOICE, .choices = order_choices},
                     SUPPORTS_ORDER},
    [QUERY_TIES] =
        {{"ties", N_("Ties"),
          N_("Which of equal nodes a priority queue gives first; usually the deeper in A*, and otherwise the older"),
          "usual|deeper|older|newer|name", OPTION_CHOICE, .choices = ties_choices},
         SUPPORTS_TIES},
    [QUERY_REOPEN] = {{"reopen", N_("Expanded states"),
                       N_("Whether A* expands a state again when it finds a cheaper path to it"),
                       "yes|no", OPTION_CHOICE, .choices = reopen_choices},
                      SUPPORTS_REOPENING},
    [QUERY_GOAL_TEST] = {{"goal-test", N_("Goal test"),
                          N_("When breadth-first and depth-first search test for the goal"),
                          "expand|generate", OPTION_CHOICE, .choices = goal_test_choices},
                         SUPPORTS_GOAL_TEST},
    [QUERY_TABLES] =
        {{"tables", N_("Pattern tables"),
          N_("A sliding board’s large tables take up to 196 MB on disk and in memory, and up to twice that memory while they are built"),
          "small|large", OPTION_CHOICE, .choices = tables_choices},
         SUPPORTS_TABLES},
    [QUERY_TRANSPOSITIONS] =
        {{"transpositions", N_("Transposition table"),
          N_("Whether full-width search remembers the positions that it has searched"), "yes|no",
          OPTION_CHOICE, .choices = switch_choices},
         SUPPORTS_SWITCHES},
    [QUERY_ORDERING] = {{"ordering", N_("Move ordering"),
                         N_("Whether full-width search tries the likeliest best moves first"),
                         "yes|no", OPTION_CHOICE, .choices = switch_choices},
                        SUPPORTS_SWITCHES},
    [QUERY_QUIESCENCE] =
        {{"quiescence", N_("Quiescence search"),
          N_("Whether full-width search follows captures and answers checks beyond its depth"),
          "yes|no", OPTION_CHOICE, .choices = switch_choices},
         SUPPORTS_SWITCHES},
    [QUERY_FUTILITY] =
        {{"futility", N_("Futility pruning"),
          N_("Whether full-width search skips last moves that seem unable to matter; its result is then not proved"),
          "yes|no", OPTION_CHOICE, .choices = switch_choices},
         SUPPORTS_SWITCHES},
    [QUERY_H_WEIGHT] =
        {{"h-weight", N_("Weight of h"),
          N_("The W in f = g + W×h, for A* and IDA*; above 1, the path may not be the cheapest"),
          "W", OPTION_NUMBER, .maximum = GREATEST_H_WEIGHT},
         SUPPORTS_H_WEIGHT},
    [QUERY_SEED] = {{"seed", N_("Random seed"), N_("The same seed gives the same random order"),
                     "N", OPTION_NUMBER, .maximum = G_MAXUINT32},
                    SUPPORTS_ORDER},
    [QUERY_DEPTH] = {{"depth", N_("Depth limit (0 for none)"),
                      N_("Search no more than this many moves deep"), "N", OPTION_NUMBER,
                      .maximum = MOST_MOVES},
                     SUPPORTS_DEPTH},
    [QUERY_TIME_LIMIT] = {{"time-limit", N_("Time limit in seconds (0 for none)"),
                           N_("Stop a search after this long"), "SECONDS", .kind = OPTION_NUMBER},
                          0},
    [QUERY_NODE_LIMIT] = {{"node-limit", N_("Node limit (0 for none)"),
                           N_("Stop a search after expanding this many states"), "N",
                           .kind = OPTION_NUMBER},
                          0},
};

gboolean query_supports(const Query *query, QueryOptionId option)
{
    if (option == QUERY_FIND)
        return strategy_supports_find(query->strategy);
    if (option == QUERY_SEED && query->options.order != ORDER_RANDOM)
        return FALSE;
    return (query_options[option].needs &
            ~strategy_supported_options(query->strategy, &query->options)) == 0;
}

static SearchSwitch switch_of(QueryOptionId option)
{
    guint which = option - QUERY_TRANSPOSITIONS;
    g_assert(which < SWITCHES);
    return (SearchSwitch)which;
}

gboolean query_option_applies(const Position *position, QueryOptionId option)
{
    if (query_option_is_switch(option))
        return game_has_switch(position_game(position), switch_of(option));
    g_autoptr(GPtrArray) strategies = position_strategies(position);
    for (guint i = 0; i < strategies->len; i++)
        if (query_supports(
                &(Query){strategies->pdata[i], {.find = FIND_ALL, .order = ORDER_RANDOM}}, option))
            return TRUE;
    return FALSE;
}

/* The option's value as an index into its choices. REPEATS_USUAL and REOPEN_USUAL give -1. */
static int chosen_index(const SearchOptions *options, QueryOptionId option)
{
    if (query_option_is_switch(option))
        return options_switch_is_on(options, switch_of(option)) ? CHOICE_ON : CHOICE_OFF;
    const guint indices[QUERY_CHOICES] = {
        [QUERY_FIND] = options->find,
        [QUERY_MIRRORS] = options->mirrors,
        [QUERY_REPEATS] = options->repeats - REPEATS_NONE,
        [QUERY_ORDER] = options->order,
        [QUERY_TIES] = options->ties,
        [QUERY_REOPEN] = options->reopening - REOPEN_YES,
        [QUERY_GOAL_TEST] = options->goal_test,
        [QUERY_TABLES] = options->tables,
    };
    return (int)indices[option];
}

guint query_choice(const Query *query, QueryOptionId option)
{
    SearchOptions supported = strategy_options(query->strategy, &query->options);
    supported.repeats = strategy_repeats(query->strategy, &supported);
    if (supported.reopening == REOPEN_USUAL)
        supported.reopening = REOPEN_YES;
    return chosen_index(&supported, option);
}

void query_choose(SearchOptions *options, QueryOptionId option, guint index)
{
    if (option == QUERY_FIND)
        options->find = index;
    else if (option == QUERY_MIRRORS)
        options->mirrors = index;
    else if (option == QUERY_REPEATS)
        options->repeats = REPEATS_NONE + index;
    else if (option == QUERY_ORDER)
        options->order = index;
    else if (option == QUERY_TIES)
        options->ties = index;
    else if (option == QUERY_REOPEN)
        options->reopening = REOPEN_YES + index;
    else if (option == QUERY_TABLES)
        options->tables = index;
    else if (query_option_is_switch(option))
        options_set_switch(options, switch_of(option), index == CHOICE_ON);
    else
        options->goal_test = index;
}

static gboolean read_seconds(const char *text, double *seconds, GError **error)
{
    char *end = NULL;
    g_autofree char *plain = g_strstrip(text_input_normalise(text));
    *seconds = g_ascii_strtod(plain, &end);
    return (*end == '\0' && isfinite(*seconds) && *seconds > 0) ||
           puzzle_refuse(error, _("--time-limit takes seconds above 0, such as 2.5, not “%s”"),
                         text);
}

gboolean query_read_h_weight(const char *text, double *weight, GError **error)
{
    g_autofree char *plain = g_strstrip(text_input_normalise(text));
    /* A comma is a decimal point, except in "1,000", which could be either and is refused. */
    if (!text_matches("^[1-9][0-9]{0,2},[0-9]{3}$", plain))
        g_strdelimit(plain, ",", '.');
    if (!text_read_decimal(plain, weight) || *weight < 0 || *weight > GREATEST_H_WEIGHT)
        return puzzle_refuse(error,
                             _("--h-weight takes a number from 0 to %u, such as 1.5, not “%s”"),
                             GREATEST_H_WEIGHT, text);
    *weight = fabs(*weight); /* It may be -0. */
    return TRUE;
}

static gboolean read_option(SearchOptions *options, QueryOptionId id, const char *value,
                            GError **error)
{
    const PuzzleOption *option = &query_options[id].text;
    guint index = 0;

    switch (id) {
    case QUERY_H_WEIGHT:
        options->weighs_h = TRUE;
        return query_read_h_weight(value, &options->h_weight, error);
    case QUERY_SEED:
        return option_read_number(option, value, &options->seed, error);
    case QUERY_DEPTH:
        options->limits_depth = TRUE;
        return option_read_number(option, value, &options->depth, error);
    case QUERY_TIME_LIMIT:
        return read_seconds(value, &options->limits.seconds, error);
    case QUERY_NODE_LIMIT:
        return option_read_count(option->id, value, G_MAXUINT64, &options->limits.nodes, error);
    default:
        if (!option_read_choice(option, value, &index, error))
            return FALSE;
        query_choose(options, id, index);
        return TRUE;
    }
}

gboolean query_read_settings(SearchOptions *options, const Setting *settings, GError **error)
{
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++) {
        const char *value = settings_lookup(settings, query_options[id].text.id);
        if (value != NULL && !read_option(options, id, value, error))
            return FALSE;
    }
    return TRUE;
}

/* What one of the puzzle's own strategies asks of a position, or NULL if it does not say. */
static const char *requirement_of(const Position *position, const char *id)
{
    const Strategy *const *own = position_puzzle(position)->solvers.own;
    for (; own != NULL && *own != NULL; own++)
        if (g_ascii_strcasecmp((*own)->id, id) == 0)
            return (*own)->requirement;
    return NULL;
}

gboolean query_read(Query *query, const Position *position, const Setting *settings, GError **error)
{
    const char *strategy = settings_lookup(settings, "strategy");
    const char *heuristic = settings_lookup(settings, "heuristic");
    const char *puzzle = position_puzzle(position)->id;

    *query = (Query){.strategy = position_find_strategy(position, strategy ? strategy : "auto")};
    const char *requirement = query->strategy == NULL ? requirement_of(position, strategy) : NULL;
    if (requirement != NULL)
        return puzzle_refuse(error, "%s", _(requirement));
    if (query->strategy == NULL)
        return puzzle_refuse(error,
                             _("No strategy “%s” fits this position of %s; “edagari-cli list” "
                               "shows the strategies"),
                             strategy, puzzle);
    if (heuristic != NULL &&
        (query->options.heuristic = position_find_heuristic(position, heuristic)) == NULL)
        return puzzle_refuse(error, _("%s has no heuristic “%s”; “edagari-cli list” shows them"),
                             puzzle, heuristic);
    return query_read_settings(&query->options, settings, error);
}

static void list_number(GArray *settings, QueryOptionId id, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    settings_add(settings, query_options[id].text.id, "%s",
                 g_ascii_formatd(text, sizeof text, "%.15g", number));
}

GArray *query_list_settings(const Query *query)
{
    const SearchOptions *options = &query->options;
    GArray *settings = settings_new();

    if (options->heuristic != NULL)
        settings_add(settings, "heuristic", "%s", options->heuristic->id);
    for (QueryOptionId id = 0; id < QUERY_CHOICES; id++) {
        const PuzzleOption *option = &query_options[id].text;
        int index = chosen_index(options, id);
        if (id != QUERY_TABLES && index != chosen_index(&(SearchOptions){0}, id))
            settings_add(settings, option->id, "%s", option->choices[index].id);
    }
    if (options->weighs_h)
        list_number(settings, QUERY_H_WEIGHT, options->h_weight);
    if (options->seed != 0)
        list_number(settings, QUERY_SEED, options->seed);
    if (options->limits_depth)
        list_number(settings, QUERY_DEPTH, options->depth);
    if (options->limits.seconds > 0)
        list_number(settings, QUERY_TIME_LIMIT, options->limits.seconds);
    if (options->limits.nodes > 0)
        settings_add(settings, query_options[QUERY_NODE_LIMIT].text.id, "%" G_GUINT64_FORMAT,
                     options->limits.nodes);
    return settings;
}

/* A game's depth limit is also its look-ahead in Play, so it does not ask for another strategy. */
static gboolean needs_textbook(const Position *start, const Query *textbook)
{
    OptionFlags lacking = ~position_puzzle(start)->solvers.automatic->supported_options;
    SearchOptions options = strategy_options(textbook->strategy, &textbook->options);

    for (QueryOptionId id = 0; id < QUERY_CHOICES; id++)
        if ((query_options[id].needs & lacking) != 0 && query_supports(textbook, id) &&
            query_choice(textbook, id) !=
                query_choice(&(Query){.strategy = textbook->strategy}, id))
            return TRUE;
    return options_h_weight(&options) != 1 ||
           (position_puzzle(start)->floods && textbook->strategy->informed &&
            options.heuristic != NULL) ||
           (options.limits_depth && position_game(start) == NULL);
}

Query query_resolve(const Position *start, const Query *asked)
{
    if (asked->strategy != position_puzzle(start)->solvers.automatic)
        return *asked;
    SearchOptions options = asked->options;
    if (options.reopening == REOPEN_YES) /* It is the default, and so no reason to choose A*. */
        options.reopening = REOPEN_USUAL;
    Query textbook = {strategy_fitting(position_problem(start), &options), asked->options};
    return needs_textbook(start, &textbook) ? textbook : *asked;
}

gboolean query_would_follow(const Position *start, const Query *query, QueryOptionId option)
{
    Query changed = *query;
    if (option < QUERY_CHOICES) /* It takes a choice that is not the default. */
        query_choose(&changed.options, option, chosen_index(&(SearchOptions){0}, option) != 1);
    changed.options.limits_depth |= option == QUERY_DEPTH;
    if (option == QUERY_H_WEIGHT) {
        changed.options.weighs_h = TRUE;
        changed.options.h_weight = 2;
    }
    changed = query_resolve(start, &changed);
    return query_supports(&changed, option);
}

void query_choose_strategy(Query *query, const Position *start, const Strategy *strategy)
{
    const SearchOptions old = query->options;
    query->strategy = strategy;
    if (query_resolve(start, query).strategy == strategy)
        return;
    query->options = strategy_options(strategy, &old);
    if (position_puzzle(start)->floods)
        query->options.heuristic = NULL;
    query->options.limits_depth = old.limits_depth && position_game(start) != NULL;
    query->options.depth = query->options.limits_depth ? old.depth : 0;
}

Query query_with_steps(const Position *start, const Query *asked)
{
    Query query = query_resolve(start, asked);
    query.options = strategy_options(query.strategy, &asked->options);
    if (query.strategy->pseudocode == NULL)
        query.strategy = strategy_fitting(position_problem(start), &query.options);
    /* An exact solver ignores the look-ahead, but a textbook search of a game needs it. */
    if (position_game(start) != NULL)
        query.options = strategy_options(query.strategy, &asked->options);
    return query;
}

gboolean query_is_anytime(const Query *query, const Position *position)
{
    const Solvers *solvers = &position_puzzle(position)->solvers;
    return query->strategy == solvers->automatic && query->options.find == FIND_FIRST &&
           solvers->is_anytime != NULL && solvers->is_anytime(position);
}

Query query_of_example(const Example *example, const Position *position)
{
    g_autoptr(GError) error = NULL;
    Query query;
    if (!query_read(&query, position, example->settings, &error))
        g_error("Example “%s” is broken: %s", example->name, error->message);
    if (example->strategy != NULL)
        query.strategy = position_find_strategy(position, example->strategy);
    return query;
}
