#include "puzzle/puzzle.h"

#include "puzzle/text/text-input.h"

#include <glib/gi18n.h>

Position *puzzle_load_example(const Puzzle *puzzle, const Example *example)
{
    g_autoptr(GError) error = NULL;
    Position *position = puzzle->create(example->position, example->settings, &error);
    if (position == NULL)
        g_error("Example “%s” is broken: %s", example->name, error->message);
    return position;
}

Position *puzzle_read_text(const Puzzle *puzzle, const Position *current, const char *text,
                           const Setting *settings, GCancellable *cancellable, GError **error)
{
    if (puzzle->import.read != NULL)
        return puzzle->import.read(current, text, settings, cancellable, error);
    return current != NULL && (settings == NULL || settings->id == NULL)
               ? puzzle->notation.read(current, text, error)
               : puzzle->create(text, settings, error);
}

gsize puzzle_file_limit(const Puzzle *puzzle)
{
    return MAX(puzzle->large.text_limit, POSITION_FILE_LIMIT);
}

Position *puzzle_read_afresh(const Position *current, const char *text, GError **error)
{
    return position_puzzle(current)->create(text, NULL, error);
}

Position *position_shuffle(const Position *position, Difficulty difficulty, GRand *random)
{
    const Puzzle *puzzle = position_puzzle(position);
    return puzzle->difficulty.shuffle != NULL
               ? puzzle->difficulty.shuffle(position, difficulty, random)
               : puzzle->shuffle(position, random);
}

char *position_format_state(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    return (puzzle->notation.format_state != NULL ? puzzle->notation.format_state
                                                  : puzzle->notation.format)(position);
}

static void add_fitting(GPtrArray *list, const Strategy *const *strategies,
                        const Position *position)
{
    for (; strategies != NULL && *strategies != NULL; strategies++)
        if (strategy_applies(*strategies, position_problem(position)))
            g_ptr_array_add(list, (Strategy *)*strategies);
}

GPtrArray *position_strategies(const Position *position)
{
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_add(list, (Strategy *)position_puzzle(position)->solvers.automatic);
    add_fitting(list, generic_strategies(position_problem(position)), position);
    add_fitting(list, position_puzzle(position)->solvers.own, position);
    return list;
}

const Strategy *position_find_strategy(const Position *position, const char *id)
{
    g_autoptr(GPtrArray) strategies = position_strategies(position);
    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        if (g_ascii_strcasecmp(strategy->id, id) == 0)
            return strategy;
    }
    return NULL;
}

const Heuristic *position_find_heuristic(const Position *position, const char *id)
{
    const Heuristic *const *heuristic = position_problem(position)->heuristics;
    for (; heuristic != NULL && *heuristic != NULL; heuristic++)
        if (g_ascii_strcasecmp((*heuristic)->id, id) == 0)
            return *heuristic;
    return NULL;
}

char *position_describe_rules(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    return puzzle->describe_rules != NULL ? puzzle->describe_rules(position)
                                          : g_strdup(_(puzzle->rules));
}

GArray *position_list_options(const Position *position)
{
    GArray *settings = settings_new();
    for (const PuzzleOption *option = position_puzzle(position)->options; option->id != NULL;
         option++) {
        g_autofree char *value = option->get != NULL ? option->get(position) : g_strdup("");
        if (*value != '\0' && (option->is_left_out == NULL || !option->is_left_out(position)))
            settings_add(settings, option->id, "%s", value);
    }
    return settings;
}
