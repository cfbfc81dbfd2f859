#include "puzzles/maze/formats/legend.h"

#include "puzzle/refusal.h"
#include "puzzles/maze/terrain.h"

#include <glib/gi18n.h>

typedef guint SymbolCounts[G_MAXUINT8 + 1];

static void define(MazeLegend *legend, const char *symbols, CellRole role, Ground ground)
{
    for (const guchar *symbol = (const guchar *)symbols; *symbol != '\0'; symbol++) {
        legend->roles[*symbol] = (guint8)role;
        legend->grounds[*symbol] = ground;
    }
}

static guint count_of(const SymbolCounts counts, const char *symbols)
{
    guint count = 0;
    for (; *symbols != '\0'; symbols++)
        count += counts[(guchar)*symbols];
    return count;
}

static void define_costs(MazeLegend *legend)
{
    for (Ground cost = GROUND_PLAIN; cost <= (Ground)COSTLIEST_GROUND; cost++)
        define(legend, (char[]){(char)('0' + cost), '\0'}, CELL_GROUND, cost);
}

static void define_letters(MazeLegend *legend, const SymbolCounts counts)
{
    define(legend, "Ss", CELL_START, GROUND_PLAIN);
    define(legend, "GgEe", CELL_GOAL, GROUND_PLAIN);
    if (count_of(counts, "SsGgEe") == 0) {
        define(legend, "A", CELL_START, GROUND_PLAIN);
        define(legend, "B", CELL_GOAL, GROUND_PLAIN);
    }
}

static void define_notation(MazeLegend *legend, const SymbolCounts counts)
{
    legend->format = MAZE_NOTATION;
    define(legend, "#%+-|", CELL_GROUND, GROUND_WALL);
    /* Beside other walls, these more likely mark a goal or a path. */
    if (count_of(counts, "#%+-|") == 0)
        define(legend, count_of(counts, "Xx") > 0 ? "Xx" : "*", CELL_GROUND, GROUND_WALL);
    define(legend, ". ", CELL_GROUND, GROUND_PLAIN);
    define_costs(legend);
    define_letters(legend, counts);
}

static void define_moving_ai(MazeLegend *legend, const SymbolCounts counts, ReadReport *report)
{
    legend->format = MAZE_MOVING_AI;
    define(legend, "@OTW", CELL_GROUND, GROUND_WALL);
    define(legend, ".GS", CELL_GROUND, GROUND_PLAIN);
    if (counts['W'] > 0)
        read_report_warn(report, "%s",
                         _("Water (W) cannot be entered from ground, so it was read as wall"));
}

static void define_berkeley(MazeLegend *legend, const SymbolCounts counts, ReadReport *report)
{
    legend->format = MAZE_BERKELEY;
    define(legend, "%", CELL_GROUND, GROUND_WALL);
    define(legend, " oG1234", CELL_GROUND, GROUND_PLAIN);
    define(legend, "P", CELL_START, GROUND_PLAIN);
    define(legend, ".", CELL_GOAL, GROUND_PLAIN);
    if (count_of(counts, "oG1234") > 0)
        read_report_warn(report, "%s", _("Ghosts and capsules were read as plain ground"));
    if (counts['.'] > 1)
        read_report_warn(
            report, "%s",
            _("Each food dot is a goal, and a path ends at the first that it reaches"));
}

static void define_number_marks(MazeLegend *legend, const SymbolCounts counts, ReadReport *report)
{
    if (count_of(counts, "SsGgEeAB456789") > 0 || counts['2'] != 1)
        return;
    if (counts['3'] > 0) {
        define(legend, "2", CELL_START, GROUND_PLAIN);
        define(legend, "3", CELL_GOAL, GROUND_PLAIN);
        read_report_warn(report, "%s", _("2 was read as the start, and 3 as a goal"));
    } else {
        define(legend, "2", CELL_GOAL, GROUND_PLAIN);
        read_report_warn(report, "%s", _("2 was read as the goal"));
    }
}

static void define_zero_one(MazeLegend *legend, const SymbolCounts counts, char wall,
                            ReadReport *report)
{
    legend->format = MAZE_ZERO_ONE;
    define(legend, " ", CELL_GROUND, GROUND_PLAIN);
    if (wall == '0') {
        define(legend, "0", CELL_GROUND, GROUND_WALL);
        define_costs(legend);
        read_report_offer(report, (Interpretation){_("1 Is a Wall"), "wall", "1"});
    } else {
        define(legend, "1", CELL_GROUND, GROUND_WALL);
        define(legend, "0", CELL_GROUND, GROUND_PLAIN);
        read_report_offer(report, (Interpretation){_("0 Is a Wall"), "wall", "0"});
    }
    if (wall == 0)
        read_report_warn(report, "%s", _("1 was read as a wall, and 0 as ground"));
    define_letters(legend, counts);
    define_number_marks(legend, counts, report);
}

static gboolean check_symbols(const MazeLegend *legend, const GPtrArray *rows, GError **error)
{
    for (guint y = 0; y < rows->len; y++) {
        const char *at = rows->pdata[y];
        while (legend->roles[(guchar)*at] != CELL_UNKNOWN)
            at++;
        if (legend->format == MAZE_ZERO_ONE && g_ascii_isdigit(*at))
            return puzzle_refuse(error,
                                 _("Row %u has %c among the 0s and 1s. To give costs, write # for "
                                   "each wall, or use --wall 0"),
                                 y + 1, *at);
        if (legend->format == MAZE_NOTATION && *at == '0')
            return puzzle_refuse(error, _("Row %u has 0, but ground costs from 1 to 9"), y + 1);
        if (*at != '\0')
            return maze_refuse_cell(y, at, (gsize)(g_utf8_next_char(at) - at), error);
    }
    return TRUE;
}

gboolean maze_legend_choose(MazeLegend *legend, const MazeSheet *sheet, gboolean is_moving_ai,
                            char wall, GError **error)
{
    SymbolCounts counts = {0};
    for (guint y = 0; y < sheet->rows->len; y++)
        for (const guchar *at = sheet->rows->pdata[y]; *at != '\0'; at++)
            counts[*at]++;

    /* In a spreadsheet, the ground between walls of 1 is often left empty. */
    gboolean has_zero = counts['0'] > 0 || wall != 0 ||
                        (counts['1'] > 0 && counts[' '] > 0 && count_of(counts, "Xx*+-|") == 0);
    *legend = (MazeLegend){0};
    if (is_moving_ai)
        define_moving_ai(legend, counts, sheet->report);
    else if (counts['%'] > 0 && count_of(counts, "Ss#") == 0)
        define_berkeley(legend, counts, sheet->report);
    else if (has_zero && count_of(counts, "#%.") == 0)
        define_zero_one(legend, counts, wall, sheet->report);
    else
        define_notation(legend, counts);
    return check_symbols(legend, sheet->rows, error);
}
