#include "puzzles/maze/formats/moving-ai.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/maze/formats/ends.h"
#include "puzzles/maze/formats/plain-rows.h"

#include <glib/gi18n.h>

#define LONGEST_HEADER 512
#define FIRST_LINE "(?i)^\\s*(" CODE_FENCE "\\w*\\s+)?"
#define HEADER FIRST_LINE "type\\h+\\w+\\s+((height|width)\\h+[0-9]+\\s+){2}map\\h*(\\n|$)"
#define VERSION "version\\h+[0-9.]+[\\h,;]*"

/* A row starts with a bucket and the name of the map, which may have spaces in it. */
enum { MAP_WIDTH, MAP_HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, LAST_FIELDS };

static char *head_of(const char *text)
{
    return g_utf8_make_valid(text, (gssize)strnlen(text, LONGEST_HEADER));
}

gboolean moving_ai_is_map(const char *text)
{
    g_autofree char *head = head_of(text);
    return text_matches(FIRST_LINE "type\\h+\\w+\\s+(height|width)\\b", head);
}

gboolean moving_ai_is_scenario(const char *text)
{
    g_autofree char *head = head_of(text);
    return text_matches(FIRST_LINE "(" VERSION "\\s+)?[0-9]+\\h+\\S.*\\.map(\\h+[0-9]+){6}", head);
}

gboolean moving_ai_read_map(MazeSheet *sheet, const char *text, GError **error)
{
    g_autofree char *head = head_of(text);
    g_autofree char *header = text_capture(HEADER, head, 0);
    g_autofree char *width = text_capture("(?i)\\bwidth\\h+([0-9]{1,9})\\b", head, 1);
    g_autofree char *height = text_capture("(?i)\\bheight\\h+([0-9]{1,9})\\b", head, 1);
    if (header == NULL || width == NULL || height == NULL)
        return puzzle_refuse(error, _("A Moving AI map starts with the lines “type”, “height”, "
                                      "“width” and “map”"));

    sheet->directions = MAZE_DIRECTIONS;
    if (!maze_read_plain_rows(sheet, text + strlen(header), error) ||
        !maze_sheet_check_shape(sheet, error))
        return FALSE;
    guint columns = (guint)strlen(sheet->rows->pdata[0]);
    return (g_ascii_strtoull(width, NULL, 10) == columns &&
            g_ascii_strtoull(height, NULL, 10) == sheet->rows->len) ||
           puzzle_refuse(error, _("The header says that the map is %s×%s, but it is %u×%u"), width,
                         height, columns, sheet->rows->len);
}

gboolean moving_ai_is_version(const char *line)
{
    g_autofree char *plain = text_input_normalise(line);
    return text_matches("(?i)^\\h*" VERSION "$", plain);
}

static gboolean read_fields(const char *row, guint numbers[LENGTH], GError **error)
{
    g_autofree char *plain = text_input_normalise_short(row, error);
    if (plain == NULL)
        return FALSE;
    g_auto(GStrv) fields = text_words("[\\s,;]+", plain);
    guint count = g_strv_length(fields);
    gboolean is_sound = count >= LAST_FIELDS + 2;
    for (guint i = 0; is_sound && i < LENGTH; i++)
        is_sound = text_read_whole(fields[count - LAST_FIELDS + i], 0, G_MAXINT, &numbers[i]);
    return is_sound || puzzle_refuse(error, _("A scenario row has a bucket, a map, its width and "
                                              "height, the start’s x and y, the goal’s x and y, "
                                              "and a length"));
}

Position *moving_ai_read_scenario(const Position *map, const char *row, GError **error)
{
    MazeSetup setup = maze_setup_of(map);
    const Terrain *terrain = setup.terrain;
    guint numbers[LENGTH] = {0};
    MazeCell goal = 0;

    if (!read_fields(row, numbers, error))
        return NULL;
    if (numbers[MAP_WIDTH] != terrain->width || numbers[MAP_HEIGHT] != terrain->height) {
        puzzle_refuse(error, _("This row is for a map of %u×%u, but the map is %u×%u"),
                      numbers[MAP_WIDTH], numbers[MAP_HEIGHT], terrain->width, terrain->height);
        return NULL;
    }
    if (!maze_find_end(terrain, MAZE_START, numbers[START_X], numbers[START_Y], &setup.start,
                       error) ||
        !maze_find_end(terrain, MAZE_GOAL, numbers[GOAL_X], numbers[GOAL_Y], &goal, error))
        return NULL;
    setup.goals = &goal;
    setup.goal_count = 1;

    g_autoptr(ReadReport) report = read_report_new();
    read_report_summarise(report, "start=%u,%u goal=%u,%u", numbers[START_X], numbers[START_Y],
                          numbers[GOAL_X], numbers[GOAL_Y]);
    for (guint i = 0; map->report != NULL && i < map->report->warnings->len; i++)
        read_report_warn(report, "%s", (char *)map->report->warnings->pdata[i]);
    return position_attach_report(maze_position_new(&setup), report);
}
