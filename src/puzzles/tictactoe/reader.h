#pragma once

#include "puzzles/tictactoe/rules.h"

/* It reads any nine squares, whether or not a game can come to them. */
gboolean noughts_read(const char *text, Noughts *noughts, GError **error);
