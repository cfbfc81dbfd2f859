#include "puzzle/text/text-parts.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/coins/coins.h"
#include "puzzles/coins/rules.h"

#include <glib/gi18n.h>
#include <string.h>

enum { SIZE_OPTION, FAKE_OPTION, COIN_OPTION, WEIGHT_OPTION, OPTIONS };

static const Belief usual = {
    .coins = 12, .known_weight = EITHER, .false_coin = 6, .weight = LIGHTER};

/* These are in the order of Suspicion, starting at HEAVIER. */
static const OptionChoice fake_choices[] = {
    {"heavier", N_("Heavier")},
    {"lighter", N_("Lighter")},
    {"unknown", N_("Nothing")},
    {0},
};
static const OptionChoice weight_choices[] = {
    {"heavier", N_("Heavier")}, {"lighter", N_("Lighter")}, {0}};

/* Adjusts the secret so that it agrees with the number of coins and with what is known. */
static void fix_secret(Belief *belief)
{
    belief->false_coin = MIN(belief->false_coin, belief->coins - 1);
    if (belief->known_weight != EITHER)
        belief->weight = belief->known_weight;
}

/* Users count coins from 1, and both lists of choices start at HEAVIER. */
static void store_option(Belief *belief, guint option, guint number)
{
    guint *const fields[] = {&belief->coins, &belief->known_weight, &belief->false_coin,
                             &belief->weight};
    *fields[option] = option == SIZE_OPTION   ? number
                      : option == COIN_OPTION ? number - 1
                                              : HEAVIER + number;
}

/* Reads a mark for each coin. H and L need a tipped weighing, and that leaves no coin marked ?. */
static gboolean read_marks(const char *text, Belief *belief, GError **error)
{
    guint coins = 0, seen = 0;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        const char *mark = strchr(SUSPICION_MARKS, g_ascii_toupper(*at));
        g_autofree char *stray = g_utf8_substring(at, 0, 1);
        if (mark == NULL && strchr(" \t,;\"", *at) == NULL)
            return puzzle_refuse(
                error,
                _("“%s” is not a coin; write how many there are, or for each one ? (unknown), H (may be heavier), L (may be lighter) or . (genuine)"),
                stray);
        if (mark != NULL && coins++ < MOST_COINS)
            seen |= 1U << (belief->suspicion[coins - 1] = (guint8)(mark - SUSPICION_MARKS));
    }
    seen &= ~(1U << GENUINE);
    belief->coins = coins;
    if (coins < FEWEST_COINS || coins > MOST_COINS)
        return puzzle_refuse(error, _("There must be 2 to 40 coins, not %u"), coins);
    if (seen == 0)
        return puzzle_refuse(error, _("Every coin is marked genuine, but one must be false"));
    if (seen > 1U << EITHER)
        return puzzle_refuse(
            error,
            _("The marks cannot include both ? and H or L: a weighing that tips shows that the coins off the pans are genuine"));
    if (belief->known_weight != EITHER && seen != 1U << belief->known_weight)
        belief->known_weight = EITHER;
    return TRUE;
}

static gboolean read_position(const char *text, Belief *belief, ReadReport *report, GError **error)
{
    g_autofree char *line = text_body(text, "hl", report, error);
    if (line == NULL)
        return FALSE;

    *belief = belief_afresh(*belief);
    if (!text_matches("^[0-9]+$", g_strstrip(g_strdelimit(line, "\n", ' '))))
        return read_marks(line, belief, error);
    if (!text_read_whole(line, FEWEST_COINS, MOST_COINS, &belief->coins))
        return puzzle_refuse(error, _("There must be 2 to 40 coins, not %.20s"), line);
    *belief = belief_afresh(*belief);
    return TRUE;
}

/* `parts` receives the report, and must be cleared. */
static gboolean read_text(const char *text, Belief *belief, TextParts *parts, GError **error)
{
    static const TextLabels labels = {
        .labels[TEXT_SIZE] = SIZE_LABEL "|coins",
        .marks = "hl",
        .option_words = "size|(fake|false|counterfeit) coins|coin " NUMBER_WORD "|" NUMBER_WORD
                        " (coins|fakes)",
    };
    if (!text_parts_read(text, &labels, parts, error))
        return FALSE;
    if (text == NULL)
        return TRUE;

    /* What is known of the false coin changes the answer, so it cannot be skipped as a title. */
    g_autofree char *weight =
        text_capture("(?im)^[^#/\\n]*?\\b(heav(y|ier)|light(er)?)\\b", text, 1);
    if (weight != NULL)
        return puzzle_refuse(
            error, _("“%s” is not read from text; choose it in Set Up, or with --fake"), weight);
    const char *start = parts->text[parts->text[TEXT_START] != NULL ? TEXT_START : TEXT_SIZE];
    return read_position(start, belief, parts->report, error) &&
           text_parts_check_size(parts, belief->coins, error);
}

static gboolean check_settings(const Belief *set, const Belief *read, const Setting *settings,
                               GError **error)
{
    if (settings_lookup(settings, "size") != NULL &&
        !option_check_size(read->coins, set->coins, error))
        return FALSE;
    if (set->known_weight != read->known_weight)
        return puzzle_refuse(error, _("The marks of the coins do not agree with --fake"));
    if (settings_lookup(settings, "coin") != NULL && set->false_coin >= read->coins)
        return puzzle_refuse(error, _("--coin is %u, but there are only %u coins"),
                             set->false_coin + 1, read->coins);
    /* A document may hold a position from Play, whose weighings ignore the secret. */
    if (settings_lookup(settings, "coin") != NULL &&
        settings_lookup(settings, SETTING_FROM_DOCUMENT) == NULL &&
        read->suspicion[set->false_coin] == GENUINE)
        return puzzle_refuse(error, _("The marks of the coins rule that secret out"));
    return settings_lookup(settings, "weight") == NULL || set->weight & set->known_weight ||
           puzzle_refuse(error, _("--weight does not agree with --fake"));
}

Position *coins_create(const char *text, const Setting *settings, GError **error)
{
    Belief set = usual;
    for (guint option = 0; option < OPTIONS; option++) {
        const char *value = settings_lookup(settings, coins_options[option].id);
        guint number = 0;
        if (!option_read(&coins_options[option], value, &number, error))
            return NULL;
        if (value != NULL)
            store_option(&set, option, number);
    }
    Belief belief = belief_afresh(set);
    g_auto(TextParts) parts = {0};
    if (!read_text(text, &belief, &parts, error) || !check_settings(&set, &belief, settings, error))
        return NULL;
    fix_secret(&belief);
    return position_attach_report(coins_position_new(&belief), parts.report);
}

Position *coins_read(const Position *current, const char *text, GError **error)
{
    Belief belief = coins_belief(current);
    g_auto(TextParts) parts = {0};
    if (!read_text(text, &belief, &parts, error))
        return NULL;
    fix_secret(&belief);
    return position_attach_report(coins_position_new(&belief), parts.report);
}

static Position *with_option(const Position *position, guint option, guint number,
                             G_GNUC_UNUSED GError **error)
{
    Belief before = coins_belief(position), belief = before;
    store_option(&belief, option, number);
    if (option == WEIGHT_OPTION && belief.known_weight != EITHER)
        belief.known_weight = belief.weight;
    fix_secret(&belief);
    if (belief.coins != before.coins || belief.known_weight != before.known_weight)
        belief = belief_afresh(belief);
    return coins_position_with_secret(&belief, belief.false_coin, belief.weight);
}

static guint option_of(const Position *position, guint option)
{
    Belief belief = coins_belief(position);
    const guint numbers[] = {belief.coins, belief.known_weight - HEAVIER, belief.false_coin + 1,
                             belief.weight - HEAVIER};
    return numbers[option];
}

DEFINE_NUMERIC_OPTION(size, SIZE_OPTION, option_of, with_option)
DEFINE_NUMERIC_OPTION(fake, FAKE_OPTION, option_of, with_option)
DEFINE_NUMERIC_OPTION(coin, COIN_OPTION, option_of, with_option)
DEFINE_NUMERIC_OPTION(weight, WEIGHT_OPTION, option_of, with_option)

const PuzzleOption coins_options[] = {
    [SIZE_OPTION] = {"size", N_("Coins"), N_("How many coins, from 2 to 40"),
                     NUMBER_OPTION(FEWEST_COINS, MOST_COINS), .get = get_size, .set = set_size,
                     .is_left_out = option_is_in_text},
    [FAKE_OPTION] = {"fake", N_("Known in advance"),
                     N_("Whether the false coin is known to be heavier or lighter"),
                     "heavier|lighter|unknown", OPTION_CHOICE, .choices = fake_choices,
                     .get = get_fake, .set = set_fake},
    [COIN_OPTION] = {"coin", N_("Coin to find"), N_("The coin whose branch of the plan is played"),
                     NUMBER_OPTION(1, MOST_COINS), .get = get_coin, .set = set_coin},
    [WEIGHT_OPTION] = {"weight", N_("Its weight"),
                       N_("Whether that coin is in fact heavier or lighter"), "heavier|lighter",
                       OPTION_CHOICE, .choices = weight_choices, .get = get_weight,
                       .set = set_weight},
    {0},
};
