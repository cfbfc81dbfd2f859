/* A comparison as a slide: the columns that teach most, as large as the room allows. */
#pragma once

#include "export/export.h"
#include "export/table-picture.h"

typedef struct {
    TablePicture *trials;
    TablePicture *pruning_levels; /* It is NULL if the puzzle has none. */
} ComparePicture;

/* Fills in the export, whose content is a ComparePicture, from an array of Trial. */
void compare_picture_prepare(Export *export, const GArray *trials, SearchMonitor *monitor);
void compare_picture_draw(cairo_t *cr, const Export *export, guint page);
void compare_picture_clear(void *content);
