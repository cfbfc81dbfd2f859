/* What clicks, drags and keys mean on the N-Queens board. */
#include "puzzles/queens/board/board.h"

#include "board/speech.h"
#include "puzzles/queens/board/layout.h"
#include "puzzles/queens/queens.h"

#include <glib/gi18n.h>

static void list_items(const Scene *scene, GArray *items)
{
    QueensLayout layout = queens_layout(scene);
    NumberRow columns = queens_columns(scene->to);
    items_add_grid(items, queens_squares(&layout), FALSE);
    for (guint row = 0; row < layout.size; row++)
        if (columns.numbers[row] != 0)
            g_array_index(items, Item, square_item(layout.size, square_of_queen(&columns, row)))
                .draggable = TRUE;
}

static char *describe_item(const Scene *scene, ItemId item)
{
    NumberRow columns = queens_columns(scene->to);
    Square square = square_of_item(columns.length, MAX(item, 0));
    gboolean attacked = square_attackers(&columns, square) != 0;
    guint row = square.row + 1, column = square.column + 1;

    if (square_has_queen(&columns, square))
        return g_strdup_printf(attacked ? _("Row %u, column %u: a queen under attack")
                                        : _("Row %u, column %u: a queen"),
                               row, column);
    if (scene->is_neutral)
        return g_strdup_printf(_("Row %u, column %u"), row, column);
    return g_strdup_printf(attacked || columns.numbers[square.row] != 0
                               ? _("Row %u, column %u: attacked")
                               : _("Row %u, column %u: safe"),
                           row, column);
}

static guint count_queens(const Position *position)
{
    NumberRow columns = queens_columns(position);
    guint queens = 0;
    for (guint row = 0; row < columns.length; row++)
        queens += columns.numbers[row] != 0;
    return queens;
}

static void describe_position(const Scene *scene, GString *speech)
{
    NumberRow columns = queens_columns(scene->to);
    speech_say(speech, _("Queens placed: %u of %u"), count_queens(scene->to), columns.length);
    for (guint row = 0; row < columns.length; row++)
        if (columns.numbers[row] != 0)
            speech_take(speech, describe_item(scene, square_item(columns.length,
                                                                 square_of_queen(&columns, row))));
}

/* The new position shares the instance, so that undoing an edit keeps the zoom. */
static Position *with_columns(const Position *position, const NumberRow *columns)
{
    g_autoptr(Position) built = queens_position_new(columns);
    return position_with_state(position, built->state);
}

static void refuse(const NumberRow *columns, Square square, RowSet attackers, Intent *intent)
{
    Square attacker = square_of_queen(columns, (guint)__builtin_ctzll(attackers));
    intent->selected = square_item(columns->length, square);
    if (attacker.row == square.row)
        intent_refuse(intent, attackers, _("Row %u already has a queen"), square.row + 1);
    else
        intent_refuse(intent, attackers,
                      attacker.column == square.column
                          ? _("The queen in row %u attacks that square along its column")
                          : _("The queen in row %u attacks that square along a diagonal"),
                      attacker.row + 1);
}

/* Lifts the queen of the row `origin`, if it has one, and puts a queen on `target`, if there is
 * one. */
static void move_queen(const Scene *scene, guint origin, ItemId target, Intent *intent)
{
    NumberRow columns = queens_columns(scene->to);
    guint lifted = columns.numbers[origin];
    Square square = square_of_item(columns.length, MAX(target, 0));

    columns.numbers[origin] = 0;
    if (target != NO_ITEM) {
        RowSet attackers = columns.numbers[square.row] != 0 ? row_bit(square.row)
                                                            : square_attackers(&columns, square);
        if (!scene->editing && attackers != 0) {
            refuse(&columns, square, attackers, intent);
            return;
        }
        columns.numbers[square.row] = square.column + 1;
    }
    if (scene->editing)
        intent->edit = with_columns(scene->to, &columns);
    if (!scene->editing && lifted != 0)
        intent_play(intent, QUEENS_LIFT | queens_move(origin, lifted - 1));
    if (!scene->editing && target != NO_ITEM)
        intent_play(intent, queens_move(square.row, square.column));
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    NumberRow columns = queens_columns(scene->to);
    Square square = square_of_item(columns.length, MAX(input->item, 0));

    if (input->kind == INPUT_TOOL)
        intent->edit = with_columns(scene->to, &(NumberRow){.length = columns.length});
    else if (input->kind == INPUT_DROP)
        move_queen(scene, square.row, input->target, intent);
    else if (input_is_click(input))
        move_queen(scene, square.row, square_has_queen(&columns, square) ? NO_ITEM : input->item,
                   intent);
    else
        intent->handled = FALSE;
}

static Position *item_position(const Scene *scene, ItemId item)
{
    NumberRow columns = queens_columns(scene->to);
    Square square = square_of_item(columns.length, item);
    RowSet placed = scene_placed_pieces(scene, queens_move_row, QUEENS_LIFT);

    for (guint row = square.row; row < columns.length; row++)
        if (placed & row_bit(row))
            columns.numbers[row] = 0;
    if (columns.numbers[square.row] != 0)
        return NULL; /* No search moves a queen that was given. */
    columns.numbers[square.row] = square.column + 1;
    return with_columns(scene->to, &columns);
}

static gboolean has_queens(const Scene *scene)
{
    return count_queens(scene->to) > 0;
}

static const Tool tools[] = {
    {N_("Clear the Board"), "user-trash-symbolic", "c", .applies = has_queens}, {0}};

const Board queens_board = {
    .puzzle = &queens_puzzle,
    .edit_prompt = N_("Press Solve, or first click squares to fix some queens"),
    .play_prompt = N_("Click a safe square to place a queen"),
    .edit_help = N_("Click a square to put its row’s queen there, and a queen to remove it, or "
                    "drag one. Arrow keys and Enter do the same."),
    .play_help = N_("Click a safe square to place a queen, and a queen to lift it, or drag one. "
                    "Arrow keys and Enter do the same."),
    .move_seconds = 0.22,
    REQUIRED_BOARD_FUNCTIONS(queens),
    .item_position = item_position,
    .thumbnail_square = queens_thumbnail_square,
    .tools = tools,
    .item_at = queens_item_at,
    .zooms = TRUE,
};
