/* What the shared tests need to know about the three river crossings. */
#include "contract/contract.h"

static const SampleDocument missionaries_samples[] = {
    {
        .file = "river/format-1/missionaries.edagari",
        .position = {"4,2,1", "missionaries=4 cannibals=4 boat=3"},
        .strategy = "dfs",
        .search_settings = "find=all repeats=path",
    },
    {0},
};

static const InputLimit missionaries_option_limits[] = {
    {"missionaries=1 cannibals=1", "missionaries=0", "1 to 20"},
    {"missionaries=20", "missionaries=21", "1 to 20"},
    {"cannibals=20", "cannibals=21", "1 to 20"},
    {"boat=1", "boat=0", "1 to 6"},
    {"boat=6", "boat=7", "1 to 6"},
    {0},
};

static const InputLimit missionaries_number_limits[] = {{"20 20 1", "21 20 1", "at most 20"}, {0}};

/* The missionary on the start bank is outnumbered. */
static const PositionSpec missionaries_awkward_positions[] = {{.text = "1,3,1"}, {0}};

/* Many people and a small boat make the solution long. */
static const PositionSpec missionaries_hard_positions[] = {
    {.settings = "missionaries=20 cannibals=19 boat=2"},
    {0},
};

const Contract missionaries_contract = {
    .description =
        {
            .position = {.text = "3,1,0"},
            .english =
                "Start bank: 3 missionaries and 1 cannibal. Far bank: 2 cannibals. The boat is at the far bank.",
            .japanese = "舟は向こう岸にあります。",
        },
    .keys = {.edit = "Return",
             .play = "Page_Up Page_Up Page_Up Return <Shift>Right",
             .announcement = "1 cannibal"},
    .samples = missionaries_samples,
    .usual = {.position.settings = "missionaries=5 cannibals=4", .random_moves = 2},
    .tenfold = {.position.settings = "missionaries=20 cannibals=15 boat=3", .random_moves = 2},
    .option_limits = missionaries_option_limits,
    .export_heading = "Boat of 2",
    .number_limits = missionaries_number_limits,
    .awkward_positions = missionaries_awkward_positions,
    .hard_positions = missionaries_hard_positions,
};

static const SampleDocument couples_samples[] = {
    {
        .file = "river/format-1/couples.edagari",
        .position = {"H1 W1 H2 W2 boat", "couples=3 boat=2 rowers=anyone"},
        .strategy = "iddfs",
    },
    {0},
};

static const InputLimit couples_option_limits[] = {
    {"couples=1", "couples=0", "1 to 6"},
    {"couples=6", "couples=7", "1 to 6"},
    {"boat=6", "boat=7", "1 to 6"},
    {0},
};

const Contract couples_contract = {
    .description =
        {
            .position = {.settings = "couples=3"},
            .english =
                "Start bank: couples 1, 2 and 3. Far bank: nobody. The boat is at the start bank.",
            .japanese = "向こう岸: 誰もいません。",
        },
    .keys = {.edit = "Return",
             .play = "Return Page_Down Return <Shift>Right",
             .announcement = "usband 1"},
    .samples = couples_samples,
    .usual = {.position.settings = "couples=3 rowers=anyone", .random_moves = 2},
    .tenfold = {.position.settings = "couples=6 boat=4 rowers=anyone", .random_moves = 2},
    .option_limits = couples_option_limits,
    .export_heading = "Boat of 2",
};

static const SampleDocument farmer_samples[] = {
    {
        .file = "river/format-1/farmer.edagari",
        .position = {"farmer goat", "boat=3"},
        .strategy = "auto",
        .search_settings = "node-limit=5000",
    },
    {0},
};

static const InputLimit farmer_option_limits[] = {
    {"boat=1", "boat=0", "1 to 4"},
    {"boat=4", "boat=5", "1 to 4"},
    {0},
};

/* The wolf is alone with the goat. */
static const PositionSpec farmer_awkward_positions[] = {{.text = "wolf goat"}, {0}};

const Contract farmer_contract = {
    .description =
        {
            .english =
                "Start bank: the farmer, the wolf, the goat and the cabbage. Far bank: nobody. The boat is at the start bank.",
            .japanese = "舟は出発の岸にあります。",
        },
    .keys = {.edit = "Return",
             .play = "Return Page_Down Page_Down Return <Shift>Right",
             .announcement = "takes the goat across"},
    .samples = farmer_samples,
    .usual = {.position.settings = "boat=2", .is_shuffled = TRUE},
    .tenfold = {.position.settings = "boat=3", .is_shuffled = TRUE}, /* Only its moves can grow. */
    .option_limits = farmer_option_limits,
    .export_heading = "Boat of 2",
    .awkward_positions = farmer_awkward_positions,
};
