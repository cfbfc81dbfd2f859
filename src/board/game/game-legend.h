/* The words that go with a game's board: whose turn it is, and what the values of the moves mean.
 */
#pragma once

#include "board/game/game-layout.h"
#include "board/game/game-painter.h"

/* The sentence that explains the values on the board, or NULL if there are none. */
char *game_legend_sentence(const Scene *scene);

void draw_game_legend(const GamePainter *painter, const GameLayout *layout);
