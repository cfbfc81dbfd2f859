#include "app/inspector/view-box.h"

#include "app/widgets/appearance.h"
#include "app/widgets/layout.h"

#define COMFORTABLE_DRAWING_HEIGHT 220

struct _EdgViewBox {
    GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(EdgViewBox, edg_view_box, GTK_TYPE_WIDGET)

static gboolean is_optional(GtkWidget *child)
{
    return gtk_widget_has_css_class(child, "optional");
}

static int least_width(GtkWidget *child)
{
    int width = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width;
}

static int least_height(GtkWidget *child, int width)
{
    int height = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL,
                       width < 0 ? G_MAXSHORT : MAX(width, least_width(child)), &height, NULL, NULL,
                       NULL);
    return height;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    *minimum = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (orientation == GTK_ORIENTATION_HORIZONTAL)
            *minimum = MAX(*minimum, least_width(child));
        else if (!is_optional(child))
            *minimum += least_height(child, for_size);
    }
    *natural = *minimum;
}

/* Shows the bands for which there is room, and returns the height that is left for the drawing. */
static int choose_bands(GtkWidget *widget, int width, int height)
{
    double wanted = COMFORTABLE_DRAWING_HEIGHT * widget_text_scale(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        height -= gtk_widget_get_vexpand(child) ? 0 : least_height(child, width);

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        gboolean shown = !is_optional(child) || height >= wanted;
        height += shown ? 0 : least_height(child, width);
        gtk_widget_set_child_visible(child, shown);
    }
    return height;
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    int drawing_height = choose_bands(widget, width, height), top = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_should_layout(child) || !gtk_widget_get_child_visible(child))
            continue;
        int own =
            MAX(least_height(child, width), gtk_widget_get_vexpand(child) ? drawing_height : 0);
        gtk_widget_size_allocate(child, &(GtkAllocation){0, top, width, own}, -1);
        top += own;
    }
}

static void dispose(GObject *object)
{
    widget_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(edg_view_box_parent_class)->dispose(object);
}

static void edg_view_box_class_init(EdgViewBoxClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    widget->get_request_mode = height_for_width;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void edg_view_box_init(EdgViewBox *self)
{
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}
