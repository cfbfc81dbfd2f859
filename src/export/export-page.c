#include "export/export-page.h"

#include "export/paragraph.h"
#include "views/state-graph/painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 12
#define LEAST_HEADING_WIDTH 440
#define LEAST_SLIDE_WIDTH 720
#define SLIDE_WORDS_WIDTH 860 /* On a wider slide the text grows, to be legible in a classroom. */
#define HEADING_GAP 18
#define CAPTION_HEIGHT 22  /* On a slide, this fits one line in any script. */
#define SENTENCE_HEIGHT 48 /* This fits two lines. */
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
    {KEY_CURRENT_NODE, N_("current node")},
    {KEY_ALTERNATIVE, N_("best solutions")},
    {KEY_BEYOND, N_("dimmed: beyond the goal")},
};

static void draw_swatch(cairo_t *cr, guint key, Rect area)
{
    const Palette *palette = &light_palette;
    Frame frame = {area, 4, 0.9};
    Mark mark = key <= MARK_SOLUTION ? (Mark)key : MARK_NONE;

    if (key == KEY_CURRENT_NODE) {
        draw_halo(cr, palette, (Frame){rect_grown(area, -4), 1, 0.8});
        return;
    }
    draw_mark_under(cr, palette, frame, mark);
    draw_mark_over(cr, palette, frame, mark);
    if (mark == MARK_NONE)
        (key == KEY_BEYOND ? state_graph_draw_dimming : state_graph_draw_alternative)(cr, palette,
                                                                                      frame);
}

/* Returns the legend's height. */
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

static char *title_of(const ExportPage *page)
{
    const Export *export = page->export;
    return page->number == ALL_PAGES || export->pages == 1
               ? g_strdup(export->title)
               : g_strdup_printf(_("%s, page %u of %u"), export->title, page->number + 1,
                                 export->pages);
}

static gboolean is_slide(const Export *export)
{
    return export->frame.x > 0;
}

/* Text that changes from step to step has a fixed height. Returns where the body may begin. */
static double draw_slide_words(cairo_t *cr, const Export *export, Rect area, TextStyle style)
{
    area.height = CAPTION_HEIGHT;
    paragraph_draw_within(cr, export->caption, area, style);
    area.y += area.height;
    area.y += draw_legend(cr, export->keys, area) + SENTENCE_GAP;
    area.height = SENTENCE_HEIGHT;
    paragraph_draw_within(cr, export->sentence, area,
                          (TextStyle){16, .colour = light_palette.text});
    return area.y + area.height;
}

static double draw_words(cairo_t *cr, const Export *export, Rect area, TextStyle style)
{
    area.y += paragraph_draw(cr, export->caption, area, style);
    area.y += draw_legend(cr, export->keys, area);
    return area.y > 0 ? area.y + HEADING_GAP : 0;
}

/* Returns the heading's height, with the gap below it. */
static double draw_heading(cairo_t *cr, const ExportPage *page)
{
    g_autofree char *title = title_of(page);
    Rect area = {0, 0, (page->width - 2 * MARGIN) / page->zoom, 0};

    save_and_transform(cr, (Point){MARGIN, MARGIN}, page->zoom, page->zoom);
    area.y += paragraph_draw(cr, title, area, (TextStyle){19, light_palette.text, .bold = TRUE});
    double height = (is_slide(page->export) ? draw_slide_words : draw_words)(
        cr, page->export, area, (TextStyle){14, .colour = light_palette.dim_text});
    cairo_restore(cr);
    return ceil(height * page->zoom);
}

static void draw_body(cairo_t *cr, const ExportPage *page, Point offset)
{
    save_and_transform(cr, offset, 1, 1);
    page->export->view->draw(cr, page->export, page->number);
    cairo_restore(cr);
}

ExportPage export_page_measure(const Export *export, guint number)
{
    ExportPage page = {.export = export, .number = number};
    Rect *body = &page.body;
    cairo_surface_t *recorder = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(recorder);

    if (is_slide(export)) {
        *body = (Rect){0, 0, ceil(export->frame.x), ceil(export->frame.y)};
        page.width = MAX(body->width, LEAST_SLIDE_WIDTH);
    } else {
        draw_body(cr, &page, (Point){0});
        cairo_recording_surface_ink_extents(recorder, &body->x, &body->y, &body->width,
                                            &body->height);
        page.width = MAX(body->width, export->title != NULL ? LEAST_HEADING_WIDTH : 0);
    }
    page.width += 2 * MARGIN;
    page.zoom = MAX(1, body->width / (is_slide(export) ? SLIDE_WORDS_WIDTH : SLIDE_WIDTH));
    page.heading_height = draw_heading(cr, &page);
    page.height = page.heading_height + body->height + 2 * MARGIN;
    cairo_destroy(cr);
    cairo_surface_destroy(recorder);
    return page;
}

void export_page_draw(cairo_t *cr, const ExportPage *page)
{
    view_fill(cr, (Rect){0, 0, page->width, page->height}, light_palette.paper);
    draw_body(cr, page,
              (Point){round((page->width - page->body.width) / 2) - page->body.x,
                      MARGIN + page->heading_height - page->body.y});
    draw_heading(cr, page);
}
