#include "cli/export.h"

#include "cli/progress.h"
#include "export/render.h"
#include "puzzle/answer/comparison.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_BREADTH 10000 /* No tree that can be exported is as wide. */

static const ExportView *find_view(const char *id)
{
    const ExportView *const *view = export_views;
    while (*view != NULL && g_strcmp0((*view)->id, id) != 0)
        view++;
    return *view;
}

/* Lists the views that fit a position, or all of them if it is NULL. */
static char *list_views(const Position *position)
{
    GString *text = g_string_new(NULL);
    for (const ExportView *const *view = export_views; *view != NULL; view++)
        if (position == NULL || export_view_fits(*view, position))
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", (*view)->id);
    return g_string_free(text, FALSE);
}

static gboolean check_view_flags(const Arguments *arguments, const ExportView *view, GError **error)
{
    const ExportFlags *flags = &arguments->export;
    g_autofree char *extensions = formats_list(view->formats);
    const char *unused = flags->step != NULL && !view->follows_step ? "step"
                         : view == &export_tree                     ? NULL
                         : flags->breadth != NULL                   ? "breadth"
                         : flags->dropped                           ? "dropped"
                                                                    : NULL;
    for (const Setting *flag = arguments->search; view == &export_layers && flag->id != NULL;
         flag++)
        unused = flag->value != NULL ? flag->id : unused;
    if (unused != NULL)
        return puzzle_refuse(error, _("--%s does not apply to %s"), unused, view->id);
    return (flags->output != NULL &&
            formats_include(view->formats, format_of_file(flags->output))) ||
           puzzle_refuse(error,
                         _("For the view “%s”, give --output a file that ends in one of: %s"),
                         view->id, extensions);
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
                flags->breadth == NULL && !flags->dropped) ||
               puzzle_refuse(
                   error, _("--view, --output, --step, --breadth and --dropped are for “export”"));
    if (arguments->batch != NULL || arguments->trace)
        return puzzle_refuse(error, _("--%s does not apply to %s"),
                             arguments->trace ? "trace" : "batch", "export");
    if (find_view(flags->view) == NULL)
        return puzzle_refuse(error, _("Give --view one of: %s"), views);
    return check_view_flags(arguments, find_view(flags->view), error);
}

static gboolean read_flags(ExportSource *source, const ExportFlags *flags, GError **error)
{
    guint64 step = LAST_STEP, breadth = 0;
    if (flags->step != NULL && !g_str_equal(flags->step, "last") &&
        !g_ascii_string_to_unsigned(flags->step, 10, 0, G_MAXUINT64, &step, NULL))
        return puzzle_refuse(error, _("--step takes a whole number or “last”, not “%s”"),
                             flags->step);
    if (!option_read_count("breadth", flags->breadth, G_MAXUINT64, &breadth, error))
        return FALSE;
    source->step = flags->step != NULL ? (Instant)MIN(step, LAST_STEP - 1) + 1 : 0;
    source->tree = (TreeOptions){.breadth = (guint)MIN(breadth, MOST_BREADTH),
                                 .shows_dropped = flags->dropped};
    source->budget = &comparison_patient_budget;
    return TRUE;
}

/* Returns the export's remark, if it was saved and has one. */
static char *save(const ExportFlags *flags, const ExportSource *source, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(flags->output);
    ExportMonitor monitor = {progress_begin(source->start), NULL};
    g_autoptr(Export) export = export_make(find_view(flags->view), source, &monitor, error);
    gboolean saved =
        export != NULL && export_save(export, format_of_file(flags->output), file, &monitor, error);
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
    g_autofree char *views = list_views(start);
    g_autoptr(GError) failure = NULL;

    if (!export_view_fits(find_view(flags->view), start))
        return puzzle_refuse(error, _("%s has no view “%s”; it has %s"), request->puzzle->id,
                             flags->view, views);
    if (!read_flags(source, flags, error))
        return FALSE;
    if (request->arguments->all_heuristics) {
        source->trials = export_source_trials_new();
        trials_plan(source->trials, start, &source->compared, source->budget, TRUE);
    }

    g_autofree char *message = save(flags, source, &failure);
    if (failure != NULL)
        message = describe_failure(failure, flags->output);
    *status = status_of(failure);
    if (message != NULL)
        fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    if (output->exported != NULL)
        output->exported(request->puzzle, *status, message);
    return TRUE;
}
