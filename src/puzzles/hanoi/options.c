#include "puzzles/hanoi/hanoi.h"
#include "puzzles/hanoi/reader.h"
#include "puzzles/hanoi/rules.h"

#include <glib/gi18n.h>

#define USUAL_DISKS 3
#define LAST_PEG "last-peg"

enum { DISKS_OPTION, PEGS_OPTION, GOAL_OPTION };

static const OptionChoice peg_choices[] = {{"3", N_("3 pegs")}, {"4", N_("4 pegs")}, {0}};
static const OptionChoice goal_choices[] = {{LAST_PEG, N_("All on the last peg")}, {0}};

static Towers usual_goal(guint disks, guint pegs)
{
    return towers_all_on(pegs - 1, disks);
}

static gboolean is_usual_goal(const char *value)
{
    return value == NULL || g_ascii_strcasecmp(value, LAST_PEG) == 0;
}

/* Reads towers and checks them against `size`, in which 0 means unknown, and then fills in what
 * they determine. `needed` is raised to the number of pegs that they use. */
static gboolean read_to_fit(const char *text, HanoiSetup *size, guint *needed, Towers *towers,
                            ReadReport *report, GError **error)
{
    ParsedTowers parsed;
    if (!towers_read(text, &parsed, report, error))
        return FALSE;
    if (size->disks != 0 && parsed.disks != size->disks)
        return puzzle_refuse(error,
                             ngettext("There is %u disk here, but the puzzle has %u",
                                      "There are %u disks here, but the puzzle has %u",
                                      parsed.disks),
                             parsed.disks, size->disks);
    guint pegs = size->pegs != 0 ? size->pegs : MAX(*needed, parsed.pegs);
    if (parsed.pegs_fixed && parsed.pegs != pegs)
        return puzzle_refuse(error, _("There are %u stacks here, but the puzzle has %u pegs"),
                             parsed.pegs, pegs);
    if (parsed.pegs > pegs)
        return puzzle_refuse(error, _("Peg D is named here, but the puzzle has only 3 pegs"));

    size->disks = parsed.disks;
    size->pegs = parsed.pegs_fixed ? pegs : size->pegs;
    *needed = pegs;
    *towers = parsed.towers;
    return TRUE;
}

static gboolean read_goal(const char *value, HanoiSetup *setup, guint needed, GError **error)
{
    if (!is_usual_goal(value)) {
        g_autofree char *text = text_parts_read_one(value, &towers_labels, error);
        if (text == NULL || !read_to_fit(text, setup, &needed, &setup->goal, NULL, error))
            return refusal_prefix(error, _("In the goal: "));
    }
    setup->disks = setup->disks != 0 ? setup->disks : USUAL_DISKS;
    setup->pegs = setup->pegs != 0 ? setup->pegs : needed;
    if (is_usual_goal(value))
        setup->goal = usual_goal(setup->disks, setup->pegs);
    return TRUE;
}

char *hanoi_describe_goal(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    guint peg = towers_peg(setup.goal, 0);
    g_autofree char *letters = towers_format(setup.goal, setup.disks);
    return setup.goal == towers_all_on(peg, setup.disks)
               ? g_strdup_printf(_("Goal: all on peg %c"), peg_letter(peg))
               : g_strdup_printf(_("Goal: %s"), letters);
}

/* Takes the numbers of disks and pegs from the text. They must agree with any that are set. */
static gboolean take_sizes(const TextParts *parts, HanoiSetup *setup, GError **error)
{
    HanoiSetup set = *setup;
    if (!text_parts_number(parts, TEXT_SIZE, 1, MAX_DISKS, &setup->disks, error) ||
        !text_parts_number(parts, TEXT_PEGS, MIN_PEGS, MAX_PEGS, &setup->pegs, error))
        return FALSE;
    if (set.disks != 0 && set.disks != setup->disks)
        return refuse_contradiction("disks", error);
    return set.pegs == 0 || set.pegs == setup->pegs || refuse_contradiction("pegs", error);
}

/* In `setup`, 0 means unknown. `goal` is the option's value, or NULL. */
static Position *position_of_parts(const TextParts *parts, HanoiSetup setup, const char *goal,
                                   GError **error)
{
    const char *start = parts->text[TEXT_START], *own_goal = parts->text[TEXT_GOAL];
    guint needed = MIN_PEGS;
    Towers wanted = 0;

    if (!take_sizes(parts, &setup, error) ||
        (start != NULL &&
         !read_to_fit(start, &setup, &needed, &setup.start, parts->report, error)) ||
        (own_goal != NULL &&
         !read_to_fit(own_goal, &setup, &needed, &wanted, parts->report, error) &&
         !refusal_prefix(error, _("In the goal: "))) ||
        !read_goal(goal, &setup, needed, error))
        return NULL;
    if (own_goal == NULL)
        return position_attach_report(hanoi_position_new(setup), parts->report);
    if (goal != NULL && setup.goal != wanted) {
        refuse_contradiction("goal", error);
        return NULL;
    }

    setup.goal = wanted;
    Position *position = hanoi_position_new(setup);
    g_autofree char *summary = hanoi_describe_goal(position);
    read_report_summarise(parts->report, "%s", summary);
    return position_attach_report(position, parts->report);
}

Position *hanoi_create(const char *text, const Setting *settings, GError **error)
{
    HanoiSetup setup = {0}; /* Every disk starts on A unless the text says otherwise. */
    g_auto(TextParts) parts = {0};
    guint peg_choice = 0;

    if (!option_read_setting(&hanoi_options[DISKS_OPTION], settings, &setup.disks, error) ||
        !option_read_setting(&hanoi_options[PEGS_OPTION], settings, &peg_choice, error))
        return NULL;
    setup.pegs = settings_lookup(settings, "pegs") != NULL ? MIN_PEGS + peg_choice : 0;
    return towers_read_parts(text, &parts, error)
               ? position_of_parts(&parts, setup, settings_lookup(settings, "goal"), error)
               : NULL;
}

/* New disks go under the largest, and those on a removed peg go to the last peg left. So a whole
 * tower stays whole. */
static Towers towers_resized(Towers towers, guint old_disks, guint disks, guint pegs)
{
    Towers resized = 0;
    for (guint disk = 0; disk < disks; disk++) {
        guint peg = towers_peg(towers, MIN(disk, old_disks - 1));
        resized = towers_with(resized, disk, MIN(peg, pegs - 1));
    }
    return resized;
}

static HanoiSetup setup_resized(HanoiSetup old, guint disks, guint pegs)
{
    gboolean usual = old.goal == usual_goal(old.disks, old.pegs);
    return (HanoiSetup){disks, pegs, towers_resized(old.start, old.disks, disks, pegs),
                        usual ? usual_goal(disks, pegs)
                              : towers_resized(old.goal, old.disks, disks, pegs)};
}

Position *hanoi_read(const Position *current, const char *text, GError **error)
{
    HanoiSetup old = hanoi_setup(current), stated = {0};
    g_auto(TextParts) parts = {0};
    ParsedTowers parsed;
    if (!towers_read_parts(text, &parts, error))
        return NULL;
    /* Text that says more than the start describes a puzzle of its own. */
    if (parts.text[TEXT_GOAL] != NULL || parts.text[TEXT_SIZE] != NULL ||
        parts.text[TEXT_PEGS] != NULL)
        return position_of_parts(&parts, stated, NULL, error);
    if (!towers_read(parts.text[TEXT_START], &parsed, parts.report, error))
        return NULL;

    guint pegs = parsed.pegs_fixed ? parsed.pegs : MAX(parsed.pegs, old.pegs);
    HanoiSetup setup = setup_resized(old, parsed.disks, pegs);
    if (setup.disks == old.disks && setup.pegs >= old.pegs)
        setup.goal = old.goal;
    setup.start = parsed.towers;
    return position_attach_report(hanoi_position_new(setup), parts.report);
}

static guint size_option(const Position *position, guint option)
{
    HanoiSetup setup = hanoi_setup(position);
    return option == DISKS_OPTION ? setup.disks : setup.pegs - MIN_PEGS;
}

static Position *with_size_option(const Position *position, guint option, guint number,
                                  G_GNUC_UNUSED GError **error)
{
    HanoiSetup old = hanoi_setup(position);
    return hanoi_position_new(option == DISKS_OPTION
                                  ? setup_resized(old, number, old.pegs)
                                  : setup_resized(old, old.disks, MIN_PEGS + number));
}

DEFINE_NUMERIC_OPTION(disks, DISKS_OPTION, size_option, with_size_option)
DEFINE_NUMERIC_OPTION(pegs, PEGS_OPTION, size_option, with_size_option)

static char *get_goal_letters(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    return towers_format(setup.goal, setup.disks);
}

static char *get_goal(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    return setup.goal == usual_goal(setup.disks, setup.pegs) ? g_strdup(LAST_PEG)
                                                             : get_goal_letters(position);
}

static Position *set_goal(const Position *position, const char *value, GError **error)
{
    HanoiSetup setup = hanoi_setup(position);
    return read_goal(value, &setup, setup.pegs, error) ? hanoi_position_new(setup) : NULL;
}

const PuzzleOption hanoi_options[] = {
    [DISKS_OPTION] =
        {
            .id = "disks",
            .title = N_("Disks"),
            .help = N_("How many disks, from 1 to 12"),
            NUMBER_OPTION(1, MAX_DISKS),
            .get = get_disks,
            .set = set_disks,
            .is_left_out = option_is_in_text,
        },
    [PEGS_OPTION] =
        {
            .id = "pegs",
            .title = N_("Pegs"),
            .help = N_("How many pegs, 3 or 4"),
            .syntax = "3|4",
            .kind = OPTION_CHOICE,
            .choices = peg_choices,
            .get = get_pegs,
            .set = set_pegs,
        },
    [GOAL_OPTION] =
        {
            .id = "goal",
            .title = N_("Goal"),
            .help = N_("The peg where each disk must end up, smallest first"),
            .syntax = LAST_PEG "|POSITION",
            .kind = OPTION_CHOICE,
            .choices = goal_choices,
            .custom_name = N_("Custom"),
            .get = get_goal,
            .get_custom = get_goal_letters,
            .set = set_goal,
        },
    {0},
};
