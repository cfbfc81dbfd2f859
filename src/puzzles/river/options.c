#include "puzzles/river/options.h"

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

static Position *read_position(const RuleSet *set, const char *text, ParsedPosition *parsed,
                               GError **error)
{
    if (!set->read(text, parsed, error))
        return NULL;
    return position_in(set, &parsed->setup, parsed->state);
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
