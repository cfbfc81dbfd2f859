/* Wraps the desktop's file chooser, which later versions of GTK replace. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    const char *save_as; /* The name to suggest, or NULL to open a file. */
    GFile *beside;       /* Its folder is shown; with NULL, that of the last file chosen. */
    GtkFileFilter *const *filters; /* NULL-terminated. The dialog takes ownership. */
} FileRequest;

/* `chosen` runs only if the user picks a file, and while `owner` lives. */
typedef void (*FileChosen)(GtkWidget *owner, GFile *file, void *data);
void file_dialog_show(GtkWidget *owner, const FileRequest *request, FileChosen chosen, void *data);

/* `suffixes` is NULL-terminated and without dots; NULL lets every file through. */
GtkFileFilter *file_filter_new(const char *name, const char *const *suffixes);

GtkFileFilter *document_filter_new(void);

/* Returns a file's base name as text to display. */
char *file_display_name(GFile *file);

char *file_describe_failed_save(GFile *file, const char *reason);

/* Returns the file with a suffix added. It sets an error if that file exists, because the chooser
 * has not asked whether to replace it. */
GFile *file_with_suffix(GFile *file, const char *suffix, GError **error);
