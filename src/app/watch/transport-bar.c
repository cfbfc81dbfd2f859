#include "app/watch/transport-bar.h"

#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/ticker.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <math.h>

/* The scrubber gives a lead-in as much room as the moves, or this much if there are none. */
#define LONE_LEAD_IN_ROOM 100

struct _EdgTransportBar {
    GtkBox parent;
    EdgTab *tab;
    Ticker ticker;
    gboolean listing_speeds;
    Playback shown;
    TimelinePlace shown_place;
    GtkButton *play;
    GtkRange *scrubber;
    GtkLabel *counter;
    GtkDropDown *speed;
    GtkBox *timeline_slot;
    GtkWidget *timeline;
    GtkWidget *stop;
};

G_DEFINE_FINAL_TYPE(EdgTransportBar, edg_transport_bar, GTK_TYPE_BOX)

static EdgRun *run_of(EdgTransportBar *self)
{
    return run_set_leader(edg_tab_runs(self->tab));
}

static void show_play_button(EdgTransportBar *self, gboolean playing)
{
    GtkWidget *button = GTK_WIDGET(self->play);
    gtk_button_set_icon_name(self->play, playing ? "media-playback-pause-symbolic"
                                                 : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(button,
                                playing ? _("Pause (Ctrl+P)") : _("Start playing (Ctrl+P)"));
    name_control(button, playing ? _("Pause") : _("Start playing"));
}

/* On the scrubber, a lead-in runs from minus this up to 0. */
static double lead_in_room(const Playback *playback)
{
    if (playback->lead_in == 0)
        return 0;
    return playback->length > 0 ? playback->length : LONE_LEAD_IN_ROOM;
}

static void show_length(EdgTransportBar *self, guint length)
{
    guint lead_in = self->shown.lead_in;
    g_autofree char *widest = report_count(MAX(MAX(length, lead_in), 10));
    gtk_range_set_range(self->scrubber, -lead_in_room(&self->shown),
                        lead_in > 0 ? length : MAX(1, length));
    gtk_widget_set_sensitive(GTK_WIDGET(self->counter), length > 0 || lead_in > 0);
    gtk_label_set_width_chars(self->counter, 2 * (int)strlen(widest) + 2);
}

static void show_count(EdgTransportBar *self, guint place, guint last, double scrubbed_to)
{
    g_autofree char *number = report_count(MIN(place, last));
    g_autofree char *count = report_count(last);
    g_autofree char *counter = g_strdup_printf(_("%s / %s"), number, count);
    gtk_label_set_text(self->counter, counter);
    gtk_range_set_value(self->scrubber, scrubbed_to);
}

static void show_place(EdgTransportBar *self, TimelinePlace now, const Playback *before)
{
    const Playback *playback = &self->shown;
    TimelinePlace was = self->shown_place;
    guint lead_in = playback->lead_in, expansions = (guint)playback->lead_in_cursor;

    self->shown_place = now;
    if (now.last != was.last || lead_in != before->lead_in)
        show_length(self, now.last);
    if (memcmp(&now, &was, sizeof now) == 0 && lead_in == before->lead_in &&
        expansions == (guint)before->lead_in_cursor)
        return;
    if (expansions < lead_in || (lead_in > 0 && now.last == 0))
        show_count(self, expansions, lead_in,
                   lead_in_room(playback) * ((double)expansions / lead_in - 1));
    else
        show_count(self, now.place, now.last_numbered, now.place);
}

static void list_speeds(EdgTransportBar *self, const Playback *playback)
{
    g_autoptr(GtkStringList) speeds = gtk_string_list_new(NULL);
    for (guint speed = 0; speed < PLAYBACK_SPEEDS; speed++) {
        double factor = playback_speed_factor(playback, speed);
        g_autofree char *count = report_count((guint64)factor);
        gtk_string_list_take(speeds, playback->speeds == NULL ? g_strdup_printf(_("%g×"), factor)
                                                              /* Translators: steps a second. */
                                                              : g_strdup_printf(_("%s/s"), count));
    }
    self->listing_speeds = TRUE;
    gtk_drop_down_set_model(self->speed, G_LIST_MODEL(speeds));
    self->listing_speeds = FALSE;
}

static gboolean tick(GtkWidget *widget, double seconds)
{
    EdgRun *run = run_of(EDG_TRANSPORT_BAR(widget));
    if (playback_is_moving(edg_run_playback(run)))
        edg_run_advance(run, seconds);
    return playback_is_moving(edg_run_playback(run));
}

/* It runs on every frame of playback, so it touches only what has changed. */
static void refresh(EdgTransportBar *self)
{
    Playback was = self->shown;
    const Playback *now = edg_run_playback(run_of(self));

    self->shown = *now;
    if (playback_is_moving(now))
        ticker_start(&self->ticker);
    if (now->speeds != was.speeds)
        list_speeds(self, now);
    if (now->playing != was.playing)
        show_play_button(self, now->playing);
    show_place(self, edg_run_place(run_of(self)), &was);
    gtk_widget_set_sensitive(GTK_WIDGET(self->scrubber),
                             !playback_is_empty(now) && edg_run_practice(run_of(self)) == NULL);
    gtk_drop_down_set_selected(self->speed, now->speed);
}

/* A quick search would make the button flash. */
static void show_stop(EdgTransportBar *self)
{
    EdgRun *second = run_set_second(edg_tab_runs(self->tab));
    gboolean is_slow =
        edg_run_is_slow(edg_tab_run(self->tab)) || (second != NULL && edg_run_is_slow(second));
    gtk_widget_set_visible(self->stop, is_slow);
}

static gboolean scrubbed(EdgTransportBar *self, G_GNUC_UNUSED GtkScrollType scroll, double value)
{
    double room = lead_in_room(&self->shown);
    if (room > 0 && value < 0.5)
        edg_run_seek_lead_in(run_of(self),
                             (guint)lround(CLAMP(1 + value / room, 0, 1) * self->shown.lead_in));
    else
        edg_run_seek_place(run_of(self), (guint)lround(MAX(0, value)));
    return TRUE;
}

static void speed_chosen(EdgTransportBar *self)
{
    guint speed = gtk_drop_down_get_selected(self->speed);
    if (!self->listing_speeds && speed < PLAYBACK_SPEEDS && speed != self->shown.speed)
        edg_run_choose_speed(run_of(self), edg_run_timeline(run_of(self)), speed);
}

void edg_transport_bar_set_narrow(EdgTransportBar *self, gboolean narrow)
{
    box_move_to_start(narrow ? GTK_BOX(self) : self->timeline_slot, self->timeline);
}

void edg_transport_bar_bind(EdgTransportBar *self, EdgTab *tab)
{
    self->tab = tab;
    list_speeds(self, edg_run_playback(run_of(self)));
    FOLLOW(tab, "changed", show_stop, self);
    FOLLOW(tab, "played", refresh, self);
    refresh(self);
}

static void edg_transport_bar_class_init(EdgTransportBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("transport-bar"));
    BIND_CHILDREN(widget, EdgTransportBar, play, scrubber, counter, speed, timeline_slot, timeline,
                  stop);
    BIND_CALLBACKS(widget, refresh, scrubbed, speed_chosen);
}

static void edg_transport_bar_init(EdgTransportBar *self)
{
    self->ticker = (Ticker){.widget = GTK_WIDGET(self), .tick = tick};
    gtk_widget_init_template(GTK_WIDGET(self));
    show_play_button(self, FALSE);
    show_length(self, 0);
    name_drop_down(self->speed);
    name_buttons_within(GTK_WIDGET(self));
    focus_set_fallback(GTK_WIDGET(self), GTK_WIDGET(self->play));
}
