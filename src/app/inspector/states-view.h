#pragma once

#include "app/inspector/views.h"

/* The scope that the view shows. It is narrower than the set-up's if that has too many states. */
StateScope edg_states_view_scope(EdgStatesView *self);
