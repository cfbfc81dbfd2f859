/* Chooses the strategy and, for an informed strategy, the heuristic. */
#pragma once

#include "model/tab/setup.h"

#include <adwaita.h>

#define EDG_TYPE_STRATEGY_PICKER (edg_strategy_picker_get_type())
G_DECLARE_FINAL_TYPE(EdgStrategyPicker, edg_strategy_picker, EDG, STRATEGY_PICKER, AdwBin)

void edg_strategy_picker_bind(EdgStrategyPicker *self, EdgSetup *setup);
/* In a narrow window the strategies are listed in one column. */
void edg_strategy_picker_set_narrow(EdgStrategyPicker *self, gboolean narrow);
/* For a bar with no room for the heuristic, when the pane offers it too. Bind the picker first. */
void edg_strategy_picker_omit_heuristic(EdgStrategyPicker *self, gboolean omits);
