/* A board is rotated or reflected so that it is no wider than it is high, and so that the blank's
 * goal cell comes as early as it can. Boards that are then alike share their tables. */
#include "puzzles/sliding/solver/patterns/partitions.h"

enum { SIZES = 2 };
enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, SYMMETRIES = 8 };

/* A map has a word for each row, and in it a letter for the pattern of each cell's tile, in a goal
 * whose blank is first. A square board needs no second map, since the first also serves for its
 * mirror image. */
typedef struct {
    BoardSize board;
    const char *maps[SIZES][PARTITIONS];
} Maps;

static const Maps all_maps[] = {
    {{2, 5}, {{".a aa ab bb bb"}}},
    {{2, 6}, {{".a aa aa bb bb bb"}}},
    {{2, 7}, {{".c aa aa aa bb bb bb", ".a aa aa ab bb bb bc"}}},
    {{2, 8},
     {{".c cc aa aa aa bb bb bb", ".a aa aa ab bb bb bc cc"},
      {".c aa aa aa ab bb bb bb", ".a aa aa aa bb bb bb bc"}}},
    {{3, 4}, {{".aa aaa bbb bbb"}}},
    {{3, 5},
     {{".cc aaa aaa bbb bbb", ".aa aaa abb bbb bcc"},
      {".aa aaa aab bbb bbb", ".aa aaa baa bbb bbb"}}},
    {{4, 4}, {{".bbb bbba ccca ccca"}, {".aaa aaaa bbbb bbbb"}}},
    {{4, 5},
     {{".aaa daaa bbcc bbcc bbcc", ".abb aabb aabb cccd cccd"},
      {".aaa aaaa bbcc bbcc bbcc", ".abb aabb aabb cccd cccd"}}},
    {{5, 5}, {{".aabb aaabb ceeeb cceed ccddd"}, {".abbb aabbb aaacc dddcc dddcc"}}},
};

static BoardSize upright(const SlidingRules *rules)
{
    return (BoardSize){(guint8)MIN(rules->goal.width, rules->goal.height),
                       (guint8)MAX(rules->goal.width, rules->goal.height)};
}

static const Maps *maps_of(const SlidingRules *rules)
{
    for (gsize i = 0; i < G_N_ELEMENTS(all_maps); i++)
        if (board_size_equal(all_maps[i].board, upright(rules)))
            return &all_maps[i];
    return NULL;
}

gboolean partitions_exist(const SlidingRules *rules)
{
    return maps_of(rules) != NULL;
}

static gboolean makes_upright(const SlidingRules *rules, guint symmetry)
{
    return (symmetry & TRANSPOSES ? rules->goal.height : rules->goal.width) == upright(rules).width;
}

static guint8 cell_under(const SlidingRules *rules, guint symmetry, guint cell)
{
    guint width = rules->goal.width, height = rules->goal.height;
    guint row = symmetry & FLIPS_ROWS ? height - 1 - cell / width : cell / width;
    guint column = symmetry & FLIPS_COLUMNS ? width - 1 - cell % width : cell % width;
    return (guint8)(symmetry & TRANSPOSES ? column * height + row : row * width + column);
}

/* Returns the blank's goal cell under both. They are the same if the goal has no mirror image. */
static guint choose_symmetries(const SlidingRules *rules, guint symmetries[PARTITIONS])
{
    guint earliest = MOST_CELLS;
    for (guint symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        guint blank = cell_under(rules, symmetry, rules->goal_cell[BLANK]);
        if (!makes_upright(rules, symmetry) || blank > earliest)
            continue;
        if (blank < earliest)
            symmetries[0] = symmetry;
        symmetries[1] = symmetry;
        earliest = blank;
    }
    return earliest;
}

/* The blank slides right and then down to its goal cell, which keeps the patterns compact. */
static void read_map(const char *map, BoardSize board, guint blank, Partition *partition)
{
    char letters[MOST_CELLS] = {0};
    for (guint cell = 0; cell < board_cells(board); cell++)
        letters[cell] = map[cell + cell / board.width];
    for (guint cell = 0, next; cell != blank; cell = next) {
        next = cell + (cell < blank % board.width ? 1 : board.width);
        letters[cell] = letters[next];
    }

    for (guint cell = 0; cell < board_cells(board); cell++) {
        if (cell == blank)
            continue;
        guint index = (guint)(letters[cell] - 'a');
        partition->patterns[index].cells |= 1U << cell;
        partition->count = MAX(partition->count, index + 1);
    }
    for (guint i = 0; i < partition->count; i++)
        partition->patterns[i] = pattern_of(board, partition->patterns[i].cells, blank);
}

Tables partitions_choose(const SlidingRules *rules, Tables size, Partition partitions[PARTITIONS])
{
    const Maps *known = maps_of(rules);
    Tables chosen = known->maps[size][0] != NULL ? size : TABLES_SMALL;
    const char *const *maps = known->maps[chosen];
    guint symmetries[PARTITIONS] = {0};
    guint blank = choose_symmetries(rules, symmetries);

    for (guint i = 0; i < PARTITIONS; i++) {
        partitions[i] = (Partition){0};
        read_map(maps[i] != NULL ? maps[i] : maps[0], known->board, blank, &partitions[i]);
        for (guint cell = 0; cell < rules->cells; cell++)
            partitions[i].cell_in[cell] = cell_under(rules, symmetries[i], cell);
    }
    return chosen;
}

void partitions_clear(Partition partitions[PARTITIONS])
{
    for (Partition *partition = partitions; partition < partitions + PARTITIONS; partition++)
        for (guint i = 0; i < partition->count; i++)
            g_clear_pointer(&partition->tables[i], pattern_table_unref);
}
