/* A list of moves or a picture of the rack, as people type, paste or save one. */
#pragma once

#include "puzzles/connect4/rules.h"

gboolean rack_read(const char *text, Rack *rack, GError **error);

/* In a list of positions, a small number after a run of moves is surely a score. */
char *rack_trim_listed(const char *line);
