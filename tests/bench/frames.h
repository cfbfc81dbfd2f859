/* Watching the window paint. */
#pragma once

#include "support/window-driver.h"

/* Lets transitions end and fonts load. */
void let_settle(void);

/* Frames a second, over a few seconds. */
double watch_frame_rate(const WindowDriver *driver);
