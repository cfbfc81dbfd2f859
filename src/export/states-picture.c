/* The graph of all states, with the solutions or the marks of a search. */
#include "export/dot.h"
#include "export/slide.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "study/state-graph/words.h"
#include "views/state-graph/painter.h"

#include <glib/gi18n.h>

#define SLIDE_ASPECT (16.0 / 9)
#define OVERHANG 30
#define SEARCH_KEYS                                                                                \
    (1U << MARK_SOLUTION | 1U << MARK_EXPANDED | 1U << MARK_FRONTIER | 1U << MARK_PRUNED |         \
     1U << KEY_IN_HAND)

typedef struct {
    AtlasLayout *layout;
    AtlasTrail *trail;
    Recording *recording;
    Survey *survey;
    AtlasMarks marks;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    g_clear_pointer(&content->layout, atlas_layout_free);
    g_clear_pointer(&content->trail, atlas_trail_free);
    g_clear_pointer(&content->survey, survey_unref);
    g_clear_pointer(&content->recording, recording_unref);
}

static void add_marks(Content *content, const Subject *subject, SearchMonitor *monitor)
{
    g_autoptr(Answer) answer = subject_answer(subject, FIND_FIRST, monitor);
    if (answer_is_solved(answer))
        content->marks.trail = content->trail = atlas_trail_new(content->layout->atlas, answer);
    if (subject->step == 0)
        return;

    const Trace *trace = (content->recording = subject_record(subject, monitor))->trace;
    Instant cursor = subject_cursor(subject, content->recording);
    content->marks.shows_search = TRUE;
    content->marks.survey = content->survey = survey_new(trace, cursor);
    if (cursor < trace_length(trace))
        content->marks.in_hand = trace_state(trace, trace_step(trace, cursor)->node);
}

static guint list_keys(const Atlas *atlas, const AtlasMarks *marks)
{
    guint keys = atlas->beyond_goal_count > 0 ? 1U << KEY_BEYOND : 0;
    if (marks->shows_search)
        return keys | SEARCH_KEYS;
    for (guint state = 0; state < atlas->states->len; state++)
        keys |= 1U << atlas_standing(atlas, marks, state).mark;
    if (marks->trail != NULL && atlas_trail_has_rivals(atlas, marks->trail))
        keys |= 1U << KEY_ALTERNATIVE;
    return keys;
}

/* The states are in order of depth. */
static void add_layers(GString *dot, const Atlas *atlas)
{
    for (guint first = 0, end = 0; first < atlas->states->len; first = end) {
        while (end < atlas->states->len &&
               atlas_state(atlas, end)->depth == atlas_state(atlas, first)->depth)
            end++;
        dot_row(dot, first, end);
    }
}

static char *write_dot(const Atlas *atlas, const AtlasMarks *marks, const char *title)
{
    GString *dot = dot_begin(title, "ranksep=0.3");
    for (guint state = 0; state < atlas->states->len; state++) {
        g_autoptr(Position) position = atlas_position(atlas, state);
        Standing standing = atlas_standing(atlas, marks, state);
        gboolean is_goal = atlas_state(atlas, state)->is_goal;
        const char *tag = state == 0 ? _("Start") : is_goal ? _("Goal") : NULL;
        dot_node(dot, state, &(DotNode){position, tag, standing.number, standing.mark, is_goal});
    }
    for (guint i = 0; i < atlas->edges->len; i++) {
        const AtlasEdge *edge = atlas_edge(atlas, i);
        g_autofree char *label = atlas_label_edge(atlas, i);
        dot_edge(dot, edge->from, edge->to,
                 &(DotEdge){label, atlas_edge_is_played(atlas, marks, i), edge->two_way});
    }
    add_layers(dot, atlas);
    return dot_end(dot);
}

static Rect area_of(const Content *content)
{
    return rect_grown(content->layout->extent, OVERHANG);
}

static void write_heading(Exhibit *exhibit, const Atlas *atlas, const char *size)
{
    const Content *content = exhibit->content;
    if (content->marks.shows_search) {
        g_autofree char *method = commentary_method(content->recording);
        g_autofree char *summary = g_strjoin(" · ", size, method, NULL);
        Rect area = area_of(content);
        slide_fill_in(exhibit, content->recording, summary, (Point){area.width, area.height});
    } else {
        g_autofree char *remark = atlas_describe_marks(atlas, content->trail, FALSE);
        exhibit->title = subject_title(exhibit->subject);
        exhibit->caption = g_strjoin(" · ", size, remark, NULL);
    }
}

static gboolean refuse_size(const char *size, GError **error)
{
    g_autofree char *most_states = report_count(ATLAS_MOST_STATES);
    g_autofree char *most_moves = report_count(ATLAS_MOST_EDGES);
    return export_refuse(
        error, EXPORT_ERROR_LIMIT,
        _("%s. A graph of states can have at most %s, with %s moves between them."), size,
        most_states, most_moves);
}

static gboolean prepare(Exhibit *exhibit, const Oversight *oversight, GError **error)
{
    const Subject *subject = exhibit->subject;
    Content *content = exhibit->content;
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, oversight->monitor);
    g_autoptr(Atlas) atlas = atlas_make(subject->start, search);
    if (!oversight_goes_on(oversight, error))
        return FALSE;

    g_autofree char *size = atlas_describe_size(atlas);
    if (!atlas->complete)
        return refuse_size(size, error);
    content->layout = atlas_layout_new(atlas, subject->board, SLIDE_ASPECT);
    add_marks(content, subject, oversight->monitor);

    write_heading(exhibit, atlas, size);
    exhibit->keys = list_keys(atlas, &content->marks);
    exhibit->text = write_dot(atlas, &content->marks, size);
    return TRUE;
}

static void draw(cairo_t *cr, const Exhibit *exhibit, G_GNUC_UNUSED guint page)
{
    const Content *content = exhibit->content;
    Easel easel = exhibit_easel(exhibit, area_of(content));
    atlas_draw(cr, &easel, content->layout, &content->marks);
}

const ExportView export_states = {
    .id = "states",
    .name = N_("States"),
    .kinds = 1 << KIND_PATH,
    .formats = PICTURE_FORMATS | 1 << FORMAT_DOT,
    .follows_step = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
