/* A printed document on A4 pages. Blocks are added from top to bottom, and then dealt out to pages.
 * After that, any thread may draw it. */
#pragma once

#include "export/export.h"
#include "export/table-picture.h"

#define SHEET_WIDTH 682 /* Between the margins, in pixels. */
#define SHEET_TEXT_SIZE 13

typedef struct Sheet Sheet;

/* Every page has the name at its top and, if asked for, a line for the student's name. */
Sheet *sheet_new(const char *name, gboolean asks_for_name);
void sheet_free(Sheet *sheet);

void sheet_add_title(Sheet *sheet, const char *text);
/* Starts a section. It moves to the next page to stay whole if `is_whole` is set, or if that leaves
 * little of a page empty. */
void sheet_add_heading(Sheet *sheet, const char *text, gboolean is_whole);
/* These two do nothing if the text is NULL. */
void sheet_add_text(Sheet *sheet, const char *text);
void sheet_add_small_text(Sheet *sheet, const char *text);

/* A label with its answer beside it, or with lines to write one on. */
void sheet_add_field(Sheet *sheet, const char *label, const char *text);
void sheet_add_blank(Sheet *sheet, const char *label, guint lines);

/* Takes the table, and lays it out. Its heading is repeated on each page. */
void sheet_add_table(Sheet *sheet, TablePicture *table);

/* A neutral picture of a position or, if there are marks, one that shows them. Returns FALSE if it
 * would be too small to read, or to hold that many labels. */
gboolean sheet_add_board(Sheet *sheet, const Board *board, const Position *position,
                         const SearchMarks *marks, guint labels);

/* Deals out the blocks, and gives the export its paper and its number of pages. */
void sheet_finish(Sheet *sheet, Export *export);

/* These serve a view whose content is a pointer to a Sheet. */
void sheet_draw_page(cairo_t *cr, const Export *export, guint page);
void sheet_clear_content(void *content);
