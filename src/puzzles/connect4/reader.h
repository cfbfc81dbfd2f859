/* A list of moves or a picture of the rack, as people type, paste or save one. */
#pragma once

#include "puzzles/connect4/rules.h"

gboolean rack_read(const char *text, Rack *rack, ReadReport *report, GError **error);

/* Removes the score from a line of a batch, where a small number after the moves is always one. */
char *rack_trim_listed(const char *line);
