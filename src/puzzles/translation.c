#include "puzzles/translation.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void translation_init(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program != NULL ? program : LOCALEDIR);
    g_autofree char *built = g_build_filename(folder, "po", NULL);

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, g_file_test(built, G_FILE_TEST_IS_DIR) ? built : LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
