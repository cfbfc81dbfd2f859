/* What a screen reader and the keyboard need of any tree of widgets. It needs GTK_A11Y=test. */
#pragma once

#include <gtk/gtk.h>

/* A line for each control under `root` that has no name, and for each button that has only an icon
 * and no tooltip. Hidden widgets and closed popovers are checked too, except for widgets that are
 * made when a popover opens. */
char *audit_names(GtkWidget *root);

#define assert_named(root)                                                                         \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *faults = audit_names(GTK_WIDGET(root));                                   \
        g_assert_cmpstr(faults, ==, "");                                                           \
    }                                                                                              \
    G_STMT_END

/* A property that is text, such as the label or the description; empty if it is not set. */
char *audit_text(void *widget, GtkAccessibleProperty property);
