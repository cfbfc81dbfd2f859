#include "export/render.h"

#include "export/export-page.h"
#include "export/png-writer.h"
#include "paint/text-log.h"
#include "puzzle/document/file-output.h"
#include "puzzle/wording/report.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define POINTS_PER_PIXEL 0.75
#define LONGEST_SIDE 19200 /* In pixels: the 200 inches that PDF allows. */
#define PNG_SCALE 2
#define MOST_PNG_PIXELS 32e6
#define MOST_ENLARGED_PIXELS 12e6 /* A larger picture keeps closer to its own size. */
#define MOST_PREVIEW_PIXELS 2.5e6
#define LONGEST_PREVIEW_SIDE 8000 /* The preview must fit in a texture. */

/* Spreadsheets otherwise read a CSV file in the system's old encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static double scale_within(const ExportPage *page, double pixels, double side)
{
    return MIN(PNG_SCALE, MIN(sqrt(pixels / (page->width * page->height)),
                              side / MAX(page->width, page->height)));
}

static double png_scale(const ExportPage *page)
{
    return MAX(scale_within(page, MOST_ENLARGED_PIXELS, LONGEST_SIDE),
               MIN(1, scale_within(page, MOST_PNG_PIXELS, LONGEST_SIDE)));
}

static gboolean check_size(const ExportPage *page, Format format, GError **error)
{
    g_autofree char *width = report_count((guint64)page->width);
    g_autofree char *height = report_count((guint64)page->height);
    g_autofree char *longest = report_count(LONGEST_SIDE);

    if (MAX(page->width, page->height) > LONGEST_SIDE)
        return export_refuse(error, EXPORT_ERROR_LIMIT,
                             _("The picture would be %s × %s pixels, and a side can have at most "
                               "%s. Choose a smaller puzzle, or less of the search."),
                             width, height, longest);
    return format != FORMAT_PNG || png_scale(page) >= 1 ||
           export_refuse(error, EXPORT_ERROR_LIMIT,
                         _("The picture would be %s × %s pixels, which is too many for PNG. "
                           "Choose SVG or PDF."),
                         width, height);
}

static gboolean measure_page(const Export *export, Format format, guint number, ExportPage *page,
                             GError **error)
{
    gboolean has_pages = export->format == FORMAT_PDF;
    if (!has_pages && export->overrun_limit > 0)
        return export_refuse(error, EXPORT_ERROR_LIMIT,
                             _("One picture holds at most %u moves. Choose PDF, which has pages."),
                             export->overrun_limit);
    *page = export_page_measure(export, has_pages ? number : ALL_PAGES);
    return check_size(page, format, error);
}

/* A context or a PNG writer can fail without its surface knowing. */
static const cairo_user_data_key_t fault_key;

static void note_status(cairo_surface_t *surface, cairo_status_t status)
{
    if (status != CAIRO_STATUS_SUCCESS)
        cairo_surface_set_user_data(surface, &fault_key, (char *)cairo_status_to_string(status),
                                    NULL);
}

static void paint(cairo_surface_t *surface, const ExportPage *page, double scale)
{
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    export_page_draw(cr, page);
    note_status(surface, cairo_status(cr));
    cairo_destroy(cr);
}

static cairo_surface_t *paint_image(const ExportPage *page, double scale)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)(page->width * scale), (int)(page->height * scale));
    paint(image, page, scale);
    cairo_surface_flush(image);
    return image;
}

static cairo_surface_t *write_png(GByteArray *bytes, const ExportPage *page,
                                  const ExportMonitor *monitor)
{
    cairo_surface_t *image = paint_image(page, png_scale(page));
    note_status(image, write_png_image(bytes, image, monitor->monitor));
    return image;
}

static cairo_surface_t *write_svg(GByteArray *bytes, const ExportPage *page)
{
    cairo_surface_t *svg =
        cairo_svg_surface_create_for_stream(append, bytes, page->width, page->height);
    cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
    paint(svg, page, 1);
    return svg;
}

/* Every page has the size of the largest. */
static cairo_surface_t *write_pdf(GByteArray *bytes, const ExportPage *first,
                                  const ExportMonitor *monitor)
{
    const Export *export = first->export;
    g_autofree ExportPage *pages = g_new(ExportPage, export->pages);
    Point size = {0};
    guint count = 0;

    for (; count < export->pages && export_monitor_check(monitor, NULL); count++) {
        pages[count] = count == 0 ? *first : export_page_measure(export, count);
        size = (Point){MAX(size.x, pages[count].width), MAX(size.y, pages[count].height)};
    }
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(
        append, bytes, size.x * POINTS_PER_PIXEL, size.y * POINTS_PER_PIXEL);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Edagari");
    for (guint number = 0; number < count && export_monitor_check(monitor, NULL); number++) {
        paint(pdf, &pages[number], POINTS_PER_PIXEL);
        cairo_surface_show_page(pdf);
    }
    return pdf;
}

static gboolean check_surface(cairo_surface_t *surface, GError **error)
{
    cairo_status_t status = cairo_surface_status(surface);
    const char *fault = status != CAIRO_STATUS_SUCCESS
                            ? cairo_status_to_string(status)
                            : cairo_surface_get_user_data(surface, &fault_key);
    return fault == NULL ||
           export_refuse(error, EXPORT_ERROR_LIMIT, _("The picture could not be drawn: %s"), fault);
}

static GBytes *render_picture(const Export *export, Format format, guint number,
                              const ExportMonitor *monitor, GError **error)
{
    ExportPage page = {0};
    if (!measure_page(export, format, number, &page, error))
        return NULL;

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = format == FORMAT_PDF   ? write_pdf(bytes, &page, monitor)
                               : format == FORMAT_SVG ? write_svg(bytes, &page)
                                                      : write_png(bytes, &page, monitor);
    cairo_surface_finish(surface);
    gboolean whole = export_monitor_check(monitor, error) && check_surface(surface, error);
    cairo_surface_destroy(surface);
    return whole ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

GBytes *export_render(const Export *export, const ExportMonitor *monitor, GError **error)
{
    if (export_is_picture(export))
        return render_picture(export, export->format, 0, monitor, error);
    char *text =
        g_strconcat(export->format == FORMAT_CSV ? BYTE_ORDER_MARK : "", export->text, NULL);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *export_render_png(const Export *export, guint number, const ExportMonitor *monitor,
                          GError **error)
{
    return render_picture(export, FORMAT_PNG, number, monitor, error);
}

gboolean export_write(GBytes *bytes, GFile *file, const ExportMonitor *monitor, GError **error)
{
    g_autoptr(GError) fault = NULL;
    if (file_output_write_bytes(file, bytes, monitor->cancellable, &fault))
        return TRUE;
    if (export_monitor_check(monitor, error))
        g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
}

gboolean export_save(const Export *export, GFile *file, const ExportMonitor *monitor,
                     GError **error)
{
    g_autoptr(GBytes) bytes = export_render(export, monitor, error);
    return bytes != NULL && export_write(bytes, file, monitor, error);
}

static gboolean has_small_text(const ExportPage *page)
{
    g_autoptr(GArray) log = export_page_list_text(page);
    return text_log_smallest(log) < export_page_least_text_size(page);
}

gboolean export_preview(const Export *export, guint number, Preview *preview, GError **error)
{
    ExportPage page = {0};
    if (!measure_page(export, export->format, number, &page, error))
        return FALSE;
    double scale = export->format == FORMAT_PNG ? png_scale(&page) : 1;
    *preview = (Preview){
        paint_image(&page, scale_within(&page, MOST_PREVIEW_PIXELS, LONGEST_PREVIEW_SIDE)),
        {floor(page.width * scale), floor(page.height * scale)},
        export->paper.x == 0 && has_small_text(&page),
    };
    return check_surface(preview->image, error);
}
