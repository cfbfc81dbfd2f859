#include "cli/arguments.h"

#include "config.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>
#include <string.h>

/* Values are taken as raw bytes, so UTF-8 reads the same in any locale. */
#define RAW G_OPTION_ARG_FILENAME

static gboolean has_setting(const GArray *settings, const char *id)
{
    for (guint i = 0; i < settings->len; i++)
        if (g_str_equal(g_array_index(settings, Setting, i).id, id))
            return TRUE;
    return FALSE;
}

static void add_flag(GOptionContext *context, const PuzzleOption *option, Setting *setting,
                     GOptionFlags flags)
{
    GOptionEntry flag[] = {
        {option->id, 0, flags, RAW, &setting->value, option->help, option->syntax}, {0}};
    g_option_context_add_main_entries(context, flag, GETTEXT_PACKAGE);
}

/* Puzzles that share an option's id share its flag, so the help lists these puzzle by puzzle. */
static void add_puzzle_flags(GOptionContext *context, GArray *settings)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        for (const PuzzleOption *option = entry->puzzle->options; option->id != NULL; option++)
            if (!has_setting(settings, option->id))
                g_array_append_val(settings, ((Setting){option->id, NULL}));
    for (guint i = 0; i < settings->len; i++) {
        Setting *setting = &g_array_index(settings, Setting, i);
        add_flag(context, &(PuzzleOption){.id = setting->id}, setting, G_OPTION_FLAG_HIDDEN);
    }
}

static void add_search_flags(GOptionContext *context, Setting *settings)
{
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++) {
        settings[id].id = query_options[id].text.id;
        add_flag(context, &query_options[id].text, &settings[id], G_OPTION_FLAG_NONE);
    }
}

static char *describe_puzzles(void)
{
    GString *text = g_string_new(_("Puzzles and their options (“list” says more):"));
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_string_append_printf(text, "\n  %-13s", entry->puzzle->id);
        for (const PuzzleOption *option = entry->puzzle->options; option->id != NULL; option++)
            g_string_append_printf(text, " --%s %s", option->id, option->syntax);
    }
    g_string_append_printf(
        text, "\n\n%s",
        _("Example:\n"
          "  edagari-cli solve sliding \"8 6 7/2 5 4/3 0 1\" --strategy astar\n\n"
          "Exit status: 0 solved, 1 proved unsolvable, 2 bad input, 3 stopped at a limit,\n"
          "130 interrupted."));
    return g_string_free(text, FALSE);
}

static void add_common_flags(GOptionContext *context, Arguments *to)
{
    static gboolean json; /* Only to accept the flag: see arguments_ask_for_json(). */
    const GOptionEntry flags[] = {
        {"file", 0, 0, RAW, &to->file,
         N_("Read a position or an .edagari document from a file; - is standard input"), "FILE"},
        {"batch", 0, 0, RAW, &to->batch, N_("Read one position a line, and give one result a line"),
         "FILE"},
        {"strategy", 0, 0, RAW, &to->strategy, N_("How to search; “list” names the choices (auto)"),
         "ID"},
        {"heuristic", 0, 0, RAW, &to->heuristic,
         N_("The estimate that guides greedy, astar and idastar"), "ID"},
        {"trace", 0, 0, G_OPTION_ARG_NONE, &to->trace, N_("Also print the steps of the search"),
         NULL},
        {"memory-limit", 0, 0, RAW, &to->memory_limit,
         N_("The memory that a search may use (1024)"), "MIB"},
        {"threads", 0, 0, RAW, &to->threads, N_("The most threads that a search may use"), "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &to->version, N_("Print the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &to->words, NULL, NULL},
        {0},
    };
    g_option_context_add_main_entries(context, flags, GETTEXT_PACKAGE);
}

static void add_export_flags(GOptionContext *context, ExportFlags *to)
{
    const GOptionEntry flags[] = {
        {"view", 0, 0, RAW, &to->view,
         N_("What to export: board, solution, tree, states, layers, compare or steps"), "VIEW"},
        {"output", 0, 0, RAW, &to->output,
         N_("The file to export to, ending in .svg, .pdf, .png, .dot or .csv"), "FILE"},
        {"step", 0, 0, RAW, &to->step, N_("Export the search as it stands at this step"), "N|last"},
        {"breadth", 0, 0, RAW, &to->breadth,
         N_("Fold a large tree to about this many nodes across"), "N"},
        {"dropped", 0, 0, G_OPTION_ARG_NONE, &to->dropped,
         N_("Also show the nodes that a tree dropped"), NULL},
        {0},
    };
    g_option_context_add_main_entries(context, flags, GETTEXT_PACKAGE);
}

static gboolean check_text(const char *text, GError **error)
{
    return text == NULL || g_utf8_validate(text, -1, NULL) ||
           puzzle_refuse(error, _("An argument is not UTF-8 text"));
}

static gboolean check_all_text(const Arguments *arguments, GError **error)
{
    const char *values[] = {arguments->strategy,      arguments->heuristic,
                            arguments->memory_limit,  arguments->threads,
                            arguments->export.view,   arguments->export.step,
                            arguments->export.breadth};
    gboolean valid = TRUE;
    for (gsize i = 0; valid && i < G_N_ELEMENTS(values); i++)
        valid = check_text(values[i], error);
    for (QueryOptionId id = 0; valid && id < QUERY_OPTIONS; id++)
        valid = check_text(arguments->search[id].value, error);
    for (char **word = arguments->words; valid && *word != NULL; word++)
        valid = check_text(*word, error);
    for (guint i = 0; valid && i < arguments->settings->len; i++)
        valid = check_text(g_array_index(arguments->settings, Setting, i).value, error);
    return valid;
}

gboolean arguments_ask_for_json(char **argv)
{
    return g_strv_contains((const char *const *)argv, "--json");
}

gboolean arguments_parse(Arguments *arguments, char **argv, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(_("COMMAND [PUZZLE] [POSITION]"));
    g_auto(GStrv) copy = g_strdupv(argv);
    g_autofree char *description = describe_puzzles();

    g_option_context_set_summary(
        context,
        _("Solves Edagari’s puzzles without a window.\n\n"
          "Commands:\n"
          "  list                        The puzzles, with their options and strategies\n"
          "  solve PUZZLE [POSITION]     Find a solution\n"
          "  explore PUZZLE [POSITION]   Count every reachable state, layer by layer\n"
          "  compare PUZZLE [POSITION]   Run every fitting strategy, and tabulate them\n"
          "  export PUZZLE [POSITION]    Write a picture or a table, by --view and --output"));
    g_option_context_set_description(context, description);
    arguments->settings = g_array_new(TRUE, TRUE, sizeof(Setting));
    add_puzzle_flags(context, arguments->settings);
    add_common_flags(context, arguments);
    add_search_flags(context, arguments->search);
    add_export_flags(context, &arguments->export);

    gboolean parsed = g_option_context_parse_strv(context, &copy, error);

    if (arguments->words == NULL)
        arguments->words = g_new0(char *, 1);
    return parsed && check_all_text(arguments, error);
}

void arguments_clear(Arguments *arguments)
{
    for (guint i = 0; i < arguments->settings->len; i++)
        g_free((char *)g_array_index(arguments->settings, Setting, i).value);
    g_array_unref(arguments->settings);
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++)
        g_free((char *)arguments->search[id].value);
    g_strfreev(arguments->words);
    g_free(arguments->file);
    g_free(arguments->batch);
    g_free(arguments->strategy);
    g_free(arguments->heuristic);
    g_free(arguments->memory_limit);
    g_free(arguments->threads);
    g_free(arguments->export.view);
    g_free(arguments->export.output);
    g_free(arguments->export.step);
    g_free(arguments->export.breadth);
}
