#include "app/application.h"
#include "app/preferences.h"
#include "config.h"
#include "puzzle/translation.h"
#include "search/system/data-folder.h"

int main(int argc, char **argv)
{
    translation_init();
    gtk_disable_setlocale();
    g_autofree char *schema_folder = data_folder("resources/settings", SCHEMADIR);
    preferences_load(schema_folder);
    g_autofree char *session_folder = g_build_filename(g_get_user_state_dir(), "edagari", NULL);
    g_autoptr(AdwApplication) application = application_new(session_folder);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
