#include "puzzles/hanoi/hanoi.h"

#include "puzzles/hanoi/reader.h"
#include "puzzles/hanoi/rules.h"
#include "puzzles/hanoi/solver/solvers.h"
#include "puzzles/hanoi/words.h"

#include <glib/gi18n.h>

static const Setting looping[] = {{"repeats", "none"}, {"node-limit", "1000"}, {0}};
static const Setting four_pegs[] = {{"pegs", "4"}, {0}};
static const Setting swapped[] = {{"goal", "AAC"}, {0}};
static const Setting odd_and_even[] = {{"goal", "BCBCBC"}, {0}};

static const Example examples[] = {
    {N_("Classroom 3 Disks"), "AAA", NULL, NULL},
    {N_("Classroom 3 Disks, Breadth First"), "AAA", NULL, "bfs"},
    {N_("Classroom 3 Disks, Caught in a Loop"), "AAA", looping, "dfs"},
    {N_("5 Disks"), "AAAAA", NULL, NULL},
    {N_("The Largest Disk Moves Twice"), "CCA", swapped, NULL},
    {N_("Sort into Odd and Even"), "AAAAAA", odd_and_even, NULL},
    {N_("8 Disks on 4 Pegs"), "AAAAAAAA", four_pegs, NULL},
    {N_("12 Disks on 4 Pegs"), "AAAAAAAAAAAA", four_pegs, NULL},
    {0},
};

static gboolean same_instance(const Instance *first, const Instance *second)
{
    const HanoiRules *a = (const HanoiRules *)first, *b = (const HanoiRules *)second;
    return a->disks == b->disks && a->pegs == b->pegs && a->goal == b->goal;
}

static char *format(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    return towers_format(setup.start, setup.disks);
}

/* Writes a line for each peg, from the bottom up, as in "A: 2 1". */
static char *format_board(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    GString *text = g_string_new(NULL);
    for (guint peg = 0; peg < setup.pegs; peg++) {
        g_string_append_printf(text, "%c:", peg_letter(peg));
        for (guint disk = setup.disks; disk-- > 0;)
            if (towers_peg(setup.start, disk) == peg)
                g_string_append_printf(text, " %u", disk + 1);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static char *describe_move(const Position *before, Move move)
{
    HanoiSetup setup = hanoi_setup(before);
    guint source = hanoi_move_source(move);
    return g_strdup_printf(_("Disk %s from %c to %c"),
                           hanoi_disk_name(before, towers_top(setup.start, setup.disks, source)),
                           peg_letter(source), peg_letter(hanoi_move_target(move)));
}

static char *format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    return g_strdup_printf("%c%c", peg_letter(hanoi_move_source(move)),
                           peg_letter(hanoi_move_target(move)));
}

static Position *draw_start(const Position *position, GRand *random)
{
    HanoiSetup setup = hanoi_setup(position);
    for (guint disk = 0; disk < setup.disks; disk++)
        setup.start =
            towers_with(setup.start, disk, g_rand_int_range(random, 0, (gint32)setup.pegs));
    return setup.start != setup.goal ? position_with_state(position, &setup.start) : NULL;
}

static Position *shuffle(const Position *position, GRand *random)
{
    return position_draw_other(position, draw_start, random);
}

/* The recursive solver leads from any position to any other. */
static void diagnose(G_GNUC_UNUSED const Position *position, Diagnosis *diagnosis)
{
    diagnosis->verdict = VERDICT_SOLVABLE;
}

static SpaceSize measure_space(const Position *position)
{
    HanoiSetup setup = hanoi_setup(position);
    double states = 1;
    for (guint disk = 0; disk < setup.disks; disk++)
        states *= setup.pegs;
    return (SpaceSize){.all = states, .reachable = states};
}

/* The states form a Sierpiński triangle. The largest disk picks a corner, and the rest a place in
 * the smaller triangle there. That one is mirrored, since a disk can go to one peg only when the
 * smaller ones are on the other. */
static gboolean place_state(const Position *position, Place *place)
{
    HanoiSetup setup = hanoi_setup(position);
    Place corners[] = {{0, 0}, {-0.5, 1}, {0.5, 1}};
    if (setup.pegs != G_N_ELEMENTS(corners))
        return FALSE;

    *place = (Place){0, 0};
    for (guint disk = setup.disks; disk-- > 0;) {
        guint peg = towers_peg(setup.start, disk);
        Place next = corners[(peg + 1) % 3];
        *place = (Place){2 * place->x + corners[peg].x, 2 * place->y + corners[peg].y};
        corners[(peg + 1) % 3] = corners[(peg + 2) % 3];
        corners[(peg + 2) % 3] = next;
    }
    return TRUE;
}

static const Strategy *const own_strategies[] = {&hanoi_recursive, NULL};

const Puzzle hanoi_puzzle = {
    .id = "hanoi",
    .title = N_("Tower of Hanoi"),
    .rules = N_("Match the goal. Never put a disk on a smaller one."),
    .options = hanoi_options,
    .examples = examples,
    .lesson = &hanoi_lesson,
    .create = hanoi_create,
    .same_instance = same_instance,
    .describe_move = describe_move,
    .move_seconds = 0.8,
    .shuffle = shuffle,
    .diagnose = diagnose,
    .notation = {.read = hanoi_read,
                 .format = format,
                 .format_board = format_board,
                 .format_move = format_move,
                 .legend = N_("The peg of each disk, smallest first. AAB has disk 3 on peg B."),
                 .move_legend = N_("The peg that a disk leaves, and the peg that it goes to:")},
    .solvers = {.automatic = &hanoi_automatic, .own = own_strategies},
    .path = {.goal = position_goal,
             .describe_goal = hanoi_describe_goal,
             .measure_space = measure_space,
             .place_state = place_state},
};
