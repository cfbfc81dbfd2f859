#include "puzzles/river/options.h"

#include "puzzle/text/text-parts.h"
#include "puzzles/river/reader.h"

#include <glib/gi18n.h>

#define ALL_AT_START (~(Party)0)

static const char *const option_ids[SETUP_FIELDS] = {
    [SETUP_MISSIONARIES] = "missionaries",
    [SETUP_CANNIBALS] = "cannibals",
    [SETUP_COUPLES] = "couples",
    [SETUP_BOAT] = "boat",
    [SETUP_ROWERS] = "rowers",
};

static Position *position_in(const RuleSet *set, const Setup *setup, Party state)
{
    g_autoptr(Instance) instance = &river_rules_new(set, setup)->instance;
    return river_position_new((const RiverRules *)instance, state);
}

static gboolean take_seats(const RuleSet *set, const TextParts *parts, ParsedPosition *parsed,
                           GError **error)
{
    const PuzzleOption *option = puzzle_find_option(set->puzzle, option_ids[SETUP_BOAT]);
    guint *seats = &parsed->setup.value[SETUP_BOAT], before = *seats;
    if (!text_parts_number(parts, TEXT_CAPACITY, option->minimum, option->maximum, seats, error))
        return FALSE;
    return !parsed->fixed[SETUP_BOAT] || *seats == before ||
           refuse_contradiction(option->id, error);
}

/* A river has only one goal, so one in the text can only be checked. */
static gboolean check_goal(const RuleSet *set, const char *text, ParsedPosition goal,
                           GError **error)
{
    if (text == NULL)
        return TRUE;
    if (!set->read(text, &goal, error))
        return refusal_prefix(error, _("In the goal: "));
    return goal.state == 0 ||
           puzzle_refuse(
               error,
               _("The goal must be that everyone has crossed, with nobody on the start bank"));
}

static Position *read_position(const RuleSet *set, const char *text, ParsedPosition *parsed,
                               GError **error)
{
    static const TextLabels labels = {
        .labels =
            {[TEXT_GOAL] = GOAL_LABEL, [TEXT_CAPACITY] = "(boat )?(capacity|seats)|boat size|定員"},
        .own = "(.*[ 0-9])?([mcblrfgwh]|missionar(y|ies)|cannibals?|ogres?|boat|left|right|"
               "farmer|wolf|goat|sheep|cabbage|husband|wife|(wo)?man)( ?[0-9])?( bank| side)?|"
               ".*(宣教師|人食い|人喰い|鬼|舟|船|ボート|岸|夫|妻|狼|ヤギ|キャベツ).*",
        .option_words = RIVER_OPTION_WORDS,
        .checks_own_titles = TRUE,
    };
    g_auto(TextParts) parts = {0};
    if (!text_parts_read(text, &labels, &parts, error) || !take_seats(set, &parts, parsed, error))
        return NULL;

    const char *start = parts.text[TEXT_START];
    parsed->report = parts.report;
    parsed->state = ALL_AT_START;
    if ((start != NULL && !set->read(start, parsed, error)) ||
        !check_goal(set, parts.text[TEXT_GOAL], *parsed, error))
        return NULL;
    return position_attach_report(position_in(set, &parsed->setup, parsed->state), parts.report);
}

Position *river_create(const RuleSet *set, const char *text, const Setting *settings,
                       GError **error)
{
    ParsedPosition parsed = {.setup = set->usual};
    for (SetupField field = 0; field < SETUP_FIELDS; field++) {
        const PuzzleOption *option = puzzle_find_option(set->puzzle, option_ids[field]);
        if (option != NULL &&
            !option_read_setting(option, settings, &parsed.setup.value[field], error))
            return NULL;
        parsed.fixed[field] = settings_lookup(settings, option_ids[field]) != NULL;
    }
    return text != NULL ? read_position(set, text, &parsed, error)
                        : position_in(set, &parsed.setup, ALL_AT_START);
}

Position *river_read(const Position *current, const char *text, GError **error)
{
    ParsedPosition parsed = {.setup = river_rules(current)->setup};
    return read_position(river_rules(current)->set, text, &parsed, error);
}

gboolean parsed_make_room(ParsedPosition *parsed, SetupField field, guint count, GError **error)
{
    guint *size = &parsed->setup.value[field];
    if (count > *size && parsed->fixed[field])
        return puzzle_refuse(error, _("--%s is %u, but the position needs at least %u"),
                             option_ids[field], *size, count);
    *size = MAX(*size, count);
    return TRUE;
}

guint river_option(const Position *position, SetupField field)
{
    return river_rules(position)->setup.value[field];
}

Position *river_with_option(const Position *position, SetupField field, guint number,
                            G_GNUC_UNUSED GError **error)
{
    const RiverRules *rules = river_rules(position);
    Setup setup = rules->setup;
    if (number == setup.value[field])
        return position_ref(position);
    setup.value[field] = number;
    if (field == SETUP_BOAT || field == SETUP_ROWERS)
        return position_in(rules->set, &setup, river_state(position));

    /* With new people, everyone starts on the start bank, or as nearly so as is safe. */
    g_autoptr(Position) together = position_in(rules->set, &setup, ALL_AT_START);
    return river_nearest_safe(together);
}
