/* The search tree at one step. */
#include "export/exhibit.h"
#include "export/tree-dot.h"
#include "puzzles/report.h"
#include "study/commentary.h"
#include "views/node-card.h"
#include "views/tree-caption.h"

#include <glib/gi18n.h>

#define MOST_NODES 2500
#define LEAST_BREADTH 7
#define RULER_ROOM 44
#define OVERHANG 26        /* Of a halo, a visit's number or a reason. */
#define WINDOW_OVERHANG 70 /* Of α and β. */

typedef struct {
    Recording *recording;
    TreeFolds *folds;
    TreeLayout *layout;
    TreeScene scene;
    Rect area;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    tree_layout_free(content->layout);
    tree_folds_free(content->folds);
    recording_unref(content->recording);
}

static TreeFolds *fold(const Subject *subject, const Recording *recording, Instant cursor)
{
    const TreeWishes *wishes = &subject->tree;
    guint round = trace_round_at(recording->trace, cursor);
    guint suiting =
        (guint)MAX(LEAST_BREADTH, SLIDE_WIDTH / node_card_pitch(subject->board, recording));
    /* The cuts are what there is to see of alpha-beta. */
    gboolean with_dropped = wishes->shows_dropped || recording->trace->has_windows;
    TreeFolds *folds =
        tree_folds_new(recording->trace, round, wishes->breadth > 0 ? wishes->breadth : suiting,
                       tree_showing(recording, subject->step == 0, with_dropped));
    if (wishes->folds != NULL)
        tree_folds_restore(folds, wishes->folds);
    return folds;
}

/* Takes in the nodes that are born by the cursor, and returns how many they are. */
static guint survey_nodes(Exhibit *exhibit)
{
    Content *content = exhibit->content;
    const TreeScene *scene = &content->scene;
    gboolean is_open = scene->in_hand != NO_TREE_NODE;
    Rect extent = tree_extent(scene);
    Rect area = tree_cell(scene, tree_layout_spot(content->layout, 0));
    guint count = 0;

    for (guint32 i = 0; i < content->layout->spots->len && count <= MOST_NODES; i++) {
        const Spot *spot = tree_layout_spot(content->layout, i);
        Mark mark = tree_node_mark(trace_node(scene->recording->trace, spot->node), scene->cursor);
        if (mark == MARK_NONE)
            continue;
        area = rect_around(area, tree_cell(scene, spot));
        exhibit->keys |= 1U << mark;
        count++;
    }
    double overhang = is_open && scene->recording->trace->has_windows ? WINDOW_OVERHANG : OVERHANG;
    double top = extent.y - OVERHANG;
    content->area =
        (Rect){area.x - overhang - RULER_ROOM, top, area.width + 2 * overhang + RULER_ROOM,
               area.y + area.height + OVERHANG / 2.0 - top};
    if (scene->recording->meeting != NULL)
        content->area.height += 2 * OVERHANG;
    exhibit->keys |= is_open ? 1U << KEY_IN_HAND : 0;
    return count;
}

static char *write_caption(const Content *content)
{
    const Recording *recording = content->recording;
    const TreeScene *scene = &content->scene;
    g_autofree char *method = commentary_method(recording);
    g_autofree char *summary = tree_caption(recording, content->layout, method);
    GString *text = g_string_new(summary);

    if (recording_pseudocode(recording)->has_rounds && content->folds->showing != SHOW_SOLUTION) {
        g_autofree char *round =
            tree_round_name(recording, trace_round_at(recording->trace, scene->cursor));
        g_string_append_printf(text, " · %s", round);
    }
    if (scene->in_hand != NO_TREE_NODE && !scene->conceals_values) {
        g_autofree char *step = commentary_step(recording, scene->cursor);
        g_string_append_printf(text, "\n%s", step);
    }
    return g_string_free(text, FALSE);
}

static gboolean prepare(Exhibit *exhibit, const Oversight *oversight, GError **error)
{
    const Subject *subject = exhibit->subject;
    Content *content = exhibit->content;
    Recording *recording = content->recording = subject_record(subject, oversight->monitor);
    Instant cursor = subject_cursor(subject, recording);

    content->folds = fold(subject, recording, cursor);
    content->layout = tree_layout_new(content->folds);
    tree_layout_seek(content->layout, cursor);
    content->scene = (TreeScene){
        subject->board,
        recording,
        content->layout,
        cursor,
        cursor < trace_length(recording->trace) ? trace_step(recording->trace, cursor)->node
                                                : NO_TREE_NODE,
        .conceals_values = subject->conceals_values,
    };
    if (!oversight_goes_on(oversight, error))
        return FALSE;
    if (survey_nodes(exhibit) > MOST_NODES) {
        g_autofree char *most = report_count(MOST_NODES);
        return export_refuse(error, EXPORT_ERROR_LIMIT,
                             _("The tree shows more than %s nodes, the most that can be exported. "
                               "Choose an earlier step, a narrower tree or a smaller puzzle."),
                             most);
    }
    exhibit->title = g_strdup(_(subject->board->puzzle->title));
    exhibit->caption = write_caption(content);
    exhibit->text = tree_to_dot(&content->scene, exhibit->caption);
    return TRUE;
}

static void draw(cairo_t *cr, const Exhibit *exhibit, G_GNUC_UNUSED guint page)
{
    const Content *content = exhibit->content;
    Easel easel = exhibit_easel(exhibit, content->area);
    cairo_rectangle(cr, 0, 0, easel.width, easel.height);
    cairo_clip(cr);
    tree_draw(cr, &easel, &content->scene);
}

const ExportView export_tree = {
    .id = "tree",
    .name = N_("Tree"),
    .kinds = ANY_KIND,
    .formats = PICTURE_FORMATS | 1 << FORMAT_DOT,
    .follows_step = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
