#include "puzzles/jugs/options.h"

#include "puzzles/jugs/reader.h"
#include "puzzles/jugs/words.h"

#include <glib/gi18n.h>
#include <string.h>

#define USUAL_GOAL "4"

enum { CAPACITIES_OPTION, TAP_OPTION, GOAL_OPTION };
enum { WITH_TAP, WITHOUT_TAP };

static const OptionChoice tap_choices[] = {
    [WITH_TAP] = {"yes", N_("With a tap")}, [WITHOUT_TAP] = {"no", N_("Pouring only")}, {0}};

gboolean jugs_check_capacity(guint capacity, GError **error)
{
    return capacity > 0 || puzzle_refuse(error, _("A jug must hold at least 1 L"));
}

gboolean jugs_check_amount(const Jugs *jugs, guint jug, guint amount, GError **error)
{
    return amount == ANY_AMOUNT || amount <= jugs->capacities.in[jug] ||
           puzzle_refuse(error, _("Jug %c holds only %u L, not %u L"), jug_letter(jug),
                         jugs->capacities.in[jug], amount);
}

static gboolean check_amounts(const Jugs *jugs, const Amounts *amounts, GError **error)
{
    if (amounts->count != jugs->count)
        return puzzle_refuse(error,
                             ngettext("There is %u amount here, but the puzzle has %u jugs",
                                      "There are %u amounts here, but the puzzle has %u jugs",
                                      amounts->count),
                             amounts->count, jugs->count);
    for (guint jug = 0; jug < jugs->count; jug++)
        if (!jugs_check_amount(jugs, jug, amounts->litres.in[jug], error))
            return FALSE;
    return TRUE;
}

static gboolean take_water(const char *text, Jugs *jugs, ReadReport *report, GError **error)
{
    Amounts amounts;
    if (!amounts_read_part(text, FALSE, &amounts, report, error) ||
        !check_amounts(jugs, &amounts, error))
        return FALSE;
    jugs->water = amounts.litres;
    return TRUE;
}

static gboolean take_capacities(const char *value, Jugs *jugs, GError **error)
{
    Amounts amounts;
    if (!amounts_read(value, FALSE, &amounts, error))
        return FALSE;
    if (amounts.count < MIN_JUGS)
        return puzzle_refuse(error, _("Give two or three jugs, as in “3,5”"));
    for (guint jug = 0; jug < amounts.count; jug++)
        if (!jugs_check_capacity(amounts.litres.in[jug], error))
            return FALSE;
    if (amounts.count < jugs->count)
        *jugs = jugs_without(*jugs, amounts.count);
    jugs->count = amounts.count;
    jugs->capacities = amounts.litres;
    return TRUE;
}

static gboolean take_goal(const char *value, Jugs *jugs, GError **error)
{
    Amounts amounts;
    if (!amounts_read(value, TRUE, &amounts, error))
        return FALSE;
    if (litres_total(amounts.litres) == amounts.count * ANY_AMOUNT)
        return puzzle_refuse(error, _("At least one jug needs an amount"));
    if (amounts.count > 1 && !check_amounts(jugs, &amounts, error))
        return FALSE;
    jugs->goal = amounts.count > 1 ? (JugsGoal){ANY_AMOUNT, amounts.litres}
                                   : goal_in_any_jug(amounts.litres.in[0]);
    return TRUE;
}

static gboolean take_tap(const char *value, Jugs *jugs, GError **error)
{
    guint choice = WITH_TAP;
    gboolean known = option_read_choice(&jugs_options[TAP_OPTION], value, &choice, error);
    jugs->has_tap = choice == WITH_TAP;
    return known;
}

static gboolean has_three_amounts(const char *text)
{
    Amounts amounts;
    return text != NULL && amounts_read(text, TRUE, &amounts, NULL) && amounts.count == 3;
}

/* Gives a part of the text in the form that its option takes, or NULL after an error. */
static char *read_part(const TextParts *parts, TextPart part, const char *id,
                       const Setting *settings, GError **error)
{
    const char *setting = settings_lookup(settings, id);
    gboolean is_goal = part == TEXT_GOAL;
    Amounts written, set;
    if (!amounts_read_part(parts->text[part], is_goal, &written, parts->report, error)) {
        refusal_prefix(error, is_goal ? _("In the goal: ") : _("In the capacities: "));
        return NULL;
    }
    if (setting != NULL &&
        (!amounts_read(setting, is_goal, &set, NULL) || set.count != written.count ||
         memcmp(set.litres.in, written.litres.in, set.count) != 0)) {
        refuse_contradiction(id, error);
        return NULL;
    }
    return amounts_format(written.litres, written.count);
}

/* The text's own capacities and goal must agree with `settings`, but replace those in `kept`. */
static Position *read_position(const char *text, const Setting *settings, const Setting *kept,
                               GError **error)
{
    g_auto(TextParts) parts = {0};
    g_autofree char *own_capacities = NULL;
    g_autofree char *own_goal = NULL;
    if (!jugs_read_parts(text, settings_lookup(settings, "capacities"), &parts, error) ||
        (parts.text[TEXT_CAPACITY] != NULL &&
         (own_capacities = read_part(&parts, TEXT_CAPACITY, "capacities", settings, error)) ==
             NULL) ||
        (parts.text[TEXT_GOAL] != NULL &&
         (own_goal = read_part(&parts, TEXT_GOAL, "goal", settings, error)) == NULL))
        return NULL;

    const Setting *options = kept != NULL ? kept : settings;
    const char *start = parts.text[TEXT_START];
    const char *capacities =
        own_capacities != NULL ? own_capacities : settings_lookup(options, "capacities");
    const char *goal = own_goal != NULL ? own_goal : settings_lookup(options, "goal");
    Jugs jugs = {0};

    if (capacities == NULL)
        capacities = has_three_amounts(start) || has_three_amounts(goal) ? "8,5,3" : "3,5";
    if (!(take_capacities(capacities, &jugs, error) ||
          refusal_prefix(error, _("In the capacities: "))) ||
        !take_tap(settings_lookup(options, "tap"), &jugs, error) ||
        (start != NULL && !take_water(start, &jugs, parts.report, error)) ||
        !(take_goal(goal != NULL ? goal : USUAL_GOAL, &jugs, error) ||
          refusal_prefix(error, _("In the goal: "))))
        return NULL;
    if (start == NULL && !jugs.has_tap)
        jugs.water.in[jugs_largest(&jugs)] = jugs.capacities.in[jugs_largest(&jugs)];

    Position *position = jugs_position_new(jugs);
    if (own_capacities != NULL || own_goal != NULL) {
        g_autofree char *terms = jugs_describe_terms(position);
        read_report_summarise(parts.report, "%s", terms);
    }
    return position_attach_report(position, parts.report);
}

Position *jugs_create(const char *text, const Setting *settings, GError **error)
{
    return read_position(text, settings, NULL, error);
}

Position *jugs_read(const Position *current, const char *text, GError **error)
{
    g_autoptr(GArray) kept = settings_new();
    for (const PuzzleOption *option = jugs_options; option->id != NULL; option++) {
        g_autofree char *value = option->get(current);
        settings_add(kept, option->id, "%s", value);
    }
    return read_position(text, NULL, (const Setting *)(const void *)kept->data, error);
}

static char *get_capacities(const Position *position)
{
    Jugs jugs = jugs_of(position);
    return amounts_format(jugs.capacities, jugs.count);
}

static Position *set_capacities(const Position *position, const char *value, GError **error)
{
    Jugs jugs = jugs_of(position);
    return take_capacities(value, &jugs, error) ? jugs_position_new(jugs) : NULL;
}

static char *get_tap(const Position *position)
{
    return g_strdup(tap_choices[jugs_of(position).has_tap ? WITH_TAP : WITHOUT_TAP].id);
}

static Position *set_tap(const Position *position, const char *value, GError **error)
{
    Jugs jugs = jugs_of(position);
    return take_tap(value, &jugs, error) ? jugs_position_new(jugs) : NULL;
}

static char *get_goal(const Position *position)
{
    Jugs jugs = jugs_of(position);
    return jugs.goal.anywhere != ANY_AMOUNT ? g_strdup_printf("%u", jugs.goal.anywhere)
                                            : amounts_format(jugs.goal.each, jugs.count);
}

static Position *set_goal(const Position *position, const char *value, GError **error)
{
    Jugs jugs = jugs_of(position);
    return take_goal(value, &jugs, error) ? jugs_position_new(jugs) : NULL;
}

const PuzzleOption jugs_options[] = {
    [CAPACITIES_OPTION] =
        {
            .id = "capacities",
            .title = N_("Capacities"),
            .help = N_("What each of two or three jugs holds, from 1 to 99 litres"),
            .syntax = "A,B[,C]",
            .kind = OPTION_TEXT,
            .get = get_capacities,
            .get_custom = get_capacities,
            .set = set_capacities,
        },
    [TAP_OPTION] =
        {
            .id = "tap",
            .title = N_("Tap and drain"),
            .help = N_("Whether a jug may be filled and emptied, or only poured into another"),
            .syntax = "yes|no",
            .kind = OPTION_CHOICE,
            .choices = tap_choices,
            .get = get_tap,
            .set = set_tap,
        },
    [GOAL_OPTION] =
        {
            .id = "goal",
            .title = N_("Goal"),
            .help = N_("One amount, for any jug, or one for each jug, with ? where any will do"),
            .syntax = "N|A,B[,C]",
            .kind = OPTION_TEXT,
            .get = get_goal,
            .get_custom = get_goal,
            .set = set_goal,
        },
    {0},
};
