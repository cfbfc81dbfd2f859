/* The graph of all states, with the solutions or the marks of a search. */
#include "export/dot.h"
#include "export/export.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "study/state-graph/words.h"
#include "views/state-graph/painter.h"

#include <glib/gi18n.h>

#define SLIDE_ASPECT (16.0 / 9)
#define OVERHANG 30
#define SEARCH_KEYS                                                                                \
    (1U << MARK_SOLUTION | 1U << MARK_EXPANDED | 1U << MARK_FRONTIER | 1U << MARK_PRUNED |         \
     1U << KEY_CURRENT_NODE)

typedef struct {
    StateGraphLayout *layout;
    StateGraphTrail *trail;
    StateGraphMarks marks;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    g_clear_pointer(&content->layout, state_graph_layout_free);
    g_clear_pointer(&content->trail, state_graph_trail_free);
}

static void add_marks(Content *content, const ExportSource *source, SearchMonitor *monitor)
{
    g_autoptr(Answer) answer = export_source_answer(source, FIND_FIRST, monitor);
    if (answer_is_solved(answer))
        content->marks.trail = content->trail =
            state_graph_trail_new(content->layout->graph, answer);
    content->marks.shows_search = source->step > 0;
}

/* The caller owns `search_marks`. */
static StateGraphMarks marks_at(const Export *export, guint page, SearchMarks **search_marks)
{
    StateGraphMarks marks = ((const Content *)export->content)->marks;
    if (!marks.shows_search)
        return marks;
    const Trace *trace = export->recording->trace;
    Instant cursor = export_cursor(export, page);
    marks.search_marks = *search_marks = export_marks(export, page);
    if (cursor < trace_length(trace))
        marks.current_node = trace_state(trace, trace_step(trace, cursor)->node);
    return marks;
}

static guint list_keys(const StateGraph *graph, const StateGraphMarks *marks)
{
    guint keys = graph->beyond_goal_count > 0 ? 1U << KEY_BEYOND : 0;
    if (marks->shows_search)
        return keys | SEARCH_KEYS;
    for (guint state = 0; state < graph->states->len; state++)
        keys |= 1U << state_graph_mark_of(graph, marks, state).mark;
    if (marks->trail != NULL && state_graph_trail_has_alternatives(graph, marks->trail))
        keys |= 1U << KEY_ALTERNATIVE;
    return keys;
}

/* The states are in order of depth. */
static void add_layers(GString *dot, const StateGraph *graph)
{
    for (guint first = 0, end = 0; first < graph->states->len; first = end) {
        while (end < graph->states->len &&
               state_graph_state(graph, end)->depth == state_graph_state(graph, first)->depth)
            end++;
        dot_row(dot, first, end);
    }
}

static char *write_dot(const StateGraph *graph, const StateGraphMarks *marks, const char *title)
{
    GString *dot = dot_begin(title, "ranksep=0.3");
    for (guint state = 0; state < graph->states->len; state++) {
        g_autoptr(Position) position = state_graph_position(graph, state);
        StateMark status = state_graph_mark_of(graph, marks, state);
        gboolean is_goal = state_graph_state(graph, state)->is_goal;
        const char *tag = state == 0 ? _("Start") : is_goal ? _("Goal") : NULL;
        dot_node(dot, state, &(DotNode){position, tag, status.number, status.mark, is_goal});
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        g_autofree char *label = state_graph_label_edge(graph, i);
        dot_edge(dot, edge->from, edge->to,
                 &(DotEdge){label, state_graph_edge_is_played(graph, marks, i), edge->two_way});
    }
    add_layers(dot, graph);
    return dot_end(dot);
}

static Rect area_of(const Content *content)
{
    return rect_grown(content->layout->extent, OVERHANG);
}

static void write_heading(Export *export, const StateGraph *graph, const char *size)
{
    const Content *content = export->content;
    if (export_has_slides(export)) {
        Rect area = area_of(content);
        export->frame = (Point){area.width, area.height};
    } else {
        g_autofree char *remark = state_graph_describe_marks(graph, content->trail, FALSE);
        export->title = export_source_title(export->source);
        export->caption = g_strjoin(" · ", size, remark, NULL);
    }
}

static gboolean refuse_size(const char *size, GError **error)
{
    g_autofree char *most_states = report_count(STATE_GRAPH_MOST_STATES);
    g_autofree char *most_moves = report_count(STATE_GRAPH_MOST_EDGES);
    return export_refuse(
        error, EXPORT_ERROR_LIMIT,
        _("%s. A graph of states can have at most %s, with %s moves between them."), size,
        most_states, most_moves);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    const ExportSource *source = export->source;
    Content *content = export->content;
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, monitor->monitor);
    g_autoptr(StateGraph) graph = state_graph_make(source->start, search);
    if (!export_monitor_check(monitor, error))
        return FALSE;

    g_autofree char *size = state_graph_describe_size(graph);
    if (!graph->complete)
        return refuse_size(size, error);
    content->layout = state_graph_layout_new(graph, source->board, SLIDE_ASPECT);
    add_marks(content, source, monitor->monitor);

    write_heading(export, graph, size);
    export->keys = list_keys(graph, &content->marks);
    g_autoptr(SearchMarks) search_marks = NULL;
    StateGraphMarks marks = marks_at(export, 0, &search_marks);
    export->text = write_dot(graph, &marks, size);
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const Content *content = export->content;
    ViewContext context = export_view_context(export, area_of(content));
    g_autoptr(SearchMarks) search_marks = NULL;
    StateGraphMarks marks = marks_at(export, page, &search_marks);
    state_graph_draw(cr, &context, content->layout, &marks);
}

const ExportView export_states = {
    .id = "states",
    .name = N_("States"),
    .needs = TRAIT_STATE_GRAPH,
    .formats = PICTURE_FORMATS | 1 << FORMAT_DOT,
    .follows_step = TRUE,
    .shares_page = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
