#include "puzzle/translation.h"

#include "config.h"
#include "search/system/data-folder.h"

#include <glib/gi18n.h>
#include <locale.h>

void translation_init(void)
{
    g_autofree char *folder = data_folder("po", LOCALEDIR);

    setlocale(LC_ALL, "");
    /* Positions, costs and counts are written with a point in any locale, so times are too. */
    setlocale(LC_NUMERIC, "C");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
