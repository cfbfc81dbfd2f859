#include "export/export.h"

#include "search/ref-count.h"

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

gboolean export_monitor_check(const ExportMonitor *monitor, GError **error)
{
    return !monitor->monitor->cancelled ||
           export_refuse(error, EXPORT_ERROR_CANCELLED, _("The export was stopped"));
}

Export *export_make(const ExportView *view, const ExportSource *source,
                    const ExportMonitor *monitor, GError **error)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(source->start);
    if (diagnosis->verdict == VERDICT_ILLEGAL && !view->takes_illegal) {
        export_refuse(error, EXPORT_ERROR_UNFIT, "%s", diagnosis->reason);
        return NULL;
    }
    /* The steps of another search would pass for those of the result on show. */
    if (view->shows_steps && source->answer != NULL &&
        !query_has_steps(source->start, &source->query, source->answer)) {
        export_refuse(error, EXPORT_ERROR_UNFIT,
                      _("“%s” has no steps to show. How It Searches offers a strategy that has."),
                      _(source->answer->result.strategy->name));
        return NULL;
    }
    g_autoptr(Export) export = g_atomic_rc_box_new(Export);
    *export = (Export){.view = view,
                       .source = export_source_ref(source),
                       .pages = 1,
                       .content = g_malloc0(view->content_size)};
    return view->prepare(export, monitor, error) && export_monitor_check(monitor, error)
               ? g_steal_pointer(&export)
               : NULL;
}

static void clear(Export *export)
{
    if (export->content != NULL)
        export->view->clear_content(export->content);
    g_free(export->content);
    export_source_unref(export->source);
    g_free(export->text);
    g_free(export->remark);
    g_free(export->title);
    g_free(export->caption);
    g_free(export->sentence);
}

DEFINE_REF_COUNTING(Export, export, clear)

char *export_file_name(const ExportView *view, const ExportSource *source, const char *stem,
                       Format format)
{
    const char *strategy = source->query.strategy->id;
    gboolean is_step = view->follows_step && source->step > 0;
    GString *name = g_string_new(stem != NULL ? stem : source->board->puzzle->id);
    g_auto(GStrv) words = g_strsplit_set(name->str, "-_ .", -1);

    if ((is_step || view->follows_strategy) && !g_str_equal(strategy, "auto") &&
        !g_strv_contains((const char *const *)words, strategy))
        g_string_append_printf(name, "-%s", strategy);
    g_string_append_printf(name, "-%s", view->id);
    if (is_step)
        g_string_append_printf(name, "-step-%02u", source->step - 1);
    g_string_append_printf(name, ".%s", formats[format].extension);
    return g_string_free(name, FALSE);
}

ViewContext export_view_context(const Export *export, Rect area)
{
    return (ViewContext){.width = area.width,
                         .height = area.height,
                         .scale = 1,
                         .origin = {area.x, area.y},
                         .palette = &light_palette,
                         .board = export->source->board};
}
