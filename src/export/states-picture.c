/* The graph of all states, with the solutions or the marks of a search. */
#include "export/dot.h"
#include "export/export.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"
#include "study/state-graph/words.h"
#include "views/state-graph/overlays.h"
#include "views/state-graph/painter.h"

#include <glib/gi18n.h>

typedef struct {
    StateGraph *graph;
    StateGraphLayout *layout; /* It is NULL for DOT. */
    StateGraphTrail *trail;
    StateGraphMarks marks;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    g_clear_pointer(&content->graph, state_graph_unref);
    g_clear_pointer(&content->layout, state_graph_layout_free);
    g_clear_pointer(&content->trail, state_graph_trail_free);
}

static void add_marks(Content *content, const ExportSource *source, SearchMonitor *monitor)
{
    /* A search for a goal that is out of view could take long, and would mark nothing. */
    g_autoptr(Answer) answer =
        content->graph->has_goal ? export_source_answer(source, FIND_FIRST, monitor) : NULL;
    if (answer != NULL && answer_is_solved(answer))
        content->marks.trail = content->trail = state_graph_trail_new(content->graph, answer);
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
    guint keys = state_graph_overlays(graph, marks->shows_search ? NULL : marks->trail)
                 << KEY_FIRST_OVERLAY;
    if (marks->shows_search)
        return keys | SEARCH_KEYS;
    for (guint state = 0; state < graph->states->len; state++)
        keys |= 1U << state_graph_mark_of(graph, marks, state).mark;
    return keys;
}

/* The states are in order of depth. */
static void add_layers(GString *dot, const StateGraph *graph)
{
    guint count = graph->counts[STATE_REACHABLE];
    for (guint first = 0, end = 0; first < count; first = end) {
        while (end < count &&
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
        const char *remark = state_graph_state_status(graph, state);
        g_autofree char *notes =
            tag != NULL ? g_strjoin("\n", tag, remark, NULL) : g_strdup(remark);
        if (state_graph_state(graph, state)->kind == STATE_UNSAFE)
            status.mark = MARK_PRUNED;
        dot_node(dot, state, &(DotNode){position, notes, status.number, status.mark, is_goal});
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        g_autofree char *label = state_graph_label_edge(graph, i);
        gboolean is_bold = edge->on_cycle || state_graph_edge_is_played(graph, marks, i);
        dot_edge(dot, edge->from, edge->to, &(DotEdge){label, is_bold, edge->two_way});
    }
    add_layers(dot, graph);
    return dot_end(dot);
}

static char *caption_at(const Export *export, G_GNUC_UNUSED Instant cursor)
{
    g_autofree char *method = commentary_method(export->recording);
    g_autofree char *size = state_graph_describe_size(((const Content *)export->content)->graph);
    return g_strjoin(" · ", method, size, NULL);
}

static gboolean refuse_size(const StateGraph *graph, GError **error)
{
    g_autofree char *size = state_graph_describe_size(graph);
    g_autofree char *most_states = report_count(STATE_GRAPH_MOST_STATES);
    g_autofree char *most_moves = report_count(STATE_GRAPH_MOST_EDGES);
    const char *advice =
        graph->scope.all_states   ? _("Leave out --all-states, or choose a smaller puzzle.")
        : graph->scope.has_radius ? _("Give a smaller --radius.")
                                  : _("Give --radius for the part near the start.");
    /* Translators: the first is the number of states, and the last is a sentence of advice. */
    return export_refuse(
        error, EXPORT_ERROR_LIMIT,
        _("%s. A graph of states can have at most %s, with %s moves between them. %s"), size,
        most_states, most_moves, advice);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    const ExportSource *source = export->source;
    Content *content = export->content;
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, monitor->monitor);
    const StateGraph *graph = content->graph =
        source->narrows_states ? state_graph_make_to_fit(source->start, source->states, search)
                               : state_graph_make(source->start, source->states, search);
    if (!export_monitor_check(monitor, error))
        return FALSE;
    if (!graph->complete)
        return refuse_size(graph, error);

    if (!state_scope_equal(graph->scope, source->states)) {
        export->narrowed_states = &graph->scope;
        export->remark = g_strdup(_("There are too many states to draw, so only some are shown."));
    }
    add_marks(content, source, monitor->monitor);
    g_autofree char *size = state_graph_describe_size(graph);
    g_autofree char *remark = state_graph_describe_marks(graph, content->trail, FALSE);
    export->title = export_source_title(source);
    export->caption = g_strjoin(" · ", size, remark, NULL);
    export->keys = list_keys(graph, &content->marks);
    if (export_is_picture(export)) {
        SlideSpec slide = {export->room, LEAST_TEXT_SIZE, content->marks.shows_search,
                           content->trail};
        content->layout = state_graph_layout_new_for_slide(graph, source->board, &slide);
        export->frame = (Point){content->layout->extent.width, content->layout->extent.height};
    } else {
        g_autoptr(SearchMarks) search_marks = NULL;
        StateGraphMarks marks = marks_at(export, 0, &search_marks);
        export->text = write_dot(graph, &marks, graph->cycle->len > 0 ? export->caption : size);
    }
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const Content *content = export->content;
    ViewContext context = export_view_context(export, content->layout->extent);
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
    .caption_at = caption_at,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
