#include "app/a11y/focus.h"
#include "app/a11y/naming.h"
#include "app/inspector/numbered-rows.h"
#include "app/inspector/placeholder.h"
#include "app/inspector/scrolling.h"
#include "app/inspector/view-box.h"
#include "app/inspector/views.h"
#include "app/widgets/binding.h"
#include "app/widgets/position-picture.h"
#include "board/speech.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 160
#define PICTURE_HEIGHT 96

struct _EdgGalleryView {
    AdwBin parent;
    EdgTab *tab;
    EdgRun *run;
    const Board *board;
    Answer *listed; /* NULL while there is no list. */

    GtkStack *stack;
    AdwStatusPage *placeholder;
    GtkWidget *find_all;
    GtkWidget *gallery;
    GtkLabel *count;
    GtkLabel *remark;
    GtkWidget *solutions;
    EdgNumberedRows *rows;
    GtkCheckButton *no_mirrors;
};

G_DEFINE_FINAL_TYPE(EdgGalleryView, edg_gallery_view, ADW_TYPE_BIN)

static void fill_cell(EdgGalleryView *self, GtkListItem *cell)
{
    guint index = gtk_list_item_get_position(cell);
    g_autoptr(Answer) chosen = answer_choose(self->listed, index);
    const Position *solution = answer_position(chosen, answer_length(chosen));
    g_autofree char *number = report_count(index + 1);
    g_autofree char *state = position_format_state(solution);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "tooltip-text", state, NULL);

    gtk_box_append(GTK_BOX(box), position_picture_new(self->board, solution, MARK_NONE,
                                                      PICTURE_WIDTH, PICTURE_HEIGHT));
    gtk_box_append(GTK_BOX(box), gtk_label_new(number));
    gtk_list_item_set_child(cell, box);

    g_autoptr(GString) name = g_string_new(NULL);
    speech_say(name, _("Solution %s"), number);
    self->board->describe_position(&(Scene){.to = solution, .input_state = NO_INPUT}, name);
    name_control(gtk_widget_get_parent(box), name->str);
}

/* Shows the finished solution. The transport bar can then replay it move by move. */
static void chosen(EdgGalleryView *self, guint index)
{
    edg_run_set_timeline(self->run, TIMELINE_SOLUTION);
    edg_run_browse(self->run, (int)index - (int)edg_run_answer(self->run)->choice);
    edg_run_seek(self->run, G_MAXUINT);
}

static void list_solutions(EdgGalleryView *self, const Answer *answer)
{
    list_stop_scrolling(self->solutions);
    edg_numbered_rows_reset(self->rows, 0);
    g_clear_pointer(&self->listed, answer_unref);
    if (answer == NULL)
        return;
    g_autofree char *headline = report_headline(answer);
    g_autofree char *remark = report_explanation(answer);

    self->listed = answer_ref(answer);
    label_update(self->count, headline);
    label_update(self->remark, remark != NULL ? remark : _("Click one to put it on the board."));
    gtk_check_button_set_active(self->no_mirrors, answer->query.options.mirrors == MIRRORS_DROPPED);
    edg_numbered_rows_reset(self->rows, answer_choices(answer));
}

static void show_placeholder(EdgGalleryView *self)
{
    gboolean searching = edg_run_is_searching(self->run);
    gboolean none = edg_tab_verdict(self->tab) == VERDICT_UNSOLVABLE;
    g_autofree char *progress = searching ? edg_run_describe_progress(self->run) : NULL;

    if (searching)
        placeholder_set_text(self->placeholder, _("Searching…"), progress);
    else if (none)
        placeholder_set_text(self->placeholder, _("No Solutions"),
                             _("This position cannot be completed"));
    else
        placeholder_set_text(
            self->placeholder, _("Every Solution"),
            _("All the ways to complete this position appear here as small boards."));
    gtk_widget_set_visible(self->find_all, !searching && !none);
}

static void refresh(EdgGalleryView *self)
{
    const Answer *answer = edg_run_answer(self->run);
    if (answer != NULL && answer_choices(answer) == 0)
        answer = NULL;
    if (answer == NULL || self->listed == NULL ||
        answer->result.solutions != self->listed->result.solutions)
        list_solutions(self, answer);

    if (answer != NULL)
        edg_numbered_rows_mark(self->rows, answer->choice, 1);
    else
        show_placeholder(self);
    gtk_stack_set_visible_child(self->stack,
                                answer != NULL ? self->gallery : GTK_WIDGET(self->placeholder));
}

static void solve_for_all(EdgGalleryView *self, Mirrors mirrors)
{
    Query query = *edg_setup_query(edg_tab_setup(self->tab));
    query.options.find = FIND_ALL;
    query.options.mirrors = mirrors;
    edg_setup_set_query(edg_tab_setup(self->tab), &query);
    gtk_widget_activate_action(GTK_WIDGET(self), "page.solve", NULL);
}

static void find_all_clicked(EdgGalleryView *self)
{
    solve_for_all(self, edg_setup_query(edg_tab_setup(self->tab))->options.mirrors);
}

static void no_mirrors_toggled(EdgGalleryView *self)
{
    Mirrors mirrors =
        gtk_check_button_get_active(self->no_mirrors) ? MIRRORS_DROPPED : MIRRORS_KEPT;
    if (self->listed != NULL && mirrors != self->listed->query.options.mirrors)
        solve_for_all(self, mirrors);
}

GtkWidget *edg_gallery_view_new(EdgTab *tab, const Board *board)
{
    EdgGalleryView *self = g_object_new(EDG_TYPE_GALLERY_VIEW, NULL);
    self->tab = tab;
    self->run = edg_tab_run(tab);
    self->board = board;
    FOLLOW(self->tab, "changed", refresh, self);
    FOLLOW(self->run, "progress", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&EDG_GALLERY_VIEW(object)->listed, answer_unref);
    G_OBJECT_CLASS(edg_gallery_view_parent_class)->finalize(object);
}

static void edg_gallery_view_class_init(EdgGalleryViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(EDG_TYPE_NUMBERED_ROWS);
    g_type_ensure(EDG_TYPE_VIEW_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("gallery-view"));
    BIND_CHILDREN(widget, EdgGalleryView, stack, placeholder, find_all, gallery, count, remark,
                  rows, solutions, no_mirrors);
    BIND_CALLBACKS(widget, fill_cell, chosen, find_all_clicked, no_mirrors_toggled);
}

static void edg_gallery_view_init(EdgGalleryView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    focus_tab_past(gtk_widget_get_parent(self->solutions));
    list_stop_when_hidden(self->solutions);
}
