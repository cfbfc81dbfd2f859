#include "app/options-popover.h"

#include "app/binding.h"
#include "app/option-row.h"
#include "search/memory-budget.h"

struct _EdgOptionsPopover {
    GtkPopover parent;
    EdgWorkbench *workbench;
    GtkBox *rows;
    GtkAdjustment *seconds;
    GtkAdjustment *nodes;
    GtkAdjustment *mebibytes;
};

G_DEFINE_FINAL_TYPE(EdgOptionsPopover, edg_options_popover, GTK_TYPE_POPOVER)

static void limit_changed(EdgOptionsPopover *self)
{
    Query query = *edg_workbench_query(self->workbench);
    query.options.limits.seconds = gtk_adjustment_get_value(self->seconds);
    query.options.limits.nodes = (guint64)gtk_adjustment_get_value(self->nodes);
    edg_workbench_set_query(self->workbench, &query);
}

static void budget_changed(EdgOptionsPopover *self)
{
    memory_budget_set_limit((gsize)gtk_adjustment_get_value(self->mebibytes) * MEBIBYTE);
}

/* Another tab may have changed it. */
static void show_budget(EdgOptionsPopover *self)
{
    gtk_adjustment_set_value(self->mebibytes, (double)memory_budget_limit() / MEBIBYTE);
}

void edg_options_popover_bind(EdgOptionsPopover *self, EdgWorkbench *workbench)
{
    self->workbench = workbench;
    for (const PuzzleOption *option = edg_workbench_puzzle(workbench)->options; option->id != NULL;
         option++)
        gtk_box_append(self->rows, edg_option_row_new(workbench, option));
}

static void edg_options_popover_class_init(EdgOptionsPopoverClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("options-popover"));
    gtk_widget_class_bind_template_child(widget, EdgOptionsPopover, rows);
    gtk_widget_class_bind_template_child(widget, EdgOptionsPopover, seconds);
    gtk_widget_class_bind_template_child(widget, EdgOptionsPopover, nodes);
    gtk_widget_class_bind_template_child(widget, EdgOptionsPopover, mebibytes);
    gtk_widget_class_bind_template_callback(widget, limit_changed);
    gtk_widget_class_bind_template_callback(widget, budget_changed);
    gtk_widget_class_bind_template_callback(widget, show_budget);
}

static void edg_options_popover_init(EdgOptionsPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
