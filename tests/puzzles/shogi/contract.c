/* What the shared tests need to know about 5×5 shogi. */
#include "contract/contract.h"

#define OPENING "rbsgk/4p/5/P4/KGSBR b - 1"
#define KINGS_THERE_AND_BACK " 5e4d 1a2b 4d5e 2b1a"

static const SampleDocument samples[] = {
    {
        .file = "shogi/format-1/shogi.edagari",
        .position = {OPENING " moves 1e1b 1a1b P*3c", "evaluation=material"},
        .strategy = "alphabeta",
        .search_settings = "depth=3",
    },
    {0},
};

static const InputLimit number_limits[] = {
    {"4k/5/5/5/K4 b - 65535", "4k/5/5/5/K4 b - 65536", "more than 65535"},
    {"4k/5/5/5/K4 b 2P 1", "4k/5/5/5/K4 b 3P 1", "The set has two"},
    {0},
};

/* Games lost by mate and by repetition, hands that look like a move, and each fault of editing. */
static const PositionSpec awkward_positions[] = {
    {.text = "4k/4G/4P/5/K4 w rb 1"},
    {.text = OPENING " moves" KINGS_THERE_AND_BACK KINGS_THERE_AND_BACK KINGS_THERE_AND_BACK},
    {.text = "4k/5/5/5/K4 w R2b 40", .settings = "evaluation=material"},
    {.text = "4k/5/P4/P4/K4 b - 1"},
    {.text = "P3k/5/5/5/K4 b - 1"},
    {.text = "4k/5/5/5/K3R b - 1"},
    {0},
};

static const char *const verdicts[] = {"Sente wins", "Gote wins", NULL};

/* These have the most moves. */
static const PositionSpec hard_positions[] = {{.text = "4k/5/5/5/K4 b RBGSPrbgsp 1"}, {0}};

const Contract shogi_contract = {
    .description =
        {
            .position = {.text = "4k/5/2+S2/5/K4 w G 1"},
            .english = "Sente: promoted silver on 3c, king on 5e. In hand: gold. Gote: king on 1a.",
            .japanese = "持ち駒: 金。",
        },
    .keys = {.edit = "s",
             .play = "Down Down Down Down Return Up Right Return",
             .announcement = "king on 4d"},
    .samples = samples,
    .usual = {.position.text = "1k1Sg/1gbp1/B3S/2PR+r/K4 w - 1", .explored = 50000},
    .tenfold = {.position.text = "r1s2/2kS1/rP3/P1B1b/KG3 b G 1", .explored = 500000},
    .number_limits = number_limits,
    .awkward_positions = awkward_positions,
    .export_position = {.text = "1B1s1/1g1Bk/P4/4P/Ks1rR b G 1"},
    .verdicts = verdicts,
    .hard_positions = hard_positions,
};
