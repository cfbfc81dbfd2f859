/* The board in words, for a screen reader and for the line above it. */
#pragma once

#include "board/board.h"

char *shogi_describe_item(const Scene *scene, ItemId item);
void shogi_describe_position(const Scene *scene, GString *speech);

/* Tells of a check, a repetition or why the game has ended. NULL if there is nothing to tell. */
char *shogi_remark(const Position *position);
