#include "puzzles/maze/formats/reader.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/maze/formats/code.h"
#include "puzzles/maze/formats/ends.h"
#include "puzzles/maze/formats/legend.h"
#include "puzzles/maze/formats/moving-ai.h"
#include "puzzles/maze/formats/plain-rows.h"
#include "puzzles/maze/options.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define SMALLEST_PLAUSIBLE_GRID 4

typedef struct {
    const Setting *settings;
    MazeSheet sheet;
    MazeLegend legend;
    Terrain *terrain;
    GArray *ends[2];       /* Of MazeCell, for each MazeEnd. */
    gboolean is_chosen[2]; /* The text and the flags do not give this MazeEnd. */
} Reading;

static void reading_clear(Reading *reading)
{
    maze_sheet_clear(&reading->sheet);
    g_clear_pointer(&reading->terrain, terrain_unref);
    g_array_unref(reading->ends[MAZE_START]);
    g_array_unref(reading->ends[MAZE_GOAL]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static const char *const end_options[] = {[MAZE_START] = "start", [MAZE_GOAL] = "goal"};

/* Normalises the text, and gives the blocks and dots that mazes are drawn with one byte each. */
static char *plain_text(const char *text)
{
    static const Substitution shapes[] = {{"█▓■⬛", '#'}, {"□⬜·・", '.'}, {0}};
    g_autofree char *plain = text_input_normalise(text);
    return g_str_is_ascii(plain) ? g_steal_pointer(&plain) : text_substitute(plain, shapes);
}

static gboolean read_sheet(Reading *reading, const char *text, GError **error)
{
    MazeSheet *sheet = &reading->sheet;
    const char *given = settings_lookup(reading->settings, "wall");
    guint wall = 0;
    if (!option_read_choice(&maze_options[MAZE_OPTION_WALL], given, &wall, error))
        return FALSE;
    if (strlen(text) > MAZE_TEXT_LIMIT)
        return puzzle_refuse(error, _("The text is longer than the limit of %u MiB"),
                             (guint)(MAZE_TEXT_LIMIT >> 20));

    g_autofree char *plain = plain_text(text);
    if (moving_ai_is_scenario(plain))
        return puzzle_refuse(error, _("This is a list of scenarios, which needs its map. Open the "
                                      ".map file, or run “edagari-cli solve maze --file M.map "
                                      "--batch M.map.scen”"));
    gboolean is_moving_ai = moving_ai_is_map(plain);
    return (is_moving_ai          ? moving_ai_read_map
            : maze_is_code(plain) ? maze_read_code
                                  : maze_read_plain_rows)(sheet, plain, error) &&
           maze_legend_choose(&reading->legend, sheet, is_moving_ai,
                              given != NULL ? (char)('0' + wall) : 0, error) &&
           maze_sheet_check_shape(sheet, error);
}

/* A flag replaces the marks in the text. */
static gboolean read_terrain(Reading *reading, GError **error)
{
    const GPtrArray *rows = reading->sheet.rows;
    const MazeLegend *legend = &reading->legend;
    Terrain *terrain = terrain_new((guint)strlen(rows->pdata[0]), rows->len, GROUND_PLAIN);
    gboolean is_replaced[] = {settings_lookup(reading->settings, "start") != NULL,
                              settings_lookup(reading->settings, "goal") != NULL};

    reading->terrain = terrain;
    for (guint y = 0; y < rows->len; y++) {
        const guchar *row = rows->pdata[y];
        MazeCell first = terrain_cell(terrain, 0, y);
        for (guint x = 0; row[x] != '\0'; x++) {
            terrain_set(terrain, first + x, legend->grounds[row[x]]);
            if (legend->roles[row[x]] == CELL_GROUND)
                continue;
            MazeEnd end = legend->roles[row[x]] == CELL_START ? MAZE_START : MAZE_GOAL;
            if (!is_replaced[end] && !maze_add_end(terrain, end, x, y, reading->ends[end], error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean add_flagged_ends(Reading *reading, MazeEnd end, GError **error)
{
    for (const Setting *setting = reading->settings; setting->id != NULL; setting++) {
        if (setting->value == NULL || !g_str_equal(setting->id, end_options[end]))
            continue;
        if (!maze_read_ends(reading->terrain, end, setting->value, reading->ends[end], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_written_ends(Reading *reading, MazeEnd end, MazePairOrder order,
                                 gboolean *used_brackets, GError **error)
{
    const GArray *pairs = end == MAZE_START ? reading->sheet.starts : reading->sheet.goals;
    for (guint i = 0; i < pairs->len; i++) {
        const WrittenPair *pair = &g_array_index(pairs, WrittenPair, i);
        gboolean is_row_first = pair->is_bracketed && order == PAIRS_ROW_COLUMN;
        *used_brackets |= pair->is_bracketed;
        if (!maze_add_end(reading->terrain, end, is_row_first ? pair->second : pair->first,
                          is_row_first ? pair->first : pair->second, reading->ends[end], error)) {
            g_autofree char *prefix = g_strdup_printf(_("With (%d, %d) read as (row, column): "),
                                                      (int)pair->first, (int)pair->second);
            return is_row_first && refusal_prefix(error, prefix);
        }
    }
    return TRUE;
}

static gboolean read_ends(Reading *reading, GError **error)
{
    ReadReport *report = reading->sheet.report;
    guint order = PAIRS_ROW_COLUMN;
    gboolean used_brackets = FALSE;
    if (!option_read_setting(&maze_options[MAZE_OPTION_PAIRS], reading->settings, &order, error))
        return FALSE;
    for (MazeEnd end = MAZE_START; end <= MAZE_GOAL; end++)
        if (settings_lookup(reading->settings, end_options[end]) != NULL
                ? !add_flagged_ends(reading, end, error)
                : !add_written_ends(reading, end, order, &used_brackets, error))
            return FALSE;
    if (!used_brackets)
        return TRUE;
    if (settings_lookup(reading->settings, "pairs") == NULL)
        read_report_warn(report, "%s", _("Pairs in brackets were read as (row, column)"));
    read_report_offer(report,
                      order == PAIRS_ROW_COLUMN
                          ? (Interpretation){_("Pairs Are (x, y)"), "pairs", "x-y"}
                          : (Interpretation){_("Pairs Are (Row, Column)"), "pairs", "row-column"});
    return TRUE;
}

static const char *describe_missing_ends(const Reading *reading)
{
    gboolean no_start = reading->ends[MAZE_START]->len == 0;
    gboolean no_goal = reading->ends[MAZE_GOAL]->len == 0;
    if (reading->legend.format == MAZE_NOTATION)
        return no_start ? _("The maze has no start. Mark a cell with S, or give --start X,Y")
                        : _("The maze has no goal. Mark a cell with G, or give --goal X,Y");
    if (no_start && no_goal)
        return _("The map has no start and no goal. Give --start X,Y and --goal X,Y, from 0,0 at "
                 "the top left");
    return no_start ? _("The map has no start. Give --start X,Y, from 0,0 at the top left")
                    : _("The map has no goal. Give --goal X,Y, from 0,0 at the top left");
}

/* Only the notation must mark its start and goal. In other formats a map is whole without them. */
static gboolean choose_missing_ends(Reading *reading, GError **error)
{
    const Terrain *terrain = reading->terrain;
    GArray *starts = reading->ends[MAZE_START], *goals = reading->ends[MAZE_GOAL];
    ReadReport *report = reading->sheet.report;
    if (starts->len > 0 && goals->len > 0)
        return TRUE;
    if (terrain->counts[GROUND_WALL] == terrain->width * terrain->height)
        return puzzle_refuse(error, _("The maze has only walls"));
    if (reading->legend.format == MAZE_NOTATION)
        return puzzle_refuse(error, "%s", describe_missing_ends(reading));

    report->missing = describe_missing_ends(reading);
    if (starts->len == 0) {
        MazeCell start = goals->len > 0
                             ? maze_farthest_cell(terrain, g_array_index(goals, MazeCell, 0))
                             : maze_choose_start(terrain);
        g_array_append_val(starts, start);
        reading->is_chosen[MAZE_START] = TRUE;
    }
    if (goals->len == 0) {
        MazeCell goal = maze_farthest_cell(terrain, g_array_index(starts, MazeCell, 0));
        g_array_append_val(goals, goal);
        reading->is_chosen[MAZE_GOAL] = TRUE;
    }
    return TRUE;
}

/* A square of 0s and 1s with an empty diagonal may well be a graph, and a small one a board. */
static gboolean is_plausible(const Reading *reading)
{
    const Terrain *terrain = reading->terrain;
    if (reading->legend.format != MAZE_ZERO_ONE || reading->sheet.report->missing == NULL)
        return TRUE;
    guint walls = terrain->counts[GROUND_WALL];
    if (MIN(terrain->width, terrain->height) < SMALLEST_PLAUSIBLE_GRID ||
        walls <= MAX(terrain->width, terrain->height))
        return FALSE;
    for (guint i = 0; terrain->width == terrain->height && i < terrain->width; i++)
        if (terrain->cells[terrain_cell(terrain, i, i)] == GROUND_WALL)
            return TRUE;
    return terrain->width != terrain->height;
}

static void summarise(const Reading *reading, guint directions)
{
    static const char *const names[] = {
        [MAZE_NOTATION] = N_("Maze"),
        [MAZE_MOVING_AI] = N_("Moving AI map"),
        [MAZE_BERKELEY] = N_("Berkeley layout"),
        [MAZE_ZERO_ONE] = N_("Grid of 0s and 1s"),
    };
    ReadReport *report = reading->sheet.report;
    report->plausible = is_plausible(reading);
    /* Typing in the notation needs no comment. */
    if (reading->legend.format == MAZE_NOTATION)
        return;
    read_report_summarise(report, _("%s: %u×%u, %u directions"), _(names[reading->legend.format]),
                          reading->terrain->width, reading->terrain->height, directions);
    if (report->missing == NULL)
        return;
    g_autofree char *map = g_strdup(report->summary);
    read_report_summarise(
        report,
        !reading->is_chosen[MAZE_GOAL]    ? _("%s. It has no start, so one was chosen")
        : !reading->is_chosen[MAZE_START] ? _("%s. It has no goal, so one was chosen")
                                          : _("%s. It has no start or goal, so they were chosen"),
        map);
}

Position *maze_import(const Position *current, const char *text, const Setting *settings,
                      GCancellable *cancellable, GError **error)
{
    g_auto(Reading) reading = {
        .settings = settings,
        .ends = {g_array_new(FALSE, FALSE, sizeof(MazeCell)),
                 g_array_new(FALSE, FALSE, sizeof(MazeCell))},
    };
    maze_sheet_init(&reading.sheet);
    if (!read_sheet(&reading, text, error) ||
        g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !read_terrain(&reading, error) || !read_ends(&reading, error) ||
        !choose_missing_ends(&reading, error))
        return NULL;

    MazeSetup setup =
        current != NULL ? maze_setup_of(current) : (MazeSetup){.directions = STRAIGHT_DIRECTIONS};
    setup.terrain = reading.terrain;
    setup.start = g_array_index(reading.ends[MAZE_START], MazeCell, 0);
    setup.goals = &g_array_index(reading.ends[MAZE_GOAL], MazeCell, 0);
    setup.goal_count = reading.ends[MAZE_GOAL]->len;
    if (reading.sheet.directions != 0)
        setup.directions = reading.sheet.directions;
    if (!maze_apply_settings(&setup, settings, error))
        return NULL;
    summarise(&reading, setup.directions);
    return position_attach_report(maze_position_new(&setup), reading.sheet.report);
}

gboolean maze_recognises(const char *text)
{
    gsize length = strnlen(text, SHORT_TEXT_LIMIT);
    g_autofree char *head =
        g_strndup(text, length < SHORT_TEXT_LIMIT
                            ? length
                            : (gsize)(g_utf8_find_prev_char(text, text + length) - text));
    g_autofree char *plain = plain_text(head);
    if (moving_ai_is_map(plain) || moving_ai_is_scenario(plain) ||
        text_matches("^\\s*%{3,}\\h*\\n\\h*%[ %.oPG1-4]*%\\h*\\n\\h*%", plain))
        return TRUE;

    /* The boards of other puzzles have dots too, but never with both S and G. */
    text_rewrite(&plain, "\\b(start|goal|moves)=[0-9,]+|" CODE_FENCE "\\w*", "");
    return plain[strspn(plain, "#.123456789SGE/ \t\n")] == '\0' &&
           text_matches("#|\\.\\.|[SG]\\.|\\.[SG]", plain) &&
           text_matches("\\S\\s*[/\\n]\\s*\\S", plain) &&
           (length < SHORT_TEXT_LIMIT ? strchr(plain, 'S') != NULL && strpbrk(plain, "GE") != NULL
                                      : text_matches("[#.]{16}", plain));
}
