#include "puzzles/maze/formats/writer.h"

#include "puzzles/maze/rules.h"

static char *format_rows(const Position *position, char separator)
{
    const MazeRules *rules = maze_rules(position);
    GString *text = g_string_new(NULL);
    for (guint y = 0; y < rules->terrain->height; y++) {
        for (guint x = 0; x < rules->terrain->width; x++) {
            MazeCell cell = terrain_cell(rules->terrain, x, y);
            g_string_append_c(text, cell == maze_cell_in(position->state) ? 'S'
                                    : maze_is_goal(rules, cell)
                                        ? 'G'
                                        : "#.23456789"[rules->terrain->cells[cell]]);
        }
        if (y + 1 < rules->terrain->height || separator == '\n')
            g_string_append_c(text, separator);
    }
    return g_string_free(text, FALSE);
}

char *maze_format(const Position *position)
{
    return format_rows(position, '/');
}

char *maze_format_board(const Position *position)
{
    return format_rows(position, '\n');
}
