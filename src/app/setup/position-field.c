#include "app/setup/position-field.h"

#include "app/a11y/announcer.h"
#include "app/widgets/binding.h"
#include "puzzle/large-position.h"

#include <glib/gi18n.h>

/* An entry is slow with longer text, and silently truncates text that is a few times longer. */
#define LONGEST_TEXT 8192

struct _EdgPositionField {
    GtkBox parent;
    EdgTab *tab;

    gboolean busy;     /* The field itself is making the current change. */
    gboolean edited;   /* The text is the user's, and not written from the position. */
    gboolean diverted; /* Long text bypassed the entry, whose "changed" is still to come. */
    GtkEditable *text;
    GtkLabel *fault;
    GtkLabel *chip;
};

G_DEFINE_FINAL_TYPE(EdgPositionField, edg_position_field, GTK_TYPE_BOX)

static gboolean has_error(EdgPositionField *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->fault));
}

static void show_verdict(EdgPositionField *self)
{
    Verdict verdict = edg_tab_verdict(self->tab);
    const char *const words[] = {
        [VERDICT_SOLVABLE] = _("Solvable"),
        [VERDICT_UNSOLVABLE] = _("Unsolvable"),
        [VERDICT_ILLEGAL] = edg_tab_diagnosis(self->tab)->fault,
    };
    gtk_label_set_text(self->chip, words[verdict]);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->chip),
        (const char *[]){"chip", verdict == VERDICT_SOLVABLE ? "success" : "error", NULL});
    gtk_widget_set_visible(GTK_WIDGET(self->chip), !has_error(self) && verdict != VERDICT_UNKNOWN);
}

static void show_error(EdgPositionField *self, const char *fault)
{
    label_show(self->fault, fault);
    announcer_describe(GTK_WIDGET(self->text), fault);
    set_css_class(gtk_widget_get_parent(GTK_WIDGET(self->text)), "faulty", fault != NULL);
    show_verdict(self);
}

static void rewrite(EdgPositionField *self)
{
    const Position *start = edg_setup_start(edg_tab_setup(self->tab));
    g_autofree char *text =
        position_is_large(start) ? NULL : position_puzzle(start)->notation.format(start);
    gboolean fits = text != NULL && strlen(text) <= LONGEST_TEXT;

    self->busy = TRUE;
    if (!g_str_equal(fits ? text : "", gtk_editable_get_text(self->text)))
        gtk_editable_set_text(self->text, fits ? text : "");
    self->busy = self->edited = FALSE;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->text), fits ? _("Type or paste a position")
                                                               : _("Too long to show here"));
    show_error(self, NULL);
}

static void import_failed(EdgPositionField *self, const char *reason)
{
    if (self->edited)
        show_error(self, reason);
}

/* Long text is pasted straight into the set-up, without passing through the entry. */
static void inserting(EdgPositionField *self, const char *text, int length,
                      G_GNUC_UNUSED int *cursor, GtkEditable *entry)
{
    g_autofree char *whole = g_strndup(text, length < 0 ? strlen(text) : (gsize)length);
    g_autoptr(GError) error = NULL;
    if (strlen(whole) <= LONGEST_TEXT)
        return;
    g_signal_stop_emission_by_name(entry, "insert-text");
    self->edited = TRUE;
    edg_setup_paste(edg_tab_setup(self->tab), whole, &error);
    self->diverted = TRUE;
    show_error(self, error != NULL ? error->message : NULL);
}

/* Text that could not be read comes back from Recent, and after a restart. */
static void refresh(EdgPositionField *self)
{
    g_autofree char *unread = g_strdup(edg_setup_unread_text(edg_tab_setup(self->tab)));
    if (self->busy)
        return;
    rewrite(self);
    if (unread == NULL || edg_tab_mode(self->tab) != MODE_SETUP)
        return;
    g_autoptr(GError) error = NULL;
    self->busy = self->edited = TRUE;
    gtk_editable_set_text(self->text, unread);
    edg_setup_type(edg_tab_setup(self->tab), unread, &error);
    self->busy = FALSE;
    show_error(self, error != NULL ? error->message : NULL);
}

static void tab_changed(EdgPositionField *self)
{
    if (edg_tab_mode(self->tab) != MODE_SETUP)
        return;
    if (!self->edited && edg_setup_unread_text(edg_tab_setup(self->tab)) != NULL)
        refresh(self);
    show_verdict(self);
}

static void typed(EdgPositionField *self)
{
    g_autoptr(GError) error = NULL;
    gboolean emptied_by_paste = self->diverted && *gtk_editable_get_text(self->text) == '\0';
    self->diverted = FALSE;
    if (self->busy || emptied_by_paste)
        return;
    self->busy = TRUE;
    edg_setup_type(edg_tab_setup(self->tab), gtk_editable_get_text(self->text), &error);
    self->busy = FALSE;
    self->edited = TRUE;
    show_error(self, error != NULL ? error->message : NULL);
}

/* Invalid text is kept so that it can be corrected, unless the field is empty. */
static void finish_typing(EdgPositionField *self)
{
    edg_setup_end_typing(edg_tab_setup(self->tab));
    if (edg_setup_is_importing(edg_tab_setup(self->tab)))
        return;
    if (!has_error(self) || *gtk_editable_get_text(self->text) == '\0')
        rewrite(self);
}

static void entered(EdgPositionField *self)
{
    if (has_error(self))
        return;
    finish_typing(self);
    gtk_editable_set_position(self->text, -1);
    edg_tab_solve(self->tab);
}

static gboolean key_pressed(EdgPositionField *self, guint key)
{
    if (key != GDK_KEY_Escape || !has_error(self) || edg_run_is_searching(edg_tab_run(self->tab)))
        return FALSE;
    edg_setup_drop_unread_text(edg_tab_setup(self->tab));
    rewrite(self);
    return TRUE;
}

gboolean edg_position_field_focus_if_invalid(EdgPositionField *self)
{
    if (has_error(self))
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->text));
    return has_error(self);
}

void edg_position_field_bind(EdgPositionField *self, EdgTab *tab)
{
    self->tab = tab;
    FOLLOW(edg_tab_setup(tab), "start-set", refresh, self);
    FOLLOW(tab, "changed", tab_changed, self);
    FOLLOW(edg_tab_setup(tab), "import-failed", import_failed, self);
    FOLLOW(gtk_editable_get_delegate(self->text), "insert-text", inserting, self);
    refresh(self);
    tab_changed(self);
}

static void edg_position_field_class_init(EdgPositionFieldClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("position-field"));
    BIND_CHILDREN(widget, EdgPositionField, text, fault, chip);
    BIND_CALLBACKS(widget, typed, finish_typing, entered, key_pressed);
}

static void edg_position_field_init(EdgPositionField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
