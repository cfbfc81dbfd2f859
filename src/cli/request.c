#include "cli/request.h"

#include "cli/watch.h"
#include "puzzles/registry.h"
#include "search/memory-budget.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

static gboolean read_count(const char *flag, const char *text, guint64 most, guint64 *count,
                           GError **error)
{
    return text == NULL || g_ascii_string_to_unsigned(text, 10, 1, most, count, NULL) ||
           puzzle_refuse(error, _("%s takes a whole number from 1 up, not “%s”"), flag, text);
}

static gboolean read_seconds(const char *text, double *seconds, GError **error)
{
    char *end = NULL;
    if (text == NULL)
        return TRUE;
    *seconds = g_ascii_strtod(text, &end);
    return (*end == '\0' && isfinite(*seconds) && *seconds > 0) ||
           puzzle_refuse(error, _("--time-limit takes seconds above 0, such as 2.5, not “%s”"),
                         text);
}

static gboolean read_budgets(Request *request, GError **error)
{
    const Arguments *given = request->arguments;
    guint64 mebibytes = MEMORY_BUDGET_DEFAULT / MEBIBYTE;
    guint64 threads = 1; /* Every search so far needs only one. */

    if (!read_seconds(given->time_limit, &request->limits.seconds, error) ||
        !read_count("--node-limit", given->node_limit, G_MAXUINT64, &request->limits.nodes,
                    error) ||
        !read_count("--memory-limit", given->memory_limit, G_MAXSSIZE / MEBIBYTE, &mebibytes,
                    error) ||
        !read_count("--threads", given->threads, G_MAXUINT, &threads, error))
        return FALSE;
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

gboolean request_init(Request *request, const Arguments *arguments, GError **error)
{
    char **words = arguments->words;
    *request = (Request){.arguments = arguments, .explore = g_str_equal(words[0], "explore")};

    if (words[1] == NULL)
        return puzzle_refuse(error, _("Name a puzzle; “edagari-cli list” shows them"));
    request->puzzle = puzzle_find(words[1]);
    if (request->puzzle == NULL)
        return puzzle_refuse(error, _("There is no puzzle “%s”; “edagari-cli list” shows them"),
                             words[1]);
    if ((words[2] != NULL) + (arguments->file != NULL) + (arguments->batch != NULL) > 1)
        return puzzle_refuse(error, _("Give only one of a position, --file and --batch"));
    return check_settings(request, error) && read_budgets(request, error);
}

static gboolean choose_strategy(const Request *request, const Position *start, Query *query,
                                GError **error)
{
    const char *id = request->arguments->strategy;
    query->strategy = position_find_strategy(start, id != NULL ? id : "auto");
    if (query->strategy == NULL)
        return puzzle_refuse(error, _("%s has no strategy “%s”; “edagari-cli list” shows them"),
                             request->puzzle->id, id);
    if (request->explore)
        query->strategy = &strategy_explore;
    return strategy_applies(query->strategy, position_problem(start)) ||
           puzzle_refuse(error, _("This puzzle cannot be explored layer by layer"));
}

static gboolean choose_heuristic(const Request *request, const Position *start, Query *query,
                                 GError **error)
{
    const char *id = request->arguments->heuristic;
    if (id == NULL)
        return TRUE;
    query->options.heuristic = position_find_heuristic(start, id);
    if (query->options.heuristic == NULL)
        return puzzle_refuse(error, _("%s has no heuristic “%s”; “edagari-cli list” shows them"),
                             request->puzzle->id, id);

    static gboolean said; /* Once for a whole batch. */
    if (!query->strategy->informed && !said) {
        g_autofree char *note = g_strdup_printf(
            _("The strategy “%s” takes no --heuristic, so it is ignored"), query->strategy->id);
        fprintf(stderr, "%s: %s\n", g_get_prgname(), note);
        said = TRUE;
    }
    return TRUE;
}

static gboolean check_legal(const Position *start, GError **error)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    return diagnosis->verdict != VERDICT_ILLEGAL || puzzle_refuse(error, "%s", diagnosis->reason);
}

Answer *request_answer(const Request *request, const char *text, GError **error)
{
    const Setting *settings = (const void *)request->arguments->settings->data;
    g_autoptr(Position) start = request->puzzle->create(text, settings, error);
    Query query = {.options.limits = request->limits};

    if (start == NULL || !check_legal(start, error) ||
        !choose_strategy(request, start, &query, error) ||
        !choose_heuristic(request, start, &query, error))
        return NULL;
    return watch_search(start, &query);
}

GInputStream *request_open(const char *path, GError **error)
{
    if (g_str_equal(path, "-"))
        return g_unix_input_stream_new(STDIN_FILENO, FALSE);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return G_INPUT_STREAM(g_file_read(file, NULL, error));
}

ExitStatus answer_exit_status(const Answer *answer)
{
    switch (answer->result.status) {
    case SEARCH_SOLVED:
        return EXIT_SOLVED;
    case SEARCH_UNSOLVABLE:
        return EXIT_UNSOLVABLE;
    case SEARCH_LIMIT:
        return EXIT_LIMIT;
    default:
        return EXIT_INTERRUPTED;
    }
}
