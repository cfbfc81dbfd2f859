/* The steps that grid-reader.c uses: cleaning the text, splitting it into cells, checking them. */
#pragma once

#include "puzzle/read-report.h"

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

/* Gives an array of Cell. Titles and borders are dropped, and any other word is an error. The
 * titles are added to `skipped`. With `compact`, every digit is a cell of its own. */
GArray *scan_cells(const char *text, gboolean compact, GPtrArray *skipped, GError **error);

/* Whether the cells hold each tile of the board once. If not, the error names what is wrong:
 * "7 appears twice; 8 is missing". */
gboolean tiles_check(const Cell *cells, guint count, guint width, guint height, GError **error);

/* Anything larger is a word, not a number. */
#define LARGEST_NUMBER 999999999

/* Removes comments and a table's outer borders. If the text starts with a size such as
 * "3x3:", that is removed too, and stored in `width` and `height`. */
char *grid_text_clean(const char *text, guint *width, guint *height, ReadReport *report,
                      GError **error);

/* Reads "WxH", or "N" for a square. It does not check the range. */
gboolean grid_text_read_size(const char *text, guint *width, guint *height);
