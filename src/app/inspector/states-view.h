#pragma once

#include "app/inspector/views.h"

/* The scope that the view shows. It is narrower than the set-up's if that has too many states. */
StateScope edg_states_view_scope(EdgStatesView *self);

/* Makes the view show the states that the set-up chooses, with the controls to choose them. */
void edg_states_view_bind(EdgStatesView *self, EdgSetup *setup);
