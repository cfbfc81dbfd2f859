/* A group's sets of columns are stored in numerical order. By the combinatorial number system, the
 * rank of the set a < b < c < ... is (a choose 1) + (b choose 2) + (c choose 3) + ... */
#include "puzzles/queens/solver/row-groups.h"

enum { MOST_PLACEMENTS = 120 /* MOST_GROUP_ROWS factorial. */ };

#define CHOOSE_FROM(n)                                                                             \
    {                                                                                              \
        (n), (n) * ((n)-1) / 2, (n) * ((n)-1) * ((n)-2) / 6,                                       \
            (n) * ((n)-1) * ((n)-2) * ((n)-3) / 24,                                                \
            (n) * ((n)-1) * ((n)-2) * ((n)-3) * ((n)-4) / 120                                      \
    }
#define CHOOSE_FROM_FOUR(n)                                                                        \
    CHOOSE_FROM(n), CHOOSE_FROM((n) + 1), CHOOSE_FROM((n) + 2), CHOOSE_FROM((n) + 3)

/* What a column adds to a set's rank, by the number of lower columns in the set. */
static const guint16 rank_step[HALVES_MAX_SIZE][MOST_GROUP_ROWS] = {
    CHOOSE_FROM_FOUR(0), CHOOSE_FROM_FOUR(4), CHOOSE_FROM_FOUR(8), CHOOSE_FROM_FOUR(12),
    CHOOSE_FROM_FOUR(16)};

/* Writes each placement of queens on `columns`, from `row` down, and returns the end. */
static LineMask *list_placements(const Squares *squares, guint row, guint32 columns, LineMask held,
                                 LineMask *out)
{
    for (guint32 left = columns & squares->open[row]; left != 0; left &= left - 1) {
        LineMask masks = squares->masks[row][__builtin_ctz(left)];
        guint32 others = columns ^ (left & -left);
        if (others == 0) {
            *out = held | masks;
            out += (held & masks) == 0;
        } else if ((held & masks) == 0) {
            out = list_placements(squares, row + 1, others, held | masks, out);
        }
    }
    return out;
}

static gboolean mark_start(RowGroup *group)
{
    guint32 *start = vector_push(group->starts);
    if (start != NULL)
        *start = (guint32)group->masks->length;
    return start != NULL;
}

static gboolean fill(RowGroup *group, Search *search, const Squares *squares, guint first_row,
                     guint rows)
{
    *group = (RowGroup){rows, .masks = vector_new(search, sizeof(LineMask)),
                        .starts = vector_new(search, sizeof(guint32))};
    for (guint32 set = (1U << rows) - 1; set >> squares->size == 0; set = next_column_set(set)) {
        LineMask *room = vector_reserve(group->masks, MOST_PLACEMENTS);
        if (room == NULL || !mark_start(group) || !search_expand(search))
            return FALSE;
        gsize placements = list_placements(squares, first_row, set, 0, room) - room;
        group->masks->length += placements;
        group->longest = MAX(group->longest, placements);
        search_count_stored(search, (gint64)placements);
    }
    return mark_start(group);
}

gboolean row_groups_fill(RowGroupPair *pair, Search *search, const Squares *squares,
                         guint first_row, guint rows)
{
    return fill(&pair->upper, search, squares, first_row, rows / 2) &&
           fill(&pair->lower, search, squares, first_row + rows / 2, rows - rows / 2);
}

static void release(RowGroup *group)
{
    search_count_stored(group->masks->search, -(gint64)group->masks->length);
    vector_release(group->masks);
    vector_release(group->starts);
}

void row_groups_release(RowGroupPair *pair)
{
    release(&pair->upper);
    release(&pair->lower);
}

/* The columns given to a row group so far. */
typedef struct {
    guint count;
    guint rank;
} ColumnSubset;

static ColumnSubset with_column(ColumnSubset subset, guint column)
{
    return (ColumnSubset){subset.count + 1, subset.rank + rank_step[column][subset.count]};
}

static MaskList placements_at(const RowGroup *group, guint rank)
{
    const guint32 *start = vector_at(group->starts, rank);
    return (MaskList){vector_at(group->masks, start[0]), start[1] - start[0]};
}

static Split *split_columns(const RowGroupPair *pair, guint32 columns, ColumnSubset upper,
                            ColumnSubset lower, Split *out)
{
    if (columns == 0) {
        *out = (Split){placements_at(&pair->upper, upper.rank),
                       placements_at(&pair->lower, lower.rank)};
        return out + (out->upper.length > 0 && out->lower.length > 0);
    }
    guint column = __builtin_ctz(columns);
    if (upper.count < pair->upper.rows)
        out = split_columns(pair, columns & (columns - 1), with_column(upper, column), lower, out);
    if (lower.count < pair->lower.rows)
        out = split_columns(pair, columns & (columns - 1), upper, with_column(lower, column), out);
    return out;
}

guint row_groups_split(const RowGroupPair *pair, guint32 columns, Split splits[MOST_SPLITS])
{
    return (guint)(split_columns(pair, columns, (ColumnSubset){0}, (ColumnSubset){0}, splits) -
                   splits);
}
