#include "app/page/mode-switcher.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"

struct _EdgModeSwitcher {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(EdgModeSwitcher, edg_mode_switcher, GTK_TYPE_BOX)

static void edg_mode_switcher_class_init(EdgModeSwitcherClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("mode-switcher"));
}

static void edg_mode_switcher_init(EdgModeSwitcher *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_buttons_within(GTK_WIDGET(self));
}
