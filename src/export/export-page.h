/* One page of an exhibit's picture: its heading and legend over its body. */
#pragma once

#include "export/export.h"

typedef struct {
    const Export *export;
    guint number;
    double width, height;

    /* Private. */
    Rect body;
    double zoom; /* Of the heading. */
    double heading_height;
} ExportPage;

/* It takes about as long as drawing. */
ExportPage export_page_measure(const Export *export, guint number);

void export_page_draw(cairo_t *cr, const ExportPage *page);
