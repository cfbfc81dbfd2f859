#include "export/export.h"

#include "paint/text-log.h"
#include "puzzle/wording/report.h"
#include "search/ref-count.h"
#include "study/recording/flooding.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_SLIDES 1000
#define LEFT_SHARE 0.48 /* Of two views on a page, the first may take this much of the room. */

G_DEFINE_QUARK(edagari - export - error, export_error)

const ExportView *const export_views[] = {
    &export_board,     &export_solution, &export_tree,  &export_states,
    &export_layers,    &export_compare,  &export_steps, &export_gallery,
    &export_worksheet, &export_answers,  NULL,
};

const ExportView *export_view_find(const char *id)
{
    const ExportView *const *view = export_views;
    while (*view != NULL && g_strcmp0((*view)->id, id) != 0)
        view++;
    return *view;
}

gboolean export_refuse(GError **error, ExportError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(EXPORT_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean export_refuse_unsolved(const Answer *answer, GError **error)
{
    g_autofree char *headline = report_headline(answer);
    g_autofree char *explanation = report_explanation(answer);
    g_autofree char *message = g_strjoin("\n", headline, explanation, NULL);
    gboolean is_proved = answer->result.status == SEARCH_UNSOLVABLE;
    return export_refuse(error, is_proved ? EXPORT_ERROR_UNSOLVABLE : EXPORT_ERROR_LIMIT, "%s",
                         message);
}

gboolean export_monitor_check(const ExportMonitor *monitor, GError **error)
{
    return !monitor->monitor->cancelled ||
           export_refuse(error, EXPORT_ERROR_CANCELLED, _("The export was stopped"));
}

static gboolean check_view(const ExportView *view, const ExportSource *source, GError **error)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(source->start);
    if (diagnosis->verdict == VERDICT_ILLEGAL && !view->takes_illegal)
        return export_refuse(error, EXPORT_ERROR_UNFIT, "%s", diagnosis->reason);
    /* The steps of another search would pass for those of the result on show. */
    return !view->shows_steps || source->answer == NULL ||
           query_has_steps(source->start, &source->query, source->answer) ||
           export_refuse(
               error, EXPORT_ERROR_UNFIT,
               _("“%s” has no steps to show. How It Searches offers a strategy that has."),
               _(source->answer->result.strategy->name));
}

static gboolean needs_recording(const ExportView *view, const ExportSource *source)
{
    return view != NULL && (view->shows_steps || (view->follows_step && source->step > 0));
}

static gboolean makes_slides(const ExportView *view, const ExportSource *source)
{
    return view != NULL && view->follows_step && (source->step > 0 || view->needs_step) &&
           !(view->draws_snapshot && source->snapshot.is_off_step);
}

static gboolean choose_slides(Export *export, GError **error)
{
    const ExportSource *source = export->source;
    const Trace *trace = export->recording->trace;
    Instant last = MIN(source->last_step, trace_length(trace));

    export->first_step = export_cursor(export, 0);
    export->pages = MAX(last, export->first_step) - export->first_step + 1;
    g_autofree char *count = report_count(export->pages);
    g_autofree char *most = report_count(MOST_SLIDES);
    if (export->pages > MOST_SLIDES)
        return export_refuse(error, EXPORT_ERROR_LIMIT,
                             _("The deck would have %s slides, and can have at most %s. Choose a "
                               "range of steps, or a smaller search."),
                             count, most);
    if ((source->last_step > last && trace->cut_short) ||
        (export->pages == MOST_SLIDES && last < trace_length(trace)))
        export->remark = g_strdup(_("The search goes on past the last slide."));
    else if (trace->cut_short && export->first_step == trace_length(trace))
        export->remark = g_strdup(_("The recording is full here."));
    return TRUE;
}

/* A flood holds far more steps than a trace, so a board alone can show how a long search ends. */
static void find_whole_flood(Export *export, SearchMonitor *monitor)
{
    const ExportSource *source = export->source;
    const Recording *recording = export->recording;
    if (!export->view->draws_snapshot || source->beside != NULL || source->last_step > 0 ||
        source->snapshot.position != NULL || recording->flood == NULL ||
        !recording->trace->cut_short || source->step <= trace_length(recording->trace))
        return;
    g_autoptr(Search) search = search_new(&recording->query.options, monitor);
    g_autoptr(Flood) flood = flood_record(source->start, &recording->query, search);
    if (flood == NULL || flood->cut_short || source->step < flood->length)
        return;
    export->whole_flood = g_steal_pointer(&flood);
    export->outcome = answer_from_result(source->start, &recording->query, &search->result);
    g_clear_pointer(&export->remark, g_free);
}

/* Returns an export of the view with the same source, recording, steps and height as the model. */
static Export *prepare(const Export *model, const ExportView *view, double width,
                       const ExportMonitor *monitor, GError **error)
{
    g_autoptr(Export) export = g_atomic_rc_box_new(Export);
    *export = (Export){
        .view = view,
        .source = export_source_ref(model->source),
        .format = model->format,
        .recording = model->recording != NULL ? recording_ref(model->recording) : NULL,
        .first_step = model->first_step,
        .whole_flood = model->whole_flood != NULL ? flood_ref(model->whole_flood) : NULL,
        .outcome = model->outcome != NULL ? answer_ref(model->outcome) : NULL,
        .room = {width, model->room.y},
        .pages = model->pages,
        .content = g_malloc0(view->content_size),
    };
    return export_monitor_check(monitor, error) && view->prepare(export, monitor, error) &&
                   export_monitor_check(monitor, error)
               ? g_steal_pointer(&export)
               : NULL;
}

/* The second view gets whatever room the first one leaves. */
static Export *prepare_pair(const Export *model, const ExportMonitor *monitor, GError **error)
{
    double width = round(ROOM_WIDTH * LEFT_SHARE);
    g_autoptr(Export) export = prepare(model, model->view, width, monitor, error);
    if (export == NULL)
        return NULL;
    if (export->frame.x > 0)
        width = MIN(width, export->frame.x);
    export->beside =
        prepare(model, model->source->beside, ROOM_WIDTH - VIEW_GAP - width, monitor, error);
    if (export->beside == NULL)
        return NULL;
    if (export->remark == NULL)
        export->remark = g_steal_pointer(&export->beside->remark);
    if (export->narrowed_states == NULL)
        export->narrowed_states = export->beside->narrowed_states;
    return g_steal_pointer(&export);
}

static Export *prepare_views(const Export *model, const ExportMonitor *monitor, GError **error)
{
    return export_is_picture(model) && model->source->beside != NULL
               ? prepare_pair(model, monitor, error)
               : prepare(model, model->view, ROOM_WIDTH, monitor, error);
}

/* The height that a slide leaves for its views, above a legend of any number of rows. */
static double height_above_legend(const Export *export)
{
    cairo_t *cr = measuring_context_new();
    double legend =
        legend_draw(cr, export_keys(export), (Rect){0, 0, ROOM_WIDTH, 0}, LEAST_TEXT_SIZE);
    cairo_destroy(cr);
    return ROOM_HEIGHT + LEGEND_ROW_HEIGHT - legend;
}

Export *export_make(const ExportView *view, const ExportSource *source, Format format,
                    const ExportMonitor *monitor, GError **error)
{
    g_autoptr(Export) model = g_atomic_rc_box_new(Export);
    *model = (Export){.view = view,
                      .source = export_source_ref(source),
                      .format = format,
                      .room = {ROOM_WIDTH, ROOM_HEIGHT},
                      .pages = 1};
    const ExportView *beside = export_is_picture(model) ? source->beside : NULL;

    if (!check_view(view, source, error) || (beside != NULL && !check_view(beside, source, error)))
        return NULL;
    if (needs_recording(view, source) || needs_recording(beside, source))
        model->recording = export_source_record(source, monitor->monitor);
    if (!export_monitor_check(monitor, error))
        return NULL;
    if (export_is_picture(model) && (makes_slides(view, source) || makes_slides(beside, source)) &&
        !choose_slides(model, error))
        return NULL;
    if (export_has_slides(model))
        find_whole_flood(model, monitor->monitor);

    Export *export = prepare_views(model, monitor, error);
    /* The keys are known only now. If they need another row, the views are laid out again. */
    while (export != NULL && export_has_slides(export) &&
           height_above_legend(export) < model->room.y) {
        model->room.y = height_above_legend(export);
        export_unref(export);
        export = prepare_views(model, monitor, error);
    }
    if (export != NULL && export->remark == NULL)
        export->remark = g_steal_pointer(&model->remark);
    return export;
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
    g_clear_pointer(&export->recording, recording_unref);
    g_clear_pointer(&export->whole_flood, flood_unref);
    g_clear_pointer(&export->outcome, answer_unref);
    g_clear_pointer(&export->beside, export_unref);
}

DEFINE_REF_COUNTING(Export, export, clear)

Instant export_cursor(const Export *export, guint page)
{
    Instant last = trace_length(export->recording->trace);
    if (export_has_slides(export))
        return export->first_step + (page == ALL_PAGES ? 0 : page);
    return export->source->step > 0 ? MIN(export->source->step, last) : last;
}

SearchMarks *export_marks(const Export *export, guint page)
{
    MarksFlags flags = (export->source->conceals_values ? MARKS_IN_PRACTICE : 0) |
                       (export->source->beside != NULL ? MARKS_BESIDE_VIEW : 0);
    return search_marks_of_recording(export->recording, export_cursor(export, page), flags);
}

char *export_file_name(const ExportView *view, const ExportSource *source, const char *stem,
                       Format format)
{
    const char *strategy = source->query.strategy->id;
    gboolean is_step =
        source->step > 0 && format != FORMAT_CSV && (view->follows_step || source->beside != NULL);
    GString *name = g_string_new(stem != NULL ? stem : source->board->puzzle->id);
    g_auto(GStrv) words = g_strsplit_set(name->str, "-_ .", -1);

    if ((is_step || view->follows_strategy) && !g_str_equal(strategy, "auto") &&
        !g_strv_contains((const char *const *)words, strategy))
        g_string_append_printf(name, "-%s", strategy);
    if (source->class_set.size > 0)
        g_string_append_printf(name, "-1-%u", source->class_set.size);
    else if (source->is_shuffled)
        g_string_append_printf(name, "-%u", source->shuffle_seed);
    g_string_append_printf(name, "-%s", view->id);
    if (source->beside != NULL)
        g_string_append_printf(name, "-%s", source->beside->id);
    if (source->last_step > 0)
        g_string_append(name, "-deck");
    else if (is_step)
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
                         .board = export->source->board,
                         .least_text_size = LEAST_TEXT_SIZE};
}
