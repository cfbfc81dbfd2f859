#include "app/inspector/legend.h"

#include "app/widgets/appearance.h"
#include "paint/marks.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 18

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        void *mark)
{
    Frame frame = {rect_grown((Rect){0, 0, width, height}, -2), 4, 0.9};
    draw_mark_under(cr, current_palette(), frame, GPOINTER_TO_INT(mark));
    draw_mark_over(cr, current_palette(), frame, GPOINTER_TO_INT(mark));
}

static GtkWidget *entry_new(Mark mark, const char *name)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                     SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GINT_TO_POINTER(mark),
                                   NULL);
    follow_palette(G_CALLBACK(gtk_widget_queue_draw), swatch);
    gtk_box_append(GTK_BOX(entry), swatch);
    gtk_box_append(GTK_BOX(entry), gtk_label_new(name));
    gtk_widget_add_css_class(entry, "legend-entry");
    return entry;
}

void legend_fill(GtkWidget *container)
{
    GtkWidget *rest = gtk_widget_get_first_child(container);
    gtk_widget_insert_before(entry_new(MARK_SOLUTION, _("solution")), container, rest);
    gtk_widget_insert_before(entry_new(MARK_EXPANDED, _("expanded")), container, rest);
    gtk_widget_insert_before(entry_new(MARK_FRONTIER, _("frontier")), container, rest);
    gtk_widget_insert_before(entry_new(MARK_PRUNED, _("pruned")), container, rest);
}
