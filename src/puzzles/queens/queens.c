#include "puzzles/queens/queens.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/queens/rules.h"

#include <glib/gi18n.h>

#define USUAL_SIZE 8

static const Setting all_of_8[] = {{"find", "all"}, {0}};
static const Setting size_4[] = {{"size", "4"}, {0}};
static const Setting count_of_14[] = {{"size", "14"}, {"find", "count"}, {0}};
static const Setting size_64[] = {{"size", "64"}, {0}};

static const Example examples[] = {
    {N_("Classroom 8 Queens"), NULL, NULL, NULL},
    {N_("Classroom 8 Queens, All 92"), NULL, all_of_8, "backtrack"},
    {N_("4 Queens, Step by Step"), NULL, size_4, "backtrack"},
    {N_("4 Queens, Without Pruning"), NULL, size_4, "generate-and-test"},
    {N_("Finish from Two Queens"), "0 0 0 0 2 4 0 0", NULL, NULL},
    {N_("A Corner That Leads Nowhere"), "1 0 0 0 0 0", NULL, "backtrack"},
    {N_("Count 14 Queens"), NULL, count_of_14, NULL},
    {N_("64 Queens"), NULL, size_64, NULL},
    {0},
};

static char *get_size(const Position *position)
{
    return g_strdup_printf("%u", queens_size(position));
}

/* Queens that are still on the board are kept. */
static Position *set_size(const Position *position, const char *value, GError **error)
{
    NumberRow columns = queens_columns(position);
    if (!option_read(queens_puzzle.options, value, &columns.length, error))
        return NULL;
    for (guint row = 0; row < columns.length; row++)
        if (columns.numbers[row] > columns.length)
            columns.numbers[row] = 0;
    return queens_position_new(&columns);
}

static const OptionChoice first_indexes[] = {
    {"0", N_("Count from 0")}, {"1", N_("Count from 1")}, {0}};

static const PuzzleOption options[] = {
    {
        .id = "size",
        .title = N_("Board size"),
        .help = N_("How many rows, columns and queens, from 1 to 64"),
        NUMBER_OPTION(1, MOST_QUEENS),
        .get = get_size,
        .set = set_size,
        .is_left_out = option_is_in_text,
    },
    {
        .id = "count-from",
        .title = N_("First row and column"),
        .help = N_("Whether queens given as (row, column) pairs count from 0 or from 1"),
        .syntax = "0|1",
        .kind = OPTION_CHOICE,
        .choices = first_indexes,
    },
    {0},
};

static Position *create(const char *text, const Setting *settings, GError **error)
{
    QueensHints hints = {.first_index = FIRST_INDEX_UNKNOWN};
    if (!option_read_setting(&options[0], settings, &hints.size, error) ||
        !option_read_setting(&options[1], settings, &hints.first_index, error))
        return NULL;
    if (text == NULL)
        return queens_position_new(
            &(NumberRow){.length = hints.size > 0 ? hints.size : USUAL_SIZE});

    g_autoptr(Position) position = queens_read(text, hints, error);
    return position != NULL && option_check_size(queens_size(position), hints.size, error)
               ? g_steal_pointer(&position)
               : NULL;
}

static char *format_board(const Position *position)
{
    guint size = queens_size(position);
    g_autofree char *squares = g_strnfill((gsize)size * size, '.');
    for (guint row = 0; row < size; row++)
        if (position->state[row] != 0)
            squares[row * size + position->state[row] - 1] = 'Q';
    return text_format_grid(squares, size);
}

static char *describe_move(G_GNUC_UNUSED const Position *before, Move move)
{
    return g_strdup_printf(move & QUEENS_LIFT ? _("Lift the queen at row %u, column %u")
                                              : _("Queen at row %u, column %u"),
                           queens_move_row(move) + 1, queens_move_column(move) + 1);
}

static char *format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    return g_strdup_printf("%u,%u", queens_move_row(move) + 1, queens_move_column(move) + 1);
}

/* Detects a solution written with columns from 0, which reads as a board with one row blocked. */
static void diagnose_zero_based(const Position *position, Diagnosis *diagnosis)
{
    NumberRow columns = queens_columns(position);
    Move last = 0;
    for (guint row = 0; row < columns.length; row++) {
        if (columns.numbers[row] == columns.length)
            return;
        last = columns.numbers[row]++ == 0 ? queens_move(row, columns.length - 1) : last;
    }
    g_autoptr(Position) shifted = queens_position_new(&columns);
    if (!position_is_goal(shifted) ||
        space_allows(&position_problem(position)->space, position->state, last))
        return;
    diagnosis->verdict = VERDICT_UNSOLVABLE;
    diagnosis->reason = g_strdup(_(
        "The last queen has no safe square. If these columns count from 0, add 1 to each: that is a solution."));
    diagnosis_offer(diagnosis, g_strdup(_("Add 1 to Each")), g_steal_pointer(&shifted));
}

static void diagnose(const Position *position, Diagnosis *diagnosis)
{
    NumberRow columns = queens_columns(position);
    for (guint row = 0; row < columns.length; row++) {
        guint column = columns.numbers[row];
        guint other =
            column != 0 ? queens_attacker(columns.length, position->state, row, column - 1) : row;
        if (other >= row)
            continue;

        gboolean straight = columns.numbers[other] == column;
        diagnosis->verdict = VERDICT_UNSOLVABLE;
        diagnosis->fault = straight ? _("column") : _("diagonal");
        diagnosis->reason =
            g_strdup_printf(straight ? _("The queens in rows %u and %u share a column.")
                                     : _("The queens in rows %u and %u share a diagonal."),
                            other + 1, row + 1);
        columns.numbers[row] = 0;
        diagnosis_offer(diagnosis, g_strdup_printf(_("Clear Row %u"), row + 1),
                        queens_position_new(&columns));
        return;
    }
    diagnose_zero_based(position, diagnosis);
}

static void add_lines(GArray *entries, const Position *position, LineKind kind, const Move *move)
{
    guint size = queens_size(position);
    int first_label = kind == LINE_COLUMN ? 1 : kind == LINE_RISING ? 2 : 1 - (int)size;
    for (guint line = 0; line < (kind == LINE_COLUMN ? size : 2 * size - 1); line++) {
        DetailEntry entry = {first_label + (int)line,
                             queens_line_is_taken(size, position->state, kind, line),
                             move != NULL && line == queens_line(size, kind, queens_move_row(*move),
                                                                 queens_move_column(*move))};
        g_array_append_val(entries, entry);
    }
}

static void list_detail_tables(const Position *position, const Move *move, GArray *tables)
{
    GArray *rows = detail_tables_add(tables, _("Each row’s column"), TRUE);
    for (guint row = 0; row < queens_size(position); row++)
        g_array_append_val(rows, ((DetailEntry){(int)row + 1, position->state[row],
                                                move != NULL && row == queens_move_row(*move)}));
    add_lines(detail_tables_add(tables, _("Columns"), FALSE), position, LINE_COLUMN, move);
    add_lines(detail_tables_add(tables, _("Rising diagonals, by row + column"), FALSE), position,
              LINE_RISING, move);
    add_lines(detail_tables_add(tables, _("Falling diagonals, by row − column"), FALSE), position,
              LINE_FALLING, move);
}

static void list_pruning_levels(const Position *position, GArray *levels)
{
    guint size = queens_size(position), empty = 0;
    PruningLevel anywhere = {"any-squares", _("Any squares"), .count = 1},
                 by_row = {"one-a-row", _("One queen a row"), .count = 1},
                 by_both = {"one-a-row-and-column", _("One a row and column"), .count = 1};
    for (guint row = 0; row < size; row++)
        empty += position->state[row] == 0;
    for (guint placed = 0; placed < empty; placed++) {
        anywhere.count = anywhere.count * (empty * size - placed) / (placed + 1);
        by_row.count *= size;
        by_both.count *= empty - placed;
    }
    g_array_append_vals(levels, ((PruningLevel[]){anywhere, by_row, by_both}), 3);
}

static const Strategy *const own_strategies[] = {&queens_bitmask, &queens_halves, NULL};

const Puzzle queens_puzzle = {
    .id = "queens",
    .title = N_("N-Queens"),
    .rules = N_("Put a queen in every row, so that none attacks another."),
    .options = options,
    .examples = examples,
    .lesson = &queens_lesson,
    .create = create,
    .describe_move = describe_move,
    .move_seconds = 0.5,
    .diagnose = diagnose,
    .list_detail_tables = list_detail_tables,
    .notation = {.read = puzzle_read_afresh,
                 .format = queens_format,
                 .format_board = format_board,
                 .format_move = format_move,
                 .legend = N_("The column of each row’s queen, from the top; 0 is an empty row."),
                 .move_legend = N_("The row and column of each queen:")},
    .solvers = {.automatic = &strategy_automatic_for_constraints, .own = own_strategies},
    .constraints = {.list_pruning_levels = list_pruning_levels},
};
