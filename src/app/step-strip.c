#include "app/step-strip.h"

#include "app/binding.h"
#include "model/narration.h"

struct _EdgStepStrip {
    GtkBox parent;
    EdgInspection *inspection;
    GtkLabel *sentence;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(EdgStepStrip, edg_step_strip, GTK_TYPE_BOX)

static void refresh(EdgStepStrip *self)
{
    gboolean shown = edg_inspection_timeline(self->inspection) == TIMELINE_SEARCH;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown)
        return;
    g_auto(Narration) step = narrate_step(self->inspection);
    label_update(self->sentence, step.headline);
    label_update(self->note, step.detail);
}

void edg_step_strip_bind(EdgStepStrip *self, EdgInspection *inspection)
{
    self->inspection = inspection;
    FOLLOW(inspection, "moved", refresh, self);
    refresh(self);
}

static void edg_step_strip_class_init(EdgStepStripClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("step-strip"));
    gtk_widget_class_bind_template_child(widget, EdgStepStrip, sentence);
    gtk_widget_class_bind_template_child(widget, EdgStepStrip, note);
}

static void edg_step_strip_init(EdgStepStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
