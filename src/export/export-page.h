/* One page of an exhibit's picture: its heading and legend over its body. */
#pragma once

#include "export/export.h"

typedef struct {
    const Exhibit *exhibit;
    guint page;
    double width, height;

    /* Private. */
    Rect body;
    double zoom; /* Of the heading. */
    double heading_height;
} Poster;

/* It takes about as long as drawing. */
Poster poster_measure(const Exhibit *exhibit, guint page);

void poster_draw(cairo_t *cr, const Poster *poster);
