#include "puzzles/shogi/solver/repetition.h"

#include <string.h>

void key_stack_init(KeyStack *stack, const ShogiGame *game)
{
    ShogiPosition position = shogi_game_earlier(game, game->length);
    memset(stack->filter, 0, sizeof stack->filter);
    stack->length = 0;
    stack->root = game->length;
    for (guint i = 0; i < game->length; i++) {
        key_stack_push(stack, position.key, shogi_in_check(&position));
        shogi_make_move(&position, game->played[i].move);
    }
}

Repetition key_stack_scan(const KeyStack *stack, const ShogiPosition *position, gboolean in_check)
{
    Repetition repetition = {.occurrences = 1};
    gboolean always_checked[2] = {TRUE, TRUE};
    Player mover = other_player(position->to_move);

    for (guint i = stack->length; i-- > 0 && repetition.occurrences < LOSING_OCCURRENCE;) {
        always_checked[mover] &= in_check;
        if (stack->keys[i] == position->key) {
            repetition.occurrences++;
            repetition.within_path |= i >= stack->root;
            repetition.loser = repetition_loser(always_checked);
        }
        in_check = stack->in_check[i];
        mover = other_player(mover);
    }
    return repetition;
}
