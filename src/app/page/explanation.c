#include "app/page/explanation.h"

#include "app/widgets/binding.h"
#include "app/widgets/layout.h"
#include "app/widgets/wrap-box.h"
#include "model/narration/narration.h"
#include "model/tab/transfer.h"

#include <glib/gi18n.h>

struct _EdgExplanation {
    GtkBox parent;
    EdgTab *tab;

    GtkLabel *words;
    GtkLabel *progress;
    GtkWidget *offers;
};

G_DEFINE_FINAL_TYPE(EdgExplanation, edg_explanation, GTK_TYPE_BOX)

static GtkWidget *add_offer(EdgExplanation *self, const char *label)
{
    GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", text, "hexpand", TRUE, NULL);
    gtk_widget_set_parent(button, self->offers);
    return button;
}

static void offer_action(EdgExplanation *self, const char *label, const char *action)
{
    gtk_actionable_set_action_name(GTK_ACTIONABLE(add_offer(self, label)), action);
}

static void offer_interpretations(EdgExplanation *self)
{
    const ReadReport *report = edg_setup_report(edg_tab_setup(self->tab));
    for (guint i = 0; report != NULL && i < report->interpretations->len; i++) {
        GtkWidget *button =
            add_offer(self, g_array_index(report->interpretations, Interpretation, i).label);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", i);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "page.interpret");
    }
}

static void remedy_clicked(EdgExplanation *self, GObject *button)
{
    g_autoptr(Position) position = position_ref(g_object_get_data(button, "position"));
    edg_setup_edit(edg_tab_setup(self->tab), position);
}

/* A remedy changes the start, so it must not be made from a played position. */
static void offer_remedies(EdgExplanation *self)
{
    const GPtrArray *remedies = edg_tab_diagnosis(self->tab)->remedies;
    if (edg_tab_position(self->tab) != edg_setup_start(edg_tab_setup(self->tab)))
        return;
    for (guint i = 0; i < remedies->len; i++) {
        const Remedy *remedy = remedies->pdata[i];
        GtkWidget *button = add_offer(self, remedy->label);
        g_object_set_data_full(G_OBJECT(button), "position", position_ref(remedy->position),
                               (GDestroyNotify)position_unref);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(remedy_clicked), self);
    }
}

static void offer_plays_puzzle(EdgExplanation *self, const Narration *status)
{
    if (transfer_play_has_own_puzzle(self->tab) && status->tone == TONE_PLAIN)
        offer_action(self, _("Use Play’s Puzzle"), "page.use-plays-puzzle");
}

static void offer_improvements(EdgExplanation *self)
{
    EdgImprover *improver = edg_tab_improver(self->tab);
    if (edg_improver_is_running(improver))
        offer_action(self, _("Stop Looking"), "page.stop-looking");
    if (edg_improver_can_start(improver, IMPROVE_LENGTH))
        offer_action(self,
                     edg_tab_puzzle(self->tab)->game != NULL ? C_("game", "Keep Looking")
                                                             : _("Keep Looking"),
                     "page.keep-looking");
    if (edg_improver_can_start(improver, IMPROVE_PROOF))
        offer_action(self, _("Find the Shortest"), "page.prove");
}

static void show_progress(EdgExplanation *self)
{
    g_autofree char *progress = edg_tab_mode(self->tab) == MODE_WATCH
                                    ? edg_improver_describe(edg_tab_improver(self->tab))
                                    : NULL;
    label_show(self->progress, progress);
}

static void refresh(EdgExplanation *self)
{
    g_auto(Narration) status = narrate_status(self->tab);
    widget_unparent_children(self->offers);
    if (edg_tab_mode(self->tab) == MODE_SETUP) {
        offer_interpretations(self);
        offer_plays_puzzle(self, &status);
    } else if (edg_tab_mode(self->tab) == MODE_WATCH) {
        offer_improvements(self);
    }
    offer_remedies(self);
    show_progress(self);
    gboolean has_offers = gtk_widget_get_first_child(self->offers) != NULL;
    label_show(self->words, status.explanation);
    set_css_class(self, "warns", status.tone == TONE_WARNING);
    gtk_widget_set_visible(self->offers, has_offers);
    gtk_widget_set_visible(GTK_WIDGET(self), has_offers || status.explanation != NULL);
}

void edg_explanation_bind(EdgExplanation *self, EdgTab *tab)
{
    self->tab = tab;
    FOLLOW(tab, "changed", refresh, self);
    FOLLOW(edg_tab_improver(tab), "progress", show_progress, self);
    refresh(self);
}

static void edg_explanation_class_init(EdgExplanationClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("explanation"));
    BIND_CHILDREN(widget, EdgExplanation, words, progress, offers);
}

static void edg_explanation_init(EdgExplanation *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
