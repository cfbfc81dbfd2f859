#include "state.h"

GPtrArray *list_tabs(EdgWindow *window)
{
    GPtrArray *tabs = g_ptr_array_new();
    GtkWidget *pages = gtk_widget_get_parent(GTK_WIDGET(edg_window_page(window)));
    for (GtkWidget *page = gtk_widget_get_first_child(pages); page != NULL;
         page = gtk_widget_get_next_sibling(page))
        g_ptr_array_add(tabs, edg_page_tab(EDG_PAGE(page)));
    return tabs;
}

static void append_draft(GString *text, const Draft *draft)
{
    g_string_append_printf(text, "%sfile %s, differs %d, edited %d\n", draft->document,
                           draft->link.file != NULL ? g_file_peek_path(draft->link.file) : "none",
                           draft_differs_from_file(draft), draft->edited);
}

static void append_position(GString *text, const Position *position)
{
    g_autofree char *line = position_puzzle(position)->notation.format(position);
    g_string_append_printf(text, "%s\n", line);
}

char *describe_kept_state(EdgTab *tab)
{
    const GPtrArray *recent = edg_setup_recent(edg_tab_setup(tab));
    const Play *play = edg_tab_play(tab);
    const GArray *moves = play_state(play)->moves;
    GString *text = g_string_new(NULL);

    append_draft(text, edg_setup_draft(edg_tab_setup(tab)));
    g_string_append_printf(
        text, "mode %d, seating %d, level %u, %u turns:", edg_tab_mode_before_watch(tab),
        play_match(play)->seating, play_match(play)->level, play_line(play)->turns->len);
    for (guint i = 0; i < moves->len; i++)
        g_string_append_printf(text, " %u", g_array_index(moves, Move, i));
    g_string_append(text, "\nplayed from ");
    append_position(text, play_state(play)->start);
    g_string_append(text, "to ");
    append_position(text, play_state(play)->position);
    for (guint i = 0; i < recent->len; i++)
        append_draft(text, recent->pdata[i]);
    return g_string_free(text, FALSE);
}

static void append_run(GString *text, EdgRun *run)
{
    const Answer *answer = edg_run_answer(run);
    const Recording *recording = edg_run_recording(run);

    append_position(text, edg_run_shown_position(run));
    g_string_append_printf(text, "search %u %d, timeline %d at %a, practice %d\n",
                           edg_run_search_count(run), edg_run_is_searching(run),
                           edg_run_timeline(run), edg_run_playback(run)->cursor,
                           edg_run_practice(run) != NULL);
    if (answer != NULL)
        g_string_append_printf(text, "status %d, %u moves, %" G_GUINT64_FORMAT " expanded\n",
                               answer->result.status, answer_length(answer),
                               answer->result.stats.expanded);
    if (recording != NULL)
        g_string_append_printf(text, "%u steps\n", trace_length(recording->trace));
}

static void append_widget(GString *text, GtkWidget *widget)
{
    const char *words =
        GTK_IS_EDITABLE(widget) ? gtk_editable_get_text(GTK_EDITABLE(widget)) : driver_text(widget);
    GtkAllocation place;
    if (!gtk_widget_get_mapped(widget))
        return;
    gtk_widget_get_allocation(widget, &place);
    g_string_append_printf(text, "%s %d,%d %dx%d %x %s\n", G_OBJECT_TYPE_NAME(widget), place.x,
                           place.y, place.width, place.height, gtk_widget_get_state_flags(widget),
                           words != NULL ? words : "");
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        append_widget(text, child);
}

char *state_fingerprint(EdgWindow *window)
{
    g_autoptr(GPtrArray) tabs = list_tabs(window);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "%" G_GINT64_FORMAT "\n", g_get_monotonic_time());
    for (guint i = 0; i < tabs->len; i++) {
        g_autofree char *kept = describe_kept_state(tabs->pdata[i]);
        g_string_append(text, kept);
        append_run(text, edg_tab_run(tabs->pdata[i]));
    }
    append_widget(text, GTK_WIDGET(window));
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, -1);
}
