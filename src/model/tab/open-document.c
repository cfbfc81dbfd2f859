#include "model/tab/open-document.h"

void open_document_set_link(OpenDocument *document, FileLink link)
{
    file_link_clear(&document->link);
    document->link = link;
}

void open_document_set_query(OpenDocument *document, const Query *query)
{
    if (query->strategy != document->query.strategy)
        document->unfit_strategy = NULL;
    document->query = *query;
}

void open_document_fit_query(OpenDocument *document, const Position *start)
{
    Query *query = &document->query;
    const Strategy *chosen =
        document->unfit_strategy != NULL ? document->unfit_strategy : query->strategy;
    gboolean fits = position_find_strategy(start, chosen->id) != NULL;

    query->strategy = fits ? chosen : position_puzzle(start)->solvers.automatic;
    document->unfit_strategy = fits ? NULL : chosen;
    if (query->options.heuristic != NULL)
        query->options.heuristic = position_find_heuristic(start, query->options.heuristic->id);
}

static void clear_document(void *document)
{
    file_link_clear(&((OpenDocument *)document)->link);
}

GArray *open_documents_new(void)
{
    GArray *documents = g_array_new(FALSE, FALSE, sizeof(OpenDocument));
    g_array_set_clear_func(documents, clear_document);
    return documents;
}

guint open_documents_add(GArray *documents, const Document *document, const FileLink *link)
{
    OpenDocument added = {document->query, document->states, file_link_copy(link), NULL};
    g_array_append_val(documents, added);
    return documents->len - 1;
}

/* Undo can lead to an earlier opening of the same file. */
void open_documents_mark_saved(GArray *documents, guint id, const FileLink *link)
{
    for (guint i = 0; i < documents->len; i++) {
        OpenDocument *document = &g_array_index(documents, OpenDocument, i);
        if (i == id || file_link_is_to(&document->link, link->file))
            open_document_set_link(document, file_link_copy(link));
    }
}
