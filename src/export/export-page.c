#include "export/export-page.h"

#include "export/paragraph.h"
#include "paint/text-log.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN ((SLIDE_WIDTH - ROOM_WIDTH) / 2.0)
#define LEAST_HEADING_WIDTH 560
#define HEADING_GAP 12
#define TITLE_SIZE 22
#define CAPTION_SIZE 16
#define SENTENCE_SIZE 19

/* On a slide, each kind of text has a fixed height that fits any script. */
#define TITLE_TOP 10
#define TITLE_HEIGHT 32
#define CAPTION_HEIGHT 24
#define SENTENCE_HEIGHT 54 /* This fits two lines. */
#define BODY_TOP (TITLE_TOP + TITLE_HEIGHT + CAPTION_HEIGHT + SENTENCE_HEIGHT + 2)
#define STEP_NUMBER_WIDTH 260

static TextStyle title_style(void)
{
    return (TextStyle){TITLE_SIZE, light_palette.text, .bold = TRUE};
}

static TextStyle caption_style(void)
{
    return (TextStyle){CAPTION_SIZE, .colour = light_palette.dim_text};
}

/* Of two views, the first gives the heading unless it has none. */
static const Export *captioned_view(const Export *export)
{
    gboolean has_caption =
        export_has_slides(export) ? export->view->caption_at != NULL : export->title != NULL;
    return export->beside != NULL && !has_caption ? export->beside : export;
}

char *export_page_caption(const Export *export, guint number)
{
    const Export *captioned = captioned_view(export);
    if (!export_has_slides(export))
        return g_strdup(captioned->caption);
    return captioned->view->caption_at != NULL
               ? captioned->view->caption_at(captioned, export_cursor(export, number))
               : commentary_method(export->recording);
}

static char *slide_sentence(const Export *export, Instant cursor)
{
    if (export->source->conceals_values)
        return NULL;
    return export->outcome != NULL ? report_headline(export->outcome)
                                   : commentary_step(export->recording, cursor);
}

static void draw_slide_heading(cairo_t *cr, const ExportPage *page)
{
    const Export *export = page->export;
    Instant cursor = export_cursor(export, page->number);
    g_autofree char *title = export_source_title(export->source);
    g_autofree char *caption = export_page_caption(export, page->number);
    const Flood *whole = export->whole_flood;
    Instant length = whole != NULL ? whole->length : trace_length(export->recording->trace);
    g_autofree char *number = report_count((whole != NULL ? length : cursor) - 1);
    g_autofree char *last = report_count(length - 1);
    g_autofree char *place = g_strdup_printf(_("step %s of %s"), number, last);
    g_autofree char *sentence = slide_sentence(export, cursor);
    Rect area = {MARGIN, TITLE_TOP, ROOM_WIDTH - STEP_NUMBER_WIDTH, TITLE_HEIGHT};
    TextStyle place_style = caption_style();

    place_style.alignment = PANGO_ALIGN_RIGHT;
    paragraph_draw_within(cr, title, area, title_style(), LEAST_TEXT_SIZE);
    paragraph_draw(cr, place, (Rect){area.x + area.width, area.y + 4, STEP_NUMBER_WIDTH, 0},
                   place_style);
    area = (Rect){MARGIN, area.y + area.height, ROOM_WIDTH, CAPTION_HEIGHT};
    paragraph_draw_within(cr, caption, area, caption_style(), LEAST_TEXT_SIZE);
    area = (Rect){MARGIN, area.y + area.height + 2, ROOM_WIDTH, SENTENCE_HEIGHT};
    paragraph_draw_within(cr, sentence, area,
                          (TextStyle){SENTENCE_SIZE, .colour = light_palette.text},
                          LEAST_TEXT_SIZE);
    legend_draw(cr, export_keys(export), (Rect){MARGIN, BODY_TOP + export->room.y, ROOM_WIDTH, 0},
                LEAST_TEXT_SIZE);
}

static char *title_of(const ExportPage *page)
{
    const Export *export = captioned_view(page->export);
    return page->number == ALL_PAGES || export->pages == 1
               ? g_strdup(export->title)
               : g_strdup_printf(_("%s, page %u of %u"), export->title, page->number + 1,
                                 export->pages);
}

/* Returns the heading's height, with the gap below it. */
static double draw_heading(cairo_t *cr, const ExportPage *page)
{
    g_autofree char *title = title_of(page);
    g_autofree char *caption = export_page_caption(page->export, page->number);
    Rect area = {0, 0, (page->width - 2 * MARGIN) / page->zoom, 0};

    save_and_transform(cr, (Point){MARGIN, MARGIN}, page->zoom, page->zoom);
    area.y += paragraph_draw(cr, title, area, title_style());
    area.y += paragraph_draw(cr, caption, area, caption_style());
    area.y += legend_draw(cr, export_keys(page->export), area, LEAST_TEXT_SIZE);
    cairo_restore(cr);
    return area.y > 0 ? ceil((area.y + HEADING_GAP) * page->zoom) : 0;
}

static Rect bounds_of(const Export *export, guint number)
{
    Rect bounds = {0, 0, ceil(export->frame.x), ceil(export->frame.y)};
    if (bounds.width > 0)
        return bounds;
    cairo_t *cr = measuring_context_new();
    export->view->draw(cr, export, number);
    cairo_recording_surface_ink_extents(cairo_get_target(cr), &bounds.x, &bounds.y, &bounds.width,
                                        &bounds.height);
    cairo_destroy(cr);
    return bounds;
}

/* Gives each part its size, and returns the size of the parts side by side. */
static Point measure_parts(ExportPage *page)
{
    Point size = {-VIEW_GAP, 0};
    for (const Export *export = page->export; export != NULL; export = export->beside) {
        Rect bounds = bounds_of(export, page->number);
        double scale =
            export_has_slides(export)
                ? MIN(1, MIN(export->room.x / bounds.width, export->room.y / bounds.height))
                : 1;
        Rect place = rect_scaled(bounds, scale);
        page->parts[page->part_count++] = (PagePart){export, bounds, place};
        size = (Point){size.x + VIEW_GAP + place.width, MAX(size.y, place.height)};
    }
    return size;
}

/* Spreads the parts evenly across the area. */
static void place_parts(ExportPage *page, double width, Rect area)
{
    double space = (area.width - width) / (page->part_count + 1), left = area.x + space;
    for (guint i = 0; i < page->part_count; i++) {
        Rect *place = &page->parts[i].place;
        place->x = round(left);
        place->y = round(area.y + (area.height - place->height) / 2);
        left += place->width + VIEW_GAP + space;
    }
}

/* The heading widens if it would otherwise make the picture taller than a slide. */
static void crop_page(ExportPage *page, Point size)
{
    cairo_t *cr = measuring_context_new();
    double least_width = captioned_view(page->export)->title != NULL ? LEAST_HEADING_WIDTH : 0;

    page->zoom = MAX(1, MAX(size.x / ROOM_WIDTH, size.y / ROOM_HEIGHT));
    page->width = ceil(MAX(size.x, least_width * page->zoom)) + 2 * MARGIN;
    double heading = draw_heading(cr, page);
    if (heading + size.y + 2 * MARGIN > SLIDE_HEIGHT * page->zoom) {
        page->width = ceil(ROOM_WIDTH * page->zoom) + 2 * MARGIN;
        heading = draw_heading(cr, page);
    }
    page->height = heading + size.y + 2 * MARGIN;
    place_parts(page, size.x, (Rect){MARGIN, MARGIN + heading, page->width - 2 * MARGIN, size.y});
    cairo_destroy(cr);
}

ExportPage export_page_measure(const Export *export, guint number)
{
    if (export->paper.x > 0) {
        Rect whole = {0, 0, export->paper.x, export->paper.y};
        return (ExportPage){
            export, number, whole.width, whole.height, {{export, whole, whole}}, .part_count = 1};
    }
    ExportPage page = {export, number, SLIDE_WIDTH, SLIDE_HEIGHT, .zoom = 1};
    Point size = measure_parts(&page);
    if (export_has_slides(export))
        place_parts(&page, size.x, (Rect){MARGIN, BODY_TOP, ROOM_WIDTH, export->room.y});
    else
        crop_page(&page, size);
    return page;
}

static void draw_part(cairo_t *cr, const PagePart *part, guint number)
{
    double scale = part->bounds.width > 0 ? part->place.width / part->bounds.width : 1;
    save_and_transform(cr, (Point){part->place.x, part->place.y}, scale, scale);
    cairo_translate(cr, -part->bounds.x, -part->bounds.y);
    part->export->view->draw(cr, part->export, number);
    cairo_restore(cr);
}

void export_page_draw(cairo_t *cr, const ExportPage *page)
{
    view_fill(cr, (Rect){0, 0, page->width, page->height}, light_palette.paper);
    for (guint i = 0; i < page->part_count; i++)
        draw_part(cr, &page->parts[i], page->number);
    if (export_has_slides(page->export))
        draw_slide_heading(cr, page);
    else if (page->export->paper.x == 0)
        draw_heading(cr, page);
}

GArray *export_page_list_text(const ExportPage *page)
{
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    g_array_ref(log);
    export_page_draw(cr, page);
    cairo_destroy(cr);
    return log;
}

double export_page_least_text_size(const ExportPage *page)
{
    return MAX(page->height, page->width * SLIDE_HEIGHT / SLIDE_WIDTH) / 50;
}
