#include "cli/batch.h"

#include "cli/start.h"
#include "puzzle/document/file-input.h"
#include "puzzle/text/text-input.h"
#include "puzzle/text/text-pattern.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define BATCH_FILE_LIMIT (16 * POSITION_FILE_LIMIT)

/* Whether the line is empty, an empty spreadsheet row, or a comment. */
static gboolean is_filler(const Puzzle *puzzle, const char *line)
{
    /* A grid's first row may begin with a wall, as in "#.S/G..". */
    if (puzzle->is_on_grid && text_matches("^\\h*#[^\\s/]++\\h*/", line))
        return FALSE;
    for (; *line != '\0' && *line != '#'; line = g_utf8_next_char(line)) {
        gunichar character = g_utf8_get_char(line);
        if (g_unichar_isgraph(character) && character != ',' && character != ';')
            return FALSE;
    }
    return TRUE;
}

typedef struct {
    const Request *request;
    const Output *output;
    const Position *given; /* What --file gave, if the lines are scenarios for it. */
} Batch;

static gboolean run_text(const Batch *batch, const char *text, ExitStatus *status, GError **error)
{
    const Request *request = batch->request;
    if (batch->given == NULL)
        return request_run(request, text, batch->output, status, error);
    g_autoptr(Position) start = request->puzzle->scenarios.read(batch->given, text, error);
    return start != NULL && request_run_from(request, start, batch->output, status, error);
}

static gboolean is_scenario_heading(const Puzzle *puzzle, const char *line)
{
    return puzzle->scenarios.read != NULL && g_utf8_validate(line, -1, NULL) &&
           puzzle->scenarios.is_heading(line);
}

/* Returns FALSE if the line holds no position. */
static gboolean run_line(const Batch *batch, const char *bytes, gsize length, guint number,
                         ExitStatus *status)
{
    const Request *request = batch->request;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = file_input_decode(bytes, length, &error);
    if (text != NULL && is_filler(request->puzzle, text))
        return FALSE;

    if (text != NULL && request->puzzle->notation.trim_listed != NULL) {
        g_autofree char *whole = text;
        text = request->puzzle->notation.trim_listed(whole);
    }

    ExitStatus line_status = EXIT_BAD_INPUT;
    if (text == NULL || !run_text(batch, text, &line_status, &error)) {
        g_autofree char *message = g_strdup_printf(_("Line %u: %s"), number, error->message);
        batch->output->error_line(request->puzzle, message);
        fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    }
    fflush(stdout);
    *status = MAX(*status, line_status);
    return TRUE;
}

gboolean batch_run(const Request *request, const Output *output, ExitStatus *status, GError **error)
{
    g_autoptr(GInputStream) stream = request_open(request->arguments->batch, error);
    g_autoptr(GBytes) bytes =
        stream != NULL ? file_input_read(stream, BATCH_FILE_LIMIT, NULL, error) : NULL;
    if (bytes == NULL)
        return FALSE;

    g_autoptr(Position) given =
        request_has_scenarios(request) ? start_choose(request, request->text, error) : NULL;
    if (given == NULL && request_has_scenarios(request))
        return FALSE;

    Batch batch = {request, output, given};
    g_autoptr(GInputStream) whole = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GDataInputStream) lines = g_data_input_stream_new(whole);
    gboolean asked = FALSE;

    g_data_input_stream_set_newline_type(lines, G_DATA_STREAM_NEWLINE_TYPE_ANY);
    *status = EXIT_SOLVED;
    for (guint number = 1; *status != EXIT_INTERRUPTED; number++) {
        gsize length = 0;
        g_autofree char *line = g_data_input_stream_read_line(lines, &length, NULL, NULL);
        if (line == NULL)
            break;
        if (!is_scenario_heading(request->puzzle, line))
            asked |= run_line(&batch, line, length, number, status);
        else if (given == NULL)
            return puzzle_refuse(error, _("The batch holds scenarios; give their map with --file"));
    }
    return asked || puzzle_refuse(error, _("The batch holds no positions"));
}
