#include "app/export/export-dialog.h"

#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/export/capture.h"
#include "app/export/export-job.h"
#include "app/export/export-options.h"
#include "app/export/export-preview.h"
#include "app/files/file-dialog.h"
#include "app/widgets/binding.h"
#include "export/export-page.h"
#include "export/homework/class-set.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

/* The main window remembers the last picture format for its next dialog. */
#define FORMAT_KEY "edagari-picture-format"
#define SHEET_KEY "edagari-sheet-choices"

struct _EdgExportDialog {
    AdwWindow parent;
    EdgTab *tab; /* It outlives the dialog, which is destroyed with the main window. */
    GObject *main_window;
    const ExportView *view;
    ExportSource *source;
    Export *export; /* The export of that view and source, or NULL until it is made. */
    ExportJob *job;

    GtkListBox *views;
    EdgExportOptions *options;
    EdgExportPreview *preview;
    GtkLabel *note;
    GtkWidget *pager;
    GtkSpinButton *page;
};

G_DEFINE_FINAL_TYPE(EdgExportDialog, edg_export_dialog, ADW_TYPE_WINDOW)

static void job_done(const ExportRequest *request, const ExportResult *result, void *data);

static void set_ready(EdgExportDialog *self, gboolean ready)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "export.copy", ready);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "export.save", ready);
}

/* Choices are disabled during a save or a copy, which a new choice would silently cancel. */
static void allow_choices(EdgExportDialog *self, gboolean allowed)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->views), allowed);
    gtk_widget_set_sensitive(GTK_WIDGET(self->options), allowed);
    gtk_widget_set_sensitive(self->pager, allowed);
}

static void show_note(EdgExportDialog *self, const char *note, gboolean is_error)
{
    gtk_label_set_text(self->note, note);
    set_css_class(self->note, "error", is_error);
    set_css_class(self->note, "dim-label", !is_error);
}

static Format format_of(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return format_of_file(name);
}

static Format chosen_format(EdgExportDialog *self)
{
    return edg_export_options_format(self->options);
}

static void start_job(EdgExportDialog *self, Purpose purpose, GFile *file)
{
    ExportRequest request = {
        .purpose = purpose,
        .view = self->source->class_set.size > 0 ? &export_class_set : self->view,
        .source = self->source,
        .export = self->export,
        .format = file != NULL ? format_of(file) : chosen_format(self),
        .page = (guint)gtk_spin_button_get_value_as_int(self->page) - 1,
        .file = file,
    };
    g_clear_pointer(&self->job, export_job_cancel);
    self->job = export_job_start(&request, job_done, self);
    set_ready(self, FALSE);
    allow_choices(self, purpose == PURPOSE_PREVIEW);
    show_note(self,
              purpose == PURPOSE_SAVE   ? _("Saving…")
              : purpose == PURPOSE_COPY ? _("Copying…")
                                        : "",
              FALSE);
    if (purpose == PURPOSE_PREVIEW)
        edg_export_preview_show_busy(self->preview);
}

/* Results */

static char *describe_size(const Export *export, Point size)
{
    g_autofree char *width = report_count((guint64)size.x);
    g_autofree char *height = report_count((guint64)size.y);
    g_autofree char *pages = report_count(export->pages);
    return export->format == FORMAT_PDF
               ? g_strdup_printf(ngettext("%s page", "%s pages", export->pages), pages)
               : g_strdup_printf(_("%s × %s pixels"), width, height);
}

static void turn_page(EdgExportDialog *self)
{
    if (self->export != NULL)
        start_job(self, PURPOSE_PREVIEW, NULL);
}

static void show_pager(EdgExportDialog *self, guint pages)
{
    g_signal_handlers_block_by_func(self->page, turn_page, self);
    gtk_spin_button_set_range(self->page, 1, pages);
    g_signal_handlers_unblock_by_func(self->page, turn_page, self);
    gtk_widget_set_visible(self->pager, pages > 1);
}

static void show_preview(EdgExportDialog *self, const ExportResult *result)
{
    const Export *export = result->export;
    if (result->error != NULL) {
        show_pager(self, 1);
        edg_export_preview_show_error(self->preview, result->error->message);
        return;
    }
    g_assert(export != NULL);
    show_pager(self, export->format == FORMAT_PDF ? export->pages : 1);
    if (export->recording != NULL)
        edg_export_options_set_last_step(self->options, trace_length(export->recording->trace));
    if (export->narrowed_states != NULL)
        edg_export_options_set_scope(self->options, *export->narrowed_states);
    if (result->preview.image != NULL) {
        g_autofree char *size = describe_size(export, result->preview.size);
        const char *remark = export->remark == NULL && result->preview.has_small_text
                                 ? _("On a slide, some of its text is too small for the back row.")
                                 : export->remark;
        g_autofree char *note = g_strjoin(" · ", size, remark, NULL);
        g_autofree char *caption =
            export_page_caption(export, (guint)gtk_spin_button_get_value_as_int(self->page) - 1);
        edg_export_preview_show_image(self->preview, result->preview.image,
                                      caption != NULL ? caption : _(export->view->name));
        show_note(self, note, FALSE);
    } else {
        edg_export_preview_show_text(self->preview, export->text);
        show_note(self, export->remark, FALSE);
    }
    set_ready(self, TRUE);
}

static void close_with_message(EdgExportDialog *self, const char *message)
{
    edg_tab_notify(self->tab, message);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void put_picture_on_clipboard(EdgExportDialog *self, const ExportResult *result)
{
    GdkContentProvider *forms[2] = {
        gdk_content_provider_new_for_bytes(formats[chosen_format(self)].media_type, result->copy)};
    if (result->png != NULL)
        forms[1] = gdk_content_provider_new_for_bytes(formats[FORMAT_PNG].media_type, result->png);
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_union(forms, result->png != NULL ? 2 : 1);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), content);
    close_with_message(self, _("Picture copied"));
}

static void report_failed_save(EdgExportDialog *self, GFile *file, const char *reason)
{
    g_autofree char *message = file_describe_failed_save(file, reason);
    show_note(self, message, TRUE);
}

static void job_done(const ExportRequest *request, const ExportResult *result, void *data)
{
    EdgExportDialog *self = data;
    self->job = NULL;
    if (self->export == NULL && result->export != NULL && request->purpose == PURPOSE_PREVIEW)
        self->export = export_ref(result->export);
    if (request->purpose == PURPOSE_PREVIEW) {
        show_preview(self, result);
        return;
    }
    set_ready(self, TRUE);
    allow_choices(self, TRUE);
    if (request->purpose == PURPOSE_COPY && result->error != NULL) {
        show_note(self, result->error->message, TRUE);
    } else if (request->purpose == PURPOSE_COPY) {
        put_picture_on_clipboard(self, result);
    } else if (result->error != NULL) {
        report_failed_save(self, request->file, result->error->message);
    } else {
        g_autofree char *name = file_display_name(request->file);
        g_autofree char *message = g_strdup_printf(_("Exported “%s”"), name);
        close_with_message(self, message);
    }
}

/* Choices */

static void restart_preview(EdgExportDialog *self)
{
    g_clear_pointer(&self->export, export_unref);
    g_clear_pointer(&self->source, export_source_unref);
    self->source = edg_export_options_make_source(self->options);
    g_object_set_data(self->main_window, FORMAT_KEY,
                      GUINT_TO_POINTER(edg_export_options_picture_format(self->options)));
    start_job(self, PURPOSE_PREVIEW, NULL);
}

static void view_selected(EdgExportDialog *self, GtkListBoxRow *row)
{
    if (row == NULL)
        return;
    self->view = g_object_get_data(G_OBJECT(row), "view");
    edg_export_options_set_view(self->options, self->view,
                                capture_second_view(self->tab, self->view));
}

static void copy(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                 G_GNUC_UNUSED GVariant *parameter)
{
    EdgExportDialog *self = EDG_EXPORT_DIALOG(widget);
    if (formats_include(PICTURE_FORMATS, chosen_format(self))) {
        start_job(self, PURPOSE_COPY, NULL);
        return;
    }
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), self->export->text);
    close_with_message(self, _("Text copied"));
}

void edg_export_dialog_save_to(EdgExportDialog *self, GFile *file)
{
    if (self->source->last_step > 0 ? format_of(file) == FORMAT_PDF
                                    : formats_include(self->view->formats, format_of(file))) {
        start_job(self, PURPOSE_SAVE, file);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) completed =
        file_with_suffix(file, formats[chosen_format(self)].extension, &error);
    if (error != NULL)
        report_failed_save(self, completed, error->message);
    else
        start_job(self, PURPOSE_SAVE, completed);
}

static void file_chosen(GtkWidget *self, GFile *file, G_GNUC_UNUSED void *unused)
{
    edg_export_dialog_save_to(EDG_EXPORT_DIALOG(self), file);
}

static void save(GtkWidget *widget, G_GNUC_UNUSED const char *action,
                 G_GNUC_UNUSED GVariant *parameter)
{
    EdgExportDialog *self = EDG_EXPORT_DIALOG(widget);
    const FormatInfo *format = &formats[chosen_format(self)];
    g_autofree char *stem = capture_document_name(self->tab);
    g_autofree char *name = export_file_name(self->view, self->source, stem, chosen_format(self));
    GtkFileFilter *filters[] = {
        file_filter_new(format->name, (const char *[]){format->extension, NULL}), NULL};
    file_dialog_show(widget, &(FileRequest){_("Export"), name, NULL, filters}, file_chosen, NULL);
}

static void view_activated(GtkWidget *self)
{
    gtk_widget_activate_action(self, "export.save", NULL);
}

/* The widget */

static GtkWidget *add_view(EdgExportDialog *self, const ExportView *view)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(view->name), "xalign", 0.0, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
    name_control(row, _(view->name));
    g_object_set_data(G_OBJECT(row), "view", (void *)view);
    gtk_list_box_append(self->views, row);
    return row;
}

static void free_sheet_choices(void *choices)
{
    g_clear_pointer(&((SheetChoices *)choices)->strategies, g_ptr_array_unref);
    g_free(choices);
}

static SheetChoices *sheet_choices_of(EdgTab *tab)
{
    if (g_object_get_data(G_OBJECT(tab), SHEET_KEY) == NULL)
        g_object_set_data_full(G_OBJECT(tab), SHEET_KEY, g_new0(SheetChoices, 1),
                               free_sheet_choices);
    return g_object_get_data(G_OBJECT(tab), SHEET_KEY);
}

void export_dialog_show(GtkWidget *page, EdgTab *tab)
{
    GtkRoot *window = gtk_widget_get_root(page);
    EdgExportDialog *self = g_object_new(EDG_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
    const ExportView *likely = capture_view(page, tab);

    /* Playback is paused so that the window keeps showing what is being exported. */
    if (edg_run_playback(run_set_leader(edg_tab_runs(tab)))->playing)
        edg_run_toggle_playback(run_set_leader(edg_tab_runs(tab)));
    self->tab = tab;
    self->main_window = G_OBJECT(window);

    g_autoptr(ExportSource) shown = capture_source(page, tab, TRUE);
    g_autoptr(ExportSource) plain = capture_source(page, tab, FALSE);
    edg_export_options_bind(self->options, shown, plain,
                            GPOINTER_TO_UINT(g_object_get_data(self->main_window, FORMAT_KEY)),
                            sheet_choices_of(tab));
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        GtkWidget *row = export_view_fits(*view, plain->start) ? add_view(self, *view) : NULL;
        if (*view != likely)
            continue;
        gtk_list_box_select_row(self->views, GTK_LIST_BOX_ROW(row));
        gtk_window_set_focus(GTK_WINDOW(self), row);
    }
    gtk_window_present(GTK_WINDOW(self));
}

/* The job is cancelled here because a reference may keep the destroyed dialog from finalizing. */
static void unrealize(GtkWidget *widget)
{
    g_clear_pointer(&EDG_EXPORT_DIALOG(widget)->job, export_job_cancel);
    GTK_WIDGET_CLASS(edg_export_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    EdgExportDialog *self = EDG_EXPORT_DIALOG(object);
    g_clear_pointer(&self->export, export_unref);
    g_clear_pointer(&self->source, export_source_unref);
    G_OBJECT_CLASS(edg_export_dialog_parent_class)->finalize(object);
}

static void edg_export_dialog_class_init(EdgExportDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->unrealize = unrealize;
    gtk_widget_class_install_action(widget, "export.copy", NULL, copy);
    gtk_widget_class_install_action(widget, "export.save", NULL, save);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_c, GDK_CONTROL_MASK, "export.copy", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_s, GDK_CONTROL_MASK, "export.save", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(EDG_TYPE_EXPORT_OPTIONS);
    g_type_ensure(EDG_TYPE_EXPORT_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("export-dialog"));
    BIND_CHILDREN(widget, EdgExportDialog, views, options, preview, note, pager, page);
    BIND_CALLBACKS(widget, view_selected, view_activated, restart_preview, turn_page);
}

static void edg_export_dialog_init(EdgExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    focus_tab_past(GTK_WIDGET(self->views));
}
