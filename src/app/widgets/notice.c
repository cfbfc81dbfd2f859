#include "app/widgets/notice.h"

#include "app/a11y/announcer.h"
#include "app/widgets/binding.h"

#define MIN_SECONDS 3
#define BYTES_READ_PER_SECOND 12

struct _EdgNotice {
    AdwBin parent;
    GtkRevealer *revealer;
    GtkLabel *message;
    guint timer;
};

G_DEFINE_FINAL_TYPE(EdgNotice, edg_notice, ADW_TYPE_BIN)

void edg_notice_dismiss(EdgNotice *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

void edg_notice_show(EdgNotice *self, const char *message)
{
    guint seconds = MAX(MIN_SECONDS, (guint)strlen(message) / BYTES_READ_PER_SECOND);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(seconds * 1000, (GSourceOnceFunc)edg_notice_dismiss, self);
    gtk_label_set_text(self->message, message);
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
    announce(GTK_WIDGET(self), message);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&EDG_NOTICE(object)->timer, g_source_remove);
    G_OBJECT_CLASS(edg_notice_parent_class)->dispose(object);
}

static void edg_notice_class_init(EdgNoticeClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("notice"));
    BIND_CHILDREN(widget, EdgNotice, revealer, message);
}

static void edg_notice_init(EdgNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
