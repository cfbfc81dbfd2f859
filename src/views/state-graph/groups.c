#include "views/state-graph/groups.h"

#include "study/state-graph/words.h"
#include "views/state-graph/labels.h"

#include <math.h>

#define GAP_BEFORE 28
#define HEADING_HEIGHT 28
#define GAP_BETWEEN 16

static Point pitch_of(Point cell)
{
    double gap = MIN(12, cell.y / 2);
    return (Point){cell.x + gap, cell.y + gap};
}

static double height_of(const StateGraph *graph, Point cell, guint columns)
{
    double height = -GAP_BETWEEN;
    for (StateKind kind = STATE_UNREACHABLE; kind < STATE_KINDS; kind++)
        if (graph->counts[kind] > 0)
            height += HEADING_HEIGHT + GAP_BETWEEN +
                      ceil((double)graph->counts[kind] / columns) * pitch_of(cell).y;
    return height;
}

static guint count_columns(const StateGraphLayout *layout, Point cell, double height)
{
    const StateGraph *graph = layout->graph;
    guint most = MAX(graph->counts[STATE_UNSAFE], graph->counts[STATE_UNREACHABLE]);
    guint columns = MIN(most, MAX(1, (guint)(90 / pitch_of(cell).x)));
    while (columns < most && height_of(graph, cell, columns) > height)
        columns++;
    return columns;
}

double state_graph_groups_width(const StateGraphLayout *layout, Point cell, double height)
{
    double width = count_columns(layout, cell, height) * pitch_of(cell).x;
    for (StateKind kind = STATE_UNREACHABLE; kind < STATE_KINDS; kind++) {
        g_autofree char *heading = state_graph_describe_kind(layout->graph, kind);
        if (layout->graph->counts[kind] > 0)
            width = MAX(width, state_graph_text_width(heading, layout->text_size, TRUE));
    }
    return width > 0 ? GAP_BEFORE + width : 0;
}

void state_graph_place_groups(StateGraphLayout *layout, Point cell, Rect area)
{
    const StateGraph *graph = layout->graph;
    guint columns = count_columns(layout, cell, area.height), first = graph->states->len;
    Point pitch = pitch_of(cell);
    double middle = area.x + (GAP_BEFORE + area.width) / 2;
    double top = area.y + (area.height - height_of(graph, cell, columns)) / 2;

    for (StateKind kind = STATE_UNSAFE; kind > STATE_REACHABLE; kind--) {
        guint count = graph->counts[kind];
        if (count == 0)
            continue;
        first -= count;
        state_graph_add_note(layout, state_graph_describe_kind(graph, kind),
                             (Point){middle, top + HEADING_HEIGHT / 2.0 - 2}, TRUE);
        top += HEADING_HEIGHT;
        for (guint i = 0; i < count; i++) {
            guint row = i / columns;
            Point centre = {middle + (i % columns - (MIN(count, columns) - 1) / 2.0) * pitch.x,
                            top + (row + 0.5) * pitch.y};
            layout->cards[first + i] = rect_centred(centre, cell.x, cell.y);
        }
        top += ceil((double)count / columns) * pitch.y + GAP_BETWEEN;
    }
}
