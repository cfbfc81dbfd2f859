#include "export/dot.h"

#include "paint/marks.h"
#include "puzzle/wording/transcript.h"

/* Graphviz reads entities and backslashes even within quotes. */
static void append_label(GString *dot, const char *text)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "\\", "\\\\", 0);
    g_string_replace(label, "\"", "\\\"", 0);
    g_string_replace(label, "&", "&amp;", 0);
    g_string_replace(label, "\n", "\\n", 0);
    g_string_append_printf(dot, "label=\"%s\"", label->str);
}

static void append_colour(GString *dot, const char *attribute, Colour colour)
{
    g_string_append_printf(dot, ", %s=\"#%06x\"", attribute, colour >> 8);
}

GString *dot_begin(const char *title, const char *attributes)
{
    GString *dot = g_string_new("digraph {\n  graph [");
    append_label(dot, title);
    g_string_append_printf(
        dot,
        ", labelloc=t, fontname=\"sans-serif\", %s];\n"
        "  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=\"monospace\"];\n"
        "  edge [fontname=\"sans-serif\", fontsize=11];\n",
        attributes);
    return dot;
}

char *dot_end(GString *dot)
{
    return g_string_free(g_string_append(dot, "}\n"), FALSE);
}

static char *label_node(const DotNode *node)
{
    g_autofree char *state = transcript_state(node->position);
    GString *label = g_string_new(NULL);
    /* Unless the state is a name, a slash separates the rows of a board. */
    if (!position_puzzle(node->position)->moves_a_token)
        g_strdelimit(state, "/", '\n');
    if (node->number > 0)
        g_string_printf(label, "#%u\n", node->number);
    g_string_append(label, state);
    if (node->notes != NULL && *node->notes != '\0')
        g_string_append_printf(label, "\n%s", node->notes);
    return g_string_free(label, FALSE);
}

void dot_node(GString *dot, guint id, const DotNode *node)
{
    g_autofree char *label = label_node(node);
    Colour colour = mark_colour(&light_palette, node->mark);

    g_string_append_printf(dot, "  n%u [", id);
    append_label(dot, label);
    if (node->mark != MARK_NONE)
        append_colour(dot, "color", colour);
    if (node->mark == MARK_SOLUTION || node->mark == MARK_EXPANDED)
        append_colour(dot, "fillcolor", colour_mix(light_palette.paper, colour, 0.13));
    if (node->mark == MARK_PRUNED)
        append_colour(dot, "fontcolor", colour);
    g_string_append_printf(dot, "%s%s%s];\n", node->mark == MARK_SOLUTION ? ", penwidth=2.5" : "",
                           node->mark == MARK_FRONTIER ? ", style=\"rounded,dashed\"" : "",
                           node->is_goal ? ", peripheries=2" : "");
}

void dot_edge(GString *dot, guint from, guint to, const DotEdge *edge)
{
    g_string_append_printf(dot, "  n%u -> n%u [", from, to);
    append_label(dot, edge->label != NULL ? edge->label : "");
    if (edge->on_solution)
        append_colour(dot, "penwidth=2.5, color", light_palette.accent);
    g_string_append(dot, edge->two_way ? ", dir=none];\n" : "];\n");
}

void dot_row(GString *dot, guint first, guint end)
{
    g_string_append(dot, "  {rank=same;");
    for (guint id = first; id < end; id++)
        g_string_append_printf(dot, " n%u", id);
    g_string_append(dot, "}\n");
}
