/* The first half of reading a position: from text as people write it to rows of cells. */
#pragma once

#include <glib.h>

/* What stands between two cells, weakest first. */
typedef enum {
    GAP_NONE,
    GAP_SPACE,
    GAP_COMMA,
    GAP_COMMA_SPACE,
    GAP_BAR, /* A semicolon, bar or tab. */
    GAP_ROW,
} Gap;

typedef enum {
    CELL_NUMBER, /* 0 for any spelling of the blank. */
    CELL_EMPTY,  /* Nothing, a dash or a dot: the blank, unless that is spelt out elsewhere. */
    CELL_WORD,
} CellKind;

typedef struct {
    CellKind kind;
    guint value;
    Gap before;
    guint end; /* Where its text ends in its line. */
    guint spaces_after;
} Cell;

typedef struct {
    GArray *cells; /* Of Cell, with no words. */
    guint width;   /* From a prefix such as "3x3:", or 0. */
    guint height;
} Scan;

/* Drops comments, titles, labels and rules. With `compact`, every digit is a cell of its own.
 * Clear `scan` even after an error. */
gboolean scan_grid(const char *text, gboolean compact, Scan *scan, GError **error);

void scan_clear(Scan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scan, scan_clear)

/* Reads "WxH", or "N" for a square. It does not check the range. */
gboolean scan_size(const char *text, guint *width, guint *height);
