/* A board in plain, translated sentences, for someone who cannot see it. */
#pragma once

#include "board/board.h"

/* Adds a sentence, and a full stop unless it has one. An empty one adds nothing. */
void speech_say(GString *speech, const char *format, ...) G_GNUC_PRINTF(2, 3);

void speech_take(GString *speech, char *taken); /* Like speech_say(), and frees `taken`. */

/* Adds an entry to a list with commas. */
void speech_list(GString *list, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Describes the last move of the scene's trail, which must be legal. NULL if it has none. */
char *speech_latest_move(const Board *board, const Scene *scene);
