/* The answers to a question of Practice, with the score. It is hidden while Practice is off. */
#pragma once

#include "board/board.h"
#include "model/run/run.h"

#include <adwaita.h>

#define EDG_TYPE_PRACTICE_BAR (edg_practice_bar_get_type())
G_DECLARE_FINAL_TYPE(EdgPracticeBar, edg_practice_bar, EDG, PRACTICE_BAR, GtkBox)

void edg_practice_bar_bind(EdgPracticeBar *self, EdgRun *run, const Board *board);
