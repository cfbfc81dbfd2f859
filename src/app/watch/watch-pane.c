#include "app/watch/watch-pane.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "app/page/move-list.h"
#include "app/watch/side-by-side-button.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

struct _EdgWatchPane {
    GtkBox parent;
    EdgTab *tab;

    GtkWidget *browser;
    GtkLabel *choice;
    GtkBox *header;
    GtkWidget *heading;
    EdgMoveList *moves;
    GtkBox *footer;
    GtkLabel *effort;
    GtkWidget *solve_again;
    GtkButton *restore;
    GtkWidget *buttons;
    GtkWidget *edit_live;
    GtkMenuButton *side_by_side;
};

G_DEFINE_FINAL_TYPE(EdgWatchPane, edg_watch_pane, GTK_TYPE_BOX)

static void show_choice(EdgWatchPane *self, const Answer *answer)
{
    guint choices = answer != NULL ? answer_choices(answer) : 0;
    gtk_widget_set_visible(self->browser, choices > 1);
    if (choices <= 1)
        return;
    g_autofree char *number = report_count(answer->choice + 1);
    g_autofree char *count = report_count(choices);
    g_autofree char *words = g_strdup_printf(_("Solution %s of %s"), number, count);
    if (!g_str_equal(words, gtk_label_get_text(self->choice)))
        announce(self->browser, words);
    gtk_label_set_text(self->choice, words);
}

static char *describe_effort(const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    const PathInfo *path = &position_puzzle(start)->path;
    g_autofree char *goal = path->describe_goal != NULL ? path->describe_goal(start) : NULL;
    g_autofree char *work = report_effort(answer);
    return work != NULL ? g_strjoin(" · ", work, goal, NULL) : g_steal_pointer(&goal);
}

static void keep_duration_on_one_line(GtkLabel *label, const Answer *answer)
{
    g_autofree char *duration = report_duration(answer->result.stats.seconds);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    const char *text = gtk_label_get_text(label);
    const char *found = g_strrstr(text, duration);
    if (found != NULL) {
        PangoAttribute *unbroken = pango_attr_allow_breaks_new(FALSE);
        unbroken->start_index = (guint)(found - text);
        unbroken->end_index = unbroken->start_index + (guint)strlen(duration);
        pango_attr_list_insert(attributes, unbroken);
    }
    if (!pango_attr_list_equal(attributes, gtk_label_get_attributes(label)))
        gtk_label_set_attributes(label, attributes);
}

static void offer_replaced_run(EdgWatchPane *self)
{
    EdgRun *replaced = run_set_replaced(edg_tab_runs(self->tab));
    gtk_widget_set_visible(GTK_WIDGET(self->restore), replaced != NULL);
    if (replaced == NULL)
        return;
    /* Translators: %s is a strategy. */
    g_autofree char *label =
        g_strdup_printf(_("Back to “%s”"), _(edg_run_answer(replaced)->result.strategy->name));
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(self->restore)), label);
}

static void refresh(EdgWatchPane *self)
{
    const Answer *answer = edg_run_answer(edg_tab_run(self->tab));
    g_autofree char *effort = answer != NULL ? describe_effort(answer) : NULL;
    show_choice(self, answer);
    label_show(self->effort, effort);
    if (effort != NULL)
        keep_duration_on_one_line(self->effort, answer);
    gtk_widget_set_visible(self->solve_again,
                           answer != NULL && answer->result.status == SEARCH_CANCELLED);
    offer_replaced_run(self);
}

static void move_widget(GtkWidget *widget, GtkBox *box, GtkWidget *previous)
{
    box_move_to_start(box, widget);
    gtk_box_reorder_child_after(box, widget, previous);
}

/* A low pane has only three rows: the heading with the buttons, the strip, and the figures. */
static void arrange(EdgWatchPane *self)
{
    gboolean compact = edg_move_list_is_strip(self->moves);
    GtkBox *pane = GTK_BOX(self);
    set_css_class(self, "compact", compact);
    gtk_box_set_spacing(pane, compact ? 2 : 8);
    gtk_widget_set_hexpand(self->buttons, !compact);
    gtk_widget_set_hexpand(self->browser, !compact);
    move_widget(self->buttons, compact ? self->header : pane,
                compact ? self->heading : GTK_WIDGET(self->restore));
    move_widget(self->browser, compact ? self->footer : pane,
                compact ? GTK_WIDGET(self->effort) : self->solve_again);
}

GtkWidget *edg_watch_pane_new(EdgTab *tab)
{
    EdgWatchPane *self = g_object_new(EDG_TYPE_WATCH_PANE, NULL);
    self->tab = tab;
    edg_move_list_bind_run(self->moves, edg_tab_run(tab));
    gtk_widget_set_visible(self->edit_live, edg_tab_can_be_live(tab));
    side_by_side_button_bind(self->side_by_side, tab);
    FOLLOW(tab, "changed", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void edg_watch_pane_class_init(EdgWatchPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_MOVE_LIST);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("watch-pane"));
    BIND_CHILDREN(widget, EdgWatchPane, browser, choice, header, heading, moves, footer, effort,
                  solve_again, restore, buttons, side_by_side);
    BIND_CHILDREN(widget, EdgWatchPane, edit_live);
    BIND_CALLBACKS(widget, arrange);
}

static void edg_watch_pane_init(EdgWatchPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_buttons_within(GTK_WIDGET(self));
}
