#include "app/inspector/legend.h"

#include "app/widgets/appearance.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 16
#define SYMBOL_WIDTH 24

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        void *data)
{
    const LegendEntry *shown = data;
    Frame frame = {rect_grown((Rect){0, 0, width, height}, -2), 4, 0.9};
    if (shown->symbol != NULL) {
        shown->symbol(cr, current_palette(), (Rect){0, 0, width, height});
        return;
    }
    if (shown->overlay == NULL)
        draw_mark_under(cr, current_palette(), frame, shown->mark);
    draw_mark_over(cr, current_palette(), frame, shown->mark);
    if (shown->overlay != NULL)
        shown->overlay(cr, current_palette(), frame);
}

GtkWidget *legend_append(GtkWidget *legend, const LegendEntry *shown)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *swatch = g_object_new(
        GTK_TYPE_DRAWING_AREA, "content-width", shown->symbol != NULL ? SYMBOL_WIDTH : SWATCH_SIZE,
        "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, (void *)shown, NULL);
    follow_palette(G_CALLBACK(gtk_widget_queue_draw), swatch);
    gtk_box_append(GTK_BOX(entry), swatch);
    gtk_box_append(GTK_BOX(entry), gtk_label_new(_(shown->name)));
    gtk_widget_add_css_class(entry, "legend-entry");
    gtk_widget_set_parent(entry, legend);
    return entry;
}

void legend_fill(GtkWidget *legend)
{
    static const LegendEntry marks[] = {{N_("solution"), .mark = MARK_SOLUTION},
                                        {N_("expanded"), .mark = MARK_EXPANDED},
                                        {N_("frontier"), .mark = MARK_FRONTIER},
                                        {N_("pruned"), .mark = MARK_PRUNED}};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        legend_append(legend, &marks[i]);
}
