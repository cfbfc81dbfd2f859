/* One of the nodes that Practice offers, as a button with its picture. */
#pragma once

#include "board/board.h"
#include "study/practice/question.h"

#include <gtk/gtk.h>

GtkWidget *candidate_button_new(const Board *board, const Recording *recording,
                                const Candidate *candidate);
