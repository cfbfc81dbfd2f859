#include "puzzles/maze/solver/bit-grid.h"

#include "search/system/headroom.h"

/* Lines of bits, each a whole number of words long. Their number is a multiple of 64. */
typedef struct {
    guint64 *words;
    gsize line_words;
    gsize length;
} Lines;

/* Gathers a bit from each of eight cells. Adding 127 to an open cell sets its top bit. */
static guint64 open_bits(const Ground *cells)
{
    guint64 bytes = 0;
    memcpy(&bytes, cells, sizeof bytes);
    bytes = (GUINT64_FROM_LE(bytes) + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080;
    return bytes * 0x0002040810204081 >> 56;
}

static void read_walls(const Terrain *terrain, Lines rows)
{
    memset(rows.words, 0xff, rows.length * sizeof(guint64));
    for (gsize y = 1; y <= terrain->height; y++) {
        const Ground *cells = &terrain->cells[y * terrain->stride];
        guint64 *row = &rows.words[y * rows.line_words];
        guint x = 0;
        for (; x + 8 <= terrain->stride; x += 8)
            row[x / 64] ^= open_bits(&cells[x]) << x % 64;
        for (; x < terrain->stride; x++)
            row[x / 64] ^= (guint64)(cells[x] != GROUND_WALL) << x % 64;
    }
}

/* Swaps the two off-diagonal quarters of the block, then those of each quarter, and so on. */
static void transpose_block(guint64 block[64])
{
    guint64 mask = 0xffffffff;
    for (guint half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (guint first = 0; first < 64; first += 2 * half) {
            for (guint i = first; i < first + half; i++) {
                guint64 difference = (block[i] >> half ^ block[i + half]) & mask;
                block[i] ^= difference << half;
                block[i + half] ^= difference;
            }
        }
    }
}

static void transpose(Lines rows, Lines columns)
{
    for (gsize down = 0; down < columns.line_words; down++) {
        for (gsize across = 0; across < rows.line_words; across++) {
            guint64 block[64];
            for (gsize i = 0; i < 64; i++)
                block[i] = rows.words[(64 * down + i) * rows.line_words + across];
            transpose_block(block);
            for (gsize i = 0; i < 64; i++)
                columns.words[(64 * across + i) * columns.line_words + down] = block[i];
        }
    }
}

static void reverse(Lines from, Lines to)
{
    for (gsize i = 0; i < from.length; i++) {
        guint64 word = GUINT64_SWAP_LE_BE(from.words[i]);
        word = (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
        word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
        word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
        to.words[from.length - 1 - i] = word;
    }
}

/* The open cells that come just after a wall. */
static guint64 wall_ends(const guint64 *walls, gsize i)
{
    return ~walls[i] & (walls[i] << 1 | (i > 0 ? walls[i - 1] >> 63 : 0));
}

/* This is forced_directions() for 64 cells at once: a wall ends on the line to either side. */
static void mark_forced(Lines walls, guint64 *forced)
{
    for (gsize i = walls.line_words; i < walls.length - walls.line_words; i++)
        forced[i] = wall_ends(walls.words, i - walls.line_words) |
                    wall_ends(walls.words, i + walls.line_words);
}

static BitGrid *bit_grid_new(const Terrain *terrain)
{
    gsize row_words = (terrain->stride + 63) / 64, column_words = (terrain->height + 2 + 63) / 64;
    gsize length = 64 * row_words * column_words;
    gsize plane_words = STRAIGHT_DIRECTIONS * length + 1; /* A read may pass the last cell. */
    gsize bytes = sizeof(BitGrid) + 2 * plane_words * sizeof(guint64);
    if (bytes >= HEADROOM_STEP && !headroom_allows(bytes))
        return NULL;

    BitGrid *grid = g_atomic_rc_box_alloc0(bytes);
    Lines lines[STRAIGHT_DIRECTIONS];
    for (guint direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
        MazeOffset step = maze_offsets[direction];
        gsize line_words = step.x != 0 ? row_words : column_words;
        int sign = step.x + step.y, next_line = sign * 64 * (int)line_words;
        gsize origin = sign > 0 ? 64 * length * direction : 64 * length * (direction + 1) - 1;
        lines[direction] = (Lines){&grid->words[direction * length], line_words, length};
        grid->axes[direction] =
            (BitAxes){(int)origin, step.x != 0 ? sign : next_line, step.x != 0 ? next_line : sign};
    }
    read_walls(terrain, lines[GO_RIGHT]);
    transpose(lines[GO_RIGHT], lines[GO_DOWN]);
    reverse(lines[GO_RIGHT], lines[GO_LEFT]);
    reverse(lines[GO_DOWN], lines[GO_UP]);
    for (guint direction = 0; direction < STRAIGHT_DIRECTIONS; direction++)
        mark_forced(lines[direction], lines[direction].words + plane_words);
    for (gsize i = 0; i < 2 * plane_words; i++)
        grid->words[i] = GUINT64_TO_LE(grid->words[i]);

    grid->plane_bytes = plane_words * sizeof(guint64);
    grid->walls = (const guint8 *)grid->words;
    grid->forced = grid->walls + grid->plane_bytes;
    return grid;
}

BitGrid *bit_grid_of(const Terrain *terrain)
{
    BitGrid *grid = terrain_find_derived(terrain);
    if (grid == NULL && (grid = bit_grid_new(terrain)) != NULL)
        terrain_keep_derived(terrain, grid);
    return grid;
}

void bit_grid_unref(BitGrid *grid)
{
    g_atomic_rc_box_release(grid);
}
