/* The short notation. Its statements are separated by spaces, commas or lines:
 *
 *   S-A  S>A  S<A  S-A:3  S-A-B    edges       (A)    a node with no edges
 *   h(A)=2  at(A)=1,0              values      start=A  goal=B */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/formats.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS " \t\n,;、"
#define PUNCTUATION "-–—−<>←→↔⇒:=()[]{}\"“”#"
#define LONE_DIRECTION "(?i)^\\s*+((un)?directed|[有無]向(グラフ)?)\\s*+$"

typedef enum { LINK_NONE, LINK_BOTH, LINK_FORWARD, LINK_BACK } Link;

typedef struct {
    const char *at;
    GraphReading *reading;
    Graph *graph;
    GError **error;
    guint line;
    const char *line_start;
    gboolean line_begun;    /* Another statement came before, on this line. */
    GHashTable *only_named; /* Nodes that so far appear only in h, at, start or goal. */
    gboolean is_part;       /* It reads one line of a list or a table. */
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

/* Longest first. */
static const struct {
    const char *word;
    EndWord end;
} end_words[] = {
    {"initial state", END_START}, {"start state", END_START}, {"start node", END_START},
    {"initial", END_START},       {"start", END_START},       {"source", END_START},
    {"スタート", END_START},      {"goal states", END_GOAL},  {"goal state", END_GOAL},
    {"goal nodes", END_GOAL},     {"goal node", END_GOAL},    {"goals", END_GOAL},
    {"goal", END_GOAL},           {"destination", END_GOAL},  {"target", END_GOAL},
    {"ゴール", END_GOAL},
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
    return number != NULL &&
           graph_read_marked_cost(number, reader->reading->decimal, cost, reader->error);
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

/* The name of a known node needs no quotes between brackets, as in "h(New York)". */
static NodeId take_bracketed_node(Reader *reader)
{
    const char *end = memchr(reader->at, ')', strnlen(reader->at, (gsize)4 * GRAPH_LONGEST_NAME));
    g_autofree char *name =
        end != NULL && *end_of_bare_name(reader->at) != ')' && *reader->at != '"'
            ? g_strndup(reader->at, end - reader->at)
            : NULL;
    NodeId node =
        name != NULL && strchr(name, '\n') == NULL ? graph_find(reader->graph, name) : NO_NODE;
    if (node == NO_NODE)
        return take_node(reader, FALSE);
    reader->at = end;
    return node;
}

static const char *take_subject(Reader *reader)
{
    NodeId node = take_bracketed_node(reader);
    if (node == NO_NODE || !expect(reader, ")") || !(take(reader, ":") || expect(reader, "=")))
        return NULL;
    return graph_name(reader->graph, node);
}

static gboolean take_estimate(Reader *reader)
{
    const char *name = take_subject(reader);
    g_autofree char *number = name != NULL ? take_number(reader) : NULL;
    return number != NULL && reading_set_estimate(reader->reading, name, number, 0, reader->error);
}

static gboolean take_place(Reader *reader)
{
    const char *name = take_subject(reader);
    Place place = {0};
    return name != NULL && take_coordinate(reader, &place.x) && expect(reader, ",") &&
           take_coordinate(reader, &place.y) &&
           reading_set_place(reader->reading, name, place, 0, reader->error);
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
    if (ends_line && !reader->line_begun && text_matches(LONE_DIRECTION, name))
        return puzzle_refuse(reader->error,
                             _("“%s” could be a node or a direction; write one-way edges as A>B, "
                               "two-way edges as A-B, and a lone node in brackets"),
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

static EndWord take_end_word(Reader *reader)
{
    for (gsize i = 0; i < G_N_ELEMENTS(end_words); i++)
        if (take_keyword(reader, end_words[i].word, "=:"))
            return end_words[i].end;
    return END_NONE;
}

/* Whether a comma and then a name follow, and that name begins no other statement. */
static gboolean lists_another(const Reader *reader)
{
    Reader ahead = {.at = reader->at};
    if (!(take(&ahead, ",") || take(&ahead, "、")))
        return FALSE;
    take(&ahead, "");
    if (take_end_word(&ahead) != END_NONE)
        return FALSE;
    g_autofree char *name = take_name(&ahead);
    return name != NULL && take_link(&ahead) == LINK_NONE && *ahead.at != '(';
}

/* Reads "A", "A, B" or "{A, B}". */
static gboolean take_ends(Reader *reader, EndWord end)
{
    const char *closer = take(reader, "{") ? "}" : take(reader, "[") ? "]" : NULL;
    do {
        NodeId node = take_node(reader, FALSE);
        if (node == NO_NODE)
            return FALSE;
        if (end == END_GOAL)
            graph_add_goal(reader->graph, node);
        else if (!reading_set_start(reader->reading, graph_name(reader->graph, node), 0,
                                    reader->error))
            return FALSE;
    } while (lists_another(reader) && (take(reader, ",") || take(reader, "、")));
    return closer == NULL || expect(reader, closer);
}

static gboolean take_statement(Reader *reader)
{
    if (take_keyword(reader, "h", "("))
        return take_estimate(reader);
    if (take_keyword(reader, "at", "("))
        return take_place(reader);
    EndWord end = take_end_word(reader);
    if (end != END_NONE)
        return take_ends(reader, end);
    if (take(reader, "("))
        return take_node(reader, TRUE) != NO_NODE && expect(reader, ")");
    return take_chain(reader);
}

static void skip_between_statements(Reader *reader)
{
    while (text_is_one_of(reader->at, SEPARATORS "#") || g_str_has_prefix(reader->at, "//")) {
        if (*reader->at == '\n') {
            reader->line_begun = FALSE;
            reader->line_start = reader->at + 1;
            reader->line++;
        }
        reader->at = text_is_one_of(reader->at, "#/") ? reader->at + strcspn(reader->at, "\n")
                                                      : g_utf8_next_char(reader->at);
    }
}

/* This reader gets all text that fits no other format, so a faulty line may not be meant for it. */
static gboolean explain_fault(const Reader *reader)
{
    g_autofree char *line = g_strndup(reader->line_start, strcspn(reader->line_start, "\n"));
    gboolean is_only_line =
        !reader->is_part && reader->line == 1 && reader->line_start[strlen(line)] == '\0';
    guint number = is_only_line ? 0 : reader->line;

    if (notation_is_statement(line) || text_matches(LONE_DIRECTION, line) ||
        graph_is_number(line) ||
        text_matches("^[\\s,;]*+(\\(|[\"“]|[^\\s\\[{<=:(]++\\s*+[<>←→↔⇒]|[^\\[{<=:(]*?[-–—−ー])",
                     line))
        return refusal_add_line(number, reader->error);
    g_clear_error(reader->error);
    return refuse_unknown_form(g_strstrip(line), number, reader->error);
}

static gboolean read_from_line(GraphReading *reading, const char *text, guint line, GError **error)
{
    Graph *graph = reading->graph;
    guint known = graph->nodes->len;
    g_autoptr(GHashTable) only_named = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {text, reading, graph, error, line, text, FALSE, only_named, known > 0};

    for (skip_between_statements(&reader); *reader.at != '\0'; skip_between_statements(&reader)) {
        if (!take_statement(&reader))
            return explain_fault(&reader);
        reader.line_begun = TRUE;
    }
    for (guint node = known; node < graph->nodes->len; node++)
        if (g_hash_table_contains(only_named, graph_node(graph, node)->name))
            return refuse_line(known > 0 ? line : 0, error, _("The graph has no node “%s”"),
                               graph_node(graph, node)->name);
    return TRUE;
}

gboolean notation_read(GraphReading *reading, const char *text, GError **error)
{
    return read_from_line(reading, text, 1, error);
}

gboolean notation_is_statement(const char *line)
{
    if (strpbrk(line, "=:") == NULL)
        return FALSE;
    Reader reader = {.at = line + strspn(line, " \t")};
    return text_matches("(?i)^(h|at)\\(.*\\)\\s*+[=:]", reader.at) ||
           take_end_word(&reader) != END_NONE;
}

/* "Source: lecture 3" says where the graph came from. One word could be a misspelt start. */
static gboolean is_citation(const Graph *graph, const char *text)
{
    g_autofree char *source = text_capture("(?i)^\\s*+source\\s*+:\\s*+(.*\\S)", text, 1);
    if (source == NULL || graph_find(graph, source) != NO_NODE ||
        text_matches("[=\"“#]|:\\s", source))
        return FALSE;
    g_auto(GStrv) words = text_words("[\\s,;/.()\\[\\]{}]++", source);
    for (char **word = words; *word != NULL; word++)
        if (graph_find(graph, *word) != NO_NODE)
            return FALSE;
    return g_strv_length(words) > 1;
}

gboolean notation_read_statement(GraphReading *reading, const char *text, guint line,
                                 GError **error)
{
    if (is_citation(reading->graph, text)) {
        reading_warn_of_title(reading, text, line);
        return TRUE;
    }
    /* A table's names need no quotes, so neither does one that is all of the rest of the line. */
    Reader reader = {.at = text + strspn(text, " \t")};
    EndWord end = take_end_word(&reader);
    if (end == END_NONE || graph_find(reading->graph, reader.at) == NO_NODE)
        return read_from_line(reading, text, line, error);
    return (end == END_START ? reading_set_start : reading_add_goal)(reading, reader.at, line,
                                                                     error);
}

EndWord notation_end_word(const char *word)
{
    for (gsize i = 0; i < G_N_ELEMENTS(end_words); i++)
        if (g_ascii_strcasecmp(word, end_words[i].word) == 0)
            return end_words[i].end;
    return END_NONE;
}

gboolean notation_needs_quotes(const char *name)
{
    return *end_of_bare_name(name) != '\0' || g_str_has_prefix(name, CODE_FENCE);
}
