/* A position with its options and its query, as the text of an .edagari file. docs/files.md
 * describes the format, and every later release must read what this one writes. */
#pragma once

#include "puzzle/answer/query.h"

#define DOCUMENT_SUFFIX "edagari"
#define LONGEST_NOTE 500 /* In characters. */

/* The query's tables and threads belong to the computer, and are no part of it. */
typedef struct {
    Position *position;
    Query query;
    char *note; /* Such as the question of an exercise; NULL if it has none. */
    StateScope states;
    gboolean is_shuffled; /* A shuffle with `shuffle_seed` made the position. */
    guint32 shuffle_seed;
} Document;

void document_clear(Document *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Document, document_clear)

Document document_of_example(const Puzzle *puzzle, const Example *example);

/* Whether a file, sound or not, is meant as one. `name` may be NULL. */
gboolean document_is(const char *name, const char *text);

/* `overrides`, which may be NULL, come before the puzzle's options in the text. It may block. */
gboolean document_read(Document *document, const char *text, const Setting *overrides,
                       GError **error);

char *document_to_text(const Document *document);
/* The same, but with a large position abbreviated. Such text only tells documents apart. */
char *document_to_brief_text(const Document *document);
Document document_copy(const Document *document);

gboolean document_check_note(const char *note, GError **error);

/* The most bytes that a file with this text may have, which depends on the puzzle that it names. */
gsize document_file_limit(const char *text);

/* Whether written text is short enough to be read again. */
gboolean document_check_length(const char *text, GError **error);
