#include "cli/arguments.h"

#include "config.h"
#include "puzzle/game/game-info.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>

/* Values are taken as raw bytes, so UTF-8 reads the same in any locale. */
#define RAW G_OPTION_ARG_FILENAME

static gboolean has_setting(const GArray *settings, const char *id)
{
    for (guint i = 0; i < settings->len; i++)
        if (g_str_equal(g_array_index(settings, Setting, i).id, id))
            return TRUE;
    return FALSE;
}

static void add_flags(GOptionContext *context, Arguments *to, const GOptionEntry *flags)
{
    for (const GOptionEntry *flag = flags; flag->long_name != NULL; flag++) {
        g_array_append_val(to->flags, *flag);
        if (flag->arg == RAW)
            g_ptr_array_add(to->values, flag->arg_data);
    }
    g_option_context_add_main_entries(context, flags, GETTEXT_PACKAGE);
}

static void add_option(GOptionContext *context, Arguments *to, const PuzzleOption *option,
                       Setting *setting)
{
    add_flags(context, to,
              (GOptionEntry[]){
                  {option->id, 0, 0, RAW, &setting->value, option->help, option->syntax}, {0}});
}

/* Puzzles that share an option's id share its flag, so the help lists these puzzle by puzzle. */
static void add_puzzle_flags(GOptionContext *context, Arguments *to)
{
    GArray *settings = to->settings;
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        for (const PuzzleOption *option = entry->puzzle->options; option->id != NULL; option++)
            if (!has_setting(settings, option->id))
                g_array_append_val(settings, ((Setting){option->id, NULL}));
    to->repeated = g_new0(GStrv, settings->len + 1);
    for (guint i = 0; i < settings->len; i++)
        add_flags(context, to,
                  (GOptionEntry[]){{g_array_index(settings, Setting, i).id, 0, G_OPTION_FLAG_HIDDEN,
                                    G_OPTION_ARG_FILENAME_ARRAY, &to->repeated[i], NULL, NULL},
                                   {0}});
}

/* A flag's last value goes in its own setting, and any earlier ones go at the end of the list. */
static void collect_puzzle_flags(Arguments *to)
{
    guint count = to->settings->len;
    for (guint i = 0; i < count; i++) {
        g_autofree GStrv values = to->repeated[i];
        for (char **value = values; value != NULL && *value != NULL; value++) {
            Setting setting = {g_array_index(to->settings, Setting, i).id, *value};
            if (value[1] != NULL)
                g_array_append_val(to->settings, setting);
            else
                g_array_index(to->settings, Setting, i) = setting;
        }
    }
    for (guint i = 0; i < to->settings->len; i++)
        g_ptr_array_add(to->values, &g_array_index(to->settings, Setting, i).value);
    g_clear_pointer(&to->repeated, g_free);
}

static void add_search_flags(GOptionContext *context, Arguments *to)
{
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++) {
        to->search[id].id = query_options[id].text.id;
        add_option(context, to, &query_options[id].text, &to->search[id]);
    }
}

static char *describe_commands(void)
{
    GString *text = g_string_new(
        _("Solves Edagari’s puzzles without a window.\n\n"
          "Commands:\n"
          "  list                        The puzzles, with their options and strategies\n"
          "  solve PUZZLE [POSITION]     Find a solution\n"
          "  explore PUZZLE [POSITION]   Count every reachable state, layer by layer\n"
          "  compare PUZZLE [POSITION]   Run every fitting strategy, and tabulate them\n"
          "  export PUZZLE [POSITION]    Write a picture or a table, by --view and --output"));
    g_string_append_printf(text, "\n  %-27s %s", "train PUZZLE",
                           _("Learn a game’s weights, and write them to --output"));
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        const Protocol *protocol = puzzle_protocol(entry->puzzle);
        if (protocol != NULL)
            g_string_append_printf(text, "\n  %-27s %s", protocol->command, _(protocol->summary));
    }
    return g_string_free(text, FALSE);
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
    /* Only the parser uses it. See arguments_ask_for_json(). */
    static gboolean json;
    const GOptionEntry flags[] = {
        {"file", 0, 0, RAW, &to->file,
         N_("Read a position or an .edagari document from a file; - is standard input"), "FILE"},
        {"batch", 0, 0, RAW, &to->batch, N_("Read one position a line, and give one result a line"),
         "FILE"},
        {"shuffle", 0, 0, RAW, &to->shuffle, N_("Start from the puzzle’s shuffle for this seed"),
         "SEED"},
        {"strategy", 0, 0, RAW, &to->strategy, N_("How to search; “list” names the choices (auto)"),
         "ID"},
        {"heuristic", 0, 0, RAW, &to->heuristic,
         N_("The estimate that guides greedy, astar and idastar"), "ID"},
        {"all-heuristics", 0, 0, G_OPTION_ARG_NONE, &to->all_heuristics,
         N_("Compare each of those strategies under every heuristic"), NULL},
        {"trace", 0, 0, G_OPTION_ARG_NONE, &to->trace, N_("Also print the steps of the search"),
         NULL},
        {"memory-limit", 0, 0, RAW, &to->memory_limit,
         N_("The memory that a search may use (1024)"), "MIB"},
        {"threads", 0, 0, RAW, &to->threads, N_("The most threads that a search may use"), "N"},
        {"short", 0, 0, G_OPTION_ARG_NONE, &to->is_short,
         N_("Train for only some seconds, to see how it works"), NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &to->version, N_("Print the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &to->words, NULL, NULL},
        {0},
    };
    add_flags(context, to, flags);
}

static void add_export_flags(GOptionContext *context, Arguments *arguments)
{
    ExportFlags *to = &arguments->export;
    const GOptionEntry flags[] = {
        {"view", 0, 0, RAW, &to->view,
         N_("What to export: board, solution, tree, states, steps, layers, compare, gallery, worksheet or answers"),
         "VIEW"},
        {"output", 0, 0, RAW, &to->output,
         N_("The file to write; for an export, it ends in .svg, .pdf, .png, .dot or .csv"), "FILE"},
        {"step", 0, 0, RAW, &to->step,
         N_("Export the search as it stands at this step, or a PDF with a slide for each of several"),
         "N|last|A-B|all"},
        {"beside", 0, 0, RAW, &to->beside, N_("Put a second view on the same page"), "VIEW"},
        {"note", 0, 0, RAW, &to->note, N_("The question of a worksheet and its key"), "TEXT"},
        {"breadth", 0, 0, RAW, &to->breadth,
         N_("Fold a large tree to about this many nodes across"), "N"},
        {"dropped", 0, 0, G_OPTION_ARG_NONE, &to->dropped,
         N_("Also show the nodes that a tree dropped"), NULL},
        {"radius", 0, 0, RAW, &to->radius,
         N_("Show only the states within this many moves of the start"), "N"},
        {"all-states", 0, 0, G_OPTION_ARG_NONE, &to->all_states,
         N_("Also show the unsafe and unreachable states"), NULL},
        {"pieces", 0, 0, RAW, &to->pieces, N_("What is written on shogi pieces"), "kanji|letters"},
        {0},
    };
    add_flags(context, arguments, flags);
}

/* File names may be in any encoding. */
static gboolean is_all_text(const Arguments *arguments)
{
    gboolean valid = TRUE;
    for (guint i = 0; i < arguments->values->len; i++) {
        char *const *value = arguments->values->pdata[i];
        valid &= *value == NULL || value == &arguments->file || value == &arguments->batch ||
                 value == &arguments->export.output || g_utf8_validate(*value, -1, NULL);
    }
    for (char **word = arguments->words; *word != NULL; word++)
        valid &= g_utf8_validate(*word, -1, NULL);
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
    g_autofree char *summary = describe_commands();
    g_autofree char *description = describe_puzzles();

    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, description);
    arguments->settings = g_array_new(TRUE, TRUE, sizeof(Setting));
    arguments->values = g_ptr_array_new();
    arguments->flags = g_array_new(FALSE, FALSE, sizeof(GOptionEntry));
    add_puzzle_flags(context, arguments);
    add_common_flags(context, arguments);
    add_search_flags(context, arguments);
    add_export_flags(context, arguments);

    gboolean parsed = g_option_context_parse_strv(context, &copy, error);
    collect_puzzle_flags(arguments);

    if (arguments->words == NULL)
        arguments->words = g_new0(char *, 1);
    return parsed &&
           (is_all_text(arguments) || puzzle_refuse(error, _("An argument is not UTF-8 text")));
}

static gboolean is_given(const Arguments *arguments, const GOptionEntry *flag)
{
    if (flag->arg == G_OPTION_ARG_NONE)
        return *(const gboolean *)flag->arg_data;
    if (flag->arg == RAW)
        return *(char *const *)flag->arg_data != NULL;
    for (guint i = 0; i < arguments->settings->len; i++) {
        const Setting *setting = &g_array_index(arguments->settings, Setting, i);
        if (setting->value != NULL && g_str_equal(setting->id, flag->long_name))
            return TRUE;
    }
    return FALSE;
}

gboolean arguments_check_flags(const Arguments *arguments, const char *const *allowed,
                               GError **error)
{
    for (guint i = 0; i < arguments->flags->len; i++) {
        const GOptionEntry *flag = &g_array_index(arguments->flags, GOptionEntry, i);
        if (is_given(arguments, flag) && !g_strv_contains(allowed, flag->long_name))
            return puzzle_refuse(error, _("--%s does not apply to %s"), flag->long_name,
                                 arguments->words[0]);
    }
    return TRUE;
}

void arguments_clear(Arguments *arguments)
{
    for (guint i = 0; i < arguments->values->len; i++)
        g_free(*(char **)arguments->values->pdata[i]);
    g_ptr_array_unref(arguments->values);
    g_array_unref(arguments->flags);
    g_array_unref(arguments->settings);
    g_strfreev(arguments->words);
}
