/* DIMACS. "p sp 5 7" comes before one-way arcs "a 1 2 4", and "p edge 5 7" before two-way edges
 * "e 1 2". The nodes are numbered from 1, and lines that begin with "c" are comments. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/structured-formats.h"

#include <glib/gi18n.h>

typedef struct {
    guint line; /* It is 0 until the problem line has been read. */
    gboolean has_arcs;
    guint nodes;
    guint edges;
} ProblemLine;

gboolean dimacs_is(const char *text)
{
    return text_matches("(?m)^\\h*+p\\h++[a-z]++\\h++\\d++\\h++\\d", text) &&
           text_matches("(?m)^\\h*+p\\h++(?:sp|edges?|col|max|min)\\h", text);
}

static gboolean read_problem(GraphBuilder *builder, ProblemLine *problem, GStrv words, guint line)
{
    if (problem->line != 0)
        return refuse_line(line, builder->error, _("There is a second graph; keep only one"));
    if (g_strv_length(words) != 4 || !text_matches("^(?:sp|edges?|col)$", words[1]) ||
        !text_read_whole(words[2], 0, G_MAXUINT, &problem->nodes) ||
        !text_read_whole(words[3], 0, G_MAXUINT, &problem->edges))
        return refuse_line(line, builder->error,
                           _("Write “p sp” or “p edge”, and then the numbers of nodes and edges"));
    problem->line = line;
    problem->has_arcs = g_str_equal(words[1], "sp");

    for (guint node = 1; node <= problem->nodes; node++) {
        g_autofree char *name = g_strdup_printf("%u", node);
        if (reading_add_node(builder->reading, name, line, builder->error) == NO_NODE)
            return FALSE;
    }
    return TRUE;
}

static gboolean read_edge(GraphBuilder *builder, const ProblemLine *problem, GStrv words,
                          guint line)
{
    guint count = g_strv_length(words);
    if (problem->line == 0)
        return refuse_line(line, builder->error, _("Only comments can come before the “p” line"));
    if (!g_str_equal(words[0], problem->has_arcs ? "a" : "e") || count > 4 ||
        count < (problem->has_arcs ? 4 : 3))
        return refuse_line(line, builder->error, _("This line is not of the form “%s”"),
                           problem->has_arcs ? "a 1 2 4" : "e 1 2");
    return graph_builder_check_node(builder, words[1], line) &&
           graph_builder_check_node(builder, words[2], line) &&
           graph_builder_add_edge(builder, words[1], words[2],
                                  problem->has_arcs ? EDGE_ONE_WAY : EDGE_TWO_WAY, words[3], line);
}

gboolean dimacs_read(GraphReading *reading, const char *text, GError **error)
{
    g_auto(GraphBuilder) builder = graph_builder_new(reading, error);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    ProblemLine problem = {0};
    guint edges = 0;

    for (guint i = 0; lines[i] != NULL; i++) {
        if (text_matches("^\\s*+(?:c\\b|#|$)", lines[i]))
            continue;
        g_auto(GStrv) words = text_words("\\s+", lines[i]);
        gboolean is_problem = g_strcmp0(words[0], "p") == 0;
        if (!(is_problem ? read_problem(&builder, &problem, words, i + 1)
                         : read_edge(&builder, &problem, words, i + 1)))
            return FALSE;
        edges += !is_problem;
    }
    if (edges == problem.edges)
        return TRUE;
    if (problem.has_arcs || 2 * edges != problem.edges)
        return refuse_line(problem.line, error, _("The “p” line gives %u edges, but there are %u"),
                           problem.edges, edges);
    read_report_warn(reading->report, _("Line %u: the “p” line counts each edge twice"),
                     problem.line);
    return TRUE;
}
