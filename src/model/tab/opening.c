#include "model/tab/opening.h"

#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"

void opening_free(Opening *opening)
{
    document_clear(&opening->document);
    g_free(opening->etag);
    g_free(opening->error_message);
    g_free(opening->text);
    g_array_unref(opening->readings);
    g_free(opening);
}

static void clear_reading(void *data)
{
    PlainReading *reading = data;
    g_clear_pointer(&reading->position, position_unref);
    g_clear_pointer(&reading->report, read_report_unref);
}

static gboolean is_worth_offering(const PlainReading *reading)
{
    if (reading->report != NULL && (reading->report->plausible || reading->report->missing != NULL))
        return reading->report->plausible;
    g_autoptr(Diagnosis) diagnosis =
        reading->position != NULL ? diagnosis_new(reading->position) : NULL;
    return diagnosis != NULL && diagnosis->verdict != VERDICT_ILLEGAL;
}

/* A file means the same here as on the command line. Only if it needs flags there, as the amounts
 * in large jugs do, the tab's options take their place. Ambiguous text is no error. */
static PlainReading read_as(const Puzzle *puzzle, const Position *current, const char *text,
                            GCancellable *cancellable, GError **error)
{
    if (!file_input_check_size(text, puzzle_file_limit(puzzle), error))
        return (PlainReading){.puzzle = puzzle};

    g_autoptr(GError) refusal = NULL;
    Position *position = puzzle_read_text(puzzle, NULL, text, NULL, cancellable, &refusal);
    const ReadReport *report = ambiguity_report(refusal);

    if (position == NULL && report == NULL && puzzle == position_puzzle(current) &&
        puzzle->import.read == NULL)
        position = puzzle_read_text(puzzle, current, text, NULL, cancellable, NULL);
    if (position != NULL)
        report = position->report;
    else if (report == NULL)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return (PlainReading){puzzle, position, report != NULL ? read_report_ref(report) : NULL};
}

static void read_plain(Opening *opening, const Position *current, GCancellable *cancellable,
                       GError **error)
{
    const Puzzle *recognised = puzzle_recognising(opening->text);
    const Puzzle *meant = recognised != NULL ? recognised : position_puzzle(current);
    PlainReading reading = read_as(meant, current, opening->text, cancellable, error);

    if (*error == NULL)
        g_array_append_val(opening->readings, reading);
    if (*error == NULL || recognised != NULL)
        return;
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        if (entry->puzzle == meant)
            continue;
        reading = read_as(entry->puzzle, current, opening->text, cancellable, NULL);
        if (is_worth_offering(&reading))
            g_array_append_val(opening->readings, reading);
        else
            clear_reading(&reading);
    }
}

static void work(GTask *task, void *file, void *current, GCancellable *cancellable)
{
    Opening *opening = g_new0(Opening, 1);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_file_get_basename(file);
    /* The etag is read first, so that a change during the read is detected later. */
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, cancellable, NULL);
    const char *text = opening->text = file_input_read_file(file, cancellable, &error);

    opening->etag = info != NULL ? g_strdup(g_file_info_get_etag(info)) : NULL;
    opening->readings = g_array_new(FALSE, FALSE, sizeof(PlainReading));
    g_array_set_clear_func(opening->readings, clear_reading);
    if (text != NULL && !document_is(name, text))
        read_plain(opening, current, cancellable, &error);
    else if (text != NULL && file_input_check_size(text, document_file_limit(text), &error))
        document_read(&opening->document, text, NULL, &error);
    opening->error_message = error != NULL ? g_strdup(error->message) : NULL;
    g_task_return_pointer(task, opening, (GDestroyNotify)opening_free);
}

void opening_start(GFile *file, const Position *current, GCancellable *cancellable,
                   GAsyncReadyCallback callback, void *data)
{
    g_autoptr(GTask) task = g_task_new(file, cancellable, callback, data);
    g_task_set_task_data(task, position_ref(current), (GDestroyNotify)position_unref);
    g_task_run_in_thread(task, work);
}

Opening *opening_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
