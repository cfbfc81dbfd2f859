/* The menu of a puzzle's examples. */
#pragma once

#include "app/widgets/binding.h"
#include "puzzle/puzzle.h"

#include <glib/gi18n.h>

static inline GMenuModel *examples_menu_new(const Puzzle *puzzle)
{
    GMenu *menu = g_menu_new();
    for (guint32 i = 0; puzzle->examples[i].name != NULL; i++)
        menu_append_indexed(menu, _(puzzle->examples[i].name), "page.example", i, NULL);
    return G_MENU_MODEL(menu);
}
