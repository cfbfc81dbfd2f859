#include "model/narration/live-narration.h"

#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

static char *describe_effort(const LiveResult *result)
{
    g_autofree char *expanded = report_count(result->expanded);
    /* Translators: a strategy, and how many states it expanded. */
    return g_strdup_printf(_("%s · %s expanded"), result->method, expanded);
}

/* During a drag on a large board every result is a little old, and its figures are still useful. */
static Narration of_earlier_result(const LiveResult *result)
{
    Narration status = narration_new(_("Searching…"));
    if (result == NULL || result->moves == NULL)
        return status;
    g_autofree char *cost = report_path_cost(result->start, result->cost);
    g_autofree char *expanded = report_count(result->expanded);
    status.detail =
        g_strdup_printf(_("Before the last change: cost %s · %s expanded"), cost, expanded);
    return status;
}

Narration narrate_live_search(const LiveSearch *live)
{
    const LiveResult *result = live_search_result(live);
    if (live_search_is_running(live))
        return of_earlier_result(result);
    if (result == NULL)
        return (Narration){0};

    /* The explanation's card would make the pane jump at every edit, so it goes in the detail. */
    g_autofree char *effort = describe_effort(result);
    if (result->is_too_slow)
        return (Narration){g_strdup(_("Too slow to follow your edits")),
                           g_strjoin(" · ", effort, _("Press Solve to search for longer"), NULL),
                           TONE_WARNING, NULL};
    const char *caveat = result->moves != NULL && !result->optimal ? result->explanation : NULL;
    if (result->omits_flood)
        caveat = _("The explored area is too large to show live");
    return (Narration){g_strdup(result->headline), g_strjoin(" · ", effort, caveat, NULL),
                       result->moves != NULL ? TONE_PLAIN : TONE_WARNING, NULL};
}
