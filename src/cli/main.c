#include "cli/batch.h"
#include "cli/export.h"
#include "cli/train.h"
#include "config.h"
#include "puzzle/game/game-info.h"
#include "puzzle/registry.h"
#include "puzzle/translation.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static gboolean run_search(const Request *request, const Output *output, ExitStatus *status,
                           GError **error)
{
    if (request->arguments->batch != NULL)
        return batch_run(request, output, status, error);

    const char *text = request->text;
    if (request_run(request, text, output, status, error))
        return TRUE;
    if (text == NULL || !g_file_test(text, G_FILE_TEST_IS_REGULAR))
        return FALSE;
    g_clear_error(error);
    return request_refuse_file(text, error);
}

static gboolean run_protocol(const Arguments *arguments, const Protocol *protocol, GError **error)
{
    if (!arguments_check_flags(arguments, (const char *const[]){NULL}, error))
        return FALSE;
    if (arguments->words[1] != NULL)
        return puzzle_refuse(error, _("“%s” takes no position"), protocol->command);
    setlocale(LC_ALL, "C"); /* Programs read its messages, so they are not translated. */
    protocol->serve();
    return TRUE;
}

static gboolean run_command(const Arguments *arguments, Request *request, const Output *output,
                            ExitStatus *status, GError **error)
{
    static const char *const searches[] = {[COMMAND_SOLVE] = "solve",
                                           [COMMAND_EXPLORE] = "explore",
                                           [COMMAND_COMPARE] = "compare",
                                           [COMMAND_EXPORT] = "export"};
    static const char *const training_flags[] = {"output",       "seed", "short", "threads",
                                                 "memory-limit", "json", NULL};
    const char *command = arguments->words[0];
    if (arguments->version) {
        puts("edagari-cli " PACKAGE_VERSION);
        return TRUE;
    }
    if (command == NULL)
        return puzzle_refuse(error,
                             _("Give a command, such as list or solve; --help names them all"));
    if (g_str_equal(command, "train"))
        return arguments_check_flags(arguments, training_flags, error) &&
               request_init(request, COMMAND_TRAIN, arguments, error) &&
               train_run(request, output, status, error);
    if (arguments->is_short)
        return puzzle_refuse(error, _("--%s does not apply to %s"), "short", command);
    for (Command search = 0; search < G_N_ELEMENTS(searches); search++)
        if (g_str_equal(command, searches[search]))
            return (search != COMMAND_EXPORT || export_check_output(arguments, error)) &&
                   request_init(request, search, arguments, error) &&
                   export_check_flags(request, error) && run_search(request, output, status, error);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        const Protocol *protocol = puzzle_protocol(entry->puzzle);
        if (protocol != NULL && g_str_equal(command, protocol->command))
            return run_protocol(arguments, protocol, error);
    }
    if (!g_str_equal(command, "list"))
        return puzzle_refuse(error, _("There is no command “%s”; --help names them all"), command);
    output->puzzles();
    return TRUE;
}

/* Output is UTF-8 in any locale. GLib's own handler would turn quotation marks into "?". */
static void print_unconverted(const char *text)
{
    fputs(text, stdout);
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_auto(Arguments) arguments = {0};
    g_autoptr(GError) error = NULL;
    g_auto(Request) request = {0};
    ExitStatus status = EXIT_SOLVED;

    translation_init();
    g_set_prgname("edagari-cli");
    g_set_print_handler(print_unconverted);
    const Output *output = arguments_ask_for_json(argv) ? &json_output : &text_output;
    if (output == &json_output)
        setlocale(LC_ALL, "C"); /* Nothing in JSON is translated. */

    if (!arguments_parse(&arguments, argv, &error) ||
        !run_command(&arguments, &request, output, &status, &error)) {
        if (output->error != NULL)
            output->error(request.puzzle, error->message);
        fprintf(stderr, "%s: %s\n", g_get_prgname(), error->message);
        return EXIT_BAD_INPUT;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "%s: %s\n", g_get_prgname(), _("The output could not be written"));
        return EXIT_BAD_INPUT;
    }
    return (int)status;
}
