#include "puzzles/maze/formats/reader.h"

#include "puzzles/maze/rules.h"

Position *maze_import(G_GNUC_UNUSED const Position *current, const char *text,
                      const Setting *settings, G_GNUC_UNUSED GCancellable *cancellable,
                      G_GNUC_UNUSED GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    g_auto(GStrv) rows = g_strsplit_set(trimmed, "/\n", 0);
    g_autoptr(Terrain) terrain = terrain_new((guint)strlen(rows[0]), g_strv_length(rows), 1);
    MazeCell goals[MOST_GOALS];
    MazeSetup setup = {terrain, g_strcmp0(settings_lookup(settings, "moves"), "8") == 0 ? 8 : 4,
                       .goals = goals};
    for (guint y = 0; y < terrain->height; y++) {
        for (guint x = 0; x < terrain->width; x++) {
            MazeCell cell = terrain_cell(terrain, x, y);
            char c = rows[y][x];
            terrain_set(terrain, cell, c == '#' ? 0 : g_ascii_isdigit(c) ? (Ground)(c - '0') : 1);
            if (c == 'S')
                setup.start = cell;
            if (c == 'G')
                goals[setup.goal_count++] = cell;
        }
    }
    return maze_position_new(&setup);
}
