/* What the shared tests need to know about Connect Four. */
#include "contract/contract.h"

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
    .awkward_positions = awkward_positions,
    .export_position = {.text = "112233"},
    .verdicts = verdicts,
    .hard_positions = hard_positions,
};
