#include "export/poster.h"

#include "export/paragraph.h"
#include "views/atlas-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 12
#define LEAST_HEADING_WIDTH 440
#define HEADING_GAP 18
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

/* Returns its height, with the gap below it. */
static double draw_heading(cairo_t *cr, const Poster *poster)
{
    g_autofree char *title = title_of(poster);
    Rect area = {0, 0, (poster->width - 2 * MARGIN) / poster->zoom, 0};

    cairo_save(cr);
    cairo_translate(cr, MARGIN, MARGIN);
    cairo_scale(cr, poster->zoom, poster->zoom);
    area.y += paragraph_draw(cr, title, area, (TextStyle){19, light_palette.text, .bold = TRUE});
    area.y += paragraph_draw(cr, poster->exhibit->caption, area,
                             (TextStyle){14, .colour = light_palette.dim_text});
    area.y += draw_legend(cr, poster->exhibit->keys, area);
    cairo_restore(cr);
    return area.y > 0 ? ceil((area.y + HEADING_GAP) * poster->zoom) : 0;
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

    draw_body(cr, &poster, (Point){0});
    cairo_recording_surface_ink_extents(trial, &body->x, &body->y, &body->width, &body->height);
    poster.width = MAX(body->width, exhibit->title != NULL ? LEAST_HEADING_WIDTH : 0) + 2 * MARGIN;
    poster.zoom = MAX(1, body->width / SLIDE_WIDTH);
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
