/* The short notation. Its statements are separated by spaces, commas or lines:
 *
 *   S-A  S>A  S<A  S-A:3  S-A-B    edges       (A)    a node with no edges
 *   h(A)=2  at(A)=1,0              values      start=A  goal=B */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/cost-text.h"
#include "puzzles/graph/formats.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS " \t\n,;、"
#define PUNCTUATION "-–—−<>←→↔⇒:=()[]{}\"“”#"

typedef enum { LINK_NONE, LINK_BOTH, LINK_FORWARD, LINK_BACK } Link;

typedef struct {
    const char *at;
    Graph *graph;
    GError **error;
    gboolean line_begun;    /* Another statement came before, on this line. */
    GHashTable *only_named; /* Nodes that so far appear only in h, at, start or goal. */
} Reader;

/* Longest first. */
static const struct {
    const char *text;
    Link link;
} links[] = {
    {"<->", LINK_BOTH},    {"-->", LINK_FORWARD}, {"->", LINK_FORWARD}, {"=>", LINK_FORWARD},
    {"ー>", LINK_FORWARD}, {"<-", LINK_BACK},     {"<>", LINK_BOTH},    {"--", LINK_BOTH},
    {"-", LINK_BOTH},      {"–", LINK_BOTH},      {"—", LINK_BOTH},     {"−", LINK_BOTH},
    {"ー", LINK_BOTH},     {"↔", LINK_BOTH},      {">", LINK_FORWARD},  {"→", LINK_FORWARD},
    {"⇒", LINK_FORWARD},   {"<", LINK_BACK},      {"←", LINK_BACK},
};

/* A Japanese keyboard types “ー” for a dash, but after kana it is part of the word. */
static const char *end_of_bare_name(const char *at)
{
    GUnicodeScript before = G_UNICODE_SCRIPT_COMMON;
    for (;
         *at != '\0' && !text_is_one_of(at, SEPARATORS PUNCTUATION) && !g_str_has_prefix(at, "//");
         at = g_utf8_next_char(at)) {
        if (text_is_one_of(at, "ー") && before != G_UNICODE_SCRIPT_KATAKANA &&
            before != G_UNICODE_SCRIPT_HIRAGANA)
            break;
        before = g_unichar_get_script(g_utf8_get_char(at));
    }
    return at;
}

static gboolean take(Reader *reader, const char *text)
{
    reader->at += strspn(reader->at, " \t");
    gboolean found = g_str_has_prefix(reader->at, text);
    reader->at += found ? strlen(text) : 0;
    return found;
}

static Link take_link(Reader *reader)
{
    for (gsize i = 0; i < G_N_ELEMENTS(links); i++)
        if (take(reader, links[i].text))
            return links[i].link;
    return LINK_NONE;
}

/* `what` is a whole sentence, to which this adds where the error is. */
static gboolean refuse_here(const Reader *reader, const char *what)
{
    g_autofree char *line = g_strndup(reader->at, strcspn(reader->at, "\n"));
    if (*line == '\0')
        return puzzle_refuse(reader->error, _("%s at the end of a line"), what);
    return puzzle_refuse(reader->error, _("%s at “%s”"), what, refusal_excerpt(line).text);
}

static char *take_quoted_name(Reader *reader)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (; !text_is_one_of(reader->at, "\"”"); reader->at = g_utf8_next_char(reader->at)) {
        reader->at += *reader->at == '\\' && text_is_one_of(reader->at + 1, "\"”\\");
        if (*reader->at == '\0' || *reader->at == '\n') {
            refuse_here(reader, _("A closing quotation mark is missing"));
            return NULL;
        }
        g_string_append_unichar(name, g_utf8_get_char(reader->at));
    }
    reader->at = g_utf8_next_char(reader->at);
    return g_strdup(name->str);
}

static char *take_name(Reader *reader)
{
    if (take(reader, "\"") || take(reader, "“"))
        return take_quoted_name(reader);
    const char *first = reader->at;
    reader->at = end_of_bare_name(first);
    if (reader->at > first)
        return g_strndup(first, reader->at - first);
    refuse_here(reader, _("A node’s name is missing"));
    return NULL;
}

/* If `declares` is FALSE, some other statement must declare the node. */
static NodeId take_node(Reader *reader, gboolean declares)
{
    guint known = reader->graph->nodes->len;
    g_autofree char *name = take_name(reader);
    NodeId node = name != NULL ? graph_find_or_add(reader->graph, name, reader->error) : NO_NODE;
    if (node != NO_NODE && declares)
        g_hash_table_remove(reader->only_named, graph_node(reader->graph, node)->name);
    else if (node == known)
        g_hash_table_add(reader->only_named, graph_node(reader->graph, node)->name);
    return node;
}

/* A dash that follows a digit begins the next edge of a chain. */
static char *take_number(Reader *reader)
{
    take(reader, "");
    const char *first = reader->at;
    if (text_is_one_of(reader->at, "-−"))
        reader->at = g_utf8_next_char(reader->at);
    reader->at = end_of_bare_name(reader->at);
    if (reader->at > first + 1 && g_ascii_tolower(reader->at[-1]) == 'e' && *reader->at == '-')
        reader->at = end_of_bare_name(reader->at + 1);
    if (reader->at > first)
        return g_strndup(first, reader->at - first);
    refuse_here(reader, _("A number is missing"));
    return NULL;
}

static gboolean take_cost(Reader *reader, Cost *cost)
{
    g_autofree char *number = take_number(reader);
    return number != NULL && graph_read_cost(number, cost, reader->error);
}

static gboolean take_coordinate(Reader *reader, double *coordinate)
{
    gboolean negative = take(reader, "-");
    gboolean valid = take_cost(reader, coordinate);
    *coordinate *= negative ? -1 : 1;
    return valid;
}

static gboolean expect(Reader *reader, const char *text)
{
    g_autofree char *what = g_strdup_printf(_("“%s” is missing"), text);
    return take(reader, text) || refuse_here(reader, what);
}

static Node *take_subject(Reader *reader)
{
    NodeId node = take_node(reader, FALSE);
    if (node == NO_NODE || !expect(reader, ")") || !(take(reader, ":") || expect(reader, "=")))
        return NULL;
    return graph_node(reader->graph, node);
}

static gboolean take_estimate(Reader *reader)
{
    Node *node = take_subject(reader);
    return node != NULL && take_cost(reader, &node->estimate);
}

static gboolean take_place(Reader *reader)
{
    Node *node = take_subject(reader);
    if (node == NULL)
        return FALSE;
    node->placed = TRUE;
    return take_coordinate(reader, &node->place.x) && expect(reader, ",") &&
           take_coordinate(reader, &node->place.y);
}

/* The word is a keyword only if one of `marks` follows it. Otherwise it names a node. */
static gboolean take_keyword(Reader *reader, const char *word, const char *marks)
{
    if (g_ascii_strncasecmp(reader->at, word, strlen(word)) != 0)
        return FALSE;
    const char *after = reader->at + strlen(word);
    after += *marks != '(' ? strspn(after, " ") : 0;
    if (!text_is_one_of(after, marks) || after[1] == '>')
        return FALSE;
    reader->at = after + 1;
    return TRUE;
}

/* Detects a cost after a space, as in "S -> A 3" alone on its line. */
static gboolean line_ends_in_number(const Reader *reader)
{
    g_autofree char *rest = g_strndup(reader->at, strnlen(reader->at, 40));
    rest[strcspn(rest, "\n#")] = '\0';
    return !reader->line_begun && g_utf8_validate(rest, -1, NULL) &&
           g_ascii_isspace(reader->at[-1]) && graph_is_number(rest);
}

static gboolean take_edge_cost(Reader *reader, Cost *cost)
{
    if (*reader->at == '(' && take(reader, "("))
        return take_cost(reader, cost) && expect(reader, ")");
    if (take(reader, ":") || (!g_str_has_prefix(reader->at, "=>") && take(reader, "=")) ||
        line_ends_in_number(reader))
        return take_cost(reader, cost);
    return TRUE;
}

/* A lone name among other statements is probably half a name, a second target or a cost. */
static gboolean check_lone_node(Reader *reader, NodeId node)
{
    const char *name = graph_name(reader->graph, node);
    gboolean ends_line = *reader->at == '\0' || text_is_one_of(reader->at, "\n#/");

    if (graph_is_number(name))
        return puzzle_refuse(reader->error,
                             _("“%s” could be a cost or a node; write a cost as A-B:1.5, and a "
                               "lone node in brackets"),
                             name);
    return (ends_line && !reader->line_begun) ||
           puzzle_refuse(reader->error,
                         _("“%s” is in no edge here. Write each edge as A-B or A>B, a name with "
                           "spaces in quotes, and a lone node in brackets."),
                         name);
}

static gboolean take_chain(Reader *reader)
{
    NodeId from = take_node(reader, TRUE);
    Link link = from != NO_NODE ? take_link(reader) : LINK_NONE;
    if (link == LINK_NONE)
        return from != NO_NODE && check_lone_node(reader, from);

    for (; link != LINK_NONE; link = take_link(reader)) {
        NodeId to = take_node(reader, TRUE);
        Edge edge = edge_new(link == LINK_BACK ? to : from, link == LINK_BACK ? from : to,
                             link != LINK_BOTH, 1);
        if (to == NO_NODE || !take_edge_cost(reader, &edge.cost) ||
            !graph_add_edge(reader->graph, edge, reader->error))
            return FALSE;
        from = to;
    }
    return TRUE;
}

static gboolean take_statement(Reader *reader)
{
    if (take_keyword(reader, "h", "("))
        return take_estimate(reader);
    if (take_keyword(reader, "at", "("))
        return take_place(reader);
    if (take_keyword(reader, "start", "=:"))
        return (reader->graph->start = take_node(reader, FALSE)) != NO_NODE;
    if (take_keyword(reader, "goal", "=:")) {
        NodeId goal = take_node(reader, FALSE);
        graph_add_goal(reader->graph, goal);
        return goal != NO_NODE;
    }
    if (take(reader, "("))
        return take_node(reader, TRUE) != NO_NODE && expect(reader, ")");
    return take_chain(reader);
}

static void skip_between_statements(Reader *reader)
{
    while (text_is_one_of(reader->at, SEPARATORS "#") || g_str_has_prefix(reader->at, "//")) {
        reader->line_begun &= *reader->at != '\n';
        reader->at = text_is_one_of(reader->at, "#/") ? reader->at + strcspn(reader->at, "\n")
                                                      : g_utf8_next_char(reader->at);
    }
}

gboolean notation_read(GraphReading *reading, const char *text, GError **error)
{
    Graph *graph = reading->graph;
    g_autoptr(GHashTable) only_named = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {text, graph, error, FALSE, only_named};

    for (skip_between_statements(&reader); *reader.at != '\0'; skip_between_statements(&reader)) {
        if (!take_statement(&reader))
            return FALSE;
        reader.line_begun = TRUE;
    }
    for (guint node = 0; node < graph->nodes->len; node++)
        if (g_hash_table_contains(only_named, graph_node(graph, node)->name))
            return puzzle_refuse(error, _("The graph has no node “%s”"),
                                 graph_node(graph, node)->name);
    return TRUE;
}

gboolean notation_needs_quotes(const char *name)
{
    return *end_of_bare_name(name) != '\0' || g_str_has_prefix(name, CODE_FENCE);
}
