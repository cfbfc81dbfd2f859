#include "model/tab/text-import.h"

#include "model/jobs/puzzle-task.h"
#include "puzzle/large-position.h"

#include <glib/gi18n.h>

struct TextImport {
    Position *current;
    gboolean options_chosen;
    char *text;
    TextSource source;
    GArray *settings; /* The meanings that the user has chosen for the text. */
    PuzzleTask *task;
    ReadReport *report;
    ReadReport *next_report; /* Of a position that was read, until it becomes the start. */
    TextImported imported;
    void *data;
};

/* Every import is described, even if its reader had nothing to add. */
static ReadReport *report_for(const Position *start, const ReadReport *given, TextSource source)
{
    if (given != NULL && (given->summary != NULL || source == TEXT_TYPED))
        return read_report_ref(given);
    if (source == TEXT_TYPED)
        return NULL;
    const Puzzle *puzzle = position_puzzle(start);
    g_autofree char *text = position_format_briefly(start);
    g_autofree char *terms = puzzle->describe_terms != NULL ? puzzle->describe_terms(start) : NULL;
    g_autofree char *both = g_strjoin(" · ", refusal_excerpt(text).text, terms, NULL);
    ReadReport *report = read_report_new();

    read_report_summarise(report, _("Read as %s"), both);
    for (guint i = 0; given != NULL && i < given->warnings->len; i++)
        read_report_warn(report, "%s", (char *)given->warnings->pdata[i]);
    for (guint i = 0; given != NULL && i < given->interpretations->len; i++)
        read_report_offer(report, g_array_index(given->interpretations, Interpretation, i));
    return report;
}

static void drop_reports(TextImport *import)
{
    g_clear_pointer(&import->task, puzzle_task_abandon);
    g_clear_pointer(&import->report, read_report_unref);
    g_clear_pointer(&import->next_report, read_report_unref);
}

static void keep_report(TextImport *import, const Position *start, const ReadReport *report)
{
    if (start != NULL)
        import->next_report = report_for(start, report, import->source);
    else if (report != NULL)
        import->report = read_report_ref(report);
}

static void read_in_background(const PuzzleTaskResult *result, void *data)
{
    TextImport *import = data;
    const Position *start = result->position;
    import->task = NULL;
    keep_report(import, start, start != NULL ? start->report : ambiguity_report(result->error));
    import->imported(start, start == NULL ? result->error->message : NULL, import->data);
}

static Position *read_now(const TextImport *import, const Position *current, GError **error)
{
    const Puzzle *puzzle = position_puzzle(import->current);
    const Setting *settings = (const void *)import->settings->data;
    g_autoptr(Position) start =
        puzzle_read_text(puzzle, current, import->text, settings, NULL, error);

    if (start != NULL && current != NULL && puzzle->notation.drops_example_options &&
        !import->options_chosen && !puzzle->same_instance(start->instance, current->instance))
        return puzzle_read_text(puzzle, NULL, import->text, settings, NULL, error);
    return g_steal_pointer(&start);
}

static Position *read_text(TextImport *import, GError **error)
{
    const Puzzle *puzzle = position_puzzle(import->current);
    /* A file means the same here as on the command line. */
    const Position *current = import->source == TEXT_FILE ? NULL : import->current;
    GError *refusal = NULL;

    drop_reports(import);
    if (puzzle->import.is_slow != NULL && puzzle->import.is_slow(import->text)) {
        import->task =
            puzzle_task_import(puzzle, current, import->text, (const void *)import->settings->data,
                               read_in_background, import);
        return NULL;
    }
    Position *start = read_now(import, current, &refusal);
    keep_report(import, start, start != NULL ? start->report : ambiguity_report(refusal));
    if (refusal != NULL)
        g_propagate_error(error, refusal);
    return start;
}

static void remember(TextImport *import, const TextRequest *request)
{
    position_set(&import->current, request->current);
    g_free(import->text);
    import->text = g_strdup(request->text);
    import->options_chosen = request->options_chosen;
    import->source = request->source;
    g_array_set_size(import->settings, 0);
}

Position *text_import_read(TextImport *import, const TextRequest *request, GError **error)
{
    remember(import, request);
    return read_text(import, error);
}

Position *text_import_reinterpret(TextImport *import, guint index, GError **error)
{
    const Interpretation *meaning =
        &g_array_index(import->report->interpretations, Interpretation, index);
    for (guint i = import->settings->len; i-- > 0;)
        if (g_str_equal(g_array_index(import->settings, Setting, i).id, meaning->option))
            g_array_remove_index(import->settings, i);
    /* A list of settings does not own its ids. */
    settings_add(import->settings, g_intern_string(meaning->option), "%s", meaning->value);
    if (import->source == TEXT_TYPED)
        import->source = TEXT_PASTED;
    return read_text(import, error);
}

void text_import_adopt(TextImport *import, const TextRequest *request, const Position *start,
                       const ReadReport *report)
{
    remember(import, request);
    drop_reports(import);
    keep_report(import, start, report);
}

void text_import_start_changed(TextImport *import)
{
    ReadReport *report = g_steal_pointer(&import->next_report);
    drop_reports(import);
    import->report = report;
}

gboolean text_import_is_busy(const TextImport *import)
{
    return import->task != NULL;
}

TextSource text_import_source(const TextImport *import)
{
    return import->source;
}

const ReadReport *text_import_report(const TextImport *import)
{
    return import->report;
}

TextImport *text_import_new(TextImported imported, void *data)
{
    TextImport *import = g_new(TextImport, 1);
    *import = (TextImport){.settings = settings_new(), .imported = imported, .data = data};
    return import;
}

void text_import_free(TextImport *import)
{
    drop_reports(import);
    g_clear_pointer(&import->current, position_unref);
    g_array_unref(import->settings);
    g_free(import->text);
    g_free(import);
}
