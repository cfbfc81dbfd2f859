#include "puzzles/graph/graphviz.h"

#include "config.h"
#include "puzzle/exit-guard.h"
#include "puzzle/refusal.h"
#include "puzzle/text/text-pattern.h"
#include "search/system/data-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define TIME_LIMIT_SECONDS 10

typedef struct {
    GSubprocess *process;
    gboolean timed_out;
    GAsyncResult *result;
} Run;

static void finished(G_GNUC_UNUSED GObject *process, GAsyncResult *result, void *run)
{
    ((Run *)run)->result = g_object_ref(result);
}

static gboolean time_out(void *data)
{
    Run *run = data;
    run->timed_out = TRUE;
    g_subprocess_force_exit(run->process);
    return G_SOURCE_REMOVE;
}

static void cancelled(G_GNUC_UNUSED GCancellable *cancellable, void *process)
{
    g_subprocess_force_exit(process);
}

/* This uses its own main context, so it works on any thread. Cancelling kills the process, and
 * GIO is not given the cancellable: the cancelling thread could lock the context after it is freed.
 */
static void wait_for(Run *run, GCancellable *cancellable)
{
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GSource) timer = g_timeout_source_new(TIME_LIMIT_SECONDS * 1000);

    g_source_set_callback(timer, time_out, run, NULL);
    g_source_attach(timer, context);
    g_main_context_push_thread_default(context);
    g_subprocess_communicate_async(run->process, NULL, NULL, finished, run);
    gulong handler = cancellable != NULL ? g_cancellable_connect(cancellable, G_CALLBACK(cancelled),
                                                                 run->process, NULL)
                                         : 0;
    while (run->result == NULL)
        g_main_context_iteration(context, TRUE);

    g_cancellable_disconnect(cancellable, handler);
    g_main_context_pop_thread_default(context);
    g_source_destroy(timer);
}

static char *text_of(GBytes *bytes)
{
    gsize size = bytes != NULL ? g_bytes_get_size(bytes) : 0;
    return size > 0 ? g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)size) : g_strdup("");
}

/* Reports Graphviz's first error message. */
static void complain(GBytes *complaints, GError **error)
{
    g_autofree char *text = text_of(complaints);
    g_autofree char *first = text_capture("Error: (?:<stdin>: )?(.{1,200})", text, 1);
    if (first != NULL)
        puzzle_refuse(error, _("Graphviz says: %s"), first);
    else
        puzzle_refuse(error, _("Graphviz failed on this graph."));
}

/* The input is a file, because writing to the pipe of a process that has given up is fatal. */
static GSubprocess *launch(const char *const *argv, const char *if_missing, const char *input,
                           GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_autofree char *path = NULL;
    GSubprocess *process = NULL;
    int file = g_file_open_tmp("edagari-XXXXXX.dot", &path, error);
    if (file < 0)
        return NULL;

    g_subprocess_launcher_take_stdin_fd(launcher, file);
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(path, input, -1, G_FILE_SET_CONTENTS_NONE, 0600, &failure))
        process = g_subprocess_launcher_spawnv(launcher, argv, &failure);
    if (g_error_matches(failure, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        puzzle_refuse(error, "%s", if_missing);
    else if (failure != NULL)
        puzzle_refuse(error, "%s", failure->message);
    g_unlink(path);
    return process;
}

/* `if_missing` is the error for a program that is not installed. `messages` may be NULL. */
static char *run_program(const char *const *argv, const char *if_missing, const char *input,
                         char **messages, GCancellable *cancellable, GError **error)
{
    exit_guard_hold();
    g_autoptr(GSubprocess) process = launch(argv, if_missing, input, error);
    Run run = {.process = process};
    if (process != NULL)
        wait_for(&run, cancellable);
    exit_guard_release();
    if (process == NULL)
        return NULL;

    g_autoptr(GAsyncResult) result = run.result;
    g_autoptr(GBytes) output = NULL;
    g_autoptr(GBytes) complaints = NULL;
    if (g_subprocess_communicate_finish(process, result, &output, &complaints, NULL) &&
        g_subprocess_get_successful(process)) {
        if (messages != NULL)
            *messages = text_of(complaints);
        return text_of(output);
    }

    if (run.timed_out)
        puzzle_refuse(error, _("Graphviz took longer than the limit of %u s."), TIME_LIMIT_SECONDS);
    else
        complain(complaints, error);
    return NULL;
}

char *graphviz_lay_out(const char *engine, const char *input, GCancellable *cancellable,
                       GError **error)
{
    return run_program((const char *const[]){"dot", engine, "-Tplain", NULL},
                       _("Better layouts need Graphviz; install the package “graphviz”."), input,
                       NULL, cancellable, error);
}

static char *parser_path(void)
{
    const char *chosen = g_getenv("EDAGARI_DOT_PARSER");
    if (chosen != NULL && *chosen != '\0')
        return g_strdup(chosen);
    g_autofree char *folder = data_folder("src/puzzles/graph/dot-parser", LIBEXECDIR);
    return g_build_filename(folder, DOT_PARSER, NULL);
}

char *graphviz_parse(const char *input, char **messages, GCancellable *cancellable, GError **error)
{
    g_autofree char *parser = parser_path();
    return run_program((const char *const[]){parser, NULL},
                       _("This copy of Edagari cannot read DOT. Install Graphviz’s library "
                         "(the package “libgraphviz-dev”), and build Edagari again."),
                       input, messages, cancellable, error);
}
