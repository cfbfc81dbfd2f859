#include "cli/request.h"

#include "cli/export.h"
#include "cli/progress.h"
#include "cli/query-warnings.h"
#include "cli/start.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/pruning-levels.h"
#include "puzzle/answer/switch-rows.h"
#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"
#include "puzzle/seeded-shuffle.h"
#include "search/store/memory-budget.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* This is enough for a search to fill its trace. */
#define TRACED_VAST_MEMORY (128 * MEBIBYTE)

static gboolean read_budgets(Request *request, GError **error)
{
    const Arguments *given = request->arguments;
    guint64 mebibytes = MEMORY_BUDGET_DEFAULT / MEBIBYTE;
    guint64 threads = 0;

    if (!option_read_count("memory-limit", given->memory_limit, G_MAXSSIZE / MEBIBYTE, &mebibytes,
                           error) ||
        !option_read_count("threads", given->threads, G_MAXUINT, &threads, error))
        return FALSE;
    request->options.limits.threads = (guint)threads;
    memory_budget_set_limit(mebibytes * MEBIBYTE);
    return TRUE;
}

static gboolean check_settings(const Request *request, GError **error)
{
    const GArray *settings = request->arguments->settings;
    for (guint i = 0; i < settings->len; i++) {
        const Setting *setting = &g_array_index(settings, Setting, i);
        const PuzzleOption *option = request->puzzle->options;
        while (option->id != NULL && !g_str_equal(option->id, setting->id))
            option++;
        if (setting->value != NULL && option->id == NULL)
            return puzzle_refuse(error, _("--%s does not apply to %s"), setting->id,
                                 request->puzzle->id);
    }
    return TRUE;
}

gboolean request_refuse_file(const char *word, GError **error)
{
    return puzzle_refuse(error, _("“%s” is a file; read it with --file or --batch"), word);
}

static gboolean find_named_puzzle(Request *request, GError **error)
{
    const char *id = request->arguments->words[1];
    if (id == NULL || (request->puzzle = puzzle_find(id)) != NULL)
        return TRUE;
    if (g_file_test(id, G_FILE_TEST_IS_REGULAR))
        return request_refuse_file(id, error);
    return puzzle_refuse(error, _("There is no puzzle “%s”; “edagari-cli list” shows them"), id);
}

static gboolean read_document(Request *request, const char *text, GError **error)
{
    if (!file_input_check_size(text, document_file_limit(text), error) ||
        !document_read(&request->document, text, (const void *)request->arguments->settings->data,
                       error))
        return FALSE;
    const Puzzle *puzzle = position_puzzle(request->document.position);
    if (request->puzzle != NULL && request->puzzle != puzzle)
        return puzzle_refuse(error, _("The file holds a position of %s, not of %s"), puzzle->id,
                             request->puzzle->id);
    request->puzzle = puzzle;
    request->options = request->document.query.options;
    return TRUE;
}

static gboolean refuse_two_sources(GError **error)
{
    return puzzle_refuse(error, _("Give only one of a position, --file and --batch"));
}

/* With both --file and --batch, each line poses a problem on the position in the file. */
static gboolean check_scenarios(const Request *request, GError **error)
{
    if (!request_has_scenarios(request))
        return TRUE;
    if (request->puzzle->scenarios.read == NULL)
        return refuse_two_sources(error);
    return request->arguments->shuffle == NULL ||
           puzzle_refuse(error, _("--shuffle does not apply to scenarios"));
}

static gboolean read_position(Request *request, GError **error)
{
    const Arguments *arguments = request->arguments;
    gboolean typed = arguments->words[1] != NULL && arguments->words[2] != NULL;

    if (typed && (arguments->file != NULL || arguments->batch != NULL))
        return refuse_two_sources(error);
    if (request->puzzle != NULL && !check_scenarios(request, error))
        return FALSE;
    if (arguments->file == NULL) {
        /* A position without quotes arrives as many words. */
        request->text = typed ? g_strjoinv(" ", arguments->words + 2) : NULL;
        return TRUE;
    }
    g_autoptr(GInputStream) stream = request_open(arguments->file, error);
    g_autofree char *text =
        stream != NULL ? file_input_read_position(stream, request->puzzle, NULL, error) : NULL;
    if (text != NULL && document_is(arguments->file, text))
        return read_document(request, text, error);
    if (text != NULL && request->puzzle == NULL)
        request->puzzle = puzzle_recognising(text);
    request->text = g_steal_pointer(&text);
    return request->text != NULL;
}

static gboolean check_all_heuristics(const Request *request, GError **error)
{
    const Arguments *given = request->arguments;
    if (!given->all_heuristics)
        return TRUE;
    if (request->command != COMMAND_COMPARE && g_strcmp0(given->export.view, "compare") != 0 &&
        g_strcmp0(given->export.beside, "compare") != 0)
        return puzzle_refuse(error, _("--all-heuristics is for “compare” and --view compare"));
    return given->heuristic == NULL ||
           puzzle_refuse(error, _("Give only one of --heuristic and --all-heuristics"));
}

static gboolean read_shuffle(Request *request, GError **error)
{
    const char *seed = request->arguments->shuffle;
    request->is_shuffled = seed != NULL || request->document.is_shuffled;
    request->shuffle_seed = request->document.shuffle_seed;
    if (seed == NULL)
        return TRUE;
    if (request->puzzle->shuffle == NULL)
        return puzzle_refuse(error, _("--shuffle does not apply to %s, which has no shuffle"),
                             request->puzzle->id);
    if (shuffle_seed_read(seed, &request->shuffle_seed, error))
        return TRUE;
    g_prefix_error(error, "--shuffle: ");
    return FALSE;
}

gboolean request_init(Request *request, Command command, const Arguments *arguments, GError **error)
{
    *request = (Request){.arguments = arguments, .command = command};
    if (!find_named_puzzle(request, error) || !read_position(request, error))
        return FALSE;
    if (request->puzzle == NULL)
        return puzzle_refuse(error, _("Name a puzzle; “edagari-cli list” shows them"));
    request->options.traced = arguments->trace;
    if (g_strcmp0(arguments->export.view, "gallery") == 0)
        request->options.find = FIND_ALL; /* --mirrors applies only to a list. */
    return check_scenarios(request, error) && check_settings(request, error) &&
           check_all_heuristics(request, error) && read_budgets(request, error) &&
           read_shuffle(request, error) &&
           query_read_settings(&request->options, arguments->search, error);
}

void request_clear(Request *request)
{
    g_free(request->text);
    document_clear(&request->document);
}

/* A puzzle's own solver has no steps to show and no textbook options to follow. */
static gboolean wants_textbook(const Request *request)
{
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++)
        if (request->arguments->search[id].value != NULL &&
            (query_options[id].needs & ~request->puzzle->solvers.automatic->supported_options) != 0)
            return TRUE;
    return request->options.traced;
}

/* In a vast space, the strategy that stands in for `auto` would use the whole budget long after its
 * trace is full, and most likely in vain. */
static void limit_traced_search(const Request *request, const Position *start, Query *query)
{
    if (request->command == COMMAND_SOLVE && query->options.traced &&
        query->strategy == request->puzzle->solvers.automatic && position_problem(start)->vast &&
        request->arguments->memory_limit == NULL)
        query->options.limits.bytes = TRACED_VAST_MEMORY;
}

static gboolean fit_strategy(const Request *request, const Position *start, Query *query,
                             GError **error)
{
    if (request->command == COMMAND_EXPLORE &&
        !problem_has(position_problem(start), TRAIT_EXPLORABLE))
        return puzzle_refuse(error, _("%s has no layers to explore; “solve” gives its whole tree"),
                             request->puzzle->id);
    if (request->command == COMMAND_EXPLORE)
        query->strategy = strategy_exploring(position_problem(start));
    else if (query->strategy == request->puzzle->solvers.automatic && !export_is_homework(request))
        query->strategy = wants_textbook(request)
                              ? strategy_fitting(position_problem(start), &query->options)
                              : query_resolve(start, query).strategy;
    return TRUE;
}

/* A flag overrides the document. */
static gboolean choose_query(const Request *request, const Position *start, Query *query,
                             GError **error)
{
    const Arguments *given = request->arguments;
    const Query *saved = &request->document.query;
    const char *strategy =
        given->strategy == NULL && saved->strategy != NULL ? saved->strategy->id : given->strategy;
    Query named;

    /* A sheet or a comparison reads its list of strategies itself. */
    if (strategy != NULL && strchr(strategy, ',') != NULL) {
        if (!export_check_strategy_list(request, error))
            return FALSE;
        strategy = NULL;
    }
    if (!query_read(&named, start,
                    (Setting[]){{"strategy", strategy}, {"heuristic", given->heuristic}, {0}},
                    error))
        return FALSE;
    *query = (Query){named.strategy, request->options};
    if (given->heuristic != NULL)
        query->options.heuristic = named.options.heuristic;
    else if (query->options.heuristic != NULL) /* A shuffle has heuristics of its own. */
        query->options.heuristic = position_find_heuristic(start, query->options.heuristic->id);
    limit_traced_search(request, start, query);
    return fit_strategy(request, start, query, error);
}

static ExitStatus exit_status(const Answer *answer)
{
    static const ExitStatus statuses[] = {
        [SEARCH_SOLVED] = EXIT_SOLVED,
        [SEARCH_UNSOLVABLE] = EXIT_UNSOLVABLE,
        [SEARCH_LIMIT] = EXIT_LIMIT,
        [SEARCH_CANCELLED] = EXIT_INTERRUPTED,
    };
    return statuses[answer->result.status];
}

/* Returns NULL if the puzzle has no pruning levels, or they need not be counted. */
static GArray *count_pruning_levels(const Position *start, const SearchOptions *options,
                                    const Answer *representative)
{
    SearchLimits limits = comparison_limits(options, &comparison_patient_budget);
    Query query = pruning_levels_query(&limits);
    if (position_puzzle(start)->constraints.list_pruning_levels == NULL ||
        representative->reason != NULL || representative->result.status == SEARCH_CANCELLED)
        return NULL;
    g_autoptr(Answer) answer = progress_search(start, &query);
    return pruning_levels_new(start, &answer->result);
}

/* A comparison has the outcome of its most successful run, unless it was interrupted. */
static ExitStatus compare(const Position *start, GArray *queries, const SearchOptions *options,
                          gboolean all_heuristics, const Output *output)
{
    g_autoptr(GPtrArray) answers = g_ptr_array_new_with_free_func((GDestroyNotify)answer_unref);
    const Answer *representative = NULL;

    if (all_heuristics)
        comparison_add_heuristics(queries, position_problem(start));
    switch_rows_add(queries, start);
    for (guint i = 0; i < queries->len; i++) {
        Answer *answer = progress_search(start, &g_array_index(queries, Query, i));
        gboolean interrupted = answer->result.status == SEARCH_CANCELLED;
        g_ptr_array_add(answers, answer);
        if (representative == NULL || interrupted ||
            exit_status(answer) < exit_status(representative))
            representative = answer;
        if (interrupted)
            break;
    }
    g_assert(representative != NULL);
    g_autoptr(GArray) pruning_levels = count_pruning_levels(start, options, representative);
    output->comparison(answers, representative, pruning_levels);
    return progress_is_interrupted() ? EXIT_INTERRUPTED : exit_status(representative);
}

static gboolean check_legal(const Position *start, GError **error)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    return diagnosis->verdict != VERDICT_ILLEGAL || puzzle_refuse(error, "%s", diagnosis->reason);
}

gboolean request_has_scenarios(const Request *request)
{
    return request->arguments->file != NULL && request->arguments->batch != NULL;
}

gboolean request_run(const Request *request, const char *text, const Output *output,
                     ExitStatus *status, GError **error)
{
    g_autoptr(Position) start = start_choose(request, text, error);
    return start != NULL && request_run_from(request, start, output, status, error);
}

gboolean request_run_from(const Request *request, const Position *start, const Output *output,
                          ExitStatus *status, GError **error)
{
    Query query;

    if ((request->command != COMMAND_EXPORT && !check_legal(start, error)) ||
        !choose_query(request, start, &query, error))
        return FALSE;
    if (request->command == COMMAND_COMPARE) {
        g_autoptr(GArray) queries = export_compared_queries(request, start, &query, error);
        if (queries == NULL)
            return FALSE;
        *status =
            compare(start, queries, &query.options, request->arguments->all_heuristics, output);
        return TRUE;
    }
    query_warnings_print(request, start, &query);
    if (request->command == COMMAND_EXPORT)
        return export_run(request, start, &query, output, status, error);
    g_autoptr(Answer) answer = progress_search(start, &query);
    if (request_has_scenarios(request))
        output->scenario_line(answer);
    else
        (request->arguments->batch != NULL ? output->answer_line : output->answer)(answer);
    *status = progress_is_interrupted() ? EXIT_INTERRUPTED : exit_status(answer);
    return TRUE;
}

GInputStream *request_open(const char *path, GError **error)
{
    if (g_str_equal(path, "-"))
        return g_unix_input_stream_new(STDIN_FILENO, FALSE);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return G_INPUT_STREAM(g_file_read(file, NULL, error));
}
