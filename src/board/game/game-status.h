/* The status of a game: whose turn it is, or why it is nobody's. */
#pragma once

#include "board/board.h"

/* The position that the status and the evaluation describe. It is `to`, except while playback has
 * yet to finish the move. */
const Position *scene_described_position(const Scene *scene);

gboolean game_is_illegal(const Position *position);
/* Whether the position is neither finished nor illegal. */
gboolean game_in_progress(const Position *position);

/* Why no move can be made; NULL if the game goes on. */
char *game_refusal(const Position *position);

/* "X to move", "X has won", "It is a draw" or the rule that the position breaks. */
char *game_status_text(const Position *position);
