#include "puzzles/maze/board/flood-key.h"

#include "paint/marks.h"
#include "puzzles/maze/board/flood-numbers.h"
#include "puzzles/maze/board/flood-painter.h"
#include "puzzles/maze/board/flood-shading.h"

#include <glib/gi18n.h>
#include <math.h>

#define RAMP_STEPS 6
/* These are in sizes of the text. */
#define RAMP_WIDTH 3
#define GAP_AFTER_SAMPLE 0.5
#define GAP_AFTER_WORDS 1.5

typedef struct {
    Mark mark; /* MARK_NONE has only words. */
    FloodSide side;
    const char *words;
} Sample;

static double sample_width(Sample sample, double size)
{
    if (sample.mark == MARK_NONE)
        return 0;
    return size * ((sample.mark == MARK_EXPANDED ? RAMP_WIDTH : 1) + GAP_AFTER_SAMPLE);
}

static void draw_sample(cairo_t *cr, const Palette *palette, Sample sample, Rect square,
                        double pitch)
{
    if (sample.mark == MARK_FRONTIER)
        fill_rounded(cr, square, 0, maze_frontier_colour(palette, pitch));
    if (sample.mark == MARK_PRUNED || (sample.mark == MARK_FRONTIER && pitch >= LEAST_FRAMED_PITCH))
        draw_mark_over(cr, palette, (Frame){square, 0, 0.8}, sample.mark);
    for (guint step = 0; sample.mark == MARK_EXPANDED && step < RAMP_STEPS; step++) {
        double width = floor(square.width * RAMP_WIDTH / RAMP_STEPS);
        Colour shade = maze_flood_colour(palette, sample.side, step / (RAMP_STEPS - 1.0));
        fill_rounded(cr, (Rect){square.x + step * width, square.y, width, square.height}, 0, shade);
    }
}

void maze_draw_flood_key(cairo_t *cr, const Scene *scene, const MazeLayout *layout)
{
    FloodMoment moment = maze_scene_flood(scene);
    if (moment.flood == NULL)
        return;
    Rect strip = maze_key_area(scene, layout);
    double size = strip.height, width = -GAP_AFTER_WORDS * size;
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, scene->font_family, size, PANGO_WEIGHT_NORMAL);
    const char *letters = maze_flood_letters(scene, layout, &moment);
    /* Translators: %s is g, h or f. */
    g_autofree char *numbers = g_strdup_printf(_("Numbers are %s"), letters);
    Sample samples[5] = {{MARK_EXPANDED, SIDE_FORWARD, _("Expanded, first to last")},
                         {MARK_FRONTIER, SIDE_FORWARD, _("Frontier")}};
    guint count = 2, shown = 0;

    if (moment.flood->first[SIDE_BACKWARD] != NULL)
        samples[count++] = (Sample){MARK_EXPANDED, SIDE_BACKWARD, _("From the goal")};
    if (moment.flood->prunes)
        samples[count++] = (Sample){MARK_PRUNED, SIDE_FORWARD, _("Over the limit")};
    if (strlen(letters) == 1)
        samples[count++] = (Sample){MARK_NONE, SIDE_FORWARD, numbers};

    for (; shown < count; shown++) {
        double more = GAP_AFTER_WORDS * size + sample_width(samples[shown], size) +
                      lettering_width(lettering, samples[shown].words);
        if (width + more > strip.width)
            break;
        width += more;
    }
    double x = rect_centre(strip).x - width / 2;
    for (guint i = 0; i < shown; i++) {
        draw_sample(cr, scene->palette, samples[i], (Rect){round(x), round(strip.y), size, size},
                    layout->pitch);
        x += sample_width(samples[i], size);
        double words = lettering_width(lettering, samples[i].words);
        draw_lettering(cr, lettering, x, rect_centre(strip).y, scene->palette->dim_text);
        x += words + GAP_AFTER_WORDS * size;
    }
}
