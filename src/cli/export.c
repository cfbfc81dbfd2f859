#include "cli/export.h"

#include "board/piece-style.h"
#include "cli/export-watcher.h"
#include "cli/progress.h"
#include "export/homework/homework.h"
#include "export/render.h"
#include "puzzle/answer/comparison.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_BREADTH 10000 /* No tree that can be exported is as wide. */

/* Lists the views that fit a position, or all of them if it is NULL. */
static char *list_views(const Position *position)
{
    GString *text = g_string_new(NULL);
    for (const ExportView *const *view = export_views; *view != NULL; view++)
        if (position == NULL || export_view_fits(*view, position))
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", (*view)->id);
    return g_string_free(text, FALSE);
}

/* Returns the first flag that was given and that neither view has a use for, or NULL. */
static const char *find_unused_flag(const Arguments *arguments, const ExportView *view,
                                    const ExportView *beside, gboolean is_picture)
{
    const ExportFlags *flags = &arguments->export;
    gboolean has_tree = view == &export_tree || beside == &export_tree;
    gboolean has_states = view == &export_states || beside == &export_states;
    gboolean has_step = (view->follows_step || (beside != NULL && beside->follows_step)) &&
                        format_of_file(flags->output) != FORMAT_CSV;
    const struct {
        const char *id;
        gboolean is_given, applies;
    } uses[] = {
        {"beside", beside != NULL, view->shares_page && is_picture},
        {"step", flags->step != NULL, has_step},
        {"note", flags->note != NULL, view->is_homework},
        {"breadth", flags->breadth != NULL, has_tree},
        {"dropped", flags->dropped, has_tree},
        {"radius", flags->radius != NULL, has_states},
        {"all-states", flags->all_states, has_states},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(uses); i++)
        if (uses[i].is_given && !uses[i].applies)
            return uses[i].id;
    if (view == &export_layers && beside == NULL && flags->step == NULL)
        for (const Setting *flag = arguments->search; flag->id != NULL; flag++)
            if (flag->value != NULL)
                return flag->id;
    return NULL;
}

static gboolean check_beside(const char *id, const ExportView *view, GError **error)
{
    const ExportView *beside = export_view_find(id);
    if (id == NULL || (beside != NULL && beside != view && beside->shares_page))
        return TRUE;
    g_autoptr(GString) ids = g_string_new(NULL);
    for (const ExportView *const *other = export_views; *other != NULL; other++)
        if (*other != view && (*other)->shares_page)
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? ", " : "", (*other)->id);
    return puzzle_refuse(error, _("Give --beside one of: %s"), ids->str);
}

static gboolean check_view_flags(const Arguments *arguments, const ExportView *view, GError **error)
{
    const ExportFlags *flags = &arguments->export;
    g_autofree char *extensions = formats_list(view->formats);
    Format format = flags->output != NULL ? format_of_file(flags->output) : FORMATS;

    if (!formats_include(view->formats, format))
        return puzzle_refuse(error,
                             _("For the view “%s”, give --output a file that ends in one of: %s"),
                             view->id, extensions);
    if (!check_beside(flags->beside, view, error))
        return FALSE;
    gboolean is_picture = formats_include(PICTURE_FORMATS, format);
    const char *unused =
        find_unused_flag(arguments, view, export_view_find(flags->beside), is_picture);
    g_autofree char *target = is_picture
                                  ? g_strdup(view->id)
                                  : g_strdup_printf("%s (%s)", view->id, formats[format].name);
    return unused == NULL || puzzle_refuse(error, _("--%s does not apply to %s"), unused, target);
}

/* Files are read and written through GFile, which resolves ".." by the text of the path alone. So
 * the path is resolved in that way here too. "-" is standard input. */
static gboolean find_regular_file(const char *path, struct stat *file)
{
    if (path == NULL)
        return FALSE;
    g_autofree char *resolved = g_canonicalize_filename(path, NULL);
    return (g_str_equal(path, "-") ? fstat(STDIN_FILENO, file) : stat(resolved, file)) == 0 &&
           S_ISREG(file->st_mode);
}

static gboolean is_same_file(const char *first, const char *second)
{
    struct stat a, b;
    return find_regular_file(first, &a) && find_regular_file(second, &b) && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

gboolean export_check_output(const Arguments *arguments, GError **error)
{
    const char *output = arguments->export.output;
    gboolean is_input = is_same_file(output, arguments->file) ||
                        is_same_file(output, arguments->batch) || is_same_file(output, "-");
    for (char **word = arguments->words + 1; *word != NULL; word++)
        is_input |= is_same_file(output, *word);
    if (!is_input)
        return TRUE;
    g_autofree char *name = g_filename_display_name(output);
    return puzzle_refuse(
        error,
        _("“%s” is also the input, and the export would overwrite it; give --output another file"),
        name);
}

gboolean export_check_flags(const Request *request, GError **error)
{
    const Arguments *arguments = request->arguments;
    const ExportFlags *flags = &arguments->export;
    g_autofree char *views = list_views(NULL);

    if (request->command != COMMAND_EXPORT)
        return (flags->view == NULL && flags->output == NULL && flags->step == NULL &&
                flags->beside == NULL && flags->note == NULL && flags->breadth == NULL &&
                !flags->dropped && flags->radius == NULL && !flags->all_states &&
                flags->pieces == NULL) ||
               puzzle_refuse(error,
                             _("--view, --output, --step, --beside, --note, --breadth, "
                               "--dropped, --radius, --all-states and --pieces are for “export”"));
    if (arguments->batch != NULL || arguments->trace)
        return puzzle_refuse(error, _("--%s does not apply to %s"),
                             arguments->trace ? "trace" : "batch", "export");
    if (export_view_find(flags->view) == NULL)
        return puzzle_refuse(error, _("Give --view one of: %s"), views);
    return document_check_note(flags->note, error) &&
           check_view_flags(arguments, export_view_find(flags->view), error);
}

/* Users count steps from 0. A number past the end means the last. */
static gboolean read_step(const char *text, Instant *step)
{
    guint64 number = LAST_STEP;
    if (!g_str_equal(text, "last") &&
        !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL))
        return FALSE;
    *step = (Instant)MIN(number, LAST_STEP - 1) + 1;
    return TRUE;
}

static gboolean read_steps(ExportSource *source, const ExportFlags *flags, GError **error)
{
    g_auto(GStrv) ends =
        g_strsplit(g_str_equal(flags->step, "all") ? "0-last" : flags->step, "-", 2);

    if (ends[0] == NULL || !read_step(ends[0], &source->step) ||
        (ends[1] != NULL && !read_step(ends[1], &source->last_step)))
        return puzzle_refuse(
            error,
            _("--step takes a whole number, “last”, “all” or a range such as 3-12, not “%s”"),
            flags->step);
    if (ends[1] == NULL)
        return TRUE;
    if (source->last_step < source->step)
        return puzzle_refuse(error, _("In --step %s, the first step must come first"), flags->step);
    return format_of_file(flags->output) == FORMAT_PDF ||
           puzzle_refuse(error, _("Several steps make a deck of slides, so give --output a file "
                                  "that ends in .pdf"));
}

static gboolean read_flags(ExportSource *source, const ExportFlags *flags, GError **error)
{
    guint64 breadth = 0, radius = 0;
    if ((flags->step != NULL && !read_steps(source, flags, error)) ||
        !option_read_count("breadth", flags->breadth, G_MAXUINT64, &breadth, error))
        return FALSE;
    if (flags->radius != NULL &&
        !g_ascii_string_to_unsigned(flags->radius, 10, 0, G_MAXUINT, &radius, NULL))
        return puzzle_refuse(error, _("--radius takes a number of moves, not “%s”"), flags->radius);
    if (flags->pieces != NULL && !source->board->has_piece_styles)
        return puzzle_refuse(error, _("--%s does not apply to %s"), "pieces",
                             source->board->puzzle->id);
    if (flags->pieces != NULL && !piece_style_choose(flags->pieces))
        return puzzle_refuse(error, _("--pieces takes “kanji” or “letters”, not “%s”"),
                             flags->pieces);
    source->beside = export_view_find(flags->beside);
    source->tree = (TreeOptions){.breadth = (guint)MIN(breadth, MOST_BREADTH),
                                 .shows_dropped = flags->dropped};
    if (flags->radius != NULL)
        source->states = (StateScope){TRUE, (guint)radius, source->states.all_states};
    source->states.all_states |= flags->all_states;
    source->budget = &comparison_patient_budget;
    return TRUE;
}

static gboolean check_fit(const char *id, const Position *start, GError **error)
{
    g_autofree char *views = list_views(start);
    return id == NULL || export_view_fits(export_view_find(id), start) ||
           puzzle_refuse(error, _("%s has no view “%s”; it has %s"), position_puzzle(start)->id, id,
                         views);
}

gboolean export_is_homework(const Request *request)
{
    const ExportView *view = export_view_find(request->arguments->export.view);
    return view != NULL && view->is_homework;
}

static gboolean has_strategy_list(const Request *request)
{
    const char *given = request->arguments->strategy;
    return given != NULL && strchr(given, ',') != NULL;
}

gboolean export_check_strategy_list(const Request *request, GError **error)
{
    const ExportFlags *flags = &request->arguments->export;
    /* A second view would need one strategy. */
    return request->command == COMMAND_COMPARE || export_is_homework(request) ||
           (export_view_find(flags->view) == &export_compare && flags->beside == NULL) ||
           puzzle_refuse(error,
                         _("Give --strategy one strategy here. A list is for “compare”, and "
                           "for the views compare (without --beside), worksheet and answers"));
}

static GArray *read_strategy_list(const Request *request, const Position *start, const Query *query,
                                  GError **error)
{
    const char *given = request->arguments->strategy;
    g_auto(GStrv) ids = g_strsplit(given, ",", -1);
    g_autoptr(GArray) queries = g_array_new(FALSE, FALSE, sizeof(Query));
    for (char **id = ids; *id != NULL; id++) {
        Query named;
        if (!query_read(&named, start, (Setting[]){{"strategy", g_strstrip(*id)}, {0}}, error))
            return NULL;
        named.options = query->options;
        g_array_append_val(queries, named);
    }
    return g_steal_pointer(&queries);
}

GArray *export_homework_queries(const Request *request, const Position *start, const Query *query,
                                GError **error)
{
    /* Full-width search is refused when it is asked for, and not silently replaced. */
    gboolean is_named =
        request->arguments->strategy != NULL && strategy_has_switches(query->strategy);
    return is_named || has_strategy_list(request) ? read_strategy_list(request, start, query, error)
                                                  : homework_default_queries(start, query);
}

GArray *export_compared_queries(const Request *request, const Position *start, const Query *query,
                                GError **error)
{
    if (!has_strategy_list(request))
        return comparison_queries(start, &query->options, &comparison_patient_budget);
    Query limited = *query;
    limited.options.limits = comparison_limits(&query->options, &comparison_patient_budget);
    g_autoptr(GArray) queries = read_strategy_list(request, start, &limited, error);
    for (guint i = 0; queries != NULL && i < queries->len; i++)
        if (g_array_index(queries, Query, i).strategy == request->puzzle->solvers.automatic) {
            puzzle_refuse(error, _("A comparison has no row for “auto”; list other strategies"));
            return NULL;
        }
    return g_steal_pointer(&queries);
}

/* An export that is under way. */
typedef struct {
    const Request *request;
    const Output *output;
    ExportMonitor monitor;
} Job;

/* `message` may be NULL. */
static void report(const Job *job, ExitStatus status, const char *message)
{
    if (message != NULL)
        fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    if (job->output->exported != NULL)
        job->output->exported(job->request->puzzle, status, message);
}

/* The main thread may still be drawing, so no exit handler must run. */
static void quit(void *data)
{
    const Job *job = data;
    g_autoptr(GError) error = NULL;

    progress_end();
    export_monitor_check(&job->monitor, &error);
    report(job, EXIT_INTERRUPTED, error->message);
    fflush(stdout);
    _exit(EXIT_INTERRUPTED);
}

/* Returns the export's remark, if it was saved and has one. */
static char *save(Job *job, const ExportSource *source, GError **error)
{
    const ExportFlags *flags = &job->request->arguments->export;
    g_autoptr(GFile) file = g_file_new_for_path(flags->output);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    job->monitor = (ExportMonitor){progress_begin(source->start), cancellable};
    ExportWatcher *watcher = export_watcher_start(&job->monitor, quit, job);
    g_autoptr(Export) export = export_make(export_view_find(flags->view), source,
                                           format_of_file(flags->output), &job->monitor, error);
    g_autoptr(GBytes) bytes = export != NULL ? export_render(export, &job->monitor, error) : NULL;

    export_watcher_forbid_quitting(watcher);
    gboolean saved = bytes != NULL && export_write(bytes, file, &job->monitor, error);
    export_watcher_stop(watcher);
    progress_end();
    return saved ? g_strdup(export->remark) : NULL;
}

static ExitStatus status_of(const GError *error)
{
    static const ExitStatus statuses[] = {
        [EXPORT_ERROR_UNFIT] = EXIT_BAD_INPUT,
        [EXPORT_ERROR_UNSOLVABLE] = EXIT_UNSOLVABLE,
        [EXPORT_ERROR_LIMIT] = EXIT_LIMIT,
        [EXPORT_ERROR_CANCELLED] = EXIT_INTERRUPTED,
    };
    return error == NULL                   ? EXIT_SOLVED
           : error->domain == EXPORT_ERROR ? statuses[error->code]
                                           : EXIT_BAD_INPUT;
}

static char *describe_failure(const GError *error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    return error->domain == EXPORT_ERROR
               ? g_strdup(error->message)
               : g_strdup_printf(_("Could not save “%s”: %s"), name, error->message);
}

gboolean export_run(const Request *request, const Position *start, const Query *query,
                    const Output *output, ExitStatus *status, GError **error)
{
    const ExportFlags *flags = &request->arguments->export;
    g_autoptr(ExportSource) source = export_source_new(start, query);
    g_autoptr(GError) failure = NULL;

    source->states = request->document.states;
    if (!check_fit(flags->view, start, error) || !check_fit(flags->beside, start, error) ||
        !read_flags(source, flags, error))
        return FALSE;
    if (!export_is_homework(request) && has_strategy_list(request) &&
        (source->queries = export_compared_queries(request, start, query, error)) == NULL)
        return FALSE;
    if (export_is_homework(request) &&
        (source->queries = export_homework_queries(request, start, query, error)) == NULL)
        return FALSE;
    source->note = g_strdup(flags->note != NULL ? flags->note : request->document.note);
    source->is_shuffled = request->is_shuffled;
    source->shuffle_seed = request->shuffle_seed;
    if (request->arguments->all_heuristics) {
        source->trials = export_source_trials_new();
        trials_plan(source->trials, start, &source->compared, source->budget, TRUE);
    }

    Job job = {request, .output = output};
    g_autofree char *message = save(&job, source, &failure);
    if (failure != NULL)
        message = describe_failure(failure, flags->output);
    *status = status_of(failure);
    report(&job, *status, message);
    return TRUE;
}
