#include "export/export.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(edagari - export - error, export_error)

const ExportView *const export_views[] = {
    &export_board,  &export_solution, &export_tree,  &export_states,
    &export_layers, &export_compare,  &export_steps, NULL,
};

gboolean export_refuse(GError **error, ExportError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(EXPORT_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean oversight_goes_on(const Oversight *oversight, GError **error)
{
    return !oversight->monitor->cancelled ||
           export_refuse(error, EXPORT_ERROR_CANCELLED, _("The export was stopped"));
}

Exhibit *exhibit_make(const ExportView *view, const Subject *subject, const Oversight *oversight,
                      GError **error)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(subject->start);
    if (diagnosis->verdict == VERDICT_ILLEGAL && !view->takes_illegal) {
        export_refuse(error, EXPORT_ERROR_UNFIT, "%s", diagnosis->reason);
        return NULL;
    }
    g_autoptr(Exhibit) exhibit = g_atomic_rc_box_new(Exhibit);
    *exhibit = (Exhibit){.view = view,
                         .subject = subject_ref(subject),
                         .pages = 1,
                         .content = g_malloc0(view->content_size)};
    return view->prepare(exhibit, oversight, error) && oversight_goes_on(oversight, error)
               ? g_steal_pointer(&exhibit)
               : NULL;
}

Exhibit *exhibit_ref(const Exhibit *exhibit)
{
    return g_atomic_rc_box_acquire((Exhibit *)exhibit);
}

static void clear(void *data)
{
    Exhibit *exhibit = data;
    if (exhibit->content != NULL)
        exhibit->view->clear_content(exhibit->content);
    g_free(exhibit->content);
    subject_unref(exhibit->subject);
    g_free(exhibit->text);
    g_free(exhibit->remark);
    g_free(exhibit->title);
    g_free(exhibit->caption);
    g_free(exhibit->sentence);
}

void exhibit_unref(Exhibit *exhibit)
{
    g_atomic_rc_box_release_full(exhibit, clear);
}

char *export_file_name(const ExportView *view, const Subject *subject, const char *stem,
                       Format format)
{
    const char *strategy = subject->query.strategy->id;
    gboolean is_step = view->follows_step && subject->step > 0;
    GString *name = g_string_new(stem != NULL ? stem : subject->board->puzzle->id);
    g_auto(GStrv) words = g_strsplit_set(name->str, "-_ .", -1);

    if ((is_step || view->follows_strategy) && !g_str_equal(strategy, "auto") &&
        !g_strv_contains((const char *const *)words, strategy))
        g_string_append_printf(name, "-%s", strategy);
    g_string_append_printf(name, "-%s", view->id);
    if (is_step)
        g_string_append_printf(name, "-step-%02u", subject->step - 1);
    g_string_append_printf(name, ".%s", formats[format].extension);
    return g_string_free(name, FALSE);
}

Easel exhibit_easel(const Exhibit *exhibit, Rect area)
{
    return (Easel){.width = area.width,
                   .height = area.height,
                   .scale = 1,
                   .origin = {area.x, area.y},
                   .palette = &light_palette,
                   .board = exhibit->subject->board};
}
