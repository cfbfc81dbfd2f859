/* What the revisions of one document in a set-up share. Changing it is not a step of undo. */
#pragma once

#include "model/tab/draft.h"

typedef struct {
    Query query;
    StateScope states;
    FileLink link;
    const Strategy *unfit_strategy; /* The chosen one, while Automatic stands in for it. */
} OpenDocument;

/* It takes the link. */
void open_document_set_link(OpenDocument *document, FileLink link);
/* Choosing another strategy forgets the one that did not fit. */
void open_document_set_query(OpenDocument *document, const Query *query);
/* Automatic stands in for a strategy that does not fit the start, until it fits again. */
void open_document_fit_query(OpenDocument *document, const Position *start);

/* An array of OpenDocument, in which a document's index is its id. */
GArray *open_documents_new(void);
/* Returns the new document's id. */
guint open_documents_add(GArray *documents, const Document *document, const FileLink *link);
/* Gives the link to that document, and to every other that is of the same file. */
void open_documents_mark_saved(GArray *documents, guint id, const FileLink *link);
