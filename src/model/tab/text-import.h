/* Reads text into a start position, in the background if it is slow. It remembers the last text, so
 * that the user can choose another of its meanings. */
#pragma once

#include "puzzle/puzzle.h"

typedef enum { TEXT_TYPED, TEXT_PASTED, TEXT_FILE } TextSource;

typedef struct {
    const Position *current;
    gboolean options_chosen; /* The user chose the current options, and no example did. */
    const char *text;
    TextSource source;
} TextRequest;

typedef struct TextImport TextImport;

/* Called from the main loop after a read in the background, with a position or else a reason. */
typedef void (*TextImported)(const Position *start, const char *reason, void *data);

TextImport *text_import_new(TextImported imported, void *data);
void text_import_free(TextImport *import);

/* These cancel any earlier read. They return NULL with no error if they go on in the background. */
Position *text_import_read(TextImport *import, const TextRequest *request, GError **error);
Position *text_import_reinterpret(TextImport *import, guint index, GError **error);
/* For text that was read elsewhere. `start` is NULL if `report` calls the text ambiguous. */
void text_import_adopt(TextImport *import, const TextRequest *request, const Position *start,
                       const ReadReport *report);

/* Call this whenever the start is set. It cancels any read, and drops the report unless the new
 * start is the one that was just read. */
void text_import_start_changed(TextImport *import);

gboolean text_import_is_busy(const TextImport *import);
TextSource text_import_source(const TextImport *import);
/* What was understood of the start's text, or why the last text was ambiguous; otherwise NULL. */
const ReadReport *text_import_report(const TextImport *import);
