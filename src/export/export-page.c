#include "export/export-page.h"

#include "export/paragraph.h"
#include "views/state-graph/painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 12
#define LEAST_HEADING_WIDTH 440
#define LEAST_SLIDE_WIDTH 720
#define SLIDE_WORDS_WIDTH 860 /* Past this they grow, to be read from the back of a room. */
#define HEADING_GAP 18
#define CAPTION_HEIGHT 22  /* On a slide: one line in any script, */
#define SENTENCE_HEIGHT 48 /* and two. */
#define SENTENCE_GAP 8
#define SWATCH_SIZE 16
#define KEY_GAP 16
#define KEY_ROW_HEIGHT 26

static const struct {
    guint key;
    const char *name;
} legend[] = {
    {MARK_SOLUTION, N_("solution")},
    {MARK_EXPANDED, N_("expanded")},
    {MARK_FRONTIER, N_("frontier")},
    {MARK_PRUNED, N_("pruned")},
    {KEY_IN_HAND, N_("node in hand")},
    {KEY_ALTERNATIVE, N_("best solutions")},
    {KEY_BEYOND, N_("dimmed: beyond the goal")},
};

static void draw_swatch(cairo_t *cr, guint key, Rect area)
{
    const Palette *palette = &light_palette;
    Frame frame = {area, 4, 0.9};
    Mark mark = key <= MARK_SOLUTION ? (Mark)key : MARK_NONE;

    if (key == KEY_IN_HAND) {
        draw_halo(cr, palette, (Frame){rect_grown(area, -4), 1, 0.8});
        return;
    }
    draw_mark_under(cr, palette, frame, mark);
    draw_mark_over(cr, palette, frame, mark);
    if (mark == MARK_NONE)
        (key == KEY_BEYOND ? atlas_draw_veil : atlas_draw_alternative)(cr, palette, frame);
}

/* Returns its height. */
static double draw_legend(cairo_t *cr, guint keys, Rect area)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, NULL, 13, PANGO_WEIGHT_NORMAL);
    double left = 0, height = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(legend); i++) {
        if ((keys >> legend[i].key & 1) == 0)
            continue;
        double width = SWATCH_SIZE + 7 + lettering_fit(lettering, _(legend[i].name), INFINITY, 0);
        if (height == 0 || left + width > area.width) {
            left = 0;
            height += KEY_ROW_HEIGHT;
        }
        Rect swatch = {area.x + left + 1, area.y + height - SWATCH_SIZE - 1, SWATCH_SIZE,
                       SWATCH_SIZE};
        draw_swatch(cr, legend[i].key, swatch);
        draw_lettering(cr, lettering, swatch.x + SWATCH_SIZE + 6, rect_centre(swatch).y,
                       light_palette.text);
        left += width + KEY_GAP;
    }
    return height;
}

static char *title_of(const Poster *poster)
{
    const Exhibit *exhibit = poster->exhibit;
    return poster->page == ALL_PAGES || exhibit->pages == 1
               ? g_strdup(exhibit->title)
               : g_strdup_printf(_("%s, page %u of %u"), exhibit->title, poster->page + 1,
                                 exhibit->pages);
}

static gboolean is_slide(const Exhibit *exhibit)
{
    return exhibit->frame.x > 0;
}

/* What differs from step to step has a fixed room. Returns where the body may begin. */
static double draw_slide_words(cairo_t *cr, const Exhibit *exhibit, Rect area, TextStyle style)
{
    area.height = CAPTION_HEIGHT;
    paragraph_draw_within(cr, exhibit->caption, area, style);
    area.y += area.height;
    area.y += draw_legend(cr, exhibit->keys, area) + SENTENCE_GAP;
    area.height = SENTENCE_HEIGHT;
    paragraph_draw_within(cr, exhibit->sentence, area,
                          (TextStyle){16, .colour = light_palette.text});
    return area.y + area.height;
}

static double draw_words(cairo_t *cr, const Exhibit *exhibit, Rect area, TextStyle style)
{
    area.y += paragraph_draw(cr, exhibit->caption, area, style);
    area.y += draw_legend(cr, exhibit->keys, area);
    return area.y > 0 ? area.y + HEADING_GAP : 0;
}

/* Returns its height, with the gap below it. */
static double draw_heading(cairo_t *cr, const Poster *poster)
{
    g_autofree char *title = title_of(poster);
    Rect area = {0, 0, (poster->width - 2 * MARGIN) / poster->zoom, 0};

    cairo_save(cr);
    cairo_translate(cr, MARGIN, MARGIN);
    cairo_scale(cr, poster->zoom, poster->zoom);
    area.y += paragraph_draw(cr, title, area, (TextStyle){19, light_palette.text, .bold = TRUE});
    double height = (is_slide(poster->exhibit) ? draw_slide_words : draw_words)(
        cr, poster->exhibit, area, (TextStyle){14, .colour = light_palette.dim_text});
    cairo_restore(cr);
    return ceil(height * poster->zoom);
}

static void draw_body(cairo_t *cr, const Poster *poster, Point offset)
{
    cairo_save(cr);
    cairo_translate(cr, offset.x, offset.y);
    poster->exhibit->view->draw(cr, poster->exhibit, poster->page);
    cairo_restore(cr);
}

Poster poster_measure(const Exhibit *exhibit, guint page)
{
    Poster poster = {.exhibit = exhibit, .page = page};
    Rect *body = &poster.body;
    cairo_surface_t *trial = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(trial);

    if (is_slide(exhibit)) {
        *body = (Rect){0, 0, ceil(exhibit->frame.x), ceil(exhibit->frame.y)};
        poster.width = MAX(body->width, LEAST_SLIDE_WIDTH);
    } else {
        draw_body(cr, &poster, (Point){0});
        cairo_recording_surface_ink_extents(trial, &body->x, &body->y, &body->width, &body->height);
        poster.width = MAX(body->width, exhibit->title != NULL ? LEAST_HEADING_WIDTH : 0);
    }
    poster.width += 2 * MARGIN;
    poster.zoom = MAX(1, body->width / (is_slide(exhibit) ? SLIDE_WORDS_WIDTH : SLIDE_WIDTH));
    poster.heading_height = draw_heading(cr, &poster);
    poster.height = poster.heading_height + body->height + 2 * MARGIN;
    cairo_destroy(cr);
    cairo_surface_destroy(trial);
    return poster;
}

void poster_draw(cairo_t *cr, const Poster *poster)
{
    set_colour(cr, light_palette.paper);
    cairo_rectangle(cr, 0, 0, poster->width, poster->height);
    cairo_fill(cr);
    draw_body(cr, poster,
              (Point){round((poster->width - poster->body.width) / 2) - poster->body.x,
                      MARGIN + poster->heading_height - poster->body.y});
    draw_heading(cr, poster);
}
