#include "cli/request.h"

#include "cli/export.h"
#include "cli/progress.h"
#include "puzzle/answer/comparison.h"
#include "puzzle/answer/pruning-levels.h"
#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"
#include "puzzle/seeded-shuffle.h"
#include "search/store/memory-budget.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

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
    if (!document_read(&request->document, text, (const void *)request->arguments->settings->data,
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

static gboolean read_position(Request *request, GError **error)
{
    const Arguments *arguments = request->arguments;
    gboolean typed = arguments->words[1] != NULL && arguments->words[2] != NULL;

    if (typed + (arguments->file != NULL) + (arguments->batch != NULL) > 1)
        return puzzle_refuse(error, _("Give only one of a position, --file and --batch"));
    if (arguments->file == NULL) {
        /* A position without quotes arrives as many words. */
        request->text = typed ? g_strjoinv(" ", arguments->words + 2) : NULL;
        return TRUE;
    }
    g_autoptr(GInputStream) stream = request_open(arguments->file, error);
    g_autofree char *text = stream != NULL ? file_input_read_position(stream, NULL, error) : NULL;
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
    return check_settings(request, error) && check_all_heuristics(request, error) &&
           read_budgets(request, error) && read_shuffle(request, error) &&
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

static gboolean fit_strategy(const Request *request, const Position *start, Query *query,
                             GError **error)
{
    if (request->command == COMMAND_EXPLORE &&
        !problem_has(position_problem(start), TRAIT_EXPLORABLE))
        return puzzle_refuse(error, _("%s has no layers to explore; “solve” gives its whole tree"),
                             request->puzzle->id);
    if (request->command == COMMAND_EXPLORE)
        query->strategy = strategy_exploring(position_problem(start));
    else if (query->strategy == request->puzzle->solvers.automatic && wants_textbook(request) &&
             !export_is_homework(request))
        query->strategy = strategy_fitting(position_problem(start), &query->options);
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
    return fit_strategy(request, start, query, error);
}

static void say_ignored(const Query *query, const char *flag)
{
    g_autofree char *note =
        g_strdup_printf(_("The strategy “%s” has no use for --%s here, so it is ignored"),
                        query->strategy->id, flag);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), note);
}

static gboolean is_followed(const Query *query, QueryOptionId id, const char *value)
{
    const PuzzleOption *option = &query_options[id].text;
    guint asked = 0;
    if (id >= QUERY_CHOICES)
        return query_supports(query, id);
    return option_read_choice(option, value, &asked, NULL) && asked == query_choice(query, id);
}

static void warn_of_flags(const Request *request, const Query *query)
{
    static gboolean warned; /* A batch warns only once. */
    if (warned)
        return;
    warned = TRUE;
    if (kind_has(query->strategy->kind, TRAIT_VALUES) && query->strategy->pseudocode != NULL &&
        !query->options.limits_depth && !request->puzzle->solvers.automatic->delegates)
        fprintf(stderr, "%s: %s\n", g_get_prgname(),
                _("Without --depth, a textbook strategy may take very long on this game"));
    if (query_choice(query, QUERY_TABLES) == TABLES_LARGE)
        fprintf(stderr, "%s: %s\n", g_get_prgname(), _(query_options[QUERY_TABLES].text.help));
    if (request->arguments->heuristic != NULL && !query->strategy->informed)
        say_ignored(query, "heuristic");
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++) {
        const Setting *given = &request->arguments->search[id];
        if (given->value != NULL && !is_followed(query, id, given->value))
            say_ignored(query, given->id);
    }
}

/* On a sheet, a flag is of use if any of its strategies follows it. */
static void warn_of_homework_flags(const Request *request, const Position *start,
                                   const Query *query)
{
    g_autoptr(GArray) array = export_homework_queries(request, start, query, NULL);
    if (array == NULL)
        return;
    const Query *queries = (const void *)array->data;
    gboolean is_informed = FALSE;

    for (guint i = 0; i < array->len; i++)
        is_informed |= queries[i].strategy->informed;
    if (request->arguments->heuristic != NULL && !is_informed)
        say_ignored(queries, "heuristic");
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++) {
        const Setting *given = &request->arguments->search[id];
        gboolean is_ignored = given->value != NULL;
        for (guint i = 0; is_ignored && i < array->len; i++)
            is_ignored = !is_followed(&queries[i], id, given->value);
        if (is_ignored)
            say_ignored(queries, given->id);
    }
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
    return exit_status(representative);
}

static gboolean check_legal(const Position *start, GError **error)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    return diagnosis->verdict != VERDICT_ILLEGAL || puzzle_refuse(error, "%s", diagnosis->reason);
}

/* Adds to the refusal of ambiguous text the flags that would settle it. */
static void name_settling_flags(GError **error)
{
    const ReadReport *report = ambiguity_report(*error);
    if (report == NULL)
        return;
    g_autoptr(GString) flags = g_string_new(NULL);
    for (guint i = 0; i < report->interpretations->len; i++) {
        const Interpretation *meaning = &g_array_index(report->interpretations, Interpretation, i);
        g_string_append_printf(flags, "%s--%s %s (%s)", i > 0 ? ", " : "", meaning->option,
                               meaning->value, meaning->label);
    }
    g_autoptr(GError) refusal = g_steal_pointer(error);
    /* Translators: what is unclear about a text, and a list of command-line flags. */
    g_set_error(error, PUZZLE_ERROR, PUZZLE_ERROR_INPUT, _("%s. To settle it, give one of: %s"),
                refusal->message, flags->str);
}

static void print_warnings(const ReadReport *report)
{
    for (guint i = 0; i < report->warnings->len; i++)
        fprintf(stderr, "%s: %s\n", g_get_prgname(), (char *)report->warnings->pdata[i]);
}

static Position *read_start(const Request *request, const char *text, GError **error)
{
    if (request->document.position != NULL)
        return position_ref(request->document.position);
    Position *start =
        request->puzzle->create(text, (const void *)request->arguments->settings->data, error);
    if (start == NULL)
        name_settling_flags(error);
    else if (start->report != NULL)
        print_warnings(start->report);
    return start;
}

static gboolean keeps_option(const Position *given, const Position *shuffled,
                             const PuzzleOption *option)
{
    g_autofree char *before = option->get(given);
    g_autofree char *after = option->get(shuffled);
    return g_str_equal(before, after);
}

/* The report gives the seed with the position that it made, and any flag that it overrode. */
static ReadReport *report_shuffle(const Request *request, const Position *given,
                                  const Position *shuffled)
{
    const Setting *settings = (const void *)request->arguments->settings->data;
    ReadReport *report = read_report_new();
    g_autofree char *seed = shuffle_seed_describe(request->shuffle_seed);
    g_autofree char *text = request->puzzle->notation.format(shuffled);

    read_report_summarise(report, "%s: %s", seed, text);
    for (const PuzzleOption *option = request->puzzle->options; option->get != NULL; option++)
        if (settings_lookup(settings, option->id) != NULL && !keeps_option(given, shuffled, option))
            read_report_warn(report, _("The shuffle chooses its own --%s"), option->id);
    print_warnings(report);
    for (guint i = 0; given->report != NULL && i < given->report->warnings->len; i++)
        read_report_warn(report, "%s", (char *)given->report->warnings->pdata[i]);
    return report;
}

static Position *choose_start(const Request *request, const char *text, GError **error)
{
    g_autoptr(Position) given = read_start(request, text, error);
    if (given == NULL || request->arguments->shuffle == NULL)
        return g_steal_pointer(&given);
    Position *shuffled = position_shuffle_by_seed(given, request->shuffle_seed, error);
    if (shuffled == NULL)
        return NULL;
    g_autoptr(ReadReport) report = report_shuffle(request, given, shuffled);
    return position_attach_report(shuffled, report);
}

gboolean request_run(const Request *request, const char *text, const Output *output,
                     ExitStatus *status, GError **error)
{
    g_autoptr(Position) start = choose_start(request, text, error);
    Query query;

    if (start == NULL || (request->command != COMMAND_EXPORT && !check_legal(start, error)) ||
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
    if (export_is_homework(request))
        warn_of_homework_flags(request, start, &query);
    else
        warn_of_flags(request, &query);
    if (request->command == COMMAND_EXPORT)
        return export_run(request, start, &query, output, status, error);
    g_autoptr(Answer) answer = progress_search(start, &query);
    (request->arguments->batch != NULL ? output->answer_line : output->answer)(answer);
    *status = exit_status(answer);
    return TRUE;
}

GInputStream *request_open(const char *path, GError **error)
{
    if (g_str_equal(path, "-"))
        return g_unix_input_stream_new(STDIN_FILENO, FALSE);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return G_INPUT_STREAM(g_file_read(file, NULL, error));
}
