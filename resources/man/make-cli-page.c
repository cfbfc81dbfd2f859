/* make-cli-page TEMPLATE
 *
 * Prints the manual page of edagari-cli. It replaces @version@ in the template, and replaces
 * @puzzles@ with a subsection for each registered puzzle, made from its lesson and its options.
 * @protocols@ becomes the commands that speak the games' protocols. */
#include "config.h"
#include "puzzle/game/game-info.h"
#include "puzzle/lesson.h"
#include "puzzle/registry.h"

#include <stdio.h>
#include <stdlib.h>

/* Writes the character so that roff prints it unchanged. */
static void append_character(GString *page, gunichar character)
{
    static const char *const escapes[0x80] = {
        ['-'] = "\\-",   ['\\'] = "\\e",  ['\''] = "\\(aq",
        ['`'] = "\\(ga", ['^'] = "\\(ha", ['~'] = "\\(ti",
    };
    if (character >= G_N_ELEMENTS(escapes))
        g_string_append_printf(page, "\\[u%04X]", character);
    else if (escapes[character] != NULL)
        g_string_append(page, escapes[character]);
    else
        g_string_append_c(page, (char)character);
}

static void append_text(GString *page, const char *text)
{
    /* Roff takes a line that starts with a dot for a request. */
    if (*text == '.')
        g_string_append(page, "\\&");
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
        append_character(page, g_utf8_get_char(at));
}

/* As in the rest of the page, placeholders are italic and what is typed as it stands is bold. */
static void append_syntax(GString *page, const char *syntax)
{
    char current = 'B';
    for (const char *at = syntax; *at != '\0'; at = g_utf8_next_char(at)) {
        char font = g_ascii_isupper(*at) ? 'I' : strchr("|[]", *at) != NULL ? 'R' : 'B';
        if (font != current)
            g_string_append_printf(page, "\\f%c", font);
        current = font;
        append_character(page, g_utf8_get_char(at));
    }
}

static void append_option(GString *page, const PuzzleOption *option, const Position *sample)
{
    g_string_append(page, ".TP\n\\fB\\-\\-");
    append_text(page, option->id);
    g_string_append_c(page, ' ');
    append_syntax(page, option->syntax);
    g_string_append(page, "\\fR\n");
    append_text(page, option->help);
    /* An option that says how to read text, or that the text settles, has no default to state. */
    if (option->get != NULL && (option->is_left_out == NULL || !option->is_left_out(sample))) {
        g_autofree char *value = option->get(sample);
        g_string_append(page, " (");
        append_text(page, value);
        g_string_append_c(page, ')');
    }
    g_string_append(page, ".\n");
}

/* The position as a shell argument, in quotes only if it needs them. */
static char *quote_position(const char *text)
{
    return g_regex_match_simple("^[\\w,.]+$", text, 0, 0) ? g_strdup(text) : g_shell_quote(text);
}

static void append_puzzle(GString *page, const Puzzle *puzzle)
{
    const Example example = {puzzle->title, .position = puzzle->lesson->sample};
    g_autoptr(Position) sample = puzzle_load_example(puzzle, &example);
    g_autofree char *quoted = quote_position(puzzle->lesson->sample);

    g_string_append(page, ".SS ");
    append_text(page, puzzle->title);
    g_string_append(page, "\n.TP\n\\fB");
    append_text(page, puzzle->id);
    g_string_append(page, "\\fR ");
    append_text(page, quoted);
    g_string_append_c(page, '\n');
    append_text(page, puzzle->rules);
    g_string_append_c(page, '\n');
    append_text(page, puzzle->lesson->state);
    g_string_append_c(page, '\n');
    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++)
        append_option(page, option, sample);
}

static void append_protocol(GString *page, const Protocol *protocol)
{
    g_string_append_printf(page, ".TP\n.B %s\n", protocol->command);
    append_text(page, protocol->summary);
    g_string_append(page, ".\nIt reads commands from standard input, and takes no options.\n");
}

int main(int argc, char **argv)
{
    g_autofree char *template = NULL;
    g_autoptr(GError) error = NULL;
    if (argc != 2 || !g_file_get_contents(argv[1], &template, NULL, &error)) {
        g_printerr("%s\n", error != NULL ? error->message : "Usage: make-cli-page TEMPLATE");
        return EXIT_FAILURE;
    }

    g_autoptr(GString) puzzles = g_string_new(NULL);
    g_autoptr(GString) protocols = g_string_new(NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        append_puzzle(puzzles, entry->puzzle);
        if (puzzle_protocol(entry->puzzle) != NULL)
            append_protocol(protocols, puzzle_protocol(entry->puzzle));
    }

    g_autoptr(GString) page = g_string_new(template);
    g_string_replace(page, "@version@", PACKAGE_VERSION, 0);
    g_string_replace(page, "@puzzles@\n", puzzles->str, 0);
    g_string_replace(page, "@protocols@\n", protocols->str, 0);
    fputs(page->str, stdout);
    return EXIT_SUCCESS;
}
