#include "puzzles/queens/rules.h"

#include "puzzles/queens/queens.h"
#include "search/divide-up.h"
#include "search/strategies/constraint/exact-cover.h"

#include <string.h>

static guint size_of(const void *rules)
{
    return ((const QueensRules *)rules)->size;
}

/* Numbers all the lines: `size` columns first, and then twice as many for each kind of diagonal. */
static guint line_number(guint size, LineKind kind, guint line)
{
    return line + (kind == LINE_COLUMN ? 0 : kind == LINE_RISING ? size : 3 * size);
}

static gsize state_size(guint size)
{
    return size + divide_up(5 * size, 8);
}

gboolean queens_line_is_taken(guint size, const guint8 *state, LineKind kind, guint line)
{
    guint number = line_number(size, kind, line);
    return state[size + number / 8] >> number % 8 & 1;
}

static void put_queen(guint size, guint8 *state, guint row, guint column)
{
    state[row] = (guint8)(column + 1);
    for (LineKind kind = 0; kind < LINE_KINDS; kind++) {
        guint number = line_number(size, kind, queens_line(size, kind, row, column));
        state[size + number / 8] |= (guint8)(1 << number % 8);
    }
}

static void mark_lines_afresh(guint size, guint8 *state)
{
    memset(state + size, 0, state_size(size) - size);
    for (guint row = 0; row < size; row++)
        if (state[row] != 0)
            put_queen(size, state, row, state[row] - 1);
}

guint queens_attacker(guint size, const guint8 *state, guint row, guint column)
{
    for (guint other = 0; other < size; other++) {
        int across = state[other] - 1 - (int)column;
        if (other != row && state[other] != 0 &&
            (across == 0 || ABS(across) == ABS((int)other - (int)row)))
            return other;
    }
    return size;
}

static guint candidates(const void *rules, const void *state, Move *moves)
{
    const guint8 *empty = memchr(state, 0, size_of(rules));
    if (empty == NULL)
        return 0;
    for (guint column = 0; column < size_of(rules); column++)
        moves[column] = queens_move((guint)(empty - (const guint8 *)state), column);
    return size_of(rules);
}

static gboolean fits(const void *rules, const void *state, Move move)
{
    guint size = size_of(rules), row = queens_move_row(move), column = queens_move_column(move);
    for (LineKind kind = 0; kind < LINE_KINDS; kind++)
        if (queens_line_is_taken(size, state, kind, queens_line(size, kind, row, column)))
            return FALSE;
    return TRUE;
}

/* No two queens share a line if the lines that are taken number three for each queen. */
static gboolean is_consistent(const void *rules, const void *data)
{
    const guint8 *state = data;
    guint size = size_of(rules), queens = 0, lines = 0;
    for (guint row = 0; row < size; row++)
        queens += state[row] != 0;
    for (gsize byte = size; byte < state_size(size); byte++)
        lines += __builtin_popcount(state[byte]);
    return lines == LINE_KINDS * queens;
}

static gboolean is_complete(const void *rules, const void *state)
{
    return memchr(state, 0, size_of(rules)) == NULL;
}

/* The bits of `symmetry` flip the rows, flip the columns, and then exchange the two. */
void queens_reflect(guint size, const guint8 *columns, guint symmetry, guint8 *image)
{
    memset(image, 0, size);
    for (guint row = 0; row < size; row++) {
        if (columns[row] == 0)
            continue;
        guint down = symmetry & 1 ? size - 1 - row : row;
        guint across = symmetry & 2 ? size - columns[row] : columns[row] - 1U;
        image[symmetry & 4 ? across : down] = (guint8)((symmetry & 4 ? down : across) + 1);
    }
}

static gboolean completes(guint size, const guint8 *solution, const guint8 *start)
{
    for (guint row = 0; row < size; row++)
        if (start[row] != 0 && start[row] != solution[row])
            return FALSE;
    return TRUE;
}

static gboolean is_representative(const void *rules, const void *start, const void *solution)
{
    guint8 image[MOST_QUEENS] = {0};
    for (guint symmetry = 1; symmetry < QUEENS_SYMMETRIES; symmetry++) {
        queens_reflect(size_of(rules), solution, symmetry, image);
        if (memcmp(image, solution, size_of(rules)) < 0 && completes(size_of(rules), image, start))
            return FALSE;
    }
    return TRUE;
}

static void pose_cover(const void *rules, const void *data, ExactCover *cover)
{
    const guint8 *state = data;
    guint size = size_of(rules);
    for (guint row = 0; row < size; row++) {
        if (state[row] == 0)
            exact_cover_require(cover, row);
        if (!queens_line_is_taken(size, state, LINE_COLUMN, row))
            exact_cover_require(cover, size + row);
        for (guint column = 0; column < size && state[row] == 0; column++) {
            guint items[1 + LINE_KINDS] = {row};
            for (LineKind kind = 0; kind < LINE_KINDS; kind++)
                items[1 + kind] =
                    size + line_number(size, kind, queens_line(size, kind, row, column));
            if (fits(rules, state, queens_move(row, column)))
                exact_cover_offer(cover, queens_move(row, column), items, G_N_ELEMENTS(items));
        }
    }
}

static const Constraints constraints = {
    .candidates = candidates,
    .fits = fits,
    .is_consistent = is_consistent,
    .is_complete = is_complete,
    .is_representative = is_representative,
    .pose_cover = pose_cover,
    .counter = &queens_halves,
};

static gboolean allows(const void *rules, const void *data, Move move)
{
    const guint8 *state = data;
    guint row = queens_move_row(move), column = queens_move_column(move);
    if (row >= size_of(rules) || column >= size_of(rules))
        return FALSE;
    return move & QUEENS_LIFT ? state[row] == column + 1
                              : state[row] == 0 && fits(rules, state, move);
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    memcpy(next, state, state_size(size_of(rules)));
    if (move & QUEENS_LIFT) {
        ((guint8 *)next)[queens_move_row(move)] = 0;
        mark_lines_afresh(size_of(rules), next);
    } else {
        put_queen(size_of(rules), next, queens_move_row(move), queens_move_column(move));
    }
}

Position *queens_position_new(const NumberRow *columns)
{
    QueensRules *rules = instance_new(&queens_puzzle, sizeof(QueensRules));
    g_autoptr(Instance) instance = &rules->instance;
    guint8 state[2 * MOST_QUEENS] = {0};

    rules->size = columns->length;
    StateSpace space = {.state_size = state_size(rules->size),
                        .max_moves = rules->size,
                        .apply = apply,
                        .allows = allows};
    instance_set_constraints(instance, space, &constraints);
    for (guint row = 0; row < rules->size; row++)
        state[row] = (guint8)columns->numbers[row];
    mark_lines_afresh(rules->size, state);
    return position_new(instance, state);
}

NumberRow queens_columns(const Position *position)
{
    NumberRow columns = {.length = queens_size(position)};
    for (guint row = 0; row < columns.length; row++)
        columns.numbers[row] = position->state[row];
    return columns;
}
