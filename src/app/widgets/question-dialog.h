/* Wraps libadwaita's message dialog, which its later versions replace. */
#pragma once

#include <gtk/gtk.h>

/* All of it is plain text. */
typedef struct {
    const char *heading;
    const char *body;
    const char *const *choices; /* NULL-terminated. */
    /* The label for doing nothing, which is then the default. With NULL it is Cancel, and the
     * first choice is the default. */
    const char *safe_choice;
} DialogText;

typedef void (*ChoiceMade)(guint choice, void *data);

/* Cancelling does not call `made`. The dialog closes with its parent. `free_data` may be
 * NULL. */
void question_dialog_show(GtkWidget *owner, const DialogText *text, ChoiceMade made, void *data,
                          GDestroyNotify free_data);
