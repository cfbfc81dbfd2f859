#pragma once

#include "puzzles/connect4/rules.h"

gboolean rack_read(const char *text, Rack *rack, GError **error);
