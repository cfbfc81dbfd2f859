#include "model/narration/narration.h"

#include "model/narration/live-narration.h"
#include "model/narration/play-narration.h"
#include "model/narration/watch-narration.h"
#include "model/tab/transfer.h"
#include "puzzle/wording/value-text.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>

/* The headline is NULL if nothing is wrong. */
static Narration of_diagnosis(EdgTab *tab)
{
    const Diagnosis *diagnosis = edg_tab_diagnosis(tab);
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return narration_warning(_("Correct the position before you play or solve it"),
                                 diagnosis->reason);
    if (diagnosis->verdict == VERDICT_UNSOLVABLE)
        return narration_warning(_(wording_of(edg_tab_position(tab))->unsolvable),
                                 diagnosis->reason);
    return (Narration){0};
}

static Narration of_start(EdgTab *tab)
{
    const Position *start = edg_tab_position(tab);
    Narration fault = of_diagnosis(tab);
    if (fault.headline != NULL)
        return fault;
    if (position_is_goal(start))
        return position_game(start) != NULL ? (Narration){.headline = game_over_text(start),
                                                          .explanation = ending_cause_text(start)}
                                            : narration_new(_(wording_of(start)->finished));
    if (edg_setup_is_arranging(edg_tab_setup(tab)))
        return narration_new(_("Laying it out…"));
    Narration live = narrate_live_search(edg_tab_live_search(tab));
    return live.headline != NULL ? live : (Narration){.headline = position_describe_rules(start)};
}

static void add_reading(Narration *status, const ReadReport *report)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *before = status->explanation;
    if (before != NULL)
        g_strv_builder_add(builder, before);
    if (report->summary != NULL)
        g_strv_builder_add(builder, report->summary);
    for (guint i = 0; i < report->warnings->len; i++)
        g_strv_builder_add(builder, report->warnings->pdata[i]);
    g_auto(GStrv) lines = g_strv_builder_end(builder);
    status->explanation = *lines != NULL ? g_strjoinv("\n", lines) : NULL;
    if (report->warnings->len > 0 && status->tone != TONE_WARNING) {
        g_free(status->headline);
        status->headline = g_strdup_printf(
            ngettext("Read with %u warning", "Read with %u warnings", report->warnings->len),
            report->warnings->len);
        status->tone = TONE_WARNING;
    }
}

static Narration of_setup(EdgTab *tab)
{
    const ReadReport *report = edg_setup_report(edg_tab_setup(tab));
    if (edg_setup_is_shuffling(edg_tab_setup(tab)))
        return (Narration){.headline = g_strdup(_("Shuffling…")), g_strdup("")};
    if (edg_setup_is_importing(edg_tab_setup(tab)))
        return (Narration){.headline = g_strdup(_("Reading…")), g_strdup("")};
    if (report != NULL && report->ambiguous)
        return (Narration){g_strdup(_("Choose how to read this text")), g_strdup(""), TONE_WARNING,
                           g_strdup(report->summary)};
    Narration status = of_start(tab);
    if (report != NULL)
        add_reading(&status, report);
    if (status.explanation == NULL && transfer_play_has_own_puzzle(tab))
        status.explanation = g_strdup(_("Play has a different puzzle from this start."));
    return status;
}

static Narration of_play(EdgTab *tab)
{
    Narration fault = of_diagnosis(tab);
    return fault.headline != NULL ? fault : narrate_play(edg_tab_play(tab));
}

static Narration of_watch(EdgTab *tab)
{
    return narrate_run(edg_tab_run(tab));
}

Narration narrate_status(EdgTab *tab)
{
    static Narration (*const narrators[MODES])(EdgTab *) = {of_setup, of_play, of_watch};
    return narrators[edg_tab_mode(tab)](tab);
}
