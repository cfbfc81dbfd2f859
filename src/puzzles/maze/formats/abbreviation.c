#include "puzzles/maze/formats/abbreviation.h"

#include "puzzles/maze/rules.h"

#define DIGEST_DIGITS 24

/* The processor works on the lanes side by side. SHA-256 would take a whole frame for the cells. */
enum { LANES = 4, BLOCK = LANES * sizeof(guint64) };

gsize maze_measure(const Position *position)
{
    const Terrain *terrain = maze_rules(position)->terrain;
    return (gsize)terrain->width * terrain->height;
}

/* This is the round of xxHash64. */
static inline guint64 mix(guint64 lane, const Ground *cells)
{
    guint64 word = 0;
    memcpy(&word, cells, sizeof word);
    lane += GUINT64_FROM_LE(word) * 0xC2B2AE3D27D4EB4FU;
    return (lane << 31 | lane >> 33) * 0x9E3779B185EBCA87U;
}

static inline void mix_block(guint64 *lanes, const Ground *cells)
{
    for (gsize lane = 0; lane < LANES; lane++)
        lanes[lane] = mix(lanes[lane], cells + lane * sizeof *lanes);
}

static void append_cells(GString *text, const Terrain *terrain)
{
    guint64 lanes[LANES] = {1, 2, 3, 4};
    for (guint y = 0; y < terrain->height; y++) {
        const Ground *row = &terrain->cells[terrain_cell(terrain, 0, y)];
        Ground rest[BLOCK] = {0};
        guint x = 0;
        for (; x + BLOCK <= terrain->width; x += BLOCK)
            mix_block(lanes, row + x);
        memcpy(rest, row + x, terrain->width - x);
        mix_block(lanes, rest);
    }
    for (guint lane = 0; lane < LANES; lane++)
        g_string_append_printf(text, "%" G_GUINT64_FORMAT " ", lanes[lane]);
}

static void append_place(GString *text, const Terrain *terrain, MazeCell cell)
{
    g_string_append_printf(text, "%u,%u ", terrain_x(terrain, cell), terrain_y(terrain, cell));
}

char *maze_abbreviate(const Position *position)
{
    MazeSetup maze = maze_setup_of(position);
    g_autoptr(GString) text = g_string_new(NULL);

    append_cells(text, maze.terrain);
    g_string_append_printf(text, "moves=%u ", maze.directions);
    append_place(text, maze.terrain, maze.start);
    for (guint i = 0; i < maze.goal_count; i++)
        append_place(text, maze.terrain, maze.goals[i]);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    return g_strdup_printf("%u×%u %.*s", maze.terrain->width, maze.terrain->height, DIGEST_DIGITS,
                           digest);
}
