#include "puzzle/read-report.h"

#include "search/ref-count.h"

#include <glib/gi18n.h>

#define MOST_WARNINGS 20

static void clear_interpretation(void *data)
{
    Interpretation *interpretation = data;
    g_free((char *)interpretation->label);
    g_free((char *)interpretation->option);
    g_free((char *)interpretation->value);
}

ReadReport *read_report_new(void)
{
    ReadReport *report = g_atomic_rc_box_new0(ReadReport);
    report->warnings = g_ptr_array_new_with_free_func(g_free);
    report->interpretations = g_array_new(FALSE, FALSE, sizeof(Interpretation));
    g_array_set_clear_func(report->interpretations, clear_interpretation);
    return report;
}

static void clear(ReadReport *report)
{
    g_free(report->summary);
    g_ptr_array_unref(report->warnings);
    g_array_unref(report->interpretations);
}

DEFINE_REF_COUNTING(ReadReport, read_report, clear)

void read_report_summarise(ReadReport *report, const char *format, ...)
{
    if (report == NULL)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_free(report->summary);
    report->summary = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void read_report_warn(ReadReport *report, const char *format, ...)
{
    if (report == NULL || report->warnings->len > MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(report->warnings, report->warnings->len < MOST_WARNINGS
                                          ? g_strdup_vprintf(format, arguments)
                                          : g_strdup(_("There are more warnings")));
    va_end(arguments);
}

void read_report_offer(ReadReport *report, Interpretation other)
{
    if (report == NULL)
        return;
    Interpretation copy = {g_strdup(other.label), g_strdup(other.option), g_strdup(other.value)};
    g_array_append_val(report->interpretations, copy);
}

typedef struct {
    ReadReport *report;
} AmbiguityErrorPrivate;

static void ambiguity_error_private_init(AmbiguityErrorPrivate *data)
{
    data->report = NULL;
}

static void ambiguity_error_private_copy(const AmbiguityErrorPrivate *from,
                                         AmbiguityErrorPrivate *to)
{
    to->report = read_report_ref(from->report);
}

static void ambiguity_error_private_clear(AmbiguityErrorPrivate *data)
{
    read_report_unref(data->report);
}

static GQuark ambiguity_error_quark(void);
/* NOLINTNEXTLINE: the macro is GLib's. */
G_DEFINE_EXTENDED_ERROR(AmbiguityError, ambiguity_error)

gboolean refuse_ambiguous(GError **error, const Interpretation *meanings, const char *format, ...)
{
    if (error == NULL)
        return FALSE;
    ReadReport *report = read_report_new();
    va_list arguments;
    va_start(arguments, format);
    report->summary = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report->ambiguous = report->plausible = TRUE;
    for (; meanings->label != NULL; meanings++)
        read_report_offer(report, *meanings);

    GError *refusal = g_error_new_literal(ambiguity_error_quark(), 0, report->summary);
    ambiguity_error_get_private(refusal)->report = report;
    g_propagate_error(error, refusal);
    return FALSE;
}

const ReadReport *ambiguity_report(const GError *error)
{
    return error != NULL && error->domain == ambiguity_error_quark()
               ? ambiguity_error_get_private(error)->report
               : NULL;
}
