#include "app/inspector/legend.h"

#include "app/widgets/appearance.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 18

static Frame swatch_frame(int width, int height)
{
    return (Frame){rect_grown((Rect){0, 0, width, height}, -2), 4, 0.9};
}

static void draw_mark(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                      void *mark)
{
    draw_mark_under(cr, current_palette(), swatch_frame(width, height), GPOINTER_TO_INT(mark));
    draw_mark_over(cr, current_palette(), swatch_frame(width, height), GPOINTER_TO_INT(mark));
}

static void draw_overlay(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         void *data)
{
    const LegendOverlay *overlay = data;
    draw_mark_over(cr, current_palette(), swatch_frame(width, height), MARK_NONE);
    overlay->draw(cr, current_palette(), swatch_frame(width, height));
}

static GtkWidget *append_entry(GtkWidget *legend, const char *name, GtkDrawingAreaDrawFunc draw,
                               void *data)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                     SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw, data, NULL);
    follow_palette(G_CALLBACK(gtk_widget_queue_draw), swatch);
    gtk_box_append(GTK_BOX(entry), swatch);
    gtk_box_append(GTK_BOX(entry), gtk_label_new(name));
    gtk_widget_add_css_class(entry, "legend-entry");
    gtk_widget_set_parent(entry, legend);
    return entry;
}

void legend_fill(GtkWidget *legend)
{
    append_entry(legend, _("solution"), draw_mark, GINT_TO_POINTER(MARK_SOLUTION));
    append_entry(legend, _("expanded"), draw_mark, GINT_TO_POINTER(MARK_EXPANDED));
    append_entry(legend, _("frontier"), draw_mark, GINT_TO_POINTER(MARK_FRONTIER));
    append_entry(legend, _("pruned"), draw_mark, GINT_TO_POINTER(MARK_PRUNED));
}

GtkWidget *legend_append(GtkWidget *legend, const LegendOverlay *overlay)
{
    return append_entry(legend, _(overlay->name), draw_overlay, (void *)overlay);
}
