/* The two ways to write a position. */
#pragma once

#include "puzzles/river/scanner.h"

/* How many missionaries and cannibals are on the start bank, and the boat: "3,3,1". */
gboolean river_read_counts(const char *text, ParsedPosition *parsed, GError **error);

/* Who is on the start bank, by name: "H1 W1 boat". After a bar, the far bank may follow. */
typedef struct {
    Party start;
    Party far;
    gboolean has_far_bank;
    gboolean places_boat;
    gboolean boat_at_start;
} NameList;

/* Reads the figure at `*next` and steps past it, or refuses what stands there. */
typedef gboolean (*FigureReader)(const GArray *tokens, guint *next, guint *figure, GError **error);

gboolean name_list_read(const GArray *tokens, FigureReader read_figure, NameList *list,
                        GError **error);

/* If the list has both banks, it must name everyone. */
gboolean name_list_check_complete(const NameList *list, guint figure_count, GError **error);
