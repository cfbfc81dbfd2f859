/* The columns of the table of layers. */
#pragma once

#include "study/layers/layer-counts.h"

typedef enum { COLUMN_DEPTH, COLUMN_NEW, COLUMN_TOTAL, COLUMN_TREE, LAYER_COLUMNS } LayerColumnId;

typedef struct {
    const char *title; /* Untranslated. */
    char *(*format)(const LayerCounts *counts, guint depth);
} LayerColumn;

extern const LayerColumn layer_columns[LAYER_COLUMNS];
