#include "puzzles/langford/board/board.h"

#include "puzzles/langford/board/slots.h"
#include "search/constraints.h"

static gboolean is_consistent(const Position *position)
{
    return position_problem(position)->constraints->is_consistent(position->instance,
                                                                  position->state);
}

/* The search's candidate with the least number from `least` on; 0 if there is none. */
static Move candidate_from(const Position *position, guint least)
{
    Move moves[MOST_PAIRS];
    guint count = position_problem(position)->constraints->candidates(position->instance,
                                                                      position->state, moves);
    for (guint i = 0; i < count; i++)
        if (langford_move_card(moves[i]) >= least)
            return moves[i];
    return 0;
}

/* If the last pair made the row inconsistent, it was rejected, and this one replaces it. */
static Position *with_number(const Scene *scene, guint card)
{
    g_autoptr(Position) parent = scene_before_last_move(scene);
    const Position *base =
        scene->taking_back || (!is_consistent(scene->to) && is_consistent(parent)) ? parent
                                                                                   : scene->to;
    Move move = candidate_from(base, card);
    return langford_move_card(move) == card ? position_after_any(base, move) : NULL;
}

/* Goes back to that slot, and tries the number after the one that it has. */
static Position *with_next_number(const Scene *scene, guint slot)
{
    guint kept = 0;
    while (kept < scene->trail_length && langford_move_pair(scene->trail[kept]).left < slot)
        kept++;
    g_autoptr(Position) base = position_along(scene->origin, scene->trail, kept);
    Move move = candidate_from(
        base, kept < scene->trail_length ? langford_move_card(scene->trail[kept]) + 1 : 1);
    return langford_move_pair(move).left == slot ? position_after_any(base, move) : NULL;
}

Position *langford_item_position(const Scene *scene, ItemId item)
{
    CardRow card_row = langford_card_row(scene->to);
    guint slot = item_slot(&card_row, item);
    return slot != 0 ? with_next_number(scene, slot)
                     : with_number(scene, item_tray_card(&card_row, item));
}
