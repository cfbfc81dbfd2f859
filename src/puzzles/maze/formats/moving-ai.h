/* The maps and scenarios of the Moving AI benchmarks. */
#pragma once

#include "puzzle/position.h"
#include "puzzles/maze/formats/sheet.h"

/* The text must be normalised. These two look only at its first line. */
gboolean moving_ai_is_map(const char *text);
gboolean moving_ai_is_scenario(const char *text);

gboolean moving_ai_read_map(MazeSheet *sheet, const char *text, GError **error);

/* Whether a line of a scenario file only gives its version. */
gboolean moving_ai_is_version(const char *line);
/* Gives the map with the start and the goal of a scenario row. They share one Terrain. */
Position *moving_ai_read_scenario(const Position *map, const char *row, GError **error);
