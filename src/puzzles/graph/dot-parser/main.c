/* Parses the DOT on standard input with libcgraph, and prints it as records.h describes. It does no
 * layout, so it opens none of the files that the text may name. Graphviz's own errors and warnings
 * go to standard error. */
#include "puzzles/graph/dot-parser/records.h"
#include "puzzles/graph/graph.h"

#include <cgraph.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* A short text can stand for a huge graph, as {a b c} -> {d e f} and default attributes do. The
 * exact limits are the reader's, since invisible and repeated items do not count towards them. */
#define MOST_NODES (2 * GRAPH_MOST_NODES)
#define MOST_EDGES (5 * GRAPH_MOST_EDGES)
#define MOST_OUTPUT ((gsize)16 * 1024 * 1024)
#define MOST_MEMORY ((rlim_t)512 * 1024 * 1024)

/* Graphviz takes a stray "@" or an unclosed quote after a graph for the end of the text. It has
 * read all of the text only if it goes on to read this graph, which is put after it. */
#define LAST_GRAPH "edagari_end_of_text"

static GString *output;
static GPtrArray *edges; /* In the order they were written. */
static gboolean past_first_graph;

static G_NORETURN void refuse(const char *reason)
{
    printf(RECORD_REFUSAL "\t%s\n", reason);
    exit(EXIT_SUCCESS);
}

static void add_field(const char *prefix, const char *text)
{
    g_string_append_c(output, '\t');
    g_string_append(output, prefix);
    g_string_append_uri_escaped(output, text, NULL, TRUE);
    if (output->len > MOST_OUTPUT)
        refuse(REFUSAL_SIZE);
}

static void add_attribute(const char *name, char *value)
{
    add_field("", name);
    add_field(aghtmlstr(value) ? VALUE_HTML : VALUE_PLAIN, value);
}

/* An empty value means that the attribute is not set, unless it replaces a default. */
static void end_with_attributes(Agraph_t *graph, int kind, void *object)
{
    for (Agsym_t *symbol = NULL; (symbol = agnxtattr(graph, kind, symbol)) != NULL;)
        if (*agxget(object, symbol) != '\0' || *symbol->defval != '\0')
            add_attribute(symbol->name, agxget(object, symbol));
    g_string_append_c(output, '\n');
}

/* The graph itself keeps only the last of "goal=A; goal=B". */
static void graph_attribute_set(G_GNUC_UNUSED Agraph_t *graph, Agobj_t *object,
                                G_GNUC_UNUSED void *state, Agsym_t *symbol)
{
    if (symbol == NULL || symbol->kind != AGRAPH || *agxget(object, symbol) == '\0')
        return;
    g_string_append(output, RECORD_ATTRIBUTE);
    add_attribute(symbol->name, agxget(object, symbol));
    g_string_append_c(output, '\n');
}

static void object_created(G_GNUC_UNUSED void *state, int kind, void *object)
{
    static Agcbdisc_t callbacks = {.graph.mod = graph_attribute_set};
    static guint nodes;

    if (kind == AGRAPH && agroot(object) == object)
        agpushdisc(object, &callbacks, NULL);
    else if (kind == AGNODE && ++nodes > MOST_NODES)
        refuse(REFUSAL_NODES);
    else if (kind == AGOUTEDGE || kind == AGINEDGE)
        g_ptr_array_add(edges, object);
    if (edges->len > MOST_EDGES)
        refuse(REFUSAL_EDGES);
}

/* It gives a line break after the text, so that the scanner sees no end at the closing brace. */
static int read_input(void *stream, char *buffer, int size)
{
    static const char *ending = "\ngraph " LAST_GRAPH " {}";
    if (fgets(buffer, size, stream) != NULL)
        return (int)strlen(buffer);
    if (*ending == '\0' || (*ending != '\n' && !past_first_graph))
        return 0;
    *buffer = *ending++;
    return 1;
}

static Agraph_t *parse(void)
{
    static Agiddisc_t ids;
    static Agiodisc_t io;
    static Agdisc_t discipline;
    ids = AgIdDisc;
    ids.idregister = object_created;
    io = AgIoDisc;
    io.afread = read_input;
    discipline = AgDefaultDisc;
    discipline.id = &ids;
    discipline.io = &io;

    Agraph_t *graph = agread(stdin, &discipline);
    /* Text that is nested too deeply gives an error, and part of a graph too. */
    if (graph == NULL || agerrors() >= AGERR)
        return NULL;

    past_first_graph = TRUE;
    Agraph_t *next = agread(stdin, &discipline);
    if (next == NULL || agerrors() >= AGERR)
        refuse(REFUSAL_TRAILING_TEXT);
    if (!g_str_equal(agnameof(next), LAST_GRAPH) || !feof(stdin))
        refuse(REFUSAL_SECOND_GRAPH);
    return graph;
}

int main(void)
{
    setrlimit(RLIMIT_AS, &(struct rlimit){MOST_MEMORY, MOST_MEMORY});
    output = g_string_new(NULL);
    edges = g_ptr_array_new();
    /* This is the default of the dot program too. It sets an empty label apart from none. */
    agattr(NULL, AGNODE, (char[]){"label"}, (char[]){NAME_AS_LABEL});

    Agraph_t *graph = parse();
    if (graph == NULL)
        return EXIT_FAILURE;

    g_string_append(output, agisdirected(graph) ? RECORD_DIRECTED "\n" : "");
    for (Agnode_t *node = agfstnode(graph); node != NULL; node = agnxtnode(graph, node)) {
        g_string_append(output, RECORD_NODE);
        add_field("", agnameof(node));
        end_with_attributes(graph, AGNODE, node);
    }
    for (guint i = 0; i < edges->len; i++) {
        Agedge_t *edge = edges->pdata[i];
        g_string_append(output, RECORD_EDGE);
        add_field("", agnameof(agtail(edge)));
        add_field("", agnameof(aghead(edge)));
        end_with_attributes(graph, AGEDGE, edge);
    }
    return fputs(output->str, stdout) >= 0 && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
