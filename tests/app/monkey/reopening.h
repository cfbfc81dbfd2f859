/* Closes and opens the window, and checks that the session brings every tab back as it was. */
#pragma once

#include "monkey.h"

void open_window(Monkey *monkey);
void close_window(Monkey *monkey);

/* A tab is checked when it is next shown. This shows those that have not been. */
void show_unchecked_tabs(Monkey *monkey);
