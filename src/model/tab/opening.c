#include "model/tab/opening.h"

#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"

void opening_free(Opening *opening)
{
    document_clear(&opening->document);
    g_free(opening->etag);
    g_free(opening->error_message);
    g_ptr_array_unref(opening->alternatives);
    g_free(opening);
}

static gboolean is_legal(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    return diagnosis->verdict != VERDICT_ILLEGAL;
}

static Position *read_as(const Puzzle *puzzle, const Position *current, const char *text,
                         GCancellable *cancellable, GError **error)
{
    g_autoptr(Position) before = puzzle == position_puzzle(current)
                                     ? position_ref(current)
                                     : puzzle_load_example(puzzle, puzzle->examples);
    return puzzle->import.read != NULL ? puzzle->import.read(before, text, NULL, cancellable, error)
                                       : puzzle->notation.read(before, text, error);
}

static void read_plain(Opening *opening, const Position *current, const char *text,
                       GCancellable *cancellable, GError **error)
{
    const Puzzle *plain = puzzle_recognising(text);
    const Puzzle *meant = plain != NULL ? plain : position_puzzle(current);

    opening->document.position = read_as(meant, current, text, cancellable, error);
    if (opening->document.position != NULL || plain != NULL)
        return;
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autoptr(Position) other = read_as(entry->puzzle, current, text, cancellable, NULL);
        if (other != NULL && is_legal(other))
            g_ptr_array_add(opening->alternatives, g_steal_pointer(&other));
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
    g_autofree char *text = file_input_read_file(file, cancellable, &error);

    opening->etag = info != NULL ? g_strdup(g_file_info_get_etag(info)) : NULL;
    opening->alternatives = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref);
    if (text != NULL && document_is(name, text))
        document_read(&opening->document, text, NULL, &error);
    else if (text != NULL)
        read_plain(opening, current, text, cancellable, &error);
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
