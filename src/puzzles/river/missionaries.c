/* Missionaries and Cannibals. */
#include "puzzles/river/options.h"
#include "puzzles/river/reader.h"
#include "puzzles/river/river.h"
#include "puzzles/river/wording.h"

#include <glib/gi18n.h>

enum { MISSIONARIES, CANNIBALS }; /* The indexes of `kinds`. */

static void add_figures(RiverRules *rules)
{
    river_add_kind(rules, (Figure){ROLE_MISSIONARY, 0}, rules->setup.value[SETUP_MISSIONARIES],
                   TRUE);
    river_add_kind(rules, (Figure){ROLE_CANNIBAL, 0}, rules->setup.value[SETUP_CANNIBALS], TRUE);
}

static guint count(const RiverRules *rules, Party party, guint kind)
{
    return party_size(party & rules->kinds[kind]);
}

static Party harmed(const RiverRules *rules, Party together)
{
    gboolean outnumbered = count(rules, together, CANNIBALS) > count(rules, together, MISSIONARIES);
    return outnumbered ? together & rules->kinds[MISSIONARIES] : 0;
}

static char *name(const RiverRules *rules, Party party)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint missionaries = count(rules, party, MISSIONARIES);
    guint cannibals = count(rules, party, CANNIBALS);

    if (missionaries > 0)
        g_ptr_array_add(names,
                        g_strdup_printf(ngettext("%u missionary", "%u missionaries", missionaries),
                                        missionaries));
    if (cannibals > 0)
        g_ptr_array_add(
            names, g_strdup_printf(ngettext("%u cannibal", "%u cannibals", cannibals), cannibals));
    return river_list(names, LIST_OF_NAMES);
}

static char *describe_harm(const RiverRules *rules, Party together)
{
    guint missionaries = count(rules, together, MISSIONARIES);
    return g_strdup_printf(ngettext("%u cannibals would outnumber %u missionary.",
                                    "%u cannibals would outnumber %u missionaries.", missionaries),
                           count(rules, together, CANNIBALS), missionaries);
}

static const RuleSet rule_set = {
    .puzzle = &missionaries_puzzle,
    .usual = {{[SETUP_MISSIONARIES] = 3, [SETUP_CANNIBALS] = 3, [SETUP_BOAT] = 2}},
    .rule = N_("Never let cannibals outnumber missionaries."),
    .add_figures = add_figures,
    .harmed = harmed,
    .read = river_read_counts,
    .name = name,
    .describe_harm = describe_harm,
};

static Position *create(const char *text, const Setting *settings, GError **error)
{
    return river_create(&rule_set, text, settings, error);
}

static char *format(const Position *position)
{
    const RiverRules *rules = river_rules(position);
    Party state = river_state(position);
    return g_strdup_printf("%u,%u,%d", count(rules, state, MISSIONARIES),
                           count(rules, state, CANNIBALS), boat_is_at_start(state));
}

DEFINE_NUMERIC_OPTION(missionaries, SETUP_MISSIONARIES, river_option, river_with_option)
DEFINE_NUMERIC_OPTION(cannibals, SETUP_CANNIBALS, river_option, river_with_option)
DEFINE_NUMERIC_OPTION(boat, SETUP_BOAT, river_option, river_with_option)

static const PuzzleOption options[] = {
    {
        .id = "missionaries",
        .title = N_("Number of missionaries"),
        .help = N_("How many missionaries, from 1 to 20"),
        NUMBER_OPTION(1, MOST_OF_A_KIND),
        .get = get_missionaries,
        .set = set_missionaries,
    },
    {
        .id = "cannibals",
        .title = N_("Number of cannibals"),
        .help = N_("How many cannibals, from 1 to 20"),
        NUMBER_OPTION(1, MOST_OF_A_KIND),
        .get = get_cannibals,
        .set = set_cannibals,
    },
    {
        .id = "boat",
        .title = N_("Seats in the boat"),
        .help = N_("How many the boat holds, from 1 to 6"),
        NUMBER_OPTION(1, MOST_SEATS),
        .get = get_boat,
        .set = set_boat,
    },
    {0},
};

static const Setting boat_of_3[] = {{"boat", "3"}, {0}};
static const Setting boat_of_6[] = {{"boat", "6"}, {0}};

static const Example examples[] = {
    {N_("Classroom: 3 and 3"), "3,3,1", NULL, NULL},
    {N_("Impossible: 4 and 4, Boat of 2"), "4,4,1", NULL, NULL},
    {N_("4 and 4, Boat of 3"), "4,4,1", boat_of_3, NULL},
    {N_("5 and 5, Boat of 3"), "5,5,1", boat_of_3, NULL},
    {N_("Impossible: 6 and 6, Boat of 3"), "6,6,1", boat_of_3, NULL},
    {N_("20 and 20, Boat of 6"), "20,20,1", boat_of_6, NULL},
    {0},
};

const Puzzle missionaries_puzzle = {
    .id = "missionaries",
    .title = N_("Missionaries and Cannibals"),
    .short_title = N_("Missionaries"),
    .rules = N_("Cross without cannibals outnumbering missionaries."),
    .options = options,
    .examples = examples,
    .lesson = &missionaries_lesson,
    .create = create,
    .describe_move = river_describe_move,
    .notation.format = format,
    .notation.legend = N_("How many missionaries, cannibals and boats are at the start bank."),
    .notation.move_legend =
        N_("Who is in the boat (Missionary, Cannibal), going over (>) or back (<):"),
    RIVER_PUZZLE,
};
