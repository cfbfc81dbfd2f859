/* What the shared tests need to know about Connect Four. */
#include "contract/contract.h"

#include "support/fixtures.h"

static const SampleDocument samples[] = {
    {
        .file = "connect4/format-1/connect4.edagari",
        .position = {.text = "4453"},
        .strategy = "auto",
    },
    {0},
};

/* The game is over. */
static const PositionSpec awkward_positions[] = {{.text = "1212121"}, {0}};

static const char *const verdicts[] = {"Red wins", "Yellow wins", NULL};

/* The empty board takes the longest to solve. */
static const PositionSpec hard_positions[] = {{.text = ""}, {0}};

/* A shuffled game without its last six discs. Random moves would leave a win in one. */
static Position *make_tenfold(GRand *random)
{
    const Puzzle *puzzle = puzzle_find("connect4");
    g_autoptr(Position) empty = position_of(puzzle, "", NULL, NULL);
    g_autoptr(Position) shuffled = puzzle->shuffle(empty, random);
    g_autofree char *moves = puzzle->notation.format(shuffled);
    moves[strlen(moves) - 6] = '\0';
    return position_of(puzzle, moves, NULL, NULL);
}

const Contract connect4_contract = {
    .description =
        {
            .position = {.text = "445"},
            .english =
                "Column 4, from the bottom: Red, Yellow. Column 5, from the bottom: Red. Yellow to move.",
            .japanese = "赤、黄。",
        },
    .keys = {.edit = "Down", .play = "Down", .announcement = "Yellow"},
    .samples = samples,
    .usual = {.position.text = "", .is_shuffled = TRUE, .explored = 50000},
    .tenfold = {.make = make_tenfold, .explored = 500000},
    .awkward_positions = awkward_positions,
    .export_position = {.text = "112233"},
    .verdicts = verdicts,
    .hard_positions = hard_positions,
};
