#include "app/widgets/split.h"

#include "app/widgets/layout.h"

struct _EdgSplit {
    AdwBin parent;
    SplitSize *size;
    int length; /* Along the paned; 0 while it is being allocated. */
};

G_DEFINE_FINAL_TYPE(EdgSplit, edg_split, ADW_TYPE_BIN)

static GtkPaned *paned_of(EdgSplit *self)
{
    return GTK_PANED(adw_bin_get_child(ADW_BIN(self)));
}

static void divider_moved(EdgSplit *self)
{
    if (self->length > 0)
        self->size->share = 1 - (double)gtk_paned_get_position(paned_of(self)) / self->length;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    EdgSplit *self = EDG_SPLIT(widget);
    GtkPaned *paned = paned_of(self);
    int length = gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)) == GTK_ORIENTATION_VERTICAL
                     ? height
                     : width;
    int second = self->size->share > 0 ? (int)(self->size->share * length) : self->size->pixels;
    self->length = 0;
    gtk_paned_set_position(paned, MAX(0, length - second));
    layout_allocate_child(widget, width, height, baseline);
    self->length = length;
}

void edg_split_arrange(EdgSplit *self, GtkOrientation orientation, SplitSize *size)
{
    if (self->size == NULL)
        g_signal_connect_swapped(paned_of(self), "notify::position", G_CALLBACK(divider_moved),
                                 self);
    self->size = size;
    gtk_orientable_set_orientation(GTK_ORIENTABLE(paned_of(self)), orientation);
    /* A thin handle takes clicks from the buttons just below it. */
    gtk_paned_set_wide_handle(paned_of(self), orientation == GTK_ORIENTATION_VERTICAL);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void edg_split_class_init(EdgSplitClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "split");
}

static void edg_split_init(EdgSplit *self)
{
    gtk_widget_set_layout_manager(
        GTK_WIDGET(self), gtk_custom_layout_new(height_for_width, layout_measure_child, allocate));
}
