#include "app/widgets/wrap-box.h"

#include "app/widgets/layout.h"

#define GAP 6

struct _EdgWrapBox {
    GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(EdgWrapBox, edg_wrap_box, GTK_TYPE_WIDGET)

typedef struct {
    GtkWidget *end; /* The first child of the next line. */
    int spare;
    int expanding;
    int height;
} Line;

static GtkWidget *shown_from(GtkWidget *child)
{
    while (child != NULL && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *shown_after(GtkWidget *child)
{
    return shown_from(gtk_widget_get_next_sibling(child));
}

static int width_within(GtkWidget *child, int available)
{
    int minimum = 0, natural = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
    return MAX(minimum, MIN(natural, available));
}

static int width_on(const Line *line, GtkWidget *child, int available)
{
    gboolean expands = gtk_widget_compute_expand(child, GTK_ORIENTATION_HORIZONTAL);
    return width_within(child, available) +
           (expands ? MAX(0, line->spare) / MAX(1, line->expanding) : 0);
}

static Line fill_line(GtkWidget *first, int available)
{
    Line line = {.end = first, .spare = available + GAP};
    do {
        line.spare -= width_within(line.end, available) + GAP;
        line.expanding += gtk_widget_compute_expand(line.end, GTK_ORIENTATION_HORIZONTAL);
        line.end = shown_after(line.end);
    } while (line.end != NULL && width_within(line.end, available) + GAP <= line.spare);

    for (GtkWidget *child = first; child != line.end; child = shown_after(child)) {
        int height = 0;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width_on(&line, child, available), NULL,
                           &height, NULL, NULL);
        line.height = MAX(line.height, height);
    }
    return line;
}

/* Returns the height. */
static int lay_out(GtkWidget *widget, int available, gboolean allocating)
{
    int top = 0;
    for (GtkWidget *child = shown_from(gtk_widget_get_first_child(widget)); child != NULL;) {
        Line line = fill_line(child, available);
        for (int left = 0; allocating && child != line.end; child = shown_after(child)) {
            int width = width_on(&line, child, available);
            gtk_widget_size_allocate(child, &(GtkAllocation){left, top, width, line.height}, -1);
            left += width + GAP;
        }
        child = line.end;
        top += line.height + GAP;
    }
    return MAX(0, top - GAP);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = lay_out(widget, for_size < 0 ? G_MAXSHORT : for_size, FALSE);
        return;
    }
    *minimum = *natural = 0;
    for (GtkWidget *child = shown_from(gtk_widget_get_first_child(widget)); child != NULL;
         child = shown_after(child)) {
        *minimum = MAX(*minimum, width_within(child, 0));
        *natural += width_within(child, G_MAXSHORT) + (*natural > 0 ? GAP : 0);
    }
}

static void size_allocate(GtkWidget *widget, int width, G_GNUC_UNUSED int height,
                          G_GNUC_UNUSED int baseline)
{
    lay_out(widget, width, TRUE);
}

static void dispose(GObject *object)
{
    widget_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(edg_wrap_box_parent_class)->dispose(object);
}

static void edg_wrap_box_class_init(EdgWrapBoxClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    widget->get_request_mode = height_for_width;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void edg_wrap_box_init(G_GNUC_UNUSED EdgWrapBox *self)
{
}
