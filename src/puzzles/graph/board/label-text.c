#include "puzzles/graph/board/label-text.h"

#include "paint/marks.h"
#include "puzzle/wording/report.h"
#include "puzzles/graph/board/names.h"

#include <math.h>

#define DIGIT_WIDTH 0.64
#define LONGEST_COST 19 /* In characters, as report_cost() writes it. */

gboolean shows_faults(const Scene *scene)
{
    gboolean is_in_play = !scene->editing && scene->search_marks == NULL;
    gboolean is_plain_export = scene->least_text_size > 0 && scene->read_only;
    return !scene->is_neutral && !is_in_play && !is_plain_export &&
           !search_marks_has_flag(scene->search_marks, MARKS_IN_PRACTICE);
}

gboolean shows_inconsistency(const Scene *scene)
{
    return scene->editing && scene->search_marks == NULL && scene->trail_length == 0 &&
           shows_faults(scene) && graph_rules(scene->to)->inconsistent_edges > 0;
}

char *visits_text(StateMark mark)
{
    if (mark.visits <= 1)
        return g_strdup_printf("#%u", mark.number);
    return g_strdup_printf(mark.visits == 2 ? "#%u, #%u" : "#%u…#%u", mark.number,
                           mark.last_number);
}

double visits_width(StateMark mark, double height)
{
    if (mark.visits <= 1)
        return visit_number_width(mark.number, height);
    g_autofree char *text = visits_text(mark);
    return height * (0.4 + bold_width(text) * VISIT_NUMBER_TEXT_SHARE);
}

char *figure_text(char letter, Cost value)
{
    g_autofree char *text = report_cost(value);
    return g_strdup_printf("%c = %s", letter, text);
}

char *node_estimate_text(const Scene *scene, NodeId node)
{
    const GraphRules *rules = graph_rules(scene->to);
    g_autofree char *text = figure_text('h', graph_node(rules->graph, node)->estimate);
    return g_strconcat(text, shows_faults(scene) && rules->overestimates[node] ? " !" : "", NULL);
}

Peak *list_peaks(const Scene *scene, MarkedCosts *costs)
{
    const GraphRules *rules = graph_rules(scene->to);
    const SearchMarks *marks = scene->search_marks;
    const Trace *trace = marks != NULL ? search_marks_trace(marks) : NULL;
    guint count = rules->graph->nodes->len;
    Peak *peaks = g_new(Peak, count);
    g_autofree guint *visits = g_new0(guint, count);

    *costs = marks != NULL ? search_marks_costs(marks) : (MarkedCosts){.h = TRUE};
    costs->h = costs->h && rules->has_estimates;
    for (guint node = 0; node < count; node++)
        peaks[node] = (Peak){0, 0, -1, -1};
    for (TreeIndex i = 0; trace != NULL && i < trace->nodes->len; i++) {
        const TreeNode *node = trace_node(trace, i);
        NodeId id = *(const NodeId *)trace_state(trace, i);
        if (id >= count)
            continue;
        if (node->parent == NO_TREE_NODE && !node->backward) /* A round begins. */
            memset(visits, 0, count * sizeof *visits);
        if (node->visited != NEVER) {
            peaks[id].number = MAX(peaks[id].number, node->number);
            peaks[id].visits = fmax(peaks[id].visits, ++visits[id]);
        }
        if (costs->g && !tree_node_is_dropped(node))
            peaks[id].g = MAX(peaks[id].g, node->g);
        if (costs->f && !tree_node_is_dropped(node))
            peaks[id].f = MAX(peaks[id].f, search_marks_f(marks, node->g, node->h));
    }
    return peaks;
}

static guint decimals_of(Cost cost)
{
    guint decimals = 0;
    for (; decimals < LONGEST_COST && fabs(cost - round(cost)) > 1e-13 * cost; decimals++)
        cost *= 10;
    return decimals;
}

guint count_decimals(const Scene *scene)
{
    const Graph *graph = graph_rules(scene->to)->graph;
    const SearchMarks *marks = scene->search_marks;
    guint most = 0;

    for (guint edge = 0; edge < graph->edges->len; edge++)
        most = MAX(most, decimals_of(graph_edge(graph, edge)->cost));
    for (guint node = 0; marks != NULL && search_marks_costs(marks).f && node < graph->nodes->len;
         node++)
        most = MAX(most, decimals_of(search_marks_f(marks, 0, graph_node(graph, node)->estimate)));
    return most;
}

double label_width(const char *text)
{
    double width = 0;
    for (; *text != '\0'; text++)
        width += strchr(" .!", *text) != NULL  ? 0.35
                 : strchr("=+", *text) != NULL ? 0.84
                                               : DIGIT_WIDTH;
    return width;
}

double figure_width(Cost peak, guint decimals)
{
    double digits = floor(log10(MAX(1, peak))) + 1 + decimals;
    return label_width(decimals > 0 ? "g = ." : "g = ") + MIN(digits, LONGEST_COST) * DIGIT_WIDTH;
}
