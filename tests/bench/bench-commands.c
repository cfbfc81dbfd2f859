/* Runs every verb, and every view in every format, on each puzzle's two workloads through the
 * command line that EDAGARI_CLI names, and lists the slowest. Arguments keep only the cases whose
 * names contain one of them. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for wait4(). */

#include "bench/scoreboard.h"
#include "contract/contract.h"
#include "export/export.h"
#include "puzzle/document/document.h"
#include "support/fixtures.h"
#include "support/folders.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CAP_SECONDS = 2, HANG_SECONDS = 60, TARGET_MS = 1000 };
enum { STATUS_LIMIT = 3 }; /* The highest of the exit statuses that are no fault. */
enum { STATUS_BAD_INPUT = 2 };

/* Some strategies are exponential by design, and would use all the time that a comparison gives. */
enum { COMPARED_NODES = 5000 };

typedef struct {
    char *name;
    double cpu;      /* In milliseconds. */
    double resident; /* The peak, in MiB. */
    int status;      /* As wait() gives it. */
} Result;

/* The position that cases are being run on. */
typedef struct {
    const Position *start;
    const char *label;
    const char *file;
    guint compared_nodes;
    guint explored_nodes; /* It is 0 for no limit. */
} Subject;

static int seed = 1;
static int listed = 25;
static char *kept_folder;
static char **filters;

static const GOptionEntry options[] = {
    {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Draw the positions with this seed", "N"},
    {"top", 0, 0, G_OPTION_ARG_INT, &listed, "List this many of the slowest cases", "N"},
    {"keep", 0, 0, G_OPTION_ARG_FILENAME, &kept_folder, "Leave inputs and exports here", "FOLDER"},
    {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, &filters, NULL, "[PART OF A NAME...]"},
    {0},
};

static char *program;
static char *folder;
static GArray *results;

static gboolean is_chosen(const char *name)
{
    for (char **filter = filters; filter != NULL && *filter != NULL; filter++)
        if (strstr(name, *filter) != NULL)
            return TRUE;
    return filters == NULL;
}

/* Runs in the child. The kernel kills it at the cap. */
static void set_cap(void *unused G_GNUC_UNUSED)
{
    setrlimit(RLIMIT_CPU, &(struct rlimit){CAP_SECONDS, CAP_SECONDS});
    alarm(HANG_SECONDS);
}

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1000 + (double)time.tv_usec / 1000;
}

/* The case's name is the subject's label and then `what`. */
static void run(const Subject *subject, const char *what, const char *arguments)
{
    g_autofree char *name = g_strjoin(" ", subject->label, what, NULL);
    if (!is_chosen(name))
        return;

    g_autofree char *line =
        g_strdup_printf("edagari-cli %s --threads 1 --file %s", arguments, subject->file);
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_autoptr(GError) error = NULL;
    GPid child = 0;
    g_free(argv[0]);
    argv[0] = g_strdup(program);
    g_spawn_async(folder, argv, NULL,
                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                      G_SPAWN_STDERR_TO_DEV_NULL,
                  set_cap, NULL, &child, &error);
    g_assert_no_error(error);

    Result result = {.name = g_steal_pointer(&name)};
    struct rusage usage;
    if (wait4(child, &result.status, 0, &usage) != child)
        g_error("Could not wait for “%s”", line);
    result.cpu = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
    result.resident = (double)usage.ru_maxrss / 1024;
    g_array_append_val(results, result);
}

static void run_export(const Subject *subject, const ExportView *view, Format format,
                       const char *variant, const char *flags)
{
    g_autofree char *what =
        g_strdup_printf("%s%s.%s", view->id, variant, formats[format].extension);
    g_autofree char *arguments =
        g_strdup_printf("export --view %s --output %s-%s%s", view->id, subject->label, what, flags);
    run(subject, what, arguments);
}

static void run_all(const Subject *subject)
{
    g_autofree char *node_limit = g_strdup_printf(" --node-limit %u", subject->compared_nodes);
    g_autofree char *compare = g_strconcat("compare", node_limit, NULL);
    g_autofree char *explore =
        subject->explored_nodes > 0
            ? g_strdup_printf("explore --node-limit %u", subject->explored_nodes)
            : g_strdup("explore");

    run(subject, "solve", "solve");
    run(subject, "solve all", "solve --find all");
    run(subject, "solve count", "solve --find count");
    run(subject, "explore", explore);
    run(subject, "compare", compare);
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        if (!export_view_fits(*view, subject->start))
            continue;
        for (Format format = 0; format < FORMATS; format++)
            if (formats_include((*view)->formats, format))
                run_export(subject, *view, format, "", *view == &export_compare ? node_limit : "");
        if ((*view)->follows_step)
            run_export(subject, *view, FORMAT_PDF, "-deck", " --step 5-14");
    }
}

static void run_workload(const Puzzle *puzzle, const Workload *workload, guint scale)
{
    g_autofree char *label = g_strdup_printf("%s-x%u", puzzle->id, scale);
    g_autofree char *file = g_strconcat(label, "." DOCUMENT_SUFFIX, NULL);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autoptr(Position) start = position_of_workload(puzzle, workload, seed);
    g_autofree char *text = document_to_text(&(Document){
        .position = start,
        .query = query_of(start, "auto", NULL),
        .states = {workload->radius > 0, workload->radius, FALSE},
    });
    g_autoptr(GError) error = NULL;

    g_file_set_contents(path, text, -1, &error);
    g_assert_no_error(error);
    run_all(&(Subject){start, label, file, scale * COMPARED_NODES, workload->explored});
}

static gboolean is_over_cap(const Result *result)
{
    return WIFSIGNALED(result->status) && WTERMSIG(result->status) == SIGKILL;
}

static gboolean has_failed(const Result *result)
{
    return WIFEXITED(result->status) ? WEXITSTATUS(result->status) > STATUS_LIMIT
                                     : !is_over_cap(result);
}

static gboolean was_refused(const Result *result)
{
    return WIFEXITED(result->status) && WEXITSTATUS(result->status) == STATUS_BAD_INPUT;
}

static const char *describe_ending(const Result *result)
{
    static const char *const endings[] = {"", "no solution", "refused", "met a limit"};
    return has_failed(result)    ? "FAILED"
           : is_over_cap(result) ? "over the cap"
                                 : endings[WEXITSTATUS(result->status)];
}

static int slowest_first(const void *a, const void *b)
{
    const Result *first = a, *second = b;
    return (first->cpu < second->cpu) - (first->cpu > second->cpu);
}

static void report(void)
{
    double total = 0, slowest = 0;
    guint failures = 0, over_cap = 0, refused = 0;

    g_array_sort(results, slowest_first);
    for (guint i = 0; i < results->len; i++) {
        const Result *result = &g_array_index(results, Result, i);
        if ((int)i < listed || has_failed(result) || is_over_cap(result))
            printf("%-40s %6.0f ms %5.0f MiB  %s\n", result->name, result->cpu, result->resident,
                   describe_ending(result));
        total += result->cpu;
        slowest = MAX(slowest, result->cpu);
        failures += has_failed(result);
        over_cap += is_over_cap(result);
        refused += was_refused(result);
    }
    printf("\n%u cases, of which %u were refused, took %.1f s of processor time\n", results->len,
           refused, total / 1000);
    score_at_most("Cases that crashed or hung", failures, 0, "");
    score_at_most("Cases over the cap", over_cap, 0, "");
    score_at_most("The slowest case", slowest, TARGET_MS, "ms");
}

int main(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error) || g_getenv("EDAGARI_CLI") == NULL) {
        g_printerr("%s\n", error != NULL ? error->message : "Set EDAGARI_CLI to the program");
        return STATUS_BAD_INPUT;
    }

    g_autofree char *scratch = g_dir_make_tmp("edagari-commands-XXXXXX", &error);
    g_assert_no_error(error);
    program = g_canonicalize_filename(g_getenv("EDAGARI_CLI"), NULL);
    folder = kept_folder != NULL ? kept_folder : scratch;
    results = g_array_new(FALSE, FALSE, sizeof(Result));
    g_setenv("XDG_CACHE_HOME", scratch, TRUE);

    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        run_workload(entry->puzzle, &contract_of(entry->puzzle)->usual, 1);
        run_workload(entry->puzzle, &contract_of(entry->puzzle)->tenfold, 10);
    }
    remove_tree(scratch);
    report();
    return scoreboard_status();
}
