#include "puzzles/jugs/options.h"

#include "puzzles/jugs/reader.h"

#include <glib/gi18n.h>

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

static gboolean take_water(const char *text, Jugs *jugs, GError **error)
{
    Amounts amounts;
    if (!amounts_read(text, FALSE, &amounts, error) || !check_amounts(jugs, &amounts, error))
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

Position *jugs_create(const char *text, const Setting *settings, GError **error)
{
    const char *capacities = settings_lookup(settings, "capacities");
    const char *goal = settings_lookup(settings, "goal");
    Jugs jugs = {0};

    if (capacities == NULL)
        capacities = has_three_amounts(text) || has_three_amounts(goal) ? "8,5,3" : "3,5";
    if (!(take_capacities(capacities, &jugs, error) ||
          refusal_prefix(error, _("In the capacities: "))) ||
        !take_tap(settings_lookup(settings, "tap"), &jugs, error) ||
        (text != NULL && !take_water(text, &jugs, error)) ||
        !(take_goal(goal != NULL ? goal : USUAL_GOAL, &jugs, error) ||
          refusal_prefix(error, _("In the goal: "))))
        return NULL;
    if (text == NULL && !jugs.has_tap)
        jugs.water.in[jugs_largest(&jugs)] = jugs.capacities.in[jugs_largest(&jugs)];
    return jugs_position_new(jugs);
}

Position *jugs_read(const Position *current, const char *text, GError **error)
{
    Jugs jugs = jugs_of(current);
    return take_water(text, &jugs, error) ? jugs_position_new(jugs) : NULL;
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
