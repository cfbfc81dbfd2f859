/* Scripts depend on these keys, so add new ones but never rename or remove one. */
#include "cli/output.h"
#include "cli/progress.h"
#include "puzzle/answer/guarantees.h"
#include "puzzle/answer/switch-rows.h"
#include "puzzle/registry.h"
#include "puzzle/text/text-pattern.h"
#include "puzzle/wording/move-label.h"
#include "puzzle/wording/report.h"
#include "search/trace/minimax-snapshot.h"

#include <float.h>
#include <json-glib/json-glib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define MOST_EXACT_DOUBLE 0x1p53

static const char *const status_ids[] = {
    [SEARCH_SOLVED] = "solved",
    [SEARCH_UNSOLVABLE] = "unsolvable",
    [SEARCH_LIMIT] = "limit",
    [SEARCH_CANCELLED] = "cancelled",
};

static const char *const limit_ids[] = {
    [LIMIT_TIME] = "time",     [LIMIT_NODES] = "nodes",   [LIMIT_DEPTH] = "depth",
    [LIMIT_LENGTH] = "length", [LIMIT_MEMORY] = "memory", [LIMIT_SYSTEM_MEMORY] = "memory",
};

/* json-glib writes 0.3 with 17 digits, and its version 1.6 writes 1e+17 as "1e+17.0". */
static gboolean shorten_number(const GMatchInfo *match, GString *json, G_GNUC_UNUSED void *unused)
{
    g_autofree char *token = g_match_info_fetch(match, 0);
    double number = g_ascii_strtod(token, NULL);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (guint digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        g_snprintf(text, sizeof text, "%.*g", digits, number);
        if (g_ascii_strtod(text, NULL) == number)
            break;
    }
    g_string_append(json, text);
    return FALSE;
}

/* Takes the node. */
static char *format_node(JsonNode *taken)
{
    g_autoptr(JsonNode) node = taken;
    g_autofree char *text = json_to_string(node, FALSE);
    /* The first branch skips strings. */
    const GRegex *fraction =
        text_pattern("\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|-?[0-9]++[.e][-+.e0-9]*+");
    return g_regex_replace_eval(fraction, text, -1, 0, G_REGEX_MATCH_DEFAULT, shorten_number, NULL,
                                NULL);
}

/* Takes the object, and prints all but its closing brace, so that more members can follow. */
static void begin_object(JsonObject *object)
{
    JsonNode *root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = format_node(root);
    fwrite(text, 1, strlen(text) - 1, stdout);
}

/* Prints one line, and takes the object. */
static void print_object(JsonObject *object)
{
    begin_object(object);
    puts("}");
}

static JsonArray *add_array(JsonObject *object, const char *key)
{
    JsonArray *array = json_array_new();
    json_object_set_array_member(object, key, array);
    return array;
}

static JsonObject *describe_example(const Example *example)
{
    JsonObject *object = json_object_new();
    JsonObject *options = json_object_new();
    json_object_set_string_member(object, "name", example->name);
    if (example->position != NULL)
        json_object_set_string_member(object, "position", example->position);
    json_object_set_object_member(object, "options", options);
    for (const Setting *set = example->settings; set != NULL && set->id != NULL; set++)
        json_object_set_string_member(options, set->id, set->value);
    if (example->strategy != NULL)
        json_object_set_string_member(object, "strategy", example->strategy);
    return object;
}

static JsonObject *describe_puzzle(const Puzzle *puzzle)
{
    g_autoptr(Position) first = puzzle_load_example(puzzle, puzzle->examples);
    g_autoptr(GPtrArray) strategies = position_strategies(first);
    const Heuristic *const *heuristic = position_problem(first)->heuristics;
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "id", puzzle->id);
    json_object_set_string_member(object, "title", puzzle->title);
    JsonArray *list = add_array(object, "options");
    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++)
        json_array_add_string_element(list, option->id);
    list = add_array(object, "strategies");
    for (guint i = 0; i < strategies->len; i++)
        json_array_add_string_element(list, ((const Strategy *)strategies->pdata[i])->id);
    list = add_array(object, "heuristics");
    for (; heuristic != NULL && *heuristic != NULL; heuristic++)
        json_array_add_string_element(list, (*heuristic)->id);
    list = add_array(object, "examples");
    for (const Example *example = puzzle->examples; example->name != NULL; example++)
        json_array_add_object_element(list, describe_example(example));
    return object;
}

static void print_puzzles(void)
{
    JsonObject *object = json_object_new();
    JsonArray *puzzles = add_array(object, "puzzles");
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        json_array_add_object_element(puzzles, describe_puzzle(entry->puzzle));
    print_object(object);
}

static void add_state(JsonArray *states, const Position *position)
{
    g_autofree char *state = position_format_state(position);
    json_array_add_string_element(states, state);
}

static JsonArray *list_states(const Answer *answer, guint first, guint last)
{
    JsonArray *states = json_array_new();
    for (guint step = first; step <= last; step++)
        add_state(states, answer_position(answer, step));
    return states;
}

/* Drops rounding error, and writes a whole number without a point. */
static JsonNode *number_node(double number)
{
    g_autofree char *rounded = report_cost(number);
    number = g_ascii_strtod(rounded, NULL);
    return number == floor(number) && fabs(number) <= MOST_EXACT_DOUBLE
               ? json_node_init_int(json_node_alloc(), (gint64)number)
               : json_node_init_double(json_node_alloc(), number);
}

/* It is a number in the games whose moves are numbered, and text in the others. */
static void add_best(JsonObject *object, const Position *start, Move move)
{
    if (!moves_have_notation(start)) {
        json_object_set_int_member(object, "best", move + 1);
        return;
    }
    g_autofree char *text = position_puzzle(start)->notation.format_move(start, move);
    json_object_set_string_member(object, "best", text);
}

/* For a search that was stopped, it adds what was known by then. */
static void add_evaluation(JsonObject *object, const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    const GameInfo *game = position_puzzle(start)->game;
    const Evaluation *evaluation = &answer->result.evaluation;

    if (answer_length(answer) > 0)
        add_best(object, start, answer_move(answer, 0));
    if (!evaluation->known)
        return;
    json_object_set_member(object, "value",
                           number_node(value_plain(position_game(start), evaluation->value)));
    json_object_set_boolean_member(object, "optimal", answer->result.optimal);
    if (evaluation->proved && game->score != NULL)
        json_object_set_int_member(object, "score", game->score(start, evaluation->value));
    if (position_is_goal(start))
        json_object_set_boolean_member(object, "finished", TRUE);
}

static void add_solution(JsonObject *object, const Answer *answer)
{
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));

    json_object_set_boolean_member(object, "optimal", answer->result.optimal);
    json_object_set_int_member(object, "length", answer_stated_length(answer));
    if (!answer->result.optimal && answer->result.lower_bound > 0)
        json_object_set_int_member(object, "lower_bound", answer->result.lower_bound);
    if (!problem_has(answer_problem(answer), TRAIT_VALUES))
        json_object_set_member(object, "cost", number_node(answer_cost(answer)));
    if (puzzle->and_or.export_plan != NULL) {
        json_object_set_member(
            object, "tree",
            puzzle->and_or.export_plan(answer_position(answer, 0), answer->result.plan));
        return;
    }

    JsonArray *moves = add_array(object, "moves");
    for (guint step = 0; step < answer_length(answer); step++) {
        g_autofree char *move =
            puzzle->notation.format_move(answer_position(answer, step), answer_move(answer, step));
        json_array_add_string_element(moves, move);
    }
    json_object_set_array_member(object, "states", list_states(answer, 0, answer_length(answer)));
}

static void add_count(JsonObject *object, const Answer *answer)
{
    guint64 count = answer->result.count;
    json_object_set_int_member(object, count < MOST_COUNTED ? "count" : "count_at_least",
                               (gint64)count);
    if (answer->result.distinct > 0)
        json_object_set_int_member(object, "distinct", (gint64)answer->result.distinct);
    if (count == MOST_COUNTED)
        json_object_set_string_member(object, "message", "There are too many to count exactly");
}

static void add_list(JsonObject *object, const Answer *answer)
{
    JsonArray *solutions = add_array(object, "solutions");
    for (guint choice = 0; choice < answer_choices(answer); choice++) {
        g_autoptr(Answer) chosen = answer_choose(answer, choice);
        json_array_add_array_element(solutions, list_states(chosen, 0, answer_length(chosen)));
    }
    if (answer_list_is_cut(answer))
        json_object_set_boolean_member(object, "solutions_truncated", TRUE);
}

/* These two return NULL for a step that does not belong in their list. */
static JsonNode *visited_state(const Answer *answer, Instant step)
{
    if (!step_is_visit(trace_step(answer->result.trace, step)->kind))
        return NULL;
    g_autoptr(Position) position = answer_traced_position(answer, step);
    g_autofree char *state = position_format_state(position);
    return json_node_init_string(json_node_alloc(), state);
}

static JsonNode *leaf_value(const Answer *answer, Instant step)
{
    const Trace *trace = answer->result.trace;
    if (!step_reads_leaf(trace_step(trace, step)->kind))
        return NULL;
    return number_node(
        value_plain(answer_problem(answer)->game, step_snapshot(trace, step)->value));
}

/* Prints an array as one more member of an open object. Returns FALSE if Ctrl+C cut it short. */
static gboolean print_steps(const Answer *answer, const char *key,
                            JsonNode *(*describe)(const Answer *answer, Instant step))
{
    Instant step = 1, last = trace_length(answer->result.trace);
    const char *separator = "";

    printf(",\"%s\":[", key);
    for (; step <= last && progress_allows_step(step); step++) {
        JsonNode *element = describe(answer, step);
        if (element != NULL) {
            g_autofree char *text = format_node(element);
            printf("%s%s", separator, text);
            separator = ",";
        }
    }
    putchar(']');
    return step > last;
}

/* A trace is printed as it is read, since its text can be larger than the trace itself. */
static void print_trace(const Answer *answer)
{
    if (answer->result.trace == NULL)
        return;
    gboolean whole = print_steps(answer, "visited", visited_state);
    if (kind_has(answer->result.strategy->kind, TRAIT_VALUES))
        whole &= print_steps(answer, "leaves", leaf_value);
    if (!whole || answer->result.trace->cut_short)
        fputs(",\"visited_truncated\":true", stdout);
}

static void add_failure(JsonObject *object, const Answer *answer)
{
    Loop loop = answer->result.loop;
    gboolean places_pieces = kind_has(answer->result.strategy->kind, TRAIT_PLACES_PIECES);
    g_autofree char *headline = report_headline(answer);
    g_autofree char *explanation = report_explanation(answer);
    g_autofree char *message = g_strjoin(". ", headline, explanation, NULL);
    json_object_set_string_member(object, "message", message);
    if (answer->result.status == SEARCH_LIMIT)
        json_object_set_string_member(object, "limit", limit_ids[answer->result.limit]);
    if (loop.length > 0)
        json_object_set_array_member(object, "loop",
                                     list_states(answer, loop.start, loop.start + loop.length));
    if (answer->result.count > 0 && places_pieces)
        json_object_set_int_member(object, "count_at_least", (gint64)answer->result.count);
    if (answer->result.status == SEARCH_UNSOLVABLE && answer->query.options.find != FIND_FIRST) {
        json_object_set_int_member(object, "count", 0);
        if (places_pieces)
            json_object_set_int_member(object, "distinct", 0);
    }
    if (answer->result.status == SEARCH_UNSOLVABLE && answer->query.options.find == FIND_ALL)
        add_array(object, "solutions");
}

static void add_effort(JsonObject *object, const SearchResult *result)
{
    if (result->layers->len > 0) {
        JsonArray *layers = add_array(object, "layers");
        for (guint depth = 0; depth < result->layers->len; depth++)
            json_array_add_int_element(layers, g_array_index(result->layers, gint64, depth));
    }
    if (result->reachable > 0)
        json_object_set_int_member(object, "reachable", (gint64)result->reachable);

    JsonObject *stats = json_object_new();
    json_object_set_int_member(stats, "expanded", (gint64)result->stats.expanded);
    json_object_set_int_member(stats, "generated", (gint64)result->stats.generated);
    if (result->stats.rejected > 0)
        json_object_set_int_member(stats, "rejected", (gint64)result->stats.rejected);
    if (result->stats.leaves > 0)
        json_object_set_int_member(stats, "leaves", (gint64)result->stats.leaves);
    json_object_set_int_member(stats, "peak_stored", (gint64)result->stats.peak_stored);
    json_object_set_double_member(stats, "seconds", result->stats.seconds);
    json_object_set_object_member(object, "stats", stats);
}

/* Adds what the start's text was taken to mean. */
static void add_reading(JsonObject *object, const Position *start)
{
    const Puzzle *puzzle = position_puzzle(start);
    g_autoptr(Position) goal = puzzle->path.goal != NULL ? puzzle->path.goal(start) : NULL;
    g_autofree char *goal_state = goal != NULL ? position_format_state(goal) : NULL;
    if (goal != NULL)
        json_object_set_string_member(object, "goal", goal_state);
    if (start->report != NULL && start->report->summary != NULL)
        json_object_set_string_member(object, "read", start->report->summary);
    JsonArray *warnings = add_array(object, "warnings");
    for (guint i = 0; start->report != NULL && i < start->report->warnings->len; i++)
        json_array_add_string_element(warnings, start->report->warnings->pdata[i]);
}

static JsonObject *add_object(JsonObject *object, const char *key)
{
    JsonObject *member = json_object_new();
    json_object_set_object_member(object, key, member);
    return member;
}

static void add_heuristic_check(JsonObject *object, const Position *start)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    const HeuristicCheck *check = &diagnosis->heuristic;
    if (check->summary == NULL)
        return;
    JsonObject *verdict = add_object(object, "heuristic_check");
    json_object_set_boolean_member(verdict, "admissible", check->admissible);
    json_object_set_boolean_member(verdict, "consistent", check->consistent);
    json_object_set_string_member(verdict, "message", check->summary);
    if (check->overestimate.node != NULL) {
        JsonObject *node = add_object(verdict, "node");
        json_object_set_string_member(node, "name", check->overestimate.node);
        json_object_set_member(node, "h", number_node(check->overestimate.estimate));
        json_object_set_member(node, "true_cost", number_node(check->overestimate.distance));
    }
    if (check->inconsistency.from != NULL) {
        JsonObject *edge = add_object(verdict, "edge");
        json_object_set_string_member(edge, "from", check->inconsistency.from);
        json_object_set_string_member(edge, "to", check->inconsistency.to);
        json_object_set_member(edge, "cost", number_node(check->inconsistency.cost));
        json_object_set_member(edge, "h_from", number_node(check->inconsistency.from_estimate));
        json_object_set_member(edge, "h_to", number_node(check->inconsistency.to_estimate));
    }
}

static JsonObject *describe_answer(const Answer *answer)
{
    const SearchResult *result = &answer->result;
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "puzzle",
                                  position_puzzle(answer_position(answer, 0))->id);
    json_object_set_string_member(object, "strategy", result->strategy->id);
    if (result->heuristic != NULL)
        json_object_set_string_member(object, "heuristic", result->heuristic->id);
    json_object_set_string_member(object, "status", status_ids[result->status]);
    if (answer_is_solved(answer))
        add_solution(object, answer);
    else
        add_failure(object, answer);
    if (answer_is_solved(answer) && result->count > 0)
        add_count(object, answer);
    if (answer_choices(answer) > 0)
        add_list(object, answer);
    if (kind_has(result->strategy->kind, TRAIT_VALUES))
        add_evaluation(object, answer);
    add_effort(object, result);
    return object;
}

static void print_answer(const Answer *answer)
{
    JsonObject *object = describe_answer(answer);
    add_reading(object, answer_position(answer, 0));
    add_heuristic_check(object, answer_position(answer, 0));
    begin_object(object);
    print_trace(answer);
    puts("}");
}

static void add_switches(JsonObject *object, const SearchOptions *options, const Game *game)
{
    JsonArray *switches = add_array(object, "switches");
    for (SearchSwitch which = 0; which < SWITCHES; which++)
        if (game_uses_switch(game, options, which))
            json_array_add_string_element(switches, switch_option(which)->id);
}

static void add_switch_effect(JsonObject *object, const Answer *without, const Answer *with)
{
    SwitchEffect effect = switch_effect(&without->result, &with->result);
    if (!effect.known)
        return;
    json_object_set_int_member(object, "nodes_saved",
                               (gint64)without->result.stats.generated -
                                   (gint64)with->result.stats.generated);
    json_object_set_boolean_member(object, "value_changed", effect.changes_value);
    json_object_set_boolean_member(object, "best_changed", effect.changes_move);
}

static JsonObject *describe_compared(const GPtrArray *answers, guint index)
{
    const Answer *answer = answers->pdata[index];
    const SearchOptions *options = &answer->query.options;
    const Game *game = answer_problem(answer)->game;
    const PuzzleOption *added = switch_row_added(&answer->query, game);
    Guarantees guarantees = guarantees_of(&answer->query, answer_problem(answer));
    JsonObject *object = describe_answer(answer);
    json_object_set_boolean_member(object, "complete", guarantees.complete.holds);
    json_object_set_boolean_member(object, "always_optimal", guarantees.optimal.holds);
    if (game != NULL && options->limits_depth && query_supports(&answer->query, QUERY_DEPTH))
        json_object_set_int_member(object, "depth_limit", options->depth);
    if (query_is_switch_row(&answer->query))
        add_switches(object, options, game);
    if (index > 0 && added != NULL) {
        json_object_set_string_member(object, "added", added->id);
        add_switch_effect(object, answers->pdata[index - 1], answer);
    }
    return object;
}

static JsonObject *describe_level(const PruningLevel *level)
{
    JsonObject *object = json_object_new();
    const char *key = level->cut_short ? "count_at_least" : "count";
    json_object_set_string_member(object, "id", level->id);
    json_object_set_string_member(object, "name", level->name);
    if (level->count <= MOST_EXACT_DOUBLE)
        json_object_set_int_member(object, key, llround(level->count));
    else
        json_object_set_double_member(object, key, level->count);
    return object;
}

static void print_comparison(const GPtrArray *answers, const Answer *representative,
                             const GArray *pruning_levels)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "puzzle",
                                  position_puzzle(answer_position(representative, 0))->id);
    json_object_set_string_member(object, "status", status_ids[representative->result.status]);
    if (!answer_is_solved(representative))
        add_failure(object, representative);
    add_reading(object, answer_position(representative, 0));
    add_heuristic_check(object, answer_position(representative, 0));
    JsonArray *levels = pruning_levels != NULL ? add_array(object, "ladder") : NULL;
    for (guint i = 0; pruning_levels != NULL && i < pruning_levels->len; i++)
        json_array_add_object_element(
            levels, describe_level(&g_array_index(pruning_levels, PruningLevel, i)));
    begin_object(object);
    fputs(",\"results\":[", stdout);
    for (guint i = 0; i < answers->len; i++) {
        begin_object(describe_compared(answers, i));
        print_trace(answers->pdata[i]);
        fputs(i + 1 < answers->len ? "}," : "}", stdout);
    }
    puts("]}");
}

static void print_status(const Puzzle *puzzle, const char *status, const char *message)
{
    JsonObject *object = json_object_new();
    g_autofree char *valid = message != NULL ? g_utf8_make_valid(message, -1) : NULL;
    if (puzzle != NULL)
        json_object_set_string_member(object, "puzzle", puzzle->id);
    json_object_set_string_member(object, "status", status);
    if (valid != NULL)
        json_object_set_string_member(object, "message", valid);
    print_object(object);
}

static void print_exported(const Puzzle *puzzle, ExitStatus status, const char *message)
{
    static const char *const ids[] = {
        [EXIT_SOLVED] = "exported", [EXIT_UNSOLVABLE] = "unsolvable", [EXIT_BAD_INPUT] = "error",
        [EXIT_LIMIT] = "limit",     [EXIT_INTERRUPTED] = "cancelled",
    };
    print_status(puzzle, ids[status], message);
}

static void print_error(const Puzzle *puzzle, const char *message)
{
    print_status(puzzle, "error", message);
}

const Output json_output = {
    .puzzles = print_puzzles,
    .answer = print_answer,
    .answer_line = print_answer,
    .scenario_line = print_answer,
    .comparison = print_comparison,
    .exported = print_exported,
    .error = print_error,
    .error_line = print_error,
};
