#include "app/page/status-view.h"

#include "app/a11y/announcer.h"
#include "app/widgets/binding.h"
#include "app/widgets/live-label.h"
#include "app/widgets/tone-icon.h"
#include "board/speech.h"
#include "model/narration/narration.h"

#include <glib/gi18n.h>

/* A live result is spoken once it has stood for this long. */
#define SETTLING_MILLISECONDS 600

struct _EdgStatusView {
    GtkBox parent;
    EdgTab *tab;
    const Board *board;
    gboolean explains;
    char *speech; /* What a screen reader should say of it. */
    gboolean is_announced;
    guint settling_timer;

    GtkImage *icon;
    EdgLiveLabel *headline;
    EdgLiveLabel *detail;
    GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(EdgStatusView, edg_status_view, GTK_TYPE_BOX)

/* The board announces a solution's moves, and the counters of a search would never stop. */
static void compose_speech(EdgStatusView *self, const Narration *status)
{
    g_autoptr(GString) speech = g_string_new(NULL);
    g_auto(GStrv) lines =
        g_strsplit(status->explanation != NULL ? status->explanation : "", "\n", -1);
    gboolean is_watching =
        edg_tab_mode(self->tab) == MODE_WATCH && edg_run_practice(edg_tab_run(self->tab)) == NULL;
    speech_say(speech, "%s", status->headline);
    if (status->detail != NULL && !is_watching)
        speech_say(speech, "%s", status->detail);
    for (char **line = lines; *line != NULL; line++)
        speech_say(speech, "%s", *line);
    if (g_strcmp0(speech->str, self->speech) == 0)
        return;
    g_free(self->speech);
    self->speech = g_strdup(speech->str);
    self->is_announced = FALSE;
    g_clear_handle_id(&self->settling_timer, g_source_remove);
}

static void announce_status(void *data)
{
    EdgStatusView *self = data;
    g_clear_handle_id(&self->settling_timer, g_source_remove);
    self->is_announced = TRUE;
    announce(GTK_WIDGET(self), self->speech);
}

static void announce_when_still(EdgStatusView *self)
{
    EdgRun *run = edg_tab_run(self->tab);
    const LiveSearch *live = edg_tab_live_search(self->tab);
    if (self->is_announced || live_search_is_running(live) ||
        (edg_run_shows_node(run) && playback_is_moving(edg_run_playback(run))))
        return;
    if (live_search_result(live) == NULL)
        announce_status(self);
    else if (self->settling_timer == 0)
        self->settling_timer = g_timeout_add_once(SETTLING_MILLISECONDS, announce_status, self);
}

static const char *second_line(EdgStatusView *self, const Narration *status)
{
    Mode mode = edg_tab_mode(self->tab);
    if (self->explains && status->explanation != NULL && status->tone == TONE_WARNING)
        return status->explanation;
    if (status->detail != NULL || mode == MODE_WATCH)
        return status->detail;
    return _(mode == MODE_SETUP ? self->board->edit_prompt : self->board->play_prompt);
}

/* Under a step's sentence the second line only names the search, so the sentence may take it. */
static gboolean is_step(EdgStatusView *self)
{
    EdgRun *run = edg_tab_run(self->tab);
    return edg_tab_mode(self->tab) == MODE_WATCH && edg_run_timeline(run) == TIMELINE_SEARCH &&
           edg_run_recording(run) != NULL && edg_run_practice(run) == NULL;
}

static void show_status(EdgStatusView *self)
{
    g_auto(Narration) status = narrate_status(self->tab);
    double done =
        edg_tab_mode(self->tab) == MODE_WATCH ? edg_run_share_done(edg_tab_run(self->tab)) : 0;
    edg_live_label_set_text(self->headline, status.headline);
    edg_live_label_set_text(self->detail, second_line(self, &status));
    if (!is_step(self) || edg_run_shows_selection(edg_tab_run(self->tab)))
        gtk_widget_set_visible(GTK_WIDGET(self->detail), TRUE);
    else if (edg_live_label_wraps(self->headline))
        gtk_widget_set_visible(GTK_WIDGET(self->detail), FALSE);
    tone_icon_update(self->icon, status.tone);
    /* The icon stands right beside the words, and the two are centred together. */
    edg_live_label_set_fits_text(self->headline, status.tone != TONE_PLAIN);
    gtk_progress_bar_set_fraction(self->progress, MIN(1, done));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), done > 0);
    compose_speech(self, &status);
    announce_when_still(self);
}

/* The lines only grow during playback and live edits, so that the board keeps its size. */
static void refresh(EdgStatusView *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->detail), TRUE);
    show_status(self);
    if (live_search_result(edg_tab_live_search(self->tab)) != NULL)
        return;
    edg_live_label_shrink(self->headline);
    edg_live_label_shrink(self->detail);
}

void edg_status_view_set_explains(EdgStatusView *self, gboolean explains)
{
    if (explains == self->explains)
        return;
    self->explains = explains;
    refresh(self);
}

void edg_status_view_bind(EdgStatusView *self, EdgTab *tab, const Board *board)
{
    self->tab = tab;
    self->board = board;
    FOLLOW(tab, "changed", refresh, self);
    FOLLOW(edg_tab_run(tab), "progress", show_status, self);
    FOLLOW(edg_tab_run(tab), "moved", show_status, self);
    FOLLOW(tab, "played", announce_when_still, self);
    refresh(self);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&EDG_STATUS_VIEW(object)->settling_timer, g_source_remove);
    G_OBJECT_CLASS(edg_status_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_free(EDG_STATUS_VIEW(object)->speech);
    G_OBJECT_CLASS(edg_status_view_parent_class)->finalize(object);
}

static void edg_status_view_class_init(EdgStatusViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(EDG_TYPE_LIVE_LABEL);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("status-view"));
    BIND_CHILDREN(widget, EdgStatusView, icon, headline, detail, progress);
}

static void edg_status_view_init(EdgStatusView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    edg_live_label_centre(self->headline);
    edg_live_label_centre(self->detail);
}
