/* The one reader of sliding positions, for the field, the clipboard, files and the command line.
 * docs/sliding.md lists the forms. */
#pragma once

#include "puzzle/text/text-parts.h"
#include "puzzles/sliding/grid.h"

typedef struct {
    guint width; /* 0: nothing is known. */
    guint height;
    gboolean required; /* If FALSE, it is used only for a plain list that is no square. */
} SizeHint;

extern const TextLabels grid_labels;

/* Reads a start or a goal that text_parts_read() has given. */
gboolean grid_read_part(const char *text, SizeHint hint, Grid *grid, ReadReport *report,
                        GError **error);

/* Reads text that holds one board and nothing else. */
gboolean grid_read(const char *text, SizeHint hint, Grid *grid, GError **error);

/* Reads "WxH", or "N" for a square, as a required size. */
gboolean grid_read_size(const char *text, SizeHint *size, GError **error);
