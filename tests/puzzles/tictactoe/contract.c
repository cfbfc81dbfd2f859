/* What the shared tests need to know about tic-tac-toe. */
#include "contract/contract.h"

static const SampleDocument samples[] = {
    {
        .file = "tictactoe/format-1/tictactoe.edagari",
        .position = {.text = "X.O......"},
        .strategy = "minimax",
        .search_settings = "depth=2",
    },
    {0},
};

/* A game that is over, and one that O began. */
static const PositionSpec awkward_positions[] = {
    {.text = "XXXOO...."}, {.text = "OX....... first=O"}, {0}};

static const char *const verdicts[] = {"X wins", "centre", "middle left", NULL};

const Contract tictactoe_contract = {
    .description =
        {
            .position = {.text = "X../.O./..X"},
            .english = "X: top left, bottom right. O: centre. O to move.",
            .japanese = "X: 左上、右下。",
        },
    .keys = {.edit = "Return", .play = "Return", .announcement = "O"},
    .samples = samples,
    .usual = {.position.text = ".........", .random_moves = 2},
    .tenfold = {.position.text = ".........", .random_moves = 1},
    .awkward_positions = awkward_positions,
    .export_position = {.text = "XOX.OX..."},
    .verdicts = verdicts,
};
