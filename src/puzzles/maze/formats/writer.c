#include "puzzles/maze/formats/writer.h"

#include "puzzles/maze/rules.h"

#define LARGEST_DRAWN 100
#define MOST_GOALS_LISTED 8

static void append_cell(GString *text, const char *before, const Terrain *terrain, MazeCell cell)
{
    g_string_append_printf(text, "%s%u,%u", before, terrain_x(terrain, cell),
                           terrain_y(terrain, cell));
}

/* S and G stand for plain ground, so an end on costly ground is written as a word. */
static void mark_end(GString *text, const Terrain *terrain, MazeCell cell, char mark,
                     const char *word)
{
    char *symbol =
        &text->str[terrain_y(terrain, cell) * (terrain->width + 1) + terrain_x(terrain, cell)];
    if (*symbol == '.')
        *symbol = mark;
    else
        append_cell(text, word, terrain, cell);
}

static GString *format_rows(const Position *position, char separator)
{
    const MazeRules *rules = maze_rules(position);
    const Terrain *terrain = rules->terrain;
    guint width = terrain->width;
    GString *text = g_string_new(NULL);

    g_string_set_size(text, (gsize)(width + 1) * terrain->height);
    for (guint y = 0; y < terrain->height; y++) {
        const Ground *cells = &terrain->cells[terrain_cell(terrain, 0, y)];
        char *row = &text->str[(gsize)y * (width + 1)];
        for (guint x = 0; x < width; x++)
            row[x] = "#.23456789"[cells[x]];
        row[width] = separator;
    }
    g_string_truncate(text, text->len - 1);

    gsize end_of_rows = text->len;
    mark_end(text, terrain, maze_cell_in(position->state), 'S', " start=");
    for (guint i = 0; i < rules->goal_count; i++)
        mark_end(text, terrain, rules->goals[i], 'G', " goal=");
    if (rules->directions == MAZE_DIRECTIONS)
        g_string_append(text, " moves=8");
    if (separator == '\n' && text->len > end_of_rows)
        text->str[end_of_rows] = '\n';
    return text;
}

char *maze_format(const Position *position)
{
    return g_string_free(format_rows(position, '/'), FALSE);
}

char *maze_format_board(const Position *position)
{
    const MazeRules *rules = maze_rules(position);
    const Terrain *terrain = rules->terrain;
    if (MAX(terrain->width, terrain->height) <= LARGEST_DRAWN)
        return g_string_free(g_string_append_c(format_rows(position, '\n'), '\n'), FALSE);

    GString *text = g_string_new(NULL);
    g_string_printf(text, "%ux%u", terrain->width, terrain->height);
    append_cell(text, " start=", terrain, maze_cell_in(position->state));
    for (guint i = 0; i < MIN(rules->goal_count, MOST_GOALS_LISTED); i++)
        append_cell(text, " goal=", terrain, rules->goals[i]);
    g_string_append_printf(text, "%s moves=%u\n",
                           rules->goal_count > MOST_GOALS_LISTED ? " ..." : "", rules->directions);
    return g_string_free(text, FALSE);
}

char *maze_format_state(const Position *position)
{
    GString *text = g_string_new(NULL);
    append_cell(text, "", maze_rules(position)->terrain, maze_cell_in(position->state));
    return g_string_free(text, FALSE);
}

char *maze_format_goals(const Position *position)
{
    const MazeRules *rules = maze_rules(position);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < rules->goal_count; i++)
        append_cell(text, i > 0 ? " " : "", rules->terrain, rules->goals[i]);
    return g_string_free(text, FALSE);
}

char *maze_format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    static const char *const names[MAZE_DIRECTIONS] = {"U", "R", "D", "L", "UR", "DR", "DL", "UL"};
    return g_strdup(names[move]);
}
