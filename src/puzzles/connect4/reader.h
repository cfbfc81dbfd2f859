/* A list of moves or a picture of the rack, as people type, paste or save one. */
#pragma once

#include "puzzles/connect4/rules.h"

gboolean rack_read(const char *text, Rack *rack, GError **error);
