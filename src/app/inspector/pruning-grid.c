#include "app/inspector/pruning-grid.h"

#include "puzzle/answer/pruning-levels.h"

#include <glib/gi18n.h>
#include <math.h>

static GtkWidget *label_new(const char *text, float xalign, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", xalign, "wrap", xalign == 0, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

void ladder_grid_show(GtkGrid *grid, const GArray *rungs)
{
    double greatest = 1;
    while (gtk_grid_get_child_at(grid, 0, 0) != NULL)
        gtk_grid_remove_row(grid, 0);
    gtk_widget_set_visible(GTK_WIDGET(grid), rungs != NULL);
    if (rungs == NULL)
        return;

    gtk_grid_attach(grid, label_new(_("What pruning saves"), 0, "verdict"), 0, 0, 2, 1);
    gtk_grid_attach(grid, label_new(_("Candidates"), 1, "dim-label"), 2, 0, 1, 1);
    for (guint i = 0; i < rungs->len; i++)
        greatest = fmax(greatest, g_array_index(rungs, Rung, i).count);
    for (guint i = 0; i < rungs->len; i++) {
        const Rung *rung = &g_array_index(rungs, Rung, i);
        g_autofree char *count = rung_describe(rung);
        GtkWidget *bar =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", log1p(rung->count) / log1p(greatest),
                         "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_grid_attach(grid, label_new(rung->name, 0, "rung"), 0, (int)i + 1, 1, 1);
        gtk_grid_attach(grid, bar, 1, (int)i + 1, 1, 1);
        gtk_grid_attach(grid, label_new(count, 1, "numeric"), 2, (int)i + 1, 1, 1);
    }
}
