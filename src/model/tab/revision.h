/* One step of a set-up's undo: a start, its note, and how that start was made. */
#pragma once

#include "model/tab/open-document.h"

typedef struct {
    guint document_id;
    Position *start;
    char *note;
    gboolean edited; /* These two are as in a draft. */
    gboolean options_chosen;
    gboolean replaced;    /* It took the place of the revision before it, and is no edit of that. */
    gboolean cropped;     /* It is a part of the revision before it, and holds no new work. */
    Position *unshuffled; /* What the seed was applied to, or NULL if no seed made the start. */
    guint32 seed;
} Revision;

/* The first revision of a document. `origin` gives the flags. */
Revision *revision_new_first(guint document_id, const Document *document, const Draft *origin);
/* The next one in the same document. A new note or layout keeps the start's seed. */
Revision *revision_new_after(const Revision *before, const Position *start, const char *note);

/* These two are for a History of revisions. Only a large start has a size. */
void revision_free(void *revision);
gsize revision_size(const void *revision);

/* `typed` is text that could not be read, or NULL. */
Draft *revision_make_draft(const Revision *revision, const OpenDocument *open, const char *typed);
