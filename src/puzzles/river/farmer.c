/* Wolf, Goat and Cabbage. */
#include "puzzles/river/options.h"
#include "puzzles/river/reader.h"
#include "puzzles/river/river.h"
#include "puzzles/river/wording.h"

#include <glib/gi18n.h>

enum { FARMER, WOLF, GOAT, CABBAGE, FIGURES };

static const struct {
    Role role;
    const char *id;
    const char *name;
} figures[FIGURES] = {
    [FARMER] = {ROLE_FARMER, "farmer", N_("the farmer")},
    [WOLF] = {ROLE_WOLF, "wolf", N_("the wolf")},
    [GOAT] = {ROLE_GOAT, "goat", N_("the goat")},
    [CABBAGE] = {ROLE_CABBAGE, "cabbage", N_("the cabbage")},
};

static void add_figures(RiverRules *rules)
{
    for (guint figure = 0; figure < FIGURES; figure++)
        river_add_kind(rules, (Figure){figures[figure].role, 0}, 1, figure == FARMER);
}

static Party harmed(G_GNUC_UNUSED const RiverRules *rules, Party together)
{
    if (party_has(together, FARMER) || !party_has(together, GOAT))
        return 0;
    return (party_has(together, WOLF) ? FIGURE_BIT(GOAT) : 0) | (together & FIGURE_BIT(CABBAGE));
}

static char *name(G_GNUC_UNUSED const RiverRules *rules, Party party)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint figure = 0; figure < FIGURES; figure++)
        if (party_has(party, figure))
            g_ptr_array_add(names, _(figures[figure].name));
    return river_list(names, LIST_OF_NAMES);
}

static char *describe_harm(const RiverRules *rules, Party together)
{
    Party eaten = harmed(rules, together);
    if (!party_has(eaten, CABBAGE))
        return g_strdup(_("The wolf would eat the goat."));
    if (!party_has(eaten, GOAT))
        return g_strdup(_("The goat would eat the cabbage."));
    return g_strdup(_("The goat would eat the cabbage, and the wolf the goat."));
}

static gboolean read_figure(const GArray *tokens, guint *next, guint *figure, GError **error)
{
    const Token *token = &g_array_index(tokens, Token, (*next)++);
    for (*figure = 0; *figure < FIGURES; ++*figure)
        if (token->kind == TOKEN_ROLE && token->value == figures[*figure].role)
            return TRUE;
    return puzzle_refuse(error,
                         _("“%s” is not farmer, wolf, goat or cabbage; name those on the start "
                           "bank"),
                         token->text);
}

static gboolean read_text(const char *text, ParsedPosition *parsed, GError **error)
{
    static const Word words[] = {
        {TOKEN_ROLE, ROLE_FARMER, "farmer f man 農夫 農民 農家 男"},
        {TOKEN_ROLE, ROLE_WOLF, "wolf w 狼 オオカミ おおかみ"},
        {TOKEN_ROLE, ROLE_GOAT, "goat g sheep ヤギ 山羊 やぎ 羊"},
        {TOKEN_ROLE, ROLE_CABBAGE, "cabbage c キャベツ きゃべつ"},
        {0},
    };
    g_autoptr(GArray) tokens =
        river_scan(text, N_("Wolf, Goat and Cabbage"), words, parsed->report, error);
    NameList list;
    if (tokens == NULL || !name_list_read(tokens, read_figure, &list, error) ||
        !name_list_check_complete(&list, FIGURES, error))
        return FALSE;
    if (list.places_boat && list.boat_at_start != party_has(list.start, FARMER))
        return puzzle_refuse(error, _("The boat must be at the same bank as the farmer"));
    parsed->state = list.start;
    return TRUE;
}

static const RuleSet rule_set = {
    .puzzle = &farmer_puzzle,
    .usual = {{[SETUP_BOAT] = 2}},
    .boat_stays_with_rower = TRUE,
    .needs_rower = N_("Only the farmer can row. Put him in the boat."),
    .rule = N_("Never leave the goat with the wolf or cabbage."),
    .add_figures = add_figures,
    .harmed = harmed,
    .read = read_text,
    .name = name,
    .describe_harm = describe_harm,
};

static Position *create(const char *text, const Setting *settings, GError **error)
{
    return river_create(&rule_set, text, settings, error);
}

static char *format(const Position *position)
{
    GString *text = g_string_new(NULL);
    for (guint figure = 0; figure < FIGURES; figure++)
        if (party_has(river_state(position), figure))
            g_string_append_printf(text, "%s ", figures[figure].id);
    return g_strchomp(g_string_free(text, FALSE));
}

static char *describe_move(const Position *before, Move move)
{
    const RiverRules *rules = river_rules(before);
    Party cargo = rules->crews[move] & ~FIGURE_BIT(FARMER);
    gboolean outward = boat_is_at_start(river_state(before));
    if (cargo == 0)
        return g_strdup(outward ? _("The farmer crosses alone") : _("The farmer returns alone"));

    g_autofree char *names = name(rules, cargo);
    return outward ? g_strdup_printf(_("The farmer takes %s across"), names)
                   : g_strdup_printf(_("The farmer brings %s back"), names);
}

DEFINE_NUMERIC_OPTION(boat, SETUP_BOAT, river_option, river_with_option)

static const PuzzleOption options[] = {
    {
        .id = "boat",
        .title = N_("Seats in the boat"),
        .help = N_("How many the boat holds, counting the farmer, from 1 to 4"),
        NUMBER_OPTION(1, FIGURES),
        .get = get_boat,
        .set = set_boat,
    },
    {0},
};

static const Setting boat_of_1[] = {{"boat", "1"}, {0}};
static const Setting boat_of_3[] = {{"boat", "3"}, {0}};

static const Example examples[] = {
    {N_("Classroom: One Passenger at a Time"), "farmer wolf goat cabbage", NULL, NULL},
    {N_("The Goat Is Already Across"), "wolf cabbage", NULL, NULL},
    {N_("Room for Two Passengers"), "farmer wolf goat cabbage", boat_of_3, NULL},
    {N_("Impossible: No Room for Passengers"), "farmer wolf goat cabbage", boat_of_1, NULL},
    {0},
};

const Puzzle farmer_puzzle = {
    .id = "farmer",
    .title = N_("Wolf, Goat and Cabbage"),
    .short_title = N_("Wolf, Goat, Cabbage"),
    .rules = N_("Cross, never leaving the goat with the wolf or cabbage."),
    .options = options,
    .examples = examples,
    .lesson = &farmer_lesson,
    .create = create,
    .describe_move = describe_move,
    .notation.format = format,
    .notation.legend = N_("Who is at the start bank. The boat stays with the farmer."),
    .notation.move_legend =
        N_("Who is in the boat (Farmer, Wolf, Goat, Cabbage), going over (>) or back (<):"),
    RIVER_PUZZLE,
};
