#include "app/export/export-preview.h"

#include "app/widgets/binding.h"

#define SPINNER_DELAY_MS 200
#define MAX_LINES 200

struct _EdgExportPreview {
    AdwBin parent;
    guint spinner_timer;

    GtkStack *stack;
    GtkPicture *picture;
    GtkTextView *text;
    GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE(EdgExportPreview, edg_export_preview, ADW_TYPE_BIN)

static void show_page(EdgExportPreview *self, const char *name)
{
    g_clear_handle_id(&self->spinner_timer, g_source_remove);
    gtk_stack_set_visible_child_name(self->stack, name);
}

static void show_spinner(void *self)
{
    show_page(self, "busy");
}

void edg_export_preview_show_busy(EdgExportPreview *self)
{
    if (self->spinner_timer == 0)
        self->spinner_timer = g_timeout_add_once(SPINNER_DELAY_MS, show_spinner, self);
}

void edg_export_preview_show_image(EdgExportPreview *self, cairo_surface_t *image,
                                   const char *description)
{
    int height = cairo_image_surface_get_height(image);
    gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(image), stride * height);
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
        cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT, pixels, stride);

    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
    gtk_picture_set_alternative_text(self->picture, description);
    show_page(self, "picture");
}

void edg_export_preview_show_text(EdgExportPreview *self, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_LINES + 1);
    if (g_strv_length(lines) > MAX_LINES) {
        g_free(lines[MAX_LINES]);
        lines[MAX_LINES] = g_strdup("…");
    }
    g_autofree char *beginning = g_strjoinv("\n", lines);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), beginning, -1);
    show_page(self, "text");
}

void edg_export_preview_show_error(EdgExportPreview *self, const char *reason)
{
    gtk_label_set_text(self->reason, reason);
    show_page(self, "reason");
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&EDG_EXPORT_PREVIEW(object)->spinner_timer, g_source_remove);
    G_OBJECT_CLASS(edg_export_preview_parent_class)->dispose(object);
}

static void edg_export_preview_class_init(EdgExportPreviewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("export-preview"));
    BIND_CHILDREN(widget, EdgExportPreview, stack, picture, text, reason);
}

static void edg_export_preview_init(EdgExportPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
