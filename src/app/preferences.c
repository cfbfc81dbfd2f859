#include "app/preferences.h"

#include "app/widgets/binding.h"
#include "board/piece-style.h"
#include "config.h"
#include "search/store/memory-budget.h"

#include <adwaita.h>

static GSettings *settings;

/* The schema is loaded by path, because GLib may not search the installation's prefix. */
void preferences_load(const char *schema_folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(schema_folder, NULL, FALSE, &error);
    if (source == NULL)
        g_error("%s", error->message);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, APP_ID, FALSE);
    if (schema == NULL)
        g_error("Run glib-compile-schemas on %s", schema_folder);
    settings = g_settings_new_full(schema, NULL, NULL);
}

static void apply(void)
{
    static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[g_settings_get_enum(settings, "color-scheme")]);
    memory_budget_set_limit(g_settings_get_uint(settings, "memory-limit") * MEBIBYTE);
    search_set_usual_threads(g_settings_get_uint(settings, "threads"));
    g_autofree char *pieces = g_settings_get_string(settings, "pieces");
    piece_style_choose(pieces);
}

void preferences_follow(void)
{
    g_signal_connect(settings, "changed", apply, NULL);
    apply();
}

GSettings *preferences(void)
{
    return settings;
}

static void apply_tables(EdgSetup *setup)
{
    edg_setup_set_tables(setup, g_settings_get_enum(settings, "tables"));
}

static void apply_difficulty(EdgSetup *setup)
{
    edg_setup_set_difficulty(setup,
                             (Difficulty){g_settings_get_enum(settings, "shuffle-difficulty"),
                                          g_settings_get_uint(settings, "shuffle-moves")});
}

void preferences_bind_setup(EdgSetup *setup)
{
    FOLLOW(settings, "changed::tables", apply_tables, setup);
    FOLLOW(settings, "changed::shuffle-difficulty", apply_difficulty, setup);
    FOLLOW(settings, "changed::shuffle-moves", apply_difficulty, setup);
    apply_tables(setup);
    apply_difficulty(setup);
}
