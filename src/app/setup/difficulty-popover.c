#include "app/setup/difficulty-popover.h"

#include "app/preferences.h"
#include "app/widgets/binding.h"

#include <glib/gi18n.h>

struct _EdgDifficultyPopover {
    GtkPopover parent;
    EdgSetup *setup;
    gboolean busy; /* The controls are being set by the program. */
    GtkCheckButton *any, *easy, *medium, *hard, *exact;
    GtkWidget *exact_moves;
    GtkSpinButton *moves;
    GtkLabel *range;
};

G_DEFINE_FINAL_TYPE(EdgDifficultyPopover, edg_difficulty_popover, GTK_TYPE_POPOVER)

static GtkCheckButton *button_of(EdgDifficultyPopover *self, DifficultyLevel level)
{
    GtkCheckButton *buttons[DIFFICULTY_LEVELS] = {self->any, self->easy, self->medium, self->hard,
                                                  self->exact};
    return buttons[level];
}

static void shuffle(EdgDifficultyPopover *self, DifficultyLevel level)
{
    if (level == DIFFICULTY_EXACT)
        g_settings_set_uint(preferences(), "shuffle-moves",
                            (guint)gtk_spin_button_get_value_as_int(self->moves));
    g_settings_set_enum(preferences(), "shuffle-difficulty", (int)level);
    gtk_widget_activate_action(GTK_WIDGET(self), "page.shuffle", NULL);
}

static void toggled(EdgDifficultyPopover *self, GtkCheckButton *button)
{
    DifficultyLevel level = 0;
    if (self->busy || !gtk_check_button_get_active(button))
        return;
    while (button_of(self, level) != button)
        level++;
    shuffle(self, level);
}

static void moves_changed(EdgDifficultyPopover *self)
{
    if (self->busy)
        return;
    if (gtk_check_button_get_active(self->exact))
        shuffle(self, DIFFICULTY_EXACT);
    else
        gtk_check_button_set_active(self->exact, TRUE);
}

/* The greatest distance takes a search, so it is found only when the popover opens. */
static void refresh(EdgDifficultyPopover *self)
{
    const Position *start = edg_setup_start(self->setup);
    guint greatest = position_puzzle(start)->difficulty.greatest_distance(start);
    Difficulty difficulty = edg_setup_difficulty(self->setup);
    g_autofree char *range =
        g_strdup_printf(ngettext("1 to %u move", "1 to %u moves", greatest), greatest);

    if (greatest == 0 && difficulty.level == DIFFICULTY_EXACT)
        difficulty.level = DIFFICULTY_ANY;
    self->busy = TRUE;
    gtk_check_button_set_active(button_of(self, difficulty.level), TRUE);
    gtk_spin_button_set_range(self->moves, 1, MAX(1, greatest));
    gtk_spin_button_set_value(self->moves, difficulty.moves);
    self->busy = FALSE;
    gtk_label_set_text(self->range, range);
    gtk_widget_set_visible(GTK_WIDGET(self->exact), greatest > 0);
    gtk_widget_set_visible(self->exact_moves, greatest > 0);
}

static void show(GtkWidget *widget)
{
    refresh(EDG_DIFFICULTY_POPOVER(widget));
    GTK_WIDGET_CLASS(edg_difficulty_popover_parent_class)->show(widget);
}

GtkWidget *edg_difficulty_popover_new(EdgSetup *setup)
{
    EdgDifficultyPopover *self = g_object_new(EDG_TYPE_DIFFICULTY_POPOVER, NULL);
    self->setup = setup;
    return GTK_WIDGET(self);
}

static void edg_difficulty_popover_class_init(EdgDifficultyPopoverClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->show = show;
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("difficulty-popover"));
    BIND_CHILDREN(widget, EdgDifficultyPopover, any, easy, medium, hard, exact, exact_moves, moves,
                  range);
    BIND_CALLBACKS(widget, toggled, moves_changed);
}

static void edg_difficulty_popover_init(EdgDifficultyPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
