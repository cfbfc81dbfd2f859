#include "export/tree/dot.h"

#include "export/dot.h"
#include "puzzle/wording/move-label.h"
#include "puzzle/wording/report.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>

static void add_line(GString *lines, const char *line)
{
    if (line != NULL)
        g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", line);
}

static void add_node(GString *dot, const TreeScene *scene, const Spot *spot)
{
    const Recording *recording = scene->recording;
    const TreeNode *node = trace_node(recording->trace, spot->node);
    Mark mark = tree_node_mark(node, scene->cursor);
    g_autoptr(Position) position = recording_position(recording, spot->node);
    g_autoptr(GString) notes = g_string_new(recording_level_name(recording, spot->node));
    NodeCard card = tree_node_card(scene, spot->node, FALSE);
    g_autofree char *measure = node_card_measure(&card);
    g_autofree char *note = node_card_note(&card);
    g_autofree char *twin = node_card_twin_label(&card);

    add_line(notes, measure);
    if (mark == MARK_PRUNED)
        add_line(notes, commentary_reason(recording, spot->node));
    add_line(notes, note);
    add_line(notes, twin);
    if (node->depth > trace_round_of(recording->trace, spot->node)->limit &&
        recording->trace->has_windows)
        add_line(notes, _("below the horizon"));
    if (spot->folded > 0) {
        g_autofree char *count = report_count(spot->folded);
        g_autofree char *folded = g_strdup_printf("(+%s)", count);
        add_line(notes, folded);
    }
    dot_node(dot, spot->node,
             &(DotNode){position, notes->str, tree_node_number(node, scene->cursor), .mark = mark});
}

static void add_edge(GString *dot, const TreeScene *scene, TreeIndex child)
{
    const TreeNode *node = trace_node(scene->recording->trace, child);
    g_autoptr(Position) before = recording_position(scene->recording, node->parent);
    const Puzzle *puzzle = position_puzzle(before);
    g_autofree char *label =
        puzzle->moves_a_token || node->backward ? NULL : move_label(before, node->move);
    dot_edge(dot, node->parent, child,
             &(DotEdge){label, .on_solution = node->solved <= scene->cursor});
}

char *tree_to_dot(const TreeScene *scene, const char *title)
{
    GString *dot = dot_begin(title, "ordering=out");
    for (guint32 i = 0; i < scene->layout->spots->len; i++) {
        const Spot *spot = tree_layout_spot(scene->layout, i);
        if (trace_node(scene->recording->trace, spot->node)->born > scene->cursor)
            continue;
        add_node(dot, scene, spot);
        if (spot->parent != NO_SPOT)
            add_edge(dot, scene, spot->node);
    }
    return dot_end(dot);
}
