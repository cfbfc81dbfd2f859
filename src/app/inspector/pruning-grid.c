#include "app/inspector/pruning-grid.h"

#include "puzzle/answer/pruning-levels.h"

#include <glib/gi18n.h>
#include <math.h>

static GtkWidget *label_new(const char *text, float xalign, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", xalign, "wrap", xalign == 0, NULL);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

void pruning_grid_show(GtkGrid *grid, const GArray *levels)
{
    double greatest = 1;
    while (gtk_grid_get_child_at(grid, 0, 0) != NULL)
        gtk_grid_remove_row(grid, 0);
    gtk_widget_set_visible(GTK_WIDGET(grid), levels != NULL);
    if (levels == NULL)
        return;

    gtk_grid_attach(grid, label_new(_("What pruning saves"), 0, "verdict"), 0, 0, 2, 1);
    gtk_grid_attach(grid, label_new(_("Candidates"), 1, "dim-label"), 2, 0, 1, 1);
    for (guint i = 0; i < levels->len; i++)
        greatest = fmax(greatest, g_array_index(levels, PruningLevel, i).count);
    for (guint i = 0; i < levels->len; i++) {
        const PruningLevel *level = &g_array_index(levels, PruningLevel, i);
        g_autofree char *count = pruning_level_describe(level);
        GtkWidget *bar =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", log1p(level->count) / log1p(greatest),
                         "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_grid_attach(grid, label_new(level->name, 0, NULL), 0, (int)i + 1, 1, 1);
        gtk_grid_attach(grid, bar, 1, (int)i + 1, 1, 1);
        gtk_grid_attach(grid, label_new(count, 1, "numeric"), 2, (int)i + 1, 1, 1);
    }
}
