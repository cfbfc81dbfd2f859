/* The desktop's file chooser. GTK's later versions replace it, so only this file knows it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    const char *save_as; /* The name to suggest; NULL: the dialog opens a file. */
    GFile *beside;       /* Its folder is shown; with NULL, that of the last file chosen. */
    GtkFileFilter *const *filters; /* NULL-terminated. It takes them. */
} FileRequest;

/* `chosen` runs only if the user picks a file, and while `owner` lives. */
typedef void (*FileChosen)(GtkWidget *owner, GFile *file, void *data);
void file_dialog_show(GtkWidget *owner, const FileRequest *request, FileChosen chosen, void *data);

/* `suffixes` is NULL-terminated and without dots; NULL lets every file through. */
GtkFileFilter *file_filter_new(const char *name, const char *const *suffixes);

GtkFileFilter *document_filter_new(void);

/* The name of a file without its folder, as text to show. */
char *file_display_name(GFile *file);

char *file_describe_failed_save(GFile *file, const char *reason);

/* The name as typed, with a suffix added. It is an error if such a file exists, as the chooser has
 * not asked whether to replace it. */
GFile *file_with_suffix(GFile *file, const char *suffix, GError **error);
