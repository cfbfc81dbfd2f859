/* One page of an exported picture, with the heading and legend above the body. */
#pragma once

#include "export/export.h"

typedef struct {
    const Export *export;
    guint number;
    double width, height;

    /* Private. */
    Rect body;
    double zoom; /* The scale of the heading. */
    double heading_height;
} ExportPage;

/* Measuring takes about as long as drawing. */
ExportPage export_page_measure(const Export *export, guint number);

void export_page_draw(cairo_t *cr, const ExportPage *page);
