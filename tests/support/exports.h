/* Makes exports, and checks the text on their pages. */
#pragma once

#include "export/export-page.h"
#include "paint/text-log.h"
#include "support/fixtures.h"

/* `text` and `settings` are as position_of() takes them. */
ExportSource *source_of(const char *puzzle, const char *text, const char *settings,
                        const char *strategy);

/* Makes an export as a PDF, and fails the test if it is refused. */
Export *export_of(const ExportSource *source, const ExportView *view);

/* Returns the page's DrawnText. */
GArray *text_of_page(const Export *export, guint page);

/* All the text of a page, with a "|" before and after each piece. */
char *words_of_page(const Export *export, guint page);

/* Fails the test if two pieces of DrawnText overlap. */
void assert_no_overlap(const GArray *log);

/* Fails the test unless the text of every page lies on the page, is whole and does not overlap. On
 * all but printed sheets it must also be a fiftieth of the height of a 16:9 screen. */
void assert_reads_well(const Export *export);

/* Shows text in Japanese, or else in English, from now on. */
void use_japanese(gboolean japanese);
