#include "puzzles/jugs/jugs.h"

#include "puzzles/jugs/options.h"
#include "puzzles/jugs/reader.h"
#include "puzzles/jugs/words.h"
#include "search/divide-up.h"

#include <glib/gi18n.h>

enum { LONGEST_BAR = 24 };

static const Setting eight[] = {{"capacities", "8,5,3"}, {"tap", "no"}, {"goal", "4,4,0"}, {0}};
static const Setting textbook[] = {{"capacities", "4,3"}, {"goal", "2,?"}, {0}};
static const Setting even[] = {{"capacities", "4,6"}, {"goal", "3"}, {0}};
static const Setting ten[] = {{"capacities", "10,7,3"}, {"tap", "no"}, {"goal", "5,5,0"}, {0}};
static const Setting long_way[] = {{"capacities", "11,13"}, {"goal", "12"}, {0}};
static const Setting three[] = {{"capacities", "6,10,15"}, {"goal", "13"}, {0}};

static const Example examples[] = {
    {N_("4 Litres from 3 and 5"), "0,0", NULL, NULL},
    {N_("4 Litres from 3 and 5, Breadth First"), "0,0", NULL, "bfs"},
    {N_("2 Litres in the 4-Litre Jug"), "0,0", textbook, NULL},
    {N_("Share 8 Litres Equally"), "8,0,0", eight, NULL},
    {N_("Share 10 Litres Equally"), "10,0,0", ten, NULL},
    {N_("Three Jugs and a Tap"), "0,0,0", three, NULL},
    {N_("The Long Way Round"), "0,0", long_way, NULL},
    {N_("Impossible: 3 Litres from 4 and 6"), "0,0", even, NULL},
    {0},
};

static char *format(const Position *position)
{
    Jugs jugs = jugs_of(position);
    return amounts_format(jugs.water, jugs.count);
}

/* Draws each jug as a bar, with one mark for each litre unless the bar would be too long. */
static char *format_board(const Position *position)
{
    Jugs jugs = jugs_of(position);
    GString *text = g_string_new(NULL);
    guint per_mark = divide_up(jugs.capacities.in[jugs_largest(&jugs)], LONGEST_BAR);
    g_autofree char *goal = jugs_describe_goal(&jugs);

    for (guint jug = 0; jug < jugs.count; jug++) {
        guint water = jugs.water.in[jug], capacity = jugs.capacities.in[jug];
        g_string_append_printf(text, "%c %2u/%-2u [", jug_letter(jug), water, capacity);
        for (guint litres = 0; litres < capacity; litres += per_mark)
            g_string_append_c(text, litres < water ? '#' : '.');
        g_string_append(text, "]\n");
    }
    g_string_append_printf(text, "%s\n", goal);
    return g_string_free(text, FALSE);
}

/* The sign comes last, as a spreadsheet takes a leading one for a formula. */
static char *format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    guint source = jugs_move_source(move), target = jugs_move_target(move);
    if (source == TAP_OR_DRAIN)
        return g_strdup_printf("%c+", jug_letter(target));
    return g_strdup_printf("%c%c", jug_letter(source),
                           target == TAP_OR_DRAIN ? '-' : jug_letter(target));
}

/* Without a tap, only the states with the same total amount of water count. */
static SpaceSize measure_space(const Position *position)
{
    Jugs jugs = jugs_of(position);
    const guint8 *capacity = jugs.capacities.in;
    guint total = litres_total(jugs.water), states = 0;
    for (guint a = 0; a <= capacity[0]; a++)
        for (guint b = 0; b <= capacity[1]; b++)
            states +=
                jugs.has_tap ? capacity[2] + 1U : a + b <= total && total <= a + b + capacity[2];
    return (SpaceSize){.all = states};
}

static void list_states(const Position *position, GArray *safe, G_GNUC_UNUSED GArray *unsafe)
{
    Jugs jugs = jugs_of(position);
    const guint8 *capacity = jugs.capacities.in;
    for (guint8 a = 0; a <= capacity[0]; a++)
        for (guint8 b = 0; b <= capacity[1]; b++)
            for (guint8 c = 0; c <= capacity[2]; c++) {
                Litres water = {{a, b, c}};
                if (jugs.has_tap || litres_total(water) == litres_total(jugs.water))
                    g_array_append_val(safe, water);
            }
}

static char *describe_rules(const Position *position)
{
    guint wanted = jugs_of(position).goal.anywhere;
    if (wanted == ANY_AMOUNT)
        return g_strdup(_(jugs_puzzle.rules));
    return g_strdup_printf(_("Measure out %u L. Pour until a jug is empty or full."), wanted);
}

const Puzzle jugs_puzzle = {
    .id = "jugs",
    .title = N_("Water Jugs"),
    .rules = N_("Measure out the goal. Pour until a jug is empty or full."),
    .options = jugs_options,
    .examples = examples,
    .lesson = &jugs_lesson,
    .create = jugs_create,
    .same_instance = jugs_same_instance,
    .describe_move = jugs_describe_move,
    .move_seconds = 1.7,
    .describe_rules = describe_rules,
    .describe_terms = jugs_describe_terms,
    .shuffle = jugs_shuffle,
    .diagnose = jugs_diagnose,
    .notation = {.read = jugs_read,
                 .format = format,
                 .format_board = format_board,
                 .format_move = format_move,
                 .legend = N_("The litres of water in each jug, from the left."),
                 .move_legend = N_("A+ fills jug A, A- empties it, and AB pours it into jug B:")},
    .solvers = {.automatic = &strategy_automatic},
    .path = {.measure_space = measure_space, .list_states = list_states},
};
