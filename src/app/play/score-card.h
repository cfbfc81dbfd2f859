/* The score of a play-through: the moves against the fewest, the time and the personal best. */
#pragma once

#include "model/tab/tab.h"

#include <gtk/gtk.h>

#define EDG_TYPE_SCORE_CARD (edg_score_card_get_type())
G_DECLARE_FINAL_TYPE(EdgScoreCard, edg_score_card, EDG, SCORE_CARD, GtkWidget)

void edg_score_card_bind(EdgScoreCard *self, EdgTab *tab);
