/* Jealous Husbands. Each husband is an even figure, and his wife is the next. */
#include "puzzles/river/options.h"
#include "puzzles/river/reader.h"
#include "puzzles/river/river.h"
#include "puzzles/river/wording.h"

#include <glib/gi18n.h>

#define HUSBANDS ((Party)0x555)

static void add_figures(RiverRules *rules)
{
    gboolean wives_row = rules->setup.value[SETUP_ROWERS] == ANYONE_ROWS;
    for (guint couple = 1; couple <= rules->setup.value[SETUP_COUPLES]; couple++) {
        river_add_kind(rules, (Figure){ROLE_HUSBAND, couple}, 1, TRUE);
        river_add_kind(rules, (Figure){ROLE_WIFE, couple}, 1, wives_row);
    }
}

static Party harmed(G_GNUC_UNUSED const RiverRules *rules, Party together)
{
    Party men = together & HUSBANDS, women = together & ~HUSBANDS;
    return men != 0 ? women & ~(men << 1) : 0;
}

/* "1, 2 and 4" */
static char *list_numbers(const RiverRules *rules, Party party)
{
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    for (guint figure = 0; figure < rules->figure_count; figure++)
        if (party_has(party, figure))
            g_ptr_array_add(numbers, g_strdup_printf("%u", rules->figures[figure].couple));
    return river_list(numbers, LIST_OF_NUMBERS);
}

static char *name_couples(const RiverRules *rules, Party party)
{
    g_autofree char *numbers = list_numbers(rules, party);
    return g_strdup_printf(ngettext("couple %s", "couples %s", party_size(party)), numbers);
}

static char *name_husbands(const RiverRules *rules, Party party)
{
    g_autofree char *numbers = list_numbers(rules, party);
    return g_strdup_printf(ngettext("husband %s", "husbands %s", party_size(party)), numbers);
}

static char *name_wives(const RiverRules *rules, Party party)
{
    g_autofree char *numbers = list_numbers(rules, party);
    return g_strdup_printf(ngettext("wife %s", "wives %s", party_size(party)), numbers);
}

static char *name(const RiverRules *rules, Party party)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Party married = party & HUSBANDS & party >> 1;
    Party with_wife = party_size(married) > 1 ? married : 0; /* A single couple is named in full. */
    Party alone = party & ~(with_wife | with_wife << 1);

    if (with_wife != 0)
        g_ptr_array_add(names, name_couples(rules, with_wife));
    if (alone & HUSBANDS)
        g_ptr_array_add(names, name_husbands(rules, alone & HUSBANDS));
    if (alone & ~HUSBANDS)
        g_ptr_array_add(names, name_wives(rules, alone & ~HUSBANDS));
    return river_list(names, LIST_OF_NAMES);
}

static char *describe_harm(const RiverRules *rules, Party together)
{
    Party wives = harmed(rules, together);
    g_autofree char *numbers = list_numbers(rules, wives);
    return g_strdup_printf(ngettext("Wife %s would be with another man without her husband.",
                                    "Wives %s would be with another man without their husbands.",
                                    party_size(wives)),
                           numbers);
}

static gboolean read_figure(const GArray *tokens, guint *next, guint *figure, GError **error)
{
    const Token *role = &g_array_index(tokens, Token, *next), *number = role + 1;
    if (role->kind != TOKEN_ROLE)
        return puzzle_refuse(error, _("“%s” is not a person; write them as in H1 W1 H2 W2 boat"),
                             role->text);
    if (*next + 1 == tokens->len || number->kind != TOKEN_NUMBER)
        return puzzle_refuse(error, _("“%s” needs the number of a couple after it, as in H1 or W2"),
                             role->text);
    if (number->value < 1 || number->value > MOST_COUPLES)
        return puzzle_refuse(error, _("Couples are numbered from 1 to %u, not %s"), MOST_COUPLES,
                             number->text);
    *figure = 2 * (number->value - 1) + (role->value == ROLE_WIFE);
    *next += 2;
    return TRUE;
}

static gboolean read_text(const char *text, ParsedPosition *parsed, GError **error)
{
    static const Word words[] = {
        {TOKEN_ROLE, ROLE_HUSBAND, "husband h man 夫 男"},
        {TOKEN_ROLE, ROLE_WIFE, "wife w woman 妻 女"},
        {0},
    };
    g_autoptr(GArray) tokens = river_scan(text, couples_puzzle.title, words, parsed->report, error);
    NameList list;
    if (tokens == NULL || !name_list_read(tokens, read_figure, &list, error))
        return FALSE;

    guint couples = (g_bit_storage((gulong)(list.start | list.far)) + 1) / 2;
    /* If both banks are listed, the text names everyone. */
    if (list.has_far_bank && !parsed->fixed[SETUP_COUPLES])
        parsed->setup.value[SETUP_COUPLES] = couples;
    parsed->state = list.start | (list.boat_at_start ? BOAT_BIT : 0);
    return parsed_make_room(parsed, SETUP_COUPLES, couples, error) &&
           name_list_check_complete(&list, 2 * parsed->setup.value[SETUP_COUPLES], error);
}

static const RuleSet rule_set = {
    .puzzle = &couples_puzzle,
    .usual = {{[SETUP_COUPLES] = 2, [SETUP_BOAT] = 2, [SETUP_ROWERS] = MEN_ROW}},
    .needs_rower = N_("Only the men row here. Put a husband in the boat."),
    .rule = N_("No wife meets other men without her husband."),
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
    const RiverRules *rules = river_rules(position);
    GString *text = g_string_new(NULL);
    for (guint figure = 0; figure < rules->figure_count; figure++) {
        if (party_has(river_state(position), figure)) {
            river_append_code(text, rules->figures[figure]);
            g_string_append_c(text, ' ');
        }
    }
    if (boat_is_at_start(river_state(position)))
        g_string_append(text, "boat");
    return g_strchomp(g_string_free(text, FALSE));
}

static const OptionChoice rower_choices[] = {
    [MEN_ROW] = {"men", N_("Only men")},
    [ANYONE_ROWS] = {"anyone", N_("Anyone")},
    {NULL, NULL},
};

DEFINE_NUMERIC_OPTION(couples, SETUP_COUPLES, river_option, river_with_option)
DEFINE_NUMERIC_OPTION(rowers, SETUP_ROWERS, river_option, river_with_option)
DEFINE_NUMERIC_OPTION(boat, SETUP_BOAT, river_option, river_with_option)

static const PuzzleOption options[] = {
    {
        .id = "couples",
        .title = N_("Number of couples"),
        .help = N_("How many couples, from 1 to 6"),
        NUMBER_OPTION(1, MOST_COUPLES),
        .get = get_couples,
        .set = set_couples,
    },
    {
        .id = "boat",
        .title = N_("Seats in the boat"),
        .help = N_("How many the boat holds, from 1 to 6"),
        NUMBER_OPTION(1, MOST_SEATS),
        .get = get_boat,
        .set = set_boat,
    },
    {
        .id = "rowers",
        .title = N_("Who rows"),
        .help = N_("Whether wives may cross without a man in the boat"),
        .syntax = "men|anyone",
        .kind = OPTION_CHOICE,
        .choices = rower_choices,
        .get = get_rowers,
        .set = set_rowers,
    },
    {0},
};

static const Setting anyone_rows[] = {{"rowers", "anyone"}, {0}};
static const Setting five_couples[] = {{"couples", "5"}, {"boat", "3"}, {"rowers", "anyone"}, {0}};
static const Setting six_couples[] = {{"couples", "6"}, {"boat", "4"}, {0}};

static const Example examples[] = {
    {N_("Classroom: 2 Couples, Men Row"), "H1 W1 H2 W2 boat", NULL, NULL},
    {N_("2 Couples, Anyone Rows"), "H1 W1 H2 W2 boat", anyone_rows, NULL},
    {N_("3 Couples, Anyone Rows"), "H1 W1 H2 W2 H3 W3 boat", anyone_rows, NULL},
    {N_("Impossible: 3 Couples, Men Row"), "H1 W1 H2 W2 H3 W3 boat", NULL, NULL},
    {N_("5 Couples, Anyone Rows, Boat of 3"), NULL, five_couples, NULL},
    {N_("6 Couples, Men Row, Boat of 4"), NULL, six_couples, NULL},
    {0},
};

const Puzzle couples_puzzle = {
    .id = "couples",
    .title = N_("Jealous Husbands"),
    .rules = N_("Cross with no wife meeting other men without her husband."),
    .options = options,
    .examples = examples,
    .lesson = &couples_lesson,
    .create = create,
    .describe_move = river_describe_move,
    .notation.format = format,
    .notation.legend = N_("Who is at the start bank: H1 is husband 1, and W1 is his wife."),
    .notation.move_legend = N_("Who is in the boat (Husband, Wife), going over (>) or back (<):"),
    RIVER_PUZZLE,
};
