#include "app/window/preferences-window.h"

#include "app/a11y/naming.h"
#include "app/preferences.h"
#include "app/widgets/binding.h"
#include "puzzle/registry.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define EDG_TYPE_PREFERENCES_WINDOW (edg_preferences_window_get_type())
G_DECLARE_FINAL_TYPE(EdgPreferencesWindow, edg_preferences_window, EDG, PREFERENCES_WINDOW,
                     AdwPreferencesWindow)

struct _EdgPreferencesWindow {
    AdwPreferencesWindow parent;
    AdwComboRow *scheme;
    GtkAdjustment *mebibytes;
    GtkAdjustment *threads;
    GtkSwitch *large_tables;
    AdwActionRow *cache;
};

G_DEFINE_FINAL_TYPE(EdgPreferencesWindow, edg_preferences_window, ADW_TYPE_PREFERENCES_WINDOW)

static void show_scheme(EdgPreferencesWindow *self)
{
    adw_combo_row_set_selected(self->scheme, g_settings_get_enum(preferences(), "color-scheme"));
}

static void scheme_chosen(EdgPreferencesWindow *self)
{
    int chosen = (int)adw_combo_row_get_selected(self->scheme);
    if (chosen != g_settings_get_enum(preferences(), "color-scheme"))
        g_settings_set_enum(preferences(), "color-scheme", chosen);
}

static gboolean read_tables(GValue *large, GVariant *tables, G_GNUC_UNUSED void *data)
{
    g_value_set_boolean(large, g_str_equal(g_variant_get_string(tables, NULL), "large"));
    return TRUE;
}

static GVariant *write_tables(const GValue *large, G_GNUC_UNUSED const GVariantType *type,
                              G_GNUC_UNUSED void *data)
{
    return g_variant_new_string(g_value_get_boolean(large) ? "large" : "small");
}

static void clear_tables(GTask *task, G_GNUC_UNUSED void *row, G_GNUC_UNUSED void *data,
                         G_GNUC_UNUSED GCancellable *cancellable)
{
    GError *error = NULL;
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        if (entry->puzzle->solvers.clear_tables != NULL &&
            !entry->puzzle->solvers.clear_tables(&error)) {
            g_task_return_error(task, error);
            return;
        }
    }
    g_task_return_boolean(task, TRUE);
}

static void tables_cleared(G_GNUC_UNUSED GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(AdwActionRow) row = data;
    g_autoptr(GError) error = NULL;
    gboolean cleared = g_task_propagate_boolean(G_TASK(result), &error);
    adw_action_row_set_subtitle(row, cleared ? _("The cache is empty") : error->message);
    g_application_release(g_application_get_default());
}

static void clear_clicked(EdgPreferencesWindow *self)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, tables_cleared, g_object_ref(self->cache));
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, clear_tables);
}

static void edg_preferences_window_class_init(EdgPreferencesWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("preferences-window"));
    BIND_CHILDREN(widget, EdgPreferencesWindow, scheme, mebibytes, threads, large_tables, cache);
    gtk_widget_class_bind_template_callback(widget, clear_clicked);
}

static void edg_preferences_window_init(EdgPreferencesWindow *self)
{
    GSettings *settings = preferences();
    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_bind(settings, "memory-limit", self->mebibytes, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "threads", self->threads, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind_with_mapping(settings, "tables", self->large_tables, "active",
                                 G_SETTINGS_BIND_DEFAULT, read_tables, write_tables, NULL, NULL);
    name_choices(adw_combo_row_get_factory(self->scheme));
    show_scheme(self);
    FOLLOW(settings, "changed::color-scheme", show_scheme, self);
    FOLLOW(self->scheme, "notify::selected", scheme_chosen, self);
}

void preferences_window_show(GtkWindow *parent)
{
    gtk_window_present(g_object_new(EDG_TYPE_PREFERENCES_WINDOW, "transient-for", parent, NULL));
}
