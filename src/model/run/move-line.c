#include "model/run/move-line.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

static guint length_of(MoveLine line)
{
    return line.path->len - 1;
}

static gboolean is_plan(MoveLine line)
{
    return problem_has(position_problem(move_line_position(line, 0)), TRAIT_PLAN);
}

/* In a plan, only the outcomes have a cost. */
static gboolean is_outcome(MoveLine line, guint move)
{
    const Position *before = move_line_position(line, move - 1);
    return problem_cost(position_problem(before), before->state,
                        g_array_index(line.moves, Move, move - 1)) > 0;
}

static gboolean is_conclusion(MoveLine line, guint move)
{
    return move > 0 && is_plan(line) && position_is_goal(move_line_position(line, move));
}

guint move_line_rounds_done(MoveLine line, guint moves)
{
    guint rounds = 0;
    if (!is_plan(line))
        return moves;
    for (guint move = 1; move <= moves; move++)
        rounds += is_outcome(line, move) || is_conclusion(line, move);
    return rounds;
}

guint move_line_rounds_begun(MoveLine line, guint moves)
{
    return moves > 0 ? move_line_rounds_done(line, moves - 1) + 1 : 0;
}

guint move_line_rounds(MoveLine line)
{
    return move_line_rounds_done(line, length_of(line));
}

guint move_line_round_end(MoveLine line, guint round)
{
    guint moves = 0;
    if (!is_plan(line))
        return MIN(round, length_of(line));
    while (moves < length_of(line) && move_line_rounds_done(line, moves) < round)
        moves++;
    return moves;
}

guint move_line_numbered_rounds(MoveLine line)
{
    return move_line_rounds(line) - is_conclusion(line, length_of(line));
}

char *move_line_describe(MoveLine line, guint move)
{
    const Position *before = move_line_position(line, move - 1);
    Move made = g_array_index(line.moves, Move, move - 1);
    return is_plan(line) ? position_puzzle(before)->and_or.describe_round(before, made)
                         : position_puzzle(before)->describe_move(before, made);
}

char *move_line_describe_numbered(MoveLine line, guint move)
{
    g_autofree char *words = move_line_describe(line, move);
    if (is_conclusion(line, move))
        return g_steal_pointer(&words);
    if (is_plan(line))
        return position_puzzle(move_line_position(line, 0))
            ->and_or.number_round(move_line_rounds_begun(line, move),
                                  move_line_numbered_rounds(line), words);
    g_autofree char *number = report_count(move);
    g_autofree char *length = report_count(length_of(line));
    /* Translators: as "Move 13 of 27: Tile 6 right". */
    return g_strdup_printf(_("Move %s of %s: %s"), number, length, words);
}
