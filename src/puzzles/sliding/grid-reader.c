/* The last step of reading a position: from rows of cells to a board of some size. */
#include "puzzles/sliding/grid-reader.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/sliding/grid-scanner.h"

#include <glib/gi18n.h>
#include <math.h>

const TextLabels grid_labels = {
    .labels = {[TEXT_GOAL] = GOAL_LABEL, [TEXT_SIZE] = SIZE_LABEL},
    .option_words = "size|blank[- ](first|last|at|in|goes)|spiral|snail",
};

/* A stretch of a scan's cells. */
typedef struct {
    const Cell *cells;
    guint count;
} Span;

/* Gives the span's cells up to the first gap that is at least this strong. */
static Span first_group(Span span, Gap gap)
{
    guint count = MIN(1, span.count);
    while (count < span.count && span.cells[count].before < gap)
        count++;
    return (Span){span.cells, count};
}

static Span skip(Span span, guint count)
{
    return (Span){span.cells + count, span.count - count};
}

static Span span_of(const GArray *cells)
{
    return (Span){(const Cell *)(const void *)cells->data, cells->len};
}

static guint count_cells(Span span, CellKind kind, guint value)
{
    guint count = 0;
    for (guint i = 0; i < span.count; i++)
        count += span.cells[i].kind == kind && span.cells[i].value == value;
    return count;
}

/* The columns from `*left` to before `*right` hold all the numbers; the rest is margin. */
static void find_margins(Span span, guint *left, guint *right)
{
    guint rows = 0, longest = 0;
    *left = G_MAXUINT;
    *right = 0;
    for (Span row; span.count > 0; span = skip(span, row.count)) {
        row = first_group(span, GAP_ROW);
        if (count_cells(row, CELL_EMPTY, BLANK) == row.count)
            continue;
        rows++;
        longest = MAX(longest, row.count);
        for (guint column = 0; column < row.count; column++) {
            if (row.cells[column].kind == CELL_NUMBER) {
                *left = MIN(*left, column);
                *right = MAX(*right, column + 1);
            }
        }
    }
    /* A lone row has no columns to compare, and its blank may be at either end. */
    if (rows == 1 && longest - (*right - *left) == 1) {
        *left = 0;
        *right = longest;
    }
}

/* Drops the empty cells if the text writes the blank explicitly, or else turns them into blanks. */
static GArray *resolve_empty_cells(Span span)
{
    GArray *resolved = g_array_new(FALSE, FALSE, sizeof(Cell));
    gboolean spelt_out = count_cells(span, CELL_NUMBER, BLANK) > 0;
    guint left = 0, right = 0;
    find_margins(span, &left, &right);

    for (Span row; span.count > 0; span = skip(span, row.count)) {
        row = first_group(span, GAP_ROW);
        guint empties = count_cells(row, CELL_EMPTY, BLANK);
        Gap gap = GAP_NONE;
        for (guint column = 0; empties < row.count && column < row.count; column++) {
            Cell cell = row.cells[column];
            gap = MAX(gap, cell.before);
            if (cell.kind == CELL_EMPTY && (spelt_out || column < left || column >= right))
                continue;
            g_array_append_val(resolved, ((Cell){.value = cell.value, .before = gap}));
            gap = GAP_NONE;
        }
        /* Editors trim the tab before an empty last cell. */
        if (!spelt_out && empties <= left && row.count + 1 == right && empties < row.count &&
            (row.count == 1 || row.cells[row.count - 1].before == GAP_BAR))
            g_array_append_val(resolved, ((Cell){.value = BLANK, .before = GAP_BAR}));
    }
    return resolved;
}

/* Finds the column that a row skips, if its other numbers line up with those of a full row. */
static gboolean find_open_column(Span row, Span full, guint *open)
{
    for (*open = 0; *open < row.count && row.cells[*open].end == full.cells[*open].end;)
        ++*open;
    for (guint column = *open; column < row.count; column++)
        if (row.cells[column].end != full.cells[column + 1].end)
            return FALSE;
    return *open < row.count || row.cells[row.count - 1].spaces_after > 1;
}

/* Programs often print the blank as spaces, between columns that line up. */
static void mark_spaced_blank(GArray *cells)
{
    Span all = span_of(cells);
    Span full = first_group(all, GAP_ROW);
    Span second = first_group(skip(all, full.count), GAP_ROW);
    guint open = 0;
    if (count_cells(all, CELL_NUMBER, BLANK) + count_cells(all, CELL_EMPTY, BLANK) > 0)
        return;

    full = second.count > full.count ? second : full;
    for (guint start = 0; start < all.count;) {
        Span row = first_group(skip(all, start), GAP_ROW);
        if (row.count + 1 == full.count && find_open_column(row, full, &open)) {
            Cell blank = {.value = BLANK, .before = open == 0 ? GAP_ROW : GAP_SPACE};
            if (open == 0)
                g_array_index(cells, Cell, start).before = GAP_SPACE;
            g_array_insert_val(cells, start + open, blank);
            return;
        }
        start += row.count;
    }
}

/* The length of the groups at this gap, or 0 unless there are several, all alike. */
static guint common_length(Span span, Gap gap)
{
    guint length = first_group(span, gap).count;
    if (length == span.count)
        return 0;
    for (; span.count > 0; span = skip(span, length))
        if (first_group(span, gap).count != length)
            return 0;
    return length;
}

static gboolean check_range(guint width, guint height, GError **error)
{
    if (MIN(width, height) >= GRID_MIN_SIDE && MAX(width, height) <= GRID_MAX_SIDE)
        return TRUE;
    return puzzle_refuse(error, _("A board goes from 2×2 to 10×10, and this is %u×%u"), width,
                         height);
}

static gboolean check_size(guint width, guint height, SizeHint hint, GError **error)
{
    return !hint.required || (width == hint.width && height == hint.height) ||
           puzzle_refuse(error, _("These tiles make a %u×%u board, but the size is %u×%u"), width,
                         height, hint.width, hint.height);
}

static gboolean fill(Span span, guint width, guint height, Grid *grid, GError **error)
{
    if (!check_range(width, height, error) ||
        !tiles_check(span.cells, span.count, width, height, error))
        return FALSE;
    *grid = (Grid){.width = width, .height = height};
    for (guint i = 0; i < span.count; i++)
        grid->tiles[i] = (guint8)span.cells[i].value;
    return TRUE;
}

static gboolean refuse_uneven_rows(Span span, GError **error)
{
    gboolean has_blank = count_cells(span, CELL_NUMBER, BLANK) > 0;
    guint first = first_group(span, GAP_ROW).count;
    guint row = 1;
    for (; first_group(span, GAP_ROW).count == first; row++)
        span = skip(span, first);
    return puzzle_refuse(
        error,
        has_blank
            ? _("The rows differ in length: row 1 has %u, and row %u has %u")
            : _("The rows differ in length: row 1 has %u, and row %u has %u (write the blank as 0)"),
        first, row, first_group(span, GAP_ROW).count);
}

static gboolean refuse_ambiguous_size(const Grid *wide, guint nearest_side, GError **error)
{
    guint count = grid_cells(wide);
    if (nearest_side * nearest_side == count + 1)
        return puzzle_refuse(
            error,
            _("%u tiles are ambiguous: %u is missing from a %u×%u board, or this is %u×%u or %u×%u "
              "and needs / between the rows"),
            count, count, nearest_side, nearest_side, wide->width, wide->height, wide->height,
            wide->width);
    return puzzle_refuse(error,
                         _("%u tiles are ambiguous: the board could be %u×%u or %u×%u. "
                           "Put / between the rows, or give the size"),
                         count, wide->width, wide->height, wide->height, wide->width);
}

/* Benchmark lists put an index before the tiles, and some the known length after them. */
static gboolean fill_from_benchmark(Span span, Grid *grid, GPtrArray *skipped)
{
    guint side = (guint)sqrt(span.count);
    guint extra = span.count - side * side;
    if (extra == 0 || extra > 2 || (side < 4 && !(extra == 1 && span.cells[0].value == side)) ||
        !fill((Span){span.cells + 1, side * side}, side, side, grid, NULL))
        return FALSE;
    g_ptr_array_add(skipped, g_strdup_printf("%u", span.cells[0].value));
    if (extra == 2)
        g_ptr_array_add(skipped, g_strdup_printf("%u", span.cells[span.count - 1].value));
    return TRUE;
}

static gboolean fill_from_list(Span span, SizeHint hint, Grid *grid, GPtrArray *skipped,
                               GError **error)
{
    guint side = (guint)lround(sqrt(span.count));
    gboolean square = side * side == span.count;
    gboolean fits = hint.width * hint.height == span.count;

    if (fits && (hint.required || !square) && fill(span, hint.width, hint.height, grid, NULL))
        return TRUE;
    for (guint height = side; !square && !hint.required && height >= GRID_MIN_SIDE; height--)
        if (span.count % height == 0 && fill(span, span.count / height, height, grid, NULL))
            return refuse_ambiguous_size(grid, side, error);
    if (fill_from_benchmark(span, grid, skipped))
        return TRUE;
    if (hint.required || (fits && !square))
        return fill(span, hint.width, hint.height, grid, error);

    if (span.count > GRID_MAX_CELLS)
        return puzzle_refuse(error, _("There are %u numbers, and the largest board takes 100"),
                             span.count);
    side = MAX(side, GRID_MIN_SIDE);
    return fill(span, side, side, grid, error);
}

/* Course files give the size on a line before the tiles: "3", or "2 3" in either order. */
static Span take_size_row(Span span, SizeHint *hint)
{
    Span row = first_group(span, GAP_ROW);
    Span rest = skip(span, row.count);
    if (row.count > 2 || rest.count < 2)
        return span;

    guint first = row.cells[0].value, second = row.cells[row.count - 1].value;
    gboolean matches = (guint64)first * second == rest.count;
    /* A lone number cannot be a row, so it is the size even if the tiles below fall short. */
    if (!matches && (row.count == 2 || first_group(rest, GAP_ROW).count == 1))
        return span;
    if (row.count == 2 && tiles_check(span.cells, span.count, span.count, 1, NULL))
        return span;
    if (row.count == 1 && !hint->required)
        *hint = (SizeHint){first, first, TRUE};
    return rest;
}

static gboolean check_size_row(Span row, const Grid *grid, GError **error)
{
    if (row.count == 0)
        return TRUE;
    guint first = row.cells[0].value, second = row.cells[row.count - 1].value;
    return (first == grid->height && second == grid->width) ||
           check_size(grid->width, grid->height, (SizeHint){first, second, TRUE}, error);
}

static gboolean fill_from_cells(Span span, SizeHint hint, Grid *grid, GPtrArray *skipped,
                                GError **error)
{
    guint blanks = count_cells(span, CELL_NUMBER, BLANK);
    if (blanks > 1 && span.count >= 4 * blanks && count_cells(span, CELL_NUMBER, 1) >= blanks &&
        count_cells(span, CELL_NUMBER, 2) >= blanks && count_cells(span, CELL_NUMBER, 3) >= blanks)
        return puzzle_refuse(error, _("There are %u positions here; give one at a time"), blanks);

    Span size = span;
    span = take_size_row(span, &hint);
    size.count -= span.count;
    Gap strongest = GAP_NONE;
    for (guint i = 1; i < span.count; i++)
        strongest = MAX(strongest, span.cells[i].before);
    guint width = common_length(span, strongest);

    if (width == 0 && strongest == GAP_ROW)
        return refuse_uneven_rows(span, error);
    if (!(width > 1 ? fill(span, width, span.count / width, grid, error)
                    : fill_from_list(span, hint, grid, skipped, error)))
        return FALSE;
    return check_size(grid->width, grid->height, hint, error) && check_size_row(size, grid, error);
}

static gboolean is_written_together(Span span)
{
    guint joined = 0;
    for (guint i = 0; i < span.count; i++)
        joined += span.cells[i].before == GAP_NONE;
    return 2 * joined + 1 >= span.count;
}

/* `cells` gets the number of cells. If it stays 0, a compact reading may fail with no error set. */
static gboolean read_as(const char *text, SizeHint stated, gboolean compact, SizeHint hint,
                        Grid *grid, guint *cells, GPtrArray *skipped, GError **error)
{
    g_ptr_array_set_size(skipped, 0);
    g_autoptr(GArray) scanned = scan_cells(text, compact, skipped, error);
    if (scanned == NULL || (compact && !is_written_together(span_of(scanned))))
        return FALSE;
    mark_spaced_blank(scanned);
    g_autoptr(GArray) resolved = resolve_empty_cells(span_of(scanned));
    *cells = resolved->len;
    if (stated.width == 0)
        return fill_from_cells(span_of(resolved), hint, grid, skipped, error);

    if (!check_size(stated.width, stated.height, hint, error))
        return FALSE;
    return fill_from_cells(span_of(resolved), stated, grid, skipped, error);
}

gboolean grid_read_part(const char *text, SizeHint hint, Grid *grid, ReadReport *report,
                        GError **error)
{
    SizeHint stated = {.required = TRUE};
    g_autofree char *clean = grid_text_clean(text, &stated.width, &stated.height, report, error);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) spaced_error = NULL;
    g_autoptr(GError) compact_error = NULL;
    guint numbers = 0, digits = 0;

    if (clean == NULL)
        return FALSE;
    if (read_as(clean, stated, FALSE, hint, grid, &numbers, skipped, &spaced_error) ||
        read_as(clean, stated, TRUE, hint, grid, &digits, skipped, &compact_error)) {
        for (guint i = 0; i < skipped->len; i++)
            text_report_title(report, skipped->pdata[i]);
        return TRUE;
    }
    /* Report the error of the reading that was meant. No tile has more than two digits. */
    gboolean compact = digits > 2 * numbers && (numbers > 0 || digits <= GRID_MAX_SIDE);
    g_propagate_error(error, g_error_copy(compact ? compact_error : spaced_error));
    return FALSE;
}

gboolean grid_read(const char *text, SizeHint hint, Grid *grid, GError **error)
{
    g_autofree char *part = text_parts_read_one(text, &grid_labels, error);
    return part != NULL && grid_read_part(part, hint, grid, NULL, error);
}

gboolean grid_read_size(const char *text, SizeHint *size, GError **error)
{
    size->required = TRUE;
    if (!grid_text_read_size(text, &size->width, &size->height))
        return puzzle_refuse(error, _("“%s” is not a size; write it as 4x3, width first"), text);
    return check_range(size->width, size->height, error);
}
