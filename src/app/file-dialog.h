/* The desktop's file chooser. GTK's later versions replace it, so only this file knows it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    const char *save_as;           /* The name to suggest; NULL: the dialog opens a file. */
    GFile *folder;                 /* NULL: the chooser's own choice. */
    GtkFileFilter *const *filters; /* NULL-terminated. It takes them. */
} FileRequest;

/* `chosen` runs only if the user picks a file, and while `owner` lives. */
typedef void (*FileChosen)(GtkWidget *owner, GFile *file);
void file_dialog_show(GtkWidget *owner, const FileRequest *request, FileChosen chosen);

/* `suffixes` is NULL-terminated and without dots; NULL lets every file through. */
GtkFileFilter *file_filter_new(const char *name, const char *const *suffixes);

GtkFileFilter *document_filter_new(void);

/* The name of a file without its folder, as text to show. */
char *file_display_name(GFile *file);
