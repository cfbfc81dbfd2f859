#include "app/watch/side-by-side.h"

#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/playback-keys.h"
#include "board/board.h"

#include <glib/gi18n.h>

struct _EdgSideBySide {
    GtkBox parent;
    EdgTab *tab;
    HalfView *view;

    GtkBox *switcher;
    GtkWidget *advice;
    GtkOrientable *halves;
    EdgSideBySideHalf *first;
    EdgSideBySideHalf *second;
};

G_DEFINE_FINAL_TYPE(EdgSideBySide, edg_side_by_side, GTK_TYPE_BOX)

static void refresh(EdgSideBySide *self)
{
    gboolean inspecting = edg_tab_is_inspecting(self->tab);
    gtk_widget_set_visible(GTK_WIDGET(self->switcher), inspecting);
    gtk_widget_set_visible(self->advice, !inspecting);
    edg_side_by_side_half_set_view(self->first, inspecting ? *self->view : HALF_BOARD);
    edg_side_by_side_half_set_view(self->second, inspecting ? *self->view : HALF_BOARD);
}

static void view_toggled(EdgSideBySide *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    *self->view = widget_index(GTK_WIDGET(button));
    refresh(self);
}

static void fill_switcher(EdgSideBySide *self)
{
    static const char *const titles[HALF_VIEWS] = {N_("Board"), N_("Tree"), N_("Steps"),
                                                   N_("States")};
    const Problem *problem = position_problem(edg_tab_position(self->tab));
    for (HalfView view = 0; view < HALF_VIEWS; view++) {
        if (view == HALF_STATES && !problem_has(problem, TRAIT_STATE_GRAPH))
            break;
        GtkWidget *button = box_append_radio(self->switcher, _(titles[view]), FALSE);
        gtk_widget_set_focus_on_click(button, FALSE);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), view == *self->view);
        FOLLOW(button, "toggled", view_toggled, self);
    }
    name_buttons_within(GTK_WIDGET(self->switcher));
}

/* The keys that no view or button takes drive the timeline, as they do on a board. The switcher
 * needs the arrows to move between its buttons. */
static gboolean key_pressed(EdgSideBySide *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers)
{
    if (playback_action_of_key(key) == NULL || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
        focus_takes_arrows(GTK_WIDGET(self)) ||
        gtk_widget_get_state_flags(GTK_WIDGET(self->switcher)) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self), playback_action_of_key(key), NULL);
    return TRUE;
}

/* It takes the focus when it opens, but not each time that its tab is shown. */
static void first_mapped(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(widget, first_mapped, NULL);
    gtk_widget_grab_focus(widget);
}

void edg_side_by_side_set_narrow(EdgSideBySide *self, gboolean narrow)
{
    gtk_orientable_set_orientation(self->halves,
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    edg_side_by_side_half_set_narrow(self->first, narrow);
    edg_side_by_side_half_set_narrow(self->second, narrow);
}

GtkWidget *edg_side_by_side_new(EdgTab *tab, HalfView *view)
{
    EdgSideBySide *self = g_object_new(EDG_TYPE_SIDE_BY_SIDE, NULL);
    self->tab = tab;
    self->view = view;
    fill_switcher(self);
    refresh(self);
    edg_side_by_side_half_bind(self->first, tab, edg_tab_run(tab),
                               run_set_second(edg_tab_runs(tab)));
    edg_side_by_side_half_bind(self->second, tab, run_set_second(edg_tab_runs(tab)),
                               edg_tab_run(tab));
    FOLLOW(tab, "changed", refresh, self);
    return GTK_WIDGET(self);
}

static void edg_side_by_side_class_init(EdgSideBySideClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_SIDE_BY_SIDE_HALF);
    gtk_widget_class_set_css_name(widget, "side-by-side");
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("side-by-side"));
    BIND_CHILDREN(widget, EdgSideBySide, switcher, advice, halves, first, second);
    gtk_widget_class_bind_template_callback(widget, key_pressed);
}

static void edg_side_by_side_init(EdgSideBySide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    focus_set_fallback(GTK_WIDGET(self), GTK_WIDGET(self));
    focus_set_default(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(first_mapped), NULL);
}
