/* What the shared tests need to know about the counterfeit coin. */
#include "contract/contract.h"

#include "support/fixtures.h"

static const SampleDocument samples[] = {
    {
        .file = "coins/format-1/coins.edagari",
        .position = {"..LLLLLLL", "fake=lighter coin=4"},
        .strategy = "and-or",
    },
    {0},
};

static const InputLimit option_limits[] = {
    {"size=2", "size=1", "2 to 40"},
    {"size=40", "size=41", "2 to 40"},
    {"coin=40 size=40", "coin=41 size=40", "1 to 40"},
    {0},
};

static const CountLimit count_limits[] = {{40, {"", "?", ""}, "2 to 40 coins"}, {0}};

/* Coins on the pans are not part of a position's text, so saving puts them back on the table. */
static gboolean survives_saving(const Position *read, const Position *saved)
{
    const Notation *notation = &position_puzzle(saved)->notation;
    g_autofree char *text = notation->format(saved);
    g_autoptr(Position) emptied = notation->read(saved, text, NULL);
    assert_position(read, text);
    return position_equal(read, emptied);
}

const Contract coins_contract = {
    .description =
        {
            .position = {.text = "????"},
            .english = "Coins on the table: 1–4. What is known: 1–4 may be heavier or lighter.",
            .japanese = "台の上のコイン: 1–4。",
        },
    .keys = {.edit = "Return",
             .play = "<Shift>Left Page_Down <Shift>Right",
             .announcement = "Coin 2 to the right pan"},
    .samples = samples,
    .usual = {.position.settings = "size=12", .is_shuffled = TRUE},
    .tenfold = {.position.settings = "size=38", .is_shuffled = TRUE},
    .option_limits = option_limits,
    .count_limits = count_limits,
    .export_position = {.settings = "size=3"},
    .survives_saving = survives_saving,
};
