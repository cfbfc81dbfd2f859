/* Mermaid flowcharts, such as  graph LR; S["S h=5"] -->|2| A & B -- 4 --- G.  As in DOT, a node is
 * known by its id, and its label can give an h value. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/structured-formats.h"

#include <glib/gi18n.h>

#define HEADER "(?:(?:graph|flowchart)\\h++(?:T[BD]|BT|LR|RL)|flowchart)\\h*+(?=;|%%|$)"
#define STATEMENT_END "\\G\\h*+(?:;|%%.*|$)"
#define STYLING                                                                                    \
    "\\G\\h*+((?:style|classDef|class|linkStyle|click|direction)\\h++\\w[^;]*|acc(?:Title|Descr)\\h*+:.*)"
#define CLASS "\\G\\h*+class\\h++(\\w[-\\w.,]*+)\\h++(\\w++)\\h*+(?=;|%%|$)"
#define SUBGRAPH "\\G\\h*+subgraph\\b\\h*+([^;[]*+)[^;]*"
#define ID "\\G\\h*+(\\w++(?:[-.]\\w++)*+)"
/* The brackets of every shape, around a label that may be in quotes. */
#define SHAPE "\\G\\h*+[[({>][[({/\\\\]{0,2}+(?|\"([^\"]*+)\"[/\\\\]?|([^][(){}\"]*+))[])}]{1,3}"
#define LINE_END "(-{2,}+[>ox]|-{3,}+|={2,}+[>ox]|={3,}+|-?\\.++-[>ox]?|~{3,}+)"
/* Both have three groups: the arrowhead at the left, the label, and the line with its other head.
 */
#define LINK "\\G\\h*+([<ox]?)()" LINE_END
#define LINK_AROUND_LABEL "\\G\\h*+([<ox]?)(?:--|==|-\\.)(.{1,200}?)" LINE_END
#define LABEL_AFTER_LINK "\\G\\h*+\\|([^|]*+)\\|"
#define ESTIMATE "(?i)\\bh(?:\\h*+\\(\\w*+\\))?\\h*+[=:]\\h*+([^\\s)]++)"

typedef struct {
    GraphBuilder *builder;
    const char *text; /* The current line. */
    int length;
    int at;
    guint line;
    guint headers;
    guint64 edges;
    GPtrArray *subgraphs; /* Their ids. */
    gboolean is_ringed[GRAPH_MOST_NODES];
} Reader;

gboolean mermaid_is(const char *text)
{
    return text_matches("(?m)^\\h*+" HEADER "(?!\\s*+\\{)", text);
}

/* Moves past a match of the pattern and returns its groups, or returns NULL. */
static GStrv take(Reader *reader, const char *pattern)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(text_pattern(pattern), reader->text, reader->length, reader->at, 0,
                            &match, NULL))
        return NULL;
    g_match_info_fetch_pos(match, 0, NULL, &reader->at);
    return g_match_info_fetch_all(match);
}

static gboolean accept(Reader *reader, const char *pattern)
{
    g_auto(GStrv) groups = take(reader, pattern);
    return groups != NULL;
}

static gboolean refuse_here(const Reader *reader, const char *expected)
{
    const char *rest = reader->text + reader->at;
    rest += strspn(rest, " \t");
    if (*rest == '\0')
        return refuse_line(reader->line, reader->builder->error,
                           _("Expected %s, but the line ends"), expected);
    return refuse_line(reader->line, reader->builder->error, _("Expected %s, but found “%s”"),
                       expected, refusal_excerpt(rest).text);
}

static char *plain_label(const char *label)
{
    return g_strstrip(text_replace("<[^<>]*+>|\\\\n|[\"`*/\\\\]", label, " "));
}

static gboolean read_node_label(Reader *reader, const char *id, const char *written)
{
    GraphBuilder *builder = reader->builder;
    g_autofree char *label = plain_label(written);
    g_auto(GStrv) pieces = text_split(ESTIMATE, label);
    g_autoptr(GString) rest = g_string_new(NULL);

    /* The pieces are alternately other text and h values. */
    for (guint i = 0; pieces[i] != NULL; i++) {
        if (i % 2 == 0)
            g_string_append(rest, pieces[i]);
        else if (!reading_set_estimate(builder->reading, id, pieces[i], reader->line,
                                       builder->error))
            return FALSE;
    }
    const char *other = rest->str + (g_str_has_prefix(rest->str, id) ? strlen(id) : 0);
    if (text_matches("^\\W*+\\d[\\W\\d]*+$", other) && !g_str_has_suffix(id, label))
        return refuse_line(reader->line, builder->error,
                           _("The number in “%s” could be an h value; write it as h=3"),
                           refusal_excerpt(label).text);
    if (text_matches("\\w", other))
        read_report_warn(builder->reading->report,
                         _("Line %u: the node labelled “%s” is called by its id, “%s”"),
                         reader->line, refusal_excerpt(label).text, id);
    return TRUE;
}

/* A style's class may be called "start" or "goal", and then marks the node as that. */
static gboolean read_class(const Reader *reader, const char *id, const char *name)
{
    GraphBuilder *builder = reader->builder;
    Role role = graph_builder_role_of(builder, name);
    if (role != ROLE_START && role != ROLE_GOAL) {
        graph_builder_skip(builder, name, reader->line);
        return TRUE;
    }
    return (role == ROLE_START ? reading_set_start : reading_add_goal)(
        builder->reading, id, reader->line, builder->error);
}

/* Reads "A" or "A & B", and returns the ids, which the graph owns. */
static GPtrArray *read_nodes(Reader *reader)
{
    GraphBuilder *builder = reader->builder;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    do {
        g_auto(GStrv) id = take(reader, ID);
        if (id == NULL) {
            refuse_here(reader, _("a node"));
            return NULL;
        }
        g_auto(GStrv) shape = take(reader, SHAPE);
        NodeId node = reading_add_node(builder->reading, id[1], reader->line, builder->error);
        if (node == NO_NODE || (shape != NULL && !read_node_label(reader, id[1], shape[1])))
            return NULL;
        if (shape != NULL)
            reader->is_ringed[node] = g_str_has_prefix(g_strchug(shape[0]), "(((");
        g_auto(GStrv) style = take(reader, "\\G:::(\\w++)");
        if (style != NULL && !read_class(reader, id[1], style[1]))
            return NULL;
        g_ptr_array_add(ids, graph_node(builder->reading->graph, node)->name);
    } while (accept(reader, "\\G\\h*+&"));
    return g_steal_pointer(&ids);
}

/* `link` holds the groups of LINK. */
static gboolean add_edges(Reader *reader, const GPtrArray *from, const GPtrArray *to, GStrv link,
                          const char *written_label)
{
    GraphBuilder *builder = reader->builder;
    char head = link[3][strlen(link[3]) - 1];
    gboolean has_head = strchr(">ox", head) != NULL, has_tail = *link[1] != '\0';
    if (head == '~') {
        graph_builder_skip(builder, link[3], reader->line);
        return TRUE;
    }
    if (has_tail && !has_head)
        return refuse_line(reader->line, builder->error,
                           _("An arrow cannot point only to the left; write it as A --> B"));
    if (head == 'o' || head == 'x')
        read_report_warn(builder->reading->report, _("Line %u: “%s” is read as an arrow"),
                         reader->line, refusal_excerpt(link[3]).text);

    g_autofree char *cost = g_strstrip(text_replace("<[^<>]*+>|[\"`]", written_label, " "));
    text_rewrite(&cost, "(?i)^(?:cost|weight|[cgw])\\b\\h*+[=:]?\\h*+(?=\\S)", "");
    gboolean has_cost = strpbrk(cost, DIGITS) != NULL;
    if (!has_cost && *cost != '\0')
        graph_builder_skip(builder, cost, reader->line);

    /* Each & multiplies the edges, so a short text could take long even if they are all alike. */
    reader->edges += (guint64)from->len * to->len;
    if (reader->edges > (guint64)10 * GRAPH_MOST_EDGES)
        return refuse_line(reader->line, builder->error, _("“&” makes too many edges"));
    for (guint i = 0; i < from->len * to->len; i++)
        if (!graph_builder_add_edge(builder, from->pdata[i / to->len], to->pdata[i % to->len],
                                    has_head && !has_tail ? EDGE_ONE_WAY : EDGE_TWO_WAY,
                                    has_cost ? cost : NULL, reader->line))
            return FALSE;
    return TRUE;
}

static gboolean read_chain(Reader *reader)
{
    g_autoptr(GPtrArray) from = read_nodes(reader);
    while (from != NULL && !accept(reader, STATEMENT_END)) {
        g_auto(GStrv) link = take(reader, LINK);
        g_auto(GStrv) label = link != NULL ? take(reader, LABEL_AFTER_LINK) : NULL;
        if (link == NULL && (link = take(reader, LINK_AROUND_LABEL)) == NULL)
            return refuse_here(reader, _("an arrow"));

        g_autoptr(GPtrArray) before = g_steal_pointer(&from);
        from = read_nodes(reader);
        if (from != NULL &&
            !add_edges(reader, before, from, link, label != NULL ? label[1] : link[2]))
            return FALSE;
    }
    return from != NULL;
}

static gboolean read_statement(Reader *reader)
{
    GraphBuilder *builder = reader->builder;
    if (accept(reader, STATEMENT_END) || accept(reader, "\\G\\h*+end\\h*+(?=;|%%|$)"))
        return TRUE;
    if (accept(reader, "\\G\\h*+" HEADER))
        return ++reader->headers == 1 || refuse_line(reader->line, builder->error,
                                                     _("There is a second graph; keep only one"));
    if (reader->headers == 0)
        return refuse_here(reader, "“flowchart”");

    g_auto(GStrv) style = take(reader, CLASS);
    if (style != NULL)
        return read_class(reader, style[1], style[2]);
    g_auto(GStrv) subgraph = take(reader, SUBGRAPH);
    g_auto(GStrv) skipped = subgraph == NULL ? take(reader, STYLING) : NULL;
    if (subgraph != NULL)
        g_ptr_array_add(reader->subgraphs, g_strstrip(g_strdup(subgraph[1])));
    if (subgraph != NULL || skipped != NULL) {
        graph_builder_skip(builder, g_strstrip((subgraph != NULL ? subgraph : skipped)[0]),
                           reader->line);
        return TRUE;
    }
    g_auto(GStrv) lone = take(reader, "(?=" ID "\\h*+(?:;|$))");
    if (lone != NULL)
        read_report_warn(builder->reading->report, _("Line %u: “%s” is read as a node"),
                         reader->line, refusal_excerpt(lone[1]).text);
    return read_chain(reader);
}

/* Returns the number of lines in the settings that may come first, between two lines of "---". */
static guint skip_front_matter(GraphBuilder *builder, GStrv lines)
{
    guint first = 0;
    while (lines[first] != NULL && *lines[first] == '\0')
        first++;
    if (g_strcmp0(lines[first], "---") != 0)
        return 0;
    for (guint i = first + 1; lines[i] != NULL; i++) {
        if (g_str_equal(lines[i], "---"))
            return i + 1;
        if (*lines[i] != '\0')
            graph_builder_skip(builder, lines[i], i + 1);
    }
    return 0;
}

gboolean mermaid_read(GraphReading *reading, const char *text, GError **error)
{
    g_auto(GraphBuilder) builder = graph_builder_new(reading, error);
    g_autoptr(GPtrArray) subgraphs = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Reader reader = {.builder = &builder, .subgraphs = subgraphs};

    for (char **line = lines; *line != NULL; line++)
        g_strstrip(*line);
    for (guint i = skip_front_matter(&builder, lines); lines[i] != NULL; i++) {
        reader.text = lines[i];
        reader.length = (int)strlen(lines[i]);
        reader.line = i + 1;
        for (reader.at = 0; reader.at < reader.length;)
            if (!read_statement(&reader))
                return FALSE;
    }
    for (guint i = 0; i < subgraphs->len; i++)
        if (graph_find(reading->graph, subgraphs->pdata[i]) != NO_NODE)
            return puzzle_refuse(error, _("“%s” is a subgraph, so an edge cannot end at it"),
                                 (const char *)subgraphs->pdata[i]);
    read_double_circles(reading, reader.is_ringed);
    return TRUE;
}
