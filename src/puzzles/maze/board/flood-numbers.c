#include "puzzles/maze/board/flood-numbers.h"

#include "board/layout.h"

#include <math.h>

#define SMALLEST_TEXT 9
#define LARGEST_TEXT 20
/* These are shares of the pitch. A list leaves the foot of its cell to a marker and to the cost of
 * the ground, and the edges to the arrows. */
#define LISTED_TEXT 0.165
#define LIST_MIDDLE 0.39
#define LINE_SPACING 0.19
#define LONE_TEXT 0.31
#define TEXT_ROOM 0.76
/* More would take longer than a frame to draw. */
#define MOST_NUMBERS 1500

typedef char NumberText[24];

static const char *letters_in_use(const FloodMoment *moment)
{
    const FloodMethod *method = &moment->flood->method;
    if (method->heuristic == NULL)
        return "g";
    if (!method->uses_g)
        return "h";
    return moment->hides_f ? "gh" : "ghf";
}

/* A sum of √2s gets one decimal, which even a small cell has room for. */
static void format_number(NumberText text, const MazeRules *rules, const FloodMoment *moment,
                          MazeCell cell, char letter)
{
    const FloodMethod *method = &moment->flood->method;
    const FloodEntry *entry = flood_mark(moment, cell).entry;
    Cost g = entry != NULL ? entry->g : 0;
    Cost h = letter != 'g' ? method->heuristic->estimate(rules, &cell) : 0;
    Cost value = letter == 'h' ? h : g + method->h_weight * h;
    gboolean is_whole = value >= 1000 || fabs(value - round(value)) < 1e-3;
    g_ascii_formatd(text, sizeof(NumberText), is_whole ? "%.0f" : "%.1f", value);
}

void maze_say_flood_numbers(GString *text, const MazeRules *rules, const FloodMoment *moment,
                            MazeCell cell)
{
    for (const char *letter = letters_in_use(moment); *letter != '\0'; letter++) {
        NumberText number;
        format_number(number, rules, moment, cell, *letter);
        g_string_append_printf(text, ", %c %s", *letter, number);
    }
}

const char *maze_flood_letters(const Scene *scene, const MazeLayout *layout,
                               const FloodMoment *moment)
{
    const char *letters = letters_in_use(moment);
    gsize count = strlen(letters);
    gsize cells = (gsize)(layout->right - layout->left) * (layout->bottom - layout->top);
    double least = scene_text_size(scene, SMALLEST_TEXT);

    if (layout->pitch * LISTED_TEXT >= least && cells * count <= MOST_NUMBERS)
        return letters;
    /* The last is the one that the strategy orders by. In Practice, h alone would mislead. */
    return layout->pitch * LONE_TEXT >= least && cells <= MOST_NUMBERS && count != 2
               ? letters + count - 1
               : "";
}

void maze_draw_number_plates(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                             const FloodMoment *moment, MazePath path, Colour colour)
{
    gsize count = strlen(maze_flood_letters(scene, layout, moment));
    double pitch = layout->pitch, width = pitch * TEXT_ROOM;
    double height = pitch * (count > 1 ? LINE_SPACING * (double)count + 0.04 : 1.4 * LONE_TEXT);
    MazeCell cell = path.first;

    for (guint made = 0; count > 0 && path.length > 0 && made <= path.length; made++) {
        cell += made > 0 ? maze_rules(scene->to)->steps[path.moves[made - 1]] : 0;
        Rect area = maze_cell_area(layout, cell);
        if (!rects_overlap(area, layout->frame) || flood_mark(moment, cell).mark == MARK_NONE)
            continue;
        Point centre = {rect_centre(area).x, area.y + pitch * (count > 1 ? LIST_MIDDLE : 0.5)};
        Rect plate = rect_centred(centre, width, height);
        fill_rounded(cr, plate, pitch / 10, scene->palette->paper);
        stroke_rounded(cr, plate, pitch / 10, 1.5, colour);
    }
}

void maze_draw_flood_numbers(cairo_t *cr, const Scene *scene, const MazeLayout *layout,
                             const FloodMoment *moment)
{
    const char *letters = maze_flood_letters(scene, layout, moment);
    gsize count = strlen(letters);
    if (count == 0)
        return;
    double pitch = layout->pitch;
    double size =
        scene_text_size(scene, MIN(LARGEST_TEXT, pitch * (count > 1 ? LISTED_TEXT : LONE_TEXT)));
    g_autoptr(PangoLayout) plain = lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) bold = lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_BOLD);
    double first = count > 1 ? LIST_MIDDLE - LINE_SPACING * (double)(count - 1) / 2 : 0.5;

    for (guint y = layout->top; y < layout->bottom; y++) {
        for (guint x = layout->left; x < layout->right; x++) {
            MazeCell cell = terrain_cell(layout->terrain, x, y);
            Rect area = maze_area_at(layout, x, y);
            if (flood_mark(moment, cell).mark == MARK_NONE)
                continue;
            for (gsize line = 0; line < count; line++) {
                NumberText number;
                char text[sizeof number + 2];
                format_number(number, maze_rules(scene->to), moment, cell, letters[line]);
                g_snprintf(text, sizeof text, "%c %s", letters[line], number);
                draw_squeezed(
                    cr, line == 2 ? bold : plain, count > 1 ? text : number,
                    (Point){round(rect_centre(area).x),
                            round(area.y + pitch * (first + LINE_SPACING * (double)line))},
                    pitch * TEXT_ROOM - 3, scene->palette->text);
            }
        }
    }
}
