/* One page of an exported picture: its heading, its legend, and one or two views. A slide is 16:9
 * and has each of these in a fixed place. Any other page is cropped to what it shows. */
#pragma once

#include "export/export.h"

/* Private. */
typedef struct {
    const Export *export;
    Rect bounds; /* In the view's own pixels. */
    Rect place;  /* Where those bounds lie on the page. */
} PagePart;

typedef struct {
    const Export *export;
    guint number;
    double width, height;

    /* Private. */
    PagePart parts[2];
    guint part_count;
    double zoom; /* The scale of the heading. */
} ExportPage;

/* Measuring a picture that has no frame takes about as long as drawing it. */
ExportPage export_page_measure(const Export *export, guint number);

void export_page_draw(cairo_t *cr, const ExportPage *page);

/* The page's caption, or NULL if it has none. */
char *export_page_caption(const Export *export, guint number);

/* Returns a DrawnText for each piece of text on the page. It takes as long as drawing. */
GArray *export_page_list_text(const ExportPage *page);

/* The size of text on the page that is a fiftieth of the height of a 16:9 screen that shows it. */
double export_page_least_text_size(const ExportPage *page);
