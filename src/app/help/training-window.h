/* The window in which one watches a game's trainer learn the pieces' values from zero. */
#pragma once

#include "puzzle/game/game-info.h"
#include "puzzle/puzzle.h"

#include <gtk/gtk.h>

/* Returns NULL unless the puzzle is a game that learns its weights. */
const Trainer *puzzle_trainer(const Puzzle *puzzle);

/* Closing the window, or the one that holds `owner`, stops the training. */
void training_window_show(GtkWidget *owner, const Trainer *trainer);
