/* A maze as rows of characters, for the tests of its board. */
#pragma once

#include "puzzles/maze/rules.h"

static inline char *maze_picture(const Position *position)
{
    const MazeRules *rules = maze_rules(position);
    GString *text = g_string_new(NULL);
    for (guint y = 0; y < rules->terrain->height; y++) {
        g_string_append(text, y > 0 ? "/" : "");
        for (guint x = 0; x < rules->terrain->width; x++) {
            MazeCell cell = terrain_cell(rules->terrain, x, y);
            char marker = cell == maze_cell_in(position->state) ? 'S' : 'G';
            gboolean is_marked = marker == 'S' || maze_is_goal(rules, cell);
            g_string_append_c(text, is_marked ? marker : "#.23456789"[rules->terrain->cells[cell]]);
        }
    }
    return g_string_free(text, FALSE);
}

#define assert_maze(position, text)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *pictured = maze_picture(position);                                        \
        g_assert_cmpstr(pictured, ==, text);                                                       \
    }                                                                                              \
    G_STMT_END
