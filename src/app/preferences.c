#include "app/preferences.h"

#include "app/binding.h"
#include "config.h"
#include "puzzles/data-folder.h"
#include "search/memory-budget.h"

#include <adwaita.h>

static GSettings *settings;

/* The prefix need not be one that GLib looks in. */
static GSettings *load(void)
{
    g_autofree char *folder = data_folder("resources/settings", SCHEMADIR);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema =
        source != NULL ? g_settings_schema_source_lookup(source, APP_ID, FALSE) : NULL;
    return schema != NULL ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(APP_ID);
}

static void apply(void)
{
    static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[g_settings_get_enum(settings, "color-scheme")]);
    memory_budget_set_limit(g_settings_get_uint(settings, "memory-budget") * MEBIBYTE);
    search_set_usual_threads(g_settings_get_uint(settings, "threads"));
}

void preferences_init(void)
{
    settings = load();
    g_signal_connect(settings, "changed", apply, NULL);
    apply();
}

GSettings *preferences(void)
{
    return settings;
}

static void apply_tables(EdgWorkbench *workbench)
{
    edg_workbench_set_tables(
        workbench, g_settings_get_boolean(settings, "large-tables") ? TABLES_LARGE : TABLES_SMALL);
}

void preferences_govern(EdgWorkbench *workbench)
{
    FOLLOW(settings, "changed::large-tables", apply_tables, workbench);
    apply_tables(workbench);
}
