/* Gives a meaning to the attributes of a DOT graph, which Graphviz parses. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/cost-text.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/dot-label.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP "(?>\\s+|/\\*(?s:.*?)\\*/|(?://|#).*)*+"
#define GRAPH_NAME "(?:[-\\w.]++|\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"|<[^{}>]*+>)"

/* Graphviz's attributes that affect only the drawing, and those that each kind of item is read for.
 * Any other is the author's own, and may hold data. */
#define DRAWING                                                                                    \
    "arrow(head|size|tail)|(bg|fill|font|pen)?color(scheme)?|font(name|names|path|size)|"          \
    "x?label|label(angle|distance|float|font\\w+|just|loc)|\\w*(URL|href|tooltip)|"                \
    "(head|tail)(clip|port|_lp)|(edge|head|label|tail)target|l(head|tail|height|width|p)|xlp|bb|"  \
    "_\\w+_|area|center|charset|class|clusterrank|comment|compound|concentrate|constraint|"        \
    "decorate|distortion|dpi|epsilon|e?sep|fixedsize|forcelabels|gradientangle|group|height|id|"   \
    "image\\w*|K|landscape|layers?|layout|margin|maxiter|mclimit|mindist|minlen|model?|newrank|"   \
    "nodesep|nojustify|ordering|orientation|outputorder|overlap\\w*|pack(mode)?|pad|page(dir)?|"   \
    "penwidth|peripheries|pin|pos|rank(dir|sep)?|ratio|rects|regular|resolution|root|rotate|"      \
    "same(head|tail)|scale|shape(file)?|sides|size|skew|splines|style(sheet)?|width|xdotversion"
#define GRAPH_ATTRIBUTES "^(start|goals?|name|" DRAWING ")$"
#define NODE_ATTRIBUTES "^(h|heuristic|start|goal|" DRAWING ")$"
#define EDGE_ATTRIBUTES "^(cost|weight|len|distance|length|(head|tail)label|dir|key|" DRAWING ")$"

/* Each of these is reported once, with its first case. */
typedef enum {
    NOTE_INVISIBLE,
    NOTE_TITLE,
    NOTE_WORDS,
    NOTE_BARE_ESTIMATE,
    NOTE_UNUSED_IN_NODE,
    NOTE_UNUSED_IN_EDGE,
    NOTE_LONE_NUMBER,
    NOTE_NO_ARROWHEAD,
    NOTES,
} Note;

/* How the visible edges meet a DOT node. */
typedef struct {
    guint leaving;
    guint arriving;
    const ParsedEdge *last_leaving;
    gboolean left_out; /* It is only there for the drawing. */
} NodeUse;

typedef struct {
    GraphReading *reading;
    const DotGraph *dot;
    NodeUse *uses;
    gboolean noted[NOTES];
    gboolean is_ringed[GRAPH_MOST_NODES];
    GHashTable *unused_attributes;
    GPtrArray *cost_sources; /* The names of the attributes that gave a value. */
    GPtrArray *estimate_sources;
    const ParsedEdge *without_cost; /* The first such edge. */
    gboolean has_decimal_comma;
    const char *like_thousands; /* A value such as "2.500". */
    GError **error;
} DotReader;

/* The second pattern claims DOT with a faulty first line, or with other text before it, so that
 * Graphviz can say what is wrong. */
gboolean dot_is(const char *text)
{
    return text_matches("(?i)\\A\\x{feff}?" GAP "(strict\\b" GAP ")?(di)?graph\\b" GAP
                        "(" GRAPH_NAME GAP ")?\\{",
                        text) ||
           text_matches("(?im)^[ \\t]*+(strict )?(di)?graph( (?>[\\w. ]|-(?!-))*+)?\\{", text);
}

static const ParsedNode *node_at(const DotReader *reader, guint index)
{
    return &g_array_index(reader->dot->nodes, ParsedNode, index);
}

static const ParsedEdge *edge_at(const DotReader *reader, guint index)
{
    return &g_array_index(reader->dot->edges, ParsedEdge, index);
}

static gboolean is_first(DotReader *reader, Note note)
{
    gboolean first = !reader->noted[note];
    reader->noted[note] = TRUE;
    return first;
}

static void add_source(GPtrArray *sources, const char *attribute)
{
    if (!g_ptr_array_find_with_equal_func(sources, attribute, g_str_equal, NULL))
        g_ptr_array_add(sources, (char *)attribute);
}

/* Beside "366,5", the point in "2.500" may mark thousands. */
static gboolean check_decimal_mark(DotReader *reader, const char *value)
{
    reader->has_decimal_comma |= strchr(value, ',') != NULL;
    if (reader->like_thousands == NULL && text_matches("^\\s*[1-9]\\d{0,2}\\.\\d{3}\\s*$", value))
        reader->like_thousands = reading_printf(reader->reading, "%s", value);
    return !reader->has_decimal_comma || reader->like_thousands == NULL ||
           puzzle_refuse(reader->error,
                         _("The point in “%s” could mark thousands or decimals, as other numbers "
                           "have a decimal comma; write all with a decimal point"),
                         refusal_excerpt(reader->like_thousands).text);
}

static const char *describe_sources(GraphReading *reading, const GPtrArray *sources)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < sources->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", (const char *)sources->pdata[i]);
    return sources->len > 0 ? reading_printf(reading, _("DOT’s %s"), names->str) : NULL;
}

/* Warns of the attributes that the pattern does not match. Returns one that is a number, if any. */
static const DotAttribute *check_attributes(DotReader *reader, const GArray *attributes,
                                            const char *known)
{
    const DotAttribute *number = NULL;
    for (guint i = 0; i < attributes->len; i++) {
        const DotAttribute *attribute = &g_array_index(attributes, DotAttribute, i);
        if (text_matches(known, attribute->name))
            continue;
        if (g_hash_table_add(reader->unused_attributes, (char *)attribute->name))
            read_report_warn(reader->reading->report, _("The attribute “%s” is not used"),
                             refusal_excerpt(attribute->name).text);
        if (g_ascii_isdigit(*attribute->value) || graph_is_number(attribute->value))
            number = attribute;
    }
    return number;
}

static gboolean has_invisible_style(const GArray *attributes)
{
    return strstr(dot_value(attributes, "style"), "invis") != NULL;
}

static gboolean is_invisible(const ParsedEdge *edge)
{
    const char *colour = dot_value(edge->attributes, "color");
    return has_invisible_style(edge->attributes) ||
           (*colour != '\0' && text_matches("(?i)^(invis|none|transparent)$", colour));
}

static gboolean has_no_name(const ParsedNode *node)
{
    return node->name[strspn(node->name, " ")] == '\0';
}

/* Whether the node is drawn as nothing, or as a point. */
static gboolean is_blank(const ParsedNode *node)
{
    const char *shape = dot_value(node->attributes, "shape");
    const char *label = dot_value(node->attributes, "label");
    return has_no_name(node) || has_invisible_style(node->attributes) ||
           g_str_equal(shape, "point") ||
           (label[strspn(label, " ")] == '\0' && text_matches("^(none|plain|plaintext)$", shape));
}

static gboolean has_number(const ParsedEdge *edge)
{
    g_autoptr(GArray) parts = dot_edge_labels(edge);
    for (guint i = 0; i < parts->len; i++)
        if (g_array_index(parts, LabelPart, i).role != LABEL_WORDS)
            return TRUE;
    return *dot_value(edge->attributes, "cost") != '\0';
}

/* Drawings of automata mark the start with an arrow from a blank node. */
static gboolean is_tail_of_start_arrow(const DotReader *reader, guint index)
{
    const ParsedNode *node = node_at(reader, index);
    const NodeUse *use = &reader->uses[index];
    if (use->leaving == 0 || use->arriving > 0 || !is_blank(node) || has_number(use->last_leaving))
        return FALSE;
    return has_no_name(node) || (use->leaving == 1 && !g_str_equal(node->name, USUAL_START) &&
                                 !is_blank(node_at(reader, use->last_leaving->head)));
}

static void find_nodes_to_leave_out(DotReader *reader)
{
    for (guint i = 0; i < reader->dot->edges->len; i++) {
        const ParsedEdge *edge = edge_at(reader, i);
        if (is_invisible(edge))
            continue;
        reader->uses[edge->tail].leaving++;
        reader->uses[edge->tail].last_leaving = edge;
        reader->uses[edge->head].arriving++;
    }
    for (guint i = 0; i < reader->dot->nodes->len; i++) {
        const ParsedNode *node = node_at(reader, i);
        NodeUse *use = &reader->uses[i];
        gboolean is_spacer = use->leaving + use->arriving == 0 &&
                             (has_no_name(node) || has_invisible_style(node->attributes));
        use->left_out = is_spacer || is_tail_of_start_arrow(reader, i);
        if (is_spacer && !has_no_name(node))
            read_report_warn(reader->reading->report, _("The invisible node “%s” is left out"),
                             refusal_excerpt(node->name).text);
    }
}

static gboolean set_estimate(DotReader *reader, const ParsedNode *node, const char *attribute,
                             const char *value)
{
    add_source(reader->estimate_sources, attribute);
    if (reading_set_estimate(reader->reading, node->name, value, 0, reader->error))
        return check_decimal_mark(reader, value);
    g_prefix_error(reader->error, _("The h value of %s: "), node->name);
    return FALSE;
}

/* Deals with a part of a label that is not of the form "h=7". */
static gboolean read_label_part(DotReader *reader, const ParsedNode *node, const LabelPart *part,
                                gboolean has_stated_h)
{
    ReadReport *report = reader->reading->report;
    Excerpt text = refusal_excerpt(part->text);

    if (part->role == LABEL_TITLE) {
        if (is_first(reader, NOTE_TITLE))
            read_report_warn(report, _("Nodes go by their names, not their labels: %s, not “%s”"),
                             node->name, text.text);
    } else if (part->role == LABEL_WORDS || has_stated_h) {
        if (is_first(reader, part->role == LABEL_WORDS ? NOTE_WORDS : NOTE_UNUSED_IN_NODE))
            read_report_warn(report, _("“%s” in the label of %s is not used"), text.text,
                             node->name);
    } else if (part->role == LABEL_BARE) {
        if (is_first(reader, NOTE_BARE_ESTIMATE))
            read_report_warn(report, _("Numbers in the nodes’ labels are read as h: h(%s) is %s"),
                             node->name, text.text);
        return set_estimate(reader, node, part->attribute, part->text);
    } else {
        return puzzle_refuse(reader->error,
                             _("“%s” in the label of %s may or may not be its h value; write that "
                               "as h=7, in the label or as an attribute"),
                             text.text, node->name);
    }
    return TRUE;
}

static gboolean read_estimate(DotReader *reader, const ParsedNode *node)
{
    static const char *const names[] = {"h", "heuristic"};
    g_autoptr(GArray) parts = dot_node_labels(node);
    gboolean stated = FALSE;

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *value = dot_value(node->attributes, names[i]);
        stated |= *value != '\0';
        if (*value != '\0' && !set_estimate(reader, node, names[i], value))
            return FALSE;
    }
    for (guint i = 0; i < parts->len; i++)
        stated |= g_array_index(parts, LabelPart, i).role == LABEL_STATED;
    for (guint i = 0; i < parts->len; i++) {
        const LabelPart *part = &g_array_index(parts, LabelPart, i);
        if (!(part->role == LABEL_STATED ? set_estimate(reader, node, part->attribute, part->text)
                                         : read_label_part(reader, node, part, stated)))
            return FALSE;
    }
    return TRUE;
}

static void read_place(const ParsedNode *from, Node *node)
{
    char *rest = NULL;
    node->place.x = g_ascii_strtod(dot_value(from->attributes, "pos"), &rest);
    node->place.y = *rest == ',' ? -g_ascii_strtod(rest + 1, NULL) : NAN;
    node->placed =
        fabs(node->place.x) < GRAPH_LARGEST_COST && fabs(node->place.y) < GRAPH_LARGEST_COST;
}

/* Reads "A [start=true]" or "A [goal=true]". */
static gboolean read_flag(DotReader *reader, const ParsedNode *node, const char *name,
                          gboolean (*set)(GraphReading *, const char *, guint, GError **))
{
    const char *value = dot_value(node->attributes, name);
    if (*value == '\0' || text_matches("(?i)^(false|no|0)$", value))
        return TRUE;
    if (text_matches("(?i)^(true|yes|1)$", value))
        return set(reader->reading, node->name, 0, reader->error);
    return puzzle_refuse(reader->error, _("“%s” of node %s is “%s”; write true or false"), name,
                         node->name, refusal_excerpt(value).text);
}

/* "peripheries" counts a node's outlines, and overrides the number that its shape has. */
static gboolean has_double_outline(const ParsedNode *node)
{
    const char *outlines = dot_value(node->attributes, "peripheries");
    return *outlines != '\0' ? g_ascii_strtod(outlines, NULL) >= 2
                             : text_matches("^(doublecircle|(double|triple)octagon)$",
                                            dot_value(node->attributes, "shape"));
}

static gboolean read_node(DotReader *reader, const ParsedNode *node, const NodeUse *use)
{
    Graph *graph = reader->reading->graph;
    guint count = graph->nodes->len;
    if (has_no_name(node))
        return puzzle_refuse(reader->error, _("A node with no name can only have an arrow to the "
                                              "start, with no cost"));
    NodeId id = reading_add_node(reader->reading, node->name, 0, reader->error);
    if (id == NO_NODE)
        return FALSE;
    if (graph->nodes->len == count)
        return puzzle_refuse(reader->error,
                             _("Two nodes are named “%s”, but for spaces or the form of a letter"),
                             graph_name(graph, id));

    /* Graphviz reads the 5 of "A -> B 5" as a node. */
    if (use->leaving + use->arriving == 0 && graph_is_number(node->name) &&
        is_first(reader, NOTE_LONE_NUMBER))
        read_report_warn(reader->reading->report,
                         _("“%s” is read as a node with no edges; write a cost as [label=5]"),
                         node->name);
    check_attributes(reader, node->attributes, NODE_ATTRIBUTES);
    read_place(node, graph_node(graph, id));
    reader->is_ringed[id] = has_double_outline(node);
    return read_estimate(reader, node) && read_flag(reader, node, "start", reading_set_start) &&
           read_flag(reader, node, "goal", reading_add_goal);
}

static gboolean is_same_number(const char *one, const char *other)
{
    Cost first = 0, second = 0;
    return graph_read_cost(one, &first, NULL) && graph_read_cost(other, &second, NULL) &&
           first == second;
}

/* Makes the value the edge's cost if it has none yet, and otherwise warns if it differs. */
static void offer_cost(DotReader *reader, const ParsedEdge *edge, DotAttribute offered,
                       DotAttribute *cost)
{
    if (*offered.value == '\0')
        return;
    if (cost->value == NULL)
        *cost = offered;
    else if (!reader->noted[NOTE_UNUSED_IN_EDGE] && !is_same_number(cost->value, offered.value) &&
             is_first(reader, NOTE_UNUSED_IN_EDGE))
        read_report_warn(reader->reading->report,
                         _("The cost from %s to %s is its %s, so its %s “%s” is not used"),
                         node_at(reader, edge->tail)->name, node_at(reader, edge->head)->name,
                         cost->name, offered.name, refusal_excerpt(offered.value).text);
}

static void offer_attribute(DotReader *reader, const ParsedEdge *edge, const char *name,
                            DotAttribute *cost)
{
    offer_cost(reader, edge, (DotAttribute){name, dot_value(edge->attributes, name), FALSE}, cost);
}

static void offer_labels(DotReader *reader, const ParsedEdge *edge, const GArray *parts,
                         LabelRole role, DotAttribute *cost)
{
    for (guint i = 0; i < parts->len; i++) {
        const LabelPart *part = &g_array_index(parts, LabelPart, i);
        if (part->role == role)
            offer_cost(reader, edge, (DotAttribute){part->attribute, part->text, FALSE}, cost);
    }
}

/* Refuses labels that show two different numbers, since neither has the better claim. */
static gboolean check_labels(DotReader *reader, const ParsedEdge *edge, const GArray *parts)
{
    const char *number = NULL;
    for (guint i = 0; i < parts->len; i++) {
        const LabelPart *part = &g_array_index(parts, LabelPart, i);
        if (part->role == LABEL_WORDS && is_first(reader, NOTE_WORDS))
            read_report_warn(reader->reading->report,
                             _("“%s” in the label of the edge from %s to %s is not used"),
                             refusal_excerpt(part->text).text, node_at(reader, edge->tail)->name,
                             node_at(reader, edge->head)->name);
        if (part->role != LABEL_BARE && part->role != LABEL_STATED)
            continue;
        if (number != NULL && !is_same_number(number, part->text) &&
            *dot_value(edge->attributes, "cost") == '\0')
            return puzzle_refuse(reader->error,
                                 _("Its labels show both “%s” and “%s”; give the cost as cost=5"),
                                 refusal_excerpt(number).text, refusal_excerpt(part->text).text);
        number = part->text;
    }
    return TRUE;
}

/* Leaves the cost's value NULL if the edge has none. A label such as "50 km" comes last, so that
 * it is refused as no number and not lost. */
static gboolean find_cost(DotReader *reader, const ParsedEdge *edge, const GArray *parts,
                          DotAttribute *cost)
{
    static const char *const lengths[] = {"weight", "len", "distance", "length"};
    const DotAttribute *unknown = check_attributes(reader, edge->attributes, EDGE_ATTRIBUTES);

    offer_attribute(reader, edge, "cost", cost);
    offer_labels(reader, edge, parts, LABEL_STATED, cost);
    offer_labels(reader, edge, parts, LABEL_BARE, cost);
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++)
        offer_attribute(reader, edge, lengths[i], cost);
    offer_labels(reader, edge, parts, LABEL_UNCLEAR, cost);

    if (cost->value == NULL && unknown != NULL)
        return puzzle_refuse(reader->error,
                             _("The attribute “%s” could be the cost; if it is, call it “cost”"),
                             refusal_excerpt(unknown->name).text);
    return check_labels(reader, edge, parts);
}

static gboolean read_edge(DotReader *reader, const ParsedEdge *edge)
{
    const char *tail = node_at(reader, edge->tail)->name, *head = node_at(reader, edge->head)->name;
    const char *way = dot_value(edge->attributes, "dir");
    gboolean back = g_str_equal(way, "back");
    gboolean directed = *way == '\0' ? reader->dot->directed : back || g_str_equal(way, "forward");
    if (*way != '\0' && !directed && !g_str_equal(way, "both") && !g_str_equal(way, "none"))
        return puzzle_refuse(
            reader->error,
            _("The edge from %s to %s has dir “%s”; write forward, back, both or none"), tail, head,
            refusal_excerpt(way).text);
    if (directed && !back && g_str_equal(dot_value(edge->attributes, "arrowhead"), "none") &&
        is_first(reader, NOTE_NO_ARROWHEAD))
        read_report_warn(reader->reading->report,
                         _("The edge from %s to %s has no arrowhead, but is one-way; dir=none "
                           "makes it two-way"),
                         tail, head);

    g_autoptr(GArray) parts = dot_edge_labels(edge);
    DotAttribute cost = {0};
    if (!find_cost(reader, edge, parts, &cost) ||
        (cost.value != NULL && !graph_read_cost(cost.value, &(Cost){0}, reader->error))) {
        g_prefix_error(reader->error, _("The cost from %s to %s: "), tail, head);
        return FALSE;
    }
    if (cost.value != NULL && !check_decimal_mark(reader, cost.value))
        return FALSE;
    if (cost.value != NULL)
        add_source(reader->cost_sources, cost.name);
    else if (reader->without_cost == NULL)
        reader->without_cost = edge;
    return reading_add_edge(reader->reading, back ? head : tail, back ? tail : head,
                            directed ? EDGE_ONE_WAY : EDGE_TWO_WAY, cost.value, 0, reader->error);
}

static gboolean read_edges(DotReader *reader)
{
    ReadReport *report = reader->reading->report;
    for (guint i = 0; i < reader->dot->edges->len; i++) {
        const ParsedEdge *edge = edge_at(reader, i);
        const ParsedNode *tail = node_at(reader, edge->tail), *head = node_at(reader, edge->head);
        if (is_invisible(edge)) {
            if (is_first(reader, NOTE_INVISIBLE))
                read_report_warn(report, _("Invisible edges, such as from %s to %s, are left out"),
                                 refusal_excerpt(tail->name).text,
                                 refusal_excerpt(head->name).text);
        } else if (reader->uses[edge->tail].left_out) {
            if (!has_no_name(tail))
                read_report_warn(report, _("The arrow from “%s” marks the start, and is no edge"),
                                 refusal_excerpt(tail->name).text);
            if (!reading_set_start(reader->reading, head->name, 0, reader->error))
                return FALSE;
        } else if (!read_edge(reader, edge)) {
            return FALSE;
        }
    }
    if (reader->without_cost != NULL && reader->cost_sources->len > 0)
        read_report_warn(report, _("Edges with no cost, such as from %s to %s, cost 1"),
                         node_at(reader, reader->without_cost->tail)->name,
                         node_at(reader, reader->without_cost->head)->name);
    return TRUE;
}

/* Graphviz has a "start" of its own, which seeds its layouts. */
static gboolean read_start(DotReader *reader, const char *name)
{
    if (graph_find(reader->reading->graph, name) != NO_NODE ||
        !text_matches("^(random|regular|self)?\\d*$", name))
        return reading_set_start(reader->reading, name, 0, reader->error);
    read_report_warn(reader->reading->report,
                     _("“start=%s” names no node, so it is taken as Graphviz’s seed"),
                     refusal_excerpt(name).text);
    return TRUE;
}

static gboolean read_graph_attributes(DotReader *reader)
{
    const GArray *attributes = reader->dot->attributes;
    check_attributes(reader, attributes, GRAPH_ATTRIBUTES);
    for (guint i = 0; i < attributes->len; i++) {
        const DotAttribute *attribute = &g_array_index(attributes, DotAttribute, i);
        if (g_str_equal(attribute->name, "start") && !read_start(reader, attribute->value))
            return FALSE;
        if (text_matches("^goals?$", attribute->name) &&
            !graph_add_named_goals(reader->reading->graph, attribute->value, reader->error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_graph(DotReader *reader)
{
    GraphReading *reading = reader->reading;
    reading->graph->directed = reader->dot->directed;
    find_nodes_to_leave_out(reader);
    for (guint i = 0; i < reader->dot->nodes->len; i++)
        if (!reader->uses[i].left_out && !read_node(reader, node_at(reader, i), &reader->uses[i]))
            return FALSE;
    if (!read_edges(reader) || !read_graph_attributes(reader))
        return FALSE;
    read_double_circles(reading, reader->is_ringed);
    reading->costs_from = describe_sources(reading, reader->cost_sources);
    reading->estimates_from = describe_sources(reading, reader->estimate_sources);
    return TRUE;
}

gboolean dot_read(GraphReading *reading, const char *text, GError **error)
{
    g_autoptr(DotGraph) dot = dot_graph_parse(text, reading->report, reading->cancellable, error);
    if (dot == NULL)
        return FALSE;

    g_autofree NodeUse *uses = g_new0(NodeUse, dot->nodes->len);
    g_autoptr(GHashTable) unused_attributes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) cost_sources = g_ptr_array_new();
    g_autoptr(GPtrArray) estimate_sources = g_ptr_array_new();
    return read_graph(&(DotReader){.reading = reading,
                                   .dot = dot,
                                   .uses = uses,
                                   .unused_attributes = unused_attributes,
                                   .cost_sources = cost_sources,
                                   .estimate_sources = estimate_sources,
                                   .error = error});
}
